//! K3 to K6, and K9 to K11's Hit Rolls and wounds.

use super::*;

/// Ann stands at (20, 60), and Bob drives `it`, whose centre is at (x, 60).
fn range(ann: &str, is: &str, x: u32, speed: f32) -> Scene {
    (scene().figure("ann", "a", &format!("at: (20, 60), {ann}")))
        .vehicle("it", is, &format!("at: ({x}, 60), speed: {speed}"))
        .figure("bob", "b", "drives: 'it', armour: 9")
        .bystander("b")
}

fn duel(ann: &str, bob: &str) -> Scene {
    scene().figure("ann", "a", &format!("at: (20, 60), {ann}")).figure("bob", "b", bob).bystander("a").bystander("b")
}

fn chance(table: &mut Table, line: &str) -> String {
    table.odds(line)["success"].as_str().unwrap().into()
}

#[test]
fn k3_fire_from_inside_takes_1_for_each_ap_moved_and_a_driver_1_more() {
    let car = scene().vehicle("own", "car", "at: (20, 60)");
    let car = (car.figure("ann", "a", "drives: 'own', quality: Hero, weapons: ['rifle', 'pistol', 'machine_pistol']"))
        .figure("al", "a", "rides: 'own', quality: Hero, weapons: ['rifle']")
        .figure("bob", "b", "at: (20, 95)");
    assert_eq!(chance(&mut car.play(""), "shoot bob"), "1/2");
    assert_eq!(chance(&mut car.play("drive 25 60"), "shoot bob with machine_pistol"), "1/3");
    assert_has(&car.play("").refusal("shoot bob with rifle"), "only a pistol or machine pistol");
    assert_eq!(chance(&mut car.play("activate al"), "shoot bob"), "2/3");
    assert_eq!(chance(&mut car.play("reverse 5; end; end"), "shoot bob"), "1/2");
    assert_eq!(chance(&mut car.play("turn 20; end; end"), "shoot bob"), "1/6");
    assert_eq!(chance(&mut car.play("turn 20; end; end; end; activate al"), "shoot bob"), "2/3");
}

#[test]
fn k3_built_in_weapons_fire_as_normal_and_once_a_round() {
    let apc = scene().driving("wheeled_apc").figure("al", "a", "rides: 'own'").figure("bob", "b", "at: (60, 80)");
    let mut table = apc.play("drive 60 60");
    assert_eq!(chance(&mut table, "shoot bob"), "1/3");
    table.play("dice 1 1 1 1 1; burst bob; shoot bob with turret; end; end");
    assert_has(&table.refusal("shoot bob with turret"), "only 3 AP");
}

#[test]
fn k4_a_vehicle_is_easier_to_hit_for_its_size_and_harder_for_its_speed() {
    let shot = |is, speed| chance(&mut range("quality: Elite, weapons: ['rifle']", is, 80, speed).play(""), "shoot it");
    assert_eq!(["motorbike", "car", "truck_4x4"].map(|is| shot(is, 0.0)), ["1/2", "2/3", "5/6"]);
    let speeds = [29.9, 30.0, 40.0, 40.1, 50.0, 50.1, 60.1];
    assert_eq!(speeds.map(|speed| shot("truck_4x4", speed)), ["5/6", "2/3", "2/3", "1/2", "1/2", "1/3", "1/6"]);
}

#[test]
fn k4_speed_is_the_distance_of_the_latest_activation() {
    let mut table = range("weapons: ['rifle']", "car", 60, 50.0).play("");
    assert_eq!(chance(&mut table, "shoot it"), "1/12");
    table.play("end; drive 80 60; drive 95 60; end; end");
    assert_eq!((number(&table, "it", "speed"), chance(&mut table, "shoot it")), (35.0, "1/6".into()));
    assert_eq!(chance(table.play("end; end; end"), "shoot it"), "1/3");
}

#[test]
fn k5_the_bands_give_the_stated_odds() {
    // A hit comes 5 times in 6. Of hits with 2d6 on a car, 1/3 + 1/12 tell and 1/12 destroy.
    let car = range("quality: Hero, weapons: ['pistol']", "car", 32, 0.0).play("").odds("shoot it");
    assert_eq!((&car["success"], &car["sampled"]), (&"5/6".into(), &false.into()));
    assert_eq!([&car["damage"]["it"]["spread"]["1"], &car["damage"]["it"]["out"]], ["25/72", "5/72"]);
    // With 3d8 on an APC, (173 + 35) / 512 tell and 35/512 destroy.
    let apc = range("quality: Hero, weapons: ['shotgun']", "tracked_apc", 32, 0.0).play("").odds("shoot it");
    assert_eq!([&apc["damage"]["it"]["spread"]["1"], &apc["damage"]["it"]["out"]], ["65/192", "175/3072"]);
}

