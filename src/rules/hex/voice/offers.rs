//! What the active person can try.

use super::{board::count_actions, glossary};
use crate::{
    content::hexmap::{self, Hex},
    engine::{Offer, Rules, Target},
    geometry::Vec2,
    rules::hex::{Action, HexRules, Maneuver, Place, Refusal, Vehicle, checks::Check},
};

fn offer(label: &str, detail: &str, rule: &'static str, line: &str, allowed: Result<(), Refusal>) -> Offer {
    Offer::new(label, detail, rule, line.into(), allowed.err().map(|refusal| refusal.to_string()))
}

fn on_the_bar(offer: Offer, main: bool) -> Offer {
    Offer { main, ..offer }
}

fn outlines(hexes: impl Iterator<Item = Hex>) -> Vec<Vec<Vec2>> {
    let mut hexes: Vec<_> = hexes.collect();
    hexes.sort_by_key(|hex| hex.to_array());
    hexes.dedup();
    hexes.into_iter().map(|hex| hexmap::corners(hex).to_vec()).collect()
}

impl HexRules {
    pub(super) fn list_offers(&self) -> Vec<Offer> {
        let me = self.actor();
        let mut shots = (0..me.sheet.weapons.len()).map(|weapon| self.shot_offer(weapon)).collect::<Vec<_>>();
        let usual = me.sheet.weapons.iter().position(|weapon| me.can_wield(weapon));
        let shot = usual.map(|usual| on_the_bar(shots.remove(usual), true));
        let mut offers = Vec::new();
        match me.vehicle().map(|id| &self.vehicles[id]) {
            None => offers.extend([self.walk_offer()].into_iter().chain(shot).chain([self.enter_offer()])),
            Some(vehicle) => {
                let dc = format!("1 action, DC {}", self.control_check(vehicle.id).dc());
                let control = self.plain("Take control", &dc, glossary::CONTROL, &Action::TakeControl);
                let wheel = self.plain("Take wheel", "1 action", glossary::TAKE_WHEEL, &Action::TakeWheel);
                if vehicle.out_of_control {
                    offers.extend([on_the_bar(control, true)].into_iter().chain(shot));
                } else if me.is_at_wheel() {
                    offers
                        .extend([self.drive_offer(vehicle)].into_iter().chain(shot).chain(self.stunt_offers(vehicle)));
                } else {
                    offers.extend(shot.into_iter().chain([on_the_bar(wheel, self.pilot(vehicle.id).is_none())]));
                }
                offers.push(self.plain("Get out", "1 action", glossary::BOARD, &Action::Exit));
            }
        }
        offers.extend(shots);
        offers
    }

    fn plain(&self, label: &str, detail: &str, rule: &'static str, action: &Action) -> Offer {
        offer(label, detail, rule, &self.write_line(action), self.check(action))
    }

    /// Gives an offer the targets that it can take, the best first, or the reason that it can take none.
    fn aimed(
        &self,
        offer: Offer,
        all: impl Iterator<Item = Target>,
        worth: impl Fn(Target) -> Result<f32, Refusal>,
    ) -> Offer {
        let here = self.hex_of(self.turn.person);
        let mut all: Vec<_> = all.map(|target| (target, worth(target))).collect();
        all.sort_by_key(|(target, worth)| {
            (-(worth.unwrap_or(-1.0) * 100.0) as i32, self.hex_of(*target).distance_to(here))
        });
        let refusal = all.first().map_or(Some(Refusal::NoTarget), |(_, worth)| worth.err());
        let targets = all.into_iter().filter(|(_, worth)| worth.is_ok()).map(|(target, _)| target).collect();
        Offer { targets, refusal: refusal.map(|refusal| refusal.to_string()), ..offer }
    }

    fn shot_offer(&self, weapon: usize) -> Offer {
        let gun = &self.actor().sheet.weapons[weapon];
        let detail = format!("{}, 1 action", gun.damage);
        let shoot = offer(&gun.name, &detail, glossary::SHOOT, &format!("shoot TARGET with {}", gun.id), Ok(()));
        self.aimed(shoot, self.targets(), |target| {
            self.shot(target, weapon).map(|check: Check| self.likely_damage(&check, gun, target))
        })
    }

