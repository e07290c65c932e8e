//! Every built-in scene, played out many times by the AI.

use rayon::prelude::*;
use whiplash::{
    ai::Level,
    engine::{Rules, SideId, Voice},
    fight::State,
    rules::red::Red,
    simulate::{Run, play_out},
};

use crate::table::LIBRARY;

pub fn red(state: &State) -> &Red {
    let State::Red(red) = state else { panic!("it is not a red scene") };
    red
}

/// Plays seeded fights, and checks each action and where it leaves the vehicles.
pub fn play_checked(start: &State, levels: [Level; 2], runs: u64) -> Vec<Run> {
    let one = |seed| {
        play_out(red(start).clone(), &levels, seed, |red, action| {
            let at = || format!("{}, seed {seed}, round {}: {}", red.terms.name, red.round, red.spell(action));
            assert!(red.check(action).is_ok(), "{}", at());
            for vehicle in red.vehicles.iter() {
                assert_eq!(red.stuck_in(vehicle.id), None, "{}: {}", at(), vehicle.key);
            }
        })
    };
    (0..runs).into_par_iter().map(one).collect()
}

fn percent(runs: &[Run], holds: impl Fn(&Run) -> bool) -> usize {
    runs.iter().filter(|run| holds(run)).count() * 100 / runs.len()
}

fn first_side_wins(runs: &[Run]) -> usize {
    percent(runs, |run| run.winner == Some(SideId(0)))
}

pub fn red_scenes() -> impl Iterator<Item = (&'static str, State)> {
    LIBRARY.scene_ids().map(|id| (id, LIBRARY.scene(id).unwrap())).filter(|(_, state)| state.ruleset() == "red")
}

#[test]
fn every_scene_is_a_fair_fight_in_which_driving_matters() {
    for (id, start) in red_scenes() {
        let runs = play_checked(&start, [Level::Ganger; 2], 1_000);
        let (wins, draws) = (first_side_wins(&runs), percent(&runs, |run| run.winner.is_none()));
        assert!(draws < 5 && wins < 90 && wins + draws > 10, "{id}: {wins}% wins, {draws}% draws");
        let lasting = |rounds: std::ops::RangeInclusive<u32>| percent(&runs, |run| rounds.contains(&run.rounds));
        if start.board(None).ground.kind() == "chase" {
            assert!(lasting(5..=10) >= 60, "{id}: {}% last 5 to 10 rounds", lasting(5..=10));
        } else {
            let parked = first_side_wins(&play_checked(&start, [Level::Parked, Level::Ganger], 300));
            assert!(parked + 20 <= wins, "{id}: {wins}% wins, and {parked}% parked");
        }
        if id == "repo_night" {
            let shooting = first_side_wins(&play_checked(&start, [Level::Parked, Level::Ganger], 1_000));
            assert!(shooting + 20 <= wins, "{wins}% wins with maneuvers, and {shooting}% by shooting alone");
        }
        if id == "first_blood" {
            let figures =
                (wins, lasting(4..=12), percent(&runs, |run| run.rams > 0), percent(&runs, |run| run.slides > 0));
            assert!(matches!(figures, (55..=84, 70.., 50.., 34..)), "wins, 4 to 12 rounds, rams, slides: {figures:?}");
        }
    }
}

#[test]
fn random_play_is_legal_and_never_wedges_a_vehicle() {
    for (id, start) in red_scenes() {
        let runs = play_checked(&start, [Level::Random, Level::Ganger], 15);
        assert!(first_side_wins(&runs) < 90, "{id} can be won by playing at random");
    }
}
