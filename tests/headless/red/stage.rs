//! Builds small scenes. Fields are RON, with ' for ".

use crate::table::{Table, try_scene};

/// REF + Drive of 12, and REF + Handgun of 12.
pub const ABLE: &str =
    "ref: 7, skills: {'drive': 5, 'pilot_sea': 5, 'pilot_air': 5, 'handgun': 5}, weapons: ['heavy_pistol']";

#[derive(Clone, Default)]
pub struct Stage {
    board: String,
    terms: String,
    vehicles: String,
    people: Vec<String>,
}

impl Stage {
    pub fn on(board: &str) -> Self {
        Self { board: board.into(), ..Self::default() }
    }

    pub fn map(pieces: &str) -> Self {
        Self::on(&format!("Map(width: 400, height: 100, {pieces})"))
    }

    pub fn lot() -> Self {
        Self::map("")
    }

    /// The gang is the quarry.
    pub fn chase(limits: &str) -> Self {
        Self::on(&format!("Chase(quarry: 'gang', {limits})"))
    }

    /// Ana's `car` on square 0 and Bo's `van`, in that order of play. Both are 12 against a Positioning DV of 17.
    pub fn pair(self, car: &str, van: &str) -> Self {
        self.car("car", car).car("van", van).able("ana", "crew", "drives: 'car'").able("bo", "gang", "drives: 'van'")
    }

    pub fn rules(mut self, switches: &str) -> Self {
        self.terms += &format!("house_rules: ({switches}),");
        self
    }

    pub fn goal(mut self, goal: &str) -> Self {
        self.terms += &format!("goal: {goal},");
        self
    }

    pub fn vehicle(mut self, id: &str, is: &str, fields: &str) -> Self {
        self.vehicles += &format!("(id: '{id}', is: '{is}', {fields}),");
        self
    }

    pub fn car(self, id: &str, fields: &str) -> Self {
        self.vehicle(id, "compact_groundcar", fields)
    }

    /// Ana, who is [`ABLE`], drives `car` east from (50, 50). Its nose is at 52.2.
    pub fn ana_driving(self, speed: u32) -> Self {
        self.car("car", &format!("at: (50, 50), started: true, speed: {speed}")).able("ana", "crew", "drives: 'car'")
    }

    /// People act in the order that they are added. Unless stated they have STATs of 5, 35 HP and no armour.
    pub fn person(mut self, id: &str, side: &str, fields: &str) -> Self {
        self.people.push(format!("(id: '{id}', side: '{side}', initiative: {}, {fields})", 50 - self.people.len()));
        self
    }

    pub fn able(self, id: &str, side: &str, fields: &str) -> Self {
        self.person(id, side, &format!("{ABLE}, {fields}"))
    }

    pub fn crew(self, id: &str, fields: &str) -> Self {
        self.person(id, "crew", fields)
    }

    pub fn gang(self, id: &str, fields: &str) -> Self {
        self.person(id, "gang", fields)
    }

    pub fn ron(&self) -> String {
        let Self { board, terms, vehicles, people } = self;
        format!("RedScene(board: {board}, {terms} vehicles: [{vehicles}], people: [{}])", people.join(","))
            .replace('\'', "\"")
    }

    #[track_caller]
    pub fn start(&self) -> Table {
        Table::new(&self.ron())
    }

    #[track_caller]
    pub fn play(&self, script: &str) -> Table {
        let mut table = self.start();
        table.play(script);
        table
    }

    /// Why it will not load.
    #[track_caller]
    pub fn fault(&self) -> String {
        try_scene(&self.ron()).expect_err("it loads")
    }
}

/// What red tests read off a table.
pub trait Readings {
    fn number(&self, id: &str, field: &str) -> f64;
    fn chance(&mut self, line: &str) -> String;
    fn refuses(&mut self, line: &str, because: &str) -> &mut Self;

    fn hp(&self, id: &str) -> i32 {
        self.number(id, "hp") as i32
    }

    fn sdp(&self, id: &str) -> i32 {
        self.number(id, "sdp") as i32
    }

    fn square(&self, id: &str) -> i32 {
        self.number(id, "square") as i32
    }

    /// To the nearest metre.
    fn x(&self, id: &str) -> i32 {
        self.number(id, "x").round() as i32
    }
}

impl Readings for Table {
    #[track_caller]
    fn number(&self, id: &str, field: &str) -> f64 {
        self.unit(id)[field].as_f64().unwrap_or_else(|| panic!("`{id}` has no `{field}`"))
    }

    #[track_caller]
    fn chance(&mut self, line: &str) -> String {
        self.odds(line)["success"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, because: &str) -> &mut Self {
        let refusal = self.refusal(line);
        assert!(refusal.contains(because), "`{line}` was refused as: {refusal}");
        self
    }
}
