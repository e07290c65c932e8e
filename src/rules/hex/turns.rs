//! X1 and X7: initiative, and the three actions of a turn.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Event, Gm, HexRules, Refusal, checks::D20, goals::Moment};
use crate::engine::{Asked, PersonId, SideId, Topic, need};

pub const ACTIONS: u8 = 3;

/// What the active person has left, and has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub person: PersonId,
    pub side: SideId,
    pub actions: u8,
    pub attacks: u8,
    pub drifting: bool,
    pub skiing: bool,
    pub speed_lost: u8,
}

impl HexRules {
    pub(super) fn afford(&self, actions: u8) -> Result<(), Refusal> {
        let short = if self.turn.actions == 0 { Refusal::NoActions } else { Refusal::NeedsActions(actions) };
        need(self.turn.actions >= actions, short)
    }

    /// Whose initiative someone goes on: their pilot's, or else that of the first aboard.
    fn leader(&self, who: PersonId) -> PersonId {
        let leader = self.people[who].vehicle().and_then(|id| self.pilot(id).or_else(|| self.crew(id).next()));
        leader.map_or(who, |leader| leader.id)
    }

    pub(super) fn begin(&mut self, gm: &mut Gm) -> Asked<()> {
        self.say_to_all(Event::InitiativeCalled, gm);
        let mut order: Vec<_> = self.people.iter().map(|person| (self.leader(person.id), person.id)).collect();
        for &(_, who) in order.iter().filter(|(leader, who)| leader == who) {
            let rolls = self.people[who].initiative.is_none();
            let face = if rolls { Some(self.roll(who.into(), D20, Topic::Turn, gm)?[0]) } else { None };
            let person = &mut self.people[who];
            let total = *person.initiative.get_or_insert(person.sheet.pilot + face.map_or(0, i32::from));
            self.say(who, Event::Initiative { who, face, total }, gm);
        }
        for &(leader, who) in &order {
            self.people[who].initiative = self.people[leader].initiative;
        }
        order.sort_by_key(|&(leader, who)| (Reverse(self.people[who].initiative), leader, who != leader));
        self.order = order.into_iter().map(|(_, who)| who).collect();
        self.begin_round(gm);
        self.pass_turn(0, gm)
    }

    fn begin_round(&mut self, gm: &mut Gm) {
        self.round += 1;
        for vehicle in self.vehicles.iter_mut() {
            (vehicle.last_hexes, vehicle.moved) = (std::mem::take(&mut vehicle.motion.hexes), false);
        }
        self.say_to_all(Event::RoundBegan(self.round), gm);
    }

    pub(super) fn end_turn(&mut self, gm: &mut Gm) -> Asked<()> {
        if let Some(id) = self.actor().vehicle().filter(|_| self.actor().is_at_wheel()) {
            self.finish_move(id, gm)?;
        }
        (self.turn.drifting, self.turn.skiing) = (false, false);
        let done = self.order.iter().position(|&who| who == self.turn.person);
        self.pass_turn(done.map_or(0, |place| place + 1), gm)
    }

    /// Moves down the order, from this place in it, to the next person who is up.
    fn pass_turn(&mut self, mut place: usize, gm: &mut Gm) -> Asked<()> {
        while !self.judge(Moment::Action, gm) {
            if let Some(&who) = self.order[place..].iter().find(|&&who| self.stands(who)) {
                self.turn = Turn { person: who, side: self.people[who].side, actions: ACTIONS, ..Turn::default() };
                if !self.judge(Moment::TurnStart, gm) {
                    self.say(who, Event::TurnBegan { round: self.round, who }, gm);
                }
                break;
            }
            for id in self.vehicles.iter().map(|vehicle| vehicle.id).collect::<Vec<_>>() {
                self.finish_move(id, gm)?;
            }
            if !self.judge(Moment::RoundEnd, gm) {
                self.begin_round(gm);
            }
            place = 0;
        }
        Ok(())
    }
}
