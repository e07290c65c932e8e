//! Writes actions as lines of text play.

use super::lines::PLAIN;
use crate::{
    engine::{PersonId, Target},
    geometry::Vec2,
    rules::red::{Action, Attack, Care, Help, Maneuver, Mark, Mode, Post, Red},
};

fn optional(prefix: &str, word: Option<impl std::fmt::Display>) -> String {
    word.map(|word| format!(" {prefix}{word}")).unwrap_or_default()
}

impl Red {
    pub(super) fn write_line(&self, action: &Action) -> String {
        self.line_naming(action, &|target| self.key(target))
    }

    /// The line, with `name` giving the word for its target.
    pub(super) fn line_naming(&self, action: &Action, name: &dyn Fn(Target) -> String) -> String {
        match *action {
            Action::Drive { to } => format!("drive {} {}", to.x, to.y),
            Action::Walk { to } => format!("walk {} {}", to.x, to.y),
            Action::Maneuver { maneuver, after, to } => {
                let height = if let Maneuver::Aerobatic(height) = maneuver { height } else { None };
                let place = optional("", to.map(|to| format!("{} {}", to.x, to.y)));
                format!("maneuver {}{} after {after}{place}", maneuver.id(), optional("height ", height))
            }
            Action::Attack(attack) => self.attack_line(attack, &name(attack.target)),
            Action::Blast(attack) => self.blast_line(attack, &format!("{} {}", attack.target.x, attack.target.y)),
            Action::Reload { weapon } => format!("reload {}", self.arm(self.turn.person, weapon).id),
            Action::Hold(Mark::Order) => "hold".into(),
            Action::Hold(Mark::Target(target)) => format!("hold {}", name(target)),
            Action::Enter { vehicle, as_passenger } => {
                format!("enter {}{}", name(vehicle.into()), optional("", as_passenger.then_some("passenger")))
            }
            Action::Shift { by, to: Post::Wheel } => format!("take_wheel{}", self.doer(by)),
            Action::Shift { by, to } => format!("seat {}{}", Post::IDS[to as usize].0, self.doer(by)),
            Action::Tend { by, care } => {
                let (verb, injury) = match care {
                    Care::Stabilise(_) => ("stabilise", None),
                    Care::Treat(_, injury) => ("treat", Some(injury.id())),
                    Care::Repair(_) => ("repair", None),
                };
                format!("{verb} {}{}{}", name(care.patient()), optional("", injury), self.doer(by))
            }
            Action::Luck { points } => format!("luck {points}"),
            Action::Nos => "nos".into(),
            Action::Spikes { follower } => format!("spikes {}", name(follower.into())),
            Action::Rule { rule, on } => format!("rule {} {}", rule.id(), if on { "on" } else { "off" }),
            Action::Chase { maneuver, target } => {
                format!("maneuver {}{}", maneuver.id(), optional("", target.map(|target| name(target.into()))))
            }
            Action::FaceHazard => "maneuver hazard".into(),
            Action::Leap { by, onto } => format!("leap {}{}", name(onto.into()), self.doer(by)),
            Action::Help(Help::LocalExpert) => "help local_expert".into(),
            Action::Help(Help::Perception) => "help perception".into(),
            Action::Help(Help::Tactics(ally)) => format!("help tactics {}", name(ally.into())),
            plain => PLAIN.iter().filter(|(_, known)| *known == plain).map(|(verb, _)| *verb).collect(),
        }
    }

    /// Nothing for whoever's turn it is.
    fn doer(&self, by: PersonId) -> String {
        optional("by ", (by != self.turn.person || self.outcome.is_some()).then(|| self.key(by)))
    }

    pub(super) fn blast_line(&self, attack: Attack<Vec2>, place: &str) -> String {
        format!("blast {place}{} with {}", self.doer(attack.by), self.weapon(attack).id)
    }

    fn attack_line(&self, attack: Attack, target: &str) -> String {
        let weapon = self.weapon(attack);
        let mode = match attack.mode {
            Mode::Single => "",
            Mode::Autofire => " autofire",
            Mode::Shells => " shells",
        };
        let (verb, aimed) = (if weapon.is_melee() { "strike" } else { "shoot" }, attack.aimed.map(|part| part.id()));
        format!("{verb} {target}{} with {}{mode}{}", self.doer(attack.by), weapon.id, optional("aimed ", aimed))
    }
}
