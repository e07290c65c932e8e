//! Paints shapes, given in metres, on one tile.
//!
//! A pixel's colour comes from its distance to the shape. Unlike clipped paths, that gives the same
//! answer in every tile, and it is much faster for thousands of small boxes.

use std::ops::Range;

use glam::{Vec2, Vec3A, Vec4, vec2};

use super::ink::{BLACK, Ink, Pixel};
use super::noise::speckle;
use super::shape::Shape;

/// Where the shadow of a thing one metre high falls.
pub const SHADOW: Vec2 = Vec2::new(0.3, 0.4);

/// Pixels between the samples of a wash.
pub const WASH_STEP: usize = 4;
/// Metres before the end of a period in which noise turns into that of its start.
const LOOP_BLEND: f32 = 12.0;

pub struct Brush<'a> {
    pixels: &'a mut [Pixel],
    width: usize,
    height: usize,
    origin: Vec2,
    /// The metres of x after which the picture repeats, if it does.
    period: Option<f32>,
    /// Pixels a metre.
    pub scale: f32,
    /// The part of the map that the tile shows.
    pub view: Shape,
}

impl<'a> Brush<'a> {
    pub fn new(pixels: &'a mut [Pixel], width: usize, origin: Vec2, scale: f32) -> Self {
        let height = pixels.len() / width;
        let view = Shape::between(origin, origin + vec2(width as f32, height as f32) / scale);
        Self { pixels, width, height, origin, period: None, scale, view }
    }

    /// The same brush, for a picture that starts again at x = `period`.
    pub fn repeating(self, period: f32) -> Self {
        Self { period: Some(period), ..self }
    }

    /// Makes `noise` end a repeating picture as it began it.
    pub fn looped<F: Fn(Vec2) -> Vec4>(&self, noise: F) -> impl Fn(Vec2) -> Vec4 + use<F> {
        let period = self.period;
        move |at| match period {
            Some(period) if at.x > period - LOOP_BLEND => {
                let share = (1.0 + (at.x - period) / LOOP_BLEND).min(1.0);
                noise(at).lerp(noise(at - Vec2::X * period), share)
            }
            _ => noise(at),
        }
    }

    pub fn sees(&self, shape: Shape) -> bool {
        let apart = (shape.centre - self.view.centre).abs() - 1.0 / self.scale;
        apart.cmple(shape.reach() + self.view.half).all()
    }

    /// Whether a detail of this size is at least a pixel, and so worth painting.
    pub fn shows(&self, metres: f32) -> bool {
        metres * self.scale >= 1.0
    }

    /// How much of a pixel is covered, when its centre is `distance` outside an edge.
    pub fn coverage(&self) -> impl Fn(f32) -> f32 + Copy + use<> {
        let scale = self.scale;
        move |distance| (0.5 - distance * scale).clamp(0.0, 1.0)
    }

    pub fn fill(&mut self, shape: Shape, ink: Ink) {
        // A shape thinner than a pixel is drawn a pixel wide and fainter, so that it does not flicker.
        let half = shape.half.max(Vec2::splat(0.5 / self.scale));
        let ink = ink.faded((shape.half.max(Vec2::ZERO) / half).element_product());
        let (shape, coverage) = (Shape { half, ..shape }, self.coverage());
        self.sweep(shape, 0.5 / self.scale, Some(ink), |at| ink.faded(coverage(shape.distance(at))));
    }

    /// A fill that fades out from `blur` inside the edge to `blur` outside it.
    pub fn blur(&mut self, shape: Shape, blur: f32, ink: Ink) {
        let blur = blur.max(0.5 / self.scale);
        let slope = 0.5 / blur;
        self.sweep(shape, blur, Some(ink), |at| {
            let share = (0.5 - shape.distance(at) * slope).clamp(0.0, 1.0);
            ink.faded(share * share * (3.0 - 2.0 * share))
        });
    }

    /// A line centred on the shape's edge.
    pub fn outline(&mut self, shape: Shape, width: f32, ink: Ink) {
        let half = width.max(1.0 / self.scale) / 2.0;
        let (ink, coverage) = (ink.faded(width / 2.0 / half), self.coverage());
        self.sweep(shape, half + 0.5 / self.scale, Some(ink.faded(0.0)), |at| {
            ink.faded(coverage(shape.distance(at).abs() - half))
        });
    }

    /// A fill whose ink depends on the local point.
    pub fn pattern(&mut self, shape: Shape, ink: impl Fn(Vec2) -> Ink) {
        let coverage = self.coverage();
        self.sweep(shape, 0.5 / self.scale, None, |at| ink(at).faded(coverage(shape.distance(at))));
    }

    /// The shadow of something that stands `height` metres high.
    pub fn shadow(&mut self, shape: Shape, height: f32) {
        self.blur(shape.moved(SHADOW * height), 0.25 * height, BLACK.faded(0.55));
    }

    /// An arrowhead that fills the shape and points along its axis.
    pub fn chevron(&mut self, shape: Shape, thickness: f32, ink: Ink) {
        let slope = (shape.half.x * 2.0 - thickness) / shape.half.y;
        let (tip, coverage) = (shape.half.x - thickness / 2.0, self.coverage());
        self.pattern(shape, |at| ink.faded(coverage((at.x + at.y.abs() * slope - tip).abs() - thickness / 2.0)));
    }

