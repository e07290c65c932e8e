//! Stock definitions, mods, quick fights and the house-rules panel.

use serde_json::{Value, json};
use whiplash::{
    content::Source,
    engine::{Listing, Muster, Squad},
    fight::{Fight, text::TextPlay},
    library::Library,
};

use super::stage::{Readings, Stage};
use crate::table::{LIBRARY, Table};

fn vehicle(library: &Library, id: &str) -> Value {
    let mut all = library.shelves.iter().flat_map(|shelf| shelf.list(Listing::Vehicles));
    all.find(|it| it["id"] == id && it["ruleset"] == "red").unwrap()
}

fn modded(files: &[(&str, &str)]) -> (Library, Vec<String>) {
    let (folder, mut library) = (tempfile::tempdir().unwrap(), Library::built_in());
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let faults = library.add(&[folder.path().into()]).faults;
    (library, faults.iter().map(ToString::to_string).collect())
}

fn drive(library: &Library, is: &str) -> Table {
    let ron = format!(
        r#"RedScene(board: Map(width: 200, height: 40), vehicles: [(id: "it", is: "{is}", at: (20, 20), started: true)],
        people: [(id: "ana", side: "crew", drives: "it", ref: 10)])"#
    );
    Table(TextPlay::new(Fight::new(library.scene_from(&Source::new("s.ron".as_ref(), ron)).unwrap(), 1)).unwrap())
}

#[test]
fn r3_the_stock_vehicles_have_their_numbers() {
    for (id, sdp, seats, movement, cost, mph) in [
        ("roadbike", 35, 2, 20, 20, 100),
        ("superbike", 35, 2, 60, 100, 300),
        ("compact_groundcar", 50, 4, 20, 30, 100),
        ("high_performance_groundcar", 50, 2, 40, 50, 200),
        ("super_groundcar", 50, 2, 60, 100, 300),
        ("jetski", 35, 2, 20, 20, 60),
        ("speedboat", 50, 4, 20, 30, 60),
        ("cabin_cruiser", 60, 4, 10, 60, 15),
        ("yacht", 100, 16, 10, 200, 15),
        ("gyrocopter", 35, 2, 20, 20, 100),
        ("helicopter", 60, 4, 40, 40, 200),
        ("av_4", 100, 6, 40, 50, 200),
        ("av_9", 60, 2, 60, 100, 300),
        ("aerozep", 100, 4, 20, 60, 100),
    ] {
        let found = vehicle(&LIBRARY, id);
        let found = ["sdp", "sp", "seats", "move", "cost", "mph", "art"].map(|field| found[field].clone());
        assert_eq!(json!(found), json!([sdp, 0, seats, movement, cost * 1000, mph, id]));
    }
}

#[test]
fn r3_rooms_set_seats_and_cost() {
    let (library, faults) = modded(&[
        ("big.ron", r#"RedVehicle(based_on: "yacht", rooms: 6)"#),
        ("small.ron", r#"RedVehicle(based_on: "yacht", rooms: 3)"#),
    ]);
    assert_eq!(json!([vehicle(&library, "big")["seats"], vehicle(&library, "big")["cost"]]), json!([24, 300_000]));
    assert!(matches!(&faults[..], [fault] if fault.contains("small.ron:1") && fault.contains("from 4")), "{faults:?}");
}

#[test]
fn the_war_rig_loads_with_its_upgrades_and_drives() {
    let (library, _) = modded(&[("war_rig.ron", include_str!("../../examples/war_rig.ron"))]);
    let mut table = drive(&library, "war_rig");
    table.refuses("drive 51 20", "too far").play("drive 50 20");
    assert_eq!((table.sdp("it"), table.x("it")), (100, 50));
}

#[test]
fn a_mod_builds_an_upgrade_from_effects() {
    let (library, faults) = modded(&[
        ("stripped.ron", "RedUpgrade(effects: [Sdp(-10), Move(5), Nos(2)])"),
        ("racer.ron", r#"RedVehicle(based_on: "compact_groundcar", upgrades: ["stripped"])"#),
        ("zap.ron", r#"RedUpgrade(effects: [Weapon("laser")])"#),
    ]);
    let mut table = drive(&library, "racer");
    assert_eq!((table.sdp("it"), table.play("nos; drive 120 20").x("it")), (40, 120));
    assert!(matches!(&faults[..], [fault] if fault.contains("laser")), "{faults:?}");
}

#[test]
fn a_faulty_chase_says_what_is_wrong() {
    for (stage, cause) in [
        (Stage::chase("").pair("at: (1, 1)", ""), "`square`"),
        (Stage::chase("").pair("", "").crew("kit", "at: (1, 1)"), "everyone"),
        (Stage::chase("").pair("", "").car("empty", ""), "someone who `drives`"),
        (Stage::chase("").car("van", "").able("bo", "gang", "drives: 'van'"), "one for a pursuer"),
        (Stage::chase("intact: true").pair("", ""), "`prize`"),
        (Stage::chase("hazards: [(round: 1, is: 'oil_slik')]").pair("", ""), "oil_slick"),
        (Stage::chase("").goal("Survive(side: 'crew', rounds: 2)").pair("", ""), "no `goal`"),
        (Stage::lot().pair("", ""), "`at`"),
    ] {
        assert!(stage.fault().contains(cause), "{}", stage.fault());
    }
}

#[test]
fn a_quick_fight_takes_boats_aircraft_and_chases_or_says_why_not() {
    let red = LIBRARY.shelves.iter().find(|shelf| shelf.ruleset() == "red").unwrap();
    let muster = |scene, vehicles: [Option<&str>; 2]| {
        let squad = |vehicle: Option<&str>| Squad {
            vehicle: vehicle.map(Into::into),
            crew: vec!["pilot".into(), "gunhand".into()],
        };
        let sides = [("us", vehicles[0]), ("them", vehicles[1])]
            .map(|(side, it)| Muster { side: side.into(), squads: vec![squad(it)] });
        red.muster(scene, &sides)
    };
    for (scene, vehicles) in [
        ("harbour_run", [Some("yacht"), Some("roadbike")]),
        ("harbour_run", [Some("speedboat"), None]),
        ("first_blood", [Some("aerozep"), Some("gyrocopter")]),
        ("repo_night", [Some("av_4"), Some("jetski")]),
    ] {
        super::scenes::play_checked(&muster(scene, vehicles).unwrap(), [whiplash::ai::Level::Ganger; 2], 10);
    }
    assert!(muster("first_blood", [Some("jetski"), None]).unwrap_err().contains("needs a map with water"));
    assert!(muster("bridge_chase", [Some("roadbike"), None]).unwrap_err().contains("needs a vehicle"));
    assert!(muster("bridge_chase", [Some("roadbike"), Some("jetski")]).unwrap_err().contains("medium"));
}

#[test]
fn each_switch_flips_by_its_line_before_and_during_a_fight() {
    let mut fight = Fight::new(LIBRARY.scene("bridge_chase").unwrap(), 1);
    for switch in fight.board().switches {
        fight.act(&switch.line).unwrap();
        assert!(
            fight.board().switches.iter().any(|it| it.label == switch.label && it.on != switch.on),
            "{}",
            switch.line
        );
    }
    assert_eq!(fight.board().switches.len(), 10);
    assert_eq!(Stage::lot().ana_driving(30).play("rule momentum on; end").x("car"), 65);
}
