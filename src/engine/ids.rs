//! Names for things in a fight, which stay the same when others are hidden or removed.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
ids!(VehicleId, PersonId, CoverId, SideId);

/// Anything that can be pointed at or harmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Target {
    Vehicle(VehicleId),
    Person(PersonId),
    Cover(CoverId),
}

impl From<VehicleId> for Target {
    fn from(id: VehicleId) -> Self {
        Self::Vehicle(id)
    }
}

impl From<PersonId> for Target {
    fn from(id: PersonId) -> Self {
        Self::Person(id)
    }
}

/// A vehicle or person that knows its own place in a [`Roster`].
pub trait Unit {
    type Id: Copy;

    fn slot(id: Self::Id) -> usize;
}

/// Units by id. One that is taken out leaves a hole, so that no other id changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster<T>(Vec<Option<T>>);

impl<T: Unit> Roster<T> {
    pub fn get(&self, id: T::Id) -> Option<&T> {
        self.0.get(T::slot(id))?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flatten()
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        for slot in &mut self.0 {
            slot.take_if(|unit| !keep(unit));
        }
    }
}

impl<T> FromIterator<T> for Roster<T> {
    fn from_iter<I: IntoIterator<Item = T>>(units: I) -> Self {
        Self(units.into_iter().map(Some).collect())
    }
}

impl<T: Unit> Index<T::Id> for Roster<T> {
    type Output = T;

    fn index(&self, id: T::Id) -> &T {
        self.get(id).expect("ids come from the same state")
    }
}

impl<T: Unit> IndexMut<T::Id> for Roster<T> {
    fn index_mut(&mut self, id: T::Id) -> &mut T {
        self.0[T::slot(id)].as_mut().expect("ids come from the same state")
    }
}

/// Who may know of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    #[default]
    Everyone,
    Only(SideId),
    /// No side: it concerns something hidden that belongs to none.
    Nobody,
}

impl Audience {
    /// Who may know of a unit of this side.
    pub fn of_unit(hidden: bool, side: Option<SideId>) -> Self {
        if hidden { side.map_or(Self::Nobody, Self::Only) } else { Self::Everyone }
    }

    /// A viewer of `None` sees everything.
    pub fn includes(self, viewer: Option<SideId>) -> bool {
        viewer.is_none_or(|side| self == Self::Everyone || self == Self::Only(side))
    }
}
