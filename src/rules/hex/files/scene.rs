//! A scene file, and the fight that it sets up.

use std::sync::Arc;

use serde::Deserialize;

use super::{Catalog, person::PersonFile};
use crate::{
    content::{
        Problem,
        entries::{self, about, find, position},
        hexmap::{self, Address, Face, Hex, HexMap, Land, Survey},
        within,
    },
    dice::Cup,
    engine::{Gauge, Occupant, PersonId, Seat, SideId, VehicleId, title_case},
    rules::hex::{Goal, HexRules, Motion, Person, Place, Terms, Turn, Vehicle},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub(super) name: Option<String>,
    pub(super) blurb: Option<String>,
    board: BoardFile,
    pub(super) goal: Option<GoalFile>,
    #[serde(default)]
    pub(super) vehicles: Vec<PlacedVehicle>,
    #[serde(default)]
    pub(super) people: Vec<PersonFile>,
}

#[derive(Clone, Debug, Deserialize)]
enum BoardFile {
    Map(Survey),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum GoalFile {
    WipeOut,
    LastDriving,
    Stop {
        runner: String,
        exit: Option<String>,
        rounds: Option<u32>,
        #[serde(default)]
        intact: bool,
    },
    Escape {
        side: String,
        exit: String,
        rounds: Option<u32>,
    },
    Race {
        finish: String,
        #[serde(default)]
        stop: bool,
    },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlacedVehicle {
    pub(super) id: String,
    pub(super) is: String,
    pub(super) at: Address,
    pub(super) name: Option<String>,
    pub(super) side: Option<String>,
    pub(super) heading: Option<i32>,
    pub(super) speed: Option<i32>,
    pub(super) hp: Option<i32>,
    pub(super) upgrades: Option<Vec<String>>,
    pub(super) hidden: Option<bool>,
}

fn fault(cause: impl Into<String>) -> Problem {
    Problem { trail: vec![], cause: cause.into() }
}

/// A hex that a unit can start in.
fn open_hex(map: &HexMap, at: Address) -> Result<Hex, Problem> {
    let hex = map.survey.holds(at).then(|| hexmap::hex_at(at));
    let hex = hex.ok_or_else(|| Problem::at("at", map.survey.off_the_map(at)))?;
    match map.land(hex).filter(|land| land.is_wall()).map(Land::name) {
        Some(wall) => Err(Problem::at("at", format!("at {at:?} it is in {wall}"))),
        None => Ok(hex),
    }
}

/// What the entries of a scene are read against.
struct Stage<'a> {
    scene: &'a SceneFile,
    catalog: &'a Catalog,
    map: HexMap,
    sides: Vec<String>,
}

impl SceneFile {
    pub(super) fn set_up(&self, id: &str, catalog: &Catalog) -> Result<HexRules, Problem> {
        let person_ids = self.people.iter().map(|it| it.id.as_deref().unwrap_or_default());
        entries::check_ids(self.vehicles.iter().map(|it| it.id.as_str()), person_ids.clone())?;
        let BoardFile::Map(survey) = &self.board;
        let named = self.people.iter().flat_map(|it| &it.side).chain(self.vehicles.iter().flat_map(|it| &it.side));
        let map = HexMap::new(survey.clone()).map_err(|problem| problem.after("board"))?;
        let stage = Stage { scene: self, catalog, map, sides: entries::sides(named) };

        let (mut vehicles, mut people) = (Vec::<Vehicle>::new(), Vec::new());
        for entry in &self.vehicles {
            let vehicle = stage.vehicle(entry, &vehicles).map_err(about("vehicles", &entry.id))?;
            vehicles.push(vehicle);
        }
        for (entry, key) in self.people.iter().zip(person_ids) {
            let mut person = stage.person(entry, key, PersonId(people.len() as u32)).map_err(about("people", key))?;
            seat(&mut person, &mut vehicles, &people).map_err(about("people", key))?;
            people.push(person);
        }
        let terms = Terms {
            name: self.name.clone().unwrap_or_else(|| title_case(id)),
            blurb: self.blurb.clone().unwrap_or_default(),
            goal: stage.goal(&vehicles).map_err(|problem| problem.after("goal"))?,
            contested: people.iter().any(|person| person.side != people[0].side),
            sides: stage.sides,
        };
        Ok(HexRules {
            map: Arc::new(stage.map),
            terms: Arc::new(terms),
            vehicles: vehicles.into_iter().collect(),
            people: people.into_iter().collect(),
            order: Vec::new(),
            round: 0,
            turn: Turn::default(),
            outcome: None,
        })
    }
}

impl Stage<'_> {
    fn side(&self, name: &str) -> Result<SideId, Problem> {
        position("side", name, self.sides.iter().map(String::as_str)).map(SideId)
    }

    fn vehicle_named(&self, id: &str) -> Result<VehicleId, Problem> {
        position("vehicle", id, self.scene.vehicles.iter().map(|it| it.id.as_str())).map(VehicleId)
    }

