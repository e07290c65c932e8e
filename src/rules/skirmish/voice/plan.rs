//! What an action sets out to do: its path, its cost, what it would hit, and what to think twice about.

use super::sums;
use crate::{
    engine::{Plan, Stroke, StrokeKind, Target, sentence_case},
    geometry::{Block, Pose, Vec2, length_of},
    rules::skirmish::{
        Action, Body, Leg, Obstacle, Route, Shot, Skirmish, Stance,
        firing::speed_penalty,
        on_foot::{STRIKE_AP, Walk},
        seats::TAKE_WHEEL_AP,
        units::hundredths,
    },
};

/// More labels than this would hide the table.
const MOST_IN_RANGE: usize = 8;

impl Skirmish {
    fn priced(&self, title: impl Into<String>, ap: u32, what: &str) -> Plan {
        let what = if what.is_empty() { String::new() } else { format!(" · {what}") };
        let cost = format!("{ap} AP{what} · leaves {}", self.ap_left().saturating_sub(ap));
        Plan { title: title.into(), cost, ..Plan::default() }
    }

    pub(super) fn plan_of(&self, action: &Action) -> Plan {
        let titled = |title: String| Plan { title, ..Plan::default() };
        match *action {
            Action::Begin => titled("Begin".into()),
            Action::End => Plan { warning: self.unused_fire(), ..titled("End activation".into()) },
            Action::Activate(figure) => Plan {
                cost: format!("{} AP to spend", self.figures[figure].ap()),
                marks: vec![self.body(figure).centre()],
                ..titled(format!("Activate {}", self.name(figure)))
            },
            Action::Drive(ref legs) => self.route(legs).map(|route| self.plan_drive(&route)).unwrap_or_default(),
            Action::Walk(to) => self.walk_to(to).map(|walk| self.plan_walk(walk, to)).unwrap_or_default(),
            Action::Fire(shot) => self.plan_shot(shot).unwrap_or_default(),
            Action::Strike(foe) => Plan {
                marks: vec![self.body(foe).centre()],
                notes: vec!["The loser takes 2d6, whoever began it.".into()],
                ..self.priced(format!("Fight {}", self.name(foe)), STRIKE_AP, "")
            },
            Action::Enter { vehicle, .. } => {
                self.priced(format!("Get into {}", self.name(vehicle)), self.door_ap(vehicle), "")
            }
            Action::Exit => self.may_exit().map_or(Plan::default(), |(vehicle, pose)| Plan {
                ghost: Some((self.activation.figure.into(), pose)),
                ..self.priced("Get out", self.door_ap(vehicle), "")
            }),
            Action::TakeWheel => self.priced("Take the wheel", TAKE_WHEEL_AP, ""),
        }
    }

    /// Only a shot that one die can make, and that can do harm, is worth a question.
    fn unused_fire(&self) -> Option<String> {
        self.may_act().ok()?;
        let tells = |shot: Shot| {
            let Ok((weapon, _)) = self.may_fire(shot.weapon, shot.burst) else { return false };
            let least = match shot.target {
                Target::Vehicle(id) => self.vehicles[id].model.major_damage,
                _ => 1,
            };
            weapon.damage.mean() * 1.5 >= least as f32 && self.aim(shot).is_ok_and(|aim| aim.faces().1.is_none())
        };
        let mut shots = self.enemies().into_iter().flat_map(|target| self.shots_at(target));
        shots.any(tells).then(|| format!("{} can still fire.", self.name(self.activation.figure)))
    }

    fn plan_walk(&self, Walk { way, ap }: Walk, to: Vec2) -> Plan {
        let stance = Stance { figure: self.actor(), body: Body::Base(to), ap_moved: 0 };
        let heading = (to - way[way.len() - 2]).to_angle();
        let plan = self.priced("Move", ap, &format!("{:.0} cm", length_of(&way)));
        Plan {
            ghost: Some((self.activation.figure.into(), Pose::new(to, heading))),
            strokes: vec![Stroke { points: way, kind: StrokeKind::Safe }],
            in_range: self.in_range(&stance, ap),
            notes: self.table.is_rough(to).then(|| "Rough ground gives cover.".into()).into_iter().collect(),
            ..plan
        }
    }

