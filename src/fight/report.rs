//! A fight, and its odds, as JSON and as plain text.

use serde_json::{Map, Value, json};

use super::{Fight, Preview};
use crate::{
    engine::{Board, Degree, Offer, Standing, Target, Token, sentence_case},
    odds::{self, Chance},
};

/// Whole numbers without a point, and the rest to a thousandth.
fn number(value: f32) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { measure(value) }
}

fn measure(value: f32) -> Value {
    json!((f64::from(value) * 1000.0).round() / 1000.0)
}

fn fraction(chance: Chance) -> String {
    format!("{}/{}", chance.numer(), chance.denom())
}

fn unit_json(board: &Board, token: &Token) -> Value {
    let mut unit: Map<_, _> = token.numbers.iter().map(|&(name, value)| (name.to_owned(), number(value))).collect();
    let vehicle = token.occupant.and_then(|occupant| board.token(occupant.vehicle));
    let place =
        [("x", measure(token.pose.at.x)), ("y", measure(token.pose.at.y)), ("heading", measure(token.pose.degrees()))];
    let rest = [
        ("conditions", json!(token.conditions)),
        ("side", json!(token.side.map(|side| &board.sides[side.index()].name))),
        ("aboard", json!(vehicle.map(|vehicle| &vehicle.key))),
    ];
    for (name, value) in place.into_iter().chain(rest) {
        unit.entry(name).or_insert(value);
    }
    unit.into()
}

impl Fight {
    pub fn to_json(&self, odds: &[Value]) -> Value {
        let board = self.board();
        let listed = |cover: bool| {
            let tokens = board.tokens.iter().filter(|token| matches!(token.target, Target::Cover(_)) == cover);
            tokens.map(|token| (token.key.clone(), unit_json(&board, token))).collect::<Map<_, _>>()
        };
        json!({
            "round": board.phase.round(),
            "turn": board.active().map(|token| &token.key),
            "winner": board.phase.outcome().and_then(|outcome| outcome.winner).map(|side| &board.sides[side.index()].name),
            "over": board.phase.outcome().is_some(),
            "seed": self.seed,
            "units": listed(false),
            "cover": listed(true),
            "odds": odds,
            "log": self.log().iter().map(ToString::to_string).collect::<Vec<_>>(),
        })
    }

    /// The board, in words.
    pub fn look(&self) -> String {
        let board = self.board();
        let side = board.phase.side().map(|side| &board.sides[side.index()]);
        let mut lines = vec![format!("{}, round {}.", board.name, board.phase.round())];
        lines.extend(board.notices.iter().cloned());
        if let Some((active, side)) = board.active().zip(side) {
            let budget: Vec<_> = board.budget.iter().map(|(what, _)| what.as_str()).collect();
            lines.push(format!("{}'s turn: {}. Goal: {}.", active.name, budget.join(", "), side.goal));
        }
        for token in board.tokens.iter().filter(|token| token.standing != Standing::Gone) {
            let side = token.side.map(|side| format!(", {}", board.sides[side.index()].name)).unwrap_or_default();
            let place = match token.occupant.and_then(|occupant| board.token(occupant.vehicle)) {
                Some(vehicle) => vehicle.key.clone(),
                None => {
                    let heading = token
                        .numbers
                        .iter()
                        .find(|number| number.0 == "heading")
                        .map_or(token.pose.degrees(), |number| number.1);
                    format!("at {}, heading {heading:.0}", board.ground.address(token.pose.at))
                }
            };
            let health = token
                .health
                .map(|health| format!("{} {}/{}, ", token.points, health.left, health.full))
                .unwrap_or_default();
            let badge = Some(&token.badge).filter(|badge| !badge.is_empty());
            let notes = badge
                .into_iter()
                .chain(token.facts.first())
                .map(String::as_str)
                .chain(token.conditions.iter().copied());
            let notes: String = notes.map(|note| format!("; {note}")).collect();
            lines.push(format!("  {} ({}{side}): {health}{} {place}{notes}", token.key, token.name, token.doing));
        }
        lines.extend(board.ground.describe());
        lines.join("\n")
    }

    /// What is legal now, as it is typed.
    pub fn actions(&self) -> String {
        let board = self.board();
        let describe = |offer: &Offer| {
            let keys: Vec<_> =
                offer.targets.iter().filter_map(|&target| Some(board.token(target)?.key.as_str())).collect();
            let targets = if keys.is_empty() {
                String::new()
            } else {
                format!("; {} is one of {}", Offer::TARGET, keys.join(", "))
            };
            let also: String =
                offer.also.iter().map(|line| format!("\n{line:<44} {}, exactly so", offer.label)).collect();
            format!("{:<44} {}, {}{targets}{also}", offer.line, offer.label, offer.detail)
        };
        let offers = self.state.offers();
        let legal = offers.iter().filter(|offer| offer.refusal.is_none()).map(describe);
        legal.chain(board.active().map(|_| format!("{:<44} End the turn", "end"))).collect::<Vec<_>>().join("\n")
    }
}

impl Preview {
    /// The chance that the first check succeeds. With no check, nothing can fail.
    pub fn success(&self) -> Chance {
        self.check.as_ref().map_or(Chance::from(1), |check| check.0)
    }

    pub fn to_json(&self, board: &Board) -> Value {
        let harm = self.odds.harm.iter().filter_map(|(&target, harm)| {
            let spread: Map<_, _> =
                harm.spread.iter().map(|(amount, &chance)| (amount.to_string(), fraction(chance).into())).collect();
            Some((
                board.token(target)?.key.clone(),
                json!({ "mean": measure(harm.mean()), "out": fraction(harm.out), "spread": spread }),
            ))
        });
        let mut odds = json!({
            "success": fraction(self.success()),
            "line": self.line,
            "sampled": self.odds.sampled,
            "loses_control": fraction(self.odds.loses_control),
            "rams": fraction(self.odds.rams),
            "damage": harm.collect::<Map<_, _>>(),
        });
        for (degree, chance) in Degree::ALL.into_iter().zip(self.degrees.into_iter().flatten()) {
            odds[degree.id()] = fraction(chance).into();
        }
        odds
    }

    pub fn describe(&self, board: &Board) -> String {
        let mut lines =
            vec![format!("{}: {} ({})", self.plan.title, odds::percent(self.success()), fraction(self.success()))];
        lines.extend(
            self.check.iter().flat_map(|(_, sum)| &sum.rows).map(|(label, value)| format!("  {label} {value}")),
        );
        let degrees = Degree::ALL.into_iter().zip(self.degrees.into_iter().flatten());
        lines.extend(
            degrees.map(|(degree, chance)| format!("  {} {}", sentence_case(degree.id()), odds::percent(chance))),
        );
        lines.extend(self.plan.notes.iter().map(|note| format!("  {note}")));
        let about = if self.odds.sampled { "about " } else { "" };
        for (token, harm) in self.odds.harm.iter().filter_map(|(&target, harm)| Some((board.token(target)?, harm))) {
            let damage = match token.health {
                Some(_) => format!("{:.1} damage on average", harm.mean()),
                None => format!("{} to be harmed", odds::percent(harm.spread.values().sum())),
            };
            lines.push(format!(
                "  {}: {about}{damage}, {about}{} to be taken out",
                token.name,
                odds::percent(harm.out)
            ));
        }
        lines.join("\n")
    }
}
