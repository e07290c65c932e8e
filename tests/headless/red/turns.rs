//! Checks, initiative, walking, and the published worked round.

use num_rational::Ratio;

use super::stage::{Readings, Stage};
use crate::table::Table;

/// Ana is 12 against DV 13.
fn duel(ana: &str) -> Stage {
    Stage::lot().able("ana", "crew", &format!("at: (50, 50), {ana}")).gang("bo", "at: (54, 50)")
}

#[test]
fn the_highway_round_gives_the_results_in_its_header() {
    let mut table = Table::new(include_str!("../../examples/highway_round.ron"));
    table.play(include_str!("../../examples/highway_round.txt"));
    assert_eq!((table.sdp("car"), table.hp("ganger_a"), table.hp("ganger_b")), (41, 26, 23));
    assert_eq!([table.number("ganger_a", "sp"), table.number("ganger_b", "sp")], [6.0, 6.0]);
    assert_eq!(table.json()["odds"][0]["success"], "9/10");
}

#[test]
fn r1_the_odds_table_is_matched_exactly() {
    let rows = [(9, [90, 60, 40, 20, 8, 5, 0]), (12, [92, 90, 70, 50, 10, 8, 3]), (18, [98, 95, 93, 91, 70, 40, 9])];
    // A sniper rifle is DV 15, 16 and 17 at these ranges, and aiming makes a DV 8 harder; Luck makes one easier.
    let shots = [
        ("luck 3", "near with heavy_pistol"),
        ("", "near with heavy_pistol"),
        ("", "mid with sniper_rifle"),
        ("", "farthest with sniper_rifle"),
        ("", "near with heavy_pistol aimed head"),
        ("", "far with sniper_rifle aimed head"),
        ("luck 1", "near with sniper_rifle"),
    ];
    for (total, percents) in rows {
        let skills = format!("skills: {{'handgun': {0}, 'shoulder_arms': {0}}}", total - 5);
        let stage = Stage::lot()
            .crew("ana", &format!("at: (10, 50), luck: 3, {skills}, weapons: ['heavy_pistol', 'sniper_rifle']"))
            .gang("near", "at: (14, 50)")
            .gang("mid", "at: (90, 50)")
            .gang("far", "at: (160, 50)")
            .gang("farthest", "at: (310, 50)");
        for ((luck, shot), percent) in shots.into_iter().zip(percents) {
            let exact = Ratio::new(percent, 100);
            let found = stage.play(luck).chance(&format!("shoot {shot}"));
            assert_eq!(found, format!("{}/{}", exact.numer(), exact.denom()), "{total}: {shot}");
        }
    }
}

#[test]
fn r1_a_tie_with_the_dv_fails() {
    let stage = Stage::lot().able("ana", "crew", "at: (50, 50)").gang("bo", "at: (60, 50)");
    assert_eq!(stage.play("dice 3; shoot bo").hp("bo"), 35);
    assert_eq!(stage.play("dice 4 1 1 1; shoot bo").hp("bo"), 32);
}

#[test]
fn r1_a_ten_adds_a_die_and_a_one_takes_one_away_and_neither_chains() {
    let log = duel("").play("dice 10 10 1 1 1 1 1; shoot bo; shoot bo").log();
    assert!(log.contains("10 + 10 + REF 7 + Handgun 5 = 32"), "{log}");
    assert!(log.contains("1 - 1 + REF 7 + Handgun 5 = 12"), "{log}");
}

#[test]
fn r1_luck_is_declared_first_and_counts_once() {
    let mut table = Stage::lot().able("ana", "crew", "at: (50, 50), luck: 3").gang("bo", "at: (60, 50)").start();
    assert_eq!(table.play("luck 2; dice 2 1 1 1 2; shoot bo; shoot bo").hp("bo"), 32);
    table.refuses("luck 2", "only 1 Luck");
}

#[test]
fn r2_initiative_is_ref_and_a_d10_with_ties_rerolled() {
    use whiplash::{engine::Question, fight::Fight};
    let ron = r#"RedScene(board: Map(width: 20, height: 20), people: [
        (id: "ana", side: "crew", at: (2, 2), ref: 7), (id: "bo", side: "gang", at: (6, 6)),
        (id: "cy", side: "gang", at: (9, 9))])"#;
    let mut fight = Fight::new(crate::table::try_scene(ron).unwrap(), 1);
    fight.act("begin").unwrap();
    // Ana and Bo tie on 11, behind Cy's 17. Bo wins the reroll, 14 to 9.
    for faces in [&[4][..], &[6], &[10, 2], &[2], &[9]] {
        let Some(&Question::Roll(roll)) = fight.question() else { panic!("no roll is asked for") };
        fight.answer(roll.answered(faces.into())).unwrap();
    }
    let order: Vec<_> = fight.board().order.iter().map(|(who, total)| (who.0, *total)).collect();
    assert_eq!(order, [(2, 17), (1, 11), (0, 11)]);
}

#[test]
fn r2_a_move_splits_round_the_action_and_running_doubles_it() {
    duel("").play("walk 50 54; shoot bo; walk 50 60").refuses("walk 50 61", "Move is used").refuses("run", "Action");
    duel("").start().refuses("walk 50 61", "too far").play("run; walk 50 70").refuses("shoot bo", "Action is used");
}
