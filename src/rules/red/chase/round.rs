//! R30 to R32 and R36: Positioning, dropping out, and how a chase ends.

use super::{Course, Halt, band};
use crate::{
    engine::{Asked, Choice, Ending, Gait, Outcome, PersonId, Reply, Seat, Topic, VehicleId},
    rules::red::{
        Gm, Red, Vehicle,
        checks::{Purpose, Term},
        event::{Happening, Loss},
    },
};

impl Red {
    fn running_ids(&self) -> Vec<VehicleId> {
        self.vehicles.iter().filter(|vehicle| vehicle.is_running()).map(|vehicle| vehicle.id).collect()
    }

    pub(crate) fn end_chase_round(&mut self, gm: &mut Gm) -> Asked<()> {
        if !self.is_chase() {
            return Ok(());
        }
        for vehicle in self.running_ids() {
            if self.driver(vehicle).is_none() {
                self.spin_out(vehicle, Loss::NoDriver, gm)?;
            }
        }
        self.jockey(gm)?;
        self.close_in(gm);
        if self.judge(false, gm)? {
            return Ok(());
        }
        for vehicle in self.vehicles.iter().map(|vehicle| vehicle.id).collect::<Vec<_>>() {
            let position = self.position_mut(vehicle);
            (position.held_back, position.close) = (false, false);
            if position.halt.is_some() {
                self.leave_behind(vehicle);
            }
        }
        Ok(())
    }

    /// All choose, then all roll and move, each in initiative order.
    fn jockey(&mut self, gm: &mut Gm) -> Asked<()> {
        let mut choices = Vec::new();
        for &who in &self.order {
            let operated = self.people[who].seated(Seat::Driver).filter(|_| self.people[who].can_fight());
            if let Some(vehicle) = operated.filter(|&vehicle| self.vehicles[vehicle].is_running()) {
                choices.push((who, vehicle, gm.choose(self.positioning_choice(who, vehicle))?));
            }
        }
        for (who, vehicle, reply) in choices {
            let squares = match reply {
                Reply::Advance => self.roll_positioning(who, vehicle, gm)?.into(),
                _ => {
                    self.say_of(gm, vehicle, if reply == Reply::Slow { Happening::Slowed } else { Happening::Held });
                    -i32::from(reply == Reply::Slow)
                }
            };
            self.move_by(vehicle, squares, Gait::Drive, gm);
        }
        Ok(())
    }

    fn positioning_choice(&self, by: PersonId, vehicle: VehicleId) -> Choice {
        const REPLIES: &[Reply] = &[Reply::Advance, Reply::Hold, Reply::Slow];
        let (asks, replies) = match self.position(vehicle).held_back {
            true => ("No advancing this round. Hold, or drop back?", &REPLIES[1..]),
            false => ("Advance a square, hold, or drop back?", REPLIES),
        };
        let own = &self.vehicles[vehicle];
        let prize = self.terms.course.as_ref().and_then(|course| self.vehicles.get(course.prize?));
        // A pursuer wants to stay just ahead of the quarry, and an escort just behind its prize.
        let mark = match prize.filter(|prize| prize.id != vehicle) {
            Some(prize) if self.is_quarry(own) => Some(prize.square() - 1),
            Some(prize) => Some(prize.square()),
            None => self.runners(true).map(Vehicle::square).min().filter(|_| !self.is_quarry(own)),
        };
        let advice = match mark.map_or(0, |mark| own.square() - mark) {
            ..=0 => replies[0],
            1 => Reply::Hold,
            _ => Reply::Slow,
        };
        Choice { by, side: self.people[by].side, topic: Topic::Driving, asks, replies, default: replies[0], advice }
    }

    fn roll_positioning(&mut self, who: PersonId, vehicle: VehicleId, gm: &mut Gm) -> Asked<bool> {
        let position = self.position_mut(vehicle);
        let (pitted, help) = (std::mem::take(&mut position.pitted), std::mem::take(&mut position.shortcut));
        let Some(dv) = self.vehicles[vehicle].positioning_dv(pitted) else { return Ok(false) };
        self.attempt(self.control_check(who, Purpose::Positioning).with(Term::Help, help.into()), dv, gm)
    }

