//! Asphalt and kerbs, and how roads join.

use glam::Vec2;

use super::brush::Brush;
use super::ground::{self, ASPHALT};
use super::ink::{BLACK, Ink};
use super::markings;
use super::shape::Shape;
use crate::content::layout::{Layout, Surface};

const KERB: Ink = Ink::hex(0x4a5061);
const KERB_WIDTH: f32 = 0.3;
const GUTTER: Ink = Ink::hex(0x161820);
const GUTTER_WIDTH: f32 = 0.22;
const CORNER_RADIUS: f32 = 2.4;
/// The sine of the narrowest angle at which two roads cross rather than merge.
const CROSSING: f32 = 0.5;

pub fn paint(brush: &mut Brush, layout: &Layout, map: Shape) {
    let roads: Vec<Shape> = layout
        .roads
        .iter()
        .filter(|road| road.width > 0.0 && road.from != road.to)
        .map(|road| run_off(Shape::line(road.from, road.to, road.width), map))
        .collect();
    let seen: Vec<Shape> =
        roads.iter().copied().filter(|road| brush.sees(road.grown(road.half.y + 2.0 * CORNER_RADIUS))).collect();
    let mut tarmac = seen.clone();
    tarmac.extend(seen.iter().flat_map(|&road| bends(road, &roads)));

    // All kerbs go down before any asphalt, which then opens the junctions and driveways.
    let yards = layout
        .areas
        .iter()
        .filter(|area| area.surface == Surface::Asphalt && layout.ground != Surface::Asphalt)
        .map(|area| Shape::between(area.from, area.to).grown(GUTTER_WIDTH));
    let kerbed: Vec<Shape> = tarmac.iter().copied().chain(yards).collect();
    for &shape in &kerbed {
        brush.fill(shape.grown(KERB_WIDTH), KERB);
    }
    for &shape in &kerbed {
        brush.fill(shape, GUTTER);
    }
    for &shape in &tarmac {
        brush.fill(shape.grown(-GUTTER_WIDTH), ASPHALT);
    }
    for (index, &road) in seen.iter().enumerate() {
        for &other in &seen[..index] {
            round_corners(brush, [road, other], &roads);
        }
    }
    for &road in &seen {
        detail(brush, road, &roads);
    }
}

fn ends(road: Shape) -> [Vec2; 2] {
    [-road.half.x, road.half.x].map(|x| road.point(x, 0.0))
}

/// Lengthens a road that ends on the map's edge, so that no kerb closes it there.
fn run_off(road: Shape, map: Shape) -> Shape {
    let Vec2 { x: length, y: width } = road.half * 2.0;
    let [back, ahead] = ends(road).map(|end| if map.grown(-0.1).contains(end) { 0.0 } else { width / 2.0 });
    road.part((ahead - back) / 2.0, 0.0, length + back + ahead, width)
}

fn same(road: Shape, other: Shape) -> bool {
    road.centre == other.centre && road.axis == other.axis
}

/// The one road that carries on from `end`, where there is a bend and not a junction.
fn next(road: Shape, end: Vec2, roads: &[Shape]) -> Option<Shape> {
    let mut here = roads.iter().filter(|&&other| !same(road, other) && other.grown(0.5).contains(end));
    let other = *here.next()?;
    let joins = ends(other).iter().any(|point| point.distance(end) < 1.0);
    (joins && here.next().is_none()).then_some(other)
}

/// Discs that fill the outside of a road's bends.
fn bends(road: Shape, roads: &[Shape]) -> impl Iterator<Item = Shape> {
    ends(road)
        .into_iter()
        .filter_map(move |end| Some(Shape::disc(end, road.half.y.min(next(road, end, roads)?.half.y))))
}

