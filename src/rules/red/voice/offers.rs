//! What the active person can try.

use super::glossary;
use crate::{
    engine::{Offer, PersonId, Rules, Seat, Target, title_case},
    geometry::Vec2,
    rules::red::{Action, Attack, Driving, Maneuver, Part, Red, Refusal},
};

fn offer(label: &str, detail: &str, rule: &'static str, line: String, allowed: Result<(), Refusal>) -> Offer {
    Offer::new(label, detail, rule, line, allowed.err().map(|refusal| refusal.to_string()))
}

fn main(offer: Offer) -> Offer {
    Offer { main: true, ..offer }
}

impl Red {
    pub(super) fn list_offers(&self) -> Vec<Offer> {
        if self.check(&Action::Surrender).is_err() {
            return Vec::new();
        }
        let actor = self.actor();
        let seat = actor.occupant().map(|occupant| occupant.seat);
        let wrecked = actor.vehicle().is_some_and(|vehicle| !self.vehicles[vehicle].works());
        let mut attacks = (0..actor.sheet.weapons.len()).map(|weapon| self.attack_offer(actor.id, weapon, None));
        let mut attack = attacks.next().map(main);
        let exit = Offer {
            main: wrecked || seat == Some(Seat::Roof),
            ..self.plain("Get out", "Move", glossary::EXIT, Action::Exit)
        };

        let mut offers = Vec::new();
        match seat {
            Some(_) if wrecked => offers.extend([Some(exit), attack].into_iter().flatten()),
            Some(Seat::Driver) => {
                offers.extend([Some(self.drive_offer()), attack.take(), Some(self.ram_offer())].into_iter().flatten());
                offers.extend(self.driver_offers());
                offers.push(exit);
            }
            Some(seat) => {
                offers.extend(attack);
                offers.push(main(self.at_targets(
                    "Hold fire",
                    "for the pass",
                    glossary::HOLD,
                    self.enemy_targets(),
                    |target| Action::Hold { target: Some(target) },
                )));
                offers.extend(if seat == Seat::Roof { vec![self.enter_offer(false)] } else { self.passenger_offers() });
                offers.extend([
                    self.plain("Hold Action", "fire on order", glossary::HOLD, Action::Hold { target: None }),
                    exit,
                ]);
            }
            None => {
                offers.extend([Some(self.walk_offer()), attack].into_iter().flatten());
                offers.extend([
                    main(self.plain("Run", "Action", glossary::RUN, Action::Run)),
                    main(self.enter_offer(false)),
                    self.enter_offer(true),
                ]);
            }
        }
        offers.extend(attacks);
        offers.extend(self.anyones_offers());
        offers
    }

    fn plain(&self, label: &str, detail: &str, rule: &'static str, action: Action) -> Offer {
        offer(label, detail, rule, self.write_line(&action), self.check(&action))
    }

    /// An action that takes a target, with those that it can take, the nearest first.
    fn at_targets(
        &self,
        label: &str,
        detail: &str,
        rule: &'static str,
        all: impl Iterator<Item = Target>,
        action: impl Fn(Target) -> Action,
    ) -> Offer {
        let here = self.footprint(self.turn.person).centre;
        let mut all: Vec<_> = all.map(|target| (self.footprint(target).centre.distance(here), target)).collect();
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        let targets: Vec<_> = all.iter().map(|it| it.1).filter(|&target| self.check(&action(target)).is_ok()).collect();
        let likeliest = targets.first().or(all.first().map(|it| &it.1));
        let allowed = likeliest.map_or(Err(Refusal::NoTarget), |&target| self.check(&action(target)));
        let example = likeliest.copied().unwrap_or(self.turn.person.into());
        let line = match action(example) {
            Action::Attack(attack) => self.attack_line(attack, Offer::TARGET),
            Action::Enter { as_passenger: true, .. } => format!("enter {} passenger", Offer::TARGET),
            Action::Enter { .. } => format!("enter {}", Offer::TARGET),
            Action::Hold { .. } => format!("hold {}", Offer::TARGET),
            _ => format!("stabilise {}", Offer::TARGET),
        };
        Offer { targets, ..offer(label, detail, rule, line, allowed) }
    }

