//! A battlemap as a scene file states it. Lengths are metres, from the top left with y down.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Everything on a map that is not a unit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// What lies wherever there is no road or area.
    #[serde(default)]
    pub ground: Surface,
    #[serde(default)]
    pub roads: Vec<Road>,
    /// Later areas lie on top of earlier ones, and all lie on top of the roads.
    #[serde(default)]
    pub areas: Vec<Area>,
    #[serde(default)]
    pub buildings: Vec<Building>,
    /// Lines of thin wall, each through two or more points.
    #[serde(default)]
    pub walls: Vec<Vec<Vec2>>,
    /// Trenches: they stop wheels and feet but not sight, and can be jumped.
    #[serde(default)]
    pub gaps: Vec<Gap>,
    #[serde(default)]
    pub cover: Vec<CoverRow>,
    #[serde(default)]
    pub ramps: Vec<Ramp>,
    #[serde(default)]
    pub exits: Vec<Exit>,
    #[serde(default)]
    pub bays: Vec<Bays>,
    #[serde(default)]
    pub lights: Vec<Light>,
    #[serde(default)]
    pub markers: Vec<Marker>,
}

impl Layout {
    pub fn has_water(&self) -> bool {
        self.ground == Surface::Water || self.areas.iter().any(|area| area.surface == Surface::Water)
    }

    /// Its size and what is in the way on it, in words, a line each.
    pub fn describe(&self, unit: &str) -> Vec<String> {
        let spans = (self.buildings.iter().map(|it| ("building".to_owned(), it.from, it.to)))
            .chain(self.gaps.iter().map(|it| ("trench".to_owned(), it.from, it.to)))
            .chain(self.walls.iter().flat_map(|line| line.windows(2)).map(|ends| ("wall".to_owned(), ends[0], ends[1])))
            .chain(self.exits.iter().map(|it| (format!("{} exit", it.name), it.from, it.to)));
        std::iter::once(format!("The map is {} x {} {unit}.", self.width, self.height))
            .chain(spans.map(|(what, from, to)| format!("{what} from {} {} to {} {}", from.x, from.y, to.x, to.y)))
            .chain(
                self.ramps.iter().map(|ramp| format!("ramp at {} {}, heading {}", ramp.at.x, ramp.at.y, ramp.heading)),
            )
            .chain(self.markers.iter().map(|it| format!("{} marker at {} {}", it.name, it.at.x, it.at.y)))
            .collect()
    }
}

/// What the tyres are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    #[default]
    Asphalt,
    Pavement,
    Gravel,
    Grass,
    Wet,
    Oil,
    Water,
}

impl Surface {
    /// The hardest that a sliding tyre can brake here, in g.
    pub fn grip(self) -> f32 {
        match self {
            Self::Asphalt => 0.7,
            Self::Pavement => 0.65,
            Self::Gravel => 0.45,
            Self::Wet => 0.4,
            Self::Grass => 0.35,
            Self::Water => 0.25,
            Self::Oil => 0.12,
        }
    }
}

/// A straight strip of asphalt, given by its centre line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub from: Vec2,
    pub to: Vec2,
    pub width: f32,
}

/// An upright rectangle of one surface, given by two opposite corners.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub surface: Surface,
    pub from: Vec2,
    pub to: Vec2,
}

/// A solid upright rectangle, given by two opposite corners.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub from: Vec2,
    pub to: Vec2,
    /// Metres to its roof.
    #[serde(default = "storeys")]
    pub height: f32,
}

/// An upright rectangular trench, given by two opposite corners.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    pub from: Vec2,
    pub to: Vec2,
}

/// Sections of one kind of cover, 2 m each, laid end to end along `heading` and centred on `at`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverRow {
    pub is: String,
    pub at: Vec2,
    #[serde(default)]
    pub heading: f32,
    #[serde(default = "one")]
    pub sections: u16,
}

/// A ramp that rises toward `heading`, in degrees clockwise from east.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ramp {
    pub at: Vec2,
    #[serde(default)]
    pub heading: f32,
}

impl Ramp {
    /// Length along its heading, and width.
    pub const SIZE: Vec2 = Vec2::new(4.0, 4.0);
}

/// A line, usually along the map's edge. Whoever touches it leaves the fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    pub name: String,
    pub from: Vec2,
    pub to: Vec2,
}

/// A named circle that a goal can refer to. It is in nobody's way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marker {
    pub name: String,
    pub at: Vec2,
    #[serde(default = "marker_radius")]
    pub radius: f32,
}

/// A row of painted parking bays, 3 m wide and 5.5 m deep, centred on a line. Only paint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bays {
    pub from: Vec2,
    pub to: Vec2,
}

/// A lamp or a sign. Only paint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub at: Vec2,
    /// With a second point it is a neon tube, not a street lamp.
    #[serde(default)]
    pub to: Option<Vec2>,
    #[serde(default)]
    pub glow: Glow,
}

/// The colour of a light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Glow {
    #[default]
    Warm,
    White,
    Pink,
    Cyan,
    Violet,
    Green,
}

fn storeys() -> f32 {
    20.0
}

fn marker_radius() -> f32 {
    10.0
}

fn one() -> u16 {
    1
}
