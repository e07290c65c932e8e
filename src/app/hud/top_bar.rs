//! The round, the order of play, and the menu.

use bevy_egui::egui::{self, Align2, Key, Modifiers, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::{Dialog, Sight, TOP_BAR, Unit, Wish};
use crate::{
    app::{
        theme::{self, bold, regular},
        widgets::{self, fitted, pressed, put},
    },
    engine::{Standing, Target},
    fight::Undo,
};

const CHIP: egui::Vec2 = vec2(132.0, 35.0);
const NARROWEST_CHIP: f32 = 88.0;

pub fn show(sight: &Sight, ui: &mut Ui, port: Rect, live: bool) -> Option<Wish> {
    let bar = ui.max_rect().with_max_y(TOP_BAR);
    let painter = ui.painter().clone();
    painter.rect_filled(bar, 0, theme::PANEL);
    painter.hline(bar.x_range(), bar.bottom(), Stroke::new(1.0, theme::EDGE));
    let round = painter.text(
        bar.left_center() + vec2(16.0, 0.0),
        Align2::LEFT_CENTER,
        format!("Round {}", sight.stage.round.max(1)),
        bold(15.5),
        theme::TEXT,
    );
    let strip = Rect::from_x_y_ranges(round.right().max(84.0) + 16.0..=port.right(), bar.y_range());
    let found = order(sight, ui, strip);
    menu(sight, ui, bar.with_min_x(port.right()), live).or(found.map(Wish::Find))
}

fn order(sight: &Sight, ui: &mut Ui, strip: Rect) -> Option<Target> {
    let mut people: Vec<_> = sight
        .stage
        .board
        .order
        .iter()
        .filter_map(|&(person, initiative)| Some((sight.units.get(&person.into())?, initiative)))
        .collect();
    let slots = (strip.width() / (NARROWEST_CHIP + 6.0)) as usize;
    let mut shares = people.len();
    if shares > slots {
        people.retain(|(unit, _)| unit.token.standing == Standing::Fighting);
        shares = people.len().min(slots);
    }
    // Too many to show: whoever is acting comes first, then those who follow.
    if people.len() > slots {
        let active = people.iter().position(|(unit, _)| Some(unit.token.target) == sight.stage.active);
        people.rotate_left(active.unwrap_or(0));
        let left_off = format!("+{} more", people.split_off(slots.saturating_sub(1)).len());
        ui.painter().text(
            strip.right_center() - vec2(24.0, 0.0),
            Align2::RIGHT_CENTER,
            left_off,
            bold(13.0),
            theme::FAINT,
        );
    }
    let width = (strip.width() / shares.max(1) as f32 - 6.0).min(CHIP.x);
    let mut clicked = None;
    for (&(unit, initiative), place) in people.iter().zip(0u8..) {
        let rect = Rect::from_min_size(
            pos2(strip.left() + f32::from(place) * (width + 6.0), strip.center().y - CHIP.y / 2.0),
            vec2(width, CHIP.y),
        );
        let response = ui.interact(rect, egui::Id::new(("chip", unit.token.target)), Sense::CLICK);
        widgets::plate(ui.painter(), rect, response.hovered(), Some(unit.token.target) == sight.stage.active);
        chip(ui.painter(), rect, unit, initiative);
        clicked = clicked.or(response.clicked().then_some(unit.token.target));
    }
    clicked
}

fn chip(painter: &egui::Painter, rect: Rect, unit: &Unit, initiative: i32) {
    let fighting = unit.token.standing == Standing::Fighting;
    let (colour, ink) = if fighting { (theme::side(unit.token.side), theme::TEXT) } else { (theme::OFF, theme::OFF) };
    let line = if unit.gauge.is_some() { rect.top() + 14.0 } else { rect.center().y };
    widgets::emblem(painter, pos2(rect.left() + 14.0, line), 5.5, unit.token.side, colour);
    let name = fitted(painter, &unit.token.name, bold(13.0), ink, rect.width() - 30.0);
    // The name matters more than the number.
    if name.size().x < rect.width() - 52.0 {
        painter.text(pos2(rect.right() - 8.0, line), Align2::RIGHT_CENTER, initiative, regular(11.5), theme::FAINT);
    }
    let name = put(painter, pos2(rect.left() + 26.0, line), Align2::LEFT_CENTER, name);
    if !fighting {
        painter.hline(name.x_range(), name.center().y, Stroke::new(1.0, theme::OFF));
    }
    if let Some(gauge) = unit.gauge {
        widgets::bar(
            painter,
            Rect::from_min_size(rect.left_bottom() + vec2(9.0, -9.0), vec2(rect.width() - 18.0, 3.0)),
            gauge,
            colour,
        );
    }
}

fn menu(sight: &Sight, ui: &mut Ui, area: Rect, live: bool) -> Option<Wish> {
    let undo = sight.fight.undo_point(Undo::UntilDiceRoll).err();
    // Letting go of Ctrl first must not leave S held down, which pans.
    let command = |key| {
        live && sight.ctx.input_mut(|input| {
            input.consume_key(Modifiers::COMMAND, key).then(|| input.keys_down.remove(&key)).is_some()
        })
    };
    let key = |key| live && pressed(sight.ctx, key);
    let items = [
        ("Menu", "Settings, house rules and loading (Esc)".to_owned(), key(Key::Escape), Wish::Show(Dialog::Pause)),
        ("Keys", "Every key (F1)".into(), key(Key::F1), Wish::Show(Dialog::Help)),
        ("Tape", "Measure from whoever is acting, or from where you click (T)".into(), false, Wish::Measure),
        (
            "Save",
            "Keep this moment (Ctrl+S). The fight also saves itself as it goes.".into(),
            command(Key::S) || key(Key::F5),
            Wish::Save,
        ),
        (
            "Undo",
            undo.map_or("Take back your last action (Z)".into(), |why| format!("No undo: {why}.")),
            command(Key::Z) || key(Key::Z),
            Wish::Undo,
        ),
    ];
    let (mut right, mut wished) = (area.right() - 10.0, key(Key::F9).then_some(Wish::Show(Dialog::Load)));
    for (text, tip, keyed, wish) in items {
        let rect = Rect::from_center_size(pos2(right - 25.0, area.center().y), vec2(50.0, 30.0));
        let response = ui.interact(rect, egui::Id::new(text), Sense::CLICK).on_hover_text(tip);
        let greyed = matches!(wish, Wish::Undo) && undo.is_some();
        if response.hovered() && !greyed {
            ui.painter().rect_filled(rect, 6, theme::RAISED);
        }
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            regular(13.5),
            if greyed { theme::OFF } else { theme::SOFT },
        );
        wished = wished.or((response.clicked() || keyed).then_some(wish));
        right = rect.left() - 2.0;
    }
    wished
}
