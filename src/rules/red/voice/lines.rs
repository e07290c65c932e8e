//! Reads lines of text play as actions.

use crate::{
    engine::{CoverId, PersonId, Rules, Target, VehicleId, Words},
    geometry::Vec2,
    rules::red::{
        Action, Arm, Attack, Care, ChaseManeuver, Help, HouseRule, Injury, Maneuver, Mark, Mode, Part, Post, Red,
        Refusal,
    },
};

/// The actions that are one word and nothing more.
pub(super) const PLAIN: [(&str, Action); 17] = [
    ("begin", Action::Begin),
    ("end", Action::End),
    ("run", Action::Run),
    ("exit", Action::Exit),
    ("start", Action::Start),
    ("stop", Action::Stop),
    ("let_go", Action::LetGo),
    ("duck", Action::Duck),
    ("rise", Action::Rise),
    ("surrender", Action::Surrender),
    ("extinguish", Action::Extinguish),
    ("climb", Action::Climb),
    ("dive", Action::Dive),
    ("hold_fire", Action::Hold(Mark::Anyone)),
    ("hold_move", Action::HoldMove),
    ("throw", Action::Throw),
    ("wipe", Action::Wipe),
];

type Reader = fn(&Red, &mut Words) -> Result<Action, String>;

/// These read the active person, so there must be one.
const IN_A_TURN: [(&str, Reader); 20] = [
    ("drive", |_, words| Ok(Action::Drive { to: words.place()? })),
    ("walk", |_, words| Ok(Action::Walk { to: words.place()? })),
    ("go", Red::read_go),
    ("ram", Red::read_ram),
    ("maneuver", Red::read_maneuver),
    ("shoot", |red, words| red.read_attack(words, false, None)),
    ("strike", |red, words| red.read_attack(words, true, None)),
    ("autofire", |red, words| red.read_attack(words, false, Some(Mode::Autofire))),
    ("blast", Red::read_blast),
    ("reload", Red::read_reload),
    ("hold", |red, words| {
        Ok(Action::Hold(if words.is_done() { Mark::Order } else { Mark::Target(red.read_target(words)?) }))
    }),
    ("enter", |red, words| {
        Ok(Action::Enter { vehicle: red.read_vehicle(words)?, as_passenger: words.take("passenger") })
    }),
    ("luck", Red::read_luck),
    ("take_wheel", |red, words| Ok(Action::Shift { to: Post::Wheel, by: red.read_doer(words)? })),
    ("seat", |red, words| {
        Ok(Action::Shift { to: words.one_of("seat", Post::IDS.into_iter())?, by: red.read_doer(words)? })
    }),
    ("leap", |red, words| Ok(Action::Leap { onto: red.read_vehicle(words)?, by: red.read_doer(words)? })),
    ("spikes", Red::read_spikes),
    ("spike_strip", Red::read_spikes),
    ("nos", Red::read_nos),
    ("help", Red::read_help),
];

const AT_ANY_TIME: [(&str, Reader); 5] = [
    ("rule", |_, words| {
        let rule = words.one_of("house rule", HouseRule::ALL.iter().map(|&rule| (rule.id(), rule)))?;
        Ok(Action::Rule { rule, on: words.one_of("setting", [("on", true), ("off", false)].into_iter())? })
    }),
    ("stabilise", Red::read_stabilise),
    ("stabilize", Red::read_stabilise),
    ("treat", |red, words| {
        let patient = red.read_person(words)?;
        red.read_carer(Care::Treat(patient, words.one_of("injury", Injury::IDS.iter().copied())?), words)
    }),
    ("repair", |red, words| red.read_carer(Care::Repair(red.read_vehicle(words)?), words)),
];

#[derive(Clone, Copy)]
enum Verb {
    Plain(Action),
    InATurn(Reader),
    AtAnyTime(Reader),
}

