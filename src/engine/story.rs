//! Events as they are told: log entries, and cues for animation. A save stores these, so that
//! reading one never needs the rules.

use serde::{Deserialize, Serialize};

use super::{Audience, SideId, Target};
use crate::geometry::{Pose, Vec2};

/// One event, told.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Told {
    /// Starts a new log entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<Heading>,
    /// These join the latest log entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cue: Option<Cue>,
    /// The sum behind a check, for previews.
    #[serde(skip)]
    pub sum: Option<Sum>,
}

impl Told {
    pub fn lines(lines: impl IntoIterator<Item = Line>) -> Self {
        Self { lines: lines.into_iter().collect(), ..Self::default() }
    }

    pub fn cue(cue: Cue) -> Self {
        Self { cue: Some(cue), ..Self::default() }
    }

    /// A log entry that is nobody's doing.
    pub fn unowned(title: String, tone: Tone, rule: &str) -> Self {
        let heading = Heading { title, verdict: String::new(), tone, side: None, about: None, rule: rule.into() };
        Self { heading: Some(heading), ..Self::default() }
    }
}

/// A told event and who may know of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub audience: Audience,
    pub told: Told,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub title: String,
    pub verdict: String,
    pub tone: Tone,
    /// Whose doing it was.
    pub side: Option<SideId>,
    pub about: Option<Target>,
    /// The rule behind it, in a sentence.
    pub rule: String,
}

/// How it went for whoever did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Success,
    Danger,
    /// Not an entry so much as a divider, such as a new round.
    Banner,
}

/// Dice as they fell, then words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub sides: u8,
    pub faces: Vec<u8>,
    pub text: String,
}

impl Line {
    pub fn words(text: impl Into<String>) -> Self {
        Self::dice(0, &[], text)
    }

    pub fn dice(sides: u8, faces: &[u8], text: impl Into<String>) -> Self {
        Self { sides, faces: faces.to_vec(), text: text.into() }
    }
}

/// Each part of a check, and what it must beat.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    pub rows: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    Turn {
        round: u32,
        person: Target,
    },
    Move {
        unit: Target,
        trail: Vec<Pose>,
        gait: Gait,
    },
    Attack {
        by: Target,
        at: Target,
        hit: bool,
        melee: bool,
    },
    Crash {
        by: Target,
        at: Vec2,
    },
    /// `by` is whose doing it was, for the summary.
    Harm {
        target: Target,
        by: Option<Target>,
        amount: i32,
        left: i32,
    },
    /// In a chase, where the rules give a skid no path, the window finds one under physics.
    SpinOut {
        unit: Target,
        crashes: bool,
    },
    /// Covers an outline, such as an explosion's square or a cone of shells.
    Blast {
        outline: Vec<Vec2>,
    },
    /// A word or two that floats over a unit.
    Shout {
        over: Target,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Drive,
    /// Under control, with the tyres protesting.
    Stunt,
    Air,
    Slide,
    Shove,
    Walk,
}

/// One entry of the rules log.
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub heading: Heading,
    pub lines: Vec<Line>,
}

impl LogEntry {
    pub fn append(log: &mut Vec<Self>, told: &Told) {
        log.extend(told.heading.clone().map(|heading| Self { heading, lines: Vec::new() }));
        if let Some(latest) = log.last_mut() {
            latest.lines.extend_from_slice(&told.lines);
        }
    }
}

impl std::fmt::Display for Heading {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.tone, self.verdict.as_str()) {
            (Tone::Banner, _) => write!(f, "== {} ==", self.title),
            (_, "") => write!(f, "{}", self.title),
            (_, verdict) => write!(f, "{}: {verdict}", self.title),
        }
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.faces.iter().try_for_each(|face| write!(f, "[{face}] "))?;
        write!(f, "{}", self.text)
    }
}

impl std::fmt::Display for LogEntry {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.heading)?;
        self.lines.iter().try_for_each(|line| write!(f, "; {line}"))
    }
}
