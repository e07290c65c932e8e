//! For whoever is in the air: how tall each building is, and which are in the way.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};

use super::Sight;
use crate::{
    app::{
        theme::{self, bold},
        view::View,
        widgets::put,
    },
    engine::Ground,
};

pub fn draw(sight: &Sight, painter: &Painter, view: &View) {
    let height = sight.active().map_or(0.0, |active| sight.body(active).token.height);
    let (Ground::Street(terrain), true) = (&sight.stage.board.ground, height > 0.0) else { return };
    for building in &terrain.layout.buildings {
        let roof = Rect::from_two_pos(view.to_screen(building.from), view.to_screen(building.to));
        let (seen, middle) = (roof.intersect(view.port), building.from.midpoint(building.to));
        if seen.width() < 50.0 || seen.height() < 26.0 {
            continue;
        }
        let in_the_way = terrain.near_at((middle, middle), height).any(|(_, block)| block.contains(middle));
        if in_the_way {
            painter.rect_stroke(roof, 2, Stroke::new(2.0, theme::BAD.gamma_multiply(0.7)), StrokeKind::Inside);
        }
        let words = painter.layout_no_wrap(
            format!("{:.0} m", building.height),
            bold(12.0),
            if in_the_way { theme::BAD } else { theme::SOFT },
        );
        painter.rect_filled(Rect::from_center_size(seen.center(), words.size() + vec2(12.0, 6.0)), 4, theme::PANEL);
        put(painter, seen.center(), Align2::CENTER_CENTER, words);
    }
}
