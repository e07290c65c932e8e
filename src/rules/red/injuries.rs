//! R23: critical injuries. R26: fire.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Event, Gm, Person, Red, Refusal, action::need, event::Deed, house::WhiplashRule};
use crate::{
    dice::Dice,
    engine::{Asked, PersonId, Reading, Topic},
};

/// What a critical injury deals at once, and what some deal again on moving.
const BONUS_DAMAGE: i32 = 5;
/// Going farther than this on foot in a turn is moving.
const MOVING: f32 = 4.0;
/// Odds try only one fall of this roll, so rerolling must be able to give up.
const MOST_REROLLS: usize = 40;

macro_rules! injuries {
    ($($injury:ident $id:literal $effect:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Injury { $($injury,)* }

        impl Injury {
            pub const IDS: &[(&str, Self)] = &[$(($id, Self::$injury),)*];

            pub fn effect(self) -> &'static str {
                match self { $(Self::$injury => $effect,)* }
            }
        }
    };
}

injuries! {
    ArmLost "arm_lost" "one hand fewer",
    HandLost "hand_lost" "one hand fewer",
    CollapsedLung "collapsed_lung" "MOVE -2",
    BrokenRibs "broken_ribs" "5 HP on moving over 4 m",
    BrokenArm "broken_arm" "one hand fewer",
    ForeignObject "foreign_object" "5 HP on moving over 4 m",
    BrokenLeg "broken_leg" "MOVE -4",
    TornMuscle "torn_muscle" "-2 to melee",
    SpinalInjury "spinal_injury" "no Action next turn",
    CrushedFingers "crushed_fingers" "-4 when that hand is needed",
    LegLost "leg_lost" "MOVE -6, and no dodging",
    EyeLost "eye_lost" "-4 to shoot",
    BrainInjury "brain_injury" "-2 to every check",
    DamagedEye "damaged_eye" "-2 to shoot",
    Concussion "concussion" "-2 to every check",
    BrokenJaw "broken_jaw" "-4 to speak",
    Whiplash "whiplash" "as from a crash",
    CrackedSkull "cracked_skull" "head shots deal triple",
    DamagedEar "damaged_ear" "moving costs the next Move",
    CrushedWindpipe "crushed_windpipe" "cannot speak",
    EarLost "ear_lost" "moving costs the next Move",
}

use Injury::*;

/// By 2d6, from 2.
const BODY: [Injury; 11] = [
    ArmLost,
    HandLost,
    CollapsedLung,
    BrokenRibs,
    BrokenArm,
    ForeignObject,
    BrokenLeg,
    TornMuscle,
    SpinalInjury,
    CrushedFingers,
    LegLost,
];
const HEAD: [Injury; 11] = [
    EyeLost,
    BrainInjury,
    DamagedEye,
    Concussion,
    BrokenJaw,
    ForeignObject,
    Whiplash,
    CrackedSkull,
    DamagedEar,
    CrushedWindpipe,
    EarLost,
];

impl Injury {
    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].0
    }

    /// Something that is gone cannot be patched up.
    pub fn is_loss(self) -> bool {
        matches!(self, ArmLost | HandLost | LegLost | EyeLost | EarLost)
    }

    /// Whether it adds 1 to the death save penalty.
    pub fn is_deadly(self) -> bool {
        self.is_loss() || matches!(self, CollapsedLung | SpinalInjury | BrainInjury | CrackedSkull | CrushedWindpipe)
    }

    pub(super) fn to_move(self) -> i32 {
        match self {
            CollapsedLung => -2,
            BrokenLeg => -4,
            LegLost => -6,
            _ => 0,
        }
    }

    pub(super) fn to_shoot(self) -> i32 {
        match self {
            DamagedEye => -2,
            EyeLost => -4,
            _ => 0,
        }
    }

    pub(super) fn to_every_check(self) -> i32 {
        if matches!(self, BrainInjury | Concussion) { -2 } else { 0 }
    }
}

impl Person {
    pub fn has(&self, injury: Injury) -> bool {
        self.injuries.contains(&injury)
    }

    /// One effect, summed over their injuries.
    pub(super) fn injured(&self, effect: impl Fn(Injury) -> i32) -> i32 {
        self.injuries.iter().copied().map(effect).sum()
    }

