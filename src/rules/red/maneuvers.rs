//! R8: the shape of each maneuver.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use smallvec::smallvec;

use super::{Driving, Event, Gm, Maneuver, Obstacle, Red, Refusal, Route, action::need};
use crate::{
    content::layout::Ramp,
    engine::{Gait, Medium, VehicleId},
    geometry::{Block, Curve, Pose, Vec2},
    physics::first_contact,
};

pub(super) const SWERVE: Vec2 = Vec2::new(8.0, 4.0);
/// A place this near the end of a maneuver is the end of it.
const NEAR: f32 = 0.05;

impl Red {
    pub(super) fn maneuver_route(
        &self,
        driving: &Driving,
        maneuver: Maneuver,
        after: f32,
        to: Option<Vec2>,
    ) -> Result<Route, Refusal> {
        let vehicle = &self.vehicles[driving.vehicle];
        need(after >= 0.0, Refusal::ManeuverCannotReach)?;
        self.suits(vehicle.id, maneuver)?;
        let lead =
            if maneuver == Maneuver::Jump { self.run_up(driving)? } else { Curve::straight(vehicle.pose, after) };
        let (from, place) = (lead.end(), to.ok_or(Refusal::NeedsPlace));
        let mut route = Route { maneuver: Some(maneuver), parts: smallvec![(lead, Gait::Drive)] };
        match maneuver {
            Maneuver::Swerve => route.parts.extend(swerve(from, place?)?.map(|curve| (curve, Gait::Stunt))),
            Maneuver::SharpTurn => {
                route.parts.push((sharp_turn(from, place?, vehicle.model.turning_radius)?, Gait::Stunt))
            }
            Maneuver::BootlegTurn => route.parts.push((Curve::straight(from.turned(PI), 0.0), Gait::Stunt)),
            Maneuver::Landing => {}
            Maneuver::Aerobatic(height) => {
                let heading =
                    to.filter(|to| to.distance(from.at) > NEAR).map_or(from.heading, |to| (to - from.at).to_angle());
                let turned = Pose::new(from.at, heading);
                self.may_fly_at(vehicle.id, turned, height.unwrap_or(vehicle.height))?;
                route.parts.push((Curve::straight(turned, 0.0), Gait::Stunt));
            }
            Maneuver::EmergencyStop => {
                need(vehicle.is_moving(), Refusal::NotMoving)?;
                let room = to.map_or(f32::MAX, |to| from.local(to).x).min(self.metres_left(driving) - after);
                need(room >= 0.0, Refusal::ManeuverCannotReach)?;
                route.parts.push((Curve::straight(from, room.min(vehicle.speed / 4.0)), Gait::Stunt));
                return Ok(route);
            }
            Maneuver::Jump => {
                need(vehicle.is_moving(), Refusal::NotMoving)?;
                let room = to.map_or(f32::MAX, |to| from.local(to).x).min(self.metres_left(driving) - lead.length);
                need(room > 0.0, Refusal::ManeuverCannotReach)?;
                route
                    .parts
                    .push((self.flight(vehicle.id, Curve::straight(from, room.min(vehicle.speed / 2.0))), Gait::Air));
            }
        }
        if let Some(to) = to.filter(|to| to.distance(route.end().at) > NEAR) {
            route
                .parts
                .push((Curve::through(route.end(), to, false).ok_or(Refusal::ManeuverCannotReach)?, Gait::Drive));
        }
        if maneuver == Maneuver::Landing {
            self.may_land_at(vehicle.id, route.end())?;
        }
        Ok(route)
    }

    /// Whether this kind of vehicle can make a maneuver at all.
    pub(super) fn suits(&self, vehicle: VehicleId, maneuver: Maneuver) -> Result<(), Refusal> {
        let flies = self.vehicles[vehicle].model.medium == Medium::Air;
        match maneuver {
            Maneuver::Landing | Maneuver::Aerobatic(_) => need(flies, Refusal::NotAircraft),
            Maneuver::Jump => need(!flies, Refusal::NotForAircraft),
            _ => Ok(()),
        }
    }

