//! A chase's squares, range bands and gap to escape.

use bevy::prelude::Vec2;
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::Sight;
use crate::{
    app::{
        theme::{self, bold, regular},
        view::View,
        widgets::{fitted, put},
    },
    engine::Ground,
};

pub fn draw(sight: &Sight, painter: &Painter, view: &View) {
    let Ground::Track(track) = &sight.stage.board.ground else { return };
    let (breadth, escape) = (track.cell.y * track.lanes as f32, track.pursuer + track.bands.len() as i32 + 1);
    let square = |square: i32| {
        let left = square as f32 * track.cell.x;
        Rect::from_two_pos(
            view.to_screen(Vec2::new(left, 0.0)),
            view.to_screen(Vec2::new(left + track.cell.x, breadth)),
        )
    };
    let [first, last] = [view.port.min, view.port.max].map(|corner| track.square_at(view.to_board(corner)));
    for index in first..=last {
        let (rect, gap) = (square(index), index - track.pursuer);
        let fill = match gap {
            _ if index >= escape => theme::GOOD.gamma_multiply(0.13),
            0 | 1 => theme::WARN.gamma_multiply(0.09),
            _ => Color32::from_white_alpha(if index % 2 == 0 { 12 } else { 3 }),
        };
        painter.rect(rect.shrink(1.5), 5, fill, Stroke::new(1.2, Color32::from_white_alpha(70)), StrokeKind::Inside);
        let (title, range, colour) = match gap {
            0 => ("Pursuer".into(), "adjacent", theme::WARN),
            _ if index == escape => ("Escape".into(), "out of reach", theme::GOOD),
            1.. if index < escape => (
                format!("Gap {gap}"),
                track.bands[gap as usize - 1].as_str(),
                if index == track.quarry { theme::WARN } else { theme::TEXT },
            ),
            _ => continue,
        };
        let plate =
            Rect::from_min_size(rect.left_top() - vec2(0.0, 100.0), vec2(rect.width(), 40.0)).shrink2(vec2(1.5, 0.0));
        painter.rect(
            plate,
            5,
            theme::PANEL,
            Stroke::new(1.0, if index == track.quarry { theme::WARN } else { theme::EDGE }),
            StrokeKind::Inside,
        );
        painter.vline(rect.center().x, plate.bottom()..=rect.top(), Stroke::new(1.0, Color32::from_white_alpha(50)));
        put(
            painter,
            plate.center() - vec2(0.0, 8.0),
            Align2::CENTER_CENTER,
            fitted(painter, &title, bold(13.0), colour, plate.width() - 4.0),
        );
        put(
            painter,
            plate.center() + vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            fitted(painter, range, regular(11.5), theme::SOFT, plate.width() - 4.0),
        );
    }

    let (from, to) =
        (square(track.quarry).center_bottom() + vec2(0.0, 76.0), square(escape).center_bottom() + vec2(0.0, 76.0));
    if escape > track.quarry {
        painter.rect_filled(Rect::from_two_pos(from, to).expand2(vec2(16.0, 12.0)), 12, theme::PANEL);
        painter.extend(Shape::dashed_line(&[from, to], Stroke::new(2.0, theme::GOOD), 8.0, 5.0));
        painter.add(Shape::convex_polygon(
            vec![to + vec2(8.0, 0.0), to + vec2(-5.0, 7.0), to + vec2(-5.0, -7.0)],
            theme::GOOD,
            Stroke::NONE,
        ));
        painter.circle_filled(from, 4.0, theme::GOOD);
        let words =
            painter.layout_no_wrap(format!("{} more to escape", escape - track.quarry), bold(13.0), theme::GOOD);
        let rect = Rect::from_center_size(
            pos2(f32::midpoint(from.x, to.x), from.y + if escape - track.quarry < 3 { 24.0 } else { 0.0 }),
            words.size(),
        );
        painter.rect_filled(rect.expand2(vec2(9.0, 4.0)), 5, theme::PANEL);
        put(painter, rect.min, Align2::LEFT_TOP, words);
    }
}
