//! What a release stored must open whole in every later one. Never regenerate these fixtures.

use std::fs;

use serde_json::Value;
use whiplash::{ai::Level, engine::SideId, fight::text::TextPlay, save};

/// Later versions may say more, but not otherwise.
fn holds(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(fields) => fields.iter().all(|(name, then)| holds(&now[name], then)),
        _ => now == then,
    }
}

#[test]
fn every_stored_save_opens_as_it_was_and_plays_on() {
    for name in ["red-map-1", "red-chase-1", "hex-1", "skirmish-1"] {
        let path = std::path::Path::new("tests/fixtures").join(name);
        let mut fight = save::read(&path.with_extension(save::EXTENSION)).unwrap();
        let then: Value = serde_json::from_str(&fs::read_to_string(path.with_extension("json")).unwrap()).unwrap();
        assert!(holds(&fight.to_json(&[]), &then), "{name}");

        fight.resume();
        assert!(fight.phase().outcome().is_none(), "{name}");
        fight.hand_over(SideId(0), Some(Level::Ganger));
        assert!(TextPlay::new(fight).unwrap().fight.phase().outcome().is_some(), "{name}");
    }
}
