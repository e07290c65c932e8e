//! Shots and blows.

use super::stage::{Readings, Stage};

/// Ana stands at (50, 50), with 12 in every attack.
pub fn armed(stage: Stage, weapon: &str) -> Stage {
    let skills = "{'handgun': 5, 'shoulder_arms': 5, 'melee': 5, 'brawling': 5, 'autofire': 5, 'heavy_weapons': 5, 'athletics': 5}";
    stage.crew("ana", &format!("at: (50, 50), ref: 7, dex: 7, skills: {skills}, weapons: ['{weapon}']"))
}

/// Bo drives a van within Ana's reach.
pub fn beside_a_van(stage: Stage, weapon: &str, van: &str) -> Stage {
    armed(stage, weapon).car("van", &format!("at: (50, 52), {van}")).able("bo", "gang", "drives: 'van'")
}

#[test]
fn r16_the_gap_between_footprints_rounded_up_picks_the_dv() {
    let at = |gap: f32| armed(Stage::lot(), "heavy_pistol").gang("bo", &format!("at: ({}, 50)", 50.6 + gap)).start();
    assert_eq!(
        [6.0, 6.1, 12.0, 12.1, 26.0].map(|gap| at(gap).chance("shoot bo")),
        ["9/10", "7/10", "7/10", "1/5", "7/100"]
    );
    at(201.0).refuses("shoot bo", "out of range");
}

#[test]
fn r17_rof_two_shoots_twice_and_reloading_is_an_action() {
    let range = |weapon| armed(Stage::lot(), weapon).gang("bo", "at: (150, 50), sp: 99");
    range("heavy_pistol").play("shoot bo; shoot bo").refuses("shoot bo", "Action is used");
    range("heavy_pistol").play("shoot bo").refuses("shoot bo aimed head", "Action is used");
    let mut table = range("shotgun").play(&"dice 2; shoot bo; end; end;".repeat(4));
    table.refuses("shoot bo", "empty").play("reload").refuses("shoot bo", "Action is used").play("end; end; shoot bo");
}

#[test]
fn r17_ref_eight_may_dodge_a_shot_and_wins_a_tie() {
    let at = |reflexes| {
        armed(Stage::lot(), "heavy_pistol")
            .gang("bo", &format!("at: (54, 50), ref: {reflexes}, skills: {{'evasion': 4}}"))
    };
    assert_eq!(at(8).play("dice 5 8 1 1 1; shoot bo; yes").hp("bo"), 35);
    assert_eq!(at(8).play("dice 5 7 1 1 1; shoot bo; yes").hp("bo"), 32);
    at(7).play("dice 5 1 1 1; shoot bo").refuses("yes", "no question");
}

#[test]
fn r17_a_melee_weapon_meets_half_sp_and_a_fist_all_of_it() {
    let at = |x| armed(Stage::lot(), "medium_melee").gang("bo", &format!("at: ({x}, 50), sp: 7"));
    assert_eq!(at(52.6).play("dice 5 5 5 5; strike bo").hp("bo"), 29);
    assert_eq!(at(52.6).play("dice 5 5 5 5; strike bo with brawling").hp("bo"), 32);
    at(52.7).start().refuses("strike bo", "out of reach");
}

#[test]
fn r17_a_head_shot_is_at_minus_eight_and_doubles_what_passes_the_helmet() {
    let mut table = armed(Stage::lot(), "heavy_pistol").gang("bo", "at: (54, 50), sp: 11, head_sp: 4").start();
    assert_eq!(table.chance("shoot bo aimed head"), "1/10");
    table.play("dice 10 1 3 3 3; shoot bo aimed head").refuses("shoot bo", "Action is used");
    assert_eq!((table.hp("bo"), table.number("bo", "head_sp"), table.number("bo", "sp")), (25, 3.0, 11.0));
}

#[test]
fn r18_occupants_can_be_shot_and_can_dodge_unless_ducked() {
    let stage =
        beside_a_van(Stage::lot(), "heavy_pistol", "speed: 20").gang("cy", "rides: 'van', ref: 8, weapons: ['smg']");
    assert_eq!(["shoot van", "shoot bo"].map(|line| stage.start().chance(line)), ["9/10", "9/10"]);
    assert_eq!(stage.play("dice 2 9; shoot cy; yes").hp("cy"), 35);
    stage.play("end; end; duck").refuses("shoot ana", "ducked").play("end").refuses("shoot cy", "has ducked");
}

#[test]
fn occupants_need_an_aimed_shot_by_the_switch() {
    let mut table = beside_a_van(Stage::lot().rules("occupants_need_aimed_shot: true"), "heavy_smg", "").start();
    table.refuses("shoot bo autofire", "aimed shot").play("dice 10 2 3 3 3; shoot bo aimed body");
    assert_eq!(table.hp("bo"), 26);
}

