//! Chooses where to walk.

use std::f32::consts::TAU;

use super::{
    first_legal,
    gunnery::{self, Standoff},
    purpose::{self, Purpose},
};
use crate::{
    geometry::{Vec2, tidy},
    rules::red::{Action, ActionUse, Obstacle, Person, Red},
};

const DIRECTIONS: u8 = 10;
const CLOSING: f32 = 0.15;
const CAUTION: f32 = 0.35;
/// What being in the water costs someone who means to fight.
const SOAKING: f32 = 8.0;

/// Whether a second Move would be used, were the Action spent on it.
fn would_run(red: &Red, purpose: Purpose) -> bool {
    let mut running = red.clone();
    (running.turn.running, running.turn.action) = (true, ActionUse::Spent);
    decide(&running, purpose).is_some()
}

pub fn decide(red: &Red, purpose: Purpose) -> Option<Action> {
    let (me, here) = (red.actor(), red.footprint(red.turn.person).centre);
    let shot_now = gunnery::best_attack(red).map_or(0.0, |best| best.0);
    let goal = match purpose {
        Purpose::Leave { at, .. } => at,
        _ => red.footprint(purpose::quarry(red)?.id).nearest(here),
    };
    let range = gunnery::best_range(gunnery::main_weapon(red, me.id)) as f32;
    let moves_made = red.turn.walked / me.stride();
    let Some(left) = red.steps_left().ok().filter(|_| moves_made == 0.0 || (red.turn.running && moves_made <= 1.01))
    else {
        let hurry = matches!(purpose, Purpose::Leave { .. })
            || (purpose == Purpose::Fight && shot_now < 0.6 && here.distance(goal) > range + 2.0);
        return first_legal(red, hurry.then_some(Action::Run)).filter(|_| would_run(red, purpose));
    };

    let standoff = Standoff::new(red);
    let armed = red.turn.action == ActionUse::Ready;
    let judge = |at: Vec2| {
        let (exchange, metres) = (standoff.at(Person::footprint_at(at)), red.street.terrain.road_distance(at, goal));
        let fire = if armed { exchange.mine.max(shot_now) } else { 0.0 } + 0.3 * exchange.mine;
        // Out of sight, being near is not enough: keep coming round the corner.
        let wanted = if exchange.mine > 0.0 { range } else { 0.0 };
        let worth = match purpose {
            Purpose::Leave { .. } => -metres,
            Purpose::Hide => 0.2 * fire - exchange.taken + 0.05 * metres.min(50.0),
            _ => {
                fire - CAUTION * exchange.taken / (1.0 + red.round as f32 / 10.0) - CLOSING * (metres - wanted).max(0.0)
            }
        };
        let soaked = red.is_water(at) && !matches!(purpose, Purpose::Leave { .. });
        let worth = worth - if soaked { SOAKING } else { 0.0 };
        (worth - red.strain(here.distance(at)).unwrap_or(0) as f32, exchange.mine, at)
    };
    let round_about = (0..DIRECTIONS).flat_map(|step| {
        [0.45, 0.95].map(|share| here + Vec2::from_angle(f32::from(step) * TAU / f32::from(DIRECTIONS)) * left * share)
    });
    let beside_goal = goal.move_towards(here, if matches!(purpose, Purpose::Leave { .. }) { 0.3 } else { 1.2 });
    let stays_in = |at: &Vec2| {
        matches!(purpose, Purpose::Leave { .. })
            || !red.overlapped(None, Person::footprint_at(*at)).any(|it| matches!(it, Obstacle::Exit(_)))
    };
    let mut places: Vec<_> = round_about
        .map(tidy)
        .chain(red.step_toward(beside_goal).ok())
        .filter(|&at| red.street.terrain.holds(at))
        .map(judge)
        .collect();
    places.sort_by(|a, b| b.0.total_cmp(&a.0));
    let staying = judge(here).0;
    let &(_, shot_there, to) =
        places.iter().take_while(|it| it.0 > staying + 0.05).find(|it| stays_in(&it.2) && red.walk_to(it.2).is_ok())?;
    let shoot_first = (shot_now > shot_there && !matches!(purpose, Purpose::Leave { .. }))
        .then(|| gunnery::use_action(red))
        .flatten();
    shoot_first.or(Some(Action::Walk { to }))
}
