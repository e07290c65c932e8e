//! Whole games between AIs.

use std::collections::BTreeMap;

use rayon::prelude::*;
use whiplash::{
    ai::Level,
    engine::{Rules, SideId},
    fight::State,
    rules::hex::{Action, HexRules},
    simulate::{Run, play_out},
};

use crate::table::LIBRARY;

const SCENES: [&str; 3] = ["county_line", "quarry_run", "long_haul"];

fn start(scene: &str) -> HexRules {
    let Ok(State::Hex(rules)) = LIBRARY.scene(scene) else { panic!("{scene} is not a hex scene") };
    rules
}

/// Each game, with the maneuvers tried in it. Every action must be legal.
fn games(scene: &str, first: Level, count: u64) -> Vec<(Run, Vec<&'static str>)> {
    let rules = start(scene);
    let one = |seed| {
        let mut tried = Vec::new();
        let run = play_out(rules.clone(), &[first, Level::Ganger, Level::Ganger], seed, |state, action| {
            assert_eq!(state.check(action), Ok(()), "{scene}, seed {seed}: {action:?}");
            tried.extend(if let Action::Maneuver(maneuver, _) = action { Some(maneuver.id()) } else { None });
        });
        (run, tried)
    };
    (0..count).into_par_iter().map(one).collect()
}

#[test]
fn a_thousand_games_of_each_scene_end_are_close_and_use_maneuvers() {
    let mut tried = BTreeMap::<_, u32>::new();
    for scene in SCENES {
        let mut wins = BTreeMap::<_, u32>::new();
        for (run, maneuvers) in games(scene, Level::Ganger, 1_000) {
            assert!(run.rounds < 40, "{scene} stalls");
            *wins.entry(run.winner).or_default() += 1;
            maneuvers.into_iter().for_each(|id| *tried.entry(id).or_default() += 1);
        }
        assert!(wins.get(&None).is_none_or(|&draws| draws < 100), "{scene}: {wins:?}");
        assert!(wins.values().all(|&count| count <= 900) && wins[&Some(SideId(0))] >= 250, "{scene}: {wins:?}");
    }
    assert!(["bootleg_turn", "drift", "pit", "ski"].iter().all(|id| tried[id] >= 100), "{tried:?}");
}

#[test]
fn parking_or_driving_at_random_rarely_wins() {
    for (scene, level) in SCENES.into_iter().flat_map(|scene| [(scene, Level::Parked), (scene, Level::Random)]) {
        let wins = games(scene, level, 100).iter().filter(|(run, _)| run.winner == Some(SideId(0))).count();
        assert!(wins < 15, "{scene}: {level:?} wins {wins}");
    }
}

#[test]
fn a_ganger_makes_a_dead_stop_to_give_its_riflemen_a_steady_shot() {
    let rifleman = |id| format!("id: '{id}', is: 'sharpshooter', side: 'crew', rides: 'car'");
    let people = [&format!("{}, rank: Master", super::ANA), &rifleman("cy"), &rifleman("di"), super::BO];
    let vehicles = ["id: 'car', is: 'sedan', at: (10, 50), speed: 4", "id: 'van', is: 'bus', at: (11, 50)"];
    let table = crate::table::Table::new(&super::scene("", "WipeOut", &vehicles, &people));
    assert_eq!(
        table.0.fight.state().decide(Level::Ganger, &mut rand::SeedableRng::seed_from_u64(1)),
        "maneuver dead_stop"
    );
}
