//! A fight as the one UI draws it, whatever the ruleset.

use serde::{Deserialize, Serialize};

use super::{Ground, PersonId, Phase, SideId, Target, VehicleId};
use crate::geometry::{Pose, Vec2};

#[derive(Clone, Debug)]
pub struct Board {
    pub name: String,
    pub blurb: String,
    pub sides: Vec<Side>,
    pub phase: Phase,
    pub ground: Ground,
    /// In the order of their targets: vehicles, people, then cover, each by id.
    pub tokens: Vec<Token>,
    /// The order of play, with each person's initiative.
    pub order: Vec<(PersonId, i32)>,
    /// What the active person has left, such as a Move and an Action.
    pub budget: Vec<(String, bool)>,
    /// What everyone should know is coming, such as next round's hazard.
    pub notices: Vec<String>,
    pub switches: Vec<Switch>,
}

/// A house rule.
#[derive(Clone, Debug)]
pub struct Switch {
    pub label: &'static str,
    /// What it does when on, in a sentence.
    pub meaning: &'static str,
    pub on: bool,
    /// The line that flips it.
    pub line: String,
}

#[derive(Clone, Debug)]
pub struct Side {
    pub name: String,
    /// What it must do to win, as it stands now.
    pub goal: String,
    /// Where that is, if it is a place.
    pub goal_at: Option<Vec2>,
}

impl Board {
    pub fn token(&self, target: impl Into<Target>) -> Option<&Token> {
        let target = target.into();
        self.tokens.binary_search_by_key(&target, |token| token.target).ok().map(|index| &self.tokens[index])
    }

    pub fn active(&self) -> Option<&Token> {
        match self.phase {
            Phase::Turn { person, .. } => self.token(person),
            _ => None,
        }
    }
}

/// A vehicle, person or section of cover.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Component))]
pub struct Token {
    pub target: Target,
    /// Its id in files and text play.
    pub key: String,
    pub name: String,
    pub side: Option<SideId>,
    pub art: String,
    pub size: Vec2,
    pub pose: Pose,
    /// Metres above the ground.
    pub height: f32,
    /// None under rules that count no points.
    pub health: Option<Gauge>,
    /// What its points are called.
    pub points: &'static str,
    /// A word or two to show under its name on the board, if anything must be seen at a glance.
    pub badge: String,
    pub occupant: Option<Occupant>,
    /// Whether its occupants sit in the open.
    pub open: bool,
    pub standing: Standing,
    /// Ids such as `out_of_control`.
    pub conditions: Vec<&'static str>,
    /// What it is doing, in a few words.
    pub doing: String,
    /// Lines for its card.
    pub facts: Vec<String>,
    /// Its numbers, by their names in JSON. `x`, `y` and `heading` come from its pose unless given.
    pub numbers: Vec<(&'static str, f32)>,
}

/// The ids of the conditions that hold.
pub fn conditions<const N: usize>(all: [(&'static str, bool); N]) -> Vec<&'static str> {
    all.into_iter().filter_map(|(id, holds)| holds.then_some(id)).collect()
}

impl Token {
    /// A wreck, rubble, or someone who is out. A vehicle that has only been stopped is not.
    pub fn is_down(&self) -> bool {
        self.standing == Standing::Out
            && (matches!(self.target, Target::Person(_)) || self.health.is_none_or(Gauge::empty))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Fighting,
    /// Wrecked, dead or given up, and still on the map.
    Out,
    /// Off the map.
    Gone,
}

/// Points left, of how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gauge {
    pub left: i32,
    pub full: i32,
}

impl Gauge {
    pub fn full(full: i32) -> Self {
        Self { left: full, full }
    }

    pub fn share(self) -> f32 {
        self.left as f32 / self.full as f32
    }

    /// Exactly half is not under half.
    pub fn under_half(self) -> bool {
        self.left * 2 < self.full
    }

    pub fn empty(self) -> bool {
        self.left < 1
    }

    pub fn lose(&mut self, amount: i32) {
        self.left = (self.left - amount).max(0);
    }
}

/// A vehicle's structural damage points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Component))]
pub struct Sdp(pub Gauge);

/// The hit points of a person or a section of cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Component))]
pub struct Hp(pub Gauge);

/// A person's place in or on a vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Component))]
pub struct Occupant {
    pub vehicle: VehicleId,
    pub seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Driver,
    Passenger,
    Roof,
}
