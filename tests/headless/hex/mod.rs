//! The `hex` rules, with set dice. Each test is named for the rule that it checks.

mod content;
mod crashes;
mod driving;
mod goals;
mod guns;
mod maneuvers;
mod scenes;

use serde_json::{Value, json};

use crate::table::Table;

/// A scene on a map of 21 x 60 hexes. The parts are RON, with ' for ". People act in the order given.
fn scene(map: &str, goal: &str, vehicles: &[&str], people: &[&str]) -> String {
    let vehicles: String = vehicles.iter().map(|fields| format!("\n({fields}),")).collect();
    let people: String =
        people.iter().zip(0..).map(|(fields, place)| format!("\n({fields}, initiative: {}),", 50 - place)).collect();
    format!(
        "HexScene(board: Map(width: 21, height: 60, {map}), goal: {goal},\nvehicles: [{vehicles}],\npeople: [{people}])"
    )
    .replace('\'', "\"")
}

/// Pilot +9.
const ANA: &str = "id: 'ana', side: 'crew', drives: 'car'";
const BO: &str = "id: 'bo', side: 'gang', drives: 'van'";

/// Ana alone, heading north from (10, 50).
fn solo(is: &str, fields: &str, map: &str) -> Table {
    Table::new(&scene(map, "WipeOut", &[&format!("id: 'car', is: '{is}', at: (10, 50), {fields}")], &[ANA]))
}

fn sedan(speed: u8) -> Table {
    solo("sedan", &format!("speed: {speed}"), "")
}

/// Ana in a sedan heading north from (10, 50), and then Bo in an SUV.
fn pair(car: &str, van: &str) -> Table {
    let vehicles = [format!("id: 'car', is: 'sedan', at: (10, 50), {car}"), format!("id: 'van', is: 'suv', {van}")];
    Table::new(&scene("", "WipeOut", &[&vehicles[0], &vehicles[1]], &[ANA, BO]))
}

/// One hex of some land.
fn patch(land: &str, at: (i32, i32)) -> String {
    format!("areas: [(land: {land}, along: [{at:?}])]")
}

trait Dials {
    /// Column, row, heading and speed.
    fn motion(&self, id: &str) -> [i64; 4];
    fn hit_points(&self, id: &str) -> i64;
    /// The faces out of 20 that give each degree of a line's first check.
    fn faces(&mut self, line: &str) -> [u32; 4];
    fn refuse(&mut self, line: &str, because: &str) -> &mut Self;
    fn winner(&self) -> Value;
}

impl Dials for Table {
    fn motion(&self, id: &str) -> [i64; 4] {
        ["x", "y", "heading", "speed"].map(|field| self.unit(id)[field].as_i64().unwrap())
    }

    fn hit_points(&self, id: &str) -> i64 {
        self.unit(id)["hp"].as_i64().unwrap()
    }

    #[track_caller]
    fn faces(&mut self, line: &str) -> [u32; 4] {
        let odds = self.odds(line);
        ["critical_success", "success", "failure", "critical_failure"].map(|degree| {
            let (ways, of) = odds[degree].as_str().unwrap().split_once('/').unwrap();
            let (ways, of) = (ways.parse::<u32>().unwrap(), of.parse::<u32>().unwrap());
            assert_eq!(20 % of, 0, "{odds}");
            ways * 20 / of
        })
    }

    #[track_caller]
    fn refuse(&mut self, line: &str, because: &str) -> &mut Self {
        let cause = self.refusal(line);
        assert!(cause.contains(because), "`{line}`: {cause}");
        self
    }

    fn winner(&self) -> Value {
        json!([self.json()["over"], self.json()["winner"]])
    }
}
