//! What an action sets out to do: its path, what it would hit, and what to think twice about.

use super::offers::maneuver_name;
use crate::{
    engine::{Gait, Plan, Rules, Stroke, StrokeKind, Target, VehicleId, sentence_case},
    geometry::{Block, Curve, Pose, length_of},
    rules::red::{
        Action, ActionUse, Care, Goal, Help, Maneuver, Mark, Obstacle, Person, Post, Red, Route, attacks::Defence,
        driving::CRAWL,
    },
};

/// More labels than this would hide the map.
const MOST_IN_RANGE: usize = 12;

fn stroke(curve: &Curve, kind: StrokeKind) -> Stroke {
    Stroke { points: curve.poses(0.5).iter().map(|pose| pose.at).collect(), kind }
}

impl Red {
    pub(super) fn foresee(&self, action: &Action) -> Plan {
        let named = |title: &str| Plan { title: title.into(), ..Plan::default() };
        let takes_action = |title: &str| Plan { cost: "Takes your Action".into(), ..named(title) };
        match *action {
            Action::Drive { .. } | Action::Maneuver { .. } => {
                self.route(action).map(|route| self.plan_route(&route)).unwrap_or_default()
            }
            Action::Walk { to } => {
                let points = self.walk_to(to).unwrap_or_default();
                let hurt = self.strain(length_of(&points)).filter(|&hurt| hurt > 0);
                let exit = self
                    .overlapped(None, Person::footprint_at(to))
                    .find(|touched| matches!(touched, Obstacle::Exit(_)));
                Plan {
                    cost: format!("Part of your Move · {:.0} m", length_of(&points)),
                    ghost: points
                        .last_chunk()
                        .map(|&[from, to]| (self.turn.person.into(), Pose::new(to, (to - from).to_angle()))),
                    strokes: vec![Stroke { points, kind: StrokeKind::Safe }],
                    in_range: self.in_range_from(Person::footprint_at(to)),
                    notes: hurt
                        .map(|hurt| format!("Moving with these injuries costs {hurt} HP."))
                        .into_iter()
                        .collect(),
                    warning: exit.and_then(|exit| self.leaving_warning(exit)),
                    ..named("Walk")
                }
            }
            Action::Attack(attack) => self.plan_attack(attack),
            Action::Blast(attack) => self.plan_blast(attack),
            Action::Hold(Mark::Anyone) => Plan {
                notes: vec!["Attacks the easiest enemy during the vehicle's next Move.".into()],
                ..takes_action("Hold fire")
            },
            Action::Hold(Mark::Target(target)) => Plan {
                cost: "Takes your Action".into(),
                marks: vec![self.footprint(target).centre],
                notes: vec!["Attacks during the vehicle's next Move, at the point with the best chance.".into()],
                ..named(&format!("Hold fire for {}", self.mention(target)))
            },
            Action::Enter { vehicle, .. } => takes_action(&format!("Get into {}", self.mention(vehicle))),
            Action::Tend { by, care } => {
                let (verb, cost) = match care {
                    Care::Repair(vehicle) => {
                        ("Repair", format!("Takes {} {}", self.name(by), self.damage_to(vehicle).time().0))
                    }
                    Care::Stabilise(_) => ("Stabilise", format!("Takes {} an Action", self.name(by))),
                    Care::Treat(..) => ("Treat", format!("Takes {} an Action", self.name(by))),
                };
                Plan { cost, ..named(&format!("{verb} {}", self.mention(care.patient()))) }
            }
            Action::Exit => {
                let warning = self.actor().vehicle().map(|vehicle| &self.vehicles[vehicle]).and_then(|vehicle| {
                    match vehicle.height {
                        _ if self.is_chase() => Some("Getting out leaves the chase, and hurts at speed.".into()),
                        0 => (vehicle.speed > CRAWL).then(|| "Getting out at this speed deals 2d6.".into()),
                        height => Some(format!("It is {height} m down, at 2d6 for each 10 m.")),
                    }
                });
                Plan { warning, ..named("Get out") }
            }
            Action::Surrender => Plan {
                warning: Some(format!("{} will be out of the fight for good.", self.name(self.turn.person))),
                ..named("Surrender")
            },
            Action::End => self.plan_end(),
            Action::Stop if self.is_chase() => {
                Plan { warning: Some("Stopping leaves the chase.".into()), ..takes_action("Stop") }
            }
            Action::Shift { by, to } => {
                let deserts = self.post(&self.people[by]) == Some(Post::Wheel) && self.is_driving(&self.people[by]);
                let title = ["Take the wheel", "Take a seat", "Take the turret", "Climb on top"][to as usize];
                Plan {
                    cost: "Takes a Move".into(),
                    warning: deserts.then(|| "Nobody will be driving.".into()),
                    ..named(title)
                }
            }
            Action::Spikes { follower } => Plan {
                marks: vec![self.footprint(follower).centre],
                ..takes_action(&format!("Drop spikes for {}", self.mention(follower)))
            },
            Action::Nos => takes_action("NOS: a second Move"),
            Action::Rule { rule, on } => named(&format!("{}: {}", rule.label(), if on { "on" } else { "off" })),
            Action::Chase { maneuver, target } => self.plan_chase_maneuver(maneuver, target),
            Action::FaceHazard => self.plan_hazards(),
            Action::Leap { by, onto } => self.plan_leap(by, onto),
            Action::Help(Help::Tactics(ally)) => takes_action(&format!("Call a shot for {}", self.name(ally))),
            Action::Help(Help::LocalExpert) => takes_action("Call a short cut"),
            Action::Help(Help::Perception) => takes_action("Watch the way ahead"),
            Action::Throw => Plan {
                marks: self.may_throw().iter().map(|&follower| self.footprint(follower).centre).collect(),
                ..takes_action("Throw junk")
            },
            _ => named(&sentence_case(&self.write_line(action))),
        }
    }

