//! Vehicle and upgrade files.

use std::sync::Arc;

use serde::Deserialize;

use super::Catalog;
use crate::{
    content::{Problem, entries::stated, layered, within},
    engine::{Medium, title_case},
    rules::red::{Fittings, Model, Mounted, Weapon},
};

const MOST_UPGRADES: usize = 50;

layered! {
    pub struct VehicleFile {
        based_on: String,
        name: String,
        description: String,
        medium: Medium,
        sdp: i32,
        sp: i32,
        seats: usize,
        #[serde(rename = "move")]
        movement: u16,
        cost: u32,
        mph: u16,
        rooms: u32,
        least_rooms: u32,
        seats_per_room: usize,
        cost_per_room: u32,
        length: f32,
        width: f32,
        turning_radius: f32,
        light: bool,
        art: String,
        upgrades: Vec<String>,
        turret: String,
    }
}

impl VehicleFile {
    pub(super) fn model(self, id: &str, catalog: &Catalog) -> Result<Model, Problem> {
        let (light, medium) = (self.light.unwrap_or(false), self.medium.unwrap_or_default());
        let (length, width, radius) = if light { (2.2, 0.8, 3.0) } else { (4.4, 1.8, 5.0) };
        let art = match medium {
            Medium::Road => ["compact_groundcar", "roadbike"],
            Medium::Water => ["speedboat", "jetski"],
            Medium::Air => ["av_9", "gyrocopter"],
        };
        let least = within("least_rooms", self.least_rooms.unwrap_or(0), 0..=100)?;
        let rooms = within("rooms", self.rooms.unwrap_or(least), least..=100)?;
        let seats_per_room = self.seats_per_room.map(|seats| within("seats_per_room", seats, 1..=20)).transpose()?;
        if rooms > 0 && seats_per_room.is_none() {
            return Err(Problem::at("rooms", "only a vehicle with `seats_per_room` has `rooms`"));
        }
        let seats = self.seats.or(seats_per_room.map(|seats| seats * rooms as usize));
        let mut model = Model {
            id: id.to_owned(),
            name: self.name.unwrap_or_else(|| title_case(id)),
            description: self.description.unwrap_or_default(),
            sdp: within("sdp", stated("sdp", self.sdp)?, 1..=10_000)?,
            sp: within("sp", self.sp.unwrap_or(0), 0..=100)?,
            seats: within("seats", stated("seats", seats)?, 1..=200)?,
            movement: within("move", stated("move", self.movement)?, 1..=200)?,
            cost: self.cost.unwrap_or(self.cost_per_room.unwrap_or(0).saturating_mul(rooms)),
            mph: self.mph.unwrap_or(0),
            length: within("length", self.length.unwrap_or(length), 1.0..=100.0)?,
            width: within("width", self.width.unwrap_or(width), 0.5..=50.0)?,
            turning_radius: within("turning_radius", self.turning_radius.unwrap_or(radius), 1.0..=200.0)?,
            light,
            medium,
            rooms,
            upgrades: self.upgrades.unwrap_or_default(),
            fittings: Fittings::default(),
            art: self.art.unwrap_or_else(|| art[usize::from(light)].to_owned()),
        };
        if model.upgrades.len() > MOST_UPGRADES {
            return Err(Problem::at("upgrades", format!("a vehicle takes {MOST_UPGRADES} upgrades at most")));
        }
        for id in model.upgrades.clone() {
            let upgrade = Catalog::find(&catalog.upgrades, "upgrade", &id)?;
            upgrade.check_fit(&id, &model).map_err(|cause| Problem::at(&format!("{id:?}"), cause).after("upgrades"))?;
            upgrade.fit(&id, &mut model, self.turret.as_deref(), catalog)?;
        }
        if model.fittings.turrets >= model.seats {
            return Err(Problem::at("upgrades", "each turret needs a seat other than the driver's"));
        }
        if self.turret.is_some() && model.fittings.turrets == 0 {
            return Err(Problem::at(
                "turret",
                "`turret` needs an upgrade that gives one, such as `heavy_weapon_mount`",
            ));
        }
        Ok(model)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpgradeFile {
    name: Option<String>,
    cost: Option<u32>,
    /// With none, it fits every medium.
    #[serde(default)]
    fits: Vec<Medium>,
    fits_light: Option<bool>,
    #[serde(default)]
    needs: Vec<String>,
    /// How many times one vehicle can have it.
    most: Option<usize>,
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, Deserialize)]
enum Effect {
    /// Raises SP to this.
    Sp(i32),
    Sdp(i32),
    Seats(i32),
    Move(i32),
    Glass(i32),
    Nos(i32),
    Spikes(i32),
    Plow,
    /// One that the driver fires.
    Weapon(String),
    /// With the weapon that it holds unless the vehicle names another.
    Turret(String),
}

impl UpgradeFile {
    pub(super) fn check(&self, catalog: &Catalog) -> Result<(), Problem> {
        within("most", self.most.unwrap_or(1), 1..=MOST_UPGRADES)?;
        if self.effects.len() > MOST_UPGRADES {
            return Err(Problem::at("effects", format!("an upgrade has {MOST_UPGRADES} effects at most")));
        }
        self.effects.iter().try_for_each(|effect| {
            let (field, amount, range) = match *effect {
                Effect::Sp(sp) => ("Sp", sp, 1..=100),
                Effect::Sdp(sdp) => ("Sdp", sdp, -1_000..=1_000),
                Effect::Seats(seats) => ("Seats", seats, -20..=20),
                Effect::Move(movement) => ("Move", movement, -100..=100),
                Effect::Glass(hp) => ("Glass", hp, 1..=1_000),
                Effect::Nos(tanks) => ("Nos", tanks, 1..=20),
                Effect::Spikes(strips) => ("Spikes", strips, 1..=20),
                Effect::Plow => return Ok(()),
                Effect::Weapon(ref id) | Effect::Turret(ref id) => {
                    return Catalog::find(&catalog.weapons, "weapon", id).map(drop);
                }
            };
            within(field, amount, range).map(drop)
        })
    }

