//! The command line: one file a command.

mod check;
mod list;
mod play;
mod replay;
mod run;
mod simulate;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand, ValueEnum};

use crate::{
    ai::Level,
    content::{Fault, suggest},
    engine::{Board, SideId},
    library::Library,
    save,
};

/// Vehicle combat on a tabletop that runs the rules for you. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "whiplash", version)]
struct Cli {
    /// Add a folder of content; may be given more than once
    #[arg(long, global = true, value_name = "DIR")]
    mods: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into solo play
    Play(play::Play),
    /// Play in text, from a script or standard input
    Run(run::Run),
    /// Print a saved fight's log
    Replay(replay::Replay),
    /// Play many fights between AIs, and report
    Simulate(simulate::Simulate),
    /// Check files or folders, and report every faulty file
    Check(check::Check),
    /// Show what is loaded
    List(list::List),
}

/// Why a command stopped short.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] Fault),
    #[error(transparent)]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = library(&cli).and_then(|(library, faults)| {
        if !matches!(cli.command, Some(Command::Check(_))) {
            faults.iter().for_each(|fault| eprintln!("warning: left out {fault}"));
        }
        match cli.command {
            None => play::menu(library, faults),
            Some(Command::Play(play)) => play.run(library, faults),
            Some(Command::Run(run)) => run.run(&library),
            Some(Command::Replay(replay)) => replay.run(),
            Some(Command::Simulate(simulate)) => simulate.run(&library),
            Some(Command::List(list)) => list.run(&library),
            Some(Command::Check(check)) => check.run(library),
        }
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// The built-in content, the user's mods, and then each `--mods` folder, with what had to be left out.
fn library(cli: &Cli) -> Result<(Library, Vec<Fault>), Failure> {
    if let Some(missing) = cli.mods.iter().find(|folder| !folder.is_dir()) {
        return Err(Fault::in_file(missing.display(), "there is no such folder of mods").into());
    }
    let mut library = Library::built_in();
    let folders =
        save::user_path("mods").ok().filter(|folder| folder.is_dir()).into_iter().chain(cli.mods.iter().cloned());
    let faults = folders.flat_map(|folder| library.add(&[folder]).faults).collect();
    Ok((library, faults))
}

fn print(text: impl std::fmt::Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout().lock(), "{text}")?)
}

/// `SIDE=LEVEL`, as `--ai` takes it.
#[derive(Clone)]
struct AiSeat {
    side: String,
    level: Level,
}

impl std::str::FromStr for AiSeat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (side, level) = text.rsplit_once('=').ok_or("write it as SIDE=LEVEL, such as gang=ganger")?;
        let level = Level::from_str(level, true)
            .map_err(|_| suggest::unknown("AI level", level, Level::value_variants().iter().map(|it| it.id())))?;
        Ok(Self { side: side.to_owned(), level })
    }
}

impl AiSeat {
    fn side(&self, board: &Board) -> Result<SideId, Failure> {
        let names = board.sides.iter().map(|side| side.name.as_str());
        let found = names.clone().position(|name| name == self.side).map(|index| SideId(index as u32));
        found.ok_or_else(|| Failure::Other(format!("--ai: {}", suggest::unknown("side", &self.side, names))))
    }
}
