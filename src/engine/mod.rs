//! What every ruleset shares: ids, questions and answers, and descriptions for the one UI to draw.

mod ask;
mod board;
mod catalog;
mod ground;
mod ids;
mod preview;
mod story;
mod words;

use std::borrow::Cow;

pub use ask::*;
pub use board::*;
pub use catalog::*;
pub use ground::*;
pub use ids::*;
pub use preview::*;
use serde::{Deserialize, Serialize};
pub use story::*;
pub use words::*;

/// A ruleset, as the state of one fight under it.
pub trait Rules: Clone {
    type Action: Clone + std::fmt::Debug;
    type Event: Clone;
    type Refusal: std::error::Error;

    fn phase(&self) -> Phase;

    /// Whether an action is legal now. It changes nothing.
    fn check(&self, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Plays an action that [`Rules::check`] allows. After `Pending` the state is half changed:
    /// throw it away, and play the action again on a fresh copy once the answer is known.
    fn play(&mut self, action: &Self::Action, referee: &mut dyn Referee<Self::Event>) -> Asked<()>;

    /// Legal actions to choose from. One that takes a place appears with a spread of places.
    fn options(&self) -> Vec<Self::Action>;

    /// The fight without what this side cannot see.
    fn seen_by(&self, side: SideId) -> Cow<'_, Self>;

    /// What an event means to odds and statistics.
    fn gist(event: &Self::Event) -> Gist;
}

/// Refuses unless something holds.
pub fn need<Refusal>(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// For the rule that plays an action, which asks again what [`Rules::check`] has already allowed.
pub fn allowed<T, Refusal: std::fmt::Debug>(checked: Result<T, Refusal>) -> T {
    checked.expect("the action was checked before it was played")
}

/// How a ruleset reads and speaks. The window and text play know it only through this.
pub trait Voice: Rules {
    /// The action that a line of text play means, or why it means none.
    fn parse(&self, line: &str) -> Result<Self::Action, String>;

    /// The line that [`Voice::parse`] turns into exactly this action.
    fn spell(&self, action: &Self::Action) -> String;

    fn board(&self) -> Board;

    /// What the active person can try, with the reason for each thing that they cannot.
    fn offers(&self) -> Vec<Offer>;

    /// What a legal action sets out to do, before any dice.
    fn plan(&self, action: &Self::Action) -> Plan;

    /// An event as words and motion.
    fn tell(&self, event: &Self::Event) -> Told;

    /// The state to take an action's odds from, if others' dice would ride along with it and hide its own.
    fn by_itself(&self, _action: &Self::Action) -> Option<Self> {
        None
    }

    /// The fight that can follow this one once it is over, with damage and crews kept.
    fn sequel(&self) -> Option<Self> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Waiting for the action `begin`, which sets the order of play.
    Opening,
    Turn {
        round: u32,
        side: SideId,
        person: PersonId,
    },
    Over {
        round: u32,
        outcome: Outcome,
    },
}

impl Phase {
    pub fn round(self) -> u32 {
        match self {
            Self::Opening => 0,
            Self::Turn { round, .. } | Self::Over { round, .. } => round,
        }
    }

    pub fn side(self) -> Option<SideId> {
        match self {
            Self::Turn { side, .. } => Some(side),
            _ => None,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over { outcome, .. } => Some(outcome),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<SideId>,
    pub why: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    LastStanding,
    Escaped,
    Survived,
    OutOfTime,
    WardLost,
    Caught,
    PrizeWrecked,
    Finished,
    LastDriving,
}

impl Ending {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::LastStanding => "No other side is left fighting.",
            Self::Escaped => "They made it out.",
            Self::Survived => "They held out to the end.",
            Self::OutOfTime => "The clock ran out.",
            Self::WardLost => "The one to be protected is lost.",
            Self::Caught => "The quarry is stopped.",
            Self::PrizeWrecked => "The prize is wrecked, and worth nothing.",
            Self::Finished => "First across the line.",
            Self::LastDriving => "The others have nothing left to drive.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gist {
    Check {
        by: PersonId,
        passed: bool,
    },
    /// A check with four degrees of success.
    Graded {
        by: PersonId,
        degree: Degree,
    },
    /// `out`: this was the blow that destroyed or downed it.
    Harm {
        target: Target,
        amount: i32,
        out: bool,
    },
    Ram,
    LostControl,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Degree {
    CriticalSuccess,
    Success,
    Failure,
    CriticalFailure,
}

impl Degree {
    pub const ALL: [Self; 4] = [Self::CriticalSuccess, Self::Success, Self::Failure, Self::CriticalFailure];

    pub fn id(self) -> &'static str {
        ["critical_success", "success", "failure", "critical_failure"][self as usize]
    }

    pub fn passed(self) -> bool {
        self <= Self::Success
    }
}