    fn check_fit(&self, id: &str, model: &Model) -> Result<(), String> {
        let most = self.most.unwrap_or(1);
        if !self.fits.is_empty() && !self.fits.contains(&model.medium) {
            Err(format!("`{id}` does not fit a vehicle whose `medium` is {:?}", model.medium))
        } else if model.light && self.fits_light == Some(false) {
            Err(format!("`{id}` does not fit a light vehicle"))
        } else if let Some(needed) = self.needs.iter().find(|needed| !model.upgrades.contains(needed)) {
            Err(format!("`{id}` needs `{needed}` too"))
        } else if model.upgrades.iter().filter(|fitted| *fitted == id).count() > most {
            Err(format!("a vehicle can have only {most} of `{id}`"))
        } else {
            Ok(())
        }
    }

    fn fit(&self, id: &str, model: &mut Model, turret: Option<&str>, catalog: &Catalog) -> Result<(), Problem> {
        model.cost = model.cost.saturating_add(self.cost.unwrap_or(1_000));
        let fittings = &mut model.fittings;
        fittings.names.push(self.name.clone().unwrap_or_else(|| title_case(id)));
        for effect in &self.effects {
            match *effect {
                Effect::Sp(sp) => model.sp = model.sp.max(sp),
                Effect::Sdp(sdp) => model.sdp = (model.sdp + sdp).max(1),
                Effect::Seats(seats) => model.seats = (model.seats as i32 + seats).clamp(1, 200) as usize,
                Effect::Move(more) => model.movement = (i32::from(model.movement) + more).clamp(1, 200) as u16,
                Effect::Glass(hp) => fittings.glass += hp,
                Effect::Nos(tanks) => fittings.nos = fittings.nos.saturating_add(tanks as u8),
                Effect::Spikes(strips) => fittings.spikes = fittings.spikes.saturating_add(strips as u8),
                Effect::Plow => fittings.plow = true,
                Effect::Weapon(ref id) => {
                    let key = format!("onboard_{}", id.trim_start_matches("onboard_"));
                    mount(fittings, Catalog::find(&catalog.weapons, "weapon", id)?, key, None);
                }
                Effect::Turret(ref usual) => {
                    let weapon = Catalog::find(&catalog.weapons, "weapon", turret.unwrap_or(usual))?;
                    if weapon.hands < 2 || weapon.is_melee() {
                        return Err(Problem::at("turret", "a turret holds a two-handed ranged weapon"));
                    }
                    mount(fittings, weapon, "turret".into(), Some(fittings.turrets));
                    fittings.turrets += 1;
                }
            }
        }
        Ok(())
    }
}

/// A weapon is chosen by its id, so a mounted one is given an id of its own.
fn mount(fittings: &mut Fittings, weapon: &Weapon, id: String, turret: Option<usize>) {
    let namesakes = fittings.weapons.iter().filter(|mounted| mounted.weapon.id.starts_with(&id)).count();
    let id = if namesakes == 0 { id } else { format!("{id}_{}", namesakes + 1) };
    fittings.weapons.push(Mounted { weapon: Arc::new(Weapon { id, ..weapon.clone() }), turret });
}
