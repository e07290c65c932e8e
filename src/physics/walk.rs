//! The way on foot round nearby obstacles.

use pathfinding::prelude::astar;

use crate::geometry::{Block, Vec2};

/// Only the corners of this many obstacles are tried, which bounds the search in a maze.
const MOST_DETOURS: usize = 16;

/// The shortest line from one place to another, no longer than `most`, that cuts no obstacle.
pub fn way_round(from: Vec2, to: Vec2, most: f32, obstacles: &[Block]) -> Option<Vec<Vec2>> {
    let clear = |a, b| !obstacles.iter().any(|block| block.cuts(a, b));
    if clear(from, to) {
        return (from.distance(to) <= most).then(|| vec![from, to]);
    }
    let direct = Block::strip(from, to, 0.0);
    let mut nearest: Vec<_> = obstacles.iter().map(|block| (block.separation(&direct), block)).collect();
    nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
    let corners = nearest.iter().take(MOST_DETOURS).flat_map(|(_, block)| block.grown(0.1).corners());
    let places: Vec<_> = [from, to]
        .into_iter()
        .chain(corners.filter(|corner| from.distance(*corner) + corner.distance(to) <= most))
        .collect();
    let millimetres = |a: usize, b: usize| (places[a].distance(places[b]) * 1000.0) as u32;
    let steps = |&here: &usize| {
        let open = (1..places.len()).filter(|&next| next != here && clear(places[here], places[next]));
        open.map(|next| (next, millimetres(here, next))).collect::<Vec<_>>()
    };
    let (way, length) = astar(&0, steps, |&here| millimetres(here, 1), |&here| here == 1)?;
    (length as f32 <= most * 1000.0).then(|| way.into_iter().map(|place| places[place]).collect())
}
