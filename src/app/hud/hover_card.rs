//! The odds of what the player is pointing at.

use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Align2, Id, Pos2, Rect, Sense, Ui, pos2, vec2};

use super::{
    Sight,
    controls::{Aimed, Controls},
};
use crate::{
    app::{
        theme::{self, bold, regular},
        view::View,
        widgets::{label, row},
    },
    engine::{Degree, Target, sentence_case},
    fight::Preview,
    odds::{self, Harm, Odds},
};

const WIDTH: f32 = 226.0;
/// About how many points above a unit its label is.
const LABEL_ABOVE: f32 = 45.0;
const MOST_PARTIES: usize = 3;

pub fn show(sight: &Sight, view: &View, controls: &Controls) {
    let Some(aimed) = &controls.preview else { return };
    let id = Id::new("hover card");
    let size = sight.ctx.memory(|memory| memory.area_rect(id)).map_or(vec2(WIDTH, 150.0), |rect| rect.size());
    let shown = egui::Area::new(id)
        .order(egui::Order::Foreground)
        .fixed_pos(clear_spot(sight, view, aimed, size))
        .interactable(false)
        .show(sight.ctx, |ui| {
            theme::floating().inner_margin(12).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().item_spacing.y = 4.0;
                match &aimed.outcome {
                    Ok(preview) => describe(sight, ui, preview),
                    Err(refusal) => drop(label(ui, sentence_case(refusal), bold(13.0), theme::WARN)),
                }
                let by_way_of_vehicle = aimed.target.and_then(|target| sight.units.get(&target)?.occupant);
                if by_way_of_vehicle
                    .is_some_and(|it| controls.tool().is_some_and(|tool| tool.targets.contains(&it.vehicle.into())))
                {
                    label(ui, "Shift: the vehicle · Tab: next target", regular(11.0), theme::OFF);
                }
            })
        });
    if shown.response.rect.size() != size {
        sight.ctx.request_repaint();
    }
}

/// Of the places round the aim, the one where the card hides least of the path and the units.
fn clear_spot(sight: &Sight, view: &View, aimed: &Aimed, size: egui::Vec2) -> Pos2 {
    let (aim, room) = (view.to_screen(aimed.at), view.port.shrink(10.0).with_max_y(view.port.bottom() - 88.0));
    let under_unit_card = view.to_board(view.port.left_bottom() + vec2(150.0, -140.0));
    let preview = aimed.outcome.as_ref().ok();
    let path = preview.iter().flat_map(|it| &it.plan.strokes).flat_map(|stroke| {
        let ends = stroke.points.first().zip(stroke.points.last()).filter(|_| stroke.points.len() == 2);
        let between =
            ends.into_iter().flat_map(|(from, to)| (1..10u8).map(|step| from.lerp(*to, f32::from(step) / 10.0)));
        stroke.points.iter().copied().step_by(4).chain(between)
    });
    let slides = preview.iter().flat_map(|it| &it.odds.slides).filter_map(|trail| Some(trail.last()?.at));
    let units = sight
        .units
        .values()
        .filter(|unit| unit.token.side.is_some() && unit.occupant.is_none())
        .flat_map(|unit| [(unit.at, 4), (unit.at - Vec2::Y * LABEL_ABOVE / view.scale(), 2)]);
    let wanted: Vec<_> = path
        .chain(slides)
        .map(|place| (place, 1))
        .chain(units)
        .chain([(aimed.at, 50), (under_unit_card, 20)])
        .map(|(place, weight)| (view.to_screen(place), weight))
        .collect();
    let ways = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0)];
    let inside = room.shrink2((size / 2.0).min(room.size() / 2.0));
    // Of spots that hide as little as each other, the first is taken, so the nearer ones come first.
    let spots = [46.0, 150.0, 260.0].into_iter().flat_map(|gap| {
        ways.map(|(x, y)| Rect::from_center_size(inside.clamp(aim + vec2(x, y) * (size / 2.0 + vec2(gap, gap))), size))
    });
    let hidden = |spot: &Rect| {
        wanted.iter().filter(|(point, _)| spot.expand(24.0).contains(*point)).map(|(_, weight)| weight).sum::<u32>()
    };
    spots.min_by_key(hidden).map_or(aim, |spot| spot.min)
}

