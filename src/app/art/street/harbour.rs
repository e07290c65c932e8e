//! Open water, and the quays where it meets land.

use glam::{Vec2, Vec3A, Vec4, vec2};

use super::brush::{Brush, SHADOW};
use super::ink::{BLACK, Ink, WHITE};
use super::lights::{self, Source};
use super::noise::{Scatter, cloud};
use super::roads::overlap;
use super::shape::Shape;
use crate::content::layout::{Layout, Surface};

/// Metres from one crest to the next.
const WAVE: f32 = 1.15;
/// The width of the stones along a quay.
const COPING: f32 = 0.8;
/// How far to each side of an edge to look for water.
const PROBE: f32 = 0.04;

/// Covers an upright area with water. A pixel depends only on its place, so areas may overlap.
pub fn water(brush: &mut Brush, area: Shape, sources: &[Source]) {
    let [deep, swell, sky] = [0x081521, 0x0f2536, 0x1a3448].map(|rgb| Ink::hex(rgb).channels());
    // Crests that are too fine for the pixels would shimmer.
    let detail = (brush.scale * WAVE / 4.0 - 0.5).clamp(0.0, 1.0);
    let noise = brush.looped(|at| {
        let bend = 2.6 * cloud(at * vec2(0.6, 1.0), 5.0) + cloud(at * vec2(0.45, 1.0), 0.9);
        Vec4::new(bend, cloud(at * vec2(0.4, 1.0) + 40.0, 0.8), cloud(at, 14.0), 0.0)
    });
    let field = |at: Vec2| {
        let [bend, tilt, gust, _] = noise(at).to_array();
        let light = lights::falling_on(at, sources);
        let reflected = sky * (0.7 + gust) + 135.0 * light / (1.0 + 0.6 * light.max_element());
        (reflected * (0.3 + 1.9 * tilt).max(0.0)).extend(at.y / WAVE + bend)
    };
    // Grown, so that rounding leaves no crack between areas that touch.
    brush.wash(area.grown(0.01), field, |_, field, _| {
        let rise = ((field.w - field.w as i32 as f32).abs() * 2.0 - 1.0).abs();
        let rise = 0.62 + (rise - 0.62) * detail;
        let crest = rise * rise;
        deep.lerp(swell, 0.25 + 0.5 * rise) + Vec3A::from_vec4(field) * crest * crest
    });
}

/// Which parts of a map are under water.
pub struct Chart {
    /// The ground, the roads and then the areas, each with whether it is water.
    layers: Vec<(Shape, bool)>,
    first_area: usize,
}

impl Chart {
    pub fn new(layout: &Layout, map: Shape) -> Self {
        let roads = layout.roads.iter().map(|road| (Shape::line(road.from, road.to, road.width), false));
        let areas =
            layout.areas.iter().map(|area| (Shape::between(area.from, area.to), area.surface == Surface::Water));
        let mut layers: Vec<_> =
            [(map, layout.ground == Surface::Water)].into_iter().chain(roads).chain(areas).collect();
        if !layers.iter().any(|&(_, wet)| wet) {
            layers.truncate(1);
        }
        Self { layers, first_area: 1 + layout.roads.len() }
    }

    /// The lines between land and water along the `wanted` sides of areas, each with its local y toward the water.
    pub fn shoreline(&self, wanted: impl Fn(Shape) -> bool) -> Vec<Shape> {
        let mut edges = Vec::new();
        for (index, &(area, wet)) in self.layers.iter().enumerate().skip(self.first_area) {
            for side in area.sides(0.0).into_iter().filter(|&side| wanted(side)) {
                // Where two areas share an edge, it belongs to the upper one.
                let stretches = self.stretches(side, |x| {
                    self.top(side.point(x, PROBE)) == Some(index)
                        && self
                            .top(side.point(x, -PROBE))
                            .is_some_and(|below| below < index && self.layers[below].1 != wet)
                });
                edges
                    .extend(stretches.into_iter().map(|it| Shape { axis: if wet { it.axis } else { -it.axis }, ..it }));
            }
        }
        edges
    }

    /// The stretches of a line that are not in the water.
    pub fn on_land(&self, line: Shape) -> Vec<Shape> {
        self.stretches(line, |x| self.top(line.point(x, 0.0)).is_none_or(|top| !self.layers[top].1))
    }

    /// The uppermost layer at a point on the map.
    fn top(&self, point: Vec2) -> Option<usize> {
        self.layers.iter().rposition(|(shape, _)| shape.contains(point)).filter(|_| self.layers[0].0.contains(point))
    }

