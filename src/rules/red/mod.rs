//! The `red` ruleset: d10 vehicle combat. Comments cite rules by their numbers in
//! `docs/rules-red.md`.

mod action;
mod arms;
mod attacks;
mod blasts;
mod care;
mod chase;
mod checks;
mod control;
mod damage;
mod driving;
mod event;
pub mod files;
mod flight;
mod gear;
mod goals;
mod holding;
mod house;
mod injuries;
mod maneuvers;
mod options;
mod plot;
mod ramming;
mod refusal;
mod seats;
mod sight;
mod street;
mod travel;
mod turns;
mod units;
mod upgrades;
mod voice;
mod walking;

use std::{borrow::Cow, sync::Arc};

pub use action::{Action, Arm, Attack, Care, Maneuver, Mode, Part, Post};
pub use attacks::REACH;
pub use chase::{
    ChaseManeuver, ChasePosition, Course, HELP_DV, Halt, Hazard, Help, OBSTACLE_DV, Outlook, Severity, THROW_DV,
};
pub use checks::chance_to_beat;
pub use driving::{Driving, Route};
pub use event::Event;
pub use flight::{CEILING, HEIGHT_STEP};
pub use gear::{Autofire, CoverKind, Model, RANGE_BANDS, Sheet, Skill, Weapon};
pub use goals::Goal;
pub use holding::Mark;
pub use house::{HouseRule, HouseRules};
pub use injuries::Injury;
pub use ramming::RAM_DAMAGE;
pub use refusal::Refusal;
use serde::{Deserialize, Serialize};
pub use street::{Obstacle, Street};
pub use turns::{ActionUse, Turn};
pub use units::{Life, Person, Place, Vehicle};
pub use upgrades::{Fittings, Mounted, SPIKES_DAMAGE, SPIKES_DV};

use crate::engine::{Asked, CoverId, Gauge, Gist, Hp, Outcome, PersonId, Phase, Referee, Roster, Rules, SideId};

/// Whoever answers this ruleset's questions.
type Gm<'a> = dyn Referee<Event> + 'a;

/// One fight under the `red` rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Red {
    /// A save stores this once, rather than with every snapshot.
    #[serde(skip)]
    pub street: Arc<Street>,
    pub terms: Arc<Terms>,
    pub vehicles: Roster<Vehicle>,
    pub people: Roster<Person>,
    pub cover: Vec<Hp>,
    pub order: Vec<PersonId>,
    /// How many in `order` have had, or are having, their turn this round.
    pub turns_begun: usize,
    /// 0 until initiative is rolled.
    pub round: u32,
    pub turn: Turn,
    pub outcome: Option<Outcome>,
    /// Only in a chase.
    pub outlook: Option<Outlook>,
}

/// What the scene settled before the fight began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub name: String,
    pub blurb: String,
    /// The first is the one that a solo player takes.
    pub sides: Vec<String>,
    /// Whether more than one side has people, so that being the last one left is a win.
    pub contested: bool,
    pub goal: Goal,
    pub house: HouseRules,
    /// Only in a chase, where it takes the place of the goal.
    pub course: Option<Course>,
}

impl Rules for Red {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn phase(&self) -> Phase {
        match (self.outcome, self.round) {
            (Some(outcome), round) => Phase::Over { round, outcome },
            (None, 0) => Phase::Opening,
            (None, round) => Phase::Turn { round, side: self.turn.side, person: self.turn.person },
        }
    }

    fn check(&self, action: &Action) -> Result<(), Refusal> {
        match (self.phase(), action) {
            (Phase::Opening, Action::Begin) | (Phase::Turn { .. }, Action::End) => Ok(()),
            (Phase::Opening | Phase::Turn { .. }, Action::Rule { .. }) => Ok(()),
            (Phase::Over { .. }, &Action::Tend { by, care }) => self.may_tend(by, care),
            (Phase::Opening, _) => Err(Refusal::NotBegun),
            (Phase::Over { .. }, _) => Err(Refusal::Over),
            (Phase::Turn { .. }, _) if !self.people.get(self.turn.person).is_some_and(Person::can_fight) => {
                Err(Refusal::OutOfTheFight)
            }
            (Phase::Turn { .. }, action) => self.check_in_turn(action),
        }
    }

