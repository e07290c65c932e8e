//! R4, R21 and R22: armour, wounds and dying.

use std::sync::Arc;

use super::{
    Event, Gm, Life, Red, Weapon,
    event::{Deed, Harm},
};
use crate::{
    dice::{Dice, Faces},
    engine::{Asked, Gauge, PersonId, Reading, Target, Topic},
};

/// Damage on its way to a target's armour.
#[derive(Clone)]
pub(super) struct Blow {
    pub by: Option<Target>,
    pub dice: Option<(Dice, Faces)>,
    pub rolled: i32,
    /// What autofire multiplies the roll by.
    pub burst: i32,
    /// What the damage left after SP is multiplied by.
    pub times: i32,
    pub to_the_head: bool,
    /// Two or more of an attack's dice showed a 6 (R23).
    pub critical: bool,
    pub weapon: Option<Arc<Weapon>>,
}

impl Blow {
    pub fn plain(by: Option<Target>, rolled: i32) -> Self {
        Self { by, dice: None, rolled, burst: 1, times: 1, to_the_head: false, critical: false, weapon: None }
    }

    pub fn of(by: Option<Target>, dice: Dice, faces: Faces) -> Self {
        let rolled = dice.total(&faces);
        Self { dice: Some((dice, faces)), ..Self::plain(by, rolled) }
    }

    /// What it does to something with this SP and these points.
    fn against(self, target: Target, sp: i32, points: &mut Gauge) -> Harm {
        let Self { by, dice, rolled, burst, times, .. } = self;
        let (amount, before) = ((rolled * burst - sp).max(0) * times, points.left);
        points.lose(amount);
        Harm { target, by, dice, rolled, burst, sp, times, amount, before, left: points.left }
    }
}

impl Red {
    pub(super) fn points_and_armour(&mut self, target: Target, head: bool) -> (&mut Gauge, Option<&mut i32>) {
        match target {
            Target::Cover(id) => (&mut self.cover[id.index()].0, None),
            Target::Vehicle(id) => {
                let vehicle = &mut self.vehicles[id];
                (&mut vehicle.sdp.0, Some(&mut vehicle.sp))
            }
            Target::Person(id) => {
                let person = &mut self.people[id];
                (&mut person.hp.0, Some(if head { &mut person.head_sp } else { &mut person.sp }))
            }
        }
    }

    /// Gives the damage that got through.
    pub(super) fn harm(&mut self, target: Target, blow: Blow, gm: &mut Gm) -> i32 {
        let (points, armour) = self.points_and_armour(target, blow.to_the_head);
        let sp = armour.as_deref().copied().unwrap_or(0);
        let sp = blow.weapon.as_ref().map_or(sp, |weapon| weapon.armour_met(sp));
        let harm = blow.against(target, sp, points);
        if let Some(armour) = armour.filter(|_| harm.amount > 0) {
            *armour = (*armour - 1).max(0);
        }
        match target {
            Target::Person(id) if harm.before < 1 && harm.amount > 0 => self.people[id].death_save_penalty += 1,
            Target::Vehicle(id) if harm.left < 1 => {
                self.halt(id);
                self.vehicles[id].started = false;
            }
            _ => {}
        }
        let amount = harm.amount;
        self.say(gm, Event::Harmed(harm));
        amount
    }

    /// An attack's damage, with the critical injury and the fire that it may bring a person.
    pub(super) fn wound(&mut self, target: Target, blow: Blow, gm: &mut Gm) -> Asked<()> {
        let Target::Person(who) = target else {
            self.harm(target, blow, gm);
            return Ok(());
        };
        let (criticals, burns) = blow.weapon.as_ref().map_or((false, 0), |weapon| (weapon.criticals, weapon.burns));
        let (critical, to_the_head, dying) = (blow.critical, blow.to_the_head, self.people[who].hp.0.empty());
        let amount = self.harm(target, blow, gm);
        if criticals && (critical || (dying && amount > 0)) {
            self.critical_injury(who, to_the_head, gm)?;
        }
        if burns > self.people[who].burning {
            self.people[who].burning = burns;
            self.say(gm, Event::Did { who, deed: Deed::CaughtFire });
        }
        Ok(())
    }

    /// Bulletproof glass is cover: it takes the whole blow, even the one that breaks it (R26).
    pub(super) fn hit_glass(&mut self, who: PersonId, blow: Blow, gm: &mut Gm) {
        let (Some(vehicle), station) = (self.people[who].vehicle(), self.people[who].station) else { return };
        let pane = &mut self.vehicles[vehicle].glass[station];
        let harm = Blow { times: 1, ..blow }.against(who.into(), 0, &mut Gauge::full(*pane));
        *pane = harm.left;
        self.say(gm, Event::GlassHit(harm));
    }

    /// Damage straight to HP, past any armour.
    pub(super) fn injure(&mut self, who: PersonId, amount: i32, gm: &mut Gm) {
        let harm = Blow::plain(None, amount).against(who.into(), 0, &mut self.people[who].hp.0);
        self.say(gm, Event::Harmed(harm));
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
}
