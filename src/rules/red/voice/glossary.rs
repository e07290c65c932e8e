//! Each rule in a sentence, for the log and the action bar.

use crate::rules::red::Maneuver;

pub const INITIATIVE: &str = "Initiative is REF + d10, rolled once. Ties are rolled again.";
pub const DRIVE: &str =
    "Basic driving needs no check if REF + Drive is above 9. The faster you go, the wider you turn.";
pub const COAST: &str = "With momentum, a vehicle above 10 m of speed must cover at least half its speed each turn.";
pub const STEADY: &str = "With REF + Drive of 9 or less, driving takes the Action and a DV 10 check every turn.";
pub const KEEP_CONTROL: &str = "A driver who is shaken must beat DV 13 with REF + Drive, or lose control.";
pub const SLIDE: &str =
    "Out of control, a vehicle slides and rams whatever it meets. A d10 sets the kick: low is left, high is right.";
pub const NO_DRIVER: &str = "A moving vehicle with nobody able to drive it slides on its driver's initiative.";
pub const RAM: &str = "A ram deals 6d6 to both, less their SP, and gives everyone in it Whiplash. The rammer goes on only through what it destroys.";
pub const BUMP: &str = "With momentum, contact is a ram only after 10 m of forward travel in the turn.";
pub const DODGE_RAM: &str = "Someone on foot gets out of a vehicle's way by beating DV 13 with DEX + Evasion.";
pub const HOLD_ON: &str = "On a roof, a crash, maneuver or slide calls for DEX + Athletics against DV 13, or a fall.";
pub const SHOOT: &str =
    "REF + skill + d10 must beat the DV for the range. A 10 adds a second d10, and a 1 takes one away.";
pub const MELEE: &str =
    "DEX + skill + d10 must beat the target's DEX + Evasion + d10, within 2 m. Weapons meet only half of SP.";
pub const AIM: &str =
    "An aimed attack takes the whole Action at -8. On a head or a weak point, damage past SP doubles.";
pub const HOLD: &str =
    "A passenger may hold their Action and attack during the vehicle's next Move, where the chance is best.";
pub const RELOAD: &str = "Reloading takes the Action.";
pub const WALK: &str = "A Move on foot is MOVE x 2 m, and may be split around the Action.";
pub const RUN: &str = "Running spends the Action on a second Move.";
pub const ENTER: &str = "Getting in takes the Action, so nobody gets in and drives off in one turn.";
pub const EXIT: &str = "Getting out is part of a Move. Above 10 m of speed it deals 2d6.";
pub const START: &str = "Starting takes the Action, and puts the driver at the top of the order.";
pub const STOP: &str = "Stopping takes the Action and switches off. With momentum it needs a speed of 20 m or less.";
pub const TAKE_WHEEL: &str = "A passenger takes over from a fallen or missing driver as a Move.";
pub const LET_GO: &str = "Letting go frees both hands, and control is lost at the start of your next turn.";
pub const DUCK: &str = "A passenger who ducks is in cover and cannot attack. Getting down or up takes a Move.";
pub const DEATH_SAVE: &str =
    "Under 1 HP, each turn starts with a d10 plus a growing penalty, which must come under BODY. A 10 always fails.";
pub const STABILISE: &str = "TECH + First Aid or Paramedic against DV 15 brings the dying to 1 HP, unconscious.";
pub const LUCK: &str = "Each point of Luck declared adds 1 to your next check.";
pub const SURRENDER: &str = "Whoever surrenders is out of the fight for good.";
pub const LEAVE: &str = "Whoever touches an exit leaves the fight.";

pub fn maneuver(maneuver: Maneuver) -> &'static str {
    match maneuver {
        Maneuver::Swerve => {
            "A swerve (DV 13) shifts up to 4 m sideways within 8 m. It takes the Action and the Move, and failure is a slide."
        }
        Maneuver::SharpTurn => {
            "A sharp turn (DV 13) bends up to 90° at any speed. It takes the Action and the Move, and failure is a slide."
        }
        Maneuver::EmergencyStop => {
            "An emergency stop (DV 13) rests within a quarter of your speed. It takes the Action and the Move, and failure is a slide."
        }
        Maneuver::BootlegTurn => {
            "A bootleg turn (DV 17) spins 180° on the spot and drives on. It takes the Action and the Move, and failure is a slide."
        }
        Maneuver::Jump => {
            "A jump (DV 17) from a ramp clears up to half your speed in metres. It takes the Action and the Move, and failure is a slide."
        }
    }
}
