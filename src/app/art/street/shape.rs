//! The one primitive: a turned box with rounded corners, which is also a line and a disc.

use glam::{Vec2, vec2};

/// More repeats than any picture can show. It bounds the work when coordinates are absurd.
const MOST_REPEATS: usize = 2048;

/// A box in metres. Its local x runs along `axis`, and its local y to the right of that.
#[derive(Clone, Copy)]
pub struct Shape {
    pub centre: Vec2,
    pub axis: Vec2,
    pub half: Vec2,
    pub radius: f32,
}

impl Shape {
    pub fn turned(centre: Vec2, axis: Vec2, size: Vec2) -> Self {
        Self { centre, axis, half: size / 2.0, radius: 0.0 }
    }

    /// An upright box from two opposite corners in either order.
    pub fn between(from: Vec2, to: Vec2) -> Self {
        Self::turned(from.midpoint(to), Vec2::X, (to - from).abs())
    }

    pub fn line(from: Vec2, to: Vec2, width: f32) -> Self {
        let axis = (to - from).normalize_or(Vec2::X);
        Self::turned(from.midpoint(to), axis, vec2(from.distance(to), width))
    }

    pub fn disc(centre: Vec2, radius: f32) -> Self {
        Self::turned(centre, Vec2::X, Vec2::splat(radius * 2.0)).rounded(radius)
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius: radius.min(self.half.min_element()), ..self }
    }

    /// Larger by `margin` on every side. Sharp corners stay sharp.
    pub fn grown(self, margin: f32) -> Self {
        let radius = if self.radius > 0.0 { (self.radius + margin).max(0.0) } else { 0.0 };
        Self { half: self.half + margin, radius, ..self }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// The same box with its local x along the longer side.
    pub fn lengthwise(self) -> Self {
        if self.half.x >= self.half.y {
            return self;
        }
        Self { axis: self.axis.perp(), half: vec2(self.half.y, self.half.x), ..self }
    }

    /// A smaller box, centred on a local point and turned the same way.
    pub fn part(self, x: f32, y: f32, length: f32, width: f32) -> Self {
        Self::turned(self.point(x, y), self.axis, vec2(length, width))
    }

    /// Strips of the given width along the inside of the four sides, each with local y inward.
    pub fn sides(self, width: f32) -> [Self; 4] {
        let Vec2 { x, y } = self.half;
        let (across, along) = (y - width / 2.0, x - width / 2.0);
        [
            (self.point(0.0, -across), self.axis, x),
            (self.point(along, 0.0), self.axis.perp(), y),
            (self.point(0.0, across), -self.axis, x),
            (self.point(-along, 0.0), -self.axis.perp(), y),
        ]
        .map(|(centre, axis, reach)| Self::turned(centre, axis, vec2(reach * 2.0, width)))
    }

    pub fn corners(self) -> [Vec2; 4] {
        let Vec2 { x, y } = self.half;
        [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| self.point(x, y))
    }

    pub fn point(self, x: f32, y: f32) -> Vec2 {
        self.centre + self.axis.rotate(vec2(x, y))
    }

    #[inline]
    pub fn local(self, point: Vec2) -> Vec2 {
        let offset = point - self.centre;
        vec2(self.axis.dot(offset), self.axis.perp_dot(offset))
    }

    /// How far a local point lies outside the edge; negative inside.
    #[inline]
    pub fn distance(self, local: Vec2) -> f32 {
        let beyond = local.abs() - self.half + self.radius;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.radius
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.distance(self.local(point)) <= 0.0
    }

    /// Half the size of the upright box around this one.
    pub fn reach(self) -> Vec2 {
        self.axis.abs() * self.half.x + self.axis.perp().abs() * self.half.y
    }

    /// The local centres of the whole cells of a centred grid that come near `view`.
    pub fn cells(self, cell: Vec2, view: Self) -> impl Iterator<Item = Vec2> {
        let count = (self.half * 2.0 / cell + 0.001).floor();
        let first = (1.0 - count) * cell / 2.0;
        let seen = Self { axis: self.local(self.centre + view.axis), ..view }.reach();
        let middle = self.local(view.centre) - first;
        let low = ((middle - seen) / cell - 1.0).ceil().max(Vec2::ZERO).as_ivec2();
        let high = ((middle + seen) / cell + 2.0).floor().min(count).as_ivec2();
        (low.y..high.y).take(MOST_REPEATS).flat_map(move |row| {
            (low.x..high.x).take(MOST_REPEATS).map(move |column| first + vec2(column as f32, row as f32) * cell)
        })
    }

    /// The local x of marks every `step` along the box that come near `view`.
    pub fn steps(self, step: f32, view: Self) -> impl Iterator<Item = f32> {
        // A mark may be much wider than the line that it is strung on.
        let band = Self { half: self.half.with_y(self.half.y.max(6.0)), ..self };
        band.cells(vec2(step, band.half.y * 2.0), view).map(|at| at.x)
    }

    /// The stretches of this box's length that lie in none of the given ranges of local x.
    pub fn without(self, mut ranges: Vec<(f32, f32)>) -> Vec<Self> {
        ranges.push((self.half.x, self.half.x));
        ranges.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut start = -self.half.x;
        let mut stretches = Vec::new();
        for (low, high) in ranges {
            let end = low.min(self.half.x);
            if end > start {
                stretches.push(self.part(start.midpoint(end), 0.0, end - start, self.half.y * 2.0));
            }
            start = start.max(high);
        }
        stretches
    }
}
