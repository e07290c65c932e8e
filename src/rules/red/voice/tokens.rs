//! Vehicles, people and cover as tokens.

use super::deeds::halt_word;
use crate::{
    engine::{CoverId, Medium, PersonId, Seat, Standing, Target, Token, conditions, sentence_case},
    geometry::Pose,
    rules::red::{Arm, ChasePosition, Halt, Life, Person, Place, Post, Red, Vehicle},
};

/// Phrases on as few short lines as will hold them.
fn wrapped(phrases: impl IntoIterator<Item = String>) -> Vec<String> {
    const WIDTH: usize = 45;
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut().filter(|line| line.chars().count() + 3 + phrase.chars().count() <= WIDTH) {
            Some(line) => *line += &format!(" · {phrase}"),
            None => lines.push(phrase),
        }
    }
    lines
}

/// What must be seen at a glance.
fn badge(vehicle: &Vehicle) -> String {
    let mut words = Vec::new();
    if let Some(position) = &vehicle.chase {
        let marks = [
            ("PIT", position.pitted),
            ("Close", position.close),
            ("Fouled", position.fouled),
            ("No advance", position.held_back),
        ];
        words = position.halt.map_or_else(|| conditions(marks), |halt| vec![halt_word(halt)]);
    }
    let height = (vehicle.height > 0).then(|| format!("{} m up", vehicle.height));
    height.as_deref().into_iter().chain(words).collect::<Vec<_>>().join(" · ")
}

fn vehicle_facts(vehicle: &Vehicle) -> Vec<String> {
    let (model, fittings) = (&vehicle.model, &vehicle.model.fittings);
    let rooms = (model.rooms > 0).then(|| format!("{} rooms", model.rooms));
    let basics = [format!("SP {}", vehicle.sp), format!("MOVE {}", model.movement), format!("{} seats", model.seats)];
    let dv = vehicle.chase.as_ref().and_then(|position| vehicle.positioning_dv(position.pitted));
    let stores = [("NOS", vehicle.nos, fittings.nos), ("Spikes", vehicle.spikes, fittings.spikes)];
    let guns = fittings
        .weapons
        .iter()
        .zip(&vehicle.loaded)
        .map(|(it, &left)| (it.weapon.name.as_str(), left, it.weapon.magazine.unwrap_or(0)));
    let stores = stores
        .into_iter()
        .chain(guns)
        .filter(|store| store.2 > 0)
        .map(|(name, left, full)| format!("{name} {left} / {full}"));
    let price = [
        format!("{} mph ({} km/h)", model.mph, model.km_an_hour()),
        format!("{} eb, {}", model.cost, model.price_category()),
    ];
    [
        wrapped(basics.into_iter().chain(rooms).chain(dv.map(|dv| format!("Advance DV {dv}")))),
        wrapped(stores),
        wrapped(fittings.names.iter().cloned()),
        wrapped(price),
        wrapped(Some(model.description.clone()).filter(|text| !text.is_empty())),
    ]
    .concat()
}

impl Red {
    pub(super) fn vehicle_token(&self, vehicle: &Vehicle) -> Token {
        let (model, position) = (&vehicle.model, vehicle.chase.as_ref());
        let in_chase = |holds: fn(&ChasePosition) -> bool| position.is_some_and(holds);
        let numbers = [("sdp", vehicle.sdp.0.left as f32), ("sp", vehicle.sp as f32), ("speed", vehicle.speed)];
        Token {
            target: vehicle.id.into(),
            key: vehicle.key.to_string(),
            name: vehicle.name.to_string(),
            side: vehicle.side,
            art: model.art.clone(),
            size: model.size(),
            pose: vehicle.pose,
            height: vehicle.height.into(),
            health: Some(vehicle.sdp.0),
            points: "SDP",
            badge: badge(vehicle),
            occupant: None,
            open: model.light,
            standing: match vehicle {
                _ if vehicle.is_gone() => Standing::Gone,
                _ if vehicle.is_destroyed() || in_chase(|it| it.halt.is_some()) => Standing::Out,
                _ => Standing::Fighting,
            },
            conditions: conditions([
                ("destroyed", vehicle.is_destroyed()),
                ("out_of_control", vehicle.out_of_control && !vehicle.is_destroyed()),
                ("escaped", vehicle.gone.is_some()),
                ("hidden", vehicle.hidden),
                ("crashed", in_chase(|it| it.halt == Some(Halt::Crashed))),
                ("stopped", in_chase(|it| matches!(it.halt, Some(Halt::Stopped | Halt::Caught)))),
                ("left_behind", in_chase(|it| it.left_behind)),
                ("held_back", in_chase(|it| it.held_back)),
                ("pitted", in_chase(|it| it.pitted)),
                ("close", in_chase(|it| it.close)),
                ("fouled", in_chase(|it| it.fouled)),
            ]),
            doing: match vehicle {
                _ if vehicle.is_destroyed() => "a wreck".into(),
                _ if in_chase(|it| it.halt.is_some()) => "out of the chase".into(),
                _ if self.is_chase() => if self.is_quarry(vehicle) { "fleeing" } else { "in pursuit" }.into(),
                _ if vehicle.is_moving() => format!("{:.0} m a turn", vehicle.speed),
                _ if vehicle.height > 0 => "hovering".into(),
                Vehicle { started: true, .. } => "idling".into(),
                _ => "engine off".into(),
            },
            facts: vehicle_facts(vehicle),
            numbers: (numbers.into_iter())
                .chain(position.map(|position| ("square", position.square as f32)))
                .chain((model.medium == Medium::Air).then_some(("height", vehicle.height.into())))
                .collect(),
        }
    }

