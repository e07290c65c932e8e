//! R17: shells and explosives, which hit everything in an area.

use std::f32::consts::FRAC_PI_4;

use super::{
    Attack, Event, Gm, Life, Mode, Red, Refusal,
    action::{allowed, need},
    checks::{Ask, Purpose},
    damage::Blow,
    sight::whole_metres,
};
use crate::{
    dice::Dice,
    engine::{Asked, CoverId, Reading, Target, Topic},
    geometry::{Block, Pose, Vec2},
};

/// The side of an explosion's square, and of the one that shells cover.
const BLAST: f32 = 10.0;
const SHELLS: f32 = 6.0;
/// Which of the eight points on the square's edge a miss lands at, clockwise from east.
const SCATTER: Dice = Dice::new(1, 8);

/// A check can miss its DV, or beat it, by less than this.
const ANY_MARGIN: i32 = 200;

/// What an explosive that lands here covers.
pub(super) fn blast_round(centre: Vec2) -> Block {
    Block::new(Pose::new(centre, 0.0), Vec2::splat(BLAST))
}

impl Red {
    pub fn is_area(&self, attack: Attack) -> bool {
        attack.mode == Mode::Shells || self.weapon(attack).explosive
    }

    /// What an area attack covers if it hits.
    pub fn area(&self, attack: Attack) -> Block {
        let (from, to) = (self.footprint(attack.by), self.footprint(attack.target));
        if self.is_chase() {
            return to.grown(1.0);
        }
        if attack.mode != Mode::Shells {
            return blast_round(to.centre);
        }
        let muzzle = from.nearest(to.centre);
        let way = (to.nearest(muzzle) - muzzle).normalize_or(from.axis);
        Block::strip(muzzle, muzzle + way * SHELLS, SHELLS)
    }

    /// Everything in an area that nothing shields. Squares are not to scale, so in a chase that is one vehicle.
    pub fn caught_in(&self, attack: Attack, area: Block) -> Vec<Target> {
        let shells = attack.mode == Mode::Shells;
        let source = if shells {
            (self.footprint(attack.by).centre, self.height_of(attack.by))
        } else {
            (area.centre, self.height_of(attack.target))
        };
        let (own, aimed_at) = (self.vehicle_of(attack.by), self.vehicle_of(attack.target));
        let caught = |&target: &Target| match self.vehicle_of(target) {
            _ if shells && target == attack.target => true,
            vehicle if shells && (target == attack.by.into() || (own.is_some() && vehicle == own)) => false,
            vehicle if self.is_chase() => vehicle == aimed_at,
            _ => self.lies_in(area, source, target),
        };
        self.exposed().filter(caught).collect()
    }

    /// The same for an explosion on the ground.
    pub(super) fn caught_on_the_ground(&self, area: Block) -> Vec<Target> {
        self.exposed().filter(|&target| self.lies_in(area, (area.centre, 0), target)).collect()
    }

    /// All that an area attack could hurt.
    fn exposed(&self) -> impl Iterator<Item = Target> {
        let vehicles = self.vehicles.iter().filter(|it| it.works()).map(|it| Target::Vehicle(it.id));
        let people = self
            .people
            .iter()
            .filter(|it| it.life != Life::Dead && !it.is_gone() && !(it.ducked && self.is_enclosed(it)));
        let cover = (0..self.cover.len() as u32).filter(|&id| !self.cover[id as usize].0.empty());
        vehicles.chain(people.map(|it| it.id.into())).chain(cover.map(|id| Target::Cover(CoverId(id))))
    }

    fn lies_in(&self, area: Block, source: (Vec2, u8), target: Target) -> bool {
        let body = self.footprint(target);
        // Someone on foot at the very edge, where a miss leaves them, is clear of it.
        let on_foot = self.vehicle_of(target).is_none() && matches!(target, Target::Person(_));
        (if on_foot { area.grown(-0.01).contains(body.centre) } else { area.overlaps(&body) })
            && self.height_of(target) == source.1
            && !self.is_screened(source, (body.centre, source.1), Some(target))
    }

