//! K12: what each side is playing for, and when the fight is over.

use serde::{Deserialize, Serialize};

use super::{Event, Figure, Gm, Route, Skirmish, Vehicle};
use crate::{
    content::layout::Marker,
    engine::{Ending, Outcome, SideId, VehicleId},
    geometry::Block,
};

/// Under any goal, a side with nobody left has lost. Markers are by their places in the layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    WipeOut,
    /// One of the vehicles must pass over every marker of the route, in order.
    Convoy {
        side: SideId,
        vehicles: Vec<VehicleId>,
        route: Vec<usize>,
        by_round: Option<u32>,
    },
    /// The side must end this many rounds, in all, as the only one at the marker.
    Hold {
        side: SideId,
        marker: usize,
        rounds: u32,
        by_round: Option<u32>,
    },
}

impl Skirmish {
    pub fn marker(&self, index: usize) -> &Marker {
        &self.table.terrain.layout.markers[index]
    }

    /// The markers that a vehicle has yet to pass, if it is in the convoy and still in its side's hands.
    pub fn markers_ahead(&self, vehicle: &Vehicle) -> Option<&[usize]> {
        match &self.terms.goal {
            Goal::Convoy { side, vehicles, route, .. }
                if vehicles.contains(&vehicle.id) && vehicle.side == Some(*side) =>
            {
                route.get(vehicle.markers_passed..).filter(|_| vehicle.works())
            }
            _ => None,
        }
    }

    /// The markers ahead of whichever vehicle leads the convoy.
    pub fn markers_left(&self) -> Option<&[usize]> {
        self.vehicles.iter().filter_map(|it| self.markers_ahead(it)).min_by_key(|ahead| ahead.len())
    }

    /// How many more markers a drive would pass.
    pub fn markers_passed(&self, route: &Route) -> usize {
        let ahead = self.markers_ahead(&self.vehicles[route.vehicle]).unwrap_or_default();
        let mut passed = 0;
        for stretch in &route.stretches {
            let (mut from, to) = (stretch.from.at, stretch.to.at);
            while let Some(marker) = ahead.get(passed).map(|&index| self.marker(index)) {
                let nearest = Block::strip(from, to, 0.0).nearest(marker.at);
                if nearest.distance(marker.at) > marker.radius {
                    break;
                }
                // The next marker counts only from here on.
                (from, passed) = (nearest, passed + 1);
            }
        }
        passed
    }

    pub(super) fn pass_markers(&mut self, vehicle: VehicleId, count: usize, gm: &mut Gm) {
        for &marker in &self.markers_ahead(&self.vehicles[vehicle]).unwrap_or_default()[..count] {
            self.say(vehicle, Event::Passed { vehicle, marker }, gm);
        }
        self.vehicles[vehicle].markers_passed += count;
    }

    pub(super) fn score_the_marker(&mut self, gm: &mut Gm) {
        let Goal::Hold { side, marker, rounds, .. } = self.terms.goal else { return };
        let Marker { at, radius, .. } = *self.marker(marker);
        let there = |figure: &&Figure| self.pose(figure).at.distance(at) <= radius;
        if self.living().any(|it| there(&it)) && self.living().filter(there).all(|it| it.side == side) {
            self.held += 1;
            self.announce(Event::Held { side, marker, held: self.held, of: rounds }, gm);
        }
    }

    /// Ends the fight if it is decided, and says whether it is over.
    pub(super) fn judge(&mut self, round_over: bool, gm: &mut Gm) -> bool {
        if self.outcome.is_none() {
            self.outcome = self.verdict(round_over);
            self.outcome.inspect(|&outcome| self.announce(Event::Ended(outcome), gm));
        }
        self.outcome.is_some()
    }

    fn verdict(&self, round_over: bool) -> Option<Outcome> {
        let mut sides = self.living().map(|figure| figure.side);
        let first = sides.clone().next();
        if first.is_none() || (self.terms.contested && sides.all(|side| Some(side) == first)) {
            return Some(Outcome { winner: first, why: Ending::LastStanding });
        }
        let (side, by_round, decided) = match self.terms.goal {
            Goal::WipeOut => return None,
            Goal::Hold { side, rounds, by_round, .. } => {
                (side, by_round, (self.held >= rounds).then_some(Ending::Survived))
            }
            Goal::Convoy { side, by_round, .. } => {
                let least = self.markers_left().map(<[_]>::len);
                (side, by_round, least.map_or(Some(Ending::WardLost), |left| (left == 0).then_some(Ending::Escaped)))
            }
        };
        let late = round_over && by_round.is_some_and(|last| self.round >= last);
        let why = decided.or(late.then_some(Ending::OutOfTime))?;
        let rival = self.living().map(|figure| figure.side).find(|&other| other != side);
        Some(Outcome {
            winner: if matches!(why, Ending::Survived | Ending::Escaped) { Some(side) } else { rival },
            why,
        })
    }
}
