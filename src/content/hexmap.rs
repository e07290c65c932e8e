//! A map of flat-topped hexes, with odd columns half a hex lower.

use glam::Vec2;
pub use hexx::Hex;
use hexx::{EdgeDirection, HexLayout, HexOrientation, OffsetHexMode};
use serde::{Deserialize, Serialize};

use super::{Problem, within};

/// Drawing units across a hex, from flat to flat.
pub const ACROSS: f32 = 6.0;
/// Drawing units from a hex's centre to a corner.
pub const RADIUS: f32 = ACROSS / 1.732_050_8;

const LAYOUT: HexLayout = HexLayout::flat().with_hex_size(RADIUS).with_origin(Vec2::new(RADIUS, ACROSS / 2.0));
const LONGEST_SIDE: i32 = 250;
const MOST_POINTS: usize = 2_000;

/// Column and row, as files and text play state a hex.
pub type Address = (i32, i32);

pub fn hex_at((column, row): Address) -> Hex {
    Hex::from_offset_coordinates([column, row], OffsetHexMode::Odd, HexOrientation::Flat)
}

#[inline]
pub fn address(hex: Hex) -> Address {
    hex.to_offset_coordinates(OffsetHexMode::Odd, HexOrientation::Flat).into()
}

/// A hex as it is typed.
pub fn typed(hex: Hex) -> String {
    let (column, row) = address(hex);
    format!("{column} {row}")
}

pub fn centre(hex: Hex) -> Vec2 {
    LAYOUT.hex_to_world_pos(hex)
}

pub fn corners(hex: Hex) -> [Vec2; 6] {
    LAYOUT.hex_corners(hex)
}

/// The hex under a place in drawing units.
pub fn hex_under(place: Vec2) -> Hex {
    LAYOUT.world_pos_to_hex(place)
}

pub fn count_hexes(count: u32) -> String {
    format!("{count} {}", if count == 1 { "hex" } else { "hexes" })
}

/// A line through the centres of hexes, with each bend rounded from edge to edge.
pub fn rounded(line: &[Vec2]) -> Vec<Vec2> {
    const PIECES: u8 = 6;
    let bends = line.windows(3).flat_map(|three| {
        let (from, by, to) = (three[0].midpoint(three[1]), three[1], three[1].midpoint(three[2]));
        let shares = (0..PIECES).map(|piece| f32::from(piece) / f32::from(PIECES));
        shares.map(move |share| from.lerp(by, share).lerp(by.lerp(to, share), share))
    });
    let last_edge = line.last_chunk().map(|&[before, last]| Vec2::midpoint(before, last));
    line.first().copied().into_iter().chain(bends).chain(last_edge).chain(line.iter().skip(1).last().copied()).collect()
}

/// One of a hex's six sides, counted clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face(u8);

impl Face {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..6).map(Self)
    }

    #[inline]
    pub fn number(self) -> u8 {
        self.0
    }

    /// Positive is to the right.
    #[inline]
    pub fn turned(self, faces: i8) -> Self {
        Self((i16::from(self.0) + i16::from(faces)).rem_euclid(6) as u8)
    }

    /// The shortest turn to another face: from 2 to the left, which is -2, to 3 to the right.
    pub fn turn_to(self, other: Self) -> i8 {
        (other.0 as i8 - self.0 as i8 + 2).rem_euclid(6) - 2
    }

    /// From a hex to its neighbour on this side.
    #[inline]
    pub fn step(self) -> Hex {
        EdgeDirection::FLAT_NORTH.rotate_cw(self.0).into_hex()
    }

    /// The face that points most nearly from one hex to another.
    pub fn toward(from: Hex, to: Hex) -> Self {
        let degrees = (centre(to) - centre(from)).to_angle().to_degrees();
        Self::default().turned((degrees / 60.0 + 1.5).round() as i8)
    }

    /// Clockwise from east.
    pub fn radians(self) -> f32 {
        (f32::from(self.0) * 60.0 - 90.0).to_radians()
    }

    pub fn compass(self) -> &'static str {
        ["north", "north-east", "south-east", "south", "south-west", "north-west"][usize::from(self.0 % 6)]
    }
}

