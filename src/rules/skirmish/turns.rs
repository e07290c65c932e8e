//! K9: rounds of reaction tests, initiative, and activations by each side in turn.

use serde::{Deserialize, Serialize};

use super::{D6, Event, Figure, Gm, Refusal, Skirmish};
use crate::engine::{Asked, PersonId, Reading, Roll, SideId, Topic, VehicleId};

/// K10.
pub(super) const RECOVERS_ON: i32 = 4;

/// One figure's go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activation {
    pub side: SideId,
    pub figure: PersonId,
    /// Whether it has done anything, even for no AP.
    pub begun: bool,
    pub ap_spent: u32,
    pub ap_fired: u32,
    /// Whether it has walked or driven.
    pub moved: bool,
    /// Centimetres driven.
    pub driven: f32,
    /// Centimetres driven straight since the last turn, below 0 in reverse.
    pub run: f32,
    pub rammed: bool,
}

impl Skirmish {
    pub fn ap_left(&self) -> u32 {
        if self.activation.rammed { 0 } else { self.actor().ap().saturating_sub(self.activation.ap_spent) }
    }

    pub(super) fn afford(&self, needs: u32) -> Result<(), Refusal> {
        match self.ap_left() {
            _ if self.activation.rammed => Err(Refusal::Rammed),
            left if left < needs => Err(Refusal::TooFewAp { needs, left }),
            _ => Ok(()),
        }
    }

    pub(super) fn spend(&mut self, ap: u32) {
        self.activation.begun = true;
        self.activation.ap_spent += ap;
    }

    /// A side's figures that have not finished an activation this round.
    pub fn waiting(&self, side: SideId) -> impl Iterator<Item = &Figure> {
        self.living().filter(move |figure| figure.side == side && !self.activated.contains(&figure.id))
    }

    pub(super) fn may_activate(&self, figure: PersonId) -> Result<(), Refusal> {
        if self.activation.begun {
            return Err(Refusal::Committed);
        }
        self.waiting(self.activation.side).any(|it| it.id == figure).then_some(()).ok_or(Refusal::NotWaiting)
    }

    pub(super) fn activate(&mut self, figure: PersonId, gm: &mut Gm) {
        if self.activation.figure != figure {
            self.begin_activation(figure, gm);
        }
    }

    fn begin_activation(&mut self, figure: PersonId, gm: &mut Gm) {
        self.activation = Activation { side: self.figures[figure].side, figure, ..Activation::default() };
        self.say(figure, Event::Activated { round: self.round, figure }, gm);
    }

    /// The sides in the order that they come after this one, which is last.
    pub(super) fn sides_after(&self, side: SideId) -> impl Iterator<Item = SideId> {
        let sides = self.initiative.iter().map(|it| it.side);
        sides.cycle().skip_while(move |&it| it != side).skip(1).take(self.initiative.len())
    }

    pub(super) fn end_activation(&mut self, gm: &mut Gm) -> Asked<()> {
        let Activation { side, figure, .. } = self.activation;
        self.activated.push(figure);
        self.run_down.clear();
        if let Some(vehicle) = self.figures.get(figure).and_then(Figure::drives) {
            self.stand_unless_driven(vehicle);
        }
        let next = self.sides_after(side).find_map(|side| self.waiting(side).next().map(|it| it.id));
        match next {
            Some(next) => self.begin_activation(next, gm),
            None => self.end_round(gm)?,
        }
        Ok(())
    }

    /// K4: a vehicle that lets its activation pass has no speed.
    fn stand_unless_driven(&mut self, vehicle: VehicleId) {
        let vehicle = &mut self.vehicles[vehicle];
        if vehicle.driven_by.is_none() {
            (vehicle.speed, vehicle.rolled) = (0.0, 0.0);
        }
    }

    fn end_round(&mut self, gm: &mut Gm) -> Asked<()> {
        for vehicle in self.vehicles.iter().map(|it| it.id).collect::<Vec<_>>() {
            self.stand_unless_driven(vehicle);
        }
        self.score_the_marker(gm);
        if self.judge(true, gm) { Ok(()) } else { self.next_round(gm) }
    }

    pub(super) fn next_round(&mut self, gm: &mut Gm) -> Asked<()> {
        self.round += 1;
        self.activated.clear();
        for vehicle in self.vehicles.iter_mut() {
            (vehicle.driven_by, vehicle.ap_moved, vehicle.ap_fired) = (None, 0, 0);
        }
        self.announce(Event::RoundBegan(self.round), gm);
        for figure in self.living().filter(|it| it.panicked).map(|it| it.id).collect::<Vec<_>>() {
            let face = self.roll(figure, Topic::Turn, (D6, Reading::Unread), gm)?[0];
            let recovers = i32::from(face) + self.figures[figure].sheet.quality.bonus() >= RECOVERS_ON;
            self.figures[figure].panicked = !recovers;
            self.say(figure, Event::Reacted { figure, face, recovers }, gm);
        }
        self.roll_initiative(gm)?;
        let first = self.initiative.iter().find_map(|it| self.waiting(it.side).next().map(|it| it.id));
        if let Some(first) = first {
            self.begin_activation(first, gm);
        }
        Ok(())
    }

    /// A tie goes to the side that came later last round, and at first to the one named first.
    fn roll_initiative(&mut self, gm: &mut Gm) -> Asked<()> {
        let mut scores = Vec::new();
        for side in (0..self.terms.sides.len() as u32).map(SideId) {
            let Some(leader) = self.waiting(side).next().map(|it| it.id) else { continue };
            let Some(entry) = self.initiative.iter_mut().find(|it| it.side == side) else { continue };
            if !entry.stated {
                let (by, cup) = (leader.into(), entry.cup.shake());
                entry.score =
                    gm.roll(Roll { by, cup, topic: Topic::Turn, dice: D6, reading: Reading::Unread })?[0].into();
            }
            scores.push(*entry);
        }
        if self.round > 1 {
            self.initiative.reverse();
        }
        self.initiative.sort_by_key(|it| -it.score);
        let first = self.initiative.iter().map(|it| it.side).find(|&side| scores.iter().any(|it| it.side == side));
        self.announce(Event::Initiative { scores, first }, gm);
        Ok(())
    }
}
