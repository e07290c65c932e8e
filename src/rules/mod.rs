//! The rulesets. None imports another.

pub mod red;
