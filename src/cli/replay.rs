use std::path::PathBuf;

use super::{Failure, print};
use crate::save;

#[derive(clap::Args)]
pub struct Replay {
    save: PathBuf,
    /// Print its last state as one JSON value, as `run` does
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub(super) fn run(self) -> Result<(), Failure> {
        let fight = save::read(&self.save)?;
        if self.json {
            return print(fight.to_json(&[]));
        }
        fight.log().iter().try_for_each(|entry| {
            print(&entry.heading)?;
            entry.lines.iter().try_for_each(|line| print(format_args!("  {line}")))
        })
    }
}
