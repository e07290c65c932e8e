//! A scene's vehicles and people, each put in its place.

use std::sync::Arc;

use serde::Deserialize;

use super::{Catalog, PersonFile, SceneFile, VehicleFile, person::Perch};
use crate::{
    content::{
        Problem,
        entries::{about, pose, position},
        within,
    },
    dice::Cup,
    engine::{Gauge, Hp, Medium, Occupant, PersonId, Sdp, Seat, SideId, Target, VehicleId},
    geometry::Vec2,
    rules::red::{CEILING, HEIGHT_STEP, Life, Model, Person, Place, Post, Red, Vehicle},
};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlacedVehicle {
    pub(super) id: String,
    pub(super) is: String,
    pub(super) name: Option<String>,
    pub(super) side: Option<String>,
    pub(super) at: Option<Vec2>,
    pub(super) square: Option<i32>,
    #[serde(default)]
    pub(super) heading: f32,
    #[serde(default)]
    pub(super) speed: f32,
    pub(super) height: Option<u8>,
    #[serde(default)]
    pub(super) started: bool,
    pub(super) sdp: Option<i32>,
    pub(super) sp: Option<i32>,
    pub(super) rooms: Option<u32>,
    #[serde(default)]
    pub(super) upgrades: Vec<String>,
    pub(super) turret: Option<String>,
    #[serde(default)]
    pub(super) hidden: bool,
}

impl PlacedVehicle {
    /// Its kind, with whatever the scene adds.
    fn model(&self, catalog: &Catalog) -> Result<Arc<Model>, Problem> {
        let stock = Catalog::find(&catalog.vehicles, "vehicle", &self.is)?;
        if self.rooms.is_none() && self.turret.is_none() && self.upgrades.is_empty() {
            return Ok(stock.clone());
        }
        let upgrades = Some([&stock.upgrades[..], &self.upgrades].concat());
        let file = VehicleFile { rooms: self.rooms, turret: self.turret.clone(), upgrades, ..VehicleFile::default() };
        file.over(&catalog.vehicle_files[&self.is]).model(&self.is, catalog).map(Arc::new)
    }

    /// An aircraft that is under way is aloft.
    fn height(&self, model: &Model, under_way: bool) -> Result<u8, Problem> {
        let least = if model.medium == Medium::Air && under_way { HEIGHT_STEP } else { 0 };
        let height = within("height", self.height.unwrap_or(least), least..=CEILING)?;
        if height > 0 && (model.medium != Medium::Air || !height.is_multiple_of(HEIGHT_STEP)) {
            return Err(Problem::at("height", "only an aircraft has a `height`, which is in steps of 10 m"));
        }
        Ok(height)
    }

    pub(super) fn vehicle(
        &self,
        id: VehicleId,
        in_a_chase: bool,
        catalog: &Catalog,
        side: impl Fn(&str) -> Result<SideId, Problem>,
    ) -> Result<Vehicle, Problem> {
        if !in_a_chase && (self.at.is_none() || self.square.is_some()) {
            return Err(Problem::at("square", "on a map a vehicle has an `at`, and no `square`"));
        }
        let model = self.model(catalog)?;
        let sdp = Gauge { left: within("sdp", self.sdp.unwrap_or(model.sdp), 0..=model.sdp)?, full: model.sdp };
        let speed = within("speed", self.speed, 0.0..=400.0)?;
        let height = self.height(&model, in_a_chase || speed > 0.0)?;
        let (speed, height) = if sdp.empty() { (0.0, 0) } else { (speed, height) };
        let fittings = &model.fittings;
        Ok(Vehicle {
            id,
            key: self.id.as_str().into(),
            name: self.name.as_deref().unwrap_or(&model.name).into(),
            side: self.side.as_deref().map(side).transpose()?,
            pose: pose(self.at.unwrap_or_default(), self.heading)?,
            speed,
            height,
            sdp: Sdp(sdp),
            sp: within("sp", self.sp.unwrap_or(model.sp), 0..=100)?,
            loaded: fittings.weapons.iter().map(|mounted| mounted.weapon.magazine.unwrap_or(0)).collect(),
            glass: if fittings.glass > 0 { vec![fittings.glass; model.seats] } else { Vec::new() },
            nos: fittings.nos,
            spikes: fittings.spikes,
            chase: None,
            started: !sdp.empty() && (self.started || in_a_chase || speed > 0.0 || height > 0),
            out_of_control: false,
            moves_on: None,
            gone: None,
            hidden: self.hidden,
            cup: Cup::of(&self.id),
            model,
        })
    }
}