/// What covers a hex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Land {
    #[default]
    Open,
    /// Difficult terrain.
    #[serde(alias = "Difficult")]
    Crops,
    /// Greater difficult terrain.
    #[serde(alias = "GreaterDifficult")]
    Woods,
    Hazard,
    Narrow,
    /// A wall that can be seen across.
    Water,
    #[serde(alias = "Wall")]
    Town,
    Rock,
}

impl Land {
    #[inline]
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Water | Self::Town | Self::Rock)
    }

    pub fn name(self) -> &'static str {
        ["open ground", "crops", "woods", "a hazard", "a narrow gap", "the water", "a building", "a rock face"]
            [self as usize]
    }
}

/// A map as a scene file states it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    pub width: i32,
    pub height: i32,
    /// What lies wherever there is no area.
    #[serde(default)]
    pub ground: Land,
    /// Later areas lie on top of earlier ones.
    #[serde(default)]
    pub areas: Vec<Area>,
    #[serde(default)]
    pub roads: Vec<Road>,
    #[serde(default)]
    pub exits: Vec<Exit>,
}

/// Every hex within `radius` of a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub land: Land,
    pub along: Vec<Address>,
    #[serde(default)]
    pub radius: u32,
}

/// A line of open hexes, which bridges water and cuts through walls. Hazards and narrow hexes stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub along: Vec<Address>,
    /// How many hexes on each side are cleared of crops and woods.
    #[serde(default)]
    pub verge: u32,
    #[serde(default)]
    pub class: RoadClass,
}

/// Only paint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoadClass {
    Track,
    #[default]
    Lane,
    Highway,
}

/// A line of hexes that a goal can name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    pub name: String,
    pub along: Vec<Address>,
    /// Paints it as a finish line.
    #[serde(default)]
    pub chequered: bool,
}

/// Each hex of a line through these, in order.
pub fn hexes_along(points: &[Address]) -> Vec<Hex> {
    let stretches = points.windows(2).flat_map(|ends| hex_at(ends[0]).line_to(hex_at(ends[1])).skip(1));
    points.first().copied().map(hex_at).into_iter().chain(stretches).collect()
}

impl Survey {
    fn validate(&self) -> Result<(), Problem> {
        within("width", self.width, 1..=LONGEST_SIDE)?;
        within("height", self.height, 1..=LONGEST_SIDE)?;
        let lines = (self.areas.iter().map(|it| ("areas", &it.along, "radius", it.radius)))
            .chain(self.roads.iter().map(|it| ("roads", &it.along, "verge", it.verge)))
            .chain(self.exits.iter().map(|it| ("exits", &it.along, "", 0)));
        let mut points = 0;
        for (list, along, field, spread) in lines {
            within(field, spread, 0..=20).map_err(|problem| problem.after(list))?;
            points += along.len();
            if along.is_empty() || points > MOST_POINTS {
                let cause = format!("each `along` needs a hex, and a map may name {MOST_POINTS} in all");
                return Err(Problem::at(list, cause));
            }
            if let Some(off) = along.iter().find(|&&point| !self.holds(point)) {
                return Err(Problem::at(&format!("{off:?}"), self.off_the_map(*off)).after(list));
            }
        }
        Ok(())
    }

    #[inline]
    pub fn holds(&self, (column, row): Address) -> bool {
        column >= 0 && column < self.width && row >= 0 && row < self.height
    }

    pub fn off_the_map(&self, point: Address) -> String {
        format!("{point:?} is off the map, which runs from (0, 0) to {:?}", (self.width - 1, self.height - 1))
    }
}

/// A survey, worked out hex by hex.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Survey", into = "Survey")]
pub struct HexMap {
    pub survey: Survey,
    /// The hexes of each road, and of each exit.
    pub roads: Vec<Vec<Hex>>,
    pub exits: Vec<Vec<Hex>>,
    /// For each hex, what is to be seen there and what the wheels meet. They differ under a road.
    lands: Vec<(Land, Land)>,
}

