//! A chase as the board shows it, and what can be tried in one.

use super::{
    glossary,
    offers::{clip, main},
};
use crate::{
    engine::{Line, Offer, PersonId, Plan, SideId, Stroke, StrokeKind, Target, Told, Tone, Track, VehicleId},
    rules::red::{
        Action, Attack, ChaseManeuver, Course, Hazard, Help, Part, Red, Severity, Vehicle,
        chase::{HELP_DV, THROW_DV},
    },
};

fn stakes(hazard: &Hazard) -> String {
    format!("DV {}, or {}", hazard.dv, if hazard.severity == Severity::SpinOut { "spin out" } else { "drop back" })
}

pub(super) fn announce(hazard: &Hazard, now: bool) -> Told {
    let title = format!("{}: {}", if now { "Hazard" } else { "Next round" }, hazard.name);
    let text = if now { format!("{}.", stakes(hazard)) } else { format!("{} {}.", hazard.description, stakes(hazard)) };
    Told { lines: vec![Line::words(text.trim())], ..Told::unowned(title, Tone::Danger, glossary::HAZARD) }
}

fn label(maneuver: ChaseManeuver) -> &'static str {
    ["NOS", "PIT", "Pull ahead", "Pull in close", "Ram"][maneuver as usize]
}

impl Red {
    pub(super) fn track(&self) -> Option<Track> {
        // Once an end has nobody running, it is drawn where they stopped.
        let squares = |quarry: bool| {
            let all_out = self.runners(quarry).next().is_none();
            let end =
                self.vehicles.iter().filter(move |it| self.is_quarry(it) == quarry && (all_out || it.is_running()));
            end.map(Vehicle::square)
        };
        let (pursuer, quarry) = (squares(false).max(), squares(true).min());
        Some(self.terms.course.as_ref()?.track(pursuer.or(quarry).unwrap_or(0), quarry.or(pursuer).unwrap_or(0)))
    }

    pub(super) fn chase_goal(&self, course: &Course, side: SideId) -> String {
        let prize = course.prize.and_then(|prize| self.vehicles.get(prize));
        match (side == course.quarry, course.rounds) {
            (true, Some(rounds)) => format!("get 9 squares clear, or last {rounds} rounds"),
            (true, None) => "get 9 squares clear".into(),
            (false, rounds) => format!(
                "stop {}{}{}",
                prize.map_or("them".into(), |prize| self.mention(prize.id)),
                if course.intact { " in one piece" } else { "" },
                rounds.map(|rounds| format!(" by round {rounds}")).unwrap_or_default()
            ),
        }
    }

    pub(super) fn chase_notices(&self) -> Vec<String> {
        let (Some(course), Some(outlook), None) = (&self.terms.course, &self.outlook, self.outcome) else {
            return Vec::new();
        };
        let clock = course.rounds.map(|last| match (last + 1).saturating_sub(self.round.max(1)) {
            ..=1 => "Last round: then the quarry escapes".to_owned(),
            left => format!("The quarry escapes in {left} rounds"),
        });
        let catches = self.runners(true).filter_map(|quarry| {
            let (tailed, limit) = (self.position(quarry.id).tailed, course.catch_after?);
            let counts = course.prize.is_none_or(|prize| prize == quarry.id) && self.is_tailed(quarry);
            counts.then(|| format!("{} is tailed: {tailed} of {limit} rounds to a catch", self.subject(quarry.id)))
        });
        let hazards =
            [("Now", &outlook.now), ("Next round", &outlook.next)].into_iter().filter_map(|(when, hazard)| {
                hazard.as_ref().map(|hazard| format!("{when}: {} ({})", hazard.name, stakes(hazard)))
            });
        clock.into_iter().chain(catches).chain(hazards).collect()
    }

    pub(super) fn operator_offers(&self) -> Vec<Offer> {
        let Ok((vehicle, position)) = self.operated() else { return Vec::new() };
        let mut offers = Vec::new();
        if let Some(hazard) = position.hazards.first() {
            offers.push(main(self.plain(
                "Face hazard",
                &format!("DV {}", hazard.dv),
                glossary::HAZARD,
                Action::FaceHazard,
            )));
        }
        for maneuver in ChaseManeuver::ALL {
            let (dv, rule) = (format!("DV {}", maneuver.dv()), glossary::chase_maneuver(maneuver));
            if maneuver.takes_target() {
                let rivals = self.rivals(vehicle).map(|rival| rival.id);
                offers.push(main(self.at_vehicles(label(maneuver), &dv, rule, rivals, |it| Action::Chase {
                    maneuver,
                    target: Some(it),
                })));
            } else if maneuver != ChaseManeuver::Nos || self.vehicles[vehicle].nos > 0 {
                offers.push(main(self.plain(label(maneuver), &dv, rule, Action::Chase { maneuver, target: None })));
            }
        }
        offers.push(self.plain("Stop", "leaves the chase", glossary::HALT, Action::Stop));
        offers
    }

