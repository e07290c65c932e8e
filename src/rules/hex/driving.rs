//! X7 and X9: driving, pushing, stopping, and going out of control.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::{
    Event, Gm, HexRules, Leg, Motion, Obstacle, Refusal, Vehicle,
    checks::{Check, Purpose},
    course::Step,
    event::{Condition, Deed, Trail},
    gear::FASTEST,
};
use crate::{
    content::hexmap::Hex,
    engine::{Asked, Degree, Gait, VehicleId, allowed, need},
    geometry::Pose,
};

const STRAIGHT_ON: [i8; FASTEST as usize] = [0; _];

impl Vehicle {
    /// Its motion at the start of a leg at this speed.
    pub(super) fn setting_off(&self, speed: u8) -> Motion {
        if self.moved { self.motion } else { Motion { speed, left: speed, ..self.motion } }
    }

    pub fn is_pushed_at(&self, speed: u8) -> bool {
        !self.moved && speed > self.cruise()
    }

    /// Whether it is part way through a Push, whose check covered only the turns that were declared.
    pub(super) fn is_flat_out(&self) -> bool {
        self.moved && self.motion.speed > self.cruise()
    }

    /// The actions that a leg at this speed takes. A move that has begun is paid for.
    pub fn actions_at(&self, speed: u8) -> u8 {
        u8::from(!self.moved) + u8::from(self.is_pushed_at(speed))
    }

    /// Its motion as it begins to Stop from here, and the hexes that it needs, whatever they cost.
    pub fn braking(&self, from: Motion) -> (Motion, u8) {
        // Without the limit, failing a Dead Stop after a Drive would go further than a Push.
        let most = if from.hexes > 0 { self.top_speed().saturating_sub(from.hexes) } else { u8::MAX };
        (Motion { left: u8::MAX, ..from }, most.min(self.last_hexes / 2))
    }

    /// Its motion as it begins a move out of control.
    pub(super) fn coasting(&self) -> Motion {
        self.setting_off(self.motion.speed.saturating_sub(1))
    }
}

impl HexRules {
    /// The vehicle that the active person is driving, and has control of.
    pub fn at_the_wheel(&self) -> Result<&Vehicle, Refusal> {
        let id = self.actor().vehicle().filter(|_| self.actor().is_at_wheel()).ok_or(Refusal::NotPilot)?;
        need(!self.vehicles[id].out_of_control, Refusal::OutOfControl)?;
        Ok(&self.vehicles[id])
    }

    /// The same, if it has any of its move to come.
    pub fn free_to_move(&self) -> Result<&Vehicle, Refusal> {
        let vehicle = self.at_the_wheel()?;
        need(!vehicle.moved || vehicle.motion.left > 0, Refusal::Moved)?;
        Ok(vehicle)
    }

    /// The speeds that the next leg may have, under a limit of cruise or top speed.
    pub(super) fn speeds(&self, vehicle: &Vehicle, limit: u8) -> RangeInclusive<u8> {
        let Motion { speed, .. } = vehicle.motion;
        if vehicle.moved {
            return speed..=speed;
        }
        // Speed lost before the move began comes off the limit too, or losing it would cost nothing.
        let most = (speed + 2).min(limit.saturating_sub(self.turn.speed_lost)).max(1);
        (speed / 2).clamp(1, most.min(vehicle.cruise()))..=most
    }

    /// The steps of a leg, if it is legal. It may run into things.
    pub(super) fn trace(&self, leg: &Leg) -> Result<SmallVec<[Step; 12]>, Refusal> {
        let vehicle = self.free_to_move()?;
        let limit = if leg.speed > vehicle.cruise() { vehicle.top_speed() } else { vehicle.cruise() };
        let speeds = self.speeds(vehicle, limit);
        need(speeds.contains(&leg.speed), Refusal::Speed(*speeds.start(), *speeds.end()))?;
        self.afford(vehicle.actions_at(leg.speed))?;
        need(!leg.route.is_empty(), Refusal::NoRoute)?;
        need(leg.faces() == 0 || !vehicle.is_flat_out(), Refusal::FlatOut)?;
        let (course, mut steps) = (self.course(vehicle.id), SmallVec::<[Step; 12]>::new());
        for &turn in &leg.route {
            let last = steps.last();
            need(!last.is_some_and(|step| matches!(step.meets, Some(Obstacle::Wall(_)))), Refusal::Blocked)?;
            steps.push(course.step(last.map_or(vehicle.setting_off(leg.speed), |step| step.motion), turn)?);
        }
        Ok(steps)
    }

