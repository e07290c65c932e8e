//! An air lane, with the city's lights far below and wisps of cloud between.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3A, Vec4, vec2};

use super::{PERIOD, Verge, spaced};
use crate::app::art::street::brush::Brush;
use crate::app::art::street::ink::{BLACK, Ink, WHITE};
use crate::app::art::street::lights::halo;
use crate::app::art::street::noise::{Scatter, cloud};
use crate::app::art::street::shape::Shape;

/// The depth of a row of districts, as it looks from the lane.
const DISTRICT: f32 = 22.0;
const SODIUM: Ink = Ink::hex(0xffb060);
const NEON: [u32; 4] = [0xff4fb8, 0x3fd8ff, 0xb07aff, 0x3fd8ff];
const ROOFS: [u32; 5] = [0x141a2c, 0x1b1a30, 0x121e2a, 0x1c2338, 0x0f1322];

pub fn paint(brush: &mut Brush, course: Shape) {
    brush.fill(brush.view.grown(1.0), Ink::hex(0x402c22));
    for out in [-1.0, 1.0] {
        for (_, row) in (Verge { y: -7.0, out }).rows(0.0, DISTRICT, brush.view) {
            let mut scatter = Scatter::at(row.point(0.0, 1.0), 23);
            let mut left = 0.0;
            for x in spaced(5, 1.0) {
                let right = if x < PERIOD { x + scatter.range(-7.0, 7.0) } else { x };
                district(brush, Shape::between(row.point(left, 0.0), row.point(right, DISTRICT)));
                left = right;
            }
        }
    }
    let [above, below] = Verge::both(course);
    river(brush, below);
    motorway(brush, above);
    clouds(brush, course);
    for verge in [above, below] {
        for x in spaced(8, 0.5) {
            let marker = Shape::line(verge.point(x - 1.2, 0.6), verge.point(x + 1.2, 0.6), 0.14);
            halo(brush, marker, 1.2, Ink::hex(0x8fa8ff).faded(0.35));
            brush.fill(marker, WHITE.faded(0.6));
        }
    }
}

/// City blocks inside a ring of lit avenues.
fn district(brush: &mut Brush, bounds: Shape) {
    if !brush.sees(bounds.grown(2.0)) {
        return;
    }
    let mut scatter = Scatter::at(bounds.centre, 24);
    let glow = scatter.pick(&[SODIUM, SODIUM, SODIUM, Ink::hex(0x8fb8ff), Ink::hex(0xe060c0)]);
    let inside = bounds.grown(-0.4);
    brush.fill(inside, Ink::hex(0x0d0f18));
    brush.fill(inside, glow.faded(scatter.range(0.16, 0.46)));
    blocks(brush, inside, glow, scatter.range(3.0, 5.5));
    // The glow of the district's busiest corner.
    let heart = Shape::disc(bounds.centre + scatter.offset(1.0) * (bounds.half - 8.0).max(Vec2::ZERO), 0.0);
    halo(brush, heart, 9.0, glow.faded(0.3));
    for side in bounds.grown(-0.16).sides(0.0) {
        for x in side.steps(1.3, brush.view) {
            let lamp = side.point(x, 0.0);
            brush.fill(Shape::disc(lamp, 0.1), SODIUM.faded(Scatter::at(lamp, 25).range(0.3, 1.0)));
        }
    }
}

/// Splits ground with streets until no block is longer than `most`.
fn blocks(brush: &mut Brush, ground: Shape, glow: Ink, most: f32) {
    if !brush.sees(ground.grown(1.5)) {
        return;
    }
    let ground = ground.lengthwise();
    let scatter = &mut Scatter::at(ground.centre, 26);
    if ground.half.x * 2.0 > most {
        let (x, street) = (ground.half.x * scatter.range(-0.3, 0.3), 0.09 + 0.01 * ground.half.x);
        for half in ground.without(vec![(x - street, x + street)]) {
            blocks(brush, half, glow, most);
        }
        return;
    }
    brush.fill(ground, Ink::hex(0x090b14));
    let roof = ground.grown(-scatter.range(0.1, 0.3));
    brush.fill(roof, Ink::hex(scatter.pick(&ROOFS)));
    brush.fill(roof.moved(vec2(-0.1, -0.12)).grown(-0.45), WHITE.faded(scatter.range(0.0, 0.05)));
    for _ in 0..scatter.below(6) {
        let at = scatter.offset(1.0) * roof.half;
        let ink = scatter.pick(&[glow, Ink::hex(0xffe2b0), WHITE]);
        brush.fill(roof.part(at.x, at.y, 0.19, 0.19), ink.faded(scatter.range(0.35, 1.0)));
    }
    if scatter.chance(0.09) {
        let (sign, ink) = (roof.sides(0.12)[scatter.below(4)], Ink::hex(scatter.pick(&NEON)));
        halo(brush, sign, 1.2, ink.faded(0.35));
        brush.fill(sign, ink.faded(0.9));
    }
}

