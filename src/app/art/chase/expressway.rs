//! A raised expressway between city blocks.

use glam::vec2;

use super::{NEIGHBOURS, PERIOD, Verge, repeated, spaced};
use crate::app::art::street::brush::Brush;
use crate::app::art::street::ground::{self, ASPHALT};
use crate::app::art::street::ink::{BLACK, Ink, WHITE};
use crate::app::art::street::markings::{self, PAINT, YELLOW};
use crate::app::art::street::noise::Scatter;
use crate::app::art::street::shape::Shape;
use crate::app::art::street::{self, lights};
use crate::content::layout::{Building, Glow, Layout, Light, Surface};

const LANE: f32 = 3.6;
const SHOULDER: f32 = 2.2;
/// From the course to the edge of the deck.
const DECK: f32 = 3.8;
/// The depth of a row of buildings, and of the street behind it.
const BLOCK: f32 = 26.0;
const STREET: f32 = 8.0;

pub fn paint(brush: &mut Brush, course: Shape) {
    let mut city = Layout::default();
    brush.fill(brush.view.grown(1.0), Ink::hex(0x1c1f29));
    for verge in Verge::both(course) {
        for (_, row) in verge.rows(DECK + 1.0, BLOCK + STREET, brush.view) {
            block(&mut city, row);
            back_street(brush, &mut city, row);
        }
        for x in spaced(4, 0.5 + 0.25 * verge.out) {
            city.lights.push(Light { at: verge.point(x, 0.9), to: None, glow: Glow::Warm });
        }
    }
    deck(brush, course);

    city.lights = repeated(&city.lights);
    city.buildings = (NEIGHBOURS.iter())
        .flat_map(|&by| city.buildings.iter().map(move |it| Building { from: it.from + by, to: it.to + by, ..*it }))
        .collect();
    let sources = lights::sources(brush, &city.lights);
    street::paint_city(brush, &city, brush.view.grown(8.0), &sources);
}

/// Adds a row of buildings, with signs on their fronts.
fn block(city: &mut Layout, row: Verge) {
    let scatter = &mut Scatter::at(row.point(0.0, 0.0), 20);
    let (mut left, end) = (scatter.range(2.2, 3.5), PERIOD - 2.2);
    while left < end {
        let right = Some(left + scatter.range(15.0, 32.0)).filter(|right| end - right > 14.0).unwrap_or(end);
        let front = scatter.range(2.0, 5.5);
        let mut plots = vec![(front, BLOCK - scatter.range(1.0, 3.0))];
        if scatter.chance(0.35) {
            plots = vec![(front, 14.0), (15.2, BLOCK - 1.0)];
        }
        for (near, far) in plots {
            let height = scatter.range(10.0, 26.0);
            city.buildings.push(Building { from: row.point(left, near), to: row.point(right, far), height });
        }
        if scatter.chance(0.75) {
            let length = scatter.range(5.0, 10.0);
            let x = scatter.range(left + 1.5, right - 1.5 - length);
            let glow = scatter.pick(&[Glow::Pink, Glow::Pink, Glow::Cyan, Glow::Violet, Glow::Cyan, Glow::Green]);
            city.lights.push(Light {
                at: row.point(x, front - 0.3),
                to: Some(row.point(x + length, front - 0.3)),
                glow,
            });
        }
        left = right + scatter.range(1.5, 5.0);
    }
}

fn back_street(brush: &mut Brush, city: &mut Layout, row: Verge) {
    let road = row.strip(BLOCK, BLOCK + STREET);
    brush.fill(road.grown(0.25), Ink::hex(0x343947));
    brush.fill(road, Ink::hex(0x161820));
    for x in spaced(16, 0.5) {
        markings::worn(brush, Shape::turned(vec2(x, road.centre.y), road.axis, vec2(2.8, 0.16)), YELLOW.faded(0.6));
    }
    for x in spaced(3, 0.6 + 0.2 * row.out) {
        city.lights.push(Light { at: row.point(x, BLOCK + 0.2), to: None, glow: Glow::White });
    }
}

/// The carriageway, its markings and its barriers.
fn deck(brush: &mut Brush, course: Shape) {
    if !brush.sees(course.grown(DECK + 4.0)) {
        return;
    }
    brush.blur(course.grown(DECK + 1.0), 2.0, BLACK.faded(0.85));
    brush.fill(course.grown(DECK), Ink::hex(0x2c303c));
    brush.fill(course.grown(SHOULDER), ASPHALT);
    ground::paint(brush, Surface::Asphalt, course.part(0.0, 0.0, PERIOD - 4.0, course.half.y * 2.0), &[]);

    let lanes = (course.half.y * 2.0 / LANE).round().clamp(1.0, 24.0);
    let width = course.half.y * 2.0 / lanes;
    for lane in 0..lanes as u32 {
        let y = lane as f32 * width - course.half.y;
        for wheel in [-0.8, 0.8] {
            brush.blur(course.part(0.0, y + width / 2.0 + wheel, course.half.x * 2.0, 0.7), 0.2, BLACK.faded(0.08));
        }
        for x in spaced(if lane > 0 { 12 } else { 0 }, 0.5) {
            markings::worn(brush, course.part(x - course.centre.x, y, 3.6, 0.16), PAINT.faded(0.7));
        }
    }
    for x in spaced(2, 0.5) {
        brush.fill(course.part(x - course.centre.x, 0.0, 0.22, (course.half.y + DECK) * 2.0), BLACK.faded(0.25));
    }
    for verge in Verge::both(course) {
        barrier(brush, verge);
    }
}

/// The hard shoulder, the crash barrier and the parapet, with the arms of the lamps.
fn barrier(brush: &mut Brush, verge: Verge) {
    let across =
        |x: f32, near: f32, far: f32, width: f32| Shape::line(verge.point(x, near), verge.point(x, far), width);
    brush.fill(verge.strip(0.1, 0.3), if verge.out < 0.0 { YELLOW } else { PAINT });
    for x in spaced(32, 0.5) {
        brush.fill(Shape::line(verge.point(x - 0.6, 0.6), verge.point(x + 0.6, 1.9), 0.3), PAINT.faded(0.25));
        brush.fill(across(x, SHOULDER + 0.2, SHOULDER + 0.75, 0.22), Ink::hex(0x5b6376));
    }
    for (near, far, ink) in [(SHOULDER, SHOULDER + 0.32, 0x7f889c), (DECK - 0.55, DECK, 0x4a5061)] {
        let rail = verge.strip(near, far);
        brush.shadow(rail, 0.7);
        brush.fill(rail, Ink::hex(ink));
        brush.fill(rail.sides(0.08)[0], WHITE.faded(0.25));
    }
    for x in spaced(16, 0.25) {
        brush.fill(across(x, DECK - 0.55, DECK, 0.08), BLACK.faded(0.5));
        brush.fill(Shape::disc(verge.point(x, SHOULDER + 0.16), 0.14), Ink::hex(0xffb347));
    }
    for x in spaced(4, 0.5 + 0.25 * verge.out) {
        brush.fill(across(x, 0.9, DECK, 0.2), Ink::hex(0x12141a));
        brush.fill(Shape::disc(verge.point(x, DECK - 0.28), 0.36), Ink::hex(0x1b1e27));
    }
}
