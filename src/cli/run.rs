use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use super::{AiSeat, Failure, play::scene_or_save, print};
use crate::{
    content::{Fault, read_text},
    dice::fresh_seed,
    fight::{Fight, text::TextPlay},
    library::Library,
    save,
};

#[derive(clap::Args)]
pub struct Run {
    /// The name of a scene, or the path of a scene or of a save to carry on from
    scene: String,
    /// Read the commands from a file, not standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The dice of a new fight; the same seed and commands give the same fight
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Hand a side to the AI: random, parked or ganger
    #[arg(long, value_name = "SIDE=LEVEL")]
    ai: Vec<AiSeat>,
    /// Save the fight when the input ends, and at a terminal after every line
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print only the last state, as one JSON value
    #[arg(long)]
    json: bool,
}

impl Run {
    pub(super) fn run(self, library: &Library) -> Result<(), Failure> {
        let mut fight =
            scene_or_save(library, &self.scene, |state| Fight::new(state, self.seed.unwrap_or_else(fresh_seed)))?;
        self.guard_other_files()?;
        for seat in &self.ai {
            fight.hand_over(seat.side(&fight.board())?, Some(seat.level));
        }
        let mut play = TextPlay::new(fight).map_err(Failure::Other)?;
        self.speak(&mut play)?;
        let played = match &self.script {
            Some(path) => self.script(
                &mut play,
                &path.display().to_string(),
                read_text(path)?.lines().map(|line| Ok(line.to_owned())),
            ),
            None if io::stdin().is_terminal() => self.converse(&mut play),
            None => self.script(
                &mut play,
                "standard input",
                io::stdin().lines().map(|line| line.map(|line| line.trim_start_matches('\u{feff}').to_owned())),
            ),
        };
        // What was played before a bad line is still worth keeping.
        let played = played.and_then(|()| play.finish().map_err(Failure::Other));
        self.keep(&play)?;
        played?;
        self.speak(&mut play)?;
        if self.json { print(play.fight.to_json(&play.odds)) } else { Ok(()) }
    }

    /// A slip of the keyboard must not turn a scene or a script into a save.
    fn guard_other_files(&self) -> Result<(), Fault> {
        match &self.save {
            Some(path) if path.metadata().is_ok_and(|file| file.len() > 0) && save::header(path).is_err() => {
                Err(Fault::in_file(path.display(), "this is not a save, so --save will not write over it"))
            }
            _ => Ok(()),
        }
    }

    fn script(
        &self,
        play: &mut TextPlay,
        file: &str,
        lines: impl Iterator<Item = io::Result<String>>,
    ) -> Result<(), Failure> {
        for (line, number) in lines.zip(1..) {
            let line = line.map_err(|error| Fault::in_file(file, error).on_line(number, ""))?;
            let played = play.line(&line);
            self.speak(play)?;
            played.map_err(|cause| Fault::in_file(file, cause).on_line(number, &line))?;
        }
        Ok(())
    }

    fn converse(&self, play: &mut TextPlay) -> Result<(), Failure> {
        eprintln!("Type `actions` for what you can do, or `look` for the board. Ctrl-D leaves.");
        let mut lines = io::stdin().lines();
        loop {
            eprint!("{}> ", play.prompt());
            let Some(line) = lines.next() else { return Ok(()) };
            let played = line.map_err(|error| error.to_string()).and_then(|line| play.line(&line));
            self.speak(play)?;
            if let Err(cause) = played.and_then(|()| self.keep(play).map_err(|fault| fault.to_string())) {
                eprintln!("No: {cause}");
            }
        }
    }

    fn speak(&self, play: &mut TextPlay) -> Result<(), Failure> {
        play.said().into_iter().filter(|_| !self.json).try_for_each(print)
    }

    fn keep(&self, play: &TextPlay) -> Result<(), Fault> {
        self.save.as_ref().map_or(Ok(()), |path| save::write(path, &play.fight))
    }
}