    /// Cuts a line at the edge of every layer, and joins up the pieces whose middles, in local x, pass `keep`.
    fn stretches(&self, line: Shape, keep: impl Fn(f32) -> bool) -> Vec<Shape> {
        let mut cuts: Vec<f32> = (self.layers.iter().filter_map(|&(layer, _)| overlap(line.grown(0.3), layer)))
            .flat_map(<[f32; 2]>::from)
            .chain([-line.half.x, line.half.x])
            .filter(|x| x.abs() <= line.half.x)
            .collect();
        cuts.sort_by(f32::total_cmp);
        let dropped = cuts.windows(2).filter(|ends| ends[0] < ends[1] && !keep(ends[0].midpoint(ends[1])));
        line.without(dropped.map(|ends| (ends[0], ends[1])).collect())
    }
}

/// Builds quays on lines whose local y points at the water. It paints in layers, so that corners join.
pub fn quays(brush: &mut Brush, edges: &[Shape]) {
    let strip = |edge: Shape, y: f32, width: f32| edge.part(0.0, y, edge.half.x * 2.0, width);
    for &edge in edges {
        let reach = 1.5 + 2.0 * edge.axis.perp().dot(SHADOW);
        brush.pattern(edge.part(0.0, reach / 2.0, edge.half.x * 2.0 + 1.0, reach), |at| {
            BLACK.faded(0.7 * (0.5 - at.y / reach) * (edge.half.x + 0.5 - at.x.abs()).min(1.0))
        });
    }
    for &edge in edges {
        brush.fill(strip(edge, -COPING / 2.0, COPING).grown(0.06), Ink::hex(0x14171f));
    }
    for &edge in edges {
        brush.fill(strip(edge, -COPING / 2.0, COPING), Ink::hex(0x4f5667));
    }
    for &edge in edges {
        brush.fill(strip(edge, -0.07, 0.14), Ink::hex(0x858ea3));
        if brush.shows(0.2) {
            for x in edge.steps(1.6, brush.view) {
                brush.fill(edge.part(x, -COPING / 2.0, 0.05, COPING), BLACK.faded(0.35));
            }
        }
        if brush.shows(0.4) {
            for x in edge.steps(6.0, brush.view) {
                mooring(brush, edge.part(x, 0.0, 0.0, 0.0));
            }
        }
    }
}

/// A bollard, with a fender or a ladder on the wall nearby.
fn mooring(brush: &mut Brush, spot: Shape) {
    let post = Shape::disc(spot.point(0.0, -0.45), 0.25);
    brush.fill(spot.part(0.0, -0.45, 0.8, 0.6).rounded(0.12), Ink::hex(0x1b1e27));
    brush.shadow(post, 0.6);
    brush.fill(post, Ink::hex(0x7d7150));
    brush.fill(post.grown(-0.14).moved(-SHADOW * 0.15), WHITE.faded(0.4));
    match Scatter::at(spot.centre, 13).below(6) {
        0 => {
            for y in [0.14, 0.32] {
                brush.fill(spot.part(2.0, y, 0.6, 0.06), Ink::hex(0x6d768a));
            }
            for x in [1.7, 2.3] {
                brush.fill(spot.part(x, -0.05, 0.08, 0.9), Ink::hex(0x9aa3b8));
            }
        }
        1..=3 => {
            let tyre = spot.part(2.0, 0.22, 1.1, 0.36).rounded(0.16);
            brush.fill(tyre, Ink::hex(0x0a0b10));
            brush.outline(tyre, 0.06, Ink::hex(0x353b49));
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::layout::Area;

    /// Metres of quay on a map 100 m square.
    fn quay_length(ground: Surface, areas: &[(Surface, [f32; 4])]) -> f32 {
        let areas = areas.iter().map(|&(surface, [a, b, c, d])| Area { surface, from: vec2(a, b), to: vec2(c, d) });
        let layout = Layout { ground, areas: areas.collect(), ..Layout::default() };
        let edges = Chart::new(&layout, Shape::between(Vec2::ZERO, Vec2::splat(100.0))).shoreline(|_| true);
        edges.iter().map(|edge| edge.half.x * 2.0).sum::<f32>().round()
    }

    #[test]
    fn quays_stand_only_between_water_and_land() {
        let bay = (Surface::Water, [0.0, 60.0, 100.0, 100.0]);
        assert_eq!(quay_length(Surface::Pavement, &[bay]), 100.0);
        assert_eq!(quay_length(Surface::Pavement, &[bay, bay]), 100.0);
        for mouth in [60.0, 80.0] {
            let canal = (Surface::Water, [40.0, 0.0, 50.0, mouth]);
            assert_eq!(quay_length(Surface::Pavement, &[bay, canal]), 90.0 + 2.0 * 60.0);
        }
        let pier = (Surface::Pavement, [0.0, 40.0, 30.0, 48.0]);
        assert_eq!(quay_length(Surface::Water, &[pier]), 30.0 + 8.0 + 30.0);
    }
}
