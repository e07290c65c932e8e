//! What the active person can try with weapons, upgrades and first aid.

use super::{
    glossary,
    offers::{clip, main, offer},
};
use crate::{
    engine::{Offer, PersonId, SideId, Target, sentence_case},
    rules::red::{Action, Arm, Attack, Care, Mode, Part, Red, SPIKES_DV},
};

impl Red {
    /// This attack, on whichever enemy it could be made on.
    pub(super) fn attack_offer(&self, attack: Attack) -> Offer {
        let weapon = self.weapon(attack);
        let label = match (attack.aimed, attack.mode) {
            (Some(Part::Head), _) => "Aim: head",
            (Some(Part::Body), _) => "Aim: body",
            (Some(Part::WeakPoint), _) => "Weak point",
            (Some(Part::Windscreen), _) => "Foul screen",
            _ if weapon.burns > 0 => "Burn",
            (_, Mode::Autofire) => "Autofire",
            (_, Mode::Shells) => "Shells",
            _ if weapon.explosive => "Blast",
            _ if weapon.is_melee() => "Strike",
            _ => "Shoot",
        };
        let on_vehicles = attack.aimed.map(|part| matches!(part, Part::WeakPoint | Part::Windscreen));
        let targets =
            self.enemy_targets().filter(|it| on_vehicles.is_none_or(|on| on == matches!(it, Target::Vehicle(_))));
        let at = |target| Attack { target, ..attack };
        let mut offer =
            self.at_targets(label, &weapon.name, self.attack_rule(attack), targets, |it| Action::Attack(at(it)));
        offer.targets.sort_by_cached_key(|&target| {
            (matches!(target, Target::Vehicle(_)), self.shot(at(target)).ok().map(|shot| self.typical_dv(shot.defence)))
        });
        offer
    }

    /// Those for the action bar come first: the usual weapon's, and the vehicle's own.
    pub(super) fn attack_offers(&self) -> Vec<Offer> {
        let (me, house) = (self.turn.person, self.house());
        let mut offers = Vec::new();
        for arm in self.arms(me) {
            let plain = self.plain_attack(me, me.into(), arm);
            let to_hand = arm == self.usual_arm(me) || matches!(arm, Arm::Mounted(..));
            for mode in self.weapon(plain).modes() {
                offers
                    .push(Offer { main: to_hand && mode == plain.mode, ..self.attack_offer(Attack { mode, ..plain }) });
            }
        }
        for arm in self.real_arms(me) {
            let (plain, weapon) = (self.plain_attack(me, me.into(), arm), self.arm(me, arm));
            if weapon.explosive && !self.is_chase() {
                let blast = self.blast_at(me, self.footprint(me).centre, arm);
                let line = self.blast_line(blast, Offer::PLACE);
                offers.push(offer("Blast ground", &weapon.name, glossary::EXPLOSIVE, line, self.can_make(blast)));
            }
            if self.can_be_aimed(plain) {
                let body = (house.occupants_need_aimed_shot || house.driver_is_weak_point).then_some(Part::Body);
                let parts = [Part::Head, Part::WeakPoint].into_iter().chain(body);
                offers.extend(parts.map(|part| self.attack_offer(Attack { aimed: Some(part), ..plain })));
            }
            if weapon.magazine.is_some() && weapon.reloads {
                let reload = self.plain("Reload", &weapon.name, glossary::RELOAD, Action::Reload { weapon: arm });
                offers.push(Offer { main: arm == self.usual_arm(me) && self.rounds(me, arm) == 0, ..reload });
            }
        }
        offers.sort_by_key(|offer| !offer.main);
        offers
    }

    /// What passengers held for the driver's turn.
    pub(super) fn held_offers(&self) -> Vec<Offer> {
        let holders =
            self.people.iter().filter(|it| it.held.is_some() && it.id != self.turn.person && self.rides_with_actor(it));
        let attacks = holders.map(|holder| Offer {
            label: "Held attack".into(),
            detail: clip(&holder.sheet.name),
            ..self.attack_offer(self.plain_attack(holder.id, holder.id.into(), self.usual_arm(holder.id)))
        });
        attacks.chain(self.held_move_offers()).collect()
    }

