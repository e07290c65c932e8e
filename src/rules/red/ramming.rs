//! R12 to R15: rams, Whiplash, breaking through, and people on the roof.

use smallvec::SmallVec;

use super::{
    Event, Gm, Life, Obstacle, Place, Red, Skill,
    checks::{Ask, Purpose, Term},
    damage::Blow,
    event::Deed,
};
use crate::{
    dice::Dice,
    engine::{Asked, Gait, Occupant, PersonId, Reading, Seat, Target, Topic, VehicleId},
    geometry::{Block, Curve, Pose, Vec2},
    physics::first_contact,
};

pub const RAM_DAMAGE: Dice = Dice::new(6, 6);
/// With a plow, in a turn when NOS was used (R26).
const BOOSTED_RAM_DAMAGE: Dice = Dice::new(8, 6);
/// The cosine of the widest angle between heading and travel at which a ram is frontal.
const HEAD_ON: f32 = 0.7;
const DODGE_DV: i32 = 13;
const HOLD_ON_DV: i32 = 13;

impl Red {
    /// Whether the rammer goes on.
    pub(super) fn ram(&mut self, vehicle: VehicleId, into: Obstacle, onward: &Curve, gm: &mut Gm) -> Asked<bool> {
        if let Obstacle::Person(who) = into
            && self.dodges_ram(who, gm)?
        {
            self.get_clear(who, vehicle, onward, gm)?;
            return Ok(true);
        }
        let own = &self.vehicles[vehicle];
        let nose = own.footprint();
        let at = nose.nearest(
            into.target().map_or(onward.pose(if onward.length > 0.0 { nose.half.x } else { 0.0 }).at, |other| {
                self.footprint(other).centre
            }),
        );
        let frontal = !onward.reverse && onward.from.forward().dot(nose.axis) > HEAD_ON && own.pose.local(at).x >= 0.0;
        let victim = self.collide(vehicle, into, at, frontal, gm)?;
        let through = match (into, victim) {
            (Obstacle::Person(who), _) => {
                let on_their_feet = !self.people[who].hp.0.empty();
                self.get_clear(who, vehicle, onward, gm)?;
                !(on_their_feet && self.house().pedestrians_stop_rams)
            }
            (Obstacle::Cover(id), _) => self.cover[id.index()].0.empty(),
            (Obstacle::Vehicle(id), Some(_)) => {
                self.vehicles[id].is_destroyed()
                    && self.vehicles[vehicle].works()
                    && self.shove(id, vehicle, onward, gm)
            }
            _ => false,
        };
        let goes_on = through && self.vehicles[vehicle].works();
        if !goes_on {
            self.halt(vehicle);
        }
        self.end_ram(vehicle, goes_on, gm);
        Ok(goes_on)
    }

    /// A wreck goes nowhere, which needs no saying.
    pub(super) fn end_ram(&self, vehicle: VehicleId, goes_on: bool, gm: &mut Gm) {
        if self.vehicles[vehicle].works() {
            self.say(gm, Event::RamEnded { vehicle, goes_on });
        }
    }

    /// The damage, Whiplash and falls of a ram. Gives what was hit, if it had points to lose.
    pub(super) fn collide(
        &mut self,
        vehicle: VehicleId,
        into: Obstacle,
        at: Vec2,
        frontal: bool,
        gm: &mut Gm,
    ) -> Asked<Option<Target>> {
        let victim = into
            .target()
            .filter(|&target| !matches!(target, Target::Vehicle(other) if self.vehicles[other].is_destroyed()));
        let plowed = frontal && self.vehicles[vehicle].model.fittings.plow;
        let boosted = plowed && self.driving_of(vehicle).is_some_and(|driving| driving.boosted);
        let dice = if boosted { BOOSTED_RAM_DAMAGE } else { RAM_DAMAGE };
        let faces = self.roll(vehicle.into(), dice, Reading::Total, Topic::Ramming, gm)?;
        let rolled = dice.total(&faces);
        self.say(gm, Event::Rammed { vehicle, into, at, faces, plowed });

        let other = if let Obstacle::Vehicle(other) = into { Some(other) } else { None };
        let speeds = [Some(vehicle), other].map(|id| id.map(|id| (id, self.vehicles[id].speed)));
        let rammer = Some(self.driver(vehicle).map_or(vehicle.into(), |driver| driver.id.into()));
        if !plowed {
            self.harm(vehicle.into(), Blow::plain(None, rolled), gm);
        }
        if let Some(victim) = victim {
            self.harm(victim, Blow::plain(rammer, rolled), gm);
        }
        let jolted = [Some(vehicle).filter(|_| !plowed), other];
        let mut shaken: SmallVec<[_; 8]> = jolted.into_iter().flatten().flat_map(|id| self.crew_in_order(id)).collect();
        if let Obstacle::Person(who) = into {
            shaken.push(who);
        }
        self.whiplash(shaken, gm);
        for (id, speed) in speeds.into_iter().flatten() {
            self.shake_roof_at(id, speed, gm)?;
        }
        Ok(victim)
    }

