//! Every `red` definition that is loaded, by id.

use std::{collections::BTreeMap, sync::Arc};

use super::{CoverFile, HazardFile, PersonFile, SceneFile, UpgradeFile, VehicleFile, WeaponFile};
use crate::{
    content::{Problem, entries},
    engine::{self, Listing, Muster, listed, title_case},
    rules::red::{CoverKind, Hazard, Model, Red, Weapon},
};

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub vehicles: BTreeMap<String, Arc<Model>>,
    pub weapons: BTreeMap<String, Arc<Weapon>>,
    pub cover: BTreeMap<String, CoverKind>,
    pub hazards: BTreeMap<String, Arc<Hazard>>,
    pub upgrades: BTreeMap<String, UpgradeFile>,
    pub people: BTreeMap<String, PersonFile>,
    /// Each vehicle's file with its base filled in, for others to be based on.
    pub(super) vehicle_files: BTreeMap<String, VehicleFile>,
}

impl Catalog {
    pub(super) fn find<'a, T>(shelf: &'a BTreeMap<String, T>, kind: &str, id: &str) -> Result<&'a T, Problem> {
        entries::find(shelf, kind, id)
    }
}

/// One RON file, by its outer name.
#[derive(serde::Deserialize)]
#[expect(clippy::enum_variant_names, reason = "these are the names in users' files")]
pub enum File {
    RedWeapon(WeaponFile),
    RedCover(CoverFile),
    RedHazard(HazardFile),
    RedUpgrade(UpgradeFile),
    RedVehicle(VehicleFile),
    RedPerson(PersonFile),
    RedScene(SceneFile),
}

impl engine::Catalog for Catalog {
    const RULESET: &str = "red";
    type File = File;
    type Scene = SceneFile;
    type Rules = Red;

    fn kind(file: &File) -> u8 {
        match file {
            File::RedWeapon(_) => 0,
            File::RedCover(_) => 1,
            File::RedHazard(_) => 2,
            File::RedUpgrade(_) => 3,
            File::RedVehicle(_) => 4,
            File::RedPerson(_) => 5,
            File::RedScene(_) => 6,
        }
    }

    fn base(file: &File) -> Option<&str> {
        match file {
            File::RedVehicle(vehicle) => vehicle.based_on.as_deref(),
            _ => None,
        }
    }

    fn add(&mut self, id: &str, file: File) -> Result<Option<SceneFile>, Problem> {
        match file {
            File::RedWeapon(file) => drop(self.weapons.insert(id.to_owned(), Arc::new(file.weapon(id)?))),
            File::RedCover(file) => drop(self.cover.insert(id.to_owned(), file.kind(id)?)),
            File::RedHazard(file) => drop(self.hazards.insert(id.to_owned(), Arc::new(file.hazard(id)?))),
            File::RedUpgrade(file) => {
                file.check(self)?;
                self.upgrades.insert(id.to_owned(), file);
            }
            File::RedVehicle(mut file) => {
                if let Some(base) = file.based_on.clone() {
                    file = file.over(Self::find(&self.vehicle_files, "vehicle", &base)?);
                }
                self.vehicles.insert(id.to_owned(), Arc::new(file.clone().model(id, self)?));
                self.vehicle_files.insert(id.to_owned(), file);
            }
            File::RedPerson(file) => {
                file.check_template(id, self)?;
                self.people.insert(id.to_owned(), file);
            }
            File::RedScene(scene) => return Ok(Some(scene)),
        }
        Ok(None)
    }

    fn set_up(&self, id: &str, scene: &SceneFile) -> Result<Red, Problem> {
        scene.set_up(id, self)
    }

    fn muster(&self, scene: &SceneFile, sides: &[Muster]) -> Result<Red, Problem> {
        scene.muster(self, sides)
    }

    fn list(&self, listing: Listing) -> Vec<serde_json::Value> {
        match listing {
            Listing::Vehicles => self.vehicles.values().map(listed).collect(),
            Listing::Weapons => self.weapons.values().map(listed).collect(),
            Listing::People => {
                let name = |id, file: &PersonFile| file.name.clone().unwrap_or_else(|| title_case(id));
                self.people.iter().map(|(id, file)| serde_json::json!({ "id": id, "name": name(id, file) })).collect()
            }
        }
    }
}
