//! An action seen before it is made.

use super::Fight;
use crate::{
    engine::{Answer, Choice, PersonId, Plan, Question, Reply, Sum, Voice},
    odds::{Chance, Odds, Wager},
};

#[derive(Clone, Debug)]
pub struct Preview {
    /// The line that does exactly this.
    pub line: String,
    pub plan: Plan,
    /// The chance that its first check succeeds, and how that check adds up.
    pub check: Option<(Chance, Sum)>,
    /// Whose check that is. In a ram on someone on foot, it is their dodge.
    pub checker: Option<PersonId>,
    /// The chance of each of that check's degrees, if it has them.
    pub degrees: Option<[Chance; 4]>,
    pub odds: Odds,
}

/// How much to work out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Plan,
    FirstCheck,
    Everything,
}

pub(super) fn preview<R: Voice>(
    state: &R,
    action: &R::Action,
    answers: &[Answer],
    reply: &dyn Fn(&Choice) -> Reply,
    depth: Depth,
) -> Preview {
    let checker = match answers.last() {
        Some(Answer::Choice { by, .. }) => Some(*by),
        _ => None,
    };
    // Answers already given belong to the action as it really is.
    let alone = state.by_itself(action).filter(|_| answers.is_empty());
    let wager = Wager { state: alone.as_ref().unwrap_or(state), action, answers, checker, reply };
    let check = (depth != Depth::Plan).then(|| wager.first_check()).flatten();
    Preview {
        line: state.spell(action),
        plan: state.plan(action),
        checker: check.as_ref().map(|check| check.by),
        degrees: check.as_ref().and_then(|check| check.degrees),
        check: check.and_then(|check| Some((check.success, state.tell(&check.event).sum?))),
        odds: if depth == Depth::Everything { wager.odds() } else { Odds::default() },
    }
}

impl Fight {
    /// What a line would do, as far as the active side can tell, or why it is illegal.
    pub fn preview(&self, line: &str, depth: Depth) -> Result<Preview, String> {
        self.state.preview(line, &[], &|choice| self.likely_reply(choice), depth)
    }

    /// The odds of what is left of the pending action, were its choice answered this way.
    /// Its check is the chooser's next.
    pub fn preview_reply(&self, reply: Reply) -> Option<Preview> {
        let (pending, Question::Choice(choice)) = (self.pending.as_ref()?, self.question()?) else { return None };
        let answers: Vec<_> = pending.entry.answers.iter().cloned().chain([choice.answered(reply)]).collect();
        let preview =
            self.state.preview(&pending.entry.line, &answers, &|choice| self.likely_reply(choice), Depth::Everything);
        preview.ok()
    }

    /// The AI's reply is known, so the odds shown are the odds rolled. A person is taken to give the default.
    fn likely_reply(&self, choice: &Choice) -> Reply {
        if self.ai(choice.side).is_some() { choice.advice } else { choice.default }
    }
}
