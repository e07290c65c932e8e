//! R4, R21 and R22: armour, wounds and dying.

use std::sync::Arc;

use super::{
    Event, Gm, Life, Red, Refusal, Skill, Weapon,
    action::need,
    attacks::REACH,
    checks::{Purpose, Term},
    event::Harm,
};
use crate::{
    dice::{Dice, Faces},
    engine::{Asked, PersonId, Reading, Target, Topic},
};

const STABILISE_DV: i32 = 15;

/// Damage on its way to a target's armour.
#[derive(Default)]
pub(super) struct Blow {
    pub by: Option<Target>,
    pub dice: Option<(Dice, Faces)>,
    pub rolled: i32,
    pub to_the_head: bool,
    pub weapon: Option<Arc<Weapon>>,
    pub doubled: bool,
}

impl Blow {
    pub fn plain(by: Option<Target>, rolled: i32) -> Self {
        Self { by, rolled, ..Self::default() }
    }

    pub fn of(by: Option<Target>, dice: Dice, faces: Faces) -> Self {
        Self { by, rolled: dice.total(&faces), dice: Some((dice, faces)), ..Self::default() }
    }
}

impl Red {
    pub(super) fn harm(&mut self, target: Target, blow: Blow, gm: &mut Gm) {
        let mut bare = 0;
        let (gauge, armour) = match target {
            Target::Cover(id) => (&mut self.cover[id.index()].0, &mut bare),
            Target::Vehicle(id) => {
                let vehicle = &mut self.vehicles[id];
                (&mut vehicle.sdp.0, &mut vehicle.sp)
            }
            Target::Person(id) => {
                let person = &mut self.people[id];
                (&mut person.hp.0, if blow.to_the_head { &mut person.head_sp } else { &mut person.sp })
            }
        };
        let sp = blow.weapon.as_ref().map_or(*armour, |weapon| weapon.armour_met(*armour));
        let amount = (blow.rolled - sp).max(0) * if blow.doubled { 2 } else { 1 };
        let before = gauge.left;
        gauge.lose(amount);
        let left = gauge.left;
        if amount > 0 {
            *armour = (*armour - 1).max(0);
        }
        match target {
            Target::Person(id) if before < 1 && amount > 0 => self.people[id].death_save_penalty += 1,
            Target::Vehicle(id) if left < 1 => {
                self.halt(id);
                self.vehicles[id].started = false;
            }
            _ => {}
        }
        let Blow { by, dice, rolled, doubled, .. } = blow;
        self.say(gm, Event::Harmed(Harm { target, by, dice, rolled, sp, doubled, amount, before, left }));
    }

    /// Damage straight to HP, past any armour.
    pub(super) fn injure(&mut self, who: PersonId, amount: i32, gm: &mut Gm) {
        let before = self.people[who].hp.0.left;
        self.people[who].hp.0.lose(amount);
        let (target, left) = (who.into(), self.people[who].hp.0.left);
        self.say(
            gm,
            Event::Harmed(Harm {
                target,
                by: None,
                dice: None,
                rolled: amount,
                sp: 0,
                doubled: false,
                amount,
                before,
                left,
            }),
        );
    }

    pub(super) fn death_save(&mut self, who: PersonId, gm: &mut Gm) -> Asked<()> {
        if !self.people[who].is_mortally_wounded() {
            return Ok(());
        }
        let face = self.roll(who.into(), Dice::D10, Reading::Total, Topic::Turn, gm)?[0];
        let person = &mut self.people[who];
        let penalty = person.death_save_penalty;
        let passed = face != 10 && i32::from(face) + penalty < person.sheet.body;
        person.death_save_penalty += 1;
        if !passed {
            person.life = Life::Dead;
        }
        self.say(gm, Event::DeathSave { who, face, penalty, passed });
        Ok(())
    }

    pub(super) fn may_stabilise(&self, patient: PersonId) -> Result<(), Refusal> {
        self.free_action()?;
        need(self.is_there(patient.into(), self.turn.side), Refusal::NoTarget)?;
        need(self.people[patient].is_mortally_wounded(), Refusal::NotDying)?;
        self.within_reach(patient.into())
    }

    /// Within 2 m of the active person, with nothing in between.
    pub(super) fn within_reach(&self, target: Target) -> Result<(), Refusal> {
        let here = self.footprint(self.turn.person);
        need(super::sight::metres_between(&here, &self.footprint(target)) <= REACH, Refusal::OutOfReach)?;
        need(self.in_sight(self.turn.person, here.centre, target), Refusal::NoSight)
    }

    pub(super) fn stabilise(&mut self, patient: PersonId, gm: &mut Gm) -> Asked<()> {
        self.spend_action();
        self.reveal(self.turn.person);
        self.reveal(patient);
        let sheet = &self.actor().sheet;
        let skill = if sheet.skill(Skill::Paramedic) > sheet.skill(Skill::FirstAid) {
            Skill::Paramedic
        } else {
            Skill::FirstAid
        };
        if self.attempt(
            self.skill_check(self.turn.person, Term::Tech, skill, Purpose::Stabilise(patient)),
            STABILISE_DV,
            gm,
        )? {
            let person = &mut self.people[patient];
            (person.hp.0.left, person.life, person.death_save_penalty) = (1, Life::Unconscious, 0);
            self.turn.driving.take_if(|_| patient == self.turn.person);
        }
        Ok(())
    }
}
