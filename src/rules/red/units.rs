//! Vehicles and people as they stand in a fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{ChasePosition, Injury, Model, Red, Sheet, holding::Held};
use crate::{
    dice::Cup,
    engine::{Hp, Occupant, PersonId, Sdp, Seat, SideId, Target, Unit, VehicleId},
    geometry::{Block, Pose, Vec2},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Component))]
pub struct Vehicle {
    pub id: VehicleId,
    pub key: Arc<str>,
    pub name: Arc<str>,
    pub model: Arc<Model>,
    pub side: Option<SideId>,
    pub pose: Pose,
    /// The metres that it covered in its last turn (R9).
    pub speed: f32,
    /// Metres above the ground (R10).
    pub height: u8,
    pub sdp: Sdp,
    pub sp: i32,
    /// Rounds left in each of its mounted weapons.
    pub loaded: SmallVec<[u8; 8]>,
    /// The HP left in the bulletproof glass at each seat, if it has any.
    pub glass: Vec<i32>,
    /// Tanks left.
    pub nos: u8,
    /// Strips left.
    pub spikes: u8,
    pub chase: Option<ChasePosition>,
    pub started: bool,
    pub out_of_control: bool,
    /// Its latest driver, on whose initiative it moves even without them (R25).
    pub moves_on: Option<PersonId>,
    /// The exit that it left by.
    pub gone: Option<u32>,
    pub hidden: bool,
    pub cup: Cup,
}

impl Unit for Vehicle {
    type Id = VehicleId;

    fn slot(id: VehicleId) -> usize {
        id.index()
    }
}

impl Vehicle {
    pub fn footprint(&self) -> Block {
        Block::new(self.pose, self.model.size())
    }

    pub fn is_moving(&self) -> bool {
        self.speed > 0.0
    }

    pub fn is_destroyed(&self) -> bool {
        self.sdp.0.empty()
    }

    /// It has left the map, or a chase has left it behind.
    pub fn is_gone(&self) -> bool {
        self.gone.is_some() || self.chase.as_ref().is_some_and(|position| position.left_behind)
    }

    /// On the board and not a wreck.
    pub fn works(&self) -> bool {
        !self.is_gone() && !self.is_destroyed()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub key: Arc<str>,
    pub sheet: Arc<Sheet>,
    pub side: SideId,
    pub place: Place,
    /// The number of their seat while they have one. The driver's is 0.
    pub station: usize,
    pub life: Life,
    pub hp: Hp,
    pub sp: i32,
    pub head_sp: i32,
    /// Rounds left in each of the sheet's weapons.
    pub loaded: SmallVec<[u8; 8]>,
    /// None until it is rolled, unless the scene states it.
    pub initiative: Option<i32>,
    pub injuries: SmallVec<[Injury; 8]>,
    /// The HP a turn that they are losing to fire.
    pub burning: i32,
    /// An injury will cost them this part of their next turn (R23).
    pub loses_action: bool,
    pub loses_move: bool,
    pub death_save_penalty: i32,
    pub luck_left: i32,
    /// Luck declared for their next check.
    pub luck_staked: i32,
    pub ducked: bool,
    /// They took their hand off the wheel, and will pay for it next turn (R6).
    pub hands_off: bool,
    /// Their interface plugs are connected to the vehicle that they drive (R6).
    pub plugged: bool,
    pub held: Option<Held>,
    /// They are holding their Move for the operator's turn (R28).
    pub waiting: bool,
    /// An ally's Tactics will help their next attack (R35).
    pub aided: bool,
    pub left_behind: bool,
    pub hidden: bool,
    pub cup: Cup,
}

impl Unit for Person {
    type Id = PersonId;

