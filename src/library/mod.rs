//! All the content that is loaded: what is built in, and then each folder of mods on top.

mod shelf;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
pub use shelf::Shelf;
use shelf::Stock;

use crate::{
    content::{Fault, Problem, Source, suggest},
    engine::title_case,
    fight::State,
    rules,
};

pub static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static SCENES: Dir = include_dir!("$CARGO_MANIFEST_DIR/scenes");

#[cfg_attr(feature = "window", derive(bevy::prelude::Resource))]
pub struct Library {
    pub shelves: Vec<Box<dyn Shelf>>,
}

/// How loading a layer went.
pub struct Loaded {
    pub files: usize,
    pub faults: Vec<Fault>,
}

impl Library {
    pub fn built_in() -> Self {
        fn gather(dir: &Dir, sources: &mut Vec<Source>) {
            let texts = dir
                .files()
                .filter(|file| is_ron(file.path()))
                .filter_map(|file| Some((file.path(), file.contents_utf8()?)));
            sources.extend(texts.map(|(path, text)| Source::new(path, text.to_owned())));
            dir.dirs().for_each(|dir| gather(dir, sources));
        }
        let mut library = Self { shelves: Vec::new() };
        library.shelves.push(Stock::<rules::red::files::Catalog>::empty());
        library.shelves.push(Stock::<rules::hex::files::Catalog>::empty());
        library.shelves.push(Stock::<rules::skirmish::files::Catalog>::empty());
        let mut sources = Vec::new();
        gather(&ASSETS, &mut sources);
        gather(&SCENES, &mut sources);
        // The tests try every built-in scene, so that each start need not.
        let faults = library.add_sources(sources, false);
        assert!(faults.is_empty(), "the built-in content is faulty: {faults:#?}");
        library
    }

    /// Adds files and folders as one layer. A faulty file is reported and left out; the rest load.
    pub fn add(&mut self, paths: &[PathBuf]) -> Loaded {
        let (mut sources, mut faults) = (Vec::new(), Vec::new());
        for root in paths {
            // Editors keep their locks and backups under names that begin with a dot.
            let visible =
                |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
            for entry in walkdir::WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(visible) {
                match entry {
                    Ok(entry) if entry.path().is_dir() || (entry.depth() > 0 && !is_ron(entry.path())) => {}
                    Ok(entry) => match Source::read(entry.path()) {
                        Ok(source) => sources.push(source),
                        Err(fault) => faults.push(fault),
                    },
                    Err(error) => {
                        let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                        faults.push(Fault::in_file(error.path().unwrap_or(root).display(), cause));
                    }
                }
            }
        }
        sources.sort_by(|a, b| a.file.cmp(&b.file));
        sources.dedup_by(|a, b| a.file == b.file);
        let files = sources.len() + faults.len();
        faults.extend(self.add_sources(sources, true));
        faults.sort_by(|a, b| a.file.cmp(&b.file));
        Loaded { files, faults }
    }

    fn add_sources(&mut self, sources: Vec<Source>, try_scenes: bool) -> Vec<Fault> {
        let (mut faults, mut piles) = (Vec::new(), vec![Vec::new(); self.shelves.len()]);
        for source in sources {
            match self.shelf_for(&source) {
                Ok(shelf) => piles[shelf].push(source),
                Err(fault) => faults.push(fault),
            }
        }
        faults.extend(self.shelves.iter_mut().zip(piles).flat_map(|(shelf, pile)| shelf.add(pile, try_scenes)));
        faults
    }

    /// A file's outer name, such as `RedVehicle`, begins with its ruleset.
    fn shelf_for(&self, source: &Source) -> Result<usize, Fault> {
        let name = source.outer_name().to_lowercase();
        self.shelves.iter().position(|shelf| name.starts_with(shelf.ruleset())).ok_or_else(|| {
            let kinds: Vec<_> =
                self.shelves.iter().map(|shelf| format!("`{}Scene(`", title_case(shelf.ruleset()))).collect();
            source.place(Problem {
                trail: vec![],
                cause: format!("a file must begin with what it is, such as `RedVehicle(` or {}", kinds.join(" or ")),
            })
        })
    }

    pub fn scene_ids(&self) -> impl Iterator<Item = &str> {
        self.shelves.iter().flat_map(|shelf| shelf.scene_ids())
    }

    /// The start of a fight, from the name of a loaded scene or else the path of a file.
    pub fn scene(&self, name: &str) -> Result<State, Fault> {
        let path = Path::new(name);
        match self.shelves.iter().find_map(|shelf| shelf.scene(name)) {
            Some(loaded) => loaded,
            None if path.exists() || path.extension().is_some() || path.components().count() > 1 => {
                self.scene_from(&Source::read(path)?)
            }
            None => Err(Fault::in_file(name, suggest::unknown("file or scene", name, self.scene_ids()))),
        }
    }

    pub fn scene_from(&self, source: &Source) -> Result<State, Fault> {
        self.shelves[self.shelf_for(source)?].scene_from(source)
    }
}

fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}
