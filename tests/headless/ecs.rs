//! The window's systems, run with no display.

use bevy::{ecs::schedule::ScheduleCleanupPolicy, prelude::*};
use whiplash::{
    ai::Level,
    app::{
        stage::{self, Aboard, Cast, Playback, Stage},
        turn::{self, Job, Order, Orders, Turn},
    },
    engine::{Occupant, Sdp, SideId, Token},
    fight::{Fight, text::TextPlay},
    rules::red::Vehicle,
};

use crate::{commands::whiplash, table::LIBRARY};

fn app_with(fight: Fight, speed: f32) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, turn::plugin, stage::plugin));
    app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(std::time::Duration::from_millis(20)));
    app.world_mut().resource_mut::<Playback>().speed = speed;
    stage::open(app.world_mut(), Some(fight));
    app
}

fn between_gangers(scene: &str, seed: u64) -> Fight {
    let mut fight = Fight::solo(LIBRARY.scene(scene).unwrap(), seed);
    fight.hand_over(SideId(0), Some(Level::Ganger));
    fight
}

/// Whether it got to the end, and showed it.
fn runs_to_the_end(app: &mut App, frames: usize) -> bool {
    (0..frames).any(|_| {
        app.update();
        app.world().resource::<Stage>().board.phase.outcome().is_some()
    })
}

#[test]
fn a_fight_played_through_the_systems_matches_run() {
    for scene in LIBRARY.scene_ids() {
        let mut app = app_with(between_gangers(scene, 7), Playback::INSTANT);
        assert!(runs_to_the_end(&mut app, 20_000), "{scene}");
        let fight = app.world().resource::<Fight>().clone();
        let seats: Vec<_> = fight.board().sides.iter().map(|side| format!("--ai={}=ganger", side.name)).collect();
        let arguments: Vec<_> =
            ["run", scene, "--seed", "7", "--json"].into_iter().chain(seats.iter().map(String::as_str)).collect();
        assert_eq!(whiplash(&arguments, "").json(), fight.to_json(&[]), "{scene}");
        assert_eq!(app.world().resource::<Stage>().log, fight.log(), "{scene}");

        let (board, cast) = (fight.board(), app.world().resource::<Cast>());
        assert_eq!(cast.len(), board.tokens.len());
        for token in &board.tokens {
            let entity = app.world().entity(cast[&token.target]);
            assert_eq!((entity.get::<Token>(), entity.get::<Occupant>()), (Some(token), token.occupant.as_ref()));
            assert_eq!(
                entity.get::<Aboard>().map(|aboard| aboard.0),
                token.occupant.map(|it| cast[&it.vehicle.into()])
            );
        }
    }
}

#[test]
fn without_any_one_of_its_systems_the_turn_stalls() {
    let has_everything = |seed: &u64| {
        let log = TextPlay::new(between_gangers("first_blood", *seed)).unwrap().fight.log();
        [" rams ", " slides"].iter().all(|word| log.iter().any(|entry| entry.heading.title.contains(word)))
    };
    let seed = (0..50).find(has_everything).unwrap();
    for job in [Job::Initiative, Job::Driving, Job::Drift, Job::Ramming, Job::Combat] {
        let mut app = app_with(between_gangers("first_blood", seed), Playback::INSTANT);
        app.world_mut().schedule_scope(Turn, |world, turn| {
            turn.remove_systems_in_set(job, world, ScheduleCleanupPolicy::RemoveSystemsOnly).unwrap()
        });
        assert!(!runs_to_the_end(&mut app, 1500), "it ended without {job:?}");
    }
    assert!(runs_to_the_end(&mut app_with(between_gangers("first_blood", seed), Playback::INSTANT), 20_000));
}

#[test]
fn sdp_does_not_drop_before_the_crash_is_seen() {
    let mut app = app_with(Fight::new(LIBRARY.scene("tests/fixtures/open_road.ron").unwrap(), 1), 1.0);
    let order = |app: &mut App, line: &str| {
        (0..200).for_each(|_| app.update());
        app.world_mut().resource_mut::<Orders>().next = Some(Order::Play(line.into()));
        app.update();
    };
    // Into the top edge of the map, which is a wall.
    ["drive 85 15", "end", "end", "drive 85 -10"].iter().for_each(|line| order(&mut app, line));
    let shown = |app: &mut App| {
        let (token, sdp, _) = app.world_mut().query::<(&Token, &Sdp, &Vehicle)>().single(app.world()).unwrap();
        (token.pose.at.y, i64::from(sdp.0.left))
    };
    let truth = app.world().resource::<Fight>().to_json(&[])["units"]["car"]["sdp"].as_i64().unwrap();
    assert!(truth <= 50 - 6, "6d6 is at least 6");
    while shown(&mut app).0 > 3.0 {
        assert_eq!(shown(&mut app).1, 50);
        app.update();
    }
    (0..200).for_each(|_| app.update());
    assert_eq!(shown(&mut app).1, truth);
}
