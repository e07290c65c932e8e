//! Quick fights: a scene's table, with other units on it.

use super::{
    Catalog,
    definitions::PersonFile,
    scene::{PlacedVehicle, SceneFile},
};
use crate::{
    content::{Problem, entries::find},
    engine::Muster,
    geometry::{Block, Pose, Vec2},
    rules::skirmish::{Figure, Obstacle, Skirmish},
};

/// The free spot on an otherwise empty table that is nearest to a side's start.
fn deploy(table: &Skirmish, taken: &mut Vec<Block>, start: Pose, size: Vec2) -> Result<Pose, Problem> {
    const STEP: f32 = 3.0;
    const STEPS: i16 = 30;
    let steps = || (-STEPS..=STEPS).map(|step| f32::from(step) * STEP);
    let spots = steps().flat_map(|x| steps().map(move |y| start.at + Vec2::new(x, y)));
    let rooms =
        spots.filter(|&at| table.table.terrain.holds(at)).map(|at| Block::new(Pose { at, ..start }, size).grown(1.5));
    let free = rooms.filter(|room| {
        let scenery = table
            .obstacles(room.bounds())
            .filter(|(what, _)| !matches!(what, Obstacle::Vehicle(_) | Obstacle::Figure(_)));
        !scenery.map(|(_, block)| block).chain(taken.iter().copied()).any(|block| block.overlaps(room))
    });
    let room = free.min_by(|a, b| a.centre.distance(start.at).total_cmp(&b.centre.distance(start.at)));
    taken.extend(room);
    room.map(|room| room.pose()).ok_or_else(|| Problem::at("board", "there is no room for so many on this table"))
}

impl SceneFile {
    pub(super) fn muster(&self, catalog: &Catalog, sides: &[Muster]) -> Result<Skirmish, Problem> {
        let (original, mut taken) = (self.set_up("", catalog)?, Vec::new());
        let (mut vehicles, mut people) = (Vec::new(), Vec::new());
        for (index, muster) in sides.iter().enumerate() {
            // Each side deploys where one of the scene's own did.
            let first = original.figures.iter().find(|it| it.side.index() == index % original.terms.sides.len());
            let start = first.map(|it| original.pose(it)).unwrap_or_default();
            for squad in &muster.squads {
                let mut aboard = None;
                if let Some(is) = squad.vehicle.clone() {
                    let model = &find(&catalog.vehicles, "vehicle", &is)?.0;
                    let (pose, number) = (deploy(&original, &mut taken, start, model.size())?, vehicles.len() + 1);
                    vehicles.push(PlacedVehicle {
                        id: aboard.insert(format!("vehicle_{number}")).clone(),
                        name: Some(format!("{} {number}", model.name)),
                        side: Some(muster.side.clone()),
                        heading: Some(pose.degrees()),
                        at: pose.at,
                        is,
                        ..PlacedVehicle::default()
                    });
                }
                for (seat, kind) in squad.crew.iter().enumerate() {
                    let number = people.len() + 1;
                    let name = find(&catalog.people, "person", kind)?.sheet(kind, catalog)?.name;
                    let mut person = PersonFile {
                        id: Some(format!("figure_{number}")),
                        name: Some(format!("{name} {number}")),
                        is: Some(kind.clone()),
                        side: Some(muster.side.clone()),
                        heading: Some(start.degrees()),
                        ..PersonFile::default()
                    };
                    match (aboard.clone(), seat) {
                        (None, _) => {
                            person.at = Some(deploy(&original, &mut taken, start, Vec2::splat(Figure::BASE))?.at)
                        }
                        (vehicle, 0) => person.drives = vehicle,
                        (vehicle, _) => person.rides = vehicle,
                    }
                    people.push(person);
                }
            }
        }
        let name = Some("Quick fight".into());
        Self { board: self.board.clone(), name, blurb: None, goal: None, vehicles, people }.set_up("", catalog)
    }
}
