use std::path::Path;

use super::Failure;
use crate::{content::Fault, dice::fresh_seed, fight::Fight, library::Library, save};

#[derive(clap::Args)]
pub struct Play {
    /// The name of a scene, or the path of a scene or a save
    #[arg(value_name = "SCENE_OR_SAVE")]
    scene: String,
    /// The dice of a new fight; the same seed and moves give the same fight
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// A save as it stood, or else a scene made into a fight by `new`.
pub(super) fn scene_or_save(
    library: &Library,
    name: &str,
    new: impl FnOnce(crate::fight::State) -> Fight,
) -> Result<Fight, Fault> {
    let path = Path::new(name);
    if save::header(path).is_err() && path.extension().is_none_or(|extension| extension != save::EXTENSION) {
        return library.scene(name).map(new);
    }
    let mut fight = save::read(path)?;
    fight.resume();
    Ok(fight)
}

impl Play {
    pub(super) fn run(self, library: Library, faults: Vec<Fault>) -> Result<(), Failure> {
        let fight =
            scene_or_save(&library, &self.scene, |state| Fight::solo(state, self.seed.unwrap_or_else(fresh_seed)))?;
        open(library, faults, Some(fight))
    }
}

pub(super) fn menu(library: Library, faults: Vec<Fault>) -> Result<(), Failure> {
    open(library, faults, None)
}

#[cfg(feature = "window")]
fn open(library: Library, faults: Vec<Fault>, fight: Option<Fight>) -> Result<(), Failure> {
    crate::app::run(library, faults, fight).map_err(Failure::Other)
}

#[cfg(not(feature = "window"))]
fn open(_: Library, _: Vec<Fault>, _: Option<Fight>) -> Result<(), Failure> {
    Err(Failure::Other(
        "this build has no window: build it with the `window` feature, or play in text with `whiplash run`".into(),
    ))
}
