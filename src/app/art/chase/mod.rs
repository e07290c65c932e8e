//! Paints the endless scenery of a chase, one tile at a time.
//!
//! The painters see only one period. Anything seeded by its place keeps clear of the period's ends,
//! and only plain shapes, lights and shadows cross them.

mod channel;
mod expressway;
mod sky;

use glam::{Vec2, vec2};
use resvg::tiny_skia::Pixmap;

use super::street::brush::{Brush, WASH_STEP};
use super::street::ink::BLACK;
use super::street::shape::Shape;
use crate::content::layout::Light;
use crate::engine::Medium;

/// Metres of x after which the picture repeats.
pub const PERIOD: f32 = 128.0;
/// The shifts to the periods whose light and shadow can fall on this one.
const NEIGHBOURS: [Vec2; 3] = [vec2(-PERIOD, 0.0), Vec2::ZERO, vec2(PERIOD, 0.0)];
/// More rows of scenery than any picture can show. It bounds the work when the scale is absurd.
const MOST_ROWS: usize = 64;

/// One opaque tile, whose top left is `origin` in metres. The course lies from y = 0 to y = `course_width`.
pub fn paint(
    medium: Medium,
    course_width: f32,
    origin: Vec2,
    pixels_per_metre: f32,
    width: u32,
    height: u32,
) -> Pixmap {
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a tile fits in memory");
    let (columns, rows) = (pixmap.width() as usize, pixmap.height() as usize);
    let (pixels, _) = pixmap.data_mut().as_chunks_mut();
    let course = strip(0.0, course_width);
    let step = WASH_STEP as f32 / pixels_per_metre;
    let (mut done, mut x) = (0, (origin.x + step / 2.0).rem_euclid(PERIOD) - step / 2.0);
    while done < columns {
        // Cut at the period's end, but between the samples of a wash, so that all tiles sample the same points.
        let steps = ((PERIOD - x) / step).round() as usize;
        let span = steps.max(1).saturating_mul(WASH_STEP).min(columns - done);
        let mut piece = vec![BLACK.pixel(); span * rows];
        if pixels_per_metre > 0.0 {
            let brush = &mut Brush::new(&mut piece, span, origin.with_x(x), pixels_per_metre).repeating(PERIOD);
            match medium {
                Medium::Road => expressway::paint(brush, course),
                Medium::Water => channel::paint(brush, course),
                Medium::Air => sky::paint(brush, course),
            }
        }
        for (row, painted) in pixels.chunks_mut(columns).zip(piece.chunks(span)) {
            row[done..][..span].copy_from_slice(painted);
        }
        done += span;
        x += span as f32 / pixels_per_metre - PERIOD;
    }
    pixmap
}

/// The band between two values of y, which overhangs the period at both ends.
fn strip(from: f32, to: f32) -> Shape {
    Shape::between(vec2(-16.0, from), vec2(PERIOD + 16.0, to))
}

/// A line along one side of the course, or of a row of scenery beyond it.
#[derive(Clone, Copy)]
struct Verge {
    y: f32,
    /// The sign of y that leads away from the course.
    out: f32,
}

impl Verge {
    fn both(course: Shape) -> [Self; 2] {
        [-1.0, 1.0].map(|out| Self { y: course.centre.y + out * course.half.y, out })
    }

    fn point(self, x: f32, away: f32) -> Vec2 {
        vec2(x, self.y + self.out * away)
    }

    fn strip(self, near: f32, far: f32) -> Shape {
        strip(self.y + self.out * near, self.y + self.out * far)
    }

    /// The near edges of the rows, `depth` deep and starting `setback` away, that can change the tile.
    fn rows(self, setback: f32, depth: f32, view: Shape) -> impl Iterator<Item = (i32, Self)> {
        let middle = (view.centre.y - self.y) * self.out - setback;
        let [first, last] = [-1.0, 1.0].map(|end| ((middle + end * (view.half.y + 18.0)) / depth).floor() as i32);
        (first.max(0)..=last)
            .take(MOST_ROWS)
            .map(move |row| (row, Self { y: self.y + self.out * (setback + row as f32 * depth), ..self }))
    }
}

/// The x of `count` things evenly spaced over the period, the first `share` of a space from its start.
fn spaced(count: u16, share: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (f32::from(index) + share) * PERIOD / f32::from(count))
}

/// The lights of this period and of its neighbours.
fn repeated(lights: &[Light]) -> Vec<Light> {
    let shifted = |by: Vec2| lights.iter().map(move |it| Light { at: it.at + by, to: it.to.map(|to| to + by), ..*it });
    NEIGHBOURS.into_iter().flat_map(shifted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEDIA: [Medium; 3] = [Medium::Road, Medium::Water, Medium::Air];

    #[test]
    fn the_picture_repeats_and_its_tiles_join() {
        for medium in MEDIA {
            let whole = paint(medium, 20.0, vec2(-32.0, -54.0), 4.0, 256, 512);
            for (left, top) in (0..8).map(|tile| (tile % 2 * 128, tile / 2 * 128)) {
                let origin = vec2(3.0 * PERIOD - 32.0, -54.0) + vec2(left as f32, top as f32) / 4.0;
                for (pixel, index) in paint(medium, 20.0, origin, 4.0, 128, 128).pixels().iter().zip(0..) {
                    let (x, y) = (left + index % 128, top + index / 128);
                    let expected = whole.pixel(x, y).unwrap();
                    assert!(pixel.green().abs_diff(expected.green()) <= 3, "{medium:?} at {x}, {y}");
                }
            }
        }
    }

    #[test]
    fn one_period_runs_into_the_next_without_a_seam() {
        for medium in MEDIA {
            let picture = paint(medium, 20.0, vec2(-0.5, -60.0), 8.0, 8, 1120);
            let green = |x, y| picture.pixel(x, y).unwrap().green();
            let change = |x| (0..1120).map(|y| u32::from(green(x, y).abs_diff(green(x + 1, y)))).sum::<u32>();
            // The period ends between columns 3 and 4, which should differ no more than their neighbours do.
            assert!(change(3) * 4 < (change(2) + change(4)) * 3, "{medium:?}");
        }
    }

    #[test]
    fn odd_input_still_gives_an_opaque_tile() {
        for medium in MEDIA {
            for (far, scale) in [(0.0, 0.0), (0.0, 0.01), (-1e9, 8.0), (f32::MAX, 64.0)] {
                let tile = paint(medium, 60.0, Vec2::splat(far), scale, 9, 7);
                assert!(tile.pixels().iter().all(|pixel| pixel.is_opaque()));
            }
        }
    }
}
