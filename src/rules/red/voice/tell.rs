//! Events as log entries and cues.

use super::{glossary, sums};
use crate::{
    engine::{Cue, Heading, Line, Medium, Target, Told, Tone, sentence_case},
    rules::red::{
        Event, RAM_DAMAGE, Red,
        event::{Going, Harm, Loss},
    },
};

const COMPASS: [&str; 8] = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

pub(super) fn words(text: String) -> Told {
    Told::lines([Line::words(text)])
}

pub(super) fn shout(over: impl Into<Target>, text: &str) -> Option<Cue> {
    Some(Cue::Shout { over: over.into(), text: text.into() })
}

/// A mention as it stands at the start of a sentence.
fn opening(mention: String) -> String {
    mention.strip_prefix("the ").map(|rest| format!("The {rest}")).unwrap_or(mention)
}

fn points(target: Target) -> &'static str {
    if matches!(target, Target::Vehicle(_)) { "SDP" } else { "HP" }
}

pub(super) fn loss_word(why: Loss) -> &'static str {
    match why {
        Loss::FailedCheck => "Out of control",
        Loss::NoDriver => "No driver",
        Loss::HandsOff => "No hands",
    }
}

impl Red {
    /// A new log entry, whose title is the doer and then what they did.
    pub(super) fn entry(&self, doer: impl Into<Target>, did: &str, (verdict, tone): (&str, Tone), rule: &str) -> Told {
        let doer = doer.into();
        let side = match doer {
            Target::Person(id) => Some(self.people[id].side),
            Target::Vehicle(id) => self.vehicles[id].side,
            Target::Cover(_) => None,
        };
        let title = format!("{} {did}", opening(self.mention(doer)));
        Told {
            heading: Some(Heading { title, verdict: verdict.into(), tone, side, about: Some(doer), rule: rule.into() }),
            ..Told::default()
        }
    }

    /// A brief name, as it stands at the start of a line under a title.
    pub(super) fn subject(&self, target: impl Into<Target>) -> String {
        opening(self.brief(target))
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
                    Going::Forward => {
                        let verb = match self.vehicles[*vehicle].model.medium {
                            Medium::Road => "drives",
                            Medium::Water => "steers",
                            Medium::Air => "flies",
                        };
                        self.entry(*driver, verb, far, glossary::DRIVE)
                    }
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
                let cause = loss_word(*why);
                let rule = match why {
                    Loss::FailedCheck => glossary::SLIDE,
                    Loss::NoDriver => glossary::NO_DRIVER,
                    Loss::HandsOff => glossary::LET_GO,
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
            Event::Rammed { vehicle, into, at, faces, plowed } => Told {
                lines: vec![Line::dice(
                    6,
                    faces,
                    format!(
                        "{}{}",
                        RAM_DAMAGE.total(faces),
                        if *plowed {
                            ", and none to the plow"
                        } else if into.target().is_some() {
                            " to both"
                        } else {
                            ""
                        }
                    ),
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
                let halts = if self.is_chase() { "cannot advance this round" } else { "stops" };
                words(format!("{} {}.", self.subject(*vehicle), if *goes_on { "ploughs on" } else { halts }))
            }
            Event::Whiplashed(people) => {
                let names: Vec<_> = people.iter().map(|&who| self.name(who)).collect();
                words(match &names[..] {
                    [others @ .., last] if !others.is_empty() => {
                        format!("{} and {last} have Whiplash.", others.join(", "))
                    }
                    _ => format!("{} has Whiplash.", names.concat()),
                })
            }
            Event::Harmed(harm) => self.narrate_harm(harm),
            Event::GlassHit(harm) => Told {
                cue: shout(harm.target, if harm.left > 0 { "Glass holds" } else { "Glass breaks" }),
                ..Told::lines([sums::harm_line(harm, self.name(harm.target), "bulletproof glass")])
            },
            &Event::Restored { target, before, left } => Told {
                cue: Some(Cue::Harm { target, by: None, amount: 0, left }),
                ..Told::lines([Line::words(format!("{}: {} {before} to {left}", self.subject(target), points(target)))])
            },
            Event::Injured { who, injury, faces } => {
                let (name, grave) =
                    (sentence_case(injury.id()), if injury.is_deadly() { ", death saves +1" } else { "" });
                let text = format!("Critical injury to {}: {name} ({}{grave})", self.name(*who), injury.effect());
                Told { cue: shout(*who, &name), ..Told::lines([Line::dice(6, faces, text)]) }
            }
            &Event::Scattered { face, .. } => {
                Told::lines([Line::dice(8, &[face], format!("lands to the {}", COMPASS[usize::from(face - 1) % 8]))])
            }
            Event::Blasted { area, dice, rolled, .. } => Told {
                cue: Some(Cue::Blast { outline: area.corners().into() }),
                ..Told::lines(
                    dice.iter().map(|(dice, faces)| Line::dice(dice.sides, faces, format!("{rolled} to all in it"))),
                )
            },
            Event::Befell { vehicle, what } => self.narrate_happening(*vehicle, *what),
            Event::Hazard { hazard, now } => super::chase::announce(hazard, *now),
            Event::Ruled { rule, on } => Told::unowned(
                format!("{}: {}", rule.label(), if *on { "on" } else { "off" }),
                Tone::Plain,
                rule.meaning(),
            ),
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
                let title = outcome.winner.map_or("A draw".into(), |side| {
                    format!("Victory for {}", sentence_case(&self.terms.sides[side.index()]))
                });
                Told { lines: vec![Line::words(outcome.why.sentence())], ..Told::unowned(title, Tone::Banner, "") }
            }
        }
    }

    fn narrate_harm(&self, harm: &Harm) -> Told {
        let name = self.subject(harm.target);
        let fate = if matches!(harm.target, Target::Person(_)) { "is mortally wounded" } else { "is destroyed" };
        let fate = (harm.before > 0 && harm.left < 1).then(|| Line::words(format!("{name} {fate}.")));
        let cue = Cue::Harm { target: harm.target, by: harm.by, amount: harm.amount, left: harm.left };
        Told {
            cue: Some(cue),
            ..Told::lines(std::iter::once(sums::harm_line(harm, &name, points(harm.target))).chain(fate))
        }
    }
}
