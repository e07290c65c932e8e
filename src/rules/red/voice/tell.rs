//! Events as log entries and cues.

use super::{glossary, sums};
use crate::{
    engine::{Cue, Heading, Line, PersonId, Target, Told, Tone, sentence_case},
    rules::red::{
        Attack, Event, Maneuver, Part, RAM_DAMAGE, Red,
        checks::{Purpose, Rolled, Test},
        event::{Deed, Going, Harm, Loss},
    },
};

fn words(text: String) -> Told {
    Told::lines([Line::words(text)])
}

fn shout(over: impl Into<Target>, text: &str) -> Option<Cue> {
    Some(Cue::Shout { over: over.into(), text: text.into() })
}

impl Red {
    /// A new log entry, whose title is the doer and then what they did.
    fn entry(&self, doer: impl Into<Target>, did: &str, (verdict, tone): (&str, Tone), rule: &str) -> Told {
        let doer = doer.into();
        let side = match doer {
            Target::Person(id) => Some(self.people[id].side),
            Target::Vehicle(id) => self.vehicles[id].side,
            Target::Cover(_) => None,
        };
        let title = format!("{} {did}", self.opening(doer));
        Told {
            heading: Some(Heading { title, verdict: verdict.into(), tone, side, about: Some(doer), rule: rule.into() }),
            ..Told::default()
        }
    }

    /// A name as it stands at the start of a sentence.
    fn opening(&self, target: Target) -> String {
        let mention = self.mention(target);
        mention.strip_prefix("the ").map_or(mention.clone(), |rest| format!("The {rest}"))
    }

    pub(super) fn narrate(&self, event: &Event) -> Told {
        match event {
            Event::InitiativeCalled => Told::unowned("Initiative".into(), Tone::Plain, glossary::INITIATIVE),
            Event::Initiative { who, faces, total, .. } if faces.is_empty() => {
                words(format!("{}: {total}", self.name(*who)))
            }
            Event::Initiative { who, faces, total, tie_break } => {
                let (name, why) = (self.name(*who), if *tie_break { ", to break a tie" } else { "" });
                Told::lines([Line::dice(
                    10,
                    faces,
                    format!(
                        "{}+ REF {} = {total} for {name}{why}",
                        sums::open_die(faces),
                        self.people[*who].reflexes()
                    ),
                )])
            }
            Event::RoundBegan(round) => Told::unowned(format!("Round {round}"), Tone::Banner, ""),
            Event::TurnBegan { round, who } => Told::cue(Cue::Turn { round: *round, person: (*who).into() }),
            Event::Checked { rolled, test, passed } => self.narrate_check(rolled, test, *passed),
            Event::Struck(attack) => {
                Told { lines: vec![Line::words("It cannot miss.")], ..self.narrate_attack(*attack, true) }
            }
            Event::SetOff { vehicle, driver, metres, how } => {
                let far = (&*format!("{metres:.0} m"), Tone::Plain);
                match how {
                    Going::Forward => self.entry(*driver, "drives", far, glossary::DRIVE),
                    Going::Reverse => self.entry(*driver, "reverses", far, glossary::DRIVE),
                    Going::Coasting => self.entry(*vehicle, "coasts", far, glossary::COAST),
                }
            }
            Event::Drove { vehicle, curve, gait } => {
                Told::cue(Cue::Move { unit: (*vehicle).into(), trail: curve.poses(1.0), gait: *gait })
            }
            Event::Moved { unit, trail, gait } => {
                Told::cue(Cue::Move { unit: *unit, trail: trail.clone(), gait: *gait })
            }
            Event::LostControl { vehicle, why, kick, speed } => {
                let (cause, rule) = match why {
                    Loss::FailedCheck => ("Out of control", glossary::SLIDE),
                    Loss::NoDriver => ("No driver", glossary::NO_DRIVER),
                    Loss::HandsOff => ("No hands", glossary::LET_GO),
                };
                let line = Line::dice(
                    10,
                    &[*kick],
                    format!("kicks {} at {speed:.0} m a turn", if *kick <= 5 { "left" } else { "right" }),
                );
                Told {
                    lines: vec![line],
                    cue: shout(*vehicle, cause),
                    ..self.entry(*vehicle, "slides", (cause, Tone::Danger), rule)
                }
            }
            Event::Bumped { vehicle, into } => self.entry(
                *vehicle,
                &format!("bumps {}", self.obstacle_name(*into)),
                ("Halts", Tone::Plain),
                glossary::BUMP,
            ),
            Event::Rammed { vehicle, into, at, faces } => Told {
                lines: vec![Line::dice(
                    6,
                    faces,
                    format!("{}{}", RAM_DAMAGE.total(faces), if into.target().is_some() { " to both" } else { "" }),
                )],
                cue: Some(Cue::Crash { by: (*vehicle).into(), at: *at }),
                ..self.entry(
                    *vehicle,
                    &format!("rams {}", self.obstacle_name(*into)),
                    ("Crash", Tone::Danger),
                    glossary::RAM,
                )
            },
            Event::RamEnded { vehicle, goes_on } => {
                words(format!("{} {}.", self.opening((*vehicle).into()), if *goes_on { "ploughs on" } else { "stops" }))
            }
            Event::Harmed(harm) => self.narrate_harm(harm),
            Event::DeathSave { who, face, penalty, passed } => {
                let line = Line::dice(
                    10,
                    &[*face],
                    format!(
                        "+ {penalty} = {}, to come under BODY {}",
                        i32::from(*face) + penalty,
                        self.people[*who].sheet.body
                    ),
                );
                let verdict = if *passed { ("Lives", Tone::Success) } else { ("Dies", Tone::Danger) };
                Told {
                    lines: vec![line],
                    cue: shout(*who, verdict.0),
                    ..self.entry(*who, "makes a death save", verdict, glossary::DEATH_SAVE)
                }
            }
            Event::Did { who, deed } => self.narrate_deed(*who, *deed),
            Event::Left { unit, exit } => self.entry(
                *unit,
                &format!("leaves by {}", self.exit_name(*exit)),
                ("Gone", Tone::Plain),
                glossary::LEAVE,
            ),
            Event::Ended(outcome) => {
                let title = outcome
                    .winner
                    .map_or("A draw".into(), |side| format!("{} wins", sentence_case(&self.terms.sides[side.index()])));
                Told { lines: vec![Line::words(outcome.why.sentence())], ..Told::unowned(title, Tone::Banner, "") }
            }
        }
    }

