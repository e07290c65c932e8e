//! Events as log entries and cues.

use std::cmp::Ordering;

use super::{glossary, sums};
use crate::{
    dice::Dice,
    engine::{Cue, Heading, Line, PersonId, SideId, Sum, Target, Told, Tone, VehicleId},
    rules::skirmish::{
        Crash, Event, Initiative, Leg, Skirmish,
        damage::Score,
        driving::Stretch,
        event::{Deed, Effect, Evasion, Fate, Mishap},
        ramming::{CALM_ON, CLEAR_ON},
        turns::RECOVERS_ON,
    },
};

fn shout(over: impl Into<Target>, text: &str) -> Option<Cue> {
    Some(Cue::Shout { over: over.into(), text: text.into() })
}

/// Dice and what they come to, with a word that floats over the unit if it matters.
fn result(over: impl Into<Target>, line: Line, cry: &str) -> Told {
    Told { cue: shout(over, cry).filter(|_| !cry.is_empty()), ..Told::lines([line]) }
}

/// As in "+ 1 = 9", or "= 8".
fn total(dice: Dice, faces: &[u8]) -> String {
    format!("{}= {}", addend(dice.bonus.into(), ""), dice.total(faces))
}

/// As in "- quality 1 ", or nothing for 0.
fn addend(value: i32, label: &str) -> String {
    match value {
        0 => String::new(),
        _ => format!("{} {label}{} ", if value < 0 { '-' } else { '+' }, value.abs()),
    }
}

impl Skirmish {
    /// A new log entry, whose title is the doer and then what they did.
    fn entry(&self, doer: impl Into<Target>, did: &str, (verdict, tone): (&str, Tone), rule: &str) -> Told {
        let doer = doer.into();
        let mut told = Told::unowned(format!("{} {did}", self.name(doer)), tone, rule);
        told.heading = told.heading.map(|it| Heading {
            verdict: verdict.into(),
            side: self.side_of(doer),
            about: Some(doer),
            ..it
        });
        told
    }

    fn quality_roll(&self, figure: PersonId, face: u8) -> String {
        let bonus = self.figures[figure].sheet.quality.bonus();
        format!("{}= {}", addend(bonus, "quality "), i32::from(face) + bonus)
    }