    /// What passengers who held their Move can do with it, in the operator's turn.
    pub(super) fn held_move_offers(&self) -> Vec<Offer> {
        let waiting = self.people.iter().filter(|it| it.id != self.turn.person && self.has_whole_move(it.id).is_ok());
        let moves = waiting.flat_map(|person| {
            let offers = self.shift_offers(person.id).into_iter().chain([self.leap_offer(person.id)]);
            offers.map(|offer| Offer { detail: clip(&person.sheet.name), ..offer })
        });
        moves.collect()
    }

    pub(super) fn leap_offer(&self, by: PersonId) -> Offer {
        let others = self.vehicles.iter().filter(|it| it.is_running() && Some(it.id) != self.vehicle_of(by));
        let detail = format!("up to {} m", self.people[by].movement());
        let leap =
            self.at_vehicles("Leap", &detail, glossary::LEAP, others.map(|it| it.id), |onto| Action::Leap { by, onto });
        Offer { main: leap.refusal.is_none(), ..leap }
    }

    pub(super) fn chase_passenger_offers(&self) -> Vec<Offer> {
        let (me, dv) = (self.turn.person, format!("DV {HELP_DV}"));
        let allies = self.people.iter().filter(|it| it.id != me && it.side == self.turn.side && it.can_fight());
        let tactics = |ally| Action::Help(Help::Tactics(if let Target::Person(ally) = ally { ally } else { me }));
        let throw = self.plain("Throw junk", &format!("DV {THROW_DV}"), glossary::THROW, Action::Throw);
        let usual = self.plain_attack(me, me.into(), self.usual_arm(me));
        vec![
            self.leap_offer(me),
            Offer { main: throw.refusal.is_none(), ..throw },
            main(self.plain("Short cut", "+1 to advance", glossary::HELP, Action::Help(Help::LocalExpert))),
            main(self.plain("Look out", "+1 to a maneuver", glossary::HELP, Action::Help(Help::Perception))),
            main(self.plain("Hold Move", "for the operator", glossary::HOLD_MOVE, Action::HoldMove)),
            self.at_targets("Call a shot", &dv, glossary::HELP, allies.map(|it| it.id.into()), tactics),
            self.attack_offer(Attack { aimed: Some(Part::Windscreen), ..usual }),
        ]
    }

    pub(super) fn plan_chase_maneuver(&self, maneuver: ChaseManeuver, target: Option<VehicleId>) -> Plan {
        let (Ok((vehicle, position)), Some(course)) = (self.operated(), &self.terms.course) else {
            return Plan::default();
        };
        let mut plan = Plan { title: label(maneuver).into(), cost: "Takes your Action".into(), ..Plan::default() };
        let from = self.vehicles[vehicle].pose.at;
        let square = match maneuver {
            ChaseManeuver::Nos => Some(position.square + 1),
            ChaseManeuver::PullAhead => target.map(|target| self.position(target).square + 1),
            _ => None,
        };
        if let Some(to) = square.map(|square| course.pose(square, position.lane)) {
            plan.ghost = Some((vehicle.into(), to));
            plan.strokes.push(Stroke { points: vec![from, to.at], kind: StrokeKind::Risky });
        } else if let Some(at) = target.map(|target| self.vehicles[target].pose.at) {
            plan.strokes.push(Stroke { points: vec![from, at], kind: StrokeKind::Risky });
            plan.marks.push(at);
        }
        let other = target.map(|target| &self.vehicles[target]);
        plan.notes.push(
            match (maneuver, other.map(|other| (other.positioning_dv(false), other.positioning_dv(true)))) {
                (ChaseManeuver::Pit, Some((Some(before), Some(after)))) => {
                    format!("Its next Positioning check is DV {after}, not {before}.")
                }
                (ChaseManeuver::Pit, _) => "It drops below MOVE 8, and crashes.".into(),
                (ChaseManeuver::PullAhead, _) if course.pull_ahead_crashes => "Failure is a crash.".into(),
                (ChaseManeuver::PullAhead, _) => "Failure is a spin-out.".into(),
                (ChaseManeuver::Nos, _) => "Gains a square, but a failure spins out and loses it again.".into(),
                (ChaseManeuver::PullInClose, _) => "Allows leaps this round, and melee if adjacent.".into(),
                (ChaseManeuver::Ram, _) => "No advancing this round, unless it is destroyed.".into(),
            },
        );
        plan
    }

    pub(super) fn plan_hazards(&self) -> Plan {
        let hazards = self.operated().map_or(&[][..], |(_, position)| &position.hazards);
        let notes = hazards.iter().map(|hazard| format!("{}: {}.", hazard.name, stakes(hazard))).collect();
        Plan { title: "Face the hazard".into(), cost: "Takes your Action".into(), notes, ..Plan::default() }
    }

    pub(super) fn plan_leap(&self, by: PersonId, onto: VehicleId) -> Plan {
        let to = self.vehicles[onto].pose;
        Plan {
            title: format!("Leap on to {}", self.mention(onto)),
            cost: "Takes a Move".into(),
            strokes: vec![Stroke { points: vec![self.footprint(by).centre, to.at], kind: StrokeKind::Safe }],
            ghost: Some((by.into(), to)),
            ..Plan::default()
        }
    }
}
