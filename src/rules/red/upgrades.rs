//! R26: what upgrades give a vehicle, and the two that a driver sets off.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Driving, Gm, Red, Refusal, Weapon,
    action::{allowed, need},
    checks::Purpose,
    damage::Blow,
    event::Happening,
};
use crate::{
    dice::Dice,
    engine::{Asked, Medium, Reading, Topic, VehicleId},
};

pub const SPIKES_DV: i32 = 17;
pub const SPIKES_DAMAGE: Dice = Dice::new(4, 6);
/// The farthest that a close follower can be, in metres.
const SPIKES_REACH: u32 = 12;

/// The sum of a vehicle's upgrades, beyond its plain numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fittings {
    pub names: Vec<String>,
    /// The HP of the glass at each seat.
    pub glass: i32,
    pub nos: u8,
    pub spikes: u8,
    pub plow: bool,
    pub turrets: usize,
    pub weapons: Vec<Mounted>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mounted {
    pub weapon: Arc<Weapon>,
    /// Which turret holds it. With none, the driver fires it.
    pub turret: Option<usize>,
}

impl Red {
    pub(super) fn may_boost(&self) -> Result<Driving, Refusal> {
        need(self.vehicles[self.driven()?].nos > 0, Refusal::NoNos)?;
        let driving = self.in_control()?;
        need(!self.struggles(self.turn.person), Refusal::Struggling)?;
        self.unspent_action()?;
        Ok(driving)
    }

    /// On a map, NOS buys a second Move.
    pub(super) fn boost(&mut self, gm: &mut Gm) {
        let driving = allowed(self.may_boost());
        self.spend_action();
        self.vehicles[driving.vehicle].nos -= 1;
        self.turn.driving = Some(Driving { boosted: true, ..driving });
        self.say_of(gm, driving.vehicle, Happening::Boosted);
    }

    pub(super) fn may_drop_spikes(&self, follower: VehicleId) -> Result<VehicleId, Refusal> {
        let vehicle = self.driven()?;
        need(self.vehicles[vehicle].spikes > 0, Refusal::NoSpikes)?;
        self.free_action()?;
        need(follower != vehicle && self.is_there(follower.into(), self.turn.side), Refusal::NoTarget)?;
        let (own, other) = (&self.vehicles[vehicle], &self.vehicles[follower]);
        let range = self.range_in_sight(self.turn.person, own.footprint(), follower.into());
        let follows = other.is_moving()
            && other.model.medium == Medium::Road
            && own.pose.local(other.pose.at).x < 0.0
            && other.pose.local(own.pose.at).x > 0.0;
        need(follows && range.is_some_and(|metres| metres <= SPIKES_REACH), Refusal::NoFollower)?;
        Ok(vehicle)
    }

    pub(super) fn drop_spikes(&mut self, follower: VehicleId, gm: &mut Gm) -> Asked<()> {
        let vehicle = allowed(self.may_drop_spikes(follower));
        self.spend_action();
        self.vehicles[vehicle].spikes -= 1;
        self.reveal(vehicle);
        self.reveal(follower);
        self.say_of(gm, vehicle, Happening::DroppedSpikes);
        if let Some(driver) = self.driver(follower)
            && self.attempt(self.control_check(driver.id, Purpose::AvoidSpikes), SPIKES_DV, gm)?
        {
            return Ok(());
        }
        let faces = self.roll(vehicle.into(), SPIKES_DAMAGE, Reading::Total, Topic::Combat, gm)?;
        let blow = Blow { times: 2, ..Blow::of(Some(self.turn.person.into()), SPIKES_DAMAGE, faces) };
        self.harm(follower.into(), blow, gm);
        self.jolt_weak_point(follower, gm)
    }
}
