//! What the active person can try: getting about, and the order that everything is offered in.

use super::glossary;
use crate::{
    engine::{Medium, Offer, PersonId, Rules, Target, VehicleId},
    geometry::Vec2,
    rules::red::{Action, CEILING, Driving, HEIGHT_STEP, Maneuver, Mark, Post, Red, Refusal, action::need},
};

const ACTION_BAR: usize = 5;
const LONGEST_DETAIL: usize = 18;
/// Fewer metres than this would be shown as none, so the Move is shown as used.
const WORTH_MOVING: f32 = 0.5;

/// A name cut down to fit under a button.
pub(super) fn clip(detail: &str) -> String {
    match detail.chars().count() {
        ..=LONGEST_DETAIL => detail.into(),
        _ => detail.chars().take(LONGEST_DETAIL - 1).chain(['…']).collect(),
    }
}

pub(super) fn offer(
    label: &str,
    detail: &str,
    rule: &'static str,
    line: String,
    allowed: Result<(), Refusal>,
) -> Offer {
    Offer::new(label, &clip(detail), rule, line, allowed.err().map(|refusal| refusal.to_string()))
}

pub(super) fn main(offer: Offer) -> Offer {
    Offer { main: true, ..offer }
}

pub(super) fn maneuver_name(maneuver: Maneuver) -> &'static str {
    match maneuver {
        Maneuver::Swerve => "Swerve",
        Maneuver::SharpTurn => "Sharp turn",
        Maneuver::EmergencyStop => "Hard stop",
        Maneuver::BootlegTurn => "Bootleg turn",
        Maneuver::Jump => "Jump",
        Maneuver::Landing => "Land",
        Maneuver::Aerobatic(_) => "Aerobatic",
    }
}

impl Red {
    pub(super) fn list_offers(&self) -> Vec<Offer> {
        if self.outcome.is_some() {
            return self.aftercare_offers();
        }
        if self.check(&Action::Surrender).is_err() {
            return Vec::new();
        }
        let actor = self.actor();
        let (post, mut attacks) = (self.post(actor), self.attack_offers());
        let others = attacks.split_off(attacks.iter().take_while(|attack| attack.main).count());
        let wrecked = actor.vehicle().is_some_and(|vehicle| !self.vehicles[vehicle].works());
        let exit = self.plain("Get out", "Move", glossary::EXIT, Action::Exit);
        let exit = Offer { main: !self.is_chase() && (wrecked || post == Some(Post::Roof)), ..exit };
        let (before, after) = match post {
            Some(_) if wrecked => (vec![exit], vec![]),
            Some(Post::Wheel) if self.is_chase() => {
                let mut maneuvers = self.operator_offers();
                let hazard = maneuvers.drain(..usize::from(self.may_face_hazards().is_ok())).collect();
                (
                    hazard,
                    [self.held_offers(), maneuvers, self.shift_offers(actor.id), vec![self.leap_offer(actor.id), exit]]
                        .concat(),
                )
            }
            Some(Post::Wheel) => (
                self.drive_offers(),
                [self.driver_offers(), self.held_offers(), self.shift_offers(actor.id), vec![exit]].concat(),
            ),
            Some(post) => (vec![], [self.passenger_offers(post), vec![exit]].concat()),
            None => {
                let run = main(self.plain("Run", "Action", glossary::RUN, Action::Run));
                (vec![self.walk_offer()], vec![run, main(self.enter_offer(false)), self.enter_offer(true)])
            }
        };
        let mut offers = [before, attacks, self.urgent_offers(), after, others, self.anyones_offers()].concat();
        offers.iter_mut().filter(|offer| offer.main).skip(ACTION_BAR).for_each(|offer| offer.main = false);
        offers
    }

    pub(super) fn plain(&self, label: &str, detail: &str, rule: &'static str, action: Action) -> Offer {
        offer(label, detail, rule, self.write_line(&action), self.check(&action))
    }

    /// An action that takes a target, with those that it can take, the nearest first.
    pub(super) fn at_targets(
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
        let example = action(likeliest.copied().unwrap_or(self.turn.person.into()));
        let line = self.line_naming(&example, &|_| Offer::TARGET.into());
        Offer { targets, ..offer(label, detail, rule, line, allowed) }
    }

    pub(super) fn at_vehicles(
        &self,
        label: &str,
        detail: &str,
        rule: &'static str,
        all: impl Iterator<Item = VehicleId>,
        action: impl Fn(VehicleId) -> Action,
    ) -> Offer {
        self.at_targets(label, detail, rule, all.map(Into::into), |target| {
            action(self.vehicle_of(target).unwrap_or_default())
        })
    }

    fn enter_offer(&self, as_passenger: bool) -> Offer {
        let vehicles = self.vehicles.iter().filter(|vehicle| vehicle.works()).map(|vehicle| vehicle.id);
        let label = if as_passenger { "Ride along" } else { "Get in" };
        self.at_vehicles(label, "Action", glossary::ENTER, vehicles, |vehicle| Action::Enter { vehicle, as_passenger })
    }

    /// The active person's drive, if enough of it is left to offer.
    pub(super) fn drive_on_offer(&self) -> Result<Driving, Refusal> {
        let driving = self.at_the_wheel()?;
        need(self.metres_left(&driving) > WORTH_MOVING, Refusal::NoMove).map(|()| driving)
    }

    /// The same for their metres on foot.
    pub(super) fn steps_on_offer(&self) -> Result<f32, Refusal> {
        self.steps_left().and_then(|left| need(left > WORTH_MOVING, Refusal::NoMove).map(|()| left))
    }

