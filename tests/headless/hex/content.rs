//! Stock definitions, upgrades and faulty files.

use whiplash::{engine::Listing, library::Library};

use super::*;
use crate::table::{LIBRARY, try_scene};

fn fields(library: &Library, listing: Listing, id: &str, names: &str) -> Value {
    let shelf = library.shelves.iter().find(|shelf| shelf.ruleset() == "hex").unwrap();
    let row = shelf.list(listing).into_iter().find(|row| row["id"] == id).unwrap();
    names.split(' ').map(|name| row[name].clone()).collect()
}

/// A library with one file more, `it.ron`, or what is wrong with that.
fn with_file(ron: &str) -> Result<Library, String> {
    let file = tempfile::tempdir().map(|folder| (folder.path().join("it.ron"), folder)).unwrap();
    std::fs::write(&file.0, ron.replace('\'', "\"")).unwrap();
    let mut library = Library::built_in();
    library.add(&[file.0]).faults.first().map_or(Ok(library), |fault| Err(fault.to_string()))
}

fn fitted(base: &str, upgrades: &str, names: &str) -> Result<Value, String> {
    let library = with_file(&format!("HexVehicle(based_on: '{base}', upgrades: [{upgrades}])"))?;
    Ok(fields(&library, Listing::Vehicles, "it", names))
}

#[test]
fn x3_the_stock_vehicles_have_their_numbers() {
    let names = "hardness hp maneuverability collision cruise top_speed price size rent slots can_ski";
    for (id, numbers) in [
        ("dirt_bike", json!([5, 20, 1, "2d6", 4, 7, 10, "Medium", 1.0, 3, false])),
        ("motorcycle", json!([7, 32, 2, "2d6", 6, 10, 20, "Medium", 2.0, 3, false])),
        ("sedan", json!([9, 42, 2, "2d10", 6, 9, 25, "Large", 2.5, 4, true])),
        ("suv", json!([10, 48, 2, "3d10", 6, 9, 30, "Huge", 3.0, 5, true])),
        ("pickup_truck", json!([12, 55, 2, "3d10", 5, 8, 30, "Huge", 3.0, 5, true])),
        ("bus", json!([14, 66, 3, "5d8", 5, 7, 40, "Gargantuan", 4.0, 6, false])),
        ("tractor_trailer", json!([18, 80, 3, "6d8", 5, 7, 50, "Gargantuan", 5.0, 6, false])),
        ("sports_car", json!([9, 42, 1, "2d10", 7, 10, 100, "Large", 10.0, 4, true])),
    ] {
        assert_eq!(fields(&LIBRARY, Listing::Vehicles, id, names), numbers);
    }
    let guns = ["pistol", "shotgun", "rifle"].map(|id| fields(&LIBRARY, Listing::Weapons, id, "damage increment"));
    assert_eq!(json!(guns), json!([["2d6", 1], ["3d6", 1], ["2d10", 2]]));
}

#[test]
fn x5_upgrades_add_to_the_numbers_and_the_price() {
    let all = "'speed', 'maneuverability', 'armor', 'sturdiness', 'off_road'";
    let names = "cruise top_speed maneuverability hardness hp off_road price rent";
    assert_eq!(fitted("suv", all, names), Ok(json!([7, 10, 1, 12, 58, true, 30 + 60 + 60 + 10 + 10 + 15, 18.5])));
    assert_eq!(fitted("sports_car", "'maneuverability', 'maneuverability'", "maneuverability"), Ok(json!([0])));
    assert_eq!(fitted("dirt_bike", "'armor', 'armor', 'armor'", "hardness off_road"), Ok(json!([11, true])));
    assert_eq!(solo("sedan", "upgrades: ['sturdiness']", "").hit_points("car"), 52);
}

