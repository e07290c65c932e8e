//! The fight as tokens.

use crate::{
    engine::{Board, CoverId, Ground, Phase, Rules, Seat, Side, SideId, Standing, Target, Token, conditions},
    geometry::Pose,
    rules::red::{ActionUse, Goal, Life, Person, Place, Red, Vehicle},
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
            ground: Ground::Street(self.street.terrain.clone()),
            notices: Vec::new(),
            switches: Vec::new(),
            tokens: vehicles.chain(people).chain(cover).collect(),
            order: self.order.iter().map(|&who| (who, self.people[who].initiative.unwrap_or(0))).collect(),
            budget: self.budget(),
        }
    }

    fn side(&self, name: &str, id: SideId) -> Side {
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
        let metres = self.at_the_wheel().map(|driving| self.metres_left(&driving)).or(self.steps_left());
        let begun = self.turn.walked > 0.0
            || self.turn.driving.is_some_and(|driving| driving.covered() > 0.0 || driving.halted);
        let movement = match metres {
            Ok(left) if begun => (format!("{left:.0} m left"), true),
            Err(_) if begun || self.turn.move_spent => ("Move used".into(), false),
            _ => ("Move ready".into(), true),
        };
        let action = match self.turn.action {
            ActionUse::Ready => ("Action ready", true),
            ActionUse::SecondAttack => ("One attack left", true),
            ActionUse::Spent => ("Action used", false),
        };
        vec![movement, (action.0.into(), action.1)]
    }

    fn vehicle_token(&self, vehicle: &Vehicle) -> Token {
        let model = &vehicle.model;
        Token {
            target: vehicle.id.into(),
            key: vehicle.key.to_string(),
            name: vehicle.name.to_string(),
            side: vehicle.side,
            art: model.art.clone(),
            size: model.size(),
            pose: vehicle.pose,
            height: 0.0,
            health: Some(vehicle.sdp.0),
            points: "SDP",
            badge: String::new(),
            occupant: None,
            open: model.light,
            standing: match vehicle {
                Vehicle { gone: Some(_), .. } => Standing::Gone,
                _ if vehicle.is_destroyed() => Standing::Out,
                _ => Standing::Fighting,
            },
            conditions: conditions([
                ("destroyed", vehicle.is_destroyed()),
                ("out_of_control", vehicle.out_of_control && !vehicle.is_destroyed()),
                ("escaped", vehicle.gone.is_some()),
                ("hidden", vehicle.hidden),
            ]),
            doing: match vehicle {
                _ if vehicle.is_destroyed() => "a wreck".into(),
                _ if vehicle.is_moving() => format!("{:.0} m a turn", vehicle.speed),
                Vehicle { started: true, .. } => "idling".into(),
                _ => "engine off".into(),
            },
            facts: [
                format!("SP {} · MOVE {} · {} seats", vehicle.sp, model.movement, model.seats),
                format!(
                    "{} mph ({} km/h) · {} eb, {}",
                    model.mph,
                    model.km_an_hour(),
                    model.cost,
                    model.price_category()
                ),
                model.description.clone(),
            ]
            .into_iter()
            .filter(|fact| !fact.is_empty())
            .collect(),
            numbers: vec![("sdp", vehicle.sdp.0.left as f32), ("sp", vehicle.sp as f32), ("speed", vehicle.speed)],
        }
    }

    fn person_token(&self, person: &Person) -> Token {
        let (sheet, weapon) = (&person.sheet, &person.sheet.weapons[0]);
        let armed =
            sheet.weapons.iter().zip(&person.loaded).take((sheet.weapons.len() - 1).max(1)).map(|(weapon, loaded)| {
                match weapon.magazine {
                    Some(full) => format!("{} {loaded} / {full}", weapon.name),
                    None => weapon.name.clone(),
                }
            });
        let skills = sheet.skills.iter().map(|(skill, level)| format!("{} {level}", skill.name()));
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
            height: 0.0,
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
                ("escaped", person.is_gone()),
                ("mortally_wounded", person.is_mortally_wounded()),
                ("seriously_wounded", person.hp.0.under_half() && !person.hp.0.empty()),
                ("whiplash", person.whiplash),
                ("ducked", person.ducked),
                ("holding", person.held.is_some()),
                ("on_roof", person.seated(Seat::Roof).is_some()),
                ("hidden", person.hidden),
            ]),
            doing: match person.occupant().map(|occupant| occupant.seat) {
                Some(Seat::Driver) => "driving",
                Some(Seat::Passenger) => "riding",
                Some(Seat::Roof) => "on the roof",
                None if person.is_gone() => "gone",
                None => "on foot",
            }
            .into(),
            facts: vec![
                std::iter::once(format!("SP {}", person.sp)).chain(armed).collect::<Vec<_>>().join(" · "),
                [format!("REF {}", sheet.reflexes), format!("DEX {}", sheet.dexterity)]
                    .into_iter()
                    .chain(skills)
                    .collect::<Vec<_>>()
                    .join(" · "),
            ],
            numbers: vec![
                ("hp", person.hp.0.left as f32),
                ("sp", person.sp as f32),
                ("head_sp", person.head_sp as f32),
            ],
        }
    }

    fn cover_token(&self, id: CoverId) -> Token {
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
