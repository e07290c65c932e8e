//! The `red` rules, with set dice. Test names begin with the number of the rule that they hold to.

mod ai;
mod attacks;
mod crashes;
mod driving;
mod goals;
mod stage;
mod turns;
mod wounds;
