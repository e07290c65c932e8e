use super::{Pose, Vec2};

/// An arc or straight line that leaves a pose along its heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    pub from: Pose,
    pub length: f32,
    /// One over the radius: positive when the centre lies to the right.
    pub bend: f32,
    pub reverse: bool,
}

impl Curve {
    pub fn new(from: Pose, length: f32, bend: f32) -> Self {
        Self { from, length, bend, reverse: false }
    }

    pub fn straight(from: Pose, length: f32) -> Self {
        Self::new(from, length, 0.0)
    }

    /// The one arc from a pose to a place. There is none to a place dead behind the way of travel.
    ///
    /// ```
    /// # use whiplash::geometry::{Curve, Pose, Vec2};
    /// let quarter = Curve::through(Pose::default(), Vec2::new(10.0, 10.0), false).unwrap();
    /// assert!((quarter.length - 15.708).abs() < 0.001 && quarter.bend == 0.1);
    /// ```
    pub fn through(from: Pose, to: Vec2, reverse: bool) -> Option<Self> {
        let local = from.local(to);
        let ahead = if reverse { -local.x } else { local.x };
        let (length, bend) = if local.y.abs() < 1e-3 {
            (ahead, 0.0)
        } else {
            let bend = 2.0 * local.y / local.length_squared();
            (2.0 * local.y.atan2(ahead) / bend, bend)
        };
        (length >= 0.0).then_some(Self { from, length, bend, reverse })
    }

    pub fn pose(&self, distance: f32) -> Pose {
        let run = if self.reverse { -distance } else { distance };
        let half_turn = run * self.bend / 2.0;
        let chord = if half_turn.abs() < 1e-4 { run } else { run * half_turn.sin() / half_turn };
        let at = self.from.at + Vec2::from_angle(self.from.heading + half_turn) * chord;
        Pose::new(at, self.from.heading + 2.0 * half_turn)
    }

    pub fn end(&self) -> Pose {
        self.pose(self.length)
    }

    /// The part up to this distance, and the part after it.
    pub fn split(&self, distance: f32) -> (Self, Self) {
        let rest = Self { from: self.pose(distance), length: (self.length - distance).max(0.0), ..*self };
        (Self { length: distance, ..*self }, rest)
    }

    /// Even distances along it, both ends included, at most `step` apart.
    pub fn marks(&self, step: f32) -> impl Iterator<Item = f32> + use<> {
        let (length, count) = (self.length, (self.length / step).ceil().max(1.0));
        (0..=count as u32).map(move |mark| length * (mark as f32 / count))
    }

    pub fn poses(&self, step: f32) -> Vec<Pose> {
        self.marks(step).map(|distance| self.pose(distance)).collect()
    }

    /// The corners of an upright rectangle that holds the whole curve.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let (a, b, c) = (self.from.at, self.pose(self.length / 2.0).at, self.end().at);
        // Each half bulges from its chord by at most its length squared, times bend, over 8.
        let bulge = self.length * self.length * self.bend.abs() / 32.0;
        (a.min(b).min(c) - bulge, a.max(b).max(c) + bulge)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn an_arc_ends_at_its_place_and_stays_in_bounds(heading in 0f32..6.3, x in -50f32..50.0, y in -50f32..50.0, reverse: bool) {
            let to = Vec2::new(x, y);
            let curve = Curve::through(Pose::new(Vec2::ONE, heading), to, reverse).unwrap();
            prop_assume!(curve.length < 500.0);
            prop_assert!(curve.end().at.distance(to) < 0.01);
            let (low, high) = curve.bounds();
            for pose in curve.poses(1.0) {
                prop_assert!(pose.at.cmpge(low - 0.01).all() && pose.at.cmple(high + 0.01).all());
            }
        }
    }
}
