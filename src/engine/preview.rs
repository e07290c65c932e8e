//! What can be done, and what it would set out to do.

use super::Target;
use crate::geometry::{Pose, Vec2};

/// Something to try: a button in the window, and a line of `actions` in text play.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    /// What it costs or how far it goes, in two or three words.
    pub detail: String,
    /// The rule, in a sentence.
    pub rule: &'static str,
    /// How it is typed, with [`Offer::PLACE`] or [`Offer::TARGET`] where one is needed.
    pub line: String,
    /// What may stand for the target, the likeliest first.
    pub targets: Vec<Target>,
    /// Other ways to type it, which `actions` lists too.
    pub also: Vec<&'static str>,
    /// Outlines of where it can go with no check. Each can be filled as a fan from its first point.
    pub reach: Vec<Vec<Vec2>>,
    pub refusal: Option<String>,
    /// Whether it earns a place on the action bar, rather than behind More.
    pub main: bool,
}

impl Offer {
    pub const PLACE: &str = "X Y";
    pub const TARGET: &str = "TARGET";

    /// One that sits behind More, and has no targets yet.
    pub fn new(label: &str, detail: &str, rule: &'static str, line: String, refusal: Option<String>) -> Self {
        let (targets, also, reach) = Default::default();
        Self { label: label.into(), detail: detail.into(), rule, line, targets, also, reach, refusal, main: false }
    }

    pub fn takes_place(&self) -> bool {
        self.line.contains(Self::PLACE)
    }

    pub fn takes_target(&self) -> bool {
        self.line.contains(Self::TARGET)
    }

    pub fn at(&self, address: &str) -> String {
        self.line.replace(Self::PLACE, address)
    }

    pub fn on(&self, key: &str) -> String {
        self.line.replace(Self::TARGET, key)
    }
}

/// What an action sets out to do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub title: String,
    /// What it takes, and how far it goes.
    pub cost: String,
    pub strokes: Vec<Stroke>,
    /// Who moves, and where they end.
    pub ghost: Option<(Target, Pose)>,
    /// What it is aimed at or would hit.
    pub marks: Vec<Vec2>,
    /// Who could be shot from where it ends, and how hard that would be.
    pub in_range: Vec<(Target, String)>,
    pub notes: Vec<String>,
    /// A reason to ask before doing it.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub points: Vec<Vec2>,
    pub kind: StrokeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeKind {
    /// Needs no check.
    Safe,
    /// Only if a check is passed.
    Risky,
    /// Where momentum carries on to.
    Coast,
    /// A line of fire.
    Aim,
    /// The closed outline of a blast or cone.
    Area,
}
