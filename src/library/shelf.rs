//! One ruleset's definitions and scenes.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{
    content::{Fault, Problem, Source},
    engine::{Catalog, Listing, Muster},
    fight::State,
};

/// A shelf of any ruleset.
pub trait Shelf: Send + Sync {
    fn ruleset(&self) -> &'static str;
    /// Adds one layer of files. A faulty one is reported and left out.
    fn add(&mut self, sources: Vec<Source>, try_scenes: bool) -> Vec<Fault>;
    fn scene_ids(&self) -> Vec<&str>;
    fn scene(&self, id: &str) -> Option<Result<State, Fault>>;
    fn scene_from(&self, source: &Source) -> Result<State, Fault>;
    fn muster(&self, scene: &str, sides: &[Muster]) -> Result<State, String>;
    fn list(&self, listing: Listing) -> Vec<Value>;
}

pub(super) struct Stock<C: Catalog> {
    catalog: C,
    scenes: BTreeMap<String, (Source, C::Scene)>,
}

impl<C: Catalog<Rules: Into<State>>> Stock<C> {
    pub fn empty() -> Box<dyn Shelf> {
        Box::new(Self { catalog: C::default(), scenes: BTreeMap::new() })
    }

    fn set_up(&self, source: &Source, scene: &C::Scene) -> Result<State, Fault> {
        self.catalog.set_up(&source.id, scene).map(Into::into).map_err(|problem| source.place(problem))
    }

    fn add_file(&mut self, source: Source, file: C::File, try_scenes: bool) -> Result<(), Fault> {
        if let Some(scene) = self.catalog.add(&source.id, file).map_err(|problem| source.place(problem))? {
            if try_scenes {
                self.set_up(&source, &scene)?;
            }
            self.scenes.insert(source.id.clone(), (source, scene));
        }
        Ok(())
    }
}

impl<C: Catalog<Rules: Into<State>>> Shelf for Stock<C> {
    fn ruleset(&self) -> &'static str {
        C::RULESET
    }

    fn add(&mut self, sources: Vec<Source>, try_scenes: bool) -> Vec<Fault> {
        let (mut faults, mut files) = (Vec::new(), BTreeMap::<_, (Source, C::File)>::new());
        for source in sources {
            match source.parse::<C::File>() {
                Ok(file) => match files.get(&(C::kind(&file), source.id.clone())) {
                    Some((first, _)) => faults.push(Fault::in_file(
                        &source.file,
                        format!("its id `{}` is also that of {}", source.id, first.file),
                    )),
                    None => drop(files.insert((C::kind(&file), source.id.clone()), (source, file))),
                },
                Err(fault) => faults.push(fault),
            }
        }
        while let Some((_, mut next)) = files.pop_first() {
            // A file waits for its base, if that is among these files too.
            let mut waiting = Vec::new();
            while let Some(base) = C::base(&next.1).and_then(|base| files.remove(&(C::kind(&next.1), base.to_owned())))
            {
                waiting.push(std::mem::replace(&mut next, base));
            }
            for (source, file) in std::iter::once(next).chain(waiting.into_iter().rev()) {
                faults.extend(self.add_file(source, file, try_scenes).err());
            }
        }
        faults
    }

    fn scene_ids(&self) -> Vec<&str> {
        self.scenes.keys().map(String::as_str).collect()
    }

    fn scene(&self, id: &str) -> Option<Result<State, Fault>> {
        self.scenes.get(id).map(|(source, scene)| self.set_up(source, scene))
    }

    fn scene_from(&self, source: &Source) -> Result<State, Fault> {
        let not_a_scene = || Problem { trail: vec![], cause: "this is a definition, not a scene".into() };
        let scene =
            self.catalog.clone().add(&source.id, source.parse()?).and_then(|scene| scene.ok_or_else(not_a_scene));
        self.set_up(source, &scene.map_err(|problem| source.place(problem))?)
    }

    fn muster(&self, scene: &str, sides: &[Muster]) -> Result<State, String> {
        let (_, scene) = self.scenes.get(scene).ok_or_else(|| format!("there is no scene `{scene}`"))?;
        self.catalog.muster(scene, sides).map(Into::into).map_err(|problem| problem.cause)
    }

    fn list(&self, listing: Listing) -> Vec<Value> {
        let mut rows = self.catalog.list(listing);
        rows.iter_mut().for_each(|row| row["ruleset"] = C::RULESET.into());
        rows
    }
}
