//! Computer players. Each is given only what its side can see.

mod hex;
mod red;
mod skirmish;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::{dice::Generator, engine::Rules};

/// A fight between AIs that is still going after this many rounds is a draw.
pub const PATIENCE: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Level {
    /// Any legal action.
    Random,
    /// Stops, and shoots.
    Parked,
    /// Plays by rules of thumb.
    Ganger,
}

impl Level {
    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Parked => "parked",
            Self::Ganger => "ganger",
        }
    }
}

/// A ruleset's rules of thumb. Each gives one legal action, and is asked again until it ends the turn.
pub trait Tactics: Rules {
    fn end_of_turn() -> Self::Action;
    fn parked(&self) -> Self::Action;
    fn ganger(&self, generator: &mut Generator) -> Self::Action;

    fn decide(&self, level: Level, generator: &mut Generator) -> Self::Action {
        match level {
            Level::Random => self.options().choose(generator).cloned().unwrap_or_else(Self::end_of_turn),
            Level::Parked => self.parked(),
            Level::Ganger => self.ganger(generator),
        }
    }
}
