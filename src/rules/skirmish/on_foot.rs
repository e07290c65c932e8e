//! K10: walking, and close combat.

use std::cmp::Ordering;

use super::{D6, Event, Figure, Gm, Obstacle, Place, Refusal, Skirmish, damage::Blow, table::ap_for};
use crate::{
    dice::Dice,
    engine::{Asked, Gait, PersonId, Reading, Target, Topic},
    geometry::{Block, Pose, Vec2, along, length_of, tidy},
    physics::way_round,
};

/// Centimetres for each AP on foot.
pub const STRIDE: f32 = 5.0;
/// How near a figure must be to strike, or to get into a vehicle.
pub const ARMS_LENGTH: f32 = 3.0;
pub const STRIKE_AP: u32 = 1;
pub const STRIKE_WOUND: Dice = Dice::new(2, 6);
/// How wide a berth a figure gives a corner.
const BERTH: f32 = 1.0;

pub struct Walk {
    pub way: Vec<Vec2>,
    pub ap: u32,
}

impl Skirmish {
    fn start_of_walk(&self) -> Result<Vec2, Refusal> {
        let from = self.actor().standing().ok_or(Refusal::NotOnFoot)?;
        self.afford(1).map(|()| from)
    }

    /// Figures step over low cover and past each other.
    fn way_on_foot(&self, from: Vec2, to: Vec2, most: f32) -> Option<Vec<Vec2>> {
        // No way that is short enough strays further than this from the middle.
        let around = Block::between(from.midpoint(to), from.midpoint(to)).grown(most / 2.0 + BERTH);
        let solid = self.obstacles(around.bounds()).filter_map(|(what, block)| match what {
            Obstacle::LowCover | Obstacle::Figure(_) => None,
            // Someone left under a wreck can crawl out.
            _ if block.contains(from) => None,
            _ if block.grown(BERTH).contains(from) || block.grown(BERTH).contains(to) => Some(block),
            _ => Some(block.grown(BERTH)),
        });
        way_round(from, to, most, &solid.collect::<Vec<_>>())
    }

    fn effort_on_foot(&self, from: Vec2, to: Vec2) -> f32 {
        self.table.effort(from, (to - from).normalize_or_zero(), from.distance(to))
    }

    /// The active figure's walk to a place, if it is legal.
    pub fn walk_to(&self, to: Vec2) -> Result<Walk, Refusal> {
        let from = self.start_of_walk()?;
        match self.underfoot(self.activation.figure, to) {
            Some(Obstacle::Edge) => return Err(Refusal::OffTable),
            Some(_) => return Err(Refusal::NoRoom),
            None if from.distance(to) < 0.01 => return Err(Refusal::Nowhere),
            None => self.afford(ap_for(from.distance(to), STRIDE))?,
        }
        let way = self.way_on_foot(from, to, (self.ap_left() + 1) as f32 * STRIDE).ok_or(Refusal::NoWay)?;
        let ap = ap_for(way.windows(2).map(|ends| self.effort_on_foot(ends[0], ends[1])).sum(), STRIDE);
        self.afford(ap).map(|()| Walk { way, ap })
    }

    /// The farthest place on the way to another that this many AP reach.
    pub fn step_toward(&self, to: Vec2, ap: u32) -> Result<Vec2, Refusal> {
        /// The longest way round that is looked for, beyond the straight line.
        const DETOUR: f32 = 70.0;
        let (from, me) = (self.start_of_walk()?, self.activation.figure);
        let to = to.clamp(Vec2::splat(Figure::BASE / 2.0), self.table.terrain.size() - Figure::BASE / 2.0);
        // A place inside something is come at from this side.
        let steps = (0..from.distance(to) as u32).map(|back| to.move_towards(from, back as f32));
        let to = steps.chain([to]).find(|&place| self.underfoot(me, place).is_none()).ok_or(Refusal::NoRoom)?;
        let way = self.way_on_foot(from, to, from.distance(to) + DETOUR).unwrap_or_else(|| vec![from, to]);
        let (mut effort, mut reach) = (ap.min(self.ap_left()) as f32 * STRIDE, 0.0);
        for ends in way.windows(2) {
            let most = self.table.reach(ends[0], (ends[1] - ends[0]).normalize_or_zero(), effort.max(0.0));
            reach += most.min(ends[0].distance(ends[1]));
            effort -= self.effort_on_foot(ends[0], ends[1]);
        }
        let places =
            (0..reach.ceil() as u32).map(|back| tidy(along(&way, reach.min(length_of(&way)) - 0.01 - back as f32)));
        let whole = (effort >= 0.0).then_some(to);
        (whole.into_iter().chain(places))
            .find(|&place| self.walk_to(place).is_ok_and(|walk| walk.ap <= ap))
            .ok_or(Refusal::NoNearer)
    }

    pub(super) fn walk(&mut self, to: Vec2, gm: &mut Gm) {
        let (Walk { way, ap }, figure) = (self.walk_blind(to).expect("the walk was checked"), self.activation.figure);
        self.spend(ap);
        self.activation.moved = true;
        let trail: Vec<_> = way
            .windows(2)
            .flat_map(|ends| [ends[0], ends[1]].map(|at| Pose::new(at, (ends[1] - ends[0]).to_angle())))
            .collect();
        self.figures[figure].place = Place::OnFoot(trail[trail.len() - 1]);
        self.say(figure, Event::Walked { figure, cm: length_of(&way), ap }, gm);
        self.say(figure, Event::Moved { unit: figure.into(), trail, gait: Gait::Walk }, gm);
    }

    pub(super) fn within_reach(&self, target: Target) -> Result<(), Refusal> {
        let (here, there) = (self.body(self.activation.figure), self.body(target));
        let near = here.gap(&there) <= ARMS_LENGTH && !self.wall_between(here.centre(), there.centre());
        near.then_some(()).ok_or(Refusal::OutOfReach)
    }

    pub(super) fn may_strike(&self, foe: PersonId) -> Result<(), Refusal> {
        self.actor().standing().ok_or(Refusal::NotOnFoot)?;
        self.afford(STRIKE_AP)?;
        self.may_attack(foe.into())?;
        self.within_reach(foe.into())
    }

    /// The loser is wounded, whoever began it. A tie harms nobody.
    pub(super) fn strike(&mut self, foe: PersonId, gm: &mut Gm) -> Asked<()> {
        let by = self.activation.figure;
        self.spend(STRIKE_AP);
        self.reveal(by);
        self.face(foe.into(), gm);
        let (mut faces, mut totals) = ([0; 2], [0; 2]);
        for (index, figure) in [by, foe].into_iter().enumerate() {
            faces[index] = self.roll(figure, Topic::Combat, (D6, Reading::Total), gm)?[0];
            totals[index] = i32::from(faces[index]) + self.figures[figure].sheet.quality.bonus();
        }
        let result = totals[0].cmp(&totals[1]);
        self.announce(Event::Fought { pair: [by, foe], faces, result }, gm);
        match result {
            Ordering::Greater => self.wound(foe, Blow::new(by, STRIKE_WOUND), gm),
            Ordering::Less => self.wound(by, Blow::new(foe, STRIKE_WOUND), gm),
            Ordering::Equal => Ok(()),
        }
    }
}
