//! Speed, turning, terrain and control.

use whiplash::{
    content::hexmap::{centre, hex_at},
    fight::Depth,
};

use super::*;

#[test]
fn x7_a_drive_is_from_half_the_speed_to_two_more_within_cruise() {
    assert_eq!(sedan(6).refuse("drive 10 48", "too near").play("drive 10 47").motion("car"), [10, 47, 0, 3]);
    assert_eq!(sedan(6).refuse("drive 10 43", "push").play("drive 10 44").motion("car"), [10, 44, 0, 6]);
    assert_eq!(sedan(0).refuse("drive 10 47", "no route").play("drive 10 48").motion("car"), [10, 48, 0, 2]);
    sedan(6).play("drive 10 44").refuse("drive 10 43", "already moved").refuse("stop", "already moved");
}

#[test]
fn x7_all_of_the_speed_is_spent() {
    let mut table = sedan(6);
    assert_eq!(table.play("drive 10 48 speed 6").motion("car"), [10, 48, 0, 6]);
    assert_eq!(table.play("drive 10 47; end").motion("car"), [10, 44, 0, 6]);
    assert!(!table.has("car", "out_of_control"));
}

#[test]
fn x7_a_push_is_two_actions_against_15_and_the_new_speed() {
    // DC 19 at speed 8: 10 to 19 succeed, and only a 1 is critical.
    assert_eq!(sedan(6).refuse("push 10 41", "no route").faces("push 10 42"), [1, 10, 8, 1]);
    assert_eq!(sedan(6).play("dice 10; push 10 42").motion("car"), [10, 42, 0, 8]);
    assert_eq!(sedan(6).play("dice 9; push 10 42").motion("car"), [10, 44, 0, 6]);
    let mut table = sedan(6);
    assert_eq!(table.play("dice 1; push route rffffffff").motion("car"), [10, 44, 0, 6]);
    assert!(table.has("car", "out_of_control"));
    table.play("dice 2; take_control").refuse("take_control", "no actions");
    sedan(9).refuse("push route ffffffffff speed 10", "to 9");
}

#[test]
fn x7_a_stop_covers_half_of_last_turns_hexes() {
    assert_eq!(sedan(5).play("stop").motion("car"), [10, 48, 0, 0]);
    // Speed 6 through three hexes of crops.
    let mut table = solo("sedan", "speed: 6", "ground: Crops");
    assert_eq!(table.play("drive 10 47; end; stop").motion("car"), [10, 46, 0, 0]);
}

#[test]
fn x7_only_a_vehicle_at_rest_reverses() {
    assert_eq!(sedan(0).play("drive 10 51").motion("car"), [10, 51, 0, 0]);
    sedan(1).refuse("reverse", "moving");
}

#[test]
fn x7_initiative_is_d20_and_pilot_and_a_crew_goes_together() {
    let people = ["id: 'cy', side: 'crew', rides: 'car'", BO, ANA];
    let vehicles = ["id: 'car', is: 'sedan', at: (1, 1)", "id: 'van', is: 'suv', at: (5, 5)"];
    let ron = scene("", "WipeOut", &vehicles, &people).replace("initiative: 48", "pilot: 100");
    let mut table = Table::new(&ron);
    assert!(table.log().contains("+ Pilot 100"));
    let order = [0; 3].map(|_| (table.json()["turn"].take(), table.play("end")).0);
    assert_eq!(order, ["ana", "cy", "bo"]);
}

#[test]
fn x2_turns_need_hexes_between_them_and_the_count_carries_over() {
    sedan(4).refuse("drive route rfrfff", "1 hex more").refuse("drive route rrffff", "too sharp");
    assert_eq!(sedan(4).play("drive route rffrff").motion("car"), [14, 50, 2, 4]);
    let mut table = solo("bus", "speed: 4", "");
    table.play("drive route fffrf; end").refuse("drive route frff", "1 hex more");
    assert_eq!(table.unit("car")["turn_in"], 2);
    assert_eq!(table.play("drive route ffrf").motion("car")[2], 2);
}

