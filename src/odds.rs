//! Odds, found by playing an action under the real rules with every answer that it could get.

use std::collections::{BTreeMap, HashMap};

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul, Zero};
use rand::{RngExt, SeedableRng};

use crate::{
    dice::{Dice, Faces, Generator},
    engine::{
        Answer, Asked, Audience, Choice, Degree, Gist, PersonId, Question, Reading, Recital, Referee, Reply, Roll,
        Rules, Target,
    },
    geometry::Pose,
    physics::{Skid, Slide},
};

/// An exact fraction.
pub type Chance = Ratio<u128>;

/// How many falls may be tried: enough for any attack, ram or maneuver by itself. A pile-up goes
/// past it, and is sampled.
const BUDGET: usize = 1400;
const SAMPLES: usize = 200;

pub fn share(chance: Chance) -> f32 {
    (*chance.numer() as f64 / *chance.denom() as f64) as f32
}

/// A whole percentage that never rounds a possibility to none, nor a doubt to certainty.
pub fn percent(chance: Chance) -> String {
    match (share(chance) * 100.0).round() {
        0.0 if !chance.is_zero() => "<1%".into(),
        100.0 if chance < Chance::from(1) => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

/// The first check that an action calls for.
#[derive(Clone, Debug)]
pub struct FirstCheck<Event> {
    /// Always exact.
    pub success: Chance,
    /// The chance of each degree, if the check has degrees.
    pub degrees: Option<[Chance; 4]>,
    pub by: PersonId,
    /// One way that it can go.
    pub event: Event,
}

/// What an action may lead to.
#[derive(Clone, Debug, Default)]
pub struct Odds {
    /// Whether the figures come from a sample, because there were too many falls to try them all.
    pub sampled: bool,
    /// The chances of all the falls that were tried, which come to 1.
    pub whole: Chance,
    pub loses_control: Chance,
    pub rams: Chance,
    pub harm: BTreeMap<Target, Harm>,
    /// Each way that a slide could go.
    pub slides: Vec<Vec<Pose>>,
}

#[derive(Clone, Debug, Default)]
pub struct Harm {
    /// The chance of each amount of damage above 0.
    pub spread: BTreeMap<i32, Chance>,
    /// The chance that it is destroyed, or a person downed.
    pub out: Chance,
}

impl Harm {
    pub fn mean(&self) -> f32 {
        self.spread.iter().map(|(&amount, &chance)| amount as f32 * share(chance)).sum()
    }

    /// The chance of any damage at all.
    pub fn any(&self) -> f32 {
        self.spread.values().map(|&chance| share(chance)).sum()
    }
}

/// An action whose odds are wanted.
pub struct Wager<'a, R: Rules> {
    pub state: &'a R,
    pub action: &'a R::Action,
    /// Answers that have been given already.
    pub answers: &'a [Answer],
    /// If given, only this person's checks count as the first.
    pub checker: Option<PersonId>,
    /// What people will say to each choice.
    pub reply: &'a dyn Fn(&Choice) -> Reply,
}

impl<R: Rules> Wager<'_, R> {
    /// None if the action cannot lead to a check.
    pub fn first_check(&self) -> Option<FirstCheck<R::Event>> {
        let mut walker = Walker { checker: self.checker, ..Walker::new(self.reply, true) };
        let (mut chances, mut graded, mut first) = ([Chance::zero(); 4], false, None);
        self.walk(&mut walker, |chance, walker| {
            // Where the dice lead round the check, nothing has failed.
            let mut degree = Degree::Success;
            if let Some((gist, event)) = walker.first_check.take() {
                match gist {
                    Gist::Graded { degree: found, .. } => (degree, graded) = (found, true),
                    Gist::Check { passed: false, .. } => degree = Degree::Failure,
                    _ => {}
                }
                if let Gist::Check { by, .. } | Gist::Graded { by, .. } = gist {
                    first = Some((by, event));
                }
            }
            chances[degree as usize].checked_add(&chance).map(|sum| chances[degree as usize] = sum)
        })?;
        first.map(|(by, event)| FirstCheck {
            by,
            success: chances[0] + chances[1],
            degrees: graded.then_some(chances),
            event,
        })
    }

    pub fn odds(&self) -> Odds {
        let mut walker = Walker::new(self.reply, false);
        let mut odds = Odds::default();
        if self.walk(&mut walker, |chance, walker| odds.count(chance, &walker.gists)).is_none() {
            odds = Odds { sampled: true, ..Odds::default() };
            walker.sampler = Some(Generator::seed_from_u64(0));
            for _ in 0..SAMPLES {
                self.play(&mut walker);
                odds.count(Chance::new(1, SAMPLES as u128), &walker.gists);
            }
        }
        Odds { slides: walker.slides.into_iter().map(|(_, slide)| slide.trail).collect(), ..odds }
    }

    /// Visits every way that the dice can fall, with its chance. None if there are too many.
    fn walk<'w>(
        &self,
        walker: &mut Walker<'w, R>,
        mut visit: impl FnMut(Chance, &mut Walker<'w, R>) -> Option<()>,
    ) -> Option<()> {
        let mut spent = 0;
        while spent < BUDGET {
            self.play(walker);
            spent += walker.cost();
            let chance = walker
                .branches
                .iter()
                .try_fold(Chance::from(1), |chance, branch| chance.checked_mul(&branch.chance))?;
            visit(chance, walker)?;
            // Like an odometer: the last roll moves on, and when it has shown every fall, the one before.
            while walker.branches.pop_if(|branch| branch.taken + 1 == branch.of).is_some() {}
            match walker.branches.last_mut() {
                Some(branch) => branch.taken += 1,
                None => return Some(()),
            }
        }
        None
    }

    fn play(&self, walker: &mut Walker<R>) {
        (walker.depth, walker.first_check) = (0, None);
        walker.gists.clear();
        let mut recital = Recital::new(self.answers, walker);
        recital.only_news = true;
        // Pending only means that the walker has heard all it wants.
        let _ = self.state.clone().play(self.action, &mut recital);
    }
}