    /// Recolours an upright area by a field so smooth that a sample every few pixels will do.
    /// `recolour` gets the old colour, the field, and a grain from -0.5 to 0.5.
    pub fn wash(&mut self, area: Shape, field: impl Fn(Vec2) -> Vec4, recolour: impl Fn(Vec3A, Vec4, f32) -> Vec3A) {
        let (columns, rows) = self.bounds(area);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let (origin, scale) = (self.origin, self.scale);
        let corner = (origin * scale).round().as_ivec2();
        let blocks = columns.start / WASH_STEP..columns.end.div_ceil(WASH_STEP);
        let sample = |y: usize| -> Vec<Vec4> {
            (blocks.start..=blocks.end)
                .map(|block| field(origin + (vec2((block * WASH_STEP) as f32, y as f32) + 0.5) / scale))
                .collect()
        };
        let (mut above, mut below) = (Vec::new(), sample(rows.start - rows.start % WASH_STEP));
        for y in rows.clone() {
            let within = y % WASH_STEP;
            if within == 0 || y == rows.start {
                above = std::mem::replace(&mut below, sample(y - within + WASH_STEP));
            }
            let down = within as f32 / WASH_STEP as f32;
            let row = &mut self.pixels[y * self.width..][..self.width];
            let grain_row = corner.y.wrapping_add(y as i32);
            for (index, block) in blocks.clone().enumerate() {
                let left = above[index].lerp(below[index], down);
                let slope = (above[index + 1].lerp(below[index + 1], down) - left) / WASH_STEP as f32;
                let start = (block * WASH_STEP).max(columns.start);
                let end = ((block + 1) * WASH_STEP).min(columns.end);
                let mut value = left + slope * (start % WASH_STEP) as f32;
                for (pixel, x) in row[start..end].iter_mut().zip(start as i32..) {
                    let old = Vec3A::from_vec4(Vec4::from_array(pixel.map(f32::from)));
                    *pixel = pack(recolour(old, value, speckle(corner.x.wrapping_add(x), grain_row)));
                    value += slope;
                }
            }
        }
    }

    /// Lays `edge` within `margin` of the shape's edge, and further in `core`, or else `edge` too.
    fn sweep(&mut self, shape: Shape, margin: f32, core: Option<Ink>, edge: impl Fn(Vec2) -> Ink) {
        let outer = shape.grown(margin);
        if !self.sees(outer) {
            return;
        }
        // The largest sharp box inside a rounded one is inset by 0.3 of the radius.
        let inner = shape.half - margin - 0.3 * shape.radius;
        let step = vec2(shape.axis.x, -shape.axis.y) / self.scale;
        let (columns, rows) = self.bounds(outer);
        for y in rows {
            let start = shape.local(self.origin + vec2(0.5, y as f32 + 0.5) / self.scale);
            let span = crossing(start, step, outer.half, &columns);
            let row = &mut self.pixels[y * self.width..][..self.width];
            let mut middle = span.end..span.end;
            if let Some(core) = core {
                middle = crossing(start, step, inner, &span);
                core.lay(&mut row[middle.clone()]);
            }
            for side in [span.start..middle.start, middle.end..span.end] {
                for x in side {
                    edge(start + step * x as i32 as f32).lay(&mut row[x..=x]);
                }
            }
        }
    }

    /// The columns and rows whose centres lie in the upright box around a shape.
    fn bounds(&self, shape: Shape) -> (Range<usize>, Range<usize>) {
        let [low, high] =
            [-shape.reach(), shape.reach()].map(|reach| (shape.centre + reach - self.origin) * self.scale + 0.5);
        let range = |low: f32, high: f32, size: usize| (low as usize).min(size)..(high as usize).min(size);
        (range(low.x, high.x, self.width), range(low.y, high.y, self.height))
    }
}

/// Those of `columns` where the local point `start + step * column` is within `half` of the centre.
#[inline]
fn crossing(start: Vec2, step: Vec2, half: Vec2, columns: &Range<usize>) -> Range<usize> {
    let none = columns.start..columns.start;
    let (mut low, mut high) = (0.0_f32, f32::MAX);
    for (start, step, half) in [(start.x, step.x, half.x), (start.y, step.y, half.y)] {
        if step != 0.0 {
            let (middle, reach) = (-start / step, half / step.abs());
            low = low.max(middle - reach + 1.0);
            high = high.min(middle + reach + 1.0);
        } else if start.abs() > half {
            return none;
        }
    }
    let span = (low as usize).max(columns.start)..(high as usize).min(columns.end);
    if span.is_empty() { none } else { span }
}

#[inline]
fn pack(colour: Vec3A) -> Pixel {
    // Adding 2^23 rounds each channel into the low byte of its float, far faster than a cast.
    let rounded = colour.max(Vec3A::ZERO).min(Vec3A::splat(255.0)) + 8_388_608.0;
    let [red, green, blue] = rounded.to_array().map(|channel| channel.to_bits() as u8);
    [red, green, blue, 255]
}
