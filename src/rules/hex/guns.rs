//! X11: attacks.

use super::{
    Gm, HexRules, Person, Refusal, Weapon,
    checks::{Check, Purpose},
    event::Blow,
};
use crate::{
    content::hexmap::{Hex, Land},
    engine::{Asked, Degree, Target, Topic, allowed, need},
};

const MOST_INCREMENTS: u32 = 6;

impl Person {
    pub fn can_wield(&self, weapon: &Weapon) -> bool {
        weapon.hands == 1 || !self.is_at_wheel()
    }
}

impl HexRules {
    /// The check for an attack by the active person, if they can make it.
    pub fn shot(&self, target: Target, weapon: usize) -> Result<Check, Refusal> {
        let me = self.actor();
        let weapon = me.sheet.weapons.get(weapon).ok_or(Refusal::Unarmed)?;
        need(me.can_wield(weapon), Refusal::TwoHands)?;
        self.afford(1)?;
        need(self.stands(target) && target != me.id.into(), Refusal::NoTarget)?;
        let (from, to) = (self.hex_of(me.id), self.hex_of(target));
        let check = self.aim(me, weapon, target, from.unsigned_distance_to(to)).ok_or(Refusal::OutOfRange)?;
        need(self.in_sight(from, to), Refusal::OutOfSight)?;
        Ok(check.with("Multiple attack", -5 * i32::from(self.turn.attacks.min(2))))
    }

    /// The check for a first attack at this distance. None if that is out of range.
    pub fn aim(&self, by: &Person, weapon: &Weapon, target: Target, hexes: u32) -> Option<Check> {
        let increments = Some(hexes.div_ceil(weapon.increment).max(1)).filter(|&count| count <= MOST_INCREMENTS)?;
        let against = |ac| Check::new(by.id, Purpose::Attack(target), ("Attack", by.sheet.attack), ac);
        let check = match target {
            Target::Vehicle(id) => against(13).at_speed(self.vehicles[id].motion.speed),
            Target::Person(id) => {
                let shell = self.people[id].vehicle().filter(|&vehicle| Some(vehicle) != by.vehicle());
                let covered = shell.is_some_and(|vehicle| !self.vehicles[vehicle].model.open);
                against(self.people[id].sheet.ac).harder("cover", if covered { 4 } else { 0 })
            }
            Target::Cover(_) => return None,
        };
        let (ride, jolt) = match by.vehicle().map(|id| &self.vehicles[id]) {
            Some(vehicle) if vehicle.out_of_control => ("Out of control", -4),
            Some(vehicle) if vehicle.motion.speed > vehicle.cruise() => ("Pushed", -4),
            // An ordinary Stop still spoils this round's aim, which is what a Dead Stop is for.
            Some(vehicle) if vehicle.is_moving() || vehicle.motion.hexes > 0 => ("Moving", -2),
            _ => ("", 0),
        };
        Some(check.with("Range", -2 * (increments as i32 - 1)).with(ride, jolt))
    }

    /// Roughly what an attack deals on average, for ranking targets. Odds on show come from playing it.
    pub fn likely_damage(&self, check: &Check, weapon: &Weapon, target: Target) -> f32 {
        let ([critical, hit, ..], mean) = (check.chances(), weapon.damage.mean());
        let Target::Vehicle(id) = target else { return (2.0 * critical + hit) * mean };
        // The better rolls pass a Hardness that the mean does not.
        let past = |damage: f32| (damage - self.vehicles[id].model.hardness as f32).max(0.0);
        (critical + hit) * (past(mean * 0.55) + 2.0 * past(mean) + past(mean * 1.45)) / 4.0
    }

    /// A line that runs between two hexes may pass through either, so it is tried from both ends.
    pub fn in_sight(&self, from: Hex, to: Hex) -> bool {
        let clear = |hex| !matches!(self.map.land(hex), Some(Land::Town | Land::Rock));
        from.line_to(to).all(clear) || from.line_to(to).all(|hex| clear(from + to - hex))
    }

    pub(super) fn shoot(&mut self, target: Target, weapon: usize, gm: &mut Gm) -> Asked<()> {
        let (check, by) = (allowed(self.shot(target, weapon)), Target::Person(self.turn.person));
        let dice = self.actor().sheet.weapons[weapon].damage;
        self.reveal(by);
        self.reveal(target);
        self.turn.actions -= 1;
        self.turn.attacks += 1;
        let degree = self.attempt(check, gm)?;
        if degree.passed() {
            let mut blow = Blow::rolled(dice, self.roll(by, dice, Topic::Combat, gm)?, 0);
            if degree == Degree::CriticalSuccess && matches!(target, Target::Person(_)) {
                blow.save = Degree::CriticalFailure;
            }
            self.harm(target, Some(by), blow, gm);
        }
        Ok(())
    }
}
