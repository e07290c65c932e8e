//! A scene file, and the fight that it sets up.

use std::sync::Arc;

use serde::Deserialize;

use super::{Catalog, PersonFile};
use crate::{
    content::{
        Problem,
        entries::{self, about, pose, position},
        layout::Layout,
        within,
    },
    dice::Cup,
    engine::{CoverId, Gauge, Hp, Occupant, PersonId, Sdp, Seat, SideId, Target, VehicleId, title_case},
    geometry::Vec2,
    rules::red::{Goal, HouseRules, Life, Person, Place, Red, Street, Terms, Turn, Vehicle},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub(super) name: Option<String>,
    #[serde(default)]
    pub(super) blurb: String,
    pub(super) board: BoardFile,
    #[serde(default)]
    pub(super) house_rules: HouseRules,
    #[serde(default)]
    pub(super) goal: GoalFile,
    #[serde(default)]
    pub(super) vehicles: Vec<PlacedVehicle>,
    #[serde(default)]
    pub(super) people: Vec<PersonFile>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) enum BoardFile {
    Map(Layout),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum GoalFile {
    #[default]
    WipeOut,
    Escape {
        side: String,
        exit: String,
        rounds: Option<u32>,
    },
    Survive {
        side: String,
        rounds: u32,
    },
    Protect {
        side: String,
        unit: String,
        rounds: Option<u32>,
    },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlacedVehicle {
    pub(super) id: String,
    pub(super) is: String,
    pub(super) name: Option<String>,
    pub(super) side: Option<String>,
    pub(super) at: Vec2,
    #[serde(default)]
    pub(super) heading: f32,
    #[serde(default)]
    pub(super) speed: f32,
    #[serde(default)]
    pub(super) started: bool,
    pub(super) sdp: Option<i32>,
    pub(super) sp: Option<i32>,
    #[serde(default)]
    pub(super) hidden: bool,
}

impl SceneFile {
    pub fn set_up(&self, id: &str, catalog: &Catalog) -> Result<Red, Problem> {
        let people = self.people.iter().map(|it| it.id.as_deref().unwrap_or_default());
        entries::check_ids(self.vehicles.iter().map(|it| it.id.as_str()), people)?;
        let street = self.street(catalog).map_err(|problem| problem.after("board"))?;
        let named = self.people.iter().map(|it| &it.side).chain(self.vehicles.iter().map(|it| &it.side));
        let sides = entries::sides(named.flatten());
        let side = |name: &str| position("side", name, sides.iter().map(String::as_str)).map(SideId);
        let vehicles = (self.vehicles.iter().zip(0..))
            .map(|(it, index)| it.vehicle(VehicleId(index), catalog, side).map_err(about("vehicles", &it.id)));
        let people = (self.people.iter().zip(0..)).map(|(it, index)| {
            self.person(it, PersonId(index), catalog, side)
                .map_err(about("people", it.id.as_deref().unwrap_or_default()))
        });
        let mut red = Red {
            vehicles: vehicles.collect::<Result<_, _>>()?,
            people: people.collect::<Result<_, _>>()?,
            cover: (0..street.terrain.sections.len() as u32)
                .map(|id| Hp(Gauge::full(street.cover(CoverId(id)).hp)))
                .collect(),
            terms: Arc::new(Terms {
                name: self.name.clone().unwrap_or_else(|| title_case(id)),
                blurb: self.blurb.clone(),
                contested: self.people.iter().any(|person| person.side != self.people[0].side),
                goal: self.goal(side).map_err(|problem| problem.after("goal"))?,
                house: self.house_rules,
                sides,
            }),
            street: Arc::new(street),
            order: Vec::new(),
            turns_begun: 0,
            round: 0,
            turn: Turn::default(),
            outcome: None,
        };
        seat_crews(&mut red)?;
        check_places(&red)?;
        Ok(red)
    }

    fn street(&self, catalog: &Catalog) -> Result<Street, Problem> {
        let BoardFile::Map(layout) = &self.board;
        layout.validate()?;
        let kinds = layout
            .cover
            .iter()
            .map(|row| Ok((row.is.clone(), Catalog::find(&catalog.cover, "cover", &row.is)?.clone())));
        Ok(Street::new(layout.clone(), kinds.collect::<Result<_, Problem>>()?))
    }

    fn goal(&self, side: impl Fn(&str) -> Result<SideId, Problem>) -> Result<Goal, Problem> {
        let BoardFile::Map(layout) = &self.board;
        let clock = |rounds: u32| within("rounds", rounds, 1..=1_000);
        Ok(match &self.goal {
            GoalFile::WipeOut => Goal::WipeOut,
            GoalFile::Survive { side: name, rounds } => Goal::Survive { side: side(name)?, rounds: clock(*rounds)? },
            GoalFile::Escape { side: name, exit, rounds } => Goal::Escape {
                side: side(name)?,
                exit: position("exit", exit, layout.exits.iter().map(|exit| exit.name.as_str()))?,
                rounds: rounds.map(clock).transpose()?,
            },
            GoalFile::Protect { side: name, unit, rounds } => {
                let ids = self
                    .vehicles
                    .iter()
                    .map(|it| it.id.as_str())
                    .chain(self.people.iter().filter_map(|it| it.id.as_deref()));
                let index = position("unit", unit, ids)?;
                let unit = index
                    .checked_sub(self.vehicles.len() as u32)
                    .map_or(Target::Vehicle(VehicleId(index)), |index| PersonId(index).into());
                Goal::Protect { side: side(name)?, unit, rounds: rounds.map(clock).transpose()? }
            }
        })
    }

    fn person(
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
        let aboard = |vehicle: &str, seat| {
            let index = position("vehicle", vehicle, self.vehicles.iter().map(|it| it.id.as_str()))?;
            Ok(Place::Aboard(Occupant { vehicle: VehicleId(index), seat }))
        };
        let place = match (&file.drives, &file.rides, file.at) {
            (Some(vehicle), None, None) => aboard(vehicle, Seat::Driver)?,
            (None, Some(vehicle), None) => aboard(vehicle, Seat::Passenger)?,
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
            whiplash: false,
            death_save_penalty: 0,
            luck_left: sheet.luck,
            luck_staked: 0,
            ducked: false,
            hands_off: false,
            held: None,
            hidden: file.hidden.unwrap_or(false),
            cup: Cup::of(key),
            sheet: Arc::new(sheet),
        })
    }
}

impl PlacedVehicle {
    fn vehicle(
        &self,
        id: VehicleId,
        catalog: &Catalog,
        side: impl Fn(&str) -> Result<SideId, Problem>,
    ) -> Result<Vehicle, Problem> {
        let model = Catalog::find(&catalog.vehicles, "vehicle", &self.is)?.clone();
        let sdp = Gauge { left: within("sdp", self.sdp.unwrap_or(model.sdp), 0..=model.sdp)?, full: model.sdp };
        let speed = within("speed", self.speed, 0.0..=400.0)?;
        Ok(Vehicle {
            id,
            key: self.id.as_str().into(),
            name: self.name.as_deref().unwrap_or(&model.name).into(),
            side: self.side.as_deref().map(side).transpose()?,
            pose: pose(self.at, self.heading)?,
            speed: if sdp.empty() { 0.0 } else { speed },
            sdp: Sdp(sdp),
            sp: within("sp", self.sp.unwrap_or(model.sp), 0..=100)?,
            started: !sdp.empty() && (self.started || speed > 0.0),
            out_of_control: false,
            moves_on: None,
            gone: None,
            hidden: self.hidden,
            cup: Cup::of(&self.id),
            model,
        })
    }
}

fn seat_crews(red: &mut Red) -> Result<(), Problem> {
    let mut passengers = vec![0; red.vehicles.iter().count()];
    for person in red.people.iter_mut() {
        let Some(Occupant { vehicle, seat }) = person.occupant() else { continue };
        let (vehicle, passengers) = (&mut red.vehicles[vehicle], &mut passengers[vehicle.index()]);
        *passengers += usize::from(seat == Seat::Passenger);
        let cause = if seat == Seat::Driver && vehicle.moves_on.replace(person.id).is_some() {
            format!("`{}` already has a driver", vehicle.key)
        } else if *passengers >= vehicle.model.seats {
            format!("`{}` has only {} seats, and one is the driver's", vehicle.key, vehicle.model.seats)
        } else if vehicle.hidden && vehicle.side.is_some_and(|side| side != person.side) {
            format!("`{}` is hidden from their side, so they cannot be aboard", vehicle.key)
        } else {
            vehicle.side.get_or_insert(person.side);
            // A vehicle in plain sight cannot drive itself, so only its passengers can hide.
            person.hidden = vehicle.hidden || (person.hidden && seat != Seat::Driver);
            continue;
        };
        return Err(about("people", &person.key)(Problem { trail: vec![], cause }));
    }
    Ok(())
}

fn check_places(red: &Red) -> Result<(), Problem> {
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
