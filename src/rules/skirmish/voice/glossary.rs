//! Each rule in a sentence, for buttons and the log.

pub const INITIATIVE: &str =
    "Each side rolls a d6 and the highest activates a figure first. A tie goes to whoever came later last round.";
pub const REACTION: &str = "A panicked figure has only 3 AP, until it rolls 4 or more on a d6 plus its quality.";
pub const ACTIVATE: &str = "A side may give its activation to any figure that has not yet acted this round.";
pub const DRIVE: &str =
    "Each straight move costs whole AP, and a turn of up to 90 degrees costs 2. Rough ground counts double.";
pub const TURN: &str =
    "A turn of up to 90 degrees costs 2 AP. Most vehicles move 5 cm first; a halted bike or track spins any way.";
pub const REVERSE: &str = "Reversing costs 1 AP for each 10 cm. A motorbike cannot reverse.";
pub const WALK: &str = "Each AP moves a figure 5 cm. Rough ground counts double, and gives cover.";
pub const SHOOT: &str =
    "A d6 plus modifiers hits on 6 or more. A 1 misses. For 7, 8 or more, a 6 needs a 4+, 5+ or 6 after it.";
pub const BURST: &str = "A burst rolls several dice at one target for 2 AP. At most 3 AP go on firing.";
pub const STRIKE: &str = "Both roll a d6 plus quality, and the loser takes a 2d6 wound.";
pub const RAM: &str =
    "Each vehicle takes the other's Ram Mod, plus Impact for the run: 1 for each 10 cm. It ends the activation.";
pub const RUN_DOWN: &str =
    "After 10 cm straight, a figure in the way evades on a 5 or 6 and panics, or else takes 2d6 through any armour.";
pub const MAJOR_DAMAGE: &str = "On a d6, 3 or 4 stalls the vehicle for an activation, and 5 or 6 sets it on fire.";
pub const DOORS: &str = "Getting in or out costs 1 AP, or nothing for a motorbike.";
pub const TAKE_WHEEL: &str = "A passenger can move to an empty driver's seat for 1 AP.";
pub const SPOTTED: &str = "An enemy within 20 cm and in sight notices a hidden unit.";
pub const CONVOY: &str = "One vehicle of the convoy must pass over every marker, in order.";
pub const HOLD: &str = "A round counts if it ends with that side, and no other, inside the marker's ring.";
