//! Takes a vehicle along its path, as far as what it meets allows.

use smallvec::SmallVec;

use super::{Event, Gm, Maneuver, Obstacle, Place, Red, Route, driving::CRAWL};
use crate::{
    engine::{Asked, Gait, Target, VehicleId},
    geometry::{Curve, Pose},
    physics::first_contact,
};

/// Where a route first touches something.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub obstacle: Obstacle,
    pub metres: f32,
    pub pose: Pose,
}

impl Red {
    pub fn contact_along(&self, vehicle: VehicleId, curve: &Curve, passed: &[Obstacle]) -> Option<(f32, Obstacle)> {
        self.contact_at(vehicle, self.vehicles[vehicle].height, curve, passed)
    }

    fn contact_at(
        &self,
        vehicle: VehicleId,
        height: u8,
        curve: &Curve,
        passed: &[Obstacle],
    ) -> Option<(f32, Obstacle)> {
        let size = self.vehicles[vehicle].model.size();
        let near = self.obstacles_at(Some(vehicle), height, curve.bounds(), size.length() / 2.0);
        first_contact(size, curve, near.filter(|(obstacle, _)| !passed.contains(obstacle)))
    }

    pub fn contact_on(&self, vehicle: VehicleId, route: &Route) -> Option<Contact> {
        let mut before = 0.0;
        for (index, (curve, gait)) in route.parts.iter().enumerate() {
            let height = match route.maneuver {
                Some(Maneuver::Aerobatic(Some(height))) if index > 0 => height,
                _ => self.vehicles[vehicle].height,
            };
            if *gait != Gait::Air
                && let Some((metres, obstacle)) = self.contact_at(vehicle, height, curve, &[])
            {
                return Some(Contact { obstacle, metres: before + metres, pose: curve.pose(metres) });
            }
            before += curve.length;
        }
        None
    }

    /// Whether contact after `more` metres of forward driving is a ram, rather than a harmless halt (R9).
    pub fn is_ram(&self, more: f32) -> bool {
        !self.house().momentum || self.turn.driving.map_or(0.0, |driving| driving.forward) + more >= CRAWL
    }

    /// Whether it got to the end.
    pub(super) fn travel(&mut self, vehicle: VehicleId, parts: &[(Curve, Gait)], gm: &mut Gm) -> Asked<bool> {
        let mut passed = SmallVec::<[Obstacle; 4]>::new();
        let mut shoved = SmallVec::<[VehicleId; 2]>::new();
        let mut going = true;
        for &(curve, gait) in parts {
            let mut rest = curve;
            while going && rest.length > 0.0 {
                let contact = if gait == Gait::Air { None } else { self.contact_along(vehicle, &rest, &passed) };
                let clear = rest.split(contact.map_or(rest.length, |contact| contact.0)).0;
                let held = if gait == Gait::Air { None } else { self.next_held_attack(vehicle, &clear) };
                let driven;
                (driven, rest) = rest.split(held.map_or(clear.length, |held| held.0));
                self.advance(vehicle, driven, gait, gm);
                if let Some((_, holder)) = held {
                    self.fire_held(holder, gm)?;
                    going = self.turn.driving.is_some_and(|driving| !driving.halted);
                } else if let Some((_, obstacle)) = contact {
                    going = match obstacle {
                        // A later part of the path can run into the wreck where it was pushed to.
                        Obstacle::Vehicle(wreck) if shoved.contains(&wreck) => {
                            self.shove(wreck, vehicle, &rest, gm) || self.meet(vehicle, obstacle, false, &rest, gm)?
                        }
                        _ => self.meet(vehicle, obstacle, self.is_ram(0.0), &rest, gm)?,
                    };
                    match obstacle {
                        Obstacle::Vehicle(wreck) => shoved.push(wreck),
                        _ => passed.push(obstacle),
                    }
                }
            }
        }
        self.clear_underfoot(vehicle, gm);
        Ok(going)
    }

    fn advance(&mut self, vehicle: VehicleId, curve: Curve, gait: Gait, gm: &mut Gm) {
        if curve.length == 0.0 {
            return;
        }
        self.vehicles[vehicle].pose = curve.end();
        if let Some(driving) = self.driving_of(vehicle) {
            *(if curve.reverse { &mut driving.reversed } else { &mut driving.forward }) += curve.length;
            // Until the turn ends it is no slower than it was: a short first leg is not braking.
            let speed = driving.speed.max(driving.covered());
            self.vehicles[vehicle].speed = speed;
        }
        self.say(gm, Event::Drove { vehicle, curve, gait });
    }

    /// Whether the vehicle goes on, along `onward`, after touching something.
    pub(super) fn meet(
        &mut self,
        vehicle: VehicleId,
        obstacle: Obstacle,
        is_ram: bool,
        onward: &Curve,
        gm: &mut Gm,
    ) -> Asked<bool> {
        if let Obstacle::Exit(exit) = obstacle {
            self.halt(vehicle);
            self.leave(vehicle.into(), exit, gm);
            return Ok(false);
        }
        if let Some(other) = obstacle.target() {
            self.reveal(vehicle);
            self.reveal(other);
        }
        if is_ram {
            return self.ram(vehicle, obstacle, onward, gm);
        }
        self.halt(vehicle);
        self.say(gm, Event::Bumped { vehicle, into: obstacle });
        Ok(false)
    }

    /// Takes a person, or a vehicle and all aboard, off the map.
    pub(super) fn leave(&mut self, unit: Target, exit: u32, gm: &mut Gm) {
        let (at, vehicle) = (self.footprint(unit).centre, self.vehicle_of(unit));
        self.say(gm, Event::Left { unit, exit });
        for person in self
            .people
            .iter_mut()
            .filter(|person| unit == person.id.into() || (vehicle.is_some() && person.vehicle() == vehicle))
        {
            person.place = Place::Gone { exit, at };
        }
        if let Some(vehicle) = vehicle {
            self.vehicles[vehicle].gone = Some(exit);
        }
    }
}
