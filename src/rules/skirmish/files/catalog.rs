//! Every `skirmish` definition that is loaded, by id.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::{Value, json};

use super::{
    definitions::{PersonFile, VehicleFile, WeaponFile},
    scene::SceneFile,
};
use crate::{
    content::{Problem, entries::find},
    engine::{self, Listing, Muster, listed, title_case},
    rules::skirmish::{Model, Skirmish, Weapon},
};

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub(super) weapons: BTreeMap<String, Arc<Weapon>>,
    /// Each with its file, base filled in, for others to be based on.
    pub(super) vehicles: BTreeMap<String, (Arc<Model>, VehicleFile)>,
    pub(super) people: BTreeMap<String, PersonFile>,
}

/// One RON file, by its outer name.
#[derive(serde::Deserialize)]
pub enum File {
    #[serde(rename = "SkirmishWeapon")]
    Weapon(WeaponFile),
    #[serde(rename = "SkirmishVehicle")]
    Vehicle(VehicleFile),
    #[serde(rename = "SkirmishPerson")]
    Person(PersonFile),
    #[serde(rename = "SkirmishScene")]
    Scene(Box<SceneFile>),
}

impl engine::Catalog for Catalog {
    const RULESET: &str = "skirmish";
    type File = File;
    type Scene = SceneFile;
    type Rules = Skirmish;

    fn kind(file: &File) -> u8 {
        match file {
            File::Weapon(_) => 0,
            File::Vehicle(_) => 1,
            File::Person(_) => 2,
            File::Scene(_) => 3,
        }
    }

    fn base(file: &File) -> Option<&str> {
        if let File::Vehicle(vehicle) = file { vehicle.based_on.as_deref() } else { None }
    }

    fn add(&mut self, id: &str, file: File) -> Result<Option<SceneFile>, Problem> {
        match file {
            File::Scene(scene) => return Ok(Some(*scene)),
            File::Weapon(file) => drop(self.weapons.insert(id.into(), file.weapon(id)?.into())),
            File::Vehicle(file) => {
                let file = match file.based_on.clone() {
                    Some(base) => file.over(&find(&self.vehicles, "vehicle", &base)?.1),
                    None => file,
                };
                self.vehicles.insert(id.into(), (file.clone().model(id, self)?.into(), file));
            }
            File::Person(file) => {
                if let Some(field) = file.placing() {
                    return Err(Problem::at(
                        field,
                        format!("`{field}` belongs in a scene, not in a person's own file"),
                    ));
                }
                file.sheet(id, self)?;
                self.people.insert(id.into(), file);
            }
        }
        Ok(None)
    }

    fn set_up(&self, id: &str, scene: &SceneFile) -> Result<Skirmish, Problem> {
        scene.set_up(id, self)
    }

    fn muster(&self, scene: &SceneFile, sides: &[Muster]) -> Result<Skirmish, Problem> {
        scene.muster(self, sides)
    }

    fn list(&self, listing: Listing) -> Vec<Value> {
        let vehicle = |(model, file): &(Arc<Model>, VehicleFile)| {
            let mut row = listed(model);
            row["weapons"] = json!(file.weapons.as_deref().unwrap_or_default());
            row
        };
        let person = |(id, file): (&String, &PersonFile)| {
            let name = file.name.clone().unwrap_or_else(|| title_case(id));
            json!({ "id": id, "name": name, "quality": file.quality.unwrap_or_default() })
        };
        match listing {
            Listing::People => self.people.iter().map(person).collect(),
            Listing::Vehicles => self.vehicles.values().map(vehicle).collect(),
            Listing::Weapons => self.weapons.values().map(listed).collect(),
        }
    }
}