/// Marks and weathers a road everywhere but in its junctions and bends.
fn detail(brush: &mut Brush, road: Shape, roads: &[Shape]) {
    let mut others: Vec<Shape> = roads.iter().copied().filter(|&other| !same(road, other)).collect();
    let mut bare = Vec::new();
    for end in ends(road) {
        if let Some(next) = next(road, end, roads) {
            others.retain(|&other| !same(other, next));
            let turn = (road.centre - end).angle_to(end - next.centre).abs();
            let mitre = road.half.y * (turn / 2.0).tan().abs().min(3.0);
            let x = road.local(end).x;
            bare.push((x - mitre, x + mitre));
        }
    }
    bare.extend(others.iter().filter_map(|&other| overlap(road, other)));

    for stretch in road.without(bare) {
        if brush.sees(stretch) {
            ground::wear(brush, stretch);
            drains(brush, stretch);
            markings::road(brush, stretch, [-1.0, 1.0].map(|end| is_junction(stretch, end, &others)));
        }
    }
}

/// The range of the road's local x that another road lies across.
pub fn overlap(road: Shape, other: Shape) -> Option<(f32, f32)> {
    let corners = other.corners().map(|corner| road.local(corner));
    let side = road.half.y - GUTTER_WIDTH;
    let (mut low, mut high) = (f32::MAX, f32::MIN);
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % 4];
        let cuts = [-side, side].map(|y| (y - from.y) / (to.y - from.y));
        let inside = (from.y.abs() <= side).then_some(0.0);
        for share in cuts.into_iter().chain(inside).filter(|share| (0.0..=1.0).contains(share)) {
            let x = from.lerp(to, share).x;
            (low, high) = (low.min(x), high.max(x));
        }
    }
    (low < high).then_some((low, high))
}

/// Whether a road crosses just beyond one end (-1 or 1) of a stretch.
fn is_junction(stretch: Shape, end: f32, roads: &[Shape]) -> bool {
    let beyond = end * (stretch.half.x + 0.5);
    roads.iter().any(|&other| {
        stretch.axis.perp_dot(other.axis).abs() > CROSSING
            && overlap(stretch, other).is_some_and(|(low, high)| (low..high).contains(&beyond))
    })
}

/// Sweeps the kerb round each corner between two roads.
fn round_corners(brush: &mut Brush, [first, second]: [Shape; 2], roads: &[Shape]) {
    let sine = first.axis.perp_dot(second.axis);
    if sine.abs() < CROSSING {
        return;
    }
    let crossing = first.point((second.centre - first.centre).perp_dot(second.axis) / sine, 0.0);
    let coverage = brush.coverage();
    for (one, two) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let arms = [first.axis * one, second.axis * two];
        let clear_by =
            |gap: f32| crossing + (arms[0] * (second.half.y + gap) + arms[1] * (first.half.y + gap)) / sine.abs();
        let (corner, pivot) = (clear_by(-2.0 * GUTTER_WIDTH), clear_by(CORNER_RADIUS));
        let tangents = arms.map(|arm| corner + arm * arm.dot(pivot - corner));
        if !first.contains(tangents[0])
            || !second.contains(tangents[1])
            || roads.iter().any(|road| road.contains(clear_by(KERB_WIDTH)))
        {
            continue;
        }
        let patch = Shape::disc(corner.midpoint(pivot), corner.distance(pivot) / 2.0 + 0.1);
        for (ink, inset) in [(KERB, -KERB_WIDTH), (GUTTER, 0.0), (ASPHALT, GUTTER_WIDTH)] {
            brush.pattern(patch, |at| {
                let offset = patch.centre + at - pivot;
                let within = arms.iter().all(|arm| arm.dot(offset) <= 0.0);
                ink.faded(if within { coverage(CORNER_RADIUS + inset - offset.length()) } else { 0.0 })
            });
        }
    }
}

fn drains(brush: &mut Brush, stretch: Shape) {
    if !brush.shows(0.2) || stretch.half.y < 2.0 {
        return;
    }
    for x in stretch.steps(19.0, brush.view) {
        for side in [-1.0, 1.0] {
            let grate = stretch.part(x + side * 2.0, side * (stretch.half.y - 0.3), 1.0, 0.5);
            brush.fill(grate, Ink::hex(0x363b47));
            for slot in -2..=2 {
                brush.fill(grate.part(slot as f32 * 0.18, 0.0, 0.1, 0.36), BLACK.faded(0.85));
            }
        }
    }
}
