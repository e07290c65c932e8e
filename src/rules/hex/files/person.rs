//! A person: a file of their own, or an entry in a scene.

use super::Catalog;
use crate::{
    content::{Problem, entries::find, hexmap::Address, layered, within},
    engine::{Gauge, title_case},
    rules::hex::{Rank, Sheet},
};

layered! {
    pub struct PersonFile {
        name: String,
        max_hp: i32,
        ac: i32,
        attack: i32,
        reflex: i32,
        pilot: i32,
        rank: Rank,
        weapons: Vec<String>,
        id: String,
        is: String,
        side: String,
        drives: String,
        rides: String,
        at: Address,
        initiative: i32,
        hp: i32,
        hidden: bool,
    }
}

impl PersonFile {
    pub(super) fn name_or(&self, id: &str) -> String {
        self.name.clone().unwrap_or_else(|| title_case(id))
    }

    /// A file of its own says who someone is, and leaves where they are to a scene.
    pub(super) fn template(self, id: &str, catalog: &Catalog) -> Result<Self, Problem> {
        let words = [
            ("id", &self.id),
            ("is", &self.is),
            ("side", &self.side),
            ("drives", &self.drives),
            ("rides", &self.rides),
        ];
        let mut placing =
            words.map(|(field, value)| (field, value.is_some())).into_iter().chain([("at", self.at.is_some())]);
        if let Some((field, _)) = placing.find(|(_, stated)| *stated) {
            return Err(Problem::at(field, format!("`{field}` belongs in a scene's entry for this person")));
        }
        self.sheet(id, catalog)?;
        self.health().map(|_| self)
    }

    pub(super) fn health(&self) -> Result<Gauge, Problem> {
        let full = within("max_hp", self.max_hp.unwrap_or(20), 1..=10_000)?;
        Ok(Gauge { left: within("hp", self.hp.unwrap_or(full), 0..=full)?, full })
    }

    pub(super) fn sheet(&self, id: &str, catalog: &Catalog) -> Result<Sheet, Problem> {
        let modifier = |field, stated: Option<i32>, usual| within(field, stated.unwrap_or(usual), -100..=100);
        let (rank, weapons) = (self.rank.unwrap_or_default(), self.weapons.clone().unwrap_or(vec!["pistol".into()]));
        if weapons.len() > 10 {
            return Err(Problem::at("weapons", "a person carries 10 weapons at most"));
        }
        Ok(Sheet {
            name: self.name_or(id),
            ac: within("ac", self.ac.unwrap_or(17), 0..=100)?,
            attack: modifier("attack", self.attack, 9)?,
            reflex: modifier("reflex", self.reflex, 7)?,
            pilot: modifier("pilot", self.pilot, rank.usual_modifier())?,
            rank,
            weapons: weapons
                .iter()
                .map(|id| find(&catalog.weapons, "weapon", id).cloned())
                .collect::<Result<_, _>>()?,
        })
    }
}
