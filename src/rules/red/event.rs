//! What happens in a fight, as small typed values.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{
    Arm, Attack, Gm, Halt, Hazard, HouseRule, Injury, Mark, Obstacle, Post, Red,
    checks::{Rolled, Test},
};
use crate::{
    dice::{Dice, Faces},
    engine::{Audience, Gait, Gist, Outcome, PersonId, Target, VehicleId},
    geometry::{Block, Curve, Pose, Vec2},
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
        plowed: bool,
    },
    RamEnded {
        vehicle: VehicleId,
        goes_on: bool,
    },
    /// At least one person, and all known to the same sides.
    Whiplashed(SmallVec<[PersonId; 8]>),
    Harmed(Harm),
    /// The points are those of the bulletproof glass round the target.
    GlassHit(Harm),
    Restored {
        target: Target,
        before: i32,
        left: i32,
    },
    /// No faces if the table had nothing new left to roll.
    Injured {
        who: PersonId,
        injury: Injury,
        faces: Faces,
    },
    Scattered {
        by: PersonId,
        face: u8,
    },
    Blasted {
        by: PersonId,
        area: Block,
        dice: Option<(Dice, Faces)>,
        rolled: i32,
    },
    Befell {
        vehicle: VehicleId,
        what: Happening,
    },
    /// This round's hazard, or a warning of the next one's.
    Hazard {
        hazard: Arc<Hazard>,
        now: bool,
    },
    Ruled {
        rule: HouseRule,
        on: bool,
    },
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
    pub burst: i32,
    pub sp: i32,
    pub times: i32,
    pub amount: i32,
    pub before: i32,
    pub left: i32,
}

/// Something that a person did, or had happen, that needs no dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Walked(f32),
    Ran,
    Reloaded(Arm),
    Held(Mark),
    Entered(VehicleId),
    Exited(VehicleId),
    Shifted(Post),
    Started,
    Stopped,
    LetGo,
    Ducked,
    Rose,
    StakedLuck(i32),
    Surrendered,
    Climbed(VehicleId),
    Fell,
    CaughtFire,
    Burned,
    Extinguished,
    HeldMove,
    Leapt(VehicleId),
    Wiped,
}

/// Something that a vehicle did, or had happen, that needs no dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Flew {
        from: u8,
        to: u8,
    },
    Fell(u8),
    Boosted,
    DroppedSpikes,
    Held,
    Slowed,
    /// To this square.
    Reached(i32),
    SpunOut(Loss),
    Crashed,
    Pitted,
    Fouled,
    Obstructed,
    Halted(Halt),
}

impl Event {
    pub(super) fn gist(&self) -> Gist {
        match self {
            Self::Checked { rolled, passed, .. } => Gist::Check { by: rolled.check.by, passed: *passed },
            Self::Harmed(harm) => {
                Gist::Harm { target: harm.target, amount: harm.amount, out: harm.before > 0 && harm.left < 1 }
            }
            Self::Rammed { .. } => Gist::Ram,
            Self::LostControl { .. } | Self::Befell { what: Happening::SpunOut(_) | Happening::Crashed, .. } => {
                Gist::LostControl
            }
            _ => Gist::Other,
        }
    }

    /// Whose event it is. Anything that involves two units reveals both first.
    fn subject(&self) -> Option<Target> {
        match *self {
            Self::InitiativeCalled
            | Self::RoundBegan(_)
            | Self::Ended(_)
            | Self::Hazard { .. }
            | Self::Ruled { .. } => None,
            Self::Initiative { who, .. }
            | Self::TurnBegan { who, .. }
            | Self::DeathSave { who, .. }
            | Self::Injured { who, .. }
            | Self::Scattered { by: who, .. }
            | Self::Blasted { by: who, .. }
            | Self::Did { who, .. } => Some(who.into()),
            Self::Checked { ref rolled, .. } => Some(rolled.check.by.into()),
            Self::Whiplashed(ref people) => people.first().map(|&who| who.into()),
            Self::Struck(attack) => Some(attack.by.into()),
            Self::SetOff { vehicle, .. }
            | Self::Drove { vehicle, .. }
            | Self::LostControl { vehicle, .. }
            | Self::Bumped { vehicle, .. }
            | Self::Befell { vehicle, .. }
            | Self::Rammed { vehicle, .. }
            | Self::RamEnded { vehicle, .. } => Some(vehicle.into()),
            Self::Moved { unit, .. } | Self::Left { unit, .. } | Self::Restored { target: unit, .. } => Some(unit),
            Self::Harmed(ref harm) | Self::GlassHit(ref harm) => Some(harm.target),
        }
    }
}

impl Red {
    pub(super) fn say(&self, gm: &mut Gm, event: Event) {
        gm.hear(event.subject().map_or(Audience::Everyone, |subject| self.audience(subject)), event);
    }

    pub(super) fn say_of(&self, gm: &mut Gm, vehicle: VehicleId, what: Happening) {
        self.say(gm, Event::Befell { vehicle, what });
    }

    /// Says what the person whose turn it is did.
    pub(super) fn say_deed(&self, gm: &mut Gm, deed: Deed) {
        self.say(gm, Event::Did { who: self.turn.person, deed });
    }
}