    fn plan_route(&self, route: &Route) -> Plan {
        let Some(driving) = self.turn.driving else { return Plan::default() };
        let (vehicle, contact) = (driving.vehicle, self.contact_on(driving.vehicle, route));
        let end = contact.map_or(route.end(), |contact| contact.pose);
        let metres = contact.map_or(route.length(), |contact| contact.metres);
        let unsteady = !driving.steady && self.struggles(self.turn.person);
        let mut plan = Plan { ghost: Some((vehicle.into(), end)), ..Plan::default() };
        (plan.title, plan.cost) = match route.maneuver {
            Some(maneuver) => (maneuver_name(maneuver).into(), format!("Takes your Action and Move · {metres:.0} m")),
            None => {
                let takes = if unsteady { "Takes your Action" } else { "Part of your Move" };
                (if route.reverses() { "Reverse" } else { "Drive" }.into(), format!("{takes} · {metres:.0} m"))
            }
        };
        let mut left = metres;
        for (index, (curve, gait)) in route.parts.iter().enumerate() {
            let risky = if route.maneuver.is_some() { index > 0 } else { unsteady };
            plan.strokes.push(stroke(
                &curve.split(left.clamp(0.0, curve.length)).0,
                if risky { StrokeKind::Risky } else { StrokeKind::Safe },
            ));
            plan.notes.extend((*gait == Gait::Air).then(|| format!("{:.0} m through the air.", curve.length)));
            left -= curve.length;
        }
        if let Some(contact) = contact {
            let is_ram = self.is_ram(if route.reverses() { 0.0 } else { metres });
            self.note_contact(
                &mut plan,
                contact.obstacle,
                Block::new(end, self.vehicles[vehicle].model.size()),
                is_ram,
            );
            if is_ram && route.maneuver.is_none() && !matches!(contact.obstacle, Obstacle::Exit(_)) {
                plan.title = "Ram".into();
            }
        } else if !route.maneuver.is_some_and(Maneuver::ends_at_rest) {
            self.plan_coast(&mut plan, vehicle, Curve::straight(end, self.coasting(&driving, metres)), metres);
            self.note_next_turn(&mut plan, vehicle, end, self.coasting(&driving, metres), driving.covered() + metres);
        }
        plan.notes.extend(self.has_held_fire().then(|| "Held fire goes off on the way.".into()));
        plan.in_range = self.in_range_from(Block::new(end, self.vehicles[vehicle].model.size()));
        plan
    }

    fn note_contact(&self, plan: &mut Plan, obstacle: Obstacle, body: Block, is_ram: bool) {
        let name = self.obstacle_name(obstacle);
        let ahead = body.centre + body.axis * body.half.x;
        plan.marks.extend(
            (!matches!(obstacle, Obstacle::Exit(_)))
                .then(|| obstacle.target().map_or(ahead, |target| body.nearest(self.footprint(target).centre))),
        );
        plan.notes.push(match obstacle {
            Obstacle::Exit(_) => format!("Leaves by {name}."),
            _ if is_ram => format!("Rams {name}. Everyone in the crash gets Whiplash."),
            _ => format!("Halts against {name}, unharmed."),
        });
        plan.warning = self.leaving_warning(obstacle);
    }

