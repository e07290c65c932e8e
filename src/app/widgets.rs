//! The small pieces that every screen is made of.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, Context, FontId, Galley, Id, Key, Painter, Pos2, Rect, Response, RichText, Sense, Shape,
    Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::theme::{self, bold, regular};
use crate::engine::{Gauge, SideId};

pub fn label(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    ui.add(egui::Label::new(RichText::new(text).font(font).color(colour)).wrap())
}

/// With real signs, and no line break between a word and its number.
pub fn typeset(text: &str) -> String {
    let text = text.replace(" - ", " − ").replace(" x ", " × ");
    let holds = |index: usize| {
        text[..index].ends_with(char::is_alphabetic) && text[index + 1..].starts_with(|it: char| it.is_ascii_digit())
    };
    text.char_indices().map(|(index, letter)| if letter == ' ' && holds(index) { '\u{a0}' } else { letter }).collect()
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    label(ui, text.to_uppercase(), bold(11.0), theme::FAINT);
}

/// One line of text, ending in dots if it is wider than this.
pub fn fitted(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

pub fn put(painter: &Painter, at: Pos2, align: Align2, galley: Arc<Galley>) -> Rect {
    let rect = align.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, theme::TEXT);
    rect
}

/// Text to the left, which wraps, and text to the right, which does not.
pub fn row(ui: &mut Ui, left: (&str, FontId, Color32), right: (&str, FontId, Color32)) {
    let right = ui.painter().layout_no_wrap(right.0.to_owned(), right.1, right.2);
    let left = ui.painter().layout(left.0.to_owned(), left.1, left.2, ui.available_width() - right.size().x - 10.0);
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), left.size().y.max(right.size().y)), Sense::hover());
    put(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, left);
    put(ui.painter(), rect.right_center(), Align2::RIGHT_CENTER, right);
}

pub fn bar(painter: &Painter, rect: Rect, gauge: Gauge, colour: Color32) {
    painter.rect_filled(rect, rect.height() / 2.0, theme::WELL);
    if !gauge.empty() {
        painter.rect_filled(
            rect.with_max_x(rect.left() + (rect.width() * gauge.share()).max(rect.height())),
            rect.height() / 2.0,
            colour,
        );
    }
}

/// Each side has a shape as well as a colour.
pub fn emblem(painter: &Painter, centre: Pos2, radius: f32, side: Option<SideId>, colour: Color32) {
    let (corners, turn, reach) = match side.map_or(0, |side| side.index() % 6) {
        0 => (20, 0.0, 1.0),
        1 => (3, -0.25, 1.3),
        2 => (4, 0.125, 1.25),
        3 => (4, 0.0, 1.25),
        4 => (3, 0.25, 1.3),
        _ => (5, -0.25, 1.15),
    };
    let corner = |index: u8| {
        Vec2::angled((f32::from(index) / f32::from(corners) + turn) * std::f32::consts::TAU) * radius * reach
    };
    let middle =
        Rect::from_points(&(0..corners).map(|index| corner(index).to_pos2()).collect::<Vec<_>>()).center().to_vec2();
    painter.add(Shape::convex_polygon(
        (0..corners).map(|index| centre + corner(index) - middle).collect(),
        colour,
        Stroke::NONE,
    ));
}

/// The face of anything that can be clicked.
pub fn plate(painter: &Painter, rect: Rect, lit: bool, chosen: bool) {
    let (fill, edge) = match (chosen, lit) {
        (true, _) => (theme::CHOSEN, theme::ACCENT),
        (_, true) => (theme::RAISED, theme::OFF),
        _ => (theme::CARD, theme::EDGE),
    };
    painter.rect(rect, 6, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
}

pub fn texture(ctx: &Context, pixmap: &resvg::tiny_skia::Pixmap) -> egui::TextureHandle {
    let image =
        egui::ColorImage::from_rgba_premultiplied([pixmap.width() as usize, pixmap.height() as usize], pixmap.data());
    ctx.load_texture("picture", image, egui::TextureOptions::LINEAR)
}

pub fn drop_focus(ctx: &Context) {
    ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
}

pub fn pressed(ctx: &Context, key: Key) -> bool {
    ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
}

/// A button that shows its key, and answers to it.
pub struct Button<'a> {
    text: &'a str,
    key: Option<Key>,
    primary: bool,
    size: Option<Vec2>,
}

