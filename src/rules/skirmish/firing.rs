//! Fire from and at vehicles and figures: K3, K4 and K9 to K11.

use std::sync::Arc;

use super::{Body, D6, Event, Figure, Gm, Place, Refusal, Shot, Skirmish, Vehicle, Weapon, damage::Blow};
use crate::{
    dice::{Dice, Faces},
    engine::{Asked, Gait, Reading, Target, Topic},
    geometry::{Block, Pose, Vec2},
    physics::Solid,
};

/// K10: in one activation, and for a vehicle's built-in weapons in one round.
pub const MOST_AP_ON_FIRE: u32 = 3;
const HITS_ON: i32 = 6;
/// Low cover shelters what is within this many centimetres behind it.
const SHELTER: f32 = 5.0;

/// Where and how someone fires from, which need not be where they are.
#[derive(Clone, Copy)]
pub struct Stance<'a> {
    pub figure: &'a Figure,
    pub body: Body,
    /// By their vehicle, this round.
    pub ap_moved: u32,
}

/// A target that is in sight.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub target: Target,
    pub range: f32,
    pub cover: bool,
}

/// The modifiers of a Hit Roll.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    pub cm: f32,
    pub quality: i32,
    pub range: i32,
    pub cover: i32,
    pub moving: i32,
    pub driving: i32,
    pub size: i32,
    pub speed: i32,
}

impl Aim {
    /// The least face that hits, which may be more than a die has. A 1 always misses.
    pub fn needs(&self) -> i32 {
        let total = self.quality + self.range + self.cover + self.moving + self.driving + self.size + self.speed;
        (HITS_ON - total).max(2)
    }

    /// K10: the least face that hits, and where more than 6 is needed, the least that must follow it on a second die.
    pub fn faces(&self) -> (u8, Option<u8>) {
        match self.needs() {
            face @ ..=HITS_ON => (face as u8, None),
            7 => (6, Some(4)),
            8 => (6, Some(5)),
            _ => (6, Some(6)),
        }
    }
}

/// K4: nothing under 30 cm, then 1 for each 10 cm or part of it over 30.
pub fn speed_penalty(speed: f32) -> i32 {
    if speed < 30.0 { 0 } else { -(((speed - 30.0) / 10.0).ceil() as i32).max(1) }
}

