//! Vehicle, weapon and person files.

use std::sync::Arc;

use serde::Deserialize;

use super::Catalog;
use crate::{
    content::{
        Problem,
        entries::{find, stated},
        layered, within,
    },
    dice::Dice,
    engine::title_case,
    geometry::Vec2,
    rules::skirmish::{Model, Quality, Running, Sheet, Weapon},
};

const MOST_WEAPONS: usize = 20;
const LONGEST_RANGE: f32 = 5_000.0;

layered! {
    pub struct VehicleFile {
        based_on: String,
        name: String,
        description: String,
        runs_on: Running,
        cm_per_ap: u16,
        major_damage: i32,
        destroyed: i32,
        ram_mod: Dice,
        to_be_hit: i32,
        seats: usize,
        weapons: Vec<String>,
        length: f32,
        width: f32,
        art: String,
    }
}

impl VehicleFile {
    pub(super) fn model(self, id: &str, catalog: &Catalog) -> Result<Model, Problem> {
        let runs_on = self.runs_on.unwrap_or_default();
        let (size, seats, art) = match runs_on {
            Running::TwoWheels => (Vec2::new(4.6, 1.7), 2, "skirmish_motorbike"),
            _ => (Vec2::new(9.0, 4.0), 4, "skirmish_car"),
        };
        let major_damage = within("major_damage", stated("major_damage", self.major_damage)?, 1..=500)?;
        Ok(Model {
            cm_per_ap: within("cm_per_ap", stated("cm_per_ap", self.cm_per_ap)?, 1..=200)?,
            destroyed: within("destroyed", stated("destroyed", self.destroyed)?, major_damage + 1..=501)?,
            ram_mod: self.ram_mod.unwrap_or(Dice::new(1, 6)),
            to_be_hit: within("to_be_hit", self.to_be_hit.unwrap_or(0), -10..=10)?,
            seats: within("seats", self.seats.unwrap_or(seats), 1..=40)?,
            length: within("length", self.length.unwrap_or(size.x), 1.0..=60.0)?,
            width: within("width", self.width.unwrap_or(size.y), 1.0..=30.0)?,
            built_in: arsenal(self.weapons.as_deref(), catalog)?,
            name: self.name.unwrap_or_else(|| title_case(id)),
            description: self.description.unwrap_or_default(),
            art: self.art.unwrap_or(art.into()),
            id: id.into(),
            major_damage,
            runs_on,
        })
    }
}

fn arsenal(ids: Option<&[String]>, catalog: &Catalog) -> Result<Vec<Arc<Weapon>>, Problem> {
    let ids = ids.unwrap_or_default();
    if ids.len() > MOST_WEAPONS {
        return Err(Problem::at("weapons", format!("`weapons` may list {MOST_WEAPONS} at most")));
    }
    if let Some(twice) = (1..ids.len()).find(|&index| ids[..index].contains(&ids[index])) {
        return Err(Problem::at("weapons", format!("`{}` is in `weapons` twice", ids[twice])));
    }
    ids.iter().map(|id| find(&catalog.weapons, "weapon", id).cloned()).collect()
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponFile {
    name: Option<String>,
    damage: Dice,
    burst: Option<u8>,
    point_blank: Option<f32>,
    short: f32,
    long: f32,
    ap: Option<u32>,
    #[serde(default)]
    one_handed: bool,
    art: Option<String>,
}

impl WeaponFile {
    pub(super) fn weapon(self, id: &str) -> Result<Weapon, Problem> {
        if id.contains(|letter: char| letter.is_whitespace() || letter == '#') {
            return Err(Problem { trail: vec![], cause: "a weapon's file name must be one word, to be typed".into() });
        }
        let point_blank = within("point_blank", self.point_blank.unwrap_or(3.0), 0.0..=LONGEST_RANGE)?;
        let short = within("short", self.short, point_blank..=LONGEST_RANGE)?;
        let art = if self.one_handed { "figure" } else { "figure_rifle" };
        Ok(Weapon {
            id: id.into(),
            name: self.name.unwrap_or_else(|| title_case(id)),
            burst: within("burst", self.burst.unwrap_or(1), 1..=20)?,
            damage: self.damage,
            point_blank,
            short,
            long: within("long", self.long, short..=LONGEST_RANGE)?,
            ap: within("ap", self.ap.unwrap_or(1), 1..=3)?,
            one_handed: self.one_handed,
            art: self.art.unwrap_or(art.into()),
        })
    }
}

layered! {
    /// A `SkirmishPerson` file, or an entry in a scene, which may name such a file with `is`.
    pub struct PersonFile {
        name: String,
        quality: Quality,
        armour: i32,
        weapons: Vec<String>,

        id: String,
        is: String,
        side: String,
        at: Vec2,
        heading: f32,
        drives: String,
        rides: String,
        initiative: i32,
        hidden: bool,
        panic: bool,
    }
}

impl PersonFile {
    /// The first field that places it in a scene, if it has any.
    pub(super) fn placing(&self) -> Option<&'static str> {
        let names = [
            ("id", &self.id),
            ("is", &self.is),
            ("side", &self.side),
            ("drives", &self.drives),
            ("rides", &self.rides),
        ];
        names.into_iter().find_map(|(field, name)| name.as_ref().map(|_| field)).or(self.at.map(|_| "at"))
    }

    pub(super) fn sheet(&self, id: &str, catalog: &Catalog) -> Result<Sheet, Problem> {
        Ok(Sheet {
            name: self.name.clone().unwrap_or_else(|| title_case(id)),
            quality: self.quality.unwrap_or_default(),
            armour: within("armour", self.armour.unwrap_or(0), 0..=100)?,
            weapons: arsenal(self.weapons.as_deref(), catalog)?,
        })
    }
}
