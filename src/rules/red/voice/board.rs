//! The fight as a board.

use crate::{
    engine::{Board, CoverId, Ground, Phase, Rules, Side, SideId, Switch, Target},
    rules::red::{Action, ActionUse, Goal, HouseRule, Red},
};

impl Red {
    pub(super) fn describe(&self) -> Board {
        let vehicles = self.vehicles.iter().map(|vehicle| self.vehicle_token(vehicle));
        let people = self.people.iter().map(|person| self.person_token(person));
        let cover = (0..self.cover.len() as u32).map(|id| self.cover_token(CoverId(id)));
        Board {
            name: self.terms.name.clone(),
            blurb: self.terms.blurb.clone(),
            sides: self.terms.sides.iter().zip(0..).map(|(name, id)| self.side(name, SideId(id))).collect(),
            phase: self.phase(),
            ground: self.track().map_or_else(|| Ground::Street(self.street.terrain.clone()), Ground::Track),
            notices: self.chase_notices(),
            switches: HouseRule::ALL.iter().map(|&rule| self.switch(rule)).collect(),
            tokens: vehicles.chain(people).chain(cover).collect(),
            order: self.order.iter().map(|&who| (who, self.people[who].initiative.unwrap_or(0))).collect(),
            budget: self.budget(),
        }
    }

    fn switch(&self, rule: HouseRule) -> Switch {
        let on = self.house().is_on(rule);
        Switch {
            label: rule.label(),
            meaning: rule.meaning(),
            on,
            line: self.write_line(&Action::Rule { rule, on: !on }),
        }
    }

    fn side(&self, name: &str, id: SideId) -> Side {
        if let Some(course) = &self.terms.course {
            return Side { name: name.to_owned(), goal: self.chase_goal(course, id), goal_at: None };
        }
        let by = |rounds: Option<u32>| rounds.map(|rounds| format!(" by round {rounds}")).unwrap_or_default();
        let ward = |unit| if self.holds(unit) { self.mention(unit) } else { "their charge".into() };
        let (goal, exit) = match self.terms.goal {
            Goal::Escape { side, exit, rounds } if side == id => {
                (format!("reach {}{}", self.exit_name(exit), by(rounds)), Some(exit))
            }
            Goal::Escape { exit, .. } => (format!("keep them from {}", self.exit_name(exit)), Some(exit)),
            Goal::Survive { side, rounds } if side == id => (format!("survive {rounds} rounds"), None),
            Goal::Survive { rounds, .. } => (format!("beat them{}", by(Some(rounds))), None),
            Goal::Protect { side, unit, rounds } if side == id => {
                let until = rounds.map_or("win or get out".into(), |rounds| format!("last {rounds} rounds"));
                (format!("keep {} safe, and {until}", ward(unit)), None)
            }
            Goal::Protect { unit, rounds, .. } => (format!("take out {}{}", ward(unit), by(rounds)), None),
            Goal::WipeOut => ("be the last side fighting".into(), None),
        };
        let exit = exit.map(|exit| &self.street.terrain.layout.exits[exit as usize]);
        Side { name: name.to_owned(), goal, goal_at: exit.map(|exit| exit.from.midpoint(exit.to)) }
    }

    fn holds(&self, unit: Target) -> bool {
        match unit {
            Target::Vehicle(id) => self.vehicles.get(id).is_some(),
            Target::Person(id) => self.people.get(id).is_some(),
            Target::Cover(_) => true,
        }
    }

    fn budget(&self) -> Vec<(String, bool)> {
        if !matches!(self.phase(), Phase::Turn { person, .. } if self.holds(person.into())) {
            return Vec::new();
        }
        let metres = self.drive_on_offer().map(|driving| self.metres_left(&driving)).or(self.steps_on_offer());
        let begun = self.turn.walked > 0.0
            || self.turn.driving.is_some_and(|driving| driving.covered() > 0.0 || driving.halted);
        let movement = match metres {
            Ok(left) if begun => (format!("{left:.0} m left"), true),
            Err(_) if begun || self.turn.move_spent => ("Move used".into(), false),
            _ => ("Move ready".into(), true),
        };
        let action = match self.turn.action {
            ActionUse::Ready if self.is_chase() && self.free_action().is_err() => ("Action on driving", false),
            ActionUse::Ready => ("Action ready", true),
            ActionUse::SecondAttack => ("One attack left", true),
            ActionUse::Spent => ("Action used", false),
        };
        vec![movement, (action.0.into(), action.1)]
    }
}
