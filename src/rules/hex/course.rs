//! X2 and X8: one hex of a move. Driving, previews and the AI all take their steps here.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{HexRules, Refusal, Size, Vehicle, gear};
use crate::{
    content::hexmap::{self, Face, Hex, HexMap, Land},
    engine::VehicleId,
    geometry::Pose,
};

/// The most hexes ahead that are searched for a way out, since the routes multiply with each.
const FORESIGHT: u8 = 6;

/// Where a vehicle is, and how it is moving.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub at: Hex,
    pub facing: Face,
    /// Hexes since it last turned, up to [`Motion::SETTLED`].
    pub straight: u8,
    pub speed: u8,
    /// The speed still to be spent in this move.
    pub left: u8,
    /// Hexes covered this round.
    pub hexes: u8,
}

impl Motion {
    /// So long on one heading that any vehicle may turn.
    pub const SETTLED: u8 = gear::CLUMSIEST + 1;

    pub fn pose(&self) -> Pose {
        Pose::new(hexmap::centre(self.at), self.facing.radians())
    }

    pub fn halted(self) -> Self {
        Self { speed: 0, left: 0, straight: Self::SETTLED, ..self }
    }

    /// With 1 speed lost.
    pub fn slowed(self) -> Self {
        if self.speed > 1 {
            Self { speed: self.speed - 1, left: self.left.saturating_sub(1), ..self }
        } else {
            self.halted()
        }
    }

    /// After a Bootleg Turn through this many faces, or through none if it failed.
    pub fn spun(self, faces: i8) -> Self {
        let straight = if faces == 0 { self.straight } else { 0 };
        let spun = Self { facing: self.facing.turned(faces), straight, speed: self.speed / 2, left: 0, ..self };
        if spun.speed == 0 { spun.halted() } else { spun }
    }
}

/// What decides where a vehicle can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handling {
    pub maneuverability: u8,
    pub off_road: bool,
    pub slim: bool,
    pub skiing: bool,
}

impl Handling {
    /// The hexes still needed before it may turn.
    #[inline]
    pub fn wait(self, straight: u8) -> u8 {
        self.maneuverability.saturating_sub(straight)
    }

    /// The turns that it may make before its next hex, the gentlest first.
    #[inline]
    pub fn turns(self, straight: u8) -> &'static [i8] {
        match self.maneuverability {
            // With one face a hex, Perfect would be no better than Good.
            0 => &[0, -1, 1, -2, 2],
            _ if self.wait(straight) == 0 => &[0, -1, 1],
            _ => &[0],
        }
    }

    /// The speed that it takes to enter some land. None if that is a wall to it.
    #[inline]
    pub fn cost(self, land: Land) -> Option<u8> {
        match land {
            Land::Open | Land::Hazard => Some(1),
            Land::Crops => Some(2 - u8::from(self.off_road)),
            Land::Woods => Some(3 - u8::from(self.off_road)),
            Land::Narrow if self.slim || self.skiing => Some(1),
            Land::Narrow | Land::Water | Land::Town | Land::Rock => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// None is the map's edge.
    Wall(Option<Land>),
    Vehicle(VehicleId),
}

/// One hex of a move.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Once in the hex. Against a wall it has only turned.
    pub motion: Motion,
    pub meets: Option<Obstacle>,
    pub hazard: bool,
}

/// The map and the traffic, as they are for one vehicle.
pub struct Course<'a> {
    map: &'a HexMap,
    pub handling: Handling,
    /// Other vehicles nearby. A wreck has no id.
    traffic: SmallVec<[(Hex, Option<VehicleId>); 8]>,
}

