//! A map's land and water, each as upright rectangles that do not overlap.

use crate::{
    content::layout::{Layout, Surface},
    geometry::{Block, Vec2},
};

#[derive(Debug)]
pub(super) struct Shoreline {
    pub land: Vec<Block>,
    pub water: Vec<Block>,
}

impl Shoreline {
    pub fn of(layout: &Layout) -> Self {
        let whole = (Block::between(Vec2::ZERO, Vec2::new(layout.width, layout.height)), layout.ground);
        if !layout.has_water() {
            return Self { land: vec![whole.0], water: Vec::new() };
        }
        let roads = layout.roads.iter().map(|road| {
            let (low, high) = Block::strip(road.from, road.to, road.width).bounds();
            (Block::between(low, high), Surface::Asphalt)
        });
        let areas = layout.areas.iter().map(|area| (Block::between(area.from, area.to), area.surface));
        let mut pieces = vec![whole];
        for (patch, surface) in roads.chain(areas) {
            let cut = |(piece, under)| outside(piece, patch).into_iter().map(move |rest| (rest, under));
            pieces = pieces.into_iter().flat_map(cut).chain([(patch, surface)]).collect();
        }
        let those = |wet| pieces.iter().filter(|it| (it.1 == Surface::Water) == wet).map(|it| it.0).collect();
        Self { land: those(false), water: those(true) }
    }
}

/// What is left of an upright piece when another is cut out of it.
fn outside(piece: Block, hole: Block) -> Vec<Block> {
    if !piece.overlaps(&hole) {
        return vec![piece];
    }
    let ((low, high), (from, to)) = (piece.bounds(), hole.bounds());
    let (from, to) = (from.max(low), to.min(high));
    let strips = [
        (low, high.with_y(from.y)),
        (low.with_y(to.y), high),
        (low.with_y(from.y), from.with_y(to.y)),
        (to.with_y(from.y), high.with_y(to.y)),
    ];
    strips.into_iter().filter(|(a, b)| (*b - *a).min_element() > 1e-3).map(|(a, b)| Block::between(a, b)).collect()
}