    fn narrate_check(&self, rolled: &Rolled, test: &Test, passed: bool) -> Told {
        let who = rolled.check.by;
        let verdict = |success, failure| if passed { (success, Tone::Success) } else { (failure, Tone::Danger) };
        let control = verdict("Holds", "Loses control");
        let told = match rolled.check.purpose {
            Purpose::Attack { attack, .. } => self.narrate_attack(attack, passed),
            Purpose::Steady => self.entry(who, "fights the wheel", control, glossary::STEADY),
            Purpose::KeepControl | Purpose::RegainControl => {
                self.entry(who, "fights for control", control, glossary::KEEP_CONTROL)
            }
            Purpose::Maneuver(maneuver) => {
                let did = match maneuver {
                    Maneuver::Swerve => "swerves",
                    Maneuver::SharpTurn => "takes a sharp turn",
                    Maneuver::EmergencyStop => "stamps on the brakes",
                    Maneuver::BootlegTurn => "throws a bootleg turn",
                    Maneuver::Jump => "hits the ramp",
                };
                self.entry(who, did, verdict("Made it", "Loses control"), glossary::maneuver(maneuver))
            }
            Purpose::Dodge | Purpose::DodgeRam => {
                self.entry(who, "dives aside", verdict("Dodged", "Too slow"), glossary::DODGE_RAM)
            }
            Purpose::HoldOn => self.entry(who, "clings to the roof", verdict("Holds on", "Falls"), glossary::HOLD_ON),
            Purpose::Stabilise(patient) => self.entry(
                who,
                &format!("treats {}", self.name(patient)),
                verdict("Stable", "Still dying"),
                glossary::STABILISE,
            ),
        };
        Told { lines: sums::check_lines(rolled, test), sum: Some(sums::check_sum(&rolled.check, test)), ..told }
    }

