//! Lets the app sleep whenever nothing moves, and miss nothing by it.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::{stage::Playback, turn::Busy};

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        // The first frame after a sleep must not skip most of an animation.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(100)))
        .add_systems(
            PreUpdate,
            (drop_repeated_modifiers, keep_brief_control)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, stay_awake_while_playing);
}

/// bevy_egui reports the modifier keys every frame, and egui takes any event as a reason to repaint.
fn drop_repeated_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    let before = *last;
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => {
                *last = *now;
                *now != before
            }
            _ => true,
        });
    }
}

/// A quick Ctrl+S can begin and end between two frames, and bevy_egui then reports a plain S.
fn keep_brief_control(mut inputs: Query<&mut EguiInput>, keys: Res<ButtonInput<KeyCode>>) {
    if keys.any_just_released([KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight]) {
        for mut input in &mut inputs {
            for event in &mut input.events {
                if let egui::Event::Key { modifiers, pressed: true, .. } = event {
                    *modifiers |= egui::Modifiers::COMMAND;
                }
            }
        }
    }
}

fn stay_awake_while_playing(playback: Res<Playback>, busy: Res<Busy>, mut redraw: MessageWriter<RequestRedraw>) {
    if busy.0 || !playback.is_idle() {
        redraw.write(RequestRedraw);
    }
}
