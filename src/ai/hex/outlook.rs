//! How good it would be to end a move in some place, at some speed.

use std::rc::Rc;

use super::{
    chart::{Aim, Chart},
    quarry, worth,
};
use crate::{
    content::hexmap::Hex,
    engine::{Rules, Target},
    rules::hex::{Action, Course, Goal, Handling, HexRules, Maneuver, Motion, Obstacle, Vehicle, impact},
};

/// What winning at once is worth.
pub const VICTORY: f32 = 60.0;
/// What it is worth to be in the finish and still moving, in a race that needs a stop there.
const ROLLING_FINISH: f32 = 8.0;
/// What it costs to be left with no way to miss a wall.
const CORNERED: f32 = 9.0;
/// Guns are counted out to this many hexes.
const GUNSHOT: usize = 9;
/// With a poorer chance than this, a pilot plans no route that needs a Ski.
const SKI_WORTH_PLANNING: f32 = 0.3;

pub struct Outlook<'a> {
    pub rules: &'a HexRules,
    pub vehicle: &'a Vehicle,
    chart: Rc<Chart>,
    /// None for a vehicle that has somewhere to get to.
    hunt: Option<Hunt>,
    /// Whether coming to rest beside an enemy loses the fight.
    hunted: bool,
    next_turn: Course<'a>,
}

struct Hunt {
    at: Hex,
    /// Where it will be after its next move.
    next: Hex,
    speed: u8,
    /// Whether being beside it while it is at rest wins the fight.
    is_runner: bool,
    /// What the crew's attacks on it are worth, at each distance.
    guns: [f32; GUNSHOT],
}

/// Where a vehicle will be after its next move, if it makes for its destination or else holds its course.
fn foresee(rules: &HexRules, vehicle: &Vehicle) -> Hex {
    let course = rules.course_next_turn(vehicle.id);
    let chart = rules.destination(vehicle).map(|exit| Chart::of(&rules.map, Aim::Exit(exit), course.handling));
    let onward = |from: &Motion| {
        let steps = course.handling.turns(from.straight).iter().filter_map(|&turn| course.step(*from, turn).ok());
        let clear = steps.filter(|step| step.meets.is_none()).map(|step| step.motion);
        clear.min_by_key(|motion| chart.as_ref().map_or(0, |chart| chart.to_go(motion) as u32))
    };
    let start = Motion { left: vehicle.motion.speed, ..vehicle.motion };
    std::iter::successors(Some(start), onward).last().unwrap_or(start).at
}

impl Hunt {
    fn of(rules: &HexRules, vehicle: &Vehicle) -> Option<Self> {
        let enemy = quarry(rules)?;
        let ride = enemy.vehicle().map(|id| &rules.vehicles[id]);
        let runner = match rules.terms.goal {
            Goal::Stop { runner, side, .. } if side != rules.turn.side => rules.vehicles.get(runner),
            _ => None,
        };
        let (ride, target) = (runner.or(ride), Target::from(enemy.id));
        let at = ride.map_or(rules.hex_of(target), |it| it.motion.at);
        let guns = std::array::from_fn(|hexes| {
            let best = rules.crew(vehicle.id).filter_map(|by| {
                let gun = by.sheet.weapons.iter().find(|gun| by.can_wield(gun))?;
                Some(rules.likely_damage(&rules.aim(by, gun, target, hexes as u32)?, gun, target))
            });
            best.sum::<f32>() * worth(rules, target) * 0.6
        });
        // An escort keeps pace with its charge, and lets the chasers come to it.
        let charge = match rules.terms.goal {
            Goal::Stop { runner: id, exit: Some(_), .. } if runner.is_none() => rules.vehicles.get(id),
            _ => None,
        };
        let (next, speed) = charge.or(ride).map_or((at, 0), |it| (foresee(rules, it), it.motion.speed));
        // Where nobody has anywhere to go, two who matched each other's speed would circle for ever.
        let racing = charge.or(ride).is_some_and(|it| runner.is_some() || rules.destination(it).is_some());
        let speed = if racing { speed } else { speed / 2 };
        Some(Self { at, next, speed, is_runner: runner.is_some(), guns })
    }
}

impl<'a> Outlook<'a> {
    pub fn new(rules: &'a HexRules, vehicle: &'a Vehicle) -> Option<Self> {
        let (aim, hunt) = match rules.destination(vehicle) {
            Some(exit) => (Aim::Exit(exit), None),
            None => Hunt::of(rules, vehicle).map(|hunt| (Aim::near(hunt.next), Some(hunt)))?,
        };
        let skis = rules.turn.skiing
            || (rules.check(&Action::Maneuver(Maneuver::Ski, None)).is_ok()
                && rules.maneuver_check(vehicle.id, Maneuver::Ski, 0).chance() >= SKI_WORTH_PLANNING);
        let chart = Chart::of(&rules.map, aim, Handling { skiing: skis, ..vehicle.handling() });
        let hunted = matches!(rules.terms.goal, Goal::Stop { runner, .. } if runner == vehicle.id);
        Some(Self { rules, vehicle, chart, hunt, hunted, next_turn: rules.course_next_turn(vehicle.id) })
    }

    pub fn is_hunting(&self) -> bool {
        self.hunt.is_some()
    }

