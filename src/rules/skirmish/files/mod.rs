//! The `skirmish` content files, and how they become definitions and fights.

mod catalog;
mod definitions;
mod muster;
mod scene;

pub use catalog::Catalog;
