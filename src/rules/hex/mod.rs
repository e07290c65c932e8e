//! The `hex` ruleset: d20 stunt driving on hexes. Comments cite rules by their numbers in
//! `docs/rules-hex.md`.

mod action;
mod checks;
mod collisions;
mod course;
mod crews;
mod driving;
mod event;
pub mod files;
mod gear;
mod goals;
mod guns;
mod maneuvers;
mod options;
mod plot;
mod reach;
mod sight;
mod turns;
mod units;
mod voice;

use std::{borrow::Cow, sync::Arc};

pub use action::{Action, Leg, Maneuver, Refusal};
pub use collisions::impact;
pub use course::{Course, Handling, Motion, Obstacle};
pub use event::Event;
pub use gear::{Model, Rank, Sheet, Size, Upgrade, Weapon};
pub use goals::Goal;
pub use maneuvers::in_pit_position;
pub use reach::{Reach, Way};
use serde::{Deserialize, Serialize};
pub use turns::Turn;
pub use units::{Person, Place, Vehicle};

use crate::{
    content::hexmap::HexMap,
    engine::{Asked, Gist, Outcome, PersonId, Phase, Referee, Roster, Rules, SideId},
};

/// Whoever answers this ruleset's questions.
type Gm<'a> = dyn Referee<Event> + 'a;

/// One fight under the `hex` rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HexRules {
    /// A save stores this once, rather than with every snapshot.
    #[serde(skip)]
    pub map: Arc<HexMap>,
    pub terms: Arc<Terms>,
    pub vehicles: Roster<Vehicle>,
    pub people: Roster<Person>,
    pub order: Vec<PersonId>,
    /// 0 until initiative is rolled.
    pub round: u32,
    pub turn: Turn,
    pub outcome: Option<Outcome>,
}

/// What the scene settled before the fight began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub name: String,
    pub blurb: String,
    /// The first is the one that a solo player takes.
    pub sides: Vec<String>,
    pub goal: Goal,
    /// Whether more than one side has people, so that being the last one left is a win.
    pub contested: bool,
}

impl Rules for HexRules {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn phase(&self) -> Phase {
        let Turn { side, person, .. } = self.turn;
        match self.outcome {
            Some(outcome) => Phase::Over { round: self.round, outcome },
            None if self.round == 0 => Phase::Opening,
            None => Phase::Turn { round: self.round, side, person },
        }
    }

    fn check(&self, action: &Action) -> Result<(), Refusal> {
        match (self.phase(), action) {
            (Phase::Opening, Action::Begin) | (Phase::Turn { .. }, Action::End) => return Ok(()),
            _ => self.may_act()?,
        }
        match action {
            Action::Begin | Action::End => Err(Refusal::Begun),
            Action::Drive(leg) => self.trace(leg).map(drop),
            Action::Reverse => self.may_reverse().map(drop),
            Action::Stop => self.may_stop().map(drop),
            Action::Maneuver(maneuver, leg) => self.may_maneuver(*maneuver, leg.as_ref()),
            Action::TakeControl => self.may_take_control().map(drop),
            Action::TakeWheel => self.may_take_wheel().map(drop),
            Action::Shoot { target, weapon } => self.shot(*target, *weapon).map(drop),
            Action::Walk(to) => self.may_walk(*to),
            Action::Enter(vehicle) => self.may_enter(*vehicle),
            Action::Exit => self.may_exit().map(drop),
        }
    }

    fn play(&mut self, action: &Action, gm: &mut Gm) -> Asked<()> {
        match action {
            Action::Begin => self.begin(gm)?,
            Action::End => self.end_turn(gm)?,
            Action::Drive(leg) => self.drive(leg, gm)?,
            Action::Reverse => self.reverse(gm)?,
            Action::Stop => self.stop(gm)?,
            Action::Maneuver(maneuver, leg) => self.maneuver(*maneuver, leg.as_ref(), gm)?,
            Action::TakeControl => self.take_control(gm)?,
            Action::TakeWheel => self.take_wheel(gm),
            Action::Shoot { target, weapon } => self.shoot(*target, *weapon, gm)?,
            Action::Walk(to) => self.walk(*to, gm),
            Action::Enter(vehicle) => self.enter(*vehicle, gm),
            Action::Exit => self.exit(gm),
        }
        self.judge(goals::Moment::Action, gm);
        Ok(())
    }

    fn options(&self) -> Vec<Action> {
        self.candidates().into_iter().filter(|action| self.check(action).is_ok()).collect()
    }

    fn seen_by(&self, side: SideId) -> Cow<'_, Self> {
        self.without_hidden(side)
    }

    fn gist(event: &Event) -> Gist {
        event.gist()
    }
}

impl HexRules {
    /// Whether it is the turn of someone who is in this state and can act.
    pub fn may_act(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Opening => Err(Refusal::NotBegun),
            Phase::Over { .. } => Err(Refusal::Over),
            Phase::Turn { person, .. } if self.people.get(person).is_some_and(Person::is_up) => Ok(()),
            Phase::Turn { .. } => Err(Refusal::Down),
        }
    }

    /// The person whose turn it is.
    pub fn actor(&self) -> &Person {
        &self.people[self.turn.person]
    }
}
