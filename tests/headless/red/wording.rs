//! How lines are read, and how the fight is put into words.

use whiplash::{
    ai::Level,
    engine::{SideId, Voice},
    simulate::play_out,
};

use super::{
    attacks::beside_a_van,
    scenes::{red, red_scenes},
    stage::{Readings, Stage},
};

#[test]
fn dice_typed_before_an_answer_are_rolled_for_it() {
    let stage = Stage::chase("").pair("", "square: 3");
    for script in [
        "end; dice 6 5; end",
        "end; end; dice 6 5; advance; advance",
        "end; end; dice 6; advance; dice 5; advance",
        "end; dice 6; end; advance; dice 5; advance",
        "dice 2 2 2; end; end; dice 6 5; advance",
    ] {
        let table = stage.play(script);
        assert!(table.log().contains("[6] + REF 7 + Drive 5 = 18") && table.log().contains("[5] + REF 7"), "{script}");
        assert_eq!((table.square("car"), table.square("van")), (1, 3), "{script}");
    }
}

#[test]
fn dice_typed_instead_of_an_answer_are_for_the_next_action() {
    let stage = Stage::lot().able("ana", "crew", "at: (50, 50)").gang("bo", "at: (54, 50), ref: 8");
    assert_eq!(stage.play("dice 5 1 1 1; shoot bo; dice 5 2 2 2; shoot bo").hp("bo"), 26);
}

#[test]
fn an_answer_has_odds() {
    let mut table = Stage::chase("").pair("sdp: 24", "square: 3").play("end; end; odds advance; hold; slow");
    assert_eq!((table.0.odds.pop().unwrap()["success"].take(), table.square("van")), ("1/10".into(), 2));
}

#[test]
fn nos_and_a_ram_are_typed_alike_on_either_board() {
    let stage = Stage::lot().pair("at: (50, 50), speed: 40, upgrades: ['nos']", "at: (110, 50)");
    assert_eq!(stage.play("maneuver nos; dice 1 1 1 1 1 1; maneuver ram van").sdp("van"), 44);
    stage.start().refuses("maneuver pit van", "only in a chase");
}

#[test]
fn a_switch_that_calls_for_aiming_at_an_occupant_is_followed() {
    let under = |switch| beside_a_van(Stage::lot().rules(switch), "heavy_pistol", "");
    assert_eq!(under("driver_is_weak_point: true").play("dice 10 2 2 2 2; shoot bo aimed weak_point").hp("bo"), 23);
    let mut table = under("occupants_need_aimed_shot: true").start();
    assert_eq!(table.chance("shoot bo"), "1/10");
    assert_eq!(table.play("dice 10 2 2 2 2; shoot bo").refuses("shoot bo", "Action").hp("bo"), 29);
}

#[test]
fn a_chase_can_begin_with_a_wheel_still_to_be_taken() {
    let stage = Stage::chase("").car("car", "").car("van", "square: 3").able("ana", "crew", "drives: 'car'");
    assert_eq!(stage.able("bo", "gang", "rides: 'van'").play("end; end; hold").square("van"), 2);
}

#[test]
fn a_crash_is_told_briefly_and_from_as_far_as_it_was_driven() {
    let log = Stage::lot()
        .pair("at: (50, 50), speed: 40", "at: (74.4, 50)")
        .crew("kit", "rides: 'car'")
        .play("dice 1 1 1 1 1 1; drive 90 50")
        .log();
    for told in ["Ana drives: 20 m", "Bo's car: 6 damage", "Ana, Kit and Bo have Whiplash."] {
        assert!(log.contains(told), "{log}");
    }
}

#[test]
fn a_hidden_passenger_is_not_named_in_a_crash() {
    let stage =
        Stage::map("walls: [[(70, 0), (70, 100)]]").crew("ana", "at: (9, 9)").car("van", "at: (50, 50), speed: 40");
    let mut table =
        stage.able("bo", "gang", "drives: 'van'").gang("spy", "rides: 'van', hidden: true").play("end; drive 90 50");
    table.0.fight.hand_over(SideId(1), Some(Level::Parked));
    assert!(table.log().contains("Bo has Whiplash") && !table.log().contains("Spy"), "{}", table.log());
}

#[test]
fn under_half_a_metre_is_shown_as_a_used_move() {
    let on_foot = Stage::lot().crew("ana", "at: (50, 50)");
    for (stage, most, rest) in
        [(Stage::lot().ana_driving(40), "drive 89.7 50", "drive 90 50"), (on_foot, "walk 59.7 50", "walk 60 50")]
    {
        let mut table = stage.play(most);
        assert_eq!(table.0.fight.board().budget[0], ("Move used".into(), false));
        assert!(!table.0.fight.actions().contains("X Y"));
        table.play(rest);
    }
}

#[test]
fn every_refusal_fits_on_its_button() {
    for (id, start) in red_scenes() {
        play_out(red(&start).clone(), &[Level::Ganger; 2], 1, |red, _| {
            for refusal in red.offers().into_iter().filter_map(|offer| offer.refusal) {
                assert!(refusal.split(':').next().unwrap().chars().count() < 17, "{id}: {refusal}");
            }
        });
    }
}

#[test]
fn one_number_after_an_aerobatic_is_its_height() {
    let stage = Stage::lot().vehicle("av", "av_4", "at: (50, 50), speed: 40").able("ana", "crew", "drives: 'av'");
    assert_eq!(stage.play("dice 6; maneuver aerobatic 50").number("av", "height"), 50.0);
}
