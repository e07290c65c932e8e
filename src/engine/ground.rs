//! What a fight is played on.

use std::sync::Arc;

use crate::{
    content::hexmap::{self, HexMap},
    geometry::Vec2,
    physics::Terrain,
};

/// Tokens, paths and the pointer are all in its drawing units, from the top left with y down.
#[derive(Clone, Debug)]
pub enum Ground {
    /// A battlemap, in metres.
    Street(Arc<Terrain>),
    Track(Track),
    /// A wargame table, in centimetres.
    Table(Arc<Terrain>),
    /// A county of hexes, each [`hexmap::ACROSS`] from flat to flat.
    Hexes(Arc<HexMap>),
}

impl Ground {
    /// What `list` calls it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Track(_) => "chase",
            _ => "map",
        }
    }

    pub fn size(&self) -> Vec2 {
        match self {
            Self::Street(terrain) | Self::Table(terrain) => terrain.size(),
            Self::Hexes(map) => map.size(),
            Self::Track(track) => track.cell * Vec2::new(track.bands.len() as f32 + 2.0, track.lanes as f32),
        }
    }

    /// A place, as it is typed.
    pub fn address(&self, place: Vec2) -> String {
        match self {
            Self::Street(_) | Self::Table(_) => format!("{:.2} {:.2}", place.x, place.y),
            Self::Hexes(_) => hexmap::typed(hexmap::hex_under(place)),
            Self::Track(track) => format!("square {}", track.square_at(place)),
        }
    }

    /// The distance between two places, in the ruleset's own measure.
    pub fn measure(&self, from: Vec2, to: Vec2) -> String {
        match self {
            Self::Street(_) => format!("{:.1} m", from.distance(to)),
            Self::Table(_) => format!("{:.1} cm", from.distance(to)),
            Self::Hexes(_) => hexmap::count_hexes(hexmap::hex_under(from).unsigned_distance_to(hexmap::hex_under(to))),
            Self::Track(track) => {
                let gap = track.square_at(from).abs_diff(track.square_at(to)).max(1);
                track.bands.get(gap as usize - 1).cloned().unwrap_or_else(|| "out of range".into())
            }
        }
    }

    /// Its size and what is on it, in words, a line each.
    pub fn describe(&self) -> Vec<String> {
        match self {
            Self::Street(terrain) => terrain.layout.describe("m"),
            Self::Table(terrain) => terrain.layout.describe("cm"),
            Self::Hexes(map) => map.describe(),
            Self::Track(track) => vec![format!(
                "The gap is {}; past {} the quarry escapes.",
                track.quarry - track.pursuer,
                track.bands.len()
            )],
        }
    }
}

/// A chase: squares in a row, over scenery that rushes past from right to left.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub medium: Medium,
    /// The length of a square and the width of a lane, large enough for every vehicle in the chase.
    pub cell: Vec2,
    pub lanes: u32,
    /// The square of the leading pursuer, which range bands and the gap are counted from.
    pub pursuer: i32,
    /// The square of the rearmost quarry.
    pub quarry: i32,
    /// The range at a gap of 1, 2 and so on, as words. One square past the last is escape.
    pub bands: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Medium {
    #[default]
    Road,
    Water,
    Air,
}

impl Track {
    /// The centre of a square, in a lane counted from the top. Squares may be negative.
    pub fn place(&self, square: i32, lane: u32) -> Vec2 {
        (Vec2::new(square as f32, lane as f32) + 0.5) * self.cell
    }

    pub fn square_at(&self, place: Vec2) -> i32 {
        (place.x / self.cell.x).floor() as i32
    }
}
