//! Each rule in a sentence, for the log and the action bar.

use crate::rules::hex::Maneuver;

pub const INITIATIVE: &str = "Initiative is d20 + Pilot, rolled once. A crew goes together, pilot first.";
pub const DRIVE: &str =
    "A Drive is 1 action. Its speed is from half your last to 2 more, up to cruise, and all of it is spent.";
pub const PUSH: &str = "A Push is 2 actions and a DC 15 check, +2 a face turned, for any speed up to the top. Failure holds you to cruise.";
pub const REVERSE: &str = "From rest, a Drive can be one hex backward.";
pub const STOP: &str = "A Stop is 1 action. It runs straight on for half of last turn's hexes, and ends at rest.";
pub const COAST: &str = "A moving vehicle that nobody drives is out of control: it slows by 1 and goes straight on.";
pub const CONTROL: &str = "Anyone aboard can take control with 1 action and a DC 15 Pilot check.";
pub const KEEP_CONTROL: &str = "After a PIT that fails critically, a DC 15 Reflex save keeps control.";
pub const TAKE_WHEEL: &str = "A passenger takes the place of a fallen or missing pilot with 1 action.";
pub const EVADE: &str =
    "Whoever is in a vehicle's way makes a basic save against DC 16. A critical success avoids all contact.";
pub const COLLISION: &str =
    "A collision deals collision dice + twice the mover's speed, less Hardness, to both. The mover stops.";
pub const BRACE: &str = "Occupants make a DC 15 basic Reflex save against the damage that passed Hardness.";
pub const HAZARD: &str = "A hazard deals 2d6, whatever the Hardness, and costs 1 speed.";
pub const SHOOT: &str =
    "An attack is 1 action against AC: -5 for the second, -10 for the third, and -2 for each further increment.";
pub const WALK: &str = "A hex on foot takes all three actions.";
pub const BOARD: &str = "Getting in or out of a stopped vehicle takes 1 action.";

/// Its name, what its pilot is said to do, and its rule.
pub fn maneuver(maneuver: Maneuver) -> (&'static str, &'static str, &'static str) {
    match maneuver {
        Maneuver::BootlegTurn(_) => (
            "Bootleg Turn",
            "throws a bootleg turn",
            "A Bootleg Turn spins 1, 2 or 3 faces on the spot (DC 15, 18, 22). Made or not, it ends the move and halves speed.",
        ),
        Maneuver::DeadStop => (
            "Dead Stop",
            "stands on the brakes",
            "A Dead Stop (2 actions, DC 20) halts in this hex, even after a Drive. Speed counts twice against it, and failure is an ordinary Stop.",
        ),
        Maneuver::Drift => (
            "Drift",
            "kicks into a drift",
            "A Drift (DC 20) needs one hex fewer between turns for this move. A plain success or a critical failure costs 1 speed.",
        ),
        Maneuver::Pit(_) => (
            "PIT",
            "tries a PIT",
            "A PIT is made from a rear flank, against their Pilot DC. Success stops both vehicles, and contact deals half damage.",
        ),
        Maneuver::Ski => (
            "Ski",
            "goes for two wheels",
            "A Ski (DC 30, experts only) carries a car through narrow hexes and over hazards for this turn.",
        ),
    }
}
