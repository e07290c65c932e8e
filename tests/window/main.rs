//! Tests of the real window, by real clicks and keys. They need Xvfb, xdotool and a Vulkan driver,
//! so they are ignored unless asked for: `cargo test --test window -- --ignored --test-threads 1`.

mod desk;

use desk::Desk;
use whiplash::{
    engine::{Answer, Cue, PersonId},
    fight::Fight,
};

/// Where the menu has them at 1600 x 900.
const PLAY_BUTTON: (u32, u32) = (220, 300);
const RULESET_TABS: [(u32, u32); 3] = [(500, 60), (600, 60), (720, 60)];
/// The road ahead of the crew's car, as `first_blood` opens.
const ROAD_AHEAD: (u32, u32) = (640, 440);

fn lines_of_the_player(fight: &Fight) -> Vec<&str> {
    fight
        .journal()
        .iter()
        .filter(|entry| entry.side.is_some() && entry.side == fight.viewer())
        .map(|entry| entry.line.as_str())
        .collect()
}

/// Plays to the end, and then shows that the ending screen is up by using its button.
fn finish(desk: &mut Desk) -> Fight {
    let fight = desk.play_to_the_end();
    desk.keys(&["r"]);
    let again = desk.wait_for("the ending screen's Play again", |again| again.seed() != fight.seed());
    assert_eq!(again.board().name, fight.board().name);
    assert_eq!(fight.rerun_from_start().as_ref(), Ok(fight.state()));
    fight
}

#[test]
#[ignore = "needs Xvfb"]
fn one_click_starts_first_blood_and_it_plays_to_its_ending_screen() {
    let mut desk = Desk::open(&[]);
    desk.click_until(PLAY_BUTTON, "the fight to start");
    assert_eq!(desk.fight().board().name, "First Blood");
    // The menu's dice are new each time, and a test's must not be.
    desk.kill_and_start(&["play", "first_blood", "--seed", "3"]);
    desk.wait_for("the seeded fight", |fight| fight.seed() == 3);
    let fight = finish(&mut desk);
    let lines = lines_of_the_player(&fight);
    assert!(
        lines.iter().any(|line| line.starts_with("drive")) && lines.iter().any(|line| line.starts_with("shoot")),
        "{lines:?}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_drives_undo_takes_it_back_and_a_killed_game_resumes() {
    let mut desk = Desk::open(&["play", "tests/fixtures/open_road.ron", "--seed", "1"]);
    let start = desk.wait_for("the first turn", |_| true);
    desk.click_until(ROAD_AHEAD, "the car to move");
    assert!(desk.fight().beats().any(|beat| matches!(beat.told.cue, Some(Cue::Move { .. }))));
    desk.keys(&["z"]);
    desk.wait_for("the undo", |fight| fight.state() == start.state());

    desk.click_until(ROAD_AHEAD, "the car to move again");
    let moved = desk.fight();
    desk.kill_and_start(&[]);
    desk.keys(&["c", "ctrl+s"]);
    desk.wait_for_a_save_by_hand();
    assert_eq!(desk.fight(), moved);
}

fn plays_to_its_end(scene: &str) -> Fight {
    finish(&mut Desk::open(&["play", scene, "--seed", "2"]))
}

#[test]
#[ignore = "needs Xvfb"]
fn a_chase_plays_to_its_end() {
    let fight = plays_to_its_end("tests/examples/bridge_chase.ron");
    let chose = |answer: &Answer| matches!(answer, Answer::Choice { by: PersonId(0), .. });
    assert!(fight.journal().iter().flat_map(|entry| &entry.answers).any(chose), "the player never chose a position");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hex_game_plays_to_its_end() {
    let fight = plays_to_its_end("tests/examples/hex_pursuit.ron");
    assert!(lines_of_the_player(&fight).iter().any(|line| *line != "end"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_skirmish_game_plays_to_its_end() {
    let fight = plays_to_its_end("tests/examples/roadblock.ron");
    assert!(lines_of_the_player(&fight).iter().any(|line| *line != "end"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_quick_fight_starts_under_each_ruleset() {
    let mut desk = Desk::open(&[]);
    desk.keys(&["f"]);
    for (ruleset, tab) in ["red", "hex", "skirmish"].into_iter().zip(RULESET_TABS) {
        desk.click(tab);
        desk.keys(&["Return"]);
        let fight = desk.wait_for(ruleset, |fight| fight.state().ruleset() == ruleset);
        assert_eq!(fight.board().sides.iter().map(|side| side.name.as_str()).collect::<Vec<_>>(), ["blue", "orange"]);
        desk.keys(&["Escape", "m"]);
    }
}
