//! The title screen.

mod about;
mod quick_fight;
pub mod saves;
mod scenes;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Key, Rect, Ui, pos2, vec2},
};

use super::{
    art,
    hud::help,
    saving::{self, Stored},
    settings::Settings,
    stage::{self, Stage},
    theme::{self, Hud, regular, slanted},
    widgets::{self, Button},
};
use crate::{
    content::Fault,
    dice::fresh_seed,
    fight::{Fight, State},
    library::Library,
};

/// The scene that the first button starts, and whose street is the backdrop.
const FIRST_SCENE: &str = "first_blood";
const COLUMN: f32 = 400.0;

/// Mods that had to be left out.
#[derive(Resource)]
pub struct ModFaults(pub Vec<Fault>);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Hud::Draw).run_if(not(resource_exists::<Stage>)));
}

#[derive(Default, PartialEq)]
enum Page {
    #[default]
    Scenes,
    QuickFight,
    Load,
    Settings,
    Keys,
    About,
    Faults,
}

#[derive(Default)]
struct Menu {
    page: Page,
    backdrop: Option<egui::TextureHandle>,
    /// Read once each time that the menu is come to.
    stored: Option<Vec<Stored>>,
    gallery: scenes::Gallery,
    quick_fight: quick_fight::Form,
    two_players: bool,
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    (library, faults): (Res<Library>, Res<ModFaults>),
    mut settings: ResMut<Settings>,
    mut menu: Local<Menu>,
) -> Result {
    let (ctx, menu) = (&*contexts.ctx_mut()?, &mut *menu);
    let window = ctx.viewport_rect();
    let mut root = Ui::new(
        ctx.clone(),
        "menu".into(),
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(window),
    );
    menu.backdrop(&root, &library);
    let stored = menu.stored.take().unwrap_or_else(saving::stored);

    // Dialogs go first, so that they have the first claim on keys.
    let (mut chosen, mut closed) = (None, false);
    let mut dialog = |title, width, contents: &mut dyn FnMut(&mut Ui)| {
        closed = widgets::dialog(ctx, title, width, |ui| {
            contents(ui);
            ui.add_space(8.0);
            Button::new("Back", Key::Escape).show(ui)
        });
    };
    match menu.page {
        Page::Scenes | Page::QuickFight => {}
        Page::Load => dialog("Load", saves::WIDTH, &mut |ui| chosen = saves::list(ui, &stored)),
        Page::Settings => dialog("Settings", 370.0, &mut |ui| settings.edit(ui)),
        Page::Keys => dialog("Keys", help::WIDTH, &mut help::keys),
        Page::About => dialog("About Whiplash", 600.0, &mut about::show),
        Page::Faults => dialog("Mods that were left out", 760.0, &mut |ui| {
            widgets::scrolling(ui, 240.0, |ui| {
                faults
                    .0
                    .iter()
                    .for_each(|fault| drop(widgets::label(ui, fault.to_string(), regular(13.0), theme::SOFT)))
            });
        }),
    }
    if closed {
        menu.page = Page::Scenes;
    }

    let width = COLUMN.min(window.width() * 0.3);
    let mut left = root.new_child(
        egui::UiBuilder::new()
            .max_rect(window.with_max_x(width).shrink2(vec2(44.0, 0.0)).with_min_y(window.height() * 0.11)),
    );
    chosen = chosen.or(menu.buttons(&mut left, &library, &stored, faults.0.len(), &mut commands));
    let mut right = root.new_child(
        egui::UiBuilder::new()
            .max_rect(window.with_min_x(width + 16.0).shrink2(vec2(0.0, 40.0)).with_max_x(window.right() - 40.0)),
    );
    chosen = chosen.or(match menu.page {
        Page::QuickFight => menu.quick_fight.show(&mut right, &library, &mut menu.gallery),
        _ => menu.gallery.show(&mut right, &library, &mut menu.two_players).map(|scene| menu.fight(scene)),
    });
    widgets::show_toast(ctx);

    menu.stored = chosen.is_none().then_some(stored);
    if let Some(fight) = chosen {
        if menu.page == Page::Load {
            menu.page = Page::Scenes;
        }
        widgets::drop_focus(ctx);
        commands.queue(|world: &mut World| stage::open(world, Some(fight)));
        ctx.request_repaint();
    }
    Ok(())
}

