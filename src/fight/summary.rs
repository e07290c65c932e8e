//! Who did what, over a whole fight.

use std::collections::BTreeMap;

use super::Fight;
use crate::engine::{Cue, Gait, Target};

/// One unit's part in a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub attacks: u32,
    pub hits: u32,
    pub dealt: i32,
    pub taken: i32,
    pub rams: u32,
    pub slides: u32,
}

impl Fight {
    pub fn tallies(&self) -> BTreeMap<Target, Tally> {
        let (mut tallies, viewer) = (BTreeMap::<_, Tally>::new(), self.viewer());
        for cue in self.beats().filter(|beat| beat.audience.includes(viewer)).filter_map(|beat| beat.told.cue.as_ref())
        {
            match *cue {
                Cue::Attack { by, hit, .. } => {
                    let tally = tallies.entry(by).or_default();
                    (tally.attacks, tally.hits) = (tally.attacks + 1, tally.hits + u32::from(hit));
                }
                Cue::Harm { target, by, amount, .. } => {
                    tallies.entry(target).or_default().taken += amount;
                    if let Some(by) = by {
                        tallies.entry(by).or_default().dealt += amount;
                    }
                }
                Cue::Crash { by, .. } => tallies.entry(by).or_default().rams += 1,
                Cue::Move { unit, gait: Gait::Slide, .. } | Cue::SpinOut { unit, .. } => {
                    tallies.entry(unit).or_default().slides += 1
                }
                _ => {}
            }
        }
        tallies
    }
}
