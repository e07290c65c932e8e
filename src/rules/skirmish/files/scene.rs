//! A scene file, and the fight that it sets up.

use std::sync::Arc;

use serde::Deserialize;

use super::{Catalog, definitions::PersonFile};
use crate::{
    content::{
        Problem,
        entries::{self, about, find, pose, position},
        layout::Layout,
        within,
    },
    dice::Cup,
    engine::{Occupant, PersonId, Seat, SideId, VehicleId, title_case},
    geometry::Vec2,
    rules::skirmish::{
        Activation, Condition, Figure, Goal, Initiative, LowCover, Obstacle, Place, Skirmish, Terms, Vehicle,
    },
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub(super) board: BoardFile,
    pub(super) name: Option<String>,
    pub(super) blurb: Option<String>,
    pub(super) goal: Option<GoalFile>,
    #[serde(default)]
    pub(super) vehicles: Vec<PlacedVehicle>,
    #[serde(default)]
    pub(super) people: Vec<PersonFile>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) enum BoardFile {
    Map(Layout),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum GoalFile {
    WipeOut,
    Convoy { side: String, vehicles: Vec<String>, route: Vec<String>, by_round: Option<u32> },
    Hold { side: String, marker: String, rounds: u32, by_round: Option<u32> },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlacedVehicle {
    pub id: String,
    pub is: String,
    pub at: Vec2,
    pub name: Option<String>,
    pub side: Option<String>,
    pub heading: Option<f32>,
    pub speed: Option<f32>,
    pub hidden: Option<bool>,
}

fn plainly(cause: impl Into<String>) -> Problem {
    Problem { trail: vec![], cause: cause.into() }
}

/// A scene file being read.
struct Reader<'a> {
    file: &'a SceneFile,
    layout: &'a Layout,
    catalog: &'a Catalog,
    sides: Vec<String>,
}

impl SceneFile {
    pub(super) fn set_up(&self, id: &str, catalog: &Catalog) -> Result<Skirmish, Problem> {
        let keys = self.people.iter().map(|it| it.id.as_deref().unwrap_or_default());
        entries::check_ids(self.vehicles.iter().map(|it| it.id.as_str()), keys.clone())?;
        let BoardFile::Map(layout) = &self.board;
        check_table(layout).map_err(|problem| problem.after("board"))?;
        let named = self.people.iter().map(|it| &it.side).chain(self.vehicles.iter().map(|it| &it.side));
        let reader = Reader { file: self, layout, catalog, sides: entries::sides(named.flatten()) };
        let vehicles = (0..)
            .zip(&self.vehicles)
            .map(|(index, it)| reader.vehicle(VehicleId(index), it).map_err(about("vehicles", &it.id)));
        let figures = (0..)
            .zip(&self.people)
            .zip(keys)
            .map(|((index, it), key)| reader.figure(PersonId(index), key, it).map_err(about("people", key)));
        let mut game = Skirmish {
            table: Arc::new(layout.clone().into()),
            vehicles: vehicles.collect::<Result<_, _>>()?,
            figures: figures.collect::<Result<_, _>>()?,
            initiative: (0..).zip(&reader.sides).map(|(side, name)| reader.initiative(SideId(side), name)).collect(),
            terms: Arc::new(Terms {
                goal: reader.goal().map_err(|problem| problem.after("goal"))?,
                contested: self.people.windows(2).any(|pair| pair[0].side != pair[1].side),
                name: self.name.clone().unwrap_or_else(|| title_case(id)),
                blurb: self.blurb.clone().unwrap_or_default(),
                sides: reader.sides.clone(),
            }),
            activated: Vec::new(),
            run_down: Vec::new(),
            round: 0,
            activation: Activation::default(),
            held: 0,
            outcome: None,
        };
        game.take_seats()?;
        game.check_placing().map(|()| game)
    }
}

fn check_table(layout: &Layout) -> Result<(), Problem> {
    layout.validate()?;
    let foreign = [
        ("ramps", layout.ramps.len()),
        ("exits", layout.exits.len()),
        ("bays", layout.bays.len()),
        ("lights", layout.lights.len()),
    ];
    if let Some((field, _)) = foreign.into_iter().find(|&(_, count)| count > 0) {
        return Err(Problem::at(field, format!("a skirmish table has no `{field}`")));
    }
    let kinds = LowCover::IDS.iter().map(|(id, _)| *id);
    layout.cover.iter().try_for_each(|row| position("kind of cover", &row.is, kinds.clone()).map(drop))
}

impl Reader<'_> {
    fn side(&self, name: &str) -> Result<SideId, Problem> {
        position("side", name, self.sides.iter().map(String::as_str)).map(SideId)
    }

    fn vehicle_id(&self, key: &str) -> Result<VehicleId, Problem> {
        position("vehicle", key, self.file.vehicles.iter().map(|it| it.id.as_str())).map(VehicleId)
    }

    fn initiative(&self, side: SideId, name: &str) -> Initiative {
        let members = self.file.people.iter().filter(|it| it.side.as_deref() == Some(name));
        let base = |it: &PersonFile| self.catalog.people.get(it.is.as_ref()?)?.initiative;
        let stated = members.filter_map(|it| it.initiative.or_else(|| base(it))).max();
        // No unit's id has a space, so no unit shares this cup.
        Initiative { side, score: stated.unwrap_or(0), stated: stated.is_some(), cup: Cup::of(&format!("side {name}")) }
    }

    fn goal(&self) -> Result<Goal, Problem> {
        let marker = |name: &String| {
            position("marker", name, self.layout.markers.iter().map(|it| it.name.as_str())).map(|index| index as usize)
        };
        let deadline = |last: &Option<u32>, least| last.map(|last| within("by_round", last, least..=1_000)).transpose();
        Ok(match self.file.goal.as_ref().unwrap_or(&GoalFile::WipeOut) {
            GoalFile::WipeOut => Goal::WipeOut,
            GoalFile::Hold { side, marker: name, rounds, by_round } => Goal::Hold {
                side: self.side(side)?,
                marker: marker(name)?,
                rounds: within("rounds", *rounds, 1..=1_000)?,
                by_round: deadline(by_round, *rounds)?,
            },
            GoalFile::Convoy { vehicles, route, .. } if vehicles.is_empty() || route.is_empty() => {
                return Err(plainly("a convoy needs one or more `vehicles`, and one or more markers in its `route`"));
            }
            GoalFile::Convoy { side, vehicles, route, by_round } => Goal::Convoy {
                side: self.side(side)?,
                vehicles: vehicles.iter().map(|key| self.vehicle_id(key)).collect::<Result<_, _>>()?,
                route: route.iter().map(marker).collect::<Result<_, _>>()?,
                by_round: deadline(by_round, 1)?,
            },
        })
    }

    fn vehicle(&self, id: VehicleId, entry: &PlacedVehicle) -> Result<Vehicle, Problem> {
        let speed = within("speed", entry.speed.unwrap_or(0.0), 0.0..=2_000.0)?;
        Ok(Vehicle {
            id,
            model: find(&self.catalog.vehicles, "vehicle", &entry.is)?.0.clone(),
            key: entry.id.as_str().into(),
            name: entry.name.clone().unwrap_or_else(|| title_case(&entry.id)).into(),
            side: entry.side.as_deref().map(|name| self.side(name)).transpose()?,
            pose: pose(entry.at, entry.heading.unwrap_or(0.0))?,
            condition: Condition::Working,
            speed,
            rolled: speed,
            stalled_in: 0,
            driven_by: None,
            ap_moved: 0,
            ap_fired: 0,
            markers_passed: 0,
            hidden: entry.hidden.unwrap_or(false),
            cup: Cup::of(&entry.id),
        })
    }

    fn figure(&self, id: PersonId, key: &str, entry: &PersonFile) -> Result<Figure, Problem> {
        let base = entry.is.as_ref().map(|kind| find(&self.catalog.people, "person", kind)).transpose()?;
        let file = entry.clone().over(base.unwrap_or(entry));
        within("initiative", file.initiative.unwrap_or(0), -1_000..=1_000)?;
        let seats = [(&file.drives, Seat::Driver), (&file.rides, Seat::Passenger)];
        let mut seats = seats.into_iter().filter_map(|(vehicle, seat)| Some((vehicle.as_ref()?, seat)));
        let place = match (file.at, seats.next(), seats.next()) {
            (Some(at), None, _) => Place::OnFoot(pose(at, file.heading.unwrap_or(0.0))?),
            (None, Some((vehicle, seat)), None) => Place::Aboard(Occupant { vehicle: self.vehicle_id(vehicle)?, seat }),
            _ => return Err(plainly("a person needs exactly one of `drives`, `rides` and `at`")),
        };
        Ok(Figure {
            id,
            key: key.into(),
            sheet: file.sheet(key, self.catalog)?.into(),
            side: self.side(file.side.as_deref().ok_or_else(|| plainly("a person needs a `side`"))?)?,
            place,
            alive: true,
            panicked: file.panic.unwrap_or(false),
            hidden: file.hidden.unwrap_or(false),
            cup: Cup::of(key),
        })
    }
}

