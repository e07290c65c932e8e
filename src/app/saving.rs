//! Autosaves, and the folder of saves.

use std::{
    fs,
    path::PathBuf,
    sync::{Mutex, mpsc},
    thread::{self, JoinHandle},
    time::SystemTime,
};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{theme::Hud, turn::Busy, widgets};
use crate::{
    content::Fault,
    fight::Fight,
    save::{self, Header},
};

const AUTOSAVE: &str = "autosave";
/// Each fight has an autosave of its own, so that starting one never loses another.
const AUTOSAVES_KEPT: usize = 20;

pub fn plugin(app: &mut App) {
    app.insert_resource(Autosaver::start()).add_systems(EguiPrimaryContextPass, autosave.in_set(Hud::Prepare));
}

/// A save in the user's folder.
pub struct Stored {
    pub path: PathBuf,
    pub header: Header,
    pub written: SystemTime,
    pub automatic: bool,
}

/// The newest comes first.
pub fn stored() -> Vec<Stored> {
    let folder = save::user_path("saves").ok().and_then(|folder| fs::read_dir(folder).ok());
    let describe = |file: fs::DirEntry| {
        let path = Some(file.path()).filter(|path| path.extension().is_some_and(|it| it == save::EXTENSION))?;
        let automatic = file.file_name().to_string_lossy().starts_with(AUTOSAVE);
        Some(Stored {
            header: save::header(&path).ok()?,
            written: file.metadata().ok()?.modified().ok()?,
            automatic,
            path,
        })
    };
    let mut saves: Vec<_> = folder.into_iter().flatten().flatten().filter_map(describe).collect();
    saves.sort_by_key(|save| std::cmp::Reverse(save.written));
    saves
}

fn write(fight: &Fight, kind: &str, mark: impl std::fmt::Display) -> Result<(), Fault> {
    // A scene's name is a user's text, and must not be taken for a path.
    let scene: String = fight
        .board()
        .name
        .to_lowercase()
        .chars()
        .map(|it| if it.is_ascii_alphanumeric() { it } else { '_' })
        .take(40)
        .collect();
    save::write(&save::user_path("saves")?.join(format!("{kind}-{scene}-{mark}.{}", save::EXTENSION)), fight)
}

/// Makes a save that nothing will replace, and says how that went.
pub fn save_now(fight: &Fight) -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    write(fight, "save", now)
        .map_or_else(|fault| format!("Not saved. {fault}"), |()| format!("Saved in round {}.", fight.phase().round()))
}

/// Writes on its own thread, so that a slow disk never holds up a frame.
#[derive(Resource)]
struct Autosaver {
    fights: Option<mpsc::Sender<Fight>>,
    faults: Mutex<mpsc::Receiver<Fault>>,
    thread: Option<JoinHandle<()>>,
}

impl Autosaver {
    fn keep(&self, fight: &Fight) {
        self.fights.iter().for_each(|fights| drop(fights.send(fight.clone())));
    }

    fn start() -> Self {
        let ((fights, to_write), (failed, faults)) = (mpsc::channel::<Fight>(), mpsc::channel());
        let thread = thread::spawn(move || {
            for fight in to_write {
                match write(&fight, AUTOSAVE, fight.seed()) {
                    Ok(()) => stored()
                        .iter()
                        .filter(|it| it.automatic)
                        .skip(AUTOSAVES_KEPT)
                        .for_each(|old| drop(fs::remove_file(&old.path))),
                    Err(fault) => drop(failed.send(fault)),
                }
            }
        });
        Self { fights: Some(fights), faults: Mutex::new(faults), thread: Some(thread) }
    }
}

impl Drop for Autosaver {
    /// Closing the window waits for the last autosave.
    fn drop(&mut self) {
        self.fights = None;
        self.thread.take().map(JoinHandle::join);
    }
}

pub fn autosave_now(world: &mut World) {
    if let Some(fight) = world.get_resource::<Fight>() {
        world.resource::<Autosaver>().keep(fight);
    }
}

fn autosave(
    mut contexts: EguiContexts,
    autosaver: Res<Autosaver>,
    fight: Option<Res<Fight>>,
    busy: Res<Busy>,
    mut saved: Local<Option<(u64, usize, usize)>>,
) -> Result {
    if let Some(fault) = autosaver.faults.lock().ok().and_then(|faults| faults.try_iter().last()) {
        widgets::toast(contexts.ctx_mut()?, format!("Autosave failed. {fault}"));
    }
    let Some(fight) = fight else { return Ok(()) };
    // After everything that a person does, and when the AI hands back; not after each of its steps.
    let by_a_person = fight.entries().last().and_then(|entry| entry.side).is_some_and(|side| fight.ai(side).is_none());
    let moment = (fight.seed(), fight.journal().len(), fight.entries().last().map_or(0, |entry| entry.answers.len()));
    if (by_a_person || !busy.0) && saved.replace(moment) != Some(moment) {
        autosaver.keep(&fight);
    }
    Ok(())
}
