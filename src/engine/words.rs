//! Reads a line of text play, a word at a time.

use crate::{content::suggest, geometry::Vec2};

/// No map is near this size, and arithmetic on anything larger could overflow.
const LARGEST_NUMBER: f32 = 1e6;

pub struct Words<'a>(std::iter::Peekable<std::str::SplitWhitespace<'a>>);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.split_whitespace().peekable())
    }

    /// The next word. `wanted` says what it should be, if there is none.
    pub fn word(&mut self, wanted: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("{wanted} is missing"))
    }

    /// Takes the next word only if it is this one.
    pub fn take(&mut self, word: &str) -> bool {
        self.0.next_if(|next| next.eq_ignore_ascii_case(word)).is_some()
    }

    pub fn is_done(&mut self) -> bool {
        self.0.peek().is_none()
    }

    pub fn number(&mut self, wanted: &str) -> Result<f32, String> {
        let word = self.word(wanted)?;
        let number = word.trim_end_matches(',').parse().ok().filter(|number: &f32| number.abs() <= LARGEST_NUMBER);
        number.ok_or_else(|| format!("`{word}` is not a number for {wanted}"))
    }

    pub fn place(&mut self) -> Result<Vec2, String> {
        Ok(Vec2::new(self.number("the place's X")?, self.number("the place's Y")?))
    }

    /// Whichever of these the next word names. An exact match wins over one in another case.
    pub fn one_of<'n, T>(
        &mut self,
        kind: &str,
        named: impl Iterator<Item = (&'n str, T)> + Clone,
    ) -> Result<T, String> {
        let word = self.word(&format!("the {kind}"))?;
        let found = named
            .clone()
            .find(|(name, _)| *name == word)
            .or_else(|| named.clone().find(|(name, _)| name.to_lowercase() == word.to_lowercase()));
        found.map(|(_, value)| value).ok_or_else(|| suggest::unknown(kind, word, named.map(|(name, _)| name)))
    }

    pub fn finish(mut self) -> Result<(), String> {
        self.0.next().map_or(Ok(()), |extra| Err(format!("`{extra}` is one word too many")))
    }
}

/// An id as a name for people: `ganger_a` becomes `Ganger A`.
pub fn title_case(id: &str) -> String {
    let capital =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    id.split('_').map(capital).collect::<Vec<_>>().join(" ")
}

/// A phrase with its first letter a capital, and no underscores.
pub fn sentence_case(phrase: &str) -> String {
    phrase
        .chars()
        .take(1)
        .flat_map(char::to_uppercase)
        .chain(phrase.chars().skip(1))
        .collect::<String>()
        .replace('_', " ")
}
