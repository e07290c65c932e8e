//! From a place or a target to the action that gets there.

use super::{
    Action, HexRules, Leg, Maneuver, Motion, Obstacle, Place, Reach, Refusal, Vehicle, Way, course::Step,
    gear::FASTEST, in_pit_position,
};
use crate::{
    content::hexmap::{self, Face, Hex},
    engine::{Rules, Target, VehicleId},
};

/// What `drive X Y` may add to say which of several routes is meant.
#[derive(Clone, Copy, Default)]
pub(super) struct Wish {
    pub push: bool,
    pub speed: Option<u8>,
    pub facing: Option<Face>,
}

impl Way {
    /// The hex that it ends in, or runs into.
    fn aim(&self) -> Hex {
        let Motion { at, facing, .. } = self.motion;
        if matches!(self.meets, Some(Obstacle::Wall(_))) { at + facing.step() } else { at }
    }
}

impl Reach<'_> {
    /// The way that a careful driver would pick: unharmed, complete, short, and left pointing at open road.
    fn best(&self, wanted: impl Fn(&Way) -> bool) -> Option<&Way> {
        let room = |way: &Way| {
            let ahead = self.course.straight_on(Motion { left: 3, speed: 3, ..way.motion }, 3);
            ahead.filter(|step| !step.hazard && !matches!(step.meets, Some(Obstacle::Wall(_)))).count()
        };
        let bends = |way: &Way| if way.speed > self.cruise { way.turns } else { 0 };
        let rank = |way: &&Way| (way.hazards, !self.is_whole(way), way.spent, bends(way), 3 - room(way), way.turns);
        self.ways.iter().filter(|way| wanted(way)).min_by_key(|way| (rank(way), u8::MAX - way.motion.straight))
    }
}

impl HexRules {
    /// A Drive or Push that ends in exactly this hex, or at whatever it hits on the straight line there.
    pub(super) fn plot_drive(&self, to: Hex, wish: Wish) -> Result<Action, Refusal> {
        let vehicle = self.free_to_move()?;
        if self.may_reverse().is_ok_and(|(_, step)| step.motion.at == to) {
            return Ok(Action::Reverse);
        }
        let cruise = if vehicle.moved { u8::MAX } else { vehicle.cruise() };
        let reach = self.reach(true)?;
        let there = |way: &Way| way.aim() == to && wish.facing.is_none_or(|facing| way.motion.facing == facing);
        let paced = |way: &Way| match wish.speed {
            Some(speed) => way.spent <= speed,
            None => vehicle.moved || (reach.is_whole(way) && (way.speed > cruise) == wish.push),
        };
        let straight = self.plot_straight(to, wish).filter(|(leg, _)| (leg.speed > cruise) == wish.push);
        let (into_wall, in_line) = match straight {
            Some((leg, true)) => (Some(leg), None),
            other => (None, other.map(|(leg, _)| leg)),
        };
        let found = reach.best(|way| there(way) && paced(way)).map(|way| reach.leg(way));
        let leg = match (in_line.or(found).or(into_wall), reach.best(there)) {
            (Some(leg), _) => Leg { speed: wish.speed.unwrap_or(leg.speed), ..leg },
            (None, None) if self.map.land(to).is_none() => return Err(Refusal::OffMap),
            (None, None) => return Err(Refusal::OutOfReach(*reach.speeds.start(), *reach.speeds.end())),
            (None, Some(_)) if wish.speed.is_some() => return Err(Refusal::TooFar),
            (None, Some(way)) if !reach.is_whole(way) => return Err(Refusal::TooNear(*reach.speeds.start())),
            (None, Some(_)) => return Err(if wish.push { Refusal::NeedsNoPush } else { self.needs_push(vehicle) }),
        };
        Ok(Action::Drive(leg))
    }

    pub(super) fn needs_push(&self, vehicle: &Vehicle) -> Refusal {
        Refusal::NeedsPush(*self.speeds(vehicle, vehicle.cruise()).end())
    }

    /// The leg to a hex dead ahead if it meets a vehicle, a hazard or a wall, and whether it ends against a wall.
    fn plot_straight(&self, to: Hex, wish: Wish) -> Option<(Leg, bool)> {
        let vehicle = self.free_to_move().ok()?;
        let Motion { at, facing, .. } = vehicle.motion;
        let hexes = Some(at.distance_to(to)).filter(|&hexes| hexes <= FASTEST.into())?;
        if at + facing.step() * hexes != to || wish.facing.is_some() {
            return None;
        }
        let course = self.course(vehicle.id);
        let is_wall = |hex| self.map.land(hex).and_then(|land| course.handling.cost(land)).is_none();
        let wall = (1..=hexes).find(|&ahead| is_wall(at + facing.step() * ahead));
        let route = smallvec::smallvec![0; wall.unwrap_or(hexes) as usize];
        let speeds = self.speeds(vehicle, vehicle.top_speed()).filter(|&speed| i32::from(speed) >= hexes);
        speeds.map(|speed| Leg { speed, route: Clone::clone(&route) }).find_map(|leg| {
            let steps = self.trace(&leg).ok()?;
            let rams = steps.iter().any(|step| matches!(step.meets, Some(Obstacle::Vehicle(_))));
            let ends = |last: &Step| vehicle.moved || wish.speed.is_some() || course.step(last.motion, 0).is_err();
            let jolts = steps.iter().any(|step| step.hazard) && steps.last().is_some_and(ends);
            (rams || jolts || wall.is_some()).then_some((leg, wall.is_some() && !rams))
        })
    }

