//! The tool in the player's hand, where it is aimed, and what that would do.

use bevy::prelude::*;

use super::Sight;
use crate::{
    app::view::View,
    engine::{Ground, Offer, Question, Reply, Standing, Target},
    fight::{Depth, Preview},
    odds::Chance,
};

/// Each takes a run of the rules, and more would crowd the board.
const MOST_CHANCES: usize = 12;

#[derive(Default)]
pub struct Controls {
    /// Empty unless the fight is waiting for an action.
    pub offers: Vec<Offer>,
    /// For each offer, the chance of its first check, against its likeliest target.
    pub chances: Vec<Option<Chance>>,
    /// Each reply to the pending question, and what it would lead to.
    pub replies: Vec<(Reply, Option<Preview>)>,
    /// The chance of the tool's first check against each of its targets.
    pub target_chances: Vec<(Target, Option<Chance>)>,
    pub aim: Aim,
    pub preview: Option<Aimed>,
    /// The row of the More list that the keys are on, while it is open.
    pub more: Option<usize>,
    tool: Option<usize>,
    /// Who last held a tool, and which.
    last: Option<(Target, Offer)>,
    /// The target that the keys were on, so that a second attack is one more press.
    last_target: Option<Target>,
    fresh: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Aim {
    #[default]
    Pointer,
    /// From the active unit: how far, and how many radians right of its heading.
    Keys { distance: f32, bearing: f32 },
    /// An index into the tool's targets.
    Cycled(usize),
}

/// A line, and what it would do or why it is refused.
pub struct Aimed {
    pub line: String,
    pub at: Vec2,
    pub target: Option<Target>,
    pub outcome: Result<Preview, String>,
}

impl Controls {
    pub fn go_stale(&mut self) {
        let cycled =
            self.preview.as_ref().filter(|_| matches!(self.aim, Aim::Cycled(_))).and_then(|aimed| aimed.target);
        *self = Self {
            last: self.last.take(),
            last_target: if self.fresh { cycled } else { self.last_target },
            ..Self::default()
        };
    }

    pub fn tool(&self) -> Option<&Offer> {
        self.offers.get(self.tool?)
    }

    pub fn is_tool(&self, offer: usize) -> bool {
        self.tool == Some(offer)
    }

    pub fn previewed(&self) -> Option<&Preview> {
        self.preview.as_ref()?.outcome.as_ref().ok()
    }

    pub fn is_aimed_at_a_target(&self) -> bool {
        self.preview.as_ref().is_some_and(|aimed| aimed.target.is_some())
    }

    /// Works out what is on offer, once each time the fight comes to wait for the player.
    pub fn refresh(&mut self, sight: &Sight, view: &mut View) {
        if !sight.waiting {
            return self.go_stale();
        }
        if std::mem::replace(&mut self.fresh, true) {
            return;
        }
        if let Some(Question::Choice(choice)) = sight.fight.question() {
            self.replies = choice.replies.iter().map(|&reply| (reply, sight.fight.preview_reply(reply))).collect();
            view.keep_in_frame(sight.units.get(&choice.by.into()).map(|unit| unit.at), false);
            return;
        }
        self.offers = sight.fight.state().offers();
        let likeliest = |offer: &Offer| match offer.targets.first() {
            _ if offer.refusal.is_some() => None,
            // A maneuver's chance is the same wherever it goes.
            _ if offer.takes_place() => chance_of(sight, offer.at("").trim()),
            Some(&target) => chance_against(sight, offer, target),
            None => chance_of(sight, &offer.line),
        };
        self.chances = self.offers.iter().map(likeliest).collect();

        let usable = |offer: &Offer| offer.refusal.is_none() && (offer.takes_place() || offer.takes_target());
        let last = self.last.as_ref().filter(|(who, _)| Some(*who) == sight.stage.active).map(|(_, offer)| offer);
        let first =
            |wanted: &dyn Fn(&Offer) -> bool| self.offers.iter().position(|offer| usable(offer) && wanted(offer));
        // After a move, the next thing wanted is usually an attack; after an attack, the same again.
        let follow_up = last.and_then(|last| match last.takes_place() {
            true => first(&|offer| offer.main && offer.line.starts_with("shoot")),
            false => first(&|offer| offer.line == last.line),
        });
        let (tool, new_turn) = (follow_up.or_else(|| first(&|offer| offer.main)), last.is_none());
        self.take_up(tool, sight);
        let again = self
            .tool()
            .and_then(|tool| tool.targets.iter().position(|&target| !new_turn && Some(target) == self.last_target));
        self.aim = again.map_or(Aim::Pointer, Aim::Cycled);
        self.frame(sight, view, new_turn);
    }

