//! Definitions, which never change during a fight: vehicle models, weapons, cover and people's sheets.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{dice::Dice, geometry::Vec2};

/// A kind of vehicle (R3).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub id: String,
    pub name: String,
    pub description: String,
    pub sdp: i32,
    pub sp: i32,
    pub seats: usize,
    #[serde(rename = "move")]
    pub movement: u16,
    pub cost: u32,
    pub mph: u16,
    pub length: f32,
    pub width: f32,
    pub turning_radius: f32,
    /// Light vehicles are open: their riders cannot duck.
    pub light: bool,
    pub art: String,
}

impl Model {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.length, self.width)
    }

    pub fn km_an_hour(&self) -> u32 {
        (f32::from(self.mph) * 1.609).round() as u32
    }

    pub fn price_category(&self) -> &'static str {
        match self.cost {
            10_000.. => "Super Luxury",
            5_000.. => "Luxury",
            1_000.. => "Very Expensive",
            _ => "Expensive",
        }
    }
}

/// The far end of each range band, in metres (R16).
pub const RANGE_BANDS: [u32; 8] = [6, 12, 25, 50, 100, 200, 400, 800];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    pub skill: Skill,
    pub damage: Dice,
    pub rof: u8,
    /// None if it never needs reloading.
    pub magazine: Option<u8>,
    pub hands: u8,
    /// The DV in each range band, nearest first. A melee weapon has none.
    pub dvs: Vec<i32>,
}

impl Weapon {
    /// Fists and feet, which everybody has.
    pub fn brawling(body: i32) -> Self {
        let dice = match body {
            ..=4 => 1,
            5..=6 => 2,
            7..=10 => 3,
            _ => 4,
        };
        let (id, name) = ("brawling".into(), "Brawling".into());
        Self {
            id,
            name,
            skill: Skill::Brawling,
            damage: Dice::new(dice, 6),
            rof: 2,
            magazine: None,
            hands: 1,
            dvs: Vec::new(),
        }
    }

    pub fn is_melee(&self) -> bool {
        self.dvs.is_empty()
    }

    /// How much of this SP stands against it: a melee weapon, but not a fist, meets half (R17).
    pub fn armour_met(&self, sp: i32) -> i32 {
        if self.skill == Skill::Melee { (sp + 1) / 2 } else { sp }
    }

    /// None when it cannot shoot that far.
    pub fn dv(&self, metres: u32) -> Option<i32> {
        self.dvs.get(RANGE_BANDS.iter().position(|&far| metres <= far)?).copied()
    }
}

/// A kind of cover, by the 2 m section (R24).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoverKind {
    pub name: String,
    pub hp: i32,
    pub depth: f32,
    /// Low cover can be jumped.
    pub low: bool,
    pub art: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub reflexes: i32,
    pub dexterity: i32,
    pub tech: i32,
    pub body: i32,
    pub will: i32,
    pub movement: i32,
    pub luck: i32,
    pub moto: i32,
    pub plugs: bool,
    /// What their armour takes off REF, DEX and MOVE. It follows the SP that they began with.
    pub armour_penalty: i32,
    pub skills: BTreeMap<Skill, i32>,
    /// The last is always brawling.
    pub weapons: Vec<Arc<Weapon>>,
}

impl Sheet {
    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills.get(&skill).copied().unwrap_or(0)
    }

    /// R21.
    pub fn full_hp(&self) -> i32 {
        10 + 5 * ((self.body + self.will + 1) / 2)
    }

    /// R21.
    pub fn penalty_for(sp: i32) -> i32 {
        match sp {
            15.. => -4,
            12.. => -2,
            _ => 0,
        }
    }
}

macro_rules! skills {
    ($($skill:ident $id:literal $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Skill { $(#[serde(rename = $id)] $skill,)* }

        impl Skill {
            pub const IDS: &[(&str, Self)] = &[$(($id, Self::$skill),)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$skill => $name,)* }
            }
        }
    };
}

skills! {
    Drive "drive" "Drive",
    Handgun "handgun" "Handgun",
    ShoulderArms "shoulder_arms" "Shoulder Arms",
    Archery "archery" "Archery",
    HeavyWeapons "heavy_weapons" "Heavy Weapons",
    Melee "melee" "Melee",
    Brawling "brawling" "Brawling",
    Evasion "evasion" "Evasion",
    Athletics "athletics" "Athletics",
    FirstAid "first_aid" "First Aid",
    Paramedic "paramedic" "Paramedic",
}
