//! What `ganger` does in a given spot.

use whiplash::{
    ai::Level,
    fight::State,
    rules::skirmish::{Action, Leg},
    simulate::play_out,
};

use super::*;

/// Side `a`'s actions in one round.
fn actions_in(round: u32, scene: &Scene, seed: u64) -> Vec<Action> {
    let Ok(State::Skirmish(start)) = crate::table::try_scene(&scene.ron()) else { panic!("{}", scene.ron()) };
    let mut actions = Vec::new();
    play_out(start, &[Level::Ganger, Level::Parked], seed, |game, action| {
        actions.extend((game.round == round && game.activation.side.index() == 0).then(|| action.clone()));
    });
    actions
}

#[test]
fn it_holds_ground_on_foot_unless_its_vehicle_has_a_gun() {
    let gets_out = |is| {
        let gate = scene().map("markers: [(name: 'gate', at: (22, 60))]").driving(is).bystander("b");
        actions_in(1, &gate.goal("Hold(side: 'a', marker: 'gate', rounds: 2)"), 1).contains(&Action::Exit)
    };
    assert_eq!(["car", "wheeled_apc"].map(gets_out), [true, false]);
}

#[test]
fn it_pays_for_no_turn_of_a_few_degrees() {
    let gate = scene().map("markers: [(name: 'gate', at: (170, 66))]").driving("truck_4x4").bystander("b");
    for seed in 0..10 {
        let actions = actions_in(1, &gate.clone().goal("Hold(side: 'a', marker: 'gate', rounds: 1)"), seed);
        let Action::Drive(legs) = &actions[0] else { panic!("{actions:?}") };
        assert!(legs.iter().all(|leg| matches!(leg, Leg::Run(_))), "{legs:?}");
    }
}

#[test]
fn it_charges_a_worse_fighter() {
    let pair = scene().figure("ann", "a", "at: (20, 60), quality: Hero").figure("bob", "b", "at: (35, 60)");
    assert!(actions_in(1, &pair, 1).iter().any(|it| matches!(it, Action::Strike(_))));
}

#[test]
fn it_leaves_an_ambush_when_the_marker_is_being_lost() {
    let gate =
        (scene().map("markers: [(name: 'gate', at: (20, 60))]").goal("Hold(side: 'b', marker: 'gate', rounds: 4)"))
            .figure("ann", "a", "at: (70, 60), hidden: true")
            .figure("bob", "b", "at: (20, 60)");
    assert_eq!(actions_in(1, &gate, 1), [Action::End]);
    assert!(matches!(actions_in(2, &gate, 1)[0], Action::Walk(_)));
}
