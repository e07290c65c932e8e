//! Names, bars and rings on the units.

use std::collections::BTreeMap;

use bevy::prelude::Vec2;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::{Sight, Unit, controls::Controls};
use crate::{
    app::{
        art::Look,
        theme::{self, bold},
        view::View,
        widgets::{self, fitted, put},
    },
    engine::{Standing, Target, sentence_case},
    geometry::Block,
    odds,
};

const CHIP_HEIGHT: f32 = 17.0;
const BAR_HEIGHT: f32 = 4.5;
const MOST_BARS: usize = 5;
/// Past this many on screen, a label goes only where it fits at once.
const CROWD: usize = 40;
/// The conditions that are worth a word on the board itself.
const PRESSING: [&str; 9] = [
    "out_of_control",
    "dead",
    "surrendered",
    "unconscious",
    "mortally_wounded",
    "panic",
    "broken",
    "on_fire",
    "hidden",
];

/// A unit on the board, with everyone aboard it.
struct Group<'a> {
    body: &'a Unit<'a>,
    crew: Vec<&'a Unit<'a>>,
    outline: Rect,
}

impl Group<'_> {
    fn has(&self, target: Option<Target>) -> bool {
        self.members().any(|unit| Some(unit.token.target) == target)
    }

    fn members(&self) -> impl Iterator<Item = &Unit<'_>> {
        std::iter::once(self.body).chain(self.crew.iter().copied())
    }
}

pub fn draw(sight: &Sight, painter: &Painter, view: &View, controls: &Controls, pointed_out: Option<Target>) {
    let mut groups = BTreeMap::<_, Group>::new();
    for unit in sight
        .units
        .values()
        .filter(|unit| unit.token.standing != Standing::Gone && view.port.contains(view.to_screen(unit.at)))
    {
        let body = sight.body(unit);
        let (low, high) = Block::new(body.token.pose, Look::size(body.token, false)).bounds();
        let group = groups.entry(body.token.target).or_insert(Group {
            body,
            crew: Vec::new(),
            outline: Rect::from_two_pos(view.to_screen(low), view.to_screen(high)),
        });
        group.crew.extend(unit.occupant.map(|_| unit));
    }
    let tags: Vec<_> = match controls.previewed().filter(|preview| !preview.plan.in_range.is_empty()) {
        Some(preview) => {
            preview.plan.in_range.iter().map(|(target, text)| (*target, text.clone(), theme::TEXT)).collect()
        }
        None => {
            let chances = controls.target_chances.iter().filter_map(|&(target, chance)| Some((target, chance?)));
            chances.map(|(target, chance)| (target, odds::percent(chance), theme::odds(odds::share(chance)))).collect()
        }
    };

    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| !group.has(sight.active().map(|it| it.token.target)));
    let mut taken: Vec<_> =
        groups.iter().filter(|group| group.body.token.side.is_some()).map(|group| group.outline).collect();
    // Nothing may hang off the edge of the board.
    let (port, all) = (view.port, Rect::EVERYTHING);
    let crowded = taken.len() > CROWD;
    taken.extend([
        all.with_max_y(port.top()),
        all.with_min_y(port.bottom()),
        all.with_max_x(port.left()),
        all.with_min_x(port.right()),
    ]);
    let tries = if crowded { 2 } else { usize::MAX };
    for group in &groups {
        let (token, active, pointed) =
            (group.body.token, group.has(sight.active().map(|it| it.token.target)), group.has(pointed_out));
        let targeted = controls.tool().is_some_and(|tool| tool.targets.iter().any(|&target| group.has(Some(target))));
        let fighting = group
            .members()
            .any(|unit| matches!(unit.token.target, Target::Person(_)) && unit.token.standing == Standing::Fighting);
        match () {
            _ if active => ring(
                painter,
                view,
                group.body,
                Stroke::new(1.8, theme::side(sight.active().and_then(|it| it.token.side))),
            ),
            _ if pointed => ring(painter, view, group.body, Stroke::new(1.5, theme::TEXT)),
            _ if targeted => ring(painter, view, group.body, Stroke::new(1.2, theme::BAD.gamma_multiply(0.8))),
            _ if fighting && matches!(token.target, Target::Person(_)) => {
                ring(painter, view, group.body, Stroke::new(1.0, theme::side(token.side).gamma_multiply(0.55)))
            }
            _ => {}
        }
        let scarred =
            token.standing == Standing::Fighting && group.body.gauge.is_some_and(|gauge| gauge.left < gauge.full);
        if fighting || token.conditions.contains(&"out_of_control") || (scarred && token.side.is_none()) {
            let tag = tags.iter().find(|tag| group.has(Some(tag.0))).map(|(_, text, colour)| (text.as_str(), *colour));
            label(sight, painter, group, tag, &mut taken, tries);
        }
    }
}

fn ring(painter: &Painter, view: &View, unit: &Unit, stroke: Stroke) {
    let radii = Look::size(unit.token, false) * 0.62 + 5.0 / view.scale();
    let radii = radii.with_y(radii.y.max(radii.x * 0.55));
    let points = (0..40u8).map(|step| {
        view.to_screen(unit.token.pose.world(Vec2::from_angle(f32::from(step) / 40.0 * std::f32::consts::TAU) * radii))
    });
    painter.add(Shape::closed_line(points.collect(), stroke));
}

