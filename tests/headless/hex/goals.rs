//! Each way to win.

use super::*;

const EXIT: &str = "exits: [(name: 'line', along: [(9, 46), (10, 46)])]";

/// Ana's sedan is on the rear flank of Bo's SUV, three hexes short of the line.
fn chase(goal: &str, van: &str, people: [&str; 2]) -> Table {
    let van = format!("id: 'van', is: 'suv', at: (9, 49), speed: 4, {van}");
    Table::new(&scene(EXIT, goal, &["id: 'car', is: 'sedan', at: (10, 50), speed: 4", &van], &people))
}

#[test]
fn x12_a_runner_at_rest_beside_an_enemy_is_caught_whoever_goes_first() {
    let goal = "Stop(runner: 'van', exit: 'line')";
    let mut table = chase(goal, "", [ANA, BO]);
    assert_eq!(table.play("dice 20; maneuver pit van").winner(), json!([false, null]));
    assert_eq!(table.play("end").winner(), json!([true, "crew"]));
    let mut table = chase(goal, "", [BO, ANA]);
    assert_eq!(table.play("stop; end; drive 10 47; end").winner(), json!([true, "crew"]));
    assert_eq!(chase(goal, "", [BO, ANA]).play("stop; end; drive route rff; end").winner(), json!([false, null]));
}

#[test]
fn x12_a_runner_wins_at_its_exit_or_by_lasting() {
    let mut table = chase("Stop(runner: 'van', exit: 'line')", "", [ANA, BO]);
    assert_eq!(table.play("drive 10 44; end").winner(), json!([false, null]));
    assert_eq!(table.play("drive 9 44").winner(), json!([true, "gang"]));
    let mut table = chase("Stop(runner: 'van', rounds: 1)", "", [ANA, BO]);
    assert_eq!(table.play("drive 10 47; end; drive 9 45; end").winner(), json!([true, "gang"]));
}

#[test]
fn x12_a_wrecked_runner_is_stopped_unless_it_was_wanted_intact() {
    for (intact, winner) in [(false, "crew"), (true, "gang")] {
        let mut table = chase(&format!("Stop(runner: 'van', intact: {intact})"), "hp: 1", [ANA, BO]);
        assert_eq!(table.play("dice 19 6 6; shoot van").winner(), json!([true, winner]));
    }
}

#[test]
fn x12_the_first_across_the_finish_wins_a_race() {
    let mut table = chase("Race(finish: 'line')", "", [ANA, BO]);
    assert_eq!(table.play("drive 10 47; end; drive 9 43").winner(), json!([true, "gang"]));
    assert_eq!(table.motion("van")[1], 46);
}

#[test]
fn x12_an_escape_needs_the_exit_in_time() {
    let escape = || chase("Escape(side: 'crew', exit: 'line', rounds: 1)", "", [ANA, BO]);
    assert_eq!(escape().play("drive 10 46").winner(), json!([true, "crew"]));
    assert_eq!(escape().play("drive 10 47; end; drive 9 44; end").winner(), json!([true, "gang"]));
}

#[test]
fn x12_a_crew_on_foot_can_fight_but_is_not_driving() {
    for (goal, outcome) in [("LastDriving", json!([true, "crew"])), ("WipeOut", json!([false, null]))] {
        assert_eq!(chase(goal, "hp: 1", [ANA, BO]).play("dice 19 6 6; shoot van").winner(), outcome);
    }
}

#[test]
fn x12_a_race_may_need_a_stop_in_the_finish() {
    let race = || chase("Race(finish: 'line', stop: true)", "", [ANA, BO]);
    assert_eq!(race().play("drive 10 46").winner(), json!([false, null]));
    // Pointing at the finish adds the Dead Stop, at DC 20.
    assert_eq!(race().play("dice 11; go 10 46").winner(), json!([true, "crew"]));
    assert_eq!(race().play("dice 10; go 10 46").winner(), json!([false, null]));
}
