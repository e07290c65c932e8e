//! How far a vehicle has to go to reach some hexes, from every hex and facing.

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc};

use crate::{
    content::hexmap::{self, Face, Hex, HexMap, Land},
    rules::hex::{Handling, Motion},
};

/// What it takes to turn a face in place, by a Bootleg Turn or by stopping and backing up.
const SPIN: u16 = 6;
/// What a hazard, or the chance of a failed Ski, adds to a hex.
const RISK: u16 = 3;
const UNREACHED: u16 = 2_000;
/// The most entries to keep, over all charts.
const MOST_KEPT: usize = 16_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Aim {
    Exit(usize),
    /// Within two hexes of this one.
    Around(Hex),
}

impl Aim {
    /// Nearby hexes give the same aim, so that few charts serve a whole chase.
    pub fn near(hex: Hex) -> Self {
        let (column, row) = hexmap::address(hex);
        Self::Around(hexmap::hex_at((column / 3 * 3 + 1, row / 3 * 3 + 1)))
    }
}

pub struct Chart {
    map: Arc<HexMap>,
    /// How many counts of hexes since a turn it tells apart.
    depth: usize,
    costs: Vec<u16>,
}

thread_local! {
    /// The charts of the latest map. Drawing one takes far longer than the rest of a decision.
    static DRAWN: RefCell<HashMap<(Aim, Handling), Rc<Chart>>> = RefCell::default();
}

impl Chart {
    pub fn of(map: &Arc<HexMap>, aim: Aim, handling: Handling) -> Rc<Self> {
        DRAWN.with_borrow_mut(|drawn| {
            let stale = |chart: &Rc<Self>| !Arc::ptr_eq(&chart.map, map) || chart.costs.len() * drawn.len() > MOST_KEPT;
            if drawn.values().next().is_some_and(stale) {
                drawn.clear();
            }
            drawn.entry((aim, handling)).or_insert_with(|| Rc::new(Self::draw(map, aim, handling))).clone()
        })
    }

    #[inline]
    fn entry(&self, hex: Hex, facing: Face, straight: u8) -> Option<usize> {
        let straight = usize::from(straight).min(self.depth - 1);
        Some((self.map.index(hex)? * 6 + usize::from(facing.number())) * self.depth + straight)
    }

    /// The speed that it must still spend.
    #[inline]
    pub fn to_go(&self, motion: &Motion) -> f32 {
        self.entry(motion.at, motion.facing, motion.straight).map_or(UNREACHED, |entry| self.costs[entry]).into()
    }

    /// Works back from the aim, the cheapest first.
    fn draw(map: &Arc<HexMap>, aim: Aim, handling: Handling) -> Self {
        let settled = handling.maneuverability;
        let depth = usize::from(settled) + 1;
        let mut chart = Self { map: map.clone(), depth, costs: vec![UNREACHED; map.hexes().len() * 6 * depth] };
        let goals: Vec<_> = match aim {
            Aim::Exit(exit) => map.exits[exit].clone(),
            Aim::Around(hex) => hex.range(2).collect(),
        };
        let mut waiting = vec![Vec::new(); UNREACHED.into()];
        let mut offer = |waiting: &mut [Vec<_>], (hex, facing, straight), cost: u16| {
            if let Some(entry) = chart.entry(hex, facing, straight).filter(|&entry| cost < chart.costs[entry]) {
                chart.costs[entry] = cost;
                waiting[usize::from(cost)].push((hex, facing, straight));
            }
        };
        for (hex, facing) in goals.into_iter().flat_map(|hex| Face::all().map(move |facing| (hex, facing))) {
            (0..=settled).for_each(|straight| offer(&mut waiting, (hex, facing, straight), 0));
        }
        for cost in 0..UNREACHED {
            for (hex, facing, straight) in std::mem::take(&mut waiting[usize::from(cost)]) {
                let Some((land, toll)) = map.land(hex).and_then(|land| Some((land, handling.cost(land)?))) else {
                    continue;
                };
                let risky = land == Land::Hazard || (land == Land::Narrow && !handling.slim);
                let further = cost + u16::from(toll) + if risky { RISK } else { 0 };
                for before in 0..=settled {
                    for &turn in handling.turns(before) {
                        if (if turn == 0 { before + 1 } else { 1 }).min(settled) == straight {
                            offer(&mut waiting, (hex - facing.step(), facing.turned(-turn), before), further);
                        }
                    }
                    if straight == 0 {
                        offer(&mut waiting, (hex, facing.turned(1), before), cost + SPIN);
                        offer(&mut waiting, (hex, facing.turned(-1), before), cost + SPIN);
                    }
                }
            }
        }
        chart
    }
}
