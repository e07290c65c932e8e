use std::path::PathBuf;

use super::{Failure, print};
use crate::library::{Library, Loaded};

#[derive(clap::Args)]
pub struct Check {
    /// RON files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Check {
    pub(super) fn run(self, mut library: Library) -> Result<(), Failure> {
        let Loaded { files, faults } = library.add(&self.paths);
        faults.iter().for_each(|fault| eprintln!("{fault}"));
        match (files, faults.len()) {
            (0, _) => Err(Failure::Other("there are no .ron files there".into())),
            (1, 0) => print("1 file, no faults."),
            (_, 0) => print(format!("{files} files, no faults.")),
            (_, faulty) => Err(Failure::Other(format!("faults in {faulty} of {files} files"))),
        }
    }
}
