//! Who made what.

use bevy_egui::egui::Ui;

use crate::app::{
    theme::{self, regular},
    widgets,
};

const SECTIONS: [(&str, &str); 4] = [
    (
        "This game",
        concat!(
            "Whiplash ",
            env!("CARGO_PKG_VERSION"),
            ". Its code and art are under the MIT or Apache 2.0 licence, as you choose."
        ),
    ),
    (
        "Unofficial fan content",
        "Whiplash is free, unofficial fan content, made under R. Talsorian Games' Homebrew Content Policy. None of the publishers or authors below has \
         approved or endorsed it, and their names and marks remain theirs. It holds no rulebook text.",
    ),
    (
        "Where the rules come from",
        "Red is compatible with Cyberpunk RED, by R. Talsorian Games; its chases follow Tales of the RED: Hope Reborn.\n\
         Hex follows the vehicle maneuvers of the Dusk Veil setting, which builds on Paizo's Pathfinder Second Edition.\n\
         Skirmish follows Glen Hayward's simplified vehicle rules for the Combat Zone miniatures game, from Combat Zone Chronicles (2006).",
    ),
    (
        "Built with",
        "Bevy, egui and Rapier. The type is Inter, by the Inter Project Authors, under the SIL Open Font License.",
    ),
];

pub fn show(ui: &mut Ui) {
    for (heading, text) in SECTIONS {
        widgets::caption(ui, heading);
        text.lines().for_each(|paragraph| drop(widgets::label(ui, paragraph, regular(13.5), theme::SOFT)));
    }
}
