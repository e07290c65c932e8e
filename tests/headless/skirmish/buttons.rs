//! What the action bar shows.

use std::collections::BTreeSet;

use whiplash::{ai::Level, engine::Voice, simulate::play_out};

use super::*;

#[test]
fn every_button_has_a_label_of_its_own_and_its_words_fit() {
    for (name, seed) in SCENES.into_iter().flat_map(|name| (0..4).map(move |seed| (name, seed))) {
        play_out(start_of(name), &[[Level::Random, Level::Ganger][seed as usize % 2]; 2], seed, |game, _| {
            let offers = game.offers();
            let labels: BTreeSet<_> = offers.iter().map(|it| &it.label).collect();
            assert_eq!(labels.len(), offers.len(), "{name}: {labels:?}");
            for offer in offers {
                let reason = offer.refusal.as_deref().and_then(|it| it.split(':').next()).unwrap_or_default();
                for (text, room) in [(&*offer.label, 13), (&*offer.detail, 18), (reason, 16)] {
                    assert!(text.chars().count() <= room, "{name}: {text}");
                }
            }
        });
    }
}
