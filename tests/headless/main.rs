//! Every test that needs no display. One binary, since each links the whole game.

mod commands;
mod conformance;
#[cfg(feature = "window")]
mod ecs;
mod hex;
mod red;
mod skirmish;
mod stored;
mod table;
