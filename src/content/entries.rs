//! The checks that every ruleset makes of the entries in its files.

use std::collections::{BTreeMap, HashSet};

use super::{Problem, suggest, within};
use crate::geometry::{Pose, Vec2};

const MOST_UNITS: usize = 2_000;

/// The definition with this id.
pub fn find<'a, T>(shelf: &'a BTreeMap<String, T>, kind: &str, id: &str) -> Result<&'a T, Problem> {
    shelf
        .get(id)
        .ok_or_else(|| Problem::at(&format!("{id:?}"), suggest::unknown(kind, id, shelf.keys().map(String::as_str))))
}

/// A field that a vehicle cannot do without.
pub fn stated<T>(field: &str, value: Option<T>) -> Result<T, Problem> {
    value.ok_or_else(|| Problem::at(field, format!("`{field}` is missing: state it, or name a vehicle in `based_on`")))
}

/// Points a problem at the entry of one unit.
pub fn about(list: &'static str, id: &str) -> impl Fn(Problem) -> Problem {
    move |problem| {
        Problem { cause: format!("`{id}`: {}", problem.cause), ..problem }.after(format!("{id:?}")).after(list)
    }
}

/// Which of the known names this one is.
pub fn position<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Result<u32, Problem> {
    let found = known.clone().position(|known| known == name).map(|index| index as u32);
    found.ok_or_else(|| Problem::at(&format!("{name:?}"), suggest::unknown(kind, name, known)))
}

/// `heading` is in degrees.
pub fn pose(at: Vec2, heading: f32) -> Result<Pose, Problem> {
    Ok(Pose::new(at, within("heading", heading, -360.0..=360.0)?.to_radians()))
}

/// A scene needs somebody in it, and an id for each unit that can be typed and is its own.
pub fn check_ids<'a>(
    vehicles: impl ExactSizeIterator<Item = &'a str>,
    people: impl ExactSizeIterator<Item = &'a str>,
) -> Result<(), Problem> {
    if people.len() == 0 {
        return Err(Problem::at("people", "a scene needs at least one person"));
    }
    if people.len() + vehicles.len() > MOST_UNITS {
        return Err(Problem::at("people", format!("a scene holds {MOST_UNITS} vehicles and people at most")));
    }
    let mut seen = HashSet::new();
    for (list, id) in vehicles.map(|id| ("vehicles", id)).chain(people.map(|id| ("people", id))) {
        let cause = if id.is_empty() {
            format!("each entry in `{list}` needs an `id`")
        } else if id.contains(|letter: char| letter.is_whitespace() || letter == '#') {
            format!("the id `{id}` must be one word with no #, so that it can be typed; `name` can be anything")
        } else if !seen.insert(id) {
            format!("two units have the id `{id}`")
        } else {
            continue;
        };
        let quoted = format!("{id:?}");
        return Err(Problem::at(&quoted, cause).after(quoted).after(list));
    }
    Ok(())
}

/// The sides that the units name, each once, in the order that they are first named.
pub fn sides<'a>(named: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut seen = HashSet::new();
    named.filter(|side| seen.insert(*side)).cloned().collect()
}
