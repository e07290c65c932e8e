//! What every ruleset must do, tried on every built-in scene and every example.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use whiplash::{
    ai::{Level, Tactics},
    dice::Generator,
    each,
    engine::{Listing, Muster, Offer, Phase, Rules, SideId, Squad, Target, Voice},
    fight::{Depth, Fight, State, Undo, as_the_active_side_sees},
    odds::{self, Chance},
    save,
    simulate::play_out,
};

use crate::table::LIBRARY;

/// Enough to reach wrecks and endings, in a random game that may never have one.
const MOST_ACTIONS: usize = 260;

fn scenes() -> Vec<(String, State)> {
    let examples = std::fs::read_dir("tests/examples").unwrap().map(|file| file.unwrap().path().display().to_string());
    let examples =
        examples.filter(|path| path.ends_with(".ron") && std::fs::read_to_string(path).unwrap().contains("Scene("));
    LIBRARY
        .scene_ids()
        .map(str::to_owned)
        .chain(examples)
        .map(|name| (name.clone(), LIBRARY.scene(&name).unwrap()))
        .collect()
}

fn settle(fight: &mut Fight) {
    while let Some(question) = fight.question() {
        let answer = fight.automatic_answer().unwrap_or_else(|| match question {
            whiplash::engine::Question::Choice(choice) => choice.answered(choice.advice),
            _ => unreachable!("only a choice can wait for a person"),
        });
        fight.answer(answer).unwrap();
    }
}

/// Plays each scene with people on every side, who mix sense with whim. `visit` sees each moment
/// before an action, and that action's line.
fn each_moment(seed: u64, mut visit: impl FnMut(&str, &Fight, &str, &mut Generator)) {
    for (name, state) in scenes() {
        let (mut fight, mut generator) = (Fight::new(state, seed), Generator::seed_from_u64(seed));
        fight.act("begin").unwrap();
        settle(&mut fight);
        while fight.phase().outcome().is_none() && fight.journal().len() < MOST_ACTIONS {
            let level = if generator.random_bool(0.3) { Level::Random } else { Level::Ganger };
            let line = fight.state().decide(level, &mut generator);
            visit(&name, &fight, &line, &mut generator);
            fight.act_for_ai(&line).unwrap_or_else(|cause| panic!("{name}: `{line}`: {cause}"));
            settle(&mut fight);
        }
    }
}

#[test]
fn options_are_legal_and_spell_themselves() {
    fn check<R: Voice>(name: &str, rules: &R) {
        let seen = as_the_active_side_sees(rules);
        let options = seen.options();
        assert!(!options.is_empty(), "{name}: nothing can be done");
        for action in options {
            let line = seen.spell(&action);
            assert!(seen.check(&action).is_ok(), "{name}: `{line}` is an option, and is refused");
            assert_eq!(
                seen.parse(&line).map(|again| format!("{again:?}")),
                Ok(format!("{action:?}")),
                "{name}: `{line}`"
            );
        }
    }
    each_moment(1, |name, fight, _, _| each!(fight.state(), rules => check(name, rules)));
}

#[test]
fn offers_are_legal_and_greyed_ones_are_not() {
    each_moment(2, |name, fight, _, _| {
        let board = fight.board();
        assert!(board.tokens.is_sorted_by_key(|token| token.target), "{name}");
        for offer in fight.state().offers().iter().filter(|offer| !offer.takes_place()) {
            let on = |target: &Target| offer.on(&board.token(*target).unwrap().key);
            let lines =
                if offer.takes_target() { offer.targets.iter().map(on).collect() } else { vec![offer.line.clone()] };
            assert!(offer.refusal.is_some() || !lines.is_empty(), "{name}: `{}` is offered with no target", offer.line);
            for line in lines {
                let verdict = fight.preview(&line, Depth::Plan);
                assert_eq!(
                    verdict.is_ok(),
                    offer.refusal.is_none(),
                    "{name}: `{line}`: {:?}, {:?}",
                    verdict.err(),
                    offer.refusal
                );
            }
        }
    });
}