    fn plan_drive(&self, route: &Route) -> Plan {
        let (vehicle, end, crash) = (&self.vehicles[route.vehicle], route.end, self.crash(route));
        let hull = Block::new(end.pose, vehicle.model.size());
        let title = match &route.stretches[..] {
            _ if crash.is_some() => "Ram",
            _ if !route.run_down.is_empty() => "Run down",
            [only] if matches!(only.leg, Leg::Turn(_)) => "Turn",
            [only] if matches!(only.leg, Leg::Run(..0.0)) => "Reverse",
            _ => "Drive",
        };
        let mut plan = self.priced(title, end.ap, &format!("{:.0} cm", end.distance));
        let points = std::iter::once(vehicle.pose.at).chain(route.stretches.iter().map(|it| it.to.at)).collect();
        plan.strokes.push(Stroke { points, kind: if crash.is_some() { StrokeKind::Risky } else { StrokeKind::Safe } });
        plan.ghost = Some((route.vehicle.into(), end.pose));
        plan.notes.push(format!("{}.", sums::itinerary(&route.stretches)));
        for figure in route.run_down.iter().map(|it| &self.figures[it.figure]) {
            plan.marks.push(self.pose(figure).at);
            plan.notes.push(format!("{} must evade, or take 2d6.", figure.sheet.name));
            if figure.side == self.activation.side {
                plan.warning = Some(format!("This runs down {}, who is on your side.", figure.sheet.name));
            }
        }
        for &marker in &self.markers_ahead(vehicle).unwrap_or_default()[..self.markers_passed(route)] {
            plan.notes.push(format!("Passes {}.", self.marker_name(marker)));
        }
        if let Some(crash) = crash {
            let (name, how) = (self.obstacle_name(crash.into), if crash.head_on { " head on" } else { "" });
            let dealt = crash.dealt.map(|dice| format!("deals {dice} and ")).unwrap_or_default();
            plan.cost = format!("{} AP · {:.0} cm · ends the activation", end.ap, end.distance);
            plan.notes.push(format!("Rams {name}{how} at Impact {}: {dealt}takes {}.", crash.impact, crash.taken));
            plan.marks.push(hull.centre + hull.axis * hull.half.x.copysign(end.run));
            let enemy = matches!(crash.into, Obstacle::Vehicle(id) if self.may_attack(id.into()).is_ok());
            plan.warning = plan.warning.or((!enemy).then(|| format!("This crashes into {name}.")));
            return plan;
        }
        plan.notes.extend(route.stop.map(|it| format!("Halts at {}, unharmed.", self.obstacle_name(it))));
        let penalty = speed_penalty(hundredths(self.activation.driven + end.distance));
        plan.notes.extend((penalty < 0).then(|| format!("At this speed, fire at it takes {penalty}.")));
        let stance = Stance { figure: self.actor(), body: Body::Hull(hull), ap_moved: vehicle.ap_moved + end.ap };
        Plan { in_range: self.in_range(&stance, end.ap), ..plan }
    }

    /// What the active figure could still fire at after a move of this many AP, and the roll it would need.
    fn in_range(&self, stance: &Stance, ap: u32) -> Vec<(Target, String)> {
        let ready = self.weapons(stance.figure).enumerate().filter_map(|(index, _)| self.may_fire(index, false).ok());
        let ready: Vec<_> = ready.filter(|(weapon, _)| weapon.ap + ap <= self.ap_left()).collect();
        let shots = self.enemies().into_iter().filter_map(|target| {
            let seen = self.sight(stance, target)?;
            let aims =
                ready.iter().filter_map(|&(weapon, built_in)| self.modifiers(stance, (weapon, built_in), seen).ok());
            Some((target, format!("hit on {}", sums::needed(&aims.min_by_key(|aim| aim.needs())?))))
        });
        shots.take(MOST_IN_RANGE).collect()
    }

    fn plan_shot(&self, shot: Shot) -> Option<Plan> {
        let ((weapon, _), aim) = (self.may_fire(shot.weapon, shot.burst).ok()?, self.aim(shot).ok()?);
        let points = [self.activation.figure.into(), shot.target].map(|unit| self.body(unit).centre()).to_vec();
        let title = format!("{} {}", if shot.burst { "Burst at" } else { "Shoot" }, self.name(shot.target));
        let against = match shot.target {
            Target::Vehicle(id) => sums::bands(&self.vehicles[id].model),
            Target::Person(id) => {
                let sheet = &self.figures[id].sheet;
                format!("{}+ kills", sheet.quality.toughness() + sheet.armour)
            }
            Target::Cover(_) => return None,
        };
        Some(Plan {
            marks: vec![points[1]],
            strokes: vec![Stroke { points, kind: StrokeKind::Aim }],
            notes: vec![sentence_case(&format!("each hit rolls {}: {against}.", weapon.damage))],
            ..self.priced(title, weapon.cost(shot.burst), &format!("{} · {:.0} cm", weapon.name, aim.cm))
        })
    }
}
