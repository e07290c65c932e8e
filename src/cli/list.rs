use serde_json::{Value, json};

use super::{Failure, print};
use crate::{engine::Listing, library::Library};

#[derive(clap::Args)]
pub struct List {
    what: Shelf,
    /// Print one JSON list, and nothing else
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shelf {
    Vehicles,
    Weapons,
    Scenes,
}

impl List {
    pub(super) fn run(self, library: &Library) -> Result<(), Failure> {
        let listed = |listing| library.shelves.iter().flat_map(|shelf| shelf.list(listing)).collect();
        let rows: Vec<_> = match self.what {
            Shelf::Vehicles => listed(Listing::Vehicles),
            Shelf::Weapons => listed(Listing::Weapons),
            Shelf::Scenes => library.scene_ids().map(|id| scene(library, id)).collect::<Result<_, _>>()?,
        };
        if self.json {
            return print(Value::Array(rows));
        }
        // Each ruleset has its own fields, and so its own table.
        let tables: Vec<_> = rows.chunk_by(|a, b| a["ruleset"] == b["ruleset"]).map(table).collect();
        print(tables.join("\n\n"))
    }
}

fn table(rows: &[Value]) -> String {
    const TOO_LONG: [&str; 5] = ["description", "blurb", "goal", "art", "ruleset"];
    let fields = rows[0]
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(_, value)| !value.is_object())
        .map(|(name, _)| name.as_str());
    let columns: Vec<_> = std::iter::once("ruleset").chain(fields.filter(|name| !TOO_LONG.contains(name))).collect();
    let mut cells: Vec<Vec<_>> = vec![columns.iter().map(ToString::to_string).collect()];
    cells.extend(rows.iter().map(|row| columns.iter().map(|column| cell(&row[column])).collect()));
    let widths: Vec<_> = (0..columns.len())
        .map(|column| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:width$}  "))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    cells.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn scene(library: &Library, id: &str) -> Result<Value, Failure> {
    let state = library.scene(id)?;
    let board = state.board(None);
    let sides: Vec<_> = board.sides.iter().map(|side| &side.name).collect();
    Ok(json!({
        "id": id, "ruleset": state.ruleset(), "name": board.name, "blurb": board.blurb,
        "board": board.ground.kind(), "sides": sides, "goal": board.sides[0].goal,
    }))
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}
