//! What the active figure can try.

use std::f32::consts::TAU;

use super::glossary;
use crate::{
    engine::{Offer, Rules, Target},
    geometry::{Pose, Vec2},
    rules::skirmish::{
        Action, Leg, Obstacle, Refusal, STRIDE, Shot, Skirmish, Vehicle,
        driving::{REVERSE_CM_PER_AP, TURN_AP, lane},
        on_foot::STRIKE_AP,
        seats::TAKE_WHEEL_AP,
    },
};

/// The room on the action bar, and on a button.
const MOST_MAIN: usize = 5;
const LONGEST_LABEL: usize = 13;
const LONGEST_DETAIL: usize = 18;
/// The rays that outline a reach.
const RAYS: u8 = 72;

fn offer<T>(label: &str, detail: &str, rule: &'static str, line: &str, allowed: Result<T, Refusal>) -> Offer {
    Offer::new(label, detail, rule, line.into(), allowed.err().map(String::from))
}

/// A weapon's name between two pieces of text. Where that is too long, its initials stand for it, or its first letters.
fn fitted(before: &str, name: &str, after: &str, room: usize) -> String {
    let room = room - before.len() - after.len();
    let name: String = match name.contains(' ') && name.chars().count() > room {
        true => name.split(' ').filter_map(|word| word.chars().next()).take(room).collect(),
        false => name.chars().take(room).collect(),
    };
    format!("{before}{name}{after}")
}

fn main_if(main: bool, offer: Offer) -> Offer {
    Offer { main, ..offer }
}

/// An offer with the targets that it is allowed on. If there are none, the first one's reason stands for all.
fn on_targets<T>(
    offer: Offer,
    tried: impl IntoIterator<Item = Target>,
    allowed: impl Fn(Target) -> Result<T, Refusal>,
) -> Offer {
    let (mut targets, mut refusal) = (Vec::new(), None);
    for target in tried {
        match allowed(target) {
            Ok(_) => targets.push(target),
            Err(why) => drop(refusal.get_or_insert(why)),
        }
    }
    let none = targets.is_empty().then(|| refusal.unwrap_or(Refusal::NoTarget).into());
    Offer { refusal: offer.refusal.or(none), targets, ..offer }
}

impl Skirmish {
    pub(super) fn on_offer(&self) -> Vec<Offer> {
        let (actor, enemies) = (self.actor(), self.enemies());
        let mut firing = self.firing_offers(&enemies);
        let later = firing.split_off(firing.len().min(2));
        let firing = firing.into_iter().map(|offer| main_if(true, offer));
        let mut offers = Vec::new();
        match actor.vehicle().map(|id| &self.vehicles[id]) {
            Some(vehicle) if actor.drives().is_some() => {
                let [drive, rest @ ..] = self.driving_offers(vehicle, &enemies);
                offers.extend(std::iter::once(drive).chain(firing).chain(rest));
                offers.push(self.exit_offer(vehicle));
            }
            Some(vehicle) => {
                let detail = format!("{TAKE_WHEEL_AP} AP");
                let wheel = offer("Take wheel", &detail, glossary::TAKE_WHEEL, "take_wheel", self.may_take_wheel());
                offers.extend(firing);
                offers.extend([main_if(true, self.exit_offer(vehicle)), main_if(wheel.refusal.is_none(), wheel)]);
            }
            None => {
                offers.extend(std::iter::once(self.walking_offer()).chain(firing));
                offers.extend(self.close_offers(&enemies).map(|it| main_if(it.refusal.is_none(), it)));
            }
        }
        let others = self.waiting(self.activation.side).filter(|it| it.id != actor.id).map(|it| it.id.into());
        let free = if self.activation.begun { Err(Refusal::Committed) } else { Ok(()) };
        let mut activate = offer("Activate", "another figure", glossary::ACTIVATE, "activate TARGET", free);
        activate.targets = others.filter(|_| free.is_ok()).collect();
        if activate.targets.is_empty() {
            activate.refusal.get_or_insert(Refusal::LastToAct.into());
        }
        offers.iter_mut().filter(|it| it.main).skip(MOST_MAIN - 1).for_each(|it| it.main = false);
        offers.into_iter().chain([main_if(true, activate)]).chain(later).collect()
    }