impl<'a> Button<'a> {
    pub fn new(text: &'a str, key: impl Into<Option<Key>>) -> Self {
        Self { text, key: key.into(), primary: false, size: None }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// Without one, it is as wide as there is room for.
    pub fn size(self, width: f32, height: f32) -> Self {
        Self { size: Some(vec2(width, height)), ..self }
    }

    pub fn show(self, ui: &mut Ui) -> bool {
        let (rect, response) =
            ui.allocate_exact_size(self.size.unwrap_or(vec2(ui.available_width(), 40.0)), Sense::click());
        let (lit, primary) = (response.hovered() || response.has_focus(), self.primary && ui.is_enabled());
        if primary {
            ui.painter().rect_filled(rect, 6, if lit { Color32::from_rgb(120, 222, 250) } else { theme::ACCENT });
        } else {
            plate(ui.painter(), rect, lit, false);
        }
        let (ink, faint) = if primary { (theme::WELL, theme::CHOSEN) } else { (theme::TEXT, theme::FAINT) };
        put(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            fitted(ui.painter(), self.text, bold(14.5), ink, rect.width() - 12.0),
        );
        if let Some(key) = self.key {
            let name = if key == Key::Escape { "Esc" } else { key.name().trim_start_matches("Num") };
            ui.painter().text(rect.right_bottom() - vec2(7.0, 4.0), Align2::RIGHT_BOTTOM, name, regular(10.5), faint);
        }
        let elsewhere = self.key == Some(Key::Enter) && ui.memory(|memory| memory.focused().is_some());
        response.clicked() || (ui.is_enabled() && !elsewhere && self.key.is_some_and(|key| pressed(ui.ctx(), key)))
    }
}

/// A row of choices, of which one is on.
pub fn segments<'a>(ui: &mut Ui, choices: impl IntoIterator<Item = &'a str>, chosen: &mut usize) {
    ui.horizontal_top(|ui| {
        ui.set_max_height(30.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        for (index, text) in choices.into_iter().enumerate() {
            let galley = ui.painter().layout_no_wrap(
                text.to_owned(),
                bold(13.0),
                if index == *chosen { theme::TEXT } else { theme::FAINT },
            );
            let (rect, response) = ui.allocate_exact_size(vec2(galley.size().x + 24.0, 30.0), Sense::click());
            plate(ui.painter(), rect, response.hovered() || response.has_focus(), index == *chosen);
            put(ui.painter(), rect.center(), Align2::CENTER_CENTER, galley);
            if response.clicked() {
                *chosen = index;
            }
        }
    });
}

/// A panel in the middle of the screen that keeps the pointer from all else.
pub fn dialog<T>(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let modal = egui::Modal::new(Id::new(("dialog", title)))
        .frame(theme::floating().inner_margin(22))
        .backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width);
        if !title.is_empty() {
            label(ui, title, bold(20.0), theme::TEXT);
            ui.add_space(6.0);
        }
        contents(ui)
    });
    shown.inner
}

/// A list that scrolls once it would take more than the screen has to spare.
pub fn scrolling<T>(ui: &mut Ui, spare: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let most = (ui.ctx().content_rect().height() - spare).max(120.0);
    egui::ScrollArea::vertical()
        .max_height(most)
        .min_scrolled_height(most)
        .auto_shrink([false, true])
        .show(ui, contents)
        .inner
}

/// Says something above the action bar, until the next key or click, or any input after it has been read.
pub fn toast(ctx: &Context, text: String) {
    let now = ctx.input(|input| input.time);
    ctx.data_mut(|data| data.insert_temp(Id::new("toast"), (text, now)));
    ctx.request_repaint();
}

pub fn show_toast(ctx: &Context) {
    let id = Id::new("toast");
    let Some((text, since)) = ctx.data(|data| data.get_temp::<(String, f64)>(id)) else { return };
    egui::Area::new(id)
        .order(egui::Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -96.0))
        .interactable(false)
        .show(ctx, |ui| {
            ui.set_max_width(620.0);
            theme::floating()
                .stroke(Stroke::new(1.0, theme::ACCENT))
                .inner_margin(10)
                .show(ui, |ui| label(ui, &text, regular(14.0), theme::TEXT));
        });
    let reading = 1.5 + text.len() as f64 / 25.0;
    let moved_on = |event: &egui::Event| {
        matches!(event, egui::Event::Key { pressed: true, .. } | egui::Event::PointerButton { pressed: true, .. })
    };
    if ctx.input(|input| {
        input.events.iter().any(|event| input.time - since > if moved_on(event) { 0.0 } else { reading })
    }) {
        ctx.data_mut(|data| data.remove::<(String, f64)>(id));
    }
}