fn describe(sight: &Sight, ui: &mut Ui, preview: &Preview) {
    let opponent = sight.opponent_in(preview);
    let chance = sight.chance_in(preview).map(|chance| (odds::percent(chance), theme::odds(odds::share(chance))));
    let (percent, colour) = chance.unwrap_or_default();
    row(ui, (&preview.plan.title, bold(15.0), theme::TEXT), (&percent, bold(21.0), colour));
    if !preview.plan.cost.is_empty() {
        label(ui, &preview.plan.cost, regular(12.0), theme::FAINT);
    }
    if let Some((opponent, (chance, _))) = opponent.zip(preview.check.as_ref()) {
        row(
            ui,
            (&format!("{} avoids it", opponent.token.name), bold(12.5), theme::side(opponent.token.side)),
            (&odds::percent(*chance), bold(12.5), theme::TEXT),
        );
    }
    for (what, value) in preview.check.iter().flat_map(|(_, sum)| &sum.rows) {
        row(ui, (what, regular(12.5), theme::TEXT), (&value.replace('-', "−"), bold(12.5), theme::TEXT));
    }
    consequences(sight, ui, preview);
    for note in &preview.plan.notes {
        label(ui, note, regular(12.0), theme::SOFT);
    }
    if let Some(warning) = preview.plan.warning.as_ref().filter(|warning| !preview.plan.notes.contains(warning)) {
        label(ui, warning, bold(12.0), theme::WARN);
    }
}

/// Each degree's chance, the chance of a slide, and the damage to each party.
pub fn consequences(sight: &Sight, ui: &mut Ui, preview: &Preview) {
    let odds = &preview.odds;
    let mut parties: Vec<_> =
        odds.harm.iter().filter(|(_, harm)| harm.any() > 0.0 || odds::share(harm.out) > 0.0).collect();
    if preview.degrees.is_some() || odds::share(odds.loses_control) > 0.0 || !parties.is_empty() {
        ui.separator();
    }
    for (degree, chance) in Degree::ALL.into_iter().zip(preview.degrees.into_iter().flatten()) {
        let colour = [theme::GOOD, theme::GOOD, theme::WARN, theme::BAD][degree as usize];
        row(
            ui,
            (&sentence_case(degree.id()), regular(12.5), theme::TEXT),
            (&odds::percent(chance), bold(12.5), colour),
        );
    }
    if odds::share(odds.loses_control) > 0.0 {
        let crash = if odds::share(odds.rams) > 0.0 {
            format!(" · {} crash", odds::percent(odds.rams))
        } else {
            String::new()
        };
        label(ui, format!("{} lose control{crash}", odds::percent(odds.loses_control)), bold(12.5), theme::BAD);
    }
    parties.sort_by(|a, b| b.1.mean().total_cmp(&a.1.mean()));
    for (target, harm) in parties.into_iter().take(MOST_PARTIES) {
        party(sight, ui, *target, harm, odds);
    }
}

fn party(sight: &Sight, ui: &mut Ui, target: Target, harm: &Harm, odds: &Odds) {
    let Some(unit) = sight.units.get(&target) else { return };
    let (colour, about) = (theme::side(unit.token.side), if odds.sampled { "about " } else { "" });
    let fate = if matches!(target, Target::Person(_)) {
        if unit.gauge.is_some() { "downed" } else { "killed" }
    } else {
        "destroyed"
    };
    let ink = if odds::share(harm.out) > 0.0 { theme::WARN } else { theme::FAINT };
    row(
        ui,
        (&unit.token.name, bold(12.5), colour),
        (&format!("{about}{} {fate}", odds::percent(harm.out)), bold(12.0), ink),
    );
    let (Some(gauge), Some((&least, _)), Some((&most, _))) =
        (unit.gauge, harm.spread.first_key_value(), harm.spread.last_key_value())
    else {
        return;
    };

    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let range = if least == most { least.to_string() } else { format!("{least}–{most}") };
    let words = ui.painter().text(
        rect.right_bottom(),
        Align2::RIGHT_BOTTOM,
        format!("{range} damage, mean {:.1}", harm.mean()),
        regular(11.5),
        theme::SOFT,
    );
    let (chart, tallest) = (
        rect.with_max_x(words.left() - 8.0),
        harm.spread.values().map(|&chance| odds::share(chance)).fold(0.0, f32::max),
    );
    let step = (chart.width() / (most - least + 1) as f32).min(8.0);
    for (&amount, &chance) in &harm.spread {
        let foot = pos2(chart.left() + (amount - least) as f32 * step, chart.bottom());
        let column = Rect::from_two_pos(
            foot,
            foot + vec2(step * 0.8, -(odds::share(chance) / tallest * chart.height()).max(1.0)),
        );
        ui.painter().rect_filled(
            column,
            0,
            if amount >= gauge.left { theme::WARN } else { colour.gamma_multiply(0.8) },
        );
    }
}
