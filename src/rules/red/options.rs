//! A spread of actions that covers every kind.

use super::{Action, Attack, Maneuver, Part, Red};
use crate::{
    engine::{Phase, Rules, Target},
    geometry::{Vec2, tidy},
};

impl Red {
    /// Legal or not. Surrender is left out: it is a way to stop playing, not a play.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Action> {
        let mut actions = vec![Action::Begin, Action::End];
        let Some(actor) = self.people.get(self.turn.person).filter(|_| matches!(self.phase(), Phase::Turn { .. }))
        else {
            return actions.into_iter();
        };
        actions.extend([Action::Run, Action::Exit, Action::TakeWheel, Action::Start, Action::Stop, Action::LetGo]);
        actions.extend([Action::Duck, Action::Rise, Action::Luck { points: 1 }]);
        actions.extend(self.vehicles.iter().map(|it| Action::Enter { vehicle: it.id, as_passenger: false }));
        actions.extend(self.people.iter().map(|it| Action::Stabilise { patient: it.id }));
        for weapon in 0..actor.sheet.weapons.len() {
            actions.push(Action::Reload { weapon });
            for target in self.enemy_targets() {
                let part = if matches!(target, Target::Person(_)) { Part::Head } else { Part::WeakPoint };
                actions.extend(
                    [None, Some(part)].map(|aimed| Action::Attack(Attack { by: actor.id, target, weapon, aimed })),
                );
            }
        }
        actions.extend(self.enemy_targets().map(|target| Action::Hold { target: Some(target) }));

        let here = self.footprint(actor.id).pose();
        let round_about = |metres: f32| {
            (0..8u8).map(move |step| {
                tidy(here.world(Vec2::from_angle(f32::from(step) * std::f32::consts::FRAC_PI_4) * metres))
            })
        };
        if let Ok(left) = self.steps_left() {
            actions.extend(round_about(left * 0.9).map(|to| Action::Walk { to }));
        }
        if let Ok(driving) = self.at_the_wheel() {
            let (left, back) = (self.metres_left(&driving), self.reverse_left(&driving));
            for (length, reverse) in
                [(left * 0.5, false), (left * 0.95, false), (back * 0.9, true)].into_iter().filter(|leg| leg.0 > 1.0)
            {
                let ends = [-1.0, -0.4, 0.0, 0.4, 1.0]
                    .map(|share| tidy(self.basic_arc(&driving, length, share, reverse).end().at));
                actions.extend(ends.map(|to| Action::Drive { to }));
            }
            for maneuver in Maneuver::ALL {
                let places = round_about(left * 0.5).map(Some).chain([None]);
                actions.extend(places.filter_map(|to| self.ways(&driving, maneuver, to).next()));
            }
        }
        actions.into_iter()
    }

    /// The active side's enemies who can still fight, then the working vehicles that carry them.
    pub fn enemy_targets(&self) -> impl Iterator<Item = Target> {
        let foes = self.foes_of(self.turn.side);
        let carrying = foes.clone();
        let vehicles = self
            .vehicles
            .iter()
            .filter(move |it| it.works() && carrying.clone().any(|foe| foe.vehicle() == Some(it.id)));
        foes.map(|foe| foe.id.into()).chain(vehicles.map(|it| it.id.into()))
    }
}
