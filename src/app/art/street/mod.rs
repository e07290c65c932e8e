//! Paints a battlemap as a city at night, one tile at a time.
//!
//! Every detail is seeded by its place on the map, so tiles painted apart join without a seam.

pub(in crate::app::art) mod border;
pub(in crate::app::art) mod brush;
pub(in crate::app::art) mod ground;
mod harbour;
pub(in crate::app::art) mod ink;
pub(in crate::app::art) mod lights;
pub(in crate::app::art) mod markings;
pub(in crate::app::art) mod noise;
mod obstacles;
mod roads;
mod roofs;
pub(in crate::app::art) mod rooftop;
pub(in crate::app::art) mod shape;

use glam::{Vec2, vec2};
use resvg::tiny_skia::Pixmap;

use crate::content::layout::{Layout, Surface};
use brush::Brush;
use harbour::Chart;
use lights::Source;
use obstacles::WALL_WIDTH;
use shape::Shape;

/// One opaque tile of the map, whose top left is `origin` in metres. Cover and units are left out.
pub fn paint(layout: &Layout, origin: Vec2, pixels_per_metre: f32, width: u32, height: u32) -> Pixmap {
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a tile fits in memory");
    let columns = pixmap.width() as usize;
    let (pixels, _) = pixmap.data_mut().as_chunks_mut();
    pixels.fill(border::VOID.pixel());
    let mut brush = Brush::new(pixels, columns, origin, pixels_per_metre);
    let map = Shape::between(Vec2::ZERO, vec2(layout.width, layout.height).max(Vec2::ZERO));
    if pixels_per_metre > 0.0 && brush.sees(map) {
        let sources = lights::sources(&brush, &layout.lights);
        paint_ground(&mut brush, layout, map, &sources);
        paint_city(&mut brush, layout, map, &sources);
        border::trim(&mut brush, map);
    }
    pixmap
}

/// Everything that can be driven on, or into.
pub(in crate::app::art) fn paint_ground(brush: &mut Brush, layout: &Layout, map: Shape, sources: &[Source]) {
    if matches!(layout.ground, Surface::Wet | Surface::Oil) {
        // Puddles need something to lie on.
        ground::paint(brush, Surface::Asphalt, map, sources);
    }
    ground::paint(brush, layout.ground, map, sources);
    roads::paint(brush, layout, map);
    for area in &layout.areas {
        ground::paint(brush, area.surface, Shape::between(area.from, area.to), sources);
    }
    let shores = Chart::new(layout, map).shoreline(|side| brush.sees(side.grown(4.0)));
    harbour::quays(brush, &shores);
    for bays in &layout.bays {
        markings::bays(brush, bays);
    }
    for gap in &layout.gaps {
        obstacles::trench(brush, gap);
    }
    for ramp in &layout.ramps {
        obstacles::ramp(brush, ramp);
    }
}

/// Everything that stands on the ground or shines on it.
pub(in crate::app::art) fn paint_city(brush: &mut Brush, layout: &Layout, map: Shape, sources: &[Source]) {
    let mut buildings: Vec<(Shape, f32)> = layout
        .buildings
        .iter()
        .map(|building| (Shape::between(building.from, building.to), building.height))
        .filter(|(building, _)| brush.sees(building.grown(roofs::INFLUENCE)))
        .collect();
    let chart = Chart::new(layout, map);
    let walls: Vec<Shape> = layout
        .walls
        .iter()
        .flat_map(|points| points.windows(2))
        .map(|ends| Shape::line(ends[0], ends[1], 0.0).grown(WALL_WIDTH / 2.0))
        .chain(border::wall(map, &layout.exits).flat_map(|wall| chart.on_land(wall)))
        .filter(|wall| brush.sees(wall.grown(1.5)))
        .collect();

    for &(building, height) in &buildings {
        roofs::shadow(brush, building, height);
        roofs::windows(brush, building);
    }
    obstacles::walls(brush, &walls);
    lights::shine(brush, map, sources, 1.0);
    // Where buildings overlap, the taller roof is on top.
    buildings.sort_by(|a, b| a.1.total_cmp(&b.1));
    for &(building, _) in &buildings {
        roofs::paint(brush, building, sources);
    }
    for light in &layout.lights {
        lights::fixture(brush, light);
    }
    for exit in &layout.exits {
        border::exit(brush, exit, map);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::layout::{Area, Bays, Building, Exit, Gap, Glow, Light, Ramp, Road};

    /// One of everything, each spanning the two points or placed by them.
    fn town(from: Vec2, to: Vec2) -> Layout {
        let surfaces = [Surface::Gravel, Surface::Grass, Surface::Wet, Surface::Oil, Surface::Water];
        let areas = surfaces.into_iter().zip([0.0, 0.2, 0.4, 0.6, 0.8]).map(|(surface, share)| Area {
            surface,
            from: from.lerp(to, share),
            to: from.lerp(to, share + 0.2),
        });
        let (corner, middle) = (vec2(from.x, to.y), from.midpoint(to));
        Layout {
            width: 60.0,
            height: 60.0,
            ground: Surface::Pavement,
            roads: vec![Road { from, to, width: 14.0 }, Road { from: corner, to: middle, width: 8.0 }],
            areas: areas.collect(),
            buildings: vec![Building { from: vec2(to.x, from.y), to: middle, height: 45.0 }],
            walls: vec![vec![from, corner, to], vec![from], vec![]],
            gaps: vec![Gap { from: corner, to: corner.midpoint(middle) }],
            ramps: vec![Ramp { at: middle, heading: 30.0 }],
            exits: vec![Exit { name: "out".into(), from, to: corner }],
            bays: vec![Bays { from: corner, to }],
            lights: [None, Some(to)].map(|to| Light { at: middle, to, glow: Glow::Pink }).into(),
            ..Layout::default()
        }
    }

    #[test]
    fn tiles_match_one_big_picture() {
        let layout = town(vec2(3.0, 5.0), vec2(57.0, 52.0));
        let whole = paint(&layout, Vec2::ZERO, 8.0, 512, 512);
        for (left, top) in (0..16).map(|tile| (tile % 4 * 128, tile / 4 * 128)) {
            let tile = paint(&layout, vec2(left as f32, top as f32) / 8.0, 8.0, 128, 128);
            for (pixel, index) in tile.pixels().iter().zip(0..) {
                let (x, y) = (left + index % 128, top + index / 128);
                let expected = whole.pixel(x, y).unwrap();
                assert!(pixel.green().abs_diff(expected.green()) <= 3, "at {x}, {y}");
            }
        }
    }

    #[test]
    fn odd_input_still_gives_an_opaque_tile() {
        let points = [Vec2::ZERO, vec2(9.0, 0.0), vec2(-40.0, 70.0), Vec2::splat(1e9), Vec2::MAX];
        for (from, to) in points.into_iter().flat_map(|from| points.map(|to| (from, to))) {
            for scale in [0.0, 0.01, 2.0, 64.0] {
                let tile = paint(&town(from, to), Vec2::splat(-0.1), scale, 33, 21);
                assert!(tile.pixels().iter().all(|pixel| pixel.is_opaque()));
            }
        }
        paint(&Layout::default(), Vec2::ZERO, 8.0, 0, 0);
    }

    #[test]
    fn nothing_spills_off_the_map() {
        let tile = paint(&town(Vec2::ZERO, Vec2::splat(90.0)), vec2(60.0, 0.0), 1.0, 64, 64);
        let (pixels, _) = tile.data().as_chunks();
        assert!(pixels.iter().all(|&pixel| pixel == border::VOID.pixel()));
    }
}
