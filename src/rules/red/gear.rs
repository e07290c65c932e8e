//! Definitions, which never change during a fight: vehicle models, weapons, cover and people's sheets.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Fittings, Mode};
use crate::{dice::Dice, engine::Medium, geometry::Vec2};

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
    pub medium: Medium,
    /// 0 unless it is sold by the room.
    pub rooms: u32,
    /// The numbers above already include these.
    pub upgrades: Vec<String>,
    pub fittings: Fittings,
    pub art: String,
}

impl Model {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.length, self.width)
    }

    /// R7.
    pub fn control_skill(&self) -> Skill {
        match self.medium {
            Medium::Road => Skill::Drive,
            Medium::Water => Skill::PilotSea,
            Medium::Air => Skill::PilotAir,
        }
    }

    /// R4.
    pub fn repair_skill(&self) -> Skill {
        match self.medium {
            Medium::Road => Skill::LandVehicleTech,
            Medium::Water => Skill::SeaVehicleTech,
            Medium::Air => Skill::AirVehicleTech,
        }
    }

    /// Seats are numbered from the driver's, and the last of them are the turrets.
    pub fn first_turret(&self) -> usize {
        self.seats - self.fittings.turrets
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
    pub autofire: Option<Autofire>,
    pub shells: bool,
    pub explosive: bool,
    /// False if it fires only on autofire, or only shells.
    pub single_shots: bool,
    pub reloads: bool,
    pub criticals: bool,
    /// The HP a turn that those it hits lose to fire.
    pub burns: i32,
    /// On a vehicle, it can only fire ahead.
    pub forward: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Autofire {
    /// The most that the margin can multiply the damage by.
    pub multiplier: i32,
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
            autofire: None,
            shells: false,
            explosive: false,
            single_shots: true,
            reloads: true,
            criticals: true,
            burns: 0,
            forward: false,
        }
    }

    pub fn is_melee(&self) -> bool {
        matches!(self.skill, Skill::Melee | Skill::Brawling)
    }

    /// How much of this SP stands against it: a melee weapon, but not a fist, meets half (R17).
    pub fn armour_met(&self, sp: i32) -> i32 {
        if self.skill == Skill::Melee { (sp + 1) / 2 } else { sp }
    }

    /// The ways that it can be used, the usual one first.
    pub fn modes(&self) -> impl Iterator<Item = Mode> + use<> {
        let all =
            [(Mode::Single, self.single_shots), (Mode::Autofire, self.autofire.is_some()), (Mode::Shells, self.shells)];
        all.into_iter().filter_map(|(mode, has)| has.then_some(mode))
    }

    pub fn usual_mode(&self) -> Mode {
        self.modes().next().unwrap_or(Mode::Single)
    }

    /// The DV in each range band that it reaches (R16, R17).
    pub fn dvs_in(&self, mode: Mode) -> &[i32] {
        match (mode, &self.autofire) {
            (Mode::Autofire, Some(autofire)) => &autofire.dvs,
            (Mode::Shells, _) => &[13],
            _ => &self.dvs,
        }
    }

    /// None when it cannot shoot that far.
    pub fn dv(&self, mode: Mode, metres: u32) -> Option<i32> {
        self.dvs_in(mode).get(RANGE_BANDS.iter().position(|&far| metres <= far)?).copied()
    }

    /// R17.
    pub fn damage_in(&self, mode: Mode) -> Dice {
        match mode {
            Mode::Single => self.damage,
            Mode::Autofire => Dice::new(2, 6),
            Mode::Shells => Dice::new(3, 6),
        }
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
    pub intelligence: i32,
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
    PilotSea "pilot_sea" "Pilot Sea",
    PilotAir "pilot_air" "Pilot Air",
    Handgun "handgun" "Handgun",
    ShoulderArms "shoulder_arms" "Shoulder Arms",
    Archery "archery" "Archery",
    HeavyWeapons "heavy_weapons" "Heavy Weapons",
    Autofire "autofire" "Autofire",
    Melee "melee" "Melee",
    Brawling "brawling" "Brawling",
    Evasion "evasion" "Evasion",
    Athletics "athletics" "Athletics",
    FirstAid "first_aid" "First Aid",
    Paramedic "paramedic" "Paramedic",
    LandVehicleTech "land_vehicle_tech" "Land Vehicle Tech",
    SeaVehicleTech "sea_vehicle_tech" "Sea Vehicle Tech",
    AirVehicleTech "air_vehicle_tech" "Air Vehicle Tech",
    LocalExpert "local_expert" "Local Expert",
    Perception "perception" "Perception",
    Tactics "tactics" "Tactics",
}
