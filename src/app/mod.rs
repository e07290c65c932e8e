//! The window: the only code that knows of Bevy or egui.
//!
//! `turn` runs the fight, `stage` plays it back into entities, and `view` and `hud` draw those.
//! The first two need no display.

pub mod art;
mod hud;
mod menu;
mod saving;
mod settings;
mod sleep;
pub mod stage;
mod theme;
pub mod turn;
mod view;
mod widgets;

use std::panic;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowResizeConstraints,
};
use bevy_egui::EguiPlugin;

use crate::{content::Fault, fight::Fight, library::Library};

/// Opens the window on a fight, or else on the menu, and runs until it is closed.
pub fn run(library: Library, faults: Vec<Fault>, fight: Option<Fight>) -> Result<(), String> {
    let mut app = open_window()?;
    app.insert_resource(library).insert_resource(menu::ModFaults(faults));
    app.add_plugins((EguiPlugin::default(), theme::plugin, settings::plugin, sleep::plugin, saving::plugin));
    app.add_plugins((turn::plugin, stage::plugin, view::plugin, hud::plugin, menu::plugin));
    if let Some(fight) = fight {
        stage::open(app.world_mut(), Some(fight));
    }
    if app.run().is_success() { Ok(()) } else { Err("the window closed after an error".into()) }
}

/// Bevy panics when there is no display or graphics driver, and offers no way to ask first.
fn open_window() -> Result<App, String> {
    let window = Window {
        title: "Whiplash".into(),
        name: Some("whiplash".into()),
        resolution: (1600, 900).into(),
        resize_constraints: WindowResizeConstraints { min_width: 960.0, min_height: 540.0, ..default() },
        ..default()
    };
    let plugins = || {
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window.clone()), ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() })
            // An app that sleeps draws few frames, so each must be whole and up to date.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .disable::<PipelinedRenderingPlugin>()
    };
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        let mut app = App::new();
        app.add_plugins(plugins());
        app
    }));
    panic::set_hook(hook);
    opened.map_err(|panic| {
        let said = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        let cause = match said {
            _ if said.contains("GPU") => "no graphics driver was found (Vulkan, Metal or DirectX 12)",
            _ if said.contains("event loop") => "there is no display",
            other => other,
        };
        format!("cannot open a window: {cause}. `whiplash run SCENE` plays in text, with no window.")
    })
}
