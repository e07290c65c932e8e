//! What the AI does in set positions.

use rand::SeedableRng;
use whiplash::{ai::Level, dice::Generator, engine::SideId};

use super::stage::{Readings, Stage};
use crate::table::Table;

/// The ganger's next line.
pub fn choice(table: &Table) -> String {
    table.0.fight.state().decide(Level::Ganger, &mut Generator::seed_from_u64(1))
}

/// Ana, who goes first, passes for some rounds while the AI plays the other side.
fn watch(stage: Stage, level: Level, rounds: usize) -> Table {
    let mut table = stage.start();
    table.0.fight.hand_over(SideId(1), Some(level));
    table.play(&"end;".repeat(rounds));
    table
}

fn bait(stage: Stage, x: u32) -> Stage {
    stage.rules("momentum: true").crew("ana", &format!("at: ({x}, 50), body: 30, will: 30"))
}

fn biker(stage: Stage) -> Stage {
    stage.vehicle("bike", "roadbike", "at: (50, 50), speed: 30").able("bo", "gang", "drives: 'bike'")
}

#[test]
fn it_drives_round_a_building_closes_to_its_best_range_and_shoots() {
    let table = watch(biker(bait(Stage::map("buildings: [(from: (90, 30), to: (110, 70))]"), 150)), Level::Ganger, 7);
    let log = table.log();
    assert!(log.contains("Bo shoots Ana") && log.contains("DV 13") && !log.contains("rams a wall"), "{log}");
}

#[test]
fn it_rams_only_when_the_trade_is_good() {
    let facing = |own, other| {
        let stage = Stage::lot().vehicle("own", own, "at: (50, 50), speed: 20, sdp: 25").vehicle(
            "other",
            other,
            "at: (75, 50), sdp: 20",
        );
        let stage = stage.able("ana", "crew", "drives: 'other'").gang("bo", "is: 'thug', drives: 'own'");
        watch(stage, Level::Ganger, 1).log()
    };
    let (truck, bike) = (facing("ram_truck", "roadbike"), facing("roadbike", "ram_truck"));
    assert!(truck.contains("rams") && !bike.contains("rams"), "{truck}{bike}");
}

#[test]
fn it_gets_out_of_a_wreck_and_fights_on() {
    let stage = bait(Stage::lot(), 60).car("van", "at: (50, 50), sdp: 0").able("bo", "gang", "drives: 'van'");
    let table = watch(stage, Level::Ganger, 1);
    assert!(table.unit("bo")["aboard"].is_null() && table.log().contains("Bo shoots Ana"));
}

#[test]
fn beaten_it_flees_if_it_can_and_else_surrenders() {
    let outnumbered =
        bait(Stage::map("exits: [(name: 'east', from: (120, 0), to: (120, 100))]"), 20).crew("kit", "at: (9, 9)");
    let rider = outnumbered.clone().vehicle("bike", "roadbike", "at: (50, 50), speed: 30").able(
        "bo",
        "gang",
        "drives: 'bike', hp: 8",
    );
    assert!(watch(rider, Level::Ganger, 6).has("bo", "escaped"));
    assert_eq!(choice(&outnumbered.able("bo", "gang", "at: (50, 50), hp: 8").play("end; end")), "surrender");
}

#[test]
fn parked_stops_and_shoots() {
    let table = watch(biker(bait(Stage::lot(), 90)), Level::Parked, 4);
    // It coasts 15 m and then 7.5 m.
    assert!(table.number("bike", "x") == 72.5 && table.log().contains("Bo shoots Ana"));
}

#[test]
fn it_stays_out_of_the_water_in_a_fight() {
    let shore = Stage::map("areas: [(surface: Water, from: (52, 0), to: (400, 100))]");
    assert!(!watch(bait(shore, 110).able("bo", "gang", "at: (50, 50)"), Level::Ganger, 2).log().contains("Bo swims"));
}

#[test]
fn it_runs_only_to_get_somewhere() {
    let stage = Stage::lot().able("ana", "crew", "at: (20, 30)").gang("bo", "at: (25, 30)");
    let log = watch(stage, Level::Ganger, 3).log();
    assert_eq!(log.matches("into a run").count(), log.matches("into a run\nBo moves").count(), "{log}");
}
