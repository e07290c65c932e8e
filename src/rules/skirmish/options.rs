//! A spread of things to try, legal or not.

use super::{Action, Leg, Legs, STRIDE, Shot, Skirmish};
use crate::{
    engine::Target,
    geometry::{Vec2, tidy},
};

/// More targets than this would crowd out everything else.
const MOST_TARGETS: usize = 6;

impl Skirmish {
    pub(super) fn candidates(&self) -> Vec<Action> {
        let mut actions = vec![Action::Begin, Action::End];
        if self.may_act().is_err() {
            return actions;
        }
        let others = self.waiting(self.activation.side).filter(|it| it.id != self.activation.figure);
        actions.extend(others.take(1).map(|it| Action::Activate(it.id)));
        actions.extend([Action::Exit, Action::TakeWheel]);
        actions.extend(self.vehicles.iter().map(|it| Action::Enter { vehicle: it.id, as_passenger: false }));
        for target in self.enemies().into_iter().take(MOST_TARGETS) {
            actions.extend(self.shots_at(target).map(Action::Fire));
            actions.extend(if let Target::Person(foe) = target { Some(Action::Strike(foe)) } else { None });
        }
        if let Some(from) = self.actor().standing() {
            let ways = (0..8u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * std::f32::consts::FRAC_PI_4));
            actions.extend(ways.map(|way| Action::Walk(tidy(from + way * STRIDE * 1.9))));
        }
        if let Ok(vehicle) = self.at_the_wheel() {
            let pace = f32::from(vehicle.model.cm_per_ap);
            let runs = [-10.0, 5.0, pace, 2.0 * pace, 4.0 * pace].map(Leg::Run);
            let legs = runs.into_iter().chain([-90.0, -45.0, 45.0, 90.0, 180.0].map(Leg::Turn));
            actions.extend(legs.map(|leg| Action::Drive(Legs::from_slice(&[leg]))));
        }
        actions
    }

    /// A shot and a burst with each of the active figure's weapons.
    pub(super) fn shots_at(&self, target: Target) -> impl Iterator<Item = Shot> {
        let weapons = 0..self.weapons(self.actor()).count();
        weapons.flat_map(move |weapon| [false, true].map(|burst| Shot { target, weapon, burst }))
    }
}
