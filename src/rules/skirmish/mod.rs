//! The `skirmish` ruleset: d6 miniatures, in centimetres. Comments cite rules by their numbers in
//! `docs/rules-skirmish.md`.

mod action;
mod damage;
mod driving;
mod event;
pub mod files;
mod firing;
mod gear;
mod goals;
mod on_foot;
mod options;
mod plot;
mod ramming;
mod seats;
mod sight;
mod table;
mod turns;
mod units;
mod voice;

use std::{borrow::Cow, sync::Arc};

pub use action::{Action, Leg, Legs, Refusal, Shot};
pub use driving::Route;
pub use event::Event;
pub use firing::{Aim, MOST_AP_ON_FIRE, Sighting, Stance, speed_penalty};
pub use gear::{Model, Quality, Running, Sheet, Weapon};
pub use goals::Goal;
pub use on_foot::{ARMS_LENGTH, STRIDE, STRIKE_AP, STRIKE_WOUND};
pub use ramming::Crash;
use serde::{Deserialize, Serialize};
pub use table::{LowCover, Obstacle, Table};
pub use turns::Activation;
pub use units::{Body, Condition, Figure, Place, Vehicle};

use crate::{
    dice::{Cup, Dice, Faces},
    engine::{Asked, Gist, Outcome, PersonId, Phase, Reading, Referee, Roll, Roster, Rules, SideId, Target, Topic},
};

/// Whoever answers this ruleset's questions.
type Gm<'a> = dyn Referee<Event> + 'a;

const D6: Dice = Dice::new(1, 6);

/// One fight under the `skirmish` rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skirmish {
    /// A save stores this once, rather than with every snapshot.
    #[serde(skip)]
    pub table: Arc<Table>,
    pub terms: Arc<Terms>,
    pub vehicles: Roster<Vehicle>,
    pub figures: Roster<Figure>,
    /// The sides in this round's order.
    pub initiative: Vec<Initiative>,
    /// Who has finished an activation this round, in order.
    pub activated: Vec<PersonId>,
    /// 0 until the first initiative.
    pub round: u32,
    pub activation: Activation,
    /// Who has been run down in this activation, and cannot be again (K7).
    pub run_down: Vec<PersonId>,
    /// How many rounds the marker of a [`Goal::Hold`] has been held.
    pub held: u32,
    pub outcome: Option<Outcome>,
}

/// What the scene settled before the fight began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub name: String,
    pub blurb: String,
    /// The first is the one that a solo player takes.
    pub sides: Vec<String>,
    /// Whether more than one side has figures, so that being the last one left is a win.
    pub contested: bool,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Initiative {
    pub side: SideId,
    pub score: i32,
    /// Whether the scene states the score, so that it is never rolled.
    pub stated: bool,
    pub cup: Cup,
}

impl Rules for Skirmish {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn phase(&self) -> Phase {
        let (round, Activation { side, figure, .. }) = (self.round, self.activation);
        match self.outcome {
            Some(outcome) => Phase::Over { round, outcome },
            None if round == 0 => Phase::Opening,
            None => Phase::Turn { round, side, person: figure },
        }
    }

    fn check(&self, action: &Action) -> Result<(), Refusal> {
        if matches!((self.phase(), action), (Phase::Opening, Action::Begin) | (Phase::Turn { .. }, Action::End)) {
            return Ok(());
        }
        self.may_act()?;
        match *action {
            Action::Begin | Action::End => Err(Refusal::Begun),
            Action::Activate(figure) => self.may_activate(figure),
            Action::Drive(ref legs) => self.drive_blind(legs).map(drop),
            Action::Walk(to) => self.walk_blind(to).map(drop),
            Action::Fire(shot) => self.aim(shot).map(drop),
            Action::Strike(foe) => self.may_strike(foe),
            Action::Enter { vehicle, as_passenger } => self.free_seat(vehicle, as_passenger).map(drop),
            Action::Exit => self.may_exit().map(drop),
            Action::TakeWheel => self.may_take_wheel().map(drop),
        }
    }

    fn play(&mut self, action: &Action, gm: &mut Gm) -> Asked<()> {
        match *action {
            Action::Begin => self.next_round(gm)?,
            Action::End => self.end_activation(gm)?,
            Action::Activate(figure) => self.activate(figure, gm),
            Action::Drive(ref legs) => self.drive(legs, gm)?,
            Action::Walk(to) => self.walk(to, gm),
            Action::Fire(shot) => self.fire(shot, gm)?,
            Action::Strike(foe) => self.strike(foe, gm)?,
            Action::Enter { vehicle, as_passenger } => self.enter(vehicle, as_passenger, gm),
            Action::Exit => self.exit(gm),
            Action::TakeWheel => self.take_wheel(gm),
        }
        self.spot(gm);
        self.judge(false, gm);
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

impl Skirmish {
    /// Whether there is an active figure, who can do more than end the activation.
    fn may_act(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Opening => Err(Refusal::NotBegun),
            Phase::Over { .. } => Err(Refusal::Over),
            Phase::Turn { person, .. } if self.figures.get(person).is_some_and(|it| it.alive) => Ok(()),
            Phase::Turn { .. } => Err(Refusal::Dead),
        }
    }

    /// The active figure.
    pub fn actor(&self) -> &Figure {
        &self.figures[self.activation.figure]
    }

    /// Rolls from a unit's own cup.
    fn roll(
        &mut self,
        by: impl Into<Target>,
        topic: Topic,
        (dice, reading): (Dice, Reading),
        gm: &mut Gm,
    ) -> Asked<Faces> {
        let by = by.into();
        let cup = match by {
            Target::Vehicle(id) => self.vehicles[id].cup.shake(),
            Target::Person(id) => self.figures[id].cup.shake(),
            Target::Cover(_) => unreachable!("scenery rolls no dice"),
        };
        gm.roll(Roll { by, cup, topic, dice, reading })
    }
}