    pub(super) fn telling(&self, event: &Event) -> Told {
        match *event {
            Event::RoundBegan(round) => Told::unowned(format!("Round {round}"), Tone::Banner, ""),
            Event::Reacted { figure, face, recovers } => {
                let verdict = if recovers { ("Recovers", Tone::Success) } else { ("Still panicked", Tone::Danger) };
                let line = Line::dice(6, &[face], format!("{}, needs {RECOVERS_ON}", self.quality_roll(figure, face)));
                let entry = self.entry(figure, "tests for Panic", verdict, glossary::REACTION);
                Told { heading: entry.heading, ..result(figure, line, if recovers { "Recovers" } else { "" }) }
            }
            Event::Initiative { ref scores, first } => self.tell_initiative(scores, first),
            Event::Activated { round, figure } => Told::cue(Cue::Turn { round, person: figure.into() }),
            Event::SetOff { driver, ref stretches, ap } => self.tell_drive(driver, stretches, ap),
            Event::Walked { figure, cm, ap } => {
                self.entry(figure, "moves", (&format!("{cm:.0} cm, {ap} AP"), Tone::Plain), glossary::WALK)
            }
            Event::Moved { unit, ref trail, gait } => Told::cue(Cue::Move { unit, trail: trail.clone(), gait }),
            Event::Halted { against } => {
                Told::lines([Line::words(format!("Halts at {}.", self.obstacle_name(against)))])
            }
            Event::RanDown { vehicle, figure, face, bonus, result } => {
                self.tell_evasion(vehicle, figure, face.map(|face| (face, bonus)), result)
            }
            Event::Rammed { mover, crash, at } => {
                Told { cue: Some(Cue::Crash { by: mover.into(), at }), ..self.tell_crash(mover, crash) }
            }
            Event::Fired { by, target, ref weapon, aim, ref faces, ref again, hits } => {
                let verb = if faces.len() > 1 { "fires a burst at" } else { "fires at" };
                let verdict = match hits {
                    0 => "Miss".into(),
                    1 => "Hit".into(),
                    _ => format!("{hits} hits"),
                };
                let tone = if hits > 0 { Tone::Success } else { Tone::Plain };
                let did = format!("{verb} {} ({})", self.name(target), weapon.name);
                Told {
                    lines: sums::hit_lines(&aim, faces, again),
                    cue: Some(Cue::Attack { by: by.into(), at: target, hit: hits > 0, melee: false }),
                    sum: Some(sums::hit_sum(&aim, faces.len())),
                    ..self.entry(by, &did, (&verdict, tone), glossary::SHOOT)
                }
            }
            Event::Fought { pair, faces, result } => self.tell_close_combat(pair, faces, result),
            Event::Damaged { ref score, effect } => self.tell_score(score, effect),
            Event::MajorDamage { vehicle, face, mishap } => {
                let (verdict, tone, meaning) = match mishap {
                    Mishap::Nothing => ("Still running", Tone::Plain, "nothing vital is hit"),
                    Mishap::Stall => ("Stalled", Tone::Danger, "it cannot move or fire when next activated"),
                    Mishap::Fire => ("On fire", Tone::Danger, "it is lost, and all aboard take 2d6"),
                };
                let entry = self.entry(vehicle, "takes major damage", (verdict, tone), glossary::MAJOR_DAMAGE);
                Told { heading: entry.heading, ..result(vehicle, Line::dice(6, &[face], meaning), verdict) }
            }
            Event::RolledOn { ref faces, cm } => {
                let text = match faces.iter().map(|&face| f32::from(face)).sum::<f32>() {
                    thrown if cm < thrown => {
                        format!("the wreck would roll on {thrown} cm, but is stopped after {cm:.0}")
                    }
                    thrown => format!("the wreck rolls on {thrown} cm"),
                };
                Told::lines([Line::dice(6, faces, text)])
            }
            Event::Wounded { figure, dice, ref faces, armour, fate } => {
                let (name, toughness) = (self.name(figure), self.figures[figure].sheet.quality.toughness());
                let (cry, became) = match fate {
                    Fate::Killed => ("Killed", format!(", {toughness} or more: {name} is killed")),
                    Fate::Wounded => ("Panic", format!(", under {toughness}: {name} is wounded, and panics")),
                    Fate::Unhurt => ("Unhurt", format!(": {name} is unhurt")),
                };
                let (bonus, less) = (addend(dice.bonus.into(), ""), addend(-armour, "armour "));
                let text = format!("{bonus}{less}= {}{became}", (dice.total(faces) - armour).max(0));
                result(figure, Line::dice(dice.sides, faces, text), cry)
            }
            Event::ChangedSeat { figure, vehicle, deed, ap } => {
                let (did, rule) = match (deed, self.vehicles[vehicle].model.is_bike()) {
                    (Deed::GotIn, false) => ("gets into", glossary::DOORS),
                    (Deed::GotIn, true) => ("gets on", glossary::DOORS),
                    (Deed::GotOut, false) => ("gets out of", glossary::DOORS),
                    (Deed::GotOut, true) => ("gets off", glossary::DOORS),
                    (Deed::TookWheel, _) => ("takes over", glossary::TAKE_WHEEL),
                };
                self.entry(figure, &format!("{did} {}", self.name(vehicle)), (&format!("{ap} AP"), Tone::Plain), rule)
            }
            Event::Spotted(unit) => Told {
                cue: shout(unit, "Spotted"),
                ..self.entry(unit, "is spotted", ("", Tone::Danger), glossary::SPOTTED)
            },
            Event::Passed { vehicle, marker } => {
                let did = format!("passes {}", self.marker_name(marker));
                Told {
                    cue: shout(vehicle, "Marker"),
                    ..self.entry(vehicle, &did, ("", Tone::Success), glossary::CONVOY)
                }
            }
            Event::Held { side, marker, held, of } => {
                let title =
                    format!("Round {held} of {of} at {} for {}", self.marker_name(marker), self.side_name(side));
                Told::unowned(title, Tone::Success, glossary::HOLD)
            }
            Event::Ended(outcome) => {
                let title =
                    outcome.winner.map_or("A draw".into(), |side| format!("Victory for {}", self.side_name(side)));
                Told { lines: vec![Line::words(outcome.why.sentence())], ..Told::unowned(title, Tone::Banner, "") }
            }
        }
    }

    fn tell_initiative(&self, scores: &[Initiative], first: Option<SideId>) -> Told {
        let lines = scores.iter().map(|it| match it.stated {
            true => Line::words(format!("{} for {}", it.score, self.side_name(it.side))),
            false => Line::dice(6, &[it.score as u8], format!("for {}", self.side_name(it.side))),
        });
        let title = first.map_or("Initiative".into(), |side| format!("Initiative to {}", self.side_name(side)));
        Told { lines: lines.collect(), ..Told::unowned(title, Tone::Plain, glossary::INITIATIVE) }
    }

