//! R10: height, landing and falling.

use super::{
    Driving, Event, Gm, Obstacle, Red, Refusal,
    action::{allowed, need},
    damage::Blow,
    event::Happening,
};
use crate::{
    dice::Dice,
    engine::{Asked, Gait, Medium, PersonId, Reading, Topic, VehicleId},
    geometry::{Block, Pose},
};

/// Heights are in steps of this many metres.
pub const HEIGHT_STEP: u8 = 10;
pub const CEILING: u8 = 100;

impl Red {
    /// The Move, and the height that one step of basic flight leads to.
    pub(super) fn may_change_height(&self, up: bool) -> Result<(Driving, u8), Refusal> {
        let vehicle = &self.vehicles[self.driven()?];
        need(vehicle.model.medium == Medium::Air, Refusal::NotAircraft)?;
        let driving = self.in_control()?;
        need(!driving.changed_height, Refusal::HeightChanged)?;
        need(up || vehicle.height > 0, Refusal::Grounded)?;
        need(up || vehicle.height > HEIGHT_STEP, Refusal::NeedsLanding)?;
        let height = if up { vehicle.height + HEIGHT_STEP } else { vehicle.height - HEIGHT_STEP };
        self.may_fly_at(vehicle.id, vehicle.pose, height)?;
        Ok((driving, height))
    }

    pub(super) fn change_height(&mut self, up: bool, gm: &mut Gm) -> Asked<()> {
        let (driving, height) = allowed(self.may_change_height(up));
        self.turn.driving = Some(Driving { changed_height: true, ..driving });
        if self.keeps_steady(self.pace(&driving, 0.0), 1.0, gm)? {
            self.fly_to(driving.vehicle, height, gm);
        }
        Ok(())
    }

    pub(super) fn may_fly_at(&self, vehicle: VehicleId, pose: Pose, height: u8) -> Result<(), Refusal> {
        need((HEIGHT_STEP..=CEILING).contains(&height) && height.is_multiple_of(HEIGHT_STEP), Refusal::NoSuchHeight)?;
        need(self.has_room(vehicle, pose, height), Refusal::NoRoom)
    }

    pub(super) fn may_land_at(&self, vehicle: VehicleId, pose: Pose) -> Result<(), Refusal> {
        need(self.vehicles[vehicle].height == HEIGHT_STEP, Refusal::TooHigh)?;
        let body = Block::new(pose, self.vehicles[vehicle].model.size());
        let dry = !self.street.terrain.banks(false).iter().any(|water| water.overlaps(&body));
        need(dry && self.has_room(vehicle, pose, 0), Refusal::NoRoom)
    }

    fn has_room(&self, vehicle: VehicleId, pose: Pose, height: u8) -> bool {
        let body = Block::new(pose, self.vehicles[vehicle].model.size());
        let mut near = self.obstacles_at(Some(vehicle), height, body.bounds(), 0.0);
        self.street.terrain.holds(pose.at)
            && !near.any(|(what, block)| !matches!(what, Obstacle::Exit(_)) && block.overlaps(&body))
    }

    pub(super) fn fly_to(&mut self, vehicle: VehicleId, to: u8, gm: &mut Gm) {
        let from = std::mem::replace(&mut self.vehicles[vehicle].height, to);
        if from != to {
            self.say_of(gm, vehicle, Happening::Flew { from, to });
        }
    }

    /// Each aircraft that was destroyed aloft comes down on the nearest open ground.
    pub(super) fn drop_wrecks(&mut self, gm: &mut Gm) -> Asked<()> {
        let falling = |red: &Self| red.vehicles.iter().find(|it| it.height > 0 && it.is_destroyed()).map(|it| it.id);
        while let Some(vehicle) = falling(self) {
            let (from, height) = (self.vehicles[vehicle].pose, std::mem::take(&mut self.vehicles[vehicle].height));
            self.say_of(gm, vehicle, Happening::Fell(height));
            if !self.is_chase() {
                let mut places = super::street::spiral(from.at, 1.5).map(|at| Pose { at, ..from });
                let to = places.find(|&pose| self.has_room(vehicle, pose, 0)).unwrap_or(from);
                self.vehicles[vehicle].pose = to;
                self.say(gm, Event::Moved { unit: vehicle.into(), trail: vec![from, to], gait: Gait::Shove });
            }
            self.crew_in_order(vehicle).into_iter().try_for_each(|who| self.tumble(who, height / HEIGHT_STEP, gm))?;
        }
        Ok(())
    }

    /// 2d6 for each step of a fall. Armour applies.
    pub(super) fn tumble(&mut self, who: PersonId, steps: u8, gm: &mut Gm) -> Asked<()> {
        let dice = Dice::new(2 * steps, 6);
        let faces = self.roll(who.into(), dice, Reading::Total, Topic::Ramming, gm)?;
        self.harm(who.into(), Blow::of(None, dice, faces), gm);
        Ok(())
    }
}
