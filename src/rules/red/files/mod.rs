//! The `red` content files, and how they become definitions and fights.

mod catalog;
mod gear;
mod muster;
mod person;
mod scene;

pub use catalog::Catalog;
pub use gear::{CoverFile, VehicleFile, WeaponFile};
pub use person::PersonFile;
pub use scene::SceneFile;
