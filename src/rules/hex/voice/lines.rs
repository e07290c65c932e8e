//! Actions as lines of text play, both ways.

use crate::{
    content::hexmap::{self, Face, Hex},
    engine::{Target, VehicleId, Words},
    rules::hex::{Action, HexRules, Leg, Maneuver, Refusal, gear::FASTEST, plot::Wish},
};

type Reader = fn(&HexRules, &mut Words) -> Result<Action, String>;

const VERBS: [(&str, Reader); 17] = [
    ("begin", |_, _| Ok(Action::Begin)),
    ("end", |_, _| Ok(Action::End)),
    ("drive", |rules, words| rules.read_drive(words, false)),
    ("push", |rules, words| rules.read_drive(words, true)),
    ("reverse", |_, _| Ok(Action::Reverse)),
    ("stop", |_, _| Ok(Action::Stop)),
    ("maneuver", HexRules::read_maneuver),
    ("take_control", |_, _| Ok(Action::TakeControl)),
    ("take_wheel", |_, _| Ok(Action::TakeWheel)),
    ("shoot", HexRules::read_shot),
    ("walk", |_, words| read_hex(words).map(Action::Walk)),
    ("enter", |rules, words| rules.read_vehicle(words).map(Action::Enter)),
    ("exit", |_, _| Ok(Action::Exit)),
    ("go", |rules, words| said(rules.plot(read_hex(words)?))),
    ("spin", |rules, words| said(rules.plot_spin(read_hex(words)?))),
    ("pit", |rules, words| said(rules.plot_pit(rules.read_vehicle(words)?))),
    ("ram", |rules, words| said(rules.plot_ram(rules.read_target(words)?))),
];

fn said<T>(result: Result<T, Refusal>) -> Result<T, String> {
    result.map_err(|refusal| refusal.to_string())
}

fn read_whole(words: &mut Words, wanted: &str, (least, most): (i32, i32)) -> Result<i32, String> {
    let number = words.number(wanted)?;
    let fits = number.fract() == 0.0 && (least..=most).contains(&(number as i32));
    fits.then_some(number as i32).ok_or_else(|| format!("{wanted} must be a whole number from {least} to {most}"))
}

fn read_hex(words: &mut Words) -> Result<Hex, String> {
    const ANYWHERE: (i32, i32) = (-10_000, 10_000);
    Ok(hexmap::hex_at((read_whole(words, "the column", ANYWHERE)?, read_whole(words, "the row", ANYWHERE)?)))
}

fn read_speed(words: &mut Words) -> Result<Option<u8>, String> {
    words.take("speed").then(|| read_whole(words, "the speed", (1, FASTEST.into())).map(|it| it as u8)).transpose()
}

/// `f` is a hex forward, and `l` and `r` turn a face before it.
fn read_route(word: &str) -> Result<Leg, String> {
    let read_step = |step: &str| match step {
        "f" => Some(0),
        "lf" => Some(-1),
        "rf" => Some(1),
        "llf" => Some(-2),
        "rrf" => Some(2),
        _ => None,
    };
    let route = word.to_lowercase().split_inclusive('f').map(read_step).collect::<Option<_>>();
    let unreadable = || format!("`{word}` is not a route: write f for each hex, with l or r before it to turn");
    Ok(Leg { speed: 0, route: route.ok_or_else(unreadable)? })
}

fn write_leg(leg: &Leg) -> String {
    let step = |&turn: &i8| (if turn < 0 { "l" } else { "r" }).repeat(turn.unsigned_abs().into()) + "f";
    format!("route {} speed {}", leg.route.iter().map(step).collect::<String>(), leg.speed)
}

impl HexRules {
    pub(super) fn read_line(&self, line: &str) -> Result<Action, String> {
        let mut words = Words::new(line);
        let (verb, reader) = words.one_of("command", VERBS.iter().map(|&(verb, reader)| (verb, (verb, reader))))?;
        if !matches!(verb, "begin" | "end") {
            said(self.may_act())?;
        }
        let action = reader(self, &mut words)?;
        words.finish().map(|()| action)
    }

    /// A route, at the speed that follows it, or else at the lowest that covers it.
    fn read_leg(&self, words: &mut Words) -> Result<Leg, String> {
        let leg = read_route(words.word("the route")?)?;
        let at = |speed| Leg { speed, ..leg.clone() };
        let lowest = || (1..=FASTEST).find(|&speed| self.trace(&at(speed)).is_ok());
        let present = said(self.at_the_wheel())?.motion.speed.max(1);
        Ok(at(read_speed(words)?.or_else(lowest).unwrap_or(present)))
    }

