//! X10: walking, boarding and leaving.

use super::{
    Event, Gm, HexRules, Place, Refusal,
    event::{Deed, Trail},
    turns::ACTIONS,
};
use crate::{
    content::hexmap::{Face, Hex},
    engine::{Gait, Occupant, PersonId, Seat, VehicleId, allowed, need},
};

impl HexRules {
    pub(super) fn may_walk(&self, to: Hex) -> Result<(), Refusal> {
        need(self.actor().vehicle().is_none(), Refusal::Aboard)?;
        self.afford(ACTIONS)?;
        need(self.map.land(to).is_some_and(|land| !land.is_wall()), Refusal::Blocked)?;
        need(self.hex_of(self.turn.person).distance_to(to) == 1, Refusal::NotAdjacent)
    }

    pub(super) fn walk(&mut self, to: Hex, gm: &mut Gm) {
        self.turn.actions -= ACTIONS;
        self.say_deed(Deed::Walked(Face::toward(self.hex_of(self.turn.person), to)), gm);
        self.put(self.turn.person, Place::OnFoot(to), gm);
    }

    pub(super) fn may_enter(&self, id: VehicleId) -> Result<(), Refusal> {
        need(self.actor().vehicle().is_none(), Refusal::Aboard)?;
        self.afford(1)?;
        need(self.stands(id), Refusal::NoTarget)?;
        need(self.hex_of(id) == self.hex_of(self.turn.person), Refusal::NotHere)?;
        need(!self.vehicles[id].is_moving(), Refusal::Moving)?;
        need(self.crew(id).all(|person| person.side == self.turn.side), Refusal::Held)?;
        need(self.crew(id).count() < self.vehicles[id].model.seats, Refusal::Full)
    }

    pub(super) fn enter(&mut self, vehicle: VehicleId, gm: &mut Gm) {
        self.turn.actions -= 1;
        self.reveal(vehicle.into());
        self.reveal(self.turn.person.into());
        self.say_deed(Deed::Entered(vehicle), gm);
        self.put(self.turn.person, Place::Aboard(Occupant { vehicle, seat: Seat::Passenger }), gm);
        if self.pilot(vehicle).is_none() {
            self.seat_at_wheel(vehicle, gm);
        }
    }

    pub(super) fn may_exit(&self) -> Result<VehicleId, Refusal> {
        let id = self.actor().vehicle().ok_or(Refusal::OnFoot)?;
        need(!self.vehicles[id].is_moving(), Refusal::Moving)?;
        self.afford(1).map(|()| id)
    }

    pub(super) fn exit(&mut self, gm: &mut Gm) {
        let hex = self.hex_of(allowed(self.may_exit()));
        self.turn.actions -= 1;
        self.say_deed(Deed::Exited, gm);
        self.put(self.turn.person, Place::OnFoot(hex), gm);
    }

    pub(super) fn may_take_wheel(&self) -> Result<VehicleId, Refusal> {
        let id = self.actor().vehicle().ok_or(Refusal::OnFoot)?;
        need(self.pilot(id).is_none(), Refusal::WheelTaken)?;
        need(!self.vehicles[id].out_of_control, Refusal::OutOfControl)?;
        self.afford(1).map(|()| id)
    }

    pub(super) fn take_wheel(&mut self, gm: &mut Gm) {
        let id = allowed(self.may_take_wheel());
        self.turn.actions -= 1;
        self.seat_at_wheel(id, gm);
    }

    /// Puts the active person at the wheel, and moves a fallen pilot aside.
    pub(super) fn seat_at_wheel(&mut self, vehicle: VehicleId, gm: &mut Gm) {
        for person in self.people.iter_mut().filter(|person| person.vehicle() == Some(vehicle)) {
            let seat = if person.id == self.turn.person { Seat::Driver } else { Seat::Passenger };
            person.place = Place::Aboard(Occupant { vehicle, seat });
        }
        self.vehicles[vehicle].side = Some(self.turn.side);
        self.people[self.turn.person].hidden = self.vehicles[vehicle].hidden;
        self.say_deed(Deed::TookWheel, gm);
    }

    pub(super) fn put(&mut self, person: PersonId, place: Place, gm: &mut Gm) {
        let from = self.pose_of(person);
        self.people[person].place = place;
        let trail = Trail { from, via: Default::default(), to: self.pose_of(person) };
        self.say(person, Event::Moved { unit: person.into(), trail, gait: Gait::Walk }, gm);
    }
}