impl Skirmish {
    fn take_seats(&mut self) -> Result<(), Problem> {
        let mut taken: Vec<Occupant> = Vec::new();
        for figure in self.figures.iter_mut() {
            let Some(occupant) = figure.occupant() else { continue };
            let vehicle = &mut self.vehicles[occupant.vehicle];
            let (key, seats) = (&vehicle.key, vehicle.model.seats);
            let cause = match (occupant.seat, taken.iter().filter(|&&it| it == occupant).count()) {
                _ if *vehicle.side.get_or_insert(figure.side) != figure.side => format!("`{key}` is another side's"),
                (Seat::Driver, 1..) => format!("`{key}` already has a driver"),
                (Seat::Passenger, before) if before + 1 >= seats => {
                    format!("`{key}` has only {seats} seats, and one is the driver's")
                }
                _ => {
                    // A crew is hidden with its vehicle, or not at all.
                    figure.hidden = vehicle.hidden;
                    taken.push(occupant);
                    continue;
                }
            };
            return Err(about("people", &figure.key)(plainly(cause)));
        }
        Ok(())
    }

    fn check_placing(&self) -> Result<(), Problem> {
        let on_table = |at: Vec2, met: Option<Obstacle>| {
            (at, if self.table.terrain.holds(at) { met } else { Some(Obstacle::Edge) })
        };
        let vehicles = self.vehicles.iter().map(|it| ("vehicles", &it.key, on_table(it.pose.at, self.stuck_in(it))));
        let figures = self
            .figures
            .iter()
            .filter_map(|it| it.standing().map(|at| ("people", &it.key, (at, self.underfoot(it.id, at)))));
        for (list, key, (at, met)) in vehicles.chain(figures) {
            let fault = match met {
                None => continue,
                Some(Obstacle::Edge) => "is not wholly on the table".into(),
                Some(other) => format!("overlaps {}", self.obstacle_name(other)),
            };
            return Err(about(list, key)(Problem::at("at", format!("at ({}, {}) it {fault}", at.x, at.y))));
        }
        if let Goal::Convoy { side, vehicles, .. } = &self.terms.goal
            && let Some(stray) = vehicles.iter().map(|&id| &self.vehicles[id]).find(|it| it.side != Some(*side))
        {
            return Err(Problem::at("goal", format!("`{}` is not on the convoy's side", stray.key)));
        }
        Ok(())
    }
}
