//! The map's edge, and the ways out.

use glam::{Vec2, vec2};

use super::brush::Brush;
use super::ink::{BLACK, Ink, WHITE};
use super::lights::halo;
use super::obstacles::WALL_WIDTH;
use super::shape::Shape;
use crate::content::layout::Exit;

pub const VOID: Ink = Ink::hex(0x0b0d12);
const GO: Ink = Ink::hex(0x4fe596);
/// How far an exit's glow reaches into the map.
const APRON: f32 = 6.0;

/// The low wall just inside the edge, open at the exits.
pub fn wall(map: Shape, exits: &[Exit]) -> impl Iterator<Item = Shape> {
    map.sides(WALL_WIDTH).into_iter().flat_map(|side| {
        let openings = exits
            .iter()
            .map(|exit| (side.local(exit.from), side.local(exit.to)))
            .filter(|(from, to)| from.y.abs().max(to.y.abs()) < 1.5)
            .map(|(from, to)| (from.x.min(to.x), from.x.max(to.x)));
        side.without(openings.collect())
    })
}

pub fn exit(brush: &mut Brush, exit: &Exit, map: Shape) {
    let line = Shape::line(exit.from, exit.to, 0.0);
    if !brush.sees(line.grown(APRON)) {
        return;
    }
    let across = line.axis.perp();
    let out = across * across.dot(line.centre - map.centre).signum();
    let width = line.half.x * 2.0;
    let apron = Shape::turned(line.centre - out * APRON / 2.0, out, vec2(APRON, width));
    brush.pattern(apron, |at| {
        let near = (at.x / APRON + 0.5).max(0.0);
        GO.faded(0.3 * near * near * (line.half.x - at.y.abs()).clamp(0.0, 1.0))
    });
    for y in line.steps(width.clamp(1.0, 4.0), brush.view) {
        for (back, strength) in [(1.6, 0.85), (2.9, 0.5), (4.2, 0.22)] {
            let at = line.point(y, 0.0) - out * back;
            brush.chevron(Shape::turned(at, out, vec2(1.25, 2.0)), 0.42, GO.faded(strength));
        }
    }
    // Set in a little, or half of the gate would lie off the map.
    let beam = line.moved(-out * 0.3);
    halo(brush, beam, 1.4, GO.faded(0.6));
    brush.fill(beam.grown(0.13), GO);
    brush.fill(beam.grown(0.04), WHITE);
    for x in [-line.half.x, line.half.x] {
        let post = beam.part(x, 0.0, 0.8, 0.8).moved(-out * 0.1).rounded(0.15);
        brush.fill(post, BLACK);
        brush.outline(post, 0.1, GO.faded(0.7));
        brush.fill(Shape::disc(post.centre, 0.2), GO);
    }
}

/// Wipes whatever has spilled off the map.
pub fn trim(brush: &mut Brush, map: Shape) {
    let (low, high) = (map.centre - map.half, map.centre + map.half);
    let view = brush.view.grown(2.0 / brush.scale);
    let (first, last) = (view.centre - view.half, view.centre + view.half);
    let outside: [(Vec2, Vec2); 4] = [
        (first, last.with_x(low.x.min(last.x))),
        (first, last.with_y(low.y.min(last.y))),
        (first.with_x(high.x.max(first.x)), last),
        (first.with_y(high.y.max(first.y)), last),
    ];
    for (from, to) in outside {
        if from.cmplt(to).all() {
            brush.fill(Shape::between(from, to), VOID);
        }
    }
}
