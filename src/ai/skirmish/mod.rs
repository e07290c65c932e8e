//! Rules of thumb for `skirmish`. Everything is valued in figures: killed, saved or thrown away.

mod driving;
mod gunnery;
mod on_foot;
mod outlook;

use outlook::Outlook;

use super::Tactics;
use crate::{
    dice::Generator,
    engine::Rules,
    rules::skirmish::{Action, Skirmish},
};

const AMBUSH_ROUNDS: u32 = 6;
const WORTH_AN_AMBUSH: f32 = 0.8;

impl Tactics for Skirmish {
    fn end_of_turn() -> Action {
        Action::End
    }

    fn parked(&self) -> Action {
        let shot = can_act(self).then(|| gunnery::best_shot(self, &self.enemies())).flatten();
        shot.map_or(Action::End, |(_, shot)| Action::Fire(shot))
    }

    fn ganger(&self, generator: &mut Generator) -> Action {
        if !can_act(self) {
            return Action::End;
        }
        let (outlook, me) = (Outlook::of(self), self.actor());
        // An ambush is not given away for a poor shot, until time presses.
        let lurks = me.hidden && self.round < AMBUSH_ROUNDS && self.held == 0;
        if lurks && outlook.shot.is_none_or(|(worth, _)| worth < WORTH_AN_AMBUSH) {
            return Action::End;
        }
        let choice = match me.vehicle() {
            None => on_foot::decide(&outlook, generator),
            Some(vehicle) if me.drives().is_some() => driving::decide(&outlook, &self.vehicles[vehicle], generator),
            Some(vehicle) => driving::ride(&outlook, &self.vehicles[vehicle]),
        };
        choice.filter(|action| self.check(action).is_ok()).or_else(|| outlook.fire()).unwrap_or(Action::End)
    }
}

fn can_act(game: &Skirmish) -> bool {
    game.actor().alive && game.ap_left() > 0
}
