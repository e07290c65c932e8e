//! R7 and R9: basic driving, and how far and how tightly a vehicle can go.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::{
    Action, ActionUse, Event, Gm, Maneuver, Obstacle, Red, Refusal, Skill, Vehicle,
    action::{allowed, need},
    checks::{Check, Purpose, Term},
    event::{Going, Loss},
};
use crate::{
    engine::{Asked, Gait, Medium, PersonId, VehicleId},
    geometry::{Curve, Pose, Vec2},
};

/// At this speed or less a vehicle may reverse this far, or just stand still.
pub(super) const CRAWL: f32 = 10.0;
const STEADY_DV: i32 = 10;
/// Places are typed to a centimetre, so limits give by about that much.
const SLACK: f32 = 0.02;

/// A vehicle's Move so far this turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Driving {
    pub vehicle: VehicleId,
    /// Its speed as the turn began.
    pub speed: f32,
    pub forward: f32,
    pub reversed: f32,
    /// The greatest bend of its basic driving: going farther must not make that too tight.
    pub sharpest: f32,
    /// The DV10 has been passed, or replaced by something else.
    pub steady: bool,
    /// A crash, slide or stop has settled its speed, and it goes no farther.
    pub halted: bool,
    /// NOS has bought a second Move (R26).
    pub boosted: bool,
    /// Basic flight has used its one step of height (R10).
    pub changed_height: bool,
}

impl Driving {
    pub(super) fn new(vehicle: &Vehicle) -> Self {
        Self {
            vehicle: vehicle.id,
            speed: vehicle.speed,
            forward: 0.0,
            reversed: 0.0,
            sharpest: 0.0,
            steady: false,
            halted: false,
            boosted: false,
            changed_height: false,
        }
    }

    pub fn covered(&self) -> f32 {
        self.forward + self.reversed
    }
}

/// The path of one action. A maneuver's check comes after the first part.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub maneuver: Option<Maneuver>,
    pub parts: SmallVec<[(Curve, Gait); 4]>,
}

impl Route {
    pub fn basic(curve: Curve) -> Self {
        Self { maneuver: None, parts: smallvec![(curve, Gait::Drive)] }
    }

    pub fn length(&self) -> f32 {
        self.parts.iter().map(|(curve, _)| curve.length).sum()
    }

    pub fn end(&self) -> Pose {
        self.parts[self.parts.len() - 1].0.end()
    }

    pub fn reverses(&self) -> bool {
        self.parts[0].0.reverse
    }

    fn sharpest(&self) -> f32 {
        self.parts
            .iter()
            .filter(|(_, gait)| *gait == Gait::Drive)
            .map(|(curve, _)| curve.bend.abs())
            .fold(0.0, f32::max)
    }
}

impl Red {
    /// The active person's Move, if they can drive on.
    pub fn at_the_wheel(&self) -> Result<Driving, Refusal> {
        let driving = self.in_control()?;
        let vehicle = &self.vehicles[driving.vehicle];
        need(vehicle.model.medium != Medium::Air || vehicle.height > 0, Refusal::Grounded)?;
        need(self.metres_left(&driving) > SLACK, Refusal::NoMove)?;
        Ok(driving)
    }

    /// The same, even with no metres left or before taking off.
    pub fn in_control(&self) -> Result<Driving, Refusal> {
        need(!self.is_chase(), Refusal::OnlyOnAMap)?;
        let vehicle = &self.vehicles[self.driven()?];
        let driving = self.turn.driving.ok_or(Refusal::JustSeated)?;
        need(vehicle.started, Refusal::NotStarted)?;
        need(!vehicle.out_of_control, Refusal::OutOfControl)?;
        need(self.actor().plugged || (!self.actor().hands_off && self.actor().hands() > 0), Refusal::HandsOff)?;
        need(!driving.halted && !self.turn.move_spent, Refusal::NoMove)?;
        need(
            driving.steady || !self.struggles(self.turn.person) || self.turn.action == ActionUse::Ready,
            Refusal::Struggling,
        )?;
        Ok(driving)
    }

    /// The most that a vehicle at this speed can cover in a turn.
    pub fn farthest(&self, vehicle: VehicleId, speed: f32) -> f32 {
        let movement = f32::from(self.vehicles[vehicle].model.movement);
        movement + if self.house().momentum { speed.min(movement) } else { movement }
    }

    /// The least that a vehicle at this speed can cover in a turn.
    pub fn least(&self, speed: f32) -> f32 {
        if self.house().momentum && speed > CRAWL { speed / 2.0 } else { 0.0 }
    }

    pub fn metres_left(&self, driving: &Driving) -> f32 {
        let moves = if driving.boosted { 2.0 } else { 1.0 };
        (moves * self.farthest(driving.vehicle, driving.speed) - driving.covered()).max(0.0)
    }

