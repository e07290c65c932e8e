//! Paints a hex map as a county road map at dusk, one tile at a time.
//!
//! Every detail is seeded by its hex, so tiles painted apart join without a seam.

mod features;
mod land;
mod roads;

use glam::Vec2;
use resvg::tiny_skia::Pixmap;

use super::street::{border, brush::Brush, ink::Ink, shape::Shape};
use crate::content::hexmap::{self, ACROSS, Hex, HexMap, Land};

const GRID: Ink = Ink::hex(0xc4d2e8).faded(0.15);

/// A hex that the tile shows, or whose trees and shadows may reach it.
#[derive(Clone, Copy)]
struct Plot {
    hex: Hex,
    centre: Vec2,
    land: Land,
    /// Whether a road has cleared it.
    cleared: bool,
}

/// One opaque tile of the map, whose top left is `origin` in drawing units.
pub fn paint(map: &HexMap, origin: Vec2, pixels_per_unit: f32, width: u32, height: u32) -> Pixmap {
    let mut tile = Pixmap::new(width.max(1), height.max(1)).expect("a tile fits in memory");
    let stride = tile.width() as usize;
    let pixels = tile.data_mut().as_chunks_mut().0;
    pixels.fill(border::VOID.pixel());
    let (brush, sheet) =
        (&mut Brush::new(pixels, stride, origin, pixels_per_unit), Shape::between(Vec2::ZERO, map.size()));
    if pixels_per_unit > 0.0 && brush.sees(sheet) {
        let plots = plots(map, brush.view.grown(ACROSS), sheet);
        land::paint(brush, map, &plots, sheet);
        grid(brush, &plots);
        roads::paint(brush, map, &plots);
        features::paint(brush, map, &plots);
        roads::exits(brush, map);
        border::trim(brush, sheet);
    }
    tile
}

/// Row by row, so that what overlaps does so in the same order in every tile.
fn plots(map: &HexMap, view: Shape, sheet: Shape) -> Vec<Plot> {
    let corner = |place: Vec2| hexmap::address(hexmap::hex_under(place.max(Vec2::ZERO).min(sheet.half * 2.0)));
    let ((left, top), (right, bottom)) = (corner(view.centre - view.half), corner(view.centre + view.half));
    let hexes =
        (top - 1..=bottom + 1).flat_map(|row| (left - 1..=right + 1).map(move |column| hexmap::hex_at((column, row))));
    let plot = |hex| {
        let land = map.scenery(hex)?;
        Some(Plot { hex, centre: hexmap::centre(hex), land, cleared: map.land(hex) != Some(land) })
    };
    hexes.filter_map(plot).collect()
}

/// Each hex draws three of its sides, and its neighbours the rest.
fn grid(brush: &mut Brush, plots: &[Plot]) {
    if !brush.shows(0.5) {
        return;
    }
    for plot in plots {
        for side in hexmap::corners(plot.hex)[..4].windows(2) {
            brush.fill(Shape::line(side[0], side[1], (0.9 / brush.scale).min(0.12)), GRID);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::hexmap::{Area, Exit, Road, RoadClass, Survey};

    /// A stripe of every land, crossed by a road and an exit.
    fn county() -> HexMap {
        let lands = [Land::Crops, Land::Woods, Land::Hazard, Land::Narrow, Land::Water, Land::Town, Land::Rock];
        let areas =
            lands.into_iter().zip(1..).map(|(land, at)| Area { land, along: vec![(at, 0), (at, 8)], radius: 0 });
        let roads = vec![Road { along: vec![(0, 1), (9, 6)], verge: 0, class: RoadClass::Highway }];
        let exits = vec![Exit { name: "line".into(), along: vec![(9, 0), (9, 8)], chequered: true }];
        HexMap::new(Survey { width: 10, height: 9, ground: Land::Open, areas: areas.collect(), roads, exits }).unwrap()
    }

    #[test]
    fn a_tile_is_a_piece_of_the_whole_picture() {
        let (map, side) = (county(), 96);
        let whole = paint(&map, Vec2::ZERO, 8.0, 4 * side, 4 * side);
        for corner in (0..16).map(|tile| glam::uvec2(tile % 4, tile / 4) * side) {
            let tile = paint(&map, corner.as_vec2() / 8.0, 8.0, side, side);
            let differs = |index: &u32| {
                let (x, y) = (index % side, index / side);
                tile.pixel(x, y).unwrap().red().abs_diff(whole.pixel(corner.x + x, corner.y + y).unwrap().red()) > 3
            };
            assert_eq!((0..side * side).find(differs), None, "in the tile at {corner}");
        }
    }

    #[test]
    fn any_scale_or_place_gives_an_opaque_tile() {
        for (origin, scale) in [(0.0, 0.0), (-1e6, 1e-4), (1e9, 8.0), (20.0, 900.0)] {
            assert!(paint(&county(), Vec2::splat(origin), scale, 33, 21).pixels().iter().all(|it| it.is_opaque()));
        }
    }
}
