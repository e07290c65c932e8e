//! Checks, and what people and vehicles do, as log entries.

use super::{
    glossary, sums,
    tell::{loss_word, shout, words},
};
use crate::{
    engine::{Cue, Line, PersonId, Told, Tone, VehicleId},
    rules::red::{
        Attack, Care, ChaseManeuver, Halt, Help, Maneuver, Mark, Mode, Part, Post, Red, Severity,
        checks::{Purpose, Rolled, Test},
        event::{Deed, Happening},
    },
};

impl Red {
    pub(super) fn narrate_check(&self, rolled: &Rolled, test: &Test, passed: bool) -> Told {
        let who = rolled.check.by;
        let mut told = match rolled.check.purpose {
            Purpose::Attack(attack) => self.narrate_attack(attack, passed),
            ref purpose => {
                let (did, [success, failure], rule) = self.phrase(who, purpose);
                self.entry(who, &did, if passed { (success, Tone::Success) } else { (failure, Tone::Danger) }, rule)
            }
        };
        told.lines = sums::check_lines(rolled, test);
        if let Purpose::Repair(_, damage) = rolled.check.purpose {
            let (whole, half) = damage.time();
            told.lines.push(Line::words(if passed {
                format!("It takes {whole}.")
            } else {
                format!("It wastes {half}.")
            }));
        }
        Told { sum: Some(sums::check_sum(&rolled.check, test)), ..told }
    }

    /// What a check is an attempt at, what passing and failing are called, and its rule.
    fn phrase(&self, by: PersonId, purpose: &Purpose) -> (String, [&'static str; 2], &'static str) {
        const CONTROL: [&str; 2] = ["Holds", "Loses control"];
        let patient = |who| if who == by { "themselves" } else { self.name(who) };
        match *purpose {
            Purpose::Steady => ("fights the wheel".into(), CONTROL, glossary::STEADY),
            Purpose::KeepControl | Purpose::RegainControl => {
                ("fights for control".into(), CONTROL, glossary::KEEP_CONTROL)
            }
            Purpose::AvoidSpikes => ("meets the spikes".into(), ["Clear", "Hits them"], glossary::SPIKES),
            Purpose::Maneuver(maneuver) => {
                let did = match maneuver {
                    Maneuver::Swerve => "swerves",
                    Maneuver::SharpTurn => "takes a sharp turn",
                    Maneuver::EmergencyStop => "stamps on the brakes",
                    Maneuver::BootlegTurn => "throws a bootleg turn",
                    Maneuver::Jump => "hits the ramp",
                    Maneuver::Landing => "comes in to land",
                    Maneuver::Aerobatic(_) => "flies an aerobatic",
                };
                (did.into(), ["Made it", "Loses control"], glossary::maneuver(maneuver))
            }
            Purpose::Attack(attack) => (self.aim_at(attack), ["Hit", "Miss"], self.attack_rule(attack)),
            Purpose::Blast(_) => ("blasts the ground".into(), ["On target", "Wide"], glossary::EXPLOSIVE),
            Purpose::Dodge => ("dives clear".into(), ["Dodged", "Too slow"], glossary::EXPLOSIVE),
            Purpose::DodgeRam => ("dives aside".into(), ["Dodged", "Too slow"], glossary::DODGE_RAM),
            Purpose::HoldOn => ("clings to the roof".into(), ["Holds on", "Falls"], glossary::HOLD_ON),
            Purpose::Care(Care::Stabilise(who)) => {
                (format!("treats {}", patient(who)), ["Stable", "Still dying"], glossary::STABILISE)
            }
            Purpose::Care(Care::Treat(who, injury)) => {
                let did = format!("treats {} for {}", patient(who), injury.id().replace('_', " "));
                (did, ["Mended", "No better"], glossary::TREAT)
            }
            Purpose::Care(Care::Repair(vehicle)) | Purpose::Repair(vehicle, _) => {
                (format!("works on {}", self.mention(vehicle)), ["Repaired", "No better"], glossary::REPAIR)
            }
            Purpose::Positioning => ("pushes on".into(), ["Advances", "Stays"], glossary::POSITIONING),
            Purpose::Chase(maneuver, target) => {
                let target = target.map(|target| self.mention(target)).unwrap_or_default();
                let (did, verdicts) = match maneuver {
                    ChaseManeuver::Nos => ("fires the NOS".into(), CONTROL),
                    ChaseManeuver::Pit => (format!("tries a PIT on {target}"), ["Clips it", "Misses"]),
                    ChaseManeuver::PullAhead => (format!("cuts in front of {target}"), ["Made it", "Loses control"]),
                    ChaseManeuver::PullInClose => ("pulls in close".into(), ["Made it", "No opening"]),
                    ChaseManeuver::Ram => (format!("lines up on {target}"), ["Connects", "Misses"]),
                };
                (did, verdicts, glossary::chase_maneuver(maneuver))
            }
            Purpose::Hazard(ref hazard) => {
                let failure = if hazard.severity == Severity::SpinOut { "Loses control" } else { "Drops back" };
                (format!("meets the {}", hazard.name.to_lowercase()), ["Through", failure], glossary::HAZARD)
            }
            Purpose::Help(help) => {
                let did = match help {
                    Help::LocalExpert => "calls a short cut".into(),
                    Help::Perception => "watches the way ahead".into(),
                    Help::Tactics(ally) => format!("calls a shot for {}", self.name(ally)),
                };
                (did, ["Helps", "No use"], glossary::HELP)
            }
            Purpose::Throw => ("hurls junk overboard".into(), ["On target", "Wide"], glossary::THROW),
        }
    }

    /// The target of an attack, with the part aimed at.
    pub(super) fn aim_at(&self, attack: Attack) -> String {
        let part = match attack.aimed {
            Some(Part::Head) => " in the head",
            Some(Part::WeakPoint) => " in a weak point",
            Some(Part::Windscreen) => " in the windscreen",
            Some(Part::Body) | None => "",
        };
        self.mention(attack.target) + part
    }

    pub(super) fn attack_rule(&self, attack: Attack) -> &'static str {
        match (attack.aimed, attack.mode) {
            (Some(Part::Windscreen), _) => glossary::FOUL,
            (Some(_), _) => glossary::AIM,
            (_, Mode::Autofire) => glossary::AUTOFIRE,
            (_, Mode::Shells) => glossary::SHELLS,
            _ if self.weapon(attack).explosive => glossary::EXPLOSIVE,
            _ if self.weapon(attack).is_melee() => glossary::MELEE,
            _ => glossary::SHOOT,
        }
    }

