//! Sets a scene from text, and plays it by text play.

use std::{path::Path, sync::LazyLock};

use serde_json::Value;
use whiplash::{
    content::Source,
    fight::{Fight, State, text::TextPlay},
    library::Library,
};

pub static LIBRARY: LazyLock<Library> = LazyLock::new(Library::built_in);

/// A scene from its RON, or the message for what is wrong with it.
pub fn try_scene(ron: &str) -> Result<State, String> {
    LIBRARY.scene_from(&Source::new(Path::new("scene.ron"), ron.to_owned())).map_err(|fault| fault.to_string())
}

pub struct Table(pub TextPlay);

impl Table {
    #[track_caller]
    pub fn new(ron: &str) -> Self {
        let state = try_scene(ron).unwrap_or_else(|fault| panic!("{fault}"));
        Self(TextPlay::new(Fight::new(state, 1)).unwrap())
    }

    /// Plays lines, parted by `;` or newlines, which must all be legal. A last question takes its default.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        for line in script.lines().flat_map(|line| line.split('#').next().unwrap().split(';')) {
            if let Err(cause) = self.0.line(line) {
                panic!("`{}` was refused: {cause}\n{}", line.trim(), self.log());
            }
        }
        self.0.finish().unwrap();
        self
    }

    /// The reason that a line is refused. It must be, and must change nothing.
    #[track_caller]
    pub fn refusal(&mut self, line: &str) -> String {
        let before = self.0.fight.clone();
        let cause = self.0.line(line).expect_err(line);
        assert!(before == self.0.fight, "refusing `{line}` changed the fight");
        cause
    }

    /// The object that `odds LINE` gives.
    #[track_caller]
    pub fn odds(&mut self, line: &str) -> Value {
        self.play(&format!("odds {line}")).0.odds.pop().unwrap()
    }

    /// What `run --json` would print.
    pub fn json(&self) -> Value {
        self.0.fight.to_json(&self.0.odds)
    }

    pub fn unit(&self, id: &str) -> Value {
        self.json()["units"][id].take()
    }

    pub fn has(&self, id: &str, condition: &str) -> bool {
        self.unit(id)["conditions"].as_array().unwrap().contains(&condition.into())
    }

    pub fn log(&self) -> String {
        self.0.fight.log().iter().map(|entry| format!("{entry}\n")).collect()
    }
}
