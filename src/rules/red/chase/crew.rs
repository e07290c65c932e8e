//! R28, R29 and R35: what passengers do in a chase.

use std::sync::Arc;

use super::{Hazard, Severity};
use crate::{
    engine::{Asked, Gait, PersonId, Seat, VehicleId},
    rules::red::{
        Event, Gm, Injury, Person, Red, Refusal, Skill,
        action::{allowed, need},
        checks::{Check, Purpose, Term},
        event::{Deed, Happening},
    },
};

pub const HELP_DV: i32 = 13;
pub const THROW_DV: i32 = 13;
pub const OBSTACLE_DV: i32 = 13;

/// A complementary check, by its skill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    LocalExpert,
    Perception,
    /// For this ally's next attack.
    Tactics(PersonId),
}

impl Red {
    /// The running vehicle that the active person is a passenger of, inside or on top.
    fn passenger_of(&self) -> Result<VehicleId, Refusal> {
        let (vehicle, _) = self.ridden()?;
        need(self.actor().seated(Seat::Driver).is_none(), Refusal::NotPassenger)?;
        Ok(vehicle)
    }

    pub(crate) fn may_hold_move(&self) -> Result<(), Refusal> {
        self.passenger_of()?;
        self.has_whole_move(self.turn.person)
    }

    pub(crate) fn hold_move(&mut self, gm: &mut Gm) {
        self.spend_move(self.turn.person);
        self.actor_mut().waiting = true;
        self.say_deed(gm, Deed::HeldMove);
    }

    /// Gives the vehicle that they leap from.
    pub(crate) fn may_leap(&self, by: PersonId, onto: VehicleId) -> Result<VehicleId, Refusal> {
        need(self.is_chase(), Refusal::OnlyInAChase)?;
        self.has_whole_move(by)?;
        let from = self.people[by].vehicle().ok_or(Refusal::NotAboard)?;
        need(from != onto && self.is_there(onto.into(), self.turn.side), Refusal::NoTarget)?;
        need(self.vehicles[onto].is_running(), Refusal::OutOfTheChase)?;
        let (metres, movement) = (self.chase_range(from, onto), self.people[by].movement());
        need(metres <= movement as u32, Refusal::LeapTooFar { metres, movement })?;
        Ok(from)
    }

    pub(crate) fn leap(&mut self, by: PersonId, onto: VehicleId, gm: &mut Gm) {
        let from = allowed(self.may_leap(by, onto));

        self.spend_move(by);
        self.board_vehicle(by, onto, None, gm);

        self.say(gm, Event::Did { who: by, deed: Deed::Leapt(onto) });
        let trail = vec![self.vehicles[from].pose, self.vehicles[onto].pose];
        self.say(gm, Event::Moved { unit: by.into(), trail, gait: Gait::Air });
    }

    pub(crate) fn may_help(&self, help: Help) -> Result<VehicleId, Refusal> {
        let vehicle = self.passenger_of()?;
        self.free_action()?;
        need(!self.actor().has(Injury::CrushedWindpipe), Refusal::Mute)?;
        let given = match help {
            Help::LocalExpert => self.position(vehicle).shortcut,
            Help::Perception => self.position(vehicle).lookout,
            Help::Tactics(ally) => {
                let is_ally = |it: &&Person| it.id != self.turn.person && it.side == self.turn.side && it.can_fight();
                self.people.get(ally).filter(is_ally).ok_or(Refusal::NoTarget)?.aided
            }
        };
        need(!given, Refusal::AlreadyDone)?;
        Ok(vehicle)
    }

    /// The active person's check to help. It has to be called out.
    pub fn help_check(&self, help: Help) -> Check {
        let skill = match help {
            Help::LocalExpert => Skill::LocalExpert,
            Help::Perception => Skill::Perception,
            Help::Tactics(_) => Skill::Tactics,
        };
        let injuries = if self.actor().has(Injury::BrokenJaw) { -4 } else { 0 };
        self.skill_check(self.turn.person, Term::Intelligence, skill, Purpose::Help(help))
            .with(Term::Injuries, injuries)
    }

    pub(crate) fn help(&mut self, help: Help, gm: &mut Gm) -> Asked<()> {
        let vehicle = allowed(self.may_help(help));
        self.spend_action();
        let passed = self.attempt(self.help_check(help), HELP_DV, gm)?;
        match help {
            Help::LocalExpert => self.position_mut(vehicle).shortcut = passed,
            Help::Perception => self.position_mut(vehicle).lookout = passed,
            Help::Tactics(ally) => self.people[ally].aided = passed,
        }
        Ok(())
    }

    /// Gives the nearest follower.
    pub fn may_throw(&self) -> Result<VehicleId, Refusal> {
        let vehicle = self.passenger_of()?;
        self.free_action()?;
        need(!self.actor().ducked, Refusal::Ducked)?;
        let behind = self.vehicles.iter().filter(|it| {
            it.is_running() && it.side != Some(self.turn.side) && it.square() < self.position(vehicle).square
        });
        behind.max_by_key(|it| it.square()).map(|it| it.id).ok_or(Refusal::NoFollower)
    }

    pub fn throw_check(&self) -> Check {
        self.skill_check(self.turn.person, Term::Dexterity, Skill::Athletics, Purpose::Throw)
    }

    pub(crate) fn throw(&mut self, gm: &mut Gm) -> Asked<()> {
        let follower = allowed(self.may_throw());
        self.spend_action();
        self.reveal(self.turn.person);
        if self.attempt(self.throw_check(), THROW_DV, gm)? {
            let obstacle = Hazard {
                name: "Thrown junk".into(),
                description: String::new(),
                medium: self.vehicles[follower].model.medium,
                dv: OBSTACLE_DV,
                severity: Severity::DropBack,
            };
            self.position_mut(follower).hazards.push(Arc::new(obstacle));
            self.say_of(gm, follower, Happening::Obstructed);
        }
        Ok(())
    }

    pub(crate) fn may_foul(&self, by: &Person, vehicle: VehicleId) -> Result<(), Refusal> {
        need(self.is_chase(), Refusal::OnlyInAChase)?;
        need(by.seated(Seat::Driver).is_none(), Refusal::NotPassenger)?;
        need(self.vehicles[vehicle].is_running(), Refusal::OutOfTheChase)?;
        need(!self.position(vehicle).fouled, Refusal::AlreadyDone)
    }

    pub(crate) fn foul(&mut self, vehicle: VehicleId, gm: &mut Gm) {
        self.position_mut(vehicle).fouled = true;
        self.say_of(gm, vehicle, Happening::Fouled);
    }

    pub(crate) fn may_wipe(&self) -> Result<VehicleId, Refusal> {
        let (vehicle, position) = self.ridden()?;
        need(position.fouled, Refusal::NotFouled)?;
        self.free_action()?;
        Ok(vehicle)
    }

    pub(crate) fn wipe(&mut self, gm: &mut Gm) {
        self.position_mut(allowed(self.may_wipe())).fouled = false;
        self.spend_action();
        self.say_deed(gm, Deed::Wiped);
    }
}
