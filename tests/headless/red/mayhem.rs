//! Every upgrade, weapon and kind of vehicle at once, which no built-in scene has.

use whiplash::{
    ai::Level,
    engine::{Offer, Question, Rules, Voice},
    fight::{Depth, Fight, State},
    rules::red::Red,
};

use super::{
    scenes::{play_checked, red},
    stage::Stage,
};
use crate::table::try_scene;

const ARSENAL: &str = "'heavy_chassis', 'seating', 'nos', 'bulletproof_glass', 'onboard_machine_gun', 'onboard_flamethrower', \
    'onboard_rocket_pod', 'heavy_weapon_mount'";
const SWITCHED: &str =
    "momentum: true, whiplash: CoreBook, regain_control: Check, drive_by: true, pedestrians_stop_rams: true";

fn crewed(stage: Stage, vehicles: [(&str, &str); 4]) -> State {
    let stage = vehicles.into_iter().enumerate().fold(stage, |stage, (index, (is, fields))| {
        let (id, side) = (format!("v{index}"), ["crew", "gang"][index % 2]);
        let hidden = format!("hidden: {}", index == 3);
        stage
            .vehicle(&id, is, &format!("upgrades: [{ARSENAL}], {hidden}, {fields}"))
            .person(
                &format!("d{index}"),
                side,
                &format!("is: 'pilot', ref: 10, drives: '{id}', weapons: ['smg', 'shotgun']"),
            )
            .person(
                &format!("g{index}"),
                side,
                &format!("is: 'gunner', rides: '{id}', weapons: ['grenade', 'heavy_smg']"),
            )
            .person(
                &format!("b{index}"),
                side,
                &format!("is: 'boarder', rides: '{id}', seat: Roof, hidden: {}", index == 0),
            )
    });
    try_scene(&stage.ron()).unwrap()
}

fn stages() -> impl Iterator<Item = State> {
    let map =
        "Map(width: 120, height: 80, areas: [(surface: Water, from: (0, 50), to: (120, 80))], ramps: [(at: (50, 20))],
        buildings: [(from: (60, 0), to: (75, 30), height: 15)], cover: [(is: 'fence', at: (40, 40), sections: 3)],
        exits: [(name: 'east', from: (120, 0), to: (120, 80))])";
    let on_a_map = [
        ("compact_groundcar", "at: (20, 20), speed: 20"),
        ("speedboat", "at: (90, 65), heading: 180, speed: 20"),
        ("av_4", "at: (20, 40), speed: 20, turret: 'rocket_launcher'"),
        ("helicopter", "at: (95, 20), heading: 180"),
    ];
    let in_a_chase =
        [("compact_groundcar", ""), ("hauler", "square: 2"), ("av_9", "square: 1"), ("super_groundcar", "square: 1")];
    ["", SWITCHED].into_iter().flat_map(move |rules| {
        [
            crewed(Stage::on(map).rules(rules), on_a_map),
            crewed(Stage::chase("hazard_every: 2, rounds: 12").rules(rules), in_a_chase),
        ]
    })
}

/// Every offer fits its button, and every legal one can be previewed on each of its targets.
fn check_offers(fight: &Fight) {
    let (offers, board) = (fight.state().offers(), fight.board());
    assert!(offers.iter().filter(|offer| offer.main).count() <= 5);
    for offer in offers {
        assert!(offer.label.chars().count() <= 13 && offer.detail.chars().count() <= 18, "{offer:?}");
        let mut lines: Vec<_> = offer.targets.iter().map(|&it| offer.on(&board.token(it).unwrap().key)).collect();
        lines.extend(Some(offer.line).filter(|line| !line.contains(Offer::TARGET) && !line.contains(Offer::PLACE)));
        for line in lines.iter().filter(|_| offer.refusal.is_none()) {
            fight.preview(line, Depth::Plan).unwrap_or_else(|cause| panic!("`{line}` is offered, but {cause}"));
        }
    }
}

fn check_spelling(red: &Red) {
    for action in red.options() {
        assert_eq!(red.parse(&red.spell(&action)), Ok(action));
    }
}

#[test]
fn the_ai_plays_everything_legally() {
    for start in stages() {
        for levels in [[Level::Ganger; 2], [Level::Parked, Level::Ganger], [Level::Random; 2]] {
            play_checked(&start, levels, 60);
        }
    }
}

#[test]
fn everything_can_be_offered_typed_and_told() {
    for (start, seed) in stages().flat_map(|start| (0..4).map(move |seed| (start.clone(), seed))) {
        let mut fight = Fight::new(start, seed);
        fight.act("begin").unwrap();
        let mut generator = rand::SeedableRng::seed_from_u64(seed);
        for step in 0..250 {
            while let Some(question) = fight.question() {
                let advice = match question {
                    Question::Choice(choice) => Some(choice.answered(choice.advice)),
                    _ => None,
                };
                fight.answer(advice.or(fight.automatic_answer()).unwrap()).unwrap();
            }
            check_offers(&fight);
            let Some(side) = fight.phase().side() else {
                fight.sequel().iter().for_each(|sequel| drop(play_checked(sequel.state(), [Level::Ganger; 2], 2)));
                break;
            };
            check_spelling(&red(fight.state()).seen_by(side));
            let line = fight.state().decide([Level::Random, Level::Ganger][step % 2], &mut generator);
            fight.act_for_ai(&line).unwrap();
        }
    }
}
