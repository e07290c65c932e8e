//! Chooses a driver's Move: tries a fan of arcs, the rams on offer, and maneuvers when arcs will not do.

use rand::RngExt;

use super::{
    first_legal, flying,
    gunnery::{self, Exchange, Standoff},
    lucky,
    purpose::{self, Purpose},
    ramming,
};
use crate::{
    dice::Generator,
    engine::{Gait, Medium, Rules, Target},
    geometry::{Block, Curve, Pose, Vec2, tidy},
    rules::red::{Action, ActionUse, Arm, Driving, Maneuver, Obstacle, Red, Route, chance_to_beat},
};

const BENDS: [f32; 7] = [0.0, -1.0, 1.0, -0.55, 0.55, -0.2, 0.2];
/// What a metre nearer the goal is worth, when fighting and when racing.
const CLOSING: f32 = 0.12;
const RACING: f32 = 0.6;
/// The share of the enemy's fire that is worth giving up one's own to avoid.
const CAUTION: f32 = 0.3;
const SLIDE: f32 = 14.0;
/// Being too fast to miss the scenery next turn.
const TRAPPED: f32 = 16.0;
/// How far off a driver who cannot shoot likes to be, to have a run at the enemy.
const RUN_UP: f32 = 16.0;
/// Looking a turn ahead is slow, so only the most promising Moves get it.
const LOOKED_AHEAD: usize = 30;

/// A Move, with where and how fast it would end.
#[derive(Clone, Copy)]
struct Candidate {
    action: Option<Action>,
    end: Pose,
    speed: f32,
    worth: f32,
    /// What the driver's own attack would be worth from there.
    shot: f32,
}

struct Driver<'a> {
    red: &'a Red,
    driving: Driving,
    purpose: Purpose,
    goal: Vec2,
    /// How near the goal is near enough.
    range: f32,
    standoff: Standoff<'a>,
    /// Whether the driver has a hand and an Action to spare for a gun.
    shoots: bool,
    /// What an attack before moving would be worth.
    shot_now: f32,
}

pub fn decide(red: &Red, purpose: Purpose, generator: &mut Generator) -> Option<Action> {
    let me = red.actor();
    let Ok(driving) = red.at_the_wheel() else {
        let take_off = (red.height_of(me.id) == 0 && !flying::is_pointless(red, purpose)).then_some(Action::Climb);
        return first_legal(red, std::iter::once(Action::Start).chain(take_off))
            .or_else(|| flying::get_out(red, purpose));
    };
    let (weapon, mounted) =
        (gunnery::main_weapon(red, me.id), matches!(gunnery::main_arm(red, me.id), Arm::Mounted(..)));
    let shoots =
        !weapon.is_melee() && !red.struggles(me.id) && (mounted || me.plugged || i32::from(weapon.hands) < me.hands());
    let gunner = red.aboard(driving.vehicle).find(|it| {
        it.can_fight()
            && it.side == me.side
            && !gunnery::main_weapon(red, it.id).is_melee()
            && (shoots || it.id != me.id)
    });
    let (goal, range) = match purpose {
        Purpose::Leave { at, .. } => (at, 0.0),
        _ => (
            red.footprint(purpose::quarry(red)?.id).centre,
            gunner.map_or(RUN_UP, |it| gunnery::best_range(gunnery::main_weapon(red, it.id)) as f32),
        ),
    };
    if let Some(change) = flying::change_height(red, purpose, goal).filter(|_| driving.covered() == 0.0) {
        return Some(change);
    }
    let straight_run = || {
        let ahead = Curve::straight(red.vehicles[driving.vehicle].pose, 1.7 * red.metres_left(&driving));
        let clear =
            red.contact_along(driving.vehicle, &ahead, &[]).is_none_or(|(_, met)| matches!(met, Obstacle::Exit(_)));
        clear && ahead.from.forward().dot((goal - ahead.from.at).normalize_or_zero()) > 0.9
    };
    if matches!(purpose, Purpose::Leave { .. })
        && driving.covered() == 0.0
        && red.check(&Action::Nos).is_ok()
        && straight_run()
    {
        return Some(Action::Nos);
    }
    if driving.covered() > 0.0 {
        // Backing off is how a ram gets its run-up.
        let driver = (driving.forward == 0.0).then(|| Driver::new(red, driving, purpose, (goal, range), shoots))?;
        return driver.rams().filter(|ram| ram.worth > driver.judge(None).worth).max_by(by_worth)?.action;
    }
    let driver = Driver::new(red, driving, purpose, (goal, range), shoots);
    let best = driver.best_move(generator);
    let is_maneuver = matches!(best.action, Some(Action::Maneuver { .. }));
    // With no gun aboard and nothing gained by driving, it is time to get out and fight.
    let stalled = best.action.is_none() && best.speed == 0.0 && red.turn.action == ActionUse::Ready;
    if stalled && driver.shot_now == 0.0 && (gunner.is_none() || red.round > 12) && driving.speed == 0.0 {
        return match red.vehicles[driving.vehicle].model.medium {
            Medium::Air => None,
            Medium::Water if red.round <= 24 => None,
            _ => first_legal(red, [Action::Exit]),
        };
    }
    let shoot_first = (!is_maneuver && driver.shot_now > best.shot).then(|| gunnery::use_action(red)).flatten();
    shoot_first.or(best.action.map(|action| if is_maneuver { lucky(red, action) } else { action }))
}

