//! Autofire, shells and explosives.

use super::{
    attacks::{armed, beside_a_van},
    stage::{Readings, Stage},
};

#[test]
fn r17_autofire_multiplies_by_the_margin_up_to_a_limit_and_takes_ten_rounds() {
    // DV 17 at 7 to 12 m.
    let stage = armed(Stage::lot(), "smg").gang("bo", "at: (60, 50), sp: 4");
    assert_eq!(
        [5, 6, 7, 9].map(|face| stage.play(&format!("dice {face} 3 4; shoot bo autofire")).hp("bo")),
        [35, 32, 25, 18]
    );
    let mut table =
        stage.play(&format!("dice 2; shoot bo; end; end; {}", "dice 2; shoot bo autofire; end; end;".repeat(2)));
    table.refuses("shoot bo autofire", "10 rounds");
    stage.start().refuses("shoot bo autofire aimed head", "aimed").refuses("shoot bo shells", "cannot fire that way");
}

#[test]
fn r17_shells_hit_everyone_in_front_within_six_metres() {
    let stage = armed(Stage::lot(), "shotgun")
        .gang("bo", "at: (54, 50)")
        .gang("cy", "at: (55, 52)")
        .gang("far", "at: (58, 50)")
        .gang("behind", "at: (48, 50)");
    let table = stage.play("dice 2 3 3 3; shoot bo shells");
    assert_eq!(["bo", "cy", "far", "behind", "ana"].map(|id| table.hp(id)), [26, 26, 35, 35, 35]);
    assert_eq!(stage.play("dice 1 1; shoot bo shells").hp("bo"), 35);
    stage.start().refuses("shoot far shells", "out of range");
}

#[test]
fn r17_an_explosive_deals_one_roll_to_a_square_and_a_miss_moves_it() {
    let stage = armed(Stage::map("walls: [[(66, 47), (74, 47)]]"), "grenade_launcher")
        .gang("bo", "at: (70, 50)")
        .gang("cy", "at: (74, 54), sp: 4")
        .gang("di", "at: (77, 50)")
        .gang("shielded", "at: (70, 46)");
    let hp = |dice| {
        ["bo", "cy", "di", "shielded"].map(|id| stage.play(&format!("dice {dice} 2 2 2 2 2 2; shoot bo")).hp(id))
    };
    assert_eq!(hp("4"), [23, 27, 35, 35]);
    assert_eq!(hp("3 1"), [35, 27, 23, 35]);
    assert_eq!(stage.start().odds("shoot di")["sampled"], false);
}

#[test]
fn r17_a_quick_target_may_dodge_a_blast() {
    let stage = armed(Stage::lot(), "grenade").gang("bo", "at: (60, 50), ref: 8, dex: 8");
    assert_eq!([8, 7].map(|face| stage.play(&format!("dice 4 {face} 2 2 2 2 2 2; shoot bo; yes")).hp("bo")), [35, 23]);
}

#[test]
fn r17_shells_hit_occupants_unless_ducked_or_behind_glass() {
    let blast = |van| {
        beside_a_van(Stage::lot(), "shotgun", van)
            .gang("cy", "rides: 'van'")
            .play("end; end; duck; end; dice 2 3 3 3; shoot van shells")
    };
    let (plain, glazed) = (blast(""), blast("upgrades: ['bulletproof_glass']"));
    assert_eq!((plain.sdp("van"), plain.hp("bo"), plain.hp("cy"), glazed.hp("bo")), (41, 26, 35, 35));
}