    fn play(&mut self, action: &Action, gm: &mut Gm) -> Asked<()> {
        match *action {
            Action::Begin => self.begin(gm)?,
            Action::End => self.end_turn(gm)?,
            Action::Drive { .. } | Action::Maneuver { .. } => self.drive(action, gm)?,
            Action::Walk { to } => self.walk(to, gm),
            Action::Run => self.run(gm),
            Action::Attack(attack) => self.attack(attack, gm)?,
            Action::Blast(attack) => self.blast(attack, gm)?,
            Action::Reload { weapon } => self.reload(weapon, gm),
            Action::Hold(mark) => self.hold(mark, gm),
            Action::Enter { vehicle, as_passenger } => self.enter(vehicle, as_passenger, gm),
            Action::Exit => self.exit(gm)?,
            Action::Shift { by, to } => self.shift(by, to, gm),
            Action::Start => self.start(gm),
            Action::Stop => self.stop(gm),
            Action::LetGo => self.let_go(gm),
            Action::Duck | Action::Rise => self.duck(*action == Action::Duck, gm),
            Action::Tend { by, care } => self.tend(by, care, gm)?,
            Action::Extinguish => self.extinguish(gm),
            Action::Climb | Action::Dive => self.change_height(*action == Action::Climb, gm)?,
            Action::Nos => self.boost(gm),
            Action::Spikes { follower } => self.drop_spikes(follower, gm)?,
            Action::Luck { points } => self.stake_luck(points, gm),
            Action::Surrender => self.surrender(gm),
            Action::Rule { rule, on } => {
                Arc::make_mut(&mut self.terms).house.set(rule, on);
                self.say(gm, Event::Ruled { rule, on });
                return Ok(());
            }
            Action::Chase { maneuver, target } => self.chase_maneuver(maneuver, target, gm)?,
            Action::FaceHazard => self.face_hazards(gm)?,
            Action::HoldMove => self.hold_move(gm),
            Action::Leap { by, onto } => self.leap(by, onto, gm),
            Action::Help(help) => self.help(help, gm)?,
            Action::Throw => self.throw(gm)?,
            Action::Wipe => self.wipe(gm),
        }
        self.judge(false, gm).map(drop)
    }

    fn options(&self) -> Vec<Action> {
        self.candidates().filter(|action| self.check(action).is_ok()).collect()
    }

    fn seen_by(&self, side: SideId) -> Cow<'_, Self> {
        self.without_hidden(side)
    }

    fn gist(event: &Event) -> Gist {
        event.gist()
    }
}

impl Red {
    /// A fight on a map, before initiative is rolled.
    fn opening_of(street: Street, terms: Terms, vehicles: Roster<Vehicle>, people: Roster<Person>) -> Self {
        let sections = (0..street.terrain.sections.len() as u32).map(CoverId);
        let cover = sections.map(|id| Hp(Gauge::full(street.cover(id).hp))).collect();
        let (street, terms) = (Arc::new(street), Arc::new(terms));
        let (order, turns_begun, round, turn, outcome, outlook) = Default::default();
        Self { street, terms, vehicles, people, cover, order, turns_begun, round, turn, outcome, outlook }
    }

    fn check_in_turn(&self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Begin => Err(Refusal::Begun),
            Action::End | Action::Surrender | Action::Rule { .. } => Ok(()),
            Action::Drive { .. } | Action::Maneuver { .. } => self.route(action).map(drop),
            Action::Walk { to } => self.walk_to(to).map(drop),
            Action::Run => self.may_run(),
            Action::Attack(attack) => self.shot(attack).map(drop),
            Action::Blast(attack) => self.ground_shot(attack).map(drop),
            Action::Reload { weapon } => self.may_reload(weapon),
            Action::Hold(mark) => self.may_hold(mark),
            Action::Enter { vehicle, as_passenger } => self.free_seat(vehicle, as_passenger).map(drop),
            Action::Exit => self.may_exit().map(drop),
            Action::Shift { by, to } => self.may_shift(by, to).map(drop),
            Action::Start => self.may_start().map(drop),
            Action::Stop => self.may_stop().map(drop),
            Action::LetGo => self.may_let_go(),
            Action::Duck | Action::Rise => self.may_duck(*action == Action::Duck),
            Action::Tend { by, care } => self.may_tend(by, care),
            Action::Extinguish => self.may_extinguish(),
            Action::Climb | Action::Dive => self.may_change_height(*action == Action::Climb).map(drop),
            Action::Nos => self.may_boost().map(drop),
            Action::Spikes { follower } => self.may_drop_spikes(follower).map(drop),
            Action::Luck { points } => self.may_stake_luck(points),
            Action::Chase { maneuver, target } => self.may_chase_maneuver(maneuver, target).map(drop),
            Action::FaceHazard => self.may_face_hazards().map(drop),
            Action::HoldMove => self.may_hold_move(),
            Action::Leap { by, onto } => self.may_leap(by, onto).map(drop),
            Action::Help(help) => self.may_help(help).map(drop),
            Action::Throw => self.may_throw().map(drop),
            Action::Wipe => self.may_wipe().map(drop),
        }
    }

    /// The person whose turn it is.
    pub fn actor(&self) -> &Person {
        &self.people[self.turn.person]
    }

    fn actor_mut(&mut self) -> &mut Person {
        &mut self.people[self.turn.person]
    }

    fn house(&self) -> &HouseRules {
        &self.terms.house
    }
}
