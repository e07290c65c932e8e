//! R26.

use super::{
    attacks::beside_a_van,
    stage::{Readings, Stage},
};

fn fitted(upgrades: &str) -> Stage {
    let skills = "{'drive': 5, 'autofire': 5, 'heavy_weapons': 5}";
    let stage = Stage::lot().car("car", &format!("at: (50, 50), speed: 20, upgrades: [{upgrades}]"));
    stage.crew("ana", &format!("drives: 'car', ref: 7, skills: {skills}"))
}

#[test]
fn r26_chassis_and_seating_change_the_numbers() {
    let table = fitted("'armored_chassis', 'heavy_chassis'").start();
    assert_eq!((table.sdp("car"), table.number("car", "sp")), (70, 13.0));
    let packed =
        |upgrades| (1..6).fold(fitted(upgrades), |stage, seat| stage.crew(&format!("p{seat}"), "rides: 'car'"));
    assert!(packed("").fault().contains("only 4 seats"));
    assert_eq!(packed("'seating'").start().unit("p5")["aboard"], "car");
}

#[test]
fn r26_an_upgrade_must_fit() {
    for (is, upgrades, cause) in [
        ("roadbike", "'heavy_chassis'", "light vehicle"),
        ("roadbike", "'bulletproof_glass'", "light vehicle"),
        ("av_4", "'combat_plow'", "does not fit"),
        ("av_4", "'onboard_rocket_pod'", "needs `heavy_chassis`"),
        ("av_4", "'bulletproof_glass', 'bulletproof_glass', 'bulletproof_glass'", "only 2"),
        ("av_4", "'noss'", "nos"),
    ] {
        let fault = Stage::lot()
            .vehicle("it", is, &format!("at: (50, 50), upgrades: [{upgrades}]"))
            .crew("ana", "at: (9, 9)")
            .fault();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn r26_glass_is_cover_with_a_pool_for_each_seat() {
    let glazed =
        |panes| beside_a_van(Stage::lot(), "heavy_pistol", &format!("upgrades: [{panes}]")).gang("cy", "rides: 'van'");
    let script = "dice 5 5 5 4 5 5 5 5; shoot bo; shoot bo; end; end; end; dice 5 1 1 1 5 1 1 1; shoot bo; shoot cy";
    let (single, double) =
        (glazed("'bulletproof_glass'").play(script), glazed("'bulletproof_glass', 'bulletproof_glass'").play(script));
    assert_eq!([single.hp("bo"), single.hp("cy"), double.hp("bo")], [32, 35, 35]);
}

#[test]
fn r26_nos_buys_a_second_move_once() {
    let mut table = fitted("'nos'").play("drive 90 50; nos; drive 130 50");
    assert_eq!(table.refuses("drive 131 50", "Move is used").play("end").refuses("nos", "no NOS").x("car"), 130);
}

#[test]
fn r26_a_plow_spares_the_rammer_from_the_front_and_hits_harder_with_nos() {
    let stage = fitted("'combat_plow', 'nos'")
        .car("van", "at: (70, 50)")
        .able("bo", "gang", "drives: 'van'")
        .car("back", "at: (42, 50)");
    let twos = "dice 2 2 2 2 2 2 2 2";
    let table = stage.play(&format!("{twos}; drive 90 50"));
    assert_eq!(
        (table.sdp("car"), table.sdp("van"), table.has("ana", "whiplash"), table.has("bo", "whiplash")),
        (50, 38, false, true)
    );
    assert_eq!(stage.play(&format!("nos; {twos}; drive 90 50")).sdp("van"), 34);
    assert_eq!(stage.play(&format!("end; end; {twos}; drive 41 50")).sdp("car"), 38);
}

#[test]
fn r26_the_machine_gun_fires_ahead_on_autofire_three_times() {
    let mut table = fitted("'onboard_machine_gun'").gang("bo", "at: (70, 50)").gang("cy", "at: (50, 70)").start();
    table.refuses("shoot cy", "only fires ahead").play("dice 9 1 2; shoot bo");
    assert_eq!(table.hp("bo"), 23);
    table.play(&"end; end; end; dice 2; shoot bo;".repeat(2)).play("end; end; end").refuses("shoot bo", "empty");
    table.refuses("reload onboard_machine_gun", "cannot be reloaded");
}

#[test]
fn r26_the_flamethrower_burns_until_put_out_and_causes_no_criticals() {
    let mut table = fitted("'onboard_flamethrower'").gang("bo", "at: (50, 54)").play("dice 2 6 6 1; shoot bo");
    assert_eq!(table.hp("bo"), 22);
    assert_eq!(table.play("end; end").hp("bo"), 18);
    assert_eq!(table.play("end; extinguish; end").hp("bo"), 18);
}

#[test]
fn r26_the_rocket_pod_is_an_8d6_explosive() {
    let stage = fitted("'heavy_chassis', 'onboard_rocket_pod'").car("van", "at: (80, 50)");
    assert_eq!(stage.play("dice 4 2 2 2 2 2 2 2 2; shoot van").sdp("van"), 34);
}

#[test]
fn r26_a_turret_is_a_seat_with_a_two_handed_weapon() {
    let stage = fitted("'heavy_chassis', 'heavy_weapon_mount'").rules("passenger_penalty: true");
    let mut table =
        stage.crew("kit", "rides: 'car', ref: 7, skills: {'shoulder_arms': 5}").gang("bo", "at: (10, 50)").play("end");
    table.refuses("shoot bo with turret", "turret").play("seat turret");
    assert_eq!(table.chance("shoot bo"), "9/10");
    assert_eq!(table.play("dice 2 2 2 2 2 2; shoot bo").hp("bo"), 25);
}

#[test]
fn r26_spikes_are_dv_17_or_a_weak_point_hit() {
    let tailed = |x| {
        fitted("'spike_strip'").car("van", &format!("at: ({x}, 50), speed: 20, sp: 2")).able(
            "bo",
            "gang",
            "drives: 'van'",
        )
    };
    assert_eq!([6, 5].map(|face| tailed(40).play(&format!("dice {face} 2 2 2 2 9; spikes van")).sdp("van")), [50, 38]);
    tailed(40).play("dice 6; spikes van; end; end").refuses("spikes van", "no spike strip");
    tailed(30).start().refuses("spikes van", "following closely");
    tailed(60).start().refuses("spikes van", "following closely");
}

#[test]
fn r6_plugs_connect_only_on_starting() {
    let stage = Stage::lot()
        .ana_driving(20)
        .crew("kit", "rides: 'car', ref: 10, plugs: true, weapons: ['shotgun']")
        .gang("bo", "at: (9, 9)");
    let mut table = stage.play("drive 70 50; surrender; end; take_wheel");
    table.refuses("shoot bo", "both hands").play("stop; end; end; start; drive 90 50; end; end; shoot bo");
}
