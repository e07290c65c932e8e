//! What lies flat: the flocked mat, road strips, patches and markers.

use glam::{Vec2, Vec3A, Vec4, vec2};

use super::rough;
use crate::{
    app::art::street::{
        brush::Brush,
        ink::{BLACK, Ink, WHITE},
        noise::{Scatter, cloud},
        shape::Shape,
    },
    content::layout::{Layout, Marker, Road, Surface},
};

/// A narrower road is a dirt track.
const NARROWEST_TARMAC: f32 = 12.0;
const TARMAC: Ink = Ink::hex(0x2b2b2e);
const DIRT: Ink = Ink::hex(0x514332);
const BRASS: Ink = Ink::hex(0xd9b866);

/// A mat's flock, its worn patches, and its tufts.
fn colours(ground: Surface) -> [Ink; 3] {
    match ground {
        Surface::Gravel => [0x453a2b, 0x393126, 0x4f4d2e],
        Surface::Pavement => [0x393a3a, 0x2f302f, 0x3f4632],
        _ => [0x2e3823, 0x3b3826, 0x46532d],
    }
    .map(Ink::hex)
}

pub fn paint(brush: &mut Brush, layout: &Layout, table: Shape) {
    let [flock, worn, tuft] = colours(layout.ground);
    let field = |at| {
        let wear = ((cloud(at, 31.0) + 0.5 * cloud(at, 9.0)) * 2.2 + 0.35).clamp(0.0, 1.0);
        Vec4::from((flock.channels().lerp(worn.channels(), wear) * (1.0 + 0.14 * cloud(at, 3.1)), 0.0))
    };
    brush.wash(table, field, |_, colour, grain| Vec3A::from_vec4(colour) * (1.0 + 0.26 * grain));
    if brush.shows(0.5) {
        tufts(brush, table, tuft);
    }
    roads(brush, &layout.roads);
    for area in &layout.areas {
        patch(brush, area.surface, Shape::between(area.from, area.to));
    }
    for gap in &layout.gaps {
        let trench = Shape::between(gap.from, gap.to);
        brush.blur(trench.grown(0.7).rounded(1.0), 0.5, DIRT);
        brush.fill(trench, Ink::hex(0x2c2218));
        brush.blur(trench.grown(-0.5), 0.6, BLACK.faded(0.8));
    }
    layout.markers.iter().for_each(|it| marker(brush, it));
}

fn tufts(brush: &mut Brush, table: Shape, ink: Ink) {
    for cell in table.cells(Vec2::splat(5.0), brush.view) {
        let mut chance = Scatter::at(table.centre + cell, 40);
        let at = table.centre + cell + chance.offset(2.0);
        if chance.chance(0.25 + cloud(at, 22.0)) {
            brush.blur(Shape::disc(at + 0.2, 0.5), 0.3, BLACK.faded(0.22));
            for _ in 0..6 {
                let blade = Shape::line(at, at + chance.direction() * chance.range(0.35, 0.8), 0.14);
                brush.fill(blade, ink.faded(chance.range(0.5, 1.0)));
            }
        } else if chance.chance(0.12) {
            rough::rock(brush, at, chance.range(0.2, 0.4), &mut chance);
        }
    }
}

/// Each layer goes down for every road before the next, so that junctions join.
fn roads(brush: &mut Brush, roads: &[Road]) {
    let strip = |road: &Road| Shape::line(road.from, road.to, 0.0).grown(road.width / 2.0).rounded(road.width / 2.0);
    let (tarmac, dirt): (Vec<_>, Vec<_>) = roads.iter().map(strip).partition(|it| it.half.y * 2.0 >= NARROWEST_TARMAC);
    dirt.iter().for_each(|track| brush.blur(track.grown(0.5), 0.8, Ink::hex(0x2b2419).faded(0.7)));
    dirt.iter().for_each(|track| brush.blur(track.grown(-0.3), 0.45, DIRT));
    for track in &dirt {
        let rut = track.grown(-track.half.y * 0.58);
        brush.outline(rut, 1.3, BLACK.faded(0.07));
        brush.outline(rut, 0.5, BLACK.faded(0.1));
        grit(brush, *track);
    }
    tarmac.iter().for_each(|road| brush.blur(road.grown(1.0), 0.6, DIRT.faded(0.75)));
    tarmac.iter().for_each(|road| brush.fill(*road, Ink::hex(0x3a3937)));
    tarmac.iter().for_each(|road| brush.fill(road.grown(-0.45), TARMAC));
    for (index, road) in tarmac.iter().enumerate() {
        grit(brush, *road);
        let alone =
            |at: Vec2| tarmac.iter().enumerate().all(|(other, it)| other == index || !it.grown(2.0).contains(at));
        for x in road.steps(7.0, brush.view).filter(|&x| alone(road.point(x, 0.0))) {
            let worn = Scatter::at(road.point(x, 0.0), 41).range(0.25, 0.5);
            brush.fill(road.part(x, 0.0, 3.2, 0.4), Ink::hex(0xcfc49a).faded(worn));
        }
        // The strips are cast in lengths, and the joins show.
        for x in road.steps(30.0, brush.view).filter(|&x| alone(road.point(x, 0.0))) {
            brush.fill(road.part(x, 0.0, 0.12, road.half.y * 2.0), BLACK.faded(0.35));
        }
    }
}

