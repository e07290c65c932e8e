//! Each rule in a sentence, for the log and the action bar.

use crate::rules::red::{ChaseManeuver, Maneuver};

pub const INITIATIVE: &str = "Initiative is REF + d10, rolled once. Ties are rolled again.";
pub const DRIVE: &str =
    "Basic driving needs no check if REF + skill is above 9. The faster you go, the wider you turn.";
pub const COAST: &str = "With momentum, a vehicle above 10 m of speed must cover at least half its speed each turn.";
pub const STEADY: &str = "With REF + skill of 9 or less, driving takes the Action and a DV 10 check every turn.";
pub const KEEP_CONTROL: &str = "A driver who is shaken must beat DV 13 with REF + skill, or lose control.";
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
pub const EXIT: &str =
    "Getting out is part of a Move. Above 10 m of speed it deals 2d6, and so does each 10 m of height.";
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
pub const AUTOFIRE: &str =
    "Autofire takes 10 rounds, and deals 2d6 times what it beats the DV by, up to the weapon's limit.";
pub const SHELLS: &str = "Shells are DV 13, and deal 3d6 to everything in a 6 m square in front.";
pub const EXPLOSIVE: &str =
    "An explosive deals one roll to everything in a 10 m square. A miss lands on that square's edge.";
pub const TREAT: &str = "TECH + Paramedic treats Whiplash at DV 13, and another critical injury at DV 15.";
pub const REPAIR: &str = "TECH + Vehicle Tech repairs fully: DV 9 and 3 hours, DV 13 and a day under half SDP, DV 17 and a week for a wreck.";
pub const FIRE: &str = "Someone alight loses HP at the end of each turn, until an Action puts it out.";
pub const SHIFT: &str = "Changing seats, or climbing to or from the roof, takes a Move.";
pub const HEIGHT: &str = "Basic flight changes height by 10 m once a turn. An aircraft passes over anything lower.";
pub const FALL: &str = "An aircraft destroyed aloft falls: 2d6 for each 10 m to everyone aboard, less SP.";
pub const NOS: &str = "A tank of NOS and the Action buy a second Move.";
pub const SPIKES: &str = "A follower within 12 m must beat DV 17, or take 4d6 as a weak-point hit.";
pub const POSITIONING: &str =
    "At the round's end each operator may try to advance a square, at a DV set by MOVE; or hold, or drop back.";
pub const HAZARD: &str = "A hazard takes each operator's Action, on a check. Failure costs a square, or spins out.";
pub const SPIN_OUT: &str = "A spin-out drops back a square, and cannot advance that round.";
pub const CRASH: &str =
    "A crash is a ram on the scenery, and leaves the chase. Dropping below MOVE 8 by damage or a PIT causes one.";
pub const HALT: &str =
    "A vehicle leaves the chase when it is wrecked, stopped or caught, or falls more than 8 squares behind.";
pub const HOLD_MOVE: &str = "A passenger may hold their Move, and use it during the operator's turn.";
pub const LEAP: &str =
    "A leap of MOVE metres must span the far end of the range band, or the near end after pulling in close.";
pub const HELP: &str = "INT + skill against DV 13 gives +1, once: Local Expert to Positioning, Perception to a maneuver, Tactics to an attack.";
pub const THROW: &str = "DEX + Athletics against DV 13 forces the nearest follower into a DV 13 hazard.";
pub const FOUL: &str =
    "A hit on the windscreen at -4 gives its operator -2, until someone aboard spends an Action to clear it.";

pub fn chase_maneuver(maneuver: ChaseManeuver) -> &'static str {
    match maneuver {
        ChaseManeuver::Nos => "NOS gains a square whatever the roll. Failing its DV 13 spins out afterwards.",
        ChaseManeuver::Pit => {
            "A PIT (DV 15) makes an adjacent vehicle one speed category slower for its next Positioning check."
        }
        ChaseManeuver::PullAhead => {
            "Pulling ahead (DV 17) ends one square in front of an adjacent vehicle. Failure spins out."
        }
        ChaseManeuver::PullInClose => {
            "Pulling in close (DV 13) is at the near end of each range band this round, for leaps and melee."
        }
        ChaseManeuver::Ram => {
            "A ram (DV 17) deals 6d6 to both, with Whiplash. The rammer cannot advance unless it destroys the target."
        }
    }
}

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
        Maneuver::Landing => {
            "A landing (DV 13) touches down on open ground from 10 m. It takes the Action and the Move, and failure is a slide."
        }
        Maneuver::Aerobatic(_) => {
            "An aerobatic (DV 17) takes any heading and height. It takes the Action and the Move, and failure is a slide."
        }
        Maneuver::Jump => {
            "A jump (DV 17) from a ramp clears up to half your speed in metres. It takes the Action and the Move, and failure is a slide."
        }
    }
}
