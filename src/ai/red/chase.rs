//! Chooses what to do in a chase, where squares are valued in hit points too.

use super::{first_legal, gunnery, lucky, ramming};
use crate::{
    engine::{PersonId, Rules, Seat, Target},
    rules::red::{
        Action, ActionUse, Attack, ChaseManeuver, Course, HELP_DV, Help, OBSTACLE_DV, Part, Post, RAM_DAMAGE, Red,
        THROW_DV, Vehicle, chance_to_beat,
    },
};

/// A square when nothing presses, and what each round of being tailed adds to that.
const SQUARE: f32 = 10.0;
const PRESSURE: f32 = 6.0;
/// Putting a rival out of the chase.
const KNOCKOUT: f32 = 45.0;
/// Getting a blade, or the one who holds it, on to a rival.
const BOARDING: f32 = 14.0;
/// What +1 adds to the chance of a check.
const ONE_PIP: f32 = 0.1;
/// The squares that a fouled windscreen costs before it is cleared.
const FOULED: f32 = 0.35;

/// How much it matters to hurt a target. Whatever stops the right vehicle wins.
pub fn priority(red: &Red, course: &Course, target: Target) -> f32 {
    let Some(vehicle) = red.vehicle_of(target).filter(|&id| red.vehicles[id].is_running()) else { return 0.1 };
    let is_escort = red.is_quarry(&red.vehicles[vehicle]) && course.prize.is_some_and(|prize| prize != vehicle);
    (if is_escort { 0.7 } else { 1.0 })
        * match target {
            Target::Person(id) if red.people[id].is_mortally_wounded() => 0.3,
            Target::Person(id) if red.people[id].seated(Seat::Driver).is_some() => 1.2,
            Target::Person(_) if red.vehicle_of(red.turn.person) == Some(vehicle) => 1.5,
            Target::Person(_) => 0.6,
            _ if course.intact && course.prize == Some(vehicle) => -1.0,
            _ if red.vehicle_of(red.turn.person) == Some(vehicle) => 0.1,
            _ => 0.7,
        }
}

struct Chaser<'a> {
    red: &'a Red,
    own: &'a Vehicle,
    /// The nearest vehicle at the other end of the chase, or the prize.
    rival: &'a Vehicle,
    square: f32,
}

pub fn decide(red: &Red) -> Option<Action> {
    let (me, course) = (red.actor(), red.terms.course.as_ref()?);
    let own = &red.vehicles[me.vehicle()?];
    let shift = |to| Action::Shift { by: me.id, to };
    if let Some(seat) = first_legal(red, [shift(Post::Wheel), Action::Rise]).filter(|_| own.is_running()) {
        return Some(seat);
    }
    if own.side != Some(me.side) || !own.is_running() {
        return None;
    }
    let rival = red.rivals(own.id).min_by_key(|it| (course.prize != Some(it.id), it.gap_to(own)))?;
    let tailed = red.runners(true).map(|quarry| red.position(quarry.id).tailed).max().unwrap_or(0);
    let chaser = Chaser { red, own, rival, square: SQUARE + PRESSURE * tailed as f32 };
    let boarder = red.aboard(own.id).find(|it| it.waiting && chaser.boards(it.id)).map(|it| it.id);
    let leapers = boarder.into_iter().chain(Some(me.id).filter(|&me| chaser.boards(me)));
    if let Some(leap) = first_legal(red, leapers.map(|by| Action::Leap { by, onto: rival.id })) {
        return Some(leap);
    }
    if red.check(&Action::FaceHazard).is_ok() {
        return Some(lucky(red, Action::FaceHazard));
    }
    let moves = match red.post(me) {
        Some(Post::Wheel | Post::Turret) => vec![],
        _ if chaser.boards(me.id) && own.gap_to(rival) <= 2 => vec![Action::HoldMove],
        Some(Post::Roof) => vec![shift(Post::Turret), shift(Post::Passenger)],
        _ => vec![shift(Post::Turret)],
    };
    if let Some(step) = first_legal(red, moves) {
        return Some(step);
    }
    let ploys = if me.seated(Seat::Driver).is_some() { chaser.maneuvers(boarder.is_some()) } else { chaser.tricks() };
    let shot = gunnery::best_attack(red).map_or(0.0, |best| best.0).max(gunnery::HOPELESS);
    let legal = ploys.into_iter().filter(|(worth, ploy)| *worth > shot && red.check(ploy).is_ok());
    legal.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, ploy)| ploy).or_else(|| chaser.stake_on_positioning())
}