impl Red {
    pub(super) fn read_line(&self, line: &str) -> Result<Action, String> {
        let mut words = Words::new(line);
        let verbs = (PLAIN.iter().map(|&(verb, action)| (verb, Verb::Plain(action))))
            .chain(IN_A_TURN.iter().map(|&(verb, reader)| (verb, Verb::InATurn(reader))))
            .chain(AT_ANY_TIME.iter().map(|&(verb, reader)| (verb, Verb::AtAnyTime(reader))));
        let action = match words.one_of("command", verbs)? {
            Verb::Plain(action) => action,
            Verb::InATurn(reader) => {
                // Surrender needs an active person and nothing else.
                self.check(&Action::Surrender).map_err(|refusal| refusal.to_string())?;
                reader(self, &mut words)?
            }
            Verb::AtAnyTime(reader) => reader(self, &mut words)?,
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
        if self.is_chase() {
            return self.read_chase_maneuver(ChaseManeuver::Ram, words);
        }
        let target = self.read_target(words)?;
        self.at_the_wheel().map_err(|refusal| refusal.to_string())?;
        let action = Some(target)
            .filter(|&target| self.is_there(target, self.turn.side))
            .and_then(|target| self.plot_ram(target));
        action.ok_or_else(|| "no run at it from here".to_owned())
    }

    fn read_maneuver(&self, words: &mut Words) -> Result<Action, String> {
        if self.is_chase() {
            let maneuvers = ChaseManeuver::ALL.into_iter().map(|it| (it.id(), Some(it))).chain([("hazard", None)]);
            let maneuver = words.one_of("chase maneuver", maneuvers)?;
            return maneuver.map_or(Ok(Action::FaceHazard), |maneuver| self.read_chase_maneuver(maneuver, words));
        }
        match ChaseManeuver::ALL.into_iter().find(|it| words.take(it.id())) {
            Some(ChaseManeuver::Nos) => return self.read_nos(words),
            Some(ChaseManeuver::Ram) => return self.read_ram(words),
            Some(_) => return Err(Refusal::OnlyInAChase.to_string()),
            None => {}
        }
        let mut maneuver = words.one_of("maneuver", Maneuver::ALL.into_iter().map(|it| (it.id(), it)))?;
        let aerobatic = maneuver == Maneuver::Aerobatic(None);
        let mut height = (aerobatic && words.take("height")).then(|| words.number("the height")).transpose()?;
        let after = words.take("after").then(|| words.number("the metres before it")).transpose()?;
        let mut x = (!words.is_done()).then(|| words.number("the place's X")).transpose()?;
        if aerobatic && height.is_none() && words.is_done() {
            // One number alone cannot be a place.
            height = x.take();
        }
        let to = x.map(|x| words.number("the place's Y").map(|y| Vec2::new(x, y))).transpose()?;
        if let Some(height) = height {
            let whole = Some(height as u8).filter(|&whole| f32::from(whole) == height);
            maneuver = Maneuver::Aerobatic(Some(whole.ok_or_else(|| Refusal::NoSuchHeight.to_string())?));
        }
        match after {
            Some(after) => Ok(Action::Maneuver { maneuver, after, to }),
            None => self.plot_maneuver(maneuver, to).map_err(|refusal| refusal.to_string()),
        }
    }

    /// With no target named, it is made on the nearest rival.
    fn read_chase_maneuver(&self, maneuver: ChaseManeuver, words: &mut Words) -> Result<Action, String> {
        let named = (!words.is_done()).then(|| self.read_vehicle(words)).transpose()?;
        let own = self.operated().map_err(|refusal| refusal.to_string())?.0;
        let nearest = self.rivals(own).min_by_key(|rival| rival.gap_to(&self.vehicles[own])).map(|rival| rival.id);
        Ok(Action::Chase { maneuver, target: named.or(nearest).filter(|_| maneuver.takes_target()) })
    }

    fn read_nos(&self, words: &mut Words) -> Result<Action, String> {
        if self.is_chase() { self.read_chase_maneuver(ChaseManeuver::Nos, words) } else { Ok(Action::Nos) }
    }

    fn read_spikes(&self, words: &mut Words) -> Result<Action, String> {
        Ok(Action::Spikes { follower: self.read_vehicle(words)? })
    }

    fn read_stabilise(&self, words: &mut Words) -> Result<Action, String> {
        self.read_carer(Care::Stabilise(self.read_person(words)?), words)
    }

    fn read_help(&self, words: &mut Words) -> Result<Action, String> {
        let skills =
            [("local_expert", Some(Help::LocalExpert)), ("perception", Some(Help::Perception)), ("tactics", None)];
        let help = words.one_of("helping skill", skills.into_iter())?;
        help.map_or_else(|| self.read_person(words).map(Help::Tactics), Ok).map(Action::Help)
    }

    fn read_luck(&self, words: &mut Words) -> Result<Action, String> {
        let points = words.number("the points of Luck")?;
        if points < 1.0 || points.fract() != 0.0 {
            return Err("Luck is declared in whole points, 1 or more".into());
        }
        Ok(Action::Luck { points: points as i32 })
    }

    fn read_attack(&self, words: &mut Words, melee: bool, mut mode: Option<Mode>) -> Result<Action, String> {
        let (target, by) = (self.read_target(words)?, self.read_doer(words)?);
        let (mut weapon, mut aimed) = (None, None);
        loop {
            if words.take("with") {
                weapon = Some(self.read_weapon(by, words)?);
            } else if words.take("aimed") {
                aimed = Some(words.one_of("part", Part::IDS.into_iter())?);
            } else if words.take("autofire") {
                mode = Some(Mode::Autofire);
            } else if words.take("shells") {
                mode = Some(Mode::Shells);
            } else {
                break;
            }
        }
        let suits = |&arm: &Arm| {
            let weapon = self.arm(by, arm);
            weapon.is_melee() == melee && mode.is_none_or(|mode| weapon.modes().any(|has| has == mode))
        };
        let plain = self.plain_attack(by, target, weapon.or(self.arms(by).find(suits)).unwrap_or(self.usual_arm(by)));
        Ok(Action::Attack(self.as_house_rules_aim(Attack { mode: mode.unwrap_or(plain.mode), aimed, ..plain })))
    }

    /// Under the switches that make an occupant a matter of aiming, a shot at one is aimed at the body.
    fn as_house_rules_aim(&self, attack: Attack) -> Attack {
        let Target::Person(who) = attack.target else { return attack };
        let at_the_body = match attack.aimed {
            None => self.must_aim_at(attack.by, who) && self.can_be_aimed(attack),
            Some(Part::WeakPoint) => self.is_weak_point(who),
            Some(_) => false,
        };
        if at_the_body { Attack { aimed: Some(Part::Body), ..attack } } else { attack }
    }

    fn read_blast(&self, words: &mut Words) -> Result<Action, String> {
        let (at, by) = (words.place()?, self.read_doer(words)?);
        let named = words.take("with").then(|| self.read_weapon(by, words)).transpose()?;
        let weapon = named.or(self.arms(by).find(|&arm| self.arm(by, arm).explosive)).unwrap_or(self.usual_arm(by));
        Ok(Action::Blast(self.blast_at(by, at, weapon)))
    }

    fn read_reload(&self, words: &mut Words) -> Result<Action, String> {
        let who = self.turn.person;
        if !words.is_done() {
            return Ok(Action::Reload { weapon: self.read_weapon(who, words)? });
        }
        let weapon =
            self.arms(who).find(|&arm| !matches!(self.may_reload(arm), Err(Refusal::Loaded | Refusal::NoReloading)));
        Ok(Action::Reload { weapon: weapon.unwrap_or(self.usual_arm(who)) })
    }

    fn read_weapon(&self, owner: PersonId, words: &mut Words) -> Result<Arm, String> {
        words.one_of("weapon to hand", self.arms(owner).map(|arm| (self.arm(owner, arm).id.as_str(), arm)))
    }

    fn read_doer(&self, words: &mut Words) -> Result<PersonId, String> {
        if words.take("by") { self.read_person(words) } else { Ok(self.turn.person) }
    }

    /// Once the fight is over it is nobody's turn, so the ablest does it unless someone is named.
    fn read_carer(&self, care: Care, words: &mut Words) -> Result<Action, String> {
        let ablest = self.outcome.filter(|_| words.is_done()).and_then(|_| self.ablest_for(care));
        Ok(Action::Tend { by: ablest.map_or_else(|| self.read_doer(words), Ok)?, care })
    }

    fn read_person(&self, words: &mut Words) -> Result<PersonId, String> {
        words.one_of("person", self.people.iter().map(|it| (&*it.key, it.id)))
    }

    /// Naming someone aboard names the vehicle.
    fn read_vehicle(&self, words: &mut Words) -> Result<VehicleId, String> {
        let occupants = self.people.iter().filter_map(|it| Some((&*it.key, it.vehicle()?)));
        words.one_of("vehicle", self.vehicles.iter().map(|it| (&*it.key, it.id)).chain(occupants))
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
}
