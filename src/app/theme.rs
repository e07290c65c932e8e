//! Colours, type, and the order in which the screen is drawn.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Color32, FontFamily, FontId, Stroke, epaint::text::VariationCoords},
};

use damascene_fonts_inter::{INTER_VARIABLE, INTER_VARIABLE_ITALIC};

use super::art::side_colour;
use crate::engine::SideId;

pub const PANEL: Color32 = Color32::from_rgb(18, 20, 28);
pub const CARD: Color32 = Color32::from_rgb(26, 29, 40);
pub const RAISED: Color32 = Color32::from_rgb(37, 42, 57);
pub const EDGE: Color32 = Color32::from_rgb(45, 50, 66);
pub const WELL: Color32 = Color32::from_rgb(8, 9, 13);
pub const TEXT: Color32 = Color32::from_rgb(233, 237, 245);
pub const SOFT: Color32 = Color32::from_rgb(186, 192, 208);
pub const FAINT: Color32 = Color32::from_rgb(140, 148, 168);
pub const OFF: Color32 = Color32::from_rgb(104, 111, 130);
pub const ACCENT: Color32 = Color32::from_rgb(53, 200, 240);
pub const CHOSEN: Color32 = Color32::from_rgb(28, 48, 62);
pub const GOOD: Color32 = Color32::from_rgb(92, 226, 150);
pub const WARN: Color32 = Color32::from_rgb(255, 208, 70);
pub const BAD: Color32 = Color32::from_rgb(255, 92, 110);

/// The parts of a frame's drawing, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hud {
    Prepare,
    Draw,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Hud::Prepare, Hud::Draw).chain()).add_systems(
        PreUpdate,
        dress_new_contexts.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
    );
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn black(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("black".into()))
}

pub fn slanted(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("slanted".into()))
}

pub fn side(side: Option<SideId>) -> Color32 {
    let [red, green, blue] = side_colour(side);
    Color32::from_rgb(red, green, blue)
}

/// The colour of a chance of success.
pub fn odds(share: f32) -> Color32 {
    match share {
        0.7.. => GOOD,
        0.35.. => WARN,
        _ => BAD,
    }
}

pub fn floating() -> egui::Frame {
    let shadow = egui::Shadow { offset: [0, 3], blur: 10, spread: 0, color: Color32::from_black_alpha(110) };
    egui::Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(8).inner_margin(14).shadow(shadow)
}

fn dress_new_contexts(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let ctx = context.get_mut();
        ctx.set_fonts(fonts());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.all_styles_mut(style);
    }
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    // egui's own stay behind ours, for whatever letters users' names may have.
    let fallback = fonts.families[&FontFamily::Proportional].clone();
    let faces = [
        (regular(0.0), INTER_VARIABLE, 400.0),
        (bold(0.0), INTER_VARIABLE, 620.0),
        (black(0.0), INTER_VARIABLE, 900.0),
        (slanted(0.0), INTER_VARIABLE_ITALIC, 900.0),
    ];
    for (FontId { family, .. }, file, weight) in faces {
        let (name, tweak) = (
            format!("Inter {family}"),
            egui::FontTweak { coords: VariationCoords::new([("wght", weight)]), ..default() },
        );
        fonts.font_data.insert(name.clone(), Arc::new(egui::FontData::from_static(file).tweak(tweak)));
        fonts.families.insert(family, std::iter::once(name).chain(fallback.clone()).collect());
    }
    fonts
}

fn style(style: &mut egui::Style) {
    style.visuals = egui::Visuals::dark();
    for text in [egui::TextStyle::Body, egui::TextStyle::Button] {
        style.text_styles.insert(text, regular(13.5));
    }
    // A sleeping app would never wake to show a delayed tooltip.
    (style.interaction.tooltip_delay, style.interaction.show_tooltips_only_when_still) = (0.0, false);
    style.interaction.selectable_labels = false;
    (style.spacing.item_spacing, style.spacing.button_padding) = (egui::vec2(8.0, 6.0), egui::vec2(10.0, 5.0));
    (style.spacing.tooltip_width, style.spacing.menu_margin) = (300.0, 10.into());
    style.animation_time = 0.0;
    let visuals = &mut style.visuals;
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
    (visuals.window_stroke, visuals.selection.bg_fill, visuals.selection.stroke) =
        (Stroke::new(1.0, EDGE), CHOSEN, Stroke::new(1.0, ACCENT));
    let widgets = &mut visuals.widgets;
    for (widget, fill, ink) in [
        (&mut widgets.noninteractive, PANEL, SOFT),
        (&mut widgets.inactive, CARD, TEXT),
        (&mut widgets.hovered, RAISED, TEXT),
        (&mut widgets.active, RAISED, TEXT),
        (&mut widgets.open, RAISED, TEXT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, ink);
        (widget.bg_stroke, widget.corner_radius, widget.expansion) = (Stroke::new(1.0, EDGE), 5.into(), 0.0);
    }
}
