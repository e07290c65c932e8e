//! The five maneuvers, in each of their degrees.

use super::*;

/// The sedan is on the SUV's right rear flank. With Bo's Pilot of +9, a PIT at speed 4 is DC 21.
fn flanking() -> Table {
    pair("speed: 4", "at: (9, 49), speed: 4")
}

/// A master before a narrow hex and then a hazard. At speed 4 a Ski needs a 12.
fn skier(is: &str, rank: &str) -> Table {
    let map = "areas: [(land: Narrow, along: [(10, 48)]), (land: Hazard, along: [(10, 47)])]";
    let car = format!("id: 'car', is: '{is}', at: (10, 50), speed: 4");
    Table::new(&scene(map, "WipeOut", &[&car], &[&format!("{ANA}, rank: {rank}")]))
}

#[test]
fn the_test_values_are_matched() {
    assert_eq!(sedan(6).faces("maneuver drift"), [1, 7, 9, 3]);
    assert_eq!(sedan(6).faces("maneuver bootleg_turn 3"), [1, 5, 9, 5]);
    assert_eq!(solo("sports_car", "speed: 10", "").faces("maneuver dead_stop"), [0, 1, 6, 13]);
    let pursuit = include_str!("../../examples/hex_pursuit.ron");
    assert_eq!(Table::new(&pursuit.replace("speed: 6", "speed: 4")).faces("maneuver pit getaway"), [1, 10, 8, 1]);
    // As it stands, at speed 6, that is DC 21.
    assert_eq!(Table::new(pursuit).faces("maneuver pit getaway"), [1, 8, 9, 2]);
}

#[test]
fn x1_a_natural_20_or_1_moves_the_degree_a_step() {
    let at = |pilot: i32| {
        let ron = scene(
            "",
            "WipeOut",
            &["id: 'car', is: 'sedan', at: (9, 9), speed: 4"],
            &[&format!("{ANA}, pilot: {pilot}")],
        );
        Table::new(&ron).faces("maneuver drift")
    };
    assert_eq!([at(50), at(-50), at(19)], [[19, 1, 0, 0], [0, 0, 1, 19], [10, 9, 1, 0]]);
}

#[test]
fn x6_maneuvers_need_training() {
    skier("sedan", "Untrained").refuse("maneuver drift", "trained").refuse("maneuver dead_stop", "trained");
    skier("sedan", "Trained").refuse("maneuver ski", "expert");
    skier("bus", "Master").refuse("maneuver ski", "cannot ski");
    skier("motorcycle", "Master").refuse("maneuver ski", "cannot ski");
}

#[test]
fn x6_a_bootleg_turn_ends_the_move_and_halves_speed() {
    // DC 17, 20 and 24 at speed 6.
    for (turn, face, heading) in [("1", 8, 1), ("1", 7, 0), ("2 left", 11, 4), ("2", 10, 0), ("3", 15, 3), ("3", 14, 0)]
    {
        let mut table = sedan(6);
        table.play(&format!("dice {face}; maneuver bootleg_turn {turn}")).refuse("drive 10 47", "already moved");
        assert_eq!(table.play("end").motion("car"), [10, 50, heading, 3], "{turn} on {face}");
        assert!(!table.has("car", "out_of_control"));
    }
    assert!(sedan(6).play("dice 5; maneuver bootleg_turn 3").has("car", "out_of_control"));
    sedan(6).refuse("maneuver bootleg_turn 0", "from 1 to 3").refuse("maneuver bootleg_turn 4", "whole number");
}

#[test]
fn x6_a_maneuver_can_come_between_the_hexes_of_a_move() {
    let mut table = sedan(6);
    table.play("drive route rf speed 6; dice 11; maneuver bootleg_turn 2; end");
    assert_eq!(table.motion("car"), [11, 49, 3, 3]);
    let mut table = sedan(6);
    table.play("drive route rf speed 6; dice 13; maneuver drift; drive route rf; end");
    assert_eq!(table.motion("car"), [15, 51, 2, 5]);
}

#[test]
fn x6_a_dead_stop_takes_two_actions() {
    // DC 24 at speed 6.
    for (face, row, speed) in [(15, 50, 0), (14, 47, 0), (5, 47, 6)] {
        let mut table = sedan(6);
        assert_eq!(table.play(&format!("dice {face}; maneuver dead_stop; end")).motion("car"), [10, row, 0, speed]);
        assert_eq!(table.has("car", "out_of_control"), speed > 0);
    }
    sedan(6).play("dice 5 5; maneuver drift; maneuver drift").refuse("maneuver dead_stop", "2 actions");
}

