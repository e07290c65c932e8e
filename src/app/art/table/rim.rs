//! The wooden rim round the playing area, ruled in centimetres.

use glam::{Vec2, vec2};

use crate::app::art::street::{
    brush::Brush,
    ink::{BLACK, Ink},
    noise::cloud,
    shape::Shape,
};

pub const WIDTH: f32 = 5.0;
const WOOD: Ink = Ink::hex(0x4a2f1d);
const GRAIN: Ink = Ink::hex(0x21130b);
const INLAY: Ink = Ink::hex(0xe2c991);

pub fn paint(brush: &mut Brush, table: Shape) {
    for edge in table.sides(0.1) {
        brush.blur(edge.grown(0.5), 1.1, BLACK.faded(0.45));
    }
    for plank in table.grown(WIDTH).sides(WIDTH) {
        brush.fill(plank, WOOD);
        brush.pattern(plank, |at| {
            let streak = vec2(at.x / 14.0, at.y * 2.2) + plank.centre;
            GRAIN.faded((0.3 + 0.6 * cloud(streak, 1.0) + 0.3 * cloud(streak * vec2(3.0, 3.5), 1.0)).max(0.0))
        });
    }
    for (inner, outer) in table.corners().into_iter().zip(table.grown(WIDTH).corners()) {
        brush.fill(Shape::line(inner, outer, 0.12), BLACK.faded(0.6));
    }
    brush.outline(table.grown(0.12), 0.24, INLAY.faded(0.3));
    brush.outline(table.grown(WIDTH - 0.3), 0.6, BLACK.faded(0.3));
    // Both rules start from the top left, as places do.
    let size = table.half * 2.0;
    for (start, way, length, outward) in [
        (Vec2::ZERO, Vec2::X, size.x, Vec2::NEG_Y),
        (size.with_x(0.0), Vec2::X, size.x, Vec2::Y),
        (Vec2::ZERO, Vec2::Y, size.y, Vec2::NEG_X),
        (size.with_y(0.0), Vec2::Y, size.y, Vec2::X),
    ] {
        let fine = brush.shows(0.3);
        for cm in (0..=length as u16).filter(|cm| fine || cm % 5 == 0) {
            let (reach, strength) = match cm % 10 {
                0 => (2.4, 0.85),
                5 => (1.6, 0.6),
                _ => (0.9, 0.45),
            };
            let foot = start + way * f32::from(cm) + outward * 0.3;
            brush.fill(Shape::line(foot, foot + outward * reach, 0.16), INLAY.faded(strength));
        }
    }
}
