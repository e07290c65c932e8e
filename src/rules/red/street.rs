//! The battlemap, and what stands in the way on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CoverKind, Life, Person, Place, Red};
use crate::{
    content::layout::Layout,
    engine::{CoverId, Medium, PersonId, Target, VehicleId},
    geometry::{Block, Vec2},
    physics::{Solid, Terrain},
};

/// The parts of a map that never change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Plans", into = "Plans")]
pub struct Street {
    pub terrain: Arc<Terrain>,
    kinds: CoverKinds,
}

type CoverKinds = std::collections::BTreeMap<String, CoverKind>;

/// A street as it is stored: the rest is worked out from this.
#[derive(Serialize, Deserialize)]
struct Plans {
    layout: Layout,
    cover: CoverKinds,
}

impl Street {
    /// `kinds` must hold every kind of cover that the layout names.
    pub fn new(layout: Layout, kinds: CoverKinds) -> Self {
        Self { terrain: Arc::new(Terrain::new(layout, |row| kinds[&row.is].depth)), kinds }
    }

    pub fn cover(&self, id: CoverId) -> &CoverKind {
        &self.kinds[&self.terrain.layout.cover[self.terrain.sections[id.index()].row].is]
    }
}

impl PartialEq for Street {
    fn eq(&self, other: &Self) -> bool {
        self.terrain.layout == other.terrain.layout && self.kinds == other.kinds
    }
}

impl From<Plans> for Street {
    fn from(plans: Plans) -> Self {
        Self::new(plans.layout, plans.cover)
    }
}

impl From<Street> for Plans {
    fn from(street: Street) -> Self {
        Self { layout: street.terrain.layout.clone(), cover: street.kinds }
    }
}

/// Something that a vehicle can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Gap,
    /// The shore to a boat, and the water to anything on wheels (R10).
    Bank,
    Exit(u32),
    Cover(CoverId),
    Vehicle(VehicleId),
    Person(PersonId),
}

impl Obstacle {
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Wall | Self::Gap | Self::Bank | Self::Exit(_) => None,
            Self::Cover(id) => Some(Target::Cover(id)),
            Self::Vehicle(id) => Some(id.into()),
            Self::Person(id) => Some(id.into()),
        }
    }
}

/// A place, and then others on ever wider rings round it.
pub(crate) fn spiral(centre: Vec2, step: f32) -> impl Iterator<Item = Vec2> {
    let ring = move |ring: u16| {
        (0..ring * 6).map(move |at| centre + Vec2::from_angle(f32::from(at) / f32::from(ring)) * f32::from(ring) * step)
    };
    std::iter::once(centre).chain((1..100).flat_map(ring))
}

impl Red {
    /// None for cover that has been destroyed.
    pub(super) fn standing(&self, solid: Solid) -> Option<Obstacle> {
        match solid {
            Solid::Wall => Some(Obstacle::Wall),
            Solid::Gap => Some(Obstacle::Gap),
            Solid::Exit(exit) => Some(Obstacle::Exit(exit)),
            Solid::Cover(index) => (!self.cover[index as usize].0.empty()).then_some(Obstacle::Cover(CoverId(index))),
        }
    }

    /// Everything but the mover that is within `margin` of an upright rectangle, in a fixed order.
    pub fn obstacles(
        &self,
        mover: Option<VehicleId>,
        bounds: (Vec2, Vec2),
        margin: f32,
    ) -> impl Iterator<Item = (Obstacle, Block)> {
        self.obstacles_at(mover, mover.map_or(0, |id| self.vehicles[id].height), bounds, margin)
    }

    /// The same, were the mover at this height. It passes over whatever is lower (R10).
    pub fn obstacles_at(
        &self,
        mover: Option<VehicleId>,
        height: u8,
        (low, high): (Vec2, Vec2),
        margin: f32,
    ) -> impl Iterator<Item = (Obstacle, Block)> {
        let area = Block::between(low, high).grown(margin);
        let fixed = self
            .street
            .terrain
            .near_at(area.bounds(), height.into())
            .filter_map(|(solid, block)| Some((self.standing(solid)?, block)));
        let banks = mover.map_or(&[][..], |id| self.banks(self.vehicles[id].model.medium));
        let banks = banks.iter().filter(move |bank| bank.overlaps(&area)).map(|&bank| (Obstacle::Bank, bank));
        let vehicles = (self.vehicles.iter())
            .filter(move |other| Some(other.id) != mover && other.gone.is_none() && other.height == height)
            .filter(move |other| area.grown(other.model.length + other.model.width).contains(other.pose.at))
            .map(|other| (Obstacle::Vehicle(other.id), other.footprint()));
        let people = self.people.iter().filter_map(move |person| match person.place {
            Place::OnFoot(pose)
                if height == 0 && person.life != Life::Dead && area.grown(Person::SIZE.x).contains(pose.at) =>
            {
                Some((Obstacle::Person(person.id), Person::footprint_at(pose.at)))
            }
            _ => None,
        });
        fixed.chain(banks).chain(vehicles).chain(people)
    }

    /// What a vehicle of this kind must keep out of.
    pub(super) fn banks(&self, medium: Medium) -> &[Block] {
        if medium == Medium::Air { &[] } else { self.street.terrain.banks(medium == Medium::Water) }
    }

    /// What a footprint would overlap, other than the mover.
    pub fn overlapped(&self, mover: Option<VehicleId>, footprint: Block) -> impl Iterator<Item = Obstacle> {
        self.obstacles(mover, footprint.bounds(), 0.0)
            .filter(move |(_, block)| block.overlaps(&footprint))
            .map(|(obstacle, _)| obstacle)
    }

    /// What a vehicle is inside that it never should be: a wall, cover or another vehicle.
    pub fn stuck_in(&self, vehicle: VehicleId) -> Option<Obstacle> {
        let solid = |obstacle: &Obstacle| !matches!(obstacle, Obstacle::Person(_) | Obstacle::Exit(_));
        // Flush against it is not inside it.
        self.overlapped(Some(vehicle), self.footprint(vehicle).grown(-1e-3))
            .find(solid)
            .filter(|_| self.vehicles[vehicle].gone.is_none() && !self.is_chase())
    }

    /// People pass each other, climb over wrecks, and swim.
    pub(super) fn blocks_feet(&self, obstacle: Obstacle) -> bool {
        match obstacle {
            Obstacle::Wall | Obstacle::Gap | Obstacle::Cover(_) => true,
            Obstacle::Vehicle(id) => self.vehicles[id].works(),
            Obstacle::Bank | Obstacle::Exit(_) | Obstacle::Person(_) => false,
        }
    }

    /// The nearest place to `wish` where a person can stand, with no wall between it and `from`.
    pub(super) fn room_near(&self, from: Vec2, wish: Vec2, also_clear_of: Option<Block>) -> Option<Vec2> {
        const DIRECTIONS: usize = 16;
        let first = (wish - from).to_angle();
        let ring = |radius: f32| {
            (0..DIRECTIONS).map(move |step| {
                wish + Vec2::from_angle(first + step as f32 * std::f32::consts::TAU / DIRECTIONS as f32) * radius
            })
        };
        std::iter::once(wish).chain((1..30).flat_map(|step| ring(step as f32 * 0.5))).find(|&at| {
            let footprint = Person::footprint_at(at).grown(0.1);
            self.overlapped(None, footprint).next().is_none()
                && also_clear_of.is_none_or(|lane| !lane.overlaps(&footprint))
                && !self.street.terrain.across(from, at).any(|solid| matches!(solid, Solid::Wall | Solid::Gap))
        })
    }
}
