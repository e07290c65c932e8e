//! Critical injuries, treatment and repair.

use num_rational::Ratio;

use super::{
    attacks::armed,
    stage::{Readings, Stage},
};
use crate::table::Table;

/// Bo is 12 at everything, and his armour stops every shot.
fn range(bo: &str) -> Stage {
    let skills = "{'handgun': 5, 'shoulder_arms': 5, 'melee': 5, 'paramedic': 7}";
    let bo = format!(
        "at: (52, 50), ref: 7, dex: 7, sp: 11, skills: {skills}, weapons: ['heavy_pistol', 'shotgun', 'light_melee'], {bo}"
    );
    armed(Stage::lot(), "medium_pistol").gang("bo", &bo)
}

/// Bo's turn, after a critical that cost him 1 + 5 HP and rolled this on the table.
fn maimed(roll: u8) -> Table {
    range("").play(&format!("dice 5 6 6 {} {}; shoot bo; end", roll / 2, roll - roll / 2))
}

fn brained(roll: u8) -> Table {
    range("").play(&format!("dice 10 1 6 6 {} {}; shoot bo aimed head; end", roll / 2, roll - roll / 2))
}

#[test]
fn r23_criticals_count_in_exact_odds() {
    let stage = Stage::lot()
        .crew("ana", "at: (50, 50), skills: {'handgun': 9}, weapons: ['heavy_pistol']")
        .gang("bo", "at: (60, 50), sp: 7");
    let odds = stage.start().odds("shoot bo");
    let spread = odds["damage"]["bo"]["spread"].as_object().unwrap();
    let fraction = |text: &str| text.parse::<Ratio<i64>>().unwrap();
    let mean: Ratio<i64> =
        spread.iter().map(|(amount, chance)| fraction(amount) * fraction(chance.as_str().unwrap())).sum();
    assert_eq!((mean, &odds["sampled"]), (Ratio::new(871, 240), &false.into()));
}

#[test]
fn r23_two_sixes_deal_five_even_through_armour_and_never_doubled() {
    let tank = armed(Stage::lot(), "medium_pistol").gang("bo", "at: (52, 50), sp: 18");
    assert_eq!(["6 5", "6 6"].map(|dice| tank.play(&format!("dice 5 {dice}; shoot bo")).hp("bo")), [35, 30]);
    assert_eq!((maimed(7).hp("bo"), brained(6).hp("bo")), (29, 28));
}

#[test]
fn r23_each_roll_gives_its_injury_and_one_already_held_is_rerolled() {
    let body = "arm_lost hand_lost collapsed_lung broken_ribs broken_arm foreign_object broken_leg torn_muscle spinal_injury crushed_fingers leg_lost";
    let head = "eye_lost brain_injury damaged_eye concussion broken_jaw foreign_object whiplash cracked_skull damaged_ear crushed_windpipe ear_lost";
    for ((body, head), roll) in body.split(' ').zip(head.split(' ')).zip(2..) {
        assert!(maimed(roll).has("bo", body) && brained(roll).has("bo", head), "{roll}");
    }
    assert!(maimed(7).play("end; dice 5 6 6 3 4 4 4; shoot bo").has("bo", "broken_leg"));
}

#[test]
fn r23_injuries_cost_hands_movement_and_actions() {
    maimed(6).refuses("shoot ana with shotgun", "both hands").play("shoot ana");
    maimed(4).refuses("walk 52 57", "6.0 m left");
    maimed(8).refuses("walk 52 53", "2.0 m left");
    maimed(10).refuses("shoot ana", "Action is used").play("end; end; shoot ana");
    assert_eq!(
        ["walk 52 54", "walk 52 54; walk 52 55; walk 52 56"].map(|walk| maimed(5).play(walk).hp("bo")),
        [29, 24]
    );
    brained(10).play("walk 52 55; end; end").refuses("walk 52 56", "Move is used");
    assert_eq!(maimed(12).play("end").chance("strike bo"), "1/1");
}

#[test]
fn r23_injuries_weigh_on_checks() {
    assert_eq!([2, 3, 4, 5, 8].map(|roll| brained(roll).chance("shoot ana")), ["1/2", "7/10", "7/10", "7/10", "7/10"]);
    assert_eq!(["shoot ana", "shoot ana with shotgun"].map(|line| maimed(11).chance(line)), ["9/10", "1/2"]);
    assert!(maimed(9).play("dice 5 5; strike ana").log().contains("- Injuries 2 = 15"));
    // The helmet is down to SP 10, so 11 leaves 1.
    assert_eq!(brained(9).play("end; dice 10 1 6 5; shoot bo aimed head").hp("bo"), 25);
}

#[test]
fn r22_and_r23_a_wound_to_the_dying_is_critical_and_a_deadly_one_adds_again() {
    let dying = |injury| range("hp: 0").play(&format!("dice 5 6 6 {injury} 3; shoot bo; end")).has("bo", "dead");
    assert_eq!([dying("3 4"), dying("2 2")], [false, true]);
    let bare = armed(Stage::lot(), "medium_pistol").gang("bo", "at: (52, 50), hp: 0");
    assert!(bare.play("dice 5 1 1 4 4; shoot bo").has("bo", "broken_leg"));
}

#[test]
fn r13_treatment_takes_an_action_and_cannot_give_back_what_is_lost() {
    // Whiplash takes 2 off his own 12.
    assert_eq!(brained(8).chance("treat bo whiplash"), "7/10");
    assert!(!brained(8).play("dice 4; treat bo whiplash").refuses("shoot ana", "Action is used").has("bo", "whiplash"));
    assert_eq!(maimed(8).chance("treat bo broken_leg"), "7/10");
    maimed(2).refuses("treat bo arm_lost", "surgeon").refuses("treat bo whiplash", "no such injury");
}

#[test]
fn r4_repair_follows_the_damage_and_waits_for_the_fight_to_end() {
    let garage = |sdp| {
        let stage = Stage::lot().car("car", &format!("at: (50, 50), side: 'crew', sdp: {sdp}"));
        let mut table = stage
            .crew("ana", "at: (50, 52), moto: 1, skills: {'land_vehicle_tech': 3}")
            .gang("bo", "at: (9, 9)")
            .start();
        table.refuses("repair car", "takes hours").play("end; surrender");
        table
    };
    assert_eq!([25, 24, 0].map(|sdp| garage(sdp).chance("repair car")), ["9/10", "3/5", "1/5"]);
    assert!(garage(24).play("dice 4; repair car").log().contains("wastes half a day"));
    let mut table = garage(0);
    let offers = table.0.fight.state().offers();
    assert_eq!(offers.iter().map(|offer| &offer.line).collect::<Vec<_>>(), ["repair car by ana"]);
    assert_eq!(table.play("dice 9; repair car by ana").sdp("car"), 50);
    assert!(table.log().contains("takes a week") && table.0.fight.state().offers().is_empty());
}
