//! Plays many fights between AIs, as fast as the rules go.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::{
    ai::{Level, PATIENCE, Tactics},
    dice::{Faces, Generator},
    each,
    engine::{Asked, Audience, Choice, Gist, Phase, Referee, Reply, Roll, SideId},
    fight::{State, as_the_active_side_sees},
    physics::{Skid, Slide},
};

/// How one fight went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Run {
    pub winner: Option<SideId>,
    pub rounds: u32,
    /// Its actions, rolls and choices.
    pub steps: u64,
    pub rams: u32,
    pub slides: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub runs: u64,
    /// Draws are under None.
    pub wins: BTreeMap<Option<SideId>, u64>,
    /// How many fights lasted each number of rounds.
    pub rounds: BTreeMap<u32, u64>,
    pub steps: u64,
    pub with_a_ram: u64,
    pub with_a_slide: u64,
}

impl Report {
    pub fn wins_of(&self, winner: Option<SideId>) -> u64 {
        self.wins.get(&winner).copied().unwrap_or(0)
    }

    /// The number of rounds that this share of the fights ended within.
    pub fn rounds_within(&self, share: f64) -> u32 {
        let mut so_far = 0;
        let mut reached = self.rounds.iter().skip_while(|&(_, count)| {
            so_far += count;
            (so_far as f64) < share * self.runs as f64
        });
        reached.next().map_or(0, |(&rounds, _)| rounds)
    }

    fn of(run: Run) -> Self {
        let (with_a_ram, with_a_slide) = (u64::from(run.rams > 0), u64::from(run.slides > 0));
        Self {
            runs: 1,
            wins: [(run.winner, 1)].into(),
            rounds: [(run.rounds, 1)].into(),
            steps: run.steps,
            with_a_ram,
            with_a_slide,
        }
    }

    fn merge(mut self, other: Self) -> Self {
        other.wins.into_iter().for_each(|(winner, count)| *self.wins.entry(winner).or_default() += count);
        other.rounds.into_iter().for_each(|(rounds, count)| *self.rounds.entry(rounds).or_default() += count);
        self.runs += other.runs;
        self.steps += other.steps;
        self.with_a_ram += other.with_a_ram;
        self.with_a_slide += other.with_a_slide;
        self
    }
}

/// Plays `runs` fights on rayon's threads. `levels` has one for each side.
pub fn simulate(start: &State, levels: &[Level], runs: u64, seed: u64) -> Report {
    let first = Generator::seed_from_u64(seed).random::<u64>();
    let one = |run: u64| each!(start, rules => play_out(rules.clone(), levels, first.wrapping_add(run), |_, _| {}));
    (0..runs).into_par_iter().map(|run| Report::of(one(run))).reduce(Report::default, Report::merge)
}

/// Plays one fight to its end. `watch` sees each state, and the action about to be played in it.
pub fn play_out<R: Tactics>(mut state: R, levels: &[Level], seed: u64, mut watch: impl FnMut(&R, &R::Action)) -> Run {
    let (mut referee, mut generator) =
        (Automatic { seed, run: Run::default(), gist: R::gist }, Generator::seed_from_u64(seed));
    loop {
        let level = match state.phase() {
            Phase::Over { round, outcome } => return Run { winner: outcome.winner, rounds: round, ..referee.run },
            Phase::Turn { round, .. } if round > PATIENCE => {
                return Run { winner: None, rounds: PATIENCE, ..referee.run };
            }
            Phase::Turn { side, .. } => levels[side.index()],
            Phase::Opening => Level::Random,
        };
        let (action, saw_everything) = match as_the_active_side_sees(&state) {
            std::borrow::Cow::Borrowed(seen) => (seen.decide(level, &mut generator), true),
            std::borrow::Cow::Owned(seen) => (seen.decide(level, &mut generator), false),
        };
        let action = if saw_everything || state.check(&action).is_ok() { action } else { R::end_of_turn() };
        watch(&state, &action);
        referee.run.steps += 1;
        state.play(&action, &mut referee).expect("every question is answered at once");
    }
}

/// A referee that answers at once, and keeps count.
struct Automatic<Event> {
    seed: u64,
    run: Run,
    gist: fn(&Event) -> Gist,
}

impl<Event> Referee<Event> for Automatic<Event> {
    fn roll(&mut self, roll: Roll) -> Asked<Faces> {
        self.run.steps += 1;
        Ok(roll.seeded(self.seed))
    }

    fn choose(&mut self, choice: Choice) -> Asked<Reply> {
        self.run.steps += 1;
        Ok(choice.advice)
    }

    fn slide(&mut self, skid: Skid) -> Asked<Slide> {
        Ok(skid.slide())
    }

    fn hear(&mut self, _: Audience, event: Event) {
        match (self.gist)(&event) {
            Gist::Ram => self.run.rams += 1,
            Gist::LostControl => self.run.slides += 1,
            _ => {}
        }
    }
}
