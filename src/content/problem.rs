use std::{fmt, ops::RangeInclusive};

/// Something wrong with a value that parsed, not yet placed in its file.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Words that lead to the place, each found after the one before.
    pub trail: Vec<String>,
    pub cause: String,
}

impl Problem {
    pub fn at(field: &str, cause: impl Into<String>) -> Self {
        Self { trail: vec![field.to_owned()], cause: cause.into() }
    }

    /// The same problem, to be looked for after this word.
    pub fn after(mut self, word: impl Into<String>) -> Self {
        self.trail.insert(0, word.into());
        self
    }
}

/// The value of a field, if it is in range. NaN is in none.
pub fn within<T: PartialOrd + fmt::Display>(field: &str, value: T, range: RangeInclusive<T>) -> Result<T, Problem> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Problem::at(field, format!("`{field}` is {value}, but must be from {} to {}", range.start(), range.end())))
}

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Fault {
    pub file: String,
    /// The line's number, from 1, and its text.
    pub line: Option<(usize, String)>,
    pub cause: String,
}

impl Fault {
    pub fn in_file(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string() }
    }

    pub fn on_line(self, number: usize, text: &str) -> Self {
        const LONGEST_QUOTE: usize = 160;
        let quote = text.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_QUOTE).collect();
        Self { line: Some((number, quote)), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.line {
            Some((number, text)) => write!(f, "{}:{number}: {}\n    {text}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}
