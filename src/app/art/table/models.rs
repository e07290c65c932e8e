//! What blocks sight: model buildings and high walls.

use glam::{Vec2, vec2};

use crate::{
    app::art::street::{
        brush::{Brush, SHADOW},
        ink::{BLACK, Ink, WHITE},
        noise::Scatter,
        shape::Shape,
    },
    content::layout::Layout,
};

/// A taller model would hide too much of the table in its shadow.
const TALLEST: f32 = 12.0;
const STONE: Ink = Ink::hex(0x7a7263);

pub fn paint(brush: &mut Brush, layout: &Layout) {
    let walls =
        layout.walls.iter().flat_map(|line| line.windows(2)).map(|ends| Shape::line(ends[0], ends[1], 0.0).grown(0.45));
    let walls: Vec<_> = walls.filter(|wall| brush.sees(wall.grown(4.0))).collect();
    let houses = layout.buildings.iter().map(|it| (Shape::between(it.from, it.to), it.height.clamp(1.0, TALLEST)));
    let houses: Vec<_> = houses.filter(|(house, _)| brush.sees(house.grown(TALLEST))).collect();
    for &(house, _) in &houses {
        brush.blur(house.grown(1.1).rounded(1.0), 0.4, Ink::hex(0x453a2b));
    }
    for (shape, height) in walls.iter().map(|&wall| (wall, 4.0)).chain(houses.iter().copied()) {
        // Several soft copies make one long shadow that stays joined to its model.
        for share in [0.2, 0.55, 0.9] {
            brush.blur(shape.moved(SHADOW * height * share), 0.25 + height * share * 0.13, BLACK.faded(0.27));
        }
    }
    walls.iter().for_each(|wall| brush.fill(wall.grown(0.1), Ink::hex(0x221f1b)));
    for wall in &walls {
        brush.fill(*wall, STONE);
        for x in wall.steps(1.5, brush.view) {
            brush.fill(wall.part(x, 0.0, 1.4, 0.9), BLACK.faded(Scatter::at(wall.point(x, 0.0), 46).range(0.0, 0.3)));
        }
    }
    houses.iter().for_each(|&(house, _)| roof(brush, house.lengthwise()));
}

/// Two slopes of tiles or tin, a ridge and a chimney.
fn roof(brush: &mut Brush, house: Shape) {
    let chance = &mut Scatter::at(house.centre, 47);
    let (colour, tile) = chance.pick(&[
        (0x63392b, vec2(1.1, 1.3)),
        (0x3f454d, vec2(1.5, 1.1)),
        (0x5a4131, vec2(1.1, 1.3)),
        (0x4c504b, vec2(0.6, 4.0)),
    ]);
    brush.fill(house.grown(0.15), Ink::hex(0x17130f));
    brush.fill(house, Ink::hex(colour));
    let Vec2 { x: long, y: wide } = house.half;
    for side in [-1.0, 1.0] {
        let slope = house.part(0.0, side * wide / 2.0, long * 2.0, wide);
        let size = slope.half * 2.0 / (slope.half * 2.0 / tile).round().max(Vec2::ONE);
        for cell in slope.cells(size, brush.view).filter(|_| brush.shows(0.5)).collect::<Vec<_>>() {
            let tile = slope.part(cell.x, cell.y, size.x, size.y);
            let shade = Scatter::at(tile.centre, 48).range(-0.05, 0.16);
            brush.fill(tile, if shade < 0.0 { WHITE.faded(-shade) } else { BLACK.faded(shade) });
            brush.fill(tile.part(0.0, side * (size.y / 2.0 - 0.08), size.x, 0.16), BLACK.faded(0.38));
            brush.fill(tile.part(size.x / 2.0 - 0.05, 0.0, 0.1, size.y), BLACK.faded(0.22));
        }
        let faces_lamp = (slope.centre - house.centre).dot(SHADOW) < 0.0;
        brush.fill(slope, if faces_lamp { WHITE.faded(0.04) } else { BLACK.faded(0.33) });
    }
    let ridge = house.part(0.0, 0.0, long * 2.0, 0.7);
    brush.fill(ridge.grown(0.08), BLACK.faded(0.45));
    brush.fill(ridge, Ink::hex(colour));
    brush.fill(ridge, WHITE.faded(0.12));
    for x in [-long + 0.3, long - 0.3] {
        brush.fill(house.part(x, 0.0, 0.6, wide * 2.0), STONE.faded(0.85));
    }
    if wide > 3.0 {
        let chimney = house.part(long * chance.pick(&[-0.6, 0.55]), -wide * 0.35, 2.2, 1.7);
        brush.shadow(chimney, 2.2);
        brush.fill(chimney, STONE);
        brush.fill(chimney.grown(-0.42), Ink::hex(0x15120f));
    }
}
