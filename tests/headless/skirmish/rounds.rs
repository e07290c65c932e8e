//! K9's sequence, K12's goals, and hidden units.

use whiplash::{ai::Level, engine::SideId};

use super::*;

fn squads() -> Scene {
    let ours =
        scene().figure("ann", "a", "at: (10, 10)").figure("al", "a", "at: (10, 20)").figure("amy", "a", "at: (10, 30)");
    ours.figure("bob", "b", "at: (100, 10)")
}

fn turn(table: &Table) -> String {
    table.json()["turn"].as_str().unwrap().into()
}

#[test]
fn k9_the_sides_alternate_and_may_pick_any_figure_that_has_not_acted() {
    let mut table = squads().play("");
    assert_eq!([(); 5].map(|()| turn(table.play("end"))), ["bob", "al", "amy", "ann", "bob"]);
    let mut table = squads().play("activate amy; end; end");
    assert_eq!(turn(&table), "ann");
    assert_has(&table.refusal("activate amy"), "not waiting");
    assert_has(&table.refusal("activate bob"), "not waiting");
    assert_has(&table.play("walk 12 10").refusal("activate al"), "begun to act");
}

#[test]
fn k9_reaction_tests_come_before_initiative_and_a_tie_changes_the_lead() {
    let rolled = scene().figure("ann", "a", "at: (10, 10), quality: Green").figure(
        "bob",
        "b",
        "at: (30, 10), quality: Hero, weapons: ['pistol']",
    );
    let mut table = Table::new(&rolled.ron().replace("initiative: 6,", "").replace("initiative: 1,", ""));
    table.play("end; dice 2 5; end; dice 6 1 1; shoot ann; end");
    assert_eq!((turn(&table), number(&table, "ann", "ap")), ("ann".into(), 3.0));
    table.play("dice 4 3 3; end");
    assert!(table.has("ann", "panic") && turn(&table) == "ann");
    table.play("end; dice 5 3 3; end");
    assert!(!table.has("ann", "panic") && turn(&table) == "bob");
}

#[test]
fn k10_quality_sets_the_ap() {
    let ap =
        |quality| number(&scene().figure("ann", "a", &format!("at: (9, 9), quality: {quality}")).play(""), "ann", "ap");
    assert_eq!(["Green", "Average", "Veteran", "Elite", "Hero"].map(ap), [5.0, 6.0, 6.0, 7.0, 8.0]);
}

#[test]
fn k12_a_convoy_must_pass_its_markers_in_order_and_in_time() {
    let convoy = (scene().map("markers: [(name: 'far', at: (100, 60)), (name: 'near', at: (60, 60))]"))
        .goal("Convoy(side: 'a', vehicles: ['own'], route: ['far', 'near'], by_round: 2)")
        .driving("car")
        .figure("bob", "b", "at: (20, 90), weapons: ['rocket']");
    let mut table = convoy.play("drive 95 60");
    assert_eq!(table.json()["over"], false);
    assert_eq!(table.play("end; end; reverse 30").json()["winner"], "a");
    assert_eq!(convoy.play("end; end; end").json()["over"], false);
    assert_eq!(convoy.play("end; end; end; end").json()["winner"], "b");
    let wrecked = convoy.play("end; dice 6 8 8 8 8 8 1 1 1 1 1; shoot own");
    assert!(!wrecked.has("ann", "dead") && wrecked.json()["winner"] == "b");
}

#[test]
fn k12_a_point_is_held_only_with_no_enemy_on_it() {
    let hill = (scene()
        .map("markers: [(name: 'hill', at: (50, 50))]")
        .goal("Hold(side: 'a', marker: 'hill', rounds: 2, by_round: 3)"))
    .figure("ann", "a", "at: (45, 50)")
    .figure("bob", "b", "at: (65, 50)");
    assert_eq!(hill.play("end; end; end").json()["over"], false);
    assert_eq!(hill.play("end; end; end; end").json()["winner"], "a");
    assert_eq!(hill.play("end; end; end; walk 58 50; end; end; end").json()["winner"], "b");
}

#[test]
fn a_hidden_unit_is_absent_until_it_fires_or_is_spotted() {
    let ambush = scene().driving("car").figure("bob", "b", "at: (100, 80), hidden: true, weapons: ['smg']");
    let seen = |table: &Table| table.0.fight.state().board(Some(SideId(0))).tokens.iter().any(|it| it.key == "bob");
    let mut table = ambush.play("drive 60 60");
    assert_has(&table.refusal("shoot bob"), "there is no target");
    assert!(!seen(table.play("end; walk 100 85")));
    assert!(seen(table.play("dice 1; shoot own")));
    assert!(seen(&ambush.play("drive 100 60")));

    let mut solo = ambush.play("");
    solo.0.fight.hand_over(SideId(1), Some(Level::Ganger));
    assert!(!solo.play("reverse 10; end").log().contains("Bob"));
}

#[test]
fn no_refusal_gives_a_hidden_unit_away() {
    let lurker = scene().figure("ann", "a", "at: (20, 60)").figure("bob", "b", "at: (48, 60), hidden: true");
    let table = lurker.play("walk 48 60");
    assert!((44.0..=45.5).contains(&number(&table, "ann", "x")) && !table.has("bob", "hidden"));
    let far = scene().figure("ann", "a", "at: (20, 60)").figure("bob", "b", "at: (90, 60), hidden: true");
    assert_has(&far.play("").refusal("walk 90 60"), "takes 14 AP");

    // The car is 9 by 4 cm: it passes Bob, but would swing into him.
    let verge = scene().driving("car").figure("bob", "b", "at: (60, 64), hidden: true");
    assert_at(&verge.play("drive ahead 40 right 90"), "own", (60.0, 60.0));
    let parked =
        scene().driving("car").vehicle("it", "car", "at: (100, 60), hidden: true").figure("bob", "b", "drives: 'it'");
    assert_has(&parked.play("").refusal("drive ahead 140"), "takes 7 AP");
}
