//! Slides and rams.

use super::stage::{Readings, Stage};

/// Each face is a 2, for 12 damage.
const RAM: &str = "dice 2 2 2 2 2 2; drive 90 50";
const SPIN: &str = "dice 1 5 5; maneuver swerve 80 54";

fn van_ahead(van: &str) -> Stage {
    Stage::lot().ana_driving(20).car("van", &format!("at: (70, 50), {van}")).able("bo", "gang", "drives: 'van'")
}

fn walker_ahead(stage: Stage) -> Stage {
    stage.ana_driving(20).gang("bo", "at: (70, 50), sp: 4")
}

#[test]
fn r11_a_slide_takes_the_turn_and_control_returns_on_the_next() {
    let mut table = Stage::lot().ana_driving(40).gang("bo", "at: (50, 70)").play(SPIN);
    assert!(table.has("car", "out_of_control") && table.x("car") > 55 && table.number("car", "speed") < 35.0);
    table.refuses("shoot bo", "Action is used").refuses("drive 99 50", "out of control");
    assert!(!table.play("end; end").has("car", "out_of_control"));
}

#[test]
fn r11_a_slide_rams_what_it_meets() {
    let table = Stage::map("walls: [[(58, 0), (58, 100)]]")
        .ana_driving(40)
        .play("dice 1 5 5 2 2 2 2 2 2; maneuver bootleg_turn after 0 20 50");
    assert_eq!((table.sdp("car"), table.number("car", "speed")), (38, 0.0));
}

#[test]
fn regain_control_by_check_slides_again_on_a_failure() {
    let stage = Stage::lot().rules("regain_control: Check").ana_driving(40);
    let spun = || stage.play("dice 1 5 5; maneuver swerve after 30 88 54");
    assert!(spun().play("dice 1 1; end").has("car", "out_of_control"));
    assert!(!spun().play("dice 2; end").has("car", "out_of_control"));
}

#[test]
fn r12_one_roll_hurts_both_less_their_own_sp() {
    let table = van_ahead("sp: 5").play(RAM);
    assert_eq!((table.sdp("car"), table.sdp("van"), table.number("van", "sp")), (38, 43, 4.0));
}

#[test]
fn r13_everyone_in_a_crash_has_whiplash_once_and_takes_no_damage() {
    let mut table = van_ahead("").play(RAM);
    assert!(table.has("ana", "whiplash") && table.has("bo", "whiplash"));
    assert_eq!((table.hp("ana"), table.hp("bo"), table.chance("shoot bo")), (35, 35, "7/10".into()));
    assert_eq!(table.play(&format!("end; end; {RAM}")).chance("shoot bo"), "7/10");
    assert_eq!(table.sdp("van"), 26);
}

#[test]
fn core_book_whiplash_costs_hp_instead() {
    let mut table = van_ahead("").rules("whiplash: CoreBook").play(RAM);
    assert_eq!((table.hp("ana"), table.hp("bo"), table.chance("shoot bo")), (30, 30, "9/10".into()));
}

#[test]
fn r14_the_rammer_goes_on_only_through_what_it_destroys() {
    assert_eq!(["sdp: 13", "sdp: 12"].map(|van| van_ahead(van).play(RAM).x("car")), [66, 90]);
    let into =
        |cover| Stage::map(&format!("cover: [(is: '{cover}', at: (70, 50), heading: 90)]")).ana_driving(20).play(RAM);
    assert_eq!(["barrier", "fence"].map(|cover| into(cover).x("car")), [67, 90]);
}

#[test]
fn r14_a_pedestrian_stops_a_ram_only_by_the_switch() {
    let hit = |stage| walker_ahead(stage).play("dice 8 2 2 2 2 2 2; drive 90 50");
    let table = hit(Stage::lot());
    assert_eq!((table.hp("bo"), table.sdp("car"), table.x("car")), (27, 38, 90));
    assert!(table.has("bo", "whiplash") && table.has("ana", "whiplash"));
    assert!(hit(Stage::lot().rules("pedestrians_stop_rams: true")).x("car") < 70);
}

#[test]
fn r15_a_pedestrian_dodges_on_dex_and_may_ride_the_roof() {
    let dodger = Stage::lot().ana_driving(20).gang("bo", "at: (70, 50), ref: 1, dex: 7, skills: {'evasion': 2}");
    let table = dodger.play("dice 5; drive 90 50");
    assert_eq!((table.hp("bo"), table.sdp("car"), table.x("bo")), (35, 50, 70));

    let climbed = "dice 9; drive 90 50; yes; yes; end; end";
    assert_eq!(walker_ahead(Stage::lot()).play(climbed).x("bo"), 90);
    let shaken = |athletics| {
        walker_ahead(Stage::lot()).play(&format!("{climbed}; dice 9 {athletics} 4 4; maneuver swerve 110 54"))
    };
    assert!(shaken(9).has("bo", "on_roof"));
    assert_eq!((shaken(8).has("bo", "on_roof"), shaken(8).hp("bo")), (false, 31));
}
