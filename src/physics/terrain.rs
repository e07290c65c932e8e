//! The parts of a map that never move, indexed for quick questions.

use std::sync::OnceLock;

use rapier2d::parry::{
    bounding_volume::Aabb,
    partitioning::{Bvh, BvhBuildStrategy},
};

use super::roads::RoadGrid;
use crate::{
    content::layout::{CoverRow, Layout, Surface},
    geometry::{Block, Pose, Vec2},
};

const WALL_THICKNESS: f32 = 0.3;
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
    index: Bvh,
    /// The topmost comes first.
    patches: Vec<(Block, Surface)>,
    roads: OnceLock<RoadGrid>,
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
        let buildings = layout.buildings.iter().map(|building| Block::between(building.from, building.to));
        let solids: Vec<_> = (layout.exits.iter().zip(0..))
            .map(|(exit, index)| (Solid::Exit(index), Block::strip(exit.from, exit.to, EXIT_THICKNESS)))
            .chain(edges.chain(walls).chain(buildings).map(|block| (Solid::Wall, block)))
            .chain(layout.gaps.iter().map(|gap| (Solid::Gap, Block::between(gap.from, gap.to))))
            .chain(sections.iter().zip(0..).map(|(section, index)| (Solid::Cover(index), section.block)))
            .collect();
        let leaves: Vec<_> = solids.iter().map(|(_, block)| aabb(block.bounds())).collect();
        let patches = (layout.areas.iter().rev())
            .map(|area| (Block::between(area.from, area.to), area.surface))
            .chain(layout.roads.iter().map(|road| (Block::strip(road.from, road.to, road.width), Surface::Asphalt)))
            .collect();
        let index = Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves);
        Self { layout, sections, solids, index, patches, roads: OnceLock::new() }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.layout.width, self.layout.height)
    }

    pub fn holds(&self, place: Vec2) -> bool {
        Block::between(Vec2::ZERO, self.size()).contains(place)
    }

    /// The solids that may reach into an upright rectangle.
    pub fn near(&self, (low, high): (Vec2, Vec2)) -> impl Iterator<Item = (Solid, Block)> {
        let found = self.index.leaves(move |node| node.mins().cmple(high).all() && node.maxs().cmpge(low).all());
        found.map(|leaf| self.solids[leaf as usize])
    }

    /// The solids that the line from `a` to `b` passes through.
    pub fn across(&self, a: Vec2, b: Vec2) -> impl Iterator<Item = Solid> {
        let found = self.index.leaves(move |node| Block::between(node.mins(), node.maxs()).cuts(a, b));
        found
            .map(|leaf| &self.solids[leaf as usize])
            .filter(move |(_, block)| block.cuts(a, b))
            .map(|(solid, _)| *solid)
    }

    /// The patches of surface that reach into a block, the topmost first.
    pub fn patches(&self, within: Block) -> Vec<(Block, Surface)> {
        self.patches.iter().filter(|(patch, _)| patch.overlaps(&within)).copied().collect()
    }

    /// Roughly how far it is between two places, going round what is in the way.
    pub fn road_distance(&self, from: Vec2, to: Vec2) -> f32 {
        self.roads.get_or_init(|| RoadGrid::new(self)).distance(from, to)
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
