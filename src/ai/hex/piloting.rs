//! Choosing a move: each route is weighed alone, and with any maneuver that it could serve.

use rand::RngExt;

use super::{
    best_shot,
    outlook::{Outlook, VICTORY},
};
use crate::{
    content::hexmap::Land,
    dice::Generator,
    engine::Rules,
    rules::hex::{Action, HexRules, Maneuver, Motion, Obstacle, Person, Place, Reach, Way, in_pit_position},
};

const HAZARD: f32 = 3.5;
const OUT_OF_CONTROL: f32 = 6.0;
/// What an action is worth when it could have been an attack.
const SPARE_ACTION: f32 = 0.4;
const MOST_FACES_PUSHED: u8 = 3;

/// The best choice so far. No action means leaving the wheel alone.
struct Best {
    value: f32,
    action: Option<Action>,
}

impl Best {
    fn offer(&mut self, rules: &HexRules, value: f32, action: impl FnOnce() -> Action) {
        if value > self.value
            && let Some(action) = Some(action()).filter(|action| rules.check(action).is_ok())
        {
            *self = Self { value, action: Some(action) };
        }
    }
}

pub fn decide(rules: &HexRules, generator: &mut Generator) -> Option<Action> {
    let vehicle = rules.at_the_wheel().ok()?;
    let placed = rules.enemy_vehicles().any(|enemy| in_pit_position(&vehicle.motion, &enemy.motion));
    let can_move = rules.free_to_move().is_ok() && (vehicle.moved || rules.turn.actions > 0);
    if !(can_move || (placed && rules.turn.actions > 0)) {
        return None;
    }
    let (outlook, here) = (Outlook::new(rules, vehicle)?, vehicle.motion);
    let mut best = Best { value: f32::MIN, action: None };
    if rules.free_to_move().is_err() || !vehicle.is_moving() {
        // Waiting must lose a tie, or two patient pilots would wait for ever.
        best.value = outlook.value(&here) - if vehicle.moved { 0.0 } else { generator.random_range(0.0..3.0) };
    }
    if let Ok(reach) = rules.reach(true) {
        let plain = weigh_routes(&outlook, &reach, &mut best, generator);
        weigh_stops(&outlook, &reach, &mut best);
        weigh_leads(&outlook, plain, &mut best);
    }
    let otherwise = best.value.max(outlook.value(&here) - OUT_OF_CONTROL);
    // One action must be kept to drive with.
    if placed && (vehicle.moved || rules.turn.actions > 1) {
        for enemy in rules.enemy_vehicles() {
            let value = outlook.pit(&here, enemy, otherwise) - SPARE_ACTION;
            best.offer(rules, value, || Action::Maneuver(Maneuver::Pit(enemy.id), None));
        }
    }
    // A good shot that the move would leave behind is taken first.
    let leaving =
        matches!(&best.action, Some(Action::Drive(leg)) if vehicle.actions_at(leg.speed) < rules.turn.actions);
    let parting =
        (leaving && rules.turn.attacks == 0).then(|| best_shot(rules)).flatten().filter(|(value, _)| *value > 3.0);
    parting.map(|(_, shot)| shot).or(best.action)
}

/// The value of a way's own hazards and victims.
fn on_the_way(outlook: &Outlook, way: &Way) -> f32 {
    let rules = outlook.rules;
    let underfoot = |person: &&Person| person.place == Place::OnFoot(way.motion.at);
    let run_down = if outlook.is_hunting() { rules.enemies(rules.turn.side).filter(underfoot).count() } else { 0 };
    10.0 * run_down as f32 - HAZARD * f32::from(way.hazards) - 0.02 * f32::from(way.turns)
}

/// The best whole move of those that `fits`, if it is better than `floor`.
fn best_way<'r>(
    outlook: &Outlook,
    reach: &'r Reach,
    floor: f32,
    mut fits: impl FnMut(&Way) -> Option<f32>,
) -> Option<(f32, &'r Way)> {
    let (mut best, mut found) = (floor, None);
    // The longest come last, and are the likeliest to set a mark that spares the rest a closer look.
    for way in reach.ways.iter().rev() {
        let Some(bonus) = fits(way) else { continue };
        let value = match way.meets {
            Some(obstacle) => {
                let back = if matches!(obstacle, Obstacle::Vehicle(_)) {
                    way.motion.facing.step()
                } else {
                    Default::default()
                };
                outlook.collision(&Motion { at: way.motion.at - back, ..way.motion }, obstacle)
            }
            None => {
                let glance = outlook.glance(&way.motion);
                let arrives = !outlook.is_hunting() && glance >= VICTORY;
                if glance + bonus + 10.0 * f32::from(outlook.is_hunting() && glance > -8.0) <= best
                    || !(arrives || reach.is_whole(way))
                {
                    continue;
                }
                outlook.value(&way.motion)
            }
        } + bonus
            + on_the_way(outlook, way);
        if value > best {
            (best, found) = (value, Some(way));
        }
    }
    found.map(|way| (best, way))
}

