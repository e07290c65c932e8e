use std::time::Instant;

use serde_json::{Map, json};

use super::{AiSeat, Failure, print};
use crate::{ai::Level, engine::SideId, library::Library, simulate::simulate};

#[derive(clap::Args)]
pub struct Simulate {
    /// The name or path of a scene
    scene: String,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The same seed gives the same results, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// A side's AI: random, parked, or the default, ganger
    #[arg(long, value_name = "SIDE=LEVEL")]
    ai: Vec<AiSeat>,
    /// Print one JSON value, and nothing else
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(super) fn run(self, library: &Library) -> Result<(), Failure> {
        let start = library.scene(&self.scene)?;
        let board = start.board(None);
        let mut levels = vec![Level::Ganger; board.sides.len()];
        for seat in &self.ai {
            levels[seat.side(&board)?.index()] = seat.level;
        }
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build();
        let began = Instant::now();
        let report = threads
            .map_err(|error| Failure::Other(error.to_string()))?
            .install(|| simulate(&start, &levels, self.runs, self.seed));
        let seconds = began.elapsed().as_secs_f64();

        let wins = board.sides.iter().zip(0..).map(|(side, id)| (side.name.clone(), report.wins_of(Some(SideId(id)))));
        let [short, median, long] = [0.1, 0.5, 0.9].map(|share| report.rounds_within(share));
        if self.json {
            return print(json!({
                "runs": report.runs,
                "wins": wins.map(|(side, count)| (side, count.into())).collect::<Map<_, _>>(),
                "draws": report.wins_of(None),
                "rounds": { "p10": short, "median": median, "p90": long },
                "with_a_ram": report.with_a_ram,
                "with_a_slide": report.with_a_slide,
                "steps": report.steps,
                "seconds": seconds,
            }));
        }
        print(format!("{}: {} fights in {seconds:.2} s", board.name, report.runs))?;
        let wins = wins.zip(&levels).map(|((side, count), level)| (format!("{side} ({}) wins", level.id()), count));
        let others =
            [("draws", report.wins_of(None)), ("with a ram", report.with_a_ram), ("with a slide", report.with_a_slide)];
        for (what, count) in wins.chain(others.map(|(what, count)| (what.to_owned(), count))) {
            print(format!("  {what:<24}{count:>8}{:>7.1}%", count as f64 * 100.0 / report.runs as f64))?;
        }
        print(format!("  A fight lasts {median} rounds; eight in ten last {short} to {long}."))
    }
}