fn label(
    sight: &Sight,
    painter: &Painter,
    group: &Group,
    tag: Option<(&str, Color32)>,
    taken: &mut Vec<Rect>,
    tries: usize,
) {
    // Someone alone on a vehicle is who it is known by.
    let named = if let [alone] = group.crew[..] { alone } else { group.body };
    let colour = theme::side(named.token.side);
    // A long name goes by its last word, which for a vehicle is what it is.
    let name = named
        .token
        .name
        .rsplit(' ')
        .next()
        .filter(|_| named.token.name.chars().count() > 20)
        .unwrap_or(&named.token.name);
    let name = fitted(painter, name, bold(11.5), colour, 150.0);
    let tag = tag.map(|(text, colour)| painter.layout_no_wrap(text.to_owned(), bold(11.5), colour));
    let pressing = PRESSING
        .iter()
        .find(|id| group.body.token.conditions.contains(id) || named.token.conditions.contains(id))
        .map(|id| (sentence_case(id), theme::WARN));
    let badge = group
        .members()
        .map(|unit| &unit.token.badge)
        .find(|badge| !badge.is_empty())
        .map(|badge| (badge.clone(), theme::SOFT));
    let notes: Vec<_> = badge
        .into_iter()
        .chain(pressing)
        .map(|(text, colour)| painter.layout_no_wrap(text, bold(10.5), colour))
        .collect();
    let people: Vec<_> = group.crew.iter().filter(|unit| unit.gauge.is_some()).take(MOST_BARS).collect();
    let rows = usize::from(group.body.gauge.is_some()) + usize::from(!people.is_empty());

    let chip = vec2(name.size().x + 26.0 + tag.as_ref().map_or(0.0, |tag| tag.size().x + 7.0), CHIP_HEIGHT);
    let size = vec2(
        notes.iter().map(|note| note.size().x + 8.0).fold(chip.x, f32::max),
        CHIP_HEIGHT + rows as f32 * BAR_HEIGHT + notes.len() as f32 * 14.0,
    );
    let Some(spot) = free_spot(group.outline, size, taken, tries).or(group
        .has(sight.active().map(|it| it.token.target))
        .then(|| Align2::CENTER_BOTTOM.anchor_size(group.outline.center_top(), size)))
    else {
        return;
    };
    taken.push(spot);
    if spot.distance_to_pos(group.outline.center()) > group.outline.size().max_elem() / 2.0 + 20.0 {
        painter.line_segment(
            [spot.clamp(group.outline.center()), group.outline.clamp(spot.center())],
            Stroke::new(1.0, colour.gamma_multiply(0.6)),
        );
    }

    let chip = Align2::CENTER_TOP.anchor_size(spot.center_top(), chip);
    painter.rect_filled(chip, 4, theme::PANEL.gamma_multiply(0.92));
    widgets::emblem(painter, pos2(chip.left() + 10.0, chip.center().y), 3.6, named.token.side, colour);
    put(painter, pos2(chip.left() + 19.0, chip.center().y), Align2::LEFT_CENTER, name);
    if let Some(tag) = tag {
        put(painter, chip.right_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, tag);
    }
    let mut next = chip.left_bottom() + vec2(0.0, 1.0);
    let mut bars = |units: &[&&Unit], colour: Option<Color32>| {
        let width = (chip.width() + 2.0) / units.len() as f32;
        for (unit, place) in units.iter().zip(0u8..) {
            let (rect, out) = (
                Rect::from_min_size(next + vec2(f32::from(place) * width, 0.0), vec2(width - 2.0, 3.5)),
                unit.token.standing != Standing::Fighting,
            );
            unit.gauge.into_iter().for_each(|gauge| {
                widgets::bar(
                    painter,
                    rect,
                    gauge,
                    if out { theme::OFF } else { colour.unwrap_or(theme::side(unit.token.side)) },
                )
            });
        }
        next.y += if units.is_empty() { 0.0 } else { BAR_HEIGHT };
    };
    bars(&people, None);
    if group.body.gauge.is_some() {
        bars(&[&group.body], matches!(group.body.token.target, Target::Vehicle(_)).then_some(theme::SOFT));
    }
    for note in notes {
        let rect = Align2::CENTER_TOP.anchor_size(pos2(spot.center().x, next.y), note.size());
        painter.rect_filled(rect.expand2(vec2(4.0, 0.5)), 3, theme::PANEL.gamma_multiply(0.8));
        next.y = put(painter, rect.min, Align2::LEFT_TOP, note).bottom() + 1.0;
    }
}

/// The nearest place round a unit that covers no other unit or label.
fn free_spot(unit: Rect, size: bevy_egui::egui::Vec2, taken: &[Rect], tries: usize) -> Option<Rect> {
    let ways = [(0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (0.8, -1.0), (-0.8, -1.0), (0.8, 1.0), (-0.8, 1.0)];
    let centre =
        |gap: f32, (x, y)| -> Pos2 { unit.center() + vec2(x, y) * ((unit.size() + size) / 2.0 + vec2(gap, gap)) };
    let spots = [11.0, 30.0, 58.0, 90.0]
        .into_iter()
        .flat_map(|gap| ways.map(|way| Rect::from_center_size(centre(gap, way), size)));
    spots.take(tries).find(|spot| !taken.iter().any(|other| other.intersects(spot.expand(1.5))))
}