#[test]
fn x2_good_turns_a_face_a_hex_and_perfect_two() {
    let mut good = solo("sports_car", "speed: 3", "");
    assert_eq!(good.refuse("drive route rrff", "too sharp").play("drive route rfrfrf").motion("car")[2], 3);
    let mut perfect = solo("sports_car", "speed: 2, upgrades: ['maneuverability']", "");
    assert_eq!(perfect.play("drive route rrfrrf").motion("car"), [10, 51, 4, 2]);
}

#[test]
fn x8_rough_land_costs_more_and_off_road_one_less() {
    for (is, ground, hexes) in
        [("sedan", "Crops", 2), ("sedan", "Woods", 1), ("dirt_bike", "Crops", 4), ("dirt_bike", "Woods", 2)]
    {
        let mut table = solo(is, "speed: 4", &format!("ground: {ground}"));
        assert_eq!(table.play("drive route f speed 4; end").motion("car"), [10, 50 - hexes, 0, 4], "{is} in {ground}");
    }
    assert_eq!(solo("sedan", "", "ground: Woods").play("drive 10 49").motion("car"), [10, 49, 0, 2]);
    let road = "ground: Woods, roads: [(along: [(10, 59), (10, 0)])], areas: [(land: Water, along: [(10, 48)])]";
    assert_eq!(solo("sedan", "speed: 6", road).play("drive 10 44").motion("car"), [10, 44, 0, 6]);
}

#[test]
fn x8_a_hazard_ignores_hardness_and_costs_a_speed() {
    let mut table = solo("sedan", "speed: 6", &patch("Hazard", (10, 49)));
    table.play("dice 3 4; drive route f speed 6; end");
    assert_eq!((table.hit_points("car"), table.motion("car")), (35, [10, 45, 0, 5]));
}

#[test]
fn x8_a_narrow_hex_is_a_wall_to_all_but_medium_vehicles() {
    let gap = patch("Narrow", (10, 48));
    assert_eq!(solo("motorcycle", "speed: 4", &gap).play("drive route ffff").motion("car"), [10, 46, 0, 4]);
    assert_eq!(solo("sedan", "speed: 4", &gap).play("drive route ff").motion("car"), [10, 49, 0, 0]);
}

#[test]
fn x9_an_undriven_vehicle_slows_by_one_until_it_is_controlled_or_rests() {
    let mut table = sedan(6);
    assert_eq!(table.play("end").motion("car"), [10, 45, 0, 5]);
    // DC 16 at speed 5.
    table.refuse("drive 10 41", "out of control").play("dice 6; take_control; end");
    assert_eq!(table.motion("car"), [10, 41, 0, 4]);
    assert_eq!(table.play("dice 6; take_control; drive 10 35").motion("car"), [10, 35, 0, 6]);
    let mut table = sedan(2);
    assert_eq!(table.play("end; end").motion("car"), [10, 49, 0, 0]);
    assert!(!table.has("car", "out_of_control"));
}

#[test]
fn x9_a_passenger_takes_over_from_a_fallen_pilot() {
    let people = [&format!("{ANA}, hp: 0"), "id: 'cy', side: 'crew', rides: 'car'"];
    let start = || Table::new(&scene("", "WipeOut", &["id: 'car', is: 'sedan', at: (10, 50), speed: 5"], &people));
    assert_eq!(start().play("take_wheel; drive 10 44").motion("car"), [10, 44, 0, 6]);
    assert_eq!(start().play("end; dice 6; take_control; drive 10 42").motion("car"), [10, 42, 0, 4]);
}

