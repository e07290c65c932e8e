//! K1, K2, and moving by pointing.

use super::*;
use crate::table::LIBRARY;

fn ap(table: &Table) -> f64 {
    number(table, "ann", "ap")
}

#[test]
fn k1_the_stock_vehicles_have_the_stated_numbers() {
    let shelf = LIBRARY.shelves.iter().find(|shelf| shelf.ruleset() == "skirmish").unwrap();
    let fields = ["id", "cm_per_ap", "major_damage", "destroyed", "ram_mod", "to_be_hit"];
    let rows = shelf.list(whiplash::engine::Listing::Vehicles);
    let rows: Vec<_> = rows.iter().map(|row| fields.map(|it| row[it].to_string()).join(" ").replace('"', "")).collect();
    assert_eq!(
        rows,
        [
            "car 20 8 11 1d6 1",
            "hover_light_tank 20 20 27 3d8 2",
            "motorbike 25 7 10 1d4 0",
            "sports_car 30 8 11 1d6 1",
            "tracked_apc 10 15 20 2d8 2",
            "tracked_light_tank 10 20 27 3d8 2",
            "truck_4x4 15 10 13 1d8 2",
            "wheeled_apc 15 15 20 2d8 2",
        ]
    );
}

#[test]
fn k2_a_vehicle_has_its_drivers_ap_and_a_short_move_costs_a_whole_one() {
    let truck = scene().driving("truck_4x4");
    for (x, left) in [(21, 5.0), (35, 5.0), (36, 4.0), (50, 4.0), (110, 0.0)] {
        let table = truck.play(&format!("drive {x} 60"));
        assert_at(&table, "own", (x.into(), 60.0));
        assert_eq!(ap(&table), left, "{x}");
    }
    assert_has(&truck.play("").refusal("drive 111 60"), "takes 7 AP, with 6 left");
    assert_has(&truck.play("").refusal("drive 200 60"), "off the table");
}

#[test]
fn k2_reversing_is_10_cm_an_ap_and_not_for_motorbikes() {
    assert_eq!(ap(&scene().driving("sports_car").play("drive 10 60")), 5.0);
    let table = scene().driving("sports_car").play("reverse 11");
    assert_eq!((ap(&table), number(&table, "own", "heading")), (4.0, 0.0));
    assert_at(&table, "own", (9.0, 60.0));
    assert_has(&scene().driving("motorbike").play("").refusal("reverse 5"), "cannot reverse");
}

#[test]
fn k2_a_turn_of_up_to_90_degrees_costs_2_ap_after_5_cm() {
    for is in ["car", "wheeled_apc", "hover_light_tank"] {
        let mut table = scene().driving(is).play("");
        assert_has(&table.refusal("drive right 10"), "must move 5 cm");
        assert_has(&table.refusal("drive ahead 4 right 10"), "must move 5 cm");
        assert_has(&table.refusal("drive ahead 5 right 91"), "90 degrees at most");
        table.play("turn right 90");
        assert_at(&table, "own", (25.0, 60.0));
        assert_eq!((ap(&table), number(&table, "own", "heading")), (3.0, 90.0));
        assert_has(&table.refusal("drive left 10"), "must move 5 cm");
    }
}

#[test]
fn k2_a_stationary_bike_or_tracked_vehicle_spins_to_any_facing() {
    for is in ["motorbike", "tracked_apc", "tracked_light_tank"] {
        let table = scene().driving(is).play("turn 170");
        assert_at(&table, "own", (20.0, 60.0));
        assert_eq!((ap(&table), number(&table, "own", "heading")), (4.0, 170.0));
        let mut moving = scene().driving(is).play("drive 25 60");
        assert_has(&moving.refusal("turn 170"), "90 degrees at most");
        assert_has(&moving.play("end").refusal("turn 170"), "90 degrees at most");
        assert_eq!(ap(moving.play("end; turn 170")), 4.0);
    }
}

#[test]
fn k2_getting_in_or_out_costs_1_ap_but_nothing_for_a_motorbike() {
    for (is, each) in [("car", 1.0), ("motorbike", 0.0)] {
        let mut table = scene().driving(is).play("exit");
        assert_eq!((ap(&table), table.unit("ann")["aboard"].is_null()), (6.0 - each, true));
        assert_eq!(ap(table.play("enter own")), 6.0 - 2.0 * each);
        assert_at(table.play("drive 30 60"), "ann", (30.0, 60.0));
    }
}

