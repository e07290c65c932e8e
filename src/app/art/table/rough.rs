//! Rough ground: rock and lichen, glued to a base.

use glam::{Vec2, vec2};

use crate::app::art::street::{
    brush::Brush,
    ink::{BLACK, Ink, WHITE},
    noise::{Scatter, cloud},
    shape::Shape,
};

/// Each a shade, and what the lamp catches of it.
pub const LICHENS: [(u32, u32); 4] =
    [(0x2b3a1f, 0x4a5c2f), (0x384122, 0x5d6635), (0x4a3a1f, 0x6f5a2e), (0x27351f, 0x3f5230)];

pub fn paint(brush: &mut Brush, area: Shape) {
    let base = area.grown(0.3).rounded(2.2);
    brush.shadow(base, 1.0);
    brush.fill(base, Ink::hex(0x574833));
    brush.blur(base.grown(-0.7), 0.35, Ink::hex(0x30291f));
    let inner = area.grown(-1.0);
    for cell in inner.cells(Vec2::splat(2.5), brush.view.grown(2.0)) {
        let mut chance = Scatter::at(inner.centre + cell, 44);
        let (at, lush) = (inner.centre + cell + chance.offset(1.0), cloud(inner.centre + cell, 7.0));
        if chance.chance(0.25 + 1.3 * lush) {
            let colours = chance.pick(&LICHENS);
            clump(brush, at, chance.range(0.9, 1.5), colours, &mut chance);
        } else if chance.chance(0.35) {
            rock(brush, at, chance.range(0.6, 1.35), &mut chance);
        } else {
            for _ in 0..3 {
                rock(brush, at + chance.offset(1.0), chance.range(0.12, 0.3), &mut chance);
            }
        }
    }
}

pub fn rock(brush: &mut Brush, at: Vec2, radius: f32, chance: &mut Scatter) {
    let size = vec2(2.0, chance.range(1.2, 1.8)) * radius;
    let stone = Shape::turned(at, chance.direction(), size).rounded(radius * 0.45);
    brush.shadow(stone, radius * 1.2);
    brush.fill(stone, Ink::hex(chance.pick(&[0x46433e, 0x4d4840, 0x3e3c39])));
    if brush.shows(radius * 0.5) {
        brush.fill(stone.grown(-radius * 0.28).moved(Vec2::splat(-radius * 0.15)), WHITE.faded(0.1));
    }
}

/// A bush of sponge.
pub fn clump(brush: &mut Brush, at: Vec2, radius: f32, (shade, light): (u32, u32), chance: &mut Scatter) {
    brush.blur(Shape::disc(at + vec2(0.3, 0.4) * radius, radius), radius * 0.4, BLACK.faded(0.5));
    for _ in 0..6 {
        let puff = Shape::disc(at + chance.offset(radius * 0.55), radius * chance.range(0.35, 0.55));
        brush.fill(puff, Ink::hex(shade));
        brush.blur(
            puff.grown(-puff.radius * 0.45).moved(Vec2::splat(-puff.radius * 0.25)),
            radius * 0.14,
            Ink::hex(light),
        );
    }
}
