//! The buttons for what the active person can do.

use bevy_egui::egui::{self, Align2, Id, Key, Rect, Response, Sense, Ui, vec2};

use super::{Dialog, Sight, Wish, controls::Controls, unit_card};
use crate::{
    app::{
        theme::{self, bold, regular},
        widgets::{self, Button, fitted, pressed, put},
    },
    engine::{Offer, Standing, sentence_case},
    odds,
};

const NUMBERS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const SLOTS: usize = 5;
const HEIGHT: f32 = 50.0;
const GAP: f32 = 6.0;
const END_WIDTH: f32 = 120.0;

/// The bottom right corner of the bar, and of whatever stands in for it.
pub fn corner(port: Rect) -> egui::Pos2 {
    port.right_bottom() - vec2(12.0, 12.0)
}

/// On a narrow board there is no room for the unit's card beside the bar, and it goes above.
pub fn takes_whole_width(port: Rect) -> bool {
    port.width() < 1060.0
}

pub fn show(sight: &Sight, port: Rect, controls: &mut Controls) -> Option<Wish> {
    if sight.waiting && sight.fight.question().is_some() {
        return None;
    }
    // Someone who has fled or fallen in their own turn has nothing left to decide.
    if sight.waiting && sight.active().is_some_and(|active| active.token.standing != Standing::Fighting) {
        return Some(Wish::Try("end".into()));
    }
    let area =
        egui::Area::new(Id::new(("action bar", sight.waiting))).pivot(Align2::RIGHT_BOTTOM).fixed_pos(corner(port));
    let shown = area.show(sight.ctx, |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let contents = |ui: &mut Ui| match sight.active() {
            _ if !sight.waiting => {
                Button::new("Skip", Key::Space).size(END_WIDTH, HEIGHT).show(ui).then_some(Wish::Skip)
            }
            Some(_) => buttons(sight, ui, port, controls),
            None => Button::new("Summary", Key::Enter)
                .primary(true)
                .size(END_WIDTH, HEIGHT)
                .show(ui)
                .then_some(Wish::Show(Dialog::None)),
        };
        theme::floating().inner_margin(8).show(ui, |ui| ui.horizontal(contents).inner).inner
    });
    shown.inner
}

fn buttons(sight: &Sight, ui: &mut Ui, port: Rect, controls: &mut Controls) -> Option<Wish> {
    let main: Vec<_> = (0..controls.offers.len()).filter(|&index| controls.offers[index].main).take(SLOTS).collect();
    let rest: Vec<_> = (0..controls.offers.len()).filter(|index| !main.contains(index)).collect();
    let room = port.width() - END_WIDTH - 52.0 - if takes_whole_width(port) { 0.0 } else { unit_card::WIDTH + 12.0 };
    let size = vec2((room / (main.len() + 1) as f32 - GAP).clamp(60.0, 132.0), HEIGHT);

    let mut chosen = controls.more.and_then(|_| more(sight, port, controls, &rest));
    for (slot, &index) in main.iter().enumerate() {
        let offer = &controls.offers[index];
        // On the bar there is room for a reason, and not for its figures.
        let detail = detail(controls, index);
        let face = Face {
            label: &offer.label,
            detail: detail.split(':').next().unwrap_or_default(),
            number: Some(slot + 1),
            enabled: offer.refusal.is_none(),
            chosen: controls.is_tool(index),
        };
        if explained(face.show(ui, size), offer).clicked() || pressed(sight.ctx, NUMBERS[slot]) {
            chosen = Some(index);
        }
    }
    if !rest.is_empty() {
        let in_hand =
            rest.iter().find(|&&index| controls.is_tool(index)).map(|&index| controls.offers[index].label.as_str());
        let face = Face {
            label: "More",
            detail: in_hand.unwrap_or_default(),
            number: Some(main.len() + 1),
            enabled: true,
            chosen: in_hand.is_some() || controls.more.is_some(),
        };
        if face.show(ui, size).clicked() || pressed(sight.ctx, NUMBERS[main.len()]) {
            controls.more = controls.more.xor(Some(0));
        }
    }
    ui.add_space(GAP);
    if Button::new("End turn", Key::E).primary(true).size(END_WIDTH, HEIGHT).show(ui) {
        return Some(Wish::Try("end".into()));
    }

    let offer = &controls.offers[chosen?];
    sight.ctx.request_repaint();
    if let Some(refusal) = &offer.refusal {
        widgets::toast(sight.ctx, format!("{} · {refusal}", offer.label));
    } else if offer.takes_place() || offer.takes_target() {
        controls.take_up(chosen, sight);
    } else {
        controls.more = None;
        return Some(Wish::Try(controls.offers[chosen?].line.clone()));
    }
    None
}