    fn vehicle(&self, entry: &PlacedVehicle, before: &[Vehicle]) -> Result<Vehicle, Problem> {
        let (stock, _) = find(&self.catalog.vehicles, "vehicle", &entry.is)?;
        let model = self.catalog.upgraded(stock.clone(), entry.upgrades.as_deref().unwrap_or_default())?;
        let hp = Gauge { left: within("hp", entry.hp.unwrap_or(model.hp), 0..=model.hp)?, full: model.hp };
        let speed = within("speed", entry.speed.unwrap_or(0), 0..=model.top_speed.into())? as u8;
        let speed = if hp.empty() { 0 } else { speed };
        let at = open_hex(&self.map, entry.at)?;
        let facing = Face::default().turned(within("heading", entry.heading.unwrap_or(0), 0..=5)? as i8);
        Ok(Vehicle {
            id: VehicleId(before.len() as u32),
            key: entry.id.as_str().into(),
            name: entry.name.as_ref().unwrap_or(&model.name).as_str().into(),
            side: entry.side.as_deref().map(|side| self.side(side)).transpose()?,
            hp,
            // It has been going straight on at this speed.
            motion: Motion { at, facing, straight: Motion::SETTLED, speed, left: 0, hexes: speed },
            moved: false,
            last_hexes: speed,
            out_of_control: false,
            berth: before.iter().filter(|other| other.motion.at == at && !other.hidden).count() as u8,
            hidden: entry.hidden.unwrap_or(false),
            cup: Cup::of(&entry.id),
            model: Arc::new(model),
        })
    }

    fn person(&self, entry: &PersonFile, key: &str, id: PersonId) -> Result<Person, Problem> {
        let kind = entry.is.as_ref().map(|kind| find(&self.catalog.people, "person", kind)).transpose()?;
        let file = entry.clone().over(kind.unwrap_or(entry));
        let aboard = |name, seat| self.vehicle_named(name).map(|vehicle| Place::Aboard(Occupant { vehicle, seat }));
        let place = match (file.at, file.drives.as_deref(), file.rides.as_deref()) {
            (Some(at), None, None) => open_hex(&self.map, at).map(Place::OnFoot),
            (None, Some(name), None) => aboard(name, Seat::Driver),
            (None, None, Some(name)) => aboard(name, Seat::Passenger),
            _ => Err(fault("a person needs exactly one of `drives`, `rides` and `at`")),
        };
        Ok(Person {
            id,
            key: key.into(),
            place: place?,
            side: self.side(file.side.as_deref().ok_or_else(|| fault("a person needs a `side`"))?)?,
            sheet: Arc::new(file.sheet(key, self.catalog)?),
            hp: file.health()?,
            initiative: file.initiative.map(|stated| within("initiative", stated, -1_000..=1_000)).transpose()?,
            hidden: file.hidden.unwrap_or(false),
            cup: Cup::of(key),
        })
    }

    fn goal(&self, vehicles: &[Vehicle]) -> Result<Goal, Problem> {
        let exits = self.map.survey.exits.iter().map(|exit| exit.name.as_str());
        let exit = |name: &String| position("exit", name, exits.clone()).map(|index| index as usize);
        let clock = |rounds: &Option<u32>| rounds.map(|rounds| within("rounds", rounds, 1..=1_000)).transpose();
        let against = |side| (0..self.sides.len() as u32).map(SideId).find(|&other| other != side);
        Ok(match self.scene.goal.as_ref().unwrap_or(&GoalFile::WipeOut) {
            GoalFile::WipeOut => Goal::WipeOut,
            GoalFile::LastDriving => Goal::LastDriving,
            GoalFile::Race { finish, stop } => Goal::Race { finish: exit(finish)?, stop: *stop },
            GoalFile::Escape { side, exit: name, rounds } => {
                let side = self.side(side)?;
                Goal::Escape { side, chasers: against(side), exit: exit(name)?, rounds: clock(rounds)? }
            }
            GoalFile::Stop { runner, exit: name, rounds, intact } => {
                let runner = self.vehicle_named(runner)?;
                let side = vehicles[runner.index()].side.ok_or_else(|| fault("the runner needs a side"))?;
                let chasers = against(side).ok_or_else(|| fault("there is no other side to stop the runner"))?;
                let exit = name.as_ref().map(exit).transpose()?;
                Goal::Stop { runner, side, chasers, exit, rounds: clock(rounds)?, intact: *intact }
            }
        })
    }
}

/// Finds someone room in their vehicle, beside those who came before.
fn seat(person: &mut Person, vehicles: &mut [Vehicle], before: &[Person]) -> Result<(), Problem> {
    let Some(Occupant { vehicle: id, seat }) = person.occupant() else { return Ok(()) };
    let vehicle = &mut vehicles[id.index()];
    let alike = before.iter().filter(|other| other.place == person.place).count();
    let trouble = match seat {
        Seat::Driver if alike > 0 => "already has a pilot".into(),
        Seat::Passenger if alike + 1 >= vehicle.model.seats => {
            format!("has no more seats: it has {}, counting the pilot's", vehicle.model.seats)
        }
        _ if *vehicle.side.get_or_insert(person.side) != person.side => "belongs to another side".into(),
        _ => String::new(),
    };
    if !trouble.is_empty() {
        return Err(fault(format!("`{}` {trouble}", vehicle.key)));
    }
    // A vehicle in plain sight cannot drive itself, so only its passengers can hide.
    person.hidden = vehicle.hidden || (person.hidden && seat != Seat::Driver);
    if vehicle.is_wreck() {
        person.place = Place::OnFoot(vehicle.motion.at);
    }
    Ok(())
}
