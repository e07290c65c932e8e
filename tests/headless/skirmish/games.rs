//! Whole games between AIs.

use std::collections::BTreeSet;

use rayon::prelude::*;
use whiplash::{
    ai::{Level, PATIENCE},
    engine::Rules,
    rules::skirmish::{Action, Leg},
    simulate::{play_out, simulate},
};

use super::*;

const TACTICS: [&str; 6] = ["ram", "run down", "burst", "reverse", "get out", "close combat"];

/// Which of [`TACTICS`] an action uses.
fn tactics(game: &Skirmish, action: &Action) -> [bool; 6] {
    let route = if let Action::Drive(legs) = action { game.route(legs).ok() } else { None };
    [
        route.as_ref().is_some_and(|it| game.crash(it).is_some()),
        route.as_ref().is_some_and(|it| !it.run_down.is_empty()),
        matches!(action, Action::Fire(shot) if shot.burst),
        route.is_some_and(|it| it.legs().iter().any(|leg| matches!(leg, Leg::Run(..0.0)))),
        *action == Action::Exit,
        matches!(action, Action::Strike(_)),
    ]
}

/// With `--nocapture`, this prints the figures in `docs/rules-skirmish.md`.
#[test]
fn in_a_thousand_games_of_each_scene_either_side_can_win_and_every_tactic_is_used() {
    let mut used = BTreeSet::new();
    for name in SCENES {
        let start = start_of(name);
        let game = |seed| {
            let (mut tried, mut has_acted) = (BTreeSet::new(), false);
            let run = play_out(start.clone(), &[Level::Ganger; 2], seed, |game, action| {
                assert_eq!(game.check(action), Ok(()), "{name} {seed}: {action:?}");
                assert_eq!(game.vehicles.iter().find_map(|it| game.stuck_in(it)), None, "{name} {seed}");
                has_acted |= game.round > 0 && game.activation.side.index() == 0;
                assert!(
                    has_acted || !matches!(action, Action::Fire(_)),
                    "{name} {seed}: fire before the player's first go"
                );
                tried
                    .extend(TACTICS.into_iter().zip(tactics(game, action)).filter_map(|(it, used)| used.then_some(it)));
            });
            assert!(run.rounds < PATIENCE, "{name} {seed} never ends");
            (run.winner.map(|side| side.index()), tried)
        };
        let (winners, tried): (Vec<_>, Vec<_>) = (0..1_000).into_par_iter().map(game).unzip();
        let [first, second, drawn] =
            [Some(0), Some(1), None].map(|side| winners.iter().filter(|&&it| it == side).count());
        assert!(drawn < 100 && first <= 900 && second <= 900, "{name}: {first}, {second}, {drawn} drawn");
        let games_with = TACTICS.map(|tactic| (tactic, tried.iter().filter(|it| it.contains(tactic)).count()));
        println!("{name}: {games_with:?}");
        used.extend(games_with.into_iter().filter(|&(_, games)| games >= 50).map(|(tactic, _)| tactic));
    }
    assert_eq!(used, TACTICS.into());
}

#[test]
fn random_play_leaves_no_vehicle_inside_anything() {
    for (name, seed) in SCENES.into_iter().flat_map(|name| (0..30).map(move |seed| (name, seed))) {
        play_out(start_of(name), &[Level::Random; 2], seed, |game, _| {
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
