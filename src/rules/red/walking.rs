//! R2: moving on foot.

use super::{
    Event, Gm, Obstacle, Person, Place, Red, Refusal,
    action::{allowed, need},
    event::Deed,
};
use crate::{
    engine::{Gait, Medium, PersonId},
    geometry::{Block, Pose, Vec2, along, length_of, tidy},
    physics::way_round,
};

impl Red {
    /// The metres that the active person can still cover on foot.
    pub fn steps_left(&self) -> Result<f32, Refusal> {
        need(matches!(self.actor().place, Place::OnFoot(_)), Refusal::NotOnFoot)?;
        let moves = f32::from(u8::from(!self.turn.move_spent) + u8::from(self.turn.running));
        let left = (self.actor().stride() * moves - self.turn.walked) / self.effort();
        need(left > 0.1, Refusal::NoMove)?;
        Ok(left)
    }

    pub fn is_swimming(&self, who: PersonId) -> bool {
        matches!(self.people[who].place, Place::OnFoot(pose) if self.is_water(pose.at))
    }

    pub fn is_water(&self, at: Vec2) -> bool {
        self.banks(Medium::Road).iter().any(|water| water.contains(at))
    }

    /// What each metre costs of the Move. Setting out from the water, it is double.
    fn effort(&self) -> f32 {
        if self.is_swimming(self.turn.person) { 2.0 } else { 1.0 }
    }

    /// The line to a place, if it can be walked this turn.
    pub fn walk_to(&self, to: Vec2) -> Result<Vec<Vec2>, Refusal> {
        let (left, from) = (self.steps_left()?, self.footprint(self.turn.person).centre);
        need(from.distance(to) > 0.02, Refusal::AlreadyThere)?;
        need(from.distance(to) <= left + 0.02, Refusal::TooFar { metres: from.distance(to), left })?;
        let taken = self.overlapped(None, Person::footprint_at(to)).any(|obstacle| self.stops_walker(obstacle));
        need(self.street.terrain.holds(to) && !taken, Refusal::NoRoom)?;
        way_round(from, to, left + 0.02, &self.in_a_walkers_way(from, left)).ok_or(Refusal::NoWay(left))
    }

    /// The farthest place toward `goal` that can be walked to this turn.
    pub fn step_toward(&self, goal: Vec2) -> Result<Vec2, Refusal> {
        let (left, from) = (self.steps_left()?, self.footprint(self.turn.person).centre);
        let goal = from.move_towards(goal, left * 2.0);
        let line = way_round(from, goal, left * 3.0, &self.in_a_walkers_way(from, left * 2.0))
            .unwrap_or_else(|| vec![from, goal]);
        let farthest = length_of(&line).min(left - 0.02);
        let places = (0..=(farthest * 2.0) as u32).map(|back| tidy(along(&line, farthest - back as f32 / 2.0)));
        places.into_iter().find(|&to| self.walk_to(to).is_ok()).ok_or(Refusal::NoWay(left))
    }

    /// A hidden vehicle must not be what refuses a walk: it is found by walking into it.
    fn stops_walker(&self, obstacle: Obstacle) -> bool {
        self.blocks_feet(obstacle) && obstacle.target().is_none_or(|target| self.is_there(target, self.turn.side))
    }

    /// What a walker must go round, grown so that their centre can be treated as a point.
    fn in_a_walkers_way(&self, from: Vec2, reach: f32) -> Vec<Block> {
        let blocks =
            self.obstacles(None, (from, from), reach + 1.0).filter(|&(obstacle, _)| self.stops_walker(obstacle));
        // Someone already pressed against a thing must still be able to step away from it.
        let margin = |block: &Block| (Person::SIZE.x / 2.0 - 0.01).min(block.distance_to(from) * 0.7);
        blocks.filter(|(_, block)| !block.contains(from)).map(|(_, block)| block.grown(margin(&block))).collect()
    }

    pub(super) fn walk(&mut self, to: Vec2, gm: &mut Gm) {
        let (line, who) = (allowed(self.walk_to(to)), self.turn.person);
        let metres = length_of(&line);
        let strain = self.strain(metres);
        self.turn.walked += metres * self.effort();
        self.say_deed(gm, Deed::Walked(metres));
        for leg in line.windows(2) {
            let heading = (leg[1] - leg[0]).to_angle();
            self.actor_mut().place = Place::OnFoot(Pose::new(leg[1], heading));
            self.say(
                gm,
                Event::Moved {
                    unit: who.into(),
                    trail: vec![Pose::new(leg[0], heading), Pose::new(leg[1], heading)],
                    gait: Gait::Walk,
                },
            );
        }
        if let Some(hurt) = strain {
            self.suffer_strain(hurt, gm);
        }
        for touched in self.overlapped(None, self.footprint(who)).collect::<Vec<_>>() {
            match touched {
                Obstacle::Exit(exit) if !self.actor().is_gone() => self.leave(who.into(), exit, gm),
                Obstacle::Vehicle(found) if !self.is_there(found.into(), self.turn.side) => {
                    self.reveal(found);
                    self.clear_underfoot(found, gm);
                }
                _ => {}
            }
        }
    }

    pub(super) fn may_run(&self) -> Result<(), Refusal> {
        need(matches!(self.actor().place, Place::OnFoot(_)), Refusal::NotOnFoot)?;
        self.free_action()
    }

    pub(super) fn run(&mut self, gm: &mut Gm) {
        self.spend_action();
        self.turn.running = true;
        self.say_deed(gm, Deed::Ran);
    }
}
