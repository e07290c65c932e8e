//! The rulesets. None imports another.

pub mod hex;
pub mod red;
pub mod skirmish;
