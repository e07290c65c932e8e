//! The game on a display of its own, with a player who knows only what its autosaves say.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;
use whiplash::{
    engine::Offer,
    fight::{Depth, Fight},
    save,
};

/// Longer than a frame of the software renderer, so that keys arrive in separate frames.
const BETWEEN_KEYS: Duration = Duration::from_millis(220);
/// Only a bound on a hang: nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(90);
const MOST_STEPS: usize = 900;

pub struct Desk {
    display: String,
    home: TempDir,
    xvfb: Child,
    game: Option<Child>,
}

impl Desk {
    pub fn open(arguments: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1600x900x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb");
        let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("whiplash")).unwrap();
        fs::write(home.path().join("whiplash/settings.ron"), "(animation_speed: 1000)").unwrap();
        let mut desk = Self { display: format!(":{number}"), home, xvfb, game: None };
        desk.kill_and_start(arguments);
        desk
    }

    pub fn kill_and_start(&mut self, arguments: &[&str]) {
        self.kill();
        let mut game = Command::new(env!("CARGO_BIN_EXE_whiplash"));
        game.args(arguments).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        self.game =
            Some(game.env("XDG_DATA_HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path()).spawn().unwrap());
        self.xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "^Whiplash$",
            "windowmove",
            "0",
            "0",
            "windowfocus",
        ]);
        sleep(Duration::from_secs(3));
    }

    fn kill(&mut self) {
        if let Some(mut game) = self.game.take() {
            game.kill().unwrap();
            game.wait().unwrap();
            sleep(BETWEEN_KEYS);
        }
    }

    fn xdotool(&self, arguments: &[&str]) {
        let mut xdotool = Command::new("timeout");
        assert!(
            xdotool
                .args(["60", "xdotool"])
                .args(arguments)
                .env("DISPLAY", &self.display)
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success(),
            "{arguments:?}"
        );
        sleep(BETWEEN_KEYS);
    }

    pub fn keys(&self, keys: &[&str]) {
        keys.iter().for_each(|key| self.xdotool(&["key", key]));
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
        self.xdotool(&["click", "1"]);
    }

    /// Clicks, again if need be, until the fight has changed.
    pub fn click_until(&mut self, place: (u32, u32), what: &str) {
        let before = self.latest();
        for _ in 0..10 {
            self.click(place);
            if self.within(Duration::from_secs(8), |fight| Some(fight) != before.as_ref()).is_some() {
                return;
            }
        }
        panic!("clicking did not cause {what}");
    }

    fn saves(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.home.path().join("whiplash/saves"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path());
        let mut saves: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == save::EXTENSION)).collect();
        saves.sort_by_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        saves
    }

    fn latest(&self) -> Option<Fight> {
        let mut fight = save::read(self.saves().last()?).unwrap();
        fight.resume();
        Some(fight)
    }

    pub fn fight(&self) -> Fight {
        self.latest().expect("an autosave")
    }

    fn within(&mut self, time: Duration, wanted: impl Fn(&Fight) -> bool) -> Option<Fight> {
        let began = Instant::now();
        while began.elapsed() < time {
            assert_eq!(self.game.as_mut().unwrap().try_wait().unwrap(), None, "the game has quit");
            match self.latest() {
                Some(fight) if fight.waits_for_a_person() && wanted(&fight) => return Some(fight),
                _ => sleep(Duration::from_millis(60)),
            }
        }
        None
    }

    pub fn wait_for(&mut self, what: &str, wanted: impl Fn(&Fight) -> bool) -> Fight {
        self.within(PATIENCE, wanted).unwrap_or_else(|| panic!("gave up waiting for {what}"))
    }

    pub fn wait_for_a_save_by_hand(&self) {
        let began = Instant::now();
        while !self.saves().iter().any(|path| path.file_name().unwrap().to_string_lossy().starts_with("save-")) {
            assert!(began.elapsed() < PATIENCE, "nothing was saved");
            sleep(BETWEEN_KEYS);
        }
    }

    /// Each turn: one move, every attack that there is, and End turn.
    pub fn play_to_the_end(&mut self) -> Fight {
        // Off the board, so that only the keys aim.
        self.xdotool(&["mousemove", "1450", "20"]);
        let mut misses = 0;
        for _ in 0..MOST_STEPS {
            let fight = self.wait_for("the player's turn", |_| true);
            if fight.phase().outcome().is_some() {
                sleep(Duration::from_secs(1));
                return fight;
            }
            self.keys(&next_keys(&fight, misses));
            misses = if self.within(Duration::from_secs(2), |now| *now != fight).is_some() { 0 } else { misses + 1 };
            assert!(misses < 20, "the window takes no more orders:\n{}", fight.look());
        }
        panic!("the fight did not end");
    }
}

/// `misses` counts the tries that changed nothing: a move with no room, or one that asks first.
fn next_keys(fight: &Fight, misses: usize) -> Vec<&'static str> {
    const SLOTS: [&str; 5] = ["1", "2", "3", "4", "5"];
    if fight.question().is_some() || misses % 2 == 1 {
        return vec!["Return"];
    }
    let offers = fight.state().offers();
    let slot = |wanted: &dyn Fn(&Offer) -> bool| {
        let on_the_bar = offers.iter().filter(|offer| offer.main).zip(SLOTS);
        on_the_bar
            .filter(|(offer, _)| misses == 0 && offer.refusal.is_none() && wanted(offer))
            .map(|(_, key)| key)
            .next()
    };
    let turn_begins = fight.journal().last().is_none_or(|entry| matches!(entry.line.as_str(), "begin" | "end"));
    let asks_first = fight.preview("end", Depth::Plan).is_ok_and(|preview| preview.plan.warning.is_some());
    match (slot(&|offer| turn_begins && offer.takes_place()), slot(&|offer| offer.line.starts_with("shoot"))) {
        (Some(movement), _) => vec![movement, "Up", "Return"],
        (_, Some(attack)) => vec![attack, "Tab", "Return"],
        _ if asks_first => vec!["e", "Return"],
        _ => vec!["e"],
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.kill();
        drop(self.xvfb.kill().and_then(|()| self.xvfb.wait()));
    }
}
