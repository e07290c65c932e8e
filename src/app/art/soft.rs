//! White shapes with soft edges, to be tinted as light, smoke and tyre marks.

use glam::Vec2;
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

const SIZE: u32 = 64;

/// `opacity` is given places from -1 to 1 each way.
fn shade(opacity: impl Fn(Vec2) -> f32) -> Pixmap {
    let mut pixmap = Pixmap::new(SIZE, SIZE).expect("the size is not zero");
    for (pixel, index) in pixmap.pixels_mut().iter_mut().zip(0..) {
        let place = Vec2::new((index % SIZE) as f32, (index / SIZE) as f32) / (SIZE - 1) as f32 * 2.0 - 1.0;
        let level = (opacity(place).clamp(0.0, 1.0) * 255.0) as u8;
        *pixel =
            PremultipliedColorU8::from_rgba(level, level, level, level).expect("white is no brighter than its alpha");
    }
    pixmap
}

pub fn glow() -> Pixmap {
    shade(|place| (1.0 - place.length()).max(0.0).powf(1.6))
}

/// Even along its length, so that pieces join.
pub fn streak() -> Pixmap {
    shade(|place| (1.0 - place.y.abs()) * 2.2)
}

/// A headlight's cone, shining to the right.
pub fn beam() -> Pixmap {
    shade(|place| {
        let along = f32::midpoint(place.x, 1.0);
        ((1.0 - place.y.abs() / (0.2 + 0.8 * along)) * 2.5).clamp(0.0, 1.0)
            * (1.0 - along).powf(1.7)
            * (along * 30.0).min(1.0)
    })
}
