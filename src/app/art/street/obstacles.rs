//! Trenches, ramps and thin walls.

use glam::Vec2;

use super::brush::{Brush, SHADOW};
use super::ink::{BLACK, Ink, WHITE};
use super::noise::Scatter;
use super::shape::Shape;
use crate::content::layout::{Gap, Ramp};

const HAZARD: Ink = Ink::hex(0xc9a230);
pub const WALL_WIDTH: f32 = 0.3;

pub fn trench(brush: &mut Brush, gap: &Gap) {
    let hole = Shape::between(gap.from, gap.to).lengthwise();
    if !brush.sees(hole.grown(1.0)) {
        return;
    }
    let edging = hole.half.y.min(1.6) / 4.0;
    let pit = hole.grown(-edging);
    brush.blur(hole.grown(0.25), 0.5, Ink::hex(0x40342a).faded(0.6));
    brush.fill(hole, Ink::hex(0x34281f));
    brush.blur(pit.grown(-edging * 1.1), edging * 1.2, BLACK);
    for (share, width, ink) in [(-0.22, 0.4, 0x1b2733), (0.25, 0.2, 0x38211a)] {
        let pipe = pit.part(0.0, pit.half.y * share, pit.half.x * 2.0, width * edging * 2.5);
        brush.fill(pipe, Ink::hex(ink));
        brush.fill(pipe.part(0.0, 0.0, pipe.half.x * 2.0, pipe.half.y * 0.5), WHITE.faded(0.06));
    }
    for x in pit.steps(3.5, brush.view) {
        let skew = Scatter::at(pit.point(x, 0.0), 12).range(-0.2, 0.2);
        let strut = Shape::line(pit.point(x - skew, -pit.half.y), pit.point(x + skew, pit.half.y), 0.18);
        brush.fill(strut, Ink::hex(0x382d24));
    }
    for side in hole.sides(edging) {
        hazard_stripes(brush, side);
    }
}

fn hazard_stripes(brush: &mut Brush, strip: Shape) {
    let coverage = brush.coverage();
    brush.fill(strip, Ink::hex(0x15151a));
    brush.pattern(strip, |at| HAZARD.faded(coverage(((at.x + at.y).rem_euclid(1.0) - 0.5).abs() - 0.25)));
}

pub fn ramp(brush: &mut Brush, ramp: &Ramp) {
    let plate = Shape::turned(ramp.at, Vec2::from_angle(ramp.heading.to_radians()), Ramp::SIZE);
    if !brush.sees(plate.grown(2.0)) {
        return;
    }
    let Vec2 { x: length, y: width } = Ramp::SIZE;
    // The shadow lengthens and the steel brightens toward the high end.
    let shadow = Shape::line(plate.point(-length * 0.4, 0.0), plate.point(length * 0.6, 0.0) + SHADOW, width);
    brush.blur(shadow, 0.3, BLACK.faded(0.6));
    brush.fill(plate, Ink::hex(0x2c313d));
    brush.pattern(plate, |at| Ink::hex(0x737d92).faded((at.x / length + 0.5).max(0.0)));
    for x in plate.steps(0.33, brush.view) {
        brush.fill(plate.part(x, 0.0, 0.05, width), BLACK.faded(0.22));
    }
    for x in [-1.05, -0.1, 0.85] {
        brush.chevron(plate.part(x, 0.0, 1.25, width * 0.66), 0.42, Ink::hex(0xe0b838));
    }
    let [left, _, right, _] = plate.sides(0.22);
    for rail in [left, right] {
        brush.fill(rail, Ink::hex(0x7f889c));
        brush.outline(rail, 0.05, BLACK.faded(0.6));
    }
    hazard_stripes(brush, plate.sides(0.3)[1]);
}

/// Paints in layers, so that segments join without a line across them.
pub fn walls(brush: &mut Brush, segments: &[Shape]) {
    if brush.shows(0.25) {
        for &wall in segments {
            brush.blur(wall.moved(SHADOW * 0.8).grown(0.2), 0.2, BLACK.faded(0.6));
        }
        for &wall in segments {
            brush.fill(wall.grown(0.08), Ink::hex(0x11131a));
        }
    }
    for &wall in segments {
        brush.fill(wall, Ink::hex(0x929ab0));
    }
    if brush.shows(0.1) {
        for &wall in segments {
            for x in wall.steps(2.0, brush.view) {
                brush.fill(wall.part(x, 0.0, 0.05, wall.half.y * 2.0), BLACK.faded(0.4));
            }
        }
    }
}
