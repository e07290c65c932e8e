//! A fight in progress: its state, who controls each side, and the journal that undo and saves use.

mod preview;
mod report;
mod state;
mod summary;
pub mod text;
mod undo;

pub use preview::{Depth, Preview};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
pub use state::{Setting, State, as_the_active_side_sees};
pub use summary::Tally;
pub use undo::Undo;

use crate::{
    ai::Level,
    dice::Generator,
    engine::{Answer, Beat, Board, LogEntry, Phase, Question, SideId},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Resource))]
pub struct Fight {
    seed: u64,
    /// For each side, its AI, or None if a person plays it.
    controllers: Vec<Option<Level>>,
    /// After the last whole action.
    state: State,
    /// The start, and the first state of each round.
    snapshots: Vec<Snapshot>,
    journal: Vec<Entry>,
    pending: Option<Progress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Snapshot {
    /// How many entries the journal had.
    entries: usize,
    state: State,
}

/// One action, with the answers that it got and the events that it gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub round: u32,
    pub side: Option<SideId>,
    pub line: String,
    pub answers: Vec<Answer>,
    pub beats: Vec<Beat>,
}

/// An action as far as its answers take it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Progress {
    entry: Entry,
    /// For show only, while there is a question: the action will be played again from the start.
    state: State,
    /// [`Fight::resume`] asks it again after a load.
    #[serde(skip)]
    question: Option<Question>,
}

impl Fight {
    pub fn new(state: State, seed: u64) -> Self {
        let controllers = vec![None; state.board(None).sides.len()];
        Self {
            seed,
            controllers,
            snapshots: vec![Snapshot { entries: 0, state: state.clone() }],
            state,
            journal: Vec::new(),
            pending: None,
        }
    }

    /// The first side against AI gangers.
    pub fn solo(state: State, seed: u64) -> Self {
        let mut fight = Self::new(state, seed);
        fight.controllers.iter_mut().skip(1).for_each(|controller| *controller = Some(Level::Ganger));
        fight
    }

    /// The same scene and players from the start, with other dice.
    pub fn rematch(&self, seed: u64) -> Self {
        Self { controllers: self.controllers.clone(), ..Self::new(self.snapshots[0].state.clone(), seed) }
    }

    /// The fight that can follow this one once it is over, with the same players.
    pub fn sequel(&self) -> Option<Self> {
        Some(Self { controllers: self.controllers.clone(), ..Self::new(self.state.sequel()?, self.seed) })
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    pub fn phase(&self) -> Phase {
        self.state.phase()
    }

    pub fn ai(&self, side: SideId) -> Option<Level> {
        self.controllers[side.index()]
    }

    pub fn hand_over(&mut self, side: SideId, controller: Option<Level>) {
        self.controllers[side.index()] = controller;
    }

    /// The side whose knowledge limits what is shown: the one that a person plays against the AI.
    /// When people play several sides, or none, there is nobody to keep anything from.
    pub fn viewer(&self) -> Option<SideId> {
        let mut played = (0..self.controllers.len() as u32).map(SideId).filter(|&side| self.ai(side).is_none());
        played.next().filter(|_| played.next().is_none())
    }

    /// The board as the viewer sees it, part way through a pending action if there is one.
    pub fn board(&self) -> Board {
        self.pending.as_ref().map_or(&self.state, |pending| &pending.state).board(self.viewer())
    }

    /// Every beat so far, whoever may know of it, the pending action's included.
    pub fn beats(&self) -> impl Iterator<Item = &Beat> {
        self.entries().flat_map(|entry| &entry.beats)
    }

    /// The journal, and then the pending action.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.journal.iter().chain(self.pending.as_ref().map(|pending| &pending.entry))
    }

    pub fn log(&self) -> Vec<LogEntry> {
        let (mut log, viewer) = (Vec::new(), self.viewer());
        self.beats()
            .filter(|beat| beat.audience.includes(viewer))
            .for_each(|beat| LogEntry::append(&mut log, &beat.told));
        log
    }

    /// What the pending action is waiting for.
    pub fn question(&self) -> Option<&Question> {
        self.pending.as_ref()?.question.as_ref()
    }

    /// Whether nothing more will happen until a person acts or answers. That is so once it is over.
    pub fn waits_for_a_person(&self) -> bool {
        match (self.question(), self.phase()) {
            (Some(Question::Choice(choice)), _) => self.ai(choice.side).is_none(),
            (Some(_), _) | (None, Phase::Opening) => false,
            (None, phase) => phase.side().is_none_or(|side| self.ai(side).is_none()),
        }
    }

    /// Starts an action. An illegal one changes nothing, and gives the reason.
    pub fn act(&mut self, line: &str) -> Result<(), String> {
        if self.pending.is_some() {
            return Err("a question is waiting for its answer".into());
        }
        self.advance(line, Vec::new())
    }

    /// Answers the pending question.
    pub fn answer(&mut self, answer: Answer) -> Result<(), String> {
        let pending = self.pending.as_ref().ok_or("there is no question to answer")?;
        let answers = pending.entry.answers.iter().cloned().chain([answer]).collect();
        self.advance(&pending.entry.line.clone(), answers)
    }

    /// Picks up a pending action after a load. One that the rules no longer allow is dropped.
    pub fn resume(&mut self) {
        if let Some(Progress { entry, .. }) = self.pending.take() {
            let _ = self.advance(&entry.line, entry.answers);
        }
    }

    fn advance(&mut self, line: &str, answers: Vec<Answer>) -> Result<(), String> {
        let progress = self.state.attempt(line, answers)?;
        if progress.question.is_some() {
            self.pending = Some(progress);
            return Ok(());
        }
        (self.pending, self.state) = (None, progress.state);
        let new_round = self.phase().round() != progress.entry.round;
        self.journal.push(progress.entry);
        if new_round {
            self.snapshots.push(Snapshot { entries: self.journal.len(), state: self.state.clone() });
        }
        Ok(())
    }

    /// The answer of the seed, of rapier or of an AI. None when the question is for a person.
    pub fn automatic_answer(&self) -> Option<Answer> {
        match self.question()? {
            Question::Roll(roll) => Some(roll.answered(roll.seeded(self.seed))),
            Question::Slide(skid) => Some(Answer::Slide(skid.slide())),
            Question::Choice(choice) => self.ai(choice.side).map(|_| choice.answered(choice.advice)),
        }
    }

    /// If it is an AI's move, the work of choosing it, which can be done on any thread.
    pub fn ai_move(&self) -> Option<impl FnOnce() -> String + Send + use<>> {
        let level = self.ai(self.phase().side().filter(|_| self.pending.is_none())?)?;
        let (state, mut generator) =
            (self.state.clone(), Generator::seed_from_u64(self.seed ^ (self.journal.len() as u64) << 32));
        Some(move || state.decide(level, &mut generator))
    }

    /// Plays the AI's line. Something hidden may refuse it, and then its turn simply ends.
    pub fn act_for_ai(&mut self, line: &str) -> Result<(), String> {
        self.act(line).or_else(|_| self.act("end"))
    }

    /// Gives every state that a save held its setting back.
    pub fn stage(&mut self, setting: &Setting) {
        let snapshots = self.snapshots.iter_mut().map(|snapshot| &mut snapshot.state);
        let states = snapshots.chain([&mut self.state]).chain(self.pending.as_mut().map(|pending| &mut pending.state));
        states.for_each(|state| state.stage(setting));
    }
}
