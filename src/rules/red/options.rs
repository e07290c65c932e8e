//! A spread of actions that covers every kind.

use super::{Action, Attack, Care, ChaseManeuver, Help, Maneuver, Mark, Part, Post, Red};
use crate::{
    engine::{Phase, Rules, Target},
    geometry::{Vec2, tidy},
};

impl Red {
    /// Legal or not. Surrender and the house rules are left out: they are not plays.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Action> {
        let mut actions = vec![Action::Begin, Action::End];
        let Some(actor) = self.people.get(self.turn.person).filter(|_| matches!(self.phase(), Phase::Turn { .. }))
        else {
            return actions.into_iter();
        };
        actions.extend([Action::Run, Action::Exit, Action::Start, Action::Stop, Action::LetGo]);
        actions.extend([Action::Duck, Action::Rise, Action::Luck { points: 1 }, Action::Extinguish]);
        actions.extend([Action::Climb, Action::Dive, Action::Nos]);
        actions.extend(self.vehicles.iter().map(|it| Action::Spikes { follower: it.id }));
        for by in self.people.iter().filter(|it| it.id == actor.id || it.waiting).map(|it| it.id) {
            actions.extend(Post::IDS.map(|(_, to)| Action::Shift { by, to }));
            actions.extend(self.vehicles.iter().map(|it| Action::Leap { by, onto: it.id }));
        }
        if self.is_chase() {
            actions.extend([Action::FaceHazard, Action::HoldMove, Action::Throw, Action::Wipe]);
            let allies = self.people.iter().map(|it| Help::Tactics(it.id));
            actions.extend(allies.chain([Help::LocalExpert, Help::Perception]).map(Action::Help));
            for target in self.vehicles.iter().map(|it| Some(it.id)).chain([None]) {
                actions.extend(ChaseManeuver::ALL.map(|maneuver| Action::Chase { maneuver, target }));
            }
        }
        actions.extend(self.vehicles.iter().map(|it| Action::Enter { vehicle: it.id, as_passenger: false }));
        let repairs = self.vehicles.iter().map(|it| Care::Repair(it.id));
        let cares = self.people.iter().flat_map(|it| self.cares_for(it)).chain(repairs);
        actions.extend(cares.map(|care| Action::Tend { by: actor.id, care }));
        for weapon in self.arms(actor.id) {
            actions.push(Action::Reload { weapon });
            for target in self.enemy_targets() {
                let plain = self.plain_attack(actor.id, target, weapon);
                actions.extend(self.weapon(plain).modes().map(|mode| Action::Attack(Attack { mode, ..plain })));
                let parts = [Part::Head, Part::WeakPoint, Part::Windscreen];
                actions.extend(parts.map(|part| Action::Attack(Attack { aimed: Some(part), ..plain })));
                let beside = tidy(self.footprint(target).centre + Vec2::ONE);
                actions.push(Action::Blast(self.blast_at(actor.id, beside, weapon)));
            }
        }
        actions.extend(self.enemy_targets().map(Mark::Target).chain([Mark::Anyone]).map(Action::Hold));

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