    pub(super) fn narrate_attack(&self, attack: Attack, hit: bool) -> Told {
        let melee = self.weapon(attack).is_melee();
        let verb = match attack.mode {
            _ if melee => "strikes",
            _ if self.is_area(attack) => "blasts",
            Mode::Autofire => "rakes",
            _ => "shoots",
        };
        let (target, [success, failure], rule) = self.phrase(attack.by, &Purpose::Attack(attack));
        let verdict = if hit { (success, Tone::Success) } else { (failure, Tone::Plain) };
        Told {
            cue: Some(Cue::Attack { by: attack.by.into(), at: attack.target, hit, melee }),
            ..self.entry(attack.by, &format!("{verb} {target}"), verdict, rule)
        }
    }

    pub(super) fn narrate_happening(&self, vehicle: VehicleId, what: Happening) -> Told {
        let did = |did: &str, verdict, rule| self.entry(vehicle, did, (verdict, Tone::Plain), rule);
        let suffers = |did: &str, verdict, rule| self.entry(vehicle, did, (verdict, Tone::Danger), rule);
        let is =
            |now: &str, word| Told { cue: shout(vehicle, word), ..words(format!("{} {now}.", self.subject(vehicle))) };
        let skid = |crashes| Some(Cue::SpinOut { unit: vehicle.into(), crashes });
        match what {
            Happening::Flew { to: 0, .. } => is("touches down", "Landed"),
            Happening::Flew { from, to } => {
                let verb = if from == 0 {
                    "takes off"
                } else if to > from {
                    "climbs"
                } else {
                    "descends"
                };
                let height = format!("{to} m up");
                Told {
                    cue: shout(vehicle, &height),
                    ..self.entry(vehicle, verb, (&height, Tone::Plain), glossary::HEIGHT)
                }
            }
            Happening::Fell(height) => {
                Told { cue: shout(vehicle, "Falls"), ..suffers(&format!("falls {height} m"), "Down", glossary::FALL) }
            }
            Happening::Boosted => Told { cue: shout(vehicle, "NOS"), ..did("burns a tank of NOS", "", glossary::NOS) },
            Happening::DroppedSpikes => did("drops a spike strip", "", glossary::SPIKES),
            Happening::Held => did("holds its place", "", glossary::POSITIONING),
            Happening::Slowed => did("eases off", "", glossary::POSITIONING),
            Happening::Reached(square) => words(format!("Now on square {square}.")),
            Happening::SpunOut(why) => {
                Told { cue: skid(false), ..suffers("spins out", loss_word(why), glossary::SPIN_OUT) }
            }
            Happening::Crashed => Told { cue: skid(true), ..suffers("spins out", "Crashes", glossary::CRASH) },
            Happening::Pitted => is("is a speed category slower for its next Positioning check", "PIT"),
            Happening::Fouled => is("has a fouled windscreen: -2 to its operator", "Fouled"),
            Happening::Obstructed => is("must get past it", "Junk ahead"),
            Happening::Halted(why) => suffers("is out of the chase", halt_word(why), glossary::HALT),
        }
    }