impl Odds {
    fn count(&mut self, chance: Chance, gists: &[Gist]) -> Option<()> {
        let add = |sum: &mut Chance| sum.checked_add(&chance).map(|more| *sum = more);
        add(&mut self.whole)?;
        for (gist, sum) in [(Gist::LostControl, &mut self.loses_control), (Gist::Ram, &mut self.rams)] {
            if gists.contains(&gist) {
                add(sum)?;
            }
        }
        let mut totals = BTreeMap::<_, (i32, bool)>::new();
        for gist in gists {
            if let Gist::Harm { target, amount, out } = *gist {
                let total = totals.entry(target).or_default();
                *total = (total.0 + amount, total.1 || out);
            }
        }
        for (target, (amount, out)) in totals {
            let harm = self.harm.entry(target).or_default();
            if amount > 0 {
                add(harm.spread.entry(amount).or_default())?;
            }
            if out {
                add(&mut harm.out)?;
            }
        }
        Some(())
    }
}

/// Which fall of one roll is being tried.
struct Branch {
    taken: usize,
    of: usize,
    chance: Chance,
}

/// A referee that gives the falls named by its branches, and the first fall of any roll beyond them.
struct Walker<'a, R: Rules> {
    reply: &'a dyn Fn(&Choice) -> Reply,
    stops_at_first_check: bool,
    checker: Option<PersonId>,
    sampler: Option<Generator>,
    branches: Vec<Branch>,
    depth: usize,
    gists: Vec<Gist>,
    first_check: Option<(Gist, R::Event)>,
    falls: HashMap<(Dice, Reading), Vec<(Faces, u128)>>,
    slides: Vec<(Skid, Slide)>,
}

impl<'a, R: Rules> Walker<'a, R> {
    fn new(reply: &'a dyn Fn(&Choice) -> Reply, stops_at_first_check: bool) -> Self {
        let (branches, gists, slides) = Default::default();
        Self {
            reply,
            stops_at_first_check,
            checker: None,
            sampler: None,
            branches,
            depth: 0,
            gists,
            first_check: None,
            falls: HashMap::new(),
            slides,
        }
    }

    /// What the latest fall counts for. One that moves things about is slower than an attack.
    fn cost(&self) -> usize {
        let had = |gist| 1 + usize::from(self.gists.contains(&gist));
        had(Gist::Ram) * had(Gist::LostControl)
    }

    fn has_heard_enough(&self) -> bool {
        self.stops_at_first_check && self.first_check.is_some()
    }
}

impl<R: Rules> Referee<R::Event> for Walker<'_, R> {
    fn roll(&mut self, roll: Roll) -> Asked<Faces> {
        if self.has_heard_enough() {
            return Err(Question::Roll(roll).into());
        }
        if let Some(sampler) = &mut self.sampler {
            return Ok(roll.seeded(sampler.random()));
        }
        let falls = self.falls.entry((roll.dice, roll.reading)).or_insert_with(|| roll.falls());
        if self.depth == self.branches.len() {
            self.branches.push(Branch { taken: 0, of: falls.len(), chance: Chance::zero() });
        }
        let branch = &mut self.branches[self.depth];
        let (faces, ways) = &falls[branch.taken];
        branch.chance = Chance::new_raw(*ways, falls.iter().map(|fall| fall.1).sum());
        self.depth += 1;
        Ok(faces.clone())
    }

    fn choose(&mut self, choice: Choice) -> Asked<Reply> {
        Ok((self.reply)(&choice))
    }

    fn slide(&mut self, skid: Skid) -> Asked<Slide> {
        if let Some((_, slide)) = self.slides.iter().find(|(known, _)| *known == skid) {
            return Ok(slide.clone());
        }
        let slide = skid.slide();
        self.slides.push((skid, slide.clone()));
        Ok(slide)
    }

    fn hear(&mut self, _: Audience, event: R::Event) {
        match R::gist(&event) {
            gist @ (Gist::Check { by, .. } | Gist::Graded { by, .. }) => {
                if self.first_check.is_none() && self.checker.is_none_or(|checker| checker == by) {
                    self.first_check = Some((gist, event));
                }
            }
            Gist::Other => {}
            gist => self.gists.push(gist),
        }
    }
}