    fn tell_drive(&self, driver: PersonId, stretches: &[Stretch], ap: u32) -> Told {
        let (did, rule) = match stretches {
            [Stretch { leg: Leg::Turn(_), .. }] => ("turns", glossary::TURN),
            [Stretch { leg: Leg::Run(..0.0), .. }] => ("reverses", glossary::REVERSE),
            _ => ("drives", glossary::DRIVE),
        };
        let cm: f32 = stretches.iter().map(|it| it.from.at.distance(it.to.at)).sum();
        let (far, lines) = match stretches {
            [turn @ Stretch { leg: Leg::Turn(_), .. }] => (sums::stretch(turn), vec![]),
            [_] => (format!("{cm:.0} cm"), vec![]),
            _ => (format!("{cm:.0} cm"), vec![Line::words(sums::itinerary(stretches))]),
        };
        Told { lines, ..self.entry(driver, did, (&format!("{far}, {ap} AP"), Tone::Plain), rule) }
    }

    fn tell_evasion(&self, vehicle: VehicleId, figure: PersonId, roll: Option<(u8, i32)>, evasion: Evasion) -> Told {
        let (verdict, tone, cry) = match evasion {
            Evasion::Hit => ("Run down", Tone::Success, "Run down"),
            Evasion::Panicked => ("Evaded, in a panic", Tone::Plain, "Panic"),
            Evasion::Clear => ("Evaded", Tone::Plain, "Clear"),
        };
        let line = roll.map_or(Line::words("No attempt to evade."), |(face, bonus)| {
            Line::dice(
                6,
                &[face],
                format!(
                    "{}= {}, needs {CLEAR_ON} to evade, or {CALM_ON} to keep calm too",
                    addend(bonus, "hero "),
                    i32::from(face) + bonus
                ),
            )
        });
        let sum = roll.map(|(_, bonus)| {
            let hero = (bonus > 0).then(|| ("Hero".to_owned(), format!("{bonus:+}")));
            let mark = (format!("{} evades on a d6 of", self.name(figure)), format!("{}+", CLEAR_ON - bonus));
            Sum { rows: hero.into_iter().chain([mark]).collect() }
        });
        let entry =
            self.entry(vehicle, &format!("bears down on {}", self.name(figure)), (verdict, tone), glossary::RUN_DOWN);
        Told { heading: entry.heading, sum, ..result(figure, line, cry) }
    }

    fn tell_crash(&self, mover: VehicleId, crash: Crash) -> Told {
        let did = format!("rams {}{}", self.obstacle_name(crash.into), if crash.head_on { " head on" } else { "" });
        self.entry(mover, &did, (&format!("Impact {}", crash.impact), Tone::Danger), glossary::RAM)
    }

    fn tell_close_combat(&self, pair: [PersonId; 2], faces: [u8; 2], result: Ordering) -> Told {
        let verdict = match result {
            Ordering::Greater => ("Wins", Tone::Success),
            Ordering::Equal => ("A tie", Tone::Plain),
            Ordering::Less => ("Loses", Tone::Danger),
        };
        let line = |(figure, face)| {
            Line::dice(6, &[face], format!("{} for {}", self.quality_roll(figure, face), self.name(figure)))
        };
        let [mine, theirs] = pair.map(|figure| self.figures[figure].sheet.quality.bonus());
        let rows =
            vec![("Quality".into(), format!("{mine:+}")), ("A d6, to beat".into(), format!("their d6 {theirs:+}"))];
        Told {
            lines: pair.into_iter().zip(faces).map(line).collect(),
            cue: Some(Cue::Attack { by: pair[0].into(), at: pair[1].into(), hit: result.is_gt(), melee: true }),
            sum: Some(Sum { rows }),
            ..self.entry(pair[0], &format!("fights {}", self.name(pair[1])), verdict, glossary::STRIKE)
        }
    }

    fn tell_score(&self, Score { vehicle, dice, faces }: &Score, effect: Effect) -> Told {
        let (name, model) = (self.name(*vehicle), &self.vehicles[*vehicle].model);
        let (meaning, cry) = match effect {
            Effect::Nothing => (format!("under {}: {name} is unharmed", model.major_damage), "No effect"),
            Effect::Major => (format!("{} or more: major damage to {name}", model.major_damage), ""),
            Effect::Destroyed => (format!("{} or more: {name} is destroyed", model.destroyed), "Destroyed"),
        };
        result(*vehicle, Line::dice(dice.sides, faces, format!("{}, {meaning}", total(*dice, faces))), cry)
    }
}