    /// The fight as it would be after a leg that goes to plan.
    pub(super) fn after_leg(&self, leg: &Leg) -> Result<Self, Refusal> {
        let (steps, id) = (self.trace(leg)?, self.at_the_wheel()?.id);
        let mut after = self.clone();
        after.set_off(id, leg.speed);
        after.vehicles[id].motion = steps[steps.len() - 1].motion;
        Ok(after)
    }

    fn set_off(&mut self, id: VehicleId, speed: u8) {
        let vehicle = &mut self.vehicles[id];
        self.turn.actions -= vehicle.actions_at(speed);
        (vehicle.motion, vehicle.moved) = (vehicle.setting_off(speed), true);
    }

    /// Turns make it harder, or a Push would be right on every road.
    pub fn push_check(&self, speed: u8, faces: u8) -> Check {
        self.pilot_check(Purpose::Push(speed), 15).at_speed(speed).harder("turns", 2 * i32::from(faces))
    }

    pub(super) fn drive(&mut self, leg: &Leg, gm: &mut Gm) -> Asked<()> {
        let vehicle = allowed(self.at_the_wheel());
        let (id, cruise, pushed) = (vehicle.id, vehicle.cruise(), vehicle.is_pushed_at(leg.speed));
        if !pushed {
            self.say_deed(if vehicle.moved { Deed::DroveOn } else { Deed::Drove(leg.speed) }, gm);
        }
        self.set_off(id, leg.speed);
        let degree = if pushed { self.attempt(self.push_check(leg.speed, leg.faces()), gm)? } else { Degree::Success };
        if !degree.passed() {
            let motion = &mut self.vehicles[id].motion;
            (motion.speed, motion.left) = (cruise, cruise);
            self.say_became(id, Condition::Slowed(cruise), gm);
        }
        if degree == Degree::CriticalFailure {
            return self.lose_control(id, gm);
        }
        self.travel(id, &leg.route, if self.turn.drifting || self.turn.skiing { Gait::Stunt } else { Gait::Drive }, gm)
    }

    /// The step back that a vehicle at rest can take.
    pub fn may_reverse(&self) -> Result<(VehicleId, Step), Refusal> {
        let vehicle = self.at_the_wheel()?;
        need(!vehicle.moved, Refusal::Moved)?;
        need(!vehicle.is_moving(), Refusal::Moving)?;
        self.afford(1)?;
        let facing = vehicle.motion.facing;
        let step = self.course(vehicle.id).step(Motion { facing: facing.turned(3), ..vehicle.setting_off(1) }, 0)?;
        // To refuse because of a hidden vehicle would give it away.
        need(step.meets.is_none_or(|it| matches!(it, Obstacle::Vehicle(id) if !self.is_known(id))), Refusal::Blocked)?;
        Ok((vehicle.id, Step { motion: Motion { facing, ..step.motion.halted() }, ..step }))
    }

    pub(super) fn reverse(&mut self, gm: &mut Gm) -> Asked<()> {
        let (id, step) = allowed(self.may_reverse());
        let mut from = self.vehicles[id].pose();
        self.say_deed(Deed::Reversed, gm);
        self.set_off(id, 1);
        if let Some(obstacle) = step.meets
            && self.collide(id, obstacle, gm)?
        {
            return Ok(());
        }
        self.vehicles[id].motion = step.motion;
        self.show_move(id, &mut from, &mut SmallVec::from_slice(&[step.motion.at]), Gait::Shove, gm);
        self.entered(id, step, gm)
    }

    /// A Stop is the whole of a move.
    pub(super) fn may_stop(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.at_the_wheel()?;
        need(!vehicle.moved, Refusal::Moved)?;
        need(vehicle.is_moving(), Refusal::AtRest)?;
        self.afford(1).map(|()| vehicle.id)
    }

    pub(super) fn stop(&mut self, gm: &mut Gm) -> Asked<()> {
        let id = allowed(self.may_stop());
        self.turn.actions -= 1;
        self.say_deed(Deed::Stopped, gm);
        self.brake(id, Gait::Drive, gm)?;
        self.halt(id);
        Ok(())
    }

    /// Covers half of last turn's hexes.
    pub(super) fn brake(&mut self, id: VehicleId, gait: Gait, gm: &mut Gm) -> Asked<()> {
        let vehicle = &mut self.vehicles[id];
        let (motion, hexes) = vehicle.braking(vehicle.motion);
        (vehicle.motion, vehicle.moved) = (motion, true);
        self.travel(id, &STRAIGHT_ON[..hexes.into()], gait, gm)?;
        self.vehicles[id].motion.left = 0;
        Ok(())
    }

