//! One entity for each vehicle, person and section of cover.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Stage, playback::Scene};
use crate::{
    engine::{Hp, Occupant, Sdp, Target, Token},
    fight::State,
    rules::red,
};

#[derive(Resource, Default, Deref)]
pub struct Cast(BTreeMap<Target, Entity>);

/// Ties an occupant to their vehicle.
#[derive(Component)]
#[relationship(relationship_target = Crew)]
pub struct Aboard(pub Entity);

#[derive(Component, Deref)]
#[relationship_target(relationship = Aboard)]
pub struct Crew(Vec<Entity>);

pub fn dismiss(world: &mut World) {
    for entity in std::mem::take(&mut world.resource_mut::<Cast>().0).into_values() {
        world.despawn(entity);
    }
}

/// Makes the entities say exactly what a scene does.
pub fn take_places(world: &mut World, Scene { board, state }: Scene) {
    let mut before = std::mem::take(&mut world.resource_mut::<Cast>().0);
    let mut cast = BTreeMap::new();
    // Vehicles come first, so each is there before anyone boards it.
    for token in &board.tokens {
        let entity = before.remove(&token.target).unwrap_or_else(|| world.spawn_empty().id());
        cast.insert(token.target, entity);
        let mut entity = world.entity_mut(entity);
        if entity.get::<Token>() != Some(token) {
            entity.insert(token.clone());
        }
        match (token.health, token.target) {
            (Some(gauge), Target::Vehicle(_)) => drop(entity.insert(Sdp(gauge))),
            (Some(gauge), _) => drop(entity.insert(Hp(gauge))),
            (None, _) => {}
        }
        match token.occupant.and_then(|occupant| Some((occupant, *cast.get(&occupant.vehicle.into())?))) {
            Some((occupant, _)) if entity.get::<Occupant>() == Some(&occupant) => {}
            Some((occupant, vehicle)) => drop(entity.insert((occupant, Aboard(vehicle)))),
            None => drop(entity.remove::<(Occupant, Aboard)>()),
        }
        if let (Target::Vehicle(id), Some(red)) = (token.target, state.red()) {
            entity.insert(red.vehicles[id].clone()).remove::<red::ChasePosition>();
            if let Some(position) = &red.vehicles[id].chase {
                entity.insert(position.clone());
            }
        }
    }
    for gone in before.into_values() {
        world.despawn(gone);
    }
    world.resource_mut::<Cast>().0 = cast;
    let mut stage = world.resource_mut::<Stage>();
    (stage.round, stage.active) = (board.phase.round(), board.active().map(|token| token.target));
    stage.board = board;
}

impl State {
    fn red(&self) -> Option<&red::Red> {
        match self {
            Self::Red(red) => Some(red),
            _ => None,
        }
    }
}
