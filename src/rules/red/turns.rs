//! R2: initiative, and what a turn holds.

use serde::{Deserialize, Serialize};

use super::{Driving, Event, Gm, Life, Person, Red, Refusal, action::need, event::Deed};
use crate::{
    dice::{self, Dice, Faces},
    engine::{Asked, PersonId, Reading, Roll, Seat, SideId, Topic, VehicleId},
};

/// What the active person has used so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub person: PersonId,
    pub side: SideId,
    pub action: ActionUse,
    /// The Move went on something that takes all of it.
    pub move_spent: bool,
    pub walked: f32,
    pub running: bool,
    /// Only for someone who began the turn at the wheel, and is still there.
    pub driving: Option<Driving>,
    /// In a chase, the vehicle that they began the turn at the wheel of.
    pub operating: Option<VehicleId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ActionUse {
    #[default]
    Ready,
    /// One attack of two has been made (ROF 2).
    SecondAttack,
    Spent,
}

impl Red {
    pub(super) fn begin(&mut self, gm: &mut Gm) -> Asked<()> {
        self.say(gm, Event::InitiativeCalled);
        let mut order: Vec<_> = self.people.iter().map(|person| (person.id, person.initiative.is_none())).collect();
        for &(who, rolls) in &order {
            let faces =
                if rolls { self.roll(who.into(), Dice::D10, Reading::Open, Topic::Turn, gm)? } else { Faces::new() };
            let person = &mut self.people[who];
            let total = *person.initiative.get_or_insert(person.reflexes() + dice::open_total(&faces));
            self.say(gm, Event::Initiative { who, faces, total, tie_break: false });
        }
        // A stated initiative is the GM's word: it wins a tie, and keeps its place in the file.
        let rank = |&(who, rolls): &(PersonId, bool)| (std::cmp::Reverse(self.people[who].initiative), rolls);
        order.sort_by_key(rank);
        let mut settled = Vec::new();
        for tied in order.chunk_by(|a, b| a.1 && rank(a) == rank(b)) {
            self.break_tie(tied.iter().map(|(who, _)| *who).collect(), 1, &mut settled, gm)?;
        }
        self.order = settled;
        self.begin_round(gm)?;
        self.pass_turn(gm)
    }

    /// Rerolls until nobody is tied, with dice apart from each one's own: a tie with someone hidden
    /// must not change what they roll later.
    fn break_tie(&self, tied: Vec<PersonId>, attempt: u32, settled: &mut Vec<PersonId>, gm: &mut Gm) -> Asked<()> {
        if tied.len() == 1 {
            settled.extend(tied);
            return Ok(());
        }
        let secret = tied.iter().any(|&who| self.people[who].hidden);
        let mut totals = Vec::new();
        for who in tied {
            let cup = self.people[who].cup.aside(attempt);
            let faces =
                gm.roll(Roll { by: who.into(), cup, topic: Topic::Turn, dice: Dice::D10, reading: Reading::Open })?;
            let total = self.people[who].reflexes() + dice::open_total(&faces);
            if !secret {
                self.say(gm, Event::Initiative { who, faces, total, tie_break: true });
            }
            totals.push((-total, who));
        }
        totals.sort();
        totals
            .chunk_by(|a, b| a.0 == b.0)
            .try_for_each(|tied| self.break_tie(tied.iter().map(|it| it.1).collect(), attempt + 1, settled, gm))
    }

    fn begin_round(&mut self, gm: &mut Gm) -> Asked<()> {
        self.round += 1;
        self.turns_begun = 0;
        self.say(gm, Event::RoundBegan(self.round));
        self.bring_hazards(gm)
    }

    pub(super) fn end_turn(&mut self, gm: &mut Gm) -> Asked<()> {
        self.finish_driving(gm)?;
        self.finish_operating(gm)?;
        self.burn(gm);
        self.pass_turn(gm)
    }

    /// Moves down the order to the next person who can act, playing out what happens on the way.
    fn pass_turn(&mut self, gm: &mut Gm) -> Asked<()> {
        while !self.judge(false, gm)? {
            let Some(&who) = self.order.get(self.turns_begun) else {
                self.turn.driving = None;
                self.run_away_vehicles(None, gm)?;
                self.end_chase_round(gm)?;
                if !self.judge(true, gm)? {
                    self.begin_round(gm)?;
                }
                continue;
            };
            self.turns_begun += 1;
            if self.open_turn(who, gm)? {
                break;
            }
        }
        Ok(())
    }

    /// Whether they get a turn.
    fn open_turn(&mut self, who: PersonId, gm: &mut Gm) -> Asked<bool> {
        self.turn = Turn { person: who, side: self.people[who].side, ..Turn::default() };
        (self.actor_mut().held, self.actor_mut().waiting) = (None, false);
        self.turn.move_spent = std::mem::take(&mut self.actor_mut().loses_move);
        if std::mem::take(&mut self.actor_mut().loses_action) {
            self.spend_action();
        }
        if self.actor().can_fight() {
            self.say(gm, Event::TurnBegan { round: self.round, who });
            self.death_save(who, gm)?;
        }
        self.run_away_vehicles(Some(who), gm)?;
        if let Some(vehicle) = self.actor().seated(Seat::Driver).filter(|_| self.actor().can_fight()) {
            if self.is_chase() {
                self.turn.operating = Some(vehicle);
            } else {
                self.turn.driving = Some(Driving::new(&self.vehicles[vehicle]));
            }
            self.retake_control(vehicle, gm)?;
        }
        self.actor_mut().hands_off = false;
        Ok(self.actor().can_fight())
    }

    /// The whole Action is there to be used, and not claimed by the wheel (R7).
    pub(super) fn free_action(&self) -> Result<(), Refusal> {
        self.wheel_leaves_action()?;
        self.unspent_action()
    }

    pub(super) fn unspent_action(&self) -> Result<(), Refusal> {
        need(self.turn.action == ActionUse::Ready, Refusal::NoAction)
    }

    /// Whether someone is aboard the vehicle whose turn this is, and so can use what they held for it.
    pub(super) fn rides_with_actor(&self, person: &Person) -> bool {
        let driven = self.turn.driving.map(|driving| driving.vehicle).or(self.turn.operating);
        person.can_fight() && driven.is_some() && person.vehicle() == driven
    }

    /// The active person's own Move, or one that a passenger of theirs held (R28).
    pub(super) fn has_whole_move(&self, who: PersonId) -> Result<(), Refusal> {
        if who != self.turn.person {
            let waits = |it: &Person| it.waiting && it.side == self.turn.side && self.rides_with_actor(it);
            return need(self.people.get(who).is_some_and(waits), Refusal::NotHoldingMove);
        }
        need(!self.turn.move_spent, Refusal::NoMove)?;
        let driven = self.turn.driving.is_some_and(|driving| driving.covered() > 0.0 || driving.changed_height);
        need(self.turn.walked == 0.0 && !driven, Refusal::NeedsWholeMove)
    }

    pub(super) fn spend_move(&mut self, who: PersonId) {
        self.people[who].waiting = false;
        self.turn.move_spent |= who == self.turn.person;
    }

    pub(super) fn spend_action(&mut self) {
        self.turn.action = ActionUse::Spent;
    }

    pub(super) fn surrender(&mut self, gm: &mut Gm) {
        self.actor_mut().life = Life::Surrendered;
        self.turn.driving = None;
        self.say_deed(gm, Deed::Surrendered);
    }
}
