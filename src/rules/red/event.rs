//! What happens in a fight, as small typed values.

use super::{
    Attack, Gm, Obstacle, Red,
    checks::{Rolled, Test},
};
use crate::{
    dice::{Dice, Faces},
    engine::{Audience, Gait, Gist, Outcome, PersonId, Target, VehicleId},
    geometry::{Curve, Pose, Vec2},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    InitiativeCalled,
    /// No faces if the scene stated it.
    Initiative {
        who: PersonId,
        faces: Faces,
        total: i32,
        tie_break: bool,
    },
    RoundBegan(u32),
    TurnBegan {
        round: u32,
        who: PersonId,
    },
    Checked {
        rolled: Rolled,
        test: Test,
        passed: bool,
    },
    /// A melee attack that needs no roll.
    Struck(Attack),
    SetOff {
        vehicle: VehicleId,
        driver: PersonId,
        metres: f32,
        how: Going,
    },
    Drove {
        vehicle: VehicleId,
        curve: Curve,
        gait: Gait,
    },
    Moved {
        unit: Target,
        trail: Vec<Pose>,
        gait: Gait,
    },
    LostControl {
        vehicle: VehicleId,
        why: Loss,
        kick: u8,
        speed: f32,
    },
    Bumped {
        vehicle: VehicleId,
        into: Obstacle,
    },
    Rammed {
        vehicle: VehicleId,
        into: Obstacle,
        at: Vec2,
        faces: Faces,
    },
    RamEnded {
        vehicle: VehicleId,
        goes_on: bool,
    },
    Harmed(Harm),
    DeathSave {
        who: PersonId,
        face: u8,
        penalty: i32,
        passed: bool,
    },
    Did {
        who: PersonId,
        deed: Deed,
    },
    Left {
        unit: Target,
        exit: u32,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Going {
    Forward,
    Reverse,
    Coasting,
}

/// Why control was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    FailedCheck,
    NoDriver,
    HandsOff,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Harm {
    pub target: Target,
    pub by: Option<Target>,
    /// The dice, unless an earlier event showed them.
    pub dice: Option<(Dice, Faces)>,
    pub rolled: i32,
    pub sp: i32,
    pub doubled: bool,
    pub amount: i32,
    pub before: i32,
    pub left: i32,
}

/// Something that a person did, or had happen, that needs no dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Walked(f32),
    Ran,
    Reloaded(usize),
    Held(Option<Target>),
    Entered(VehicleId),
    Exited(VehicleId),
    TookWheel,
    Started,
    Stopped,
    LetGo,
    Ducked,
    Rose,
    StakedLuck(i32),
    Surrendered,
    Climbed(VehicleId),
    Fell,
    Whiplashed,
}

impl Event {
    pub(super) fn gist(&self) -> Gist {
        match self {
            Self::Checked { rolled, passed, .. } => Gist::Check { by: rolled.check.by, passed: *passed },
            Self::Harmed(harm) => {
                Gist::Harm { target: harm.target, amount: harm.amount, out: harm.before > 0 && harm.left < 1 }
            }
            Self::Rammed { .. } => Gist::Ram,
            Self::LostControl { .. } => Gist::LostControl,
            _ => Gist::Other,
        }
    }

    /// Whose event it is. Anything that involves two units reveals both first.
    fn subject(&self) -> Option<Target> {
        match *self {
            Self::InitiativeCalled | Self::RoundBegan(_) | Self::Ended(_) => None,
            Self::Initiative { who, .. }
            | Self::TurnBegan { who, .. }
            | Self::DeathSave { who, .. }
            | Self::Did { who, .. } => Some(who.into()),
            Self::Checked { ref rolled, .. } => Some(rolled.check.by.into()),
            Self::Struck(attack) => Some(attack.by.into()),
            Self::SetOff { vehicle, .. }
            | Self::Drove { vehicle, .. }
            | Self::LostControl { vehicle, .. }
            | Self::Bumped { vehicle, .. }
            | Self::Rammed { vehicle, .. }
            | Self::RamEnded { vehicle, .. } => Some(vehicle.into()),
            Self::Moved { unit, .. } | Self::Left { unit, .. } => Some(unit),
            Self::Harmed(ref harm) => Some(harm.target),
        }
    }
}

impl Red {
    pub(super) fn say(&self, gm: &mut Gm, event: Event) {
        gm.hear(event.subject().map_or(Audience::Everyone, |subject| self.audience(subject)), event);
    }

    /// Says what the person whose turn it is did.
    pub(super) fn say_deed(&self, gm: &mut Gm, deed: Deed) {
        self.say(gm, Event::Did { who: self.turn.person, deed });
    }
}
