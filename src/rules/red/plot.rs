//! Finds the driving that gets to a place. It only proposes: `route` decides what is legal.

use super::{Action, Driving, Maneuver, Obstacle, Red, Refusal, maneuvers::SWERVE};
use crate::{
    engine::Target,
    geometry::{Block, Curve, Vec2, tidy},
};

/// A maneuver is not worth its check unless it ends this much nearer than basic driving does.
const WORTH_A_CHECK: f32 = 7.0;
/// Contact in fewer metres than this is a scrape on setting off, which nobody means to make.
const UNDER_WAY: f32 = 3.0;

impl Red {
    /// Basic driving to a place if that will do, else a maneuver, else as near as it can get.
    pub fn plot(&self, to: Vec2) -> Result<Action, Refusal> {
        let driving = self.at_the_wheel()?;
        let basic = Action::Drive { to };
        let stunts = |to| {
            [Maneuver::Jump, Maneuver::Swerve, Maneuver::SharpTurn, Maneuver::Aerobatic(None), Maneuver::BootlegTurn]
                .into_iter()
                .flat_map(move |it| self.ways(&driving, it, Some(to)))
        };
        if let Some(clear) = std::iter::once(basic).chain(stunts(to)).find(|action| self.arrives(&driving, action, to))
        {
            return Ok(clear);
        }
        if self.gets_going(&driving, &basic) {
            return Ok(basic);
        }
        let from = self.vehicles[driving.vehicle].pose.at;
        let nearest_basic = self.basic_toward(&driving, to);
        let miss = nearest_basic.map_or(f32::MAX, |end| end.distance(to));
        let farthest = from.distance(to).min(self.metres_left(&driving));
        let short_of_it = (0..8u8).map(|step| tidy(from.move_towards(to, farthest * (1.0 - f32::from(step) * 0.06))));
        let mut nearer = short_of_it.take_while(|end| end.distance(to) + WORTH_A_CHECK < miss);
        let stunt = nearer.find_map(|end| stunts(end).find(|action| self.arrives(&driving, action, end)));
        stunt.or(nearest_basic.map(|to| Action::Drive { to })).map_or_else(|| self.route(&basic).map(|_| basic), Ok)
    }

    /// Whether an action is legal, and meets nothing except what lies at the place itself.
    fn arrives(&self, driving: &Driving, action: &Action, to: Vec2) -> bool {
        self.route(action).is_ok_and(|route| {
            self.contact_on(driving.vehicle, &route).is_none_or(|contact| {
                let body = Block::new(contact.pose, self.vehicles[driving.vehicle].model.size());
                let pointed_at =
                    contact.obstacle.target().is_some_and(|target| self.footprint(target).distance_to(to) < 1.0);
                pointed_at
                    || matches!(contact.obstacle, Obstacle::Exit(_))
                    || (route.maneuver.is_none() && body.distance_to(to) < 2.0)
            })
        })
    }

    /// Whether an action is legal, and does not swing straight into something alongside.
    fn gets_going(&self, driving: &Driving, action: &Action) -> bool {
        self.route(action).is_ok_and(|route| {
            self.contact_on(driving.vehicle, &route).is_none_or(|contact| contact.metres > UNDER_WAY)
        })
    }

    /// One named maneuver to a place, begun wherever keeps it clear.
    pub fn plot_maneuver(&self, maneuver: Maneuver, to: Option<Vec2>) -> Result<Action, Refusal> {
        let driving = self.at_the_wheel()?;
        let ways = self.ways(&driving, maneuver, to);
        let clear = ways.clone().find(|action| to.is_none_or(|to| self.arrives(&driving, action, to)));
        let at_once = Action::Maneuver { maneuver, after: 0.0, to };
        Ok(clear.or_else(|| ways.clone().find(|action| self.route(action).is_ok())).unwrap_or(at_once))
    }

