//! A spread of everything that might be legal.

use super::{Action, HexRules, Maneuver};
use crate::engine::Target;

/// Enough routes for a random player to wander by, and few enough to check each.
const MOST_LEGS: usize = 12;

impl HexRules {
    pub(super) fn candidates(&self) -> Vec<Action> {
        let mut actions = vec![Action::Begin, Action::End];
        if self.may_act().is_err() {
            return actions;
        }
        actions.extend([Action::Reverse, Action::Stop, Action::TakeControl, Action::TakeWheel, Action::Exit]);
        if let Ok(reach) = self.reach(true) {
            let whole: Vec<_> = reach.ways.iter().filter(|way| way.meets.is_none() && reach.is_whole(way)).collect();
            let spread = whole.iter().step_by(whole.len().div_ceil(MOST_LEGS).max(1));
            actions.extend(spread.map(|way| Action::Drive(reach.leg(way))));
        }
        let pits = self.enemy_vehicles().map(|vehicle| Maneuver::Pit(vehicle.id));
        let others = [Maneuver::DeadStop, Maneuver::Drift, Maneuver::Ski];
        let maneuvers = Maneuver::SPINS.map(Maneuver::BootlegTurn).into_iter().chain(others).chain(pits);
        actions.extend(maneuvers.map(|maneuver| Action::Maneuver(maneuver, None)));
        actions.extend(self.enemy_vehicles().filter_map(|vehicle| self.plot_ram(vehicle.id.into()).ok()));
        for weapon in 0..self.actor().sheet.weapons.len() {
            actions.extend(self.targets().map(|target| Action::Shoot { target, weapon }));
        }
        actions.extend(self.hex_of(self.turn.person).all_neighbors().map(Action::Walk));
        actions.extend(self.vehicles.iter().map(|vehicle| Action::Enter(vehicle.id)));
        actions
    }

    /// The active side's enemies, and their vehicles.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        let people = self.enemies(self.turn.side).map(|person| person.id.into());
        people.chain(self.enemy_vehicles().map(|vehicle| vehicle.id.into()))
    }
}
