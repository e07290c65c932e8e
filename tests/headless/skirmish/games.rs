//! Whole games between AIs.

use rayon::prelude::*;
use whiplash::{
    ai::{Level, PATIENCE},
    engine::Rules,
    fight::State,
    simulate::{play_out, simulate},
};

use super::*;
use crate::table::LIBRARY;

const SCENES: [&str; 3] = ["toll_road", "dry_gulch", "tin_opener"];

#[test]
fn a_thousand_games_of_each_scene_end_cleanly_and_either_side_can_win() {
    for name in SCENES {
        let Ok(State::Skirmish(start)) = LIBRARY.scene(name) else { panic!("{name}") };
        let game = |seed| {
            let run = play_out(start.clone(), &[Level::Ganger; 2], seed, |game, action| {
                assert_eq!(game.check(action), Ok(()), "{name} {seed}: {action:?}");
                assert_eq!(game.vehicles.iter().find_map(|it| game.stuck_in(it)), None, "{name} {seed}");
            });
            assert!(run.rounds < PATIENCE, "{name} {seed} never ends");
            run.winner.map(|side| side.index())
        };
        let winners: Vec<_> = (0..1_000).into_par_iter().map(game).collect();
        let [first, second, drawn] =
            [Some(0), Some(1), None].map(|side| winners.iter().filter(|&&it| it == side).count());
        assert!(drawn < 100 && first <= 900 && second <= 900, "{name}: {first}, {second}, {drawn} drawn");
    }
}

#[test]
fn random_play_leaves_no_vehicle_inside_anything() {
    for (name, seed) in SCENES.into_iter().flat_map(|name| (0..30).map(move |seed| (name, seed))) {
        let Ok(State::Skirmish(start)) = LIBRARY.scene(name) else { panic!("{name}") };
        play_out(start, &[Level::Random; 2], seed, |game, _| {
            assert_eq!(game.vehicles.iter().find_map(|it| game.stuck_in(it)), None, "{name} {seed}");
        });
    }
}

#[test]
fn the_first_side_does_better_by_moving_than_by_standing_and_shooting() {
    for name in SCENES {
        let start = LIBRARY.scene(name).unwrap();
        let wins = |level| simulate(&start, &[level, Level::Ganger], 100, 1).wins_of(Some(Default::default()));
        assert!(wins(Level::Ganger) > wins(Level::Parked) + 10, "{name}");
    }
}

#[test]
fn the_ai_drives_a_convoy_round_its_whole_route() {
    let route = "markers: [(name: 'm1', at: (80, 60)), (name: 'm2', at: (80, 105)), (name: 'm3', at: (150, 105)), (name: 'm4', at: (150, 40))]";
    let convoy = (scene().map(&format!("{route}, buildings: [(from: (95, 50), to: (135, 90))]")))
        .goal("Convoy(side: 'a', vehicles: ['own'], route: ['m1', 'm2', 'm3', 'm4'], by_round: 5)")
        .vehicle("own", "truck_4x4", "at: (20, 60)")
        .figure("ann", "a", "drives: 'own'")
        .bystander("b");
    let report = simulate(&crate::table::try_scene(&convoy.ron()).unwrap(), &[Level::Ganger, Level::Parked], 20, 1);
    assert_eq!(report.wins_of(Some(Default::default())), 20);
}
