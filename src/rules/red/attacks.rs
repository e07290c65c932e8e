//! R16 to R20: shots and blows.

use std::f32::consts::FRAC_PI_4;

use super::{
    ActionUse, Arm, Attack, Event, Gm, Injury, Life, Mode, Part, Person, Post, Red, Refusal, Skill, Weapon,
    action::{allowed, need},
    checks::{Ask, Check, Purpose, Term},
    damage::Blow,
};
use crate::{
    engine::{Asked, PersonId, Reading, Seat, Target, Topic, VehicleId},
    geometry::{Block, Vec2},
};

/// How far a blow reaches, in metres.
pub const REACH: u32 = 2;
const AIM_PENALTY: i32 = -8;
const FOULING_PENALTY: i32 = -4;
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
    /// An attack as things stand, if it is legal.
    pub fn shot(&self, attack: Attack) -> Result<Shot, Refusal> {
        self.can_make(attack)?;
        self.shot_from(self.footprint(attack.by), attack)
    }

    /// Whether the attacker has the Action, the hands and the rounds for it.
    pub(super) fn can_make<At: Copy>(&self, attack: Attack<At>) -> Result<(), Refusal> {
        let action = self.attack_action(attack.by)?;
        need(action != ActionUse::Spent, Refusal::NoAction)?;
        self.can_wield(attack.by, attack.weapon, attack.mode)?;
        need(action == ActionUse::Ready || self.is_one_of_two(attack), Refusal::NoAction)
    }

    /// Whether it takes only half of the Action (ROF 2).
    pub fn is_one_of_two<At: Copy>(&self, attack: Attack<At>) -> bool {
        self.weapon(attack).rof > 1 && attack.aimed.is_none() && attack.mode == Mode::Single
    }

    /// What is left of the Action that this person would attack with.
    fn attack_action(&self, by: PersonId) -> Result<ActionUse, Refusal> {
        if by == self.turn.person {
            self.wheel_leaves_action()?;
            return Ok(self.turn.action);
        }
        let held = self.people.get(by).filter(|holder| self.rides_with_actor(holder)).and_then(|holder| holder.held);
        held.map(|held| held.action).ok_or(Refusal::NotHolding)
    }

    /// The attack as it would be from somewhere else, whoever's turn it is.
    pub fn shot_from(&self, from: Block, attack: Attack) -> Result<Shot, Refusal> {
        self.can_be_attacked(attack)?;
        let (weapon, metres) = (self.weapon(attack), self.range(attack.by, from, attack.target));
        let defence = if weapon.is_melee() {
            need(metres <= REACH, Refusal::OutOfReach)?;
            match attack.target {
                Target::Person(id) if self.people[id].can_dodge() => Defence::Evasion(id),
                Target::Vehicle(id) if self.vehicles[id].is_moving() && attack.aimed.is_some() => {
                    Defence::Dv(MOVING_WEAK_POINT_DV)
                }
                _ => Defence::None,
            }
        } else {
            Defence::Dv(weapon.dv(attack.mode, metres).ok_or(Refusal::OutOfRange(metres))?)
        };
        if let Arm::Mounted(vehicle, _) = attack.weapon {
            need(self.vehicle_of(attack.target) != Some(vehicle), Refusal::NoTarget)?;
        }
        self.bears_on(attack.weapon, weapon, from, self.footprint(attack.target).centre)?;
        need(self.in_sight(attack.by, from.centre, attack.target), Refusal::NoSight)?;
        Ok(Shot { metres, defence })
    }

    /// Refuses if the weapon is fixed to a vehicle, and points elsewhere.
    pub(super) fn bears_on(&self, arm: Arm, weapon: &Weapon, from: Block, place: Vec2) -> Result<(), Refusal> {
        need(!(matches!(arm, Arm::Mounted(..)) && weapon.forward) || self.lies_ahead(from, place), Refusal::NotAhead)
    }

    /// Within 45 degrees of the heading, or in a chase on a later square.
    pub fn lies_ahead(&self, from: Block, place: Vec2) -> bool {
        let local = from.pose().local(place);
        local.x > 0.0 && (self.is_chase() || local.to_angle().abs() <= FRAC_PI_4)
    }

    pub fn can_be_aimed(&self, attack: Attack) -> bool {
        attack.mode == Mode::Single && !self.weapon(attack).explosive
    }

    fn can_be_attacked(&self, attack: Attack) -> Result<(), Refusal> {
        let attacker = &self.people[attack.by];
        need(attack.target != attack.by.into() && self.is_there(attack.target, attacker.side), Refusal::NoTarget)?;
        if attack.aimed.is_some() {
            need(!(self.house().drive_by && self.is_driving(attacker)), Refusal::CannotAim)?;
            need(self.can_be_aimed(attack), Refusal::NeverAimed)?;
        }
        match attack.target {
            Target::Cover(id) => {
                need(!self.cover[id.index()].0.empty(), Refusal::NoTarget)?;
                need(attack.aimed.is_none(), Refusal::NoSuchPart)
            }
            Target::Vehicle(id) if attack.aimed == Some(Part::Windscreen) => self.may_foul(attacker, id),
            Target::Vehicle(id) => {
                need(self.vehicles[id].works(), Refusal::Wrecked)?;
                need(matches!(attack.aimed, None | Some(Part::WeakPoint)), Refusal::NoSuchPart)
            }
            Target::Person(id) => {
                let target = &self.people[id];
                need(target.life != Life::Dead, Refusal::NoTarget)?;
                need(matches!(attack.aimed, None | Some(Part::Head | Part::Body)), Refusal::NoSuchPart)?;
                need(!(target.ducked && self.is_sheltered(target, attacker)), Refusal::TargetDucked)?;
                need(attack.aimed.is_some() || !self.must_aim_at(attack.by, id), Refusal::MustAim)
            }
        }
    }

    /// Inside a closed vehicle that still works. A turret is open.
    pub(super) fn is_enclosed(&self, person: &Person) -> bool {
        matches!(self.post(person), Some(Post::Wheel | Post::Passenger))
            && person.vehicle().is_some_and(|id| !self.vehicles[id].model.light && self.vehicles[id].works())
    }

    /// Enclosed, with the attacker on the outside.
    fn is_sheltered(&self, target: &Person, attacker: &Person) -> bool {
        self.is_enclosed(target) && (attacker.vehicle() != target.vehicle() || !self.is_enclosed(attacker))
    }

    pub(super) fn must_aim_at(&self, by: PersonId, who: PersonId) -> bool {
        self.house().occupants_need_aimed_shot && self.is_sheltered(&self.people[who], &self.people[by])
    }

    pub(super) fn is_weak_point(&self, who: PersonId) -> bool {
        self.house().driver_is_weak_point && self.people[who].seated(Seat::Driver).is_some()
    }

    /// The HP of the bulletproof glass round someone.
    pub fn glass_round(&self, person: &Person) -> i32 {
        let pane = person.vehicle().and_then(|vehicle| self.vehicles[vehicle].glass.get(person.station));
        pane.copied().filter(|_| self.is_enclosed(person)).unwrap_or(0)
    }

    /// The HP of the bulletproof glass that an attack would hit instead of its target.
    pub fn glass_before(&self, attack: Attack) -> i32 {
        match attack.target {
            Target::Person(id) if self.is_sheltered(&self.people[id], &self.people[attack.by]) => {
                self.glass_round(&self.people[id])
            }
            _ => 0,
        }
    }

    pub(super) fn attack_check<At: Copy>(&self, attack: Attack<At>, purpose: Purpose) -> Check {
        let (attacker, weapon) = (&self.people[attack.by], self.weapon(attack));
        let stat = if weapon.is_melee() || weapon.skill == Skill::Athletics { Term::Dexterity } else { Term::Reflexes };
        let skill = if attack.mode == Mode::Autofire { Skill::Autofire } else { weapon.skill };
        let jolted = attacker.vehicle().is_some_and(|vehicle| self.vehicles[vehicle].is_moving())
            && match self.post(attacker) {
                Some(Post::Wheel) => self.house().drive_by,
                Some(Post::Turret) => false,
                _ => self.house().passenger_penalty,
            };
        let injuries = attacker.injured(|injury| match injury {
            Injury::CrushedFingers if self.spare_hands(attack.by, attack.weapon) < 1 => -4,
            Injury::TornMuscle if weapon.is_melee() => -2,
            _ if weapon.is_melee() => 0,
            _ => injury.to_shoot(),
        });
        let aim = attack.aimed.map_or(0, |part| if part == Part::Windscreen { FOULING_PENALTY } else { AIM_PENALTY });
        self.skill_check(attack.by, stat, skill, purpose)
            .with(Term::Injuries, injuries)
            .with(Term::Aimed, aim)
            .with(Term::Moving, if jolted { -2 } else { 0 })
            .with(Term::Help, attacker.aided.into())
    }

    pub(super) fn evasion(&self, who: PersonId) -> Check {
        self.skill_check(who, Term::Dexterity, Skill::Evasion, Purpose::Dodge)
    }

    /// What an attacker adds to the d10.
    pub fn attack_bonus(&self, attack: Attack) -> i32 {
        self.attack_check(attack, Purpose::Attack(attack)).bonus()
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
        self.reveal(attack.by);
        self.reveal(attack.target);
        self.pay_for(attack);
        if let (true, Defence::Dv(dv)) = (self.is_area(attack), shot.defence) {
            return self.area_attack(attack, dv, gm);
        }
        let driven = match attack.target {
            Target::Person(id) => self.people[id].seated(Seat::Driver),
            _ => None,
        };
        let margin = self.margin(attack, shot, gm)?;
        match (attack.target, attack.aimed) {
            _ if margin < 1 => {}
            (Target::Vehicle(id), Some(Part::Windscreen)) => self.foul(id, gm),
            _ => self.land(attack, margin, gm)?,
        }
        match driven.filter(|_| self.house().drive_by) {
            Some(vehicle) => self.fight_for_control(vehicle, Purpose::KeepControl, gm),
            None => Ok(()),
        }
    }

    /// Spends the Action, or half of it, and the rounds.
    pub(super) fn pay_for<At: Copy>(&mut self, attack: Attack<At>) {
        let one_of_two = self.is_one_of_two(attack);
        let action = match &mut self.people[attack.by].held {
            Some(held) if attack.by != self.turn.person => &mut held.action,
            _ => &mut self.turn.action,
        };
        *action = if *action == ActionUse::Ready && one_of_two { ActionUse::SecondAttack } else { ActionUse::Spent };
        let rounds = self.rounds(attack.by, attack.weapon).saturating_sub(attack.mode.rounds());
        self.set_rounds(attack.by, attack.weapon, rounds);
    }

    pub(super) fn can_dodge_shots(&self, who: PersonId) -> bool {
        self.people[who].can_dodge() && self.people[who].reflexes() >= DODGING_REFLEXES
    }

    /// How much the attack beats the defence by. Only autofire needs more than whether that is above 0.
    fn margin(&mut self, attack: Attack, shot: Shot, gm: &mut Gm) -> Asked<i32> {
        let mut defence = shot.defence;
        if let (Defence::Dv(dv), Target::Person(who)) = (defence, attack.target)
            && self.can_dodge_shots(who)
            && self.agrees(who, Ask::DodgeShot, self.typical_dv(Defence::Evasion(who)) >= Some(dv), gm)?
        {
            defence = Defence::Evasion(who);
        }
        let (check, most) = (self.attack_check(attack, Purpose::Attack(attack)), self.multiplier(attack));
        match defence {
            Defence::Dv(dv) => self.margin_over(check, dv, 0..=most, gm),
            Defence::Evasion(who) => self.contest(check, self.evasion(who), most, gm),
            Defence::None => {
                self.say(gm, Event::Struck(attack));
                Ok(1)
            }
        }
    }

    pub(super) fn roll_damage<At: Copy>(&mut self, attack: Attack<At>, on_a_person: bool, gm: &mut Gm) -> Asked<Blow> {
        let weapon = self.weapon(attack).clone();
        let dice = weapon.damage_in(attack.mode);
        let reading = if on_a_person && weapon.criticals { Reading::TotalAndSixes } else { Reading::Total };
        let faces = self.roll(attack.by.into(), dice, reading, Topic::Combat, gm)?;
        let critical = faces.iter().filter(|&&face| face == 6).count() >= 2;
        Ok(Blow { critical, weapon: Some(weapon), ..Blow::of(Some(attack.by.into()), dice, faces) })
    }

    fn land(&mut self, attack: Attack, margin: i32, gm: &mut Gm) -> Asked<()> {
        let person = if let Target::Person(id) = attack.target { Some(&self.people[id]) } else { None };
        let times = match attack.aimed {
            Some(Part::Head) if person.is_some_and(|it| it.has(Injury::CrackedSkull)) => 3,
            Some(Part::Body) if !person.is_some_and(|it| self.is_weak_point(it.id)) => 1,
            Some(_) => 2,
            None => 1,
        };
        let burst = margin.min(self.multiplier(attack));
        let blow = self.roll_damage(attack, person.is_some(), gm)?;
        let blow = Blow { to_the_head: attack.aimed == Some(Part::Head), burst, times, ..blow };
        match attack.target {
            Target::Person(who) if self.glass_before(attack) > 0 => self.hit_glass(who, blow, gm),
            target => self.wound(target, blow, gm)?,
        }
        match attack.target {
            Target::Vehicle(id) if attack.aimed.is_some() => self.jolt_weak_point(id, gm),
            _ => Ok(()),
        }
    }

    /// R19.
    pub(super) fn jolt_weak_point(&mut self, vehicle: VehicleId, gm: &mut Gm) -> Asked<()> {
        if self.house().weak_point_control_check {
            self.fight_for_control(vehicle, Purpose::KeepControl, gm)?;
        }
        Ok(())
    }
}
