//! Hidden units, and who hears of what.

use std::borrow::Cow;

use super::{
    Event, Gm, HexRules,
    event::{Condition, Deed},
};
use crate::engine::{Audience, SideId, Target, VehicleId};

impl HexRules {
    fn audience(&self, unit: Target) -> Audience {
        let hidden = match unit {
            Target::Vehicle(id) => self.vehicles[id].hidden,
            Target::Person(id) => self.people[id].hidden,
            Target::Cover(_) => false,
        };
        Audience::of_unit(hidden, self.side_of(unit))
    }

    /// Whether the active side knows of a unit.
    pub(super) fn is_known(&self, unit: impl Into<Target>) -> bool {
        self.audience(unit.into()).includes(Some(self.turn.side))
    }

    /// Tells an event to those who can see the unit that it is about.
    pub(super) fn say(&self, about: impl Into<Target>, event: Event, gm: &mut Gm) {
        gm.hear(self.audience(about.into()), event);
    }

    pub(super) fn say_to_all(&self, event: Event, gm: &mut Gm) {
        gm.hear(Audience::Everyone, event);
    }

    pub(super) fn say_deed(&self, deed: Deed, gm: &mut Gm) {
        self.say(self.turn.person, Event::Did { who: self.turn.person, deed }, gm);
    }

    pub(super) fn say_became(&self, vehicle: VehicleId, state: Condition, gm: &mut Gm) {
        self.say(vehicle, Event::Became { vehicle, state }, gm);
    }

    /// Brings a unit into sight, along with the vehicle that it is in and everyone else aboard.
    pub(super) fn reveal(&mut self, unit: Target) {
        let vehicle = match unit {
            Target::Vehicle(id) => Some(id),
            Target::Person(id) => self.people[id].vehicle(),
            Target::Cover(_) => None,
        };
        for person in self.people.iter_mut() {
            person.hidden &= unit != person.id.into() && (vehicle.is_none() || person.vehicle() != vehicle);
        }
        if let Some(id) = vehicle {
            self.vehicles[id].hidden = false;
        }
    }

    pub(super) fn without_hidden(&self, side: SideId) -> Cow<'_, Self> {
        let vehicles = self.vehicles.iter().filter(|it| it.hidden).map(|it| Target::from(it.id));
        let hidden = vehicles.chain(self.people.iter().filter(|it| it.hidden).map(|it| it.id.into()));
        let unseen: Vec<_> = hidden.filter(|&unit| !self.audience(unit).includes(Some(side))).collect();
        let mut view = Cow::Borrowed(self);
        if !unseen.is_empty() {
            let state = view.to_mut();
            state.vehicles.retain(|vehicle| !unseen.contains(&vehicle.id.into()));
            state.people.retain(|person| !unseen.contains(&person.id.into()));
            state.order.retain(|&who| !unseen.contains(&who.into()));
        }
        view
    }
}