#[test]
fn a_faulty_definition_is_reported_with_its_line_and_cause() {
    for (ron, cause) in [
        ("HexVehicle(based_on: 'motorcycle',\nupgrades: ['armor', 'armor', 'armor', 'speed'])", "room for 3"),
        ("HexVehicle(based_on: 'suv',\nupgrades: ['off_road', 'off_road'])", "fitted twice"),
        ("HexVehicle(based_on: 'dirt_bike',\nupgrades: ['off_road'])", "fitted twice"),
        ("HexVehicle(hp: 9, cruise: 30,\nupgrades: ['speed'])", "limit of 30"),
        ("HexVehicle(based_on: 'suv',\nupgrades: ['armour'])", "did you mean `armor`"),
        ("HexVehicle(\nbased_on: 'sedam')", "did you mean `sedan`"),
        ("HexVehicle(hp: 9, cruise: 5,\ntop_speed: 4)", "from 5 to 30"),
        ("HexVehicle(hp: 9,\nwheels: 4)", "wheels"),
        ("\nHexVehicle(hp: 9)", "`cruise` is missing"),
        ("HexUpgrade(\neffects: [])", "from 1 to 10"),
        ("HexWeapon(damage: '2d6',\nincrement: 0)", "from 1 to 100"),
        ("HexPerson(\nweapons: ['cannon'])", "no weapon `cannon`"),
        ("HexPerson(\nside: 'crew')", "belongs in a scene"),
    ] {
        let fault = with_file(ron).err().unwrap_or_else(|| panic!("{ron} loads"));
        assert!(fault.contains("it.ron:2:") && fault.contains(cause), "{ron}: {fault}");
    }
}

#[test]
fn a_faulty_scene_is_reported_with_its_cause() {
    let car = "id: 'car', is: 'motorcycle', at: (10, 50)";
    let rider = |id| format!("id: '{id}', side: 'crew', rides: 'car'");
    let with_car = |fields: &str| scene("", "WipeOut", &[&format!("{car}, {fields}")], &[ANA]);
    for (ron, cause) in [
        (with_car("heading: 90"), ":3: `car`: `heading` is 90, but must be from 0 to 5"),
        (with_car("speed: 11"), "from 0 to 10"),
        (with_car("hp: 33"), "from 0 to 32"),
        (with_car("side: 'gang'"), "another side"),
        (with_car("").replace("(10, 50)", "(21, 2147483647)"), "off the map"),
        (with_car("").replace("width: 21", "width: 0"), "from 1 to 250"),
        (scene(&patch("Water", (10, 50)), "WipeOut", &[car], &[ANA]), "in the water"),
        (scene(&patch("Water", (-1, 5)), "WipeOut", &[car], &[ANA]), "(-1, 5) is off the map"),
        (scene("roads: [(along: [])]", "WipeOut", &[car], &[ANA]), "needs a hex"),
        (scene("", "Race(finish: 'flag')", &[car], &[ANA]), "no exit `flag`"),
        (scene("", "Stop(runner: 'car')", &[car], &[ANA]), "no other side"),
        (scene("", "WipeOut", &[car], &[ANA, &rider("cy"), &rider("di")]), "no more seats"),
        (scene("", "WipeOut", &[car], &[ANA, &ANA.replace("ana", "cy")]), "already has a pilot"),
        (scene("", "WipeOut", &[car], &["id: 'ana', side: 'crew'"]), "exactly one of"),
    ] {
        let fault = try_scene(&ron).expect_err(&ron);
        assert!(fault.contains(cause), "{ron}: {fault}");
    }
}

#[test]
fn an_unreadable_line_is_refused_with_its_cause() {
    let mut table = sedan(4);
    table
        .refuse("drive 10.5 47", "whole number")
        .refuse("drive route fxf", "not a route")
        .refuse("drive 10", "missing");
    table.refuse("maneuver wheelie", "no maneuver").refuse("maneuver pit car", "nothing in reach");
    table.refuse("drive 9999 -9999", "off the map").refuse(&format!("drive route {}", "f".repeat(999)), "too far");
}
