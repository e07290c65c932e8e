//! R5, R6, R18 and R25: getting in and out, starting and stopping, and who has the wheel.

use super::{
    Driving, Event, Gm, HEIGHT_STEP, Life, Person, Place, Post, Red, Refusal,
    action::{allowed, need},
    driving::CRAWL,
    event::Deed,
    street::spiral,
};
use crate::{
    engine::{Asked, Gait, Occupant, PersonId, Seat, VehicleId},
    geometry::{Pose, Vec2},
};

/// With `momentum`, anything faster needs an emergency stop.
const FASTEST_STOP: f32 = 20.0;

impl Person {
    /// Lets go of all that went with where they were.
    fn get_up(&mut self) {
        (self.ducked, self.held, self.waiting, self.plugged, self.hands_off) = (false, None, false, false, false);
    }

    /// Takes a seat by its number, or with none the roof.
    pub(super) fn sit(&mut self, vehicle: VehicleId, station: Option<usize>) {
        let seat = station.map_or(Seat::Roof, |station| if station == 0 { Seat::Driver } else { Seat::Passenger });
        self.get_up();
        (self.place, self.station) = (Place::Aboard(Occupant { vehicle, seat }), station.unwrap_or(0));
    }
}

impl Red {
    /// The working vehicle whose driver's seat the active person is in.
    pub(super) fn driven(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.actor().seated(Seat::Driver).ok_or(Refusal::NotDriver)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        Ok(vehicle)
    }

    pub fn post(&self, person: &Person) -> Option<Post> {
        let Occupant { vehicle, seat } = person.occupant()?;
        Some(match seat {
            Seat::Driver => Post::Wheel,
            Seat::Roof => Post::Roof,
            Seat::Passenger if person.station >= self.vehicles[vehicle].model.first_turret() => Post::Turret,
            Seat::Passenger => Post::Passenger,
        })
    }

    fn sitter(&self, vehicle: VehicleId, station: usize) -> Option<&Person> {
        self.aboard(vehicle).find(|person| person.station == station && person.seated(Seat::Roof).is_none())
    }

    /// An empty seat of this kind, or else one whose sitter is past caring.
    pub(crate) fn free_station(&self, vehicle: VehicleId, post: Post) -> Option<usize> {
        let model = &self.vehicles[vehicle].model;
        let mut stations = match post {
            Post::Wheel => 0..1,
            Post::Passenger => 1..model.first_turret(),
            Post::Turret => model.first_turret()..model.seats,
            Post::Roof => return None,
        };
        let empty = stations.clone().find(|&station| self.sitter(vehicle, station).is_none());
        empty.or_else(|| stations.find(|&station| self.sitter(vehicle, station).is_some_and(|it| !it.can_fight())))
    }

    pub(super) fn free_seat(&self, vehicle: VehicleId, as_passenger: bool) -> Result<usize, Refusal> {
        let actor = self.actor();
        let from_its_roof = actor.seated(Seat::Roof) == Some(vehicle);
        need(!self.is_chase(), Refusal::OnlyOnAMap)?;
        need(matches!(actor.place, Place::OnFoot(_)) || from_its_roof, Refusal::NotOnFoot)?;
        self.free_action()?;
        need(self.is_there(vehicle.into(), actor.side), Refusal::NoTarget)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        self.within_reach(vehicle.into())?;
        need(from_its_roof || self.vehicles[vehicle].speed <= CRAWL, Refusal::TooFast(CRAWL))?;
        let mut inside =
            self.aboard(vehicle).filter(|person| person.can_fight() && person.seated(Seat::Roof).is_none());
        need(inside.all(|person| person.side == actor.side), Refusal::EnemyAboard)?;
        let posts = [Post::Wheel, Post::Passenger, Post::Turret].into_iter().skip(as_passenger.into());
        posts.filter_map(|post| self.free_station(vehicle, post)).next().ok_or(Refusal::NoSeat)
    }

    pub(super) fn enter(&mut self, vehicle: VehicleId, as_passenger: bool, gm: &mut Gm) {
        let station = allowed(self.free_seat(vehicle, as_passenger));
        self.spend_action();
        self.say_deed(gm, Deed::Entered(vehicle));
        self.board_vehicle(self.turn.person, vehicle, Some(station), gm);
    }

