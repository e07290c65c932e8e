//! What a figure can do, and why it sometimes cannot.

use smallvec::SmallVec;

use crate::{
    engine::{PersonId, Target, VehicleId},
    geometry::Vec2,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Begin,
    End,
    /// Gives the side's activation to another of its figures.
    Activate(PersonId),
    Drive(Legs),
    Walk(Vec2),
    Fire(Shot),
    Strike(PersonId),
    Enter {
        vehicle: VehicleId,
        as_passenger: bool,
    },
    Exit,
    TakeWheel,
}

pub type Legs = SmallVec<[Leg; 5]>;

/// One part of a drive, which is paid for by itself (K2).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    /// Centimetres straight on, or in reverse if below 0.
    Run(f32),
    /// Degrees to the right, or to the left if below 0.
    Turn(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub target: Target,
    /// Its place among [`super::Skirmish::weapons`].
    pub weapon: usize,
    pub burst: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the fight has not begun")]
    NotBegun,
    #[error("the fight has already begun")]
    Begun,
    #[error("the fight is over")]
    Over,
    #[error("this figure is dead: end the activation")]
    Dead,
    #[error("this figure has begun to act")]
    Committed,
    #[error("that figure is not waiting to act for this side")]
    NotWaiting,
    #[error("that takes {needs} AP, with {left} left")]
    TooFewAp { needs: u32, left: u32 },
    #[error("the ram ended this activation")]
    Rammed,
    #[error("only a driver can do that")]
    NotDriving,
    #[error("major damage has stalled the vehicle for this activation")]
    Stalled,
    #[error("another driver has moved it this round")]
    AlreadyDriven,
    #[error("a motorbike cannot reverse")]
    NoReverse,
    #[error("it can turn 90 degrees at most")]
    TooSharp,
    #[error("it must move 5 cm before it turns")]
    MustRoll,
    #[error("there is no room to turn")]
    NoRoomToTurn,
    #[error("that goes nowhere")]
    Nowhere,
    #[error("it can get no nearer")]
    NoNearer,
    #[error("no turns and moves end there; `go` gets as near as it can")]
    NoRoute,
    #[error("no run at it from here")]
    NoRun,
    #[error("that is off the table")]
    OffTable,
    #[error("that is done on foot")]
    NotOnFoot,
    #[error("there is no room to stand there")]
    NoRoom,
    #[error("there is no way there")]
    NoWay,
    #[error("there is nothing there to attack")]
    NoTarget,
    #[error("that is one of your own")]
    OwnSide,
    #[error("they are inside a vehicle: fire at that")]
    Inside,
    #[error("this figure has no weapon")]
    Unarmed,
    #[error("a driver may fire only a pistol or machine pistol")]
    DriverWeapon,
    #[error("that weapon fires no bursts")]
    NoBurst,
    #[error("only 3 AP may be spent on firing")]
    FiredEnough,
    #[error("it is {range:.0} cm away, and the weapon reaches {reach} cm")]
    OutOfRange { range: f32, reach: f32 },
    #[error("it is out of sight")]
    OutOfSight,
    #[error("it is not within 3 cm")]
    OutOfReach,
    #[error("there is no vehicle to get into")]
    NoVehicle,
    #[error("it is a wreck")]
    Wreck,
    #[error("the enemy is aboard")]
    Occupied,
    #[error("it has no free seat")]
    Full,
    #[error("this figure is not in a vehicle")]
    NotAboard,
    #[error("it already has a driver")]
    HasDriver,
}
