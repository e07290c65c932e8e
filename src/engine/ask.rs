//! Rules hold no dice and make no choices: they ask a referee.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Audience, PersonId, SideId, Target};
use crate::{
    dice::{self, Cup, Dice, Faces},
    physics::{Skid, Slide},
};

/// A rule's result, unless it is still waiting for an answer.
pub type Asked<T> = Result<T, Pending>;

#[derive(Debug)]
pub struct Pending(pub Box<Question>);

/// Answers a rule's questions, and hears its events.
pub trait Referee<Event> {
    fn roll(&mut self, roll: Roll) -> Asked<Faces>;
    fn choose(&mut self, choice: Choice) -> Asked<Reply>;
    fn slide(&mut self, skid: Skid) -> Asked<Slide>;
    fn hear(&mut self, audience: Audience, event: Event);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Roll(Roll),
    Choice(Choice),
    Slide(Skid),
}

impl Question {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Roll(roll) => roll.topic,
            Self::Choice(choice) => choice.topic,
            Self::Slide(_) => Topic::Drift,
        }
    }
}

impl From<Question> for Pending {
    fn from(question: Question) -> Self {
        Self(Box::new(question))
    }
}

/// An answer, with enough of its question to tell when it no longer fits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Roll { by: Target, dice: Dice, faces: Faces },
    Choice { by: PersonId, reply: Reply },
    Slide(Slide),
}

/// Which part of a turn a question belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Turn,
    Driving,
    Drift,
    Ramming,
    Combat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub by: Target,
    pub cup: Cup,
    pub topic: Topic,
    pub dice: Dice,
    pub reading: Reading,
}

/// What the rule will make of the faces, so that odds need only try falls that differ in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    Total,
    /// The total, and whether two or more dice show a 6.
    TotalAndSixes,
    /// A d10 that may call for an extra die.
    Open,
    /// The same, where all that matters is whether it comes to more than this.
    OpenAbove(i32),
    /// The same, where any total beyond these two is as good as the nearer of them.
    OpenWithin(i32, i32),
    /// Only whether the total reaches the first of these, and the second.
    Bands(i32, i32),
    /// Only how many dice show this or more.
    CountFrom(u8),
    /// Nothing that odds report depends on it.
    Unread,
}

impl Roll {
    /// Rolls with the fight's seed, but takes each face from `typed` for as long as it has some.
    pub fn fall<E>(&self, seed: u64, mut typed: impl FnMut(u8) -> Result<Option<u8>, E>) -> Result<Faces, E> {
        let mut generator = self.cup.generator(seed);
        let mut die = || {
            let seeded = generator.random_range(1..=self.dice.sides);
            Ok(typed(self.dice.sides)?.unwrap_or(seeded))
        };
        let mut faces = (0..self.dice.count).map(|_| die()).collect::<Result<Faces, E>>()?;
        if matches!(self.reading, Reading::Open | Reading::OpenAbove(_) | Reading::OpenWithin(..))
            && dice::opens(faces[0])
        {
            faces.push(die()?);
        }
        Ok(faces)
    }

    pub fn seeded(&self, seed: u64) -> Faces {
        let Ok(faces) = self.fall::<std::convert::Infallible>(seed, |_| Ok(None));
        faces
    }

