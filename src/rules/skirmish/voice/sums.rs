//! Rolls and moves as arithmetic that a reader can follow.

use crate::{
    engine::{Line, Sum},
    rules::skirmish::{Aim, Leg, Model, driving::Stretch},
};

fn modifiers(aim: &Aim) -> impl Iterator<Item = (&'static str, i32)> {
    let all = [
        ("Quality", aim.quality),
        (if aim.range > 1 { "Point blank" } else { "Short range" }, aim.range),
        ("Target's size", aim.size),
        ("Target's speed", aim.speed),
        ("Cover", aim.cover),
        ("Vehicle has moved", aim.moving),
        ("Driving", aim.driving),
    ];
    all.into_iter().filter(|&(_, value)| value != 0)
}

fn or_more(face: u8) -> String {
    if face < 6 { format!("{face}+") } else { face.to_string() }
}

/// As in "4+", or "6, then 5+".
pub fn needed(aim: &Aim) -> String {
    match aim.faces() {
        (first, None) => or_more(first),
        (first, Some(second)) => format!("{first}, then {}", or_more(second)),
    }
}

pub fn hit_sum(aim: &Aim, dice: usize) -> Sum {
    let rows = modifiers(aim).map(|(label, value)| (label.to_owned(), format!("{value:+}")));
    let dice = if dice > 1 { format!("Each of {dice}d6 needs") } else { "A d6 needs".into() };
    Sum { rows: rows.chain([(dice, needed(aim))]).collect() }
}

pub fn hit_lines(aim: &Aim, faces: &[u8], again: &[u8]) -> Vec<Line> {
    let why: Vec<_> = modifiers(aim).map(|(label, value)| format!("{} {value:+}", label.to_lowercase())).collect();
    let why = if why.is_empty() { String::new() } else { format!(" ({})", why.join(", ")) };
    let first = Line::dice(6, faces, format!("needs {} at {:.0} cm{why}", needed(aim), aim.cm));
    let second = aim.faces().1.filter(|_| !again.is_empty());
    let second = second.map(|face| Line::dice(6, again, format!("needs {} to follow the 6", or_more(face))));
    std::iter::once(first).chain(second).collect()
}

/// As in "major damage 8-10, destroyed 11+".
pub fn bands(model: &Model) -> String {
    format!("major damage {}-{}, destroyed {}+", model.major_damage, model.destroyed - 1, model.destroyed)
}

/// As in "30 cm ahead".
pub fn stretch(stretch: &Stretch) -> String {
    let cm = stretch.from.at.distance(stretch.to.at);
    match stretch.leg {
        Leg::Run(..0.0) => format!("{cm:.0} cm back"),
        Leg::Run(_) => format!("{cm:.0} cm ahead"),
        Leg::Turn(angle) => format!("{:.0}° {}", angle.abs().max(1.0), if angle < 0.0 { "left" } else { "right" }),
    }
}

/// Each leg of a drive with its cost.
pub fn itinerary(stretches: &[Stretch]) -> String {
    stretches.iter().map(|it| format!("{} ({} AP)", stretch(it), it.ap)).collect::<Vec<_>>().join(", ")
}
