//! How the table looks to the active figure: where it wants to be, and what a place is worth.

use super::gunnery::{self, best_against, harm, volley};
use crate::{
    engine::Target,
    geometry::Vec2,
    rules::skirmish::{
        Action, Aim, Body, Figure, Goal, MOST_AP_ON_FIRE, STRIKE_WOUND, Shot, Sighting, Skirmish, Stance,
    },
};

/// Only this many enemies are weighed in choosing a place, which keeps thinking quick.
const MOST_WEIGHED: usize = 3;

pub struct Outlook<'a> {
    pub game: &'a Skirmish,
    pub me: &'a Figure,
    /// The figure, or the closed vehicle that it is in.
    pub unit: Target,
    pub enemies: Vec<Target>,
    /// The shot to take from here, and its worth.
    pub shot: Option<(f32, Shot)>,
    pub errand: Errand,
}

/// Where to get to.
#[derive(Clone, Copy)]
pub struct Errand {
    pub to: Vec2,
    /// Nearer than this is no better.
    pub near_enough: f32,
    /// The worth of each centimetre gained.
    pub pull: f32,
    /// The worth of being there.
    pub prize: f32,
}

impl<'a> Outlook<'a> {
    pub fn of(game: &'a Skirmish) -> Self {
        let (me, enemies) = (game.actor(), game.enemies());
        let unit = me.vehicle().filter(|_| !game.in_the_open(me)).map_or(me.id.into(), Target::Vehicle);
        let errand = Errand { to: game.table.terrain.size() / 2.0, near_enough: 0.0, pull: 0.002, prize: 0.0 };
        let mut outlook = Self { game, me, unit, shot: gunnery::best_shot(game, &enemies), enemies, errand };
        outlook.errand = outlook.errand_for_goal().or_else(|| outlook.hunt()).unwrap_or(errand);
        outlook
    }

    pub fn fire(&self) -> Option<Action> {
        self.shot.map(|(_, shot)| Action::Fire(shot))
    }

    fn errand_for_goal(&self) -> Option<Errand> {
        let game = self.game;
        if let Some(&next) = self.me.vehicle().and_then(|it| game.markers_ahead(&game.vehicles[it])?.first()) {
            return Some(Errand { to: game.marker(next).at, near_enough: 0.0, pull: 0.03, prize: 0.0 });
        }
        let Goal::Hold { side, marker, rounds, by_round } = game.terms.goal else { return None };
        let (marker, to_go) = (game.marker(marker), rounds - game.held.min(rounds));
        let pressed = match side == self.me.side {
            true => by_round.is_none_or(|last| game.round + to_go + 3 > last),
            false => game.held > 0,
        };
        let (pull, prize) = if pressed { (0.015, 0.6) } else { (0.005, 0.15) };
        let rocketeer = self.me.vehicle().is_none() && gunnery::figure_worth(self.me) > 1.8 && to_go > 1;
        (!rocketeer).then_some(Errand { to: marker.at, near_enough: marker.radius - 1.0, pull, prize })
    }

    /// Closes on the most tempting enemy, and the more boldly the longer the fight has gone on.
    fn hunt(&self) -> Option<Errand> {
        let game = self.game;
        let ram = self.me.drives().map(|vehicle| game.vehicles[vehicle].model.ram_mod);
        let arms = game.weapons(self.me).map(|(weapon, _)| weapon.damage).chain([ram.unwrap_or(STRIKE_WOUND)]);
        let here = game.pose(self.me).at;
        let appeal = |&prey: &Target| {
            let harm = arms.clone().map(|dice| harm(game, dice, prey)).fold(0.0, f32::max);
            (harm.min(0.5) * gunnery::worth(game, prey) / (game.body(prey).centre().distance(here) + 30.0), prey)
        };
        let (_, prey) = self.enemies.iter().map(appeal).filter(|it| it.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let pull = 0.002 + 0.0006 * game.round.min(30) as f32 + if ram.is_some() { 0.002 } else { 0.0 };
        // Feet cannot catch wheels, so at first they wait for them where they are.
        let quick = game.vehicle_of(prey).map(|it| &game.vehicles[it]).is_some_and(|it| it.speed >= 40.0);
        let waits = quick && self.me.vehicle().is_none() && game.round < 4;
        let to = if waits { here } else { game.body(prey).centre() };
        Some(Errand { to, near_enough: if ram.is_some() { 25.0 } else { 10.0 }, pull, prize: 0.0 })
    }

    pub fn errand_worth(&self, at: Vec2) -> f32 {
        let Errand { to, near_enough, pull, prize } = self.errand;
        if at.distance(to) <= near_enough && !self.game.wall_between(at, to) {
            return prize;
        }
        -pull * (self.game.way_between(at, to) - near_enough).max(0.0)
    }

    /// The fire that could be given from a stance with this many AP, less the fire that it would draw.
    /// `speed` is the modifier to hit it there.
    pub fn exchange(&self, stance: &Stance, ap: u32, speed: i32) -> f32 {
        let (game, mut given, mut drawn) = (self.game, 0f32, 0.0);
        let best = self
            .shot
            .map(|(_, shot)| shot.target)
            .filter(|it| !self.enemies.iter().take(MOST_WEIGHED).any(|near| near == it));
        for enemy in self.enemies.iter().take(MOST_WEIGHED).copied().chain(best) {
            let Some(seen) = game.sight(stance, enemy) else { continue };
            if let Some((share, _)) = best_against(game, stance, ap, seen) {
                given = given.max(share * gunnery::worth(game, enemy));
            }
            drawn += self.danger(stance.body, seen, speed);
        }
        // Caution wears off, so that no fight is sat out.
        given - drawn.min(1.0) * gunnery::worth(game, self.unit) * 1.5 / (3 + game.round) as f32
    }

    /// The share of this unit that one enemy's fire would take.
    fn danger(&self, body: Body, seen: Sighting, speed: i32) -> f32 {
        let game = self.game;
        let gunner = match seen.target {
            Target::Person(id) => Some(&game.figures[id]),
            Target::Vehicle(id) => game.occupants(id).last(),
            Target::Cover(_) => None,
        };
        let Some(theirs) = gunner.map(|gunner| game.stance(gunner)) else { return 0.0 };
        let cover =
            matches!(body, Body::Base(_)) && game.cover_between(theirs.body.centre(), &body, |_| false) == Some(true);
        let back = Sighting { target: self.unit, cover, ..seen };
        let volleys = game.weapons(theirs.figure).filter_map(|(weapon, built_in)| {
            game.may_wield(theirs.figure, weapon, built_in).ok()?;
            let aim = game.modifiers(&theirs, (weapon, built_in), back).ok()?;
            Some(volley(weapon, &Aim { speed, ..aim }, MOST_AP_ON_FIRE, harm(game, weapon.damage, self.unit)))
        });
        volleys.fold(0.0, f32::max)
    }
}
