//! The list of keys.

use bevy_egui::egui::Ui;

use crate::app::{
    theme::{self, bold, regular},
    widgets,
};

pub const WIDTH: f32 = 760.0;

/// A heading, then what each key does and the key.
type Section = (&'static str, &'static [(&'static str, &'static str)]);

const COLUMNS: [&[Section]; 2] = [
    &[
        (
            "Your turn",
            &[
                ("Pick an action", "1 to 6"),
                ("Aim a move: farther, nearer, left, right", "Pointer, or arrows"),
                ("Next target", "Tab, or arrows"),
                ("Aim at a vehicle, not its driver", "Hold Shift"),
                ("Do it", "Click, or Enter"),
                ("End the turn", "E"),
                ("Answer a question", "Y, N, or 1 to 3"),
                ("Undo, until dice roll", "Z"),
            ],
        ),
        ("Watching", &[("Skip to your next decision", "Space"), ("Slower, faster animation", "[ and ]")]),
    ],
    &[
        (
            "Looking about",
            &[
                ("Pan", "Drag, or W A S D"),
                ("Zoom", "Wheel, or − and +"),
                ("Back to whoever is acting", "F"),
                ("The whole map", "O"),
                ("Tape measure; click to hook it", "T"),
                ("Scroll the rules log", "Page Up, Page Down"),
                ("Smaller, larger interface", "Ctrl − and Ctrl +"),
            ],
        ),
        ("The game", &[("Save", "Ctrl S, or F5"), ("Load", "F9"), ("Menu", "Esc"), ("These keys", "F1")]),
    ],
];

pub fn keys(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 36.0;
    ui.columns(COLUMNS.len(), |columns| {
        for (ui, sections) in columns.iter_mut().zip(COLUMNS) {
            for (section, keys) in sections {
                widgets::caption(ui, section);
                for (does, key) in *keys {
                    widgets::row(ui, (does, regular(13.0), theme::SOFT), (key, bold(13.0), theme::TEXT));
                }
            }
        }
    });
}