    pub fn hands(&self) -> i32 {
        (2 - self.injured(|injury| matches!(injury, ArmLost | HandLost | BrokenArm).into())).max(0)
    }

    pub fn can_dodge(&self) -> bool {
        self.is_conscious() && !self.has(LegLost)
    }
}

impl Red {
    /// What an injury adds to the death save penalty.
    pub(super) fn gravity(&self, injury: Injury) -> i32 {
        (injury.is_deadly() || (injury == Whiplash && self.house().whiplash == WhiplashRule::CoreBook)).into()
    }

    fn inflict(&mut self, who: PersonId, injury: Injury) {
        let gravity = self.gravity(injury);
        let person = &mut self.people[who];
        person.injuries.push(injury);
        person.death_save_penalty += gravity;
        person.loses_action |= injury == SpinalInjury;
    }

    pub(super) fn critical_injury(&mut self, who: PersonId, to_the_head: bool, gm: &mut Gm) -> Asked<()> {
        let (table, dice) = (if to_the_head { HEAD } else { BODY }, Dice::new(2, 6));
        let mut found =
            table.into_iter().find(|&injury| !self.people[who].has(injury)).map(|it| (it, Default::default()));
        for attempt in 0..if found.is_some() { MOST_REROLLS } else { 0 } {
            // Only under `drive_by` does a check follow that the injury could change.
            let reading = if attempt == 0 && self.house().drive_by { Reading::Total } else { Reading::Unread };
            let faces = self.roll(who.into(), dice, reading, Topic::Combat, gm)?;
            let injury = table[dice.total(&faces) as usize - 2];
            if !self.people[who].has(injury) {
                found = Some((injury, faces));
                break;
            }
        }
        if let Some((injury, faces)) = found {
            self.inflict(who, injury);
            self.say(gm, Event::Injured { who, injury, faces });
        }
        self.injure(who, BONUS_DAMAGE, gm);
        Ok(())
    }

    /// R13. It does not stack.
    pub(super) fn whiplash(&mut self, mut shaken: SmallVec<[PersonId; 8]>, gm: &mut Gm) {
        shaken.retain(|who| !self.people[*who].has(Whiplash));
        // Those who are hidden must not be named along with those who are not.
        shaken.sort_by_key(|&who| self.people[who].hidden);
        for group in shaken.chunk_by(|&a, &b| self.audience(a.into()) == self.audience(b.into())) {
            self.say(gm, Event::Whiplashed(group.into()));
        }
        for who in shaken {
            self.inflict(who, Whiplash);
            if self.house().whiplash == WhiplashRule::CoreBook {
                self.injure(who, BONUS_DAMAGE, gm);
            }
        }
    }

    /// The HP that walking this much farther would cost the active person, if it takes them past 4 m.
    pub fn strain(&self, metres: f32) -> Option<i32> {
        let hurt = self.actor().injured(|injury| matches!(injury, BrokenRibs | ForeignObject).into());
        (self.turn.walked <= MOVING + 1e-3 && self.turn.walked + metres > MOVING + 1e-3).then_some(hurt * BONUS_DAMAGE)
    }

    pub(super) fn suffer_strain(&mut self, hurt: i32, gm: &mut Gm) {
        self.actor_mut().loses_move = self.actor().has(DamagedEar) || self.actor().has(EarLost);
        if hurt > 0 {
            self.injure(self.turn.person, hurt, gm);
        }
    }

    /// At the end of their turn.
    pub(super) fn burn(&mut self, gm: &mut Gm) {
        if self.actor().burning > 0 && self.actor().can_fight() {
            self.say_deed(gm, Deed::Burned);
            self.injure(self.turn.person, self.actor().burning, gm);
        }
    }

    pub(super) fn may_extinguish(&self) -> Result<(), Refusal> {
        need(self.actor().burning > 0, Refusal::NotBurning)?;
        self.free_action()
    }

    pub(super) fn extinguish(&mut self, gm: &mut Gm) {
        self.spend_action();
        self.actor_mut().burning = 0;
        self.say_deed(gm, Deed::Extinguished);
    }
}
