//! Actions as lines of text play, both ways.

use crate::{
    engine::{CoverId, PersonId, Phase, Rules, Target, VehicleId, Words},
    rules::red::{Action, Attack, Maneuver, Part, Red, Refusal},
};

/// The actions that are one word and nothing more.
const PLAIN: [(&str, Action); 11] = [
    ("begin", Action::Begin),
    ("end", Action::End),
    ("run", Action::Run),
    ("exit", Action::Exit),
    ("take_wheel", Action::TakeWheel),
    ("start", Action::Start),
    ("stop", Action::Stop),
    ("let_go", Action::LetGo),
    ("duck", Action::Duck),
    ("rise", Action::Rise),
    ("surrender", Action::Surrender),
];

type Reader = fn(&Red, &mut Words) -> Result<Action, String>;

const WORDY: [(&str, Reader); 12] = [
    ("drive", |_, words| Ok(Action::Drive { to: words.place()? })),
    ("walk", |_, words| Ok(Action::Walk { to: words.place()? })),
    ("go", Red::read_go),
    ("ram", Red::read_ram),
    ("maneuver", Red::read_maneuver),
    ("shoot", |red, words| red.read_attack(words, false)),
    ("strike", |red, words| red.read_attack(words, true)),
    ("reload", Red::read_reload),
    ("hold", |red, words| Ok(Action::Hold { target: (!words.is_done()).then(|| red.read_target(words)).transpose()? })),
    ("enter", |red, words| {
        Ok(Action::Enter { vehicle: red.read_vehicle(words)?, as_passenger: words.take("passenger") })
    }),
    ("stabilise", |red, words| Ok(Action::Stabilise { patient: red.read_person(words)? })),
    ("luck", |_, words| Ok(Action::Luck { points: words.number("the points of Luck")? as i32 })),
];

impl Red {
    pub(super) fn read_line(&self, line: &str) -> Result<Action, String> {
        let mut words = Words::new(line);
        let verbs = PLAIN
            .iter()
            .map(|&(verb, action)| (verb, Ok(action)))
            .chain(WORDY.iter().map(|&(verb, reader)| (verb, Err(reader))));
        let action = match words.one_of("command", verbs)? {
            Ok(action) => action,
            Err(reader) => {
                // These read the active person, so there must be one. Surrender needs nothing else.
                self.check(&Action::Surrender).map_err(|refusal| refusal.to_string())?;
                reader(self, &mut words)?
            }
        };
        words.finish()?;
        Ok(action)
    }

    fn read_go(&self, words: &mut Words) -> Result<Action, String> {
        let to = words.place()?;
        let action = match self.actor().vehicle() {
            Some(_) => self.plot(to),
            None => self.walk_to(to).map(|_| to).or_else(|_| self.step_toward(to)).map(|to| Action::Walk { to }),
        };
        action.map_err(|refusal| refusal.to_string())
    }

    fn read_ram(&self, words: &mut Words) -> Result<Action, String> {
        let target = self.read_target(words)?;
        self.at_the_wheel().map_err(|refusal| refusal.to_string())?;
        let action = Some(target)
            .filter(|&target| self.is_there(target, self.turn.side))
            .and_then(|target| self.plot_ram(target));
        action.ok_or_else(|| "no run at it from here".to_owned())
    }

    fn read_maneuver(&self, words: &mut Words) -> Result<Action, String> {
        let maneuver = words.one_of("maneuver", Maneuver::ALL.into_iter().map(|it| (it.id(), it)))?;
        let after = words.take("after").then(|| words.number("the metres before it")).transpose()?;
        let to = (!words.is_done()).then(|| words.place()).transpose()?;
        match after {
            Some(after) => Ok(Action::Maneuver { maneuver, after, to }),
            None => self.plot_maneuver(maneuver, to).map_err(|refusal| refusal.to_string()),
        }
    }

