//! The rules log: each die, the sum, the target number and the result.

use std::sync::Arc;

use bevy_egui::egui::{self, Align2, Color32, Galley, Key, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::{Sight, Wish};
use crate::{
    app::{
        theme::{self, bold, regular},
        widgets::{self, pressed, put},
    },
    engine::{Heading, Line, LogEntry, Tone},
};

const PADDING: egui::Vec2 = vec2(12.0, 8.0);
const GAP: f32 = 6.0;
const DIE: f32 = 23.0;

/// Where each entry starts, so that only those in view are laid out however long the log grows.
#[derive(Default)]
pub struct Shown {
    tops: Vec<f32>,
    /// The width and the scale that they were measured at.
    measure: (f32, f32),
}

/// An entry laid out, with places relative to its top left.
struct Card {
    height: f32,
    texts: Vec<(Pos2, Arc<Galley>)>,
    dice: Vec<(Pos2, u8, u8)>,
}

impl Shown {
    pub fn show(&mut self, sight: &Sight, root: &mut Ui, panel: Rect) -> Option<Wish> {
        root.painter().text(panel.min + vec2(16.0, 18.0), Align2::LEFT_CENTER, "RULES LOG", bold(11.0), theme::FAINT);
        let mut ui = root.new_child(egui::UiBuilder::new().max_rect(
            panel.with_min_y(panel.top() + 33.0).with_min_x(panel.left() + 12.0).with_max_y(panel.bottom() - 6.0),
        ));
        let (log, width) = (&sight.stage.log, panel.width() - 24.0);
        let measure = (width, sight.ctx.pixels_per_point());
        if measure != std::mem::replace(&mut self.measure, measure) {
            self.tops.clear();
        }
        // The latest entry may have grown since it was measured.
        self.tops.truncate(self.tops.len().saturating_sub(1).min(log.len()));
        if self.tops.is_empty() {
            self.tops.push(0.0);
        }
        for entry in &log[self.tops.len() - 1..] {
            self.tops.push(self.tops[self.tops.len() - 1] + lay_out(sight, ui.painter(), entry, width).height + GAP);
        }

        let mut found = None;
        egui::ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show_viewport(&mut ui, |ui, seen| {
            let (whole, _) = ui.allocate_exact_size(vec2(width, self.tops[log.len()]), Sense::hover());
            let pages = f32::from(pressed(sight.ctx, Key::PageUp)) - f32::from(pressed(sight.ctx, Key::PageDown));
            if pages != 0.0 {
                ui.scroll_with_delta(vec2(0.0, pages * seen.height() * 0.8));
            }
            let first = self.tops.partition_point(|&top| top < seen.top()).saturating_sub(1);
            for index in (first..log.len()).take_while(|&index| self.tops[index] < seen.bottom()) {
                let (heading, card) = (&log[index].heading, lay_out(sight, ui.painter(), &log[index], width));
                let rect = Rect::from_min_size(whole.min + vec2(0.0, self.tops[index]), vec2(width, card.height));
                let mut response = ui.interact(rect, egui::Id::new(("log", index)), Sense::CLICK);
                if !heading.rule.is_empty() {
                    response = response.on_hover_text(&heading.rule);
                }
                paint(ui.painter(), rect, heading, card, response.hovered());
                found = found.or(heading.about.filter(|_| response.clicked()));
            }
        });
        found.map(Wish::Find)
    }
}

/// Good news is green and bad news red, for whoever is watching.
fn verdict_colour(sight: &Sight, heading: &Heading) -> Color32 {
    let theirs = sight.fight.viewer().is_some_and(|viewer| heading.side.is_some_and(|side| side != viewer));
    match heading.tone {
        Tone::Success if theirs => theme::BAD,
        Tone::Success => theme::GOOD,
        Tone::Danger => theme::WARN,
        _ => theme::FAINT,
    }
}

fn lay_out(sight: &Sight, painter: &Painter, entry: &LogEntry, width: f32) -> Card {
    let (heading, inner) = (&entry.heading, width - 2.0 * PADDING.x);
    let (banner, minor) = (heading.tone == Tone::Banner, entry.lines.is_empty());
    let verdict = painter.layout_no_wrap(heading.verdict.clone(), bold(12.0), verdict_colour(sight, heading));
    let (font, ink) = match (banner, minor) {
        (true, _) => (bold(12.0), theme::FAINT),
        (_, true) => (regular(12.5), theme::SOFT),
        _ => (bold(13.0), theme::TEXT),
    };
    let title = painter.layout(
        if banner { heading.title.to_uppercase() } else { heading.title.clone() },
        font,
        ink,
        inner - verdict.size().x - 8.0,
    );
    let padding = if minor { 5.0 } else { PADDING.y };
    let mut card = Card { height: padding + title.size().y, texts: Vec::new(), dice: Vec::new() };
    card.texts.push((pos2(width - PADDING.x - verdict.size().x, padding + 0.5), verdict));
    card.texts.push((pos2(if banner { 0.0 } else { PADDING.x }, padding), title));
    for Line { sides, faces, text } in &entry.lines {
        let per_row = ((inner / DIE) as usize).max(1);
        let (rows, dice_width) =
            (faces.len().div_ceil(per_row) as f32, faces.len() as f32 * DIE + if faces.is_empty() { 0.0 } else { 5.0 });
        let (top, beside) = (card.height + if faces.is_empty() { 3.0 } else { 5.0 }, dice_width < inner - 90.0);
        let spot = |index: usize| {
            pos2(PADDING.x + (index % per_row) as f32 * DIE + 10.5, top + (index / per_row) as f32 * DIE + 10.5)
        };
        card.dice.extend(faces.iter().enumerate().map(|(index, &face)| (spot(index), *sides, face)));
        let indent = if beside { dice_width } else { 0.0 };
        let words = painter.layout(widgets::typeset(text), regular(12.5), theme::SOFT, inner - indent);
        let words_top = top + if beside { ((rows * 21.0 - words.size().y) / 2.0).max(0.0) } else { rows * DIE };
        card.height = (words_top + words.size().y).max(top + rows * DIE - 2.0);
        card.texts.push((pos2(PADDING.x + indent, words_top), words));
    }
    card.height += padding;
    card
}

fn paint(painter: &Painter, rect: Rect, heading: &Heading, card: Card, hovered: bool) {
    if heading.tone == Tone::Banner {
        let title = &card.texts[1];
        painter.hline(
            rect.left() + title.1.size().x + 10.0..=rect.right(),
            rect.top() + title.0.y + 7.5,
            Stroke::new(1.0, theme::EDGE),
        );
    } else {
        painter.rect_filled(rect, 4, if hovered { theme::RAISED } else { theme::CARD });
        painter.rect_filled(rect.with_max_x(rect.left() + 3.0), 1, theme::side(heading.side));
    }
    for (at, galley) in card.texts {
        put(painter, rect.min + at.to_vec2(), Align2::LEFT_TOP, galley);
    }
    for (at, sides, face) in card.dice {
        die(painter, rect.min + at.to_vec2(), sides, face);
    }
}

/// A d6 is a white cube; the others are known by their outlines.
fn die(painter: &Painter, centre: Pos2, sides: u8, face: u8) {
    if sides == 6 {
        painter.rect_filled(Rect::from_center_size(centre, vec2(20.0, 20.0)), 4, theme::TEXT);
    } else {
        let corners: u8 = match sides {
            4 => 3,
            20 => 6,
            _ => 4,
        };
        let outline = (0..corners).map(|corner| {
            centre + egui::Vec2::angled((f32::from(corner) / f32::from(corners) - 0.25) * std::f32::consts::TAU) * 12.5
        });
        painter.add(Shape::convex_polygon(outline.collect(), Color32::from_rgb(62, 70, 102), Stroke::NONE));
    }
    widgets::put(
        painter,
        centre,
        Align2::CENTER_CENTER,
        painter.layout_no_wrap(face.to_string(), bold(12.0), if sides == 6 { theme::WELL } else { theme::TEXT }),
    );
}
