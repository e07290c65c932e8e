//! Events as log entries and cues.

use super::glossary;
use crate::{
    content::hexmap::{self, count_hexes},
    engine::{Cue, Degree, Gait, Heading, Line, PersonId, Sum, Target, Told, Tone, VehicleId, sentence_case},
    geometry::Pose,
    rules::hex::{
        Event, HexRules, Maneuver,
        checks::{Check, Purpose},
        event::{Condition, Deed, Harm, Trail},
    },
};

impl Trail {
    /// A smooth curve, along which a vehicle points the way that it is going.
    fn poses(&self, gait: Gait) -> Vec<Pose> {
        if matches!(gait, Gait::Walk | Gait::Shove) || (self.via.is_empty() && self.from.at == self.to.at) {
            return (0..6u8).map(|sixth| self.from.lerp(self.to, f32::from(sixth) / 6.0)).chain([self.to]).collect();
        }
        let via = self.via.iter().map(|&hex| hexmap::centre(hex));
        let curve = hexmap::rounded(&[self.from.at].into_iter().chain(via).chain([self.to.at]).collect::<Vec<_>>());
        let along = curve.windows(3).map(|three| Pose::new(three[1], (three[2] - three[0]).to_angle()));
        [self.from].into_iter().chain(along).chain([self.to]).collect()
    }
}

/// As in "(14 + 12 - Hardness 9) / 2 = 8 damage".
fn working(harm: &Harm) -> String {
    let blow = &harm.blow;
    let mut sum = match blow.dice {
        Some(_) if blow.flat > 0 => format!("{} + {}", blow.total() - blow.flat, blow.flat),
        _ => blow.total().to_string(),
    };
    let scale = |sum: String, by| if sum.contains(' ') { format!("({sum}) {by}") } else { format!("{sum} {by}") };
    match blow.save {
        Degree::Success => sum = scale(sum, "/ 2"),
        Degree::CriticalFailure => sum = scale(sum, "x 2"),
        _ => {}
    }
    if harm.hardness > 0 {
        sum = format!("{sum} - Hardness {}", harm.hardness);
    }
    if blow.glancing {
        sum = scale(sum, "/ 2");
    }
    match harm.amount {
        0 => format!("{sum}: no damage"),
        amount if sum.contains(' ') => format!("{sum} = {amount} damage"),
        amount => format!("{amount} damage"),
    }
}

impl HexRules {
    /// A name as it stands at the start of a sentence.
    pub(super) fn opening(&self, unit: impl Into<Target>) -> String {
        let name = self.mention(unit);
        if name.starts_with("the ") { name.replacen('t', "T", 1) } else { name }
    }

    /// A new log entry, whose title is the doer and then what they did.
    fn entry(&self, doer: impl Into<Target>, did: &str, verdict: &str, tone: Tone, rule: &str) -> Told {
        let doer = doer.into();
        let mut told = Told::unowned(format!("{} {did}", self.opening(doer)), tone, rule);
        told.heading = told.heading.map(|heading| Heading {
            verdict: verdict.into(),
            side: self.side_of(doer),
            about: Some(doer),
            ..heading
        });
        told
    }

