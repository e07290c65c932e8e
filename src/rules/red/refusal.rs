//! Why an action may be refused.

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
    #[error("driving takes the Action: REF + skill is 9 or less")]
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
    #[error("no hand free")]
    NoHand,
    #[error("that weapon cannot fire that way")]
    NoSuchMode,
    #[error("autofire needs 10 rounds")]
    TooFewRounds,
    #[error("only a single shot or blow can be aimed")]
    NeverAimed,
    #[error("it only fires ahead")]
    NotAhead,
    #[error("it cannot be reloaded in a fight")]
    NoReloading,
    #[error("not on fire")]
    NotBurning,
    #[error("no such injury to treat")]
    NotInjured,
    #[error("that needs a surgeon")]
    NeedsSurgery,
    #[error("nothing to repair")]
    Undamaged,
    #[error("a repair takes hours: finish the fight first")]
    TakesHours,
    #[error("it is not their turn")]
    NotTheirTurn,
    #[error("no NOS left")]
    NoNos,
    #[error("no spike strip left")]
    NoSpikes,
    #[error("nobody is following closely")]
    NoFollower,
    #[error("only an aircraft can")]
    NotAircraft,
    #[error("an aircraft cannot")]
    NotForAircraft,
    #[error("on the ground: climb first")]
    Grounded,
    #[error("in the air: land first")]
    Aloft,
    #[error("any lower takes a landing")]
    NeedsLanding,
    #[error("too high: land from 10 m")]
    TooHigh,
    #[error("heights go from 10 to 100 m, in tens")]
    NoSuchHeight,
    #[error("only one step of height a turn")]
    HeightChanged,
    #[error("no free turret")]
    NoTurret,
    #[error("already there")]
    AlreadySeated,
    #[error("in a chase, vehicles move only by squares")]
    OnlyOnAMap,
    #[error("only in a chase")]
    OnlyInAChase,
    #[error("driving takes the Action: REF + skill is too low")]
    Overtaxed,
    #[error("the hazard takes the Action")]
    HazardAhead,
    #[error("no hazard to face")]
    NoHazard,
    #[error("out of the chase")]
    OutOfTheChase,
    #[error("not adjacent: over 1 square away")]
    NotAdjacent,
    #[error("no held Move")]
    NotHoldingMove,
    #[error("that is already done")]
    AlreadyDone,
    #[error("cannot speak")]
    Mute,
    #[error("the windscreen is clear")]
    NotFouled,
    #[error("too far: the leap is {metres} m, and MOVE is {movement}")]
    LeapTooFar { metres: u32, movement: i32 },
}
