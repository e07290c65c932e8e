//! The table, and what stands in the way on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Figure, Skirmish, Vehicle};
use crate::{
    content::layout::{Layout, Surface},
    engine::{PersonId, VehicleId},
    geometry::{Block, Vec2},
    physics::{Solid, Terrain},
};

/// The kinds of low cover. They differ only to the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LowCover {
    Sandbags,
    Ruin,
    Hedge,
    Drums,
}

impl LowCover {
    pub const IDS: [(&str, Self); 4] =
        [("sandbags", Self::Sandbags), ("ruin", Self::Ruin), ("hedge", Self::Hedge), ("drums", Self::Drums)];
    /// How thick each is.
    pub const DEPTH: f32 = 1.6;
}

/// The parts of a table that never change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Layout", into = "Layout")]
pub struct Table {
    pub terrain: Arc<Terrain>,
    /// The least and greatest corner of each patch of rough ground.
    rough: Vec<(Vec2, Vec2)>,
}

impl From<Layout> for Table {
    fn from(layout: Layout) -> Self {
        let rough = layout.areas.iter().filter(|area| area.surface == Surface::Gravel);
        let rough = rough.map(|area| (area.from.min(area.to), area.from.max(area.to))).collect();
        Self { rough, terrain: Arc::new(Terrain::new(layout, |_| LowCover::DEPTH)) }
    }
}

impl From<Table> for Layout {
    fn from(table: Table) -> Self {
        table.terrain.layout.clone()
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.terrain.layout == other.terrain.layout
    }
}

impl Table {
    pub fn is_rough(&self, place: Vec2) -> bool {
        self.rough.iter().any(|&(low, high)| place.cmpge(low).all() && place.cmple(high).all())
    }

    /// The stretches of a ray that lie over rough ground, in order and apart from each other.
    fn rough_along(&self, from: Vec2, way: Vec2) -> SmallVec<[(f32, f32); 4]> {
        // A ray along an axis would divide 0 by 0 on a patch's edge.
        let way = Vec2::select(way.abs().cmplt(Vec2::splat(1e-6)), Vec2::splat(1e-6), way);
        let mut spans = SmallVec::<[(f32, f32); 4]>::new();
        for &(low, high) in &self.rough {
            let (a, b) = ((low - from) / way, (high - from) / way);
            let (enters, leaves) = (a.min(b).max_element().max(0.0), a.max(b).min_element());
            if enters < leaves {
                spans.push((enters, leaves));
            }
        }
        spans.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut covered = 0f32;
        for span in &mut spans {
            *span = (span.0.max(covered), span.1.max(covered));
            covered = span.1;
        }
        spans
    }

    /// K10: the length of a straight move, with rough ground counted twice.
    pub fn effort(&self, from: Vec2, way: Vec2, length: f32) -> f32 {
        length + self.rough_along(from, way).iter().map(|span| span.1.min(length) - span.0.min(length)).sum::<f32>()
    }

    /// The inverse of [`Table::effort`].
    pub fn reach(&self, from: Vec2, way: Vec2, effort: f32) -> f32 {
        let slowed = |reach: f32, span: &(f32, f32)| reach - ((reach - span.0) / 2.0).clamp(0.0, span.1 - span.0);
        self.rough_along(from, way).iter().fold(effort, slowed)
    }
}

/// What something can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    Wall,
    Trench,
    LowCover,
    Vehicle(VehicleId),
    Figure(PersonId),
}

/// The whole AP that an effort takes. A short move costs the whole AP (K2).
pub(super) fn ap_for(effort: f32, cm_per_ap: f32) -> u32 {
    // A move of exactly 30 cm must not cost a third AP through rounding error.
    (((effort - 0.01) / cm_per_ap).ceil() as u32).max(1)
}

