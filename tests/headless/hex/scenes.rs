//! Whole games between AIs.

use std::collections::BTreeMap;

use rayon::prelude::*;
use whiplash::{
    ai::Level,
    engine::{Rules, SideId, Voice},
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

/// Each game, with the moves and maneuvers tried in it. Every action must be legal.
fn games(scene: &str, first: Level, count: u64) -> Vec<(Run, Vec<&'static str>)> {
    let rules = start(scene);
    let one = |seed| {
        let mut tried = Vec::new();
        let run = play_out(rules.clone(), &[first, Level::Ganger, Level::Ganger], seed, |state, action| {
            assert_eq!(state.check(action), Ok(()), "{scene}, seed {seed}: {action:?}");
            tried.extend(if let Action::Maneuver(maneuver, _) = action { Some(maneuver.id()) } else { None });
            if let (Action::Drive(leg) | Action::Maneuver(_, Some(leg)), Ok(vehicle)) = (action, state.at_the_wheel()) {
                tried.extend((!vehicle.moved).then(|| if vehicle.is_pushed_at(leg.speed) { "push" } else { "drive" }));
            }
        });
        (run, tried)
    };
    (0..count).into_par_iter().map(one).collect()
}

#[test]
fn a_thousand_games_of_each_scene_end_are_close_and_use_maneuvers() {
    let mut tried = BTreeMap::<_, u32>::new();
    for scene in SCENES {
        let (mut wins, mut here) = (BTreeMap::<_, u32>::new(), BTreeMap::<_, u32>::new());
        for (run, maneuvers) in games(scene, Level::Ganger, 1_000) {
            assert!(run.rounds < 40, "{scene} stalls");
            *wins.entry(run.winner).or_default() += 1;
            maneuvers.into_iter().for_each(|id| *here.entry(id).or_default() += 1);
        }
        println!("{scene}: {here:?}");
        assert!(here["push"] < 2 * here["drive"] && here["drive"] < 4 * here["push"], "{scene}: {here:?}");
        here.into_iter().for_each(|(id, count)| *tried.entry(id).or_default() += count);
        assert!(wins.get(&None).is_none_or(|&draws| draws < 100), "{scene}: {wins:?}");
        assert!(wins.values().all(|&count| count <= 900) && wins[&Some(SideId(0))] >= 250, "{scene}: {wins:?}");
    }
    assert!(["bootleg_turn", "dead_stop", "drift", "pit", "ski"].iter().all(|id| tried[id] >= 100), "{tried:?}");
}

#[test]
fn every_refusal_fits_on_its_button() {
    for (scene, seed) in SCENES.into_iter().flat_map(|scene| (0..3).map(move |seed| (scene, seed))) {
        play_out(start(scene), &[Level::Random, Level::Ganger, Level::Ganger], seed, |state, _| {
            for refusal in state.offers().into_iter().filter_map(|offer| offer.refusal) {
                assert!(refusal.find(':').unwrap_or(refusal.len()) <= 16, "{refusal}");
            }
        });
    }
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
