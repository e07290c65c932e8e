//! Drivers and their passengers.

use rand::RngExt;

use super::{
    gunnery::{figure_worth, vehicle_worth, wrecks},
    outlook::{Errand, Outlook},
};
use crate::{
    dice::Generator,
    engine::{Rules, Target},
    geometry::{Block, Vec2},
    rules::skirmish::{Action, Body, Goal, Leg, Obstacle, Route, Stance, Vehicle, speed_penalty},
};

/// A figure in the way is hit two times in three, and then dies more often than not. Otherwise it panics.
const RUN_DOWN_SHARE: f32 = 0.5;
const WORTH_DRIVING: f32 = 0.03;
const REVERSING: f32 = 0.08;
const SPEED: f32 = 0.04;
/// A turn of fewer degrees than this is not worth its AP, unless it lines up a collision.
const LEAST_TURN: f32 = 12.0;
/// A crew gets out this far short of the ring that it means to hold.
const DROP_OFF: f32 = 18.0;
/// The rounds before anyone gives up on a vehicle that is going nowhere.
const PATIENCE: u32 = 2;
/// The worth of a marker of the route, on top of the ground gained.
const MARKER: f32 = 0.5;

pub fn decide(outlook: &Outlook, vehicle: &Vehicle, generator: &mut Generator) -> Option<Action> {
    let game = outlook.game;
    if has_arrived(outlook, vehicle) {
        return Some(Action::Exit);
    }
    // Passengers shoot better before the vehicle moves.
    let passenger = game.waiting(outlook.me.side).find(|it| it.id != outlook.me.id && it.vehicle() == Some(vehicle.id));
    let near = outlook.enemies.first().is_some_and(|&it| game.body(it).centre().distance(vehicle.pose.at) < 45.0);
    if let Some(passenger) = passenger.filter(|_| near && !game.activation.begun) {
        return Some(Action::Activate(passenger.id));
    }
    game.at_the_wheel().ok()?;
    if game.activation.ap_fired > 0 && outlook.shot.is_some_and(|(worth, _)| worth > 0.1) {
        return None;
    }
    let (left, convoy) = (game.ap_left(), game.markers_ahead(vehicle).is_some());
    if game.activation.moved && !convoy {
        return None;
    }
    let mut routes = game.drives_toward(outlook.errand.to, left);
    let spare = left.saturating_sub(game.firing_ap(true));
    if !convoy && spare > 0 && spare < left && game.weapons(outlook.me).next().is_some() {
        routes.extend(game.drives_toward(outlook.errand.to, spare));
    }
    let fidgets = |leg: Leg| matches!(leg, Leg::Turn(degrees) if degrees.abs() < LEAST_TURN);
    routes.retain(|route| !route.stretches.iter().any(|it| fidgets(it.leg)));
    let reach = f32::from(vehicle.model.cm_per_ap) * left as f32 + vehicle.model.length;
    let in_reach =
        outlook.enemies.iter().take(2).filter(|&&it| game.body(it).centre().distance(vehicle.pose.at) < reach);
    routes.extend(in_reach.filter_map(|&target| game.plot_ram(target).ok()));

    let staying = worth(outlook, vehicle, &game.standing_start(vehicle));
    // A little whim keeps two drivers from circling each other for ever.
    let scored = routes.iter().map(|route| (worth(outlook, vehicle, route) + generator.random_range(0.0..0.03), route));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((best, route)) if best > staying + WORTH_DRIVING => Some(Action::Drive(route.legs())),
        _ if (outlook.shot.is_some() && !convoy) || game.activation.begun => None,
        _ => unstick(outlook, vehicle, generator),
    }
}

/// A parked car is a death trap, so ground is held on foot unless the vehicle has a gun.
fn has_arrived(outlook: &Outlook, vehicle: &Vehicle) -> bool {
    let Errand { to, near_enough, prize, .. } = outlook.errand;
    let ours = matches!(outlook.game.terms.goal, Goal::Hold { side, .. } if side == outlook.me.side);
    ours && prize > 0.0 && vehicle.model.built_in.is_empty() && vehicle.pose.at.distance(to) < near_enough + DROP_OFF
}

