//! One enum over the rulesets, so that everything above can hold a fight without naming its rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Entry, Preview, Progress, preview};
use crate::{
    ai::{Level, Tactics},
    content::hexmap::HexMap,
    dice::{Faces, Generator},
    engine::*,
    physics::{Skid, Slide},
    rules::{
        hex::HexRules,
        red::{self, Red},
        skirmish::{self, Skirmish},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum State {
    Red(Red),
    Hex(HexRules),
    Skirmish(Skirmish),
}

/// The part of a state that never changes, which a save holds once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Setting {
    Red(Arc<red::Street>),
    Hex(Arc<HexMap>),
    Skirmish(Arc<skirmish::Table>),
}

/// Runs the same generic code on whichever ruleset a state has.
#[macro_export]
macro_rules! each {
    ($state:expr, $rules:pat => $body:expr) => {
        match $state {
            $crate::fight::State::Red($rules) => $body,
            $crate::fight::State::Hex($rules) => $body,
            $crate::fight::State::Skirmish($rules) => $body,
        }
    };
}

impl From<Red> for State {
    fn from(red: Red) -> Self {
        Self::Red(red)
    }
}

impl From<HexRules> for State {
    fn from(hex: HexRules) -> Self {
        Self::Hex(hex)
    }
}

impl From<Skirmish> for State {
    fn from(skirmish: Skirmish) -> Self {
        Self::Skirmish(skirmish)
    }
}

impl State {
    pub fn ruleset(&self) -> &'static str {
        match self {
            Self::Red(_) => "red",
            Self::Hex(_) => "hex",
            Self::Skirmish(_) => "skirmish",
        }
    }

    pub fn setting(&self) -> Setting {
        match self {
            Self::Red(red) => Setting::Red(red.street.clone()),
            Self::Hex(hex) => Setting::Hex(hex.map.clone()),
            Self::Skirmish(skirmish) => Setting::Skirmish(skirmish.table.clone()),
        }
    }

    /// Gives a state that was read from a save its setting back.
    pub fn stage(&mut self, setting: &Setting) {
        match (self, setting) {
            (Self::Red(red), Setting::Red(street)) => red.street = street.clone(),
            (Self::Hex(hex), Setting::Hex(map)) => hex.map = map.clone(),
            (Self::Skirmish(skirmish), Setting::Skirmish(table)) => skirmish.table = table.clone(),
            _ => {}
        }
    }

    pub fn phase(&self) -> Phase {
        each!(self, rules => rules.phase())
    }

    /// As a side sees it, or whole.
    pub fn board(&self, viewer: Option<SideId>) -> Board {
        each!(self, rules => viewer.map_or_else(|| rules.board(), |side| rules.seen_by(side).board()))
    }

    pub(super) fn sequel(&self) -> Option<Self> {
        each!(self, rules => rules.sequel().map(Into::into))
    }

    pub fn offers(&self) -> Vec<Offer> {
        each!(self, rules => as_the_active_side_sees(rules).offers())
    }

    /// The line that the AI would play next.
    pub fn decide(&self, level: Level, generator: &mut Generator) -> String {
        each!(self, rules => {
            let seen = as_the_active_side_sees(rules);
            seen.spell(&seen.decide(level, generator))
        })
    }

    pub(super) fn preview(
        &self,
        line: &str,
        answers: &[Answer],
        reply: &dyn Fn(&Choice) -> Reply,
        depth: preview::Depth,
    ) -> Result<Preview, String> {
        each!(self, rules => {
            let seen = as_the_active_side_sees(rules);
            Ok(preview::preview(&*seen, &legal(&*seen, line)?, answers, reply, depth))
        })
    }

    /// Plays a line on a copy, for as far as these answers take it.
    pub(super) fn attempt(&self, line: &str, answers: Vec<Answer>) -> Result<Progress, String> {
        each!(self, rules => attempt(rules, line, answers))
    }
}

pub fn as_the_active_side_sees<R: Rules>(rules: &R) -> std::borrow::Cow<'_, R> {
    rules.phase().side().map_or(std::borrow::Cow::Borrowed(rules), |side| rules.seen_by(side))
}

fn legal<R: Voice>(seen: &R, line: &str) -> Result<R::Action, String> {
    let action = seen.parse(line)?;
    seen.check(&action).map_err(|refusal| refusal.to_string())?;
    Ok(action)
}

fn attempt<R: Voice + Into<State>>(rules: &R, line: &str, answers: Vec<Answer>) -> Result<Progress, String> {
    let seen = as_the_active_side_sees(rules);
    let action = legal(&*seen, line)?;
    // What a side cannot see may still stand in its way.
    rules.check(&action).map_err(|refusal| refusal.to_string())?;
    let (mut after, mut listener) = (rules.clone(), Listener(Vec::new()));
    let mut recital = Recital::new(&answers, &mut listener);
    let question = after.play(&action, &mut recital).err().map(|pending| *pending.0);
    if !recital.used_every_answer() {
        return Err("its recorded dice no longer fit the rules".into());
    }
    let beats =
        listener.0.iter().map(|(audience, event)| Beat { audience: *audience, told: after.tell(event) }).collect();
    let entry =
        Entry { round: rules.phase().round(), side: rules.phase().side(), line: seen.spell(&action), answers, beats };
    Ok(Progress { entry, state: after.into(), question })
}

/// A referee that answers nothing, and remembers what it hears.
struct Listener<Event>(Vec<(Audience, Event)>);

impl<Event> Referee<Event> for Listener<Event> {
    fn roll(&mut self, roll: Roll) -> Asked<Faces> {
        Err(Question::Roll(roll).into())
    }

    fn choose(&mut self, choice: Choice) -> Asked<Reply> {
        Err(Question::Choice(choice).into())
    }

    fn slide(&mut self, skid: Skid) -> Asked<Slide> {
        Err(Question::Slide(skid).into())
    }

    fn hear(&mut self, audience: Audience, event: Event) {
        self.0.push((audience, event));
    }
}