#[test]
fn pointing_finds_the_least_risky_action_that_gets_there() {
    let line = |table: &Table, to: &str| table.0.fight.preview(&format!("go {to}"), Depth::Plan).unwrap().line;
    let table = sedan(6);
    assert_eq!(line(&table, "10 45"), "drive route fffff speed 5");
    assert_eq!(line(&table, "10 42"), "push route ffffffff speed 8");
    assert_eq!(line(&table, "10 2"), "drive route ffffff speed 6");
    assert_eq!(line(&table, "10 49"), "drive route f speed 3");
    assert!(line(&table, "12 50").starts_with("maneuver drift route rfrf"));
    assert_eq!(line(&solo("bus", "speed: 5", ""), "10 58"), "maneuver bootleg_turn 3 right");
}

#[test]
fn the_board_shows_the_reach_and_the_wait_before_a_turn() {
    let mut table = sedan(0);
    // Three first hexes, five second ones, and one behind.
    let reach = table.0.fight.state().offers().remove(0).reach;
    let middles: Vec<_> = reach.iter().map(|outline| outline.iter().sum::<glam::Vec2>() / 6.0).collect();
    let expected = [(10, 49), (11, 49), (9, 49), (10, 48), (11, 48), (9, 48), (12, 49), (8, 49), (10, 51)];
    assert_eq!(middles.len(), expected.len());
    assert!(expected.iter().all(|&at| middles.iter().any(|middle| middle.distance(centre(hex_at(at))) < 0.01)));
    assert_eq!(table.play("drive route frf").0.fight.board().tokens[0].badge, "Speed 2 · turn in 1");
}

#[test]
fn x7_each_face_turned_adds_2_to_a_push_and_none_can_be_added_later() {
    // DC 19 at speed 8, so 21 and 23.
    assert_eq!(sedan(6).faces("push route rffffffff"), [1, 8, 9, 2]);
    assert_eq!(sedan(6).faces("push route rffflfffff"), [1, 6, 9, 4]);
    let mut table = sedan(6);
    table.play("dice 10; push route ff speed 8").refuse("drive route rf", "straight on");
    assert_eq!(table.play("end").motion("car"), [10, 42, 0, 8]);
}

#[test]
fn a_drive_to_a_hex_dead_ahead_goes_through_what_is_in_the_way() {
    // The hazard deals 7, and takes a hex off speed 5.
    let mut table = solo("sedan", "speed: 6", &patch("Hazard", (10, 48)));
    table.play("dice 3 4; drive 10 46");
    assert_eq!((table.motion("car"), table.hit_points("car")), ([10, 46, 0, 4], 35));
    // With no way round, it is 10 + 12 against Hardness 9.
    let mut table = solo("sedan", "speed: 6", "areas: [(land: Wall, along: [(0, 47), (20, 47)])]");
    table.play("dice 5 5 20; drive 10 44");
    assert_eq!((table.motion("car"), table.hit_points("car")), ([10, 48, 0, 0], 29));
}

#[test]
fn the_log_has_no_coordinates_and_a_sum_keeps_the_roll_apart_from_the_dc() {
    let log = sedan(6).play("drive 10 44").log();
    assert!(log.contains("6 hexes, facing north") && !log.contains("44"), "{log}");
    let table = sedan(6);
    let preview = table.0.fight.preview("push route rffffffff", whiplash::fight::Depth::FirstCheck).unwrap();
    let rows: Vec<_> = preview.check.unwrap().1.rows.iter().map(|(what, value)| format!("{what} {value}")).collect();
    assert_eq!(rows, ["Pilot +9", "Base DC 15", "DC for speed +4", "DC for turns +2", "d20, to reach DC 21"]);
}

#[test]
fn x9_speed_that_a_slide_could_not_spend_is_lost() {
    // Held to 6, it covers five hexes, and has 1 left where the woods cost 3.
    let mut table = solo("sedan", "speed: 6", &patch("Woods", (10, 44)));
    table.play("dice 1 20; push route rffffffff; take_control").refuse("drive route rf", "already moved");
    assert_eq!(table.motion("car"), [10, 45, 0, 6]);
}
