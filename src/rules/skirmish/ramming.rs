//! A drive as it is played: running down (K7) and ramming (K8).

use super::{
    D6, Event, Gm, Leg, Obstacle, Route, Skirmish, Vehicle,
    damage::Blow,
    driving::{TOUCH, lane},
    event::Evasion,
    gear::Quality,
    units::hundredths,
};
use crate::{
    dice::Dice,
    engine::{Asked, Choice, Gait, PersonId, Reading, Reply, Topic, VehicleId},
    geometry::{Block, Pose},
};

const MOST_IMPACT: i32 = 6;
/// Two vehicles meet head on when they face within this many degrees of opposite ways.
const HEAD_ON: f32 = 45.0;
const RUN_DOWN_WOUND: Dice = Dice::new(2, 6);
pub(super) const CLEAR_ON: i32 = 5;
pub(super) const CALM_ON: i32 = 7;

/// A collision that does damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash {
    pub into: Obstacle,
    pub impact: i32,
    pub head_on: bool,
    /// The damage that the vehicle which is hit takes, if it is one that still works.
    pub dealt: Option<Dice>,
    pub taken: Dice,
}

fn plus(dice: Dice, more: i32) -> Dice {
    Dice { bonus: dice.bonus.saturating_add(more as i8), ..dice }
}

impl Skirmish {
    /// The crash that a route ends in. A figure or the table's edge only halts it.
    pub fn crash(&self, route: &Route) -> Option<Crash> {
        let impact = (((route.end.run.abs() + TOUCH) / 10.0) as i32).min(MOST_IMPACT);
        match route.stop? {
            into @ Obstacle::Vehicle(other) => {
                let (mover, other) = (&self.vehicles[route.vehicle], &self.vehicles[other]);
                let facing = route.end.pose.forward().dot(other.pose.forward());
                let head_on = route.end.run >= 0.0 && facing <= -HEAD_ON.to_radians().cos() + 1e-4;
                let dealt = other.works().then(|| plus(mover.model.ram_mod, impact));
                let taken = plus(other.model.ram_mod, if head_on { impact } else { impact / 2 });
                Some(Crash { into, impact, head_on, dealt, taken })
            }
            Obstacle::Edge | Obstacle::Figure(_) => None,
            into => Some(Crash { into, impact, head_on: false, dealt: None, taken: plus(D6, impact) }),
        }
    }

    pub(super) fn drive(&mut self, legs: &[Leg], gm: &mut Gm) -> Asked<()> {
        let route = self.drive_blind(legs).expect("the drive was checked");
        let (id, driver, crash) = (route.vehicle, self.activation.figure, self.crash(&route));
        if crash.is_some() || !route.run_down.is_empty() {
            self.reveal(id);
        }
        self.spend(route.end.ap);
        let (end, driven) = (route.end, self.activation.driven + route.end.distance);
        (self.activation.moved, self.activation.driven, self.activation.run) = (true, driven, end.run);
        let markers_passed = self.markers_passed(&route);
        let vehicle = &mut self.vehicles[id];
        (vehicle.driven_by, vehicle.speed, vehicle.rolled) = (Some(driver), hundredths(driven), end.rolled);
        vehicle.ap_moved += end.ap;
        let covered = route.stretches.iter().map(|it| lane(vehicle, it.from, it.to));
        let lanes: Vec<_> = std::iter::once(lane(vehicle, end.pose, end.pose)).chain(covered).collect();
        self.say(id, Event::SetOff { driver, stretches: route.stretches.to_vec(), ap: end.ap }, gm);

        for (index, stretch) in route.stretches.iter().enumerate() {
            for encounter in route.run_down.iter().filter(|it| it.during == index) {
                self.roll_to(id, encounter.pose, Gait::Drive, gm);
                self.run_down(id, encounter.figure, &lanes, gm)?;
            }
            if let Leg::Turn(degrees) = stretch.leg {
                // Half a turn has two ways round, so the trail shows which.
                self.roll_to(id, stretch.from.turned(degrees.to_radians() / 2.0), Gait::Drive, gm);
            }
            self.roll_to(id, stretch.to, Gait::Drive, gm);
        }
        self.pass_markers(id, markers_passed, gm);
        match (crash, route.stop) {
            (Some(crash), _) => self.ram(id, crash, gm)?,
            (None, Some(against)) => {
                if let Obstacle::Figure(figure) = against {
                    self.reveal(figure);
                }
                self.say(id, Event::Halted { against }, gm);
            }
            (None, None) => {}
        }
        Ok(())
    }

