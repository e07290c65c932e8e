//! The fight as tokens.

use super::sums;
use crate::{
    engine::{Board, Ground, PersonId, Phase, Rules, Side, SideId, Standing, Token, conditions, sentence_case},
    geometry::Vec2,
    rules::skirmish::{Condition, Figure, Goal, Skirmish, Vehicle, Weapon, firing::speed_penalty},
};

fn weapon_fact(weapon: &Weapon) -> String {
    let burst = if weapon.burst > 1 { format!(" · burst {}", weapon.burst) } else { String::new() };
    format!("{} {} · {}/{} cm{burst}", weapon.name, weapon.damage, weapon.short, weapon.long)
}

impl Skirmish {
    pub(super) fn as_board(&self) -> Board {
        let tokens = self.vehicles.iter().map(|it| self.vehicle_token(it));
        let Self { terms, table, .. } = self;
        Board {
            tokens: tokens.chain(self.figures.iter().map(|it| self.figure_token(it))).collect(),
            ground: Ground::Table(table.terrain.clone()),
            sides: (0..terms.sides.len() as u32).map(|id| self.side(SideId(id))).collect(),
            name: terms.name.clone(),
            blurb: terms.blurb.clone(),
            order: self.order(),
            phase: self.phase(),
            budget: if self.may_act().is_ok() { self.budget() } else { Vec::new() },
            notices: self.notices(),
            switches: Vec::new(),
        }
    }

    fn side(&self, id: SideId) -> Side {
        let by = |last: Option<u32>| last.map(|last| format!(" by round {last}")).unwrap_or_default();
        let (goal, marker) = match self.terms.goal {
            Goal::WipeOut => ("wipe out the other side".into(), None),
            Goal::Convoy { side, ref route, by_round, .. } => {
                let next = self.markers_left().and_then(|ahead| ahead.first().copied());
                let last = self.marker_name(route[route.len() - 1]);
                let goal = match next.filter(|&next| next != route[route.len() - 1]) {
                    _ if side != id => format!("stop the convoy short of {last}"),
                    Some(next) => format!("run the convoy past {} to {last}{}", self.marker_name(next), by(by_round)),
                    None => format!("get the convoy to {last}{}", by(by_round)),
                };
                (goal, next)
            }
            Goal::Hold { side, marker, rounds, by_round } if side == id => {
                (format!("hold {} for {rounds} rounds{}", self.marker_name(marker), by(by_round)), Some(marker))
            }
            Goal::Hold { marker, rounds, .. } => {
                (format!("keep them from holding {} for {rounds} rounds", self.marker_name(marker)), Some(marker))
            }
        };
        Side { name: self.terms.sides[id.index()].clone(), goal, goal_at: marker.map(|it| self.marker(it).at) }
    }

    fn notices(&self) -> Vec<String> {
        let (held, by_round) = match self.terms.goal {
            Goal::WipeOut => (None, None),
            Goal::Convoy { by_round, .. } => (None, by_round),
            Goal::Hold { marker, rounds, by_round, .. } => {
                let held = format!("{} has been held for {} of {rounds} rounds.", self.marker_name(marker), self.held);
                ((self.held > 0).then(|| sentence_case(&held)), by_round)
            }
        };
        let last = (by_round == Some(self.round)).then(|| "This is the last round.".to_owned());
        held.into_iter().chain(last).filter(|_| self.outcome.is_none()).collect()
    }

    /// Those who have acted, the active figure, the rest as they would alternate, and last the dead.
    fn order(&self) -> Vec<(PersonId, i32)> {
        let mut order = self.activated.clone();
        let active = self.figures.get(self.activation.figure).filter(|it| self.round > 0 && !order.contains(&it.id));
        order.extend(active.map(|it| it.id));
        let mut rest: Vec<_> = (self.sides_after(self.activation.side).enumerate())
            .flat_map(|(place, side)| {
                let waiting = self.waiting(side).filter(|it| !order.contains(&it.id));
                waiting.enumerate().map(move |(rank, figure)| (rank, place, figure.id))
            })
            .collect();
        rest.sort_unstable();
        order.extend(rest.into_iter().map(|(.., figure)| figure));
        let dead: Vec<_> = self.figures.iter().map(|it| it.id).filter(|id| !order.contains(id)).collect();
        let score = |side| self.initiative.iter().find(|it| it.side == side).map_or(0, |it| it.score);
        order.into_iter().chain(dead).map(|id| (id, score(self.figures[id].side))).collect()
    }

    fn budget(&self) -> Vec<(String, bool)> {
        let (left, actor) = (self.ap_left(), self.actor());
        let firing = self.weapons(actor).map(|(_, built_in)| self.firing_ap(built_in).min(left)).max();
        let moved = self.stance(actor).ap_moved;
        let hand_weapon =
            self.weapons(actor).any(|(weapon, built_in)| !built_in && self.may_wield(actor, weapon, false).is_ok());
        std::iter::once((format!("{left} of {} AP left", actor.ap()), left > 0))
            .chain(firing.map(|ap| (format!("{ap} AP to fire"), ap > 0)))
            .chain((moved > 0 && hand_weapon).then(|| (format!("Moving: -{moved} to hit"), false)))
            .collect()
    }

