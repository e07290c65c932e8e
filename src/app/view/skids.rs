//! Tyre marks, which stay for the rest of the fight.

use bevy::prelude::*;

use super::{Layer, Litter, Soft, tinted};
use crate::{
    app::stage::{Playback, Played, Restaged, Stage},
    content::layout::Surface,
    engine::{Board, Cue, Gait, Ground, Target},
    fight::Fight,
    geometry::{Block, Pose},
};

/// Past this many pieces the oldest wear away, so that a long fight does not slow the drawing.
const MOST_MARKS: usize = 3000;

/// A piece of a mark that the vehicle being shown has yet to reach, at this share of its move.
#[derive(Component)]
pub struct Ahead(f32);

#[derive(Default)]
pub struct Marks(std::collections::VecDeque<Entity>);

pub fn lay(
    mut commands: Commands,
    (mut played, mut restaged): (MessageReader<Played>, MessageReader<Restaged>),
    (fight, stage, playback, soft): (Res<Fight>, Res<Stage>, Res<Playback>, Res<Soft>),
    ahead: Query<(Entity, &Ahead)>,
    mut marks: Local<Marks>,
) {
    let playing: Vec<_> = played.read().map(|played| &played.cue).collect();
    let reached = playback.current().filter(|_| playing.is_empty()).map_or(1.0, |(_, share)| share);
    for (entity, _) in ahead.iter().filter(|(_, ahead)| ahead.0 <= reached) {
        commands.entity(entity).try_remove::<Ahead>().try_insert(Visibility::Inherited);
    }
    let mut before = Vec::new();
    if restaged.read().count() > 0 {
        marks.0.clear();
        let seen = fight.beats().take(playback.beats_before()).filter(|beat| beat.audience.includes(fight.viewer()));
        before.extend(seen.filter_map(|beat| beat.told.cue.as_ref()));
    }
    for cue in before.into_iter().chain(playing) {
        let under_way = playback.current().is_some_and(|(current, _)| current == cue);
        for (share, strip, darkness) in tracks(cue, &stage.board) {
            let sprite = tinted(&soft.streak, Color::srgba(0.0, 0.0, 0.0, darkness), strip.half * 2.0);
            let mut mark = commands.spawn((Litter, sprite, Layer::Marks.place(strip.pose())));
            mark.insert_if((Ahead(share), Visibility::Hidden), || under_way);
            marks.0.push_back(mark.id());
        }
    }
    let worn_away = marks.0.len().saturating_sub(MOST_MARKS);
    marks.0.drain(..worn_away).for_each(|mark| commands.entity(mark).try_despawn());
}

/// Each piece of the marks that a cue leaves, with when it is made and how dark it is.
fn tracks(cue: &Cue, board: &Board) -> Vec<(f32, Block, f32)> {
    let Cue::Move { unit: unit @ Target::Vehicle(_), trail, gait: gait @ (Gait::Slide | Gait::Stunt) } = cue else {
        return Vec::new();
    };
    let takes_marks = match (&board.ground, trail.first()) {
        (Ground::Track(_), _) | (_, None) => false,
        (Ground::Street(terrain), Some(start)) => {
            terrain.patches(Block::new(*start, Vec2::splat(0.1))).first().map_or(terrain.layout.ground, |patch| patch.1)
                != Surface::Water
        }
        _ => true,
    };
    let Some(token) = board.token(*unit).filter(|token| takes_marks && token.height == 0.0) else { return Vec::new() };
    let wheels: &[Vec2] =
        if token.open { &[Vec2::new(-0.35, 0.0)] } else { &[Vec2::new(-0.3, -0.42), Vec2::new(-0.3, 0.42)] };
    let darkness = if *gait == Gait::Slide { 0.9 } else { 0.6 };
    let piece = |(index, pair): (usize, &[Pose]), wheel: Vec2| {
        let [from, to] = [pair[0], pair[1]].map(|pose| pose.world(wheel * token.size));
        let fading_in = ((index + 1) as f32 / 4.0).min(1.0);
        (
            (index + 1) as f32 / trail.len() as f32,
            Block::strip(from, to, 0.2 + token.size.y * 0.09),
            darkness * fading_in,
        )
    };
    trail.windows(2).enumerate().flat_map(|pair| wheels.iter().map(move |&wheel| piece(pair, wheel))).collect()
}
