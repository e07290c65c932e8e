//! How the `red` rules read and speak.

mod aim;
mod board;
mod chase;
mod deeds;
mod glossary;
mod kit;
mod lines;
mod offers;
mod plan;
mod spelling;
mod sums;
mod tell;
mod tokens;

use super::{Action, Event, Obstacle, Red};
use crate::engine::{Board, Offer, Plan, Target, Told, VehicleId, Voice};

impl Voice for Red {
    fn parse(&self, line: &str) -> Result<Action, String> {
        self.read_line(line)
    }

    fn spell(&self, action: &Action) -> String {
        self.write_line(action)
    }

    fn board(&self) -> Board {
        self.describe()
    }

    fn offers(&self) -> Vec<Offer> {
        self.list_offers()
    }

    fn plan(&self, action: &Action) -> Plan {
        self.foresee(action)
    }

    fn by_itself(&self, action: &Action) -> Option<Self> {
        matches!(action, Action::Drive { .. } | Action::Maneuver { .. }).then(|| self.without_held_fire())?
    }

    fn tell(&self, event: &Event) -> Told {
        self.narrate(event)
    }

    fn sequel(&self) -> Option<Self> {
        self.carry_on()
    }
}

impl Red {
    fn name(&self, target: impl Into<Target>) -> &str {
        match target.into() {
            Target::Vehicle(id) => &self.vehicles[id].name,
            Target::Person(id) => &self.people[id].sheet.name,
            Target::Cover(id) => &self.street.cover(id).name,
        }
    }

    /// A name as it stands inside a sentence: "Kira", "Razor's roadbike", "the concrete barrier".
    fn mention(&self, target: impl Into<Target>) -> String {
        self.mention_as(target.into(), |kind| kind)
    }

    /// The same, for one that has just been named in full: "Kira's car".
    fn brief(&self, target: impl Into<Target>) -> String {
        self.mention_as(target.into(), |kind| match kind.rsplit(' ').next() {
            Some("groundcar") => "car",
            noun => noun.filter(|noun| noun.contains(char::is_alphabetic)).unwrap_or(kind),
        })
    }

    fn mention_as(&self, target: Target, cut: fn(&str) -> &str) -> String {
        match target {
            Target::Vehicle(id) if let Some(kind) = self.kind_of_unnamed(id) => {
                let owner = self.vehicles[id].moves_on.and_then(|driver| self.people.get(driver));
                owner.map_or(format!("the {}", cut(&kind)), |owner| format!("{}'s {}", owner.sheet.name, cut(&kind)))
            }
            Target::Cover(_) => format!("the {}", self.name(target).to_lowercase()),
            named => self.name(named).to_owned(),
        }
    }

    /// What a vehicle with no name of its own is: "compact groundcar", "AV-4".
    fn kind_of_unnamed(&self, id: VehicleId) -> Option<String> {
        let in_a_sentence =
            |word: &str| if word.chars().any(char::is_lowercase) { word.to_lowercase() } else { word.to_owned() };
        (*self.vehicles[id].name == self.vehicles[id].model.name)
            .then(|| self.name(id).split(' ').map(in_a_sentence).collect::<Vec<_>>().join(" "))
    }

    /// How a target is typed.
    fn key(&self, target: impl Into<Target>) -> String {
        match target.into() {
            Target::Vehicle(id) => self.vehicles[id].key.to_string(),
            Target::Person(id) => self.people[id].key.to_string(),
            Target::Cover(id) => format!("cover_{}", id.0 + 1),
        }
    }

    pub(super) fn obstacle_name(&self, obstacle: Obstacle) -> String {
        match (obstacle, obstacle.target()) {
            (_, Some(target)) => self.mention(target),
            (Obstacle::Exit(exit), _) => self.exit_name(exit),
            (Obstacle::Gap, _) => "a trench".into(),
            (Obstacle::Bank, _) => "the water's edge".into(),
            _ if self.is_chase() => "the scenery".into(),
            _ => "a wall".into(),
        }
    }

    fn exit_name(&self, exit: u32) -> String {
        format!("the {} exit", self.street.terrain.layout.exits[exit as usize].name)
    }
}
