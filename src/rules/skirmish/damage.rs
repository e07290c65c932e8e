//! What a hit does: to a vehicle (K5, K6), and to a figure (K9).

use super::{
    Condition, D6, Event, Gm, Place, Skirmish,
    event::{Effect, Fate, Mishap},
};
use crate::{
    dice::{Dice, Faces},
    engine::{Asked, Gait, PersonId, Reading, Target, Topic, VehicleId},
    geometry::{Curve, Pose},
};

const STALLS_ON: u8 = 3;
const BURNS_ON: u8 = 5;
const FIRE_WOUND: Dice = Dice::new(2, 6);
const WRECK_WOUND: Dice = Dice::new(3, 6);
const WRECK_ROLL: Dice = Dice::new(2, 6);

/// The dice of a wound.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    /// Who rolls them.
    pub by: Target,
    pub dice: Dice,
    pub armour_counts: bool,
}

impl Blow {
    pub fn new(by: PersonId, dice: Dice) -> Self {
        Self { by: by.into(), dice, armour_counts: true }
    }

    pub fn ignoring_armour(by: VehicleId, dice: Dice) -> Self {
        Self { by: by.into(), dice, armour_counts: false }
    }
}

/// A damage roll against a vehicle.
#[derive(Clone, Debug)]
pub struct Score {
    pub vehicle: VehicleId,
    pub dice: Dice,
    pub faces: Faces,
}

impl Skirmish {
    pub(super) fn score(&mut self, vehicle: VehicleId, by: Target, dice: Dice, gm: &mut Gm) -> Asked<Score> {
        let model = &self.vehicles[vehicle].model;
        let reading = Reading::Bands(model.major_damage, model.destroyed);
        Ok(Score { vehicle, dice, faces: self.roll(by, Topic::Combat, (dice, reading), gm)? })
    }

    /// K5: each score stands alone, and one below the bands does nothing.
    pub(super) fn damage(&mut self, score: Score, gm: &mut Gm) -> Asked<()> {
        let (vehicle, total) = (score.vehicle, score.dice.total(&score.faces));
        let model = &self.vehicles[vehicle].model;
        let effect = match total {
            _ if total >= model.destroyed => Effect::Destroyed,
            _ if total >= model.major_damage => Effect::Major,
            _ => Effect::Nothing,
        };
        self.announce(Event::Damaged { score, effect }, gm);
        match effect {
            Effect::Nothing => Ok(()),
            Effect::Major => self.major_damage(vehicle, gm),
            Effect::Destroyed => self.destroy(vehicle, gm),
        }
    }

    fn major_damage(&mut self, vehicle: VehicleId, gm: &mut Gm) -> Asked<()> {
        let face = self.roll(vehicle, Topic::Combat, (D6, Reading::Bands(STALLS_ON.into(), BURNS_ON.into())), gm)?[0];
        let mishap = match face {
            BURNS_ON.. => Mishap::Fire,
            STALLS_ON.. => Mishap::Stall,
            _ => Mishap::Nothing,
        };
        self.announce(Event::MajorDamage { vehicle, face, mishap }, gm);
        match mishap {
            Mishap::Nothing => {}
            Mishap::Stall => {
                let acted = |id| id == self.activation.figure || self.activated.contains(&id);
                let has_had_its_go =
                    self.vehicles[vehicle].driven_by.is_some() || self.driver(vehicle).is_some_and(|it| acted(it.id));
                self.vehicles[vehicle].stalled_in = self.round + u32::from(has_had_its_go);
            }
            Mishap::Fire => self.abandon(vehicle, Condition::Burning, FIRE_WOUND, gm)?,
        }
        Ok(())
    }

    /// K6: the wreck rolls straight on until it meets something, and harms nothing more.
    fn destroy(&mut self, vehicle: VehicleId, gm: &mut Gm) -> Asked<()> {
        let faces = self.roll(vehicle, Topic::Drift, (WRECK_ROLL, Reading::Unread), gm)?;
        let (wreck, thrown) = (&self.vehicles[vehicle], WRECK_ROLL.total(&faces) as f32);
        let cm = self.first_met(wreck, wreck.pose, thrown, |_| false).map_or(thrown, |(clear, _)| clear);
        let to = Curve::straight(wreck.pose, cm).end();
        self.announce(Event::RolledOn { faces, cm }, gm);
        self.roll_to(vehicle, to, Gait::Slide, gm);
        self.abandon(vehicle, Condition::Destroyed, WRECK_WOUND, gm)
    }

    fn abandon(&mut self, vehicle: VehicleId, condition: Condition, wound: Dice, gm: &mut Gm) -> Asked<()> {
        let wreck = &mut self.vehicles[vehicle];
        (wreck.condition, wreck.speed, wreck.stalled_in) = (condition, 0.0, 0);
        for figure in self.occupants(vehicle).map(|it| it.id).collect::<Vec<_>>() {
            self.wound(figure, Blow::ignoring_armour(vehicle, wound), gm)?;
            self.throw_out(figure, gm);
        }
        Ok(())
    }

    /// Puts an occupant on the ground beside the vehicle.
    fn throw_out(&mut self, figure: PersonId, gm: &mut Gm) {
        if let Some(vehicle) = self.figures[figure].vehicle() {
            let pose = self.door(figure, vehicle).unwrap_or(self.vehicles[vehicle].pose);
            self.put_down(figure, pose, Gait::Shove, gm);
        }
    }

    pub(super) fn put_down(&mut self, figure: PersonId, to: Pose, gait: Gait, gm: &mut Gm) {
        let from = self.pose(&self.figures[figure]);
        self.figures[figure].place = Place::OnFoot(to);
        self.say(figure, Event::Moved { unit: figure.into(), trail: vec![from, to], gait }, gm);
    }

    /// K9, K10: a wound kills at the figure's toughness, and any less one panics it.
    pub(super) fn wound(&mut self, figure: PersonId, blow: Blow, gm: &mut Gm) -> Asked<()> {
        let sheet = &self.figures[figure].sheet;
        let (armour, toughness) = (if blow.armour_counts { sheet.armour } else { 0 }, sheet.quality.toughness());
        let faces =
            self.roll(blow.by, Topic::Combat, (blow.dice, Reading::Bands(armour + 1, armour + toughness)), gm)?;
        let fate = match blow.dice.total(&faces) - armour {
            wound if wound >= toughness => Fate::Killed,
            1.. => Fate::Wounded,
            _ => Fate::Unhurt,
        };
        self.announce(Event::Wounded { figure, dice: blow.dice, faces, armour, fate }, gm);
        match fate {
            Fate::Killed => {
                (self.figures[figure].alive, self.figures[figure].panicked) = (false, false);
                self.throw_out(figure, gm);
            }
            Fate::Wounded => self.figures[figure].panicked = true,
            Fate::Unhurt => {}
        }
        Ok(())
    }
}
