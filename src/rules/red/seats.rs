//! R5, R6, R18 and R25: getting in and out, starting and stopping, and who has the wheel.

use super::{
    Driving, Event, Gm, Life, Place, Red, Refusal,
    action::{allowed, need},
    damage::Blow,
    driving::CRAWL,
    event::Deed,
};
use crate::{
    dice::Dice,
    engine::{Asked, Gait, Occupant, PersonId, Reading, Seat, Topic, VehicleId},
    geometry::{Pose, Vec2},
};

const TUMBLE: Dice = Dice::new(2, 6);
/// With `momentum`, anything faster needs an emergency stop.
const FASTEST_STOP: f32 = 20.0;

impl Red {
    /// The working vehicle whose driver's seat the active person is in.
    pub(super) fn driven(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.actor().seated(Seat::Driver).ok_or(Refusal::NotDriver)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        Ok(vehicle)
    }

    pub(super) fn free_seat(&self, vehicle: VehicleId, as_passenger: bool) -> Result<Seat, Refusal> {
        let actor = self.actor();
        let from_its_roof = actor.seated(Seat::Roof) == Some(vehicle);
        need(matches!(actor.place, Place::OnFoot(_)) || from_its_roof, Refusal::NotOnFoot)?;
        self.free_action()?;
        need(self.is_there(vehicle.into(), actor.side), Refusal::NoTarget)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        self.within_reach(vehicle.into())?;
        need(from_its_roof || self.vehicles[vehicle].speed <= CRAWL, Refusal::TooFast(CRAWL))?;
        let inside = self.aboard(vehicle).filter(|person| person.can_fight() && person.seated(Seat::Roof).is_none());
        need(inside.clone().all(|person| person.side == actor.side), Refusal::EnemyAboard)?;
        let takes_wheel = !as_passenger && self.driver(vehicle).is_none();
        let passengers = inside.filter(|person| person.seated(Seat::Passenger).is_some()).count();
        need(takes_wheel || passengers + 1 < self.vehicles[vehicle].model.seats, Refusal::NoSeat)?;
        Ok(if takes_wheel { Seat::Driver } else { Seat::Passenger })
    }

    pub(super) fn enter(&mut self, vehicle: VehicleId, as_passenger: bool, gm: &mut Gm) {
        let seat = allowed(self.free_seat(vehicle, as_passenger));
        self.spend_action();
        if self.actor().hidden != self.vehicles[vehicle].hidden {
            self.reveal(self.turn.person);
            self.reveal(vehicle);
        }
        self.sit(vehicle, seat);
        self.say_deed(gm, Deed::Entered(vehicle));
        // Those who are past caring are pushed out to make room.
        let inside = |red: &Self| red.aboard(vehicle).filter(|person| person.seated(Seat::Roof).is_none()).count();
        while inside(self) > self.vehicles[vehicle].model.seats
            && let Some(who) = self.aboard(vehicle).filter(|person| !person.can_fight()).map(|person| person.id).last()
        {
            self.set_down(who, gm);
        }
    }

    /// Seats the active person. Whoever is slumped in the driver's seat becomes a passenger.
    fn sit(&mut self, vehicle: VehicleId, seat: Seat) {
        if seat == Seat::Driver {
            for slumped in self.people.iter_mut().filter(|person| person.seated(Seat::Driver) == Some(vehicle)) {
                slumped.place = Place::Aboard(Occupant { vehicle, seat: Seat::Passenger });
            }
            self.vehicles[vehicle].moves_on = Some(self.turn.person);
        }
        self.vehicles[vehicle].side = Some(self.turn.side);
        self.actor_mut().place = Place::Aboard(Occupant { vehicle, seat });
    }

    pub(super) fn may_exit(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.actor().vehicle().ok_or(Refusal::NotAboard)?;
        need(!self.turn.move_spent, Refusal::NoMove)?;
        Ok(vehicle)
    }

    pub(super) fn exit(&mut self, gm: &mut Gm) -> Asked<()> {
        let vehicle = allowed(self.may_exit());
        if let Some(driving) = self.turn.driving.take() {
            // The Move is one Move: what was driven of it cannot also be walked.
            self.turn.walked += self.actor().stride() * driving.covered() / self.farthest(vehicle, driving.speed);
        }
        self.say_deed(gm, Deed::Exited(vehicle));
        self.alight(self.turn.person, self.vehicles[vehicle].speed, gm)
    }

