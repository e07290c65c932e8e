//! How long each cue takes, and where it has a unit part way through.

use crate::{
    content::layout::Surface,
    engine::{Cue, Gait, Ground, Token},
    geometry::{Block, Pose, Vec2},
    physics::Skid,
};

/// At normal speed.
pub fn seconds(cue: &Cue, ground: &Ground) -> f32 {
    match cue {
        Cue::Move { trail, gait, .. } => {
            let length: f32 = trail.windows(2).map(|pair| pair[0].at.distance(pair[1].at)).sum();
            // A table's centimetres are shown at about a third the size of a street's metres.
            let length = if matches!(ground, Ground::Table(_)) { length / 2.5 } else { length };
            let turning: f32 = trail.windows(2).map(|pair| pair[0].forward().angle_to(pair[1].forward()).abs()).sum();
            let length = length.max(turning * 7.0);
            match gait {
                Gait::Drive if matches!(ground, Ground::Track(_)) => 0.5,
                Gait::Drive => (length / 42.0).min(1.4),
                Gait::Stunt | Gait::Air => (length / 26.0).max(0.35),
                Gait::Slide => (trail.len() as f32 * 0.028).clamp(0.15, 1.5),
                Gait::Shove => 0.18,
                Gait::Walk => length / 22.0,
            }
        }
        Cue::Attack { .. } => 0.3,
        Cue::Harm { .. } | Cue::Shout { .. } => 0.22,
        Cue::Turn { .. } => 0.2,
        Cue::Crash { .. } | Cue::Blast { .. } | Cue::SpinOut { .. } => 0.35,
    }
}

pub fn pose_along(trail: &[Pose], share: f32) -> Option<Pose> {
    let place = share.clamp(0.0, 1.0) * trail.len().checked_sub(1)? as f32;
    let (before, after) = (trail[place.floor() as usize], trail[place.ceil() as usize]);
    Some(before.lerp(after, place.fract()))
}

/// A spin-out in a chase, as the cues that show it. The rules have settled where the vehicle ends,
/// so this slide is only for the eye: it is seen from the pack, which leaves the vehicle behind.
pub fn spin_out(token: &Token, crashes: bool, ground: &Ground) -> Vec<Cue> {
    let (width, unit) = (ground.size().y, token.target);
    let outward = (token.pose.at.y - width / 2.0).signum();
    let barrier = |y: f32| {
        Block::between(Vec2::new(token.pose.at.x - 200.0, y - 0.5), Vec2::new(token.pose.at.x + 200.0, y + 0.5))
    };
    let skid = Skid {
        pose: token.pose,
        size: token.size,
        velocity: if crashes {
            Vec2::new(-5.0, -outward * (5.0 + width / 2.0))
        } else {
            Vec2::new(-5.0, -outward * 1.5)
        },
        spin: outward * 6.0,
        seconds: 1.6,
        obstacles: if crashes { vec![barrier(-1.0), barrier(width + 1.0)] } else { Vec::new() },
        patches: Vec::new(),
        ground: Surface::Wet,
    };
    let trail = skid.slide().trail;
    let end = trail[trail.len() - 1];
    let crash = crashes.then(|| Cue::Crash { by: unit, at: end.at - Vec2::Y * outward * token.size.y });
    let back_in_lane = Cue::Move { unit, trail: vec![end, token.pose], gait: Gait::Stunt };
    [Some(Cue::Move { unit, trail, gait: Gait::Slide }), crash, Some(back_in_lane)].into_iter().flatten().collect()
}
