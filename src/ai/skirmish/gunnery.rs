//! What a shot is worth.

use crate::{
    dice::Dice,
    engine::Target,
    rules::skirmish::{Aim, Figure, Shot, Sighting, Skirmish, Stance, Vehicle, Weapon},
};

/// About the chance that the dice come to this much or more.
fn reaches(dice: Dice, total: i32) -> f32 {
    let (count, sides) = (f32::from(dice.count), f32::from(dice.sides));
    // A ramp with the spread of the true curve, which costs a few multiplications.
    let width = (count * (sides * sides - 1.0)).sqrt() + 0.1;
    let chance = 0.5 + (dice.mean() + 0.5 - total as f32) / width;
    let possible = total as f32 <= count * sides + f32::from(dice.bonus);
    if possible { chance.clamp(0.02, 1.0) } else { 0.0 }
}

pub fn figure_worth(figure: &Figure) -> f32 {
    let heavy = figure.sheet.weapons.iter().any(|weapon| weapon.damage.mean() > 15.0);
    1.0 + 0.15 * figure.sheet.quality.bonus() as f32 + f32::from(heavy)
}

pub fn vehicle_worth(game: &Skirmish, vehicle: &Vehicle) -> f32 {
    let (crew, prize) = (game.occupants(vehicle.id).count() as f32, f32::from(game.markers_ahead(vehicle).is_some()));
    let manned = crew.min(1.0) * (0.5 + vehicle.model.built_in.len() as f32 * 1.5);
    0.8 * crew + manned + 2.0 * prize
}

/// The share of a vehicle that a damage roll takes, on average. Major damage is half a loss.
pub fn wrecks(dice: Dice, vehicle: &Vehicle) -> f32 {
    (reaches(dice, vehicle.model.major_damage) + reaches(dice, vehicle.model.destroyed)) / 2.0
}

/// The share of a target that one hit takes, on average.
pub fn harm(game: &Skirmish, dice: Dice, target: Target) -> f32 {
    match target {
        Target::Vehicle(id) => wrecks(dice, &game.vehicles[id]),
        Target::Person(id) => {
            let sheet = &game.figures[id].sheet;
            0.8 * reaches(dice, sheet.armour + sheet.quality.toughness()) + 0.2 * reaches(dice, sheet.armour + 1)
        }
        Target::Cover(_) => 0.0,
    }
}

pub fn worth(game: &Skirmish, target: Target) -> f32 {
    match target {
        Target::Vehicle(id) => vehicle_worth(game, &game.vehicles[id]),
        Target::Person(id) => figure_worth(&game.figures[id]),
        Target::Cover(_) => 0.0,
    }
}

/// The share of a target that this many AP of fire take.
pub fn volley(weapon: &Weapon, aim: &Aim, ap: u32, harm: f32) -> f32 {
    let bursts = u32::from(weapon.burst > 1 && ap >= weapon.cost(true));
    let dice = bursts * u32::from(weapon.burst) + (ap - bursts * weapon.cost(true)) / weapon.ap;
    let (first, second) = aim.faces();
    let hit: f32 = [first].into_iter().chain(second).map(|least| f32::from(7 - least) / 6.0).product();
    1.0 - (1.0 - hit * harm).powi(dice as i32)
}

/// The best use of this many AP against one target, from a stance of the active figure.
pub fn best_against(game: &Skirmish, stance: &Stance, ap: u32, seen: Sighting) -> Option<(f32, Shot)> {
    let target = seen.target;
    let shots = game.weapons(stance.figure).enumerate().filter_map(|(index, (weapon, built_in))| {
        let ap = ap.min(game.firing_ap(built_in));
        (ap >= weapon.ap).then(|| game.may_wield(stance.figure, weapon, built_in).ok())??;
        let aim = game.modifiers(stance, (weapon, built_in), seen).ok()?;
        let shot = Shot { target, weapon: index, burst: weapon.burst > 1 && ap >= weapon.cost(true) };
        Some((volley(weapon, &aim, ap, harm(game, weapon.damage, target)), shot))
    });
    // Of equals the first, so that nobody swaps guns for nothing.
    shots.min_by(|a, b| b.0.total_cmp(&a.0))
}

/// The shot to take now, with the worth of all the fire that is left.
pub fn best_shot(game: &Skirmish, enemies: &[Target]) -> Option<(f32, Shot)> {
    if game.firing_ap(false) == 0 {
        return None;
    }
    let stance = game.stance(game.actor());
    let shots = enemies.iter().filter_map(|&target| {
        let (share, shot) = best_against(game, &stance, game.ap_left(), game.sight(&stance, target)?)?;
        Some((share * worth(game, target), shot))
    });
    shots.filter(|(worth, _)| *worth > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))
}