    /// Whatever gets to a hex with the least risk, or else gets nearest to it.
    pub(super) fn plot(&self, to: Hex) -> Result<Action, Refusal> {
        if self.actor().vehicle().is_none() {
            return self.plot_walk(to);
        }
        let vehicle = self.at_the_wheel()?;
        let (here, reach) = (vehicle.motion.at, self.reach(true)?);
        let gap = |hex: Hex| (hexmap::centre(hex).distance(hexmap::centre(to)) * 10.0) as u32;
        let nearest = |reach: &Reach, push: bool| {
            let fits = |way: &Way| {
                (push || !vehicle.is_pushed_at(way.speed))
                    && way.meets.is_none_or(|met| matches!(met, Obstacle::Vehicle(_)) && way.aim() == to)
            };
            let least = reach.ways.iter().filter(|way| fits(way)).map(|way| gap(way.aim())).min()?;
            reach.best(|way| fits(way) && gap(way.aim()) == least).map(|way| (least, reach.leg(way)))
        };
        let plain = nearest(&reach, false).map(|(gap, leg)| (gap, Action::Drive(leg)));
        let pushed = nearest(&reach, true).map(|(gap, leg)| (gap, Action::Drive(leg)));
        let back = self.may_reverse().ok().map(|(_, step)| (gap(step.motion.at), Action::Reverse));
        let stunts = [Maneuver::Drift, Maneuver::Ski].into_iter().filter_map(|maneuver| {
            let after = self.after_success(maneuver).ok()?;
            let (gap, leg) = nearest(&after.reach(false).ok()?, false)?;
            Some((gap, Action::Maneuver(maneuver, Some(leg))))
        });
        // A check is only worth making for the very hex that is pointed at.
        let exact = pushed.into_iter().chain(stunts).filter(|(gap, _)| *gap == 0);
        let best = plain.into_iter().chain(back).chain(exact).min_by_key(|(gap, _)| *gap);
        let spin = self.plot_spin(to).ok().filter(|_| to != here);
        match best {
            Some((left, action)) if left < gap(here) || spin.is_none() => Ok(self.stopping_at_finish(action)),
            _ => spin.ok_or(Refusal::NoRoute),
        }
    }

    /// Adds a Dead Stop to a Drive that ends where stopping would win.
    fn stopping_at_finish(&self, action: Action) -> Action {
        let Action::Drive(leg) = &action else { return action };
        let finishes = |after: Self| after.at_the_wheel().is_ok_and(|vehicle| after.is_at_destination(vehicle));
        let stop = Action::Maneuver(Maneuver::DeadStop, Some(leg.clone()));
        if self.must_stop() && self.after_leg(leg).is_ok_and(finishes) && self.check(&stop).is_ok() {
            stop
        } else {
            action
        }
    }

    /// The Bootleg Turn that faces a hex.
    pub(super) fn plot_spin(&self, to: Hex) -> Result<Action, Refusal> {
        let Motion { at, facing, .. } = self.at_the_wheel()?.motion;
        let spin = Action::Maneuver(Maneuver::BootlegTurn(facing.turn_to(Face::toward(at, to))), None);
        self.check(&spin).map(|()| spin)
    }

    fn plot_walk(&self, to: Hex) -> Result<Action, Refusal> {
        let mut next = self.hex_of(self.turn.person).all_neighbors();
        next.sort_by_key(|&hex| hexmap::centre(hex).distance(hexmap::centre(to)) as u32);
        let open = next.into_iter().find(|&hex| self.may_walk(hex) != Err(Refusal::Blocked));
        open.map(Action::Walk).ok_or(Refusal::Blocked)
    }

    /// A PIT from here, or else after the slowest run-up to the target's rear flank.
    pub(super) fn plot_pit(&self, target: VehicleId) -> Result<Action, Refusal> {
        let pit = |leg| Some(Action::Maneuver(Maneuver::Pit(target), leg)).filter(|action| self.check(action).is_ok());
        match self.may_maneuver(Maneuver::Pit(target), None) {
            Err(Refusal::NotOnFlank | Refusal::AtRest) => {}
            now => return now.map(|()| Action::Maneuver(Maneuver::Pit(target), None)),
        }
        let (reach, quarry) = (self.reach(true).map_err(|_| Refusal::NotOnFlank)?, self.vehicles[target].motion);
        let placed = reach.ways.iter().filter(|way| way.meets.is_none() && in_pit_position(&way.motion, &quarry));
        let way = placed.min_by_key(|way| (way.speed, way.hazards, way.turns)).ok_or(Refusal::NoTarget)?;
        pit(Some(reach.leg(way))).ok_or(Refusal::NeedsActions(self.turn.actions + 1))
    }

    /// The hardest hit on a vehicle, or on someone on foot, that needs no Push if one can be had without.
    pub(super) fn plot_ram(&self, target: Target) -> Result<Action, Refusal> {
        let (vehicle, reach) = (self.free_to_move()?, self.reach(true)?);
        let hits = |way: &Way| match target {
            _ if !self.stands(target) => false,
            Target::Vehicle(id) => way.meets == Some(Obstacle::Vehicle(id)),
            Target::Person(id) => way.meets.is_none() && self.people[id].place == Place::OnFoot(way.motion.at),
            Target::Cover(_) => false,
        };
        let way = reach.ways.iter().filter(|way| hits(way)).min_by_key(|way| (way.hazards, way.speed, way.turns));
        let leg = reach.leg(way.ok_or(Refusal::NoTarget)?);
        Ok(Action::Drive(Leg { speed: leg.speed.max(*self.speeds(vehicle, vehicle.cruise()).end()), ..leg }))
    }
}
