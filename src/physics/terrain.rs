//! The parts of a map that never move, indexed for quick questions.

use std::sync::OnceLock;

use rapier2d::parry::{
    bounding_volume::Aabb,
    partitioning::{Bvh, BvhBuildStrategy},
};

use super::{roads::RoadGrid, shore::Shoreline};
use crate::{
    content::layout::{CoverRow, Layout, Surface},
    geometry::{Block, Pose, Vec2},
};

const WALL_THICKNESS: f32 = 0.3;
/// Thin walls and cover stand this tall, which is under anything that flies.
const WALL_HEIGHT: f32 = 3.0;
const SECTION_LENGTH: f32 = 2.0;
const EDGE_THICKNESS: f32 = 10.0;
/// An exit on the map's edge must be touched before the edge is.
const EXIT_THICKNESS: f32 = 1.5;

/// What a fixed block is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    Wall,
    Gap,
    /// The index of a section of cover.
    Cover(u32),
    /// The index of one of the layout's exits.
    Exit(u32),
}

/// One 2 m section of cover.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub block: Block,
    /// The index of its row in the layout.
    pub row: usize,
}

#[derive(Debug, Default)]
pub struct Terrain {
    pub layout: Layout,
    pub sections: Vec<Section>,
    solids: Vec<(Solid, Block)>,
    /// The height of each solid.
    tops: Vec<f32>,
    index: Bvh,
    /// The topmost comes first.
    patches: Vec<(Block, Surface)>,
    roads: OnceLock<RoadGrid>,
    shoreline: OnceLock<Shoreline>,
    /// The ways that keep to land, and those that keep to water.
    banked_ways: [OnceLock<RoadGrid>; 2],
}

impl Terrain {
    pub fn new(layout: Layout, cover_depth: impl Fn(&CoverRow) -> f32) -> Self {
        let sections: Vec<_> = (layout.cover.iter().enumerate())
            .flat_map(|(row, cover)| sections_of(cover, cover_depth(cover)).map(move |block| Section { block, row }))
            .collect();
        let outline =
            Block::between(Vec2::ZERO, Vec2::new(layout.width, layout.height)).grown(EDGE_THICKNESS / 2.0).corners();
        let edges = (0..4).map(|side| Block::strip(outline[side], outline[(side + 1) % 4], EDGE_THICKNESS));
        let walls = layout
            .walls
            .iter()
            .flat_map(|line| line.windows(2))
            .map(|ends| Block::strip(ends[0], ends[1], WALL_THICKNESS));
        let buildings = layout.buildings.iter().map(|it| (Block::between(it.from, it.to), it.height));
        let tall = edges.map(|edge| (edge, f32::MAX)).chain(walls.map(|wall| (wall, WALL_HEIGHT))).chain(buildings);
        let (solids, tops): (Vec<_>, Vec<_>) = (layout.exits.iter().zip(0..))
            .map(|(exit, index)| ((Solid::Exit(index), Block::strip(exit.from, exit.to, EXIT_THICKNESS)), f32::MAX))
            .chain(tall.map(|(block, top)| ((Solid::Wall, block), top)))
            .chain(layout.gaps.iter().map(|gap| ((Solid::Gap, Block::between(gap.from, gap.to)), 0.0)))
            .chain(sections.iter().zip(0..).map(|(it, index)| ((Solid::Cover(index), it.block), WALL_HEIGHT)))
            .unzip();
        let leaves: Vec<_> = solids.iter().map(|(_, block)| aabb(block.bounds())).collect();
        let patches = (layout.areas.iter().rev())
            .map(|area| (Block::between(area.from, area.to), area.surface))
            .chain(layout.roads.iter().map(|road| (Block::strip(road.from, road.to, road.width), Surface::Asphalt)))
            .collect();
        let index = Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves);
        Self { layout, sections, solids, tops, index, patches, ..Self::default() }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.layout.width, self.layout.height)
    }

    pub fn holds(&self, place: Vec2) -> bool {
        Block::between(Vec2::ZERO, self.size()).contains(place)
    }

    /// The solids that may reach into an upright rectangle.
    pub fn near(&self, bounds: (Vec2, Vec2)) -> impl Iterator<Item = (Solid, Block)> {
        self.near_at(bounds, f32::MIN)
    }

    /// The same, less those that are lower than this height.
    pub fn near_at(&self, (low, high): (Vec2, Vec2), height: f32) -> impl Iterator<Item = (Solid, Block)> {
        let found = self.index.leaves(move |node| node.mins().cmple(high).all() && node.maxs().cmpge(low).all());
        found.filter(move |&leaf| self.tops[leaf as usize] >= height).map(|leaf| self.solids[leaf as usize])
    }

    /// The solids that the line from `a` to `b` passes through.
    pub fn across(&self, a: Vec2, b: Vec2) -> impl Iterator<Item = Solid> {
        self.across_at((a, 0.0), (b, 0.0))
    }

    /// The same, between two places that each have a height.
    pub fn across_at(&self, from: (Vec2, f32), to: (Vec2, f32)) -> impl Iterator<Item = Solid> {
        let ((a, low), (b, high)) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let height_at = move |block: &Block| low + (high - low) * block.distance_to(a) / a.distance(b).max(1e-3);
        let found = self.index.leaves(move |node| Block::between(node.mins(), node.maxs()).cuts(a, b));
        found
            .map(|leaf| (&self.solids[leaf as usize], self.tops[leaf as usize]))
            .filter(move |((_, block), top)| block.cuts(a, b) && (high == 0.0 || height_at(block) <= *top))
            .map(|((solid, _), _)| *solid)
    }

    /// The patches of surface that reach into a block, the topmost first.
    pub fn patches(&self, within: Block) -> Vec<(Block, Surface)> {
        self.patches.iter().filter(|(patch, _)| patch.overlaps(&within)).copied().collect()
    }

    /// Roughly how far it is between two places, going round what is in the way.
    pub fn road_distance(&self, from: Vec2, to: Vec2) -> f32 {
        self.roads.get_or_init(|| RoadGrid::new(self, &[])).distance(from, to)
    }

    /// What must be kept out of: the land for something afloat, and otherwise the water.
    pub fn banks(&self, afloat: bool) -> &[Block] {
        let shoreline = self.shoreline.get_or_init(|| Shoreline::of(&self.layout));
        if afloat { &shoreline.land } else { &shoreline.water }
    }

    /// As [`Terrain::road_distance`], keeping off the [`Terrain::banks`] too.
    pub fn banked_distance(&self, afloat: bool, from: Vec2, to: Vec2) -> f32 {
        match self.banks(afloat) {
            [] => self.road_distance(from, to),
            banks => {
                self.banked_ways[usize::from(afloat)].get_or_init(|| RoadGrid::new(self, banks)).distance(from, to)
            }
        }
    }
}

fn aabb((low, high): (Vec2, Vec2)) -> Aabb {
    Aabb::new(low, high)
}

fn sections_of(row: &CoverRow, depth: f32) -> impl Iterator<Item = Block> {
    let middle = Pose::new(row.at, row.heading.to_radians());
    (0..row.sections).map(move |section| {
        let offset = (f32::from(section) - f32::from(row.sections - 1) / 2.0) * SECTION_LENGTH;
        Block::new(Pose::new(middle.world(Vec2::X * offset), middle.heading), Vec2::new(SECTION_LENGTH, depth))
    })
}
