//! A chase's squares, hazards, maneuvers and endings.

use super::{
    goals::winner,
    stage::{Readings, Stage},
};
use crate::table::Table;

/// A round in which both operators pass and hold.
const IDLE: &str = "end; end; hold; hold;";

fn apart(gap: i32) -> Stage {
    Stage::chase("").pair("", &format!("square: {gap}"))
}

fn squares(table: &Table) -> [i32; 2] {
    [table.square("car"), table.square("van")]
}

/// Bo flees in this, one square ahead.
fn after(is: &str, fields: &str) -> Stage {
    let stage = Stage::chase("").car("car", "").vehicle("van", is, &format!("square: 1, {fields}"));
    stage.able("ana", "crew", "drives: 'car'").able("bo", "gang", "drives: 'van'")
}

fn hazard(is: &str) -> Stage {
    Stage::chase(&format!("hazards: [(round: 2, is: '{is}')]")).pair("", "square: 2")
}

#[test]
fn the_bridge_chase_plays_to_its_end() {
    let mut table = Table::new(include_str!("../../examples/bridge_chase.ron"));
    // 12 + 4 beats DV 15, and 12 + 5 only ties DV 17.
    table.play("end; dice 4 5; end");
    assert_eq!(squares(&table), [1, 3]);
    assert_eq!(winner(table.play(&IDLE.repeat(6))), "nobody");
    assert_eq!(winner(table.play(IDLE)), "thief");
}

#[test]
fn r27_the_gap_is_the_range_band() {
    assert_eq!(
        [0, 1, -1, 2, 3].map(|gap| apart(gap).start().chance("shoot bo")),
        ["9/10", "9/10", "9/10", "7/10", "1/5"]
    );
    apart(7).start().refuses("shoot bo", "out of range").refuses("drive 9 9", "squares");
}

#[test]
fn r30_all_choose_and_only_advancing_rolls() {
    assert_eq!(squares(&apart(3).play("end; dice 6 5; end; advance; advance")), [1, 3]);
    assert_eq!(squares(&apart(3).play("end; dice 6; end; slow; advance")), [-1, 4]);
    assert_eq!(squares(&apart(3).play(IDLE)), [0, 3]);
}

#[test]
fn r30_and_r31_the_dv_follows_move_and_damage() {
    for (is, fields, dv) in [
        ("super_groundcar", "", 13),
        ("high_performance_groundcar", "", 15),
        ("compact_groundcar", "sdp: 25", 17),
        ("compact_groundcar", "sdp: 24", 21),
        ("hauler", "", 21),
        ("hauler", "sdp: 9", 24),
    ] {
        let log = after(is, fields).play("end; dice 5; end; hold; advance").log();
        assert!(log.contains(&format!("= 17, DV {dv}")), "{is} {fields}: {log}");
    }
}

#[test]
fn r31_damage_and_a_pit_together_crash_a_move_of_ten() {
    let boats = |sdp| {
        let stage = Stage::chase("").vehicle("car", "speedboat", "").vehicle(
            "van",
            "cabin_cruiser",
            &format!("square: 1, sdp: {sdp}"),
        );
        stage
            .able("ana", "crew", "drives: 'car'")
            .able("bo", "gang", "drives: 'van'")
            .play("dice 4 2 2 2 2 2 2; maneuver pit van")
    };
    assert!(boats(30).play("end; dice 5; end; hold; advance").log().contains("DV 29"));
    let table = boats(29);
    assert!(
        table.has("van", "crashed")
            && table.has("bo", "whiplash")
            && table.sdp("van") == 17
            && winner(&table) == "crew"
    );
}

#[test]
fn r32_nine_keeps_its_action_in_a_chase_unless_the_switch_says() {
    let operator = |rules, ana: &str| {
        let stage = Stage::chase("").rules(rules).car("car", "").car("van", "square: 1");
        stage
            .crew("ana", &format!("drives: 'car', weapons: ['smg'], {ana}"))
            .able("bo", "gang", "drives: 'van'")
            .start()
    };
    operator("", "ref: 9").play("shoot bo");
    operator("", "ref: 8, moto: 1").play("shoot bo");
    operator("", "ref: 8").refuses("shoot bo", "takes the Action").refuses("maneuver pit van", "takes the Action");
    operator("chase_struggle_at_nine: true", "ref: 9").refuses("shoot bo", "takes the Action");
}

#[test]
fn r32_an_empty_seat_spins_out_unless_someone_takes_it() {
    let stage = apart(2).able("kit", "crew", "rides: 'car'");
    assert_eq!(squares(&stage.play("seat roof; end; end; end; hold")), [-1, 2]);
    assert_eq!(squares(&stage.play("seat roof; end; end; take_wheel; end; hold; hold")), [0, 2]);
}

#[test]
fn r33_a_hazard_is_announced_and_takes_every_operators_action() {
    let mut table = hazard("lane_closure").start();
    assert!(table.0.fight.board().notices.iter().any(|notice| notice.starts_with("Next round: Lane Closure")));
    table.refuses("maneuver hazard", "no hazard").play(IDLE).refuses("shoot bo", "hazard takes the Action");
    assert_eq!(table.chance("maneuver hazard"), "9/10");
    // Dropping back leaves it free to advance. Bo's check comes as his turn ends.
    assert_eq!(squares(table.play("dice 1 1; maneuver hazard; end; dice 2 6; end; advance; hold")), [0, 2]);
}

#[test]
fn r33_a_spin_out_drops_back_and_cannot_advance() {
    let mut table = hazard("oil_slick").play(&format!("{IDLE} dice 3; end; dice 4 6; end"));
    assert_eq!(squares(&table), [-1, 3]);
    assert_eq!(squares(table.play("end; dice 6; end; advance; hold")), [0, 3]);
}