    /// A fall for each result that the rule can tell apart, with how many falls give that result.
    pub fn falls(&self) -> Vec<(Faces, u128)> {
        match self.reading {
            Reading::Total => dice::falls(self.dice, |faces| self.dice.total(faces)),
            Reading::TotalAndSixes => {
                let key =
                    |faces: &[u8]| (self.dice.total(faces), faces.iter().filter(|&&face| face == 6).count().min(2));
                // One 6 must be told from none only while there are dice still to add.
                dice::group(dice::falls(self.dice, key), |faces| (key(faces).0, key(faces).1 == 2))
            }
            Reading::OpenWithin(low, high) => {
                dice::group(dice::open_falls(), |faces| dice::open_total(faces).clamp(low, high))
            }
            Reading::Open => dice::group(dice::open_falls(), dice::open_total),
            Reading::OpenAbove(mark) => dice::group(dice::open_falls(), |faces| dice::open_total(faces) > mark),
            Reading::Bands(low, high) => dice::group(Self { reading: Reading::Total, ..*self }.falls(), |faces| {
                (self.dice.total(faces) >= low, self.dice.total(faces) >= high)
            }),
            Reading::CountFrom(least) => {
                dice::falls(self.dice, |faces| faces.iter().filter(|&&face| face >= least).count())
            }
            Reading::Unread => dice::falls(self.dice, |_| ()),
        }
    }

    pub fn answered(&self, faces: Faces) -> Answer {
        Answer::Roll { by: self.by, dice: self.dice, faces }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub by: PersonId,
    pub side: SideId,
    pub topic: Topic,
    pub asks: &'static str,
    pub replies: &'static [Reply],
    /// Taken when text play gives no answer.
    pub default: Reply,
    /// What a sensible player would say, and so what the AI does.
    pub advice: Reply,
}

impl Choice {
    pub fn answered(&self, reply: Reply) -> Answer {
        Answer::Choice { by: self.by, reply }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Yes,
    No,
    Advance,
    Hold,
    Slow,
}

impl Reply {
    pub const YES_OR_NO: &[Self] = &[Self::Yes, Self::No];

    pub fn yes_if(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }

    /// As it is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Advance => "advance",
            Self::Hold => "hold",
            Self::Slow => "slow",
        }
    }
}

/// Gives back answers that are already known, and hands any further question to another referee.
pub struct Recital<'a, Event> {
    answers: std::slice::Iter<'a, Answer>,
    /// An answer did not fit its question: the rules have changed since it was given.
    astray: bool,
    /// Keeps back the events that came before the last known answer.
    pub only_news: bool,
    then: &'a mut dyn Referee<Event>,
}

impl<'a, Event> Recital<'a, Event> {
    pub fn new(answers: &'a [Answer], then: &'a mut dyn Referee<Event>) -> Self {
        Self { answers: answers.iter(), astray: false, only_news: false, then }
    }

    pub fn used_every_answer(&self) -> bool {
        !self.astray && self.answers.len() == 0
    }

    fn lost<T>(&mut self, question: Question) -> Asked<T> {
        self.astray = true;
        Err(question.into())
    }
}

impl<Event> Referee<Event> for Recital<'_, Event> {
    fn roll(&mut self, roll: Roll) -> Asked<Faces> {
        match self.answers.next() {
            Some(Answer::Roll { by, dice, faces }) if (*by, *dice) == (roll.by, roll.dice) && !faces.is_empty() => {
                Ok(faces.clone())
            }
            Some(_) => self.lost(Question::Roll(roll)),
            None => self.then.roll(roll),
        }
    }

    fn choose(&mut self, choice: Choice) -> Asked<Reply> {
        match self.answers.next() {
            Some(Answer::Choice { by, reply }) if *by == choice.by && choice.replies.contains(reply) => Ok(*reply),
            Some(_) => self.lost(Question::Choice(choice)),
            None => self.then.choose(choice),
        }
    }

    fn slide(&mut self, skid: Skid) -> Asked<Slide> {
        match self.answers.next() {
            Some(Answer::Slide(slide))
                if !slide.trail.is_empty() && slide.met.is_none_or(|met| met < skid.obstacles.len()) =>
            {
                Ok(slide.clone())
            }
            Some(_) => self.lost(Question::Slide(skid)),
            None => self.then.slide(skid),
        }
    }

    fn hear(&mut self, audience: Audience, event: Event) {
        if !self.only_news || self.answers.len() == 0 {
            self.then.hear(audience, event);
        }
    }
}
