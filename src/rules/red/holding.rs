//! R20: a passenger holds their Action for a point in their vehicle's next Move.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{ActionUse, Attack, Gm, Person, REACH, Red, Refusal, action::need, event::Deed};
use crate::{
    engine::{Asked, PersonId, Seat, Target, VehicleId},
    geometry::{Block, Curve},
};

/// Someone watching for any enemy minds only this many, the nearest.
const FOES_WATCHED: usize = 4;

/// What a held attack waits for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    /// Their player's word, during the driver's turn.
    Order,
    /// The point of the vehicle's path that gives the best chance at any enemy.
    Anyone,
    /// The same for this target, and for anyone once it is down.
    Target(Target),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub mark: Mark,
    pub action: ActionUse,
}

impl Red {
    pub(super) fn may_hold(&self, mark: Mark) -> Result<(), Refusal> {
        let actor = self.actor();
        let vehicle = actor.seated(Seat::Passenger).or(actor.seated(Seat::Roof)).ok_or(Refusal::NotPassenger)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        need(!actor.ducked, Refusal::Ducked)?;
        if let Mark::Target(target) = mark {
            need(target != actor.id.into() && self.is_there(target, actor.side), Refusal::NoTarget)?;
        }
        self.free_action()
    }

    /// Whether someone aboard will attack, with no more orders, as the active person's vehicle moves.
    pub(super) fn has_held_fire(&self) -> bool {
        let waits = |held: Held| held.mark != Mark::Order;
        self.actor().vehicle().is_some_and(|vehicle| self.aboard(vehicle).any(|person| person.held.is_some_and(waits)))
    }

    pub(super) fn without_held_fire(&self) -> Option<Self> {
        let mut quiet = self.has_held_fire().then(|| self.clone())?;
        quiet.people.iter_mut().for_each(|person| person.held = None);
        Some(quiet)
    }

    pub(super) fn hold(&mut self, mark: Mark, gm: &mut Gm) {
        self.spend_action();
        self.actor_mut().held = Some(Held { mark, action: ActionUse::Ready });
        self.say_deed(gm, Deed::Held(mark));
    }

    /// Whom someone is waiting to attack.
    fn marks_of(&self, holder: &Person) -> SmallVec<[Target; 8]> {
        let standing = |target| match target {
            Target::Person(id) => self.people.get(id).is_some_and(|it| it.can_fight() && !it.hp.0.empty()),
            Target::Vehicle(id) => self.vehicles.get(id).is_some_and(|it| it.works()),
            Target::Cover(id) => !self.cover[id.index()].0.empty(),
        };
        match holder.held.filter(|held| held.action != ActionUse::Spent && holder.can_fight()).map(|held| held.mark) {
            None | Some(Mark::Order) => SmallVec::new(),
            Some(Mark::Target(target)) if standing(target) => [target].into_iter().collect(),
            Some(_) => {
                let here = self.footprint(holder.id).centre;
                let foes = self.foes_of(holder.side).map(|foe| Target::from(foe.id));
                let mut foes: SmallVec<[_; 8]> =
                    foes.filter(|&it| standing(it) && self.is_there(it, holder.side)).collect();
                foes.sort_by_key(|&foe| self.footprint(foe).centre.distance(here) as u32);
                foes.truncate(FOES_WATCHED);
                foes
            }
        }
    }

    /// The easiest attack from any of these places, with the first weapon that they can use.
    fn best_held_attack(&self, holder: &Person, places: impl Iterator<Item = (f32, Block)>) -> Option<(f32, Attack)> {
        let (by, marks) = (holder.id, self.marks_of(holder));
        let first = *marks.first()?;
        let mut attacks = self.arms(by).map(|weapon| self.plain_attack(by, first, weapon));
        let usual = attacks.find(|attack| self.can_wield(by, attack.weapon, attack.mode).is_ok())?;
        let (weapon, mut best) = (self.weapon(usual), None);
        for (along, from) in places {
            for &target in &marks {
                let (attack, metres) = (Attack { target, ..usual }, self.range(by, from, target));
                let dv = if weapon.is_melee() { (metres <= REACH).then_some(0) } else { weapon.dv(usual.mode, metres) };
                let Some(difficulty) = dv.map(|dv| (self.glass_before(attack) > 0, dv, metres)) else { continue };
                // Finding a line of sight is the slow part, so it comes last.
                if best.is_none_or(|(easiest, _)| difficulty < easiest) && self.shot_from(from, attack).is_ok() {
                    best = Some((difficulty, (along, attack)));
                }
            }
        }
        best.map(|(_, found)| found)
    }

    /// How far along a curve the next held attack is best made, and whose it is.
    pub(super) fn next_held_attack(&self, vehicle: VehicleId, curve: &Curve) -> Option<(f32, PersonId)> {
        let size = self.vehicles[vehicle].model.size();
        let places = || curve.marks(2.0).map(|metres| (metres, Block::new(curve.pose(metres), size)));
        let attacks = self.aboard(vehicle).filter_map(|holder| self.best_held_attack(holder, places()));
        attacks.map(|(metres, attack)| (metres, attack.by)).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(super) fn fire_held(&mut self, holder: PersonId, gm: &mut Gm) -> Asked<()> {
        let here = |red: &Self| red.best_held_attack(&red.people[holder], [(0.0, red.footprint(holder))].into_iter());
        while let Some((_, attack)) = here(self).filter(|&(_, attack)| self.shot(attack).is_ok()) {
            self.attack(attack, gm)?;
        }
        self.people[holder].held = None;
        Ok(())
    }

    /// As a vehicle's Move ends, those still waiting attack if they can, and every hold lapses.
    pub(super) fn release_holds(&mut self, vehicle: VehicleId, gm: &mut Gm) -> Asked<()> {
        self.crew_in_order(vehicle).into_iter().try_for_each(|who| self.fire_held(who, gm))
    }
}