    /// Those that can be wielded from this seat come first.
    fn firing_offers(&self, enemies: &[Target]) -> Vec<Offer> {
        let mut weapons: Vec<_> = self.weapons(self.actor()).enumerate().collect();
        weapons.sort_by_key(|(_, (it, built_in))| {
            self.may_wield(self.actor(), it, *built_in) == Err(Refusal::DriverWeapon)
        });
        let ways = weapons.iter().flat_map(|(index, (weapon, _))| {
            [false, true]
                .into_iter()
                .filter(|&burst| !burst || weapon.burst > 1)
                .map(move |burst| (*index, weapon, burst))
        });
        let offers = ways.map(|(index, weapon, burst)| {
            let (label, rule) = match (burst, weapons.len()) {
                (false, 1) => ("Shoot".into(), glossary::SHOOT),
                (true, 1) => ("Burst".into(), glossary::BURST),
                (false, _) => (fitted("Fire ", &weapon.name, "", LONGEST_LABEL), glossary::SHOOT),
                (true, _) => (fitted("", &weapon.name, " burst", LONGEST_LABEL), glossary::BURST),
            };
            let about = if weapons.len() == 1 { weapon.name.clone() } else { weapon.damage.to_string() };
            let detail = fitted("", &about, &format!(", {} AP", weapon.cost(burst)), LONGEST_DETAIL);
            let line = self.firing_line(Offer::TARGET, index, burst);
            let mut offer = on_targets(
                offer(&label, &detail, rule, &line, self.may_fire(index, burst)),
                enemies.iter().copied(),
                |target| self.aim(Shot { target, weapon: index, burst }),
            );
            offer
                .targets
                .sort_by_key(|&target| self.aim(Shot { target, weapon: index, burst }).map_or(0, |it| it.needs()));
            offer
        });
        offers.collect()
    }

    fn driving_offers(&self, vehicle: &Vehicle, enemies: &[Target]) -> [Offer; 4] {
        let (wheel, pace) = (self.at_the_wheel(), format!("{} cm an AP", vehicle.model.cm_per_ap));
        let drive = Offer {
            also: vec!["drive X Y", "drive ahead 20 left 45 ahead 10"],
            reach: wheel.map(|vehicle| self.driving_reach(vehicle)).unwrap_or_default(),
            ..offer("Drive", &pace, glossary::DRIVE, "go X Y", wheel)
        };
        let ram = offer("Ram", "or run down", glossary::RAM, "ram TARGET", wheel);
        let hittable =
            enemies.iter().copied().filter(|&it| matches!(it, Target::Vehicle(_)) || self.vehicle_of(it).is_none());
        let turn = offer("Turn", &format!("{TURN_AP} AP"), glossary::TURN, "face X Y", wheel.and(self.afford(TURN_AP)));
        let back = format!("{REVERSE_CM_PER_AP} cm, 1 AP");
        let line = format!("reverse {REVERSE_CM_PER_AP}");
        [
            main_if(true, drive),
            main_if(true, on_targets(ram, hittable, |target| self.plot_ram(target))),
            Offer { also: vec!["turn left 90"], main: true, ..turn },
            offer("Reverse", &back, glossary::REVERSE, &line, self.route(&[Leg::Run(-REVERSE_CM_PER_AP)])),
        ]
    }