    pub(super) fn narrate(&self, event: &Event) -> Told {
        let words = |text: String| Told::lines([Line::words(text)]);
        match *event {
            Event::InitiativeCalled => Told::unowned("Initiative".into(), Tone::Plain, glossary::INITIATIVE),
            Event::Initiative { who, face: None, total } => words(format!("{}: {total}", self.mention(who))),
            Event::Initiative { who, face: Some(face), total } => {
                let text = format!("+ Pilot {} = {total} for {}", self.people[who].sheet.pilot, self.mention(who));
                Told::lines([Line::dice(20, &[face], text)])
            }
            Event::RoundBegan(round) => Told::unowned(format!("Round {round}"), Tone::Banner, ""),
            Event::TurnBegan { round, who } => Told::cue(Cue::Turn { round, person: who.into() }),
            Event::Checked { ref check, face } => self.narrate_check(check, face),
            Event::Did { who, deed } => self.narrate_deed(who, deed),
            Event::Coasted { vehicle, speed } => {
                self.entry(vehicle, "rolls on", &format!("Speed {speed}"), Tone::Danger, glossary::COAST)
            }
            Event::Moved { unit, ref trail, gait } => Told::cue(Cue::Move { unit, trail: trail.poses(gait), gait }),
            Event::Arrived { hexes, facing } => {
                words(format!("{}, facing {}", count_hexes(hexes.into()), facing.compass()))
            }
            Event::Became { vehicle, state } => self.narrate_condition(vehicle, state),
            Event::Collided { vehicle, with, at } => Told {
                cue: Some(Cue::Crash { by: vehicle.into(), at }),
                ..self.entry(
                    vehicle,
                    &format!("hits {}", self.obstacle_name(with)),
                    "Crash",
                    Tone::Danger,
                    glossary::COLLISION,
                )
            },
            Event::Clipped { vehicle, at } => Told::cue(Cue::Crash { by: vehicle.into(), at }),
            Event::RanAt { vehicle, target } => self.entry(
                vehicle,
                &format!("bears down on {}", self.mention(target)),
                "",
                Tone::Plain,
                glossary::EVADE,
            ),
            Event::Harmed(ref harm) => self.narrate_harm(harm),
            Event::Ended(outcome) => {
                let winner = outcome.winner.map(|side| sentence_case(&self.terms.sides[side.index()]));
                let banner = Told::unowned(
                    winner.map_or("A draw".into(), |side| format!("Victory for {side}")),
                    Tone::Banner,
                    "",
                );
                Told { heading: banner.heading, ..words(outcome.why.sentence().into()) }
            }
        }
    }

    fn narrate_check(&self, check: &Check, face: u8) -> Told {
        let (by, degree) = (check.by, check.degree(face));
        let (verdict, tone) = (sentence_case(degree.id()), if degree.passed() { Tone::Success } else { Tone::Danger });
        let entry = |did: &str, rule| self.entry(by, did, &verdict, tone, rule);
        let mut told = match check.purpose {
            Purpose::Push(speed) => entry(&format!("pushes to speed {speed}"), glossary::PUSH),
            Purpose::TakeControl => entry("fights for control", glossary::CONTROL),
            Purpose::Maneuver(maneuver) => {
                let (_, did, rule) = glossary::maneuver(maneuver);
                match maneuver {
                    Maneuver::Pit(target) => entry(&format!("{did} on {}", self.mention(target)), rule),
                    _ => entry(did, rule),
                }
            }
            Purpose::KeepControl => entry("fights the skid", glossary::KEEP_CONTROL),
            Purpose::Evade => entry("tries to get clear", glossary::EVADE),
            Purpose::Brace => entry("braces", glossary::BRACE),
            Purpose::Attack(at) => {
                let (verdict, hit) = (["Critical hit", "Hit", "Miss", "Miss"][degree as usize], degree.passed());
                let did = format!("shoots {}", self.mention(at));
                let told = self.entry(by, &did, verdict, if hit { tone } else { Tone::Plain }, glossary::SHOOT);
                Told { cue: Some(Cue::Attack { by: by.into(), at, hit, melee: false }), ..told }
            }
        };
        let kind = if matches!(check.purpose, Purpose::Attack(_)) { "AC" } else { "DC" };
        let mark = format!("{kind} {}", check.dc());
        let term =
            |&(name, value): &(&str, i32)| format!("{} {name} {} ", if value < 0 { '-' } else { '+' }, value.abs());
        let natural = match face {
            20 => "; a 20 is one step better",
            1 => "; a 1 is one step worse",
            _ => "",
        };
        let (terms, total) = (check.modifiers.iter().map(term).collect::<String>(), i32::from(face) + check.modifier());
        told.lines.push(Line::dice(20, &[face], format!("{terms}= {total}, {mark}{natural}")));

        let whose = if by == self.turn.person { String::new() } else { format!("{}'s ", self.mention(by)) };
        let mut rows: Vec<_> =
            check.modifiers.iter().map(|(name, value)| (format!("{whose}{name}"), format!("{value:+}"))).collect();
        rows.extend((!check.difficulty.is_empty()).then(|| (format!("Base {kind}"), check.base.to_string())));
        rows.extend(check.difficulty.iter().map(|(name, value)| (format!("{kind} for {name}"), format!("{value:+}"))));
        rows.push(("d20, to reach".into(), mark));
        Told { sum: Some(Sum { rows }), ..told }
    }

