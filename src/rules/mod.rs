//! The rulesets. None imports another.

pub mod red;
pub mod skirmish;
