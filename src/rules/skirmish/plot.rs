//! Finds the turns and moves that take a vehicle to a place, or toward it.

use super::{
    Body, Leg, Legs, Obstacle, Refusal, Route, Skirmish, Vehicle,
    driving::{LEAD_IN, LOCK, Motion, TURN_AP},
};
use crate::{
    engine::Target,
    geometry::{Block, Vec2},
};

/// A place this near to the line of travel is on it.
const ON_LINE: f32 = 0.05;
/// What a careful driver leaves between the bumper and an obstacle.
const MARGIN: f32 = 0.5;
/// An AP is worth missing the place by this many centimetres, so that a hand that wavers pays for no turn.
const WORTH_OF_AN_AP: f32 = 1.5;
/// Turns that do not aim at the place, to get round something.
const SWERVES: [f32; 6] = [-90.0, -60.0, -30.0, 30.0, 60.0, 90.0];

/// A drive on an empty table.
#[derive(Clone)]
struct Sketch {
    legs: Legs,
    end: Motion,
}

struct Draughtsman<'a> {
    game: &'a Skirmish,
    vehicle: &'a Vehicle,
    to: Vec2,
    most_ap: u32,
    sketches: Vec<Sketch>,
}

impl Draughtsman<'_> {
    fn then(&self, sketch: &Sketch, leg: Leg) -> Option<Sketch> {
        let end = self.game.after(self.vehicle, sketch.end, leg).ok().filter(|end| end.ap <= self.most_ap)?;
        let mut legs = sketch.legs.clone();
        legs.push(leg);
        Some(Sketch { legs, end })
    }

    /// Adds every way on from here that has no more than this many turns.
    fn draw(&mut self, sketch: &Sketch, turns: u8) {
        let (pose, left) = (sketch.end.pose, self.most_ap - sketch.end.ap);
        let reach = |ap: u32, reverse: bool| self.game.reach(self.vehicle, pose, ap, reverse);
        let ahead = pose.local(self.to).x;
        let nearest = ahead.clamp(-reach(left, true), reach(left, false));
        let mut leads = Vec::new();
        if turns > 0 && left >= TURN_AP {
            leads.extend([LEAD_IN, -LEAD_IN, -reach(1, true), ahead]);
            leads.extend((1..=(left - TURN_AP).min(4)).map(|ap| reach(ap, false)));
        }
        let turned = !sketch.legs.is_empty();
        self.sketches.extend(turned.then(|| sketch.clone()));
        if nearest.abs() > ON_LINE {
            self.sketches.extend(self.then(sketch, Leg::Run(nearest)));
        }
        if !leads.is_empty() && !turned {
            self.turn(sketch, turns);
        }
        for lead in leads.into_iter().filter(|lead| lead.abs() > ON_LINE) {
            if let Some(led) = self.then(sketch, Leg::Run(lead)) {
                self.turn(&led, turns);
            }
        }
    }

    fn turn(&mut self, sketch: &Sketch, turns: u8) {
        let Ok(lock) = sketch.end.lock(self.vehicle.model.runs_on) else { return };
        let local = sketch.end.pose.local(self.to);
        let toward = local.to_angle().to_degrees().clamp(-lock, lock);
        let first = !sketch.legs.iter().any(|leg| matches!(leg, Leg::Turn(_)));
        let swerves = SWERVES.into_iter().filter(|swerve| first && (swerve - toward).abs() > 5.0);
        for degrees in std::iter::once(toward).filter(|toward| toward.abs() > 0.05).chain(swerves) {
            if let Some(turned) = self.then(sketch, Leg::Turn(degrees)) {
                self.draw(&turned, turns - 1);
            }
        }
    }
}

impl Skirmish {
    fn sketches(&self, vehicle: &Vehicle, to: Vec2, most_ap: u32, turns: u8) -> Vec<Sketch> {
        let mut draughtsman = Draughtsman { game: self, vehicle, to, most_ap, sketches: Vec::new() };
        draughtsman.draw(&Sketch { legs: Legs::new(), end: self.standing_start(vehicle).end }, turns);
        draughtsman.sketches
    }