    fn narrate_deed(&self, who: PersonId, deed: Deed) -> Told {
        let did = |what: &str, verdict: &str, rule| self.entry(who, what, verdict, Tone::Plain, rule);
        match deed {
            Deed::Drove(speed) => did("drives", &format!("Speed {speed}"), glossary::DRIVE),
            Deed::DroveOn => did("drives on", "", glossary::DRIVE),
            Deed::Reversed => did("reverses", "1 hex", glossary::REVERSE),
            Deed::Stopped => did("stops", "", glossary::STOP),
            Deed::LetGo => self.entry(who, "fails to drive", "", Tone::Danger, glossary::COAST),
            Deed::TookWheel => did("takes the wheel", "", glossary::TAKE_WHEEL),
            Deed::Walked(way) => did(&format!("walks {}", way.compass()), "1 hex", glossary::WALK),
            Deed::Entered(vehicle) => did(&format!("gets into {}", self.mention(vehicle)), "", glossary::BOARD),
            Deed::Exited => did("gets out", "", glossary::BOARD),
        }
    }

    fn narrate_condition(&self, vehicle: VehicleId, state: Condition) -> Told {
        let (text, shout) = match state {
            Condition::InHazard => return self.entry(vehicle, "hits a hazard", "", Tone::Danger, glossary::HAZARD),
            Condition::OutOfControl => ("is out of control".into(), Some("Out of control")),
            Condition::Slowed(0) => ("comes to rest".into(), None),
            Condition::Slowed(speed) => (format!("is down to speed {speed}"), None),
            Condition::Facing(face) => (format!("swings round to face {}", face.compass()), None),
            Condition::Drifting => ("turns tighter for this move".into(), Some("Drift")),
            Condition::Skiing => ("is up on two wheels".into(), Some("Two wheels")),
            Condition::Broken => ("is broken: slower, and harder to turn".into(), Some("Broken")),
            Condition::Caught => ("is caught".into(), Some("Caught")),
        };
        let cue = shout.map(|text| Cue::Shout { over: vehicle.into(), text: text.into() });
        Told { cue, ..Told::lines([Line::words(format!("{} {text}.", self.opening(vehicle)))]) }
    }

    fn narrate_harm(&self, harm: &Harm) -> Told {
        let &Harm { target, by, amount, before, left, .. } = harm;
        let mut text = working(harm);
        // In a collision the heading names two vehicles, so each line must say whose damage it is.
        if matches!((target, by), (Target::Vehicle(_), Some(Target::Vehicle(_)))) {
            text = format!("{text} to {}", self.mention(target));
        }
        text.extend((amount > 0).then(|| format!(", HP {before} to {left}")));
        let (sides, faces) = harm.blow.dice.as_ref().map_or((0, &[][..]), |(dice, faces)| (dice.sides, faces));
        let fate = if matches!(target, Target::Person(_)) { "is down" } else { "is destroyed" };
        let fate = (left == 0).then(|| Line::words(format!("{} {fate}.", self.opening(target))));
        let lines = [Line::dice(sides, faces, text)].into_iter().chain(fate);
        Told { cue: Some(Cue::Harm { target, by, amount, left }), ..Told::lines(lines) }
    }
}
