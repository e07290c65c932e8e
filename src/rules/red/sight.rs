//! R24: lines of sight, and what hidden units keep from the other sides.

use std::borrow::Cow;

use super::{Obstacle, REACH, Red, Refusal, action::need};
use crate::{
    engine::{Audience, PersonId, SideId, Target},
    geometry::{Block, Vec2},
};

/// A gap and a difference in height, as a range (R16).
pub(super) fn whole_metres(gap: f32, rise: u8) -> u32 {
    // A gap of exactly 6 m must not become 7 through rounding error.
    (Vec2::new(gap, rise.into()).length() - 1e-3).ceil().max(0.0) as u32
}

impl Red {
    /// The gap between two footprints, with height, rounded up to a metre (R16), or a chase's range band (R27).
    /// `from` is where the viewer would be.
    pub fn range(&self, viewer: PersonId, from: Block, target: Target) -> u32 {
        match (self.vehicle_of(viewer), self.vehicle_of(target)) {
            (Some(own), Some(other)) if own == other => 0,
            (Some(own), Some(other)) if self.is_chase() => self.chase_range(own, other),
            _ => {
                whole_metres(from.gap(&self.footprint(target)), self.height_of(viewer).abs_diff(self.height_of(target)))
            }
        }
    }

    /// Within 2 m of the active person, with nothing in between.
    pub(super) fn within_reach(&self, target: Target) -> Result<(), Refusal> {
        let (who, here) = (self.turn.person, self.footprint(self.turn.person));
        need(self.range(who, here, target) <= REACH, Refusal::OutOfReach)?;
        need(self.in_sight(who, here.centre, target), Refusal::NoSight)
    }

    /// Whether a wall, or any cover but the target itself, stands between two places, each at a height.
    pub(super) fn is_screened(&self, from: (Vec2, u8), to: (Vec2, u8), target: Option<Target>) -> bool {
        self.street.terrain.across_at((from.0, from.1.into()), (to.0, to.1.into())).any(|solid| {
            match self.standing(solid) {
                Some(Obstacle::Wall) => true,
                Some(Obstacle::Cover(id)) => target != Some(Target::Cover(id)),
                _ => false,
            }
        })
    }

    /// Whether the line from `from`, where the viewer would be, to the target's centre is clear.
    pub fn in_sight(&self, viewer: PersonId, from: Vec2, target: Target) -> bool {
        self.sees(viewer, from, (self.footprint(target).centre, self.height_of(target)), Some(target))
    }

    /// The same for a place at a height, which a target may stand at.
    pub(super) fn sees(&self, viewer: PersonId, from: Vec2, (to, height): (Vec2, u8), target: Option<Target>) -> bool {
        let own = [self.vehicle_of(viewer), target.and_then(|target| self.vehicle_of(target))];
        if self.is_chase() || (own[0].is_some() && own[0] == own[1]) {
            return true;
        }
        let (side, heights) = (self.people[viewer].side, [self.height_of(viewer), height]);
        let line = Block::between(from, to);
        let mut others = self.vehicles.iter().filter(|other| {
            // A vehicle that the viewer does not know of cannot be what refuses the shot.
            line.grown(other.model.length + other.model.width).contains(other.pose.at)
                && other.works()
                && heights == [other.height; 2]
                && !own.contains(&Some(other.id))
                && (target.is_some() || !other.footprint().contains(to))
                && (!other.hidden || other.side == Some(side))
        });
        !others.any(|other| other.footprint().cuts(from, to))
            && !self.is_screened((from, heights[0]), (to, height), target)
    }

    /// The range to a target from where the viewer would be, if it could be seen from there.
    pub fn range_in_sight(&self, viewer: PersonId, from: Block, target: Target) -> Option<u32> {
        self.in_sight(viewer, from.centre, target).then(|| self.range(viewer, from, target))
    }

    pub(super) fn audience(&self, subject: Target) -> Audience {
        let (hidden, side) = match subject {
            Target::Vehicle(id) => (self.vehicles[id].hidden, self.vehicles[id].side),
            Target::Person(id) => (self.people[id].hidden, Some(self.people[id].side)),
            Target::Cover(_) => (false, None),
        };
        Audience::of_unit(hidden, side)
    }

    /// Whether a target is on the map, as far as a side knows.
    pub(super) fn is_there(&self, target: Target, side: SideId) -> bool {
        let present = match target {
            Target::Vehicle(id) => self.vehicles.get(id).is_some_and(|vehicle| !vehicle.is_gone()),
            Target::Person(id) => self.people.get(id).is_some_and(|person| !person.is_gone()),
            Target::Cover(id) => id.index() < self.cover.len(),
        };
        present && self.audience(target).includes(Some(side))
    }

    /// Attacking, crashing or boarding gives a unit away, with its vehicle and all aboard.
    pub(super) fn reveal(&mut self, target: impl Into<Target>) {
        let target = target.into();
        let vehicle = self.vehicle_of(target);
        if self.audience(target) == Audience::Everyone && vehicle.is_none() {
            return;
        }
        for person in self.people.iter_mut() {
            person.hidden &= target != person.id.into() && (vehicle.is_none() || person.vehicle() != vehicle);
        }
        if let Some(vehicle) = vehicle {
            self.vehicles[vehicle].hidden = false;
        }
    }

    pub(super) fn without_hidden(&self, side: SideId) -> Cow<'_, Self> {
        let seen = |target: Target| self.audience(target).includes(Some(side));
        if self.people.iter().all(|person| seen(person.id.into()))
            && self.vehicles.iter().all(|vehicle| seen(vehicle.id.into()))
        {
            return Cow::Borrowed(self);
        }
        let mut view = self.clone();
        view.vehicles.retain(|vehicle| seen(vehicle.id.into()));
        view.people.retain(|person| seen(person.id.into()));
        view.turns_begun = self.order[..self.turns_begun].iter().filter(|&&who| seen(who.into())).count();
        view.order.retain(|&who| seen(who.into()));
        Cow::Owned(view)
    }
}
