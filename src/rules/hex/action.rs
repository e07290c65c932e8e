//! What can be done on a turn, and why something cannot.

use smallvec::SmallVec;

use crate::{
    content::hexmap::{Hex, count_hexes},
    engine::{Target, VehicleId},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Begin,
    End,
    /// A Drive, a Push if it is above cruise speed, or more of a move that has begun.
    Drive(Leg),
    Reverse,
    Stop,
    /// A leg follows a Drift or Ski that succeeds, and is the run-up to any other.
    Maneuver(Maneuver, Option<Leg>),
    TakeControl,
    TakeWheel,
    Shoot {
        target: Target,
        weapon: usize,
    },
    Walk(Hex),
    Enter(VehicleId),
    Exit,
}

/// A move, or part of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub speed: u8,
    /// For each hex, the faces turned to the right before entering it.
    pub route: SmallVec<[i8; 16]>,
}

impl Leg {
    /// The faces that it turns through, in all.
    pub fn faces(&self) -> u8 {
        self.route.iter().fold(0, |faces, turn| faces.saturating_add(turn.unsigned_abs()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maneuver {
    /// By this many faces to the right.
    BootlegTurn(i8),
    DeadStop,
    Drift,
    Pit(VehicleId),
    Ski,
}

impl Maneuver {
    /// Each way to turn in a Bootleg Turn.
    pub const SPINS: [i8; 5] = [-2, -1, 1, 2, 3];

    pub fn id(self) -> &'static str {
        match self {
            Self::BootlegTurn(_) => "bootleg_turn",
            Self::DeadStop => "dead_stop",
            Self::Drift => "drift",
            Self::Pit(_) => "pit",
            Self::Ski => "ski",
        }
    }

    pub fn actions(self) -> u8 {
        if self == Self::DeadStop { 2 } else { 1 }
    }

    /// Whether it is made for the sake of the hexes that come after it.
    pub fn leads(self) -> bool {
        matches!(self, Self::Drift | Self::Ski)
    }
}

/// A button has room for 16 characters, and shows what comes before the colon.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the fight has not begun")]
    NotBegun,
    #[error("the fight has begun")]
    Begun,
    #[error("the fight is over")]
    Over,
    #[error("out of the fight")]
    Down,
    #[error("no actions left")]
    NoActions,
    #[error("needs {0} actions")]
    NeedsActions(u8),
    #[error("not at the wheel")]
    NotPilot,
    #[error("not in a vehicle")]
    OnFoot,
    #[error("not on foot")]
    Aboard,
    #[error("out of control")]
    OutOfControl,
    #[error("under control")]
    InControl,
    #[error("wheel is taken")]
    WheelTaken,
    #[error("already moved")]
    Moved,
    #[error("not moving")]
    AtRest,
    #[error("still moving")]
    Moving,
    #[error("wrong speed: it must be from {0} to {1}")]
    Speed(u8, u8),
    #[error("too soon to turn: {} more before it may", count_hexes(u32::from(*.0)))]
    TooSoonToTurn(u8),
    #[error("cannot turn: the rest of a Push goes straight on")]
    FlatOut,
    #[error("too sharp a turn")]
    TooSharp,
    #[error("too far: that speed does not cover it")]
    TooFar,
    #[error("too near: a move at this speed covers at least {0}; add `speed N` to pause there")]
    TooNear(u8),
    #[error("too far: a Drive is at most speed {0} this turn, so that needs `push`")]
    NeedsPush(u8),
    #[error("no need to push: that is within cruise speed, so `drive` there")]
    NeedsNoPush,
    #[error("no route: nothing gets there this turn")]
    NoRoute,
    #[error("no route: nothing gets there at speed {0} to {1}, with the turns that it may make")]
    OutOfReach(u8, u8),
    #[error("off the map")]
    OffMap,
    #[error("way is blocked")]
    Blocked,
    #[error("untrained: a maneuver needs a trained pilot")]
    Untrained,
    #[error("experts only: a Ski needs an expert pilot")]
    NotExpert,
    #[error("cannot ski: this vehicle is not built for it")]
    CannotSki,
    #[error("already made: it lasts for the turn")]
    Made,
    #[error("already Perfect: a Drift cannot better it")]
    Perfect,
    #[error("no turn: a Bootleg Turn is of 1, 2 or 3 faces")]
    Faces,
    #[error("not on its flank: a PIT is made from a rear flank, heading its way")]
    NotOnFlank,
    #[error("nothing in reach")]
    NoTarget,
    #[error("out of range")]
    OutOfRange,
    #[error("no line of sight")]
    OutOfSight,
    #[error("needs two hands: a pilot has one hand free")]
    TwoHands,
    #[error("no such weapon")]
    Unarmed,
    #[error("too far: a walk is to the next hex")]
    NotAdjacent,
    #[error("not in this hex")]
    NotHere,
    #[error("no free seat")]
    Full,
    #[error("enemy aboard")]
    Held,
}