    fn attack_offer(&self, by: PersonId, weapon: usize, aimed: Option<Part>) -> Offer {
        let arm = &self.people[by].sheet.weapons[weapon];
        let (label, rule) = match aimed {
            Some(part) => (format!("Aim: {}", part.id().replace('_', " ")), glossary::AIM),
            None if by != self.turn.person => (format!("{}: attack", self.name(by)), glossary::HOLD),
            None if arm.is_melee() => ("Strike".into(), glossary::MELEE),
            None => ("Shoot".into(), glossary::SHOOT),
        };
        let has_part = move |target: &Target| {
            aimed.is_none_or(|part| (part == Part::WeakPoint) == matches!(target, Target::Vehicle(_)))
        };
        let attack = |target| Attack { by, target, weapon, aimed };
        let mut offer = self.at_targets(&label, &arm.name, rule, self.enemy_targets().filter(has_part), |target| {
            Action::Attack(attack(target))
        });
        offer.targets.sort_by_cached_key(|&target| {
            (
                matches!(target, Target::Vehicle(_)),
                self.shot(attack(target)).ok().map(|shot| self.typical_dv(shot.defence)),
            )
        });
        offer
    }

    fn enter_offer(&self, as_passenger: bool) -> Offer {
        let vehicles = self.vehicles.iter().filter(|vehicle| vehicle.works()).map(|vehicle| vehicle.id.into());
        let action = |target| Action::Enter { vehicle: self.vehicle_of(target).unwrap_or_default(), as_passenger };
        self.at_targets(if as_passenger { "Ride along" } else { "Get in" }, "Action", glossary::ENTER, vehicles, action)
    }