/// Gives the value of the best plain Drive.
fn weigh_routes(outlook: &Outlook, reach: &Reach, best: &mut Best, generator: &mut Generator) -> f32 {
    let (rules, vehicle) = (outlook.rules, outlook.vehicle);
    let whim = generator.random::<u32>() | 1;
    // A little favour for some hexes over others keeps two games from being alike.
    let favour =
        |way: &Way| (((way.motion.at.x * 31 + way.motion.at.y) as u32).wrapping_mul(whim) >> 24) as f32 / 640.0;
    let plain = best_way(outlook, reach, f32::MIN, |way| (!vehicle.is_pushed_at(way.speed)).then(|| favour(way)));
    let Some((plain, way)) = plain else { return best.value };
    best.offer(rules, plain, || Action::Drive(reach.leg(way)));

    weigh_pushes(outlook, reach, plain, best);
    let spare =
        |way: &&Way| way.meets.is_none() && way.motion.speed > 0 && vehicle.actions_at(way.speed) < rules.turn.actions;
    for enemy in rules
        .enemy_vehicles()
        .filter(|enemy| enemy.motion.at.distance_to(vehicle.motion.at) <= i32::from(*reach.speeds.end()) + 1)
    {
        for way in reach.ways.iter().filter(spare).filter(|way| in_pit_position(&way.motion, &enemy.motion)) {
            let value =
                outlook.pit(&way.motion, enemy, outlook.value(&way.motion)) + on_the_way(outlook, way) - SPARE_ACTION;
            let gets_there =
                if vehicle.is_pushed_at(way.speed) { rules.push_check(way.speed, way.turns).chance() } else { 1.0 };
            let value = gets_there * value + (1.0 - gets_there) * (plain - 2.0);
            best.offer(rules, value, || Action::Maneuver(Maneuver::Pit(enemy.id), Some(reach.leg(way))));
        }
    }
    if is_hampered(outlook, plain) {
        let run_ups = reach.ways.iter().filter(spare).filter(|way| !vehicle.is_pushed_at(way.speed) && way.turns < 2);
        for way in std::iter::once(None).chain(run_ups.map(Some)) {
            let (from, bonus) = way.map_or((vehicle.motion, 0.0), |way| (way.motion, on_the_way(outlook, way)));
            weigh_spins(outlook, from, bonus, best, |faces| {
                Action::Maneuver(Maneuver::BootlegTurn(faces), way.map(|way| reach.leg(way)))
            });
        }
    }
    plain
}

fn weigh_pushes(outlook: &Outlook, reach: &Reach, plain: f32, best: &mut Best) {
    let (rules, vehicle) = (outlook.rules, outlook.vehicle);
    let cruising = Motion { speed: vehicle.cruise(), left: vehicle.cruise(), ..vehicle.motion };
    let wild = straight_on(outlook, cruising, u8::MAX, |end| end).min(plain) - OUT_OF_CONTROL;
    for speed in reach.speeds.clone().filter(|&speed| vehicle.is_pushed_at(speed)) {
        // A route with more turns is harder, so it has to end better than those with fewer.
        let mut floor = plain;
        for faces in 0..=MOST_FACES_PUSHED {
            let fits = |way: &Way| (way.speed == speed && way.turns == faces && way.meets.is_none()).then_some(0.0);
            let Some((value, way)) = best_way(outlook, reach, floor, fits) else { continue };
            let [clean, made, failed, botched] = rules.push_check(speed, faces).chances();
            let expected = (clean + made) * value + failed * (plain - 0.5) + botched * wild;
            best.offer(rules, expected - SPARE_ACTION, || Action::Drive(reach.leg(way)));
            floor = value;
        }
    }
}

/// Whether the best Drive falls well short of a clear run, so that a maneuver might do better.
fn is_hampered(outlook: &Outlook, plain: f32) -> bool {
    let here = outlook.vehicle.motion;
    let pace = f32::from((here.speed + 2).min(outlook.vehicle.cruise()));
    let nose_in = Motion { facing: here.facing.turned(3), ..here };
    outlook.to_go(&nose_in) < outlook.to_go(&here)
        || plain < outlook.glance(&here) + pace.min(outlook.to_go(&here)) - 1.5
}

