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
pub fn damage_working(harm: &Harm) -> String {
    let past_armour = if harm.sp > 0 { format!("{} - SP {}", harm.rolled, harm.sp) } else { harm.rolled.to_string() };
    match harm {
        Harm { amount: 0, .. } => format!("{past_armour}: no damage"),
        Harm { doubled: true, sp: 0, amount, .. } => format!("{past_armour} x 2 = {amount} damage"),
        Harm { doubled: true, amount, .. } => format!("({past_armour}) x 2 = {amount} damage"),
        Harm { sp: 0, amount, .. } => format!("{amount} damage"),
        Harm { amount, .. } => format!("{past_armour} = {amount} damage"),
    }
}