    /// Whether a pursuer is adjacent to a quarry, or has got ahead of it.
    pub fn is_tailed(&self, quarry: &Vehicle) -> bool {
        self.runners(false).any(|pursuer| pursuer.square() >= quarry.square() - 1)
    }

    fn close_in(&mut self, gm: &mut Gm) {
        let Some(limit) = self.terms.course.as_ref().and_then(|course| course.catch_after) else { return };
        let quarries: Vec<_> = self.runners(true).map(|quarry| (quarry.id, self.is_tailed(quarry))).collect();
        let prize = self.terms.course.as_ref().and_then(|course| course.prize);
        for (vehicle, tailed) in quarries.into_iter().filter(|(id, _)| prize.is_none_or(|prize| prize == *id)) {
            let position = self.position_mut(vehicle);
            position.tailed = if tailed { position.tailed + 1 } else { 0 };
            if position.tailed >= limit {
                self.put_out(vehicle, Halt::Caught, gm);
            }
        }
    }

    /// Takes out of the chase each vehicle that cannot go on.
    pub(crate) fn thin_the_field(&mut self, gm: &mut Gm) -> Asked<()> {
        if !self.is_chase() {
            return Ok(());
        }
        let in_it = |vehicle: &&Vehicle| self.position(vehicle.id).halt.is_none();
        for id in self.vehicles.iter().filter(in_it).map(|vehicle| vehicle.id).collect::<Vec<_>>() {
            let vehicle = &self.vehicles[id];
            if vehicle.is_destroyed() {
                self.put_out(id, Halt::Wrecked, gm);
            } else if vehicle.positioning_dv(self.position(id).pitted).is_none() {
                self.crash(id, gm)?;
            } else if !vehicle.started || !self.aboard(id).any(|person| person.can_fight()) {
                self.put_out(id, Halt::Stopped, gm);
            }
        }
        let outrun = |pursuer: &&Vehicle| {
            self.runners(true).map(|quarry| quarry.gap_to(pursuer)).min().is_some_and(|gap| band(gap).is_none())
        };
        for id in self.runners(false).filter(outrun).map(|pursuer| pursuer.id).collect::<Vec<_>>() {
            self.put_out(id, Halt::Outrun, gm);
            self.leave_behind(id);
        }
        Ok(())
    }

    /// Those aboard can still act until the round ends.
    pub(super) fn put_out(&mut self, vehicle: VehicleId, why: Halt, gm: &mut Gm) {
        self.halt(vehicle);
        self.position_mut(vehicle).halt = Some(why);
        self.say_of(gm, vehicle, Happening::Halted(why));
    }

    fn leave_behind(&mut self, vehicle: VehicleId) {
        self.position_mut(vehicle).left_behind = true;
        self.people.iter_mut().for_each(|person| person.left_behind |= person.vehicle() == Some(vehicle));
    }

    pub(crate) fn chase_verdict(&self, course: &Course, round_over: bool) -> Option<Outcome> {
        let prize = course.prize.and_then(|prize| self.vehicles.get(prize));
        let quarry_wins = |why| Some(Outcome { winner: Some(course.quarry), why });
        if course.intact && prize.is_some_and(Vehicle::is_destroyed) {
            return quarry_wins(Ending::PrizeWrecked);
        }
        if !self.runners(true).any(|quarry| prize.is_none_or(|prize| prize.id == quarry.id)) {
            let pursuers = self.vehicles.iter().filter(|vehicle| !self.is_quarry(vehicle));
            let leader = pursuers.max_by_key(|vehicle| (vehicle.is_running(), vehicle.square()));
            return Some(Outcome { winner: leader.and_then(|vehicle| vehicle.side), why: Ending::Caught });
        }
        let time_up = round_over && course.rounds.is_some_and(|last| self.round >= last);
        quarry_wins(Ending::Escaped).filter(|_| time_up || self.runners(false).next().is_none())
    }
}