#[test]
fn any_line_is_played_or_refused_and_a_refusal_changes_nothing() {
    let mut refused = 0;
    each_moment(3, |name, fight, _, generator| {
        let (board, offers) = (fight.board(), fight.state().offers());
        let Some(offer) = offers.choose(generator) else { return };
        let place = board.active().unwrap().pose.at
            + glam::Vec2::from_angle(generator.random_range(0.0..6.3)) * 10f32.powf(generator.random_range(-1.0..3.0));
        let template =
            offer.also.choose(generator).filter(|_| generator.random()).map_or(offer.line.as_str(), |also| also);
        let line = template
            .replace(Offer::PLACE, &board.ground.address(place))
            .replace(Offer::TARGET, &board.tokens.choose(generator).unwrap().key);
        let mut tried = fight.clone();
        match tried.act(&line) {
            Ok(()) => settle(&mut tried),
            Err(cause) => {
                assert!(!cause.is_empty() && tried == *fight, "{name}: refusing `{line}` changed the fight");
                refused += 1;
            }
        }
    });
    assert!(refused > 100, "{refused}");
}

#[test]
fn games_end_whoever_plays() {
    for (name, state) in scenes().into_iter().filter(|(name, _)| !name.ends_with(".ron")) {
        for (seed, first) in [Level::Random, Level::Parked, Level::Ganger].into_iter().cycle().take(18).enumerate() {
            let levels: Vec<_> = std::iter::once(first).chain([Level::Ganger; 5]).collect();
            each!(&state, rules => {
                let run = play_out(rules.clone(), &levels, seed as u64, |state, action| assert!(state.check(action).is_ok(), "{name}: {action:?}"));
                assert!(run.rounds > 0 && run.steps > 0, "{name}");
                assert!(first != Level::Ganger || run.rounds < whiplash::ai::PATIENCE, "{name}: seed {seed} never ends");
            });
        }
    }
}

#[test]
fn paused_and_unpaused_runs_agree() {
    fn both<R: Tactics + Voice + Into<State>>(name: &str, rules: &R, seed: u64) {
        let mut fight = Fight::new(rules.clone().into(), seed);
        let run = play_out(rules.clone(), &[Level::Ganger; 6], seed, |state, action| {
            assert!(
                *fight.state() == state.clone().into(),
                "{name}: they part after `{:?}`",
                fight.journal().last().map(|entry| &entry.line)
            );
            fight.act(&state.spell(action)).unwrap();
            settle(&mut fight);
        });
        assert_eq!(fight.phase().outcome().and_then(|outcome| outcome.winner), run.winner, "{name}");
    }
    for (name, state) in scenes() {
        (0..2).for_each(|seed| each!(&state, rules => both(&name, rules, seed)));
    }
}

#[test]
fn odds_sum_to_one_and_agree_with_sampled_play() {
    const SAMPLES: u64 = 300;
    let mut tried = BTreeMap::<String, u32>::new();
    each_moment(4, |name, fight, line, _| {
        let (board, verb) = (
            fight.board(),
            line.split(' ').take(if line.starts_with("maneuver") { 2 } else { 1 }).collect::<Vec<_>>().join(" "),
        );
        let count = tried.entry(format!("{} {} {verb}", fight.state().ruleset(), board.ground.kind())).or_default();
        if *count >= 5 || board.tokens.iter().any(|token| token.conditions.contains(&"hidden")) {
            return;
        }
        let preview = fight.preview(line, Depth::Everything).unwrap();
        assert!(
            preview.degrees.is_none_or(|degrees| degrees.iter().sum::<Chance>() == Chance::from(1)),
            "{name}: `{line}`"
        );
        let leaves_dice_out = each!(fight.state(), rules => rules.by_itself(&rules.parse(line).unwrap()).is_some());
        if preview.odds.harm.is_empty() || preview.odds.sampled || leaves_dice_out {
            return;
        }
        *count += 1;
        assert_eq!(preview.odds.whole, Chance::from(1), "{name}: `{line}`");
        let mut harmed = BTreeMap::<Target, u32>::new();
        for seed in 0..SAMPLES {
            each!(fight.state(), rules => sample(rules, line, seed).into_iter().for_each(|target| *harmed.entry(target).or_default() += 1));
        }
        for (target, harm) in &preview.odds.harm {
            let (expected, seen) = (harm.any(), harmed.get(target).copied().unwrap_or(0) as f32 / SAMPLES as f32);
            assert!(expected <= 1.0001 && odds::share(harm.out) <= 1.0, "{name}: `{line}`");
            let allowed = 4.5 * (expected * (1.0 - expected).max(0.0) / SAMPLES as f32).sqrt() + 0.01;
            assert!(
                (expected - seen).abs() <= allowed,
                "{name}: `{line}` harms {target:?} {seen} of the time, not {expected}"
            );
        }
    });
    assert!(tried.values().sum::<u32>() >= 10 * LIBRARY.shelves.len() as u32, "{tried:?}");
}

