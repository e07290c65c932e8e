//! Quick fights: a scene's board, with other units on it.

use super::{
    Catalog, PersonFile, SceneFile,
    placing::PlacedVehicle,
    scene::{BoardFile, GoalFile},
};
use crate::{
    content::Problem,
    engine::{Medium, Muster},
    geometry::{Block, Pose, Vec2},
    rules::red::{Person, Red, street::spiral},
};

/// Finds room on a map for one unit after another.
struct Yard {
    /// With no units on it.
    board: Red,
    taken: Vec<Block>,
}

impl Yard {
    /// An aircraft starts on dry ground, as people do.
    fn place(&mut self, start: Pose, size: Vec2, medium: Medium) -> Result<Pose, Problem> {
        let (terrain, afloat) = (&self.board.street.terrain, medium == Medium::Water);
        let mut rooms = spiral(start.at, 3.0).map(|at| Block::new(Pose { at, ..start }, size).grown(1.0));
        let found = rooms.find(|room| {
            terrain.holds(room.centre)
                && self.board.overlapped(None, *room).next().is_none()
                && !self.taken.iter().chain(terrain.banks(afloat)).any(|other| other.overlaps(room))
        });
        self.taken.extend(found);
        let cause = match afloat {
            true if terrain.layout.has_water() => "this map has too little water for those boats",
            true => "a boat needs a map with water",
            false => "this map has too little open ground for those units",
        };
        found.map(|room| room.pose()).ok_or_else(|| Problem::at("board", cause))
    }
}

impl SceneFile {
    pub(super) fn muster(&self, catalog: &Catalog, sides: &[Muster]) -> Result<Red, Problem> {
        let original = self.set_up("", catalog)?;
        let mut yard = Yard { board: original.clone(), taken: Vec::new() };
        yard.board.vehicles.retain(|_| false);
        yard.board.people.retain(|_| false);
        let mut scene = Self {
            name: Some("Quick fight".into()),
            blurb: String::new(),
            goal: GoalFile::WipeOut,
            vehicles: vec![],
            people: vec![],
            ..self.clone()
        };
        if let (BoardFile::Chase(chase), Some(course)) = (&mut scene.board, &original.terms.course) {
            let quarry = sides.get(course.quarry.index()).or(sides.last());
            (chase.quarry, chase.prize, chase.intact) =
                (quarry.map(|it| it.side.clone()).unwrap_or_default(), None, false);
        }
        for (index, muster) in sides.iter().enumerate() {
            // Each side gathers where one of the scene's own did.
            let first = original.people.iter().find(|it| it.side.index() == index % original.terms.sides.len());
            let start = first.map(|it| original.footprint(it.id).pose()).unwrap_or_default();
            let square = first.and_then(Person::vehicle).map_or(0, |vehicle| original.vehicles[vehicle].square());
            for squad in &muster.squads {
                let side = Some(muster.side.clone());
                let aboard = squad.vehicle.as_ref().map(|is| format!("{is}_{}", scene.vehicles.len() + 1));
                if let Some((is, id)) = squad.vehicle.clone().zip(aboard.clone()) {
                    let model = Catalog::find(&catalog.vehicles, "vehicle", &is)?;
                    let placed =
                        PlacedVehicle { id, is, side: side.clone(), started: true, ..PlacedVehicle::default() };
                    scene.vehicles.push(if self.is_chase() {
                        PlacedVehicle { square: Some(square), ..placed }
                    } else {
                        let pose = yard.place(start, model.size(), model.medium)?;
                        PlacedVehicle { at: Some(pose.at), heading: pose.degrees(), ..placed }
                    });
                } else if self.is_chase() {
                    return Err(Problem::at("board", "in a chase everyone needs a vehicle"));
                }
                for (seat, kind) in squad.crew.iter().enumerate() {
                    let on_foot = aboard.is_none().then(|| yard.place(start, Person::SIZE, Medium::Road));
                    scene.people.push(PersonFile {
                        id: Some(format!("{kind}_{}", scene.people.len() + 1)),
                        is: Some(kind.clone()),
                        side: side.clone(),
                        at: on_foot.transpose()?.map(|pose| pose.at),
                        drives: aboard.clone().filter(|_| seat == 0),
                        rides: aboard.clone().filter(|_| seat > 0),
                        ..PersonFile::default()
                    });
                }
            }
        }
        scene.set_up("", catalog)
    }
}