impl Chaser<'_> {
    /// Whether someone has nothing better than a blade, and is not needed at the wheel.
    fn boards(&self, who: PersonId) -> bool {
        gunnery::main_weapon(self.red, who).is_melee() && self.red.people[who].seated(Seat::Driver).is_none()
    }

    fn bonus(&self, vehicle: &Vehicle) -> i32 {
        self.red.driver(vehicle.id).map_or(-10, |driver| self.red.control_bonus(driver.id))
    }

    fn advances(&self, vehicle: &Vehicle, pitted: bool) -> f32 {
        vehicle.positioning_dv(pitted).map_or(0.0, |dv| chance_to_beat(self.bonus(vehicle), dv))
    }

    /// How far ahead of its rival it is.
    fn lead(&self) -> i32 {
        self.own.square() - self.rival.square()
    }

    /// What gaining a square is worth as things stand. Far from the edge of being adjacent, it is little.
    fn gain(&self) -> f32 {
        match (self.red.is_quarry(self.own), self.lead()) {
            (true, ..=2) | (false, ..=-1) => self.square,
            (false, 1..) => 0.0,
            _ => 0.4 * self.square,
        }
    }

    fn maneuvers(&self, boarder_waits: bool) -> Vec<(f32, Action)> {
        let (red, own) = (self.red, self.own);
        let held_back = self.advances(own, red.position(own.id).pitted) * self.gain();
        let odds = |maneuver: ChaseManeuver, success: f32, failure: f32, target| {
            let chance = chance_to_beat(self.bonus(own), maneuver.dv());
            (chance * success + (1.0 - chance) * failure, Action::Chase { maneuver, target })
        };
        let boarding = if boarder_waits && self.lead().abs() <= 1 { BOARDING } else { 0.0 };
        let mut ploys = vec![
            odds(ChaseManeuver::Nos, self.gain(), -held_back, None),
            odds(ChaseManeuver::PullInClose, boarding, 0.0, None),
            (FOULED * self.square, Action::Wipe),
        ];
        let course = red.terms.course.as_ref();
        for rival in red.rivals(own.id) {
            let (target, priority) = (Some(rival.id), super::purpose::priority(red, rival.id.into()));
            let wrecks = ramming::wreck_chance(red, rival.id);
            let knockout = if priority < 0.0 { KNOCKOUT * (1.0 - 2.0 * wrecks) } else { KNOCKOUT };
            let pit = match rival.positioning_dv(true) {
                _ if red.position(rival.id).pitted => 0.0,
                Some(_) => 1.5 * self.square * (self.advances(rival, false) - self.advances(rival, true)),
                None => knockout,
            };
            let spin = if course.is_some_and(|it| it.pull_ahead_crashes) { KNOCKOUT } else { self.square + held_back };
            let squares = (rival.square() + 1 - own.square()) as f32;
            let plowed = own.model.fittings.plow && rival.square() >= own.square();
            let cost =
                if plowed { 0.0 } else { ramming::toll(red, own.id) + KNOCKOUT * ramming::wreck_chance(red, own.id) };
            let dent =
                (RAM_DAMAGE.mean() - rival.sp as f32).max(0.0) * priority + KNOCKOUT * wrecks * priority.signum();
            ploys.extend([
                odds(ChaseManeuver::Pit, pit, 0.0, target),
                odds(ChaseManeuver::PullAhead, squares * self.gain(), -spin, target),
                odds(
                    ChaseManeuver::Ram,
                    dent + ramming::shaken(red, rival.id) - cost - held_back * (1.0 - wrecks),
                    0.0,
                    target,
                ),
                (super::spikes_worth(red, rival), Action::Spikes { follower: rival.id }),
            ]);
        }
        ploys
    }

    fn tricks(&self) -> Vec<(f32, Action)> {
        let (red, me) = (self.red, self.red.turn.person);
        let helps = |help, stake: f32| {
            (chance_to_beat(red.help_check(help).bonus(), HELP_DV) * ONE_PIP * stake, Action::Help(help))
        };
        let hazard_due =
            red.outlook.as_ref().is_some_and(|it| it.next.is_some()) || !red.position(self.own.id).hazards.is_empty();
        let mut ploys = vec![
            helps(Help::LocalExpert, self.gain()),
            helps(Help::Perception, if hazard_due { 1.5 * self.square } else { 0.0 }),
            (FOULED * self.square, Action::Wipe),
        ];
        let gunners = red.aboard(self.own.id).filter(|it| it.id != me && red.post(it) == Some(Post::Turret));
        ploys.extend(gunners.map(|gunner| helps(Help::Tactics(gunner.id), 10.0)));
        if let Ok(follower) = red.may_throw().map(|id| &red.vehicles[id]) {
            // Even a follower who gets past it has lost an Action, unless a hazard was taking that anyway.
            let action =
                if red.position(follower.id).hazards.is_empty() && follower.gap_to(self.own) <= 2 { 4.0 } else { 0.0 };
            let stake = action + self.square * (1.0 - chance_to_beat(self.bonus(follower), OBSTACLE_DV));
            ploys.push((chance_to_beat(red.throw_check().bonus(), THROW_DV) * stake, Action::Throw));
        }
        let foul =
            Attack { aimed: Some(Part::Windscreen), ..red.plain_attack(me, self.rival.id.into(), red.usual_arm(me)) };
        if let Ok(shot) = red.shot(foul) {
            let lands = red.typical_dv(shot.defence).map_or(1.0, |dv| chance_to_beat(red.attack_bonus(foul), dv));
            ploys.push((lands * FOULED * self.square, Action::Attack(foul)));
        }
        ploys
    }

    /// Luck declared after the Action goes on the round's Positioning check.
    fn stake_on_positioning(&self) -> Option<Action> {
        let pressed = self.square > SQUARE && self.gain() == self.square && !self.red.position(self.own.id).held_back;
        let operates = self.red.operated().is_ok() && self.red.turn.action == ActionUse::Spent;
        Some(lucky(self.red, Action::End)).filter(|_| pressed && operates)
    }
}
