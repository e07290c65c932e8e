//! The surfaces that tyres run on.

use glam::{Vec2, Vec3A, Vec4, vec2};

use super::brush::Brush;
use super::harbour;
use super::ink::{BLACK, Ink, WHITE};
use super::lights::Source;
use super::noise::{Scatter, cloud};
use super::shape::Shape;
use crate::content::layout::Surface;

pub const ASPHALT: Ink = Ink::hex(0x20232c);
const SLAB: f32 = 2.0;

/// Covers an upright area with a surface. Open water reflects the `sources`.
pub fn paint(brush: &mut Brush, surface: Surface, area: Shape, sources: &[Source]) {
    if !brush.sees(area.grown(0.5)) {
        return;
    }
    match surface {
        Surface::Asphalt => {
            brush.fill(area, ASPHALT);
            wear(brush, area);
        }
        Surface::Pavement => pavement(brush, area),
        Surface::Gravel => gravel(brush, area),
        Surface::Grass => grass(brush, area),
        Surface::Wet => rainwater(brush, area),
        Surface::Water => harbour::water(brush, area, sources),
        Surface::Oil => oil(brush, area),
    }
}

/// Scatters patches, stains, cracks and manholes over asphalt.
pub fn wear(brush: &mut Brush, area: Shape) {
    if !brush.shows(0.5) {
        return;
    }
    for cell in area.cells(Vec2::splat(5.5), brush.view) {
        let centre = area.point(cell.x, cell.y);
        let mut scatter = Scatter::at(centre, 1);
        let at = centre + scatter.offset(1.0);
        match scatter.below(24) {
            0 | 1 => {
                let size = vec2(scatter.range(1.6, 3.4), scatter.range(1.0, 2.0));
                let patch = Shape::turned(at, area.axis, size).rounded(0.12);
                brush.fill(patch, scatter.pick(&[BLACK.faded(0.13), WHITE.faded(0.018)]));
                brush.outline(patch, 0.07, BLACK.faded(0.2));
            }
            2..=5 => {
                let heading = scatter.direction();
                for turn in [0.0, 2.7, 4.2] {
                    crack(brush, at, Vec2::from_angle(turn).rotate(heading), &mut scatter);
                }
            }
            6..=9 => {
                for _ in 0..3 {
                    let radius = scatter.range(0.12, 0.5);
                    brush.blur(Shape::disc(at + scatter.offset(0.6), radius), radius * 0.6, BLACK.faded(0.16));
                }
            }
            10 => manhole(brush, at),
            _ => {}
        }
    }
}

fn crack(brush: &mut Brush, mut from: Vec2, heading: Vec2, scatter: &mut Scatter) {
    for left in (1..3 + scatter.below(4)).rev() {
        let to = from + Vec2::from_angle(scatter.range(-0.8, 0.8)).rotate(heading) * 0.36;
        brush.fill(Shape::line(from, to, 0.02 + 0.01 * left as f32), BLACK.faded(0.42));
        from = to;
    }
}

fn manhole(brush: &mut Brush, at: Vec2) {
    let lid = Shape::disc(at, 0.42);
    brush.fill(lid.grown(0.14), Ink::hex(0x2b2f39));
    brush.fill(lid.grown(0.04), Ink::hex(0x12141a));
    brush.fill(lid.grown(-0.02), Ink::hex(0x2a2d36));
    for (y, length) in [(-0.22, 0.4), (-0.075, 0.6), (0.075, 0.6), (0.22, 0.4)] {
        brush.fill(lid.part(0.0, y, length, 0.05), BLACK.faded(0.45));
    }
}

fn pavement(brush: &mut Brush, area: Shape) {
    brush.fill(area, Ink::hex(0x333744));
    if !brush.shows(0.5) {
        return;
    }
    // The grid overhangs the area, so that cut slabs reach its edges.
    for cell in area.grown(SLAB).cells(Vec2::splat(SLAB), brush.view) {
        let low = (cell - SLAB / 2.0).max(-area.half);
        let high = (cell + SLAB / 2.0).min(area.half);
        if low.cmpge(high).any() {
            continue;
        }
        let slab = Shape::between(area.centre + low, area.centre + high);
        let mut scatter = Scatter::at(slab.centre, 2);
        if scatter.chance(0.4) {
            brush.fill(slab, scatter.pick(&[BLACK.faded(0.05), BLACK.faded(0.09), WHITE.faded(0.018)]));
        }
        let [top, _, _, left] = slab.sides(0.06);
        brush.fill(top, BLACK.faded(0.3));
        brush.fill(left, BLACK.faded(0.3));
        if scatter.chance(0.04) && slab.half.min_element() > 0.9 {
            crack(brush, slab.point(-0.95, 0.0), Vec2::X, &mut scatter);
        }
    }
}

