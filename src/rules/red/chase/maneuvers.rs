//! R34: the five chase maneuvers.

use crate::{
    engine::{Asked, Gait, VehicleId},
    rules::red::{
        Gm, Obstacle, Red, Refusal,
        action::{allowed, need},
        checks::{Purpose, Term},
        event::{Happening, Loss},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChaseManeuver {
    Nos,
    Pit,
    PullAhead,
    PullInClose,
    Ram,
}

impl ChaseManeuver {
    pub const ALL: [Self; 5] = [Self::Nos, Self::Pit, Self::PullAhead, Self::PullInClose, Self::Ram];

    pub fn id(self) -> &'static str {
        ["nos", "pit", "pull_ahead", "pull_in_close", "ram"][self as usize]
    }

    pub fn dv(self) -> i32 {
        match self {
            Self::Nos | Self::PullInClose => 13,
            Self::Pit => 15,
            Self::PullAhead | Self::Ram => 17,
        }
    }

    /// Whether it is made on an adjacent vehicle.
    pub fn takes_target(self) -> bool {
        matches!(self, Self::Pit | Self::PullAhead | Self::Ram)
    }
}

impl Red {
    pub(crate) fn may_chase_maneuver(
        &self,
        maneuver: ChaseManeuver,
        target: Option<VehicleId>,
    ) -> Result<VehicleId, Refusal> {
        let (vehicle, _) = self.operated()?;
        need(maneuver != ChaseManeuver::Nos || self.vehicles[vehicle].nos > 0, Refusal::NoNos)?;
        self.free_action()?;
        need(!self.actor().hands_off, Refusal::HandsOff)?;
        need(maneuver.takes_target() == target.is_some(), Refusal::NoTarget)?;
        if let Some(target) = target {
            need(target != vehicle && self.is_there(target.into(), self.turn.side), Refusal::NoTarget)?;
            need(self.vehicles[target].is_running(), Refusal::OutOfTheChase)?;
            need(self.vehicles[vehicle].gap_to(&self.vehicles[target]) <= 1, Refusal::NotAdjacent)?;
        }
        Ok(vehicle)
    }

    /// The active operator's check, which uses up a passenger's warning.
    pub(super) fn maneuver_check(&mut self, vehicle: VehicleId, purpose: Purpose, dv: i32, gm: &mut Gm) -> Asked<bool> {
        let help = std::mem::take(&mut self.position_mut(vehicle).lookout);
        self.attempt(self.control_check(self.turn.person, purpose).with(Term::Help, help.into()), dv, gm)
    }

    pub(crate) fn chase_maneuver(
        &mut self,
        maneuver: ChaseManeuver,
        target: Option<VehicleId>,
        gm: &mut Gm,
    ) -> Asked<()> {
        let vehicle = allowed(self.may_chase_maneuver(maneuver, target));
        self.spend_action();
        if let Some(target) = target {
            self.reveal(vehicle);
            self.reveal(target);
        }
        let passed = self.maneuver_check(vehicle, Purpose::Chase(maneuver, target), maneuver.dv(), gm)?;
        if maneuver == ChaseManeuver::Nos {
            self.vehicles[vehicle].nos -= 1;
            self.move_by(vehicle, 1, Gait::Drive, gm);
        }
        let crashes = self.terms.course.as_ref().is_some_and(|course| course.pull_ahead_crashes);
        match (maneuver, target.filter(|_| passed)) {
            (ChaseManeuver::PullAhead, None) if crashes => return self.crash(vehicle, gm),
            (ChaseManeuver::PullAhead | ChaseManeuver::Nos, _) if !passed => {
                return self.spin_out(vehicle, Loss::FailedCheck, gm);
            }
            (ChaseManeuver::Ram, Some(target)) => return self.chase_ram(vehicle, target, gm),
            (ChaseManeuver::PullAhead, Some(target)) => {
                self.move_by(vehicle, self.position(target).square + 1 - self.position(vehicle).square, Gait::Stunt, gm)
            }
            (ChaseManeuver::Pit, Some(target)) => {
                self.position_mut(target).pitted = true;
                self.say_of(gm, target, Happening::Pitted);
            }
            (ChaseManeuver::PullInClose, _) => self.position_mut(vehicle).close |= passed,
            _ => {}
        }
        self.shake_roof(vehicle, gm)
    }

    /// The rammer is stopped, and so cannot advance, unless it destroys the target.
    fn chase_ram(&mut self, vehicle: VehicleId, target: VehicleId, gm: &mut Gm) -> Asked<()> {
        let (own, other) = (&self.vehicles[vehicle], &self.vehicles[target]);
        let (at, frontal) = (other.footprint().nearest(own.pose.at), other.square() >= own.square());
        self.collide(vehicle, Obstacle::Vehicle(target), at, frontal, gm)?;
        let goes_on = self.vehicles[target].is_destroyed() && self.vehicles[vehicle].works();
        self.position_mut(vehicle).held_back |= !goes_on;
        self.end_ram(vehicle, goes_on, gm);
        Ok(())
    }

    /// As an operator's turn ends, hazards are faced, held attacks are made, and held Moves lapse.
    pub(crate) fn finish_operating(&mut self, gm: &mut Gm) -> Asked<()> {
        if self.actor().can_fight() && self.may_face_hazards().is_ok() {
            self.face_hazards(gm)?;
        }
        if let Some(vehicle) = self.turn.operating {
            self.release_holds(vehicle, gm)?;
            self.crew_in_order(vehicle).into_iter().for_each(|who| self.people[who].waiting = false);
        }
        self.turn.operating = None;
        Ok(())
    }
}