    fn walk_offer(&self) -> Offer {
        let (left, here) = (self.steps_on_offer(), self.footprint(self.turn.person).centre);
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
        let driving = self.drive_on_offer();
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
            self.drive_on_offer().map(drop),
        ));
        ram.refusal = ram.refusal.or(targets.is_empty().then(|| "nothing ahead".into()));
        Offer { targets, ..ram }
    }

    /// Driving, and for an aircraft its height.
    fn drive_offers(&self) -> Vec<Offer> {
        let mut offers = vec![self.drive_offer()];
        if self.actor().vehicle().is_some_and(|vehicle| self.vehicles[vehicle].model.medium == Medium::Air) {
            offers[0].label = "Fly".into();
            offers.push(main(self.plain("Climb", "10 m up", glossary::HEIGHT, Action::Climb)));
            offers.push(main(match self.check(&Action::Dive) {
                Err(Refusal::NeedsLanding) => self.maneuver_offer(Maneuver::Landing),
                _ => self.plain("Descend", "10 m down", glossary::HEIGHT, Action::Dive),
            }));
        }
        offers
    }

    fn maneuver_offer(&self, maneuver: Maneuver) -> Offer {
        let able = match maneuver {
            Maneuver::EmergencyStop | Maneuver::Jump => {
                self.check(&Action::Maneuver { maneuver, after: 0.0, to: None })
            }
            _ => self.drive_on_offer().and(self.unspent_action()),
        };
        let place = if maneuver == Maneuver::EmergencyStop { String::new() } else { format!(" {}", Offer::PLACE) };
        let (name, height) = match maneuver {
            Maneuver::Aerobatic(Some(height)) => (format!("Loop to {height} m"), format!(" height {height}")),
            _ => (maneuver_name(maneuver).into(), String::new()),
        };
        let line = format!("maneuver {}{height}{place}", maneuver.id());
        offer(&name, &format!("DV {}", maneuver.dv()), glossary::maneuver(maneuver), line, able)
    }

    fn driver_offers(&self) -> Vec<Offer> {
        let Some(vehicle) = self.actor().vehicle().map(|vehicle| &self.vehicles[vehicle]) else { return Vec::new() };
        let mut offers = Vec::new();
        if !vehicle.started {
            offers.push(main(self.plain("Start", "Action", glossary::START, Action::Start)));
        }
        offers.push(self.ram_offer());
        if vehicle.nos > 0 {
            offers.push(main(self.plain("NOS", &format!("{} left", vehicle.nos), glossary::NOS, Action::Nos)));
        }
        // A landing takes the place of descending, and basic flight reaches the heights next to this one.
        let heights = (HEIGHT_STEP..=CEILING)
            .step_by(HEIGHT_STEP.into())
            .filter(|height| height.abs_diff(vehicle.height) > HEIGHT_STEP);
        let maneuvers = Maneuver::ALL.into_iter().chain(heights.map(|height| Maneuver::Aerobatic(Some(height))));
        for maneuver in maneuvers.filter(|&it| it != Maneuver::Landing && self.suits(vehicle.id, it).is_ok()) {
            offers.push(Offer { main: maneuver == Maneuver::BootlegTurn, ..self.maneuver_offer(maneuver) });
        }
        if vehicle.started {
            offers.push(main(self.plain("Stop", "Action", glossary::STOP, Action::Stop)));
        }
        offers
    }

    /// The other places aboard that their vehicle has.
    pub(super) fn shift_offers(&self, by: PersonId) -> Vec<Offer> {
        let Some(model) = self.vehicle_of(by).map(|vehicle| &self.vehicles[vehicle].model) else { return Vec::new() };
        let posts = [
            (Post::Wheel, "Take wheel", true),
            (Post::Turret, "Take turret", model.fittings.turrets > 0),
            (Post::Passenger, "Take a seat", model.first_turret() > 1),
            (Post::Roof, "Climb on top", true),
        ];
        let others = posts.into_iter().filter(|&(post, _, exists)| exists && self.post(&self.people[by]) != Some(post));
        let offers = others.map(|(to, label, _)| {
            let rule = if to == Post::Wheel { glossary::TAKE_WHEEL } else { glossary::SHIFT };
            let shift = self.plain(label, "Move", rule, Action::Shift { by, to });
            Offer { main: matches!(to, Post::Wheel | Post::Turret) && shift.refusal.is_none(), ..shift }
        });
        offers.collect()
    }

    fn passenger_offers(&self, post: Post) -> Vec<Offer> {
        let hold = |target| Action::Hold(Mark::Target(target));
        let hold = self.at_targets("Hold for", "one target", glossary::HOLD, self.enemy_targets(), hold);
        let mut offers = self.shift_offers(self.turn.person);
        let anyone = self.plain("Hold fire", "for the pass", glossary::HOLD, Action::Hold(Mark::Anyone));
        offers.extend([Offer { main: !self.is_chase(), ..anyone }, hold]);
        if self.is_chase() {
            offers.extend(self.chase_passenger_offers());
        }
        if post == Post::Passenger {
            offers.push(main(match self.actor().ducked {
                true => self.plain("Sit up", "Move", glossary::DUCK, Action::Rise),
                false => self.plain("Duck", "Move", glossary::DUCK, Action::Duck),
            }));
        }
        offers.push(self.plain("Hold Action", "fire on order", glossary::HOLD, Action::Hold(Mark::Order)));
        offers
    }
}