    /// The same maneuver begun at different points, the most natural first.
    pub fn ways(
        &self,
        driving: &Driving,
        maneuver: Maneuver,
        to: Option<Vec2>,
    ) -> impl Iterator<Item = Action> + Clone + use<> {
        let vehicle = &self.vehicles[driving.vehicle];
        let (local, radius) = (to.map_or(Vec2::ZERO, |to| vehicle.pose.local(to)), vehicle.model.turning_radius);
        let (first, last, tries) = match maneuver {
            _ if to.is_none() => (0.0, 0.0, 1),
            Maneuver::Jump | Maneuver::Landing | Maneuver::Aerobatic(_) => (0.0, 0.0, 1),
            Maneuver::EmergencyStop => (local.x - vehicle.speed / 4.0, 0.0, 1),
            Maneuver::Swerve => (0.0, local.x - SWERVE.x, 5),
            Maneuver::SharpTurn => (
                local.x - (local.y.abs().min(radius) * (2.0 * radius - local.y.abs().min(radius))).sqrt() - 0.02,
                0.0,
                7,
            ),
            Maneuver::BootlegTurn => (0.0, (self.metres_left(driving) + local.x) / 2.0, 6),
        };
        (0..tries).map(move |step: u8| {
            let after = first + (last - first) * f32::from(step) / f32::from((tries - 1).max(1));
            Action::Maneuver { maneuver, after: (after.max(0.0) * 100.0).floor() / 100.0, to }
        })
    }

    /// The arc of basic driving of this length that bends this share of the most it can, either way.
    pub fn basic_arc(&self, driving: &Driving, length: f32, share: f32, reverse: bool) -> Curve {
        // Just inside the limit, so that rounding the end to a centimetre keeps it legal.
        let most = (0.99 / self.tightest(driving, length)).min(0.97 * std::f32::consts::PI / length);
        Curve { from: self.vehicles[driving.vehicle].pose, length, bend: most * share, reverse }
    }

    /// The legal end of basic driving that lies nearest a place.
    fn basic_toward(&self, driving: &Driving, to: Vec2) -> Option<Vec2> {
        let pose = self.vehicles[driving.vehicle].pose;
        let wanted = Curve::through(pose, to, false).map_or(0.0, |curve| curve.bend);
        let ends = [(self.metres_left(driving), false), (self.reverse_left(driving), true)].into_iter().flat_map(
            |(most, reverse)| {
                (1..=40u8).flat_map(move |step| {
                    let sharpest =
                        self.basic_arc(driving, (most - 0.02).max(0.0) * f32::from(step) / 40.0, 1.0, reverse);
                    // Behind the vehicle, the arc through the place is nearly straight; turning toward it is what helps.
                    let bend = if (pose.local(to).x < 0.0) == reverse {
                        wanted.clamp(-sharpest.bend, sharpest.bend)
                    } else {
                        sharpest.bend.copysign(wanted)
                    };
                    [1.0, 0.4, 0.0].map(|share| tidy(Curve { bend: bend * share, ..sharpest }.end().at))
                })
            },
        );
        let mut ends: Vec<_> = ends.filter(|&end| self.route(&Action::Drive { to: end }).is_ok()).collect();
        ends.sort_by(|a, b| a.distance(to).total_cmp(&b.distance(to)));
        ends.iter().find(|&&end| self.gets_going(driving, &Action::Drive { to: end })).or(ends.first()).copied()
    }

    /// Driving that ends in a ram on this target: basic if it can be, else a maneuver.
    pub fn plot_ram(&self, target: Target) -> Option<Action> {
        let driving = self.at_the_wheel().ok()?;
        let target = self.vehicle_of(target).map_or(target, Target::Vehicle);
        let (from, body) = (self.vehicles[driving.vehicle].pose, self.footprint(target));
        if body.distance_to(from.at) > self.metres_left(&driving) + self.vehicles[driving.vehicle].model.length {
            return None;
        }
        let points = [body.centre, body.nearest(from.at)].into_iter().chain(body.corners()).map(tidy);
        let stunts = [Maneuver::SharpTurn, Maneuver::BootlegTurn]
            .into_iter()
            .flat_map(|it| self.ways(&driving, it, Some(tidy(body.centre))));
        points.map(|to| Action::Drive { to }).chain(stunts).find(|action| {
            let Ok(route) = self.route(action) else { return false };
            let contact = self.contact_on(driving.vehicle, &route);
            contact.is_some_and(|it| {
                it.obstacle.target() == Some(target) && self.is_ram(if route.reverses() { 0.0 } else { it.metres })
            })
        })
    }
}
