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
