//! R20: a passenger holds their Action for a point in their vehicle's next Move.

use serde::{Deserialize, Serialize};

use super::{ActionUse, Attack, Gm, Red, Refusal, action::need, event::Deed};
use crate::{
    engine::{Asked, PersonId, Seat, Target, VehicleId},
    geometry::{Block, Curve},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// Attacked without further orders, where the vehicle's path gives the best chance.
    pub target: Option<Target>,
    pub action: ActionUse,
}

impl Red {
    pub(super) fn may_hold(&self, target: Option<Target>) -> Result<(), Refusal> {
        let actor = self.actor();
        let vehicle = actor.seated(Seat::Passenger).or(actor.seated(Seat::Roof)).ok_or(Refusal::NotPassenger)?;
        need(self.vehicles[vehicle].works(), Refusal::Wrecked)?;
        need(!actor.ducked, Refusal::Ducked)?;
        need(
            target.is_none_or(|target| target != actor.id.into() && self.is_there(target, actor.side)),
            Refusal::NoTarget,
        )?;
        self.free_action()
    }

    pub(super) fn hold(&mut self, target: Option<Target>, gm: &mut Gm) {
        self.spend_action();
        self.actor_mut().held = Some(Held { target, action: ActionUse::Ready });
        self.say_deed(gm, Deed::Held(target));
    }

    /// The attack that someone is waiting to make, with the first weapon that they can use.
    fn waiting_attack(&self, by: PersonId) -> Option<Attack> {
        let person = Some(&self.people[by]).filter(|person| person.can_fight())?;
        let target = person.held.filter(|held| held.action != ActionUse::Spent)?.target?;
        let mut attacks = self.arms(by).map(|weapon| self.plain_attack(by, target, weapon));
        attacks.find(|attack| self.can_wield(by, attack.weapon, attack.mode).is_ok())
    }

    /// How far along a curve the next held attack is best made, and whose it is.
    pub(super) fn next_held_attack(&self, vehicle: VehicleId, curve: &Curve) -> Option<(f32, PersonId)> {
        let size = self.vehicles[vehicle].model.size();
        let best_point = |attack: Attack| {
            let chances = curve.marks(2.0).filter_map(|metres| {
                let shot = self.shot_from(Block::new(curve.pose(metres), size), attack).ok()?;
                Some(((self.typical_dv(shot.defence), shot.metres), metres))
            });
            chances.min_by_key(|(difficulty, _)| *difficulty).map(|(_, metres)| (metres, attack.by))
        };
        let waiting = self
            .aboard(vehicle)
            .filter(|person| person.held.is_some())
            .filter_map(|person| self.waiting_attack(person.id));
        waiting.filter_map(best_point).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(super) fn fire_held(&mut self, holder: PersonId, gm: &mut Gm) -> Asked<()> {
        while let Some(attack) = self.waiting_attack(holder).filter(|&attack| self.shot(attack).is_ok()) {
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