    fn slot(id: PersonId) -> usize {
        id.index()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    OnFoot(Pose),
    Aboard(Occupant),
    Gone { exit: u32, at: Vec2 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    Awake,
    Surrendered,
    Unconscious,
    Dead,
}

impl Person {
    pub const SIZE: Vec2 = Vec2::splat(0.6);

    pub fn can_fight(&self) -> bool {
        self.life == Life::Awake && !self.is_gone()
    }

    pub fn is_gone(&self) -> bool {
        self.left_behind || matches!(self.place, Place::Gone { .. })
    }

    /// Able to get out of the way.
    pub fn is_conscious(&self) -> bool {
        matches!(self.life, Life::Awake | Life::Surrendered)
    }

    pub fn is_mortally_wounded(&self) -> bool {
        self.hp.0.empty() && self.life != Life::Dead
    }

    pub fn occupant(&self) -> Option<Occupant> {
        match self.place {
            Place::Aboard(occupant) => Some(occupant),
            _ => None,
        }
    }

    pub fn vehicle(&self) -> Option<VehicleId> {
        self.occupant().map(|occupant| occupant.vehicle)
    }

    /// Their vehicle, if this is their seat in it.
    pub fn seated(&self, seat: Seat) -> Option<VehicleId> {
        self.occupant().filter(|occupant| occupant.seat == seat).map(|occupant| occupant.vehicle)
    }

    pub fn reflexes(&self) -> i32 {
        self.sheet.reflexes + self.sheet.armour_penalty
    }

    /// Their MOVE as it stands (R21 to R23).
    pub fn movement(&self) -> i32 {
        let wounds = if self.hp.0.empty() { -6 } else { 0 };
        (self.sheet.movement + self.sheet.armour_penalty + wounds + self.injured(Injury::to_move)).max(1)
    }

    /// The metres of one Move on foot (R2).
    pub fn stride(&self) -> f32 {
        2.0 * self.movement() as f32
    }

    /// Someone on foot is an upright square, so that turning round never puts them in a wall.
    pub fn footprint_at(at: Vec2) -> Block {
        Block { centre: at, half: Self::SIZE / 2.0, axis: Vec2::X }
    }
}

impl Red {
    /// Everyone in or on a vehicle, the dead included.
    pub fn aboard(&self, vehicle: VehicleId) -> impl Iterator<Item = &Person> + Clone {
        self.people.iter().filter(move |person| person.vehicle() == Some(vehicle))
    }

    /// The living aboard a vehicle, in initiative order, which is how simultaneous checks are rolled.
    pub(super) fn crew_in_order(&self, vehicle: VehicleId) -> SmallVec<[PersonId; 8]> {
        let alive_aboard =
            |id: &PersonId| self.people[*id].vehicle() == Some(vehicle) && self.people[*id].life != Life::Dead;
        self.order.iter().copied().filter(alive_aboard).collect()
    }

    /// Whoever is at the wheel and able to drive.
    pub fn driver(&self, vehicle: VehicleId) -> Option<&Person> {
        let latest = self.people.get(self.vehicles[vehicle].moves_on?)?;
        (latest.seated(Seat::Driver) == Some(vehicle) && latest.can_fight()).then_some(latest)
    }

    /// An occupant's footprint is the vehicle's (R16).
    pub fn footprint(&self, target: impl Into<Target>) -> Block {
        match target.into() {
            Target::Vehicle(id) => self.vehicles[id].footprint(),
            Target::Cover(id) => self.street.terrain.sections[id.index()].block,
            Target::Person(id) => match self.people[id].place {
                Place::Aboard(occupant) => self.vehicles[occupant.vehicle].footprint(),
                Place::OnFoot(Pose { at, .. }) | Place::Gone { at, .. } => Person::footprint_at(at),
            },
        }
    }

    /// The vehicle that a target is, or is aboard.
    pub fn vehicle_of(&self, target: impl Into<Target>) -> Option<VehicleId> {
        match target.into() {
            Target::Vehicle(id) => Some(id),
            Target::Person(id) => self.people[id].vehicle(),
            Target::Cover(_) => None,
        }
    }

    /// Metres above the ground.
    pub fn height_of(&self, target: impl Into<Target>) -> u8 {
        self.vehicle_of(target).map_or(0, |vehicle| self.vehicles[vehicle].height)
    }

    pub fn foes_of(&self, side: SideId) -> impl Iterator<Item = &Person> + Clone {
        self.people.iter().filter(move |person| person.side != side && person.can_fight())
    }
}