#[test]
fn k5_below_the_bands_nothing_happens_and_nothing_adds_up() {
    let mut table = range("weapons: ['pistol']", "car", 32, 0.0).play("dice 6 3 4 6 3 4 6 3 4");
    table.play("shoot it; shoot it; shoot it");
    assert_eq!(table.log().matches("It is unharmed").count(), 3);
    assert!(!table.log().contains("major damage"));
}

#[test]
fn k5_major_damage_does_nothing_stalls_or_burns() {
    let apc = range("weapons: ['shotgun']", "wheeled_apc", 35, 0.0);
    for face in [1, 2] {
        assert_at(&apc.play(&format!("dice 6 5 5 5 {face}; shoot it; end; drive 50 60")), "it", (50.0, 60.0));
    }
    for face in [3, 4] {
        let mut table = apc.play(&format!("dice 6 8 8 3 {face}; shoot it; end"));
        assert_has(&table.refusal("drive 50 60"), "stalled");
        assert_has(&table.refusal("shoot ann"), "stalled");
        assert_at(table.play("end; end; end; drive 50 60"), "it", (50.0, 60.0));
    }
    let mut table = apc.play("dice 6 5 5 5 5 3 3; shoot it");
    assert!(table.has("it", "on_fire") && table.has("bob", "panic") && table.unit("bob")["aboard"].is_null());
    assert_has(&table.play("end").refusal("enter it"), "wreck");
    assert!(apc.play("dice 6 5 5 5 6 3 4; shoot it").has("bob", "dead"));
}

#[test]
fn k5_a_vehicle_that_has_had_its_go_is_stalled_next_round() {
    let late = scene().driving("car").figure("bob", "b", "at: (20, 70), weapons: ['pistol']");
    let mut table = late.play("end; dice 6 4 4 3; shoot own; end");
    assert_has(&table.refusal("drive 50 60"), "stalled");
    assert_at(table.play("end; end; drive 50 60"), "own", (50.0, 60.0));
}

#[test]
fn k6_a_wreck_rolls_on_and_all_aboard_take_3d6_through_armour() {
    let car = range("weapons: ['pistol']", "car", 32, 0.0).figure("bea", "b", "rides: 'it', armour: 9");
    let table = car.play("dice 6 5 6  4 5  2 2 3  1 2 3; shoot it");
    assert_at(&table, "it", (41.0, 60.0));
    assert!(table.has("it", "destroyed") && table.has("bob", "dead") && table.has("bea", "panic"));
    assert!((number(&table, "bea", "x") - 41.0).hypot(number(&table, "bea", "y") - 60.0) < 8.0);
    let walled = car.map("buildings: [(from: (40, 50), to: (50, 70))]").play("dice 6 5 6 6 6; shoot it");
    assert_at(&walled, "it", (35.5, 60.0));
}

#[test]
fn k9_a_wound_is_the_dice_less_armour_and_kills_at_toughness() {
    let after = |bob: &str, dice: &str| {
        let table =
            duel("weapons: ['pistol']", &format!("at: (50, 60), {bob}")).play(&format!("dice {dice}; shoot bob"));
        (table.has("bob", "panic"), table.has("bob", "dead"))
    };
    assert_eq!(after("", "5 6 6"), (false, false));
    assert_eq!(after("", "6 3 3"), (true, false));
    assert_eq!(after("", "6 3 4"), (false, true));
    assert_eq!(after("quality: Hero", "6 3 4"), (true, false));
    assert_eq!(after("quality: Hero", "6 4 4"), (false, true));
    assert_eq!(after("armour: 2", "6 4 4"), (true, false));
    assert_eq!(after("armour: 2", "6 1 1"), (false, false));
}

#[test]
fn k10_range_quality_and_cover_change_the_roll() {
    let at = |x: f32| duel("weapons: ['pistol']", &format!("at: ({x}, 60)"));
    // Bases are 2.5 cm, and range runs from edge to edge.
    assert_eq!(
        [25.5, 25.6, 37.5, 37.6, 62.5].map(|x| chance(&mut at(x).play(""), "shoot bob")),
        ["1/2", "1/3", "1/3", "1/6", "1/6"]
    );
    assert_has(&at(63.5).play("").refusal("shoot bob"), "reaches 40 cm");
    let by = |quality| {
        chance(&mut duel(&format!("quality: {quality}, weapons: ['pistol']"), "at: (25, 60)").play(""), "shoot bob")
    };
    assert_eq!(["Green", "Average", "Veteran", "Elite", "Hero"].map(by), ["1/3", "1/2", "2/3", "5/6", "5/6"]);
    let behind = |map| chance(&mut at(36.0).map(map).play(""), "shoot bob");
    assert_eq!(behind("cover: [(is: 'ruin', at: (33, 60), heading: 90)]"), "1/6");
    assert_eq!(behind("cover: [(is: 'ruin', at: (23, 60), heading: 90)]"), "1/3");
    assert_eq!(behind("areas: [(surface: Gravel, from: (30, 50), to: (40, 70))]"), "1/6");
    assert_eq!(chance(&mut at(36.0).vehicle("van", "car", "at: (28, 60), heading: 90").play(""), "shoot bob"), "1/6");
    assert_has(&at(36.0).map("walls: [[(30, 50), (30, 70)]]").play("").refusal("shoot bob"), "out of sight");
}

