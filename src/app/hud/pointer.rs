//! The mouse and keys on the board itself: looking about, aiming, and committing.

use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Key, PointerButton, Sense, Ui};

use super::{
    Dialog, Memory, Sight, Wish,
    controls::{Aim, Controls},
};
use crate::{
    app::{
        view::{Picker, View},
        widgets::{self, pressed},
    },
    engine::{Ground, Offer, Target},
};

/// In points: how near a token counts as on it, how far a key moves the aim, and how fast one pans.
const SLACK: f32 = 14.0;
const AIM_STEP: f32 = 30.0;
const PAN_SPEED: f32 = 900.0;
const TURN_STEP: f32 = 0.07;

/// Gives the unit under the pointer.
pub fn handle(
    sight: &Sight,
    ui: &mut Ui,
    (view, picker): (&mut View, &Picker),
    memory: &mut Memory,
    live: bool,
    wishes: &mut Vec<Wish>,
) -> Option<Target> {
    let board = ui.interact(view.port, "board".into(), Sense::CLICK | Sense::DRAG);
    let (ctx, controls) = (sight.ctx, &mut memory.controls);
    if !live {
        match &memory.dialog {
            Dialog::Confirm { line, .. } => controls.show_line(sight, line),
            _ => controls.aim_at(sight, None, None),
        }
        return None;
    }
    // Here Tab and Enter are for aiming, and not for moving between buttons.
    widgets::drop_focus(ctx);
    look_about(ctx, &board, view, memory.tape.is_out());
    if pressed(ctx, Key::F) {
        controls.frame(sight, view, true);
        ctx.request_repaint();
    }
    if pressed(ctx, Key::O) && !matches!(sight.stage.board.ground, Ground::Track(_)) {
        view.keep_in_frame([Vec2::ZERO, sight.stage.board.ground.size()], true);
        ctx.request_repaint();
    }
    let pointed = board.hover_pos().filter(|_| !board.dragged()).map(|point| view.to_board(point));
    let hovered = pointed.and_then(|place| picker.pick(place, SLACK / view.scale()));
    if memory.tape.handle(ctx, &board, view) {
        controls.aim_at(sight, None, None);
        return hovered;
    }

    if ctx.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_)))) {
        controls.aim = Aim::Pointer;
    }
    if controls.more.is_none() {
        aim_by_keys(sight, view, controls);
    }
    match controls.aim {
        Aim::Pointer => {
            let target = hovered.zip(controls.tool()).map(|(hovered, tool)| meant(sight, tool, hovered));
            controls.aim_at(
                sight,
                pointed,
                target.filter(|&target| {
                    Some(target) != sight.stage.active
                        || controls.tool().is_some_and(|tool| tool.targets.contains(&target))
                }),
            );
        }
        Aim::Keys { distance, bearing } => {
            let place =
                sight.active().map(|active| sight.body(active).token.pose.world(Vec2::from_angle(bearing) * distance));
            controls.aim_at(sight, place, None);
        }
        Aim::Cycled(index) => {
            controls.aim_at(sight, None, controls.tool().and_then(|tool| tool.targets.get(index).copied()))
        }
    }
    if board.clicked() && controls.more.take().is_some() {
        return hovered;
    }
    if board.clicked() || (controls.more.is_none() && controls.preview.is_some() && pressed(ctx, Key::Enter)) {
        memory.found = None;
        wishes.extend(controls.preview.as_ref().map(|aimed| Wish::Try(aimed.line.clone())));
    }
    hovered
}

fn look_about(ctx: &egui::Context, board: &egui::Response, view: &mut View, measuring: bool) {
    if board.dragged() && !(measuring && board.dragged_by(PointerButton::Primary)) {
        view.pan(board.drag_delta());
        ctx.request_repaint();
    }
    let (keys, wheel, pinch, seconds) = ctx.input(|input| {
        let axis = |less, more| {
            if input.modifiers.command {
                0.0
            } else {
                f32::from(input.key_down(less)) - f32::from(input.key_down(more))
            }
        };
        (
            egui::vec2(axis(Key::A, Key::D), axis(Key::W, Key::S)),
            input.smooth_scroll_delta.y,
            input.zoom_delta(),
            input.stable_dt.min(0.1),
        )
    });
    let stepped = f32::from(pressed(ctx, Key::Equals) || pressed(ctx, Key::Plus)) - f32::from(pressed(ctx, Key::Minus));
    let zoom = 1.25f32.powf(stepped) * if board.hovered() { (wheel / 350.0).exp() * pinch } else { 1.0 };
    if zoom != 1.0 {
        view.zoom(zoom, board.hover_pos().filter(|_| stepped == 0.0).unwrap_or(view.port.center()));
        ctx.request_repaint();
    }
    if keys != egui::Vec2::ZERO {
        view.pan(keys * PAN_SPEED * seconds);
        ctx.request_repaint();
    }
}

fn aim_by_keys(sight: &Sight, view: &mut View, controls: &mut Controls) {
    let (Some(tool), Some(active)) = (controls.tool(), sight.active()) else { return };
    let presses = |key| sight.ctx.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key)) as i32;
    let [up, down, left, right, tab] =
        [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Tab].map(presses);
    if up + down + left + right + tab == 0 {
        return;
    }
    let from = sight.body(active).token.pose;
    if tool.takes_place() {
        let farthest = tool
            .reach
            .iter()
            .flatten()
            .map(|place| place.distance(from.at))
            .fold(4.0 * AIM_STEP / view.scale(), f32::max);
        let (distance, bearing) = match controls.aim {
            Aim::Keys { distance, bearing } => (distance + (up - down) as f32 * AIM_STEP / view.scale(), bearing),
            _ => (farthest * 0.6, 0.0),
        };
        let bearing = bearing + (right - left) as f32 * TURN_STEP;
        controls.aim = Aim::Keys { distance, bearing };
        view.keep_in_frame([from.at, from.world(Vec2::from_angle(bearing) * distance)], false);
    } else if !tool.targets.is_empty() {
        let index = match controls.aim {
            Aim::Cycled(index) => {
                (index as i32 + tab + right + down - left - up).rem_euclid(tool.targets.len() as i32) as usize
            }
            _ => 0,
        };
        view.keep_in_frame(
            sight.units.get(&tool.targets[index]).map(|unit| unit.at).into_iter().chain([from.at]),
            false,
        );
        controls.aim = Aim::Cycled(index);
    }
}

/// Pointing at a vehicle means its likeliest occupant, or with Shift held, the vehicle itself.
fn meant(sight: &Sight, tool: &Offer, hovered: Target) -> Target {
    let aboard = |target: &Target| sight.units.get(target).is_some_and(|unit| sight.body(unit).token.target == hovered);
    let occupant =
        tool.targets.iter().copied().find(aboard).filter(|_| !sight.ctx.input(|input| input.modifiers.shift));
    occupant.unwrap_or(hovered)
}
