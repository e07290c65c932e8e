//! Paint on the asphalt. Traffic keeps to the right.

use glam::vec2;

use super::brush::Brush;
use super::ink::{BLACK, Ink};
use super::noise::Scatter;
use super::shape::Shape;
use crate::content::layout::Bays;

pub const PAINT: Ink = Ink::hex(0xb9c2d4).faded(0.42);
pub const YELLOW: Ink = Ink::hex(0xc9a53c).faded(0.56);
const LANE: f32 = 3.4;
/// From a junction's mouth back to the stop line.
const APPROACH: f32 = 6.4;
const BAY_WIDTH: f32 = 3.0;
const BAY_DEPTH: f32 = 5.5;

/// Marks a stretch of road. `junctions` says whether it meets one at its start and at its end.
pub fn road(brush: &mut Brush, stretch: Shape, junctions: [bool; 2]) {
    if stretch.half.y < 2.5 {
        return;
    }
    let crossings = junctions.map(|junction| junction && stretch.half.x > APPROACH + 1.0);
    let [start, end] = crossings.map(|crossing| if crossing { APPROACH } else { 0.0 });
    let size = stretch.half * 2.0;
    let open = stretch.part((start - end) / 2.0, 0.0, size.x - start - end, size.y);
    let lanes = ((stretch.half.y / LANE) as u32).clamp(1, 12);

    // Each carriageway is marked as its own traffic sees it.
    for (facing, crossing) in [(-1.0, crossings[0]), (1.0, crossings[1])] {
        let way = Shape { axis: open.axis * facing, ..open };
        carriageway(brush, way, lanes);
        if crossing {
            approach(brush, way, lanes);
        }
    }
    if lanes > 1 {
        for y in [-0.17, 0.17] {
            brush.fill(open.part(0.0, y, open.half.x * 2.0, 0.14), YELLOW);
        }
    } else {
        dashes(brush, open, 0.0, YELLOW);
    }
}

fn carriageway(brush: &mut Brush, way: Shape, lanes: u32) {
    let width = way.half.y / lanes as f32;
    for lane in 0..lanes {
        let near = lane as f32 * width;
        if lane > 0 {
            dashes(brush, way, near, PAINT);
        }
        for wheel in [-0.8, 0.8] {
            let rut = way.part(0.0, near + width / 2.0 + wheel, way.half.x * 2.0, 0.7);
            brush.blur(rut, 0.15, BLACK.faded(0.05));
        }
    }
}

fn dashes(brush: &mut Brush, way: Shape, y: f32, ink: Ink) {
    for x in way.steps(6.0, brush.view) {
        worn(brush, way.part(x, y, 2.8, 0.16), ink);
    }
}

/// The arrows, stop line and zebra crossing at the far end of a carriageway.
fn approach(brush: &mut Brush, way: Shape, lanes: u32) {
    let (stop, side) = (way.half.x, way.half.y - 0.5);
    brush.fill(way.part(stop + 0.2, side / 2.0, 0.4, side), PAINT);
    let zebra = Shape::turned(way.point(stop + 2.7, 0.0), way.axis.perp(), vec2(side * 2.0, 2.8));
    for x in zebra.steps(1.2, brush.view) {
        worn(brush, zebra.part(x, 0.0, 0.62, 2.8), PAINT.faded(0.85));
    }
    if way.half.x > 8.0 {
        for lane in 0..lanes {
            let y = (lane as f32 + 0.5) * way.half.y / lanes as f32;
            arrow(brush, way.part(stop - 4.2, y, 3.2, 0.9));
        }
    }
}

fn arrow(brush: &mut Brush, shape: Shape) {
    let coverage = brush.coverage();
    brush.pattern(shape, |at| {
        let reach = if at.x > 0.4 { (shape.half.x - at.x) * 0.37 } else { 0.09 };
        PAINT.faded(0.7 * coverage(at.y.abs() - reach))
    });
}

/// A mark that has faded by its own amount, and is chipped.
pub fn worn(brush: &mut Brush, mark: Shape, ink: Ink) {
    let mut scatter = Scatter::at(mark.centre, 4);
    brush.fill(mark, ink.faded(scatter.range(0.72, 1.0)));
    if brush.shows(0.08) {
        for _ in 0..5 {
            let at = scatter.offset(0.9) * mark.half;
            let chip = mark.part(at.x, at.y, scatter.range(0.05, 0.2), scatter.range(0.04, 0.1));
            brush.fill(chip.rounded(0.04), super::ground::ASPHALT.faded(0.55));
        }
    }
}

pub fn bays(brush: &mut Brush, bays: &Bays) {
    let row = Shape::line(bays.from, bays.to, BAY_DEPTH);
    if !brush.sees(row.grown(0.2)) {
        return;
    }
    let last = ((row.half.x * 2.0 / BAY_WIDTH + 0.001).floor() - 1.5) * BAY_WIDTH / 2.0;
    for x in row.steps(BAY_WIDTH, brush.view) {
        let mut scatter = Scatter::at(row.point(x, 0.0), 5);
        if scatter.chance(0.55) {
            let drip = Shape::disc(row.point(x, 0.0) + scatter.offset(0.6), scatter.range(0.25, 0.5));
            brush.blur(drip, 0.3, BLACK.faded(0.22));
        }
        let far_side = (x > last).then_some(x + BAY_WIDTH / 2.0);
        for side in far_side.into_iter().chain([x - BAY_WIDTH / 2.0]) {
            worn(brush, row.part(side, 0.0, 0.13, BAY_DEPTH - 0.26), PAINT);
            for end in [-1.0, 1.0] {
                brush.fill(row.part(side, end * (BAY_DEPTH - 0.13) / 2.0, 0.7, 0.13), PAINT);
            }
        }
    }
}