#[test]
fn seats_are_for_one_side_within_reach_and_a_vehicle_has_one_driver_a_round() {
    let crew = scene().driving("sports_car").figure("al", "a", "rides: 'own'").figure("amy", "a", "at: (30, 55)");
    let mut table = crew.clone().figure("bob", "b", "at: (20, 65)").play("end");
    assert_has(&table.refusal("enter own"), "enemy is aboard");
    assert_has(&table.play("end").refusal("take_wheel"), "already has a driver");
    assert_has(&table.play("end").refusal("enter own"), "not within 3 cm");
    assert_has(&table.play("walk 24 55").refusal("enter own"), "no free seat");
    assert_has(&crew.play("drive 25 60; exit; end; take_wheel").refusal("drive 50 60"), "another driver");
    assert_at(&crew.play("exit; end; take_wheel; drive 50 60"), "own", (50.0, 60.0));
}

#[test]
fn k10_rough_ground_doubles_the_cost_but_not_for_hover() {
    // The patches overlap, and make 20 cm of rough between them.
    let rough = scene().map(
        "areas: [(surface: Gravel, from: (30, 0), to: (45, 120)), (surface: Gravel, from: (50, 120), to: (40, 0))]",
    );
    assert_eq!(ap(&rough.clone().driving("car").play("drive 60 60")), 3.0);
    assert_eq!(ap(&rough.clone().driving("hover_light_tank").play("drive 60 60")), 4.0);
    let walker = rough.figure("ann", "a", "at: (25, 60)");
    assert_eq!(ap(&walker.play("walk 35 60")), 3.0);
    assert_at(&walker.play("go 100 60"), "ann", (42.5, 60.0));
}

#[test]
fn k10_a_figure_moves_5_cm_an_ap_round_walls_and_over_low_cover() {
    let walker = |map| scene().map(map).figure("ann", "a", "at: (20, 60)");
    assert_eq!(ap(&walker("").play("walk 26 60")), 4.0);
    assert_has(&walker("").play("").refusal("walk 51 60"), "takes 7 AP");
    assert_eq!(
        ap(&walker("cover: [(is: 'sandbags', at: (25, 60), heading: 90, sections: 9)]").play("walk 30 60")),
        4.0
    );
    // Out to 7 cm off the line and back is a little over 18 cm.
    assert_eq!(ap(&walker("walls: [[(25, 54), (25, 66)]]").play("walk 30 60")), 2.0);
    assert_has(&walker("buildings: [(from: (25, 50), to: (35, 70))]").play("").refusal("walk 30 60"), "no room");
}

#[test]
fn drive_finds_the_cheapest_turns_to_a_place() {
    // 20 cm ahead, a right angle and 40 cm; or sooner and slantwise, which is no cheaper.
    let table = scene().driving("car").play("drive 40 100");
    assert_at(&table, "own", (40.0, 100.0));
    assert_eq!(ap(&table), 1.0);
    assert_has(&scene().driving("truck_4x4").play("").refusal("drive 100 110"), "AP, with 6 left");
}

#[test]
fn go_gets_as_near_as_it_can_and_never_crashes() {
    assert_at(&scene().driving("truck_4x4").play("go 170 60"), "own", (110.0, 60.0));
    let wavering = scene().driving("car").play("go 60 61");
    assert_eq!((ap(&wavering), number(&wavering, "own", "heading")), (4.0, 0.0));
    let village = (scene().map("buildings: [(from: (45, 50), to: (60, 70))], walls: [[(0, 40), (40, 40)]]"))
        .driving("car")
        .vehicle("parked", "car", "at: (35, 80)")
        .figure("al", "a", "at: (40, 66)");
    let mut moved = 0;
    for (x, y) in (0..12).flat_map(|x| (0..9).map(move |y| (x * 12 - 10, y * 15))) {
        let mut table = village.play("");
        moved += usize::from(table.0.line(&format!("go {x} {y}")).is_ok());
        let log = table.log();
        assert!(!log.contains("rams") && !log.contains("bears down on") && !log.contains("Halts"), "{x} {y}: {log}");
    }
    assert!(moved > 90, "{moved}");
}

#[test]
fn a_plan_states_the_cost_of_each_leg() {
    let table = scene().driving("car").play("");
    let plan = table.0.fight.preview("drive ahead 20 left 45 ahead 15", whiplash::fight::Depth::Plan).unwrap().plan;
    assert_eq!(plan.cost, "4 AP · 35 cm · leaves 2");
    assert_eq!(plan.notes[0], "20 cm ahead (1 AP), 45° left (2 AP), 15 cm ahead (1 AP).");
}
