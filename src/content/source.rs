//! A RON file's text, and the way from a problem back to its line.

use std::{fs::File, io::Read, path::Path};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::{Fault, Problem};

const MOST_MEGABYTES: u64 = 16;

#[derive(Clone, Debug)]
pub struct Source {
    /// As it is shown in messages.
    pub file: String,
    /// The file's name without `.ron`.
    pub id: String,
    text: String,
}

/// A file as text, in UTF-8 or whatever its byte-order mark says, and with any kind of line ending.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Fault::in_file(path.display(), error))? as u64 > most {
        return Err(Fault::in_file(path.display(), format!("it is over the limit of {MOST_MEGABYTES} MB")));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        (text, _, true) => {
            let (number, line) = text
                .lines()
                .enumerate()
                .find(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER))
                .unwrap_or_default();
            Err(Fault::in_file(path.display(), "this is not UTF-8 text; save the file as UTF-8")
                .on_line(number + 1, line))
        }
    }
}

impl Source {
    pub fn new(path: &Path, text: String) -> Self {
        let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { file: path.display().to_string(), id, text }
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        Ok(Self::new(path, read_text(path)?))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
        options.from_str(&self.text).map_err(|error| self.fault(error.span.end.line, error.code.to_string()))
    }

    /// The name before its first bracket, or nothing if it has none.
    pub fn outer_name(&self) -> String {
        #[derive(serde::Deserialize)]
        enum Nameless {}
        match ron::from_str::<Nameless>(&self.text).map_err(|error| error.code) {
            Err(ron::Error::NoSuchEnumVariant { found, .. }) => found,
            _ => String::new(),
        }
    }

    /// Places a problem on the line where its trail of words ends.
    pub fn place(&self, problem: Problem) -> Fault {
        let code: Vec<_> = self.text.lines().map(|line| line.split("//").next().unwrap_or(line)).collect();
        let code = code.join("\n");
        let mut found = code.len() - code.trim_start().len();
        for word in &problem.trail {
            let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
            let whole = |&start: &usize| {
                !code[..start].ends_with(|letter| in_word(letter) || letter == '"')
                    && !code[start + word.len()..].starts_with(in_word)
            };
            found = code[found..]
                .match_indices(word.as_str())
                .map(|(start, _)| found + start)
                .find(whole)
                .map_or(found, |start| start + word.len());
        }
        self.fault(code[..found].matches('\n').count() + 1, problem.cause)
    }

    fn fault(&self, line: usize, cause: String) -> Fault {
        Fault::in_file(&self.file, cause)
            .on_line(line, self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default())
    }
}