impl HexMap {
    pub fn new(survey: Survey) -> Result<Self, Problem> {
        survey.validate()?;
        let mut map = Self {
            lands: vec![(survey.ground, survey.ground); (survey.width * survey.height) as usize],
            roads: survey.roads.iter().map(|road| hexes_along(&road.along)).collect(),
            exits: survey.exits.iter().map(|exit| hexes_along(&exit.along)).collect(),
            survey: survey.clone(),
        };
        for area in &survey.areas {
            map.change(&area.along, area.radius, |_| (area.land, area.land));
        }
        for road in &survey.roads {
            let cleared = |land| matches!(land, Land::Crops | Land::Woods);
            map.change(&road.along, road.verge, |old| if cleared(old.0) { (Land::Open, Land::Open) } else { old });
            map.change(&road.along, 0, |old| if old.0.is_wall() { (old.0, Land::Open) } else { old });
        }
        Ok(map)
    }

    fn change(&mut self, along: &[Address], radius: u32, to: impl Fn((Land, Land)) -> (Land, Land)) {
        for hex in hexes_along(along).into_iter().flat_map(|hex| hex.range(radius)) {
            if let Some(index) = self.index(hex) {
                self.lands[index] = to(self.lands[index]);
            }
        }
    }

    /// A hex's place in [`HexMap::hexes`], if it is on the map.
    #[inline]
    pub fn index(&self, hex: Hex) -> Option<usize> {
        let (column, row) = address(hex);
        if self.survey.holds((column, row)) { Some((row * self.survey.width + column) as usize) } else { None }
    }

    pub fn hexes(&self) -> impl ExactSizeIterator<Item = Hex> + use<> {
        let width = self.survey.width;
        (0..width * self.survey.height).map(move |index| hex_at((index % width, index / width)))
    }

    /// What wheels and feet meet in a hex. None off the map.
    #[inline]
    pub fn land(&self, hex: Hex) -> Option<Land> {
        Some(self.lands[self.index(hex)?].1)
    }

    /// What is to be seen in a hex, such as the water under a bridge.
    pub fn scenery(&self, hex: Hex) -> Option<Land> {
        Some(self.lands[self.index(hex)?].0)
    }

    /// In drawing units.
    pub fn size(&self) -> Vec2 {
        Vec2::new((self.survey.width as f32 * 1.5 + 0.5) * RADIUS, (self.survey.height as f32 + 0.5) * ACROSS)
    }

    /// Its size and what is on it, in words, a line each.
    pub fn describe(&self) -> Vec<String> {
        let Survey { width, height, ground, areas, roads, exits } = &self.survey;
        let line = |along: &[Address]| along.iter().map(|&it| typed(hex_at(it))).collect::<Vec<_>>().join(", ");
        let area = |it: &Area| format!("{} within {} of {}", it.land.name(), count_hexes(it.radius), line(&it.along));
        std::iter::once(format!("The map is {width} x {height} hexes of {}.", ground.name()))
            .chain(areas.iter().map(area))
            .chain(roads.iter().map(|road| format!("road with a verge of {} along {}", road.verge, line(&road.along))))
            .chain(exits.iter().map(|exit| format!("the {} along {}", exit.name, line(&exit.along))))
            .collect()
    }
}

impl TryFrom<Survey> for HexMap {
    type Error = String;

    fn try_from(survey: Survey) -> Result<Self, String> {
        Self::new(survey).map_err(|problem| problem.cause)
    }
}

impl From<HexMap> for Survey {
    fn from(map: HexMap) -> Self {
        map.survey
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_run_clockwise_from_north_and_odd_columns_lie_lower() {
        let from = hex_at((10, 50));
        let neighbours: Vec<_> = Face::all().map(|face| address(from + face.step())).collect();
        assert_eq!(neighbours, [(10, 49), (11, 49), (11, 50), (10, 51), (9, 50), (9, 49)]);
        for face in Face::all() {
            let next = from + face.step();
            assert!((centre(from) + Vec2::from_angle(face.radians()) * ACROSS).distance(centre(next)) < 0.01);
            assert_eq!((Face::toward(from, next), hex_under(centre(next))), (face, next));
        }
    }
}
