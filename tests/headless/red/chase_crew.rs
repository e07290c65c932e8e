//! Passengers in a chase, and what the AI chooses in one.

use super::{
    ai::choice,
    goals::winner,
    stage::{Readings, Stage},
};

/// Kit rides with Ana and goes first.
fn with_kit(kit: &str, gap: i32) -> Stage {
    Stage::chase("").crew("kit", &format!("rides: 'car', {kit}")).pair("", &format!("square: {gap}"))
}

#[test]
fn r28_a_move_changes_places_and_never_moves_the_vehicle() {
    let mut table = with_kit("weapons: ['shotgun']", 1).play("seat roof");
    assert!(table.has("kit", "on_roof") && table.square("car") == 0);
    table.refuses("shoot bo", "both hands").refuses("seat passenger", "Move is used");
    table
        .play("end; end; end; hold; hold")
        .refuses("take_wheel", "someone is driving")
        .play("seat passenger; shoot bo");
}

#[test]
fn r29_a_leap_spans_the_far_end_or_the_near_end_after_pulling_in() {
    assert_eq!(with_kit("move: 6", 1).play("leap van").unit("kit")["aboard"], "van");
    with_kit("move: 5", 1).start().refuses("leap van", "the leap is 6 m");
    let held = |movement, gap| with_kit(movement, gap).play("hold_move; end; dice 2; maneuver pull_in_close");
    assert!(held("move: 1", 1).play("leap van by kit").has("kit", "on_roof"));
    held("move: 7", 2).play("leap van by kit");
    held("move: 6", 2).refuses("leap van by kit", "the leap is 7 m");
    with_kit("move: 6", 1).play("end").refuses("leap van by kit", "no held Move");
}

#[test]
fn r34_pulling_in_close_allows_melee_until_the_round_ends() {
    let mut table =
        Stage::chase("").pair("", "square: 1").crew("kit", "rides: 'car', weapons: ['medium_melee']").start();
    table.play("dice 2; maneuver pull_in_close; end; end; dice 1 1; strike van; end; hold; hold; end; end");
    assert_eq!(table.refuses("strike van", "out of reach").sdp("van"), 48);
}

#[test]
fn a_boarder_who_takes_the_wheel_takes_the_vehicle() {
    let stage = with_kit("move: 6", 1).gang("cy", "rides: 'van'");
    let mut table = stage.play("leap van; end; end; surrender; end; dice 9; end; hold");
    assert_eq!(winner(&table), "nobody");
    assert_eq!(winner(table.play("take_wheel")), "crew");
}

#[test]
fn r15_someone_who_falls_from_a_roof_is_left_behind() {
    let table = with_kit("", 1).play("seat roof; end; dice 9 8 3 3; maneuver pit van");
    assert!(table.has("kit", "left_behind") && table.hp("kit") == 29);
}

#[test]
fn r35_help_is_plus_one_once_and_does_not_stack() {
    let helper = with_kit("int: 7, skills: {'local_expert': 5, 'perception': 5, 'tactics': 5}", 1);
    let helped = |line: &str| helper.play(&format!("dice 2; help {line}; end"));
    assert_eq!(helper.start().chance("help perception"), "9/10");
    assert_eq!(helped("perception").chance("maneuver pit van"), "4/5");
    assert_eq!(helped("tactics ana").chance("shoot bo aimed head"), "1/5");
    helped("perception").play("end; end; hold; hold").refuses("help perception", "already done");
    let mut table = helped("local_expert");
    assert_eq!(table.play("end; dice 5; end; advance; hold").square("car"), 1);
    assert_eq!(table.play("end; end; dice 5; end; advance; hold").square("car"), 1);
}

#[test]
fn r35_a_fouled_windscreen_is_minus_two_until_cleared() {
    let mut table = Stage::chase("").able("kit", "crew", "rides: 'car'").pair("", "square: 1").start();
    assert_eq!(table.chance("shoot van aimed windscreen"), "1/2");
    table.play("dice 6; shoot van aimed windscreen; end; end");
    assert_eq!((table.sdp("van"), table.chance("maneuver pit car")), (50, "1/2".into()));
    assert!(!table.play("wipe").has("van", "fouled"));
}

#[test]
fn r35_thrown_junk_is_a_hazard_for_the_nearest_follower() {
    with_kit("", 1).start().refuses("throw", "nobody is following");
    let stage = Stage::chase("").gang("cy", "rides: 'van'").pair("", "square: 3").car("last", "square: -1").able(
        "kit",
        "crew",
        "drives: 'last'",
    );
    stage.play("dice 8; throw; end").refuses("maneuver hazard", "no hazard");
    let table = stage.play("dice 9; throw; end; dice 1 1; end; end; end; hold; hold; hold");
    assert_eq!((table.square("car"), table.square("last")), (-1, -1));
}

#[test]
fn the_ai_has_a_use_for_each_chase_maneuver() {
    let unarmed = |stage: Stage, total: i32, car: &str, van: &str| {
        let stage = stage.car("car", car).car("van", van);
        stage.crew("ana", &format!("drives: 'car', skills: {{'drive': {}}}", total - 5)).able(
            "bo",
            "gang",
            "drives: 'van'",
        )
    };
    let (open, whole) = (|| Stage::chase(""), || Stage::chase("prize: 'van', intact: true"));
    let boarding = || unarmed(open().crew("kit", "rides: 'car', weapons: ['medium_melee']"), 12, "", "square: 1");
    for (stage, before, line) in [
        (unarmed(open(), 12, "upgrades: ['nos']", "square: 4"), "", "maneuver nos"),
        (unarmed(whole(), 12, "", "square: 1"), "", "maneuver pit van"),
        (unarmed(whole(), 18, "", "square: 1"), "", "maneuver pull_ahead van"),
        (unarmed(open(), 12, "upgrades: ['combat_plow']", "square: 1"), "", "maneuver ram van"),
        (boarding(), "", "hold_move"),
        (boarding(), "hold_move; end", "maneuver pull_in_close"),
        (boarding(), "hold_move; end; dice 5; maneuver pull_in_close", "leap van by kit"),
    ] {
        assert_eq!(choice(&stage.play(before)), line);
    }
}
