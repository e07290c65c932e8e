//! What a person can try.

use super::{ChaseManeuver, Help, HouseRule, Injury, Mark};
pub(super) use crate::engine::{allowed, need};
use crate::{
    engine::{PersonId, Target, VehicleId},
    geometry::Vec2,
};

/// Each is done by whoever's turn it is.  Where one has a `by`, someone else may do it:
/// a passenger who held part of their turn, or anyone once the fight is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Begin,
    End,
    Drive {
        to: Vec2,
    },
    /// Straight on for `after` metres, then the maneuver, then on to `to`.
    Maneuver {
        maneuver: Maneuver,
        after: f32,
        to: Option<Vec2>,
    },
    Walk {
        to: Vec2,
    },
    Run,
    Attack(Attack),
    /// An explosive, at a place on the ground.
    Blast(Attack<Vec2>),
    Reload {
        weapon: Arm,
    },
    Hold(Mark),
    Enter {
        vehicle: VehicleId,
        as_passenger: bool,
    },
    Exit,
    Shift {
        by: PersonId,
        to: Post,
    },
    Start,
    Stop,
    LetGo,
    Duck,
    Rise,
    Tend {
        by: PersonId,
        care: Care,
    },
    Extinguish,
    Climb,
    Dive,
    Nos,
    Spikes {
        follower: VehicleId,
    },
    Luck {
        points: i32,
    },
    Surrender,
    Rule {
        rule: HouseRule,
        on: bool,
    },

    Chase {
        maneuver: ChaseManeuver,
        target: Option<VehicleId>,
    },
    FaceHazard,
    HoldMove,
    Leap {
        by: PersonId,
        onto: VehicleId,
    },
    Help(Help),
    Throw,
    Wipe,
}

/// A kind of place in or on a vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Wheel,
    Passenger,
    Turret,
    Roof,
}

impl Post {
    pub const IDS: [(&str, Self); 4] =
        [("wheel", Self::Wheel), ("passenger", Self::Passenger), ("turret", Self::Turret), ("roof", Self::Roof)];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Care {
    Stabilise(PersonId),
    Treat(PersonId, Injury),
    Repair(VehicleId),
}

/// A weapon, by its place among those that a person carries or a vehicle mounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {
    Carried(usize),
    Mounted(VehicleId, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One shot, blow or explosive.
    Single,
    Autofire,
    Shells,
}

impl Mode {
    pub fn rounds(self) -> u8 {
        if self == Self::Autofire { 10 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack<At = Target> {
    /// Whoever's turn it is, or a passenger of theirs who held their Action.
    pub by: PersonId,
    pub target: At,
    pub weapon: Arm,
    pub mode: Mode,
    pub aimed: Option<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Head,
    /// Aimed at an occupant, for the switches that ask for or reward it.
    Body,
    WeakPoint,
    /// To foul it, in a chase (R35).
    Windscreen,
}

impl Part {
    pub const IDS: [(&str, Self); 4] =
        [("head", Self::Head), ("body", Self::Body), ("weak_point", Self::WeakPoint), ("windscreen", Self::Windscreen)];

    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maneuver {
    Swerve,
    SharpTurn,
    EmergencyStop,
    BootlegTurn,
    Jump,
    Landing,
    /// To this height, or at the same one.
    Aerobatic(Option<u8>),
}

impl Maneuver {
    pub const ALL: [Self; 7] = [
        Self::Swerve,
        Self::SharpTurn,
        Self::EmergencyStop,
        Self::BootlegTurn,
        Self::Jump,
        Self::Landing,
        Self::Aerobatic(None),
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Swerve => "swerve",
            Self::SharpTurn => "sharp_turn",
            Self::EmergencyStop => "emergency_stop",
            Self::BootlegTurn => "bootleg_turn",
            Self::Jump => "jump",
            Self::Landing => "landing",
            Self::Aerobatic(_) => "aerobatic",
        }
    }

    /// R8.
    pub fn dv(self) -> i32 {
        match self {
            Self::Swerve | Self::SharpTurn | Self::EmergencyStop | Self::Landing => 13,
            Self::BootlegTurn | Self::Jump | Self::Aerobatic(_) => 17,
        }
    }

    pub fn ends_at_rest(self) -> bool {
        matches!(self, Self::EmergencyStop | Self::Landing)
    }
}