/// Who is harmed when a line is played with this seed's dice, and every choice left to its default.
fn sample<R: Voice>(rules: &R, line: &str, seed: u64) -> std::collections::BTreeSet<Target> {
    use whiplash::{dice::Faces, engine::*, physics::*};
    struct Dealer<R: Rules>(u64, std::collections::BTreeSet<Target>, std::marker::PhantomData<R>);
    impl<R: Rules> Referee<R::Event> for Dealer<R> {
        fn roll(&mut self, roll: Roll) -> Asked<Faces> {
            Ok(roll.seeded(self.0))
        }
        fn choose(&mut self, choice: Choice) -> Asked<Reply> {
            Ok(choice.default)
        }
        fn slide(&mut self, skid: Skid) -> Asked<Slide> {
            Ok(skid.slide())
        }
        fn hear(&mut self, _: Audience, event: R::Event) {
            if let Gist::Harm { target, amount: 1.., .. } = R::gist(&event) {
                self.1.insert(target);
            }
        }
    }
    let mut dealer = Dealer::<R>(seed, Default::default(), Default::default());
    rules.clone().play(&rules.parse(line).unwrap(), &mut dealer).unwrap();
    dealer.1
}

#[test]
fn undo_goes_back_and_the_same_action_gets_the_same_dice() {
    each_moment(5, |name, fight, line, generator| {
        let mut once = fight.clone();
        if generator.random_bool(0.8) || once.act(line).is_err() {
            return;
        }
        settle(&mut once);
        let mut twice = once.clone();
        twice.undo(Undo::Anything).unwrap();
        assert!(twice == *fight, "{name}: undoing `{line}`");
        twice.act(line).unwrap();
        settle(&mut twice);
        assert!(twice == once, "{name}: playing `{line}` again");
    });
}

#[test]
fn a_fight_saved_at_any_point_opens_and_replays_to_the_same_state() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut mid_action) = (folder.path().join("fight.whiplash"), 0);
    each_moment(6, |name, fight, line, generator| {
        if generator.random_bool(0.94) {
            return;
        }
        // Part way through an action, if it asks anything.
        let mut fight = fight.clone();
        drop(fight.act(line));
        if let Some(answer) = fight.automatic_answer().filter(|_| generator.random()) {
            fight.answer(answer).unwrap();
        }
        mid_action += usize::from(fight.question().is_some());
        save::write(&path, &fight).unwrap();
        let mut opened = save::read(&path).unwrap();
        assert_eq!(opened.to_json(&[]), fight.to_json(&[]), "{name}");
        opened.resume();
        assert!(opened.state() == fight.state() && opened.question() == fight.question(), "{name}: after `{line}`");
        assert!(opened.rerun_from_start().as_ref() == Ok(fight.state()), "{name}: after `{line}`");
    });
    assert!(mid_action > 5);
}

#[test]
fn any_vehicle_musters_on_any_board_or_is_refused_with_a_reason() {
    for shelf in &LIBRARY.shelves {
        let ids =
            |listing| shelf.list(listing).iter().map(|row| row["id"].as_str().unwrap().to_owned()).collect::<Vec<_>>();
        let people = ids(Listing::People);
        for (index, vehicle) in ids(Listing::Vehicles).into_iter().enumerate() {
            let squads =
                vec![Squad { vehicle: Some(vehicle.clone()), crew: vec![people[index % people.len()].clone()] }];
            let sides = ["blue", "orange"].map(|side| Muster { side: side.into(), squads: squads.clone() });
            let fights = shelf
                .scene_ids()
                .into_iter()
                .filter_map(|scene| shelf.muster(scene, &sides).inspect_err(|cause| assert!(cause.len() > 10)).ok());
            let played = fights.map(|state| {
                assert_eq!(state.phase(), Phase::Opening);
                assert_eq!(state.board(Some(SideId(0))).sides.len(), 2);
                each!(state, rules => play_out(rules, &[Level::Ganger; 2], 1, |state, action| assert!(state.check(action).is_ok(), "{vehicle}: {action:?}")))
            });
            assert!(played.count() > 0, "there is no board for {vehicle}");
        }
    }
}
