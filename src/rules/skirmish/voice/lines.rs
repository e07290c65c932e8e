//! Actions as lines of text play, both ways.

use crate::{
    engine::{PersonId, Target, Words},
    rules::skirmish::{Action, Leg, Legs, Refusal, Shot, Skirmish},
};

/// No drive that can be paid for has more.
const MOST_LEGS: usize = 20;

type Reader = fn(&Skirmish, &mut Words) -> Result<Action, String>;

const VERBS: [(&str, Reader); 16] = [
    ("begin", |_, _| Ok(Action::Begin)),
    ("end", |_, _| Ok(Action::End)),
    ("activate", |game, words| game.read_figure(words).map(Action::Activate)),
    ("go", Skirmish::read_go),
    ("drive", Skirmish::read_drive),
    ("reverse", |_, words| Ok(one_leg(Leg::Run(-words.number("the centimetres")?.abs())))),
    ("turn", Skirmish::read_turn),
    ("face", Skirmish::read_face),
    ("ram", |game, words| Ok(Action::Drive(game.plot_ram(game.read_unit(words)?)?.legs()))),
    ("walk", |_, words| words.place().map(Action::Walk)),
    ("shoot", |game, words| game.read_shot(words, false)),
    ("burst", |game, words| game.read_shot(words, true)),
    ("strike", |game, words| game.read_figure(words).map(Action::Strike)),
    ("enter", |game, words| {
        let vehicle = words.one_of("vehicle", game.vehicles.iter().map(|it| (&*it.key, it.id)))?;
        Ok(Action::Enter { vehicle, as_passenger: words.take("passenger") })
    }),
    ("exit", |_, _| Ok(Action::Exit)),
    ("take_wheel", |_, _| Ok(Action::TakeWheel)),
];

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        refusal.to_string()
    }
}

fn one_leg(leg: Leg) -> Action {
    Action::Drive(Legs::from_slice(&[leg]))
}

/// A leg such as `ahead 20` or `left 45`, if one comes next.
fn read_leg(words: &mut Words) -> Result<Option<Leg>, String> {
    let kinds = [
        ("ahead", Leg::Run as fn(f32) -> Leg, 1.0),
        ("back", Leg::Run, -1.0),
        ("right", Leg::Turn, 1.0),
        ("left", Leg::Turn, -1.0),
    ];
    let Some((word, leg, sign)) = kinds.into_iter().find(|kind| words.take(kind.0)) else { return Ok(None) };
    Ok(Some(leg(sign * words.number(&format!("how far {word}"))?)))
}

impl Skirmish {
    pub(super) fn action_of(&self, line: &str) -> Result<Action, String> {
        let mut words = Words::new(line);
        let (verb, read) = words.one_of("command", VERBS.iter().map(|&entry| (entry.0, entry)))?;
        if !matches!(verb, "begin" | "end") {
            self.may_act()?;
        }
        let action = read(self, &mut words)?;
        words.finish().map(|()| action)
    }

    fn read_go(&self, words: &mut Words) -> Result<Action, String> {
        let to = words.place()?;
        Ok(match self.actor().vehicle() {
            Some(_) => Action::Drive(self.plot(to)?.legs()),
            None => Action::Walk(self.step_toward(to, self.ap_left())?),
        })
    }

    fn read_drive(&self, words: &mut Words) -> Result<Action, String> {
        let legs = std::iter::from_fn(|| read_leg(words).transpose()).collect::<Result<Legs, _>>()?;
        match legs.len() {
            0 => Ok(Action::Drive(self.plot_exactly(words.place()?)?)),
            1..=MOST_LEGS => Ok(Action::Drive(legs)),
            _ => Err(format!("a drive has {MOST_LEGS} legs at most")),
        }
    }

    fn read_turn(&self, words: &mut Words) -> Result<Action, String> {
        let sign = if words.take("left") { -1.0 } else { 1.0 };
        words.take("right");
        Ok(Action::Drive(self.plot_turn(sign * words.number("the degrees")?)?))
    }

    fn read_face(&self, words: &mut Words) -> Result<Action, String> {
        Ok(Action::Drive(self.plot_facing(words.place()?)?))
    }

    fn read_shot(&self, words: &mut Words, burst: bool) -> Result<Action, String> {
        let (target, mut burst, mut weapon) = (self.read_unit(words)?, burst, None);
        let weapons = self.weapons(self.actor()).enumerate().map(|(index, (weapon, _))| (weapon.id.as_str(), index));
        loop {
            if words.take("with") {
                weapon = Some(words.one_of("weapon at hand", weapons.clone())?);
            } else if words.take("burst") {
                burst = true;
            } else if words.take("aimed") {
                return Err("these rules have no aimed shots".into());
            } else {
                break;
            }
        }
        let shots = weapons.map(|(_, weapon)| Shot { target, weapon, burst });
        let usual = || {
            let ready = shots.clone().find(|shot| self.may_fire(shot.weapon, burst).is_ok());
            shots.clone().find(|&shot| self.aim(shot).is_ok()).or(ready).map(|shot| shot.weapon)
        };
        Ok(Action::Fire(Shot { target, weapon: weapon.or_else(usual).unwrap_or(0), burst }))
    }

    fn read_figure(&self, words: &mut Words) -> Result<PersonId, String> {
        words.one_of("figure", self.figures.iter().map(|it| (&*it.key, it.id)))
    }

    fn read_unit(&self, words: &mut Words) -> Result<Target, String> {
        let vehicles = self.vehicles.iter().map(|it| (&*it.key, it.id.into()));
        words.one_of("target", vehicles.chain(self.figures.iter().map(|it| (&*it.key, it.id.into()))))
    }

    pub(super) fn line_of(&self, action: &Action) -> String {
        match *action {
            Action::Begin => "begin".into(),
            Action::End => "end".into(),
            Action::Activate(figure) => format!("activate {}", self.key(figure)),
            Action::Drive(ref legs) => legs.iter().fold("drive".into(), |line, leg| match *leg {
                Leg::Run(cm) => format!("{line} {} {}", if cm < 0.0 { "back" } else { "ahead" }, cm.abs()),
                Leg::Turn(angle) => format!("{line} {} {}", if angle < 0.0 { "left" } else { "right" }, angle.abs()),
            }),
            Action::Walk(to) => format!("walk {} {}", to.x, to.y),
            Action::Fire(shot) => self.firing_line(self.key(shot.target), shot.weapon, shot.burst),
            Action::Strike(foe) => format!("strike {}", self.key(foe)),
            Action::Enter { vehicle, as_passenger: false } => format!("enter {}", self.key(vehicle)),
            Action::Enter { vehicle, as_passenger: true } => format!("enter {} passenger", self.key(vehicle)),
            Action::Exit => "exit".into(),
            Action::TakeWheel => "take_wheel".into(),
        }
    }

    pub(super) fn firing_line(&self, target: &str, weapon: usize, burst: bool) -> String {
        let with = self.weapons(self.actor()).nth(weapon).map(|(weapon, _)| format!(" with {}", weapon.id));
        format!("{} {target}{}", if burst { "burst" } else { "shoot" }, with.unwrap_or_default())
    }
}
