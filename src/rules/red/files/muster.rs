//! Quick fights: a scene's board, with other units on it.

use super::{
    Catalog, PersonFile, SceneFile,
    scene::{GoalFile, PlacedVehicle},
};
use crate::{
    content::Problem,
    engine::Muster,
    geometry::{Block, Pose, Vec2},
    rules::red::{Person, Red},
};

impl SceneFile {
    pub(super) fn muster(&self, catalog: &Catalog, sides: &[Muster]) -> Result<Red, Problem> {
        let mut board = self.set_up("", catalog)?;
        // Each side gathers where one of the scene's own did.
        let start = |side: usize| {
            board
                .people
                .iter()
                .find(|it| it.side.index() == side % board.terms.sides.len())
                .map(|it| board.footprint(it.id).pose())
        };
        let starts: Vec<_> = (0..sides.len()).map(|side| start(side).unwrap_or_default()).collect();
        board.vehicles.retain(|_| false);
        board.people.retain(|_| false);
        let mut taken: Vec<Block> = Vec::new();
        let mut place = |start: Pose, size: Vec2| {
            let ring = |ring: u8| {
                (0..ring.max(1) * 6)
                    .map(move |step| Vec2::from_angle(f32::from(step) / f32::from(ring.max(1))) * f32::from(ring) * 3.0)
            };
            let found = (0..40)
                .flat_map(ring)
                .map(|offset| Block::new(Pose::new(start.world(offset), start.heading), size).grown(1.0))
                .find(|room| {
                    board.street.terrain.holds(room.centre)
                        && board.overlapped(None, *room).next().is_none()
                        && !taken.iter().any(|other| other.overlaps(room))
                });
            taken.extend(found);
            found
                .map(|room| room.pose())
                .ok_or_else(|| Problem::at("board", "there is no room for so many on this map"))
        };

        let mut scene = Self {
            name: Some("Quick fight".into()),
            blurb: String::new(),
            goal: GoalFile::WipeOut,
            vehicles: vec![],
            people: vec![],
            ..self.clone()
        };
        for (muster, start) in sides.iter().zip(starts) {
            for squad in &muster.squads {
                let vehicle =
                    squad.vehicle.as_ref().map(|model| (model, format!("{model}_{}", scene.vehicles.len() + 1)));
                if let Some((model, id)) = &vehicle {
                    let pose = place(start, Catalog::find(&catalog.vehicles, "vehicle", model)?.size())?;
                    let (id, is, side) = (id.clone(), (*model).clone(), Some(muster.side.clone()));
                    scene.vehicles.push(PlacedVehicle {
                        id,
                        is,
                        side,
                        at: pose.at,
                        heading: pose.degrees(),
                        started: true,
                        ..PlacedVehicle::default()
                    });
                }
                for (seat, kind) in squad.crew.iter().enumerate() {
                    let aboard = vehicle.as_ref().map(|(_, id)| id.clone());
                    scene.people.push(PersonFile {
                        id: Some(format!("{kind}_{}", scene.people.len() + 1)),
                        is: Some(kind.clone()),
                        side: Some(muster.side.clone()),
                        at: aboard.is_none().then(|| place(start, Person::SIZE)).transpose()?.map(|pose| pose.at),
                        drives: aboard.clone().filter(|_| seat == 0),
                        rides: aboard.filter(|_| seat > 0),
                        ..PersonFile::default()
                    });
                }
            }
        }
        scene.set_up("", catalog)
    }
}