    pub fn to_go(&self, motion: &Motion) -> f32 {
        self.chart.to_go(motion)
    }

    /// Its value, leaving out the walls ahead, which take longer to look for.
    #[inline]
    pub fn glance(&self, end: &Motion) -> f32 {
        let (to_go, cruise) = (self.chart.to_go(end), self.vehicle.cruise());
        // Speed comes back 2 a turn, so the ground lost grows with the square of the shortfall.
        let lag = |wanted: u8| f32::from(wanted.saturating_sub(end.speed + 1)).powi(2) / 3.0;
        let stalled = if self.hunted && end.speed == 0 { VICTORY / 3.0 } else { 0.0 };
        let Some(hunt) = &self.hunt else {
            let pace = 0.3 * f32::from(end.speed);
            return match to_go {
                0.0 if end.speed > 0 && self.rules.must_stop() => ROLLING_FINISH,
                0.0 => VICTORY,
                _ => pace - to_go - lag(cruise) - stalled,
            };
        };
        let (gap, next_gap) = (end.at.distance_to(hunt.at) as usize, end.at.distance_to(hunt.next) as f32);
        if self.hunted {
            // With no exit to make for, it only has to stay away.
            return 0.5 * next_gap.min(12.0) - lag(cruise) - stalled;
        }
        let caught = if hunt.is_runner && hunt.speed == 0 && gap <= 1 { VICTORY } else { 0.0 };
        let guns = hunt.guns.get(gap).copied().unwrap_or(0.0);
        // Standing still steadies the aim, and is worth it once the quarry stands still too.
        let steady = if end.speed == 0 && end.hexes == 0 && hunt.speed < 3 { 1.6 } else { 1.0 };
        caught + guns * steady - 0.8 * to_go - 0.3 * next_gap - lag(hunt.speed.max(to_go as u8).min(cruise))
    }

    pub fn value(&self, end: &Motion) -> f32 {
        let value = self.glance(end);
        if value > VICTORY / 2.0 || self.next_turn.has_room(*end) { value } else { value - CORNERED }
    }

    /// Roughly what is lost when a vehicle takes collision dice of this mean at this speed.
    fn toll(&self, victim: &Vehicle, mean: f32, speed: u8, glancing: bool) -> f32 {
        let damage = (mean + impact(speed) as f32 - victim.model.hardness as f32).max(0.5);
        let hurt = |unit: Target, damage: f32, left: i32| {
            let ours = self.rules.side_of(unit) == Some(self.rules.turn.side);
            let price = if ours { 0.7 } else { worth(self.rules, unit) };
            price * (damage.min(left as f32) + if damage >= left as f32 { 12.0 } else { 0.0 })
        };
        if glancing {
            return hurt(victim.id.into(), damage / 2.0, victim.hp.left) * 0.5;
        }
        let crew = self.rules.crew(victim.id).map(|person| hurt(person.id.into(), damage * 0.65, person.hp.left));
        hurt(victim.id.into(), damage, victim.hp.left) * 0.5 + crew.sum::<f32>()
    }

    /// The value of running into something, from this hex at this speed.
    pub fn collision(&self, from: &Motion, obstacle: Obstacle) -> f32 {
        let (mine, stopped) = (self.vehicle, self.glance(&from.halted()).min(VICTORY / 2.0));
        let Obstacle::Vehicle(id) = obstacle else {
            return stopped - 4.0 - self.toll(mine, mine.model.collision.mean(), from.speed, false);
        };
        let other = &self.rules.vehicles[id];
        let saves =
            self.rules.pilot(id).map_or([0.0, 0.0, 1.0, 0.0], |it| self.rules.evasion(it, from.speed).chances());
        let mean = mine.model.collision.mean();
        let halved = (mean - impact(from.speed) as f32) / 2.0;
        let dealt = saves[1] * self.toll(other, halved, from.speed, false)
            + (saves[2] + saves[3]) * self.toll(other, mean, from.speed, false);
        let hostile = self.rules.crew(id).any(|person| person.side != self.rules.turn.side);
        let taken = (1.0 - saves[0]) * self.toll(mine, other.model.collision.mean(), from.speed, false);
        stopped - taken + if hostile { dealt } else { -dealt }
    }

    /// The value of a PIT from here, given that of going on if it fails.
    pub fn pit(&self, from: &Motion, target: &Vehicle, otherwise: f32) -> f32 {
        let check = self.rules.maneuver_check(self.vehicle.id, Maneuver::Pit(target.id), from.speed);
        let [clean, made, failed, botched] = check.chances();
        let dealt = self.toll(target, self.vehicle.model.collision.mean(), from.speed, true);
        let taken = self.toll(self.vehicle, target.model.collision.mean(), from.speed, true);
        let stopping = match self.rules.terms.goal {
            Goal::Stop { runner, .. } if runner == target.id => VICTORY,
            // An escort has done its work if a chaser is left behind with it.
            _ if self.is_hunting() => 1.5 * f32::from(target.motion.speed),
            _ => 0.0,
        };
        let stopped = self.glance(&from.halted()).min(VICTORY / 2.0) + stopping;
        (clean + made) * (stopped + dealt) + failed * (otherwise + dealt) + botched * (otherwise - 3.0)
            - (made + failed) * taken
    }
}
