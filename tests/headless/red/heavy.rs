//! Autofire, shells and explosives.

use whiplash::{ai::Level, engine::SideId};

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

#[test]
fn r17_an_explosive_can_be_aimed_at_open_ground() {
    // Bo is behind the wall's end. The ground at (70, 50) is 20 m off, so DV 15.
    let stage = armed(Stage::map("walls: [[(60, 40), (60, 49)]]"), "grenade_launcher").gang("bo", "at: (70, 46)");
    let mut table = stage.start();
    table.refuses("shoot bo", "sight").refuses("blast 70 44", "sight").refuses("blast 70 -5", "off the map");
    assert_eq!(table.chance("blast 70 50"), "7/10");
    assert!(table.0.fight.actions().contains("blast X Y with grenade_launcher"));
    assert_eq!(
        ["4", "3 3", "3 7"].map(|dice| stage.play(&format!("dice {dice} 2 2 2 2 2 2; blast 70 50")).hp("bo")),
        [23, 35, 23]
    );
    armed(Stage::lot(), "smg").start().refuses("blast 60 50", "only an explosive");
}

#[test]
fn r17_a_rocket_has_exact_odds() {
    let odds = armed(Stage::lot(), "rocket_launcher").gang("bo", "at: (70, 50)").start().odds("shoot bo");
    assert_eq!((&odds["success"], &odds["sampled"]), (&"7/10".into(), &false.into()));
}

#[test]
fn r17_dodged_autofire_hits_as_often_as_a_dodged_shot() {
    let mut table =
        armed(Stage::lot(), "assault_rifle").gang("bo", "at: (70, 50), ref: 8, dex: 8, skills: {'evasion': 4}").start();
    table.0.fight.hand_over(SideId(1), Some(Level::Parked));
    // Both add 12. Two open d10s tie 820 times in 10,000, and the attacker wins half of the rest.
    assert_eq!(["shoot bo", "autofire bo"].map(|line| table.chance(line)), ["459/1000"; 2]);
}
