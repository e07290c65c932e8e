//! Every way that the active pilot's next leg can go.

use std::ops::RangeInclusive;

use super::{Course, HexRules, Leg, Motion, Obstacle, Refusal};

/// One route, by where it ends.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// At the lowest speed that covers it.
    pub motion: Motion,
    /// The speed that it sets off at.
    pub speed: u8,
    pub meets: Option<Obstacle>,
    pub hazards: u8,
    pub turns: u8,
    /// The speed that it spends.
    pub spent: u8,
    /// The way that is one hex shorter, and the turn that leads on from it.
    before: Option<u32>,
    turn: i8,
}

pub struct Reach<'a> {
    pub ways: Vec<Way>,
    pub speeds: RangeInclusive<u8>,
    pub course: Course<'a>,
    pub(super) cruise: u8,
}

impl Reach<'_> {
    pub fn leg(&self, way: &Way) -> Leg {
        let back = std::iter::successors(Some(way), |way| Some(&self.ways[way.before? as usize]));
        let mut leg = Leg { speed: way.speed, route: back.map(|way| way.turn).collect() };
        leg.route.reverse();
        leg
    }

    /// Whether a way is a whole move, so that the vehicle would not run on from its end.
    pub fn is_whole(&self, way: &Way) -> bool {
        way.motion.left == 0 || way.meets.is_some() || self.course.step(way.motion, 0).is_err()
    }
}

impl HexRules {
    /// With `push`, also as far as a Push would go, if there are actions for one.
    pub fn reach(&self, push: bool) -> Result<Reach<'_>, Refusal> {
        let vehicle = self.free_to_move()?;
        self.afford(vehicle.actions_at(0))?;
        let pushing = push && self.afford(vehicle.actions_at(u8::MAX)).is_ok();
        let cruising = self.speeds(vehicle, vehicle.cruise());
        let pushed = self.speeds(vehicle, vehicle.top_speed());
        let speeds = if pushing && *pushed.end() > vehicle.cruise() { pushed } else { cruising.clone() };
        let (course, start) = (self.course(vehicle.id), vehicle.setting_off(*speeds.end()));

        // Routes that end alike are one way. Each entry has a bit for each amount of speed spent.
        let (radius, settled) = (i32::from(start.left), vehicle.maneuverability());
        let (side, depth) = (2 * radius + 1, i32::from(settled) + 1);
        let mut seen = vec![0u64; (side * side * 6 * depth) as usize];
        let mut ways: Vec<Way> = Vec::with_capacity(256);
        let mut from =
            Way { motion: start, speed: 0, meets: None, hazards: 0, turns: 0, spent: 0, before: None, turn: 0 };
        let mut index = None;
        loop {
            let open = from.meets.is_none() && from.motion.left > 0;
            let turns = if vehicle.is_flat_out() { &[0] } else { course.handling.turns(from.motion.straight) };
            for &turn in if open { turns } else { &[] } {
                let Ok(step) = course.step(from.motion, turn) else { continue };
                let (motion, hazards) = (step.motion, from.hazards + u8::from(step.hazard));
                let (offset, spent) = (motion.at - start.at, start.left - motion.left);
                let cell = ((offset.x + radius) * side + offset.y + radius) * 6 + i32::from(motion.facing.number());
                let entry = &mut seen[(cell * depth + i32::from(motion.straight.min(settled))) as usize];
                let bit = 1 << (spent + if hazards > 0 { 32 } else { 0 });
                if *entry & bit == 0 || matches!(step.meets, Some(Obstacle::Wall(_))) {
                    *entry |= if matches!(step.meets, Some(Obstacle::Wall(_))) { 0 } else { bit };
                    let turns = from.turns + turn.unsigned_abs();
                    ways.push(Way { motion, speed: 0, meets: step.meets, hazards, turns, spent, before: index, turn });
                }
            }
            let next = index.map_or(0, |index| index + 1);
            let Some(way) = ways.get(next as usize) else { break };
            (from, index) = (*way, Some(next));
        }
        for way in &mut ways {
            way.speed = way.spent.clamp(*speeds.start(), *speeds.end());
            // Speed lost in a Drift may leave a gap between the fastest Drive and the slowest Push.
            if way.speed > *cruising.end() {
                way.speed = way.speed.max(vehicle.cruise() + 1);
            }
            let unneeded = start.speed - way.speed;
            (way.motion.speed, way.motion.left) =
                (way.motion.speed.saturating_sub(unneeded), way.motion.left.saturating_sub(unneeded));
        }
        Ok(Reach { ways, speeds, course, cruise: vehicle.cruise() })
    }
}