impl Skirmish {
    /// What a figure can fire: its vehicle's built-in weapons, marked true, and then its own.
    pub fn weapons<'a>(&'a self, figure: &'a Figure) -> impl Iterator<Item = (&'a Arc<Weapon>, bool)> + Clone {
        let built_in = figure.vehicle().map_or(&[][..], |vehicle| &self.vehicles[vehicle].model.built_in);
        built_in.iter().map(|it| (it, true)).chain(figure.sheet.weapons.iter().map(|it| (it, false)))
    }

    pub fn stance<'a>(&self, figure: &'a Figure) -> Stance<'a> {
        let ap_moved = figure.vehicle().map_or(0, |vehicle| self.vehicles[vehicle].ap_moved);
        Stance { figure, body: self.body(figure.id), ap_moved }
    }

    /// The AP that the active figure may still spend on one of its weapons.
    pub fn firing_ap(&self, built_in: bool) -> u32 {
        let vehicle = self.actor().vehicle().filter(|_| built_in);
        let fired = vehicle.map_or(0, |it| self.vehicles[it].ap_fired).max(self.activation.ap_fired);
        MOST_AP_ON_FIRE.saturating_sub(fired)
    }

    /// Whether a figure is free to fire a weapon at all, where it sits.
    pub fn may_wield(&self, figure: &Figure, weapon: &Weapon, built_in: bool) -> Result<(), Refusal> {
        let driving = figure.drives().is_some();
        match figure.vehicle() {
            Some(vehicle) if (built_in || driving) && self.is_stalled(&self.vehicles[vehicle]) => Err(Refusal::Stalled),
            _ if driving && !built_in && !weapon.one_handed => Err(Refusal::DriverWeapon),
            _ => Ok(()),
        }
    }

    /// Walls and buildings block the line between two centres.
    pub fn sight(&self, stance: &Stance, target: Target) -> Option<Sighting> {
        let (body, from) = (self.body(target), stance.body.centre());
        let ends = [stance.figure.vehicle(), self.vehicle_of(target)];
        let cover = self.cover_between(from, &body, |vehicle| !ends.contains(&Some(vehicle.id)))?;
        Some(Sighting { target, range: stance.body.gap(&body), cover })
    }

    /// Whether a body has cover from a place, or None if it is out of sight. Only the vehicles that count give any.
    pub fn cover_between(&self, from: Vec2, body: &Body, counts: impl Fn(&Vehicle) -> bool) -> Option<bool> {
        let (terrain, to) = (&self.table.terrain, body.centre());
        let mut cover = matches!(body, Body::Base(at) if self.table.is_rough(*at));
        for solid in terrain.across(from, to) {
            match solid {
                Solid::Wall => return None,
                Solid::Cover(section) => {
                    cover = cover || body.gap(&Body::Hull(terrain.sections[section as usize].block)) <= SHELTER;
                }
                Solid::Gap | Solid::Exit(_) => {}
            }
        }
        let line = Block::between(from, to);
        let mut near = self.vehicles.iter().filter(|it| line.grown(it.model.length).contains(it.pose.at));
        Some(cover || near.any(|it| !it.hidden && !it.model.is_bike() && counts(it) && it.footprint().cuts(from, to)))
    }

    pub fn modifiers(
        &self,
        stance: &Stance,
        (weapon, built_in): (&Weapon, bool),
        seen: Sighting,
    ) -> Result<Aim, Refusal> {
        let range = match seen.range {
            range if range > weapon.long => return Err(Refusal::OutOfRange { range, reach: weapon.long }),
            range if range > weapon.short => 0,
            range if range > weapon.point_blank => 1,
            _ => 2,
        };
        let vehicle = self.vehicle_of(seen.target).map(|id| &self.vehicles[id]);
        let is_vehicle = matches!(seen.target, Target::Vehicle(_));
        Ok(Aim {
            cm: seen.range,
            quality: stance.figure.sheet.quality.bonus(),
            range,
            cover: -i32::from(seen.cover),
            moving: if built_in { 0 } else { -(stance.ap_moved as i32) },
            driving: -i32::from(!built_in && stance.figure.drives().is_some()),
            size: vehicle.filter(|_| is_vehicle).map_or(0, |it| it.model.to_be_hit),
            speed: vehicle.map_or(0, |it| speed_penalty(it.speed)),
        })
    }

    /// Whether the active figure could fire a weapon this way, given a target.
    pub(super) fn may_fire(&self, weapon: usize, burst: bool) -> Result<(&Arc<Weapon>, bool), Refusal> {
        let (weapon, built_in) = self.weapons(self.actor()).nth(weapon).ok_or(Refusal::Unarmed)?;
        self.may_wield(self.actor(), weapon, built_in)?;
        if burst && weapon.burst < 2 {
            return Err(Refusal::NoBurst);
        }
        self.afford(weapon.cost(burst))?;
        if weapon.cost(burst) > self.firing_ap(built_in) { Err(Refusal::FiredEnough) } else { Ok((weapon, built_in)) }
    }

    /// The active figure's shot, if it is legal.
    pub fn aim(&self, shot: Shot) -> Result<Aim, Refusal> {
        self.may_attack(shot.target)?;
        let (weapon, built_in) = self.may_fire(shot.weapon, shot.burst)?;
        let stance = self.stance(self.actor());
        self.modifiers(&stance, (weapon, built_in), self.sight(&stance, shot.target).ok_or(Refusal::OutOfSight)?)
    }

    pub(super) fn may_attack(&self, target: Target) -> Result<(), Refusal> {
        match target {
            Target::Vehicle(id) if self.vehicles.get(id).is_some_and(|it| !it.works()) => Err(Refusal::Wreck),
            _ if !self.in_play(target) => Err(Refusal::NoTarget),
            _ if self.side_of(target) == Some(self.activation.side) => Err(Refusal::OwnSide),
            Target::Person(id) if !self.in_the_open(&self.figures[id]) => Err(Refusal::Inside),
            _ => Ok(()),
        }
    }

    pub(super) fn fire(&mut self, shot: Shot, gm: &mut Gm) -> Asked<()> {
        let (aim, by, target) = (self.aim(shot).expect("the shot was checked"), self.activation.figure, shot.target);
        let (weapon, built_in) = self.may_fire(shot.weapon, shot.burst).expect("the shot was checked");
        let (weapon, ap) = (weapon.clone(), weapon.cost(shot.burst));
        self.spend(ap);
        self.activation.ap_fired += ap;
        if let Some(vehicle) = self.actor().vehicle().filter(|_| built_in) {
            self.vehicles[vehicle].ap_fired += ap;
        }
        self.reveal(by);
        self.face(target, gm);

        let mut handful = |count: usize, least: u8| -> Asked<(Faces, usize)> {
            let faces =
                self.roll(by, Topic::Combat, (Dice { count: count as u8, ..D6 }, Reading::CountFrom(least)), gm)?;
            let made = faces.iter().filter(|&&face| face >= least).count();
            Ok((faces, made))
        };
        let (first, second) = aim.faces();
        let (faces, made) = handful(weapon.dice(shot.burst).into(), first)?;
        let (again, hits) = match second {
            Some(second) if made > 0 => handful(made, second)?,
            _ => (Faces::new(), made),
        };
        self.announce(Event::Fired { by, target, weapon: weapon.clone(), aim, faces, again, hits }, gm);

        for _ in 0..hits {
            match target {
                _ if !self.in_play(target) => break,
                Target::Person(figure) => self.wound(figure, Blow::new(by, weapon.damage), gm)?,
                Target::Vehicle(vehicle) => {
                    let score = self.score(vehicle, by.into(), weapon.damage, gm)?;
                    self.damage(score, gm)?;
                }
                Target::Cover(_) => {}
            }
        }
        Ok(())
    }

    /// Turns the active figure toward a target. Facing is only for show.
    pub(super) fn face(&mut self, target: Target, gm: &mut Gm) {
        if let Place::OnFoot(pose) = self.actor().place {
            let heading = (self.body(target).centre() - pose.at).to_angle();
            self.put_down(self.activation.figure, Pose { heading, ..pose }, Gait::Walk, gm);
        }
    }
}
