//! K2: what a drive costs, and what it meets on the way.

use smallvec::SmallVec;

use super::{Leg, Legs, Obstacle, Refusal, Running, Skirmish, Vehicle, table::ap_for};
use crate::{
    engine::{PersonId, VehicleId},
    geometry::{Block, Curve, Pose, Vec2},
    physics::first_contact,
};

pub(super) const TURN_AP: u32 = 2;
/// The sharpest turn on the move, in degrees.
pub(super) const LOCK: f32 = 90.0;
pub(super) const REVERSE_CM_PER_AP: f32 = 10.0;
/// How far most vehicles must move before each turn.
pub(super) const LEAD_IN: f32 = 5.0;
/// K7: the straight run that it takes to run someone down.
const RUN_UP: f32 = 10.0;
/// A sweep stops up to this far short of what it meets.
pub(super) const TOUCH: f32 = 0.05;
/// Lengths and angles within this of a limit are taken to meet it.
const SLACK: f32 = 0.01;

/// How a vehicle stands part way through a drive.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub pose: Pose,
    /// What the drive has cost so far.
    pub ap: u32,
    /// Centimetres of the drive so far.
    pub distance: f32,
    /// Centimetres straight in this activation since the last turn, below 0 in reverse.
    pub run: f32,
    /// Centimetres since it last turned or stood still.
    pub rolled: f32,
    pub stationary: bool,
}

/// A drive, followed as far as it gets.
#[derive(Clone, Debug)]
pub struct Route {
    pub vehicle: VehicleId,
    pub stretches: SmallVec<[Stretch; 5]>,
    pub end: Motion,
    /// What it stops against.
    pub stop: Option<Obstacle>,
    pub run_down: SmallVec<[Encounter; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// As it was ordered, though it may stop short.
    pub leg: Leg,
    pub from: Pose,
    pub to: Pose,
    pub ap: u32,
}

/// Where a vehicle bears down on a figure.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    pub figure: PersonId,
    /// The index of the stretch.
    pub during: usize,
    pub pose: Pose,
}

impl Route {
    pub fn legs(&self) -> Legs {
        self.stretches.iter().map(|stretch| stretch.leg).collect()
    }

    fn has_run_down(&self, obstacle: Obstacle) -> bool {
        self.run_down.iter().any(|it| Obstacle::Figure(it.figure) == obstacle)
    }
}

impl Motion {
    /// The sharpest turn that it may make here, in degrees.
    pub(super) fn lock(&self, runs_on: Running) -> Result<f32, Refusal> {
        match runs_on.turns_on_the_spot() {
            true if self.stationary => Ok(180.0),
            false if self.rolled < LEAD_IN - SLACK => Err(Refusal::MustRoll),
            _ => Ok(LOCK),
        }
    }
}

impl Skirmish {
    /// The vehicle that the active figure may move now.
    pub fn at_the_wheel(&self) -> Result<&Vehicle, Refusal> {
        let vehicle = &self.vehicles[self.actor().drives().ok_or(Refusal::NotDriving)?];
        if self.is_stalled(vehicle) {
            return Err(Refusal::Stalled);
        }
        if vehicle.driven_by.is_some_and(|driver| driver != self.activation.figure) {
            return Err(Refusal::AlreadyDriven);
        }
        self.afford(1).map(|()| vehicle)
    }

    pub fn is_stalled(&self, vehicle: &Vehicle) -> bool {
        self.round > 0 && vehicle.stalled_in == self.round
    }

    /// A route that has not yet gone anywhere.
    pub fn standing_start(&self, vehicle: &Vehicle) -> Route {
        let stationary = vehicle.speed == 0.0 && self.activation.driven == 0.0;
        let (pose, run, rolled) = (vehicle.pose, self.activation.run, vehicle.rolled);
        let end = Motion { pose, ap: 0, distance: 0.0, run, rolled, stationary };
        Route { vehicle: vehicle.id, stretches: SmallVec::new(), end, stop: None, run_down: SmallVec::new() }
    }

    /// How far straight on, or back, this many AP would take it.
    pub(super) fn reach(&self, vehicle: &Vehicle, from: Pose, ap: u32, reverse: bool) -> f32 {
        let (way, pace) = pace(vehicle, from, reverse);
        let effort = pace * ap as f32;
        if vehicle.model.runs_on == Running::Hover { effort } else { self.table.reach(from.at, way, effort) }
    }

