//! X4, X8 and X10: collisions, hazards, and what damage does.

use smallvec::SmallVec;

use super::{
    Event, Gm, HexRules, Obstacle, Person, Place,
    checks::{Check, Purpose, after_save},
    course::Step,
    event::{Blow, Condition, Harm},
};
use crate::{
    content::hexmap::ACROSS,
    dice::Dice,
    engine::{Asked, Degree, PersonId, Target, Topic, VehicleId},
    geometry::Vec2,
};

const HAZARD: Dice = Dice::new(2, 6);

/// What a mover's speed adds to collision dice.
pub fn impact(speed: u8) -> i32 {
    2 * i32::from(speed)
}

impl HexRules {
    pub(super) fn collision_blow(&mut self, from: VehicleId, speed: u8, gm: &mut Gm) -> Asked<Blow> {
        let dice = self.vehicles[from].model.collision;
        Ok(Blow::rolled(dice, self.roll(from.into(), dice, Topic::Ramming, gm)?, impact(speed)))
    }

    /// The save of someone in the way of a vehicle at this speed.
    pub fn evasion(&self, person: &Person, speed: u8) -> Check {
        let sheet = &person.sheet;
        let steers = person.is_at_wheel() && sheet.pilot > sheet.reflex;
        let modifier = if steers { ("Pilot", sheet.pilot) } else { ("Reflex", sheet.reflex) };
        Check::new(person.id, Purpose::Evade, modifier, 16).at_speed(speed)
    }

    /// Runs a vehicle into what is in the next hex. Whether there was contact, which stops it.
    pub(super) fn collide(&mut self, id: VehicleId, with: Obstacle, gm: &mut Gm) -> Asked<bool> {
        let motion = self.vehicles[id].motion;
        let crash = Event::Collided { vehicle: id, with, at: motion.pose().world(Vec2::X * ACROSS / 2.0) };
        let mut blows = SmallVec::<[_; 2]>::new();
        if let Obstacle::Vehicle(other) = with {
            self.reveal(id.into());
            self.reveal(other.into());
            let check = self.pilot(other).map(|pilot| self.evasion(pilot, motion.speed));
            if check.is_some() {
                self.say(id, Event::RanAt { vehicle: id, target: other.into() }, gm);
            }
            let save = check.map_or(Ok(Degree::Failure), |check| self.attempt(check, gm))?;
            if save == Degree::CriticalSuccess {
                return Ok(false);
            }
            self.say(id, crash, gm);
            blows.push((other, Some(id), Blow { save, ..self.collision_blow(id, motion.speed, gm)? }));
            blows.push((id, Some(other), self.collision_blow(other, motion.speed, gm)?));
        } else {
            self.say(id, crash, gm);
            blows.push((id, None, self.collision_blow(id, motion.speed, gm)?));
        }
        self.halt(id);
        let mut shaken = SmallVec::<[_; 8]>::new();
        for (vehicle, by, blow) in blows {
            // Who was aboard must be noted first, since a wreck puts them on foot.
            let crew: SmallVec<[_; 4]> = self.crew(vehicle).map(|person| person.id).collect();
            let passed = self.harm(vehicle.into(), by.map(Into::into), blow, gm);
            shaken.extend(crew.into_iter().filter(|_| passed > 0).map(|person| (person, by, passed)));
        }
        for (person, by, damage) in shaken {
            let check = Check::new(person, Purpose::Brace, ("Reflex", self.people[person].sheet.reflex), 15);
            let save = self.attempt(check, gm)?;
            if save != Degree::CriticalSuccess {
                self.harm(person.into(), by.map(Into::into), Blow { save, ..Blow::flat(damage) }, gm);
            }
        }
        Ok(true)
    }

    /// Those on foot in a vehicle's hex that it runs at: enemies, or anyone if it is out of control.
    pub(super) fn in_the_road(&self, id: VehicleId) -> impl Iterator<Item = PersonId> {
        let vehicle = &self.vehicles[id];
        let at_risk = move |person: &&Person| {
            person.place == Place::OnFoot(vehicle.motion.at)
                && person.is_up()
                && (vehicle.out_of_control || Some(person.side) != vehicle.side)
        };
        self.people.iter().filter(at_risk).filter(|_| vehicle.is_moving()).map(|person| person.id)
    }

    /// Plays out what was waiting in the hex that a vehicle has just entered.
    pub(super) fn entered(&mut self, id: VehicleId, step: Step, gm: &mut Gm) -> Asked<()> {
        for person in self.in_the_road(id).collect::<SmallVec<[_; 4]>>() {
            self.reveal(id.into());
            self.reveal(person.into());
            self.say(id, Event::RanAt { vehicle: id, target: person.into() }, gm);
            let save = self.attempt(self.evasion(&self.people[person], step.motion.speed), gm)?;
            if save != Degree::CriticalSuccess {
                let blow = Blow { save, ..self.collision_blow(id, step.motion.speed, gm)? };
                self.harm(person.into(), Some(id.into()), blow, gm);
            }
        }
        if step.hazard {
            self.say_became(id, Condition::InHazard, gm);
            let blow = Blow::rolled(HAZARD, self.roll(id.into(), HAZARD, Topic::Driving, gm)?, 0);
            self.harm(id.into(), None, Blow { ignores_hardness: true, ..blow }, gm);
        }
        Ok(())
    }

    /// Deals a blow, and gives the damage that got through.
    pub(super) fn harm(&mut self, target: Target, by: Option<Target>, blow: Blow, gm: &mut Gm) -> i32 {
        let (hardness, was_broken, hp) = match target {
            Target::Vehicle(id) => {
                let vehicle = &mut self.vehicles[id];
                (if blow.ignores_hardness { 0 } else { vehicle.model.hardness }, vehicle.is_broken(), &mut vehicle.hp)
            }
            Target::Person(id) => (0, false, &mut self.people[id].hp),
            Target::Cover(_) => unreachable!("hex maps have no cover"),
        };
        let amount = (after_save(blow.total(), blow.save) - hardness).max(0) / if blow.glancing { 2 } else { 1 };
        let before = hp.left;
        hp.lose(amount);
        let harm = Harm { target, by, blow, hardness, amount, before, left: hp.left };
        self.say(target, Event::Harmed(harm), gm);
        match target {
            Target::Vehicle(id) if self.vehicles[id].is_wreck() => self.wreck(id, gm),
            Target::Vehicle(id) if self.vehicles[id].is_broken() && !was_broken => {
                self.say_became(id, Condition::Broken, gm);
            }
            _ => {}
        }
        amount
    }

    fn wreck(&mut self, id: VehicleId, gm: &mut Gm) {
        self.halt(id);
        let aboard = self.people.iter().filter(|person| person.vehicle() == Some(id));
        for person in aboard.map(|person| person.id).collect::<Vec<_>>() {
            self.put(person, Place::OnFoot(self.hex_of(id)), gm);
        }
    }
}