impl SceneFile {
    pub(super) fn person(
        &self,
        entry: &PersonFile,
        id: PersonId,
        catalog: &Catalog,
        side: impl Fn(&str) -> Result<SideId, Problem>,
    ) -> Result<Person, Problem> {
        let file = match &entry.is {
            Some(kind) => entry.clone().over(Catalog::find(&catalog.people, "person", kind)?),
            None => entry.clone(),
        };
        let key = file.id.as_deref().unwrap_or_default();
        let aboard = |vehicle: &str| {
            let index = position("vehicle", vehicle, self.vehicles.iter().map(|it| it.id.as_str()))?;
            Ok(Place::Aboard(Occupant { vehicle: VehicleId(index), seat: Seat::Roof }))
        };
        let place = match (&file.drives, &file.rides, file.at) {
            (Some(vehicle), None, None) | (None, Some(vehicle), None) => aboard(vehicle)?,
            (None, None, Some(at)) => Place::OnFoot(pose(at, file.heading.unwrap_or(0.0))?),
            _ => {
                return Err(Problem {
                    trail: vec![],
                    cause: "a person needs exactly one of `drives`, `rides` and `at`".into(),
                });
            }
        };
        let (sheet, (sp, head_sp)) = (file.sheet(key, catalog)?, file.armour()?);
        let full = sheet.full_hp();
        Ok(Person {
            id,
            key: key.into(),
            side: side(
                file.side.as_deref().ok_or(Problem { trail: vec![], cause: "a person needs a `side`".into() })?,
            )?,
            place,
            life: Life::Awake,
            hp: Hp(Gauge { left: within("hp", file.hp.unwrap_or(full), 0..=full)?, full }),
            sp,
            head_sp,
            loaded: sheet.weapons.iter().map(|weapon| weapon.magazine.unwrap_or(0)).collect(),
            initiative: file.initiative.map(|stated| within("initiative", stated, -1_000..=1_000)).transpose()?,
            station: 0,
            injuries: Default::default(),
            burning: 0,
            loses_action: false,
            loses_move: false,
            death_save_penalty: 0,
            luck_left: sheet.luck,
            luck_staked: 0,
            ducked: false,
            hands_off: false,
            plugged: false,
            held: None,
            waiting: false,
            aided: false,
            left_behind: false,
            hidden: file.hidden.unwrap_or(false),
            cup: Cup::of(key),
            sheet: Arc::new(sheet),
        })
    }
}

/// Everyone aboard is on the roof until now. The ones who name their seats take them first.
pub(super) fn seat_crews(red: &mut Red, entries: &[PersonFile]) -> Result<(), Problem> {
    let mut entries: Vec<_> = entries.iter().zip((0..).map(PersonId)).collect();
    entries.sort_by_key(|(entry, _)| entry.seat.is_none());
    for (entry, who) in entries {
        let about = about("people", entry.id.as_deref().unwrap_or_default());
        let fault = |cause| Err(about(Problem { trail: vec![], cause }));
        let posts: &[_] = match (&entry.rides, entry.seat) {
            (None, Some(_)) => return fault("only someone who `rides` has a `seat`".into()),
            (None, None) => &[Post::Wheel],
            (Some(_), None) => &[Post::Passenger, Post::Turret],
            (Some(_), Some(Perch::Turret)) => &[Post::Turret],
            (Some(_), Some(Perch::Roof)) => &[],
        };
        let Some(id) = red.people[who].vehicle() else { continue };
        let station = posts.iter().find_map(|&post| red.free_station(id, post));
        let (vehicle, person) = (&mut red.vehicles[id], &mut red.people[who]);
        let key = &vehicle.key;
        match posts.first().filter(|_| station.is_none()) {
            Some(Post::Wheel) => return fault(format!("`{key}` already has a driver")),
            Some(Post::Turret) => return fault(format!("`{key}` has no free turret")),
            Some(_) => {
                return fault(format!("`{key}` has only {} seats, and one is the driver's", vehicle.model.seats));
            }
            None if vehicle.hidden && vehicle.side.is_some_and(|side| side != person.side) => {
                return fault(format!("`{key}` is hidden from their side, so they cannot be aboard"));
            }
            None => person.sit(id, station),
        }
        let drives = station == Some(0);
        if drives {
            (vehicle.moves_on, person.plugged) = (Some(who), person.sheet.plugs && vehicle.started);
        }
        if station.is_some() || vehicle.hidden {
            vehicle.side.get_or_insert(person.side);
        }
        // A vehicle in plain sight cannot drive itself, so only its passengers can hide.
        person.hidden = vehicle.hidden || (person.hidden && !drives);
    }
    Ok(())
}

pub(super) fn check_places(red: &Red) -> Result<(), Problem> {
    let on_foot = red
        .people
        .iter()
        .filter(|person| person.vehicle().is_none())
        .map(|it| ("people", &it.key, Target::Person(it.id)));
    for (list, key, unit) in red.vehicles.iter().map(|it| ("vehicles", &it.key, Target::Vehicle(it.id))).chain(on_foot)
    {
        let footprint = red.footprint(unit);
        let place = format!("({}, {})", footprint.centre.x, footprint.centre.y);
        let cause = if !footprint.grown(-1e-3).corners().iter().all(|&corner| red.street.terrain.holds(corner)) {
            format!("at {place} it is not wholly on the map")
        } else if let Some(inside) = match unit {
            Target::Vehicle(id) => red.stuck_in(id),
            _ => red.overlapped(None, footprint).find(|&obstacle| red.blocks_feet(obstacle)),
        } {
            format!("at {place} it overlaps {}", red.obstacle_name(inside))
        } else {
            continue;
        };
        return Err(about(list, key)(Problem::at("at", cause)));
    }
    Ok(())
}
