//! The list of saves.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use crate::{
    app::{
        saving::Stored,
        theme::{self, bold, regular},
        widgets::{self, fitted, put},
    },
    fight::Fight,
    save,
};

pub const WIDTH: f32 = 520.0;

/// Says what is wrong, if it will not open.
pub fn open(ui: &Ui, stored: &Stored) -> Option<Fight> {
    let mut fight = save::read(&stored.path).inspect_err(|fault| widgets::toast(ui.ctx(), fault.to_string())).ok()?;
    fight.resume();
    Some(fight)
}

/// Gives the fight that is picked.
pub fn list(ui: &mut Ui, saves: &[Stored]) -> Option<Fight> {
    if saves.is_empty() {
        widgets::label(ui, "Nothing is saved yet. Every fight saves itself as you play.", regular(14.0), theme::SOFT);
    }
    let picked = widgets::scrolling(ui, 260.0, |ui| saves.iter().filter(|stored| row(ui, stored)).last());
    open(ui, picked?)
}

fn row(ui: &mut Ui, stored: &Stored) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::click());
    let (painter, header) = (ui.painter(), &stored.header);
    widgets::plate(painter, rect, response.hovered() || response.has_focus(), false);
    let age = match stored.written.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    };
    let when = format!("{} · {age}", if stored.automatic { "Autosave" } else { "Saved" });
    let when =
        painter.text(rect.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, when, regular(12.5), theme::FAINT);
    let what = if header.over {
        format!("{}, finished", header.scene)
    } else {
        format!("{}, round {}", header.scene, header.round)
    };
    put(
        painter,
        rect.left_center() + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
        fitted(painter, &what, bold(13.5), theme::TEXT, when.left() - rect.left() - 24.0),
    );
    response.clicked()
}
