//! What the library needs of a ruleset's content.

use serde::{Serialize, de::DeserializeOwned};

use crate::content::Problem;

/// Every definition of one ruleset that is loaded, by id.
pub trait Catalog: Clone + Default + Send + Sync + 'static {
    /// Its id, which in title case also begins the outer name of each of its files.
    const RULESET: &str;
    /// An enum of its kinds of file, each variant named as users write it.
    type File: DeserializeOwned;
    type Scene: Clone + Send + Sync;
    type Rules;

    /// Files are added in this order, so a kind may refer to those before it. Ids belong to a kind.
    fn kind(file: &Self::File) -> u8;

    /// The id of another of the same kind, which must be added first.
    fn base(file: &Self::File) -> Option<&str>;

    /// Takes in a definition, or gives back a scene for the library to keep.
    fn add(&mut self, id: &str, file: Self::File) -> Result<Option<Self::Scene>, Problem>;

    fn set_up(&self, id: &str, scene: &Self::Scene) -> Result<Self::Rules, Problem>;

    /// A fight to the last side on a scene's board, with these units in place of its own.
    fn muster(&self, scene: &Self::Scene, sides: &[Muster]) -> Result<Self::Rules, Problem>;

    /// Each has at least an `id` and a `name`, and each vehicle has `seats` and `art`.
    fn list(&self, shelf: Listing) -> Vec<serde_json::Value>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Vehicles,
    Weapons,
    People,
}

/// One side of a quick fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Muster {
    pub side: String,
    pub squads: Vec<Squad>,
}

/// People by the ids of their definitions. With a vehicle, the first of them drives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Squad {
    pub vehicle: Option<String>,
    pub crew: Vec<String>,
}

/// A definition as JSON. It goes by way of text, so that 4.4 is not widened to 4.400000095.
pub fn listed(definition: impl Serialize) -> serde_json::Value {
    serde_json::to_string(&definition).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
}
