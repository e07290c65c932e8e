//! Taking actions back, by playing the journal again from a snapshot.

use super::{Entry, Fight, Progress, State};
use crate::engine::{Answer, Audience};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undo {
    /// For a solo game, where seeing a roll and taking it back would be cheating.
    UntilDiceRoll,
    Anything,
}

/// A moment to go back to.
pub(super) struct Mark {
    entries: usize,
    state: State,
    pending: Option<Progress>,
}

impl Entry {
    fn rolled_dice(&self) -> bool {
        self.answers.iter().any(|answer| matches!(answer, Answer::Roll { .. }))
    }
}

impl Fight {
    /// How long the journal would be after an undo, or why there can be none.
    pub fn undo_point(&self, undo: Undo) -> Result<usize, &'static str> {
        let all: Vec<_> = self.entries().collect();
        let by_a_person = |entry: &Entry| entry.side.is_some_and(|side| self.ai(side).is_none());
        let point = all.iter().rposition(|entry| by_a_person(entry)).ok_or("there is nothing to undo")?;
        // A hidden unit's dice must not be what refuses an undo.
        let seen = |entry: &Entry| {
            entry.beats.is_empty()
                || entry.beats.iter().any(|beat| beat.audience == Audience::Everyone && !beat.told.lines.is_empty())
        };
        if undo == Undo::UntilDiceRoll && all[point..].iter().any(|entry| entry.rolled_dice() && seen(entry)) {
            return Err("dice have been rolled since");
        }
        Ok(point)
    }

    /// Takes back the latest action of a person, and whatever the AI has done since.
    pub fn undo(&mut self, undo: Undo) -> Result<(), String> {
        let point = self.undo_point(undo)?;
        let state = self.rerun(self.snapshots_up_to(point) - 1, point)?;
        self.back_to(Mark { entries: point, state, pending: None });
        Ok(())
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { entries: self.journal.len(), state: self.state.clone(), pending: self.pending.clone() }
    }

    pub(super) fn back_to(&mut self, mark: Mark) {
        self.snapshots.truncate(self.snapshots_up_to(mark.entries));
        self.journal.truncate(mark.entries);
        (self.state, self.pending) = (mark.state, mark.pending);
    }

    fn snapshots_up_to(&self, entries: usize) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.entries <= entries)
    }

    /// The state that the whole journal leads to when the rules play it again from the start.
    pub fn rerun_from_start(&self) -> Result<State, String> {
        self.rerun(0, self.journal.len())
    }

    fn rerun(&self, snapshot: usize, until: usize) -> Result<State, String> {
        let snapshot = &self.snapshots[snapshot];
        self.journal[snapshot.entries..until].iter().try_fold(snapshot.state.clone(), |state, entry| {
            let again = state.attempt(&entry.line, entry.answers.clone()).ok().filter(|again| again.question.is_none());
            again
                .map(|again| again.state)
                .ok_or_else(|| format!("`{}` was played under other rules, and cannot be played again", entry.line))
        })
    }
}