    /// What is offered only while it is needed.
    pub(super) fn urgent_offers(&self) -> Vec<Offer> {
        let burning = (self.actor().burning > 0)
            .then(|| self.plain("Put out fire", "Action", glossary::FIRE, Action::Extinguish));
        let fouled = self.actor().vehicle().and_then(|it| self.vehicles[it].chase.as_ref()).filter(|it| it.fouled);
        let wipe = fouled.map(|_| self.plain("Clear screen", "Action", glossary::FOUL, Action::Wipe));
        burning.into_iter().chain(wipe).map(main).collect()
    }

    fn care_offer(&self, by: PersonId, care: Care) -> Offer {
        let (name, action) = (self.name(care.patient()), Action::Tend { by, care });
        match care {
            Care::Stabilise(_) => self.plain("Stabilise", name, glossary::STABILISE, action),
            Care::Treat(_, injury) => {
                self.plain("Treat", &format!("{name}: {}", sentence_case(injury.id())), glossary::TREAT, action)
            }
            Care::Repair(_) => self.plain("Repair", name, glossary::REPAIR, action),
        }
    }

    fn cares_on(&self, side: SideId) -> impl Iterator<Item = Care> {
        let people = self.people.iter().filter(move |it| it.side == side).flat_map(|it| self.cares_for(it));
        let vehicles = self.vehicles.iter().filter(move |it| it.side == Some(side)).map(|it| Care::Repair(it.id));
        people.chain(vehicles.filter(|&care| self.is_needed(care).is_ok()))
    }

    /// Once the fight is over: all that the first side can patch up, each by whoever does it best.
    pub(super) fn aftercare_offers(&self) -> Vec<Offer> {
        self.cares_on(SideId(0)).filter_map(|care| Some(self.care_offer(self.ablest_for(care)?, care))).collect()
    }

    pub(super) fn anyones_offers(&self) -> Vec<Offer> {
        let (actor, mut offers) = (self.actor(), Vec::new());
        if let Some(vehicle) = self.driven().ok().map(|vehicle| &self.vehicles[vehicle]) {
            if vehicle.spikes > 0 {
                let others = self.vehicles.iter().filter(|it| it.works() && it.side != vehicle.side).map(|it| it.id);
                let dv = format!("DV {SPIKES_DV}, or 4d6");
                offers.push(
                    self.at_vehicles("Spike strip", &dv, glossary::SPIKES, others, |follower| Action::Spikes {
                        follower,
                    }),
                );
            }
            if !actor.plugged && actor.sheet.weapons.iter().any(|weapon| weapon.hands > 1) {
                offers.push(self.plain("Let go", "frees both hands", glossary::LET_GO, Action::LetGo));
            }
        }
        let dying = self.people.iter().filter(|it| it.side != actor.side && it.is_mortally_wounded());
        let cares = self.cares_on(actor.side).chain(dying.map(|it| Care::Stabilise(it.id)));
        let at_hand =
            |care: &Care| self.is_there(care.patient(), actor.side) && self.within_reach(care.patient()).is_ok();
        let in_a_fight = |care: &Care| !matches!(care, Care::Repair(_)) || !self.terms.contested;
        offers.extend(cares.filter(at_hand).filter(in_a_fight).map(|care| self.care_offer(actor.id, care)));
        if actor.sheet.luck > 0 {
            offers.push(self.plain(
                "Luck +1",
                &format!("{} left", actor.luck_left),
                glossary::LUCK,
                Action::Luck { points: 1 },
            ));
        }
        offers.push(self.plain("Surrender", "for good", glossary::SURRENDER, Action::Surrender));
        offers
    }
}