    /// The range and DV of an explosive at a place, if it is legal.
    pub(super) fn ground_shot(&self, attack: Attack<Vec2>) -> Result<(u32, i32), Refusal> {
        need(!self.is_chase(), Refusal::NoGround)?;
        self.can_make(attack)?;
        let (weapon, from) = (self.weapon(attack), self.footprint(attack.by));
        need(weapon.explosive, Refusal::NotExplosive)?;
        need(self.street.terrain.holds(attack.target), Refusal::OffTheMap)?;
        let metres = whole_metres(from.distance_to(attack.target), self.height_of(attack.by));
        let dv = weapon.dv(attack.mode, metres).ok_or(Refusal::OutOfRange(metres))?;
        self.bears_on(attack.weapon, weapon, from, attack.target)?;
        need(self.sees(attack.by, from.centre, (attack.target, 0), None), Refusal::NoSight)?;
        Ok((metres, dv))
    }

    pub(super) fn blast(&mut self, attack: Attack<Vec2>, gm: &mut Gm) -> Asked<()> {
        let (_, dv) = allowed(self.ground_shot(attack));
        self.reveal(attack.by);
        self.pay_for(attack);
        self.cover_area(
            attack,
            Purpose::Blast(attack),
            (blast_round(attack.target), dv),
            Self::caught_on_the_ground,
            gm,
        )
    }

    pub(super) fn area_attack(&mut self, attack: Attack, dv: i32, gm: &mut Gm) -> Asked<()> {
        let caught = |red: &Self, area| red.caught_in(attack, area);
        self.cover_area(attack, Purpose::Attack(attack), (self.area(attack), dv), caught, gm)
    }

    fn cover_area<At: Copy>(
        &mut self,
        attack: Attack<At>,
        purpose: Purpose,
        (mut area, dv): (Block, i32),
        caught: impl Fn(&Self, Block) -> Vec<Target>,
        gm: &mut Gm,
    ) -> Asked<()> {
        // The exact total matters only if someone whom even a miss could catch might dodge it.
        let near = |who| area.grown(BLAST / 2.0).overlaps(&self.footprint(who));
        let spared = |who| who == attack.by && attack.mode == Mode::Shells;
        let dodgers = self.people.iter().any(|it| !spared(it.id) && self.can_dodge_shots(it.id) && near(it.id));
        let matter = if dodgers { -ANY_MARGIN..=ANY_MARGIN } else { 0..=1 };
        let total = dv + self.margin_over(self.attack_check(attack, purpose), dv, matter, gm)?;
        if total <= dv {
            if attack.mode == Mode::Shells || self.is_chase() {
                return Ok(());
            }
            let face = self.roll(attack.by.into(), SCATTER, Reading::Total, Topic::Combat, gm)?[0];
            area.centre += Vec2::from_angle(f32::from(face - 1) * FRAC_PI_4).round() * BLAST / 2.0;
            self.say(gm, Event::Scattered { by: attack.by, face });
        }
        let mut hit = Vec::new();
        for target in caught(self, area) {
            self.reveal(target);
            let glazed = matches!(target, Target::Person(who) if self.glass_round(&self.people[who]) > 0);
            if let Target::Person(who) = target
                && !glazed
                && self.can_dodge_shots(who)
                && self.agrees(who, Ask::DodgeShot, true, gm)?
                && self.attempt(self.evasion(who), total - 1, gm)?
            {
                continue;
            }
            hit.push((target, glazed));
        }
        let mut blow = self.roll_damage(attack, hit.iter().any(|it| matches!(it.0, Target::Person(_))), gm)?;
        self.say(gm, Event::Blasted { by: attack.by, area, dice: blow.dice.take(), rolled: blow.rolled });
        hit.into_iter().try_for_each(|(target, glazed)| self.catch(target, glazed, blow.clone(), gm))
    }

    fn catch(&mut self, target: Target, glazed: bool, blow: Blow, gm: &mut Gm) -> Asked<()> {
        match target {
            Target::Person(who) if glazed => self.hit_glass(who, blow, gm),
            _ => self.wound(target, blow, gm)?,
        }
        Ok(())
    }
}
