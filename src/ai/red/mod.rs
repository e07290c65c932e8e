//! Rules of thumb for `red`. Everything is valued in hit points: dealt, saved or thrown away.

mod chase;
mod driving;
mod flying;
mod gunnery;
mod on_foot;
mod purpose;
mod ramming;

use purpose::Purpose;

use super::Tactics;
use crate::{
    dice::Generator,
    engine::{Rules, Seat, Target},
    geometry::tidy,
    rules::red::{Action, ActionUse, Maneuver, Mark, Post, Red, SPIKES_DAMAGE, SPIKES_DV, Vehicle, chance_to_beat},
};

impl Tactics for Red {
    fn end_of_turn() -> Action {
        Action::End
    }

    fn parked(&self) -> Action {
        if !self.actor().can_fight() {
            return Action::End;
        }
        let moving = self.at_the_wheel().ok().filter(|driving| self.vehicles[driving.vehicle].is_moving());
        let brake = moving.and_then(|driving| {
            // Coasting halves the speed, and at a crawl not moving is stopping: neither costs the Action.
            let blocked = self.coast().is_some_and(|coast| self.contact_along(driving.vehicle, &coast, &[]).is_some());
            let veer =
                self.coast().filter(|_| blocked).into_iter().flat_map(|coast| {
                    [-1.0, 1.0].map(|share| self.basic_arc(&driving, coast.length + 0.1, share, false))
                });
            let clear = veer
                .filter(|arc| self.contact_along(driving.vehicle, arc, &[]).is_none())
                .map(|arc| Action::Drive { to: tidy(arc.end().at) });
            let stop = [Action::Stop, Action::Maneuver { maneuver: Maneuver::EmergencyStop, after: 0.0, to: None }];
            first_legal(self, clear.chain(stop.into_iter().filter(|_| blocked || self.struggles(self.turn.person))))
        });
        brake.or_else(|| gunnery::use_action(self)).unwrap_or(Action::End)
    }

    fn ganger(&self, generator: &mut Generator) -> Action {
        let me = self.actor();
        if !me.can_fight() {
            return Action::End;
        }
        // Finishing a pair of shots needs no thought.
        if let Some(second) = (self.turn.action == ActionUse::SecondAttack).then(|| gunnery::use_action(self)).flatten()
        {
            return second;
        }
        if let Some(urgent) = urgent(self) {
            return urgent;
        }
        if self.is_chase() {
            let choice = if me.is_mortally_wounded() { Some(Action::Surrender) } else { chase::decide(self) };
            return choice.or_else(|| gunnery::use_action(self)).unwrap_or(Action::End);
        }
        let purpose = Purpose::of(self);
        let choice = match me.occupant() {
            _ if purpose == Purpose::GiveUp => Some(Action::Surrender),
            None => on_foot::decide(self, purpose),
            Some(seat) if !self.vehicles[seat.vehicle].works() => first_legal(self, [Action::Exit]),
            Some(seat) if seat.seat == Seat::Driver => driving::decide(self, purpose, generator),
            Some(seat) => ride(self, seat.seat),
        };
        choice.or_else(|| gunnery::use_action(self)).unwrap_or(Action::End)
    }
}

fn first_legal(red: &Red, actions: impl IntoIterator<Item = Action>) -> Option<Action> {
    actions.into_iter().find(|action| red.check(action).is_ok())
}

/// Declares whatever Luck is left before an action that is worth it.
fn lucky(red: &Red, action: Action) -> Action {
    first_legal(red, [Action::Luck { points: red.actor().luck_left }]).unwrap_or(action)
}

fn spikes_worth(red: &Red, follower: &Vehicle) -> f32 {
    let avoids = red.driver(follower.id).map_or(0.0, |driver| chance_to_beat(red.control_bonus(driver.id), SPIKES_DV));
    (1.0 - avoids)
        * 2.0
        * (SPIKES_DAMAGE.mean() - follower.sp as f32).max(0.0)
        * purpose::priority(red, follower.id.into())
}

/// Putting out a fire, or dropping spikes, if that beats attacking.
fn urgent(red: &Red) -> Option<Action> {
    let me = red.actor();
    let has_spikes = !red.is_chase() && me.seated(Seat::Driver).is_some_and(|it| red.vehicles[it].spikes > 0);
    let followers = red.vehicles.iter().filter(|it| has_spikes && it.side.is_some_and(|side| side != me.side));
    let spikes = followers.map(|it| (spikes_worth(red, it), Action::Spikes { follower: it.id }));
    let mut ploys = spikes.chain([(2.5 * me.burning as f32, Action::Extinguish)]);
    let beats_a_shot = |worth| gunnery::best_attack(red).is_none_or(|best| best.0 < worth);
    ploys.find(|(worth, ploy)| red.check(ploy).is_ok() && beats_a_shot(*worth)).map(|(_, ploy)| ploy)
}

/// A passenger takes over from a fallen driver, and saves a poor shot for when the driver has closed in.
fn ride(red: &Red, seat: Seat) -> Option<Action> {
    let (me, vehicle) = (red.actor(), red.actor().vehicle()?);
    let shot = gunnery::best_attack(red);
    if red.driver(vehicle).is_none_or(|driver| driver.side != me.side) {
        let seize = [Action::Shift { by: me.id, to: Post::Wheel }];
        let stranded =
            seat == Seat::Roof && red.height_of(me.id) == 0 && shot.is_none() && red.turn.action == ActionUse::Ready;
        return first_legal(red, seize.into_iter().chain(stranded.then_some(Action::Exit)));
    }
    let (quarry, arm) = (purpose::quarry(red)?, red.usual_arm(me.id));
    // A vehicle that is worth more than those in it, because it is racing or flying, is the thing to shoot.
    let ride = quarry.vehicle().map(Target::Vehicle).filter(|&it| purpose::priority(red, it) >= 1.0);
    let mark = ride.map_or(Mark::Anyone, Mark::Target);
    let turret = (red.post(me) == Some(Post::Passenger)).then_some(Action::Shift { by: me.id, to: Post::Turret });
    let worth_waiting = shot.is_none_or(|(worth, _)| worth < 0.7 * gunnery::best_case(red, me, quarry))
        && red.can_wield(me.id, arm, red.arm(me.id, arm).usual_mode()).is_ok()
        && !red.arm(me.id, arm).explosive;
    first_legal(red, std::iter::once(Action::Rise).chain(turret).chain(worth_waiting.then_some(Action::Hold(mark))))
}
