//! The fight as tokens.

use crate::{
    content::hexmap::{self, Hex, count_hexes},
    engine::{Board, Gauge, Ground, Rules, Side, SideId, Standing, Target, Token, conditions},
    geometry::Vec2,
    rules::hex::{Goal, HexRules, Person, Vehicle},
};

const PERSON_SIZE: Vec2 = Vec2::splat(0.6);

pub(super) fn count_actions(count: u8) -> String {
    format!("{count} action{}", if count == 1 { "" } else { "s" })
}

fn place_numbers(hex: Hex) -> [(&'static str, f32); 2] {
    let (column, row) = hexmap::address(hex);
    [("x", column as f32), ("y", row as f32)]
}

impl HexRules {
    pub(super) fn describe(&self) -> Board {
        let people = self.people.iter().map(|person| self.person_token(person));
        let tokens = self.vehicles.iter().map(|vehicle| self.vehicle_token(vehicle)).chain(people).collect();
        let order = self.order.iter().map(|&who| (who, self.people[who].initiative.unwrap_or_default())).collect();
        let terms = &self.terms;
        Board {
            tokens,
            order,
            ground: Ground::Hexes(self.map.clone()),
            phase: self.phase(),
            sides: (0..terms.sides.len() as u32).map(|id| self.side(SideId(id))).collect(),
            budget: self.may_act().map(|()| self.budget()).unwrap_or_default(),
            notices: self.notice().into_iter().collect(),
            switches: Vec::new(),
            name: terms.name.clone(),
            blurb: terms.blurb.clone(),
        }
    }

    fn side(&self, id: SideId) -> Side {
        let place = |exit: usize| format!("the {}", self.map.survey.exits[exit].name);
        let by = |rounds: Option<u32>| rounds.map(|last| format!(" by round {last}")).unwrap_or_default();
        let (goal, exit) = match self.terms.goal {
            Goal::WipeOut => ("be the last side fighting".into(), None),
            Goal::LastDriving => ("be the last side driving".into(), None),
            Goal::Race { finish, stop } => {
                (format!("be first to {}{}", if stop { "stop in " } else { "" }, place(finish)), Some(finish))
            }
            Goal::Escape { side, exit, rounds, .. } if side == id => {
                (format!("reach {}{}", place(exit), by(rounds)), Some(exit))
            }
            Goal::Escape { exit, .. } => (format!("keep them from {}", place(exit)), Some(exit)),
            Goal::Stop { runner, side, exit, rounds, intact, .. } => {
                let name = self.vehicles.get(runner).map_or("the runner".into(), |_| self.mention(runner));
                let goal = match (side == id, exit, rounds) {
                    (true, Some(exit), _) => format!("get {name} to {}", place(exit)),
                    (true, None, Some(rounds)) => format!("keep {name} moving for {rounds} rounds"),
                    (true, None, None) => format!("keep {name} moving, and beat them"),
                    (false, ..) => {
                        let before = exit.map(|exit| format!(" before {}", place(exit))).unwrap_or_default();
                        format!("stop {name}{}{before}{}", if intact { " in one piece" } else { "" }, by(rounds))
                    }
                };
                (goal, exit)
            }
        };
        let goal_at = exit.map(|exit| &self.map.exits[exit]).map(|line| hexmap::centre(line[line.len() / 2]));
        Side { name: self.terms.sides[id.index()].clone(), goal, goal_at }
    }

    fn notice(&self) -> Option<String> {
        let Goal::Stop { runner, .. } = self.terms.goal else { return None };
        let stalled = self.outcome.is_none() && self.stands(runner) && !self.vehicles[runner].is_moving();
        stalled.then(|| format!("{} is at rest: an enemy beside it catches it.", self.opening(runner)))
    }

    fn budget(&self) -> Vec<(String, bool)> {
        let mut budget = vec![(format!("{} left", count_actions(self.turn.actions)), self.turn.actions > 0)];
        budget.extend(self.at_the_wheel().ok().map(|vehicle| match vehicle.motion.left {
            _ if !vehicle.moved => (if vehicle.is_moving() { "Must drive" } else { "At rest" }.into(), true),
            0 => ("Move made".into(), false),
            left => (format!("{left} speed to spend"), true),
        }));
        budget
    }

    fn token(&self, unit: impl Into<Target>, name: &str, side: Option<SideId>, health: Gauge) -> Token {
        let target = unit.into();
        let (art, badge, doing, facts, conditions) = Default::default();
        Token {
            target,
            key: self.key(target).into(),
            name: name.into(),
            side,
            pose: self.pose_of(target),
            health: Some(health),
            points: "HP",
            standing: if health.empty() { Standing::Out } else { Standing::Fighting },
            numbers: [("hp", health.left as f32)].into_iter().chain(place_numbers(self.hex_of(target))).collect(),
            size: PERSON_SIZE,
            height: 0.0,
            occupant: None,
            open: false,
            art,
            badge,
            doing,
            facts,
            conditions,
        }
    }

    fn vehicle_token(&self, vehicle: &Vehicle) -> Token {
        let (model, motion, handling) = (&vehicle.model, vehicle.motion, self.handling(vehicle));
        let (wait, works) = (handling.wait(motion.straight), !vehicle.is_wreck());
        let mut token = self.token(vehicle.id, &vehicle.name, vehicle.side, vehicle.hp);
        (token.art, token.size, token.open) = (model.art.clone(), Vec2::new(model.length, model.width), model.open);
        token.height = if handling.skiing { 0.5 } else { 0.0 };
        token.badge = match wait {
            _ if !vehicle.is_moving() => String::new(),
            _ if vehicle.out_of_control => format!("Speed {}", motion.speed),
            0 => format!("Speed {} · can turn", motion.speed),
            _ => format!("Speed {} · turn in {wait}", motion.speed),
        };
        token.doing = match motion.speed {
            _ if !works => "a wreck".into(),
            0 => format!("at rest, facing {}", motion.facing.compass()),
            _ => format!("going {}", motion.facing.compass()),
        };
        token.conditions = conditions([
            ("destroyed", !works),
            ("broken", works && vehicle.is_broken()),
            ("out_of_control", vehicle.out_of_control),
            ("pushed", motion.speed > vehicle.cruise()),
            ("drifting", handling.maneuverability < vehicle.maneuverability()),
            ("skiing", handling.skiing),
            ("hidden", vehicle.hidden),
        ]);
        let grade =
            ["Perfect", "Good", "Average", "Poor"].get(usize::from(vehicle.maneuverability())).unwrap_or(&"Clumsy");
        token.facts = vec![
            format!("Hardness {} · cruise {}, top {}", model.hardness, vehicle.cruise(), vehicle.top_speed()),
            format!("{grade}: {} between turns", count_hexes(vehicle.maneuverability().into())),
            format!("{:?} · collision {} · seats {}", model.size, model.collision, model.seats),
            format!("{} gp, or {} gp a day", model.price, model.rent()),
        ];
        token.facts.extend(
            (!model.upgrades.is_empty()).then(|| format!("Fitted: {}", model.upgrades.join(", ").replace('_', "-"))),
        );
        let numbers = [
            ("speed", motion.speed),
            ("heading", motion.facing.number()),
            ("turn_in", wait),
            ("maneuverability", vehicle.maneuverability()),
            ("cruise", vehicle.cruise()),
            ("top_speed", vehicle.top_speed()),
        ];
        token.numbers.extend(numbers.map(|(name, value)| (name, f32::from(value))));
        token.numbers.push(("hardness", model.hardness as f32));
        token
    }

    fn person_token(&self, person: &Person) -> Token {
        let (sheet, ride) = (&person.sheet, person.vehicle().map(|id| &self.vehicles[id]));
        let mut token = self.token(person.id, &sheet.name, Some(person.side), person.hp);
        let art = match ride {
            Some(vehicle) if vehicle.model.open => "rider",
            None if !person.is_up() => "person_down",
            _ if sheet.weapons.first().is_some_and(|weapon| weapon.hands > 1) => "person_rifle",
            _ => "person",
        };
        let doing = ride.map_or("on foot", |_| if person.is_at_wheel() { "driving" } else { "riding" });
        (token.art, token.doing, token.occupant) = (art.into(), doing.into(), person.occupant());
        token.conditions = conditions([("unconscious", !person.is_up()), ("hidden", person.hidden)]);
        token.facts = vec![
            format!("Pilot {:+}, {:?} · AC {}", sheet.pilot, sheet.rank, sheet.ac),
            format!("Attack {:+} · Reflex {:+}", sheet.attack, sheet.reflex),
        ];
        token.facts.extend(
            sheet.weapons.iter().map(|weapon| {
                format!("{} {} · increment {}", weapon.name, weapon.damage, count_hexes(weapon.increment))
            }),
        );
        token.numbers.push(("heading", ride.map_or(0.0, |vehicle| vehicle.motion.facing.number().into())));
        token
    }
}
