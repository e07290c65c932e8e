//! The fight as far as it has been shown. The `Fight` runs ahead; entities follow the playback, so
//! that SDP does not drop before the crash is seen.

mod cast;
mod motion;
mod playback;

use bevy::prelude::*;
pub use cast::{Aboard, Cast, Crew};
pub use playback::{Playback, Played};

use super::turn::{self, Job, Turn};
use crate::{
    engine::{Board, LogEntry, Target},
    fight::Fight,
};

#[derive(Resource)]
pub struct Stage {
    /// After the last action that has been shown in full.
    pub board: Board,
    pub round: u32,
    /// Whose turn is being shown.
    pub active: Option<Target>,
    pub log: Vec<LogEntry>,
}

/// The stage was set again from nothing, with no animation.
#[derive(Message, Clone, Copy, PartialEq, Eq)]
pub enum Restaged {
    /// For another fight, or none.
    Anew,
    /// For an earlier moment of the same one.
    Rewound,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Staging;

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .init_resource::<Cast>()
        .add_message::<Played>()
        .add_message::<Restaged>()
        .add_systems(Turn, playback::feed.in_set(Job::Playback))
        .add_systems(Update, playback::play.in_set(Staging).run_if(resource_exists::<Stage>));
}

/// Puts a fight on the stage, or with None clears it for the menu.
pub fn open(world: &mut World, fight: Option<Fight>) {
    cast::dismiss(world);
    world.remove_resource::<Stage>();
    world.remove_resource::<Fight>();
    if let Some(fight) = fight {
        world.insert_resource(fight);
    }
    restage(world, Restaged::Anew);
}

pub fn restage(world: &mut World, how: Restaged) {
    turn::start_afresh(world);
    world.write_message(how);
    let shown =
        world.get_resource::<Fight>().map(|fight| (playback::Scene::of(fight), fight.log(), fight.beats().count()));
    world.resource_mut::<Playback>().start_from(shown.as_ref().map_or(0, |shown| shown.2));
    if let Some((scene, log, _)) = shown {
        world.insert_resource(Stage { board: scene.board.clone(), round: 0, active: None, log });
        cast::take_places(world, scene);
    }
}
