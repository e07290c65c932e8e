//! The dialogs of a fight: the menu, house rules and loading.

use bevy_egui::egui::{self, Align2, Key, Sense, Ui, vec2};

use super::{Dialog, Sight, Wish, help};
use crate::{
    app::{
        menu::saves,
        saving::Stored,
        settings::Settings,
        theme::{self, bold, regular},
        turn::Order,
        widgets::{self, Button},
    },
    engine::Switch,
};

pub(super) fn dialog(sight: &Sight, dialog: &Dialog, settings: &mut Settings, stored: &[Stored]) -> Option<Wish> {
    let ctx = sight.ctx;
    let back = |ui: &mut Ui| {
        ui.add_space(8.0);
        Button::new("Back", Key::Escape).show(ui).then_some(Wish::Show(Dialog::None))
    };
    match dialog {
        Dialog::None | Dialog::Aftermath | Dialog::Confirm { .. } => None,
        Dialog::Pause => widgets::dialog(ctx, &sight.stage.board.name, 370.0, |ui| menu(sight, ui, settings)),
        Dialog::Help => widgets::dialog(ctx, "Keys", help::WIDTH, |ui| {
            help::keys(ui);
            back(ui).or(widgets::pressed(ctx, Key::F1).then_some(Wish::Show(Dialog::None)))
        }),
        Dialog::Load => widgets::dialog(ctx, "Load", saves::WIDTH, |ui| {
            saves::list(ui, stored).map(|fight| Wish::Open(Some(Box::new(fight)))).or(back(ui))
        }),
        Dialog::HouseRules => widgets::dialog(ctx, "House rules", 560.0, |ui| {
            let can_change =
                sight.waiting && sight.fight.question().is_none() && sight.fight.phase().outcome().is_none();
            widgets::label(
                ui,
                if can_change {
                    "A change holds from now on, and goes in the log."
                } else {
                    "They can be changed on your turn."
                },
                regular(13.0),
                theme::FAINT,
            );
            let flipped = widgets::scrolling(ui, 240.0, |ui| {
                sight.stage.board.switches.iter().filter(|switch| toggle(ui, switch)).last()
            });
            flipped.filter(|_| can_change).map(|switch| Wish::Give(Order::Play(switch.line.clone()))).or(back(ui))
        }),
    }
}

fn menu(sight: &Sight, ui: &mut Ui, settings: &mut Settings) -> Option<Wish> {
    let mut wish = Button::new("Resume", Key::Escape).primary(true).show(ui).then_some(Wish::Show(Dialog::None));
    let mut offer = |ui: &mut Ui, text, key, then: &dyn Fn() -> Wish| {
        if Button::new(text, key).show(ui) {
            wish = Some(then());
        }
    };
    offer(ui, "Load", Key::L, &|| Wish::Show(Dialog::Load));
    if !sight.stage.board.switches.is_empty() {
        offer(ui, "House rules", Key::H, &|| Wish::Show(Dialog::HouseRules));
    }
    offer(ui, "Start again", Key::R, &|| Wish::Open(Some(Box::new(sight.fight.rematch(crate::dice::fresh_seed())))));
    offer(ui, "Main menu", Key::M, &|| Wish::Open(None));
    offer(ui, "Quit", Key::Q, &|| Wish::Quit);
    settings.edit(ui);
    wish
}

/// Whether it was clicked.
fn toggle(ui: &mut Ui, switch: &Switch) -> bool {
    let meaning =
        ui.painter().layout(switch.meaning.to_owned(), regular(12.5), theme::SOFT, ui.available_width() - 84.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), meaning.size().y + 32.0), Sense::click());
    let painter = ui.painter();
    widgets::plate(painter, rect, response.hovered() || response.has_focus(), false);
    painter.text(rect.min + vec2(12.0, 7.0), Align2::LEFT_TOP, switch.label, bold(13.5), theme::TEXT);
    widgets::put(painter, rect.min + vec2(12.0, 25.0), Align2::LEFT_TOP, meaning);
    let slot = egui::Rect::from_center_size(rect.right_center() - vec2(34.0, 0.0), vec2(40.0, 20.0));
    painter.rect_filled(slot, 10, if switch.on { theme::ACCENT } else { theme::WELL });
    painter.circle_filled(
        slot.center() + vec2(if switch.on { 10.0 } else { -10.0 }, 0.0),
        7.0,
        if switch.on { theme::WELL } else { theme::OFF },
    );
    response.clicked()
}
