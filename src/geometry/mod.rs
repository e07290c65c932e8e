//! Places, footprints and curves. y points down, so a growing angle turns clockwise.

mod block;
mod curve;

pub use block::Block;
pub use curve::Curve;
pub use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Where something is, and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Vec2,
    /// Radians clockwise from east.
    pub heading: f32,
}

impl Pose {
    pub fn new(at: Vec2, heading: f32) -> Self {
        Self { at, heading }
    }

    pub fn forward(self) -> Vec2 {
        Vec2::from_angle(self.heading)
    }

    /// A place as seen from here: x ahead, y to the right.
    pub fn local(self, place: Vec2) -> Vec2 {
        let (forward, offset) = (self.forward(), place - self.at);
        Vec2::new(offset.dot(forward), offset.dot(forward.perp()))
    }

    /// The inverse of [`Pose::local`].
    pub fn world(self, local: Vec2) -> Vec2 {
        self.at + self.forward().rotate(local)
    }

    pub fn turned(self, angle: f32) -> Self {
        Self::new(self.at, self.heading + angle)
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        let turn = self.forward().angle_to(other.forward());
        Self::new(self.at.lerp(other.at, share), self.heading + turn * share)
    }

    /// The heading as files and people state it: 0 up to 360.
    pub fn degrees(self) -> f32 {
        self.heading.to_degrees().rem_euclid(360.0)
    }
}

/// The length of a line through these places.
pub fn length_of(line: &[Vec2]) -> f32 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// The place this far along a line, or its end.
pub fn along(line: &[Vec2], mut distance: f32) -> Vec2 {
    for pair in line.windows(2) {
        let length = pair[0].distance(pair[1]);
        if distance < length {
            return pair[0].lerp(pair[1], distance / length);
        }
        distance -= length;
    }
    line.last().copied().unwrap_or_default()
}

/// Rounded to a hundredth, so that a place chosen by the game reads well as text.
pub fn tidy(place: Vec2) -> Vec2 {
    (place * 100.0).round() / 100.0
}
