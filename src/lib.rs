//! Whiplash: a tabletop simulator for vehicle combat that runs the rules for you.
//!
//! `docs/architecture.md` shows how the modules fit together.

pub mod ai;
#[cfg(feature = "window")]
pub mod app;
pub mod cli;
pub mod content;
pub mod dice;
pub mod engine;
pub mod fight;
pub mod geometry;
pub mod library;
pub mod odds;
pub mod physics;
pub mod rules;
pub mod save;
pub mod simulate;
