//! What an attack is worth, here or from somewhere else.

use smallvec::SmallVec;

use super::{first_legal, purpose::priority};
use crate::{
    engine::Target,
    geometry::Block,
    rules::red::{Action, Attack, Part, Person, RANGE_BANDS, REACH, Red, Weapon, chance_to_beat},
};

/// Only the nearest few enemies decide where it is good to stand.
const FOES_MINDED: usize = 3;
/// A melee attack is opposed, and about this hard to land.
const TYPICAL_EVASION: i32 = 14;

/// The damage that a hit usually gets past armour, times the attacks in an Action.
fn punch(red: &Red, weapon: &Weapon, target: Target, aimed: Option<Part>) -> f32 {
    let sp = match target {
        Target::Person(id) if aimed == Some(Part::Head) => red.people[id].head_sp,
        Target::Person(id) => red.people[id].sp,
        Target::Vehicle(id) => red.vehicles[id].sp,
        Target::Cover(_) => 0,
    };
    let through = (weapon.damage.mean() - weapon.armour_met(sp) as f32).max(0.7);
    through * aimed.map_or(f32::from(weapon.rof), |part| if part == Part::Body { 1.0 } else { 2.0 })
}

/// The best attack that the active person can make now.
pub fn best_attack(red: &Red) -> Option<(f32, Attack)> {
    let me = red.actor();
    let mut best: Option<(f32, Attack)> = None;
    for target in red.enemy_targets() {
        let parts = if matches!(target, Target::Person(_)) {
            [None, Some(Part::Head), Some(Part::Body)].as_slice()
        } else {
            &[None, Some(Part::WeakPoint)]
        };
        for (weapon, &aimed) in
            (0..me.sheet.weapons.len()).flat_map(|weapon| parts.iter().map(move |aimed| (weapon, aimed)))
        {
            let attack = Attack { by: me.id, target, weapon, aimed };
            let stake = punch(red, red.weapon(attack), target, aimed) * priority(red, target);
            if best.is_some_and(|(worth, _)| stake <= worth)
                || (aimed == Some(Part::Body) && !red.terms.house.occupants_need_aimed_shot)
            {
                continue;
            }
            let Ok(shot) = red.shot(attack) else { continue };
            let worth =
                stake * red.typical_dv(shot.defence).map_or(1.0, |dv| chance_to_beat(red.attack_bonus(attack), dv));
            if worth > best.map_or(0.0, |best| best.0) {
                best = Some((worth, attack));
            }
        }
    }
    best
}

/// Attacks if that is any use, and otherwise reloads.
pub fn use_action(red: &Red) -> Option<Action> {
    let (me, best) = (red.actor(), best_attack(red));
    let low = |weapon: usize| me.sheet.weapons[weapon].magazine.is_some_and(|full| me.loaded[weapon] <= full / 2);
    let idle = best.is_none_or(|(worth, attack)| worth < 0.6 || (attack.weapon > 0 && me.loaded[0] == 0 && low(0)));
    let reload =
        (0..me.sheet.weapons.len()).filter(|&weapon| idle && low(weapon)).map(|weapon| Action::Reload { weapon });
    first_legal(red, reload).or(best.map(|(_, attack)| Action::Attack(attack)))
}

/// One person's usual weapon, sized up against one target.
struct Gun<'a> {
    weapon: &'a Weapon,
    bonus: i32,
    stake: f32,
}

impl<'a> Gun<'a> {
    fn new(red: &'a Red, by: &'a Person, target: &Person) -> Self {
        let attack = Attack { by: by.id, target: target.id.into(), weapon: 0, aimed: None };
        let weapon = red.weapon(attack);
        Self { weapon, bonus: red.attack_bonus(attack), stake: punch(red, weapon, attack.target, None) }
    }

    fn worth(&self, metres: u32) -> f32 {
        let dv =
            if self.weapon.is_melee() { (metres <= REACH).then_some(TYPICAL_EVASION) } else { self.weapon.dv(metres) };
        dv.map_or(0.0, |dv| self.stake * chance_to_beat(self.bonus, dv))
    }
}

/// What someone's usual weapon would be worth against a target at its best range.
pub fn best_case(red: &Red, by: &Person, target: &Person) -> f32 {
    let gun = Gun::new(red, by, target);
    gun.worth(best_range(gun.weapon)) * priority(red, target.id.into())
}

/// The far end of the range band where a weapon's DV is lowest.
pub fn best_range(weapon: &Weapon) -> u32 {
    weapon.dvs.iter().zip(RANGE_BANDS).min_by_key(|(dv, _)| **dv).map_or(REACH - 1, |(_, metres)| metres)
}

/// The exchange of fire between some friends who move together and the enemies nearest them.
pub struct Standoff<'a> {
    red: &'a Red,
    foes: SmallVec<[Foe<'a>; FOES_MINDED]>,
}

struct Foe<'a> {
    target: Target,
    priority: f32,
    theirs: Gun<'a>,
    /// The active person's comes first.
    ours: SmallVec<[Gun<'a>; 4]>,
}

#[derive(Clone, Copy, Default)]
pub struct Exchange {
    pub mine: f32,
    pub friends: f32,
    pub taken: f32,
}

impl<'a> Standoff<'a> {
    pub fn new(red: &'a Red) -> Self {
        let me = red.actor();
        let here = red.footprint(me.id).centre;
        let mut foes: SmallVec<[_; 8]> = red
            .foes_of(me.side)
            .map(|foe| (red.footprint(foe.id).centre.distance(here) / priority(red, foe.id.into()), foe))
            .collect();
        foes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let with_me = |it: &&Person| {
            it.id != me.id
                && it.side == me.side
                && it.can_fight()
                && it.vehicle().is_some()
                && it.vehicle() == me.vehicle()
        };
        let size_up = |&(_, foe): &(f32, &'a Person)| Foe {
            target: foe.id.into(),
            priority: priority(red, foe.id.into()),
            theirs: Gun::new(red, foe, me),
            ours: std::iter::once(me)
                .chain(red.people.iter().filter(with_me))
                .map(|friend| Gun::new(red, friend, foe))
                .collect(),
        };
        Self { red, foes: foes.iter().take(FOES_MINDED).map(size_up).collect() }
    }

    /// What a round of fire would come to, were they standing there.
    pub fn at(&self, footprint: Block) -> Exchange {
        let mut exchange = Exchange::default();
        for foe in &self.foes {
            let Some(metres) = self.red.range_in_sight(self.red.turn.person, footprint, foe.target) else { continue };
            exchange.mine = exchange.mine.max(foe.ours[0].worth(metres) * foe.priority);
            exchange.friends =
                exchange.friends.max(foe.ours[1..].iter().map(|gun| gun.worth(metres) * foe.priority).sum());
            exchange.taken += foe.theirs.worth(metres);
        }
        exchange
    }
}
