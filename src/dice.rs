//! Dice: how they are written, how a seed rolls them, and every way they can fall.

use std::{collections::BTreeMap, fmt, str::FromStr};

use rand::{RngExt, SeedableRng, TryRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// The portable generator: the same seed gives the same fight on every machine.
pub type Generator = Xoshiro256PlusPlus;

/// The faces that a handful of dice showed, in order.
pub type Faces = SmallVec<[u8; 16]>;

/// A handful of like dice and a flat bonus, as in `3d6 + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    pub count: u8,
    pub sides: u8,
    pub bonus: i8,
}

impl Dice {
    pub const D10: Self = Self::new(1, 10);
    /// The most dice in a handful, and the most sides on a die.
    const MOST: u8 = 20;

    pub const fn new(count: u8, sides: u8) -> Self {
        Self { count, sides, bonus: 0 }
    }

    pub fn total(self, faces: &[u8]) -> i32 {
        faces.iter().map(|&face| i32::from(face)).sum::<i32>() + i32::from(self.bonus)
    }

    pub fn mean(self) -> f32 {
        f32::from(self.count) * f32::from(self.sides + 1) / 2.0 + f32::from(self.bonus)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("`{0}` is not dice: write them like 3d6 or 3d6 + 1, with 1 to 20 dice of 2 to 20 sides")]
pub struct BadDice(String);

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        let parse = || {
            let (count, rest) = text.split_once(['d', 'D'])?;
            let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let dice = Self {
                count: if count.trim().is_empty() { 1 } else { count.trim().parse().ok()? },
                sides: sides.trim().parse().ok()?,
                bonus: if bonus.is_empty() { 0 } else { bonus.replace(' ', "").parse().ok()? },
            };
            ((1..=Self::MOST).contains(&dice.count) && (2..=Self::MOST).contains(&dice.sides)).then_some(dice)
        };
        parse().ok_or_else(|| BadDice(text.to_owned()))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.bonus != 0 { write!(f, "{:+}", self.bonus) } else { Ok(()) }
    }
}

impl TryFrom<String> for Dice {
    type Error = BadDice;

    fn try_from(text: String) -> Result<Self, BadDice> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

/// One unit's own run of dice. With the fight's seed it fixes the next roll, so that undo is no
/// free reroll and a hidden unit's rolls disturb nobody's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cup {
    owner: u64,
    rolled: u32,
}

impl Cup {
    pub fn of(id: &str) -> Self {
        // The standard hasher may change between Rust releases.
        Self { owner: xxhash_rust::xxh3::xxh3_64(id.as_bytes()), rolled: 0 }
    }

    /// The cup as it stands for this roll, moving on for the next.
    pub fn shake(&mut self) -> Self {
        let now = *self;
        self.rolled += 1;
        now
    }

    /// A run of dice apart from this one, for rolls that must not use up the unit's own.
    pub fn aside(self, which: u32) -> Self {
        Self { owner: self.owner.rotate_left(17) ^ u64::from(which), ..self }
    }

    pub fn generator(self, seed: u64) -> Generator {
        let mixed = Generator::seed_from_u64(seed).random::<u64>() ^ self.owner;
        Generator::seed_from_u64(mixed.wrapping_add(u64::from(self.rolled) << 32))
    }
}

/// A new seed, short enough to read out and type again.
pub fn fresh_seed() -> u64 {
    rand::rngs::SysRng.try_next_u32().map_or(0, |random| u64::from(random) % 1_000_000_000)
}

/// What a d10 and its extra die come to: a 10 adds the extra, and a 1 takes it away.
pub fn open_total(faces: &[u8]) -> i32 {
    match *faces {
        [10, extra] => 10 + i32::from(extra),
        [1, extra] => 1 - i32::from(extra),
        _ => Dice::D10.total(faces),
    }
}

/// Whether a d10 showing this calls for an extra die.
pub fn opens(face: u8) -> bool {
    face == 1 || face == 10
}

/// Every way that an open d10 can fall, with its weight out of 100.
pub fn open_falls() -> impl Iterator<Item = (Faces, u128)> {
    (1..=10).flat_map(|face| {
        let (extras, weight) = if opens(face) { (1..=10, 1) } else { (0..=0, 10) };
        extras.map(move |extra| ([face, extra].into_iter().filter(|&die| die > 0).collect(), weight))
    })
}

/// One fall of the dice for each group that `key` tells apart, with how many falls are in it.
/// Falls with equal keys must still have equal keys after the same die is added to both.
pub fn falls<K: Ord>(dice: Dice, key: impl Fn(&[u8]) -> K) -> Vec<(Faces, u128)> {
    (0..dice.count).fold(vec![(Faces::new(), 1)], |so_far, _| {
        group(
            so_far.iter().flat_map(|(faces, ways)| {
                (1..=dice.sides).map(|face| (faces.iter().copied().chain([face]).collect(), *ways))
            }),
            &key,
        )
    })
}

/// Merges falls that `key` does not tell apart.
pub fn group<K: Ord>(falls: impl IntoIterator<Item = (Faces, u128)>, key: impl Fn(&[u8]) -> K) -> Vec<(Faces, u128)> {
    let mut groups = BTreeMap::new();
    for (faces, ways) in falls {
        groups.entry(key(&faces)).or_insert((faces, 0)).1 += ways;
    }
    groups.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_read_as_people_type_them() {
        assert_eq!("3D6".parse(), Ok(Dice::new(3, 6)));
        assert_eq!(" d10".parse(), Ok(Dice::D10));
        assert_eq!("3d6 + 1".parse(), Ok(Dice { bonus: 1, ..Dice::new(3, 6) }));
        assert_eq!("2d8-2".parse::<Dice>().unwrap().to_string(), "2d8-2");
        for bad in ["", "3", "0d6", "3d1", "3d", "99d6", "3d6+", "3d6+1+1", "3 0d6"] {
            assert!(bad.parse::<Dice>().is_err(), "{bad}");
        }
    }

    #[test]
    fn two_dice_fall_in_a_triangle() {
        let dice = Dice::new(2, 6);
        let ways: Vec<_> = falls(dice, |faces| dice.total(faces)).iter().map(|fall| fall.1).collect();
        assert_eq!(ways, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
        assert_eq!(open_falls().map(|fall| fall.1).sum::<u128>(), 100);
    }

    #[test]
    fn a_cup_rolls_fair_dice_from_roll_to_roll() {
        let (mut cup, mut pairs) = (Cup::of("kira"), [0; 36]);
        let mut die = || cup.shake().generator(7).random_range(0..6usize);
        for _ in 0..36_000 {
            pairs[die() * 6 + die()] += 1;
        }
        assert!(pairs.iter().all(|count| (880..1120).contains(count)), "{pairs:?}");
    }
}
