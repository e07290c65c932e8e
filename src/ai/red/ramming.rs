//! Whether a ram is a good trade.

use super::purpose::priority;
use crate::{
    engine::{Target, VehicleId},
    rules::red::{Injury, Obstacle, Person, RAM_DAMAGE, Red},
};

/// Whiplash costs someone with a gun about a fifth of their shots for the rest of the fight.
const WHIPLASH: f32 = 5.0;
const WRECK: f32 = 14.0;
/// A point of SDP is worth this much of a hit point.
const SDP: f32 = 0.3;
const USUALLY_FAILS_TO_DODGE: f32 = 0.55;

fn usual_damage(red: &Red, vehicle: VehicleId) -> f32 {
    (RAM_DAMAGE.mean() - red.vehicles[vehicle].sp as f32).max(0.0)
}

/// About how often a ram would destroy it. Nearly all of 6d6 falls within 7 of its mean.
pub fn wreck_chance(red: &Red, vehicle: VehicleId) -> f32 {
    ((usual_damage(red, vehicle) - red.vehicles[vehicle].sdp.0.left as f32 + 7.0) / 14.0).clamp(0.0, 1.0)
}

/// What Whiplash would cost those aboard.
pub fn shaken(red: &Red, vehicle: VehicleId) -> f32 {
    let stands_to_lose = |it: &&Person| it.can_fight() && !it.has(Injury::Whiplash) && !it.sheet.weapons[0].is_melee();
    red.aboard(vehicle).filter(stands_to_lose).count() as f32 * WHIPLASH
}

/// What a crash costs a vehicle and those aboard.
pub fn toll(red: &Red, vehicle: VehicleId) -> f32 {
    let fall = f32::from(red.vehicles[vehicle].height) * red.aboard(vehicle).count() as f32 / 2.0;
    usual_damage(red, vehicle).min(red.vehicles[vehicle].sdp.0.left as f32) * SDP
        + wreck_chance(red, vehicle) * (WRECK + fall)
        + shaken(red, vehicle)
}

/// What ramming this would gain, less what it would cost.
pub fn trade(red: &Red, vehicle: VehicleId, into: Obstacle) -> f32 {
    let is_foe = |person: &Person| person.side != red.turn.side && person.can_fight();
    // In a long fight a fair trade starts to look good, so that nobody circles for ever.
    let own = if red.vehicles[vehicle].model.fittings.plow { 0.0 } else { toll(red, vehicle) };
    let cost = own / (1.0 + red.round.saturating_sub(6) as f32 / 6.0);
    match into {
        Obstacle::Vehicle(other) if red.vehicles[other].works() && red.aboard(other).any(is_foe) => {
            toll(red, other) * (1.0 + priority(red, Target::Vehicle(other))) - cost
        }
        Obstacle::Person(who) if is_foe(&red.people[who]) => {
            let damage = (RAM_DAMAGE.mean() - red.people[who].sp as f32).max(0.0);
            USUALLY_FAILS_TO_DODGE * ((damage + WHIPLASH) * priority(red, who.into()) - cost)
        }
        _ => -2.0 * own - if into.target().is_some() { 8.0 } else { 4.0 },
    }
}