fn gravel(brush: &mut Brush, area: Shape) {
    mottle(brush, area, [Ink::hex(0x2c2929), Ink::hex(0x3e3935)], 0.22);
    if brush.shows(0.15) {
        let stones = [0x5a534c, 0x4d4947, 0x211f20, 0x655d53, 0x282525].map(Ink::hex);
        strew(brush, area, 0.5, |brush, at, scatter| {
            let size = vec2(scatter.range(0.1, 0.24), scatter.range(0.08, 0.15));
            let stone = Shape::turned(at, scatter.direction(), size).rounded(0.06);
            brush.fill(stone, scatter.pick(&stones));
        });
    }
    brush.outline(area, 0.16, Ink::hex(0x262324).faded(0.8));
}

fn grass(brush: &mut Brush, area: Shape) {
    mottle(brush, area, [Ink::hex(0x15251f), Ink::hex(0x1f352a)], 0.18);
    if brush.shows(0.15) {
        let blades = [0x2b4a33, 0x274535, 0x0f1e19, 0x335238].map(Ink::hex);
        strew(brush, area, 0.9, |brush, at, scatter| {
            let (ink, height) = (scatter.pick(&blades), scatter.range(0.16, 0.34));
            for lean in [-0.6, 0.05, 0.7] {
                let root = at + vec2(lean * 0.08, 0.0);
                brush.fill(Shape::line(root, root + vec2(lean, lean.abs() * 0.4 - 1.0) * height, 0.045), ink);
            }
        });
    }
    brush.outline(area.grown(-0.15), 0.2, BLACK.faded(0.3));
    brush.outline(area, 0.18, Ink::hex(0x484e5c));
}

fn mottle(brush: &mut Brush, area: Shape, inks: [Ink; 2], roughness: f32) {
    let [dark, light] = inks.map(Ink::channels);
    brush.wash(
        area,
        |at| dark.lerp(light, 0.5 + 0.7 * cloud(at, 3.7) + 0.5 * cloud(at, 0.9)).extend(0.0),
        |_, colour, grain| Vec3A::from_vec4(colour) * (1.0 + grain * roughness),
    );
}

/// Calls `draw` at about one random point in every `spacing` square.
fn strew(brush: &mut Brush, area: Shape, spacing: f32, draw: impl Fn(&mut Brush, Vec2, &mut Scatter)) {
    for cell in area.grown(-0.2).cells(Vec2::splat(spacing), brush.view) {
        let mut scatter = Scatter::at(area.centre + cell, 3);
        draw(brush, area.centre + cell + scatter.offset(spacing / 2.0), &mut scatter);
    }
}

/// A field over a puddle: metres inside its shore, then a slow swirl from -0.5 to 0.5.
fn puddle(area: Shape) -> impl Fn(Vec2) -> Vec4 {
    let size = area.half.min_element().clamp(0.01, 4.0);
    let basin = area.rounded(size * 0.9);
    move |at| {
        let swirl = cloud(at, size * 0.75);
        let shore = 0.2 + 0.32 * swirl + 0.08 * cloud(at, size * 0.27);
        Vec4::new(-basin.distance(at - area.centre) - shore * size, swirl, cloud(at, 1.1), 0.0)
    }
}

fn rainwater(brush: &mut Brush, area: Shape) {
    let coverage = brush.coverage();
    let [deep, sky, rim] = [0x142438, 0x2a4c70, 0x5581a8].map(|rgb| Ink::hex(rgb).channels());
    brush.wash(area, puddle(area), |ground, field, _| {
        let depth = field.x;
        let damp = ground * (1.0 - (0.35 + depth * 0.9).clamp(0.0, 0.35));
        let surface = deep.lerp(sky, 0.45 + field.y * 0.7 + field.z * 0.2);
        let surface = surface.lerp(rim, (0.5 - depth * 3.5).clamp(0.0, 0.5));
        // Road markings show through.
        damp.lerp(surface, coverage(-depth) * 0.74)
    });
    if brush.shows(0.15) {
        let field = puddle(area);
        strew(brush, area, 1.7, |brush, at, scatter| {
            let radius = scatter.range(0.2, 0.55);
            if field(at).x > radius + 0.1 && scatter.chance(0.55) {
                let ripple = Ink::hex(0x9cc4ee);
                brush.outline(Shape::disc(at, radius), 0.035, ripple.faded(0.15));
                brush.outline(Shape::disc(at, radius * 0.5), 0.035, ripple.faded(0.22));
            }
        });
    }
}

fn oil(brush: &mut Brush, area: Shape) {
    let coverage = brush.coverage();
    let tar = Ink::hex(0x08080e).channels();
    brush.wash(area, puddle(area), |ground, field, _| {
        let depth = field.x;
        // Each channel rises and falls out of step, as in a thin film.
        let phase = Vec3A::new(64.0, 64.34, 64.18) + depth.min(3.0) * 0.5 + field.y * 2.2 + field.z * 0.8;
        let wave = ((phase - phase.as_ivec3().as_vec3a()) * 2.0 - 1.0).abs();
        let sheen = (0.45 + field.z * 0.8 + field.y * 0.6).max(0.1) + (0.9 - depth * 3.0).max(0.0);
        let surface = tar + (0.3 + wave * wave) * Vec3A::new(46.0, 46.0, 72.0) * sheen.min(1.0);
        ground.lerp(surface, coverage(-depth) * 0.94)
    });
}
