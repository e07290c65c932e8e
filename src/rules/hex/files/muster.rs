//! Quick fights: a scene's map, with other units on it.

use pathfinding::prelude::bfs_reach;

use super::{
    Catalog,
    person::PersonFile,
    scene::{GoalFile, PlacedVehicle, SceneFile},
};
use crate::{
    content::{
        Problem,
        hexmap::{self, Face, Hex, Land},
    },
    engine::Muster,
    rules::hex::HexRules,
};

/// How far apart the sides start, counted in hexes of open road.
const APART: usize = 12;

impl SceneFile {
    pub(super) fn muster(&self, catalog: &Catalog, sides: &[Muster]) -> Result<HexRules, Problem> {
        let board = self.set_up("", catalog)?;
        let open = |hex: &Hex| board.map.land(*hex) == Some(Land::Open);
        let around = |from: Hex| bfs_reach(from, |hex| hex.all_neighbors().into_iter().filter(open));
        let no_room = || Problem::at("board", "there is no room for so many on this map");

        // The first side gathers where the scene's own did, and each other a little further on.
        let mut camps: Vec<Hex> = board.people.iter().take(1).map(|person| board.hex_of(person.id)).collect();
        while camps.len() < sides.len() {
            let room = |hex: &Hex| camps.iter().map(|camp| camp.distance_to(*hex) as usize).min().unwrap_or(0);
            camps.push(around(camps[0]).min_by_key(|hex| APART.saturating_sub(room(hex))).ok_or_else(no_room)?);
        }

        let mut scene = self.clone();
        let driving = sides.iter().all(|side| side.squads.iter().any(|it| it.vehicle.is_some() && !it.crew.is_empty()));
        (scene.name, scene.blurb) = (Some("Quick fight".into()), None);
        (scene.goal, scene.vehicles, scene.people) = (driving.then_some(GoalFile::LastDriving), vec![], vec![]);
        let mut taken = Vec::new();
        for (number, muster) in sides.iter().enumerate() {
            let (side, enemy) = (Some(muster.side.clone()), camps[(number + 1) % camps.len()]);
            for squad in &muster.squads {
                let hex = around(camps[number]).find(|hex| !taken.contains(hex)).ok_or_else(no_room)?;
                taken.push(hex);
                let room = |face: &Face| (1..=4).take_while(|&hexes| open(&(hex + face.step() * hexes))).count() as i8;
                let heading =
                    Face::all().max_by_key(|face| 2 * room(face) - 3 * face.turn_to(Face::toward(hex, enemy)).abs());
                let (at, heading) = (hexmap::address(hex), heading.map(|face| face.number().into()));
                let ride = squad.vehicle.clone().map(|is| {
                    let id = format!("{is}_{}", scene.vehicles.len() + 1);
                    PlacedVehicle { id, is, at, heading, side: side.clone(), ..PlacedVehicle::default() }
                });
                for (seat, kind) in squad.crew.iter().enumerate() {
                    let id = Some(format!("{kind}_{}", scene.people.len() + 1));
                    let mut person =
                        PersonFile { id, is: Some(kind.clone()), side: side.clone(), ..Default::default() };
                    match &ride {
                        Some(vehicle) if seat == 0 => person.drives = Some(vehicle.id.clone()),
                        Some(vehicle) => person.rides = Some(vehicle.id.clone()),
                        None => person.at = Some(at),
                    }
                    scene.people.push(person);
                }
                scene.vehicles.extend(ride);
            }
        }
        scene.set_up("", catalog)
    }
}
