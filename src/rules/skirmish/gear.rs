//! Definitions: vehicles (K1), figures (K10) and weapons (K11).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{dice::Dice, geometry::Vec2};

/// A kind of vehicle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub id: String,
    pub name: String,
    pub description: String,
    pub runs_on: Running,
    pub cm_per_ap: u16,
    /// The least score that does major damage.
    pub major_damage: i32,
    /// The least score that destroys it.
    pub destroyed: i32,
    pub ram_mod: Dice,
    pub to_be_hit: i32,
    pub seats: usize,
    #[serde(rename = "weapons")]
    pub built_in: Vec<Arc<Weapon>>,
    pub length: f32,
    pub width: f32,
    pub art: String,
}

impl Model {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.length, self.width)
    }

    pub fn is_bike(&self) -> bool {
        self.runs_on == Running::TwoWheels
    }
}

/// What a vehicle runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Running {
    #[default]
    Wheels,
    TwoWheels,
    Tracks,
    Hover,
}

impl Running {
    pub fn turns_on_the_spot(self) -> bool {
        matches!(self, Self::TwoWheels | Self::Tracks)
    }

    pub fn crosses_low_cover(self) -> bool {
        matches!(self, Self::Tracks | Self::Hover)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    /// The dice of a burst. With 1, it fires none.
    pub burst: u8,
    pub damage: Dice,
    pub point_blank: f32,
    pub short: f32,
    pub long: f32,
    /// For a single shot.
    pub ap: u32,
    /// Whether a driver may fire it (K3).
    pub one_handed: bool,
    /// The picture of a figure that carries it.
    pub art: String,
}

impl Weapon {
    /// K10: a burst takes 1 AP more than a shot.
    pub fn cost(&self, burst: bool) -> u32 {
        self.ap + u32::from(burst)
    }

    pub fn dice(&self, burst: bool) -> u8 {
        if burst { self.burst } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    Green,
    #[default]
    Average,
    Veteran,
    Elite,
    Hero,
}

impl Quality {
    pub fn ap(self) -> u32 {
        [5, 6, 6, 7, 8][self as usize]
    }

    /// Added to Hit Rolls, reaction tests and close combat.
    pub fn bonus(self) -> i32 {
        self as i32 - 1
    }

    pub fn toughness(self) -> i32 {
        if self == Self::Hero { 8 } else { 7 }
    }

    pub fn name(self) -> &'static str {
        ["Green", "Average", "Veteran", "Elite", "Hero"][self as usize]
    }
}

/// What never changes about a figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub quality: Quality,
    pub armour: i32,
    pub weapons: Vec<Arc<Weapon>>,
}