#[test]
fn the_driver_is_a_weak_point_by_the_switch() {
    let stage = beside_a_van(Stage::lot().rules("driver_is_weak_point: true"), "heavy_pistol", "");
    assert_eq!(stage.play("dice 10 1 3 3 3; shoot bo aimed body").hp("bo"), 17);
}

#[test]
fn r19_a_weak_point_doubles_after_sp_and_may_cost_control() {
    let shot = |stage, control| {
        beside_a_van(stage, "heavy_pistol", "speed: 20, sp: 4")
            .play(&format!("dice 10 1 3 3 3 {control}; shoot van aimed weak_point"))
    };
    assert_eq!(shot(Stage::lot(), "2").sdp("van"), 40);
    assert!(!shot(Stage::lot(), "2").has("van", "out_of_control"));
    assert!(shot(Stage::lot(), "1 1").has("van", "out_of_control"));
    assert!(!shot(Stage::lot().rules("weak_point_control_check: false"), "1 1").has("van", "out_of_control"));
}

#[test]
fn r19_melee_rolls_only_for_a_moving_weak_point() {
    let chance = |van, line| beside_a_van(Stage::lot(), "medium_melee", van).start().chance(line);
    assert_eq!(chance("", "strike van aimed weak_point"), "1/1");
    assert_eq!(chance("speed: 20", "strike van"), "1/1");
    assert_eq!(chance("speed: 20", "strike van aimed weak_point"), "1/10");
    let rifle = beside_a_van(Stage::lot(), "assault_rifle", "speed: 20");
    assert_eq!(rifle.start().chance("shoot van aimed weak_point"), "7/100");
}

#[test]
fn r20_a_held_action_is_used_in_the_drive_by() {
    let stage = Stage::lot().able("kit", "crew", "rides: 'car'").ana_driving(40).gang("bo", "at: (70, 55)");
    assert_eq!(stage.play("hold bo; end; dice 2 1 1 1 2 1 1 1; drive 90 50").hp("bo"), 29);
    assert_eq!(stage.play("hold; end; drive 70 50; dice 2 1 1 1; shoot bo by kit").hp("bo"), 32);
    stage.play("end").refuses("shoot bo by kit", "no held Action");
}

#[test]
fn r20_held_fire_takes_the_easiest_enemy_and_leaves_the_dying() {
    let stage = Stage::lot().able("kit", "crew", "rides: 'car'").ana_driving(40);
    let stage = stage.gang("bo", "at: (70, 53), hp: 3").gang("cy", "at: (72, 56)").gang("di", "at: (50, 70)");
    for hold in ["hold_fire", "hold bo"] {
        let table = stage.play(&format!("{hold}; end; dice 4 1 1 1 4 1 1 1; drive 90 50"));
        assert_eq!(["bo", "cy", "di"].map(|id| table.hp(id)), [0, 32, 35], "{hold}");
    }
}

#[test]
fn passengers_and_drivers_attack_at_minus_two_by_the_switches() {
    let stage = |switch| {
        Stage::lot().rules(switch).able("kit", "crew", "rides: 'car'").ana_driving(20).able(
            "bo",
            "gang",
            "at: (50, 55)",
        )
    };
    let chances = |switch| ["", "end"].map(|wait| stage(switch).play(wait).chance("shoot bo"));
    assert_eq!(chances(""), ["9/10", "9/10"]);
    assert_eq!(chances("passenger_penalty: true"), ["7/10", "9/10"]);
    assert_eq!(chances("drive_by: true"), ["9/10", "7/10"]);
    let mut table = stage("drive_by: true").play("end");
    table.refuses("shoot bo aimed head", "cannot aim").play("drive 56 50; end; dice 1 1 1 1; shoot ana");
    assert!(table.has("car", "out_of_control"));
}

#[test]
fn r24_cover_blocks_sight_until_its_section_is_destroyed() {
    let stage = Stage::map(
        "cover: [(is: 'fence', at: (53, 50), heading: 90), (is: 'barrier', at: (9, 9)), (is: 'dumpster', at: (19, 9))]",
    );
    let mut table = armed(stage, "heavy_pistol").gang("bo", "at: (56, 50)").start();
    assert_eq!(["cover_1", "cover_2", "cover_3"].map(|key| table.json()["cover"][key]["hp"].clone()), [5, 25, 25]);
    table.refuses("shoot bo", "line of sight").play("dice 5 1 2 2 5 1 1 1; shoot cover_1; shoot bo");
    assert_eq!(table.hp("bo"), 32);
}
