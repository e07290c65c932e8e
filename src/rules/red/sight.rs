//! R24: lines of sight, and what hidden units keep from the other sides.

use std::borrow::Cow;

use super::{Obstacle, Red};
use crate::{
    engine::{Audience, PersonId, SideId, Target},
    geometry::{Block, Vec2},
};

/// The gap between two footprints, rounded up to a metre (R16).
pub(super) fn metres_between(a: &Block, b: &Block) -> u32 {
    // A gap of exactly 6 m must not become 7 through rounding error.
    (a.gap(b) - 1e-3).ceil().max(0.0) as u32
}

impl Red {
    /// Whether the line from `from`, where the viewer would be, to the target's centre is clear.
    pub fn in_sight(&self, viewer: PersonId, from: Vec2, target: Target) -> bool {
        let (to, side) = (self.footprint(target).centre, self.people[viewer].side);
        let own = [self.vehicle_of(viewer), self.vehicle_of(target)];
        let blocks = |obstacle| match obstacle {
            Obstacle::Wall => true,
            Obstacle::Cover(id) => target != Target::Cover(id),
            _ => false,
        };
        let line = Block::between(from, to);
        let mut others = self.vehicles.iter().filter(|other| {
            // A vehicle that the viewer does not know of cannot be what refuses the shot.
            line.grown(other.model.length + other.model.width).contains(other.pose.at)
                && other.works()
                && !own.contains(&Some(other.id))
                && (!other.hidden || other.side == Some(side))
        });
        !others.any(|other| other.footprint().cuts(from, to))
            && !self.street.terrain.across(from, to).filter_map(|solid| self.standing(solid)).any(blocks)
    }

    /// The range to a target from where the viewer would be, if it could be seen from there.
    pub fn range_in_sight(&self, viewer: PersonId, from: Block, target: Target) -> Option<u32> {
        self.in_sight(viewer, from.centre, target).then(|| metres_between(&from, &self.footprint(target)))
    }

    pub(super) fn audience(&self, subject: Target) -> Audience {
        let (hidden, side) = match subject {
            Target::Vehicle(id) => (self.vehicles[id].hidden, self.vehicles[id].side),
            Target::Person(id) => (self.people[id].hidden, Some(self.people[id].side)),
            Target::Cover(_) => (false, None),
        };
        if hidden { side.map_or(Audience::Nobody, Audience::Only) } else { Audience::Everyone }
    }

    /// Whether a target is on the map, as far as a side knows.
    pub(super) fn is_there(&self, target: Target, side: SideId) -> bool {
        let present = match target {
            Target::Vehicle(id) => self.vehicles.get(id).is_some_and(|vehicle| vehicle.gone.is_none()),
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
