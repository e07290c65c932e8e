//! R11 and R25: losing control, the slide that follows, and getting control back.

use super::{Event, Gm, Red, checks::Purpose, event::Loss, house::Regain};
use crate::{
    content::layout::Surface,
    dice::Dice,
    engine::{Asked, Gait, PersonId, Reading, Target, Topic, VehicleId},
    geometry::{Block, Curve, Pose, Vec2},
    physics::Skid,
};

const TURN_SECONDS: f32 = 3.0;
/// Even a check failed at the very end of a Move has consequences.
const SHORTEST_SLIDE_SECONDS: f32 = 1.0;
const KEEP_CONTROL_DV: i32 = 13;

impl Red {
    /// Slides at `pace` metres a turn (backwards if negative), for what is left of the turn.
    pub(super) fn lose_control(
        &mut self,
        vehicle: VehicleId,
        why: Loss,
        pace: f32,
        share_of_turn: f32,
        gm: &mut Gm,
    ) -> Asked<()> {
        if self.is_chase() {
            return self.spin_out(vehicle, why, gm);
        }
        self.vehicles[vehicle].out_of_control = true;
        if let Some(driving) = self.driving_of(vehicle) {
            driving.halted = true;
            self.turn.move_spent = true;
            self.spend_action();
        }
        let kick = self.roll(vehicle.into(), Dice::D10, Reading::Total, Topic::Drift, gm)?[0];
        self.say(gm, Event::LostControl { vehicle, why, kick, speed: pace.abs() });
        self.shake_roof(vehicle, gm)?;

        // 1 is hard left and 10 hard right. A slow vehicle has less to spin with.
        let lean = (f32::from(kick) - 5.5) / 4.5;
        let speed = pace / TURN_SECONDS;
        let mut velocity = self.vehicles[vehicle].pose.turned(lean * 0.25).forward() * speed;
        let mut spin = (lean.signum() * 1.2 + lean * 1.6) * (speed.abs() / 8.0).min(1.0);
        let mut seconds = (TURN_SECONDS * share_of_turn).max(SHORTEST_SLIDE_SECONDS);
        let mut passed = Vec::new();
        loop {
            let (pose, size) = (self.vehicles[vehicle].pose, self.vehicles[vehicle].model.size());
            let reach = velocity.length() * seconds + size.length();
            let near = self
                .obstacles(Some(vehicle), (pose.at, pose.at), reach)
                .filter(|(obstacle, _)| !passed.contains(obstacle));
            // Tyres bend a slide but never send it back, so what lies behind is left out.
            let ahead = |block: &Block| {
                block
                    .corners()
                    .iter()
                    .any(|corner| (*corner - pose.at).dot(velocity.normalize_or_zero()) > -size.length())
            };
            let (names, obstacles): (Vec<_>, Vec<_>) = near.filter(|(_, block)| ahead(block)).unzip();
            // The air holds an aircraft about as well as water does a boat.
            let (patches, ground) = match self.vehicles[vehicle].height {
                0 => (
                    self.street.terrain.patches(Block::between(pose.at - reach, pose.at + reach)),
                    self.street.terrain.layout.ground,
                ),
                _ => (Vec::new(), Surface::Water),
            };
            let slide = gm.slide(Skid { pose, size, velocity, spin, seconds, obstacles, patches, ground })?;
            (velocity, spin, seconds) = (slide.velocity, slide.spin, seconds - slide.seconds);

            let end = slide.trail[slide.trail.len() - 1];
            self.vehicles[vehicle].pose = end;
            self.vehicles[vehicle].speed = (velocity.length() * TURN_SECONDS).round();
            self.say(gm, Event::Moved { unit: Target::Vehicle(vehicle), trail: slide.trail, gait: Gait::Slide });
            let Some(met) = slide.met.map(|index| names[index]) else {
                // It drives on next turn with only the part of its motion that lies along its heading.
                self.vehicles[vehicle].speed = (velocity.dot(end.forward()).max(0.0) * TURN_SECONDS).round();
                break;
            };
            let onward = Curve::straight(
                Pose::new(end.at, velocity.normalize_or(Vec2::X).to_angle()),
                velocity.length() * seconds.max(0.0),
            );
            if !self.meet(vehicle, met, true, &onward, gm)? || seconds <= 0.0 {
                break;
            }
            // A shoved wreck has moved, and can be hit again where it now lies.
            passed.extend(Some(met).filter(|met| !matches!(met, super::Obstacle::Vehicle(_))));
        }
        self.clear_underfoot(vehicle, gm);
        Ok(())
    }

    /// Slides for a whole turn at its present speed.
    fn career(&mut self, vehicle: VehicleId, why: Loss, gm: &mut Gm) -> Asked<()> {
        self.lose_control(vehicle, why, self.vehicles[vehicle].speed, 1.0, gm)
    }

    /// Moves the vehicles that go on this person's initiative and have nobody driving them.
    /// Those that never had a driver go at the round's end, with `None`.
    pub(super) fn run_away_vehicles(&mut self, initiative: Option<PersonId>, gm: &mut Gm) -> Asked<()> {
        let due = |vehicle: &&super::Vehicle| {
            vehicle.chase.is_none()
                && vehicle.moves_on == initiative
                && (vehicle.is_moving() || vehicle.out_of_control)
                && self.driver(vehicle.id).is_none()
        };
        let runaways: Vec<_> = self.vehicles.iter().filter(due).map(|vehicle| vehicle.id).collect();
        for vehicle in runaways {
            self.vehicles[vehicle].out_of_control = false;
            if self.vehicles[vehicle].is_moving() {
                self.career(vehicle, Loss::NoDriver, gm)?;
            }
        }
        Ok(())
    }

    /// At the start of a driver's turn.
    pub(super) fn retake_control(&mut self, vehicle: VehicleId, gm: &mut Gm) -> Asked<()> {
        let was_lost = std::mem::take(&mut self.vehicles[vehicle].out_of_control);
        if !self.vehicles[vehicle].is_moving() {
            Ok(())
        } else if self.actor().hands_off {
            self.career(vehicle, Loss::HandsOff, gm)
        } else if was_lost && self.house().regain_control == Regain::Check {
            self.fight_for_control(vehicle, Purpose::RegainControl, gm)
        } else {
            Ok(())
        }
    }

    /// DV13, or a slide, for the driver of a moving vehicle.
    pub(super) fn fight_for_control(&mut self, vehicle: VehicleId, purpose: Purpose, gm: &mut Gm) -> Asked<()> {
        let under_way = self.vehicles[vehicle].is_moving() && !self.vehicles[vehicle].out_of_control;
        if let Some(driver) = self.driver(vehicle).filter(|_| under_way)
            && !self.attempt(self.control_check(driver.id, purpose), KEEP_CONTROL_DV, gm)?
        {
            self.career(vehicle, Loss::FailedCheck, gm)?;
        }
        Ok(())
    }
}
