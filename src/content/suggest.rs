//! Help for a name that is not known.

/// More names than this would bury the message.
const MOST_LISTED: usize = 12;

pub fn unknown<'a>(kind: &str, word: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.collect();
    let likeness = |name: &&str| strsim::normalized_damerau_levenshtein(&word.to_lowercase(), name);
    let nearest = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let help = match nearest.filter(|name| likeness(name) >= 0.6) {
        Some(name) => format!("; did you mean `{name}`?"),
        None if (1..=MOST_LISTED).contains(&known.len()) => format!("; there is {}", known.join(", ")),
        None => String::new(),
    };
    format!("there is no {kind} `{word}`{help}")
}
