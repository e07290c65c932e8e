//! Vehicle, weapon and cover files.

use serde::Deserialize;

use crate::{
    content::{Problem, entries::stated, layered, suggest, within},
    dice::Dice,
    engine::title_case,
    rules::red::{CoverKind, Model, Skill, Weapon, gear::RANGE_BANDS},
};

layered! {
    pub struct VehicleFile {
        based_on: String,
        name: String,
        description: String,
        sdp: i32,
        sp: i32,
        seats: usize,
        #[serde(rename = "move")]
        movement: u16,
        cost: u32,
        mph: u16,
        length: f32,
        width: f32,
        turning_radius: f32,
        light: bool,
        art: String,
    }
}

impl VehicleFile {
    pub(super) fn model(self, id: &str) -> Result<Model, Problem> {
        let light = self.light.unwrap_or(false);
        let (length, width, radius, art) =
            if light { (2.2, 0.8, 3.0, "roadbike") } else { (4.4, 1.8, 5.0, "compact_groundcar") };
        Ok(Model {
            id: id.to_owned(),
            name: self.name.unwrap_or_else(|| title_case(id)),
            description: self.description.unwrap_or_default(),
            sdp: within("sdp", stated("sdp", self.sdp)?, 1..=10_000)?,
            sp: within("sp", self.sp.unwrap_or(0), 0..=100)?,
            seats: within("seats", stated("seats", self.seats)?, 1..=200)?,
            movement: within("move", stated("move", self.movement)?, 1..=200)?,
            cost: self.cost.unwrap_or(0),
            mph: self.mph.unwrap_or(0),
            length: within("length", self.length.unwrap_or(length), 1.0..=100.0)?,
            width: within("width", self.width.unwrap_or(width), 0.5..=50.0)?,
            turning_radius: within("turning_radius", self.turning_radius.unwrap_or(radius), 1.0..=200.0)?,
            light,
            art: self.art.unwrap_or_else(|| art.to_owned()),
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponFile {
    name: Option<String>,
    skill: String,
    damage: Dice,
    rof: Option<u8>,
    magazine: Option<u8>,
    hands: Option<u8>,
    #[serde(default)]
    dvs: Vec<i32>,
}

pub(super) fn skill_named(id: &str) -> Result<Skill, Problem> {
    let found = Skill::IDS.iter().find(|(known, _)| *known == id).map(|(_, skill)| *skill);
    found.ok_or_else(|| {
        Problem::at(&format!("{id:?}"), suggest::unknown("skill", id, Skill::IDS.iter().map(|(known, _)| *known)))
    })
}

impl WeaponFile {
    pub(super) fn weapon(self, id: &str) -> Result<Weapon, Problem> {
        let skill = skill_named(&self.skill)?;
        if self.dvs.is_empty() != matches!(skill, Skill::Melee | Skill::Brawling) || self.dvs.len() > RANGE_BANDS.len()
        {
            return Err(Problem::at(
                "dvs",
                "a ranged weapon needs `dvs`, one for each of up to 8 range bands, and a melee weapon has none",
            ));
        }
        Ok(Weapon {
            id: id.to_owned(),
            name: self.name.unwrap_or_else(|| title_case(id)),
            skill,
            damage: self.damage,
            rof: within("rof", self.rof.unwrap_or(1), 1..=2)?,
            magazine: self.magazine.map(|rounds| within("magazine", rounds, 1..=250)).transpose()?,
            hands: within("hands", self.hands.unwrap_or(1), 1..=2)?,
            dvs: self.dvs.into_iter().map(|dv| within("dvs", dv, 1..=60)).collect::<Result<_, _>>()?,
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverFile {
    name: Option<String>,
    material: Material,
    #[serde(default)]
    thick: bool,
    depth: f32,
    #[serde(default)]
    low: bool,
    art: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Material {
    Steel,
    Stone,
    BulletproofGlass,
    Concrete,
    Wood,
}

impl CoverFile {
    pub(super) fn kind(self, id: &str) -> Result<CoverKind, Problem> {
        // R24.
        let (thick, thin) = match self.material {
            Material::Steel => (50, 25),
            Material::Stone => (40, 20),
            Material::BulletproofGlass => (30, 15),
            Material::Concrete => (25, 10),
            Material::Wood => (20, 5),
        };
        Ok(CoverKind {
            name: self.name.unwrap_or_else(|| title_case(id)),
            hp: if self.thick { thick } else { thin },
            depth: within("depth", self.depth, 0.1..=10.0)?,
            low: self.low,
            art: self.art.unwrap_or_else(|| id.to_owned()),
        })
    }
}