    /// The cheapest drive that ends exactly at a place. One dead ahead is driven at through whatever is in the way.
    pub(super) fn plot_exactly(&self, to: Vec2) -> Result<Legs, Refusal> {
        /// Far more than anyone has, so that a refusal can name the cost.
        const AMPLE_AP: u32 = 1_000;
        let vehicle = self.at_the_wheel()?;
        if !self.table.terrain.holds(to) {
            return Err(Refusal::OffTable);
        }
        let local = vehicle.pose.local(to);
        let straight = (local.y.abs() <= ON_LINE).then(|| self.route(&[Leg::Run(local.x)]));
        match straight {
            Some(Ok(route)) => return Ok(route.legs()),
            Some(Err(refusal)) if local.x > -ON_LINE => return Err(refusal),
            _ => {}
        }
        let mut sketches = self.sketches(vehicle, to, AMPLE_AP, 2);
        sketches.retain(|sketch| sketch.end.pose.at.distance(to) <= 2.0 * ON_LINE);
        // Of equals, the one that ends going forward after the shortest way.
        let rank =
            |it: &Sketch| (it.end.ap, it.legs.iter().any(|leg| matches!(leg, Leg::Run(..0.0))), it.end.distance as u32);
        sketches.sort_by_key(rank);
        let least = sketches.first().map(|sketch| sketch.end.ap);
        let affordable = sketches.iter().take_while(|sketch| self.afford(sketch.end.ap).is_ok());
        let routes: Vec<_> = affordable.filter_map(|sketch| self.route(&sketch.legs).ok()).collect();
        match routes.iter().find(|route| route.stop.is_none() && Some(route.end.ap) == least).or(routes.first()) {
            Some(route) => Ok(route.legs()),
            None => {
                Err(straight.and_then(Result::err).or_else(|| self.afford(least?).err()).unwrap_or(Refusal::NoRoute))
            }
        }
    }

    /// What a vehicle must do before it may turn, and the sharpest turn that it may then make.
    pub(super) fn before_turning(&self, vehicle: &Vehicle) -> (Option<Leg>, f32) {
        match self.standing_start(vehicle).end.lock(vehicle.model.runs_on) {
            Ok(lock) => (None, lock),
            Err(_) => (Some(Leg::Run((LEAD_IN - vehicle.rolled).max(1.0))), LOCK),
        }
    }

    /// A turn by this many degrees to the right, after the move that must come first.
    pub(super) fn plot_turn(&self, degrees: f32) -> Result<Legs, Refusal> {
        Ok(self.before_turning(self.at_the_wheel()?).0.into_iter().chain([Leg::Turn(degrees)]).collect())
    }

    /// One turn, as far toward a place as it may go.
    pub(super) fn plot_facing(&self, place: Vec2) -> Result<Legs, Refusal> {
        let vehicle = self.at_the_wheel()?;
        let (lead, lock) = self.before_turning(vehicle);
        let start = self.standing_start(vehicle).end;
        let from = lead.map_or(Ok(start), |lead| self.after(vehicle, start, lead))?.pose;
        self.plot_turn(from.local(place).to_angle().to_degrees().round().clamp(-lock, lock))
    }

    /// A sketch, cut short before it would crash or run down a friend.
    fn with_care(&self, vehicle: &Vehicle, legs: &[Leg]) -> Option<Route> {
        let mut route = self.standing_start(vehicle);
        for &leg in legs {
            let mut further = route.clone();
            if self.extend(&mut further, leg).is_err() {
                break;
            }
            let friend = further.run_down.iter().find(|it| self.figures[it.figure].side == self.activation.side);
            let (Some(halt), Leg::Run(cm)) = (friend.map(|it| it.pose).or(further.stop.map(|_| further.end.pose)), leg)
            else {
                route = further;
                continue;
            };
            let clear = halt.at.distance(route.end.pose.at) - MARGIN;
            if clear > MARGIN {
                self.extend(&mut route, Leg::Run(clear.copysign(cm))).ok()?;
            }
            break;
        }
        (!route.stretches.is_empty()).then_some(route)
    }

