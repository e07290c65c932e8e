//! Vehicles, seats, basic driving and maneuvers.

use super::stage::{Readings, Stage};

/// Ana's REF + Drive is 9.
fn learner(speed: u32, more: &str) -> Stage {
    Stage::lot()
        .car("car", &format!("at: (50, 50), started: true, speed: {speed}"))
        .crew("ana", &format!("drives: 'car', skills: {{'drive': 4}}, weapons: ['heavy_pistol'], {more}"))
        .gang("bo", "at: (50, 56)")
}

fn momentum(speed: u32) -> Stage {
    Stage::lot().rules("momentum: true").ana_driving(speed)
}

#[test]
fn r4_a_vehicle_moves_on_one_sdp_and_at_none_is_a_wreck_that_blocks_wheels_but_not_shots() {
    let stage = Stage::lot()
        .car("van", "at: (60, 50), heading: 90, sdp: 4, started: true")
        .ana_driving(0)
        .able("bo", "gang", "drives: 'van'")
        .gang("cy", "at: (63, 50)");
    let mut table = stage.play("dice 9 1 1 1");
    table.refuses("shoot cy", "line of sight").play("shoot van; end; drive 60 70");
    assert_eq!(table.sdp("van"), 1);

    let mut table = stage.play("dice 9 1 1 2 9 1 1 1; shoot van; shoot cy; dice 1 1 1 1 1 1; drive 70 50; end");
    assert!(table.has("van", "destroyed"));
    assert_eq!((table.hp("cy"), table.sdp("car"), table.x("car")), (32, 44, 57));
    table.refuses("drive 60 70", "wreck");
}

#[test]
fn r5_getting_in_and_starting_are_actions_and_starting_goes_to_the_top() {
    let stage = Stage::lot().car("car", "at: (50, 50)").gang("bo", "at: (9, 9)").able("ana", "crew", "at: (50, 52)");
    let mut table = stage.play("end; enter car");
    table.refuses("start", "Action is used").play("end; end").refuses("drive 60 50", "engine is off");
    table.play("start; drive 90 50").refuses("run", "not on foot").play("end");
    assert_eq!((&table.json()["round"], &table.json()["turn"]), (&3.into(), &"ana".into()));
    table.play("stop").refuses("drive 99 50", "engine is off").refuses("start", "Action is used");
}

#[test]
fn r5_getting_out_above_ten_metres_deals_2d6_less_armour() {
    let bail =
        |speed| Stage::lot().crew("kit", "rides: 'car', sp: 4").ana_driving(speed).play("dice 5 5; exit; walk 50 55");
    assert_eq!([bail(10).hp("kit"), bail(11).hp("kit")], [35, 29]);
}

#[test]
fn r6_a_driver_has_one_hand_unless_plugged_in_or_letting_go() {
    let rifleman = |plugs: bool| {
        Stage::lot()
            .car("car", "at: (50, 50), speed: 20")
            .crew(
                "ana",
                &format!("drives: 'car', ref: 7, skills: {{'drive': 5}}, weapons: ['assault_rifle'], plugs: {plugs}"),
            )
            .gang("bo", "at: (50, 90)")
    };
    let mut table = rifleman(false).play("drive 70 50");
    table.refuses("shoot bo", "both hands").play("let_go; dice 2; shoot bo; end; end");
    assert!(table.has("car", "out_of_control"));
    assert!(!rifleman(true).play("drive 70 50; dice 2; shoot bo; end; end").has("car", "out_of_control"));
}

#[test]
fn r7_at_nine_driving_takes_the_action_and_a_dv_10_check() {
    let mut table = learner(20, "").start();
    assert_eq!(table.refuses("shoot bo", "9 or less").chance("drive 70 50"), "9/10");
    assert_eq!(table.play("dice 2; drive 70 50").x("car"), 70);
    assert!(learner(20, "").play("dice 1 1; drive 70 50").has("car", "out_of_control"));
    assert!(learner(20, "").play("dice 1 1; end").has("car", "out_of_control"));
    assert_eq!(learner(0, "").play("dice 9 1 1 1; shoot bo").hp("bo"), 32);
    assert_eq!(learner(20, "ref: 6").play("dice 9 1 1 1; shoot bo; drive 70 50").hp("bo"), 32);
}

#[test]
fn r7_the_threshold_counts_armour_but_not_moto_or_wounds() {
    learner(20, "ref: 7, sp: 12").start().refuses("shoot bo", "9 or less");
    assert_eq!(learner(20, "moto: 3").start().refuses("shoot bo", "9 or less").chance("drive 70 50"), "23/25");
    assert_eq!(learner(20, "ref: 6, hp: 5").start().chance("drive 70 50"), "1/1");
}