    fn dodges_ram(&mut self, who: PersonId, gm: &mut Gm) -> Asked<bool> {
        Ok(self.people[who].can_dodge()
            && self.agrees(who, Ask::DodgeRam, true, gm)?
            && self.attempt(self.skill_check(who, Term::Dexterity, Skill::Evasion, Purpose::DodgeRam), DODGE_DV, gm)?)
    }

    /// Puts a pedestrian who was in a vehicle's way on its roof, if they can and wish, or else beside its path.
    fn get_clear(&mut self, who: PersonId, vehicle: VehicleId, onward: &Curve, gm: &mut Gm) -> Asked<()> {
        let person = &self.people[who];
        // The roof is the place for someone who can only fight at arm's length.
        let advice =
            person.sheet.weapons[0].is_melee() && self.aboard(vehicle).any(|aboard| aboard.side != person.side);
        if person.can_fight() && !person.hp.0.empty() && self.agrees(who, Ask::ClimbOn, advice, gm)? {
            self.people[who].place = Place::Aboard(Occupant { vehicle, seat: Seat::Roof });
            self.say(gm, Event::Did { who, deed: Deed::Climbed(vehicle) });
        } else {
            let size = self.vehicles[vehicle].model.size();
            let lane = Block::new(onward.from, size * Vec2::new(3.0, 1.0));
            self.step_aside(who, lane, gm);
        }
        Ok(())
    }

    fn step_aside(&mut self, who: PersonId, lane: Block, gm: &mut Gm) {
        let Place::OnFoot(from) = self.people[who].place else { return };
        let local = lane.pose().local(from.at);
        let beside = lane.pose().world(local.with_y((lane.half.y + 0.8).copysign(local.y)));
        let to = Pose::new(self.room_near(from.at, beside, Some(lane)).unwrap_or(from.at), from.heading);
        self.people[who].place = Place::OnFoot(to);
        self.say(gm, Event::Moved { unit: who.into(), trail: vec![from, to], gait: Gait::Shove });
    }

    /// Moves anyone whom a vehicle has come to rest on top of.
    pub(super) fn clear_underfoot(&mut self, vehicle: VehicleId, gm: &mut Gm) {
        let footprint = self.footprint(vehicle);
        let under = |person: &&super::Person| {
            matches!(person.place, Place::OnFoot(_))
                && person.life != Life::Dead
                && self.vehicles[vehicle].height == 0
                && self.footprint(person.id).overlaps(&footprint)
        };
        let trapped: SmallVec<[_; 2]> = self.people.iter().filter(under).map(|person| person.id).collect();
        for who in trapped {
            self.step_aside(who, footprint, gm);
        }
    }

    /// Pushes a fresh wreck out of the rammer's way. False if there is nowhere for it to go.
    pub(super) fn shove(&mut self, wreck: VehicleId, rammer: VehicleId, onward: &Curve, gm: &mut Gm) -> bool {
        let (from, size) = (self.vehicles[wreck].pose, self.vehicles[wreck].model.size());
        let nearer_side = onward.from.local(from.at).y.signum();
        let mut places = (1..=16u8)
            .flat_map(|step| [nearer_side, -nearer_side].map(|side| (f32::from(step) * 0.5, side)))
            .map(|(metres, side)| {
                let push = Vec2::new(metres * 0.5, metres * side);
                Pose::new(from.at + onward.from.forward().rotate(push), from.heading + side * metres * 0.1)
            });
        let Some(to) = places.find(|&pose| {
            let footprint = Block::new(pose, size).grown(0.1);
            self.overlapped(Some(wreck), footprint).next().is_none()
                && first_contact(self.vehicles[rammer].model.size(), onward, [((), footprint)]).is_none()
                && self.street.terrain.across(from.at, pose.at).all(|solid| self.standing(solid).is_none())
        }) else {
            return false;
        };
        self.vehicles[wreck].pose = to;
        self.say(gm, Event::Moved { unit: wreck.into(), trail: vec![from, to], gait: Gait::Shove });
        true
    }

    /// Everyone on the roof holds on, or falls.
    pub(super) fn shake_roof(&mut self, vehicle: VehicleId, gm: &mut Gm) -> Asked<()> {
        self.shake_roof_at(vehicle, self.vehicles[vehicle].speed, gm)
    }

    fn shake_roof_at(&mut self, vehicle: VehicleId, speed: f32, gm: &mut Gm) -> Asked<()> {
        for who in self.crew_in_order(vehicle) {
            if self.people[who].seated(Seat::Roof).is_none() {
                continue;
            }
            let check = self.skill_check(who, Term::Dexterity, Skill::Athletics, Purpose::HoldOn);
            if !(self.people[who].is_conscious() && self.attempt(check, HOLD_ON_DV, gm)?) {
                self.say(gm, Event::Did { who, deed: Deed::Fell });
                self.alight(who, speed, gm)?;
            }
        }
        Ok(())
    }
}
