//! The card of whoever is acting, and of whatever the player is looking at.

use bevy_egui::egui::{self, Align2, Id, Rect, Sense, Ui, vec2};

use super::{Sight, Unit, action_bar};
use crate::{
    app::{
        theme::{self, bold, regular},
        widgets::{self, label},
    },
    engine::{Target, sentence_case},
};

pub const WIDTH: f32 = 266.0;
/// A bus must not push its card off the screen.
const MOST_OCCUPANTS: usize = 6;

pub fn show(sight: &Sight, port: Rect, inspected: Option<Target>) {
    let card = |unit: &Unit, pivot, at, contents: &dyn Fn(&mut Ui)| {
        // Each unit has an area of its own, since egui places one by the size that it last had.
        egui::Area::new(Id::new(("card", unit.token.target, pivot)))
            .pivot(pivot)
            .fixed_pos(at)
            .interactable(false)
            .show(sight.ctx, |ui| {
                theme::floating().show(ui, |ui| {
                    ui.set_width(WIDTH - 30.0);
                    ui.spacing_mut().item_spacing.y = 5.0;
                    contents(ui);
                })
            });
    };
    if let Some(active) = sight.active() {
        card(
            active,
            Align2::LEFT_BOTTOM,
            port.left_bottom() + vec2(12.0, if action_bar::takes_whole_width(port) { -88.0 } else { -12.0 }),
            &|ui| acting(sight, ui, active),
        );
    }
    if let Some(unit) = inspected.and_then(|target| sight.units.get(&target)) {
        card(unit, Align2::LEFT_TOP, port.left_top() + vec2(12.0, 12.0), &|ui| inspect(sight, ui, unit));
    }
}

fn acting(sight: &Sight, ui: &mut Ui, unit: &Unit) {
    let vehicle = unit.occupant.map(|_| sight.body(unit));
    let doing =
        vehicle.map_or(unit.token.doing.clone(), |vehicle| format!("{} · {}", unit.token.doing, vehicle.token.doing));
    title(ui, unit, &doing);
    gauge(ui, unit, unit.token.points);
    if let Some(vehicle) = vehicle {
        gauge(ui, vehicle, if vehicle.token.points == unit.token.points { "Ride" } else { vehicle.token.points });
    }
    unit.token
        .facts
        .iter()
        .take(1)
        .for_each(|fact| drop(label(ui, widgets::typeset(fact), regular(12.5), theme::TEXT)));
    conditions(ui, std::iter::once(unit).chain(vehicle));
    if sight.stage.board.active().is_some_and(|token| token.target == unit.token.target) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 12.0;
            for (what, left) in &sight.stage.board.budget {
                ui.add(
                    egui::Label::new(egui::RichText::new(what).font(bold(12.5)).color(if *left {
                        theme::GOOD
                    } else {
                        theme::OFF
                    }))
                    .extend(),
                );
            }
        });
    }
}

fn inspect(sight: &Sight, ui: &mut Ui, unit: &Unit) {
    title(ui, unit, &unit.token.doing);
    gauge(ui, unit, unit.token.points);
    unit.token.facts.iter().for_each(|fact| drop(label(ui, widgets::typeset(fact), regular(12.5), theme::SOFT)));
    conditions(ui, [unit]);
    let aboard =
        sight.units.values().filter(|other| other.occupant.is_some_and(|it| unit.token.target == it.vehicle.into()));
    for occupant in aboard.take(MOST_OCCUPANTS) {
        ui.separator();
        widgets::row(
            ui,
            (&occupant.token.name, bold(13.0), theme::side(occupant.token.side)),
            (&occupant.token.doing, regular(12.0), theme::FAINT),
        );
        gauge(ui, occupant, occupant.token.points);
        occupant
            .token
            .facts
            .iter()
            .take(1)
            .for_each(|fact| drop(label(ui, widgets::typeset(fact), regular(12.5), theme::SOFT)));
        conditions(ui, [occupant]);
    }
}

fn title(ui: &mut Ui, unit: &Unit, doing: &str) {
    if doing.chars().count() > 24 {
        label(ui, &unit.token.name, bold(15.5), theme::TEXT);
        label(ui, doing, regular(12.0), theme::FAINT);
    } else {
        widgets::row(ui, (&unit.token.name, bold(15.5), theme::TEXT), (doing, regular(12.0), theme::FAINT));
    }
}

fn gauge(ui: &mut Ui, unit: &Unit, points: &str) {
    let Some(gauge) = unit.gauge else { return };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    let painter = ui.painter();
    painter.text(rect.left_center(), Align2::LEFT_CENTER, points, regular(12.0), theme::FAINT);
    painter.text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        format!("{} / {}", gauge.left, gauge.full),
        bold(12.5),
        theme::TEXT,
    );
    widgets::bar(
        painter,
        rect.shrink2(vec2(0.0, 4.0)).with_min_x(rect.left() + 33.0).with_max_x(rect.right() - 62.0),
        gauge,
        theme::side(unit.token.side),
    );
}

fn conditions<'a>(ui: &mut Ui, units: impl IntoIterator<Item = &'a Unit<'a>>) {
    let conditions: Vec<_> =
        units.into_iter().flat_map(|unit| &unit.token.conditions).map(|id| sentence_case(id)).collect();
    if !conditions.is_empty() {
        label(ui, conditions.join(" · "), bold(12.0), theme::WARN);
    }
}