#[test]
fn k10_where_7_is_needed_a_6_and_then_a_4_hits() {
    let green = duel("quality: Green, weapons: ['pistol']", "at: (50, 60)");
    assert_eq!(chance(&mut green.play(""), "shoot bob"), "1/12");
    assert!(!green.play("dice 6 3 6 6; shoot bob").has("bob", "dead"));
    assert!(green.play("dice 6 4 6 6; shoot bob").has("bob", "dead"));
}

#[test]
fn k10_where_8_is_needed_the_second_die_needs_5_and_beyond_that_6() {
    // A car is +1 to be hit, and -2, -3, -4 and -9 at these speeds.
    let car = |speed| range("weapons: ['rifle']", "car", 60, speed);
    let chances = [50.0, 60.0, 70.0, 120.0].map(|speed| chance(&mut car(speed).play(""), "shoot it"));
    assert_eq!(chances, ["1/12", "1/18", "1/36", "1/36"]);
    assert!(!car(60.0).play("dice 6 4 6 6 6; shoot it").has("it", "destroyed"));
    let table = car(60.0).play("dice 6 5 6 6 6; shoot it");
    assert!(table.has("it", "destroyed") && table.log().contains("needs 6, then 5+"));
}

#[test]
fn the_log_takes_armour_off_a_wound_before_comparing_it() {
    let log = duel("weapons: ['rifle']", "at: (50, 60), armour: 2").play("dice 6 2 2 3; shoot bob").log();
    assert_has(&log, "+ 1 - armour 2 = 6, under 7: Bob is wounded");
}

#[test]
fn k10_a_burst_rolls_its_dice_for_2_ap_and_3_ap_is_the_most() {
    let rifle = duel("weapons: ['rifle', 'rocket', 'pistol']", "at: (60, 60), armour: 1");
    assert_eq!(chance(&mut rifle.play(""), "burst bob"), "91/216");
    let mut table = rifle.play("dice 6 2 6  1 1 1  2 2 3; shoot bob burst");
    assert!(table.has("bob", "dead") && table.log().contains("2 hits") && number(&table, "ann", "ap") == 4.0);
    assert_has(&table.refusal("shoot bob"), "nothing there");
    let mut table = rifle.play("dice 1 1 1 1; burst bob; shoot bob");
    assert_has(&table.refusal("shoot bob"), "only 3 AP");
    assert_has(&rifle.play("").refusal("burst bob with pistol"), "no bursts");
    assert_eq!(number(&rifle.play("dice 1; shoot bob with rocket"), "ann", "ap"), 3.0);
}

#[test]
fn k10_the_loser_of_close_combat_takes_2d6() {
    let fight = duel("quality: Veteran", "at: (24, 60)");
    assert_eq!(chance(&mut fight.play(""), "strike bob"), "7/12");
    assert!(fight.play("dice 3 3 3 4; strike bob").has("bob", "dead"));
    assert_eq!(number(&fight.play("dice 3 4; strike bob"), "ann", "ap"), 5.0);
    let lost = fight.play("dice 3 5 1 1; strike bob");
    assert!(lost.has("ann", "panic") && number(&lost, "ann", "ap") == 2.0);
    assert_has(&fight.play("dice 3 5 6 6; strike bob").refusal("walk 10 60"), "dead");
    assert_has(&duel("", "at: (26, 60)").play("").refusal("strike bob"), "not within 3 cm");
}

#[test]
fn k11_only_a_motorbikes_riders_can_be_fired_at() {
    assert_has(&range("weapons: ['rifle']", "car", 40, 0.0).play("").refusal("shoot bob"), "inside a vehicle");
    let mut bike = range("weapons: ['rifle']", "motorbike", 40, 30.0).play("");
    assert_eq!(chance(&mut bike, "shoot bob"), "1/6");
    bike.play("dice 6 6 6 6; shoot bob");
    assert!(bike.has("bob", "dead") && !bike.has("it", "destroyed"));
}

#[test]
fn the_odds_of_a_burst_at_a_full_truck_are_exact() {
    let truck = (0..3).fold(range("weapons: ['rifle']", "truck_4x4", 40, 0.0), |it, n| {
        it.figure(&format!("b{n}"), "b", "rides: 'it'")
    });
    assert_eq!(truck.play("").odds("burst it")["sampled"], false);
}