    /// One more leg, on an empty table.
    pub(super) fn after(&self, vehicle: &Vehicle, now: Motion, leg: Leg) -> Result<Motion, Refusal> {
        let runs_on = vehicle.model.runs_on;
        match leg {
            Leg::Turn(degrees) if degrees.abs() > now.lock(runs_on)? + SLACK => Err(Refusal::TooSharp),
            Leg::Turn(degrees) => {
                let pose = now.pose.turned(degrees.to_radians());
                Ok(Motion { pose, ap: now.ap + TURN_AP, run: 0.0, rolled: 0.0, ..now })
            }
            Leg::Run(cm) if cm < 0.0 && vehicle.model.is_bike() => Err(Refusal::NoReverse),
            Leg::Run(cm) => {
                let ((way, pace), length) = (pace(vehicle, now.pose, cm < 0.0), cm.abs());
                let effort =
                    if runs_on == Running::Hover { length } else { self.table.effort(now.pose.at, way, length) };
                Ok(Motion {
                    pose: Pose::new(now.pose.at + way * length, now.pose.heading),
                    ap: now.ap + ap_for(effort, pace),
                    distance: now.distance + length,
                    run: if now.run * cm < 0.0 { cm } else { now.run + cm },
                    rolled: now.rolled + length,
                    stationary: false,
                })
            }
        }
    }

    /// One more leg, as far as it gets among what is on the table.
    pub(super) fn extend(&self, route: &mut Route, leg: Leg) -> Result<(), Refusal> {
        let (vehicle, from) = (&self.vehicles[route.vehicle], route.end);
        let mut end = self.after(vehicle, from, leg)?;
        match leg {
            Leg::Turn(amount) | Leg::Run(amount) if amount.abs() < SLACK => return Err(Refusal::Nowhere),
            Leg::Turn(_) => {
                let hull = Block::new(end.pose, vehicle.model.size());
                let mut near = self.in_the_way_of(vehicle, hull.bounds());
                if near.any(|(what, block)| block.overlaps(&hull) && !route.has_run_down(what)) {
                    return Err(Refusal::NoRoomToTurn);
                }
            }
            Leg::Run(cm) => {
                let run_so_far = if from.run * cm < 0.0 { 0.0 } else { from.run.abs() };
                while let Some((clear, what)) = self.first_met(vehicle, from.pose, cm, |it| route.has_run_down(it)) {
                    let there = self.after(vehicle, from, Leg::Run(clear.copysign(cm)))?;
                    match what {
                        Obstacle::Figure(figure)
                            if run_so_far + clear >= RUN_UP - TOUCH && !self.run_down.contains(&figure) =>
                        {
                            route.run_down.push(Encounter { figure, during: route.stretches.len(), pose: there.pose });
                        }
                        _ => {
                            (route.stop, end) = (Some(what), there);
                            break;
                        }
                    }
                }
            }
        }
        route.stretches.push(Stretch { leg, from: from.pose, to: end.pose, ap: end.ap - from.ap });
        route.end = end;
        Ok(())
    }

    /// How far a vehicle gets straight on, or back if `cm` is below 0, and what it meets there.
    pub(super) fn first_met(
        &self,
        vehicle: &Vehicle,
        from: Pose,
        cm: f32,
        passed: impl Fn(Obstacle) -> bool,
    ) -> Option<(f32, Obstacle)> {
        let curve = Curve { reverse: cm < 0.0, ..Curve::straight(from, cm.abs()) };
        // A hull that rests against something must be free to draw away from it.
        let (size, lane) = (vehicle.model.size(), lane(vehicle, from, curve.end()).grown(-1e-3));
        let leading = Block { centre: lane.centre + lane.axis * SLACK.copysign(cm), ..lane };
        let near = self.in_the_way_of(vehicle, lane.bounds());
        first_contact(size, &curve, near.filter(|(what, block)| block.overlaps(&leading) && !passed(*what)))
    }

    /// The active figure's drive, if it is legal. Legs after a collision are dropped.
    pub fn route(&self, legs: &[Leg]) -> Result<Route, Refusal> {
        let route = self.trace(self.at_the_wheel()?, legs)?;
        self.afford(route.end.ap).map(|()| route)
    }

    /// The same, whatever it costs.
    pub(super) fn trace(&self, vehicle: &Vehicle, legs: &[Leg]) -> Result<Route, Refusal> {
        let mut route = self.standing_start(vehicle);
        for &leg in legs {
            if route.stop.is_none() {
                self.extend(&mut route, leg)?;
            }
        }
        if route.stretches.is_empty() { Err(Refusal::Nowhere) } else { Ok(route) }
    }
}

/// The way that it goes, and how far for each AP on open ground.
fn pace(vehicle: &Vehicle, pose: Pose, reverse: bool) -> (Vec2, f32) {
    if reverse { (-pose.forward(), REVERSE_CM_PER_AP) } else { (pose.forward(), vehicle.model.cm_per_ap.into()) }
}

/// All the ground that a vehicle covers on a straight run, or where it stands after a turn.
pub(super) fn lane(vehicle: &Vehicle, from: Pose, to: Pose) -> Block {
    let size = vehicle.model.size();
    Block::new(Pose::new(from.at.midpoint(to.at), to.heading), size.with_x(size.x + from.at.distance(to.at)))
}
