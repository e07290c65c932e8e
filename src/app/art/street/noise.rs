//! Chance that depends only on the place, so that every tile agrees on every detail.

use glam::Vec2;

/// A run of random numbers that belongs to one point of the map.
pub struct Scatter(u32);

impl Scatter {
    /// `purpose` keeps different kinds of detail at one point independent.
    pub fn at(point: Vec2, purpose: u32) -> Self {
        let cell = (point * 8.0).round().as_ivec2();
        Self(hash(cell.x, cell.y) ^ purpose.wrapping_mul(0x632b_e5ab))
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        low + (high - low) * unit(mix(self.0))
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.range(0.0, 1.0) < odds
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.range(0.0, count as f32) as usize % count
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn offset(&mut self, most: f32) -> Vec2 {
        Vec2::new(self.range(-most, most), self.range(-most, most))
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0, std::f32::consts::TAU))
    }
}

/// White noise from -0.5 to 0.5.
#[inline]
pub fn speckle(x: i32, y: i32) -> f32 {
    unit(hash(x, y)) - 0.5
}

/// Smooth noise from -0.5 to 0.5, with blotches about `size` across.
pub fn cloud(point: Vec2, size: f32) -> f32 {
    // Turned, so that the blotches do not line up with the streets.
    let point = Vec2::new(0.8, 0.6).rotate(point) / size;
    let corner = point.floor();
    let within = point - corner;
    let weight = within * within * (3.0 - 2.0 * within);
    let (x, y) = (corner.x as i32, corner.y as i32);
    let row = |y| speckle(x, y) * (1.0 - weight.x) + speckle(x.wrapping_add(1), y) * weight.x;
    row(y) * (1.0 - weight.y) + row(y.wrapping_add(1)) * weight.y
}

#[inline]
fn hash(x: i32, y: i32) -> u32 {
    mix((x as u32).wrapping_mul(0x85eb_ca6b) ^ (y as u32).wrapping_mul(0xc2b2_ae35))
}

#[inline]
fn mix(bits: u32) -> u32 {
    let bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b)
}

#[inline]
fn unit(bits: u32) -> f32 {
    (bits >> 8) as f32 / (1 << 24) as f32
}
