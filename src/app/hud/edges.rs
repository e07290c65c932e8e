//! Points to the goal and to units that are out of view.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::{Sight, unit_card};
use crate::{
    app::{
        theme::{self, bold, regular},
        view::View,
        widgets,
    },
    engine::{Standing, Target},
};

pub fn draw(sight: &Sight, painter: &Painter, view: &View) {
    let mut taken: Vec<Pos2> = goal(sight, painter, view).into_iter().collect();
    let people = sight
        .units
        .values()
        .filter(|unit| matches!(unit.token.target, Target::Person(_)) && unit.token.standing == Standing::Fighting);
    for unit in people {
        let (wanted, colour) = (view.to_screen(unit.at), theme::side(unit.token.side));
        let at = at_the_edge(view.port, wanted, 26.0);
        if !view.port.contains(wanted) && taken.iter().all(|other| other.distance(at) > 30.0) {
            marker(painter, at, wanted, 11.0, colour);
            widgets::emblem(painter, at, 4.5, unit.token.side, colour);
            taken.push(at);
        }
    }
}

/// The nearest point to one off the board that the cards and the action bar do not cover.
fn at_the_edge(port: Rect, wanted: Pos2, margin: f32) -> Pos2 {
    let at = port.shrink(margin).clamp(wanted);
    let bottom = port.bottom() - margin - if at.x < port.left() + unit_card::WIDTH + margin { 190.0 } else { 82.0 };
    Pos2::new(at.x, at.y.min(bottom))
}

fn marker(painter: &Painter, at: Pos2, toward: Pos2, radius: f32, colour: Color32) {
    let way = (toward - at).normalized();
    let base = at + way * (radius + 2.0);
    painter.add(Shape::convex_polygon(
        vec![base + way * 9.0, base + way.rot90() * 6.0, base - way.rot90() * 6.0],
        colour,
        Stroke::NONE,
    ));
    painter.circle(at, radius, theme::PANEL, Stroke::new(1.5, colour));
}

/// Marks the place that the player must get to, and says where it did.
fn goal(sight: &Sight, painter: &Painter, view: &View) -> Option<Pos2> {
    let active = sight.active()?;
    let goal = sight.stage.board.sides[sight.fight.viewer().or(active.token.side)?.index()].goal_at?;
    let wanted = view.to_screen(goal);
    let at = if view.port.shrink(30.0).contains(wanted) { wanted } else { at_the_edge(view.port, wanted, 42.0) };
    // A goal that is in view is marked from just above, so that whatever stands on it can be seen.
    let at = if at == wanted { at - vec2(0.0, 38.0) } else { at };
    marker(painter, at, wanted, 26.0, theme::GOOD);
    painter.text(at, Align2::CENTER_BOTTOM, "GOAL", bold(10.0), theme::GOOD);
    painter.text(
        at + vec2(0.0, 1.0),
        Align2::CENTER_TOP,
        sight.stage.board.ground.measure(active.at, goal),
        regular(9.5),
        theme::TEXT,
    );
    Some(at)
}
