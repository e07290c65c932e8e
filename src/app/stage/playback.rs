//! Plays the fight's beats one after another.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Aboard, Cast, Stage, cast, motion};
use crate::{
    engine::{Board, Cue, Hp, LogEntry, Occupant, Sdp, Token, Told},
    fight::{Fight, State},
};

/// The AI stays about this many beats ahead of what is shown.
const LEAD: usize = 12;

#[derive(Resource)]
pub struct Playback {
    pub speed: f32,
    /// Runs at once, up to the next thing that a person must decide.
    pub skipping: bool,
    queue: VecDeque<Step>,
    /// The cue being shown, and how much of it has been.
    current: Option<(Cue, f32)>,
    /// How many beats there were when the stage was set, and how many have been queued in all.
    beats_before: usize,
    beats_fed: usize,
    /// The journal's length and the pending answers when the fight was last fed in.
    moment_fed: Option<(usize, usize)>,
}

enum Step {
    Beat(Told),
    Scene(Box<Scene>),
}

/// The fight at one moment.
pub(super) struct Scene {
    pub board: Board,
    pub state: State,
}

/// A cue has begun, or has been passed over by a skip.
#[derive(Message)]
pub struct Played {
    pub cue: Cue,
    pub skipped: bool,
}

impl Scene {
    pub fn of(fight: &Fight) -> Self {
        Self { board: fight.board(), state: fight.state().clone() }
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            speed: 1.0,
            skipping: false,
            queue: VecDeque::new(),
            current: None,
            beats_before: 0,
            beats_fed: 0,
            moment_fed: None,
        }
    }
}

impl Playback {
    pub const INSTANT: f32 = 1000.0;

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.current.is_none()
    }

    pub fn has_room(&self) -> bool {
        self.is_instant() || self.queue.len() < LEAD
    }

    pub fn is_instant(&self) -> bool {
        self.skipping || self.speed >= Self::INSTANT
    }

    /// The cue being shown, and the share of it that has been.
    pub fn current(&self) -> Option<(&Cue, f32)> {
        self.current.as_ref().map(|(cue, share)| (cue, *share))
    }

    /// The beats that came before the stage was set, and so will never be played.
    pub fn beats_before(&self) -> usize {
        self.beats_before
    }

    pub(super) fn start_from(&mut self, beats: usize) {
        *self = Self { speed: self.speed, beats_before: beats, beats_fed: beats, ..Self::default() };
    }
}

/// Queues what has happened since last time, each time an action is whole or waits for a person.
pub fn feed(fight: Res<Fight>, mut playback: ResMut<Playback>) {
    let moment = (
        fight.journal().len(),
        fight.question().and(fight.entries().last()).map_or(0, |entry| entry.answers.len() + 1),
    );
    if (fight.question().is_some() && !fight.waits_for_a_person())
        || playback.moment_fed.replace(moment) == Some(moment)
    {
        return;
    }
    let viewer = fight.viewer();
    for beat in fight.beats().skip(playback.beats_fed) {
        playback.beats_fed += 1;
        playback.queue.extend(beat.audience.includes(viewer).then(|| Step::Beat(beat.told.clone())));
    }
    // Nobody sees the moments that a skip passes through, but for the start of each round.
    if !playback.is_instant()
        || fight.waits_for_a_person()
        || fight.journal().last().is_some_and(|entry| entry.round != fight.phase().round())
    {
        playback.queue.push_back(Step::Scene(Box::new(Scene::of(&fight))));
    }
}

pub fn play(world: &mut World) {
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        let skipped = playback.is_instant();
        let mut time = if skipped { f32::INFINITY } else { world.resource::<Time>().delta_secs() * playback.speed };
        loop {
            if let Some((cue, share)) = &mut playback.current {
                let seconds = motion::seconds(cue, &world.resource::<Stage>().board.ground).max(1e-3);
                (*share, time) = ((*share + time / seconds).min(1.0), time - (1.0 - *share) * seconds);
                advance(world, cue, *share);
                if time < 0.0 {
                    return;
                }
                playback.current = None;
            }
            match playback.queue.pop_front() {
                Some(Step::Scene(scene)) => cast::take_places(world, *scene),
                Some(Step::Beat(told)) => {
                    LogEntry::append(&mut world.resource_mut::<Stage>().log, &told);
                    let Some(cue) = told.cue else { continue };
                    for next in begin(world, &cue).into_iter().rev() {
                        playback.queue.push_front(Step::Beat(Told { cue: Some(next), ..Told::default() }));
                    }
                    world.write_message(Played { cue: cue.clone(), skipped });
                    playback.current =
                        Some(cue).filter(|cue| !matches!(cue, Cue::SpinOut { .. })).map(|cue| (cue, 0.0));
                }
                None => break,
            }
        }
        playback.skipping &= !world.resource::<Fight>().waits_for_a_person();
    });
}

/// Makes the changes that a cue starts with, and gives any cues that stand for it.
fn begin(world: &mut World, cue: &Cue) -> Vec<Cue> {
    let entity = |target| world.resource::<Cast>().get(target).copied();
    match cue {
        Cue::Turn { round, person } => {
            let mut stage = world.resource_mut::<Stage>();
            (stage.round, stage.active) = (*round, Some(*person));
        }
        Cue::Move { unit, .. } => {
            if let Some(mover) = entity(unit) {
                world.entity_mut(mover).remove::<(Occupant, Aboard)>();
            }
        }
        Cue::Harm { target, left, .. } => {
            let Some(harmed) = entity(target) else { return Vec::new() };
            world.get_mut::<Sdp>(harmed).into_iter().for_each(|mut sdp| sdp.0.left = *left);
            world.get_mut::<Hp>(harmed).into_iter().for_each(|mut hp| hp.0.left = *left);
        }
        Cue::SpinOut { unit, crashes } => {
            let token = entity(unit).and_then(|unit| world.get::<Token>(unit));
            return token
                .map(|token| motion::spin_out(token, *crashes, &world.resource::<Stage>().board.ground))
                .unwrap_or_default();
        }
        _ => {}
    }
    Vec::new()
}

fn advance(world: &mut World, cue: &Cue, share: f32) {
    if let Cue::Move { unit, trail, .. } = cue
        && let Some((&mover, pose)) = world.resource::<Cast>().get(unit).zip(motion::pose_along(trail, share))
        && let Some(mut token) = world.get_mut::<Token>(mover)
    {
        token.pose = pose;
    }
}