    pub(super) fn narrate_deed(&self, who: PersonId, deed: Deed) -> Told {
        let did = |what: &str, rule| self.entry(who, what, ("", Tone::Plain), rule);
        let name = self.name(who);
        match deed {
            Deed::Walked(metres) => self.entry(
                who,
                if self.is_swimming(who) { "swims" } else { "moves" },
                (&format!("{metres:.0} m"), Tone::Plain),
                glossary::WALK,
            ),
            Deed::Ran if self.is_swimming(who) => did("swims harder", glossary::RUN),
            Deed::Ran => did("breaks into a run", glossary::RUN),
            Deed::Reloaded(weapon) => Told {
                cue: shout(who, "Reloads"),
                ..did(&format!("reloads the {}", self.arm(who, weapon).name), glossary::RELOAD)
            },
            Deed::Held(Mark::Anyone) => did("waits for a clear shot", glossary::HOLD),
            Deed::Held(Mark::Target(target)) => {
                did(&format!("holds fire for {}", self.mention(target)), glossary::HOLD)
            }
            Deed::Held(Mark::Order) => did("holds an Action", glossary::HOLD),
            Deed::Entered(vehicle) => {
                let own = self.kind_of_unnamed(vehicle).filter(|_| self.vehicles[vehicle].moves_on == Some(who));
                let name = own.map_or_else(|| self.mention(vehicle), |kind| format!("the {kind}"));
                let how = if self.vehicles[vehicle].model.light { "on" } else { "into" };
                did(&format!("gets {how} {name}"), glossary::ENTER)
            }
            Deed::Exited(vehicle) => {
                did(if self.vehicles[vehicle].model.light { "gets off" } else { "gets out" }, glossary::EXIT)
            }
            Deed::Shifted(Post::Wheel) => did("takes the wheel", glossary::TAKE_WHEEL),
            Deed::Shifted(Post::Passenger) => did("takes a seat", glossary::SHIFT),
            Deed::Shifted(Post::Turret) => did("takes the turret", glossary::SHIFT),
            Deed::Shifted(Post::Roof) => did("climbs on top", glossary::SHIFT),
            Deed::HeldMove => did("waits for an opening", glossary::HOLD_MOVE),
            Deed::Leapt(vehicle) => did(&format!("leaps on to {}", self.mention(vehicle)), glossary::LEAP),
            Deed::Wiped => did("clears the windscreen", glossary::FOUL),
            Deed::CaughtFire => Told { cue: shout(who, "On fire"), ..words(format!("{name} is on fire.")) },
            Deed::Burned => did("burns", glossary::FIRE),
            Deed::Extinguished => did("beats out the flames", glossary::FIRE),
            Deed::Started => self.entry(who, "starts up", ("Goes first", Tone::Plain), glossary::START),
            Deed::Stopped => did("stops", glossary::STOP),
            Deed::LetGo => did("lets go of the wheel", glossary::LET_GO),
            Deed::Ducked => did("ducks", glossary::DUCK),
            Deed::Rose => did("sits up", glossary::DUCK),
            Deed::StakedLuck(points) => did(&format!("declares {points} Luck"), glossary::LUCK),
            Deed::Surrendered => Told { cue: shout(who, "Surrenders"), ..did("surrenders", glossary::SURRENDER) },
            Deed::Climbed(vehicle) => words(format!("{name} ends up on top of {}.", self.brief(vehicle))),
            Deed::Fell => words(format!("{name} falls off.")),
        }
    }
}

pub(super) fn halt_word(halt: Halt) -> &'static str {
    match halt {
        Halt::Wrecked => "Wrecked",
        Halt::Crashed => "Crashed",
        Halt::Stopped => "Stopped",
        Halt::Caught => "Caught",
        Halt::Outrun => "Outrun",
    }
}
