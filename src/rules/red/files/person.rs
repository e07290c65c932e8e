//! A person: a `RedPerson` file, or an entry in a scene, which may name such a file with `is`.

use std::{collections::BTreeMap, sync::Arc};

use super::{Catalog, gear::skill_named};
use crate::{
    content::{Problem, layered, within},
    engine::title_case,
    geometry::Vec2,
    rules::red::{Sheet, Weapon},
};

const MOST_WEAPONS: usize = 20;

/// Where someone who `rides` is, if not in an ordinary seat.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub enum Perch {
    Turret,
    Roof,
}

layered! {
    pub struct PersonFile {
        id: String,
        is: String,
        side: String,
        drives: String,
        rides: String,
        seat: Perch,
        at: Vec2,
        heading: f32,
        initiative: i32,
        hp: i32,
        hidden: bool,

        name: String,
        #[serde(rename = "ref")]
        reflexes: i32,
        dex: i32,
        tech: i32,
        int: i32,
        body: i32,
        will: i32,
        #[serde(rename = "move")]
        movement: i32,
        luck: i32,
        moto: i32,
        plugs: bool,
        sp: i32,
        head_sp: i32,
        skills: BTreeMap<String, i32>,
        weapons: Vec<String>,
    }
}

impl PersonFile {
    /// Checks one that stands in a file of its own.
    pub(super) fn check_template(&self, id: &str, catalog: &Catalog) -> Result<(), Problem> {
        let placed = [
            ("id", self.id.is_some()),
            ("is", self.is.is_some()),
            ("side", self.side.is_some()),
            ("drives", self.drives.is_some()),
            ("rides", self.rides.is_some()),
            ("at", self.at.is_some()),
            ("seat", self.seat.is_some()),
        ];
        match placed.iter().find(|(_, stated)| *stated) {
            Some((field, _)) => {
                Err(Problem::at(field, format!("`{field}` belongs in a scene, not in a person's own file")))
            }
            None => self.sheet(id, catalog).map(drop),
        }
    }

    /// The body's SP and the head's.
    pub(super) fn armour(&self) -> Result<(i32, i32), Problem> {
        let sp = within("sp", self.sp.unwrap_or(0), 0..=100)?;
        Ok((sp, within("head_sp", self.head_sp.unwrap_or(sp), 0..=100)?))
    }

    pub(super) fn sheet(&self, id: &str, catalog: &Catalog) -> Result<Sheet, Problem> {
        let stat = |field, value: Option<i32>| within(field, value.unwrap_or(5), 1..=30);
        let rank = |field: &str, value: Option<i32>| within(field, value.unwrap_or(0), 0..=30);
        let (body, (sp, head_sp)) = (stat("body", self.body)?, self.armour()?);
        let carried = self.weapons.iter().flatten().filter(|weapon| *weapon != "brawling");
        let mut weapons = carried
            .map(|weapon| Catalog::find(&catalog.weapons, "weapon", weapon).cloned())
            .collect::<Result<Vec<_>, _>>()?;
        if weapons.len() > MOST_WEAPONS {
            return Err(Problem::at("weapons", format!("nobody can carry more than {MOST_WEAPONS} weapons")));
        }
        if let Some((_, twice)) = weapons.iter().enumerate().find(|(index, weapon)| weapons[..*index].contains(weapon))
        {
            return Err(Problem::at(
                "weapons",
                format!("`{}` is listed twice; a weapon is chosen by its id, so list it once", twice.id),
            ));
        }
        weapons.push(Arc::new(Weapon::brawling(body)));
        let skills = self
            .skills
            .iter()
            .flatten()
            .map(|(skill, &level)| Ok((skill_named(skill)?, rank(&format!("{skill:?}"), Some(level))?)));
        Ok(Sheet {
            name: self.name.clone().unwrap_or_else(|| title_case(id)),
            reflexes: stat("ref", self.reflexes)?,
            dexterity: stat("dex", self.dex)?,
            tech: stat("tech", self.tech)?,
            intelligence: stat("int", self.int)?,
            body,
            will: stat("will", self.will)?,
            movement: stat("move", self.movement)?,
            luck: rank("luck", self.luck)?,
            moto: rank("moto", self.moto)?,
            plugs: self.plugs.unwrap_or(false),
            armour_penalty: Sheet::penalty_for(sp.max(head_sp)),
            skills: skills.collect::<Result<_, Problem>>()?,
            weapons,
        })
    }
}
