//! X3, X5 and X11: vehicles, upgrades, guns and people, as their files define them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

/// The most hexes that any vehicle covers in a turn.
pub const FASTEST: u8 = 30;
/// The most hexes that an unbroken vehicle needs between turns.
pub const CLUMSIEST: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    Medium,
    Large,
    Huge,
    Gargantuan,
}

impl Size {
    pub fn slots(self) -> usize {
        3 + self as usize
    }
}

/// A kind of vehicle, with its upgrades counted in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub id: String,
    pub name: String,
    pub description: String,
    pub hardness: i32,
    pub hp: i32,
    pub maneuverability: u8,
    pub collision: Dice,
    pub cruise: u8,
    pub top_speed: u8,
    pub size: Size,
    pub seats: usize,
    /// In gp without upgrades, which some are priced by.
    pub bare_price: u32,
    pub price: u32,
    pub upgrades: Vec<String>,
    pub can_ski: bool,
    pub off_road: bool,
    /// Whether its crew are riders, with no cover.
    pub open: bool,
    pub art: String,
    /// Of its token, in drawing units.
    pub length: f32,
    pub width: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub cost: Cost,
    /// Whether a vehicle may have only one.
    #[serde(default)]
    pub once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Effect {
    Speed(u8),
    Maneuverability(u8),
    Hardness(u8),
    Hp(u8),
    OffRoad,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Cost {
    Gp(u16),
    PercentOfPrice(u16),
}

impl Default for Cost {
    fn default() -> Self {
        Self::Gp(0)
    }
}

impl Model {
    /// In gp a day.
    pub fn rent(&self) -> f64 {
        f64::from(self.price) / 10.0
    }

    /// Adds an upgrade, or says why it does not fit.
    pub fn fit(&mut self, id: &str, upgrade: &Upgrade) -> Result<(), String> {
        if self.upgrades.len() >= self.size.slots() {
            return Err(format!("a {:?} vehicle has room for {} upgrades", self.size, self.size.slots()));
        }
        let built_in = self.off_road && upgrade.effects == [Effect::OffRoad];
        if built_in || (upgrade.once && self.upgrades.iter().any(|fitted| fitted == id)) {
            return Err(format!("it already has `{id}`, which cannot be fitted twice"));
        }
        for effect in &upgrade.effects {
            match *effect {
                Effect::Speed(more) if self.top_speed.saturating_add(more) > FASTEST => {
                    return Err(format!("`{id}` would take its top speed past the limit of {FASTEST}"));
                }
                Effect::Speed(more) => (self.cruise, self.top_speed) = (self.cruise + more, self.top_speed + more),
                Effect::Maneuverability(better) => self.maneuverability = self.maneuverability.saturating_sub(better),
                Effect::Hardness(more) => self.hardness += i32::from(more),
                Effect::Hp(more) => self.hp += i32::from(more),
                Effect::OffRoad => self.off_road = true,
            }
        }
        self.price += match upgrade.cost {
            Cost::Gp(gp) => u32::from(gp),
            Cost::PercentOfPrice(percent) => (u64::from(self.bare_price) * u64::from(percent) / 100) as u32,
        };
        self.upgrades.push(id.to_owned());
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    pub damage: Dice,
    /// Its range increment, in hexes.
    pub increment: u32,
    pub hands: u8,
}

/// Proficiency in Pilot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    Untrained,
    #[default]
    Trained,
    Expert,
    Master,
    Legendary,
}

impl Rank {
    pub fn usual_modifier(self) -> i32 {
        [2, 9, 14, 18, 22][self as usize]
    }
}

/// What never changes about a person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub ac: i32,
    pub attack: i32,
    pub reflex: i32,
    pub pilot: i32,
    pub rank: Rank,
    pub weapons: Vec<Arc<Weapon>>,
}
