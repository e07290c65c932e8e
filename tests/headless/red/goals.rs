//! Scene goals, and hidden units.

use whiplash::{ai::Level, engine::SideId};

use super::stage::{Readings, Stage};
use crate::table::Table;

fn street(goal: &str) -> Stage {
    Stage::map("exits: [(name: 'gate', from: (80, 40), to: (80, 60))]").goal(goal).ana_driving(9).able(
        "bo",
        "gang",
        "at: (50, 55)",
    )
}

pub fn winner(table: &Table) -> String {
    table.json()["winner"].as_str().unwrap_or("nobody").to_owned()
}

#[test]
fn each_goal_is_won_and_lost_as_it_says() {
    let (escape, survive) = ("Escape(side: 'crew', exit: 'gate', rounds: 2)", "Survive(side: 'crew', rounds: 2)");
    let protect = "Protect(side: 'crew', unit: 'car', rounds: 2)";
    let wreck = "end; dice 9 6 6 6 9 6 6 6; shoot car; shoot car; end; end; dice 9 6 6 6; shoot car";
    for (goal, script, side) in [
        ("WipeOut", "end; end", "nobody"),
        ("WipeOut", "end; surrender", "crew"),
        (escape, "drive 90 50", "crew"),
        (escape, "end; end; end", "nobody"),
        (escape, "end; end; end; end", "gang"),
        (survive, "end; end; end", "nobody"),
        (survive, "end; end; end; end", "crew"),
        (survive, "surrender", "gang"),
        (protect, "drive 90 50", "crew"),
        (protect, "end; end; end; end", "crew"),
        (protect, wreck, "gang"),
    ] {
        assert_eq!(winner(&street(goal).play(script)), side, "{goal}: {script}");
    }
}

#[test]
fn a_goal_must_name_what_is_there() {
    assert!(street("Escape(side: 'crew', exit: 'gait')").fault().contains("gate"));
}

#[test]
fn a_hidden_unit_is_absent_until_it_attacks() {
    let stage = Stage::lot().able("ana", "crew", "at: (50, 50)").able("bo", "gang", "at: (54, 50), hidden: true");
    let mut table = stage.start();
    table.refuses("shoot bo", "`bo`").0.fight.hand_over(SideId(1), Some(Level::Parked));
    assert!(table.unit("bo").is_null() && !table.log().contains("Bo"));
    table.play("dice 2 1 1 1 2 1 1 1; end; dice 2 1 1 1; shoot bo");
    assert_eq!((table.hp("ana"), table.hp("bo")), (29, 32));
}

#[test]
fn driving_into_a_hidden_vehicle_finds_it() {
    let mut table = Stage::lot().ana_driving(20).car("van", "at: (70, 50), hidden: true").start();
    assert_eq!(table.odds("drive 90 50")["rams"], "0/1");
    assert_eq!(table.play("dice 1 1 1 1 1 1; drive 90 50").sdp("van"), 44);
}

#[test]
fn when_time_is_up_an_escape_does_not_wait_for_the_dying() {
    let left_behind = |hp| {
        let stage =
            street("Escape(side: 'crew', exit: 'gate', rounds: 1)").crew("kit", &format!("at: (9, 9), hp: {hp}"));
        winner(&stage.play("drive 90 50; end; dice 2; end; end"))
    };
    assert_eq!([left_behind(0), left_behind(1)], ["crew", "gang"]);
}

#[test]
fn a_hidden_unit_changes_nothing_that_the_other_side_is_shown() {
    let shown = |stage: Stage| {
        let mut table = stage.start();
        table.0.fight.hand_over(SideId(1), Some(Level::Parked));
        table.play("look; actions; odds shoot bo; shoot bo; shoot bo; end; look; odds drive 70 50; drive 70 50; end");
        (table.refusal("shoot spy"), table.0.said(), table.json())
    };
    let stage = Stage::lot().ana_driving(20).gang("bo", "at: (60, 60), body: 30");
    let ambush = stage.clone().car("van", "at: (56, 55), hidden: true").gang("spy", "drives: 'van'");
    let (mut plain, mut hidden) = (shown(stage), shown(ambush));
    // Initiative is told before the AI takes its side.
    [&mut plain.1, &mut hidden.1]
        .into_iter()
        .for_each(|said| drop(said.drain(..said.iter().position(|it| it.contains("Round 1")).unwrap())));
    assert_eq!(plain, hidden);
}
