//! What lies flat: meadow, fields, the floor of woods and towns, water, and the lie of the land.

use glam::{Vec2, Vec3A, Vec4, vec2};

use super::Plot;
use crate::{
    app::art::street::{
        border::VOID,
        brush::Brush,
        ink::Ink,
        noise::{Scatter, cloud},
        shape::Shape,
    },
    content::hexmap::{self, ACROSS, HexMap, Land, RADIUS},
};

const MEADOW: Ink = Ink::hex(0x27352f);
const CROPS: [Ink; 4] = [Ink::hex(0x2e2b22), Ink::hex(0x322b24), Ink::hex(0x2a2a21), Ink::hex(0x2d2723)];
const FURROW: Ink = Ink::hex(0x6b5f3c).faded(0.3);
const CONTOUR: Vec3A = Vec3A::new(15.0, 13.0, 10.0);
/// The bank, the shallows and the deep, each with its width.
const WATER: [(Ink, f32); 4] =
    [(Ink::hex(0x161d22), 6.7), (Ink::hex(0x33587a), 6.2), (Ink::hex(0x1b3654), 5.8), (Ink::hex(0x162c49), 4.0)];

/// How far a point lies outside a hex, measured from its centre.
#[inline]
fn outside_hex(at: Vec2) -> f32 {
    at.y.abs().max(at.abs().dot(vec2(0.866_025, 0.5))) - ACROSS / 2.0
}

/// Fills a hex, a little over its edge so that no seam shows between two alike.
fn fill_hex(brush: &mut Brush, centre: Vec2, ink: impl Fn(Vec2) -> Ink) {
    let (coverage, over) = (brush.coverage(), 0.5 / brush.scale);
    let room = Shape::turned(centre, Vec2::X, vec2(2.0 * RADIUS, ACROSS)).grown(2.0 * over);
    brush.pattern(room, |at| ink(at).faded(coverage(outside_hex(at) - over)));
}

pub fn paint(brush: &mut Brush, map: &HexMap, plots: &[Plot], sheet: Shape) {
    brush.fill(sheet, MEADOW);
    for plot in plots {
        let floor = match plot.land {
            Land::Crops => {
                field(brush, plot);
                continue;
            }
            Land::Woods => 0x111d1b,
            Land::Town => 0x2c2c3a,
            Land::Rock | Land::Narrow => 0x22222c,
            Land::Hazard => 0x40301f,
            Land::Open | Land::Water => continue,
        };
        fill_hex(brush, plot.centre, |_| Ink::hex(floor));
    }
    relief(brush, sheet);
    water(brush, map, plots);
    margin(brush, map, plots);
}

/// Neighbouring hexes make up one field, with one crop and one way of ploughing.
fn field(brush: &mut Brush, plot: &Plot) {
    const SPACING: f32 = 0.85;
    let mut parcel = Scatter::at(plot.hex.to_lower_res(2).as_vec2(), 1);
    let (crop, across) = (parcel.pick(&CROPS), Vec2::from_angle(parcel.below(6) as f32 * 30f32.to_radians()));
    fill_hex(brush, plot.centre, |_| crop);
    if brush.shows(SPACING / 3.0) {
        let start = plot.centre.dot(across);
        for row in ((start - RADIUS) / SPACING).ceil() as i32..=((start + RADIUS) / SPACING).floor() as i32 {
            let (middle, along) = (across * (row as f32 * SPACING - start), across.perp());
            // Where the furrow crosses the hex's edges.
            let reach = |along: Vec2| {
                let sides = (0..6u8).map(|side| Vec2::from_angle((f32::from(side) * 60.0 + 30.0).to_radians()));
                let ahead = sides.filter(|side| side.dot(along) > 1e-3);
                ahead.map(|side| (ACROSS / 2.0 - side.dot(middle)) / side.dot(along)).fold(RADIUS, f32::min)
            };
            let (ahead, behind) = (reach(along), reach(-along));
            if ahead + behind > 0.0 && outside_hex(middle + along * (ahead - behind) / 2.0) < 0.0 {
                let at = plot.centre + middle;
                brush.fill(Shape::line(at - along * behind, at + along * ahead, 0.2), FURROW);
            }
        }
    }
}

/// Hills lit from the north-west, with a contour line at each whole step of height.
fn relief(brush: &mut Brush, sheet: Shape) {
    let scale = brush.scale;
    let height = |at: Vec2| 9.0 * cloud(at, 75.0) + 1.6 * cloud(at, 23.0);
    let lie = |at: Vec2| {
        let here = height(at);
        let slope = vec2(height(at + Vec2::X) - here, height(at + Vec2::Y) - here);
        Vec4::new(here + 64.0, scale / slope.length().max(0.01), 1.0 + 0.55 * (slope.x + slope.y) + 0.012 * here, 0.0)
    };
    brush.wash(sheet, lie, |old, lie, grain| {
        let pixels_off = (lie.x - (lie.x + 0.5) as i32 as f32).abs() * lie.y;
        old * lie.z + CONTOUR * (1.1 - pixels_off).clamp(0.0, 1.0) + grain * 3.0
    });
}

fn water(brush: &mut Brush, map: &HexMap, plots: &[Plot]) {
    let wet: Vec<_> = plots.iter().filter(|plot| plot.land == Land::Water).collect();
    for (ink, width) in WATER {
        for plot in &wet {
            brush.fill(Shape::disc(plot.centre, width / 2.0), ink);
            let onward = plot.hex.all_neighbors().into_iter().take(3);
            for next in onward.filter(|&next| map.scenery(next) == Some(Land::Water)) {
                brush.fill(Shape::line(plot.centre, hexmap::centre(next), width), ink);
            }
        }
    }
    for plot in wet {
        let mut scatter = Scatter::at(plot.centre, 2);
        for _ in 0..3 {
            let (at, half) = (plot.centre + scatter.offset(1.7), Vec2::X * scatter.range(0.3, 0.8));
            brush.fill(Shape::line(at - half, at + half, 0.09), Ink::hex(0x7fa8d6).faded(0.3));
        }
    }
}

/// The half hexes round the edge are off the map.
fn margin(brush: &mut Brush, map: &HexMap, plots: &[Plot]) {
    let beyond = plots.iter().flat_map(|plot| plot.hex.all_neighbors()).filter(|&hex| map.index(hex).is_none());
    beyond.for_each(|hex| fill_hex(brush, hexmap::centre(hex), |_| VOID));
}