    /// The basic driving to the nearest ramp that can be taken.
    pub(super) fn run_up(&self, driving: &Driving) -> Result<Curve, Refusal> {
        let pose = self.vehicles[driving.vehicle].pose;
        let run_ups = self.street.terrain.layout.ramps.iter().filter_map(|ramp| {
            let local = pose.local(ramp.at);
            let lined_up = local.y.abs() <= Ramp::SIZE.y / 2.0 && local.x >= -Ramp::SIZE.x / 2.0;
            let curve =
                if lined_up { Curve::straight(pose, local.x.max(0.0)) } else { Curve::through(pose, ramp.at, false)? };
            let askew = curve.end().forward().angle_to(Vec2::from_angle(ramp.heading.to_radians())).abs();
            (askew <= FRAC_PI_4 && curve.length < self.metres_left(driving)).then_some(curve)
        });
        run_ups.min_by(|a, b| a.length.total_cmp(&b.length)).ok_or(Refusal::NoRamp)
    }

    /// As much of a leap as ends on clear ground, short of anything too tall to clear.
    fn flight(&self, vehicle: VehicleId, leap: Curve) -> Curve {
        let size = self.vehicles[vehicle].model.size();
        let tall = self.obstacles(Some(vehicle), leap.bounds(), size.length()).filter(|(obstacle, _)| match obstacle {
            Obstacle::Wall | Obstacle::Exit(_) => true,
            Obstacle::Cover(id) => !self.street.cover(*id).low,
            _ => false,
        });
        let leap = leap.split(first_contact(size, &leap, tall).map_or(leap.length, |contact| contact.0)).0;
        let lands =
            |&metres: &f32| self.overlapped(Some(vehicle), Block::new(leap.pose(metres), size)).next().is_none();
        leap.split(leap.marks(0.25).filter(lands).last().unwrap_or(0.0)).0
    }

    pub(super) fn spin_to(&mut self, vehicle: VehicleId, to: Pose, gm: &mut Gm) {
        let from = self.vehicles[vehicle].pose;
        self.vehicles[vehicle].pose = to;
        let trail = (0..=12u8).map(|step| from.lerp(to, f32::from(step) / 12.0)).collect();
        self.say(gm, Event::Moved { unit: vehicle.into(), trail, gait: Gait::Stunt });
    }
}

/// An S-bend toward a place, with the heading kept.
fn swerve(from: Pose, to: Vec2) -> Result<[Curve; 2], Refusal> {
    let local = from.local(to);
    let shift = Vec2::new(local.x.min(SWERVE.x), local.y.clamp(-SWERVE.y, SWERVE.y));
    need(shift.x >= shift.y.abs() && shift.y.abs() > NEAR, Refusal::ManeuverCannotReach)?;
    let out = Curve::through(from, from.world(shift / 2.0), false).ok_or(Refusal::ManeuverCannotReach)?;
    Ok([out, Curve::new(out.end(), out.length, -out.bend)])
}

/// The tightest turn that ends facing a place.
fn sharp_turn(from: Pose, to: Vec2, radius: f32) -> Result<Curve, Refusal> {
    let local = from.local(to);
    let from_centre = Vec2::new(local.x, radius - local.y.abs());
    need(from_centre.length() >= radius - NEAR, Refusal::ManeuverCannotReach)?;
    let straight = (from_centre.length_squared() - radius * radius).max(0.0).sqrt();
    let angle = from_centre.x.atan2(from_centre.y) - straight.atan2(radius);
    need(angle > 0.0 && angle <= FRAC_PI_2 + 0.005, Refusal::ManeuverCannotReach)?;
    Ok(Curve::new(from, angle * radius, local.y.signum() / radius))
}