    /// The target of an attack, with the part aimed at.
    pub(super) fn aim_at(&self, attack: Attack) -> String {
        match attack.aimed {
            Some(Part::Head) => format!("{} in the head", self.mention(attack.target)),
            Some(Part::WeakPoint) => format!("{} in a weak point", self.mention(attack.target)),
            Some(Part::Body) | None => self.mention(attack.target),
        }
    }

    fn narrate_attack(&self, attack: Attack, hit: bool) -> Told {
        let melee = self.weapon(attack).is_melee();
        let (verb, rule) = if melee { ("strikes", glossary::MELEE) } else { ("shoots", glossary::SHOOT) };
        let verdict = if hit { ("Hit", Tone::Success) } else { ("Miss", Tone::Plain) };
        Told {
            cue: Some(Cue::Attack { by: attack.by.into(), at: attack.target, hit, melee }),
            ..self.entry(
                attack.by,
                &format!("{verb} {}", self.aim_at(attack)),
                verdict,
                if attack.aimed.is_some() { glossary::AIM } else { rule },
            )
        }
    }

    fn narrate_harm(&self, harm: &Harm) -> Told {
        let points = if matches!(harm.target, Target::Vehicle(_)) { "SDP" } else { "HP" };
        let change = if harm.before > harm.left {
            format!(", {points} {} to {}", harm.before, harm.left)
        } else {
            String::new()
        };
        let (name, working) = (self.opening(harm.target), sums::damage_working(harm));
        let line = match &harm.dice {
            Some((dice, faces)) => Line::dice(dice.sides, faces, format!("{working}{change}")),
            None => Line::words(format!("{name}: {working}{change}")),
        };
        let fate = if matches!(harm.target, Target::Person(_)) { "is mortally wounded" } else { "is destroyed" };
        let fate = (harm.before > 0 && harm.left < 1).then(|| Line::words(format!("{name} {fate}.")));
        let cue = Cue::Harm { target: harm.target, by: harm.by, amount: harm.amount, left: harm.left };
        Told { cue: Some(cue), ..Told::lines(std::iter::once(line).chain(fate)) }
    }

    fn narrate_deed(&self, who: PersonId, deed: Deed) -> Told {
        let did = |what: &str, rule| self.entry(who, what, ("", Tone::Plain), rule);
        let name = self.name(who);
        match deed {
            Deed::Walked(metres) => self.entry(who, "moves", (&format!("{metres:.0} m"), Tone::Plain), glossary::WALK),
            Deed::Ran => did("breaks into a run", glossary::RUN),
            Deed::Reloaded(weapon) => Told {
                cue: shout(who, "Reloads"),
                ..did(&format!("reloads the {}", self.people[who].sheet.weapons[weapon].name), glossary::RELOAD)
            },
            Deed::Held(Some(target)) => did(&format!("holds fire for {}", self.mention(target)), glossary::HOLD),
            Deed::Held(None) => did("holds an Action", glossary::HOLD),
            Deed::Entered(vehicle) => did(&format!("gets into {}", self.mention(vehicle)), glossary::ENTER),
            Deed::Exited(vehicle) => {
                did(if self.vehicles[vehicle].model.light { "gets off" } else { "gets out" }, glossary::EXIT)
            }
            Deed::TookWheel => did("takes the wheel", glossary::TAKE_WHEEL),
            Deed::Started => self.entry(who, "starts up", ("Goes first", Tone::Plain), glossary::START),
            Deed::Stopped => did("stops", glossary::STOP),
            Deed::LetGo => did("lets go of the wheel", glossary::LET_GO),
            Deed::Ducked => did("ducks", glossary::DUCK),
            Deed::Rose => did("sits up", glossary::DUCK),
            Deed::StakedLuck(points) => did(&format!("declares {points} Luck"), glossary::LUCK),
            Deed::Surrendered => Told { cue: shout(who, "Surrenders"), ..did("surrenders", glossary::SURRENDER) },
            Deed::Climbed(vehicle) => words(format!("{name} ends up on top of {}.", self.mention(vehicle))),
            Deed::Fell => words(format!("{name} falls off.")),
            Deed::Whiplashed => words(format!("{name} has Whiplash.")),
        }
    }
}
