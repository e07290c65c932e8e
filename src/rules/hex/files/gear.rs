//! Vehicle and weapon files.

use serde::Deserialize;

use crate::{
    content::{Problem, entries::stated, layered, within},
    dice::Dice,
    engine::title_case,
    rules::hex::{
        Model, Size, Weapon,
        gear::{CLUMSIEST, FASTEST},
    },
};

layered! {
    pub struct VehicleFile {
        based_on: String,
        name: String,
        description: String,
        hardness: i32,
        hp: i32,
        maneuverability: u8,
        collision: Dice,
        cruise: u8,
        top_speed: u8,
        price: u32,
        size: Size,
        seats: usize,
        upgrades: Vec<String>,
        can_ski: bool,
        off_road: bool,
        open: bool,
        art: String,
        length: f32,
        width: f32,
    }
}

impl VehicleFile {
    /// Without its upgrades.
    pub(super) fn model(self, id: &str) -> Result<Model, Problem> {
        let size = self.size.unwrap_or(Size::Large);
        let (art, length, width, seats) = match size {
            Size::Medium => ("hex_motorcycle", 2.4, 0.9, 2),
            Size::Large => ("hex_sedan", 3.8, 1.6, 4),
            Size::Huge => ("hex_suv", 4.0, 1.75, 4),
            Size::Gargantuan => ("hex_bus", 5.2, 1.7, 4),
        };
        let cruise = within("cruise", stated("cruise", self.cruise)?, 1..=FASTEST)?;
        let price = within("price", self.price.unwrap_or(0), 0..=1_000_000)?;
        Ok(Model {
            id: id.to_owned(),
            name: self.name.unwrap_or_else(|| title_case(id)),
            description: self.description.unwrap_or_default(),
            hardness: within("hardness", self.hardness.unwrap_or(0), 0..=1_000)?,
            hp: within("hp", stated("hp", self.hp)?, 1..=10_000)?,
            maneuverability: within("maneuverability", self.maneuverability.unwrap_or(2), 0..=CLUMSIEST)?,
            collision: self.collision.unwrap_or(Dice::new(2, 10)),
            cruise,
            top_speed: within("top_speed", self.top_speed.unwrap_or(cruise), cruise..=FASTEST)?,
            size,
            seats: within("seats", self.seats.unwrap_or(seats), 1..=200)?,
            bare_price: price,
            price,
            upgrades: Vec::new(),
            can_ski: self.can_ski.unwrap_or(false),
            off_road: self.off_road.unwrap_or(false),
            open: self.open.unwrap_or(size == Size::Medium),
            art: self.art.unwrap_or_else(|| art.to_owned()),
            length: within("length", self.length.unwrap_or(length), 0.5..=12.0)?,
            width: within("width", self.width.unwrap_or(width), 0.5..=12.0)?,
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponFile {
    name: Option<String>,
    damage: Dice,
    increment: Option<u32>,
    hands: Option<u8>,
}

impl WeaponFile {
    pub(super) fn weapon(self, id: &str) -> Result<Weapon, Problem> {
        Ok(Weapon {
            id: id.to_owned(),
            name: self.name.unwrap_or_else(|| title_case(id)),
            damage: self.damage,
            increment: within("increment", self.increment.unwrap_or(1), 1..=100)?,
            hands: within("hands", self.hands.unwrap_or(1), 1..=2)?,
        })
    }
}
