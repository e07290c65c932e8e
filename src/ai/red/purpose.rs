//! What the active person wants.

use crate::{
    engine::Target,
    geometry::{Block, Vec2},
    rules::red::{Goal, Person, Red},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Fight,
    /// Make for an exit, to win or to get away.
    Leave {
        exit: u32,
        at: Vec2,
    },
    /// Stay out of the line of fire: the fight is lost with them.
    Hide,
    GiveUp,
}

impl Purpose {
    pub fn of(red: &Red) -> Self {
        let me = red.actor();
        let here = red.footprint(me.id).centre;
        let exits = &red.street.terrain.layout.exits;
        let leave_by = |exit: u32| {
            let line = Block::strip(exits[exit as usize].from, exits[exit as usize].to, 0.0);
            Self::Leave { exit, at: line.nearest(here).lerp(line.centre, 0.5) }
        };
        match red.terms.goal {
            Goal::Escape { side, exit, .. } if side == me.side => return leave_by(exit),
            Goal::Protect { unit, .. } if unit == me.id.into() => return Self::Hide,
            _ => {}
        }
        let friends = red.people.iter().filter(|person| person.side == me.side && person.can_fight());
        let outnumbered = red.foes_of(me.side).count() >= 2 * friends.clone().count();
        // Nobody drives off with friends aboard who still want to fight.
        let all_hurt = me.hp.0.under_half()
            && friends
                .filter(|it| it.vehicle().is_some() && it.vehicle() == me.vehicle())
                .all(|it| it.hp.0.under_half());
        let nearest_exit = (0..exits.len() as u32)
            .min_by_key(|&exit| exits[exit as usize].from.midpoint(exits[exit as usize].to).distance(here) as u32);
        match nearest_exit {
            _ if me.is_mortally_wounded() => Self::GiveUp,
            _ if !(outnumbered && all_hurt) => Self::Fight,
            Some(exit) if me.vehicle().is_some_and(|vehicle| red.vehicles[vehicle].works()) => leave_by(exit),
            _ if me.hp.0.share() <= 0.25 => Self::GiveUp,
            _ => Self::Fight,
        }
    }
}

/// How much more than usual it matters to hurt this target.
pub fn priority(red: &Red, target: Target) -> f32 {
    let racing = matches!(red.terms.goal, Goal::Escape { side, .. } if side != red.turn.side);
    let is_ward = matches!(red.terms.goal, Goal::Protect { unit, .. } if unit == target);
    if let Some(course) = &red.terms.course {
        return super::chase::priority(red, course, target);
    }
    match target {
        _ if is_ward => 1.5,
        Target::Person(id) if red.people[id].is_mortally_wounded() => 0.2,
        // Someone nearly down is worth finishing.
        Target::Person(id) => 1.4 - 0.4 * red.people[id].hp.0.share(),
        Target::Vehicle(id) if racing || red.vehicles[id].height > 0 => 1.0,
        Target::Vehicle(_) | Target::Cover(_) => 0.35,
    }
}

/// The enemy most worth going after.
pub fn quarry(red: &Red) -> Option<&Person> {
    let here = red.footprint(red.turn.person).centre;
    let appeal = |foe: &&Person| priority(red, foe.id.into()) / (20.0 + red.footprint(foe.id).centre.distance(here));
    red.foes_of(red.turn.side).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
}