#[test]
fn r33_drawn_hazards_come_on_time_and_do_not_repeat() {
    let stage = Stage::chase("hazard_every: 2, hazard_pool: ['cloudburst', 'toll_barrier']").pair("", "square: 2");
    let log = stage.play(&IDLE.repeat(3)).log();
    assert!(log.contains("Hazard: Cloudburst") && log.contains("Hazard: Toll Barrier"), "{log}");
    assert_eq!(log.matches("Hazard: ").count(), 2);
}

#[test]
fn r34_nos_gains_a_square_whatever_the_roll() {
    let stage = Stage::chase("").pair("upgrades: ['nos']", "square: 4");
    let mut table = stage.play("dice 2; maneuver nos");
    assert_eq!(squares(&table), [1, 4]);
    table.play(IDLE).refuses("maneuver nos", "no NOS");
    let table = stage.play("dice 1 1; maneuver nos");
    assert!(squares(&table) == [0, 4] && table.has("car", "held_back") && table.log().contains("square 1"));
}

#[test]
fn r34_a_pit_lasts_until_the_next_positioning_roll() {
    apart(2).start().refuses("maneuver pit van", "not adjacent");
    assert!(!apart(1).play("dice 3; maneuver pit van").has("van", "pitted"));
    let mut table = apart(1).play(&format!("dice 4; maneuver pit van; {IDLE}"));
    assert_eq!(squares(table.play("end; dice 9; end; hold; advance")), [0, 1]);
    assert_eq!(squares(table.play("end; dice 6; end; hold; advance")), [0, 2]);
}

#[test]
fn r34_pulling_ahead_ends_in_front_or_spins_out() {
    assert_eq!(squares(&apart(1).play("dice 6; maneuver pull_ahead van")), [2, 1]);
    assert_eq!(squares(&apart(1).play("dice 5; maneuver pull_ahead van")), [-1, 1]);
    let harsh = Stage::chase("pull_ahead_crashes: true").pair("", "square: 1");
    assert!(harsh.play("dice 5; maneuver pull_ahead van").has("car", "crashed"));
}

#[test]
fn r34_a_ram_hurts_both_and_holds_the_rammer_back() {
    assert_eq!(apart(1).play("dice 5; maneuver ram van").sdp("van"), 50);
    let table = apart(1).play("dice 6 2 2 2 2 2 2 6; maneuver ram van; end; end");
    assert_eq!((table.sdp("car"), table.sdp("van"), squares(&table)), (38, 38, [0, 1]));
    assert!(table.has("ana", "whiplash") && table.log().contains("Whiplash 2 = 16, DV 17"));
}

#[test]
fn r19_losing_control_in_a_chase_is_a_spin_out() {
    assert_eq!(squares(&apart(1).play("dice 10 1 1 1 1 1 1; shoot van aimed weak_point")), [0, 0]);
}

#[test]
fn r36_a_gap_of_eight_goes_on_and_nine_is_an_escape() {
    let mut table = apart(7).play("end; dice 6; end; hold; advance");
    assert_eq!(winner(&table), "nobody");
    assert_eq!(winner(table.play("end; dice 6 6; end")), "nobody");
    assert_eq!(winner(table.play("end; end; slow; hold")), "gang");
}

#[test]
fn r36_a_vehicle_that_cannot_go_on_ends_it() {
    assert_eq!(winner(&after("compact_groundcar", "sdp: 3").play("dice 5 1 1 1; shoot van")), "crew");
    assert_eq!(
        ["end; surrender", "end; stop", "stop"].map(|script| winner(&apart(1).play(script))),
        ["crew", "crew", "gang"]
    );
}

#[test]
fn r36_a_catch_takes_rounds_running() {
    let mut table = Stage::chase("catch_after: 2").pair("", "square: 1").play(&format!("{IDLE} end; end; slow; hold"));
    assert_eq!(winner(table.play("end; end; hold; slow")), "nobody");
    assert_eq!(winner(table.play(IDLE)), "crew");
}

#[test]
fn r36_with_several_a_side_stragglers_drop_out() {
    let mut table = apart(2)
        .car("slow", "square: -6")
        .able("kit", "crew", "drives: 'slow'")
        .play("end; end; end; hold; hold; slow");
    assert!(table.has("slow", "left_behind") && winner(&table) == "nobody");
    assert_eq!(table.play(IDLE).json()["round"], 3);
}

#[test]
fn a_prize_that_is_wanted_whole_must_not_be_wrecked() {
    let stage = |intact| {
        Stage::chase(&format!("prize: 'van', intact: {intact}"))
            .pair("", "square: 1, sdp: 3")
            .car("escort", "square: 2")
            .able("cy", "gang", "drives: 'escort'")
    };
    assert_eq!([true, false].map(|intact| winner(&stage(intact).play("dice 5 1 1 1; shoot van"))), ["gang", "crew"]);
}

#[test]
fn a_stopped_chase_carries_on_with_damage_and_crews_kept() {
    let mut table = after("compact_groundcar", "sdp: 5").play("dice 5 1 1 1 5 1 2 2; shoot bo; shoot van; carry_on");
    assert_eq!((table.hp("bo"), table.sdp("van"), &table.unit("bo")["aboard"]), (32, 0, &"van".into()));
    assert!(table.unit("van")["square"].is_null() && winner(&table) == "nobody");
    assert_eq!(table.play("end; end").json()["round"], 2);
    apart(8).play("end; end; slow; hold").refuses("carry_on", "no fight");
}
