//! What a person can try, and why they may be refused.

use crate::{
    engine::{PersonId, Target, VehicleId},
    geometry::Vec2,
};

/// Each is done by whoever's turn it is. A `weapon` is an index into their sheet's weapons.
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
    Reload {
        weapon: usize,
    },
    /// With a target, the held attack is made at the best point of the vehicle's next Move.
    Hold {
        target: Option<Target>,
    },
    Enter {
        vehicle: VehicleId,
        as_passenger: bool,
    },
    Exit,
    TakeWheel,
    Start,
    Stop,
    LetGo,
    Duck,
    Rise,
    Stabilise {
        patient: PersonId,
    },
    Luck {
        points: i32,
    },
    Surrender,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// Whoever's turn it is, or a passenger of theirs who held their Action.
    pub by: PersonId,
    pub target: Target,
    pub weapon: usize,
    pub aimed: Option<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Head,
    /// Aimed at an occupant, for the switches that ask for or reward it.
    Body,
    WeakPoint,
}

impl Part {
    pub const IDS: [(&str, Self); 3] = [("head", Self::Head), ("body", Self::Body), ("weak_point", Self::WeakPoint)];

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
}

impl Maneuver {
    pub const ALL: [Self; 5] = [Self::Swerve, Self::SharpTurn, Self::EmergencyStop, Self::BootlegTurn, Self::Jump];

    pub fn id(self) -> &'static str {
        match self {
            Self::Swerve => "swerve",
            Self::SharpTurn => "sharp_turn",
            Self::EmergencyStop => "emergency_stop",
            Self::BootlegTurn => "bootleg_turn",
            Self::Jump => "jump",
        }
    }

    /// R8.
    pub fn dv(self) -> i32 {
        match self {
            Self::Swerve | Self::SharpTurn | Self::EmergencyStop => 13,
            Self::BootlegTurn | Self::Jump => 17,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the fight has not begun")]
    NotBegun,
    #[error("the fight has already begun")]
    Begun,
    #[error("the fight is over")]
    Over,
    #[error("out of the fight")]
    OutOfTheFight,
    #[error("the Action is used")]
    NoAction,
    #[error("the Move is used")]
    NoMove,
    #[error("it takes a whole Move")]
    NeedsWholeMove,
    #[error("driving takes the Action: REF + Drive is 9 or less")]
    Struggling,
    #[error("not on foot")]
    NotOnFoot,
    #[error("not in a vehicle")]
    NotAboard,
    #[error("not at the wheel")]
    NotDriver,
    #[error("not a passenger")]
    NotPassenger,
    #[error("only just at the wheel")]
    JustSeated,
    #[error("the vehicle is a wreck")]
    Wrecked,
    #[error("the engine is off")]
    NotStarted,
    #[error("already running")]
    Started,
    #[error("not moving")]
    NotMoving,
    #[error("out of control")]
    OutOfControl,
    #[error("no hand on the wheel")]
    HandsOff,
    #[error("too fast: over {0:.0} m a turn")]
    TooFast(f32),
    #[error("too far: {metres:.1} m, with {left:.1} m left")]
    TooFar { metres: f32, left: f32 },
    #[error("too tight: a {radius:.1} m radius, where this speed needs {least:.1} m")]
    TooTight { radius: f32, least: f32 },
    #[error("cannot reverse there: it takes a speed of 10 m or less, and goes 10 m at most")]
    NoReverse,
    #[error("it is already there")]
    AlreadyThere,
    #[error("that maneuver needs a place")]
    NeedsPlace,
    #[error("that maneuver cannot get there")]
    ManeuverCannotReach,
    #[error("no ramp ahead")]
    NoRamp,
    #[error("no way there within {0:.1} m")]
    NoWay(f32),
    #[error("no room there")]
    NoRoom,
    #[error("no such target")]
    NoTarget,
    #[error("no such weapon")]
    NoWeapon,
    #[error("no line of sight")]
    NoSight,
    #[error("the target has ducked")]
    TargetDucked,
    #[error("out of range at {0} m")]
    OutOfRange(u32),
    #[error("out of reach: over 2 m away")]
    OutOfReach,
    #[error("the weapon is empty")]
    Empty,
    #[error("nothing to reload")]
    Loaded,
    #[error("it needs both hands")]
    NeedsBothHands,
    #[error("ducked down")]
    Ducked,
    #[error("not ducked")]
    NotDucked,
    #[error("nothing to duck behind")]
    NoShelter,
    #[error("that target has no such part")]
    NoSuchPart,
    #[error("someone inside a closed vehicle takes an aimed shot")]
    MustAim,
    #[error("a moving driver cannot aim")]
    CannotAim,
    #[error("no held Action")]
    NotHolding,
    #[error("no free seat")]
    NoSeat,
    #[error("the enemy holds it")]
    EnemyAboard,
    #[error("someone is driving")]
    WheelTaken,
    #[error("nobody in reach is dying")]
    NotDying,
    #[error("only {0} Luck left")]
    NoLuck(i32),
}

/// Refuses unless something holds.
pub(super) fn need(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// For the rule that plays an action, which asks again what `check` has already allowed.
pub(super) fn allowed<T>(checked: Result<T, Refusal>) -> T {
    checked.expect("only legal actions are played")
}
