//! A tape measure, in the board's own units.

use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Align2, Color32, Key, Painter, PointerButton, Rect, Shape, Stroke, vec2};

use super::{Sight, controls::Controls};
use crate::{
    app::{
        theme::{self, bold},
        view::View,
        widgets::{self, pressed},
    },
    engine::Ground,
    geometry::Block,
};

const YELLOW: Color32 = Color32::from_rgb(244, 204, 64);
const WIDTH: f32 = 16.0;

#[derive(Default)]
pub struct Tape {
    out: bool,
    /// Where it is hooked. With no such place, it runs from the active unit.
    from: Option<Vec2>,
    to: Option<Vec2>,
}

impl Tape {
    pub fn is_out(&self) -> bool {
        self.out
    }

    pub fn toggle(&mut self, ctx: &egui::Context) {
        *self = Self { out: !self.out, ..Self::default() };
        if self.out {
            widgets::toast(ctx, "Click to hook the tape. T or Esc puts it away.".into());
        }
    }

    pub fn put_away(&mut self) {
        self.out = false;
    }

    /// Whether it is out, and so has the pointer to itself.
    pub fn handle(&mut self, ctx: &egui::Context, board: &egui::Response, view: &View) -> bool {
        if pressed(ctx, Key::T) || (self.out && pressed(ctx, Key::Escape)) {
            self.toggle(ctx);
        }
        if self.out {
            self.to = board.hover_pos().map(|point| view.to_board(point)).or(self.to);
            if board.clicked() || board.drag_started_by(PointerButton::Primary) {
                self.from =
                    ctx.input(|input| input.pointer.press_origin()).map(|point| view.to_board(point)).or(self.to);
            }
        }
        self.out
    }

    /// At a wargame table, the tape also comes out by itself for whatever is being aimed at.
    pub fn draw(&self, sight: &Sight, painter: &Painter, view: &View, controls: &Controls) {
        let (ground, active) = (&sight.stage.board.ground, sight.active().map(|active| active.at));
        let aimed = controls
            .preview
            .as_ref()
            .and_then(|aimed| sight.units.get(&aimed.target?))
            .filter(|_| matches!(ground, Ground::Table(_)));
        let span = sight.active().zip(aimed).map(|(active, target)| {
            // From edge to edge, as range is.
            let [near, far] =
                [active, target].map(|unit| Block::new(sight.body(unit).token.pose, sight.body(unit).token.size));
            let from = near.nearest(far.nearest(near.nearest(far.centre)));
            (from, far.nearest(from))
        });
        let Some((from, to)) = (if self.out { self.from.or(active).zip(self.to) } else { span }) else { return };
        let (start, end) = (view.to_screen(from), view.to_screen(to));
        let (along, across) = ((end - start).normalized(), (end - start).normalized().rot90() * WIDTH / 2.0);
        painter.add(Shape::convex_polygon(
            vec![start + across, end + across, end - across, start - across],
            YELLOW,
            Stroke::new(1.0, theme::WELL),
        ));
        if matches!(ground, Ground::Street(_) | Ground::Table(_)) {
            let step = if view.scale() >= 3.0 { 1 } else { 10 };
            for mark in (0..=from.distance(to) as usize).step_by(step) {
                let edge = start + along * mark as f32 * view.scale() + across;
                let depth = [(10, 0.75), (5, 0.6), (1, 0.35)]
                    .into_iter()
                    .find(|(every, _)| mark / step % every == 0)
                    .map_or(0.0, |it| it.1);
                painter.line_segment([edge, edge - across * depth], Stroke::new(1.0, theme::WELL));
                if mark > 0 && mark / step % 10 == 0 {
                    painter.text(edge - across * 1.35, Align2::CENTER_CENTER, mark, bold(8.5), theme::WELL);
                }
            }
        }
        if self.out {
            let reading = painter.layout_no_wrap(ground.measure(from, to), bold(14.0), theme::WELL);
            let case = Rect::from_center_size(end + vec2(0.0, -28.0), reading.size());
            painter.rect_filled(case.expand2(vec2(9.0, 5.0)), 6, YELLOW);
            widgets::put(painter, case.min, Align2::LEFT_TOP, reading);
        }
    }
}