fn by_worth(a: &Candidate, b: &Candidate) -> std::cmp::Ordering {
    a.worth.total_cmp(&b.worth)
}

impl<'a> Driver<'a> {
    fn new(red: &'a Red, driving: Driving, purpose: Purpose, (goal, range): (Vec2, f32), shoots: bool) -> Self {
        let shot_now = gunnery::best_attack(red).map_or(0.0, |best| best.0);
        Self { red, driving, purpose, goal, range, standoff: Standoff::new(red), shoots, shot_now }
    }

    fn best_move(&self, generator: &mut Generator) -> Candidate {
        // A little noise breaks deadlocks, and keeps a gang from driving in formation.
        let arcs = self.arcs().map(|arc| (Action::Drive { to: tidy(arc.end().at) }, arc.end()));
        let mut arcs: Vec<_> =
            arcs.map(|(action, end)| (self.glance(end), generator.random_range(0.0..0.8), action)).collect();
        let mut sure: Vec<_> = self.rams().chain([self.judge(None)]).collect();
        let noisy = |&(_, noise, action): &(f32, f32, Action)| {
            self.try_out(action).map(|it| Candidate { worth: it.worth + noise, ..it })
        };
        let basic = if matches!(self.purpose, Purpose::Leave { .. }) {
            sure.extend(arcs.iter().filter_map(noisy));
            self.looking_ahead(sure)
        } else {
            // What is in the way, of wheels or of sight, seldom makes a Move better than it looks.
            arcs.sort_by(|a, b| (b.0 + b.1).total_cmp(&(a.0 + a.1)));
            let mut best = self.looking_ahead(sure);
            for arc in arcs.iter() {
                if best.worth >= arc.0 + arc.1 {
                    break;
                }
                if let Some(mut candidate) = noisy(arc).filter(|it| it.worth > best.worth) {
                    candidate.worth += self.next_turn(&candidate, false);
                    best = std::cmp::max_by(candidate, best, by_worth);
                }
            }
            best
        };
        let here = self.red.vehicles[self.driving.vehicle].pose;
        let going_badly = basic.worth < self.position(here) - 5.0 || here.local(self.goal).x < -15.0;
        if !(going_badly || matches!(self.purpose, Purpose::Leave { .. })) || self.red.turn.action != ActionUse::Ready {
            return basic;
        }
        let stunts: Vec<_> = self.maneuvers().filter_map(|action| self.try_out(action)).collect();
        if stunts.is_empty() { basic } else { std::cmp::max_by(self.looking_ahead(stunts), basic, by_worth) }
    }

    fn arcs(&self) -> impl Iterator<Item = Curve> {
        let (red, driving) = (self.red, &self.driving);
        let (most, least) = (red.metres_left(driving) - 0.05, red.coasting(driving, 0.0).max(4.0) + 0.05);
        let forward = [0.0, 0.3, 0.65, 1.0].map(|share| (least + (most - least) * share, false));
        let lengths =
            forward.into_iter().chain([(red.reverse_left(driving) - 0.01, true)]).filter(|(length, _)| *length > 1.0);
        lengths.flat_map(move |(length, reverse)| {
            BENDS[..if reverse { 3 } else { 7 }]
                .iter()
                .map(move |&share| red.basic_arc(driving, length, share, reverse))
        })
    }

