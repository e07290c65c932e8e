//! The systems that run a turn. Each takes the orders and answers the questions that are its job;
//! the arithmetic is in the rules that they call.

mod combat;
mod drift;
mod driving;
mod initiative;
mod ramming;

use std::time::{Duration, Instant};

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{
    engine::{Question, Reply, Topic},
    fight::Fight,
};

/// How much of a frame may go on the turn, when there are many units or nothing is animated.
const FRAME_BUDGET: Duration = Duration::from_millis(10);

/// Runs again and again within a frame, for as long as it gets somewhere.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

/// The parts of [`Turn`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Initiative,
    Driving,
    Drift,
    Ramming,
    Combat,
    Playback,
}

/// What a player or the AI wants done next.
#[derive(Resource, Default)]
pub struct Orders {
    pub next: Option<Order>,
    /// Why a player's last order was not carried out.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// A line of text play.
    Play(String),
    Reply(Reply),
}

/// Whether the fight will move on with nobody's help.
#[derive(Resource, Default)]
pub struct Busy(pub bool);

pub fn plugin(app: &mut App) {
    use Job::*;
    app.init_resource::<Orders>()
        .init_resource::<Busy>()
        .init_resource::<initiative::Thinking>()
        .edit_schedule(Turn, |turn| {
            turn.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        })
        .configure_sets(Turn, (Initiative, Driving, Drift, Ramming, Combat, Playback).chain())
        .add_systems(Turn, initiative::initiative.in_set(Initiative))
        .add_systems(Turn, driving::driving.in_set(Driving))
        .add_systems(Turn, drift::drift.in_set(Drift))
        .add_systems(Turn, ramming::ramming.in_set(Ramming))
        .add_systems(Turn, combat::combat.in_set(Combat))
        .add_systems(PreUpdate, run_turn);
}

/// Forgets orders and thoughts that were meant for a position that is gone.
pub(super) fn start_afresh(world: &mut World) {
    world.insert_resource(Orders::default());
    world.insert_resource(initiative::Thinking::default());
}

fn run_turn(world: &mut World) {
    let progress = |world: &World| {
        let fight = world.get_resource::<Fight>()?;
        Some((fight.journal().len(), fight.entries().last().map(|entry| entry.answers.len())))
    };
    let began = Instant::now();
    while let Some(before) = progress(world) {
        world.run_schedule(Turn);
        if progress(world) == Some(before) || began.elapsed() > FRAME_BUDGET {
            break;
        }
    }
    let busy = world.get_resource::<Fight>().is_some_and(|fight| !fight.waits_for_a_person());
    world.resource_mut::<Busy>().0 = busy;
}

impl Orders {
    /// Carries out the next order, if it is a line that begins with a word that `mine` accepts.
    fn carry_out(&mut self, fight: &mut Fight, mine: impl Fn(&str) -> bool) {
        let is_mine =
            |order: &mut Order| matches!(order, Order::Play(line) if mine(line.split(' ').next().unwrap_or_default()));
        if let Some(Order::Play(line)) = self.next.take_if(is_mine) {
            let by_ai = fight.phase().side().is_some_and(|side| fight.ai(side).is_some());
            self.refusal = if by_ai { fight.act_for_ai(&line) } else { fight.act(&line) }.err();
        }
    }

    /// Answers questions on one topic until the next is on another, or waits for a person.
    fn answer(&mut self, fight: &mut Fight, topic: Topic) {
        while let Some(question) = fight.question().filter(|question| question.topic() == topic) {
            let answer = fight.automatic_answer().or_else(|| {
                match (question, self.next.take_if(|order| matches!(order, Order::Reply(_)))) {
                    (Question::Choice(choice), Some(Order::Reply(reply))) => Some(choice.answered(reply)),
                    _ => None,
                }
            });
            let Some(answer) = answer else { return };
            if let Err(refusal) = fight.answer(answer) {
                self.refusal = Some(refusal);
                return;
            }
        }
    }
}
