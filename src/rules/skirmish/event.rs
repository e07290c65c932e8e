//! What happens, as the rules report it.

use std::{cmp::Ordering, sync::Arc};

use super::{Aim, Crash, Initiative, Obstacle, Weapon, damage::Score, driving::Stretch};
use crate::{
    dice::{Dice, Faces},
    engine::{Gait, Gist, Outcome, PersonId, SideId, Target, VehicleId},
    geometry::{Pose, Vec2},
};

#[derive(Clone, Debug)]
pub enum Event {
    RoundBegan(u32),
    Reacted {
        figure: PersonId,
        face: u8,
        recovers: bool,
    },
    Initiative {
        scores: Vec<Initiative>,
        first: Option<SideId>,
    },
    Activated {
        round: u32,
        figure: PersonId,
    },
    SetOff {
        driver: PersonId,
        stretches: Vec<Stretch>,
        ap: u32,
    },
    Walked {
        figure: PersonId,
        cm: f32,
        ap: u32,
    },
    Moved {
        unit: Target,
        trail: Vec<Pose>,
        gait: Gait,
    },
    Halted {
        against: Obstacle,
    },
    /// There is no `face` if the figure stood its ground.
    RanDown {
        vehicle: VehicleId,
        figure: PersonId,
        face: Option<u8>,
        bonus: i32,
        result: Evasion,
    },
    Rammed {
        mover: VehicleId,
        crash: Crash,
        at: Vec2,
    },
    /// `again` holds the second die for each 6, where 7 or more was needed.
    Fired {
        by: PersonId,
        target: Target,
        weapon: Arc<Weapon>,
        aim: Aim,
        faces: Faces,
        again: Faces,
        hits: usize,
    },
    Fought {
        pair: [PersonId; 2],
        faces: [u8; 2],
        result: Ordering,
    },
    Damaged {
        score: Score,
        effect: Effect,
    },
    MajorDamage {
        vehicle: VehicleId,
        face: u8,
        mishap: Mishap,
    },
    RolledOn {
        faces: Faces,
        cm: f32,
    },
    Wounded {
        figure: PersonId,
        dice: Dice,
        faces: Faces,
        armour: i32,
        fate: Fate,
    },
    ChangedSeat {
        figure: PersonId,
        vehicle: VehicleId,
        deed: Deed,
        ap: u32,
    },
    Spotted(Target),
    Passed {
        vehicle: VehicleId,
        marker: usize,
    },
    Held {
        side: SideId,
        marker: usize,
        held: u32,
        of: u32,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evasion {
    Hit,
    Panicked,
    Clear,
}

/// The band that a damage score falls in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Major,
    Destroyed,
}

/// What major damage comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    Nothing,
    Stall,
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Unhurt,
    Wounded,
    Killed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    GotIn,
    GotOut,
    TookWheel,
}

impl Event {
    /// Nothing has points here, so each hit that does anything counts as 1.
    pub(super) fn gist(&self) -> Gist {
        match *self {
            Self::Fired { by, hits, .. } => Gist::Check { by, passed: hits > 0 },
            Self::Fought { pair, result, .. } => Gist::Check { by: pair[0], passed: result.is_gt() },
            Self::RanDown { figure, face: Some(_), result, .. } => {
                Gist::Check { by: figure, passed: result != Evasion::Hit }
            }
            Self::Rammed { .. } => Gist::Ram,
            Self::Damaged { ref score, effect } if effect != Effect::Nothing => {
                Gist::Harm { target: score.vehicle.into(), amount: 1, out: effect == Effect::Destroyed }
            }
            Self::Wounded { figure, fate, .. } if fate != Fate::Unhurt => {
                Gist::Harm { target: figure.into(), amount: 1, out: fate == Fate::Killed }
            }
            _ => Gist::Other,
        }
    }
}
