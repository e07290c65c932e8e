//! The `hex` content files, and how they become definitions and fights.

mod catalog;
mod gear;
mod muster;
mod person;
mod scene;

pub use catalog::Catalog;