    fn drive_offer(&self, vehicle: &Vehicle) -> Offer {
        let (speeds, reach) = (self.speeds(vehicle, vehicle.cruise()), self.reach(false));
        let detail = match vehicle.motion.left {
            left if vehicle.moved => format!("{left} speed left"),
            _ => format!("speed {} to {}", speeds.start(), speeds.end()),
        };
        let clear =
            reach.iter().flat_map(|reach| &reach.ways).filter(|way| way.meets.is_none()).map(|way| way.motion.at);
        Offer {
            main: true,
            reach: outlines(clear.chain(self.may_reverse().map(|(_, step)| step.motion.at))),
            also: vec![
                "drive X Y [speed N] [facing FACE]",
                "push X Y [speed N] [facing FACE]",
                "drive route ffrff [speed N]",
            ],
            ..offer("Drive", &detail, glossary::DRIVE, "go X Y", reach.as_ref().map(drop).map_err(|refusal| *refusal))
        }
    }

    fn stunt_offers(&self, vehicle: &Vehicle) -> Vec<Offer> {
        let stunt = |maneuver: Maneuver| {
            let ((name, _, rule), dc) =
                (glossary::maneuver(maneuver), self.maneuver_check(vehicle.id, maneuver, vehicle.motion.speed).dc());
            self.plain(
                name,
                &format!("{}, DC {dc}", count_actions(maneuver.actions())),
                rule,
                &Action::Maneuver(maneuver, None),
            )
        };
        let bootleg = stunt(Maneuver::BootlegTurn(1));
        let bootleg = Offer {
            detail: "1 to 3 faces".into(),
            line: "spin X Y".into(),
            also: vec!["maneuver bootleg_turn FACES [left]"],
            ..bootleg
        };
        let others = || self.enemy_vehicles().map(|it| Target::from(it.id));
        let pit =
            offer("PIT", "from a rear flank", glossary::maneuver(Maneuver::Pit(vehicle.id)).2, "pit TARGET", Ok(()));
        let pit = self.aimed(Offer { also: vec!["maneuver pit TARGET"], ..pit }, others(), |target| match target {
            Target::Vehicle(id) => self.plot_pit(id).map(|_| 0.0),
            _ => Err(Refusal::NoTarget),
        });
        let on_foot =
            self.enemies(self.turn.side).filter(|it| matches!(it.place, Place::OnFoot(_))).map(|it| it.id.into());
        let ram = offer("Ram", "as a Drive", glossary::COLLISION, "ram TARGET", Ok(()));
        let ram = self.aimed(ram, others().chain(on_foot), |target| self.plot_ram(target).map(|_| 0.0));
        let halt = if vehicle.is_moving() {
            let detail = format!("in {}", hexmap::count_hexes(vehicle.braking(vehicle.motion).1.into()));
            self.plain("Stop", &detail, glossary::STOP, &Action::Stop)
        } else {
            self.plain("Reverse", "1 hex", glossary::REVERSE, &Action::Reverse)
        };
        // In a race a PIT stops its pilot too, and a Ski is what wins.
        let racing = self.destination(vehicle).is_some();
        let skis = racing && self.may_maneuver(Maneuver::Ski, None) != Err(Refusal::NotExpert) && vehicle.model.can_ski;
        vec![
            on_the_bar(pit, !racing),
            on_the_bar(stunt(Maneuver::Drift), racing),
            on_the_bar(stunt(Maneuver::Ski), skis),
            on_the_bar(ram, !skis),
            on_the_bar(bootleg, !self.must_stop()),
            halt,
            on_the_bar(stunt(Maneuver::DeadStop), self.must_stop()),
        ]
    }

    fn walk_offer(&self) -> Offer {
        let next = self.hex_of(self.turn.person).all_neighbors().into_iter().filter(|&hex| self.may_walk(hex).is_ok());
        let reach = outlines(next);
        let allowed = self.afford(3).and(if reach.is_empty() { Err(Refusal::Blocked) } else { Ok(()) });
        Offer {
            main: true,
            reach,
            also: vec!["walk X Y"],
            ..offer("Walk", "1 hex, 3 actions", glossary::WALK, "go X Y", allowed)
        }
    }

    fn enter_offer(&self) -> Offer {
        let enter = on_the_bar(offer("Get in", "1 action", glossary::BOARD, "enter TARGET", Ok(())), true);
        self.aimed(enter, self.vehicles.iter().map(|it| it.id.into()), |target| match target {
            Target::Vehicle(id) => self.may_enter(id).map(|()| 0.0),
            _ => Err(Refusal::NoTarget),
        })
    }
}
