//! What an action sets out to do, before any dice.

use super::{board::count_actions, glossary};
use crate::{
    content::hexmap::{self, count_hexes},
    engine::{Plan, Stroke, StrokeKind, VehicleId},
    geometry::Pose,
    rules::hex::{Action, HexRules, Leg, Maneuver, Motion, Obstacle, course::Step},
};

impl HexRules {
    pub(super) fn foresee(&self, action: &Action) -> Plan {
        let titled = |title: String, actions| Plan { title, cost: count_actions(actions), ..Plan::default() };
        let me = self.turn.person;
        match *action {
            Action::Begin => Plan::default(),
            Action::End => self.plan_end(),
            Action::Drive(ref leg) => self.plan_leg(leg, StrokeKind::Safe),
            Action::Maneuver(maneuver, ref leg) => self.plan_maneuver(maneuver, leg.as_ref()),
            Action::Reverse => {
                let mut plan = titled("Reverse".into(), 1);
                if let Ok((id, step)) = self.may_reverse() {
                    self.draw(&mut plan, id, self.vehicles[id].motion, &[step], StrokeKind::Safe);
                }
                plan
            }
            Action::Stop => self.with_braking(titled("Stop".into(), 1), StrokeKind::Safe),
            Action::TakeControl => titled("Take control".into(), 1),
            Action::TakeWheel => titled("Take the wheel".into(), 1),
            Action::Shoot { target, .. } => {
                let (from, to) = (self.pose_of(me).at, self.pose_of(target).at);
                Plan {
                    title: format!("Shoot {}", self.mention(target)),
                    cost: format!(
                        "1 action · {}",
                        count_hexes(self.hex_of(me).unsigned_distance_to(self.hex_of(target)))
                    ),
                    strokes: vec![Stroke { points: vec![from, to], kind: StrokeKind::Aim }],
                    marks: vec![to],
                    ..Plan::default()
                }
            }
            Action::Walk(to) => {
                let end = self.actor().pose_in(to);
                let strokes = vec![Stroke { points: vec![self.pose_of(me).at, end.at], kind: StrokeKind::Safe }];
                Plan { strokes, ghost: Some((me.into(), end)), ..titled("Walk".into(), 3) }
            }
            Action::Enter(vehicle) => titled(format!("Get into {}", self.mention(vehicle)), 1),
            Action::Exit => titled("Get out".into(), 1),
        }
    }

    /// Adds some steps to a plan, with what they run into. A coast leaves the ghost where it is.
    fn draw(&self, plan: &mut Plan, id: VehicleId, from: Motion, steps: &[Step], kind: StrokeKind) {
        let (mut points, mut end) = (vec![hexmap::centre(from.at)], from.pose());
        for step in steps {
            let Motion { at, facing, .. } = step.motion;
            if let Some(obstacle) = step.meets {
                let hit = if matches!(obstacle, Obstacle::Wall(_)) { at + facing.step() } else { at };
                let (name, mark) = (self.obstacle_name(obstacle), end.at.midpoint(hexmap::centre(hit)));
                let then = if kind == StrokeKind::Coast { "Straight on, it runs" } else { "Runs" };
                plan.notes.push(format!("{then} into {name}."));
                if matches!(obstacle, Obstacle::Wall(_)) && kind != StrokeKind::Coast {
                    plan.warning = Some(format!("This runs into {name}."));
                }
                plan.marks.push(mark);
                points.push(mark);
                end = Pose::new(end.at, facing.radians());
                break;
            }
            end = step.motion.pose();
            points.push(end.at);
            if step.hazard {
                plan.notes.push("Crosses a hazard: 2d6, and 1 speed.".into());
                plan.marks.push(end.at);
            }
        }
        plan.notes.dedup();
        plan.strokes.extend((points.len() > 1).then(|| Stroke { points: hexmap::rounded(&points), kind }));
        if kind != StrokeKind::Coast {
            plan.ghost = Some((id.into(), end));
        }
    }

    fn plan_leg(&self, leg: &Leg, kind: StrokeKind) -> Plan {
        let (Ok(vehicle), Ok(steps), Ok(after)) = (self.at_the_wheel(), self.trace(leg), self.after_leg(leg)) else {
            return Plan::default();
        };
        let (id, pushed, end) = (vehicle.id, vehicle.is_pushed_at(leg.speed), after.vehicles[vehicle.id].motion);
        let paid = if vehicle.moved { "Same move".into() } else { count_actions(vehicle.actions_at(leg.speed)) };
        let mut plan = Plan {
            title: format!("{} at speed {}", if pushed { "Push" } else { "Drive" }, leg.speed),
            cost: format!("{paid} · {}", count_hexes(steps.len() as u32)),
            ..Plan::default()
        };
        self.draw(&mut plan, id, vehicle.motion, &steps, if pushed { StrokeKind::Risky } else { kind });
        if pushed {
            plan.notes.push(format!("A failure gets only as far as speed {}.", vehicle.cruise()));
        }
        if steps.iter().all(|step| step.meets.is_none()) {
            after.look_ahead(&mut plan, id, end);
        }
        plan
    }