    fn read_attack(&self, words: &mut Words, melee: bool) -> Result<Action, String> {
        let target = self.read_target(words)?;
        let by = if words.take("by") { self.read_person(words)? } else { self.turn.person };
        let weapons = &self.people[by].sheet.weapons;
        let usual = weapons.iter().position(|weapon| weapon.is_melee() == melee).unwrap_or(0);
        let mut attack = Attack { by, target, weapon: usual, aimed: None };
        loop {
            if words.take("with") {
                attack.weapon = self.read_weapon(by, words)?;
            } else if words.take("aimed") {
                attack.aimed = Some(words.one_of("part", Part::IDS.into_iter())?);
            } else {
                return Ok(Action::Attack(attack));
            }
        }
    }

    fn read_reload(&self, words: &mut Words) -> Result<Action, String> {
        if !words.is_done() {
            return Ok(Action::Reload { weapon: self.read_weapon(self.turn.person, words)? });
        }
        let weapon =
            (0..self.actor().sheet.weapons.len()).find(|&weapon| self.may_reload(weapon) != Err(Refusal::Loaded));
        Ok(Action::Reload { weapon: weapon.unwrap_or(0) })
    }

    fn read_weapon(&self, owner: PersonId, words: &mut Words) -> Result<usize, String> {
        let carried = self.people[owner].sheet.weapons.iter().enumerate();
        words.one_of("carried weapon", carried.map(|(index, weapon)| (weapon.id.as_str(), index)))
    }

    fn read_person(&self, words: &mut Words) -> Result<PersonId, String> {
        words.one_of("person", self.people.iter().map(|it| (&*it.key, it.id)))
    }

    fn read_vehicle(&self, words: &mut Words) -> Result<VehicleId, String> {
        words.one_of("vehicle", self.vehicles.iter().map(|it| (&*it.key, it.id)))
    }

    fn read_target(&self, words: &mut Words) -> Result<Target, String> {
        let word = words.word("the target")?;
        let units = self
            .people
            .iter()
            .map(|it| (&*it.key, it.id.into()))
            .chain(self.vehicles.iter().map(|it| (&*it.key, it.id.into())));
        Words::new(word).one_of("target", units).or_else(|unknown| {
            let number = word.strip_prefix("cover_").and_then(|number| number.parse::<u32>().ok());
            number
                .filter(|&number| (1..=self.cover.len() as u32).contains(&number))
                .map(|number| Target::Cover(CoverId(number - 1)))
                .ok_or(unknown)
        })
    }

    pub(super) fn write_line(&self, action: &Action) -> String {
        let optional =
            |prefix: &str, word: Option<String>| word.map(|word| format!(" {prefix}{word}")).unwrap_or_default();
        match *action {
            Action::Drive { to } => format!("drive {} {}", to.x, to.y),
            Action::Walk { to } => format!("walk {} {}", to.x, to.y),
            Action::Maneuver { maneuver, after, to } => {
                format!(
                    "maneuver {} after {after}{}",
                    maneuver.id(),
                    optional("", to.map(|to| format!("{} {}", to.x, to.y)))
                )
            }
            Action::Attack(attack) => self.attack_line(attack, &self.key(attack.target)),
            Action::Reload { weapon } => format!("reload {}", self.actor().sheet.weapons[weapon].id),
            Action::Hold { target } => format!("hold{}", optional("", target.map(|target| self.key(target)))),
            Action::Enter { vehicle, as_passenger } => {
                format!("enter {}{}", self.key(vehicle), if as_passenger { " passenger" } else { "" })
            }
            Action::Stabilise { patient } => format!("stabilise {}", self.key(patient)),
            Action::Luck { points } => format!("luck {points}"),
            plain => PLAIN.iter().filter(|(_, known)| *known == plain).map(|(verb, _)| *verb).collect(),
        }
    }

    pub(super) fn attack_line(&self, attack: Attack, target: &str) -> String {
        let weapon = self.weapon(attack);
        let held = matches!(self.phase(), Phase::Turn { person, .. } if person != attack.by);
        let by = if held { format!(" by {}", self.key(attack.by)) } else { String::new() };
        let aimed = attack.aimed.map(|part| format!(" aimed {}", part.id())).unwrap_or_default();
        format!("{} {target}{by} with {}{aimed}", if weapon.is_melee() { "strike" } else { "shoot" }, weapon.id)
    }
}
