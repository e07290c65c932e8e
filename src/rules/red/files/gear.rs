//! Weapon and cover files.

use serde::Deserialize;

use crate::{
    content::{Problem, suggest, within},
    dice::Dice,
    engine::title_case,
    rules::red::{Autofire, CoverKind, Skill, Weapon, gear::RANGE_BANDS},
};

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
    autofire: Option<Autofire>,
    #[serde(default)]
    shells: bool,
    #[serde(default)]
    explosive: bool,
    reloads: Option<bool>,
    criticals: Option<bool>,
    #[serde(default)]
    burns: i32,
    #[serde(default)]
    forward: bool,
}

pub(super) fn skill_named(id: &str) -> Result<Skill, Problem> {
    let found = Skill::IDS.iter().find(|(known, _)| *known == id).map(|(_, skill)| *skill);
    found.ok_or_else(|| {
        Problem::at(&format!("{id:?}"), suggest::unknown("skill", id, Skill::IDS.iter().map(|(known, _)| *known)))
    })
}

fn check_dvs(dvs: &[i32], least: usize) -> Result<(), Problem> {
    if !(least..=RANGE_BANDS.len()).contains(&dvs.len()) {
        return Err(Problem::at("dvs", "`dvs` has one DV for each of up to 8 range bands"));
    }
    dvs.iter().try_for_each(|&dv| within("dvs", dv, 1..=60).map(drop))
}

impl WeaponFile {
    pub(super) fn weapon(self, id: &str) -> Result<Weapon, Problem> {
        let skill = skill_named(&self.skill)?;
        let melee = matches!(skill, Skill::Melee | Skill::Brawling);
        let shoots = !self.dvs.is_empty() || self.autofire.is_some() || self.shells;
        if melee == shoots || (melee && self.explosive) {
            let cause =
                "a ranged weapon needs `dvs`, `autofire` or `shells`; a melee weapon has none, and does not explode";
            return Err(Problem::at("dvs", cause));
        }
        check_dvs(&self.dvs, 0)?;
        if let Some(autofire) = &self.autofire {
            within("multiplier", autofire.multiplier, 1..=10)?;
            check_dvs(&autofire.dvs, 1).map_err(|problem| problem.after("autofire"))?;
        }
        Ok(Weapon {
            id: id.to_owned(),
            name: self.name.unwrap_or_else(|| title_case(id)),
            skill,
            damage: self.damage,
            rof: within("rof", self.rof.unwrap_or(1), 1..=2)?,
            magazine: self.magazine.map(|rounds| within("magazine", rounds, 1..=250)).transpose()?,
            hands: within("hands", self.hands.unwrap_or(1), 1..=2)?,
            single_shots: melee || !self.dvs.is_empty(),
            dvs: self.dvs,
            autofire: self.autofire,
            shells: self.shells,
            explosive: self.explosive,
            reloads: self.reloads.unwrap_or(true),
            criticals: self.criticals.unwrap_or(true),
            burns: within("burns", self.burns, 0..=100)?,
            forward: self.forward,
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
