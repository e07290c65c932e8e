//! A buoyed channel through a container port.

use glam::{Vec2, vec2};

use super::{Verge, repeated, spaced};
use crate::app::art::street::brush::{Brush, SHADOW};
use crate::app::art::street::ink::{BLACK, Ink, WHITE};
use crate::app::art::street::noise::Scatter;
use crate::app::art::street::shape::Shape;
use crate::app::art::street::{self, lights, rooftop};
use crate::content::layout::{Area, Building, Glow, Layout, Light, Surface};

/// The depth of a row of the docks.
const YARD: f32 = 24.0;
const CONTAINER: Vec2 = vec2(12.0, 2.45);
const LIVERIES: [u32; 7] = [0x6b3330, 0x27496b, 0x2c5650, 0x75562c, 0x4b5162, 0x502f4c, 0x27496b];

/// A pier that runs away from the channel without end.
struct Pier {
    left: f32,
    right: f32,
    /// From the course to its head.
    setback: f32,
}

const PIERS: [[Pier; 2]; 2] = [
    [Pier { left: 6.0, right: 76.0, setback: 10.0 }, Pier { left: 90.0, right: 122.0, setback: 15.0 }],
    [Pier { left: 4.0, right: 36.0, setback: 14.0 }, Pier { left: 54.0, right: 124.0, setback: 10.0 }],
];

pub fn paint(brush: &mut Brush, course: Shape) {
    let mut port = Layout { ground: Surface::Water, ..Layout::default() };
    let (mut yards, mut cranes, mut buoys) = (Vec::new(), Vec::new(), Vec::new());
    for (verge, piers) in Verge::both(course).into_iter().zip(&PIERS) {
        for pier in piers {
            for (index, row) in verge.rows(pier.setback, YARD, brush.view) {
                let (from, to) = (row.point(pier.left, 0.0), row.point(pier.right, YARD));
                port.areas.push(Area { surface: Surface::Pavement, from, to });
                for x in [pier.left + 1.6, pier.right - 1.6] {
                    let glow = if index % 2 == 0 { Glow::Warm } else { Glow::White };
                    port.lights.push(Light { at: row.point(x, 1.6), to: None, glow });
                }
                let (from, to) = (row.point(pier.left + 3.0, 5.0), row.point(pier.right - 3.0, YARD - 1.0));
                if pier.right - pier.left < 40.0 && index % 2 == 0 {
                    port.buildings.push(Building { from, to, height: 12.0 });
                    let (at, to) = (row.point(pier.left + 11.0, 4.7), Some(row.point(pier.right - 11.0, 4.7)));
                    port.lights.push(Light { at, to, glow: if row.out < 0.0 { Glow::Cyan } else { Glow::Pink } });
                } else {
                    yards.push(Shape::between(from, to));
                    if index == 0 {
                        cranes.extend([pier.left + 21.0, pier.right - 19.0].map(|x| (row, x)));
                        port.lights.push(Light {
                            at: row.point(from.x.midpoint(to.x), 1.6),
                            to: None,
                            glow: Glow::Warm,
                        });
                    }
                }
            }
        }
        let (ink, glow) = if verge.out < 0.0 { (0xd8404e, Glow::Pink) } else { (0x35b878, Glow::Green) };
        buoys.extend(spaced(6, 0.5).map(|x| (Light { at: verge.point(x, 1.6), to: None, glow }, Ink::hex(ink))));
    }
    port.lights = repeated(&port.lights);

    // Wide enough that its edge never cuts a quay that the tile shows.
    let map = brush.view.grown(200.0);
    let mut sources = lights::sources(brush, &port.lights);
    let beacons: Vec<Light> = buoys.iter().map(|(light, _)| light.clone()).collect();
    sources.extend(lights::sources(brush, &beacons).into_iter().map(|source| source.dimmed(0.42)));
    street::paint_ground(brush, &port, map, &sources);
    for yard in yards {
        containers(brush, yard);
    }
    street::paint_city(brush, &port, map, &sources);
    for (quay, x) in cranes {
        crane(brush, quay, x);
    }
    for (light, ink) in buoys {
        buoy(brush, light.at, ink);
    }
}