    /// How far it must still coast, were the turn to end after `more` metres.
    pub fn coasting(&self, driving: &Driving, more: f32) -> f32 {
        let owed =
            self.least(driving.speed).min(self.farthest(driving.vehicle, driving.speed)) - driving.covered() - more;
        if owed > SLACK { owed } else { 0.0 }
    }

    /// R9's d: the mean of its speed and the whole turn's distance, with `more` metres to come.
    pub(super) fn pace(&self, driving: &Driving, more: f32) -> f32 {
        f32::midpoint(driving.speed, driving.covered() + more + self.coasting(driving, more))
    }

    /// The tightest radius of basic driving, with `more` metres to come.
    pub fn tightest(&self, driving: &Driving, more: f32) -> f32 {
        (self.pace(driving, more).powi(2) / 36.0).max(self.vehicles[driving.vehicle].model.turning_radius)
    }

    pub fn reverse_left(&self, driving: &Driving) -> f32 {
        if self.vehicles[driving.vehicle].speed <= CRAWL + SLACK {
            (CRAWL - driving.reversed).min(self.metres_left(driving))
        } else {
            0.0
        }
    }

    /// The path of a `Drive` or `Maneuver`, if it is legal.
    pub fn route(&self, action: &Action) -> Result<Route, Refusal> {
        let driving = self.at_the_wheel()?;
        match *action {
            Action::Maneuver { maneuver, after, to } => {
                self.unspent_action()?;
                self.within_limits(&driving, self.maneuver_route(&driving, maneuver, after, to)?)
            }
            Action::Drive { to } => self.basic_route(&driving, to),
            _ => Err(Refusal::NeedsPlace),
        }
    }

    fn basic_route(&self, driving: &Driving, to: Vec2) -> Result<Route, Refusal> {
        let pose = self.vehicles[driving.vehicle].pose;
        need(pose.at.distance(to) > SLACK, Refusal::AlreadyThere)?;
        let arc = |reverse| {
            self.within_limits(driving, Route::basic(Curve::through(pose, to, reverse).ok_or(Refusal::NoReverse)?))
        };
        if pose.local(to).x < 0.0 { arc(true).or_else(|refusal| arc(false).map_err(|_| refusal)) } else { arc(false) }
    }

    fn within_limits(&self, driving: &Driving, route: Route) -> Result<Route, Refusal> {
        let (metres, left) = (route.length(), self.metres_left(driving));
        need(!route.reverses() || metres <= self.reverse_left(driving) + SLACK, Refusal::NoReverse)?;
        need(metres <= left + SLACK, Refusal::TooFar { metres, left })?;
        let (radius, least) = (route.sharpest().max(driving.sharpest).recip(), self.tightest(driving, metres));
        need(radius >= least - SLACK, Refusal::TooTight { radius, least })?;
        Ok(route)
    }

    fn control_skill(&self, who: PersonId) -> Skill {
        self.vehicle_of(who).map_or(Skill::Drive, |vehicle| self.vehicles[vehicle].model.control_skill())
    }

    /// REF + control skill is 9 or less, or in a chase under 9 with Moto (R32). Armour counts; wounds and Whiplash do not.
    pub fn struggles(&self, who: PersonId) -> bool {
        let person = &self.people[who];
        let total = person.reflexes() + person.sheet.skill(self.control_skill(who));
        if self.is_chase() && !self.house().chase_struggle_at_nine { total + person.sheet.moto < 9 } else { total <= 9 }
    }

    /// Refuses if driving takes the active person's Action (R7, R32, R33).
    pub(super) fn wheel_leaves_action(&self) -> Result<(), Refusal> {
        if let Ok((_, position)) = self.operated() {
            need(position.hazards.is_empty(), Refusal::HazardAhead)?;
            return need(!self.struggles(self.turn.person), Refusal::Overtaxed);
        }
        let under_way = self.turn.driving.is_some_and(|driving| self.vehicles[driving.vehicle].is_moving());
        need(!(under_way && self.struggles(self.turn.person)), Refusal::Struggling)
    }

    pub(super) fn control_check(&self, who: PersonId, purpose: Purpose) -> Check {
        self.skill_check(who, Term::Reflexes, self.control_skill(who), purpose)
            .with(Term::Moto, self.people[who].sheet.moto)
    }

    /// What a driver adds to the d10.
    pub fn control_bonus(&self, who: PersonId) -> i32 {
        self.control_check(who, Purpose::KeepControl).bonus()
    }

