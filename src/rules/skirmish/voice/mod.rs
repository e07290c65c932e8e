//! How the `skirmish` rules read and speak.

mod board;
mod glossary;
mod lines;
mod offers;
mod plan;
mod sums;
mod tell;

use super::{Action, Event, Obstacle, Skirmish};
use crate::engine::{Board, Offer, Plan, SideId, Target, Told, Voice, title_case};

impl Voice for Skirmish {
    fn parse(&self, line: &str) -> Result<Action, String> {
        self.action_of(line)
    }

    fn spell(&self, action: &Action) -> String {
        self.line_of(action)
    }

    fn board(&self) -> Board {
        self.as_board()
    }

    fn offers(&self) -> Vec<Offer> {
        if self.may_act().is_ok() { self.on_offer() } else { Vec::new() }
    }

    fn plan(&self, action: &Action) -> Plan {
        self.plan_of(action)
    }

    fn tell(&self, event: &Event) -> Told {
        self.telling(event)
    }
}

impl Skirmish {
    /// A unit's id, and its name.
    fn labels(&self, unit: Target) -> (&str, &str) {
        match unit {
            Target::Vehicle(id) => (&self.vehicles[id].key, &self.vehicles[id].name),
            Target::Person(id) => (&self.figures[id].key, &self.figures[id].sheet.name),
            Target::Cover(_) => ("scenery", "Scenery"),
        }
    }

    fn key(&self, unit: impl Into<Target>) -> &str {
        self.labels(unit.into()).0
    }

    fn name(&self, unit: impl Into<Target>) -> &str {
        self.labels(unit.into()).1
    }

    fn side_name(&self, side: SideId) -> String {
        title_case(&self.terms.sides[side.index()])
    }

    fn marker_name(&self, marker: usize) -> String {
        format!("the {}", self.marker(marker).name.replace('_', " "))
    }

    pub(super) fn obstacle_name(&self, obstacle: Obstacle) -> &str {
        match obstacle {
            Obstacle::Edge => "the table's edge",
            Obstacle::Wall => "a wall",
            Obstacle::Trench => "a trench",
            Obstacle::LowCover => "a barricade",
            Obstacle::Vehicle(id) => self.name(id),
            Obstacle::Figure(id) => self.name(id),
        }
    }
}