    fn vehicle_token(&self, vehicle: &Vehicle) -> Token {
        let (model, penalty) = (&vehicle.model, speed_penalty(vehicle.speed));
        let stalled = self.round > 0 && vehicle.stalled_in >= self.round;
        let driver = self.driver(vehicle.id).filter(|it| self.is_active(it));
        let pace = match penalty {
            0 => format!("{:.0} cm", vehicle.speed),
            _ => format!("{:.0} cm, {penalty} to hit", vehicle.speed),
        };
        let (badge, doing) = match vehicle.condition {
            Condition::Destroyed => (String::new(), "a wreck".into()),
            Condition::Burning => (String::new(), "burning".into()),
            Condition::Working if stalled => ("Stalled".into(), "stalled".into()),
            Condition::Working if vehicle.speed == 0.0 => (String::new(), "stopped".into()),
            Condition::Working => (if penalty < 0 { pace.clone() } else { String::new() }, format!("moving {pace}")),
        };
        let facts = [
            sentence_case(&sums::bands(model)),
            format!("{} cm an AP · ram {} · {:+} to be hit", model.cm_per_ap, model.ram_mod, model.to_be_hit),
        ];
        let facts = facts.into_iter().chain(model.built_in.iter().map(|it| weapon_fact(it)));
        Token {
            target: vehicle.id.into(),
            side: vehicle.side,
            key: vehicle.key.to_string(),
            name: vehicle.name.to_string(),
            pose: vehicle.pose,
            size: model.size(),
            art: model.art.clone(),
            open: model.is_bike(),
            badge: driver.filter(|_| !stalled).map_or(badge, |_| format!("{} AP", self.ap_left())),
            doing,
            facts: facts.chain(Some(model.description.clone()).filter(|it| !it.is_empty())).collect(),
            standing: if vehicle.works() { Standing::Fighting } else { Standing::Out },
            conditions: conditions([
                ("destroyed", vehicle.condition == Condition::Destroyed),
                ("on_fire", vehicle.condition == Condition::Burning),
                ("stalled", stalled),
                ("hidden", vehicle.hidden),
            ]),
            numbers: vec![("speed", vehicle.speed), ("ap_moved", vehicle.ap_moved as f32)],
            health: None,
            points: "",
            height: 0.0,
            occupant: None,
        }
    }

    fn is_active(&self, figure: &Figure) -> bool {
        figure.alive && matches!(self.phase(), Phase::Turn { person, .. } if person == figure.id)
    }

    fn figure_token(&self, figure: &Figure) -> Token {
        let (sheet, done) = (&figure.sheet, self.activated.contains(&figure.id));
        let ap = match figure {
            _ if self.is_active(figure) => self.ap_left(),
            Figure { alive: true, .. } if !done => figure.ap(),
            _ => 0,
        };
        let art = match sheet.weapons.first() {
            _ if !figure.alive => "figure_down",
            _ if figure.vehicle().is_some() && self.in_the_open(figure) => "rider",
            weapon => weapon.map_or("figure", |weapon| &weapon.art),
        };
        let armed: Vec<_> = sheet.weapons.iter().map(|it| it.name.as_str()).collect();
        let armed = if armed.is_empty() { "Unarmed".into() } else { armed.join(", ") };
        let (quality, toughness) = (sheet.quality, sheet.quality.toughness());
        let facts = [
            format!("{} · {armed}", quality.name()),
            format!("{} AP · {:+} to hit · tough {toughness} · armour {}", quality.ap(), quality.bonus(), sheet.armour),
        ];
        Token {
            target: figure.id.into(),
            side: Some(figure.side),
            key: figure.key.to_string(),
            name: sheet.name.clone(),
            pose: self.pose(figure),
            size: Vec2::splat(Figure::BASE),
            art: art.into(),
            open: false,
            badge: match (self.is_active(figure), figure.panicked) {
                (true, true) => format!("Panic · {ap} AP"),
                (true, false) => format!("{ap} AP"),
                (false, true) => "Panic".into(),
                (false, false) => String::new(),
            },
            doing: match figure.vehicle() {
                Some(_) if figure.drives().is_some() => "driving",
                Some(_) => "riding",
                None if !figure.alive => "fallen",
                None if self.table.is_rough(self.pose(figure).at) => "in rough ground",
                None => "on foot",
            }
            .into(),
            facts: facts.into_iter().chain(sheet.weapons.iter().map(|it| weapon_fact(it))).collect(),
            standing: if figure.alive { Standing::Fighting } else { Standing::Out },
            conditions: conditions([("dead", !figure.alive), ("panic", figure.panicked), ("hidden", figure.hidden)]),
            numbers: vec![("ap", ap as f32), ("armour", sheet.armour as f32)],
            health: None,
            points: "",
            height: 0.0,
            occupant: figure.occupant(),
        }
    }
}
