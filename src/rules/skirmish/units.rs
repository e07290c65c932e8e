//! The vehicles and figures on the table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Model, Sheet, Skirmish};
use crate::{
    dice::Cup,
    engine::{Occupant, PersonId, Seat, SideId, Target, Unit, VehicleId},
    geometry::{Block, Pose, Vec2},
};

/// K9.
const PANIC_AP: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vehicle {
    pub id: VehicleId,
    pub key: Arc<str>,
    pub name: Arc<str>,
    pub model: Arc<Model>,
    pub side: Option<SideId>,
    pub pose: Pose,
    pub condition: Condition,
    /// The centimetres of its latest activation (K4).
    pub speed: f32,
    /// Centimetres since it last turned or stood still (K2).
    pub rolled: f32,
    /// The round in which major damage keeps it from moving and firing (K5). 0 if it has had none.
    pub stalled_in: u32,
    /// Who has moved it this round.
    pub driven_by: Option<PersonId>,
    /// AP spent this round on moving it (K3).
    pub ap_moved: u32,
    /// AP spent this round on firing its built-in weapons.
    pub ap_fired: u32,
    /// How many markers of a convoy's route it has passed.
    pub markers_passed: usize,
    pub hidden: bool,
    pub cup: Cup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    Working,
    Burning,
    Destroyed,
}

impl Vehicle {
    pub fn works(&self) -> bool {
        self.condition == Condition::Working
    }

    pub fn footprint(&self) -> Block {
        Block::new(self.pose, self.model.size())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub id: PersonId,
    pub key: Arc<str>,
    pub sheet: Arc<Sheet>,
    pub side: SideId,
    pub place: Place,
    pub alive: bool,
    pub panicked: bool,
    pub hidden: bool,
    pub cup: Cup,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    OnFoot(Pose),
    Aboard(Occupant),
}

impl Figure {
    /// The width of its round base.
    pub const BASE: f32 = 2.5;

    pub fn ap(&self) -> u32 {
        if self.panicked { PANIC_AP } else { self.sheet.quality.ap() }
    }

    pub fn occupant(&self) -> Option<Occupant> {
        if let Place::Aboard(occupant) = self.place { Some(occupant) } else { None }
    }

    pub fn vehicle(&self) -> Option<VehicleId> {
        self.occupant().map(|occupant| occupant.vehicle)
    }

    pub fn drives(&self) -> Option<VehicleId> {
        self.occupant().filter(|occupant| occupant.seat == Seat::Driver).map(|occupant| occupant.vehicle)
    }

    /// Where it stands, if it is alive and on foot.
    pub fn standing(&self) -> Option<Vec2> {
        match self.place {
            Place::OnFoot(pose) if self.alive => Some(pose.at),
            _ => None,
        }
    }
}

impl Unit for Vehicle {
    type Id = VehicleId;

    fn slot(id: VehicleId) -> usize {
        id.index()
    }
}

impl Unit for Figure {
    type Id = PersonId;

    fn slot(id: PersonId) -> usize {
        id.index()
    }
}

/// What a tape is laid against: a figure's base or a vehicle's hull.
#[derive(Clone, Copy, Debug)]
pub enum Body {
    Base(Vec2),
    Hull(Block),
}

impl Body {
    pub fn centre(&self) -> Vec2 {
        match self {
            Self::Base(at) => *at,
            Self::Hull(hull) => hull.centre,
        }
    }

    /// From edge to edge, to a hundredth, so that rounding error never changes a range band.
    pub fn gap(&self, other: &Self) -> f32 {
        let gap = match (self, other) {
            (Self::Base(a), Self::Base(b)) => a.distance(*b) - Figure::BASE,
            (Self::Base(at), Self::Hull(hull)) | (Self::Hull(hull), Self::Base(at)) => {
                hull.distance_to(*at) - Figure::BASE / 2.0
            }
            (Self::Hull(a), Self::Hull(b)) => a.gap(b),
        };
        hundredths(gap.max(0.0))
    }
}

pub(super) fn hundredths(centimetres: f32) -> f32 {
    (centimetres * 100.0).round() / 100.0
}

impl Skirmish {
    /// A vehicle itself, or the one that a figure is aboard.
    pub fn vehicle_of(&self, unit: impl Into<Target>) -> Option<VehicleId> {
        match unit.into() {
            Target::Vehicle(id) => Some(id),
            Target::Person(id) => self.figures[id].vehicle(),
            Target::Cover(_) => None,
        }
    }

    pub fn pose(&self, figure: &Figure) -> Pose {
        match figure.place {
            Place::OnFoot(pose) => pose,
            Place::Aboard(occupant) => self.vehicles[occupant.vehicle].pose,
        }
    }

    /// Someone aboard is measured from the vehicle.
    pub fn body(&self, unit: impl Into<Target>) -> Body {
        let unit = unit.into();
        match (self.vehicle_of(unit), unit) {
            (Some(vehicle), _) => Body::Hull(self.vehicles[vehicle].footprint()),
            (None, Target::Person(id)) => Body::Base(self.pose(&self.figures[id]).at),
            (None, _) => unreachable!("scenery is never a target"),
        }
    }

    pub fn living(&self) -> impl Iterator<Item = &Figure> + Clone {
        self.figures.iter().filter(|figure| figure.alive)
    }

    /// The dead are taken out at once, so all of these are alive.
    pub fn occupants(&self, vehicle: VehicleId) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| figure.vehicle() == Some(vehicle))
    }

    pub fn driver(&self, vehicle: VehicleId) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.drives() == Some(vehicle))
    }

    pub(super) fn side_of(&self, unit: Target) -> Option<SideId> {
        match unit {
            Target::Vehicle(id) => self.vehicles[id].side,
            Target::Person(id) => Some(self.figures[id].side),
            Target::Cover(_) => None,
        }
    }

    /// Whether a unit is in this state, and neither dead nor a wreck.
    pub(super) fn in_play(&self, unit: Target) -> bool {
        match unit {
            Target::Vehicle(id) => self.vehicles.get(id).is_some_and(Vehicle::works),
            Target::Person(id) => self.figures.get(id).is_some_and(|figure| figure.alive),
            Target::Cover(_) => false,
        }
    }

    /// What the active side could attack, the nearest first: other sides' working vehicles, and their
    /// figures in the open.
    pub fn enemies(&self) -> Vec<Target> {
        let (side, here) = (self.activation.side, self.pose(self.actor()).at);
        let vehicles = self.vehicles.iter().filter(|it| it.works() && it.side.is_some_and(|theirs| theirs != side));
        let figures = self.living().filter(|it| it.side != side && self.in_the_open(it));
        let mut found: Vec<(f32, Target)> = (vehicles.map(|it| (it.pose.at, it.id.into())))
            .chain(figures.map(|it| (self.pose(it).at, it.id.into())))
            .map(|(at, unit)| (at.distance_squared(here), unit))
            .collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().map(|(_, unit)| unit).collect()
    }

    /// K11: of those in vehicles, only a motorbike's riders can be fired at.
    pub fn in_the_open(&self, figure: &Figure) -> bool {
        figure.vehicle().is_none_or(|vehicle| self.vehicles[vehicle].model.is_bike())
    }
}
