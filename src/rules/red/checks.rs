//! R1: STAT + skill + d10 + modifiers, greater than a DV.

use std::{
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

use smallvec::{SmallVec, smallvec};

use super::{
    Attack, Care, ChaseManeuver, Event, Gm, Hazard, Help, Injury, Maneuver, Red, Refusal, Skill, action::need,
    care::Damage, event::Deed, house::WhiplashRule,
};
use crate::{
    dice::{self, Dice, Faces},
    engine::{Asked, Choice, PersonId, Reading, Reply, Roll, Seat, Target, Topic, VehicleId},
    geometry::Vec2,
};

/// A check before its die is rolled.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub by: PersonId,
    pub purpose: Purpose,
    pub terms: SmallVec<[(Term, i8); 10]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// The DV10 of a driver with 9 or less.
    Steady,
    Maneuver(Maneuver),
    KeepControl,
    RegainControl,
    AvoidSpikes,
    Attack(Attack),
    Blast(Attack<Vec2>),
    Dodge,
    DodgeRam,
    HoldOn,
    Care(Care),
    Repair(VehicleId, Damage),
    Positioning,
    Chase(ChaseManeuver, Option<VehicleId>),
    Hazard(Arc<Hazard>),
    Help(Help),
    Throw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Reflexes,
    Dexterity,
    Tech,
    Intelligence,
    Skill(Skill),
    Moto,
    Armour,
    Wounds,
    Whiplash,
    Injuries,
    Fouled,
    Help,
    Luck,
    Aimed,
    Moving,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rolled {
    pub check: Check,
    pub faces: Faces,
}

/// What a check had to beat.
#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Dv(i32),
    Dodge(Box<Rolled>),
}

impl Check {
    pub fn with(mut self, term: Term, value: i32) -> Self {
        if value != 0 {
            self.terms.push((term, value as i8));
        }
        self
    }

    /// Everything but the die.
    pub fn bonus(&self) -> i32 {
        self.terms.iter().map(|(_, value)| i32::from(*value)).sum()
    }

    fn topic(&self) -> Topic {
        match self.purpose {
            Purpose::DodgeRam | Purpose::HoldOn => Topic::Ramming,
            Purpose::Attack(_) | Purpose::Blast(_) | Purpose::Dodge | Purpose::Care(_) | Purpose::Repair(..) => {
                Topic::Combat
            }
            _ => Topic::Driving,
        }
    }
}

impl Rolled {
    pub fn total(&self) -> i32 {
        self.check.bonus() + dice::open_total(&self.faces)
    }
}

/// The chance that a check with this bonus beats a DV, for rules of thumb.
pub fn chance_to_beat(bonus: i32, dv: i32) -> f32 {
    const LOWEST: i32 = -10;
    static ABOVE: LazyLock<[f32; 31]> = LazyLock::new(|| {
        let above = |mark| {
            dice::open_falls().filter(|(faces, _)| dice::open_total(faces) > mark).map(|fall| fall.1).sum::<u128>()
        };
        std::array::from_fn(|index| above(index as i32 + LOWEST) as f32 / 100.0)
    });
    ABOVE[(dv - bonus - LOWEST).clamp(0, 30) as usize]
}

impl Red {
    /// A STAT and a skill, with everything that touches all of a person's checks.
    pub(super) fn skill_check(&self, by: PersonId, stat: Term, skill: Skill, purpose: Purpose) -> Check {
        let person = &self.people[by];
        let (value, armour) = match stat {
            Term::Reflexes => (person.sheet.reflexes, person.sheet.armour_penalty),
            Term::Dexterity => (person.sheet.dexterity, person.sheet.armour_penalty),
            Term::Intelligence => (person.sheet.intelligence, 0),
            _ => (person.sheet.tech, 0),
        };
        let wounds = match person.hp.0 {
            hp if hp.empty() => -4,
            hp if hp.under_half() => -2,
            _ => 0,
        };
        let whiplash = person.has(Injury::Whiplash) && self.house().whiplash == WhiplashRule::Penalty;
        let fouled =
            person.seated(Seat::Driver).and_then(|id| self.vehicles[id].chase.as_ref()).is_some_and(|it| it.fouled);
        Check {
            by,
            purpose,
            terms: smallvec![(stat, value as i8), (Term::Skill(skill), person.sheet.skill(skill) as i8)],
        }
        .with(Term::Armour, armour)
        .with(Term::Wounds, wounds)
        .with(Term::Whiplash, if whiplash { -2 } else { 0 })
        .with(Term::Injuries, person.injured(Injury::to_every_check))
        .with(Term::Fouled, if fouled { -2 } else { 0 })
        .with(Term::Luck, person.luck_staked)
    }