    /// Puts someone on the road beside their vehicle, which hurts at speed.
    pub(super) fn alight(&mut self, who: PersonId, speed: f32, gm: &mut Gm) -> Asked<()> {
        self.set_down(who, gm);
        if speed > CRAWL && self.people[who].life != Life::Dead {
            let faces = self.roll(who.into(), TUMBLE, Reading::Total, Topic::Ramming, gm)?;
            self.harm(who.into(), Blow::of(None, TUMBLE, faces), gm);
        }
        Ok(())
    }

    fn set_down(&mut self, who: PersonId, gm: &mut Gm) {
        let body = self.footprint(who);
        let side = if self.people[who].seated(Seat::Driver).is_some() { -1.0 } else { 1.0 };
        let door = body.pose().world(Vec2::Y * (body.half.y + 0.8) * side);
        let pose = Pose::new(self.room_near(body.centre, door, None).unwrap_or(body.centre), body.pose().heading);
        let person = &mut self.people[who];
        (person.place, person.ducked, person.held) = (Place::OnFoot(pose), false, None);
        self.say(gm, Event::Moved { unit: who.into(), trail: vec![body.pose(), pose], gait: Gait::Walk });
    }

    pub(super) fn may_take_wheel(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.actor().seated(Seat::Passenger).ok_or(Refusal::NotPassenger)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        need(self.driver(vehicle).is_none(), Refusal::WheelTaken)?;
        self.whole_move()?;
        Ok(vehicle)
    }

    pub(super) fn take_wheel(&mut self, gm: &mut Gm) {
        self.sit(allowed(self.may_take_wheel()), Seat::Driver);
        self.turn.move_spent = true;
        (self.actor_mut().ducked, self.actor_mut().held) = (false, None);
        self.say_deed(gm, Deed::TookWheel);
    }

    pub(super) fn may_start(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.driven()?;
        need(!self.vehicles[vehicle].started, Refusal::Started)?;
        self.unspent_action()?;
        Ok(vehicle)
    }

    pub(super) fn start(&mut self, gm: &mut Gm) {
        let vehicle = allowed(self.may_start());
        self.spend_action();
        self.vehicles[vehicle].started = true;
        self.turn.driving = self.turn.driving.map(|driving| Driving { steady: true, ..driving });
        // To the top of the order. Everyone ahead has had their turn, so none is gained or lost.
        self.order[..self.turns_begun].rotate_right(1);
        self.say_deed(gm, Deed::Started);
    }

    pub(super) fn may_stop(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.driven()?;
        need(self.vehicles[vehicle].started, Refusal::NotStarted)?;
        self.unspent_action()?;
        need(
            !self.house().momentum || self.vehicles[vehicle].speed <= FASTEST_STOP + 0.01,
            Refusal::TooFast(FASTEST_STOP),
        )?;
        Ok(vehicle)
    }

    pub(super) fn stop(&mut self, gm: &mut Gm) {
        let vehicle = allowed(self.may_stop());
        self.spend_action();
        self.halt(vehicle);
        self.vehicles[vehicle].started = false;
        self.say_deed(gm, Deed::Stopped);
    }

    pub(super) fn may_let_go(&self) -> Result<(), Refusal> {
        need(self.vehicles[self.driven()?].is_moving(), Refusal::NotMoving)?;
        need(!self.actor().hands_off && !self.actor().sheet.plugs, Refusal::HandsOff)
    }

    pub(super) fn let_go(&mut self, gm: &mut Gm) {
        self.actor_mut().hands_off = true;
        self.say_deed(gm, Deed::LetGo);
    }

    /// Getting down or up again each takes a Move, so nobody shoots and hides in one turn for free.
    pub(super) fn may_duck(&self, down: bool) -> Result<(), Refusal> {
        need(self.actor().seated(Seat::Passenger).is_some(), Refusal::NotPassenger)?;
        need(self.actor().ducked != down, if down { Refusal::Ducked } else { Refusal::NotDucked })?;
        need(!down || self.is_enclosed(self.actor()), Refusal::NoShelter)?;
        self.whole_move()
    }

    pub(super) fn duck(&mut self, down: bool, gm: &mut Gm) {
        self.turn.move_spent = true;
        self.actor_mut().ducked = down;
        self.say_deed(gm, if down { Deed::Ducked } else { Deed::Rose });
    }
}