fn weigh_spins(outlook: &Outlook, from: Motion, bonus: f32, best: &mut Best, action: impl Fn(i8) -> Action) {
    for faces in Maneuver::SPINS {
        if outlook.glance(&from.spun(faces)) + bonus <= best.value {
            continue;
        }
        let check = outlook.rules.maneuver_check(outlook.vehicle.id, Maneuver::BootlegTurn(faces), from.speed);
        let [clean, made, failed, botched] = check.chances();
        let value =
            (clean + made) * outlook.value(&from.spun(faces)) + (failed + botched) * outlook.value(&from.spun(0));
        best.offer(outlook.rules, value + bonus - botched * OUT_OF_CONTROL - SPARE_ACTION, || action(faces));
    }
}

/// The value of an ordinary Stop from here.
fn braked(outlook: &Outlook, from: Motion) -> f32 {
    let (start, hexes) = outlook.vehicle.braking(from);
    straight_on(outlook, start, hexes, Motion::halted)
}

/// The value of going straight on for at most this many hexes, and then ending as `settle` says.
fn straight_on(outlook: &Outlook, mut end: Motion, hexes: u8, settle: fn(Motion) -> Motion) -> f32 {
    let (rules, vehicle) = (outlook.rules, outlook.vehicle);
    let (mut crash, mut hazards) = (None, 0.0);
    for step in rules.course(vehicle.id).straight_on(end, hexes) {
        match step.meets {
            Some(obstacle) => crash = Some(outlook.collision(&end, obstacle)),
            None => (end, hazards) = (step.motion, hazards + f32::from(step.hazard)),
        }
    }
    crash.unwrap_or_else(|| outlook.value(&settle(end))) - HAZARD * hazards
}

fn weigh_stops(outlook: &Outlook, reach: &Reach, best: &mut Best) {
    let (rules, vehicle) = (outlook.rules, outlook.vehicle);
    if let Ok((_, step)) = rules.may_reverse() {
        best.offer(rules, outlook.value(&step.motion), || Action::Reverse);
    }
    best.offer(rules, braked(outlook, vehicle.motion), || Action::Stop);
    let dead_stop = |from: Motion| {
        let [clean, made, failed, botched] = rules.maneuver_check(vehicle.id, Maneuver::DeadStop, from.speed).chances();
        let stop = braked(outlook, from);
        // A critical failure is still moving, so it wins nothing by where it ends.
        (clean + made) * outlook.value(&from.halted()) + failed * stop + botched * (stop.min(0.0) - OUT_OF_CONTROL)
            - SPARE_ACTION
    };
    best.offer(rules, dead_stop(vehicle.motion), || Action::Maneuver(Maneuver::DeadStop, None));
    let finishes = |way: &&Way| way.meets.is_none() && outlook.to_go(&way.motion) == 0.0;
    for way in reach.ways.iter().filter(|_| rules.must_stop()).filter(finishes) {
        let value = dead_stop(way.motion) + on_the_way(outlook, way);
        best.offer(rules, value, || Action::Maneuver(Maneuver::DeadStop, Some(reach.leg(way))));
    }
}

/// A Drift or Ski that fails leaves the other choices open, so it need only promise more than they do.
fn weigh_leads(outlook: &Outlook, plain: f32, best: &mut Best) {
    let (rules, vehicle) = (outlook.rules, outlook.vehicle);
    let hampered = is_hampered(outlook, plain);
    let awkward = |hex| matches!(rules.map.land(hex), Some(Land::Narrow | Land::Hazard));
    for maneuver in [Maneuver::Drift, Maneuver::Ski] {
        if !hampered || rules.check(&Action::Maneuver(maneuver, None)).is_err() {
            continue;
        }
        let [clean, made, _, botched] = rules.maneuver_check(vehicle.id, maneuver, vehicle.motion.speed).chances();
        if maneuver == Maneuver::Ski && !vehicle.motion.at.range(vehicle.cruise().into()).any(awkward) {
            continue;
        }
        let Ok(after) = rules.after_success(maneuver) else { continue };
        let (Ok(reach), floor) = (after.reach(false), best.value) else { continue };
        if let Some((value, way)) = best_way(outlook, &reach, floor, |way| way.meets.is_none().then_some(0.0)) {
            let botch = if maneuver == Maneuver::Ski { OUT_OF_CONTROL } else { 1.0 };
            let value = floor + (clean + made) * (value - floor) - botched * botch - SPARE_ACTION;
            best.offer(rules, value, || Action::Maneuver(maneuver, Some(reach.leg(way))));
        }
    }
}