/// The point at `x` on a line that winds about `away` from the course, and repeats with the period.
fn winding(verge: Verge, away: f32, x: f32) -> Vec2 {
    let turn = x / PERIOD * TAU + verge.out;
    verge.point(x, away + 7.0 * turn.sin() + 2.0 * (2.0 * turn + 1.0).sin())
}

/// Fills a winding band. `ink` gets the distance from its middle.
fn ribbon(brush: &mut Brush, verge: Verge, away: f32, reach: f32, ink: impl Fn(f32) -> Ink) {
    // In short straight pieces, so that no pixel needs a sine.
    for left in spaced(64, 0.0).chain([-2.0, PERIOD]) {
        let (from, to) = (winding(verge, away, left), winding(verge, away, left + 2.0));
        let slope = (to.y - from.y) / 2.0;
        let piece = Shape::turned(from.midpoint(to), Vec2::X, vec2(4.0, 2.0 * (reach + slope.abs())));
        brush.pattern(piece, |at| {
            if (-1.0..1.0).contains(&at.x) { ink((at.y - slope * at.x).abs()) } else { BLACK.faded(0.0) }
        });
    }
}

fn river(brush: &mut Brush, verge: Verge) {
    let (away, coverage) = (27.0, brush.coverage());
    ribbon(brush, verge, away, 5.0, |off| Ink::hex(0x3a2e2c).faded(coverage(off - 4.4)));
    ribbon(brush, verge, away, 5.0, |off| Ink::hex(0x081624).faded(coverage(off - 4.0)));
    for x in spaced(96, 0.5) {
        for side in [-1.0, 1.0] {
            let lamp = winding(verge, away + 4.2 * side, x);
            brush.fill(Shape::disc(lamp, 0.1), SODIUM);
            let length = Scatter::at(lamp, 27).range(0.5, 2.0);
            brush.blur(
                Shape::line(lamp, winding(verge, away + (4.0 - length) * side, x), 0.2),
                0.2,
                SODIUM.faded(0.12),
            );
        }
    }
    for x in spaced(3, 0.4) {
        let bridge = Shape::line(winding(verge, away - 5.0, x), winding(verge, away + 5.0, x), 0.7);
        halo(brush, bridge, 1.8, SODIUM.faded(0.25));
        brush.fill(bridge, Ink::hex(0x4a382c));
        traffic(brush, bridge);
    }
}

fn motorway(brush: &mut Brush, verge: Verge) {
    let (away, coverage) = (22.0, brush.coverage());
    ribbon(brush, verge, away, 3.0, |off| SODIUM.faded(0.03 * (3.0 - off).max(0.0).powi(2)));
    ribbon(brush, verge, away, 1.0, |off| Ink::hex(0x5c402a).faded(coverage(off - 0.7)));
    for x in spaced(32, 0.0) {
        traffic(brush, Shape::line(winding(verge, away, x), winding(verge, away, x + 4.0), 1.2));
    }
}

/// Headlights on one side of a road, and tail lights on the other.
fn traffic(brush: &mut Brush, road: Shape) {
    for x in road.steps(0.8, brush.view) {
        for (side, ink) in [(-0.5, 0xfff2d0), (0.5, 0xff4a48)] {
            let mut scatter = Scatter::at(road.point(x, side), 28);
            if scatter.chance(0.7) {
                brush.fill(road.part(x, side * road.half.y, scatter.range(0.2, 0.6), 0.14), Ink::hex(ink));
            }
        }
    }
}

/// Cloud drawn out by the wind, and a haze that quietens the city under the course.
fn clouds(brush: &mut Brush, course: Shape) {
    let [haze, lit, moonlit] = [0x101527, 0x3c3050, 0x56618a].map(|rgb| Ink::hex(rgb).channels());
    let noise = brush.looped(|at| {
        let bank = cloud(at * vec2(0.4, 1.0), 15.0);
        let at = at * vec2(0.26, 1.0) + vec2(0.0, 9.0 * bank);
        Vec4::new(bank, cloud(at, 4.6), cloud(at, 1.7), cloud(at, 0.7))
    });
    let field = |at: Vec2| {
        let outside = ((at.y - course.centre.y).abs() - course.half.y + 1.0) / 9.0;
        let outside = outside.clamp(0.0, 1.0);
        let thickness = noise(at).dot(Vec4::new(1.3, 0.8, 0.4, 0.16)).clamp(0.0, 0.85);
        let wisp = thickness * (0.4 + 0.6 * outside);
        let veil = 0.78 - 0.72 * outside * (2.0 - outside);
        (haze * veil * (1.0 - wisp) + lit.lerp(moonlit, thickness) * wisp).extend((1.0 - veil) * (1.0 - wisp))
    };
    brush.wash(brush.view.grown(1.0), field, |city, field, grain| {
        city * field.w + Vec3A::from_vec4(field) + 1.5 * grain
    });
}
