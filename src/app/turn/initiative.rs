//! Rolls initiative, passes the turn on, and wakes the AI.

use std::{
    sync::{Mutex, mpsc},
    time::Duration,
};

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::{Order, Orders};
use crate::{
    app::stage::Playback,
    engine::{Phase, Topic},
    fight::Fight,
};

/// Most decisions take less than this, and waiting for them saves a whole frame.
const MOMENT: Duration = Duration::from_millis(2);

/// The AI's next line, on its way from another thread.
#[derive(Resource, Default)]
pub struct Thinking(Option<Mutex<mpsc::Receiver<String>>>);

pub(super) fn is_mine(verb: &str) -> bool {
    matches!(verb, "begin" | "end")
}

pub fn initiative(
    mut fight: ResMut<Fight>,
    mut orders: ResMut<Orders>,
    mut thinking: ResMut<Thinking>,
    playback: Res<Playback>,
) {
    if orders.next.is_none() && fight.question().is_none() {
        if fight.phase() == Phase::Opening {
            orders.next = Some(Order::Play("begin".into()));
        } else if thinking.0.is_none()
            && playback.has_room()
            && let Some(decide) = fight.ai_move()
        {
            let (decided, decision) = mpsc::channel();
            AsyncComputeTaskPool::get().spawn(async move { drop(decided.send(decide())) }).detach();
            thinking.0 = Some(Mutex::new(decision));
        }
        if let Some(line) = thinking.0.as_mut().and_then(|decision| decision.get_mut().ok()?.recv_timeout(MOMENT).ok())
        {
            (thinking.0, orders.next) = (None, Some(Order::Play(line)));
        }
    }
    orders.carry_out(&mut fight, is_mine);
    orders.answer(&mut fight, Topic::Turn);
}
