//! R27 to R36: a chase, on a track of squares.

mod crew;
mod hazards;
mod maneuvers;
mod round;
mod sequel;

use std::sync::Arc;

pub use crew::{HELP_DV, Help, OBSTACLE_DV, THROW_DV};
pub use hazards::{Hazard, Outlook, Severity};
pub use maneuvers::ChaseManeuver;
use serde::{Deserialize, Serialize};

use super::{Event, Gm, RANGE_BANDS, Red, Refusal, Vehicle, action::need, event::Happening};
use crate::{
    engine::{Gait, Medium, Seat, SideId, Track, VehicleId},
    geometry::{Pose, Vec2},
};

/// R30: each speed category's MOVE, and its Positioning DV.
pub const CATEGORIES: [(u16, i32); 6] = [(60, 13), (40, 15), (20, 17), (15, 21), (10, 24), (8, 29)];

/// What a scene settles about its chase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub quarry: SideId,
    /// The one quarry vehicle that matters, if the rest are only escorts.
    pub prize: Option<VehicleId>,
    /// The pursuers lose if the prize is destroyed.
    pub intact: bool,
    pub rounds: Option<u32>,
    pub catch_after: Option<u32>,
    /// The GM's choice in R34: a failed Pull Ahead hits an obstacle.
    pub pull_ahead_crashes: bool,
    pub medium: Medium,
    pub cell: Vec2,
    pub lanes: u32,
    /// By round.
    pub hazards: Vec<(u32, Arc<Hazard>)>,
    pub hazard_every: Option<u32>,
    pub hazard_pool: Vec<Arc<Hazard>>,
}

impl Course {
    /// The track, with the leading pursuer and the rearmost quarry on these squares.
    pub(crate) fn track(&self, pursuer: i32, quarry: i32) -> Track {
        let bands = (1..=RANGE_BANDS.len() as u32).filter_map(band).map(|(near, far)| format!("{near}-{far} m"));
        Track { medium: self.medium, cell: self.cell, lanes: self.lanes, pursuer, quarry, bands: bands.collect() }
    }

    pub(crate) fn pose(&self, square: i32, lane: u32) -> Pose {
        let bare =
            Track { medium: self.medium, cell: self.cell, lanes: self.lanes, pursuer: 0, quarry: 0, bands: Vec::new() };
        Pose::new(bare.place(square, lane), 0.0)
    }
}

/// R27: the near and far end of the range at a gap, in metres. None past the last band.
pub(crate) fn band(gap: u32) -> Option<(u32, u32)> {
    let index = gap.max(1) as usize - 1;
    let far = *RANGE_BANDS.get(index)?;
    Some((index.checked_sub(1).map_or(0, |nearer| RANGE_BANDS[nearer] + 1), far))
}

/// Where a vehicle stands in a chase, and how it is faring.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Component))]
pub struct ChasePosition {
    pub square: i32,
    /// Only for drawing.
    pub lane: u32,
    /// Why it cannot go on.
    pub halt: Option<Halt>,
    /// The chase has moved on without it.
    pub left_behind: bool,
    /// It cannot advance this round.
    pub held_back: bool,
    /// It counts a speed category lower until it next rolls Positioning.
    pub pitted: bool,
    /// It is at the near end of every range band until the round ends.
    pub close: bool,
    /// Its operator is at -2 until someone clears the windscreen.
    pub fouled: bool,
    /// A passenger's +1 to the next Positioning check.
    pub shortcut: bool,
    /// A passenger's +1 to the next maneuver or hazard.
    pub lookout: bool,
    /// How many rounds running it has ended with a pursuer adjacent or ahead.
    pub tailed: u32,
    /// What its operator's next Action must go on.
    pub hazards: Vec<Arc<Hazard>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Halt {
    Wrecked,
    Crashed,
    Stopped,
    Caught,
    Outrun,
}

impl Vehicle {
    pub fn square(&self) -> i32 {
        self.chase.as_ref().map_or(0, |position| position.square)
    }

    /// In a chase, and able to go on.
    pub fn is_running(&self) -> bool {
        self.chase.as_ref().is_some_and(|position| position.halt.is_none()) && self.works()
    }

    pub fn gap_to(&self, other: &Self) -> u32 {
        self.square().abs_diff(other.square())
    }

    /// R30 and R31. None if it has dropped below the last speed category.
    pub fn positioning_dv(&self, pitted: bool) -> Option<i32> {
        let category = CATEGORIES.iter().position(|&(movement, _)| self.model.movement >= movement)?;
        Some(CATEGORIES.get(category + usize::from(self.sdp.0.under_half()) + usize::from(pitted))?.1)
    }
}

impl Red {
    pub fn is_chase(&self) -> bool {
        self.outlook.is_some()
    }

    pub fn position(&self, vehicle: VehicleId) -> &ChasePosition {
        self.vehicles[vehicle].chase.as_ref().expect("every vehicle in a chase has a position")
    }

    fn position_mut(&mut self, vehicle: VehicleId) -> &mut ChasePosition {
        self.vehicles[vehicle].chase.as_mut().expect("every vehicle in a chase has a position")
    }

    pub fn is_quarry(&self, vehicle: &Vehicle) -> bool {
        self.terms.course.as_ref().is_some_and(|course| vehicle.side == Some(course.quarry))
    }

    /// The quarry's vehicles that are still running, or the pursuers'.
    pub fn runners(&self, quarry: bool) -> impl Iterator<Item = &Vehicle> + Clone {
        self.vehicles.iter().filter(move |vehicle| vehicle.is_running() && self.is_quarry(vehicle) == quarry)
    }

    /// Those on the other end of the chase from this one.
    pub fn rivals(&self, vehicle: VehicleId) -> impl Iterator<Item = &Vehicle> + Clone {
        self.runners(!self.is_quarry(&self.vehicles[vehicle]))
    }

    /// The running vehicle that the active person is in or on.
    fn ridden(&self) -> Result<(VehicleId, &ChasePosition), Refusal> {
        need(self.is_chase(), Refusal::OnlyInAChase)?;
        let vehicle =
            self.actor().vehicle().filter(|&id| self.vehicles[id].is_running()).ok_or(Refusal::OutOfTheChase)?;
        Ok((vehicle, self.position(vehicle)))
    }

    /// The same, if they are its operator.
    pub fn operated(&self) -> Result<(VehicleId, &ChasePosition), Refusal> {
        self.ridden()
            .and_then(|ridden| need(self.actor().seated(Seat::Driver).is_some(), Refusal::NotDriver).map(|()| ridden))
    }

    /// R27 and R29: the far end of the band, or the near end if either has pulled in close.
    pub(crate) fn chase_range(&self, a: VehicleId, b: VehicleId) -> u32 {
        let beyond = RANGE_BANDS[RANGE_BANDS.len() - 1] * 2;
        let (near, far) = band(self.vehicles[a].gap_to(&self.vehicles[b])).unwrap_or((beyond, beyond));
        if self.position(a).close || self.position(b).close { near } else { far }
    }

    fn move_by(&mut self, vehicle: VehicleId, squares: i32, gait: Gait, gm: &mut Gm) {
        let Some(course) = self.terms.course.as_ref().filter(|_| squares != 0) else { return };
        let square = self.position(vehicle).square + squares;
        let to = course.pose(square, self.position(vehicle).lane);
        let from = std::mem::replace(&mut self.vehicles[vehicle].pose, to);
        self.position_mut(vehicle).square = square;
        self.say_of(gm, vehicle, Happening::Reached(square));
        self.say(gm, Event::Moved { unit: vehicle.into(), trail: vec![from, to], gait });
    }
}