    /// What follows from the end of a leg: the rest of the move, the next turn, and who is in range.
    fn look_ahead(&self, plan: &mut Plan, id: VehicleId, end: Motion) {
        let course = self.course(id);
        let rest: Vec<_> = course.straight_on(end, u8::MAX).collect();
        if rest.is_empty() {
            let wait = course.handling.wait(end.straight);
            let turn =
                if wait == 0 { "free to turn".into() } else { format!("{} from a turn", count_hexes(wait.into())) };
            plan.notes.push(format!("Ends facing {}, {turn}.", end.facing.compass()));
            if self.arrival(id).is_none() && !self.course_next_turn(id).has_room(end) {
                plan.notes.push("Next turn, no Drive from there misses the walls.".into());
            }
        } else {
            plan.notes.push(format!("{} speed is left to spend.", end.left));
            self.draw(plan, id, end, &rest, StrokeKind::Coast);
        }
        let guns =
            self.crew(id).flat_map(|by| by.sheet.weapons.iter().filter(|it| by.can_wield(it)).map(move |it| (by, it)));
        let guns: Vec<_> = guns.collect();
        for target in self.enemies(self.turn.side).map(|enemy| enemy.vehicle().map_or(enemy.id.into(), Into::into)) {
            let (there, listed) = (self.hex_of(target), plan.in_range.iter().any(|(known, _)| *known == target));
            let hexes = there.unsigned_distance_to(end.at);
            let reaches = guns.iter().any(|(by, weapon)| self.aim(by, weapon, target, hexes).is_some());
            if reaches && !listed && self.in_sight(end.at, there) {
                plan.in_range.push((target, count_hexes(hexes)));
            }
        }
    }

    fn with_braking(&self, mut plan: Plan, kind: StrokeKind) -> Plan {
        if let Ok(vehicle) = self.at_the_wheel() {
            let (motion, hexes) = vehicle.braking(vehicle.motion);
            let steps: Vec<_> = self.course(vehicle.id).straight_on(motion, hexes).collect();
            self.draw(&mut plan, vehicle.id, motion, &steps, kind);
        }
        plan
    }

    fn plan_maneuver(&self, maneuver: Maneuver, leg: Option<&Leg>) -> Plan {
        let (mut plan, after) = match leg {
            Some(leg) if maneuver.leads() => {
                let after = self.after_success(maneuver).ok();
                let plan = after.as_ref().map(|after| after.plan_leg(leg, StrokeKind::Risky));
                (plan.unwrap_or_default(), after.and_then(|after| after.after_leg(leg).ok()))
            }
            Some(leg) => (self.plan_leg(leg, StrokeKind::Safe), self.after_leg(leg).ok()),
            None => (Plan::default(), None),
        };
        let there = after.as_ref().unwrap_or(self);
        let Ok(vehicle) = there.at_the_wheel() else { return plan };
        let unpaid = if leg.is_some() && maneuver.leads() { 0 } else { maneuver.actions() };
        let (name, motion) = (glossary::maneuver(maneuver).0, vehicle.motion);
        plan.cost = count_actions(self.turn.actions - there.turn.actions + unpaid);
        plan.cost.extend(leg.map(|leg| format!(" · {} at speed {}", count_hexes(leg.route.len() as u32), leg.speed)));
        plan.title = name.into();
        let note = match maneuver {
            Maneuver::BootlegTurn(faces) => {
                let spun = motion.spun(faces);
                plan.title = format!("{name} to face {}", spun.facing.compass());
                plan.ghost = Some((vehicle.id.into(), spun.pose()));
                format!("Made or not, it ends the move at speed {}.", spun.speed)
            }
            Maneuver::Pit(target) => {
                plan.title = format!("{name} {}", self.mention(target));
                plan.marks.push(self.pose_of(target).at);
                "A success stops both vehicles.".into()
            }
            Maneuver::DeadStop => {
                plan = there.with_braking(plan, StrokeKind::Coast);
                "A failure runs on, as an ordinary Stop.".into()
            }
            _ if leg.is_some() => "After a failure, you choose another move.".into(),
            Maneuver::Drift => "One hex fewer between turns, for this move.".into(),
            Maneuver::Ski => "Clears narrow hexes and hazards this turn.".into(),
        };
        plan.notes.insert(0, note);
        if self.turn.actions == maneuver.actions() && !vehicle.moved && vehicle.is_moving() && maneuver.leads() {
            plan.warning = Some("That leaves no action to drive with.".into());
        }
        plan
    }

    fn plan_end(&self) -> Plan {
        let mut plan = Plan { title: "End the turn".into(), ..Plan::default() };
        if let Some(vehicle) =
            self.actor().vehicle().filter(|_| self.actor().is_at_wheel()).map(|id| &self.vehicles[id])
        {
            let steps: Vec<_> = self.course(vehicle.id).straight_on(vehicle.coasting(), u8::MAX).collect();
            self.draw(&mut plan, vehicle.id, vehicle.motion, &steps, StrokeKind::Coast);
            let crash = steps
                .last()
                .and_then(|step| step.meets)
                .map(|it| format!("You will run into {}.", self.obstacle_name(it)));
            let undriven = !vehicle.moved && vehicle.is_moving() && self.reach(false).is_ok();
            plan.warning = crash.or(undriven.then(|| "You have not driven, and will go out of control.".into()));
        }
        let fair_shot =
            |weapon| self.targets().any(|target| self.shot(target, weapon).is_ok_and(|check| check.chance() > 0.2));
        if plan.warning.is_none() && self.turn.attacks == 0 && (0..self.actor().sheet.weapons.len()).any(fair_shot) {
            plan.warning = Some("You still have a shot.".into());
        }
        plan
    }
}