    fn maneuvers(&self) -> impl Iterator<Item = Action> {
        let (red, left) = (self.red, self.red.metres_left(&self.driving));
        let here = red.vehicles[self.driving.vehicle].pose;
        let turns = [0.25, 0.45, 0.65]
            .into_iter()
            .flat_map(move |lead| [-1.0, -0.5, 0.5, 1.0].map(|side| Vec2::new(lead, (0.95 - lead) * side) * left));
        let places = turns.map(|local| (Maneuver::SharpTurn, Some(local)));
        let others = [
            (Maneuver::Swerve, Some(Vec2::new(left * 0.7, -3.9))),
            (Maneuver::Swerve, Some(Vec2::new(left * 0.7, 3.9))),
            (Maneuver::BootlegTurn, Some(Vec2::new(-left * 0.5, 0.0))),
            (Maneuver::EmergencyStop, None),
            (Maneuver::Jump, None),
            (Maneuver::Aerobatic(None), Some(here.local(self.goal).clamp_length_max(left * 0.6))),
        ];
        places.chain(others).filter_map(move |(maneuver, local)| {
            red.ways(&self.driving, maneuver, local.map(|local| tidy(here.world(local)))).next()
        })
    }

    fn rams(&self) -> impl Iterator<Item = Candidate> {
        let red = self.red;
        let bodies = red.enemy_targets().filter_map(|target| match target {
            Target::Vehicle(id) => Some((target, Obstacle::Vehicle(id))),
            Target::Person(id) => red.people[id].vehicle().is_none().then_some((target, Obstacle::Person(id))),
            Target::Cover(_) => None,
        });
        let worthwhile = bodies.filter(|&(_, body)| {
            self.purpose == Purpose::Fight && ramming::trade(red, self.driving.vehicle, body) > 0.0
        });
        worthwhile.filter_map(|(target, _)| self.try_out(red.plot_ram(target)?))
    }

    fn try_out(&self, action: Action) -> Option<Candidate> {
        self.red.route(&action).ok().map(|route| self.judge(Some((action, route))))
    }

    /// Values a Move, or with None the coasting that comes of making none.
    fn judge(&self, plan: Option<(Action, Route)>) -> Candidate {
        let (red, vehicle) = (self.red, self.driving.vehicle);
        let (action, mut route) = plan.map_or_else(
            || (None, Route::basic(Curve::straight(red.vehicles[vehicle].pose, 0.0))),
            |(action, route)| (Some(action), route),
        );
        let stops = route.maneuver == Some(Maneuver::EmergencyStop);
        let coasting = if stops { 0.0 } else { red.coasting(&self.driving, route.length()) };
        if coasting > 0.0 {
            route.parts.push((Curve::straight(route.end(), coasting), Gait::Drive));
        }
        let contact = red.contact_on(vehicle, &route);
        let (end, speed) =
            contact.map_or((route.end(), if stops { 0.0 } else { route.length() }), |contact| (contact.pose, 0.0));
        let mut worth = match contact.map(|it| (it.obstacle, if route.reverses() { 0.0 } else { it.metres })) {
            None => 0.0,
            Some((Obstacle::Exit(by), _)) if matches!(self.purpose, Purpose::Leave { exit, .. } if exit == by) => 100.0,
            Some((Obstacle::Exit(_), _)) => -60.0,
            Some((into, metres)) if red.is_ram(metres) => ramming::trade(red, vehicle, into),
            Some((Obstacle::Person(_), _)) => -6.0,
            Some(_) => -2.0,
        };
        let exchange = self.standoff.at(Block::new(end, red.vehicles[vehicle].model.size()));
        let (firefight, shot) = self.firefight(exchange, route.maneuver.is_none());
        worth += self.position(end) + firefight;
        if let Some(maneuver) = route.maneuver {
            let here = self.position(red.vehicles[vehicle].pose);
            let success = chance_to_beat(red.control_bonus(red.turn.person), maneuver.dv());
            worth = success * worth + (1.0 - success) * (here - SLIDE);
        }
        Candidate { action, end, speed, worth, shot }
    }

