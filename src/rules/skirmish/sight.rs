//! What hidden units keep from the other sides, and what gives them away.

use std::borrow::Cow;

use super::{Event, Gm, Leg, Refusal, Route, Skirmish, on_foot::Walk};
use crate::{
    engine::{Audience, SideId, Target},
    geometry::Vec2,
};

/// An enemy this near, with a clear line, notices a hidden unit.
const SPOTTED_WITHIN: f32 = 20.0;

impl Skirmish {
    fn audience(&self, unit: Target) -> Audience {
        let hidden = match unit {
            Target::Vehicle(id) => self.vehicles[id].hidden,
            Target::Person(id) => self.figures[id].hidden,
            Target::Cover(_) => false,
        };
        Audience::of_unit(hidden, self.side_of(unit))
    }

    /// Tells an event to those who can see the unit that it is about.
    pub(super) fn say(&self, about: impl Into<Target>, event: Event, gm: &mut Gm) {
        gm.hear(self.audience(about.into()), event);
    }

    pub(super) fn announce(&self, event: Event, gm: &mut Gm) {
        gm.hear(Audience::Everyone, event);
    }

    /// A vehicle and all aboard it are given away together.
    pub(super) fn reveal(&mut self, unit: impl Into<Target>) {
        let unit = unit.into();
        match (self.vehicle_of(unit), unit) {
            (Some(vehicle), _) => {
                self.vehicles[vehicle].hidden = false;
                self.figures.iter_mut().filter(|it| it.vehicle() == Some(vehicle)).for_each(|it| it.hidden = false);
            }
            (None, Target::Person(figure)) => self.figures[figure].hidden = false,
            (None, _) => {}
        }
    }

    fn hidden_units(&self) -> impl Iterator<Item = Target> {
        let vehicles = self.vehicles.iter().filter(|it| it.hidden).map(|it| it.id.into());
        vehicles.chain(self.figures.iter().filter(|it| it.hidden).map(|it| it.id.into()))
    }

    pub(super) fn spot(&mut self, gm: &mut Gm) {
        for unit in self.hidden_units().collect::<Vec<_>>() {
            let (side, body) = (self.side_of(unit), self.body(unit));
            let noticed = self.living().filter(|it| Some(it.side) != side).map(|it| self.body(it.id)).any(|watcher| {
                watcher.gap(&body) <= SPOTTED_WITHIN && !self.wall_between(watcher.centre(), body.centre())
            });
            if noticed && self.audience(unit) != Audience::Everyone {
                self.reveal(unit);
                self.announce(Event::Spotted(unit), gm);
            }
        }
    }

    /// A refusal would give a hidden unit away, so a walk is judged on what its side can see, and then stops short.
    pub(super) fn walk_blind(&self, to: Vec2) -> Result<Walk, Refusal> {
        let Cow::Owned(seen) = self.without_hidden(self.activation.side) else { return self.walk_to(to) };
        let ap = seen.walk_to(to)?.ap;
        self.walk_to(to).or_else(|_| self.walk_to(self.step_toward(to, ap)?))
    }

    /// The same for a drive, which ends before a turn that a hidden unit leaves no room for.
    pub(super) fn drive_blind(&self, legs: &[Leg]) -> Result<Route, Refusal> {
        let Cow::Owned(seen) = self.without_hidden(self.activation.side) else { return self.route(legs) };
        seen.route(legs)?;
        (1..legs.len()).rev().fold(self.route(legs), |route, count| route.or_else(|_| self.route(&legs[..count])))
    }

    pub(super) fn without_hidden(&self, side: SideId) -> Cow<'_, Self> {
        let unseen: Vec<_> = self.hidden_units().filter(|&unit| self.side_of(unit) != Some(side)).collect();
        if unseen.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut view = self.clone();
        view.vehicles.retain(|it| !unseen.contains(&it.id.into()));
        view.figures.retain(|it| !unseen.contains(&it.id.into()));
        view.activated.retain(|&id| !unseen.contains(&id.into()));
        Cow::Owned(view)
    }
}
