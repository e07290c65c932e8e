//! What each side is playing for, and when the fight is over.

use serde::{Deserialize, Serialize};

use super::{Event, Gm, Life, Place, Red};
use crate::engine::{Asked, Ending, Outcome, SideId, Target};

/// Under any goal, a side with nobody left to fight has lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    WipeOut,
    /// Everyone on the side who is still fighting must leave by this exit. When time is up, the dying are not waited for.
    Escape {
        side: SideId,
        exit: u32,
        rounds: Option<u32>,
    },
    Survive {
        side: SideId,
        rounds: u32,
    },
    /// Won when the unit leaves by any exit, the rounds run out, or the enemy is beaten.
    Protect {
        side: SideId,
        unit: Target,
        rounds: Option<u32>,
    },
}

impl Red {
    /// Plays out what damage has set in train, ends the fight if it is decided, and says whether it is over.
    pub(super) fn judge(&mut self, round_over: bool, gm: &mut Gm) -> Asked<bool> {
        if self.outcome.is_some() {
            return Ok(true);
        }
        self.thin_the_field(gm)?;
        self.drop_wrecks(gm)?;
        let verdict = match &self.terms.course {
            Some(course) => self.chase_verdict(course, round_over),
            None => self.verdict(round_over),
        };
        if let Some(outcome) = verdict {
            self.outcome = Some(outcome);
            self.say(gm, Event::Ended(outcome));
        }
        Ok(self.outcome.is_some())
    }

    fn verdict(&self, round_over: bool) -> Option<Outcome> {
        let mut fighting = self.people.iter().filter(|person| person.can_fight()).map(|person| person.side);
        let first = fighting.clone().next();
        let won = |side, why| Some(Outcome { winner: Some(side), why });
        let lost = |side, why| {
            let rival =
                self.foes_of(side).chain(self.people.iter()).map(|person| person.side).find(|&other| other != side);
            Some(Outcome { winner: rival, why })
        };
        let time_up = |rounds: Option<u32>| round_over && rounds.is_some_and(|rounds| self.round >= rounds);
        match self.terms.goal {
            Goal::Escape { side, exit, rounds } => {
                let got_out = |person: &super::Person| {
                    person.side == side
                        && person.life != Life::Dead
                        && matches!(person.place, Place::Gone { exit: by, .. } if by == exit)
                };
                let stragglers = self.people.iter().any(|it| it.side == side && it.can_fight() && !it.hp.0.empty());
                return match fighting.any(|other| other == side) {
                    true if time_up(rounds) && !stragglers && self.people.iter().any(got_out) => {
                        won(side, Ending::Escaped)
                    }
                    true if time_up(rounds) => lost(side, Ending::OutOfTime),
                    true => None,
                    false if self.people.iter().any(got_out) => won(side, Ending::Escaped),
                    false => lost(side, Ending::LastStanding),
                };
            }
            Goal::Protect { side, unit, .. } if self.is_lost(unit) => return lost(side, Ending::WardLost),
            Goal::Protect { side, unit, .. } if self.has_left(unit) => return won(side, Ending::Escaped),
            Goal::Protect { side, rounds, .. } if time_up(rounds) => return won(side, Ending::Survived),
            Goal::Survive { side, .. } if first.is_some() && !fighting.clone().any(|other| other == side) => {
                return lost(side, Ending::LastStanding);
            }
            Goal::Survive { side, rounds } if first.is_some() && time_up(Some(rounds)) => {
                return won(side, Ending::Survived);
            }
            _ => {}
        }
        let alone = self.terms.contested && fighting.all(|side| Some(side) == first);
        (first.is_none() || alone).then_some(Outcome { winner: first, why: Ending::LastStanding })
    }

    fn is_lost(&self, ward: Target) -> bool {
        match ward {
            Target::Person(id) => {
                self.people.get(id).is_some_and(|person| matches!(person.life, Life::Dead | Life::Surrendered))
            }
            Target::Vehicle(id) => self.vehicles.get(id).is_some_and(|vehicle| vehicle.is_destroyed()),
            Target::Cover(id) => self.cover[id.index()].0.empty(),
        }
    }

    fn has_left(&self, ward: Target) -> bool {
        match ward {
            Target::Person(id) => self.people.get(id).is_some_and(|person| person.is_gone()),
            Target::Vehicle(id) => self.vehicles.get(id).is_some_and(|vehicle| vehicle.gone.is_some()),
            Target::Cover(_) => false,
        }
    }
}
