//! R16 to R20: shots and blows.

use super::{
    ActionUse, Attack, Event, Gm, Life, Part, Person, Red, Refusal, Skill, Weapon,
    action::{allowed, need},
    checks::{Ask, Check, Purpose, Term},
    damage::Blow,
    event::Deed,
    sight::metres_between,
};
use crate::{
    engine::{Asked, PersonId, Reading, Seat, Target, Topic},
    geometry::Block,
};

/// How far a blow reaches, in metres.
pub const REACH: u32 = 2;
const AIM_PENALTY: i32 = -8;
const DODGING_REFLEXES: i32 = 8;
const MOVING_WEAK_POINT_DV: i32 = 13;

/// An attack that can be made, and what it is up against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub metres: u32,
    pub defence: Defence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Defence {
    None,
    Dv(i32),
    /// The target's DEX + Evasion.
    Evasion(PersonId),
}

impl Red {
    pub fn weapon(&self, attack: Attack) -> &Weapon {
        &self.people[attack.by].sheet.weapons[attack.weapon]
    }

    /// An attack as things stand, if it is legal.
    pub fn shot(&self, attack: Attack) -> Result<Shot, Refusal> {
        let action = self.attack_action(attack.by)?;
        need(attack.weapon < self.people[attack.by].sheet.weapons.len(), Refusal::NoWeapon)?;
        let second = action == ActionUse::SecondAttack && self.weapon(attack).rof > 1 && attack.aimed.is_none();
        need(action == ActionUse::Ready || second, Refusal::NoAction)?;
        self.can_wield(attack.by, attack.weapon)?;
        self.shot_from(self.footprint(attack.by), attack)
    }

    /// What is left of the Action that this person would attack with.
    fn attack_action(&self, by: PersonId) -> Result<ActionUse, Refusal> {
        if by == self.turn.person {
            need(!self.wheel_takes_action(), Refusal::Struggling)?;
            return Ok(self.turn.action);
        }
        let driven = self.turn.driving.map(|driving| driving.vehicle);
        let holder =
            self.people.get(by).filter(|holder| holder.can_fight() && driven.is_some() && holder.vehicle() == driven);
        holder.and_then(|holder| holder.held).map(|held| held.action).ok_or(Refusal::NotHolding)
    }

    /// Whether a weapon is loaded, and its owner has the hands for it.
    pub fn can_wield(&self, who: PersonId, weapon: usize) -> Result<(), Refusal> {
        let person = &self.people[who];
        need(!person.ducked, Refusal::Ducked)?;
        need(person.sheet.weapons[weapon].magazine.is_none() || person.loaded[weapon] > 0, Refusal::Empty)?;
        let steering = self.is_driving(person) && (self.house().drive_by || !(person.sheet.plugs || person.hands_off));
        need(
            person.sheet.weapons[weapon].hands < 2 || !(steering || person.seated(Seat::Roof).is_some()),
            Refusal::NeedsBothHands,
        )
    }

    fn is_driving(&self, person: &Person) -> bool {
        person.seated(Seat::Driver).is_some_and(|vehicle| self.vehicles[vehicle].is_moving())
    }

    /// The attack as it would be from somewhere else, whoever's turn it is.
    pub fn shot_from(&self, from: Block, attack: Attack) -> Result<Shot, Refusal> {
        self.can_be_attacked(attack)?;
        let same_vehicle = self.vehicle_of(attack.by).is_some_and(|own| self.vehicle_of(attack.target) == Some(own));
        let metres = if same_vehicle { 0 } else { metres_between(&from, &self.footprint(attack.target)) };
        let weapon = self.weapon(attack);
        let defence = if weapon.is_melee() {
            need(metres <= REACH, Refusal::OutOfReach)?;
            match attack.target {
                Target::Person(id) if self.people[id].is_conscious() => Defence::Evasion(id),
                Target::Vehicle(id) if self.vehicles[id].is_moving() && attack.aimed.is_some() => {
                    Defence::Dv(MOVING_WEAK_POINT_DV)
                }
                _ => Defence::None,
            }
        } else {
            Defence::Dv(weapon.dv(metres).ok_or(Refusal::OutOfRange(metres))?)
        };
        need(same_vehicle || self.in_sight(attack.by, from.centre, attack.target), Refusal::NoSight)?;
        Ok(Shot { metres, defence })
    }

    fn can_be_attacked(&self, attack: Attack) -> Result<(), Refusal> {
        let attacker = &self.people[attack.by];
        need(attack.target != attack.by.into() && self.is_there(attack.target, attacker.side), Refusal::NoTarget)?;
        need(attack.aimed.is_none() || !(self.house().drive_by && self.is_driving(attacker)), Refusal::CannotAim)?;
        match attack.target {
            Target::Cover(id) => {
                need(!self.cover[id.index()].0.empty(), Refusal::NoTarget)?;
                need(attack.aimed.is_none(), Refusal::NoSuchPart)
            }
            Target::Vehicle(id) => {
                need(self.vehicles[id].works(), Refusal::Wrecked)?;
                need(matches!(attack.aimed, None | Some(Part::WeakPoint)), Refusal::NoSuchPart)
            }
            Target::Person(id) => {
                let target = &self.people[id];
                need(target.life != Life::Dead, Refusal::NoTarget)?;
                need(attack.aimed != Some(Part::WeakPoint), Refusal::NoSuchPart)?;
                let sheltered =
                    self.is_enclosed(target) && (attacker.vehicle() != target.vehicle() || !self.is_enclosed(attacker));
                need(!(sheltered && target.ducked), Refusal::TargetDucked)?;
                need(!(sheltered && self.house().occupants_need_aimed_shot && attack.aimed.is_none()), Refusal::MustAim)
            }
        }
    }

