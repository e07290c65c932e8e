//! Saves: a header line, then the whole fight as one line of JSON.
//!
//! Reading one runs no rules, so it opens the same after a rules fix, without its mods, or on
//! another machine.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    content::Fault,
    fight::{Fight, Setting},
};

pub const EXTENSION: &str = "whiplash";
const VERSION: u32 = 1;
const MOST_MEGABYTES: u64 = 1024;
/// Far more than a header needs.
const HEADER_BYTES: u64 = 4096;

/// Enough to list a save without reading the rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    whiplash_save: u32,
    /// Of the second line. With it, nothing that is opened can have been cut short or garbled.
    #[serde(default)]
    checksum: String,
    #[serde(default)]
    pub scene: String,
    #[serde(default)]
    pub round: u32,
    #[serde(default)]
    pub over: bool,
}

#[derive(Serialize, Deserialize)]
struct Body<F> {
    setting: Setting,
    fight: F,
}

fn checksum(body: &[u8]) -> String {
    format!("{:016x}", xxh3_64(body))
}

/// Replaces a file whole or not at all, making its folder if need be.
pub fn write_atomically(path: &Path, parts: &[&[u8]]) -> Result<(), Fault> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.commit()
    };
    write().map_err(|error: io::Error| Fault::in_file(path.display(), format!("could not be written: {error}")))
}

pub fn write(path: &Path, fight: &Fight) -> Result<(), Fault> {
    let failed = |error| Fault::in_file(path.display(), error);
    let body = serde_json::to_vec(&Body { setting: fight.state().setting(), fight }).map_err(failed)?;
    let (scene, phase) = (fight.board().name.chars().take(200).collect(), fight.phase());
    let header = Header {
        whiplash_save: VERSION,
        checksum: checksum(&body),
        scene,
        round: phase.round(),
        over: phase.outcome().is_some(),
    };
    write_atomically(path, &[&serde_json::to_vec(&header).map_err(failed)?, b"\n", &body, b"\n"])
}

/// The first two lines of the first so many bytes.
fn lines(path: &Path, most_bytes: u64) -> Result<(Header, String), Fault> {
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(most_bytes).read_to_end(&mut bytes))
        .map_err(|error| Fault::in_file(path.display(), error))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let (header, body) = text.trim().split_once('\n').unwrap_or((&text, ""));
    let header =
        serde_json::from_str(header).map_err(|_| Fault::in_file(path.display(), "this is not a Whiplash save"))?;
    Ok((header, body.trim().to_owned()))
}

pub fn header(path: &Path) -> Result<Header, Fault> {
    lines(path, HEADER_BYTES).map(|(header, _)| header)
}

pub fn read(path: &Path) -> Result<Fight, Fault> {
    let refuse = |cause: String| Fault::in_file(path.display(), cause);
    let version = header(path)?.whiplash_save;
    if version > VERSION {
        return Err(refuse(format!(
            "it was saved by a newer Whiplash, in format {version}; this one reads up to format {VERSION}"
        )));
    }
    if fs::metadata(path).is_ok_and(|file| file.len() > MOST_MEGABYTES << 20) {
        return Err(refuse(format!("it is over the limit of {MOST_MEGABYTES} MB")));
    }
    let (header, body) = lines(path, MOST_MEGABYTES << 20)?;
    if checksum(body.as_bytes()) != header.checksum {
        return Err(refuse("this save is damaged: it has been cut short or changed".into()));
    }
    let Body::<Fight> { setting, mut fight } =
        serde_json::from_str(&body).map_err(|error| refuse(format!("this save is damaged: {error}")))?;
    fight.stage(&setting);
    Ok(fight)
}

/// A folder or file under the platform's place for users' data.
pub fn user_path(name: &str) -> Result<PathBuf, Fault> {
    let folders = etcetera::base_strategy::choose_native_strategy().map_err(|error| Fault::in_file(name, error))?;
    Ok(folders.data_dir().join("whiplash").join(name))
}
