//! Checks and damage as arithmetic that a reader can follow.

use crate::{
    engine::{Line, Sum},
    rules::red::{
        checks::{Check, Rolled, Term, Test},
        event::Harm,
    },
};

fn label(term: Term) -> &'static str {
    match term {
        Term::Reflexes => "REF",
        Term::Dexterity => "DEX",
        Term::Tech => "TECH",
        Term::Intelligence => "INT",
        Term::Injuries => "Injuries",
        Term::Fouled => "Windscreen",
        Term::Help => "Help",
        Term::Skill(skill) => skill.name(),
        Term::Moto => "Moto",
        Term::Armour => "Armour",
        Term::Wounds => "Wounds",
        Term::Whiplash => "Whiplash",
        Term::Luck => "Luck",
        Term::Aimed => "Aimed",
        Term::Moving => "Moving",
    }
}

/// The extra die of a 10 or a 1 is spelled out: shown as one number, it is taken for a bug.
pub fn open_die(faces: &[u8]) -> String {
    match faces {
        [10, extra] => format!("10 + {extra} "),
        [1, extra] => format!("1 - {extra} "),
        _ => String::new(),
    }
}

fn working(rolled: &Rolled) -> String {
    let terms = rolled
        .check
        .terms
        .iter()
        .map(|&(term, value)| format!("{} {} {} ", if value < 0 { '-' } else { '+' }, label(term), value.abs()));
    format!("{}{}= {}", open_die(&rolled.faces), terms.collect::<String>(), rolled.total())
}

pub fn check_lines(rolled: &Rolled, test: &Test) -> Vec<Line> {
    match test {
        Test::Dv(dv) => vec![Line::dice(10, &rolled.faces, format!("{}, DV {dv}", working(rolled)))],
        Test::Dodge(dodge) => vec![
            Line::dice(10, &rolled.faces, working(rolled)),
            Line::dice(10, &dodge.faces, format!("{} to dodge", working(dodge))),
        ],
    }
}

pub fn check_sum(check: &Check, test: &Test) -> Sum {
    let terms = check.terms.iter().enumerate().map(|(index, &(term, value))| {
        (label(term).into(), if index == 0 { value.to_string() } else { format!("{value:+}") })
    });
    let mark = match test {
        Test::Dv(dv) => format!("DV {dv}"),
        Test::Dodge(dodge) => format!("their {} + d10", dodge.check.bonus()),
    };
    Sum { rows: terms.chain([("d10, to beat".into(), mark)]).collect() }
}

/// As in "14 - SP 7 = 7 damage".
fn damage_working(harm: &Harm) -> String {
    let Harm { rolled, burst, sp, times, amount, .. } = *harm;
    let rolled = if burst > 1 { format!("{rolled} x {burst}") } else { rolled.to_string() };
    let past_armour = if sp > 0 { format!("{rolled} - SP {sp}") } else { rolled };
    match (amount, times, sp) {
        (0, ..) => format!("{past_armour}: no damage"),
        (_, 1, 0) if burst == 1 => format!("{amount} damage"),
        (_, 1, _) => format!("{past_armour} = {amount} damage"),
        (_, _, 0) => format!("{past_armour} x {times} = {amount} damage"),
        _ => format!("({past_armour}) x {times} = {amount} damage"),
    }
}

/// The dice; whom it is to, unless an attack just said; the working; and what it leaves.
pub fn harm_line(harm: &Harm, name: &str, points: &str) -> Line {
    let change =
        if harm.before > harm.left { format!(", {points} {} to {}", harm.before, harm.left) } else { String::new() };
    match &harm.dice {
        Some((dice, faces)) => {
            let whose = if harm.by.is_some() { String::new() } else { format!("{name}: ") };
            Line::dice(dice.sides, faces, format!("{whose}{}{change}", damage_working(harm)))
        }
        None => Line::words(format!("{name}: {}{change}", damage_working(harm))),
    }
}
