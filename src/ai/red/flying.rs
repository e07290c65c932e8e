//! A pilot's choice of height.

use super::{
    first_legal, gunnery,
    purpose::{self, Purpose},
};
use crate::{
    engine::Medium,
    geometry::{Block, Vec2},
    rules::red::{Action, HEIGHT_STEP, Maneuver, Obstacle, Red},
};

/// Whether the active person's aircraft is there to fight, and carries no gun.
pub fn is_pointless(red: &Red, purpose: Purpose) -> bool {
    let aircraft = red.actor().vehicle().filter(|&id| red.vehicles[id].model.medium == Medium::Air);
    let has_gun = |id| {
        let mut crew =
            red.aboard(id).filter(|it| it.can_fight() && !(it.id == red.turn.person && red.struggles(it.id)));
        crew.any(|it| !gunnery::main_weapon(red, it.id).is_melee())
    };
    purpose == Purpose::Fight && aircraft.is_some_and(|id| !has_gun(id))
}

pub fn get_out(red: &Red, purpose: Purpose) -> Option<Action> {
    first_legal(red, (red.height_of(red.turn.person) == 0 && is_pointless(red, purpose)).then_some(Action::Exit))
}

/// Climbs over what stands between it and its goal, and otherwise comes down to its enemy's height.
pub fn change_height(red: &Red, purpose: Purpose, goal: Vec2) -> Option<Action> {
    let vehicle = red.actor().vehicle().map(|id| &red.vehicles[id]).filter(|it| it.model.medium == Medium::Air)?;
    let lane = Block::strip(vehicle.pose.at, vehicle.pose.at.move_towards(goal, 90.0), vehicle.model.width);
    let blocked = |height| {
        let mut near = red.obstacles_at(Some(vehicle.id), height, lane.bounds(), 0.0);
        near.any(|(what, block)| {
            what == Obstacle::Wall && red.street.terrain.holds(block.centre) && block.overlaps(&lane)
        })
    };
    let wanted =
        purpose::quarry(red).filter(|_| purpose == Purpose::Fight).map_or(vehicle.height, |foe| red.height_of(foe.id));
    if is_pointless(red, purpose) {
        first_legal(red, [Action::Maneuver { maneuver: Maneuver::Landing, after: 0.0, to: None }, Action::Dive])
    } else if blocked(vehicle.height) || wanted > vehicle.height {
        first_legal(red, [Action::Climb])
    } else {
        first_legal(red, (wanted < vehicle.height && !blocked(vehicle.height - HEIGHT_STEP)).then_some(Action::Dive))
    }
}