    fn person_facts(&self, person: &Person) -> Vec<String> {
        let (sheet, glass) = (&person.sheet, self.glass_round(person));
        let armed = self.real_arms(person.id).map(|arm| match self.arm(person.id, arm).magazine {
            Some(full) => format!("{} {} / {full}", self.arm(person.id, arm).name, self.rounds(person.id, arm)),
            None => self.arm(person.id, arm).name.clone(),
        });
        let protection = [Some(format!("SP {}", person.sp)), (glass > 0).then(|| format!("Glass {glass}"))];
        let injuries = person.injuries.iter().map(|it| format!("{}: {}", sentence_case(it.id()), it.effect()));
        let stats = [
            ("REF", sheet.reflexes),
            ("DEX", sheet.dexterity),
            ("MOVE", person.movement()),
            ("Luck", person.luck_left),
            ("Moto", sheet.moto),
        ];
        let skills = sheet.skills.iter().map(|(skill, &level)| (skill.name(), level));
        let abilities =
            stats.into_iter().chain(skills).filter(|it| it.1 > 0).map(|(name, level)| format!("{name} {level}"));
        let plugs = sheet.plugs.then(|| if person.plugged { "Plugged in" } else { "Plugs" }.into());
        [wrapped(protection.into_iter().flatten().chain(armed)), injuries.collect(), wrapped(abilities.chain(plugs))]
            .concat()
    }

    /// Their weapons, with brawling only if they carry nothing else.
    pub(super) fn real_arms(&self, who: PersonId) -> impl Iterator<Item = Arm> {
        let fists = Arm::Carried(self.people[who].sheet.weapons.len() - 1);
        self.arms(who).filter(move |&arm| arm != fists || arm == Arm::Carried(0))
    }

    pub(super) fn person_token(&self, person: &Person) -> Token {
        let (sheet, weapon) = (&person.sheet, self.arm(person.id, self.usual_arm(person.id)));
        let art = match person.place {
            Place::Aboard(seat) if seat.seat != Seat::Roof && self.vehicles[seat.vehicle].model.light => "rider",
            Place::OnFoot(_) if !person.is_conscious() => "person_down",
            _ if weapon.is_melee() => "person_melee",
            _ if weapon.hands > 1 => "person_rifle",
            _ => "person",
        };
        Token {
            target: person.id.into(),
            key: person.key.to_string(),
            name: sheet.name.clone(),
            side: Some(person.side),
            art: art.into(),
            size: Person::SIZE,
            pose: match person.place {
                Place::OnFoot(pose) => pose,
                Place::Aboard(seat) => self.vehicles[seat.vehicle].pose,
                Place::Gone { at, .. } => Pose::new(at, 0.0),
            },
            height: self.height_of(person.id).into(),
            health: Some(person.hp.0),
            points: "HP",
            badge: String::new(),
            occupant: person.occupant(),
            open: false,
            standing: match person {
                _ if person.is_gone() => Standing::Gone,
                _ if person.can_fight() => Standing::Fighting,
                _ => Standing::Out,
            },
            conditions: conditions([
                ("dead", person.life == Life::Dead),
                ("unconscious", person.life == Life::Unconscious),
                ("surrendered", person.life == Life::Surrendered),
                ("escaped", person.is_gone() && !person.left_behind),
                ("left_behind", person.left_behind),
                ("mortally_wounded", person.is_mortally_wounded()),
                ("seriously_wounded", person.hp.0.under_half() && !person.hp.0.empty()),
                ("burning", person.burning > 0),
                ("ducked", person.ducked),
                ("holding", person.held.is_some() || person.waiting),
                ("on_roof", person.seated(Seat::Roof).is_some()),
                ("hidden", person.hidden),
            ])
            .into_iter()
            .chain(person.injuries.iter().map(|injury| injury.id()))
            .collect(),
            doing: match self.post(person) {
                _ if person.left_behind => "left behind",
                Some(Post::Wheel) => "driving",
                Some(Post::Passenger) => "riding",
                Some(Post::Turret) => "in the turret",
                Some(Post::Roof) => "on the roof",
                None if person.is_gone() => "gone",
                None if self.is_swimming(person.id) => "swimming",
                None => "on foot",
            }
            .into(),
            facts: self.person_facts(person),
            numbers: vec![
                ("hp", person.hp.0.left as f32),
                ("sp", person.sp as f32),
                ("head_sp", person.head_sp as f32),
            ],
        }
    }

    pub(super) fn cover_token(&self, id: CoverId) -> Token {
        let (kind, block, hp) = (self.street.cover(id), self.footprint(Target::Cover(id)), self.cover[id.index()].0);
        Token {
            target: Target::Cover(id),
            key: self.key(Target::Cover(id)),
            name: kind.name.clone(),
            side: None,
            art: kind.art.clone(),
            size: block.half * 2.0,
            pose: block.pose(),
            height: 0.0,
            health: Some(hp),
            points: "HP",
            badge: String::new(),
            occupant: None,
            open: false,
            standing: if hp.empty() { Standing::Out } else { Standing::Fighting },
            conditions: conditions([("destroyed", hp.empty())]),
            doing: "cover".into(),
            facts: vec![if kind.low { "Blocks sight. Low enough to jump." } else { "Blocks sight." }.into()],
            numbers: vec![("hp", hp.left as f32)],
        }
    }
}
