//! Attacks.

use super::*;

/// The lowest face that hits.
fn needs(table: &mut Table, line: &str) -> u32 {
    let [critical, hit, ..] = table.faces(line);
    21 - critical - hit
}

/// Cy stands at (10, 50) with a rifle, and Bo is in a vehicle.
fn sniper(map: &str, van: &str) -> Table {
    let cy = "id: 'cy', side: 'crew', at: (10, 50), weapons: ['rifle', 'shotgun']";
    Table::new(&scene(map, "WipeOut", &[&format!("id: 'van', {van}")], &[cy, BO]))
}

#[test]
fn x11_each_further_attack_and_increment_is_harder() {
    let mut table = pair("", "at: (10, 49)");
    let rolls = [0; 3].map(|_| (needs(&mut table, "shoot van"), table.play("dice 1; shoot van")).0);
    assert_eq!(rolls, [4, 9, 14]);
    table.refuse("shoot van", "no actions");
    for (row, face) in [(48, 4), (47, 6), (38, 14)] {
        assert_eq!(needs(&mut sniper("", &format!("is: 'suv', at: (10, {row})")), "shoot van"), face);
    }
    sniper("", "is: 'suv', at: (10, 37)").refuse("shoot van", "out of range");
    sniper("", "is: 'suv', at: (10, 43)").refuse("shoot van with shotgun", "out of range");
}

#[test]
fn x11_speed_spoils_aim_and_raises_a_vehicles_ac() {
    for (car, van, face) in [(6, 0, 6), (7, 0, 8), (0, 7, 7)] {
        let mut table = pair(&format!("speed: {car}"), &format!("at: (11, 50), speed: {van}"));
        assert_eq!(needs(&mut table, "shoot van"), face);
    }
    let mut table = pair("speed: 6", "at: (11, 50)");
    assert_eq!(needs(table.play("dice 1; maneuver bootleg_turn 1"), "shoot van"), 8);
}

#[test]
fn x11_a_dead_stop_steadies_the_aim_and_an_ordinary_stop_does_not() {
    let beside = |row| pair("speed: 4", &format!("at: (11, {row})"));
    assert_eq!(needs(beside(48).play("stop"), "shoot van"), 6);
    assert_eq!(needs(beside(50).play("dice 11; maneuver dead_stop"), "shoot van"), 4);
}

#[test]
fn x11_occupants_have_cover_and_riders_none() {
    assert_eq!(needs(&mut sniper("", "is: 'suv', at: (10, 49)"), "shoot bo"), 12);
    assert_eq!(needs(&mut sniper("", "is: 'motorcycle', at: (10, 49)"), "shoot bo"), 8);
}

#[test]
fn x11_a_critical_hit_doubles_for_people_and_not_for_vehicles() {
    let near = || sniper("", "is: 'suv', at: (10, 49)");
    assert_eq!(near().play("dice 19 4 5; shoot bo").hit_points("bo"), 11);
    assert_eq!(near().play("dice 20 4 5; shoot bo").hit_points("bo"), 2);
    assert_eq!(near().play("dice 20 9 9; shoot van").hit_points("van"), 40);
    assert_eq!(near().play("dice 20 3 3 3; shoot van with shotgun").hit_points("van"), 48);
    assert_eq!(near().play("dice 20 5 5; shoot bo").winner(), json!([true, "crew"]));
}

#[test]
fn x11_a_pilot_uses_a_pistol() {
    let people = [&format!("{ANA}, weapons: ['rifle', 'pistol']"), "id: 'bo', side: 'gang', at: (10, 49)"];
    let mut table = Table::new(&scene("", "WipeOut", &["id: 'car', is: 'sedan', at: (10, 50)"], &people));
    assert_eq!(table.refuse("shoot bo with rifle", "one hand").play("dice 8 6 6; shoot bo").hit_points("bo"), 8);
}

#[test]
fn buildings_and_rock_block_sight_and_water_does_not() {
    let across = |land| sniper(&patch(land, (10, 48)), "is: 'suv', at: (10, 46)");
    across("Town").refuse("shoot van", "line of sight");
    across("Rock").refuse("shoot van", "line of sight");
    assert_eq!(needs(&mut across("Water"), "shoot van"), 6);
}

#[test]
fn a_hidden_vehicle_is_absent_until_it_attacks_or_is_hit() {
    let seen = |table: &Table| table.0.fight.state().board(Some(whiplash::engine::SideId(0))).tokens.len();
    let hidden = || pair("speed: 4", "at: (10, 47), hidden: true");
    assert_eq!(seen(hidden().refuse("shoot van", "no target")), 2);
    assert_eq!(seen(hidden().play("dice 7; drive 10 46")), 4);
    assert_eq!(seen(hidden().play("stop; end; drive 10 46")), 2);
    assert_eq!(seen(hidden().play("stop; end; shoot car")), 4);
}

#[test]
fn a_hidden_vehicle_is_not_given_away_by_refusing_to_reverse() {
    // Reversing into it is a collision, which Bo fails to avoid.
    let mut table = pair("speed: 0", "at: (10, 51), hidden: true");
    table.play("dice 6 10 10 1 1 1 20; reverse");
    assert_eq!((table.motion("car"), table.hit_points("van")), ([10, 50, 0, 0], 36));
    pair("speed: 0", "at: (10, 51)").refuse("reverse", "blocked");
}
