//! The command line, run as users run it.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

const HIGHWAY: &str = "tests/examples/highway_round.ron";
const SCRIPT: &str = "tests/examples/highway_round.txt";

pub struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// With no display, and a home of its own.
pub fn whiplash(arguments: &[&str], input: &str) -> Ran {
    let home = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_whiplash"));
    command
        .args(arguments)
        .env("XDG_DATA_HOME", home.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may have stopped without reading.
    drop(child.stdin.take().unwrap().write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn fails_saying(&self, words: &[&str]) {
        assert_eq!(self.status, 1, "{}", self.err);
        assert!(
            !self.err.contains("panicked") && words.iter().all(|word| self.err.contains(word)),
            "{words:?} are not all in: {}",
            self.err
        );
    }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

#[test]
fn the_worked_round_gives_the_results_in_its_header_and_replays() {
    let folder = Folder::new();
    let save = folder.path("round.whiplash");
    let mut played = whiplash(&["run", HIGHWAY, "--script", SCRIPT, "--json", "--save", &save], "").json();
    let units = &played["units"];
    assert_eq!([&units["car"]["sdp"], &units["ganger_a"]["hp"], &units["ganger_b"]["hp"]], [41, 26, 23]);
    assert_eq!([&units["ganger_a"]["sp"], &units["ganger_b"]["sp"]], [6, 6]);
    assert_eq!(
        [&played["odds"][0]["success"], &played["round"], &played["turn"], &played["winner"]],
        [&json!("9/10"), &json!(2), &json!("marcus"), &Value::Null]
    );

    played["odds"] = json!([]);
    assert_eq!(whiplash(&["replay", &save, "--json"], "").json(), played);
    assert!(whiplash(&["replay", &save], "").out.contains("[4] [5] 9 damage, SDP 50 to 41"));
    assert_eq!(whiplash(&["run", &save, "--json"], "end\n").json()["turn"], "kira");
}

#[test]
fn files_as_other_systems_save_them_play_the_same() {
    let folder = Folder::new();
    let clean = whiplash(&["run", HIGHWAY, "--script", SCRIPT, "--json", "--seed", "1"], "").json();
    let with_mark = |path| format!("\u{feff}{}", fs::read_to_string(path).unwrap().replace('\n', "\r\n"));
    let old_mac = |path| fs::read_to_string(path).unwrap().replace('\n', "\r").into_bytes();
    let wide = |path| with_mark(path).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (scene, script) in [
        (with_mark(HIGHWAY).into_bytes(), with_mark(SCRIPT).into_bytes()),
        (wide(HIGHWAY), wide(SCRIPT)),
        (old_mac(HIGHWAY), old_mac(SCRIPT)),
    ] {
        let (scene, script) = (folder.file("Rúa ancha.RON", scene), folder.file("moves.txt", script));
        assert_eq!(whiplash(&["run", &scene, "--script", &script, "--json", "--seed", "1"], "").json(), clean);
    }
    assert_eq!(whiplash(&["run", HIGHWAY, "--json", "--seed", "1"], &with_mark(SCRIPT)).json(), clean);
}

#[test]
fn an_illegal_line_stops_a_script_with_its_number_and_reason() {
    let run = |script| whiplash(&["run", HIGHWAY, "--json"], script);
    run("end\n\ndrive 70 20\n").fails_saying(&[":3:", "not at the wheel", "drive 70 20"]);
    run("shot ganger_a").fails_saying(&["did you mean `shoot`"]);
    run("shoot ganger_c").fails_saying(&["no target `ganger_c`"]);
    run("drive 1e39 NaN").fails_saying(&["not a number"]);
    run("dice 7 9\nshoot ganger_a").fails_saying(&[":2:", "d6", "9"]);
    run("yes").fails_saying(&["no question"]);
    assert_eq!(run("drive 900 20").out, "");
}

#[test]
fn undo_gives_back_typed_dice_and_a_new_dice_line_replaces_leftovers() {
    let hp =
        |script| whiplash(&["run", HIGHWAY, "--json", "--seed", "1"], script).json()["units"]["ganger_a"]["hp"].take();
    assert_eq!(hp("dice 7 4 4 3\nshoot ganger_a\nundo"), 30);
    assert_eq!(hp("dice 7\ndice 4 4 3\nshoot ganger_a\nundo\nshoot ganger_a"), 26);
    assert_eq!(hp("dice 1 9 5 5 5\nshoot ganger_a\ndice 0 1 4 4 4\nshoot ganger_a"), 25);
}

#[test]
fn check_reports_every_faulty_file_with_its_line() {
    let folder = Folder::new();
    folder.file("good.ron", r#"RedVehicle(based_on: "roadbike", sdp: 40)"#);
    folder.file("typo.ron", "RedVehicle(\n  based_on: \"roadbike\",\n  sdpp: 40,\n)");
    folder.file("zero.ron", "// sdp: a comment\nRedVehicle(\n  based_on: \"roadbike\",\n  sdp: 0,\n)");
    folder.file("empty.ron", "");
    folder.file("latin.ron", b"RedVehicle(\n  name: \"Caf\xe9\")");
    folder.file("lost.ron", fs::read_to_string(HIGHWAY).unwrap().replace("at: (47, 23)", "at: (47, 230)"));
    let ran = whiplash(&["check", &folder.path("")], "");
    ran.fails_saying(&[
        "typo.ron:3:",
        "sdpp",
        "zero.ron:4:",
        "empty.ron:1:",
        "latin.ron:2:",
        "UTF-8",
        "lost.ron:9:",
        "bike_b",
        "5 of 6",
    ]);
    assert!(!ran.err.contains("good.ron"));
    assert_eq!(whiplash(&["check", "assets", "scenes"], "").status, 0);
    assert_eq!(whiplash(&["check", "tests/examples"], "").status, 0);
}

#[test]
fn a_mod_replaces_a_built_in_and_a_bad_one_stops_nothing() {
    let folder = Folder::new();
    folder.file("roadbike.ron", r#"RedVehicle(based_on: "roadbike", sdp: 44)"#);
    folder.file("broken.ron", "RedVehicle(");
    let ran = whiplash(&["list", "vehicles", "--json", "--mods", &folder.path("")], "");
    let listed = ran.json();
    let bike = listed.as_array().unwrap().iter().find(|row| row["id"] == "roadbike").unwrap();
    assert_eq!(
        [&bike["ruleset"], &bike["sdp"], &bike["move"], &bike["length"]],
        [&json!("red"), &json!(44), &json!(20), &json!(2.2)]
    );
    assert!(ran.err.contains("broken.ron:1:"));
}

#[test]
fn scenes_are_listed_with_their_board_and_sides() {
    let listed = whiplash(&["list", "scenes", "--json"], "").json();
    let scene = listed.as_array().unwrap().iter().find(|row| row["id"] == "first_blood").unwrap();
    assert_eq!(
        [&scene["ruleset"], &scene["board"], &scene["sides"]],
        [&json!("red"), &json!("map"), &json!(["crew", "gang"])]
    );
}

#[test]
fn simulate_gives_the_same_results_on_any_number_of_threads() {
    let [one, two] = ["1", "2"].map(|threads| {
        let mut report =
            whiplash(&["simulate", "first_blood", "--runs", "30", "--seed", "5", "--threads", threads, "--json"], "")
                .json();
        assert!(report["seconds"].take().is_f64());
        report
    });
    assert_eq!(one, two);
    assert_eq!(
        [&one["wins"]["crew"], &one["wins"]["gang"], &one["draws"]]
            .map(|count| count.as_u64().unwrap())
            .iter()
            .sum::<u64>(),
        30
    );
}

#[test]
fn bad_input_is_status_1_and_bad_usage_is_status_2() {
    whiplash(&["run", "frist_blood"], "").fails_saying(&["did you mean `first_blood`"]);
    whiplash(&["run", "nowhere/scene.ron"], "").fails_saying(&["nowhere/scene.ron"]);
    whiplash(&["run", "tests/examples/war_rig.ron"], "").fails_saying(&["not a scene"]);
    whiplash(&["simulate", "first_blood", "--ai", "cops=ganger"], "").fails_saying(&["cops", "crew, gang"]);
    whiplash(&["replay", HIGHWAY], "").fails_saying(&["not a Whiplash save"]);
    for usage in [
        &["frobnicate"][..],
        &["simulate", "first_blood", "--runs", "0"],
        &["run", "first_blood", "--ai", "gang=genius"],
        &["list"],
    ] {
        assert_eq!(whiplash(usage, "").status, 2, "{usage:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_is_refused_in_words() {
    whiplash(&[], "").fails_saying(&["window", "whiplash run"]);
    whiplash(&["play", "first_blood"], "").fails_saying(&["window", "whiplash run"]);
}

#[test]
fn a_damaged_or_newer_save_is_refused_by_name_and_nothing_else_is_written_over() {
    let folder = Folder::new();
    let save = folder.path("fight.whiplash");
    whiplash(&["run", HIGHWAY, "--script", SCRIPT, "--save", &save], "");
    let text = fs::read_to_string(&save).unwrap();
    whiplash(&["replay", &folder.file("cut.whiplash", &text[..text.len() / 2])], "")
        .fails_saying(&["cut.whiplash", "damaged"]);
    let newer = folder.file("newer.whiplash", text.replacen(r#""whiplash_save":1"#, r#""whiplash_save":99"#, 1));
    whiplash(&["run", &newer], "").fails_saying(&["newer Whiplash", "99"]);
    assert_eq!(whiplash(&["replay", &folder.file("crlf.whiplash", text.replace('\n', "\r\n"))], "").status, 0);

    let notes = folder.file("notes.txt", "my notes");
    whiplash(&["run", HIGHWAY, "--save", &notes], "").fails_saying(&["notes.txt", "will not write over"]);
    assert_eq!(fs::read_to_string(notes).unwrap(), "my notes");
}
