//! A figure on foot makes one move an activation, before its fire or after it.

use std::f32::consts::TAU;

use rand::RngExt;

use super::{
    Outlook,
    gunnery::{figure_worth, harm},
};
use crate::{
    dice::Generator,
    engine::{PersonId, Rules, Target},
    geometry::{Vec2, tidy},
    rules::skirmish::{ARMS_LENGTH, Action, Body, STRIDE, STRIKE_AP, STRIKE_WOUND, Stance},
};

/// The directions that are tried, beside the errand's.
const WAYS: u8 = 6;
/// A move must gain this much, so that nobody fidgets.
const WORTH_MOVING: f32 = 0.02;

pub fn decide(outlook: &Outlook, generator: &mut Generator) -> Option<Action> {
    let game = outlook.game;
    let firing = game.activation.ap_fired > 0 && outlook.shot.is_some();
    let walk = || (!game.activation.moved && !firing).then(|| walk(outlook, generator)).flatten();
    board(outlook).or_else(|| strike(outlook)).or_else(walk)
}

/// A convoy's vehicle must not stand without a driver.
fn board(outlook: &Outlook) -> Option<Action> {
    let (game, here) = (outlook.game, outlook.me.standing()?);
    let vehicle = game.vehicles.iter().find(|it| {
        it.side == Some(outlook.me.side) && game.markers_ahead(it).is_some() && game.occupants(it.id).next().is_none()
    })?;
    let enter = Action::Enter { vehicle: vehicle.id, as_passenger: false };
    let walk = || game.step_toward(vehicle.footprint().nearest(here), game.ap_left()).ok().map(Action::Walk);
    if game.check(&enter).is_ok() { Some(enter) } else { walk() }
}

fn nearest_figure(outlook: &Outlook) -> Option<PersonId> {
    if let Target::Person(foe) = *outlook.enemies.first()? { Some(foe) } else { None }
}

/// What this many AP of close combat gain, less what they risk.
fn brawl(outlook: &Outlook, foe: PersonId, ap: u32) -> f32 {
    let (game, me, foe) = (outlook.game, outlook.me, &outlook.game.figures[foe]);
    let edge = me.sheet.quality.bonus() - foe.sheet.quality.bonus();
    let beats = |edge: i32| (1..=6).map(|face| (face + edge - 1).clamp(0, 6)).sum::<i32>() as f32 / 36.0;
    let kills = beats(edge) * harm(game, STRIKE_WOUND, foe.id.into());
    let dies = beats(-edge) * harm(game, STRIKE_WOUND, me.id.into());
    let settled = 1.0 - (1.0 - kills - dies).powi((ap / STRIKE_AP) as i32);
    settled * (kills * figure_worth(foe) - dies * figure_worth(me)) / (kills + dies).max(f32::EPSILON)
}

/// Close combat can go either way, so it is for the better fighter once the firing is done, or for one with no gun.
fn strike(outlook: &Outlook) -> Option<Action> {
    let foe = nearest_figure(outlook).filter(|_| outlook.shot.is_none())?;
    let keen = brawl(outlook, foe, STRIKE_AP) > 0.0 || outlook.me.sheet.weapons.is_empty();
    Some(Action::Strike(foe)).filter(|strike| keen && outlook.game.check(strike).is_ok())
}

fn walk(outlook: &Outlook, generator: &mut Generator) -> Option<Action> {
    let (game, from, left) = (outlook.game, outlook.me.standing()?, outlook.game.ap_left());
    let (foe, armed) = (nearest_figure(outlook), !outlook.me.sheet.weapons.is_empty());
    let worth = |at: Vec2, ap: u32| {
        let stance = Stance { figure: outlook.me, body: Body::Base(at), ap_moved: 0 };
        let adjacent = foe.filter(|&foe| stance.body.gap(&game.body(foe)) <= ARMS_LENGTH);
        let spare = (left - ap).saturating_sub(if armed { game.firing_ap(false) } else { 0 });
        let blows = adjacent.map_or(0.0, |foe| brawl(outlook, foe, spare).max(0.0));
        outlook.exchange(&stance, left - ap, 0) + blows + outlook.errand_worth(at)
    };
    let spare = left.saturating_sub(game.firing_ap(false));
    let (start, short) = (generator.random_range(0.0..TAU), if spare > 0 { spare } else { left });
    let around = (0..WAYS).map(|way| {
        let way = Vec2::from_angle(start + f32::from(way) * TAU / f32::from(WAYS));
        tidy(from + way * (game.table.reach(from, way, short as f32 * STRIDE) - 0.05))
    });
    let onward = [short, left].into_iter().take(1 + usize::from(short < left));
    let onward = onward.filter_map(|ap| game.step_toward(outlook.errand.to, ap).ok());
    let charge = foe.map(|foe| game.body(foe).centre()).filter(|to| to.distance(from) < left as f32 * STRIDE);
    let charge = charge.and_then(|to| game.step_toward(to, left).ok());
    let open = around.filter(|&to| !game.wall_between(from, to)).chain(onward).chain(charge);
    let walks = open.filter_map(|to| Some((worth(to, game.walk_to(to).ok()?.ap), to)));
    let (best, to) = walks.max_by(|a, b| a.0.total_cmp(&b.0))?;
    // Whoever stays to fire can still move afterwards.
    let head_start = if outlook.shot.is_some() { spare as f32 * STRIDE * outlook.errand.pull * 0.5 } else { 0.0 };
    (best > worth(from, 0) + WORTH_MOVING + head_start).then_some(Action::Walk(to))
}
