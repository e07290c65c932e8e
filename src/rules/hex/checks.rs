//! X1: d20 checks, and their four degrees.

use smallvec::{SmallVec, smallvec};

use super::{Event, Gm, HexRules, Maneuver};
use crate::{
    dice::{Dice, Faces},
    engine::{Asked, Degree, PersonId, Reading, Roll, Target, Topic},
};

pub const D20: Dice = Dice::new(1, 20);

/// M: how much harder a speed makes things.
pub fn haste(speed: u8) -> i32 {
    i32::from(speed.saturating_sub(4))
}

/// What a basic save leaves of some damage.
pub fn after_save(damage: i32, degree: Degree) -> i32 {
    [0, damage / 2, damage, damage * 2][degree as usize]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Push(u8),
    TakeControl,
    Maneuver(Maneuver),
    /// After a PIT that went badly.
    KeepControl,
    /// A save against an oncoming vehicle.
    Evade,
    /// An occupant's save in a collision.
    Brace,
    Attack(Target),
}

/// A part of a modifier or DC, by the name that the log gives it.
pub type Term = (&'static str, i32);

#[derive(Clone, Debug)]
pub struct Check {
    pub by: PersonId,
    pub purpose: Purpose,
    pub modifiers: SmallVec<[Term; 4]>,
    pub base: i32,
    /// What is added to the base DC.
    pub difficulty: SmallVec<[Term; 3]>,
}

impl Check {
    pub(super) fn new(by: PersonId, purpose: Purpose, modifier: Term, base: i32) -> Self {
        Self { by, purpose, modifiers: smallvec![modifier], base, difficulty: SmallVec::new() }
    }

    pub(super) fn with(mut self, name: &'static str, modifier: i32) -> Self {
        self.modifiers.extend((modifier != 0).then_some((name, modifier)));
        self
    }

    pub(super) fn harder(mut self, name: &'static str, by: i32) -> Self {
        self.difficulty.extend((by != 0).then_some((name, by)));
        self
    }

    /// Harder by M.
    pub(super) fn at_speed(self, speed: u8) -> Self {
        self.harder("speed", haste(speed))
    }

    pub fn modifier(&self) -> i32 {
        self.modifiers.iter().map(|term| term.1).sum()
    }

    pub fn dc(&self) -> i32 {
        self.base + self.difficulty.iter().map(|term| term.1).sum::<i32>()
    }

    pub fn degree(&self, face: u8) -> Degree {
        grade(face, self.modifier() - self.dc())
    }

    /// The chance of each degree, the best first.
    pub fn chances(&self) -> [f32; 4] {
        let (mut chances, edge) = ([0.0; 4], self.modifier() - self.dc());
        (1..=20).for_each(|face| chances[grade(face, edge) as usize] += 0.05);
        chances
    }

    pub fn chance(&self) -> f32 {
        self.chances()[..2].iter().sum()
    }
}

/// `edge` is the modifier less the DC.
fn grade(face: u8, edge: i32) -> Degree {
    let step: usize = match i32::from(face) + edge {
        10.. => 0,
        0.. => 1,
        -9.. => 2,
        _ => 3,
    };
    Degree::ALL[match face {
        20 => step.saturating_sub(1),
        1 => (step + 1).min(3),
        _ => step,
    }]
}

impl HexRules {
    pub(super) fn pilot_check(&self, purpose: Purpose, base: i32) -> Check {
        Check::new(self.turn.person, purpose, ("Pilot", self.actor().sheet.pilot), base)
    }

    pub(super) fn attempt(&mut self, check: Check, gm: &mut Gm) -> Asked<Degree> {
        let topic = match check.purpose {
            Purpose::Attack(_) => Topic::Combat,
            Purpose::Evade | Purpose::Brace => Topic::Ramming,
            _ => Topic::Driving,
        };
        let face = self.roll(check.by.into(), D20, topic, gm)?[0];
        let degree = check.degree(face);
        self.say(check.by, Event::Checked { check, face }, gm);
        Ok(degree)
    }

    /// Rolls from a unit's own cup.
    pub(super) fn roll(&mut self, by: Target, dice: Dice, topic: Topic, gm: &mut Gm) -> Asked<Faces> {
        let cup = match by {
            Target::Vehicle(id) => &mut self.vehicles[id].cup,
            Target::Person(id) => &mut self.people[id].cup,
            Target::Cover(_) => unreachable!("hex maps have no cover"),
        };
        gm.roll(Roll { by, cup: cup.shake(), topic, dice, reading: Reading::Total })
    }
}
