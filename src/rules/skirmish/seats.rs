//! K2: getting in and out.

use super::{Event, Gm, Place, Refusal, Skirmish, event::Deed};
use crate::{
    engine::{Gait, Occupant, PersonId, Seat, VehicleId},
    geometry::{Pose, Vec2},
};

pub(super) const TAKE_WHEEL_AP: u32 = 1;

impl Skirmish {
    /// What getting in or out costs.
    pub(super) fn door_ap(&self, vehicle: VehicleId) -> u32 {
        u32::from(!self.vehicles[vehicle].model.is_bike())
    }

    /// Where an occupant would step out: on the left, if there is room.
    pub(super) fn door(&self, figure: PersonId, vehicle: VehicleId) -> Option<Pose> {
        let vehicle = &self.vehicles[vehicle];
        let at = self.place_beside(figure, vehicle.footprint(), vehicle.pose.world(Vec2::NEG_Y), &[])?;
        Some(Pose::new(at, vehicle.pose.heading))
    }

    pub(super) fn free_seat(&self, id: VehicleId, as_passenger: bool) -> Result<Seat, Refusal> {
        self.actor().standing().ok_or(Refusal::NotOnFoot)?;
        let vehicle = self.vehicles.get(id).filter(|it| it.works()).ok_or(Refusal::Wreck)?;
        self.afford(self.door_ap(id))?;
        self.within_reach(id.into())?;
        let passengers = self.occupants(id).filter(|it| it.drives().is_none()).count();
        match self.driver(id) {
            _ if self.occupants(id).any(|it| it.side != self.activation.side) => Err(Refusal::Occupied),
            None if !as_passenger => Ok(Seat::Driver),
            _ if passengers + 1 < vehicle.model.seats => Ok(Seat::Passenger),
            _ => Err(Refusal::Full),
        }
    }

    pub(super) fn enter(&mut self, vehicle: VehicleId, as_passenger: bool, gm: &mut Gm) {
        let seat = self.free_seat(vehicle, as_passenger).expect("the seat was checked");
        let (figure, from) = (self.activation.figure, self.pose(self.actor()));
        self.reveal(figure);
        self.reveal(vehicle);
        self.figures[figure].place = Place::Aboard(Occupant { vehicle, seat });
        self.vehicles[vehicle].side = Some(self.activation.side);
        self.change_seat(Deed::GotIn, vehicle, self.door_ap(vehicle), gm);
        let trail = vec![from, self.vehicles[vehicle].pose];
        self.say(figure, Event::Moved { unit: figure.into(), trail, gait: Gait::Walk }, gm);
    }

    pub(super) fn may_exit(&self) -> Result<(VehicleId, Pose), Refusal> {
        let vehicle = self.actor().vehicle().ok_or(Refusal::NotAboard)?;
        self.afford(self.door_ap(vehicle))?;
        Ok((vehicle, self.door(self.activation.figure, vehicle).ok_or(Refusal::NoRoom)?))
    }

    pub(super) fn exit(&mut self, gm: &mut Gm) {
        let (vehicle, pose) = self.may_exit().expect("the way out was checked");
        self.change_seat(Deed::GotOut, vehicle, self.door_ap(vehicle), gm);
        self.put_down(self.activation.figure, pose, Gait::Walk, gm);
    }

    pub(super) fn may_take_wheel(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.actor().vehicle().ok_or(Refusal::NotAboard)?;
        if self.driver(vehicle).is_some() {
            return Err(Refusal::HasDriver);
        }
        self.afford(TAKE_WHEEL_AP).map(|()| vehicle)
    }

    pub(super) fn take_wheel(&mut self, gm: &mut Gm) {
        let vehicle = self.may_take_wheel().expect("the seat was checked");
        self.figures[self.activation.figure].place = Place::Aboard(Occupant { vehicle, seat: Seat::Driver });
        self.change_seat(Deed::TookWheel, vehicle, TAKE_WHEEL_AP, gm);
    }

    fn change_seat(&mut self, deed: Deed, vehicle: VehicleId, ap: u32, gm: &mut Gm) {
        let figure = self.activation.figure;
        self.spend(ap);
        // One vehicle's run and distance are nothing to the next.
        if self.vehicles[vehicle].driven_by != Some(figure) {
            (self.activation.run, self.activation.driven) = (0.0, 0.0);
        }
        self.say(figure, Event::ChangedSeat { figure, vehicle, deed, ap }, gm);
    }
}
