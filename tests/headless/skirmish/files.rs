//! Mods, and files and lines that are wrong.

use whiplash::{engine::Listing, library::Library};

use super::*;
use crate::table::try_scene;

#[test]
fn a_faulty_scene_names_its_cause_and_line() {
    let car = || scene().driving("car");
    let faults = [
        (scene().driving("cart"), ":4: `own`: there is no vehicle `cart`; did you mean `car`?"),
        (scene(), "at least one person"),
        (car().figure("bob", "b", "drives: 'own'"), ":8: `bob`: `own` is another side's"),
        (car().figure("al", "a", "drives: 'own'"), "already has a driver"),
        (
            scene().driving("motorbike").figure("al", "a", "rides: 'own'").figure("amy", "a", "rides: 'own'"),
            "only 2 seats",
        ),
        (car().figure("ann", "a", "at: (5, 5)"), "two units have the id `ann`"),
        (car().figure("al", "a", ""), "exactly one of"),
        (car().figure("al", "a", "at: (21, 60)"), "overlaps Al"),
        (car().figure("al", "a", "at: (181, 60)"), "not wholly on the table"),
        (car().figure("al", "a", "at: (NaN, 60)"), "not wholly on the table"),
        (car().vehicle("far", "car", "at: (inf, 60)"), "not wholly on the table"),
        (car().figure("al", "a", "at: (5, 5), armour: -1"), "from 0 to 100"),
        (car().figure("al", "a", "at: (5, 5), quality: Legend"), "Legend"),
        (car().figure("al", "a", "at: (5, 5), weapons: ['rifle', 'rifle']"), "twice"),
        (car().figure("al", "a", "at: (5, 5), hp: 3"), "`hp`"),
        (car().vehicle("it", "car", "at: (50, 50), speed: -1"), "`speed` is -1"),
        (car().map("buildings: [(from: (0, 0), to: (18, 99))]"), "overlaps a wall"),
        (car().map("cover: [(is: 'sandbag', at: (5, 5))]"), "did you mean `sandbags`?"),
        (car().map("ramps: [(at: (5, 5))]"), "has no `ramps`"),
        (car().goal("Hold(side: 'a', marker: 'hill', rounds: 2)"), "there is no marker `hill`"),
        (car().goal("Convoy(side: 'a', vehicles: ['own'], route: [])"), "one or more markers"),
    ];
    for (scene, cause) in faults {
        assert_has(&try_scene(&scene.ron()).map(drop).expect_err(cause), cause);
    }
}

#[test]
fn a_mod_takes_unstated_fields_from_its_base_and_a_faulty_one_is_left_out() {
    let (folder, mut library) = (tempfile::tempdir().unwrap(), Library::built_in());
    let files = [
        ("a_gun_truck", "SkirmishVehicle(based_on: 'truck_4x4', destroyed: 15, weapons: ['flamer'])", ""),
        ("flamer", "SkirmishWeapon(damage: '3d6', short: 10, long: 15)", ""),
        ("b_bands", "SkirmishVehicle(based_on: 'car', destroyed: 8)", "`destroyed` is 8"),
        ("c_bare", "SkirmishVehicle(cm_per_ap: 10)", "`major_damage` is missing"),
        ("d_loop", "SkirmishVehicle(based_on: 'd_loop')", "there is no vehicle `d_loop`"),
        ("e_still", "SkirmishVehicle(based_on: 'car', cm_per_ap: 0)", "from 1 to 200"),
        ("f_ranges", "SkirmishWeapon(damage: '2d6', short: 20, long: 10)", "`long` is 10"),
        ("g_dice", "SkirmishWeapon(damage: 'lots', short: 20, long: 30)", "is not dice"),
        ("h_placed", "SkirmishPerson(side: 'a')", "belongs in a scene"),
    ];
    for (id, text, _) in files {
        std::fs::write(folder.path().join(format!("{id}.ron")), text.replace('\'', "\"")).unwrap();
    }
    let faults = library.add(&[folder.path().into()]).faults;
    assert_eq!(faults.len(), 7, "{faults:?}");
    faults.iter().zip(&files[2..]).for_each(|(fault, (.., cause))| assert_has(&fault.to_string(), cause));
    let rows: Vec<_> = library.shelves.iter().flat_map(|shelf| shelf.list(Listing::Vehicles)).collect();
    let truck = rows.iter().find(|row| row["id"] == "a_gun_truck").unwrap();
    assert_eq!([&truck["cm_per_ap"], &truck["major_damage"], &truck["destroyed"]], [15, 10, 15]);
    assert_eq!(truck["weapons"][0], "flamer");
}

#[test]
fn a_faulty_line_is_refused_with_its_reason() {
    let mut table = scene().driving("car").figure("bob", "b", "at: (40, 80)").play("");
    let lines = [
        ("drve 1 2", "did you mean `drive`?"),
        ("drive 40", "Y is missing"),
        ("drive 20 60", "goes nowhere"),
        ("drive ahead far", "not a number"),
        ("drive ahead NaN", "not a number"),
        ("turn 900", "90 degrees at most"),
        ("walk 22 55", "on foot"),
        ("shoot own", "your own"),
        ("shoot bob with cannon", "no weapon at hand"),
        ("shoot bob aimed head", "no aimed shots"),
        ("ram own", "nothing there"),
        ("exit now", "one word too many"),
        ("begin", "already begun"),
    ];
    for (line, cause) in lines {
        assert_has(&table.refusal(line), cause);
    }
}