    pub fn take_up(&mut self, tool: Option<usize>, sight: &Sight) {
        (self.tool, self.more, self.preview, self.aim) = (tool, None, None, Aim::Pointer);
        self.last = sight.stage.active.zip(self.tool().cloned()).or(self.last.take());
        let chances = |offer: &Offer| {
            offer
                .targets
                .iter()
                .take(MOST_CHANCES)
                .map(|&target| (target, chance_against(sight, offer, target)))
                .collect()
        };
        self.target_chances = self.tool().map(chances).unwrap_or_default();
    }

    /// Shows the active unit, where it can go, and the nearest enemy if that is not too far to fit.
    pub fn frame(&self, sight: &Sight, view: &mut View, closely: bool) {
        let Some(active) = sight.active().filter(|_| !matches!(sight.stage.board.ground, Ground::Track(_))) else {
            return;
        };
        let foes = sight.units.values().filter(|it| {
            matches!(it.token.target, Target::Person(_))
                && it.token.side != active.token.side
                && it.token.standing == Standing::Fighting
        });
        let nearest = foes.map(|foe| foe.at).min_by(|a, b| a.distance(active.at).total_cmp(&b.distance(active.at)));
        let reach = self.offers.iter().filter(|offer| offer.refusal.is_none()).flat_map(|offer| {
            offer.reach.iter().flatten().map(|place| place.clamp(Vec2::ZERO, sight.stage.board.ground.size()))
        });
        view.keep_in_frame(
            reach.chain([active.at]).chain(nearest.filter(|foe| view.could_fit(*foe - active.at))),
            closely,
        );
    }

    /// Shows what a line would do, whatever the tool.
    pub fn show_line(&mut self, sight: &Sight, line: &str) {
        if self.preview.as_ref().is_none_or(|aimed| aimed.line != line) {
            let outcome = sight.fight.preview(line, Depth::Plan);
            self.preview = Some(Aimed { line: line.to_owned(), at: Vec2::ZERO, target: None, outcome });
        }
    }

    /// Previews the tool at a place or on a target, unless that is what it is showing already.
    pub fn aim_at(&mut self, sight: &Sight, place: Option<Vec2>, target: Option<Target>) {
        let line = self.tool().and_then(|tool| match (place, target.and_then(|target| sight.units.get(&target))) {
            (Some(at), _) if tool.takes_place() => Some((tool.at(&sight.stage.board.ground.address(at)), at, None)),
            (_, Some(unit)) if tool.takes_target() => Some((tool.on(&unit.token.key), unit.at, target)),
            _ => None,
        });
        self.preview = line.map(|(line, at, target)| match self.preview.take() {
            Some(known) if known.line == line => known,
            _ => Aimed { outcome: sight.fight.preview(&line, Depth::Everything), line, at, target },
        });
    }
}

fn chance_of(sight: &Sight, line: &str) -> Option<Chance> {
    sight.chance_in(&sight.fight.preview(line, Depth::FirstCheck).ok()?)
}

fn chance_against(sight: &Sight, offer: &Offer, target: Target) -> Option<Chance> {
    chance_of(sight, &offer.on(&sight.units.get(&target)?.token.key))
}