    fn walk_offer(&self) -> Offer {
        let (left, here) = (self.steps_left(), self.footprint(self.turn.person).centre);
        let metres = left.unwrap_or(0.0);
        let reach = (0..48u8)
            .map(|step| here + Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 48.0) * metres)
            .collect();
        Offer {
            reach: vec![reach],
            also: vec!["walk X Y"],
            ..main(offer(
                "Walk",
                &format!("up to {metres:.0} m"),
                glossary::WALK,
                format!("go {}", Offer::PLACE),
                left.map(drop),
            ))
        }
    }

    fn drive_offer(&self) -> Offer {
        let driving = self.at_the_wheel();
        let (metres, reach) =
            driving.map_or((0.0, Vec::new()), |driving| (self.metres_left(&driving), self.reach(&driving)));
        Offer {
            reach: vec![reach],
            also: vec!["drive X Y"],
            ..main(offer(
                "Drive",
                &format!("up to {metres:.0} m"),
                glossary::DRIVE,
                format!("go {}", Offer::PLACE),
                driving.map(drop),
            ))
        }
    }

    /// Out along the leftmost arcs, across the farthest, and back along the rightmost.
    fn reach(&self, driving: &Driving) -> Vec<Vec2> {
        const STEPS: u8 = 24;
        let (left, step) = (self.metres_left(driving), |step: u8| f32::from(step) / f32::from(STEPS));
        let edge = |share: f32| (1..=STEPS).map(move |at| (left * step(at), share));
        let across = (1..STEPS).map(|at| (left, step(at) * 2.0 - 1.0));
        let arcs = edge(-1.0).chain(across).chain(edge(1.0).rev());
        let ends = arcs.map(|(length, share)| self.basic_arc(driving, length, share, false).end().at);
        std::iter::once(self.vehicles[driving.vehicle].pose.at).chain(ends).collect()
    }

    fn ram_offer(&self) -> Offer {
        let is_body = |&target: &Target| matches!(target, Target::Vehicle(_)) || self.vehicle_of(target).is_none();
        let targets: Vec<_> =
            self.enemy_targets().filter(is_body).filter(|&target| self.plot_ram(target).is_some()).collect();
        let mut ram = main(offer(
            "Ram",
            "6d6 to both",
            glossary::RAM,
            format!("ram {}", Offer::TARGET),
            self.at_the_wheel().map(drop),
        ));
        ram.refusal = ram.refusal.or(targets.is_empty().then(|| "nothing ahead".into()));
        Offer { targets, ..ram }
    }

    fn driver_offers(&self) -> Vec<Offer> {
        let running = self.actor().vehicle().is_some_and(|vehicle| self.vehicles[vehicle].started);
        let mut offers = Vec::new();
        for maneuver in Maneuver::ALL {
            let able = match maneuver {
                Maneuver::EmergencyStop | Maneuver::Jump => {
                    self.check(&Action::Maneuver { maneuver, after: 0.0, to: None })
                }
                _ => self.at_the_wheel().and(self.unspent_action()),
            };
            let place = if maneuver == Maneuver::EmergencyStop { String::new() } else { format!(" {}", Offer::PLACE) };
            let line = format!("maneuver {}{place}", maneuver.id());
            let offer = offer(
                &title_case(maneuver.id()),
                &format!("DV {}", maneuver.dv()),
                glossary::maneuver(maneuver),
                line,
                able,
            );
            offers.push(Offer { main: maneuver == Maneuver::BootlegTurn, ..offer });
        }
        offers.push(main(match running {
            true => self.plain("Stop", "Action", glossary::STOP, Action::Stop),
            false => self.plain("Start", "Action", glossary::START, Action::Start),
        }));
        let holders = self.people.iter().filter(|person| {
            person.held.is_some() && person.id != self.turn.person && person.vehicle() == self.actor().vehicle()
        });
        offers.extend(holders.map(|holder| self.attack_offer(holder.id, 0, None)));
        if self.actor().sheet.weapons.iter().any(|weapon| weapon.hands > 1) {
            offers.push(self.plain("Let go", "frees both hands", glossary::LET_GO, Action::LetGo));
        }
        offers
    }

    fn passenger_offers(&self) -> Vec<Offer> {
        let duck = match self.actor().ducked {
            true => self.plain("Sit up", "Move", glossary::DUCK, Action::Rise),
            false => self.plain("Duck", "Move", glossary::DUCK, Action::Duck),
        };
        let wheel = self.plain("Take wheel", "Move", glossary::TAKE_WHEEL, Action::TakeWheel);
        let at_the_wheel = wheel.refusal.is_none();
        vec![main(duck), Offer { main: at_the_wheel, ..wheel }]
    }

    fn anyones_offers(&self) -> Vec<Offer> {
        let actor = self.actor();
        let mut offers = Vec::new();
        for (weapon, arm) in actor.sheet.weapons.iter().enumerate().take((actor.sheet.weapons.len() - 1).max(1)) {
            let body = (self.terms.house.occupants_need_aimed_shot || self.terms.house.driver_is_weak_point)
                .then_some(Part::Body);
            offers.extend(
                [Part::Head, Part::WeakPoint]
                    .into_iter()
                    .chain(body)
                    .map(|part| self.attack_offer(actor.id, weapon, Some(part))),
            );
            if arm.magazine.is_some() {
                let reload = self.plain("Reload", &arm.name, glossary::RELOAD, Action::Reload { weapon });
                offers.push(Offer {
                    main: weapon == 0 && (actor.loaded[0] == 0 || actor.seated(Seat::Driver).is_none()),
                    ..reload
                });
            }
        }
        let dying = self.people.iter().filter(|person| person.is_mortally_wounded()).map(|person| person.id.into());
        let stabilise = |target| Action::Stabilise {
            patient: if let Target::Person(patient) = target { patient } else { actor.id },
        };
        if dying.clone().next().is_some() {
            offers.push(self.at_targets("Stabilise", "Action", glossary::STABILISE, dying, stabilise));
        }
        if actor.sheet.luck > 0 {
            offers.push(self.plain(
                "Luck +1",
                &format!("{} left", actor.luck_left),
                glossary::LUCK,
                Action::Luck { points: 1 },
            ));
        }
        offers.push(self.plain("Surrender", "for good", glossary::SURRENDER, Action::Surrender));
        offers
    }
}
