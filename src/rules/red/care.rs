//! R4, R13 and R22: stabilising, treatment and repair, in a fight or after it.

use super::{
    Care, Gm, Injury, Life, Person, Red, Refusal, Skill,
    action::need,
    checks::{Check, Purpose, Term},
};
use crate::engine::{Asked, Gauge, PersonId, Target, VehicleId};

const STABILISE_DV: i32 = 15;
const WHIPLASH_DV: i32 = 13;
const TREATMENT_DV: i32 = 15;

/// How badly a vehicle is damaged (R4).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Minor,
    Major,
    Destroyed,
}

impl Damage {
    pub fn of(sdp: Gauge) -> Self {
        match sdp {
            _ if sdp.empty() => Self::Destroyed,
            _ if sdp.under_half() => Self::Major,
            _ => Self::Minor,
        }
    }

    /// How long a repair takes, and the half of that which a failure wastes.
    pub fn time(self) -> (&'static str, &'static str) {
        [("3 hours", "90 minutes"), ("a day", "half a day"), ("a week", "half a week")][self as usize]
    }
}

impl Care {
    pub fn patient(self) -> Target {
        match self {
            Self::Stabilise(who) | Self::Treat(who, _) => who.into(),
            Self::Repair(vehicle) => vehicle.into(),
        }
    }
}

impl Red {
    pub fn care_dv(&self, care: Care) -> i32 {
        match care {
            Care::Stabilise(_) => STABILISE_DV,
            Care::Treat(_, Injury::Whiplash) => WHIPLASH_DV,
            Care::Treat(..) => TREATMENT_DV,
            Care::Repair(vehicle) => [9, 13, 17][self.damage_to(vehicle) as usize],
        }
    }

    pub(super) fn damage_to(&self, vehicle: VehicleId) -> Damage {
        Damage::of(self.vehicles[vehicle].sdp.0)
    }

    /// Everything that could be done for someone, the most urgent first.
    pub fn cares_for(&self, person: &Person) -> impl Iterator<Item = Care> {
        let treatments = person.injuries.iter().map(|&injury| Care::Treat(person.id, injury));
        std::iter::once(Care::Stabilise(person.id)).chain(treatments).filter(|&care| self.is_needed(care).is_ok())
    }

    pub(super) fn is_needed(&self, care: Care) -> Result<(), Refusal> {
        let person = |who| self.people.get(who).ok_or(Refusal::NoTarget);
        match care {
            Care::Stabilise(who) => need(person(who)?.is_mortally_wounded(), Refusal::NotDying),
            Care::Treat(who, injury) => {
                need(person(who)?.has(injury) && person(who)?.life != Life::Dead, Refusal::NotInjured)?;
                need(!injury.is_loss(), Refusal::NeedsSurgery)
            }
            Care::Repair(id) => {
                let sdp = self.vehicles.get(id).ok_or(Refusal::NoTarget)?.sdp.0;
                need(sdp.left < sdp.full, Refusal::Undamaged)
            }
        }
    }

    pub(super) fn may_tend(&self, by: PersonId, care: Care) -> Result<(), Refusal> {
        self.is_needed(care)?;
        if self.outcome.is_some() {
            return need(self.people.get(by).is_some_and(|it| it.life == Life::Awake), Refusal::OutOfTheFight);
        }
        need(by == self.turn.person, Refusal::NotTheirTurn)?;
        if let Care::Repair(vehicle) = care {
            let at_leisure = !self.terms.contested && !self.vehicles[vehicle].is_moving();
            need(at_leisure, Refusal::TakesHours)?;
        }
        self.free_action()?;
        need(self.is_there(care.patient(), self.turn.side), Refusal::NoTarget)?;
        self.within_reach(care.patient())
    }

    /// Who on the patient's side, of those still awake, has the best chance.
    pub(super) fn ablest_for(&self, care: Care) -> Option<PersonId> {
        let side = match care {
            Care::Stabilise(who) | Care::Treat(who, _) => Some(self.people[who].side),
            Care::Repair(vehicle) => self.vehicles[vehicle].side,
        };
        let awake = self.people.iter().filter(|it| it.life == Life::Awake && side.is_none_or(|side| side == it.side));
        awake.map(|it| it.id).max_by_key(|&by| self.care_check(by, care).bonus())
    }

    pub(super) fn care_check(&self, by: PersonId, care: Care) -> Check {
        let sheet = &self.people[by].sheet;
        let check = |skill| self.skill_check(by, Term::Tech, skill, Purpose::Care(care));
        match care {
            Care::Stabilise(_) if sheet.skill(Skill::FirstAid) >= sheet.skill(Skill::Paramedic) => {
                check(Skill::FirstAid)
            }
            Care::Stabilise(_) | Care::Treat(..) => check(Skill::Paramedic),
            Care::Repair(vehicle) => {
                let (skill, damage) = (self.vehicles[vehicle].model.repair_skill(), self.damage_to(vehicle));
                Check { purpose: Purpose::Repair(vehicle, damage), ..check(skill) }.with(Term::Moto, sheet.moto)
            }
        }
    }

    pub(super) fn tend(&mut self, by: PersonId, care: Care, gm: &mut Gm) -> Asked<()> {
        self.spend_action();
        self.reveal(by);
        self.reveal(care.patient());
        if !self.attempt(self.care_check(by, care), self.care_dv(care), gm)? {
            return Ok(());
        }
        match care {
            Care::Stabilise(who) => {
                let penalty = self.people[who].injured(|injury| self.gravity(injury));
                let person = &mut self.people[who];
                (person.life, person.death_save_penalty, person.burning) = (Life::Unconscious, penalty, 0);
                self.restore(who.into(), 1, gm);
                self.turn.driving.take_if(|_| who == self.turn.person);
            }
            Care::Treat(who, injury) => {
                let gravity = self.gravity(injury);
                let person = &mut self.people[who];
                person.injuries.retain(|held| *held != injury);
                person.death_save_penalty = (person.death_save_penalty - gravity).max(0);
            }
            Care::Repair(id) => {
                let vehicle = &mut self.vehicles[id];
                vehicle.sp = vehicle.sp.max(vehicle.model.sp);
                vehicle.glass.fill(vehicle.model.fittings.glass);
                let full = vehicle.sdp.0.full;
                self.restore(id.into(), full, gm);
            }
        }
        Ok(())
    }

    fn restore(&mut self, target: Target, left: i32, gm: &mut Gm) {
        let before = std::mem::replace(&mut self.points_and_armour(target, false).0.left, left);
        self.say(gm, super::Event::Restored { target, before, left });
    }
}