    pub(super) fn drive(&mut self, action: &Action, gm: &mut Gm) -> Asked<()> {
        let (route, before) = (allowed(self.route(action)), allowed(self.at_the_wheel()));
        let (vehicle, length) = (before.vehicle, route.length());
        let pace = if route.reverses() { -self.pace(&before, length) } else { self.pace(&before, length) };
        let share_left = |driven: f32| {
            1.0 - (before.covered() + driven) / (before.covered() + length + self.coasting(&before, length)).max(1.0)
        };
        let (share_at_start, share_at_check) = (share_left(0.0), share_left(route.parts[0].0.length));
        self.turn.driving = Some(Driving {
            sharpest: before.sharpest.max(route.sharpest()),
            steady: before.steady || route.maneuver.is_some(),
            ..before
        });
        let Some(maneuver) = route.maneuver else {
            let how = if route.reverses() { Going::Reverse } else { Going::Forward };
            if self.keeps_steady(pace, share_at_start, gm)? {
                self.set_off(vehicle, route.parts[0].0, how, gm)?;
            }
            return Ok(());
        };
        self.spend_action();
        self.turn.move_spent = true;
        if !self.travel(vehicle, &route.parts[..1], gm)? {
            return Ok(());
        }
        if !self.attempt(self.control_check(self.turn.person, Purpose::Maneuver(maneuver)), maneuver.dv(), gm)? {
            return self.lose_control(vehicle, Loss::FailedCheck, pace, share_at_check, gm);
        }
        self.shake_roof(vehicle, gm)?;
        if matches!(maneuver, Maneuver::BootlegTurn | Maneuver::Aerobatic(_)) {
            self.spin_to(vehicle, route.parts[1].0.from, gm);
        }
        if let Maneuver::Aerobatic(Some(height)) = maneuver {
            self.fly_to(vehicle, height, gm);
        }
        if self.travel(vehicle, &route.parts[1..], gm)? && maneuver.ends_at_rest() {
            self.halt(vehicle);
            if maneuver == Maneuver::Landing {
                self.fly_to(vehicle, 0, gm);
            }
        }
        Ok(())
    }

    /// Follows one arc. The distance told is to the first thing in the way, unless that is someone who may step aside.
    fn set_off(&mut self, vehicle: VehicleId, curve: Curve, how: Going, gm: &mut Gm) -> Asked<()> {
        let contact = self.contact_along(vehicle, &curve, &[]).filter(|it| !matches!(it.1, Obstacle::Person(_)));
        let metres = contact.map_or(curve.length, |contact| contact.0);
        self.say(gm, Event::SetOff { vehicle, driver: self.turn.person, metres, how });
        self.travel(vehicle, &[(curve, Gait::Drive)], gm).map(drop)
    }

    /// Rolls the DV10 if it is owed. On a failure the vehicle slides, and this gives false.
    pub(super) fn keeps_steady(&mut self, pace: f32, share_of_turn: f32, gm: &mut Gm) -> Asked<bool> {
        let who = self.turn.person;
        let Some(driving) = self.turn.driving.filter(|driving| !driving.steady && self.struggles(who)) else {
            return Ok(true);
        };
        self.turn.driving = Some(Driving { steady: true, ..driving });
        self.spend_action();
        let passed = self.attempt(self.control_check(who, Purpose::Steady), STEADY_DV, gm)?;
        if !passed {
            self.lose_control(driving.vehicle, Loss::FailedCheck, pace, share_of_turn, gm)?;
        }
        Ok(passed)
    }

    /// The coasting that ending the turn now would bring.
    pub fn coast(&self) -> Option<Curve> {
        let driving = self.turn.driving.filter(|driving| !driving.halted)?;
        let metres = self.coasting(&driving, 0.0);
        (metres > 0.0).then(|| Curve::straight(self.vehicles[driving.vehicle].pose, metres))
    }

    pub(super) fn finish_driving(&mut self, gm: &mut Gm) -> Asked<()> {
        let Some(driving) = self.turn.driving else { return Ok(()) };
        let vehicle = driving.vehicle;
        if !driving.halted && self.vehicles[vehicle].is_moving() {
            self.keeps_steady(self.pace(&driving, 0.0), 1.0, gm)?;
        }
        if let Some(curve) = self.coast() {
            self.set_off(vehicle, curve, Going::Coasting, gm)?;
        }
        self.release_holds(vehicle, gm)?;
        // Someone who let go before driving has not braked either, so it keeps its speed for the slide (R6).
        let hands_off = self.actor().hands_off;
        if let Some(driving) = self.turn.driving.take().filter(|it| !it.halted && (it.covered() > 0.0 || !hands_off)) {
            // To the centimetre, so that exactly 10 m is not taken for more.
            self.vehicles[vehicle].speed = (driving.covered() * 100.0).round() / 100.0;
        }
        Ok(())
    }

    /// Brings a vehicle to rest, and ends its Move if this is its turn.
    pub(super) fn halt(&mut self, vehicle: VehicleId) {
        self.vehicles[vehicle].speed = 0.0;
        if let Some(driving) = self.driving_of(vehicle) {
            driving.halted = true;
        }
    }

    /// The vehicle's Move, if this is its turn.
    pub(super) fn driving_of(&mut self, vehicle: VehicleId) -> Option<&mut Driving> {
        self.turn.driving.as_mut().filter(|driving| driving.vehicle == vehicle)
    }
}
