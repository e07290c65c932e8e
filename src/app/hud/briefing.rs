//! The goal and any notices, above the log. Until the player's first move, the scene's story too.

use bevy_egui::egui::{self, Rect, Stroke, Ui, vec2};

use super::Sight;
use crate::{
    app::{
        theme::{self, bold, regular},
        widgets,
    },
    engine::sentence_case,
};

/// Paints the side panel, and gives the part of it that is left for the log.
pub fn show(sight: &Sight, root: &mut Ui, panel: Rect) -> Rect {
    root.painter().rect_filled(panel, 0, theme::PANEL);
    root.painter().vline(panel.left(), panel.y_range(), Stroke::new(1.0, theme::EDGE));
    let (board, fight) = (&sight.stage.board, sight.fight);
    let Some(side) = fight.viewer().or(sight.active().and_then(|active| active.token.side)) else { return panel };

    let mut ui = root.new_child(egui::UiBuilder::new().id_salt("briefing").max_rect(panel.shrink2(vec2(16.0, 8.0))));
    ui.spacing_mut().item_spacing.y = 4.0;
    let whose = if fight.viewer().is_some() {
        "Goal".into()
    } else {
        format!("Goal · {}", sentence_case(&board.sides[side.index()].name))
    };
    widgets::caption(&mut ui, &whose);
    widgets::label(&mut ui, sentence_case(&board.sides[side.index()].goal), bold(14.5), theme::TEXT);
    let unplayed = !fight.journal().iter().any(|entry| entry.side.is_some_and(|side| fight.ai(side).is_none()));
    if unplayed && !board.blurb.is_empty() {
        widgets::label(&mut ui, &board.blurb, regular(13.0), theme::SOFT);
    }
    for notice in &board.notices {
        widgets::label(&mut ui, notice, bold(13.0), theme::WARN);
    }
    let rest = panel.with_min_y((ui.min_rect().bottom() + 12.0).min(panel.center().y));
    root.painter().hline(panel.x_range(), rest.top(), Stroke::new(1.0, theme::EDGE));
    rest
}
