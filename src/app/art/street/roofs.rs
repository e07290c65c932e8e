//! Buildings, seen from above.

use glam::{Vec2, vec2};

use super::brush::{Brush, SHADOW};
use super::ink::{BLACK, Ink, WHITE};
use super::lights::{self, Source};
use super::noise::Scatter;
use super::rooftop;
use super::shape::Shape;

/// Pairs of deck and parapet. All are tinted, so that no roof looks like asphalt.
const PALETTES: [(u32, u32); 5] =
    [(0x1b2138, 0x4b5680), (0x241d37, 0x594f80), (0x16262f, 0x42627a), (0x291d2c, 0x66506e), (0x1a2335, 0x4d5f80)];
const PARAPET: f32 = 0.5;
/// How far from its walls a building changes the picture.
pub const INFLUENCE: f32 = 14.0;

/// The shadow of a building: its outline, swept away from the light and fading as it goes.
pub fn shadow(brush: &mut Brush, building: Shape, height: f32) {
    // Far shorter than life, or a tower would black out the street.
    let cast = SHADOW * (height * 0.26).clamp(0.5, 20.0);
    let (blur, way) = (0.3 + 0.1 * cast.y, SHADOW.normalize());
    let swept = Shape::between(building.centre - building.half, building.centre + building.half + cast);
    let breadth = way.perp().abs().dot(building.half);
    brush.pattern(swept.grown(blur), |at| {
        let outside = swept.distance(at).max(way.perp_dot(at).abs() - breadth);
        let gone = ((at + cast / 2.0 - building.half) / cast).max_element().clamp(0.0, 1.0);
        BLACK.faded((0.62 - 0.22 * gone) * (0.5 - outside * 0.5 / blur).clamp(0.0, 1.0))
    });
}

/// The light that a building's windows throw on the ground.
pub fn windows(brush: &mut Brush, building: Shape) {
    if !brush.shows(0.4) || building.half.min_element() < 3.0 {
        return;
    }
    let coverage = brush.coverage();
    for side in building.grown(2.0).sides(2.0) {
        let front = side.part(0.0, 0.0, side.half.x * 2.0 - 6.0, 2.0);
        for x in front.steps(3.2, brush.view) {
            let window = front.part(x, 0.0, 2.4, 2.0);
            let mut scatter = Scatter::at(window.centre, 6);
            if scatter.chance(0.2) {
                let ink = Ink::hex(scatter.pick(&[0xffc878, 0xffc878, 0x9fd0ff]));
                brush.pattern(window, |at| {
                    let near = (at.y + 1.0) / 2.0;
                    let pane = coverage(at.x.abs() - 1.2 + 0.4 * near) * coverage(0.05 - at.x.abs());
                    ink.faded(0.26 * near * near * pane)
                });
            }
        }
    }
}

pub fn paint(brush: &mut Brush, building: Shape, sources: &[Source]) {
    let mut scatter = Scatter::at(building.centre, 7);
    let (deck_ink, parapet_ink) = scatter.pick(&PALETTES);
    let (deck_ink, parapet_ink) = (Ink::hex(deck_ink), Ink::hex(parapet_ink));
    let rim = PARAPET.min(building.half.min_element() * 0.5);
    let deck = building.grown(-rim);

    brush.outline(building, 0.2, BLACK.faded(0.8));
    brush.fill(building, parapet_ink);
    brush.fill(deck, deck_ink);
    if brush.shows(1.0) {
        let roof = deck.lengthwise();
        if scatter.chance(0.17) && (3.0..11.0).contains(&roof.half.y) {
            sheeting(brush, roof);
        } else {
            membrane(brush, roof, &mut scatter);
            rooftop::furnish(brush, roof.grown(-1.2), (deck_ink, parapet_ink), &mut scatter);
        }
    }
    let [top, _, _, left] = deck.sides(rim * 1.1);
    brush.fill(top, BLACK.faded(0.4));
    brush.fill(left.part(-rim * 0.55, 0.0, left.half.x * 2.0 - rim * 1.1, rim * 1.1), BLACK.faded(0.4));
    brush.outline(deck, 0.1, BLACK.faded(0.5));
    coping(brush, building, rim);
    // A roof is above the lamps, and catches only a little of their light.
    lights::shine(brush, building, sources, 0.3);
}

fn coping(brush: &mut Brush, building: Shape, rim: f32) {
    let bevels = [WHITE.faded(0.3), BLACK.faded(0.25), BLACK.faded(0.25), WHITE.faded(0.3)];
    for (side, ink) in building.sides(rim * 0.25).into_iter().zip(bevels) {
        brush.fill(side, ink);
    }
    if brush.shows(0.15) {
        for side in building.sides(rim) {
            for x in side.steps(2.5, brush.view) {
                brush.fill(side.part(x, 0.0, 0.05, rim), BLACK.faded(0.3));
            }
        }
    }
}

/// A flat roof, laid in strips or in tiles.
fn membrane(brush: &mut Brush, roof: Shape, scatter: &mut Scatter) {
    let (strip, tiled) = (scatter.range(1.5, 2.4), scatter.chance(0.5));
    for x in roof.steps(strip, brush.view) {
        let sheet = roof.part(x, 0.0, strip, roof.half.y * 2.0);
        if Scatter::at(sheet.centre, 8).chance(0.3) {
            brush.fill(sheet, WHITE.faded(0.014));
        }
        brush.fill(sheet.sides(0.06)[1], WHITE.faded(0.05));
    }
    if tiled {
        let across = Shape::turned(roof.centre, roof.axis.perp(), vec2(roof.half.y, roof.half.x) * 2.0);
        for x in across.steps(strip, brush.view) {
            brush.fill(across.part(x, 0.0, 0.06, across.half.y * 2.0), WHITE.faded(0.04));
        }
    }
}

/// A pitched roof of ribbed metal, with roof lights and a vented ridge.
fn sheeting(brush: &mut Brush, roof: Shape) {
    let Vec2 { x: length, y: width } = roof.half * 2.0;
    for side in [-1.0, 1.0] {
        let slope = roof.part(0.0, side * width / 4.0, length, width / 2.0);
        let shaded = (slope.centre - roof.centre).dot(SHADOW) > 0.0;
        brush.fill(slope, if shaded { BLACK.faded(0.12) } else { WHITE.faded(0.06) });
        if brush.shows(0.25) {
            for x in slope.steps(0.7, brush.view) {
                brush.fill(slope.part(x, 0.0, 0.1, width / 2.0), WHITE.faded(0.07));
                brush.fill(slope.part(x + 0.12, 0.0, 0.12, width / 2.0), BLACK.faded(0.25));
            }
        }
        for x in slope.steps(5.6, brush.view) {
            let light = slope.part(x, 0.0, 1.5, width * 0.26);
            rooftop::skylight(brush, light, &mut Scatter::at(light.centre, 9));
        }
    }
    let ridge = roof.part(0.0, 0.0, length, 0.45);
    brush.shadow(ridge.grown(-0.1), 0.5);
    brush.fill(ridge, rooftop::METAL);
    for x in ridge.steps(7.0, brush.view) {
        rooftop::fan(brush, ridge.point(x, 0.0), 0.55);
    }
}
