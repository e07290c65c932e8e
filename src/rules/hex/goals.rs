//! X12: how a fight is won.

use serde::{Deserialize, Serialize};

use super::{Event, Gm, HexRules, Vehicle, event::Condition};
use crate::engine::{Ending, Outcome, SideId, VehicleId};

/// Exits are counted in the map's order. Under any goal, the last side with someone up wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    WipeOut,
    LastDriving,
    /// The runner's side wins by its reaching the exit or lasting the rounds, and the chasers by stopping it.
    Stop {
        runner: VehicleId,
        side: SideId,
        chasers: SideId,
        exit: Option<usize>,
        rounds: Option<u32>,
        intact: bool,
    },
    Escape {
        side: SideId,
        chasers: Option<SideId>,
        exit: usize,
        rounds: Option<u32>,
    },
    Race {
        finish: usize,
        /// Whether a vehicle has to come to rest there.
        stop: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    Action,
    TurnStart,
    RoundEnd,
}

impl HexRules {
    /// The exit that this vehicle would win by reaching.
    pub fn destination(&self, vehicle: &Vehicle) -> Option<usize> {
        match self.terms.goal {
            Goal::Stop { runner, side, exit, .. } if runner == vehicle.id && vehicle.side == Some(side) => exit,
            Goal::Escape { side, exit, .. } if vehicle.side == Some(side) => Some(exit),
            Goal::Race { finish, .. } => Some(finish),
            _ => None,
        }
    }

    /// Whether a destination counts only for a vehicle that is at rest there.
    pub fn must_stop(&self) -> bool {
        matches!(self.terms.goal, Goal::Race { stop: true, .. })
    }

    pub(super) fn is_at_destination(&self, vehicle: &Vehicle) -> bool {
        self.destination(vehicle).is_some_and(|exit| self.map.exits[exit].contains(&vehicle.motion.at))
    }

    /// The win that a vehicle has earned by being where it is, with someone up aboard.
    pub(super) fn arrival(&self, id: VehicleId) -> Option<Outcome> {
        let vehicle = &self.vehicles[id];
        if !self.is_at_destination(vehicle) || (self.must_stop() && vehicle.is_moving()) {
            return None;
        }
        let why = if matches!(self.terms.goal, Goal::Race { .. }) { Ending::Finished } else { Ending::Escaped };
        Some(Outcome { winner: Some(self.crew(id).next()?.side), why })
    }

    /// Ends the fight if it is decided, and says whether it is over.
    pub(super) fn judge(&mut self, moment: Moment, gm: &mut Gm) -> bool {
        if self.outcome.is_none()
            && let Some(outcome) = self.verdict(moment)
        {
            self.outcome = Some(outcome);
            if let (Goal::Stop { runner, .. }, Ending::Caught) = (self.terms.goal, outcome.why) {
                self.say_became(runner, Condition::Caught, gm);
            }
            self.say_to_all(Event::Ended(outcome), gm);
        }
        self.outcome.is_some()
    }

    fn verdict(&self, moment: Moment) -> Option<Outcome> {
        let won = |winner, why| Some(Outcome { winner, why });
        let timed_out =
            |rounds: Option<u32>| moment == Moment::RoundEnd && rounds.is_some_and(|last| self.round >= last);
        let by_goal = match self.terms.goal {
            Goal::Stop { runner, side, intact: true, .. } if !self.stands(runner) => {
                won(Some(side), Ending::PrizeWrecked)
            }
            Goal::Stop { runner, side, chasers, .. } if self.is_caught(runner, side, moment) => {
                won(Some(chasers), Ending::Caught)
            }
            Goal::Stop { side, rounds, .. } if timed_out(rounds) => won(Some(side), Ending::Survived),
            Goal::Escape { chasers, rounds, .. } if timed_out(rounds) => won(chasers, Ending::OutOfTime),
            Goal::Escape { side, chasers, .. } if !self.can_drive(side) => won(chasers, Ending::LastDriving),
            Goal::LastDriving | Goal::Race { .. } => self.last_side(|side| self.can_drive(side), Ending::LastDriving),
            _ => None,
        };
        let arrived = self.vehicles.iter().find_map(|vehicle| self.arrival(vehicle.id));
        arrived.or(by_goal).or_else(|| self.last_side(|_| true, Ending::LastStanding))
    }

    /// Whether someone of a side is up, and in a vehicle or standing by one of their own.
    fn can_drive(&self, side: SideId) -> bool {
        let working = self.vehicles.iter().filter(|vehicle| vehicle.side == Some(side) && !vehicle.is_wreck());
        let mut people = self.people.iter().filter(|person| person.side == side && person.is_up());
        people.any(|person| working.clone().any(|vehicle| vehicle.motion.at == self.hex_of(person.id)))
    }

    /// The end, if at most one side with someone up still counts.
    fn last_side(&self, counts: impl Fn(SideId) -> bool, why: Ending) -> Option<Outcome> {
        let mut sides = self.people.iter().filter(|it| it.is_up()).map(|it| it.side).filter(|&side| counts(side));
        let winner = sides.next();
        let alone = self.terms.contested && sides.all(|side| Some(side) == winner);
        (winner.is_none() || alone).then_some(Outcome { winner, why })
    }

    /// A runner at rest is also judged as its pilot's turn begins, or one that goes last could never be caught.
    fn is_caught(&self, runner: VehicleId, side: SideId, moment: Moment) -> bool {
        let vehicle = &self.vehicles[runner];
        let judged = match moment {
            Moment::Action => false,
            Moment::TurnStart => {
                let has_run = self.round > 1 || vehicle.last_hexes > 0;
                has_run && self.pilot(runner).is_some_and(|pilot| pilot.id == self.turn.person)
            }
            Moment::RoundEnd => true,
        };
        let cornered = || self.enemies(side).any(|enemy| self.hex_of(enemy.id).distance_to(vehicle.motion.at) <= 1);
        vehicle.is_wreck() || (judged && !vehicle.is_moving() && cornered())
    }
}
