//! Vehicles and people, as they stand in a fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{HexRules, Model, Motion, Sheet};
use crate::{
    content::hexmap::{self, Hex},
    dice::Cup,
    engine::{Gauge, Occupant, PersonId, Seat, SideId, Target, Unit, VehicleId},
    geometry::{Pose, Vec2},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vehicle {
    pub id: VehicleId,
    pub key: Arc<str>,
    pub name: Arc<str>,
    pub model: Arc<Model>,
    pub side: Option<SideId>,
    pub hp: Gauge,
    pub motion: Motion,
    /// Whether its move for this round has begun.
    pub moved: bool,
    /// The hexes that it covered last round.
    pub last_hexes: u8,
    pub out_of_control: bool,
    /// Where it is drawn in a hex that it shares: 0 is the middle.
    pub berth: u8,
    pub hidden: bool,
    pub cup: Cup,
}

impl Unit for Vehicle {
    type Id = VehicleId;

    fn slot(id: VehicleId) -> usize {
        id.index()
    }
}

/// X4: a broken vehicle is slower and clumsier.
impl Vehicle {
    pub fn is_wreck(&self) -> bool {
        self.hp.empty()
    }

    pub fn is_broken(&self) -> bool {
        self.hp.left * 2 <= self.hp.full
    }

    pub fn is_moving(&self) -> bool {
        self.motion.speed > 0
    }

    pub fn maneuverability(&self) -> u8 {
        self.model.maneuverability + u8::from(self.is_broken())
    }

    pub fn cruise(&self) -> u8 {
        (self.model.cruise - u8::from(self.is_broken())).max(1)
    }

    pub fn top_speed(&self) -> u8 {
        self.model.top_speed.saturating_sub(2 * u8::from(self.is_broken())).max(self.cruise())
    }

    pub fn pose(&self) -> Pose {
        let (middle, out) = (self.motion.pose(), f32::from(self.berth.div_ceil(2)));
        let aside = if self.berth % 2 == 1 { 1.9 } else { -1.9 } * out.min(1.0);
        Pose::new(middle.world(Vec2::new(-0.4 * out.min(4.0), aside)), middle.heading)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub key: Arc<str>,
    pub sheet: Arc<Sheet>,
    pub side: SideId,
    pub hp: Gauge,
    pub place: Place,
    pub initiative: Option<i32>,
    pub hidden: bool,
    pub cup: Cup,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    OnFoot(Hex),
    Aboard(Occupant),
}

impl Unit for Person {
    type Id = PersonId;

    fn slot(id: PersonId) -> usize {
        id.index()
    }
}

impl Person {
    pub fn is_up(&self) -> bool {
        !self.hp.empty()
    }

    pub fn occupant(&self) -> Option<Occupant> {
        if let Place::Aboard(occupant) = self.place { Some(occupant) } else { None }
    }

    pub fn vehicle(&self) -> Option<VehicleId> {
        Some(self.occupant()?.vehicle)
    }

    pub fn is_at_wheel(&self) -> bool {
        self.occupant().is_some_and(|occupant| occupant.seat == Seat::Driver)
    }

    /// On foot, each keeps to a corner of the hex, clear of any vehicle and of the others.
    pub fn pose_in(&self, hex: Hex) -> Pose {
        let outward = (self.id.0 % 6) as f32 * std::f32::consts::FRAC_PI_3;
        let shift = [Vec2::new(2.9, 0.0), Vec2::new(2.3, 0.4), Vec2::new(2.3, -0.4)][self.id.index() / 6 % 3];
        Pose::new(Pose::new(hexmap::centre(hex), outward).world(shift), outward)
    }
}

impl HexRules {
    /// Everyone aboard who is still up.
    pub fn crew(&self, vehicle: VehicleId) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(move |person| person.is_up() && person.vehicle() == Some(vehicle))
    }

    pub fn pilot(&self, vehicle: VehicleId) -> Option<&Person> {
        self.crew(vehicle).find(|person| person.is_at_wheel())
    }

    pub fn hex_of(&self, unit: impl Into<Target>) -> Hex {
        match unit.into() {
            Target::Vehicle(id) => self.vehicles[id].motion.at,
            Target::Person(id) => match self.people[id].place {
                Place::OnFoot(hex) => hex,
                Place::Aboard(occupant) => self.hex_of(occupant.vehicle),
            },
            Target::Cover(_) => unreachable!("hex maps have no cover"),
        }
    }

    pub(super) fn pose_of(&self, unit: impl Into<Target>) -> Pose {
        match unit.into() {
            Target::Person(id) => match self.people[id].place {
                Place::OnFoot(hex) => self.people[id].pose_in(hex),
                Place::Aboard(occupant) => self.vehicles[occupant.vehicle].pose(),
            },
            Target::Vehicle(id) => self.vehicles[id].pose(),
            Target::Cover(_) => unreachable!("hex maps have no cover"),
        }
    }

    pub fn side_of(&self, unit: Target) -> Option<SideId> {
        match unit {
            Target::Vehicle(id) => self.vehicles[id].side,
            Target::Person(id) => Some(self.people[id].side),
            Target::Cover(_) => None,
        }
    }

    /// Whether it is in this state, and neither wrecked nor down.
    pub fn stands(&self, unit: impl Into<Target>) -> bool {
        match unit.into() {
            Target::Vehicle(id) => self.vehicles.get(id).is_some_and(|vehicle| !vehicle.is_wreck()),
            Target::Person(id) => self.people.get(id).is_some_and(Person::is_up),
            Target::Cover(_) => false,
        }
    }

    /// Everyone still up who is not of this side.
    pub fn enemies(&self, side: SideId) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(move |person| person.side != side && person.is_up())
    }

    /// Vehicles with an enemy of the active side aboard.
    pub fn enemy_vehicles(&self) -> impl Iterator<Item = &Vehicle> {
        self.vehicles.iter().filter(|vehicle| self.crew(vehicle.id).any(|person| person.side != self.turn.side))
    }

    /// Draws a vehicle clear of the others in its hex. A hidden one takes up no room.
    pub(super) fn find_berth(&mut self, id: VehicleId) {
        let sharing = |it: &&Vehicle| it.id != id && !it.hidden && it.motion.at == self.hex_of(id);
        let free = (0..u8::MAX).find(|&berth| self.vehicles.iter().filter(sharing).all(|other| other.berth != berth));
        self.vehicles[id].berth = free.unwrap_or(0);
    }
}
