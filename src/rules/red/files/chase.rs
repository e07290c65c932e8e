//! A chase board, and hazard files.

use std::sync::Arc;

use serde::Deserialize;

use super::{Catalog, SceneFile};
use crate::{
    content::{
        Problem,
        entries::{about, position},
        within,
    },
    engine::{Medium, Seat, SideId, VehicleId, title_case},
    geometry::Vec2,
    rules::red::{ChasePosition, Course, Hazard, Outlook, Red, Severity},
};

/// Each has a lane of its own.
const MOST_VEHICLES: usize = 24;
const LEAST_LANES: u32 = 3;
const LEAST_CELL: Vec2 = Vec2::new(8.0, 3.6);
/// Between one vehicle and the next, along the track and across it.
const CLEARANCE: Vec2 = Vec2::new(3.0, 1.4);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HazardFile {
    name: Option<String>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    medium: Medium,
    dv: i32,
    #[serde(default)]
    severity: Severity,
}

impl HazardFile {
    pub(super) fn hazard(self, id: &str) -> Result<Hazard, Problem> {
        let Self { name, description, medium, dv, severity } = self;
        Ok(Hazard {
            name: name.unwrap_or_else(|| title_case(id)),
            description,
            medium,
            dv: within("dv", dv, 1..=60)?,
            severity,
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChaseFile {
    pub(super) quarry: String,
    pub(super) prize: Option<String>,
    #[serde(default)]
    pub(super) intact: bool,
    rounds: Option<u32>,
    catch_after: Option<u32>,
    #[serde(default)]
    pull_ahead_crashes: bool,
    #[serde(default)]
    hazards: Vec<PlacedHazard>,
    hazard_every: Option<u32>,
    #[serde(default)]
    hazard_pool: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedHazard {
    round: u32,
    is: String,
}

impl ChaseFile {
    /// Turns a fight whose units are seated into a chase.
    pub(super) fn lay_out(&self, scene: &SceneFile, red: &mut Red, catalog: &Catalog) -> Result<(), Problem> {
        let course = self.course(red, catalog).map_err(|problem| problem.after("board"))?;
        if let Some(walker) = red.people.iter().find(|person| person.vehicle().is_none()) {
            return Err(about("people", &walker.key)(Problem::at("at", "in a chase everyone `drives` or `rides`")));
        }
        let first_lane = (course.lanes - scene.vehicles.len() as u32) / 2;
        for (vehicle, (placed, lane)) in red.vehicles.iter_mut().zip(scene.vehicles.iter().zip(first_lane..)) {
            let about = about("vehicles", &placed.id);
            let cause = if placed.at.is_some() {
                "in a chase a vehicle has a `square`, and no `at`"
            } else if !red
                .people
                .iter()
                .any(|person| person.vehicle() == Some(vehicle.id) && person.seated(Seat::Roof).is_none())
            {
                "in a chase each vehicle needs someone who `drives` it, or `rides` inside to take the wheel"
            } else if vehicle.is_destroyed() || vehicle.positioning_dv(false).is_none() {
                "it is too slow or too damaged for a chase, which needs a MOVE of 8, or of 10 under half SDP"
            } else if vehicle.model.medium != course.medium && vehicle.model.medium != Medium::Air {
                "only aircraft can join a chase in another medium than the quarry's"
            } else {
                let square = within("square", placed.square.unwrap_or(0), -1_000..=1_000).map_err(about)?;
                vehicle.chase = Some(ChasePosition { square, lane, ..ChasePosition::default() });
                (vehicle.pose, vehicle.speed) = (course.pose(square, lane), 2.0 * f32::from(vehicle.model.movement));
                continue;
            };
            return Err(about(Problem { trail: vec![], cause: cause.into() }));
        }
        red.outlook = Some(Outlook::default());
        Arc::make_mut(&mut red.terms).course = Some(course);
        Ok(())
    }

    fn course(&self, red: &Red, catalog: &Catalog) -> Result<Course, Problem> {
        let quarry = SideId(position("side", &self.quarry, red.terms.sides.iter().map(String::as_str))?);
        let (count, mut hunted) =
            (red.vehicles.iter().count(), red.vehicles.iter().filter(|it| it.side == Some(quarry)));
        if count > MOST_VEHICLES || !(1..count).contains(&hunted.clone().count()) {
            let cause = format!(
                "a chase needs a vehicle for the quarry and one for a pursuer, and takes {MOST_VEHICLES} at most"
            );
            return Err(Problem::at("quarry", cause));
        }
        let prize = self.prize.as_ref().map(|key| position("vehicle", key, red.vehicles.iter().map(|it| &*it.key)));
        let prize = prize.transpose()?.map(VehicleId);
        if prize.map_or(self.intact, |prize| red.vehicles[prize].side != Some(quarry)) {
            return Err(Problem::at("prize", "`prize` names one of the quarry's vehicles, and `intact` needs one"));
        }
        let medium = hunted.find(|it| it.model.medium != Medium::Air).map_or(Medium::Air, |it| it.model.medium);
        let limit = |field, rounds: Option<u32>| rounds.map(|rounds| within(field, rounds, 1..=1_000)).transpose();
        let hazard = |id: &str| Catalog::find(&catalog.hazards, "hazard", id).cloned();
        let mut hazards: Vec<(u32, _)> = Vec::new();
        for placed in &self.hazards {
            if hazards.iter().any(|(round, _)| *round == placed.round) {
                return Err(Problem::at("hazards", format!("round {} has two hazards", placed.round)));
            }
            hazards.push((within("round", placed.round, 1..=1_000)?, hazard(&placed.is)?));
        }
        let mut hazard_pool = self.hazard_pool.iter().map(|id| hazard(id)).collect::<Result<Vec<_>, _>>()?;
        if hazard_pool.is_empty() && self.hazard_every.is_some() {
            hazard_pool.extend(catalog.hazards.values().filter(|hazard| hazard.medium == medium).cloned());
        }
        if hazard_pool.is_empty() == self.hazard_every.is_some() {
            return Err(Problem::at("hazard_pool", "`hazard_pool` and `hazard_every` each need the other"));
        }
        Ok(Course {
            quarry,
            prize,
            intact: self.intact,
            rounds: limit("rounds", self.rounds)?,
            catch_after: limit("catch_after", self.catch_after)?,
            pull_ahead_crashes: self.pull_ahead_crashes,
            medium,
            cell: red.vehicles.iter().map(|it| it.model.size() + CLEARANCE).fold(LEAST_CELL, Vec2::max),
            lanes: LEAST_LANES.max(count as u32),
            hazards,
            hazard_every: limit("hazard_every", self.hazard_every)?,
            hazard_pool,
        })
    }
}
