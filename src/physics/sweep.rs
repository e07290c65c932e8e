//! Casts a footprint along a curve.

use smallvec::SmallVec;

use crate::geometry::{Block, Curve, Vec2};

/// Short enough that a footprint cannot hop a wall.
const SHORTEST_STEP: f32 = 0.2;
const ROUNDING: f32 = 0.02;
const FLUSH: f32 = 1e-3;
const HALVINGS: u32 = 4;

/// How far a footprint of this size gets along the curve, and what stops it there.
/// The footprint overlaps nothing at that distance, unless it did at the start.
pub fn first_contact<T: Copy>(
    size: Vec2,
    curve: &Curve,
    obstacles: impl IntoIterator<Item = (T, Block)>,
) -> Option<(f32, T)> {
    // A corner moves faster than the centre on a bend, so a clearance is used up sooner.
    let corner_speed = 1.0 + size.length() / 2.0 * curve.bend.abs();
    let mut watched: SmallVec<[(f32, T, Block); 32]> =
        obstacles.into_iter().map(|(what, block)| (0.0, what, block)).collect();
    let (mut free, mut distance) = (0.0, 0.0);
    let mut met = 'sweep: loop {
        let body = Block::new(curve.pose(distance), size);
        let mut next = f32::MAX;
        for (safe_until, what, block) in &mut watched {
            if *safe_until <= distance {
                let separation = body.separation(block);
                // Turning on the spot while flush with a wall can leave a rounding error's overlap.
                if separation < if distance == 0.0 { -FLUSH } else { 0.0 } {
                    break 'sweep *what;
                }
                *safe_until = distance + separation / corner_speed;
            }
            next = next.min(*safe_until);
        }
        if distance >= curve.length || next > curve.length {
            return None;
        }
        // All is clear up to `next`, so the halving need only search the last step.
        free = distance.max(next - ROUNDING);
        distance = next.max(distance + SHORTEST_STEP).min(curve.length);
    };
    let mut blocked = distance;
    for _ in 0..HALVINGS {
        let middle = f32::midpoint(free, blocked);
        let body = Block::new(curve.pose(middle), size);
        match watched.iter().find(|(_, _, block)| body.overlaps(block)) {
            Some((_, what, _)) => (blocked, met) = (middle, *what),
            None => free = middle,
        }
    }
    Some((free, met))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Pose;

    #[test]
    fn a_car_stops_with_its_nose_at_a_thin_wall() {
        let wall = Block::strip(Vec2::new(30.0, -5.0), Vec2::new(30.0, 5.0), 0.3);
        let cast =
            |length| first_contact(Vec2::new(4.4, 1.8), &Curve::straight(Pose::default(), length), [("wall", wall)]);
        let (distance, what) = cast(120.0).unwrap();
        assert_eq!(what, "wall");
        assert!((27.55..=27.651).contains(&distance), "{distance}");
        assert_eq!(cast(27.6), None);
    }
}