    fn read_drive(&self, words: &mut Words, push: bool) -> Result<Action, String> {
        let action = if words.take("route") {
            Action::Drive(self.read_leg(words)?)
        } else {
            let (to, speed) = (read_hex(words)?, read_speed(words)?);
            let facing = words.take("facing").then(|| read_whole(words, "the face", (0, 5))).transpose()?;
            let facing = facing.map(|face| Face::default().turned(face as i8));
            said(self.plot_drive(to, Wish { push, speed, facing }))?
        };
        let vehicle = said(self.free_to_move())?;
        match &action {
            Action::Drive(leg) if !vehicle.moved && vehicle.is_pushed_at(leg.speed) != push => {
                said(Err(if push { Refusal::NeedsNoPush } else { self.needs_push(vehicle) }))
            }
            _ => Ok(action),
        }
    }

    fn read_maneuver(&self, words: &mut Words) -> Result<Action, String> {
        let kinds =
            [Maneuver::BootlegTurn(0), Maneuver::DeadStop, Maneuver::Drift, Maneuver::Pit(VehicleId(0)), Maneuver::Ski];
        let maneuver = match words.one_of("maneuver", kinds.into_iter().map(|kind| (kind.id(), kind)))? {
            Maneuver::Pit(_) => Maneuver::Pit(self.read_vehicle(words)?),
            Maneuver::BootlegTurn(_) => {
                let faces = read_whole(words, "the number of faces", (1, 3))? as i8;
                Maneuver::BootlegTurn(if !words.take("right") && words.take("left") { -faces } else { faces })
            }
            other => other,
        };
        let leg = if words.take("route") {
            Some(self.read_leg(words)?)
        } else if words.is_done() {
            None
        } else {
            let to = read_hex(words)?;
            let after = maneuver.leads().then(|| self.after_success(maneuver)).transpose();
            match said(said(after)?.as_ref().unwrap_or(self).plot_drive(to, Wish::default()))? {
                Action::Drive(leg) => Some(leg),
                _ => return said(Err(Refusal::NoRoute)),
            }
        };
        Ok(Action::Maneuver(maneuver, leg))
    }

    fn read_shot(&self, words: &mut Words) -> Result<Action, String> {
        let (target, me) = (self.read_target(words)?, self.actor());
        let weapon = if words.take("with") {
            words.one_of("carried weapon", me.sheet.weapons.iter().map(|weapon| weapon.id.as_str()).zip(0..))?
        } else {
            me.sheet.weapons.iter().position(|weapon| me.can_wield(weapon)).unwrap_or(0)
        };
        Ok(Action::Shoot { target, weapon })
    }

    fn read_target(&self, words: &mut Words) -> Result<Target, String> {
        let vehicles = self.vehicles.iter().map(|vehicle| Target::from(vehicle.id));
        let units = vehicles.chain(self.people.iter().map(|person| person.id.into()));
        words.one_of("target", units.map(|unit| (self.key(unit), unit)))
    }

    /// Someone aboard stands for their vehicle.
    fn read_vehicle(&self, words: &mut Words) -> Result<VehicleId, String> {
        match self.read_target(words)? {
            Target::Vehicle(id) => Ok(id),
            Target::Person(id) => self.people[id].vehicle().ok_or_else(|| format!("{} is on foot", self.mention(id))),
            Target::Cover(_) => said(Err(Refusal::NoTarget)),
        }
    }

    pub(super) fn write_line(&self, action: &Action) -> String {
        match action {
            Action::Begin => "begin".into(),
            Action::End => "end".into(),
            Action::Drive(leg) => {
                let pushed = self.at_the_wheel().is_ok_and(|vehicle| vehicle.is_pushed_at(leg.speed));
                format!("{} {}", if pushed { "push" } else { "drive" }, write_leg(leg))
            }
            Action::Reverse => "reverse".into(),
            Action::Stop => "stop".into(),
            Action::Maneuver(maneuver, leg) => {
                let particular = match *maneuver {
                    Maneuver::BootlegTurn(faces) => {
                        format!(" {} {}", faces.abs(), if faces < 0 { "left" } else { "right" })
                    }
                    Maneuver::Pit(target) => format!(" {}", self.key(target)),
                    _ => String::new(),
                };
                let leg = leg.as_ref().map(|leg| format!(" {}", write_leg(leg))).unwrap_or_default();
                format!("maneuver {}{particular}{leg}", maneuver.id())
            }
            Action::TakeControl => "take_control".into(),
            Action::TakeWheel => "take_wheel".into(),
            Action::Shoot { target, weapon } => {
                format!("shoot {} with {}", self.key(*target), self.actor().sheet.weapons[*weapon].id)
            }
            Action::Walk(to) => format!("walk {}", hexmap::typed(*to)),
            Action::Enter(vehicle) => format!("enter {}", self.key(*vehicle)),
            Action::Exit => "exit".into(),
        }
    }
}