    /// Leaving the map is worth a question unless it is what the side is playing for.
    fn leaving_warning(&self, obstacle: Obstacle) -> Option<String> {
        let Obstacle::Exit(by) = obstacle else { return None };
        let wanted = match self.terms.goal {
            Goal::Escape { side, exit, .. } => side == self.turn.side && exit == by,
            Goal::Protect { unit, .. } => {
                unit == self.turn.person.into()
                    || (self.vehicle_of(unit).is_some() && self.vehicle_of(unit) == self.actor().vehicle())
            }
            _ => false,
        };
        (!wanted).then(|| format!("This leaves the fight by {}, for good.", self.exit_name(by)))
    }

    /// Adds the coasting that would follow, and gives what it would hit.
    fn plan_coast(&self, plan: &mut Plan, vehicle: VehicleId, coast: Curve, driven: f32) -> Option<String> {
        if coast.length == 0.0 {
            return None;
        }
        let contact = self.contact_along(vehicle, &coast, &[]);
        let clear = coast.split(contact.map_or(coast.length, |contact| contact.0)).0;
        plan.strokes.push(stroke(&clear, StrokeKind::Coast));
        let into = contact.map(|(metres, obstacle)| match obstacle {
            Obstacle::Exit(_) => format!(" out by {}", self.obstacle_name(obstacle)),
            _ => format!(
                " {} {}",
                if self.is_ram(driven + metres) { "and rams" } else { "into" },
                self.obstacle_name(obstacle)
            ),
        });
        let note = format!("Momentum then carries it {:.0} m{}.", clear.length, into.as_deref().unwrap_or(" more"));
        plan.notes.push(note.clone());
        into.map(|_| note)
    }

    /// Warns of a speed that next turn's least distance cannot shed before a wall.
    fn note_next_turn(&self, plan: &mut Plan, vehicle: VehicleId, end: Pose, coasting: f32, covered: f32) {
        let (from, least) = (Curve::straight(end, coasting).end(), self.least(covered + coasting));
        if least > 0.0 {
            let wall = self
                .contact_along(vehicle, &Curve::straight(from, least), &[])
                .filter(|(_, met)| matches!(met, Obstacle::Wall | Obstacle::Gap | Obstacle::Bank));
            let but = wall
                .map(|(metres, met)| format!(", and {} is {metres:.0} m ahead", self.obstacle_name(met)))
                .unwrap_or_default();
            plan.notes.push(format!("Next turn it must go {least:.0} m or more{but}."));
        }
    }

    fn in_range_from(&self, from: Block) -> Vec<(Target, String)> {
        let mut foes: Vec<_> = self
            .foes_of(self.turn.side)
            .map(|foe| (self.footprint(foe.id).centre.distance(from.centre), foe.id))
            .collect();
        foes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let shots = foes.into_iter().filter_map(|(_, foe)| {
            let shot = self
                .shot_from(from, self.plain_attack(self.turn.person, foe.into(), self.usual_arm(self.turn.person)))
                .ok()?;
            Some((foe.into(), if let Defence::Dv(dv) = shot.defence { format!("DV {dv}") } else { "in reach".into() }))
        });
        shots.take(MOST_IN_RANGE).collect()
    }

    fn plan_end(&self) -> Plan {
        let mut plan = Plan { title: "End turn".into(), ..Plan::default() };
        let coasting = self.turn.driving.zip(self.coast());
        let crash = coasting.and_then(|(driving, coast)| self.plan_coast(&mut plan, driving.vehicle, coast, 0.0));
        let uses_action = |action: Action| {
            matches!(
                action,
                Action::Attack(_)
                    | Action::Hold(_)
                    | Action::Start
                    | Action::Reload { .. }
                    | Action::Chase { target: Some(_), .. }
            ) && self.check(&action).is_ok()
        };
        let unused = (self.turn.action != ActionUse::Spent && self.candidates().any(uses_action)).then(|| {
            let what = if self.turn.action == ActionUse::Ready { "an Action" } else { "a second attack" };
            format!("{} still has {what}.", self.name(self.turn.person))
        });
        plan.notes.extend(self.plan_hazards().notes);
        Plan { warning: crash.or(unused), ..plan }
    }
}