    pub(super) fn attempt(&mut self, check: Check, dv: i32, gm: &mut Gm) -> Asked<bool> {
        Ok(self.margin_over(check, dv, 0..=1, gm)? > 0)
    }

    /// How much a check beats a DV by. Odds tell apart only the margins that `matter`.
    pub(super) fn margin_over(
        &mut self,
        check: Check,
        dv: i32,
        matter: RangeInclusive<i32>,
        gm: &mut Gm,
    ) -> Asked<i32> {
        let rolled = self.roll_check(check, Some((dv + matter.start(), dv + matter.end())), gm)?;
        let margin = rolled.total() - dv;
        self.say(gm, Event::Checked { rolled, test: Test::Dv(dv), passed: margin > 0 });
        Ok(margin)
    }

    /// The same for an opposed check, where no margin above `most` matters. A tie goes to the defender.
    pub(super) fn contest(&mut self, check: Check, defence: Check, most: i32, gm: &mut Gm) -> Asked<i32> {
        let rolled = self.roll_check(check, None, gm)?;
        let defence = self.roll_check(defence, Some((rolled.total() - most, rolled.total())), gm)?;
        let margin = rolled.total() - defence.total();
        self.say(gm, Event::Checked { rolled, test: Test::Dodge(Box::new(defence)), passed: margin > 0 });
        Ok(margin)
    }

    fn roll_check(&mut self, check: Check, totals: Option<(i32, i32)>, gm: &mut Gm) -> Asked<Rolled> {
        let reading = match totals.map(|(low, high)| (low - check.bonus(), high - check.bonus())) {
            None => Reading::Open,
            Some((low, high)) if high == low + 1 => Reading::OpenAbove(low),
            Some((low, high)) => Reading::OpenWithin(low, high),
        };
        let faces = self.roll(check.by.into(), Dice::D10, reading, check.topic(), gm)?;
        let person = &mut self.people[check.by];
        person.luck_staked = 0;
        person.aided &= !matches!(check.purpose, Purpose::Attack(_) | Purpose::Blast(_));
        Ok(Rolled { check, faces })
    }

    /// Rolls from a unit's own cup.
    pub(super) fn roll(&mut self, by: Target, dice: Dice, reading: Reading, topic: Topic, gm: &mut Gm) -> Asked<Faces> {
        let cup = match by {
            Target::Vehicle(id) => self.vehicles[id].cup.shake(),
            Target::Person(id) => self.people[id].cup.shake(),
            Target::Cover(_) => unreachable!("cover rolls no dice"),
        };
        gm.roll(Roll { by, cup, topic, dice, reading })
    }

    /// Puts a yes-or-no question to a person's player.
    pub(super) fn agrees(&self, by: PersonId, ask: Ask, advice: bool, gm: &mut Gm) -> Asked<bool> {
        let (asks, topic, default) = match ask {
            Ask::DodgeRam => ("Dodge the ram?", Topic::Ramming, Reply::Yes),
            Ask::ClimbOn => ("Climb on to the roof?", Topic::Ramming, Reply::No),
            Ask::DodgeShot => ("Dodge the shot?", Topic::Combat, Reply::No),
        };
        let (side, advice) = (self.people[by].side, Reply::yes_if(advice));
        Ok(gm.choose(Choice { by, side, topic, asks, replies: Reply::YES_OR_NO, default, advice })? == Reply::Yes)
    }

    pub(super) fn may_stake_luck(&self, points: i32) -> Result<(), Refusal> {
        need((1..=self.actor().luck_left).contains(&points), Refusal::NoLuck(self.actor().luck_left))
    }

    pub(super) fn stake_luck(&mut self, points: i32, gm: &mut Gm) {
        self.actor_mut().luck_left -= points;
        self.actor_mut().luck_staked += points;
        self.say_deed(gm, Deed::StakedLuck(points));
    }
}

#[derive(Clone, Copy)]
pub(super) enum Ask {
    DodgeRam,
    ClimbOn,
    DodgeShot,
}