    /// Safe drives in the direction of a place, each with one turn at most, to choose among.
    pub fn drives_toward(&self, to: Vec2, most_ap: u32) -> Vec<Route> {
        let Ok(vehicle) = self.at_the_wheel() else { return Vec::new() };
        let sketches = self.sketches(vehicle, to, most_ap.min(self.ap_left()), 1);
        sketches.iter().filter_map(|sketch| self.with_care(vehicle, &sketch.legs)).collect()
    }

    /// The safe drive that ends nearest to a place.
    pub fn plot(&self, to: Vec2) -> Result<Route, Refusal> {
        let vehicle = self.at_the_wheel()?;
        let to = to.clamp(Vec2::ZERO, self.table.terrain.size());
        let score = |miss: f32, end: &Motion| miss + end.ap as f32 * WORTH_OF_AN_AP + end.distance * 0.01;
        let at_best = |sketch: &Sketch| score(sketch.end.pose.at.distance(to), &sketch.end);
        let mut sketches = self.sketches(vehicle, to, self.ap_left(), 2);
        sketches.sort_by(|a, b| at_best(a).total_cmp(&at_best(b)));
        let (mut best, mut least) = (None, self.way_between(vehicle.pose.at, to) + WORTH_OF_AN_AP);
        for sketch in &sketches {
            if at_best(sketch) >= least {
                break;
            }
            let Some(route) = self.with_care(vehicle, &sketch.legs) else { continue };
            let scored = score(self.way_between(route.end.pose.at, to), &route.end);
            if scored < least {
                (best, least) = (Some(route), scored);
            }
        }
        best.ok_or(Refusal::NoNearer)
    }

    /// Roughly how far it is, round walls and buildings.
    pub fn way_between(&self, from: Vec2, to: Vec2) -> f32 {
        if self.wall_between(from, to) { self.table.terrain.road_distance(from, to) } else { from.distance(to) }
    }

    /// The drive that hits a vehicle hardest, or runs down a figure for the fewest AP.
    pub fn plot_ram(&self, target: Target) -> Result<Route, Refusal> {
        let vehicle = self.at_the_wheel()?;
        let quarry = match (self.in_play(target).then(|| self.vehicle_of(target)).ok_or(Refusal::NoTarget)?, target) {
            (None, Target::Person(figure)) => Obstacle::Figure(figure),
            (Some(other), _) if other != vehicle.id => Obstacle::Vehicle(other),
            _ => return Err(Refusal::NoTarget),
        };
        let body = self.body(target);
        let mut sketches = self.sketches(vehicle, body.centre(), self.ap_left(), 1);
        // Backing off first makes for a longer run.
        let ahead = vehicle.pose.local(body.centre()).x;
        let run_ups = (1..3).map(|ap| self.reach(vehicle, vehicle.pose, ap, true)).filter(|_| ahead > 0.0);
        let run_ups: Vec<_> =
            run_ups.map(|back| Legs::from_slice(&[Leg::Run(-back), Leg::Run(back + ahead)])).collect();
        sketches.retain(|it| Body::Hull(Block::new(it.end.pose, vehicle.model.size())).gap(&body) == 0.0);
        let routes =
            sketches.into_iter().map(|sketch| sketch.legs).chain(run_ups).filter_map(|legs| self.route(&legs).ok());
        let hits = routes.filter(|route| {
            let mut run_down = route.run_down.iter().map(|it| &self.figures[it.figure]);
            let on_target = match quarry {
                Obstacle::Figure(figure) => route.stop.is_none() && run_down.clone().any(|it| it.id == figure),
                _ => route.stop == Some(quarry),
            };
            on_target && run_down.all(|it| it.side != self.activation.side || Obstacle::Figure(it.id) == quarry)
        });
        let impact = |route: &Route| self.crash(route).map_or(0, |crash| crash.impact);
        hits.min_by_key(|route| (-impact(route), route.end.ap)).ok_or(Refusal::NoRun)
    }
}
