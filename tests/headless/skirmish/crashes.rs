//! K7 and K8.

use super::*;

fn pedestrian(fields: &str) -> Scene {
    scene().driving("truck_4x4").figure("bob", "b", fields).bystander("b")
}

/// Ann's truck, with its nose at x = 25, and Bob's car, with its near end `gap` cm further on.
fn traffic(gap: f32, heading: u32) -> Scene {
    let car =
        scene().driving("truck_4x4").vehicle("it", "car", &format!("at: ({}, 60), heading: {heading}", 29.5 + gap));
    car.figure("bob", "b", "drives: 'it'").bystander("a").bystander("b")
}

#[test]
fn the_roadblock_example_plays() {
    let mut table = Table::new(include_str!("../../examples/roadblock.ron"));
    table.play("dice 4 3 4; drive 60 60; end");
    assert_at(&table, "truck", (60.0, 60.0));
    assert!(table.has("sentry", "dead") && table.json()["turn"] == "captain");
    table.play("dice 2 8 8 8 8 8 1 1 6 6 6; shoot truck");
    assert!(table.has("truck", "destroyed") && table.json()["winner"] == "guards");
}

#[test]
fn k7_a_pedestrian_is_hit_panics_or_gets_clear() {
    let fates = |quality: &str| {
        let stage = pedestrian(&format!("at: (45, 60), armour: 9, quality: {quality}"));
        let fate = |face| {
            let table = stage.play(&format!("dice {face} 4 4; drive 60 60"));
            assert_at(&table, "own", (60.0, 60.0));
            assert_eq!(table.unit("own")["conditions"], serde_json::json!([]));
            match (table.has("bob", "dead"), table.has("bob", "panic"), (number(&table, "bob", "y") - 60.0).abs()) {
                (true, ..) => 'h',
                (_, true, 3.5..6.0) => 'p',
                (_, false, 3.5..6.0) => 'c',
                _ => '?',
            }
        };
        ((1..=6).map(fate).collect::<String>(), stage.play("").odds("drive 60 60")["success"].take())
    };
    assert_eq!(fates("Elite"), ("hhhhpp".into(), "1/3".into()));
    assert_eq!(fates("Hero"), ("hhhppc".into(), "1/2".into()));
}

#[test]
fn k7_one_who_does_not_evade_is_hit() {
    assert!(pedestrian("at: (45, 60)").play("dice 6 1; drive 60 60; no").has("bob", "dead"));
    assert!(pedestrian("at: (45, 60)").play("dice 6; drive 60 60; yes").has("bob", "panic"));
}

#[test]
fn k7_it_takes_10_cm_straight_and_happens_once_an_activation() {
    let short = pedestrian("at: (36, 60)").play("drive 60 60");
    assert_at(&short, "own", (29.75, 60.0));
    assert_has(&short.log(), "Halts at Bob");
    assert_has(&pedestrian("at: (36.25, 60)").play("drive 60 60").log(), "bears down on Bob");
    assert_has(&pedestrian("at: (40, 60)").play("drive 28 60; drive 60 60").log(), "bears down on Bob");

    let bike = scene().vehicle("own", "motorbike", "at: (20, 60)").figure("ann", "a", "drives: 'own', quality: Hero");
    let mut table = bike.figure("bob", "b", "at: (45, 60)").play("dice 6; drive 45 60");
    assert_has(&table.refusal("ram bob"), "no run at it");
}

#[test]
fn k8_a_ram_trades_ram_mods_and_impact_and_ends_the_activation() {
    // Impact 3: the car takes 1d8 + 3, and the truck 1d6 + 1.
    let mut table = traffic(39.0, 0).play("dice 4 6; drive 100 60");
    assert_at(&table, "own", (59.0, 60.0));
    assert_has(&table.log(), "Impact 3; [4] + 3 = 7, under 8: It is unharmed; [6] + 1 = 7, under 10");
    assert_has(&table.refusal("shoot it"), "ram ended");
    let odds = traffic(39.0, 0).play("").odds("ram it");
    assert_eq!(odds["rams"], "1/1");
    let exact = traffic(39.0, 0).play("").odds("drive 100 60");
    assert_eq!([&exact["damage"]["it"]["spread"]["1"], &exact["damage"]["it"]["out"]], ["1/2", "1/8"]);
    assert!(traffic(39.0, 0).play("dice 8 1; drive 100 60").has("it", "destroyed"));
}

#[test]
fn k8_impact_is_for_each_full_10_cm_of_the_last_run_and_6_at_most() {
    for (gap, impact) in [(9.0, 0), (10.0, 1), (40.0, 4), (85.0, 6)] {
        assert_has(&traffic(gap, 0).play("dice 1 1; drive 170 60").log(), &format!("Impact {impact}"));
    }
    assert_has(&traffic(45.0, 0).play("dice 1 1; drive ahead 30 left 1 ahead 30").log(), "Impact 1");
}

#[test]
fn k8_head_on_the_mover_takes_all_the_impact() {
    assert_has(
        &traffic(40.0, 180).play("dice 1 6 1; drive 100 60").log(),
        "[6] + 4 = 10, 10 or more: major damage to Own",
    );
}

#[test]
fn k8_a_wall_deals_1d6_and_the_impact_and_the_edge_nothing() {
    let wall = scene().map("buildings: [(from: (75, 50), to: (90, 70))]").driving("car").bystander("a");
    let table = wall.play("dice 6; drive 100 60");
    assert!(table.has("own", "destroyed") && table.log().contains("[6] + 5 = 11"));
    let edge = scene().driving("car").play("reverse 30");
    assert_at(&edge, "own", (4.5, 60.0));
    assert!(!edge.log().contains("rams"));
}

#[test]
fn low_cover_stops_wheels_but_not_tracks_or_hover() {
    let bags = scene().map("cover: [(is: 'sandbags', at: (40, 60), heading: 90, sections: 6)]");
    assert_has(&bags.clone().driving("wheeled_apc").play("drive 60 60").log(), "rams a barricade");
    for is in ["tracked_apc", "hover_light_tank"] {
        assert_at(&bags.clone().driving(is).play("drive 60 60"), "own", (60.0, 60.0));
    }
}
