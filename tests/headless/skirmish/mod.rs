//! The `skirmish` rules, by their numbers in `docs/rules-skirmish.md`.

mod ai;
mod buttons;
mod crashes;
mod driving;
mod files;
mod firing;
mod games;
mod rounds;

use whiplash::{fight::State, rules::skirmish::Skirmish};

use crate::table::{LIBRARY, Table};

const SCENES: [&str; 3] = ["toll_road", "dry_gulch", "tin_opener"];

fn start_of(name: &str) -> Skirmish {
    let Ok(State::Skirmish(start)) = LIBRARY.scene(name) else { panic!("{name}") };
    start
}

/// A scene in the making. Side `a` always goes before side `b`, and `'` stands for `"`.
#[derive(Clone, Default)]
struct Scene {
    map: String,
    goal: String,
    vehicles: String,
    people: String,
}

fn scene() -> Scene {
    Scene::default()
}

impl Scene {
    fn map(self, fields: &str) -> Self {
        Self { map: fields.into(), ..self }
    }

    fn goal(self, goal: &str) -> Self {
        Self { goal: format!("goal: {goal},"), ..self }
    }

    fn vehicle(mut self, id: &str, is: &str, fields: &str) -> Self {
        self.vehicles += &format!("(id: '{id}', is: '{is}', {fields}),\n");
        self
    }

    fn figure(mut self, id: &str, side: &str, fields: &str) -> Self {
        let initiative = if side == "a" { 6 } else { 1 };
        self.people += &format!("(id: '{id}', side: '{side}', initiative: {initiative}, {fields}),\n");
        self
    }

    /// Ann, with a pistol and a rifle, drives `own` east from (20, 60).
    fn driving(self, is: &str) -> Self {
        self.vehicle("own", is, "at: (20, 60)").figure("ann", "a", "drives: 'own', weapons: ['pistol', 'rifle']")
    }

    /// Someone out of the way, so that the fight goes on.
    fn bystander(self, side: &str) -> Self {
        self.figure(&format!("{side}_far"), side, if side == "a" { "at: (3, 117)" } else { "at: (177, 3)" })
    }

    fn ron(&self) -> String {
        let Self { map, goal, vehicles, people } = self;
        format!("SkirmishScene({goal}\nboard: Map(width: 180, height: 120, {map}),\nvehicles: [\n{vehicles}],\npeople: [\n{people}])")
            .replace('\'', "\"")
    }

    #[track_caller]
    fn play(&self, script: &str) -> Table {
        let mut table = Table::new(&self.ron());
        table.play(script);
        table
    }
}

fn number(table: &Table, id: &str, field: &str) -> f64 {
    table.unit(id)[field].as_f64().unwrap()
}

#[track_caller]
fn assert_at(table: &Table, id: &str, (x, y): (f64, f64)) {
    let found = (number(table, id, "x"), number(table, id, "y"));
    assert!((found.0 - x).hypot(found.1 - y) < 0.1, "{id} is at {found:?}\n{}", table.log());
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}
