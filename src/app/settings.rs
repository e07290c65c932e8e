//! The player's preferences, kept between runs.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use serde::{Deserialize, Serialize};

use super::{stage::Playback, theme::Hud, widgets};
use crate::{content::Source, save};

const FILE: &str = "settings.ron";
const SPEEDS: [(f32, &str); 5] =
    [(0.5, "Slow"), (1.0, "Normal"), (2.0, "Fast"), (4.0, "Faster"), (Playback::INSTANT, "Instant")];
const SCALES: [(f32, &str); 4] = [(0.85, "Small"), (1.0, "Normal"), (1.12, "Large"), (1.25, "Largest")];
/// The size, in points, that the screens are laid out for. Any window is scaled to hold it.
const DESIGN: egui::Vec2 = egui::vec2(1456.0, 819.0);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    animation_speed: f32,
    ui_scale: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { animation_speed: 1.0, ui_scale: 1.0 }
    }
}

pub fn plugin(app: &mut App) {
    let stored = save::user_path(FILE).and_then(|path| Source::read(&path)?.parse::<Settings>());
    app.insert_resource(stored.unwrap_or_default()).add_systems(EguiPrimaryContextPass, apply.in_set(Hud::Prepare));
}

/// The index of the step nearest a value, which may have been typed into the file.
fn nearest(steps: &[(f32, &str)], value: f32) -> usize {
    (0..steps.len()).min_by(|&a, &b| (steps[a].0 - value).abs().total_cmp(&(steps[b].0 - value).abs())).unwrap_or(0)
}

fn apply(
    mut contexts: EguiContexts,
    mut settings: ResMut<Settings>,
    mut playback: ResMut<Playback>,
    mut kept: Local<Option<Settings>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let step = |steps: &[(f32, &str)], value: f32, modifiers, [down, up]: [egui::Key; 2]| {
        let pressed = |key| usize::from(ctx.input_mut(|input| input.consume_key(modifiers, key)));
        steps[(nearest(steps, value) + pressed(up)).saturating_sub(pressed(down)).min(steps.len() - 1)].0
    };
    settings.animation_speed = step(
        &SPEEDS,
        settings.animation_speed,
        egui::Modifiers::NONE,
        [egui::Key::OpenBracket, egui::Key::CloseBracket],
    );
    settings.ui_scale =
        step(&SCALES, settings.ui_scale, egui::Modifiers::COMMAND, [egui::Key::Minus, egui::Key::Equals]);

    playback.speed = settings.animation_speed;
    let fit = (ctx.viewport_rect().size() * ctx.zoom_factor() / DESIGN).min_elem();
    let zoom = (fit * settings.ui_scale).max(0.5);
    if (zoom - ctx.zoom_factor()).abs() > 0.005 {
        ctx.set_zoom_factor(zoom);
    }
    if kept.replace(settings.clone()).is_some_and(|kept| kept != *settings) {
        let text = ron::to_string(&*settings)?;
        if let Err(fault) = save::user_path(FILE).and_then(|path| save::write_atomically(&path, &[text.as_bytes()])) {
            widgets::toast(ctx, fault.to_string());
        }
    }
    Ok(())
}

impl Settings {
    pub fn edit(&mut self, ui: &mut egui::Ui) {
        for (label, steps, value) in
            [("Animation", &SPEEDS[..], &mut self.animation_speed), ("Interface size", &SCALES[..], &mut self.ui_scale)]
        {
            widgets::caption(ui, label);
            let mut chosen = nearest(steps, *value);
            widgets::segments(ui, steps.iter().map(|step| step.1), &mut chosen);
            *value = steps[chosen].0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_still_opens() {
        let stored = Source::read("tests/fixtures/settings-1.ron".as_ref()).unwrap().parse();
        assert_eq!(stored, Ok(Settings { animation_speed: 2.0, ui_scale: 1.12 }));
    }
}