#[test]
fn r8_each_maneuver_has_its_dv_and_takes_the_action_and_the_move() {
    let stage = Stage::map("ramps: [(at: (56, 50))]").ana_driving(40).gang("bo", "at: (50, 70)");
    for (line, chance, end) in [
        ("swerve 58 54", "9/10", [58.0, 54.0, 0.0]),
        ("sharp_turn 55 55", "9/10", [55.0, 55.0, 90.0]),
        ("emergency_stop", "9/10", [60.0, 50.0, 0.0]),
        ("bootleg_turn 20 50", "1/2", [20.0, 50.0, 180.0]),
        ("jump", "1/2", [76.0, 50.0, 0.0]),
    ] {
        let line = format!("maneuver {line}");
        assert_eq!(stage.start().chance(&line), chance, "{line}");
        let mut table = stage.play(&format!("dice 9; {line}"));
        let pose = ["x", "y", "heading"].map(|field| table.number("car", field));
        assert!(
            pose.iter().zip(end).all(|(found, end)| ((found - end + 2.0).rem_euclid(360.0) - 2.0).abs() < 2.0),
            "{line}: {pose:?}"
        );
        table.refuses("shoot bo", "Action is used").refuses("drive 90 50", "Move is used");
        assert!(stage.play(&format!("dice 1 5; {line}")).has("car", "out_of_control"), "{line}");
    }
}

#[test]
fn r8_a_jump_clears_a_trench() {
    let stage = Stage::map("ramps: [(at: (56, 50))], gaps: [(from: (60, 0), to: (68, 100))]").ana_driving(40);
    assert_eq!(stage.play("dice 6; maneuver jump 85 50").x("car"), 85);
    assert_eq!(stage.play("drive 85 50").x("car"), 58);
}

#[test]
fn r9_speed_limits_the_bend_and_reversing() {
    // A quarter circle of radius 20 is 31.4 m. From rest d is 15.7, needing 6.9 m; from 40 it is 35.7, needing 35.4 m.
    assert_eq!(Stage::lot().ana_driving(0).play("drive 70 70; end").number("car", "speed").round(), 31.0);
    Stage::lot().ana_driving(40).start().refuses("drive 70 70", "needs 35.4 m").refuses("drive 90.1 50", "too far");
    Stage::lot().ana_driving(0).start().refuses("drive 54 54", "needs 5.0 m");
    assert_eq!(Stage::lot().ana_driving(10).play("drive 40 50").x("car"), 40);
    Stage::lot().ana_driving(10).start().refuses("drive 39 50", "cannot reverse");
    Stage::lot().ana_driving(11).start().refuses("drive 45 50", "cannot reverse");
}

#[test]
fn r9_the_edge_is_a_wall_except_at_an_exit() {
    let west = |pieces| {
        Stage::map(pieces).car("car", "at: (20, 50), heading: 180, speed: 9").able("ana", "crew", "drives: 'car'")
    };
    assert_eq!(west("").play("dice 1 1 1 1 1 1; drive -5 50").sdp("car"), 44);
    assert!(west("exits: [(name: 'west', from: (0, 40), to: (0, 60))]").play("drive -5 50").has("car", "escaped"));
}

#[test]
fn momentum_limits_speeding_up_and_slowing_down() {
    assert_eq!(momentum(5).start().refuses("drive 76 50", "too far").play("drive 75 50").x("car"), 75);
    assert_eq!([10, 30].map(|speed| momentum(speed).play("end").x("car")), [50, 65]);
    assert_eq!(Stage::lot().ana_driving(30).play("end").x("car"), 50);
    momentum(21).start().refuses("stop", "too fast");
    assert_eq!(momentum(20).play("stop; end").x("car"), 50);
}

#[test]
fn momentum_makes_contact_a_ram_only_after_ten_metres() {
    let into = |x| momentum(0).car("van", &format!("at: ({x}, 50)")).play("dice 1 1 1 1 1 1; drive 70 50").sdp("van");
    assert_eq!([into(64.0), into(64.8)], [50, 44]);
}

#[test]
fn r25_a_vehicle_slides_on_its_lost_drivers_turn_unless_a_passenger_takes_over() {
    let stage = Stage::lot().ana_driving(30).able("kit", "crew", "rides: 'car'");
    assert!(stage.play("drive 80 50; surrender; end; end").log().contains("No driver"));
    let mut table = stage.play("drive 80 50; surrender; end; take_wheel");
    table.refuses("exit", "Move is used").play("end; drive 100 50");
    assert!(!table.log().contains("No driver"));
}

#[test]
fn r6_letting_go_before_driving_is_no_way_to_brake() {
    assert!(Stage::lot().ana_driving(40).play("let_go; end").has("car", "out_of_control"));
}

#[test]
fn a_maneuvers_odds_are_the_drivers_own_when_a_passenger_is_holding_fire() {
    let stage = Stage::lot()
        .car("car", "at: (50, 50), speed: 20")
        .crew("cy", "rides: 'car', skills: {'handgun': 1}, weapons: ['heavy_pistol']")
        .crew("ana", "drives: 'car', ref: 6, skills: {'drive': 6}")
        .gang("bo", "at: (55, 54)");
    // 12 against DV 17 is one chance in two, though Cy shoots before the turn is made.
    let odds = stage.play("hold bo; end").odds("maneuver bootleg_turn after 15");
    assert_eq!((&odds["success"], &odds["sampled"]), (&"1/2".into(), &false.into()));
}

#[test]
fn going_somewhere_pulls_clear_of_a_vehicle_alongside_rather_than_swinging_into_it() {
    let table = momentum(20).car("van", "at: (51, 51.85)").play("go 75 62");
    assert!(table.x("car") > 65, "{}", table.log());
    assert!(!table.log().contains("bumps") && table.sdp("car") == 50);
}
