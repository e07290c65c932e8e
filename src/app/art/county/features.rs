//! What stands on the land: trees, houses, crags, and the marks of hazards and narrow hexes.

use glam::{Vec2, vec2};

use super::{Plot, roads};
use crate::{
    app::art::street::{
        brush::Brush,
        ink::{BLACK, Ink, WHITE},
        noise::Scatter,
        shape::Shape,
    },
    content::hexmap::{Face, HexMap, Land},
};

const LEAVES: [Ink; 3] = [Ink::hex(0x1b3a32), Ink::hex(0x20412f), Ink::hex(0x193433)];
const ROOFS: [Ink; 4] = [Ink::hex(0x5d4650), Ink::hex(0x4b4f6b), Ink::hex(0x66504a), Ink::hex(0x555566)];
const STONES: [Ink; 3] = [Ink::hex(0x444556), Ink::hex(0x3b3c4c), Ink::hex(0x4d4c5c)];
const LAMP: Ink = Ink::hex(0xffd9a0);
const CAUTION: Ink = Ink::hex(0xe0b63c);
const NARROW: Ink = Ink::hex(0xb79cff);

pub fn paint(brush: &mut Brush, map: &HexMap, plots: &[Plot]) {
    for plot in plots.iter().filter(|plot| !plot.cleared) {
        let scatter = &mut Scatter::at(plot.centre, 3);
        match plot.land {
            Land::Woods => ring(plot, 5, 1.85, scatter).into_iter().for_each(|at| tree(brush, at, scatter)),
            Land::Rock => ring(plot, 4, 1.6, scatter).into_iter().for_each(|at| crag(brush, at, 2.5, scatter)),
            Land::Town => houses(brush, plot.centre, scatter),
            Land::Hazard => hazard(brush, plot.centre, scatter),
            Land::Narrow => narrow(brush, map, plot, scatter),
            Land::Open | Land::Crops | Land::Water => {}
        }
    }
}

/// Places roughly round a hex's centre, and then the centre.
fn ring(plot: &Plot, count: u8, radius: f32, scatter: &mut Scatter) -> Vec<Vec2> {
    let (first, step) = (scatter.direction(), std::f32::consts::TAU / f32::from(count));
    let round = (0..count).map(|place| first.rotate(Vec2::from_angle(f32::from(place) * step)) * radius);
    round.chain([Vec2::ZERO]).map(|offset| plot.centre + offset + scatter.offset(0.3)).collect()
}

fn tree(brush: &mut Brush, at: Vec2, scatter: &mut Scatter) {
    let (radius, leaves) = (scatter.range(0.8, 1.2), scatter.pick(&LEAVES));
    brush.fill(Shape::disc(at + vec2(0.25, 0.35), radius), BLACK.faded(0.4));
    brush.fill(Shape::disc(at, radius), leaves);
    if brush.shows(0.3) {
        brush.fill(Shape::disc(at - radius * 0.25, radius * 0.55), Ink::hex(0x5c9a72).faded(0.16));
    }
}

fn crag(brush: &mut Brush, at: Vec2, size: f32, scatter: &mut Scatter) {
    let block = Shape::turned(at, scatter.direction(), vec2(size, size * scatter.range(0.65, 0.9))).rounded(0.35);
    brush.fill(block.moved(vec2(0.3, 0.4)), BLACK.faded(0.45));
    brush.fill(block, scatter.pick(&STONES));
    brush.fill(block.grown(-0.2 * size).moved(Vec2::splat(-0.1 * size)), WHITE.faded(0.08));
}

fn houses(brush: &mut Brush, centre: Vec2, scatter: &mut Scatter) {
    let block =
        Shape::turned(centre, Vec2::from_angle(Face::default().turned(scatter.below(3) as i8).radians()), Vec2::ONE);
    for (x, y) in [(-1.2, -1.1), (1.2, -1.1), (-1.2, 1.1), (1.2, 1.1)] {
        let house = block.part(x, y, scatter.range(1.5, 2.1), scatter.range(1.2, 1.7));
        brush.shadow(house, 1.0);
        brush.fill(house, scatter.pick(&ROOFS));
        brush.fill(house.part(0.0, house.half.y / 2.0, house.half.x * 2.0, house.half.y), BLACK.faded(0.25));
    }
    brush.blur(Shape::disc(centre, 1.1), 1.1, LAMP.faded(0.3));
    brush.fill(Shape::disc(centre, 0.16), LAMP);
}

/// Potholes, inside a ring of warning dashes.
fn hazard(brush: &mut Brush, centre: Vec2, scatter: &mut Scatter) {
    for _ in 0..6 {
        let hole = Shape::disc(centre + scatter.offset(1.3), scatter.range(0.3, 0.65));
        brush.fill(hole.moved(Vec2::splat(0.08)), WHITE.faded(0.15));
        brush.fill(hole, Ink::hex(0x121117));
    }
    for outward in Face::all().map(|face| Vec2::from_angle(face.radians())) {
        let bar = Shape::turned(centre + outward * 2.6, outward.perp(), vec2(2.6, 0.4));
        brush.fill(bar, BLACK.faded(0.8));
        [-1.0, 0.0, 1.0].into_iter().for_each(|x| brush.fill(bar.part(x, 0.0, 0.55, 0.4), CAUTION));
    }
}

/// Boulders that close in from both sides, with an arrowhead on each.
fn narrow(brush: &mut Brush, map: &HexMap, plot: &Plot, scatter: &mut Scatter) {
    let along = roads::course(map, plot.hex).unwrap_or(Vec2::Y);
    for inward in [along.perp(), -along.perp()] {
        for step in [-1.5, 0.0, 1.5] {
            crag(brush, plot.centre - inward * 1.9 + along * step, 1.8, scatter);
        }
        brush.chevron(Shape::turned(plot.centre - inward * 1.5, inward, vec2(1.2, 1.9)), 0.45, NARROW);
    }
}
