//! Damage and short words that rise from a unit and fade.

use bevy::prelude::Vec2;
use bevy_egui::egui::{Align2, Color32, Painter, vec2};

use super::Sight;
use crate::{
    app::{
        stage::Played,
        theme::{self, black},
        view::View,
    },
    engine::Cue,
};

const SECONDS: f32 = 1.3;
/// Points a second, and the least gap between two over the same place.
const RISE: f32 = 34.0;
const SPACING: f32 = 20.0;

#[derive(Default)]
pub struct Floaters(Vec<Floater>);

struct Floater {
    at: Vec2,
    text: String,
    colour: Color32,
    size: f32,
    age: f32,
    risen: f32,
}

impl Floaters {
    pub fn gather<'a>(&mut self, sight: &Sight, played: impl Iterator<Item = &'a Played>) {
        for Played { cue, .. } in played.filter(|played| !played.skipped) {
            let (over, text, colour, size) = match cue {
                Cue::Harm { by: None, amount: 0, .. } => continue,
                Cue::Harm { target, amount: 0, .. } => (target, "No damage".into(), theme::SOFT, 14.0),
                Cue::Harm { target, amount, .. } => (target, format!("−{amount}"), theme::BAD, 22.0),
                Cue::Attack { at, hit: false, .. } => (at, "Miss".into(), theme::SOFT, 14.0),
                Cue::Shout { over, text } => (over, text.clone(), theme::WARN, 15.0),
                _ => continue,
            };
            let Some(at) = sight.units.get(over).map(|unit| unit.at) else { continue };
            // Older ones make way.
            self.0.iter_mut().rev().filter(|other| other.at.distance(at) < 5.0).fold(0.0, |below, other| {
                other.risen = other.risen.max(below + SPACING);
                other.risen
            });
            self.0.push(Floater { at, text, colour, size, age: 0.0, risen: 0.0 });
        }
    }

    pub fn draw(&mut self, sight: &Sight, painter: &Painter, view: &View) {
        let seconds = sight.ctx.input(|input| input.stable_dt.min(0.1));
        for floater in &mut self.0 {
            let (at, opacity) = (
                view.to_screen(floater.at) - vec2(0.0, floater.risen + 6.0),
                ((SECONDS - floater.age) * 3.0).clamp(0.0, 1.0),
            );
            for offset in [vec2(1.2, 1.2), vec2(-1.2, 1.2), vec2(1.2, -1.2), vec2(-1.2, -1.2)] {
                painter.text(
                    at + offset,
                    Align2::CENTER_CENTER,
                    &floater.text,
                    black(floater.size),
                    theme::WELL.gamma_multiply(opacity),
                );
            }
            painter.text(
                at,
                Align2::CENTER_CENTER,
                &floater.text,
                black(floater.size),
                floater.colour.gamma_multiply(opacity),
            );
            (floater.age, floater.risen) = (floater.age + seconds, floater.risen + RISE * seconds);
            sight.ctx.request_repaint();
        }
        self.0.retain(|floater| floater.age < SECONDS);
    }
}
