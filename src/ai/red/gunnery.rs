//! What an attack is worth, here or from somewhere else.

use smallvec::SmallVec;

use super::{first_legal, purpose::priority};
use crate::{
    engine::{PersonId, Target},
    geometry::{Block, Vec2},
    rules::red::{Action, Arm, Attack, Mode, Part, Person, RANGE_BANDS, REACH, Red, Skill, Weapon, chance_to_beat},
};

/// Only the nearest few enemies decide where it is good to stand.
const FOES_MINDED: usize = 3;
/// A melee attack is opposed, and about this hard to land.
const TYPICAL_EVASION: i32 = 14;
/// Anything worth less than this is not worth the breath, or the rounds.
pub const HOPELESS: f32 = 0.3;
/// Wearing down bulletproof glass is worth this share of the same damage to whoever is behind it.
const GLASS: f32 = 0.25;
/// What each die past the first adds to an attack on a person, in critical injuries.
const CRITICALS: f32 = 0.25;

/// The damage that a hit usually gets past armour, with autofire's multiplier at `burst`.
fn through(red: &Red, attack: Attack, burst: i32) -> f32 {
    let weapon = red.weapon(attack);
    let dice = weapon.damage_in(attack.mode);
    let rolled = dice.mean() * burst as f32;
    let (sp, extra) = match attack.target {
        Target::Person(_) if red.glass_before(attack) > 0 => {
            return GLASS * rolled.min(red.glass_before(attack) as f32);
        }
        Target::Person(id) => {
            let sp = if attack.aimed == Some(Part::Head) { red.people[id].head_sp } else { red.people[id].sp };
            (sp, CRITICALS * f32::from(dice.count - 1) + weapon.burns as f32)
        }
        Target::Vehicle(id) => (red.vehicles[id].sp, 0.0),
        Target::Cover(_) => (0, 0.0),
    };
    (rolled - weapon.armour_met(sp) as f32).max(0.3) + extra
}

/// The most that an Action spent on this attack is likely to do, if it all lands.
fn punch(red: &Red, attack: Attack) -> f32 {
    let times = match attack.aimed {
        Some(Part::Head | Part::WeakPoint) if red.glass_before(attack) == 0 => 2.0,
        None if red.is_one_of_two(attack) => 2.0,
        _ => 1.0,
    };
    times * through(red, attack, red.multiplier(attack))
}

/// How much of its punch an attack can expect. Autofire needs a margin for all of it.
fn share_landed(bonus: i32, dv: i32, multiplier: i32) -> f32 {
    (0..multiplier).map(|margin| chance_to_beat(bonus, dv + margin)).sum::<f32>() / multiplier as f32
}

/// What an area attack does to enemies, less three times what it does to friends.
fn havoc(red: &Red, attack: Attack) -> f32 {
    let worth = |target| {
        let side = match target {
            Target::Person(id) => Some(&red.people[id]).filter(|it| it.can_fight()).map(|it| it.side),
            Target::Vehicle(id) => red.vehicles[id].side,
            Target::Cover(_) => None,
        };
        let weight = side.map_or(0.0, |side| if side == red.turn.side { -3.0 } else { priority(red, target) });
        weight * punch(red, Attack { target, ..attack })
    };
    red.caught_in(attack, red.area(attack)).into_iter().map(worth).sum()
}

/// The best attack that the active person can make now.
pub fn best_attack(red: &Red) -> Option<(f32, Attack)> {
    let me = red.turn.person;
    let mut best: Option<(f32, Attack)> = None;
    let usable = |&(weapon, mode): &(Arm, Mode)| red.can_wield(me, weapon, mode).is_ok();
    let uses: SmallVec<[_; 6]> =
        red.arms(me).flat_map(|arm| red.arm(me, arm).modes().map(move |mode| (arm, mode))).filter(usable).collect();
    for target in red.enemy_targets() {
        let parts = match target {
            Target::Person(_) if red.terms.house.occupants_need_aimed_shot => {
                [None, Some(Part::Head), Some(Part::Body)].as_slice()
            }
            Target::Person(_) => &[None, Some(Part::Head)],
            _ => &[None, Some(Part::WeakPoint)],
        };
        let (priority, metres) = (priority(red, target), red.range(me, red.footprint(me), target));
        for (&(weapon, mode), &aimed) in uses.iter().flat_map(|it| parts.iter().map(move |aimed| (it, aimed))) {
            let attack = Attack { by: me, target, weapon, mode, aimed };
            let (arm, to_beat) = (red.weapon(attack), best.map_or(HOPELESS, |best| best.0));
            let punches_metal = arm.skill == Skill::Brawling && matches!(target, Target::Vehicle(_));
            if punches_metal || (aimed.is_some() && !red.can_be_aimed(attack)) || (arm.is_melee() && metres > REACH) {
                continue;
            }
            let stake = punch(red, attack) * priority;
            if stake <= to_beat && !red.is_area(attack) {
                continue;
            }
            let (bonus, most) = (red.attack_bonus(attack), red.multiplier(attack));
            let landed = |dv: Option<i32>| dv.map_or(1.0, |dv| share_landed(bonus, dv, most));

            // Finding a line of sight is the slow part, so it comes last.
            if !red.is_area(attack) && stake * landed(arm.dv(mode, metres)) <= to_beat {
                continue;
            }
            let Ok(shot) = red.shot(attack) else { continue };
            let worth =
                landed(red.typical_dv(shot.defence)) * if red.is_area(attack) { havoc(red, attack) } else { stake };
            if worth > to_beat {
                best = Some((worth, attack));
            }
        }
    }
    best
}