    /// Puts someone in a seat, or with none on the roof. Whoever was slumped there is moved over, or pushed out.
    pub(super) fn board_vehicle(&mut self, who: PersonId, vehicle: VehicleId, station: Option<usize>, gm: &mut Gm) {
        let at_the_wheel = station == Some(0);
        let (person, boarded) = (&self.people[who], &self.vehicles[vehicle]);
        let strange = person.hidden != boarded.hidden || boarded.side.is_some_and(|side| side != person.side);
        if strange && person.vehicle() != Some(vehicle) {
            self.reveal(who);
            self.reveal(vehicle);
        }
        let slumped = station.and_then(|station| self.sitter(vehicle, station)).map(|person| person.id);
        self.people[who].sit(vehicle, station);
        if at_the_wheel {
            self.vehicles[vehicle].moves_on = Some(who);
        }
        if at_the_wheel || self.vehicles[vehicle].side.is_none() {
            self.vehicles[vehicle].side = Some(self.people[who].side);
        }
        let Some(slumped) = slumped else { return };
        match (1..self.vehicles[vehicle].model.seats).find(|&station| self.sitter(vehicle, station).is_none()) {
            Some(station) => self.people[slumped].sit(vehicle, Some(station)),
            None => self.set_down(slumped, gm),
        }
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

    /// Puts someone on the ground beside their vehicle, which hurts at speed or from a height.
    pub(super) fn alight(&mut self, who: PersonId, speed: f32, gm: &mut Gm) -> Asked<()> {
        let steps = (self.height_of(who) / HEIGHT_STEP).max((speed > CRAWL).into());
        self.set_down(who, gm);
        if steps > 0 && self.people[who].life != Life::Dead {
            self.tumble(who, steps, gm)?;
        }
        Ok(())
    }

    fn set_down(&mut self, who: PersonId, gm: &mut Gm) {
        let body = self.footprint(who);
        let side = if self.people[who].seated(Seat::Driver).is_some() { -1.0 } else { 1.0 };
        let door = body.pose().world(Vec2::Y * (body.half.y + 0.8) * side);
        let open = |&at: &Vec2| {
            self.street.terrain.holds(at) && self.overlapped(None, Person::footprint_at(at)).next().is_none()
        };
        let at = match self.height_of(who) {
            _ if self.is_chase() => Some(door),
            0 => self.room_near(body.centre, door, None),
            _ => spiral(door, 1.0).find(open),
        };
        let (pose, left_behind) = (Pose::new(at.unwrap_or(body.centre), body.pose().heading), self.is_chase());
        let person = &mut self.people[who];
        person.get_up();
        (person.place, person.left_behind) = (Place::OnFoot(pose), left_behind);
        self.say(gm, Event::Moved { unit: who.into(), trail: vec![body.pose(), pose], gait: Gait::Walk });
    }

    /// R25 and R28: changing places is a Move. Gives the vehicle, and the seat unless it is to the roof.
    pub(super) fn may_shift(&self, by: PersonId, to: Post) -> Result<(VehicleId, Option<usize>), Refusal> {
        self.has_whole_move(by)?;
        let vehicle = self.people[by].vehicle().ok_or(Refusal::NotAboard)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        need(self.post(&self.people[by]) != Some(to), Refusal::AlreadySeated)?;
        let taken = match to {
            Post::Roof => return Ok((vehicle, None)),
            Post::Wheel => Refusal::WheelTaken,
            Post::Passenger => Refusal::NoSeat,
            Post::Turret => Refusal::NoTurret,
        };
        Ok((vehicle, Some(self.free_station(vehicle, to).ok_or(taken)?)))
    }

    pub(super) fn shift(&mut self, by: PersonId, to: Post, gm: &mut Gm) {
        let (vehicle, station) = allowed(self.may_shift(by, to));
        self.spend_move(by);
        self.turn.driving.take_if(|_| by == self.turn.person);
        if to == Post::Wheel && !self.vehicles[vehicle].hidden {
            self.people[by].hidden = false;
        }
        self.say(gm, Event::Did { who: by, deed: Deed::Shifted(to) });
        self.board_vehicle(by, vehicle, station, gm);
    }

    pub(super) fn may_start(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.driven()?;
        need(!self.vehicles[vehicle].started, Refusal::Started)?;
        need(!self.is_chase(), Refusal::OutOfTheChase)?;
        self.unspent_action()?;
        Ok(vehicle)
    }

    pub(super) fn start(&mut self, gm: &mut Gm) {
        let vehicle = allowed(self.may_start());
        self.spend_action();
        self.vehicles[vehicle].started = true;
        self.actor_mut().plugged = self.actor().sheet.plugs;
        self.turn.driving = self.turn.driving.map(|driving| Driving { steady: true, ..driving });
        // To the top of the order. Everyone ahead has had their turn, so none is gained or lost.
        self.order[..self.turns_begun].rotate_right(1);
        self.say_deed(gm, Deed::Started);
    }

    pub(super) fn may_stop(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.driven()?;
        need(self.vehicles[vehicle].started, Refusal::NotStarted)?;
        self.unspent_action()?;
        if self.is_chase() {
            return Ok(vehicle);
        }
        need(self.vehicles[vehicle].height == 0, Refusal::Aloft)?;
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
        need(!self.actor().hands_off && !self.actor().plugged, Refusal::HandsOff)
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
        self.has_whole_move(self.turn.person)
    }

    pub(super) fn duck(&mut self, down: bool, gm: &mut Gm) {
        self.turn.move_spent = true;
        self.actor_mut().ducked = down;
        self.say_deed(gm, if down { Deed::Ducked } else { Deed::Rose });
    }
}