/// Stacks of containers in marked slots, the higher ones on top.
fn containers(brush: &mut Brush, yard: Shape) {
    brush.fill(yard.rounded(0.3), BLACK.faded(0.3));
    for tier in 0..3 {
        let mut boxes = Vec::new();
        for cell in yard.cells(CONTAINER + vec2(0.8, 0.1), brush.view.grown(2.0)) {
            let slot = yard.part(cell.x, cell.y, CONTAINER.x, CONTAINER.y);
            let mut scatter = Scatter::at(slot.centre, 21);
            match scatter.below(4) {
                0 if tier == 0 => brush.outline(slot.grown(-0.15), 0.1, Ink::hex(0xc9a53c).faded(0.25)),
                stack if stack == tier + 1 => {
                    let halves = [-0.254, 0.254].map(|x| slot.part(x * CONTAINER.x, 0.0, 5.9, CONTAINER.y));
                    boxes.extend(if scatter.chance(0.3) { halves.to_vec() } else { vec![slot] });
                }
                _ => {}
            }
        }
        for &shape in &boxes {
            brush.shadow(shape, 1.2 + 0.5 * tier as f32);
        }
        for shape in boxes {
            brush.fill(shape, Ink::hex(Scatter::at(shape.centre, 22).pick(&LIVERIES)));
            if brush.shows(0.2) {
                for x in shape.steps(0.6, brush.view) {
                    brush.fill(shape.part(x, 0.0, 0.22, CONTAINER.y - 0.4), BLACK.faded(0.2));
                }
            }
            brush.outline(shape.grown(-0.07), 0.12, WHITE.faded(0.16));
            brush.fill(shape, BLACK.faded(0.3 - 0.13 * tier as f32));
        }
    }
}

/// A gantry astride the quay, with its boom out over the water.
fn crane(brush: &mut Brush, quay: Verge, x: f32) {
    let girder = |from: Vec2, to: Vec2, width: f32| {
        Shape::line(quay.point(x + from.x, from.y), quay.point(x + to.x, to.y), width)
    };
    let mut girders = Vec::new();
    for side in [-1.0, 1.0] {
        girders.push(girder(vec2(4.5 * side, 1.2), vec2(4.5 * side, 13.0), 0.6));
        girders.push(girder(vec2(-5.4, 7.1 + 5.2 * side), vec2(5.4, 7.1 + 5.2 * side), 0.9));
        girders.push(girder(vec2(4.5 * side, 2.0), vec2(side, 9.0), 0.25));
    }
    for bay in 0..14 {
        let (y, side) = (bay as f32 * 1.5 - 5.5, if bay % 2 == 0 { 1.0 } else { -1.0 });
        girders.push(girder(vec2(side, y), vec2(-side, y + 1.5), 0.18));
    }
    girders.extend([-1.0, 1.0].map(|side| girder(vec2(side, -5.8), vec2(side, 17.0), 0.45)));
    for &shape in &girders {
        brush.blur(shape.moved(SHADOW * 4.0), 0.3, BLACK.faded(0.4));
    }
    for &shape in &girders {
        brush.fill(shape.grown(0.07), Ink::hex(0x17140f));
        brush.fill(shape, Ink::hex(0x94742c));
    }
    let house = girder(vec2(0.0, 13.5), vec2(0.0, 18.0), 3.6);
    rooftop::housing(brush, house, 1.5, rooftop::METAL);
    rooftop::fan(brush, house.centre, 0.9);
    rooftop::housing(brush, girder(vec2(0.0, -2.5), vec2(0.0, -0.5), 2.8), 0.6, rooftop::METAL);
    rooftop::beacon(brush, quay.point(x, -5.6), Ink::hex(0xe8506a));
}

fn buoy(brush: &mut Brush, at: Vec2, ink: Ink) {
    let float = Shape::disc(at, 0.75);
    for (spread, strength) in [(0.4, 0.2), (1.0, 0.09)] {
        brush.outline(float.grown(spread), 0.08, WHITE.faded(strength));
    }
    brush.shadow(float, 0.7);
    brush.fill(float, ink);
    brush.outline(float, 0.1, BLACK.faded(0.7));
    brush.fill(float.grown(-0.3), BLACK.faded(0.5));
    lights::halo(brush, Shape::disc(at, 0.0), 2.4, ink.faded(0.6));
    brush.fill(Shape::disc(at, 0.17), WHITE);
}