impl Menu {
    fn fight(&self, scene: State) -> Fight {
        if self.two_players { Fight::new(scene, fresh_seed()) } else { Fight::solo(scene, fresh_seed()) }
    }

    fn backdrop(&mut self, ui: &Ui, library: &Library) {
        if self.backdrop.is_none()
            && let Ok(scene) = library.scene(FIRST_SCENE)
        {
            self.backdrop = Some(widgets::texture(
                ui.ctx(),
                &art::picture(&scene.board(None), Vec2::new(72.0, 55.0), 12.0, 1280, 720),
            ));
        }
        let window = ui.max_rect();
        let mut mesh =
            egui::Mesh::with_texture(self.backdrop.as_ref().map_or_else(Default::default, |texture| texture.id()));
        let covering =
            Rect::from_center_size(window.center(), vec2(16.0, 9.0) * (window.size() / vec2(16.0, 9.0)).max_elem());
        mesh.add_rect_with_uv(covering, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        mesh.vertices
            .iter_mut()
            .for_each(|vertex| vertex.color = Color32::from_gray(if vertex.uv.x == 0.0 { 175 } else { 70 }));
        ui.painter().add(mesh);
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        stored: &[Stored],
        faults: usize,
        commands: &mut Commands,
    ) -> Option<Fight> {
        logo(ui);
        widgets::label(
            ui,
            "Vehicle combat for the tabletop. You drive; it runs the rules.",
            regular(15.0),
            theme::SOFT,
        );
        ui.add_space(22.0);
        ui.spacing_mut().item_spacing.y = 8.0;
        let (mut chosen, quick) = (None, self.page == Page::QuickFight);
        // While a dialog is open, or the quick fight's own Start is the thing to press, keys are not for these.
        let key = |key| matches!(self.page, Page::Scenes).then_some(key);
        let mut page = None;
        if Button::new("Play First Blood", key(Key::Enter)).primary(!quick).size(ui.available_width(), 54.0).show(ui) {
            chosen = library.scene(FIRST_SCENE).ok().map(|scene| self.fight(scene));
        }
        if let Some(latest) = stored.first().filter(|latest| !latest.header.over)
            && Button::new(&format!("Continue {}, round {}", latest.header.scene, latest.header.round), key(Key::C))
                .show(ui)
        {
            chosen = saves::open(ui, latest);
        }
        let first = if quick {
            ("Scenes", Some(Key::Escape), Page::Scenes)
        } else {
            ("Quick fight", key(Key::F), Page::QuickFight)
        };
        let pages = [
            first,
            ("Load", key(Key::L), Page::Load),
            ("Settings", key(Key::S), Page::Settings),
            ("Keys", key(Key::F1), Page::Keys),
            ("About", key(Key::A), Page::About),
        ];
        for (text, key, leads_to) in pages {
            page = Button::new(text, key).show(ui).then_some(leads_to).or(page);
        }
        if Button::new("Quit", key(Key::Q)).show(ui) {
            commands.write_message(AppExit::Success);
        }
        if faults > 0 && Button::new(&format!("Mod files left out: {faults}"), key(Key::M)).show(ui) {
            page = Some(Page::Faults);
        }
        if let Some(page) = page {
            self.page = page;
            ui.ctx().request_repaint();
        }
        chosen
    }
}

/// The name, leaning into the wind, over a pair of skid marks.
fn logo(ui: &mut Ui) {
    let size = ui.available_width() / 5.75;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), size * 1.6), egui::Sense::hover());
    for (offset, colour) in [(vec2(-4.0, 2.0), Color32::from_rgb(255, 70, 170)), (vec2(0.0, 0.0), theme::TEXT)] {
        let format =
            egui::TextFormat { font_id: slanted(size), color: colour, extra_letter_spacing: -1.0, ..default() };
        widgets::put(
            ui.painter(),
            rect.min + offset,
            Align2::LEFT_TOP,
            ui.painter().layout_job(egui::text::LayoutJob::single_section("WHIPLASH".into(), format)),
        );
    }
    for (drop, colour) in [(1.24, theme::ACCENT), (1.38, theme::ACCENT.gamma_multiply(0.5))] {
        let wave = |step: u8| {
            let along = f32::from(step) / 40.0;
            rect.min + vec2(along * rect.width(), size * (drop + 0.09 * along * (along * 8.0).sin()))
        };
        ui.painter().line((0..=40).map(wave).collect(), egui::Stroke::new(3.0, colour));
    }
}
