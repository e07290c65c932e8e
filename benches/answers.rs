//! How long the game takes to answer a player: `cargo bench --bench answers`.

mod support;

use std::path::Path;

use divan::Bencher;
use whiplash::{
    ai::Level,
    content::Source,
    engine::{Offer, SideId},
    fight::{Depth, Fight, Undo, text::TextPlay},
    geometry::Vec2,
    library::Library,
    save,
};

const SCENES: [&str; 4] = ["first_blood", "crowd", "tests/examples/hex_pursuit.ron", "tests/examples/roadblock.ron"];

fn main() {
    divan::main();
}

fn unplayed(scene: &str) -> Fight {
    let library = Library::built_in();
    let state = if scene == "crowd" {
        library.scene_from(&Source::new(Path::new("crowd.ron"), support::crowd()))
    } else {
        library.scene(scene)
    };
    Fight::new(state.unwrap(), 3)
}

/// At the first turn of someone who can drive, with the offer to do so.
fn at_the_wheel(scene: &str) -> (Fight, Offer) {
    let mut play = TextPlay::new(unplayed(scene)).unwrap();
    loop {
        let driving = play.fight.board().active().unwrap().occupant.is_some();
        match play
            .fight
            .state()
            .offers()
            .into_iter()
            .find(|offer| driving && offer.takes_place() && offer.refusal.is_none())
        {
            Some(offer) => return (play.fight, offer),
            None => play.line("end").and_then(|()| play.finish()).unwrap(),
        }
    }
}

/// Path, maneuver, slides and odds, for a different place all round the vehicle each time.
#[divan::bench(args = SCENES, sample_count = 600, sample_size = 1)]
fn hover_to_drive(bencher: Bencher, scene: &str) {
    let (fight, offer) = at_the_wheel(scene);
    let (board, mut step, mut found) = (fight.board(), 0.0, 0);
    let from = board.active().unwrap().pose.at;
    bencher.bench_local(|| {
        step += 1.0;
        let place = from + Vec2::from_angle(step * 2.4) * (3.0 + step % 47.0);
        found += usize::from(fight.preview(&offer.at(&board.ground.address(place)), Depth::Everything).is_ok());
    });
    assert!(found * 2 >= step as usize);
}

#[divan::bench(args = SCENES)]
fn hover_to_shoot(bencher: Bencher, scene: &str) {
    let (fight, _) = at_the_wheel(scene);
    let offer = fight.state().offers().into_iter().find(|offer| offer.line.starts_with("shoot")).unwrap();
    let line = offer.on(&fight.board().token(offer.targets[0]).unwrap().key);
    bencher.bench_local(|| assert!(fight.preview(&line, Depth::Everything).unwrap().check.is_some()));
}

/// What the window works out when a turn comes to the player.
#[divan::bench(args = SCENES)]
fn board_and_offers(bencher: Bencher, scene: &str) {
    let (fight, _) = at_the_wheel(scene);
    bencher.bench_local(|| (fight.board(), fight.state().offers()));
}

fn finished(scene: &str) -> Fight {
    let mut fight = unplayed(scene);
    (0..2).for_each(|side| fight.hand_over(SideId(side), Some(Level::Ganger)));
    let mut fight = TextPlay::new(fight).unwrap().fight;
    (0..2).for_each(|side| fight.hand_over(SideId(side), None));
    fight
}

#[divan::bench(args = ["first_blood", "crowd"], sample_count = 5)]
fn save_and_load_a_whole_fight(bencher: Bencher, scene: &str) {
    let (fight, folder) = (finished(scene), tempfile::tempdir().unwrap());
    let path = folder.path().join("fight.whiplash");
    bencher.bench_local(|| {
        save::write(&path, &fight).unwrap();
        assert_eq!(save::read(&path).unwrap().journal().len(), fight.journal().len());
    });
}

#[divan::bench(args = ["first_blood", "crowd"], sample_count = 5)]
fn undo(bencher: Bencher, scene: &str) {
    let fight = finished(scene);
    bencher.with_inputs(|| fight.clone()).bench_local_refs(|fight| fight.undo(Undo::Anything).unwrap());
}
