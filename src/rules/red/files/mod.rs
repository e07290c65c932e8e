//! The `red` content files, and how they become definitions and fights.

mod catalog;
mod chase;
mod gear;
mod muster;
mod person;
mod placing;
mod scene;
mod vehicle;

pub use catalog::Catalog;
pub use chase::HazardFile;
pub use gear::{CoverFile, WeaponFile};
pub use person::PersonFile;
pub use scene::SceneFile;
pub use vehicle::{UpgradeFile, VehicleFile};
