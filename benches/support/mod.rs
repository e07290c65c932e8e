//! The large scene that the benchmarks share.

use std::fmt::Write;

use rand::{RngExt, SeedableRng};
use whiplash::dice::Generator;

/// 200 units among 5,000 wall segments: 50 cars, each with two aboard and one on foot beside it.
pub fn crowd() -> String {
    let mut generator = Generator::seed_from_u64(1);
    let (mut walls, mut vehicles, mut people) = (String::new(), String::new(), String::new());
    // Ragged rings of 20 segments, in rows with streets between them.
    for ring in 0..250 {
        let (x, y) = (10.0 + (ring % 25) as f32 * 16.0, 12.0 + (ring / 25) as f32 * 30.0);
        let corners: Vec<_> = (0..20u8)
            .map(|corner| glam::Vec2::from_angle(f32::from(corner) * 0.314) * generator.random_range(3.0..5.0))
            .collect();
        let points: String = corners
            .iter()
            .chain(&corners[..1])
            .map(|corner| format!("({:.2}, {:.2}),", x + corner.x, y + corner.y))
            .collect();
        writeln!(walls, "[{points}],").unwrap();
    }
    for car in 0..50 {
        let (x, y, side) =
            (120 + car % 10 * 22, 87 + car / 10 * 30 + car % 2 * 5, if car % 2 == 0 { "crew" } else { "gang" });
        let first = if car == 0 { "initiative: 99," } else { "" };
        writeln!(vehicles, r#"(id: "car{car}", is: "compact_groundcar", side: "{side}", at: ({x}, {y}), speed: 30),"#)
            .unwrap();
        writeln!(people, r#"(id: "driver{car}", is: "wheelman", side: "{side}", drives: "car{car}", {first}),"#)
            .unwrap();
        writeln!(people, r#"(id: "rider{car}", is: "gunhand", side: "{side}", rides: "car{car}"),"#).unwrap();
        writeln!(people, r#"(id: "walker{car}", is: "gunhand", side: "{side}", at: ({x}, {})),"#, y - 5).unwrap();
    }
    format!(
        r#"RedScene(name: "Crowd", house_rules: (momentum: true), board: Map(width: 410, height: 300, walls: [{walls}]), vehicles: [{vehicles}], people: [{people}])"#
    )
}
