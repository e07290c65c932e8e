//! Collisions, damage, and people on foot.

use super::*;

/// The SUV stands three hexes ahead.
fn oncoming(van: &str) -> Table {
    pair("speed: 4", &format!("at: (10, 47), {van}"))
}

fn on_foot(car: &str, walker: &str) -> Table {
    let car = format!("id: 'car', is: 'sedan', at: (10, 50), {car}");
    Table::new(&scene("", "WipeOut", &[&car], &[ANA, &format!("id: 'cy', {walker}")]))
}

#[test]
fn x10_the_target_makes_a_basic_save_and_the_mover_stops() {
    // Against DC 16, with Pilot +9. The sedan deals 14 + 8 to Hardness 10; the SUV 6 + 8 to Hardness 9.
    for (save, damage) in [(7, 1), (6, 12), (1, 34)] {
        let mut table = oncoming("");
        table.play(&format!("dice {save} 7 7 2 2 2 20 20; drive 10 46"));
        assert_eq!((table.hit_points("van"), table.hit_points("car")), (48 - damage, 37), "on {save}");
        assert_eq!(table.motion("car"), [10, 48, 0, 0]);
    }
    let mut table = oncoming("");
    table.play("dice 17; drive 10 46");
    assert_eq!((table.motion("car"), table.hit_points("car"), table.hit_points("van")), ([10, 46, 0, 4], 42, 48));
}

#[test]
fn x10_occupants_save_against_what_passed_hardness() {
    // 12 passes to Bo and 5 to Ana, with Reflex +7 against DC 15.
    for (saves, hp) in [("8 7", (14, 15)), ("7 18", (8, 20)), ("18 1", (20, 10))] {
        let mut table = oncoming("");
        table.play(&format!("dice 6 7 7 2 2 2 {saves}; drive 10 46"));
        assert_eq!((table.hit_points("bo"), table.hit_points("ana")), hp, "on {saves}");
    }
}

#[test]
fn vehicles_that_share_a_hex_are_drawn_apart() {
    let mut table = oncoming("");
    let board = table.play("dice 17; drive 10 47").0.fight.board();
    assert_eq!(table.motion("car")[..2], table.motion("van")[..2]);
    assert!(board.tokens[0].pose.at.distance(board.tokens[1].pose.at) > (1.6 + 1.75) / 2.0);
}

#[test]
fn x10_a_wall_or_the_edge_deals_the_mover_its_own_damage() {
    let mut table = solo("sedan", "speed: 6", &patch("Town", (10, 47)));
    table.play("dice 5 5 20; drive route fff speed 6");
    assert_eq!((table.motion("car"), table.hit_points("car")), ([10, 48, 0, 0], 42 - (10 + 12 - 9)));
    let mut table = Table::new(&scene("", "WipeOut", &["id: 'car', is: 'sedan', at: (0, 1), speed: 6"], &[ANA]));
    assert_eq!(table.play("dice 5 5 20; end").motion("car"), [0, 0, 0, 0]);
    assert!(table.log().contains("the edge of the map"));
}

#[test]
fn x4_at_half_hp_a_vehicle_is_broken() {
    let dials = |hp: i32| {
        let table = solo("sedan", &format!("hp: {hp}"), "");
        let numbers = ["maneuverability", "cruise", "top_speed"].map(|it| table.unit("car")[it].take());
        json!([table.has("car", "broken"), numbers])
    };
    assert_eq!([dials(22), dials(21)], [json!([false, [2, 6, 9]]), json!([true, [3, 5, 7]])]);
    solo("sedan", "hp: 21, speed: 5", "").refuse("drive 10 44", "push").refuse("drive route rffrff", "1 hex more");
}

#[test]
fn x4_a_wreck_is_difficult_terrain_with_its_crew_on_foot() {
    let mut table = oncoming("hp: 5");
    table.play("dice 6 7 7 1 1 1 20 20; drive 10 46");
    assert!(table.has("van", "destroyed"));
    assert_eq!(json!([table.unit("bo")["aboard"], table.unit("bo")["y"]]), json!([null, 47]));
    table.play("end; walk 11 47; end").refuse("drive route ff", "too far");
    assert_eq!(table.play("drive 10 47").motion("car"), [10, 47, 0, 2]);
}

#[test]
fn x10_an_enemy_on_foot_is_run_down_and_a_friend_is_not() {
    // 6 + 8, with Reflex +7 against DC 16.
    for (save, hp) in [(19, 20), (9, 13), (8, 6), (1, 0)] {
        let mut table = on_foot("speed: 4", "side: 'gang', at: (10, 48)");
        table.play(&format!("dice {save} 3 3; drive 10 46"));
        assert_eq!((table.hit_points("cy"), table.motion("car")), (hp, [10, 46, 0, 4]), "on {save}");
    }
    assert_eq!(on_foot("speed: 4", "side: 'crew', at: (10, 48)").play("dice 1; drive 10 46").hit_points("cy"), 20);
}

#[test]
fn x10_a_hex_on_foot_takes_three_actions_and_boarding_one() {
    let mut table = on_foot("", "side: 'crew', at: (10, 49)");
    table.play("end").refuse("enter car", "not in this hex").refuse("walk 10 51", "next hex");
    table.play("walk 10 50").refuse("enter car", "no actions").play("end; exit").refuse("walk 10 49", "3 actions");
    assert_eq!(table.play("end; enter car; drive 10 48").motion("car"), [10, 48, 0, 2]);
    table.refuse("exit", "moving");
    on_foot("", "side: 'gang', at: (10, 50)").play("end").refuse("enter car", "enemy");
}
