//! Paints a wargame table under a lamp, one tile at a time. Lengths are centimetres.
//!
//! Every detail is seeded by its place on the table, so tiles painted apart join without a seam.

mod mat;
mod models;
mod rim;
mod rough;
mod scatter;

use glam::{Vec2, Vec3A, Vec4};
use resvg::tiny_skia::Pixmap;

use super::street::{
    brush::Brush,
    ink::{BLACK, Ink},
    shape::Shape,
};
use crate::content::layout::Layout;

/// The room round the table.
const FLOOR: Ink = Ink::hex(0x0b0c11);
/// What the lamp makes of a colour straight under it, and at the table's corners.
const LIT: Vec3A = Vec3A::new(1.2, 1.1, 0.93);
const DIM: Vec3A = Vec3A::new(0.6, 0.6, 0.68);

/// One opaque tile of the table, whose top left is `origin`. Units are left out.
pub fn paint(layout: &Layout, origin: Vec2, pixels_per_unit: f32, width: u32, height: u32) -> Pixmap {
    let mut tile = Pixmap::new(width.max(1), height.max(1)).expect("a tile fits in memory");
    let (stride, table) = (tile.width() as usize, Shape::between(Vec2::ZERO, Vec2::new(layout.width, layout.height)));
    let pixels = tile.data_mut().as_chunks_mut().0;
    FLOOR.lay(pixels);
    let brush = &mut Brush::new(pixels, stride, origin, pixels_per_unit);
    if pixels_per_unit > 0.0 && brush.sees(table.grown(rim::WIDTH)) {
        mat::paint(brush, layout, table);
        scatter::paint(brush, layout);
        models::paint(brush, layout);
        rim::paint(brush, table);
        lamp(brush, table);
    }
    // Scenery may overhang the table, but not the rim.
    let beyond = 1e4;
    for side in table.grown(rim::WIDTH + beyond).sides(beyond) {
        brush.fill(side, FLOOR);
    }
    brush.outline(table.grown(rim::WIDTH), 0.15, BLACK);
    tile
}

fn lamp(brush: &mut Brush, table: Shape) {
    let reach = (table.half + rim::WIDTH).max(Vec2::ONE);
    let light = |at: Vec2| {
        let away = ((at - table.point(-0.1 * reach.x, -0.12 * reach.y)) / reach).length_squared();
        Vec4::from((LIT.lerp(DIM, (away * 0.55).min(1.0)), 0.0))
    };
    brush.wash(table.grown(rim::WIDTH), light, |old, light, grain| old * Vec3A::from_vec4(light) + grain * 2.0);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Ground, library::Library};

    #[test]
    fn tiles_of_each_table_join_without_a_seam() {
        let library = Library::built_in();
        for scene in ["toll_road", "dry_gulch", "tin_opener"] {
            let Ground::Table(terrain) = library.scene(scene).unwrap().board(None).ground else { panic!("{scene}") };
            let whole = paint(&terrain.layout, Vec2::splat(-16.0), 4.0, 896, 640);
            for corner in (0..35).map(|tile| glam::uvec2(tile % 7, tile / 7) * 128) {
                let tile = paint(&terrain.layout, corner.as_vec2() / 4.0 - 16.0, 4.0, 128, 128);
                let strays = (0..128 * 128).map(|index| (index % 128, index / 128)).filter(|&(x, y)| {
                    let (here, there) = (tile.pixel(x, y).unwrap(), whole.pixel(corner.x + x, corner.y + y).unwrap());
                    !here.is_opaque() || here.green().abs_diff(there.green()) > 4
                });
                assert_eq!(strays.count(), 0, "{scene} at {corner}");
            }
        }
    }
}
