//! The `red` rules, with set dice. Test names begin with the number of the rule that they hold to.

mod ai;
mod attacks;
mod chase;
mod chase_crew;
mod content;
mod craft;
mod crashes;
mod driving;
mod goals;
mod heavy;
mod injuries;
mod mayhem;
mod scenes;
mod stage;
mod turns;
mod upgrades;
mod wording;
mod wounds;