/// Attacks if that is any use, and otherwise reloads.
pub fn use_action(red: &Red) -> Option<Action> {
    let (me, best) = (red.turn.person, best_attack(red));
    let low = |arm: &Arm| red.arm(me, *arm).magazine.is_some_and(|full| red.rounds(me, *arm) <= full / 2);
    let usual = red.usual_arm(me);
    let idle = best.is_none_or(|(worth, attack)| {
        worth < 0.6 || (attack.weapon != usual && red.rounds(me, usual) == 0 && low(&usual))
    });
    let reload = red.arms(me).filter(|arm| idle && low(arm)).map(|weapon| Action::Reload { weapon });
    first_legal(red, reload).or(best.map(|(_, attack)| Action::Attack(attack)))
}

/// What someone fights with: at the wheel a loaded gun of the vehicle's, and otherwise the first that has any rounds to come.
pub fn main_arm(red: &Red, who: PersonId) -> Arm {
    let mut live = red.arms(who).filter(|&arm| {
        let weapon = red.arm(who, arm);
        weapon.reloads || weapon.magazine.is_none() || red.rounds(who, arm) >= weapon.usual_mode().rounds()
    });
    live.clone().find(|arm| matches!(arm, Arm::Mounted(..))).or(live.next()).unwrap_or(Arm::Carried(0))
}

pub fn main_weapon(red: &Red, who: PersonId) -> &Weapon {
    red.arm(who, main_arm(red, who))
}

/// One person's main weapon, sized up against one target.
struct Gun<'a> {
    weapon: &'a Weapon,
    mode: Mode,
    bonus: i32,
    multiplier: i32,
    stake: f32,
}

impl<'a> Gun<'a> {
    fn new(red: &'a Red, by: &'a Person, target: &Person) -> Self {
        let attack = red.plain_attack(by.id, target.id.into(), main_arm(red, by.id));
        let (weapon, mode, bonus) = (&**red.weapon(attack), attack.mode, red.attack_bonus(attack));
        Self { weapon, mode, bonus, multiplier: red.multiplier(attack), stake: punch(red, attack) }
    }

    fn worth(&self, metres: u32) -> f32 {
        let dv = if self.weapon.is_melee() {
            (metres <= REACH).then_some(TYPICAL_EVASION)
        } else {
            self.weapon.dv(self.mode, metres)
        };
        dv.map_or(0.0, |dv| self.stake * share_landed(self.bonus, dv, self.multiplier))
    }
}

/// What someone's usual weapon would be worth against a target at its best range.
pub fn best_case(red: &Red, by: &Person, target: &Person) -> f32 {
    let gun = Gun::new(red, by, target);
    gun.worth(best_range(gun.weapon)) * priority(red, target.id.into())
}

/// The far end of the range band where a weapon's DV is lowest.
pub fn best_range(weapon: &Weapon) -> u32 {
    weapon
        .dvs_in(weapon.usual_mode())
        .iter()
        .zip(RANGE_BANDS)
        .min_by_key(|(dv, _)| **dv)
        .map_or(REACH - 1, |(_, metres)| metres)
}

/// The exchange of fire between some friends who move together and the enemies nearest them.
pub struct Standoff<'a> {
    red: &'a Red,
    foes: SmallVec<[Foe<'a>; FOES_MINDED]>,
}

struct Foe<'a> {
    target: Target,
    at: Vec2,
    /// The difference in height.
    rise: f32,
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
            at: red.footprint(foe.id).centre,
            rise: red.height_of(foe.id).abs_diff(red.height_of(me.id)).into(),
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
        self.exchange(footprint, |foe| self.red.range_in_sight(self.red.turn.person, footprint, foe.target))
    }

    /// The same at a glance, as though nothing blocked sight.
    pub fn roughly_at(&self, footprint: Block) -> Exchange {
        self.exchange(footprint, |foe| Some((footprint.distance_to(foe.at) - 1.0).max(0.0).hypot(foe.rise) as u32))
    }

    fn exchange(&self, footprint: Block, range: impl Fn(&Foe) -> Option<u32>) -> Exchange {
        let mut exchange = Exchange::default();
        for foe in &self.foes {
            let Some(metres) = range(foe) else { continue };
            if !foe.ours[0].weapon.forward || self.red.lies_ahead(footprint, foe.at) {
                exchange.mine = exchange.mine.max(foe.ours[0].worth(metres) * foe.priority);
            }
            exchange.friends =
                exchange.friends.max(foe.ours[1..].iter().map(|gun| gun.worth(metres) * foe.priority).sum());
            exchange.taken += foe.theirs.worth(metres);
        }
        exchange
    }
}
