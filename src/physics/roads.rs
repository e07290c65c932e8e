//! A coarse grid that knows the way round buildings, for the AI's sense of direction.

use std::{cmp::Reverse, collections::BinaryHeap, sync::OnceLock};

use glam::{IVec2, ivec2};

use super::{Solid, Terrain};
use crate::geometry::{Block, Vec2};

/// Bounds the memory of the fields, which is the square of this at the very most.
const MOST_CELLS: f32 = 4096.0;
const SMALLEST_CELL: f32 = 4.0;
const CLEARANCE: f32 = 1.0;
/// Cover can be broken through, at about the price of a detour this long.
const COVER_DETOUR: f32 = 30.0;
/// Distances are kept in whole quarter metres.
const STEPS_A_METRE: f32 = 4.0;
const AROUND: [IVec2; 8] =
    [ivec2(1, 0), ivec2(1, 1), ivec2(0, 1), ivec2(-1, 1), ivec2(-1, 0), ivec2(-1, -1), ivec2(0, -1), ivec2(1, -1)];

#[derive(Debug)]
pub(super) struct RoadGrid {
    cell: f32,
    cells: IVec2,
    /// Each cell's open neighbours, with the cost of the step.
    links: Vec<Vec<(usize, u16)>>,
    /// For each cell, the distance to it from every other, worked out when first wanted.
    fields: Vec<OnceLock<Vec<u16>>>,
}

impl RoadGrid {
    pub fn new(terrain: &Terrain, banks: &[Block]) -> Self {
        let cell = (terrain.size().element_product() / MOST_CELLS).sqrt().max(SMALLEST_CELL);
        let cells = (terrain.size() / cell).ceil().as_ivec2();
        let mut grid = Self { cell, cells, links: Vec::new(), fields: Vec::new() };
        for here in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| ivec2(x, y))) {
            let links = AROUND.iter().filter_map(|&step| {
                Some((
                    grid.index(here + step)?,
                    step_cost(terrain, banks, grid.centre(here), grid.centre(here + step))?,
                ))
            });
            grid.links.push(links.collect());
            grid.fields.push(OnceLock::new());
        }
        grid
    }

    pub fn distance(&self, from: Vec2, to: Vec2) -> f32 {
        let direct = from.distance(to);
        let nearest = self.open_cells_round(to).min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((goal, _)) = nearest else { return direct };
        let field = self.fields[goal].get_or_init(|| self.spread(goal));
        let connected = self.open_cells_round(from).filter(|&(cell, _)| field[cell] < u16::MAX);
        let by_road = connected.map(|(cell, offset)| f32::from(field[cell]) / STEPS_A_METRE + offset);
        // Cells are coarse: within one of the straight line, the straight line is the better figure.
        by_road.reduce(f32::min).map_or(direct, |road| (road - self.cell).max(direct))
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        (cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.cells).all())
            .then(|| (cell.y * self.cells.x + cell.x) as usize)
    }

    fn centre(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.cell
    }

    /// Of the four cells round a place, those that lead somewhere, with the distance to each.
    fn open_cells_round(&self, place: Vec2) -> impl Iterator<Item = (usize, f32)> {
        let first = (place / self.cell - 0.5).floor().as_ivec2().min(self.cells - 2).max(IVec2::ZERO);
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].into_iter().filter_map(move |step| {
            let index = self.index(first + step).filter(|&index| !self.links[index].is_empty())?;
            Some((index, self.centre(first + step).distance(place)))
        })
    }

    /// Dijkstra's search over plain arrays: a hash map here would cost more than a whole fight.
    fn spread(&self, goal: usize) -> Vec<u16> {
        let mut field = vec![u16::MAX; self.links.len()];
        let mut open = BinaryHeap::from([(Reverse(0u16), goal)]);
        field[goal] = 0;
        while let Some((Reverse(distance), cell)) = open.pop() {
            for &(next, cost) in &self.links[cell] {
                if distance.saturating_add(cost) < field[next] {
                    field[next] = distance + cost;
                    open.push((Reverse(field[next]), next));
                }
            }
        }
        field
    }
}

fn step_cost(terrain: &Terrain, banks: &[Block], from: Vec2, to: Vec2) -> Option<u16> {
    let lane = Block::strip(from, to, 0.0).grown(CLEARANCE);
    if banks.iter().any(|bank| bank.overlaps(&lane)) {
        return None;
    }
    let mut detour = 0.0;
    for (solid, _) in terrain.near(lane.bounds()).filter(|(_, block)| block.overlaps(&lane)) {
        match solid {
            Solid::Wall | Solid::Gap => return None,
            Solid::Cover(_) => detour = COVER_DETOUR,
            Solid::Exit(_) => {}
        }
    }
    Some(((from.distance(to) + detour) * STEPS_A_METRE) as u16)
}
