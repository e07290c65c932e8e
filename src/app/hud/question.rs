//! A choice that the rules put to a player, with the odds of each reply.

use bevy_egui::egui::{self, Align2, Id, Key, Rect};

use super::{Dialog, Sight, Wish, action_bar, controls::Controls, hover_card};
use crate::{
    app::{
        theme::{self, bold, regular},
        turn::Order,
        widgets::{self, Button},
    },
    engine::{Question, Reply, sentence_case},
    odds,
};

const COLUMN: f32 = 216.0;

pub fn show(sight: &Sight, port: Rect, controls: &Controls) -> Option<Wish> {
    let Some(Question::Choice(choice)) = sight.fight.question().filter(|_| !controls.replies.is_empty()) else {
        return None;
    };
    let name = sight.units.get(&choice.by.into()).map_or("", |unit| &unit.token.name);
    let mut wish = None;
    panel(sight, port, choice.asks, controls.replies.len() as f32 * (COLUMN + 12.0) - 12.0, |ui| {
        widgets::label(ui, format!("{name}: {}", choice.asks), bold(16.0), theme::TEXT);
        ui.spacing_mut().item_spacing.x = 12.0;
        ui.columns(controls.replies.len(), |columns| {
            for ((ui, (reply, preview)), number) in
                columns.iter_mut().zip(&controls.replies).zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4])
            {
                let key = match reply {
                    Reply::Yes => Key::Y,
                    Reply::No => Key::N,
                    _ => number,
                };
                let advised = *reply == choice.advice;
                let entered = advised && widgets::pressed(sight.ctx, Key::Enter);
                if Button::new(&sentence_case(reply.word()), key).primary(advised).show(ui) || entered {
                    wish = Some(Wish::Give(Order::Reply(*reply)));
                }
                let Some(preview) = preview else { continue };
                ui.spacing_mut().item_spacing.y = 3.0;
                if let Some((chance, sum)) = &preview.check {
                    widgets::row(
                        ui,
                        ("Succeeds", bold(13.0), theme::TEXT),
                        (&odds::percent(*chance), bold(16.0), theme::odds(odds::share(*chance))),
                    );
                    let working: Vec<_> = sum.rows.iter().map(|(what, value)| format!("{what} {value}")).collect();
                    widgets::label(ui, working.join(" · "), regular(11.5), theme::FAINT);
                }
                hover_card::consequences(sight, ui, preview);
            }
        });
    });
    wish
}

/// Asks before a line that the player may regret. The board stays in view, with what it would do.
pub fn confirm(sight: &Sight, port: Rect, line: &str, warning: &str) -> Option<Wish> {
    let (title, yes) = if line == "end" { ("End the turn?", "End turn") } else { ("Are you sure?", "Do it") };
    panel(sight, port, warning, 340.0, |ui| {
        widgets::label(ui, title, bold(16.0), theme::TEXT);
        widgets::label(ui, warning, regular(14.0), theme::SOFT);
        let buttons = ui.horizontal(|ui| {
            let no = Button::new("Go back", Key::Escape).size(166.0, 44.0).show(ui);
            let yes = Button::new(yes, Key::Enter).primary(true).size(166.0, 44.0).show(ui)
                || (line == "end" && widgets::pressed(sight.ctx, Key::E));
            no.then_some(Wish::Show(Dialog::None)).or(yes.then(|| Wish::Give(Order::Play(line.to_owned()))))
        });
        buttons.inner
    })
}

/// In the action bar's place.
fn panel<T>(sight: &Sight, port: Rect, about: &str, width: f32, contents: impl FnOnce(&mut egui::Ui) -> T) -> T {
    let area =
        egui::Area::new(Id::new(("question", about))).pivot(Align2::RIGHT_BOTTOM).fixed_pos(action_bar::corner(port));
    let shown = area.show(sight.ctx, |ui| {
        theme::floating().stroke(egui::Stroke::new(1.0, theme::WARN)).show(ui, |ui| {
            ui.set_width(width);
            contents(ui)
        })
    });
    shown.inner.inner
}
