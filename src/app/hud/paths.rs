//! Draws a plan on the board: the reach, the path, the ghost, and where a failure could slide.

use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::{Sight, controls::Controls};
use crate::{
    app::{
        art::Look,
        theme::{self, bold},
        view::View,
        widgets,
    },
    engine::{StrokeKind, Token},
    geometry::{Block, Pose},
};

pub fn draw(sight: &Sight, painter: &Painter, view: &View, controls: &Controls) {
    let on_screen = |places: &[Vec2]| places.iter().map(|&place| view.to_screen(place)).collect::<Vec<_>>();
    for outline in controls.tool().iter().flat_map(|tool| &tool.reach).map(|outline| on_screen(outline)) {
        fan(painter, &outline, theme::GOOD.gamma_multiply(0.12));
        painter.add(Shape::closed_line(outline, Stroke::new(1.2, theme::GOOD.gamma_multiply(0.5))));
    }
    let Some(preview) = controls.previewed() else { return };
    slides(painter, view, &preview.odds.slides);
    for stroke in preview.plan.strokes.iter().filter(|stroke| stroke.points.len() > 1) {
        let points = on_screen(&stroke.points);
        match stroke.kind {
            StrokeKind::Safe => drop(painter.line(points, Stroke::new(4.0, theme::GOOD))),
            StrokeKind::Risky => painter.extend(Shape::dashed_line(&points, Stroke::new(4.0, theme::WARN), 10.0, 6.0)),
            StrokeKind::Coast => painter.extend(Shape::dotted_line(&points, theme::SOFT, 9.0, 1.8)),
            StrokeKind::Aim => painter.extend(Shape::dashed_line(&points, Stroke::new(1.6, theme::TEXT), 6.0, 5.0)),
            StrokeKind::Area => {
                fan(painter, &points, theme::BAD.gamma_multiply(0.18));
                painter.add(Shape::closed_line(points, Stroke::new(1.5, theme::BAD)));
            }
        }
    }
    if let Some((unit, pose)) = preview.plan.ghost.and_then(|(target, pose)| Some((sight.units.get(&target)?, pose))) {
        ghost(painter, view, unit.token, pose);
    }
    for mark in on_screen(&preview.plan.marks) {
        painter.circle_stroke(mark, 11.0, Stroke::new(2.0, theme::BAD));
        for way in [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)] {
            painter.line_segment([mark + way * 6.0, mark + way * 16.0], Stroke::new(2.0, theme::BAD));
        }
    }
}

/// Fills an outline that can all be seen from its first point.
fn fan(painter: &Painter, outline: &[Pos2], colour: Color32) {
    let mut mesh = Mesh::default();
    outline.iter().for_each(|&point| mesh.colored_vertex(point, colour));
    (2..outline.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
    painter.add(mesh);
}

fn slides(painter: &Painter, view: &View, trails: &[Vec<Pose>]) {
    let Some(start) = trails.first().and_then(|trail| trail.first()) else { return };
    let mut ends: Vec<_> =
        trails.iter().filter(|trail| trail[0].at == start.at).map(|trail| trail[trail.len() - 1].at).collect();
    let middle = ends.iter().sum::<Vec2>() / ends.len() as f32;
    ends.sort_by(|a, b| {
        (middle - start.at).angle_to(*a - start.at).total_cmp(&(middle - start.at).angle_to(*b - start.at))
    });
    let outline: Vec<_> = std::iter::once(start.at).chain(ends).map(|place| view.to_screen(place)).collect();
    fan(painter, &outline, theme::BAD.gamma_multiply(0.16));
    for trail in trails {
        let points: Vec<_> = trail.iter().map(|pose| view.to_screen(pose.at)).collect();
        painter.circle_filled(points[points.len() - 1], 2.5, theme::BAD.gamma_multiply(0.8));
        painter.line(points, Stroke::new(1.2, theme::BAD.gamma_multiply(0.35)));
    }
    if middle.distance(start.at) * view.scale() > 20.0 {
        let words = painter.layout_no_wrap("slides here on a fail".into(), bold(11.5), theme::BAD);
        let rect = Rect::from_center_size(
            view.to_screen(middle)
                + (view.to_screen(middle) - view.to_screen(start.at)).normalized()
                    * (words.size() / 2.0 + vec2(18.0, 14.0)),
            words.size(),
        );
        painter.rect_filled(rect.expand2(vec2(5.0, 2.0)), 4, theme::WELL.gamma_multiply(0.7));
        widgets::put(painter, rect.min, Align2::LEFT_TOP, words);
    }
}

fn ghost(painter: &Painter, view: &View, token: &Token, pose: Pose) {
    let look = Look::of(token, false, view.detail());
    let id = egui::Id::new(&look);
    let texture = painter.ctx().data(|data| data.get_temp::<egui::TextureHandle>(id)).unwrap_or_else(|| {
        let texture = widgets::texture(painter.ctx(), &look.paint());
        painter.ctx().data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let corners = Block::new(pose, Look::size(token, false) * look.overhang()).corners();
    let mut mesh = Mesh::with_texture(texture.id());
    for (corner, (u, v)) in corners.into_iter().zip([(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)]) {
        mesh.vertices.push(egui::epaint::Vertex {
            pos: view.to_screen(corner),
            uv: egui::pos2(u, v),
            color: Color32::WHITE.gamma_multiply(0.62),
        });
    }
    mesh.indices = vec![0, 1, 2, 0, 2, 3];
    painter.add(mesh);
}