    pub(super) fn roll_to(&mut self, vehicle: VehicleId, to: Pose, gait: Gait, gm: &mut Gm) {
        let from = std::mem::replace(&mut self.vehicles[vehicle].pose, to);
        self.say(vehicle, Event::Moved { unit: vehicle.into(), trail: vec![from, to], gait }, gm);
    }

    /// `lanes` is where the vehicle stops, and then all the ground that it covers.
    fn run_down(&mut self, vehicle: VehicleId, figure: PersonId, lanes: &[Block], gm: &mut Gm) -> Asked<()> {
        self.reveal(figure);
        self.run_down.push(figure);
        let (side, quality) = (self.figures[figure].side, self.figures[figure].sheet.quality);
        let reply = gm.choose(Choice {
            by: figure,
            side,
            topic: Topic::Ramming,
            asks: "Dive out of the way?",
            replies: Reply::YES_OR_NO,
            default: Reply::Yes,
            advice: Reply::Yes,
        })?;
        let bonus = i32::from(quality == Quality::Hero);
        let reading = Reading::Bands(CLEAR_ON - bonus, CALM_ON - bonus);
        let face = (reply == Reply::Yes).then(|| self.roll(figure, Topic::Ramming, (D6, reading), gm)).transpose()?;
        let face = face.map(|faces| faces[0]);
        let result = match face.map(|face| i32::from(face) + bonus) {
            Some(CALM_ON..) => Evasion::Clear,
            Some(CLEAR_ON..) => Evasion::Panicked,
            _ => Evasion::Hit,
        };
        self.announce(Event::RanDown { vehicle, figure, face, bonus, result }, gm);
        match result {
            Evasion::Hit => self.wound(figure, Blow::ignoring_armour(vehicle, RUN_DOWN_WOUND), gm)?,
            Evasion::Panicked => self.figures[figure].panicked = true,
            Evasion::Clear => {}
        }
        let (from, Vehicle { pose, .. }) = (self.pose(&self.figures[figure]), &self.vehicles[vehicle]);
        let abreast =
            Block { centre: pose.world(pose.local(from.at).with_y(0.0)), ..self.vehicles[vehicle].footprint() };
        // In an alley there is no room beside it, and it is enough to be clear of where it stops.
        let clear_of = |lanes| self.place_beside(figure, abreast, from.at, lanes);
        if let Some(at) = clear_of(lanes).or_else(|| clear_of(&lanes[..1])).filter(|_| self.figures[figure].alive) {
            self.put_down(figure, Pose::new(at, from.heading), Gait::Shove, gm);
        }
        Ok(())
    }

    fn ram(&mut self, mover: VehicleId, crash: Crash, gm: &mut Gm) -> Asked<()> {
        self.activation.rammed = true;
        let other = if let Obstacle::Vehicle(other) = crash.into { Some(other) } else { None };
        let hull = self.vehicles[mover].footprint();
        let bumper = hull.centre + hull.axis * hull.half.x.copysign(self.activation.run);
        if let Some(other) = other {
            self.reveal(other);
        }
        let at = other.map_or(bumper, |other| self.vehicles[other].footprint().nearest(bumper));
        self.announce(Event::Rammed { mover, crash, at }, gm);
        // Both scores are rolled before either vehicle suffers.
        let dealt =
            other.zip(crash.dealt).map(|(other, dice)| self.score(other, mover.into(), dice, gm)).transpose()?;
        let taken = self.score(mover, other.unwrap_or(mover).into(), crash.taken, gm)?;
        dealt.into_iter().chain([taken]).try_for_each(|score| self.damage(score, gm))
    }
}
