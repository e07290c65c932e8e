//! Cased roads, bridges, and the lines that goals name.

use glam::Vec2;

use super::Plot;
use crate::{
    app::art::street::{
        brush::Brush,
        ink::{BLACK, Ink, WHITE},
        shape::Shape,
    },
    content::hexmap::{self, ACROSS, Face, Hex, HexMap, Land, RoadClass},
};

const EXIT: Ink = Ink::hex(0xe86fc0);

/// Its width, its casing and its surface.
fn look(class: RoadClass) -> (f32, Ink, Ink) {
    match class {
        RoadClass::Track => (1.7, Ink::hex(0x1b1a19), Ink::hex(0x54493c)),
        RoadClass::Lane => (2.7, Ink::hex(0x858aa0), Ink::hex(0x363a48)),
        RoadClass::Highway => (3.5, Ink::hex(0xb0806c), Ink::hex(0x363a48)),
    }
}

/// The straight pieces of a line through some hexes that come near the tile. A dash falls on every third pair.
fn pieces(brush: &Brush, hexes: &[Hex]) -> Vec<(usize, Vec2, Vec2)> {
    let line = hexmap::rounded(&hexes.iter().map(|&hex| hexmap::centre(hex)).collect::<Vec<_>>());
    let pieces = line.windows(2).enumerate().map(|(index, ends)| (index, ends[0], ends[1]));
    pieces.filter(|&(_, from, to)| brush.sees(Shape::line(from, to, 0.0).grown(ACROSS))).collect()
}

fn stroke(brush: &mut Brush, pieces: &[(usize, Vec2, Vec2)], width: f32, ink: Ink) {
    for &(_, from, to) in pieces {
        brush.fill(Shape::line(from, to, 0.0).grown(width / 2.0).rounded(width / 2.0), ink);
    }
}

pub fn paint(brush: &mut Brush, map: &HexMap, plots: &[Plot]) {
    let roads: Vec<_> =
        map.survey.roads.iter().zip(&map.roads).map(|(road, hexes)| (road.class, pieces(brush, hexes))).collect();
    for plot in plots.iter().filter(|plot| plot.cleared && plot.land == Land::Water) {
        bridge(brush, map, plot);
    }
    // Every casing goes under every surface, so that roads run into each other at a junction.
    for (class, pieces) in &roads {
        let (width, casing, _) = look(*class);
        stroke(brush, pieces, width + 0.45, casing);
    }
    for (class, pieces) in &roads {
        let (width, _, surface) = look(*class);
        stroke(brush, pieces, width, surface);
    }
    for (class, pieces) in roads.iter().filter(|(class, _)| *class != RoadClass::Track) {
        let paint = if *class == RoadClass::Highway { Ink::hex(0xc9ab4e).faded(0.8) } else { WHITE.faded(0.4) };
        for &(_, from, to) in pieces.iter().filter(|(index, ..)| index > &0 && index % 3 != 0) {
            brush.fill(Shape::line(from, to, 0.14), paint);
        }
    }
}

/// The way that a road runs through a hex, from one neighbour to the other.
pub fn course(map: &HexMap, hex: Hex) -> Option<Vec2> {
    let through = map.roads.iter().flat_map(|road| road.windows(3)).find(|three| three[1] == hex)?;
    (hexmap::centre(through[2]) - hexmap::centre(through[0])).try_normalize()
}

fn bridge(brush: &mut Brush, map: &HexMap, plot: &Plot) {
    let deck = Shape::turned(plot.centre, course(map, plot.hex).unwrap_or(Vec2::X), Vec2::new(ACROSS + 1.4, 5.0));
    brush.shadow(deck, 1.5);
    brush.fill(deck, Ink::hex(0x4a4e5e));
    for side in [-2.4, 2.4] {
        brush.fill(deck.part(0.0, side, ACROSS + 1.8, 0.3), Ink::hex(0xaab0c4));
    }
}

pub fn exits(brush: &mut Brush, map: &HexMap) {
    for (exit, hexes) in map.survey.exits.iter().zip(&map.exits) {
        for (index, &hex) in hexes.iter().enumerate() {
            let next = hexes.get(index + 1).or(index.checked_sub(1).map(|before| &hexes[before]));
            let along = Vec2::from_angle(next.map_or(Face::default(), |&next| Face::toward(hex, next)).radians());
            let band = |width| Shape::turned(hexmap::centre(hex), along, Vec2::new(ACROSS, width));
            if exit.chequered {
                brush.fill(band(2.3), BLACK.faded(0.85));
                for cell in (0..24u8).filter(|cell| (cell % 8 + cell / 8) % 2 == 0) {
                    let (x, y) = (f32::from(cell % 8) - 3.5, f32::from(cell / 8) - 1.0);
                    brush.fill(band(0.0).part(x * 0.75, y * 0.75, 0.75, 0.75), WHITE.faded(0.85));
                }
            } else {
                // A boundary on a road map: a tinted band, with a dash and a dot along it.
                brush.fill(band(3.4), EXIT.faded(0.17));
                brush.fill(band(0.0).part(-1.0, 0.0, 3.0, 0.35), EXIT);
                brush.fill(Shape::disc(band(0.0).point(2.0, 0.0), 0.3), EXIT);
            }
        }
    }
}
