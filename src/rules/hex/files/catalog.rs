//! Every `hex` definition that is loaded, by id.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::{Value, json};

use super::{
    gear::{VehicleFile, WeaponFile},
    person::PersonFile,
    scene::SceneFile,
};
use crate::{
    content::{Problem, entries::find, within},
    engine::{self, Listing, Muster, listed},
    rules::hex::{HexRules, Model, Upgrade, Weapon},
};

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub(super) upgrades: BTreeMap<String, Upgrade>,
    /// Each with its file, base filled in, for others to be based on.
    pub(super) vehicles: BTreeMap<String, (Model, VehicleFile)>,
    pub(super) weapons: BTreeMap<String, Arc<Weapon>>,
    pub(super) people: BTreeMap<String, PersonFile>,
}

/// One RON file, by its outer name.
#[derive(serde::Deserialize)]
#[expect(clippy::enum_variant_names, reason = "these are the names in users' files")]
pub enum File {
    HexUpgrade(Upgrade),
    HexWeapon(WeaponFile),
    HexVehicle(VehicleFile),
    HexPerson(PersonFile),
    HexScene(SceneFile),
}

impl Catalog {
    pub(super) fn upgraded(&self, mut model: Model, upgrades: &[String]) -> Result<Model, Problem> {
        for id in upgrades {
            let upgrade = find(&self.upgrades, "upgrade", id).map_err(|problem| problem.after("upgrades"))?;
            model.fit(id, upgrade).map_err(|cause| Problem::at("upgrades", cause))?;
        }
        Ok(model)
    }
}

impl engine::Catalog for Catalog {
    const RULESET: &str = "hex";
    type File = File;
    type Scene = SceneFile;
    type Rules = HexRules;

    fn kind(file: &File) -> u8 {
        match file {
            File::HexUpgrade(_) => 0,
            File::HexWeapon(_) => 1,
            File::HexVehicle(_) => 2,
            File::HexPerson(_) => 3,
            File::HexScene(_) => 4,
        }
    }

    fn base(file: &File) -> Option<&str> {
        if let File::HexVehicle(vehicle) = file { vehicle.based_on.as_deref() } else { None }
    }

    fn add(&mut self, id: &str, file: File) -> Result<Option<SceneFile>, Problem> {
        let key = id.to_owned();
        match file {
            File::HexScene(scene) => return Ok(Some(scene)),
            File::HexUpgrade(upgrade) => {
                within("effects", upgrade.effects.len(), 1..=10)
                    .map_err(|_| Problem::at("effects", "an upgrade has from 1 to 10 `effects`"))?;
                self.upgrades.insert(key, upgrade);
            }
            File::HexWeapon(file) => drop(self.weapons.insert(key, Arc::new(file.weapon(id)?))),
            File::HexVehicle(file) => {
                let base = file.based_on.as_ref().map(|base| find(&self.vehicles, "vehicle", base)).transpose()?;
                let file = base.map_or(file.clone(), |(_, base)| file.over(base));
                let model = self.upgraded(file.clone().model(id)?, file.upgrades.as_deref().unwrap_or_default())?;
                self.vehicles.insert(key, (model, file));
            }
            File::HexPerson(file) => drop(self.people.insert(key, file.template(id, self)?)),
        }
        Ok(None)
    }

    fn set_up(&self, id: &str, scene: &SceneFile) -> Result<HexRules, Problem> {
        scene.set_up(id, self)
    }

    fn muster(&self, scene: &SceneFile, sides: &[Muster]) -> Result<HexRules, Problem> {
        scene.muster(self, sides)
    }

    fn list(&self, listing: Listing) -> Vec<Value> {
        let vehicle = |(model, _): &(Model, _)| {
            let mut row = listed(model);
            (row["rent"], row["slots"]) = (model.rent().into(), model.size.slots().into());
            row
        };
        let person = |(id, file): (&String, &PersonFile)| json!({ "id": id, "name": file.name_or(id) });
        match listing {
            Listing::Vehicles => self.vehicles.values().map(vehicle).collect(),
            Listing::Weapons => self.weapons.values().map(listed).collect(),
            Listing::People => self.people.iter().map(person).collect(),
        }
    }
}