    /// The lane straight ahead and behind, and the fan that one turn opens.
    fn driving_reach(&self, vehicle: &Vehicle) -> Vec<Vec<Vec2>> {
        let farthest = |from: Pose, ap: u32, reverse: bool| {
            let cm = self.reach(vehicle, from, ap, reverse) * if reverse { -1.0 } else { 1.0 };
            let met = self.first_met(vehicle, from, cm, |what| matches!(what, Obstacle::Figure(_)));
            Pose { at: from.world(Vec2::X * met.map_or(cm, |(clear, _)| clear.copysign(cm))), ..from }
        };
        let (left, here) = (self.ap_left(), vehicle.pose);
        let rear = if vehicle.model.is_bike() { here } else { farthest(here, left, true) };
        let mut outlines = vec![lane(vehicle, rear, farthest(here, left, false)).corners().to_vec()];
        let (lead, lock) = self.before_turning(vehicle);
        let pivot = lead.map_or(Some(self.standing_start(vehicle)), |lead| self.route(&[lead]).ok());
        if let Some(pivot) = pivot.filter(|it| it.stop.is_none() && it.end.ap + TURN_AP < left).map(|it| it.end) {
            let angles = (0..=RAYS).map(|ray| (f32::from(ray) / f32::from(RAYS) * 2.0 - 1.0) * lock.to_radians());
            let rim = angles.map(|angle| farthest(pivot.pose.turned(angle), left - pivot.ap - TURN_AP, false).at);
            outlines.push(std::iter::once(pivot.pose.at).chain(rim).collect());
        }
        outlines
    }

    fn walking_offer(&self) -> Offer {
        let (from, effort) = (self.pose(self.actor()).at, self.ap_left() as f32 * STRIDE);
        let rim = (0..=RAYS).map(|ray| {
            let way = Vec2::from_angle(f32::from(ray) / f32::from(RAYS) * TAU);
            let most = self.table.reach(from, way, effort);
            let steps = (0..most.ceil() as u32).map(|back| from + way * (most - back as f32));
            steps.into_iter().find(|&to| !self.wall_between(from, to)).unwrap_or(from)
        });
        Offer {
            main: true,
            also: vec!["walk X Y"],
            reach: if effort > 0.0 { vec![std::iter::once(from).chain(rim).collect()] } else { Vec::new() },
            ..offer("Move", &format!("{STRIDE} cm an AP"), glossary::WALK, "go X Y", self.afford(1))
        }
    }

    /// Close combat, and getting in.
    fn close_offers(&self, enemies: &[Target]) -> [Offer; 2] {
        let strike =
            offer("Fight", &format!("{STRIKE_AP} AP"), glossary::STRIKE, "strike TARGET", self.afford(STRIKE_AP));
        let figures = enemies.iter().copied().filter(|it| matches!(it, Target::Person(_)));
        let mut vehicles: Vec<_> = self.vehicles.iter().filter(|it| it.works()).collect();
        let here = self.pose(self.actor()).at;
        vehicles.sort_by(|a, b| a.pose.at.distance(here).total_cmp(&b.pose.at.distance(here)));
        let any = vehicles.first().ok_or(Refusal::NoVehicle);
        let detail = format!("{} AP", any.map_or(1, |it| self.door_ap(it.id)));
        let enter = Offer {
            also: vec!["enter TARGET passenger"],
            ..offer("Get in", &detail, glossary::DOORS, "enter TARGET", any)
        };
        let allowed = |target| match target {
            Target::Person(foe) => self.check(&Action::Strike(foe)),
            Target::Vehicle(vehicle) => self.check(&Action::Enter { vehicle, as_passenger: false }),
            Target::Cover(_) => Err(Refusal::NoTarget),
        };
        [on_targets(strike, figures, allowed), on_targets(enter, vehicles.iter().map(|it| it.id.into()), allowed)]
    }

    fn exit_offer(&self, vehicle: &Vehicle) -> Offer {
        offer("Get out", &format!("{} AP", self.door_ap(vehicle.id)), glossary::DOORS, "exit", self.may_exit())
    }
}
