//! The house rules.

use serde::{Deserialize, Serialize};

/// The switches that a scene may set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HouseRules {
    pub momentum: bool,
    pub whiplash: WhiplashRule,
    pub regain_control: Regain,
    pub pedestrians_stop_rams: bool,
    pub driver_is_weak_point: bool,
    pub occupants_need_aimed_shot: bool,
    pub drive_by: bool,
    pub passenger_penalty: bool,
    pub weak_point_control_check: bool,
    pub chase_struggle_at_nine: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            momentum: false,
            whiplash: WhiplashRule::Penalty,
            regain_control: Regain::NextTurn,
            pedestrians_stop_rams: false,
            driver_is_weak_point: false,
            occupants_need_aimed_shot: false,
            drive_by: false,
            passenger_penalty: false,
            weak_point_control_check: true,
            chase_struggle_at_nine: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhiplashRule {
    Penalty,
    CoreBook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Regain {
    NextTurn,
    Check,
}

macro_rules! switches {
    ($($switch:ident $field:ident ($off:expr, $on:expr) $label:literal $meaning:literal,)*) => {
        /// One of the house rules, as something that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum HouseRule { $($switch,)* }

        impl HouseRule {
            pub const ALL: &[Self] = &[$(Self::$switch,)*];

            pub fn id(self) -> &'static str {
                match self { $(Self::$switch => stringify!($field),)* }
            }

            pub fn label(self) -> &'static str {
                match self { $(Self::$switch => $label,)* }
            }

            /// What it does when on.
            pub fn meaning(self) -> &'static str {
                match self { $(Self::$switch => $meaning,)* }
            }
        }

        impl HouseRules {
            pub fn is_on(&self, rule: HouseRule) -> bool {
                match rule { $(HouseRule::$switch => self.$field == $on,)* }
            }

            pub(super) fn set(&mut self, rule: HouseRule, on: bool) {
                match rule { $(HouseRule::$switch => self.$field = if on { $on } else { $off },)* }
            }
        }
    };
}

switches! {
    Momentum momentum (false, true) "Momentum"
        "Vehicles need time to speed up and slow down, and a ram needs a 10 m run-up.",
    Whiplash whiplash (WhiplashRule::Penalty, WhiplashRule::CoreBook) "Core-book Whiplash"
        "Whiplash costs 5 HP and makes death saves 1 harder, instead of -2 to every check.",
    RegainControl regain_control (Regain::NextTurn, Regain::Check) "Roll to regain control"
        "After a slide the driver must beat DV 13 each turn, or slide again.",
    PedestriansStopRams pedestrians_stop_rams (false, true) "Pedestrians stop rams"
        "Someone on foot who is hit and has HP left stops the vehicle.",
    DriverIsWeakPoint driver_is_weak_point (false, true) "Driver is a weak point"
        "An aimed shot at a driver doubles the damage that gets past SP.",
    OccupantsNeedAimedShot occupants_need_aimed_shot (false, true) "Occupants need aiming"
        "Hitting someone inside a closed vehicle takes the whole Action, at -8.",
    DriveBy drive_by (false, true) "Drive-by penalties"
        "A moving driver attacks at -2, one-handed and unaimed, and must beat DV 13 when attacked.",
    PassengerPenalty passenger_penalty (false, true) "Passenger penalty"
        "Passengers attack at -2 from a moving vehicle, except from a turret.",
    WeakPointControlCheck weak_point_control_check (false, true) "Weak points jolt"
        "A weak-point hit on a moving vehicle makes its driver beat DV 13 or lose control.",
    ChaseStruggleAtNine chase_struggle_at_nine (false, true) "Nine struggles in a chase"
        "An operator with REF + skill of exactly 9 has no Action in a chase, as on a map.",
}