/// Stains and stones, so that a plain surface looks dry-brushed.
fn grit(brush: &mut Brush, area: Shape) {
    for cell in area.grown(-0.8).cells(Vec2::splat(2.2), brush.view).filter(|_| brush.shows(0.4)).collect::<Vec<_>>() {
        let mut chance = Scatter::at(area.point(cell.x, cell.y), 42);
        let at = area.point(cell.x, cell.y) + chance.offset(1.0);
        match chance.below(12) {
            _ if !area.grown(-0.6).contains(at) => {}
            0 => brush.blur(Shape::disc(at, chance.range(0.5, 1.1)), 0.6, BLACK.faded(0.12)),
            1..=4 => brush.fill(Shape::disc(at, chance.range(0.06, 0.15)), WHITE.faded(0.1)),
            5..=7 => brush.fill(Shape::disc(at, chance.range(0.06, 0.15)), BLACK.faded(0.22)),
            _ => {}
        }
    }
}

fn patch(brush: &mut Brush, surface: Surface, area: Shape) {
    if !brush.sees(area.grown(3.0)) {
        return;
    }
    match surface {
        Surface::Gravel => rough::paint(brush, area),
        Surface::Pavement => flagstones(brush, area),
        Surface::Asphalt => {
            brush.fill(area.rounded(0.6), TARMAC);
            grit(brush, area);
        }
        Surface::Grass => {
            brush.blur(area.rounded(3.0), 1.0, Ink::hex(0x323e24));
            tufts(brush, area, Ink::hex(0x4b5a30));
        }
        Surface::Wet => pool(brush, area, Ink::hex(0x2b261c)),
        Surface::Oil => pool(brush, area, Ink::hex(0x121116)),
        Surface::Water => pool(brush, area, Ink::hex(0x1b3139)),
    }
}

/// Poured resin inside a bank of earth.
fn pool(brush: &mut Brush, area: Shape, ink: Ink) {
    let pool = area.rounded(area.half.min_element() * 0.85);
    brush.blur(pool.grown(0.6), 0.8, DIRT.faded(0.8));
    brush.blur(pool.grown(-0.6), 0.25, ink);
    brush.blur(pool.grown(-3.0), 2.2, BLACK.faded(0.3));
    let glint = pool.part(-pool.half.x * 0.3, -pool.half.y * 0.4, pool.half.x * 0.6, 0.7).rounded(0.35);
    brush.blur(glint, 0.6, WHITE.faded(0.13));
    brush.blur(glint.moved(vec2(1.5, 1.6)).grown(-0.15), 0.4, WHITE.faded(0.07));
}

fn flagstones(brush: &mut Brush, area: Shape) {
    brush.shadow(area, 0.6);
    brush.fill(area.rounded(0.4), Ink::hex(0x2c2a27));
    let inner = area.grown(-0.2);
    let size = inner.half * 2.0 / (inner.half * 2.0 / vec2(3.0, 2.2)).round().max(Vec2::ONE);
    for cell in inner.cells(size, brush.view) {
        let stone = inner.part(cell.x, cell.y, size.x - 0.18, size.y - 0.18).rounded(0.25);
        brush.fill(stone, Ink::hex(Scatter::at(stone.centre, 43).pick(&[0x403d38, 0x3c3a36, 0x44403a, 0x393733])));
    }
}

/// A brass counter inside a dashed ring.
fn marker(brush: &mut Brush, marker: &Marker) {
    let ring = Shape::disc(marker.at, marker.radius);
    if !brush.sees(ring.grown(1.0)) {
        return;
    }
    brush.fill(ring, BRASS.faded(0.05));
    let dashes = (marker.radius * 2.4).round().clamp(8.0, 200.0);
    for dash in 0..dashes as u8 {
        let way = Vec2::from_angle(f32::from(dash) / dashes * std::f32::consts::TAU);
        brush.fill(Shape::turned(marker.at + way * marker.radius, way.perp(), vec2(1.4, 0.28)), BRASS.faded(0.6));
    }
    let counter = Shape::disc(marker.at, 2.0);
    brush.shadow(counter, 0.8);
    brush.fill(counter, Ink::hex(0x9a7f3e));
    brush.fill(counter.grown(-0.35), Ink::hex(0x3a2d16));
    brush.fill(counter.part(-0.55, 0.0, 0.2, 2.2), BRASS);
    brush.fill(counter.part(0.2, -0.55, 1.4, 1.0), BRASS);
}