/// With nothing to shoot and no simple way on, looks harder, and failing that walks.
fn unstick(outlook: &Outlook, vehicle: &Vehicle, generator: &mut Generator) -> Option<Action> {
    let game = outlook.game;
    if outlook.errand.prize > 0.0 && outlook.errand_worth(vehicle.pose.at) > 0.0 {
        return None;
    }
    let needed = game.markers_ahead(vehicle).is_some() || !vehicle.model.built_in.is_empty();
    let onward = game.plot(outlook.errand.to).ok();
    if !needed && onward.is_none() && game.round > PATIENCE {
        return (vehicle.speed == 0.0).then_some(Action::Exit);
    }
    let aside = Vec2::from_angle(generator.random_range(0.0..std::f32::consts::TAU)) * 40.0;
    onward.or_else(|| game.plot(vehicle.pose.at + aside).ok()).map(|route| Action::Drive(route.legs()))
}

fn worth(outlook: &Outlook, vehicle: &Vehicle, route: &Route) -> f32 {
    let (game, end) = (outlook.game, route.end);
    let mut gain: f32 = route.run_down.iter().map(|it| figure_worth(&game.figures[it.figure]) * RUN_DOWN_SHARE).sum();
    let speed = speed_penalty(game.activation.driven + end.distance);
    gain -= route.stretches.iter().filter(|it| matches!(it.leg, Leg::Run(..0.0))).count() as f32 * REVERSING;
    // Speed also guards it from the enemies that are too far off to be weighed.
    gain -= speed.max(-4) as f32 * if vehicle.model.built_in.is_empty() { SPEED } else { 0.0 };
    let crash = game.crash(route);
    if let Some(crash) = crash {
        gain -= wrecks(crash.taken, vehicle) * vehicle_worth(game, vehicle);
        if let (Obstacle::Vehicle(other), Some(dealt)) = (crash.into, crash.dealt) {
            gain += wrecks(dealt, &game.vehicles[other]) * vehicle_worth(game, &game.vehicles[other]);
        }
    }
    let body = Body::Hull(Block::new(end.pose, vehicle.model.size()));
    let stance = Stance { figure: outlook.me, body, ap_moved: vehicle.ap_moved + end.ap };
    let ap = if crash.is_some() { 0 } else { game.ap_left() - end.ap };
    gain + outlook.exchange(&stance, ap, speed) + progress(outlook, vehicle, route)
}

/// Ground gained, less the turns that are still owed.
fn progress(outlook: &Outlook, vehicle: &Vehicle, route: &Route) -> f32 {
    let (game, end, pull) = (outlook.game, route.end.pose, outlook.errand.pull);
    let pace = f32::from(vehicle.model.cm_per_ap);
    let (worth, to) = match game.markers_ahead(vehicle) {
        Some(ahead) => {
            let passed = game.markers_passed(route);
            let Some(&next) = ahead.get(passed) else { return 100.0 };
            let (to, places) = (game.marker(next).at, ahead[passed..].iter().map(|&it| game.marker(it).at));
            let beyond: f32 = places.clone().zip(places.skip(1)).map(|(a, b)| a.distance(b)).sum();
            let thrift = route.end.ap as f32 * pace * 0.2;
            (passed as f32 * (MARKER + 2.0 * pace * pull) - pull * (game.way_between(end.at, to) + beyond + thrift), to)
        }
        None => (outlook.errand_worth(end.at), outlook.errand.to),
    };
    let local = end.local(to);
    let owed = match local {
        _ if worth > 0.0 && outlook.errand.prize > 0.0 => 0.0,
        _ if local.x < 0.0 => 2.0,
        _ => (local.y.abs() / 12.0).min(1.0),
    };
    worth - owed * pace * pull
}

/// A passenger takes over from a fallen driver, and gets out where feet would do more.
pub fn ride(outlook: &Outlook, vehicle: &Vehicle) -> Option<Action> {
    let game = outlook.game;
    if has_arrived(outlook, vehicle) {
        return Some(Action::Exit);
    }
    if game.check(&Action::TakeWheel).is_ok() && !game.activation.moved {
        return Some(Action::TakeWheel);
    }
    let on_foot = outlook.enemies.iter().any(|it| matches!(it, Target::Person(_)));
    let patience = if vehicle.model.built_in.is_empty() { PATIENCE } else { 4 * PATIENCE };
    let idle = outlook.shot.is_none() && !game.activation.begun && vehicle.speed == 0.0 && game.round > patience;
    (idle && on_foot && game.markers_ahead(vehicle).is_none()).then_some(Action::Exit)
}