    /// What an exchange of fire is worth, and the driver's own shot in it.
    fn firefight(&self, exchange: Exchange, keeps_action: bool) -> (f32, f32) {
        let can_shoot = self.shoots && keeps_action && self.red.turn.action == ActionUse::Ready;
        let shot = if can_shoot { exchange.mine } else { 0.0 };
        let fire = exchange.friends
            + if can_shoot { shot.max(self.shot_now) } else { 0.0 }
            + if self.shoots { 0.3 * exchange.mine } else { 0.0 };
        (fire * if self.purpose == Purpose::Fight { 1.0 } else { 0.3 } - CAUTION * exchange.taken, shot)
    }

    /// What basic driving that ends here is worth, if nothing is in the way.
    fn glance(&self, end: Pose) -> f32 {
        let body = Block::new(end, self.red.vehicles[self.driving.vehicle].model.size());
        self.position(end) + self.firefight(self.standoff.roughly_at(body), true).0
    }

    /// How good it is to be here and facing this way.
    fn position(&self, pose: Pose) -> f32 {
        let metres = match self.red.vehicles[self.driving.vehicle].model.medium {
            Medium::Air => pose.at.distance(self.goal),
            medium => self.red.street.terrain.banked_distance(medium == Medium::Water, pose.at, self.goal),
        };
        let facing = pose.forward().dot((self.goal - pose.at).normalize_or_zero());
        match self.purpose {
            Purpose::Leave { .. } => -RACING * metres,
            Purpose::Hide => CLOSING * metres.min(60.0),
            _ if self.range == RUN_UP => 4.0 * facing - 2.0 * CLOSING * (metres - RUN_UP).abs(),
            _ => facing * if metres > self.range + 8.0 { 1.5 } else { 0.4 } - CLOSING * (metres - self.range).max(0.0),
        }
    }

    /// The best of some Moves, once the turn after each is taken into account.
    fn looking_ahead(&self, mut moves: Vec<Candidate>) -> Candidate {
        moves.sort_by(|a, b| by_worth(b, a));
        let racing = matches!(self.purpose, Purpose::Leave { .. });
        let mut best: Option<Candidate> = None;
        for (rank, mut candidate) in moves.into_iter().enumerate() {
            // In a fight the next turn can only count against a Move, so the rest cannot catch up.
            if best.is_some_and(|best| if racing { rank >= LOOKED_AHEAD } else { best.worth >= candidate.worth }) {
                break;
            }
            candidate.worth += self.next_turn(&candidate, racing);
            best = best.filter(|best| best.worth >= candidate.worth).or(Some(candidate));
        }
        best.expect("there is always a Move to judge")
    }

    fn next_turn(&self, candidate: &Candidate, racing: bool) -> f32 {
        let (red, vehicle) = (self.red, self.driving.vehicle);
        let next = Driving { speed: candidate.speed, forward: 0.0, reversed: 0.0, boosted: false, ..self.driving };
        let (least, most) = (red.least(next.speed), red.farthest(vehicle, next.speed));
        let way_on = |length: f32, share: f32| {
            let arc = Curve { from: candidate.end, ..red.basic_arc(&next, length, share, false) };
            match red.contact_along(vehicle, &arc, &[]) {
                None => Some(arc.end()),
                Some((metres, Obstacle::Exit(_))) if racing => Some(arc.pose(metres)),
                Some(_) => None,
            }
        };
        if !racing {
            // A margin past the least, since just making it leaves the vehicle facing the wall.
            let open = least == 0.0 || BENDS.iter().any(|&share| way_on(least + 4.0, share).is_some());
            return if open { 0.0 } else { -TRAPPED };
        }
        let arcs = [least.max(6.0), f32::midpoint(least, most), most]
            .into_iter()
            .flat_map(|length| BENDS[..5].iter().map(move |&share| (length, share)));
        let gains = arcs
            .filter_map(|(length, share)| way_on(length, share))
            .map(|end| self.position(end) - self.position(candidate.end));
        gains.reduce(f32::max).map_or(-TRAPPED, |gain| 0.7 * gain)
    }
}
