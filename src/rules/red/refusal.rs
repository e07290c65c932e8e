//! Why an action may be refused. A button has room for 16 characters, and shows what comes before the colon.

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("not yet: the fight has not begun")]
    NotBegun,
    #[error("under way: the fight has already begun")]
    Begun,
    #[error("too late: the fight is over")]
    Over,
    #[error("out of the fight")]
    OutOfTheFight,
    #[error("no Action: the Action is used")]
    NoAction,
    #[error("the Move is used")]
    NoMove,
    #[error("already moved: it takes a whole Move")]
    NeedsWholeMove,
    #[error("busy driving: driving takes the Action when REF + skill is 9 or less")]
    Struggling,
    #[error("not on foot")]
    NotOnFoot,
    #[error("not in a vehicle")]
    NotAboard,
    #[error("not at the wheel")]
    NotDriver,
    #[error("not a passenger")]
    NotPassenger,
    #[error("next turn: only just at the wheel")]
    JustSeated,
    #[error("wrecked: the vehicle is a wreck")]
    Wrecked,
    #[error("not started: the engine is off")]
    NotStarted,
    #[error("already running")]
    Started,
    #[error("not moving")]
    NotMoving,
    #[error("out of control")]
    OutOfControl,
    #[error("hands off: no hand on the wheel")]
    HandsOff,
    #[error("too fast: over {0:.0} m a turn")]
    TooFast(f32),
    #[error("too far: {metres:.1} m, with {left:.1} m left")]
    TooFar { metres: f32, left: f32 },
    #[error("too tight: a {radius:.1} m radius, where this speed needs {least:.1} m")]
    TooTight { radius: f32, least: f32 },
    #[error("cannot reverse: it takes a speed of 10 m or less, and goes 10 m at most")]
    NoReverse,
    #[error("already there")]
    AlreadyThere,
    #[error("where to: that maneuver needs a place, as X Y")]
    NeedsPlace,
    #[error("no way there: that maneuver cannot get there")]
    ManeuverCannotReach,
    #[error("no ramp ahead")]
    NoRamp,
    #[error("no way there: none within {0:.1} m")]
    NoWay(f32),
    #[error("no room there")]
    NoRoom,
    #[error("no such target")]
    NoTarget,
    #[error("no such weapon")]
    NoWeapon,
    #[error("no line of sight")]
    NoSight,
    #[error("in cover: the target has ducked")]
    TargetDucked,
    #[error("out of range: {0} m away")]
    OutOfRange(u32),
    #[error("out of reach: over 2 m away")]
    OutOfReach,
    #[error("no rounds: the weapon is empty")]
    Empty,
    #[error("fully loaded: nothing to reload")]
    Loaded,
    #[error("needs both hands")]
    NeedsBothHands,
    #[error("ducked down")]
    Ducked,
    #[error("not ducked")]
    NotDucked,
    #[error("no shelter: nothing to duck behind")]
    NoShelter,
    #[error("no such part: a person has a `head` and a `body`, and a vehicle a `weak_point`")]
    NoSuchPart,
    #[error("must be aimed: someone inside a closed vehicle takes an aimed shot")]
    MustAim,
    #[error("busy driving: a moving driver cannot aim")]
    CannotAim,
    #[error("no held Action")]
    NotHolding,
    #[error("no free seat")]
    NoSeat,
    #[error("enemy aboard: the enemy holds it")]
    EnemyAboard,
    #[error("wheel taken: someone is driving")]
    WheelTaken,
    #[error("no patient: nobody in reach is dying")]
    NotDying,
    #[error("out of Luck: only {0} Luck left")]
    NoLuck(i32),
    #[error("no hand free")]
    NoHand,
    #[error("wrong weapon: it cannot fire that way")]
    NoSuchMode,
    #[error("too few rounds: autofire needs 10 rounds")]
    TooFewRounds,
    #[error("cannot be aimed: only a single shot or blow can")]
    NeverAimed,
    #[error("not in front: it only fires ahead")]
    NotAhead,
    #[error("no reloading: it cannot be reloaded in a fight")]
    NoReloading,
    #[error("wrong weapon: only an explosive can be aimed at the ground")]
    NotExplosive,
    #[error("not in a chase: name a vehicle, or someone aboard")]
    NoGround,
    #[error("off the map")]
    OffTheMap,
    #[error("not on fire")]
    NotBurning,
    #[error("no such injury")]
    NotInjured,
    #[error("needs a surgeon")]
    NeedsSurgery,
    #[error("undamaged: nothing to repair")]
    Undamaged,
    #[error("not now: a repair takes hours, so finish the fight first")]
    TakesHours,
    #[error("not their turn")]
    NotTheirTurn,
    #[error("no NOS left")]
    NoNos,
    #[error("used up: no spike strip left")]
    NoSpikes,
    #[error("no follower: nobody is following closely")]
    NoFollower,
    #[error("cannot fly: only an aircraft can")]
    NotAircraft,
    #[error("no wheels: an aircraft cannot")]
    NotForAircraft,
    #[error("on the ground: climb first")]
    Grounded,
    #[error("in the air: land first")]
    Aloft,
    #[error("too low: any lower takes a landing")]
    NeedsLanding,
    #[error("too high: land from 10 m")]
    TooHigh,
    #[error("no such height: heights go from 10 to 100 m, in tens")]
    NoSuchHeight,
    #[error("height changed: only one step of height a turn")]
    HeightChanged,
    #[error("no free turret")]
    NoTurret,
    #[error("already there")]
    AlreadySeated,
    #[error("not in a chase: vehicles move only by squares")]
    OnlyOnAMap,
    #[error("only in a chase")]
    OnlyInAChase,
    #[error("busy driving: driving takes the Action when REF + skill is this low")]
    Overtaxed,
    #[error("hazard ahead: the hazard takes the Action")]
    HazardAhead,
    #[error("no hazard")]
    NoHazard,
    #[error("out of the chase")]
    OutOfTheChase,
    #[error("not adjacent: over 1 square away")]
    NotAdjacent,
    #[error("no held Move")]
    NotHoldingMove,
    #[error("already done")]
    AlreadyDone,
    #[error("cannot speak")]
    Mute,
    #[error("not fouled: the windscreen is clear")]
    NotFouled,
    #[error("too far: the leap is {metres} m, and MOVE is {movement}")]
    LeapTooFar { metres: u32, movement: i32 },
}
