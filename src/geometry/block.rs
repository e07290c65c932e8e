//! The one shape of the rules. Rectangles alone keep each test to a few multiplications, which
//! the AI needs: it tries thousands a turn.

use super::{Pose, Vec2};

/// A rectangle at any angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub centre: Vec2,
    /// Half its length and half its width.
    pub half: Vec2,
    /// The unit vector along its length.
    pub axis: Vec2,
}

impl Block {
    pub fn new(pose: Pose, size: Vec2) -> Self {
        Self { centre: pose.at, half: size / 2.0, axis: pose.forward() }
    }

    /// Upright, between two opposite corners.
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { centre: a.midpoint(b), half: (a - b).abs() / 2.0, axis: Vec2::X }
    }

    /// Along a line, this thick.
    pub fn strip(from: Vec2, to: Vec2, width: f32) -> Self {
        Self {
            centre: from.midpoint(to),
            half: Vec2::new(from.distance(to), width) / 2.0,
            axis: (to - from).normalize_or(Vec2::X),
        }
    }

    pub fn pose(&self) -> Pose {
        Pose::new(self.centre, self.axis.to_angle())
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { half: self.half + margin, ..self }
    }

    pub fn corners(&self) -> [Vec2; 4] {
        let (along, across) = (self.axis * self.half.x, self.axis.perp() * self.half.y);
        [along + across, across - along, -along - across, along - across].map(|corner| self.centre + corner)
    }

    /// The least and greatest corner of the upright rectangle round it.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let reach = self.axis.abs() * self.half.x + self.axis.perp().abs() * self.half.y;
        (self.centre - reach, self.centre + reach)
    }

    fn local(&self, place: Vec2) -> Vec2 {
        let offset = place - self.centre;
        Vec2::new(offset.dot(self.axis), offset.dot(self.axis.perp()))
    }

    pub fn contains(&self, place: Vec2) -> bool {
        self.local(place).abs().cmple(self.half).all()
    }

    /// The place in it that is nearest to this one.
    pub fn nearest(&self, place: Vec2) -> Vec2 {
        self.centre + self.axis.rotate(self.local(place).clamp(-self.half, self.half))
    }

    pub fn distance_to(&self, place: Vec2) -> f32 {
        (self.local(place).abs() - self.half).max(Vec2::ZERO).length()
    }

    /// Negative when they overlap, and otherwise never more than [`Block::gap`].
    pub fn separation(&self, other: &Self) -> f32 {
        let (cos, sin) = (self.axis.dot(other.axis).abs(), self.axis.perp_dot(other.axis).abs());
        let shadow = |half: Vec2| Vec2::new(half.x * cos + half.y * sin, half.x * sin + half.y * cos);
        let here = self.local(other.centre).abs() - self.half - shadow(other.half);
        let there = other.local(self.centre).abs() - other.half - shadow(self.half);
        here.max(there).max_element()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.separation(other) < 0.0
    }

    /// The shortest distance between the two.
    pub fn gap(&self, other: &Self) -> f32 {
        if self.overlaps(other) {
            return 0.0;
        }
        let nearest = |a: &Self, b: &Self| a.corners().map(|corner| b.distance_to(corner));
        nearest(self, other).into_iter().chain(nearest(other, self)).fold(f32::MAX, f32::min)
    }

    /// Whether the straight line from `a` to `b` passes through it.
    pub fn cuts(&self, a: Vec2, b: Vec2) -> bool {
        let (a, b) = (self.local(a), self.local(b));
        let (middle, half_line) = (a.midpoint(b), (b - a) / 2.0);
        middle.abs().cmplt(self.half + half_line.abs()).all()
            && middle.perp_dot(half_line).abs() <= self.half.dot(half_line.perp().abs())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rapier2d::parry::{math, query, shape::Cuboid};

    use super::*;

    fn blocks() -> impl Strategy<Value = Block> {
        (-9f32..9.0, -9f32..9.0, 0f32..6.3, 0.2f32..9.0, 0.2f32..4.0).prop_map(|(x, y, heading, length, width)| {
            Block::new(Pose::new(Vec2::new(x, y), heading), Vec2::new(length, width))
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_gap_is_the_one_that_parry_finds(a in blocks(), b in blocks()) {
            let pose = |block: Block| math::Pose::new(block.centre, block.pose().heading);
            let expected = query::distance(&pose(a), &Cuboid::new(a.half), &pose(b), &Cuboid::new(b.half)).unwrap();
            prop_assert!((a.gap(&b) - expected).abs() < 0.01, "{} against {expected}", a.gap(&b));
            prop_assert!(a.separation(&b) <= a.gap(&b) + 1e-4);
        }

        #[test]
        fn a_line_cuts_what_a_thin_strip_overlaps(block in blocks(), a in blocks(), b in blocks()) {
            let separation = block.separation(&Block::strip(a.centre, b.centre, 0.0));
            prop_assume!(separation.abs() > 1e-3);
            prop_assert_eq!(block.cuts(a.centre, b.centre), separation < 0.0);
        }
    }
}
