//! The weapons that someone can reach, and whether they can use them (R6, R17, R20, R26).

use std::sync::Arc;

use super::{Arm, Attack, Gm, Mode, Person, Red, Refusal, Weapon, action::need, event::Deed};
use crate::{
    engine::{PersonId, Seat, Target},
    geometry::Vec2,
};

impl Red {
    /// A turret's weapon, then those that they carry, then those that they fire from the wheel.
    pub fn arms(&self, who: PersonId) -> impl Iterator<Item = Arm> + Clone {
        let person = &self.people[who];
        let mounted = move |seat| {
            let vehicle = person.seated(seat).map(|id| &self.vehicles[id]).filter(|vehicle| vehicle.works());
            vehicle.into_iter().flat_map(move |vehicle| {
                let turret = person.station.checked_sub(vehicle.model.first_turret());
                let mounts = vehicle.model.fittings.weapons.iter().enumerate();
                let manned = mounts
                    .filter(move |(_, mount)| mount.turret == turret && turret.is_some() == (seat != Seat::Driver));
                manned.map(move |(index, _)| Arm::Mounted(vehicle.id, index))
            })
        };
        mounted(Seat::Passenger).chain((0..person.sheet.weapons.len()).map(Arm::Carried)).chain(mounted(Seat::Driver))
    }

    /// The one that they reach for first.
    pub fn usual_arm(&self, who: PersonId) -> Arm {
        self.arms(who).next().unwrap_or(Arm::Carried(0))
    }

    pub fn arm(&self, who: PersonId, arm: Arm) -> &Arc<Weapon> {
        match arm {
            Arm::Carried(index) => &self.people[who].sheet.weapons[index],
            Arm::Mounted(vehicle, index) => &self.vehicles[vehicle].model.fittings.weapons[index].weapon,
        }
    }

    pub fn weapon<At>(&self, attack: Attack<At>) -> &Arc<Weapon> {
        self.arm(attack.by, attack.weapon)
    }

    /// Unaimed, and in the weapon's usual way.
    pub fn plain_attack(&self, by: PersonId, target: Target, weapon: Arm) -> Attack {
        Attack { by, target, weapon, mode: self.arm(by, weapon).usual_mode(), aimed: None }
    }

    /// An explosive at a place.
    pub fn blast_at(&self, by: PersonId, target: Vec2, weapon: Arm) -> Attack<Vec2> {
        Attack { by, target, weapon, mode: Mode::Single, aimed: None }
    }

    /// The most that an attack's margin multiplies its damage by.
    pub fn multiplier(&self, attack: Attack) -> i32 {
        self.weapon(attack).autofire.as_ref().filter(|_| attack.mode == Mode::Autofire).map_or(1, |it| it.multiplier)
    }

    pub fn rounds(&self, who: PersonId, arm: Arm) -> u8 {
        match arm {
            Arm::Carried(index) => self.people[who].loaded[index],
            Arm::Mounted(vehicle, index) => self.vehicles[vehicle].loaded[index],
        }
    }

    pub(super) fn set_rounds(&mut self, who: PersonId, arm: Arm, rounds: u8) {
        match arm {
            Arm::Carried(index) => self.people[who].loaded[index] = rounds,
            Arm::Mounted(vehicle, index) => self.vehicles[vehicle].loaded[index] = rounds,
        }
    }

    fn has_arm(&self, who: PersonId, arm: Arm) -> Result<(), Refusal> {
        let carried = matches!(arm, Arm::Carried(index) if index < self.people[who].sheet.weapons.len());
        need(carried || self.arms(who).any(|held| held == arm), Refusal::NoWeapon)
    }

    /// Whether a weapon is loaded, and its owner has the hands for it.
    pub fn can_wield(&self, who: PersonId, arm: Arm, mode: Mode) -> Result<(), Refusal> {
        self.has_arm(who, arm)?;
        let (person, weapon) = (&self.people[who], self.arm(who, arm));
        need(!person.ducked, Refusal::Ducked)?;
        need(weapon.modes().any(|has| has == mode), Refusal::NoSuchMode)?;
        let rounds = weapon.magazine.map_or(u8::MAX, |_| self.rounds(who, arm));
        need(rounds > 0, Refusal::Empty)?;
        need(rounds >= mode.rounds(), Refusal::TooFewRounds)?;
        need(self.spare_hands(who, arm) >= 0, if weapon.hands > 1 { Refusal::NeedsBothHands } else { Refusal::NoHand })
    }

    /// The hands that would be idle while they use it. A mounted weapon takes none.
    pub(super) fn spare_hands(&self, who: PersonId, arm: Arm) -> i32 {
        let person = &self.people[who];
        let Arm::Carried(index) = arm else { return 1 };
        let steering = self.is_driving(person) && (self.house().drive_by || !(person.plugged || person.hands_off));
        let busy = steering || person.seated(Seat::Roof).is_some();
        person.hands() - i32::from(busy) - i32::from(person.sheet.weapons[index].hands)
    }

    pub(super) fn is_driving(&self, person: &Person) -> bool {
        person.seated(Seat::Driver).is_some_and(|vehicle| self.vehicles[vehicle].is_moving())
    }

    pub(super) fn may_reload(&self, arm: Arm) -> Result<(), Refusal> {
        let who = self.turn.person;
        self.has_arm(who, arm)?;
        need(self.arm(who, arm).magazine.is_some_and(|full| self.rounds(who, arm) < full), Refusal::Loaded)?;
        need(self.arm(who, arm).reloads, Refusal::NoReloading)?;
        self.free_action()
    }

    pub(super) fn reload(&mut self, arm: Arm, gm: &mut Gm) {
        let who = self.turn.person;
        self.spend_action();
        self.set_rounds(who, arm, self.arm(who, arm).magazine.unwrap_or(0));
        self.say_deed(gm, Deed::Reloaded(arm));
    }
}
