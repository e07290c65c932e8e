//! X6: the five maneuvers.

use smallvec::SmallVec;

use super::{
    Action, Event, Gm, HexRules, Leg, Maneuver, Motion, Rank, Refusal,
    checks::{Check, Purpose, haste},
    event::{Blow, Condition},
};
use crate::engine::{Asked, Degree, Gait, Rules, VehicleId, allowed, need};

/// In a hex on the target's rear flank, heading within a face of its way.
#[inline]
pub fn in_pit_position(attacker: &Motion, target: &Motion) -> bool {
    let on_flank = |faces| target.at + target.facing.turned(faces).step() == attacker.at;
    (on_flank(2) || on_flank(-2)) && attacker.facing.turn_to(target.facing).abs() <= 1
}

impl HexRules {
    pub(super) fn may_maneuver(&self, maneuver: Maneuver, leg: Option<&Leg>) -> Result<(), Refusal> {
        let vehicle = self.at_the_wheel()?;
        need(self.actor().sheet.rank >= Rank::Trained, Refusal::Untrained)?;
        if let Some(leg) = leg {
            return if maneuver.leads() {
                self.after_success(maneuver)?.trace(leg).map(drop)
            } else {
                self.after_leg(leg)?.may_maneuver(maneuver, None)
            };
        }
        match maneuver {
            Maneuver::BootlegTurn(faces) => {
                need((1..=3).contains(&faces.unsigned_abs()), Refusal::Faces)?;
                need(vehicle.is_moving(), Refusal::AtRest)?;
            }
            Maneuver::DeadStop => need(vehicle.is_moving(), Refusal::AtRest)?,
            Maneuver::Drift => {
                need(self.free_to_move()?.is_moving(), Refusal::AtRest)?;
                need(!self.turn.drifting, Refusal::Made)?;
                need(vehicle.maneuverability() > 0, Refusal::Perfect)?;
            }
            Maneuver::Pit(target) => {
                need(target != vehicle.id && self.stands(target), Refusal::NoTarget)?;
                need(vehicle.is_moving(), Refusal::AtRest)?;
                need(in_pit_position(&vehicle.motion, &self.vehicles[target].motion), Refusal::NotOnFlank)?;
            }
            Maneuver::Ski => {
                need(vehicle.model.can_ski, Refusal::CannotSki)?;
                need(self.actor().sheet.rank >= Rank::Expert, Refusal::NotExpert)?;
                need(!self.turn.skiing, Refusal::Made)?;
                self.free_to_move()?;
            }
        }
        self.afford(maneuver.actions())
    }

    /// The check for a maneuver by this vehicle, were it at this speed.
    pub fn maneuver_check(&self, id: VehicleId, maneuver: Maneuver, speed: u8) -> Check {
        let base = |dc| self.pilot_check(Purpose::Maneuver(maneuver), dc);
        let check = |dc| base(dc).at_speed(speed);
        match maneuver {
            Maneuver::BootlegTurn(-1 | 1) => check(15),
            Maneuver::BootlegTurn(-2 | 2) => check(18),
            Maneuver::BootlegTurn(_) => check(22),
            Maneuver::DeadStop => base(20).harder("speed", 2 * haste(speed)),
            Maneuver::Drift => check(20),
            Maneuver::Ski => check(30),
            Maneuver::Pit(target) => {
                let larger = self.vehicles[target].model.size as i32 - self.vehicles[id].model.size as i32;
                let pilot = self.pilot(target).map_or(0, |pilot| pilot.sheet.pilot);
                check(10).harder("their Pilot", pilot).harder("size", 2 * larger)
            }
        }
    }

    /// The fight as it would be after a Drift or Ski that is a plain success.
    pub fn after_success(&self, maneuver: Maneuver) -> Result<Self, Refusal> {
        self.may_maneuver(maneuver, None)?;
        let mut after = self.clone();
        after.turn.actions -= maneuver.actions();
        after.take_up(self.at_the_wheel()?.id, maneuver, Degree::Success);
        Ok(after)
    }

    /// What a Drift or Ski does to the rest of the move.
    fn take_up(&mut self, id: VehicleId, maneuver: Maneuver, degree: Degree) {
        if maneuver == Maneuver::Ski {
            self.turn.skiing = degree.passed();
            return;
        }
        self.turn.drifting = degree.passed();
        if matches!(degree, Degree::Success | Degree::CriticalFailure) {
            self.vehicles[id].motion = self.vehicles[id].motion.slowed();
            self.turn.speed_lost += 1;
        }
    }

