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

/// A button shows a reason up to its first colon, and has room for 16 characters.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the fight has not begun")]
    NotBegun,
    #[error("the fight has already begun")]
    Begun,
    #[error("the fight is over")]
    Over,
    #[error("dead: end the activation")]
    Dead,
    #[error("already acting: this figure has begun to act")]
    Committed,
    #[error("not waiting: that figure has acted, or is not on this side")]
    NotWaiting,
    #[error("last to act: everyone else has acted")]
    LastToAct,
    #[error("too few AP: that takes {needs} AP, with {left} left")]
    TooFewAp { needs: u32, left: u32 },
    #[error("after a ram: the ram ended this activation")]
    Rammed,
    #[error("not driving: only a driver can do that")]
    NotDriving,
    #[error("stalled: major damage has stopped the vehicle for this activation")]
    Stalled,
    #[error("already driven: another driver has moved it this round")]
    AlreadyDriven,
    #[error("no reverse gear: a motorbike cannot reverse")]
    NoReverse,
    #[error("too sharp: it can turn 90 degrees at most")]
    TooSharp,
    #[error("must move first: it must move 5 cm before it turns")]
    MustRoll,
    #[error("no room to turn")]
    NoRoomToTurn,
    #[error("that goes nowhere")]
    Nowhere,
    #[error("it can get no nearer")]
    NoNearer,
    #[error("no route: no turns and moves end there; `go` gets as near as it can")]
    NoRoute,
    #[error("no clear run: with the AP left, there is no run at it")]
    NoRun,
    #[error("that is off the table")]
    OffTable,
    #[error("not on foot: `exit` gets out")]
    NotOnFoot,
    #[error("no room to stand")]
    NoRoom,
    #[error("there is no way there")]
    NoWay,
    #[error("no target: there is nothing there to attack")]
    NoTarget,
    #[error("your own side")]
    OwnSide,
    #[error("inside a vehicle: fire at the vehicle")]
    Inside,
    #[error("no weapon")]
    Unarmed,
    #[error("needs two hands: a driver may fire only a pistol or machine pistol")]
    DriverWeapon,
    #[error("single shots: that weapon fires no bursts")]
    NoBurst,
    #[error("fired enough: only 3 AP may be spent on firing")]
    FiredEnough,
    #[error("out of range: it is {range:.0} cm away, and the weapon reaches {reach} cm")]
    OutOfRange { range: f32, reach: f32 },
    #[error("out of sight")]
    OutOfSight,
    #[error("not within 3 cm")]
    OutOfReach,
    #[error("no vehicle: there is none to get into")]
    NoVehicle,
    #[error("it is a wreck")]
    Wreck,
    #[error("occupied: the enemy is aboard")]
    Occupied,
    #[error("no free seat")]
    Full,
    #[error("not in a vehicle")]
    NotAboard,
    #[error("seat taken: it already has a driver")]
    HasDriver,
}
