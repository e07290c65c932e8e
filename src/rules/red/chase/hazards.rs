//! R33: hazards, spin-outs and crashes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Halt;
use crate::{
    dice::{Cup, Dice},
    engine::{Asked, Gait, Medium, Reading, Roll, Topic, VehicleId},
    rules::red::{
        Event, Gm, Obstacle, Red, Refusal,
        action::{allowed, need},
        checks::Purpose,
        event::{Happening, Loss},
    },
};

/// Picks one of up to 400 hazards.
const DRAW: Dice = Dice::new(2, 20);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    pub name: String,
    pub description: String,
    pub medium: Medium,
    pub dv: i32,
    pub severity: Severity,
}

/// What failing a hazard costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    #[default]
    DropBack,
    SpinOut,
}

/// The hazards of this round and the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub now: Option<Arc<Hazard>>,
    pub next: Option<Arc<Hazard>>,
    /// Those of the pool that have come up, which do not again until all have.
    drawn: Vec<usize>,
    cup: Cup,
}

impl Default for Outlook {
    fn default() -> Self {
        // No unit's id has a space, so these dice are nobody else's.
        Self { now: None, next: None, drawn: Vec::new(), cup: Cup::of("the hazards") }
    }
}

impl Red {
    /// As a round begins: its hazard arrives, and the next round's is announced.
    pub(crate) fn bring_hazards(&mut self, gm: &mut Gm) -> Asked<()> {
        let Some(mut outlook) = self.outlook.clone() else { return Ok(()) };
        outlook.now = if self.round == 1 { self.hazard_of(1, &mut outlook, gm)? } else { outlook.next.take() };
        outlook.next = self.hazard_of(self.round + 1, &mut outlook, gm)?;
        for vehicle in self.vehicles.iter_mut().filter(|vehicle| vehicle.is_running()) {
            vehicle.chase.iter_mut().for_each(|position| position.hazards.extend(outlook.now.clone()));
        }
        for (hazard, now) in [(&outlook.now, true), (&outlook.next, false)] {
            hazard.iter().for_each(|hazard| self.say(gm, Event::Hazard { hazard: hazard.clone(), now }));
        }
        self.outlook = Some(outlook);
        Ok(())
    }

    fn hazard_of(&self, round: u32, outlook: &mut Outlook, gm: &mut Gm) -> Asked<Option<Arc<Hazard>>> {
        let course = self.terms.course.as_ref().filter(|course| course.rounds.is_none_or(|last| round <= last));
        let Some((course, roller)) = course.zip(self.vehicles.iter().min_by_key(|it| it.hidden)) else {
            return Ok(None);
        };
        let placed = course.hazards.iter().find(|(due, _)| *due == round).map(|(_, hazard)| hazard.clone());
        if placed.is_some() || course.hazard_every.is_none_or(|every| !round.is_multiple_of(every)) {
            return Ok(placed);
        }
        let (by, cup) = (roller.id.into(), outlook.cup.shake());
        let faces = gm.roll(Roll { by, cup, topic: Topic::Turn, dice: DRAW, reading: Reading::Unread })?;
        if outlook.drawn.len() == course.hazard_pool.len() {
            outlook.drawn.clear();
        }
        let fresh: Vec<_> = (0..course.hazard_pool.len()).filter(|index| !outlook.drawn.contains(index)).collect();
        let number = faces.iter().fold(0, |number, &face| number * usize::from(DRAW.sides) + usize::from(face) - 1);
        let index = fresh[number % fresh.len()];
        outlook.drawn.push(index);
        Ok(Some(course.hazard_pool[index].clone()))
    }

    /// Even an operator who has no Action rolls (R32).
    pub(crate) fn may_face_hazards(&self) -> Result<VehicleId, Refusal> {
        let (vehicle, position) = self.operated()?;
        need(!position.hazards.is_empty(), Refusal::NoHazard)?;
        Ok(vehicle)
    }

    pub(crate) fn face_hazards(&mut self, gm: &mut Gm) -> Asked<()> {
        let vehicle = allowed(self.may_face_hazards());
        self.spend_action();
        for hazard in std::mem::take(&mut self.position_mut(vehicle).hazards) {
            match (self.maneuver_check(vehicle, Purpose::Hazard(hazard.clone()), hazard.dv, gm)?, hazard.severity) {
                (false, Severity::SpinOut) => self.spin_out(vehicle, Loss::FailedCheck, gm)?,
                (passed, _) => {
                    self.move_by(vehicle, if passed { 0 } else { -1 }, Gait::Stunt, gm);
                    self.shake_roof(vehicle, gm)?;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn spin_out(&mut self, vehicle: VehicleId, why: Loss, gm: &mut Gm) -> Asked<()> {
        if self.turn.operating == Some(vehicle) {
            self.spend_action();
        }
        self.position_mut(vehicle).held_back = true;
        self.say_of(gm, vehicle, Happening::SpunOut(why));
        self.move_by(vehicle, -1, Gait::Stunt, gm);
        self.shake_roof(vehicle, gm)
    }

    /// A ram on the scenery, and the end of its chase.
    pub(super) fn crash(&mut self, vehicle: VehicleId, gm: &mut Gm) -> Asked<()> {
        self.say_of(gm, vehicle, Happening::Crashed);
        self.collide(vehicle, Obstacle::Wall, self.vehicles[vehicle].pose.at, false, gm)?;
        self.put_out(vehicle, Halt::Crashed, gm);
        Ok(())
    }
}
