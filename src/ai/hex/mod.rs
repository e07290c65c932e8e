//! Rules of thumb for `hex`. Everything is valued in hexes of progress toward the goal.

mod chart;
mod outlook;
mod piloting;

use super::Tactics;
use crate::{
    content::hexmap::Hex,
    dice::Generator,
    engine::{Rules, Target},
    rules::hex::{Action, Goal, HexRules, Person},
};

impl Tactics for HexRules {
    fn end_of_turn() -> Action {
        Action::End
    }

    fn parked(&self) -> Action {
        let act = || first_legal(self, [Action::TakeControl, Action::Stop]).or_else(|| best_shot(self).map(|it| it.1));
        self.may_act().ok().and_then(|()| act()).unwrap_or(Action::End)
    }

    fn ganger(&self, generator: &mut Generator) -> Action {
        if self.may_act().is_err() {
            return Action::End;
        }
        let moved = match self.actor().vehicle() {
            Some(_) => first_legal(self, [Action::TakeControl, Action::TakeWheel])
                .or_else(|| piloting::decide(self, generator)),
            None => on_foot(self),
        };
        moved.or_else(|| best_shot(self).map(|(_, shot)| shot)).unwrap_or(Action::End)
    }
}

fn first_legal(rules: &HexRules, actions: impl IntoIterator<Item = Action>) -> Option<Action> {
    actions.into_iter().find(|action| rules.check(action).is_ok())
}

/// What a point of damage to a unit is worth to the active side.
fn worth(rules: &HexRules, unit: Target) -> f32 {
    let runner = match rules.terms.goal {
        Goal::Stop { runner, side, intact, .. } if side != rules.turn.side => Some((runner, intact)),
        _ => None,
    };
    match unit {
        Target::Vehicle(id) => match runner {
            Some((runner, true)) if runner == id && rules.vehicles[id].is_broken() => -1.0,
            Some((runner, _)) if runner == id => 0.6,
            _ => 0.3,
        },
        Target::Person(id) => {
            let person = &rules.people[id];
            let wanted = runner.is_some_and(|(runner, _)| person.vehicle() == Some(runner));
            // The nearly beaten are the ones to finish.
            (1.5 - person.hp.share() * 0.8)
                * if person.is_at_wheel() { 1.0 } else { 0.7 }
                * if wanted { 1.5 } else { 1.0 }
        }
        Target::Cover(_) => 0.0,
    }
}

/// The best attack there is, and what it is worth. One that needs over 17 on the die is not worth the noise.
fn best_shot(rules: &HexRules) -> Option<(f32, Action)> {
    let guns = rules.actor().sheet.weapons.iter().enumerate().filter(|_| rules.turn.actions > 0);
    let shots = guns.flat_map(|(weapon, gun)| {
        rules.targets().filter_map(move |target| {
            let check = rules.shot(target, weapon).ok().filter(|check| check.modifier() + 17 >= check.dc())?;
            Some((rules.likely_damage(&check, gun, target) * worth(rules, target), Action::Shoot { target, weapon }))
        })
    });
    shots.filter(|(value, _)| *value > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))
}

/// The enemy to go for: whoever has the runner or threatens it, or else the nearest.
fn quarry(rules: &HexRules) -> Option<&Person> {
    let (side, here) = (rules.turn.side, rules.hex_of(rules.turn.person));
    rules.enemies(side).min_by_key(|enemy| {
        let gap = |hex| rules.hex_of(enemy.id).distance_to(hex);
        let priority = match rules.terms.goal {
            Goal::Stop { runner, side: theirs, .. } if theirs != side => {
                i32::from(enemy.vehicle() != Some(runner)) * 1_000
            }
            Goal::Stop { runner, .. } if rules.stands(runner) => 2 * gap(rules.hex_of(runner)),
            Goal::WipeOut => 0,
            _ => i32::from(enemy.vehicle().is_none()) * 1_000,
        };
        (priority + gap(here), !enemy.is_at_wheel())
    })
}

/// Takes any empty vehicle that is here, shoots if that is worth it, and otherwise closes in.
fn on_foot(rules: &HexRules) -> Option<Action> {
    let empty = rules.vehicles.iter().filter(|vehicle| rules.pilot(vehicle.id).is_none());
    if let Some(enter) = first_legal(rules, empty.map(|vehicle| Action::Enter(vehicle.id))) {
        return Some(enter);
    }
    let (here, there) = (rules.hex_of(rules.turn.person), rules.hex_of(quarry(rules)?.id));
    if here.distance_to(there) <= 1 || best_shot(rules).is_some_and(|(value, _)| value > 1.5) {
        return None;
    }
    let open = |hex: &_| rules.map.land(*hex).is_some_and(|land| !land.is_wall());
    let onward = |hex: &Hex| hex.all_neighbors().into_iter().filter(open).map(|next| (next, 1));
    let (path, _) = pathfinding::prelude::astar(&here, onward, |hex| hex.distance_to(there), |&hex| hex == there)?;
    first_legal(rules, [Action::Walk(path[1])])
}
