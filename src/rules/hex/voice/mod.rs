//! How the `hex` rules read and speak.

mod board;
mod glossary;
mod lines;
mod offers;
mod plan;
mod tell;

use super::{Action, Event, HexRules, Obstacle};
use crate::{
    content::hexmap::Land,
    engine::{Board, Offer, Plan, Target, Told, Voice},
};

impl Voice for HexRules {
    fn board(&self) -> Board {
        self.describe()
    }

    fn parse(&self, line: &str) -> Result<Action, String> {
        self.read_line(line)
    }

    fn spell(&self, action: &Action) -> String {
        self.write_line(action)
    }

    fn offers(&self) -> Vec<Offer> {
        self.may_act().map(|()| self.list_offers()).unwrap_or_default()
    }

    fn plan(&self, action: &Action) -> Plan {
        self.may_act().map(|()| self.foresee(action)).unwrap_or_default()
    }

    fn tell(&self, event: &Event) -> Told {
        self.narrate(event)
    }
}

impl HexRules {
    /// A name as it stands inside a sentence: "Vance", "Unit 12", "Vance's sedan".
    fn mention(&self, unit: impl Into<Target>) -> String {
        match unit.into() {
            Target::Person(id) => self.people[id].sheet.name.clone(),
            Target::Vehicle(id) => {
                let vehicle = &self.vehicles[id];
                if *vehicle.name != vehicle.model.name {
                    return vehicle.name.to_string();
                }
                let initials = !vehicle.name.contains(char::is_lowercase);
                let kind = if initials { vehicle.name.to_string() } else { vehicle.name.to_lowercase() };
                let pilot = self.people.iter().find(|person| person.vehicle() == Some(id) && person.is_at_wheel());
                pilot.map_or(format!("the {kind}"), |pilot| format!("{}'s {kind}", pilot.sheet.name))
            }
            Target::Cover(_) => String::new(),
        }
    }

    /// How a unit is typed.
    fn key(&self, unit: impl Into<Target>) -> &str {
        match unit.into() {
            Target::Vehicle(id) => &self.vehicles[id].key,
            Target::Person(id) => &self.people[id].key,
            Target::Cover(_) => "",
        }
    }

    fn obstacle_name(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Vehicle(id) => self.mention(id),
            Obstacle::Wall(land) => land.map_or("the edge of the map", Land::name).into(),
        }
    }
}