    /// Inside a closed vehicle that still works.
    pub(super) fn is_enclosed(&self, person: &Person) -> bool {
        person.occupant().is_some_and(|it| {
            it.seat != Seat::Roof && !self.vehicles[it.vehicle].model.light && self.vehicles[it.vehicle].works()
        })
    }

    fn attack_check(&self, attack: Attack, metres: u32) -> Check {
        let (attacker, weapon) = (&self.people[attack.by], self.weapon(attack));
        let stat = if weapon.is_melee() { Term::Dexterity } else { Term::Reflexes };
        let jolted = attacker.occupant().is_some_and(|it| {
            self.vehicles[it.vehicle].is_moving()
                && if it.seat == Seat::Driver { self.house().drive_by } else { self.house().passenger_penalty }
        });
        self.skill_check(attack.by, stat, weapon.skill, Purpose::Attack { attack, metres })
            .with(Term::Aimed, if attack.aimed.is_some() { AIM_PENALTY } else { 0 })
            .with(Term::Moving, if jolted { -2 } else { 0 })
    }

    fn evasion(&self, who: PersonId) -> Check {
        self.skill_check(who, Term::Dexterity, Skill::Evasion, Purpose::Dodge)
    }

    /// What an attacker adds to the d10.
    pub fn attack_bonus(&self, attack: Attack) -> i32 {
        self.attack_check(attack, 0).bonus()
    }

    /// About the DV that a defence comes to, for rules of thumb.
    pub fn typical_dv(&self, defence: Defence) -> Option<i32> {
        match defence {
            Defence::None => None,
            Defence::Dv(dv) => Some(dv),
            Defence::Evasion(who) => Some(self.evasion(who).bonus() + 5),
        }
    }

    pub(super) fn attack(&mut self, attack: Attack, gm: &mut Gm) -> Asked<()> {
        let shot = allowed(self.shot(attack));
        let Weapon { damage, rof, magazine, .. } = *self.weapon(attack);
        self.reveal(attack.by);
        self.reveal(attack.target);
        let attacker = &mut self.people[attack.by];
        let action = match &mut attacker.held {
            Some(held) if attack.by != self.turn.person => &mut held.action,
            _ => &mut self.turn.action,
        };
        *action = if *action == ActionUse::Ready && rof > 1 && attack.aimed.is_none() {
            ActionUse::SecondAttack
        } else {
            ActionUse::Spent
        };
        attacker.loaded[attack.weapon] -= u8::from(magazine.is_some());

        let driven = match attack.target {
            Target::Person(id) => self.people[id].seated(Seat::Driver),
            _ => None,
        };
        let hit = self.hits(attack, shot, gm)?;
        if hit {
            let faces = self.roll(attack.by.into(), damage, Reading::Total, Topic::Combat, gm)?;
            let blow = Blow {
                to_the_head: attack.aimed == Some(Part::Head),
                weapon: Some(self.people[attack.by].sheet.weapons[attack.weapon].clone()),
                doubled: attack
                    .aimed
                    .is_some_and(|part| part != Part::Body || (driven.is_some() && self.house().driver_is_weak_point)),
                ..Blow::of(Some(attack.by.into()), damage, faces)
            };
            self.harm(attack.target, blow, gm);
        }
        let shaken = match attack.target {
            Target::Vehicle(id) => {
                Some(id).filter(|_| hit && attack.aimed.is_some() && self.house().weak_point_control_check)
            }
            _ => driven.filter(|_| self.house().drive_by),
        };
        shaken.map_or(Ok(()), |vehicle| self.fight_for_control(vehicle, Purpose::KeepControl, gm))
    }

    fn hits(&mut self, attack: Attack, shot: Shot, gm: &mut Gm) -> Asked<bool> {
        let mut defence = shot.defence;
        if let (Defence::Dv(dv), Target::Person(who)) = (defence, attack.target)
            && self.people[who].is_conscious()
            && self.people[who].reflexes() >= DODGING_REFLEXES
            && self.agrees(who, Ask::DodgeShot, self.typical_dv(Defence::Evasion(who)) >= Some(dv), gm)?
        {
            defence = Defence::Evasion(who);
        }
        let check = self.attack_check(attack, shot.metres);
        match defence {
            Defence::Dv(dv) => self.attempt(check, dv, gm),
            Defence::Evasion(who) => self.contest(check, self.evasion(who), gm),
            Defence::None => {
                self.say(gm, Event::Struck(attack));
                Ok(true)
            }
        }
    }

    pub(super) fn may_reload(&self, weapon: usize) -> Result<(), Refusal> {
        let magazine = self.actor().sheet.weapons.get(weapon).ok_or(Refusal::NoWeapon)?.magazine;
        need(magazine.is_some_and(|full| self.actor().loaded[weapon] < full), Refusal::Loaded)?;
        self.free_action()
    }

    pub(super) fn reload(&mut self, weapon: usize, gm: &mut Gm) {
        self.spend_action();
        self.actor_mut().loaded[weapon] = self.actor().sheet.weapons[weapon].magazine.unwrap_or(0);
        self.say_deed(gm, Deed::Reloaded(weapon));
    }
}
