//! What happens in a fight.

use smallvec::SmallVec;

use super::{Obstacle, checks::Check};
use crate::{
    content::hexmap::{Face, Hex},
    dice::{Dice, Faces},
    engine::{Degree, Gait, Gist, Outcome, PersonId, Target, VehicleId},
    geometry::{Pose, Vec2},
};

#[derive(Clone, Debug)]
pub enum Event {
    InitiativeCalled,
    /// No face if the scene stated it.
    Initiative {
        who: PersonId,
        face: Option<u8>,
        total: i32,
    },
    RoundBegan(u32),
    TurnBegan {
        round: u32,
        who: PersonId,
    },
    Checked {
        check: Check,
        face: u8,
    },
    Did {
        who: PersonId,
        deed: Deed,
    },
    Coasted {
        vehicle: VehicleId,
        speed: u8,
    },
    Moved {
        unit: Target,
        trail: Trail,
        gait: Gait,
    },
    /// How far a move took a vehicle.
    Arrived {
        hexes: u8,
        facing: Face,
    },
    Became {
        vehicle: VehicleId,
        state: Condition,
    },
    Collided {
        vehicle: VehicleId,
        with: Obstacle,
        at: Vec2,
    },
    /// The contact of a PIT.
    Clipped {
        vehicle: VehicleId,
        at: Vec2,
    },
    RanAt {
        vehicle: VehicleId,
        target: Target,
    },
    Harmed(Harm),
    Ended(Outcome),
}

/// From one pose to another, by way of the centres of some hexes.
#[derive(Clone, Debug)]
pub struct Trail {
    pub from: Pose,
    pub via: SmallVec<[Hex; 12]>,
    pub to: Pose,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Drove(u8),
    DroveOn,
    Reversed,
    Stopped,
    LetGo,
    TookWheel,
    Walked(Face),
    Entered(VehicleId),
    Exited,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    OutOfControl,
    Slowed(u8),
    Facing(Face),
    Drifting,
    Skiing,
    InHazard,
    Broken,
    Caught,
}

#[derive(Clone, Debug)]
pub struct Harm {
    pub target: Target,
    pub by: Option<Target>,
    pub blow: Blow,
    pub hardness: i32,
    pub amount: i32,
    pub before: i32,
    pub left: i32,
}

/// Damage on its way to a target.
#[derive(Clone, Debug)]
pub struct Blow {
    /// None when it is passed on from a vehicle to those inside.
    pub dice: Option<(Dice, Faces)>,
    /// Added to the dice.
    pub flat: i32,
    /// Scales it as a basic save of this degree does, before Hardness.
    pub save: Degree,
    pub ignores_hardness: bool,
    /// Halved after Hardness, as in a PIT.
    pub glancing: bool,
}

impl Blow {
    pub fn flat(flat: i32) -> Self {
        Self { dice: None, flat, save: Degree::Failure, ignores_hardness: false, glancing: false }
    }

    pub fn rolled(dice: Dice, faces: Faces, flat: i32) -> Self {
        Self { dice: Some((dice, faces)), ..Self::flat(flat) }
    }

    pub fn total(&self) -> i32 {
        (self.flat + self.dice.as_ref().map_or(0, |(dice, faces)| dice.total(faces))).max(0)
    }
}

impl Event {
    pub(super) fn gist(&self) -> Gist {
        match self {
            Self::Checked { check, face } => Gist::Graded { by: check.by, degree: check.degree(*face) },
            Self::Harmed(harm) => Gist::Harm { target: harm.target, amount: harm.amount, out: harm.left == 0 },
            Self::Collided { .. } | Self::Clipped { .. } | Self::RanAt { target: Target::Person(_), .. } => Gist::Ram,
            Self::Became { state: Condition::OutOfControl, .. } => Gist::LostControl,
            _ => Gist::Other,
        }
    }
}