impl Skirmish {
    /// The scenery, vehicles and standing figures that may reach into an upright rectangle.
    pub fn obstacles(&self, (low, high): (Vec2, Vec2)) -> impl Iterator<Item = (Obstacle, Block)> {
        let terrain = &self.table.terrain;
        let near = move |at: Vec2, reach: f32| at.cmpge(low - reach).all() && at.cmple(high + reach).all();
        let scenery = terrain.near((low, high)).filter_map(|(solid, block)| match solid {
            Solid::Wall if !terrain.holds(block.centre) => Some((Obstacle::Edge, block)),
            Solid::Wall => Some((Obstacle::Wall, block)),
            Solid::Gap => Some((Obstacle::Trench, block)),
            Solid::Cover(_) => Some((Obstacle::LowCover, block)),
            Solid::Exit(_) => None,
        });
        let vehicles =
            self.vehicles.iter().filter(move |it| near(it.pose.at, (it.model.length + it.model.width) / 2.0));
        let figures = self.figures.iter().filter_map(move |figure| {
            let at = figure.standing().filter(|&at| near(at, Figure::BASE))?;
            Some((Obstacle::Figure(figure.id), Block::between(at, at).grown(Figure::BASE / 2.0)))
        });
        scenery.chain(vehicles.map(|it| (Obstacle::Vehicle(it.id), it.footprint()))).chain(figures)
    }

    /// Those of them that this vehicle cannot pass over.
    pub(super) fn in_the_way_of(
        &self,
        vehicle: &Vehicle,
        bounds: (Vec2, Vec2),
    ) -> impl Iterator<Item = (Obstacle, Block)> {
        self.obstacles(bounds).filter(move |&(obstacle, _)| match obstacle {
            Obstacle::LowCover => !vehicle.model.runs_on.crosses_low_cover(),
            _ => obstacle != Obstacle::Vehicle(vehicle.id),
        })
    }

    /// What a vehicle overlaps, which should be nothing.
    pub fn stuck_in(&self, vehicle: &Vehicle) -> Option<Obstacle> {
        let hull = vehicle.footprint().grown(-1e-3);
        self.in_the_way_of(vehicle, hull.bounds()).find(|(_, block)| block.overlaps(&hull)).map(|(what, _)| what)
    }

    /// What keeps a figure from standing here.
    pub fn underfoot(&self, figure: PersonId, at: Vec2) -> Option<Obstacle> {
        if !self.table.terrain.holds(at) {
            return Some(Obstacle::Edge);
        }
        let base = Block::between(at, at).grown(Figure::BASE / 2.0 - 1e-3);
        let mut others = self.obstacles(base.bounds()).filter(|&(what, _)| what != Obstacle::Figure(figure));
        others.find(|(_, block)| block.overlaps(&base)).map(|(what, _)| what)
    }

    pub fn wall_between(&self, a: Vec2, b: Vec2) -> bool {
        self.table.terrain.across(a, b).any(|solid| solid == Solid::Wall)
    }

    /// The free place beside a hull that is nearest to `near`, and out of every lane.
    pub(super) fn place_beside(&self, figure: PersonId, hull: Block, near: Vec2, lanes: &[Block]) -> Option<Vec2> {
        const RINGS: u8 = 6;
        (0..RINGS).find_map(|ring| {
            let round = hull.grown(Figure::BASE * (0.8 + f32::from(ring)));
            let corners = round.corners();
            let sides = (0..4).flat_map(|side| {
                [0.5, 0.25, 0.75, 0.0].map(|share| corners[side].lerp(corners[(side + 1) % 4], share))
            });
            let mut places: Vec<_> = sides.collect();
            places.sort_by(|a, b| a.distance_squared(near).total_cmp(&b.distance_squared(near)));
            places.into_iter().find(|&at| {
                lanes.iter().all(|lane| lane.distance_to(at) > Figure::BASE * 0.75)
                    && self.underfoot(figure, at).is_none()
                    && !self.wall_between(hull.centre, at)
            })
        })
    }
}