#[test]
fn x6_a_dead_stop_can_follow_a_drive_but_never_outruns_a_push() {
    // DC 24 at speed 6. A failure runs on for half of last turn's 6 hexes.
    for (face, row) in [(15, 48), (14, 45)] {
        let mut table = sedan(6);
        table.play(&format!("drive 10 48 speed 6; dice {face}; maneuver dead_stop; end"));
        assert_eq!(table.motion("car"), [10, row, 0, 0]);
    }
    // Half of 9 is 4, but 6 hexes and 3 more make the top speed.
    assert_eq!(sedan(9).play("dice 14; maneuver dead_stop 10 44").motion("car"), [10, 41, 0, 0]);
    sedan(6).play("dice 20; push 10 42").refuse("maneuver dead_stop", "2 actions");
}

#[test]
fn x6_a_drift_tightens_turns_and_may_cost_a_speed() {
    // DC 22 at speed 6.
    for (face, speed, tighter) in [(20, 6, true), (13, 5, true), (12, 6, false), (3, 5, false)] {
        let mut table = sedan(6);
        assert_eq!(table.play(&format!("dice {face}; maneuver drift")).motion("car")[3], speed);
        assert_eq!(table.0.line("drive route rfrff").is_ok(), tighter, "on {face}");
    }
    sedan(6)
        .play("dice 13; maneuver drift")
        .refuse("drive route ffffff speed 6", "to 5")
        .refuse("drive 10 44", "speed 5");
    sedan(6).play("dice 20; maneuver drift; drive 10 44; end").refuse("drive route rfrff", "more before");
}

#[test]
fn x6_a_pit_deals_half_after_hardness() {
    // The sedan's 2d10 of 16, + 8, less 10, is 14. The SUV's 3d10 of 12, + 8, less 9, is 11.
    for (face, hp, speed) in [(20, (42, 41), 0), (12, (37, 41), 0), (11, (37, 41), 4)] {
        let mut table = flanking();
        table.play(&format!("dice {face} 8 8 4 4 4; maneuver pit van"));
        assert_eq!((table.hit_points("car"), table.hit_points("van")), hp, "on {face}");
        assert_eq!((table.motion("car"), table.motion("van")), ([10, 50, 0, speed], [9, 49, 0, speed]));
    }
    for (save, lost) in [(8, false), (7, true)] {
        let mut table = flanking();
        assert_eq!(table.play(&format!("dice 2 {save}; maneuver pit van")).has("car", "out_of_control"), lost);
        assert_eq!((table.hit_points("car"), table.hit_points("van")), (42, 48));
    }
}

#[test]
fn x6_a_pit_needs_the_rear_flank_and_is_easier_on_the_small() {
    for van in ["at: (10, 49)", "at: (9, 50)", "at: (9, 49), heading: 3", "at: (9, 48)"] {
        pair("speed: 4", van).refuse("maneuver pit van", "rear flank");
    }
    let vehicles = ["id: 'car', is: 'suv', at: (10, 50), speed: 4", "id: 'van', is: 'motorcycle', at: (11, 49)"];
    // 19, less 4 for two sizes.
    assert_eq!(Table::new(&scene("", "WipeOut", &vehicles, &[ANA, BO])).faces("maneuver pit van"), [5, 10, 4, 1]);
    let mut table = pair("speed: 4", "at: (9, 45), speed: 4");
    assert_eq!(table.play("dice 20; pit van").motion("van")[3], 0);
}

#[test]
fn x6_a_ski_clears_narrow_hexes_and_hazards_for_a_turn() {
    let mut table = skier("sedan", "Master");
    table.play("dice 12; maneuver ski; drive 10 46; end");
    assert_eq!((table.motion("car"), table.hit_points("car")), ([10, 46, 0, 4], 42));
    assert!(!table.has("car", "skiing"));
    skier("sedan", "Master").play("dice 11; maneuver ski").refuse("drive route ffff", "blocked");
    assert!(skier("sedan", "Master").play("dice 2; maneuver ski").has("car", "out_of_control"));
    assert_eq!(skier("suv", "Master").play("dice 11; maneuver ski 10 46").motion("car"), [10, 50, 0, 4]);
    assert_eq!(skier("suv", "Master").play("dice 12; maneuver ski 10 46").motion("car"), [10, 46, 0, 4]);
}