    pub(super) fn maneuver(&mut self, maneuver: Maneuver, leg: Option<&Leg>, gm: &mut Gm) -> Asked<()> {
        if let Some(run_up) = leg.filter(|_| !maneuver.leads()) {
            self.drive(run_up, gm)?;
            self.judge(super::goals::Moment::Action, gm);
            // A Push that fails, or a collision, may have spoiled the run-up.
            if self.check(&Action::Maneuver(maneuver, None)).is_err() {
                return Ok(());
            }
        }
        let vehicle = allowed(self.at_the_wheel());
        let (id, speed) = (vehicle.id, vehicle.motion.speed);
        if let Maneuver::Pit(target) = maneuver {
            self.reveal(id.into());
            self.reveal(target.into());
        }
        self.turn.actions -= maneuver.actions();
        let degree = self.attempt(self.maneuver_check(id, maneuver, speed), gm)?;
        match maneuver {
            Maneuver::BootlegTurn(faces) => self.spin(id, if degree.passed() { faces } else { 0 }, gm),
            Maneuver::DeadStop if degree.passed() => self.vehicles[id].moved = true,
            Maneuver::DeadStop => self.brake(id, Gait::Stunt, gm)?,
            Maneuver::Pit(target) => return self.pit(id, target, degree, gm),
            Maneuver::Drift | Maneuver::Ski => {
                self.take_up(id, maneuver, degree);
                if degree.passed() {
                    let state = if maneuver == Maneuver::Ski { Condition::Skiing } else { Condition::Drifting };
                    self.say_became(id, state, gm);
                }
            }
        }
        if maneuver == Maneuver::DeadStop && degree != Degree::CriticalFailure {
            self.halt(id);
        }
        if self.vehicles[id].motion.speed != speed && self.stands(id) {
            self.say_became(id, Condition::Slowed(self.vehicles[id].motion.speed), gm);
        }
        match leg {
            _ if degree == Degree::CriticalFailure && maneuver != Maneuver::Drift => self.lose_control(id, gm),
            Some(leg) if maneuver.leads() && degree.passed() => self.drive(&self.resumed(id, leg), gm),
            _ => Ok(()),
        }
    }

    /// A leg that was planned for a plain success, at the speed that the dice left.
    fn resumed(&self, id: VehicleId, leg: &Leg) -> Leg {
        let speeds = self.speeds(&self.vehicles[id], u8::MAX);
        Leg { speed: leg.speed.max(*speeds.start()), ..leg.clone() }
    }

    fn spin(&mut self, id: VehicleId, faces: i8, gm: &mut Gm) {
        let vehicle = &mut self.vehicles[id];
        let mut from = vehicle.pose();
        (vehicle.motion, vehicle.moved) = (vehicle.motion.spun(faces), true);
        self.show_move(id, &mut from, &mut SmallVec::new(), Gait::Stunt, gm);
        if faces != 0 {
            self.say_became(id, Condition::Facing(self.vehicles[id].motion.facing), gm);
        }
    }

    fn pit(&mut self, id: VehicleId, target: VehicleId, degree: Degree, gm: &mut Gm) -> Asked<()> {
        let speed = self.vehicles[id].motion.speed;
        if degree == Degree::CriticalFailure {
            let reflex = ("Reflex", self.actor().sheet.reflex);
            let save = Check::new(self.turn.person, Purpose::KeepControl, reflex, 15);
            let kept = self.attempt(save.at_speed(speed), gm)?.passed();
            return if kept { Ok(()) } else { self.lose_control(id, gm) };
        }
        self.say(id, Event::Clipped { vehicle: id, at: self.pose_of(id).at.lerp(self.pose_of(target).at, 0.7) }, gm);
        let both = [(id, target), (target, id)];
        for &(from, to) in &both[..if degree == Degree::CriticalSuccess { 1 } else { 2 }] {
            let blow = Blow { glancing: true, ..self.collision_blow(from, speed, gm)? };
            self.harm(to.into(), Some(from.into()), blow, gm);
        }
        if degree.passed() {
            self.vehicles[id].moved = true;
            for stopped in [target, id] {
                if self.vehicles[stopped].is_moving() {
                    self.halt(stopped);
                    self.say_became(stopped, Condition::Slowed(0), gm);
                }
            }
        }
        Ok(())
    }
}
