//! Motion and contact. Nothing here knows of damage or dice.

mod roads;
mod shore;
mod slide;
mod sweep;
mod terrain;
mod walk;

pub use slide::{Skid, Slide};
pub use sweep::first_contact;
pub use terrain::{Solid, Terrain};
pub use walk::way_round;
