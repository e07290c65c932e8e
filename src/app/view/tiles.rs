//! The ground, painted in tiles as they come into view, so that a map of any size stays sharp.

use std::collections::HashMap;

use bevy::{prelude::*, window::RequestRedraw};
use rayon::prelude::*;

use super::{Layer, View, image};
use crate::{
    app::{
        art,
        stage::{Playback, Restaged, Stage},
    },
    geometry::Pose,
};

const TILE: u32 = 256;
/// Painted in one frame, while older tiles are there to cover for the rest.
const AT_A_TIME: usize = 12;
/// Metres a second.
const CHASE_SPEED: f32 = 55.0;

#[derive(Resource, Default)]
pub struct Tiles {
    /// By the bits of their detail, and their column and row.
    laid: HashMap<(u32, IVec2), Entity>,
    /// A ground that repeats shows each of its pictures many times.
    pictures: HashMap<(u32, IVec2), Handle<Image>>,
}

/// The scenery of a chase going by. It eases to a halt when nobody is playing, so that the app can sleep.
#[derive(Resource, Default)]
pub struct Rush {
    pub seconds_left: f32,
    /// Metres a second.
    pub speed: f32,
    distance: f32,
}

impl Rush {
    pub fn keep_going(&mut self) {
        self.seconds_left = 6.0;
    }
}

#[derive(Component)]
pub struct Tile(Vec2);

pub fn clear(mut commands: Commands, mut tiles: ResMut<Tiles>, mut restaged: MessageReader<Restaged>) {
    if restaged.read().any(|how| *how == Restaged::Anew) {
        std::mem::take(&mut *tiles).laid.into_values().for_each(|tile| commands.entity(tile).despawn());
    }
}

#[expect(clippy::too_many_arguments, reason = "a system's arguments are its inputs")]
pub fn lay(
    mut commands: Commands,
    (mut tiles, mut rush, mut images): (ResMut<Tiles>, ResMut<Rush>, ResMut<Assets<Image>>),
    view: Res<View>,
    stage: Res<Stage>,
    playback: Res<Playback>,
    time: Res<Time>,
    mut placed: Query<(&Tile, &mut Transform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (ground, period) = (&stage.board.ground, art::period(&stage.board.ground));
    if !playback.is_idle() {
        rush.keep_going();
    }
    rush.seconds_left = if period.is_some() && stage.board.phase.outcome().is_none() {
        rush.seconds_left
    } else {
        rush.seconds_left.min(1.0)
    } - time.delta_secs();
    rush.speed = period.map_or(0.0, |_| rush.speed.lerp(CHASE_SPEED * rush.seconds_left.clamp(0.0, 1.0), 0.3).floor());
    rush.distance = period.map_or(0.0, |period| (rush.distance + rush.speed * time.delta_secs()) % period);

    let detail = if period.is_some() { view.detail().max(2.0) } else { view.detail() };
    let (side, shift) = (TILE as f32 / detail, Vec2::X * rush.distance);
    let [first, last] =
        [view.port.min, view.port.max].map(|corner| ((view.to_board(corner) + shift) / side).floor().as_ivec2());
    let [first, last] = if period.is_some() {
        [first, last]
    } else {
        [first.max(IVec2::NEG_ONE), last.min((ground.size() / side).as_ivec2() + 1)]
    };
    let picture_of = |tile: IVec2| {
        (detail.to_bits(), period.map_or(tile, |period| tile.with_x(tile.x.rem_euclid((period / side) as i32))))
    };
    let wanted = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
    let missing: Vec<_> = wanted.filter(|&tile| !tiles.laid.contains_key(&(detail.to_bits(), tile))).collect();

    let mut unpainted: Vec<_> =
        missing.iter().map(|&tile| picture_of(tile)).filter(|key| !tiles.pictures.contains_key(key)).collect();
    unpainted.sort_by_key(|(_, tile)| ((*tile * 2 - first - last).length_squared(), tile.x, tile.y));
    unpainted.dedup();
    unpainted.truncate(if tiles.laid.is_empty() { usize::MAX } else { AT_A_TIME });
    // A pixel of its neighbours on each side, so that no seam shows where tiles meet.
    let paint = |key: &(u32, IVec2)| {
        (*key, image(art::ground(ground, key.1.as_vec2() * side - detail.recip(), detail, TILE + 2, TILE + 2)))
    };
    for (key, picture) in unpainted.par_iter().map(paint).collect::<Vec<_>>() {
        tiles.pictures.insert(key, images.add(picture));
    }
    let mut whole = true;
    for tile in missing {
        let Some(image) = tiles.pictures.get(&picture_of(tile)).cloned() else {
            whole = false;
            continue;
        };
        let (centre, inner) =
            ((tile.as_vec2() + 0.5) * side, Rect::new(1.0, 1.0, TILE as f32 + 1.0, TILE as f32 + 1.0));
        let mut place = Layer::Ground.place(Pose::new(centre - shift, 0.0));
        place.translation.z += detail.log2() / 10.0;
        let sprite = Sprite { image, rect: Some(inner), custom_size: Some(Vec2::splat(side)), ..default() };
        tiles.laid.insert((detail.to_bits(), tile), commands.spawn((Tile(centre), sprite, place)).id());
    }
    if whole {
        let near = |&(bits, tile): &(u32, IVec2)| {
            bits == detail.to_bits() && tile.cmpge(first - 2).all() && tile.cmple(last + 2).all()
        };
        tiles.laid.extract_if(|key, _| !near(key)).for_each(|(_, tile)| commands.entity(tile).despawn());
        tiles.pictures.retain(|key, _| near(key) || (period.is_some() && key.0 == detail.to_bits()));
    }
    if rush.speed > 0.0 {
        placed.iter_mut().for_each(|(tile, mut place)| place.translation.x = tile.0.x - shift.x);
    }
    if !whole || rush.speed > 0.0 {
        redraw.write(RequestRedraw);
    }
}
