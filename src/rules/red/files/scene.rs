//! A scene file, and the fight that it sets up.

use serde::Deserialize;

use super::{
    Catalog, PersonFile,
    chase::ChaseFile,
    placing::{PlacedVehicle, check_places, seat_crews},
};
use crate::{
    content::{
        Problem,
        entries::{self, about, position},
        layout::Layout,
        within,
    },
    engine::{PersonId, SideId, Target, VehicleId, title_case},
    rules::red::{Goal, HouseRules, Red, Street, Terms},
};

/// Finding the shoreline takes time that grows with the square of this.
const MOST_PATCHES_WITH_WATER: usize = 2_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub(super) name: Option<String>,
    #[serde(default)]
    pub(super) blurb: String,
    pub(super) board: BoardFile,
    #[serde(default)]
    pub(super) house_rules: HouseRules,
    #[serde(default)]
    pub(super) goal: GoalFile,
    #[serde(default)]
    pub(super) vehicles: Vec<PlacedVehicle>,
    #[serde(default)]
    pub(super) people: Vec<PersonFile>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) enum BoardFile {
    Map(Box<Layout>),
    Chase(ChaseFile),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum GoalFile {
    #[default]
    WipeOut,
    Escape {
        side: String,
        exit: String,
        rounds: Option<u32>,
    },
    Survive {
        side: String,
        rounds: u32,
    },
    Protect {
        side: String,
        unit: String,
        rounds: Option<u32>,
    },
}

impl SceneFile {
    pub fn set_up(&self, id: &str, catalog: &Catalog) -> Result<Red, Problem> {
        let people = self.people.iter().map(|it| it.id.as_deref().unwrap_or_default());
        entries::check_ids(self.vehicles.iter().map(|it| it.id.as_str()), people)?;
        let street = self.street(catalog).map_err(|problem| problem.after("board"))?;
        let named = self.people.iter().map(|it| &it.side).chain(self.vehicles.iter().map(|it| &it.side));
        let sides = entries::sides(named.flatten());
        let side = |name: &str| position("side", name, sides.iter().map(String::as_str)).map(SideId);
        let vehicles = (self.vehicles.iter().zip(0..)).map(|(it, index)| {
            it.vehicle(VehicleId(index), self.is_chase(), catalog, side).map_err(about("vehicles", &it.id))
        });
        let people = (self.people.iter().zip(0..)).map(|(it, index)| {
            self.person(it, PersonId(index), catalog, side)
                .map_err(about("people", it.id.as_deref().unwrap_or_default()))
        });
        let (vehicles, people) = (vehicles.collect::<Result<_, _>>()?, people.collect::<Result<_, _>>()?);
        let terms = Terms {
            name: self.name.clone().unwrap_or_else(|| title_case(id)),
            blurb: self.blurb.clone(),
            contested: self.people.iter().any(|person| person.side != self.people[0].side),
            goal: self.goal(side).map_err(|problem| problem.after("goal"))?,
            house: self.house_rules,
            course: None,
            sides,
        };
        let mut red = Red::opening_of(street, terms, vehicles, people);
        seat_crews(&mut red, &self.people)?;
        match &self.board {
            BoardFile::Map(_) => check_places(&red)?,
            BoardFile::Chase(chase) => chase.lay_out(self, &mut red, catalog)?,
        }
        Ok(red)
    }

    pub(super) fn is_chase(&self) -> bool {
        matches!(self.board, BoardFile::Chase(_))
    }

    fn street(&self, catalog: &Catalog) -> Result<Street, Problem> {
        let BoardFile::Map(layout) = &self.board else { return Ok(Street::new(Layout::default(), Default::default())) };
        layout.validate()?;
        if layout.has_water() && layout.areas.len() + layout.roads.len() > MOST_PATCHES_WITH_WATER {
            let cause = format!("a map with water has {MOST_PATCHES_WITH_WATER} areas and roads at most");
            return Err(Problem::at("areas", cause));
        }
        let kinds = layout
            .cover
            .iter()
            .map(|row| Ok((row.is.clone(), Catalog::find(&catalog.cover, "cover", &row.is)?.clone())));
        Ok(Street::new(Layout::clone(layout), kinds.collect::<Result<_, Problem>>()?))
    }

    fn goal(&self, side: impl Fn(&str) -> Result<SideId, Problem>) -> Result<Goal, Problem> {
        let BoardFile::Map(layout) = &self.board else {
            let stated = Problem { trail: vec![], cause: "a chase has no `goal`: its board says how it ends".into() };
            return if matches!(self.goal, GoalFile::WipeOut) { Ok(Goal::WipeOut) } else { Err(stated) };
        };
        let clock = |rounds: u32| within("rounds", rounds, 1..=1_000);
        Ok(match &self.goal {
            GoalFile::WipeOut => Goal::WipeOut,
            GoalFile::Survive { side: name, rounds } => Goal::Survive { side: side(name)?, rounds: clock(*rounds)? },
            GoalFile::Escape { side: name, exit, rounds } => Goal::Escape {
                side: side(name)?,
                exit: position("exit", exit, layout.exits.iter().map(|exit| exit.name.as_str()))?,
                rounds: rounds.map(clock).transpose()?,
            },
            GoalFile::Protect { side: name, unit, rounds } => {
                let ids = self
                    .vehicles
                    .iter()
                    .map(|it| it.id.as_str())
                    .chain(self.people.iter().filter_map(|it| it.id.as_deref()));
                let index = position("unit", unit, ids)?;
                let unit = index
                    .checked_sub(self.vehicles.len() as u32)
                    .map_or(Target::Vehicle(VehicleId(index)), |index| PersonId(index).into());
                Goal::Protect { side: side(name)?, unit, rounds: rounds.map(clock).transpose()? }
            }
        })
    }
}