/// Why it is greyed, or else its chance and what it takes.
fn detail(controls: &Controls, index: usize) -> String {
    let offer = &controls.offers[index];
    match (&offer.refusal, controls.chances[index]) {
        (Some(refusal), _) => refusal.clone(),
        (None, Some(chance)) if offer.targets.len() > 1 => format!("best {}", odds::percent(chance)),
        (None, Some(chance)) => odds::percent(chance),
        (None, None) => offer.detail.clone(),
    }
}

fn explained(response: Response, offer: &Offer) -> Response {
    response.on_hover_ui(|ui| {
        widgets::label(ui, format!("{} · {}", offer.label, offer.detail), bold(13.5), theme::TEXT);
        if let Some(refusal) = &offer.refusal {
            widgets::label(ui, format!("{}.", sentence_case(refusal)), bold(13.0), theme::WARN);
        }
        widgets::label(ui, offer.rule, regular(13.0), theme::SOFT);
    })
}

/// The list of everything that is not on the bar. Gives the offer that is picked from it.
fn more(sight: &Sight, port: Rect, controls: &mut Controls, rest: &[usize]) -> Option<usize> {
    let columns = if rest.len() > 18 { 4 } else { 3 };
    let ctx = sight.ctx;
    let steps = [
        (Key::ArrowRight, 1),
        (Key::Tab, 1),
        (Key::ArrowLeft, -1),
        (Key::ArrowDown, columns as i32),
        (Key::ArrowUp, -(columns as i32)),
    ];
    let moved: i32 = steps.into_iter().filter(|(key, _)| pressed(ctx, *key)).map(|(_, step)| step).sum();
    let cursor = (controls.more? as i32 + moved).rem_euclid(rest.len() as i32) as usize;
    controls.more = Some(cursor).filter(|_| !pressed(ctx, Key::Escape));
    let mut chosen = pressed(ctx, Key::Enter).then(|| rest[cursor]);
    let area = egui::Area::new(Id::new(("more", rest.len())))
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(corner(port) - vec2(0.0, HEIGHT + 24.0));
    area.show(ctx, |ui| {
        theme::floating().inner_margin(8).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for row in rest.iter().enumerate().collect::<Vec<_>>().chunks(columns) {
                ui.horizontal(|ui| {
                    for &(place, &index) in row {
                        let offer = &controls.offers[index];
                        let detail = match controls.chances[index] {
                            Some(_) => format!("{} · {}", detail(controls, index), offer.detail),
                            None => detail(controls, index),
                        };
                        let face = Face {
                            label: &offer.label,
                            detail: &detail,
                            number: None,
                            enabled: offer.refusal.is_none(),
                            chosen: place == cursor,
                        };
                        if explained(face.show(ui, vec2(190.0, HEIGHT - 4.0)), offer).clicked() {
                            chosen = Some(index);
                        }
                    }
                });
            }
        })
    });
    chosen
}

struct Face<'a> {
    label: &'a str,
    detail: &'a str,
    number: Option<usize>,
    enabled: bool,
    chosen: bool,
}

impl Face<'_> {
    fn show(&self, ui: &mut Ui, size: egui::Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let (painter, inner) = (ui.painter(), rect.shrink2(vec2(9.0, 7.0)));
        widgets::plate(painter, rect, response.hovered() && self.enabled, self.chosen);
        let (ink, faint) = if self.enabled { (theme::TEXT, theme::FAINT) } else { (theme::OFF, theme::OFF) };
        let number = self.number.map_or(0.0, |number| {
            painter
                .text(inner.right_top() + vec2(2.0, 1.0), Align2::RIGHT_TOP, number, regular(10.5), theme::FAINT)
                .width()
        });
        put(
            painter,
            inner.left_top(),
            Align2::LEFT_TOP,
            fitted(painter, self.label, bold(13.0), ink, inner.width() - number + 1.0),
        );
        put(
            painter,
            inner.left_bottom(),
            Align2::LEFT_BOTTOM,
            fitted(painter, self.detail, regular(11.5), faint, inner.width() + 5.0),
        );
        response
    }
}