    pub(super) fn halt(&mut self, id: VehicleId) {
        let vehicle = &mut self.vehicles[id];
        (vehicle.motion, vehicle.out_of_control) = (vehicle.motion.halted(), false);
    }

    /// What is left of a move is spent straight on at once.
    pub(super) fn lose_control(&mut self, id: VehicleId, gm: &mut Gm) -> Asked<()> {
        if self.vehicles[id].is_moving() && !std::mem::replace(&mut self.vehicles[id].out_of_control, true) {
            self.say_became(id, Condition::OutOfControl, gm);
        }
        self.travel(id, &STRAIGHT_ON, Gait::Slide, gm)?;
        self.vehicles[id].motion.left = 0;
        Ok(())
    }

    pub(super) fn may_take_control(&self) -> Result<VehicleId, Refusal> {
        let id = self.actor().vehicle().ok_or(Refusal::OnFoot)?;
        need(self.vehicles[id].out_of_control, Refusal::InControl)?;
        self.afford(1).map(|()| id)
    }

    pub(super) fn control_check(&self, id: VehicleId) -> Check {
        self.pilot_check(Purpose::TakeControl, 15).at_speed(self.vehicles[id].motion.speed)
    }

    pub(super) fn take_control(&mut self, gm: &mut Gm) -> Asked<()> {
        let id = allowed(self.may_take_control());
        self.turn.actions -= 1;
        if self.attempt(self.control_check(id), gm)?.passed() {
            self.vehicles[id].out_of_control = false;
            if self.pilot(id).is_none() {
                self.seat_at_wheel(id, gm);
            }
        }
        Ok(())
    }

    /// Sees that a moving vehicle makes its whole move this round, driven or not.
    pub(super) fn finish_move(&mut self, id: VehicleId, gm: &mut Gm) -> Asked<()> {
        let vehicle = &self.vehicles[id];
        if vehicle.moved && self.course(id).step(vehicle.motion, 0).is_ok() {
            self.say_deed(Deed::DroveOn, gm);
            self.travel(id, &STRAIGHT_ON, Gait::Drive, gm)?;
        } else if !vehicle.moved && vehicle.is_moving() {
            let motion = vehicle.coasting();
            if !vehicle.out_of_control && self.pilot(id).is_some() {
                self.say_deed(Deed::LetGo, gm);
            } else {
                self.say(id, Event::Coasted { vehicle: id, speed: motion.speed }, gm);
            }
            (self.vehicles[id].motion, self.vehicles[id].moved) = (motion, true);
            self.lose_control(id, gm)?;
        }
        self.vehicles[id].motion.left = 0;
        Ok(())
    }

    /// Follows a route for as long as the speed lasts and nothing stops it.
    fn travel(&mut self, id: VehicleId, route: &[i8], gait: Gait, gm: &mut Gm) -> Asked<()> {
        let (start, mut from, mut via) = (self.vehicles[id].motion, self.vehicles[id].pose(), SmallVec::new());
        for &turn in route {
            let Ok(step) = self.course(id).step(self.vehicles[id].motion, turn) else { break };
            if let Some(obstacle) = step.meets {
                self.vehicles[id].motion.facing = step.motion.facing;
                self.show_move(id, &mut from, &mut via, gait, gm);
                if self.collide(id, obstacle, gm)? {
                    return Ok(());
                }
            }
            self.vehicles[id].motion = step.motion;
            via.push(step.motion.at);
            if step.hazard || self.in_the_road(id).next().is_some() {
                self.show_move(id, &mut from, &mut via, gait, gm);
                self.entered(id, step, gm)?;
            }
            if self.arrival(id).is_some() {
                break;
            }
        }
        self.show_move(id, &mut from, &mut via, gait, gm);
        let Motion { facing, hexes, speed, .. } = self.vehicles[id].motion;
        if hexes > start.hexes {
            self.say(id, Event::Arrived { hexes: hexes - start.hexes, facing }, gm);
        }
        if speed == 0 {
            self.halt(id);
        }
        Ok(())
    }

    /// Tells how a vehicle has moved since it was last shown.
    pub(super) fn show_move(
        &mut self,
        id: VehicleId,
        from: &mut Pose,
        via: &mut SmallVec<[Hex; 12]>,
        gait: Gait,
        gm: &mut Gm,
    ) {
        if via.pop().is_some() {
            self.find_berth(id);
        }
        let to = self.vehicles[id].pose();
        if to != *from || !via.is_empty() {
            let trail = Trail { from: std::mem::replace(from, to), via: std::mem::take(via), to };
            self.say(id, Event::Moved { unit: id.into(), trail, gait }, gm);
        }
    }
}
