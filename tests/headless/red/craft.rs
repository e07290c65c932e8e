//! Boats and aircraft.

use super::stage::{Readings, Stage};

/// Water from the west edge to x = 80.
const BAY: &str = "areas: [(surface: Water, from: (0, 0), to: (80, 100))]";
/// 15 m tall.
const BLOCK: &str = "buildings: [(from: (70, 40), to: (80, 60), height: 15)]";

fn flying(pieces: &str, height: u32) -> Stage {
    let stage = Stage::map(pieces).vehicle("av", "av_9", &format!("at: (50, 50), started: true, height: {height}"));
    stage.able("ana", "crew", "drives: 'av', sp: 4")
}

#[test]
fn r10_a_boat_needs_water_and_rams_the_shore() {
    let boat = |at| {
        Stage::map(BAY).vehicle("boat", "speedboat", &format!("at: {at}, speed: 9")).able(
            "ana",
            "crew",
            "drives: 'boat'",
        )
    };
    let table = boat("(50, 50)").play("dice 2 2 2 2 2 2; drive 90 50");
    assert_eq!((table.x("boat"), table.sdp("boat")), (77, 38));
    assert!(boat("(90, 50)").fault().contains("water's edge"));
    let car = Stage::map(BAY).car("car", "at: (100, 50), heading: 180, speed: 9").able("ana", "crew", "drives: 'car'");
    assert_eq!(car.play("drive 70 50").x("car"), 82);
}

#[test]
fn swimming_is_at_half_speed() {
    Stage::map(BAY)
        .crew("ana", "at: (50, 50)")
        .start()
        .refuses("walk 56 50", "5.0 m left")
        .play("walk 55 50")
        .refuses("walk 56 50", "Move is used");
}

#[test]
fn r7_each_kind_of_vehicle_has_its_own_control_skill() {
    let helm = |skill| {
        let stage = Stage::map(BAY).vehicle("boat", "jetski", "at: (20, 50), speed: 9");
        stage.crew("ana", &format!("drives: 'boat', skills: {{'{skill}': 5}}")).start().chance("drive 40 50")
    };
    assert_eq!(["pilot_sea", "drive"].map(helm), ["1/1", "1/2"]);
}

#[test]
fn r10_height_changes_a_step_a_turn_and_clears_what_is_lower() {
    let mut table = flying(BLOCK, 0).start();
    table.refuses("drive 60 50", "climb first").play("climb").refuses("climb", "one step").play("end");
    table
        .refuses("dive", "landing")
        .refuses("stop", "land first")
        .play("climb; drive 75 50; end")
        .refuses("dive", "no room");
    assert_eq!((table.number("av", "height"), table.x("av"), table.sdp("av")), (20.0, 75, 60));
    assert_eq!(flying(BLOCK, 10).play("dice 2 2 2 2 2 2; drive 90 50").sdp("av"), 48);
    assert_eq!(flying("", 10).car("van", "at: (70, 50)").play("drive 90 50").x("av"), 90);
}

#[test]
fn r10_range_and_sight_count_height() {
    assert_eq!(
        [10, 20].map(|height| flying("", height).gang("bo", "at: (50, 50)").start().chance("shoot bo")),
        ["7/10", "1/5"]
    );
    flying(BLOCK, 20).gang("bo", "at: (85, 50)").start().refuses("shoot bo", "line of sight");
    flying(BLOCK, 20).gang("bo", "at: (180, 50)").play("shoot bo");
}

#[test]
fn r8_a_landing_is_dv_13_on_open_dry_ground() {
    let mut table = flying("", 10).start();
    assert_eq!(table.chance("maneuver landing 70 50"), "9/10");
    table.play("dice 2; maneuver landing 70 50; end");
    assert_eq!(["height", "speed", "x"].map(|field| table.number("av", field)), [0.0, 0.0, 70.0]);
    assert_eq!(flying("", 10).play("dice 1 1; maneuver landing 70 50").number("av", "height"), 10.0);
    flying("", 20).start().refuses("maneuver landing", "too high");
    flying(BAY, 10).start().refuses("maneuver landing", "no room");
    Stage::lot()
        .ana_driving(9)
        .start()
        .refuses("maneuver landing", "only an aircraft")
        .refuses("climb", "only an aircraft");
}

#[test]
fn r8_an_aerobatic_takes_any_heading_and_height() {
    let mut table = flying("", 10).start();
    assert_eq!(
        table.refuses("maneuver aerobatic height 35 50 20", "in tens").chance("maneuver aerobatic height 60 50 20"),
        "1/2"
    );
    table.play("dice 6; maneuver aerobatic height 60 50 20");
    assert_eq!(["height", "y", "heading"].map(|field| table.number("av", field).round()), [60.0, 20.0, 270.0]);
}

#[test]
fn r10_a_fall_is_2d6_for_each_ten_metres() {
    assert_eq!(flying("", 30).play("dice 2 2 2 2 2 2; exit").hp("ana"), 27);
    let stage =
        Stage::map(BLOCK).vehicle("av", "av_9", "at: (72, 50), height: 20, sdp: 3").able("bo", "gang", "at: (60, 50)");
    let table = stage.crew("ana", "drives: 'av', sp: 4").play("dice 9 1 1 1 3 3 3 3; shoot av");
    assert!(table.hp("ana") == 27 && table.number("av", "height") == 0.0 && table.x("av") < 67);
}
