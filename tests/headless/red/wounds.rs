//! Armour, wounds and dying.

use super::stage::{Readings, Stage};

/// Ana is 12 against DV 13.
fn hurt(ana: &str) -> Stage {
    Stage::lot().able("ana", "crew", &format!("at: (50, 50), {ana}")).gang("bo", "at: (52, 50)")
}

/// Cy has BODY 5 and no HP, and goes after Ana.
fn dying() -> Stage {
    let medic = "at: (50, 50), skills: {'first_aid': 5, 'handgun': 9}, weapons: ['heavy_pistol']";
    Stage::lot().crew("ana", medic).crew("cy", "at: (51, 50), hp: 0")
}

#[test]
fn r21_hp_follows_body_and_will() {
    assert_eq!(
        ["body: 4, will: 4", "body: 4, will: 5", "body: 8, will: 7"].map(|ana| hurt(ana).start().hp("ana")),
        [30, 35, 50]
    );
}

#[test]
fn r21_armour_wears_only_when_pierced() {
    let stage = Stage::lot().able("ana", "crew", "at: (50, 50)").gang("bo", "at: (52, 50), sp: 7");
    let mut table = stage.play("dice 5 2 2 3; shoot bo");
    assert_eq!((table.hp("bo"), table.number("bo", "sp")), (35, 7.0));
    table.play("dice 5 2 3 3; shoot bo");
    assert_eq!((table.hp("bo"), table.number("bo", "sp"), table.number("bo", "head_sp")), (34, 6.0, 7.0));
}

#[test]
fn r21_heavy_armour_slows_its_wearer_but_not_their_vehicle() {
    assert_eq!(["sp: 11", "sp: 13", "sp: 15"].map(|ana| hurt(ana).start().chance("shoot bo")), ["9/10", "7/10", "1/2"]);
    hurt("sp: 13").start().refuses("walk 50 57", "6.0 m left");
    let stage = Stage::lot().car("car", "at: (50, 50), speed: 9").able("ana", "crew", "drives: 'car', sp: 13");
    assert_eq!(stage.play("drive 90 50").x("car"), 90);
}

#[test]
fn r22_wounds_begin_under_half_hp() {
    assert_eq!(["hp: 18", "hp: 17"].map(|ana| hurt(ana).start().chance("shoot bo")), ["9/10", "7/10"]);
    let mut table =
        Stage::lot().gang("bo", "at: (52, 50)").able("ana", "crew", "at: (50, 50), hp: 0").play("dice 1; end");
    assert_eq!(table.refuses("walk 50 53", "2.0 m left").chance("shoot bo"), "1/2");
}

#[test]
fn r22_death_saves_grow_harder() {
    assert!(dying().play("dice 5; end").has("cy", "dead"));
    assert!(!dying().play("dice 4; end; end; dice 3; end").has("cy", "dead"));
    assert!(dying().play("dice 4; end; end; dice 4; end").has("cy", "dead"));
    let giant = Stage::lot().crew("ana", "at: (9, 9)").crew("cy", "at: (51, 50), hp: 0, body: 14");
    assert!(giant.play("dice 10; end").has("cy", "dead"));
}

#[test]
fn r22_a_further_wound_adds_to_the_penalty() {
    assert!(dying().play("dice 5 1 1 1 3 4; shoot cy; dice 4; end").has("cy", "dead"));
}

#[test]
fn r22_stabilising_leaves_them_unconscious_on_one_hp() {
    assert_eq!(dying().play("dice 5; stabilise cy").hp("cy"), 0);
    let table = dying().play("dice 6; stabilise cy; end");
    assert!(table.hp("cy") == 1 && table.has("cy", "unconscious") && table.json()["turn"] == "ana");
}