impl Course<'_> {
    /// Turns by some faces, and goes on a hex.
    #[inline]
    pub fn step(&self, from: Motion, turn: i8) -> Result<Step, Refusal> {
        let mut motion = from;
        if turn != 0 {
            if !self.handling.turns(from.straight).contains(&turn) {
                let wait = self.handling.wait(from.straight);
                return Err(if wait > 0 { Refusal::TooSoonToTurn(wait) } else { Refusal::TooSharp });
            }
            (motion.facing, motion.straight) = (from.facing.turned(turn), 0);
        }
        if from.left == 0 {
            return Err(Refusal::TooFar);
        }
        let to = from.at + motion.facing.step();
        let land = self.map.land(to);
        let Some(mut cost) = land.and_then(|land| self.handling.cost(land)) else {
            motion.left -= 1;
            return Ok(Step { motion, meets: Some(Obstacle::Wall(land)), hazard: false });
        };
        let mut meets = None;
        for &(at, other) in self.traffic.as_slice() {
            match other {
                _ if at != to => {}
                Some(other) => meets = meets.or(Some(Obstacle::Vehicle(other))),
                None => cost = cost.max(self.handling.cost(Land::Crops).unwrap_or(cost)),
            }
        }
        // The first hex is always within reach, or a vehicle at rest in the woods would stay there.
        if cost > from.left && from.hexes > 0 {
            return Err(Refusal::TooFar);
        }
        (motion.at, motion.left, motion.hexes) = (to, from.left.saturating_sub(cost), from.hexes + 1);
        motion.straight = (motion.straight + 1).min(Motion::SETTLED);
        let hazard = land == Some(Land::Hazard) && !self.handling.skiing;
        Ok(Step { motion: if hazard { motion.slowed() } else { motion }, meets, hazard })
    }

    /// Straight on for at most this many hexes, until the speed is spent or something is met.
    pub fn straight_on(&self, from: Motion, hexes: u8) -> impl Iterator<Item = Step> {
        let next = |step: &Step| self.step(step.motion, 0).ok().filter(|_| step.meets.is_none());
        std::iter::successors(self.step(from, 0).ok(), next).take(hexes.into())
    }

    /// Whether, from the end of a move, the slowest next Drive has a route that meets no wall.
    pub fn has_room(&self, end: Motion) -> bool {
        self.runs_clear(Motion { left: (end.speed / 2).min(FORESIGHT), hexes: 0, ..end })
    }

    fn runs_clear(&self, from: Motion) -> bool {
        from.left == 0
            || self.handling.turns(from.straight).iter().any(|&turn| match self.step(from, turn) {
                Ok(step) => !matches!(step.meets, Some(Obstacle::Wall(_))) && self.runs_clear(step.motion),
                Err(_) => turn == 0,
            })
    }
}

impl Vehicle {
    pub fn handling(&self) -> Handling {
        let (off_road, slim) = (self.model.off_road, self.model.size == Size::Medium);
        Handling { maneuverability: self.maneuverability(), off_road, slim, skiing: false }
    }
}

impl HexRules {
    /// With this turn's Drift or Ski.
    pub fn handling(&self, vehicle: &Vehicle) -> Handling {
        let driven = self.people.get(self.turn.person).is_some_and(|actor| actor.vehicle() == Some(vehicle.id));
        let maneuverability = vehicle.maneuverability().saturating_sub(u8::from(driven && self.turn.drifting));
        Handling { maneuverability, skiing: driven && self.turn.skiing, ..vehicle.handling() }
    }

    /// With no maneuver in effect, and none of the traffic, which will have moved on.
    pub fn course_next_turn(&self, id: VehicleId) -> Course<'_> {
        Course { map: &self.map, handling: self.vehicles[id].handling(), traffic: SmallVec::new() }
    }

    pub fn course(&self, id: VehicleId) -> Course<'_> {
        let here = self.hex_of(id);
        let near = |it: &&Vehicle| it.id != id && it.motion.at.distance_to(here) <= gear::FASTEST.into();
        let traffic = self.vehicles.iter().filter(near).map(|it| (it.motion.at, (!it.is_wreck()).then_some(it.id)));
        Course { map: &self.map, handling: self.handling(&self.vehicles[id]), traffic: traffic.collect() }
    }
}
