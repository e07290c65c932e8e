//! Scenes as cards with pictures.

use std::collections::BTreeMap;

use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Align2, Color32, CornerRadius, Rect, Sense, Ui, vec2};

use crate::{
    app::{
        art,
        theme::{self, bold, regular},
        widgets::{self, fitted, put},
    },
    engine::{Board, Ground},
    fight::State,
    library::{Library, Shelf},
};

const PICTURE: egui::Vec2 = vec2(480.0, 200.0);
const GAP: f32 = 14.0;

#[derive(Default)]
pub struct Gallery {
    shelf: usize,
    /// By ruleset and id.
    cards: BTreeMap<(&'static str, String), Option<Card>>,
}

pub struct Card {
    pub board: Board,
    pub picture: egui::TextureHandle,
}

/// A ruleset's name on a tab, and what it is in a line.
pub fn describe(shelf: &dyn Shelf) -> (&'static str, &'static str) {
    match shelf.ruleset() {
        "hex" => {
            ("Hex · d20", "Stunt driving on a county road map: three actions a turn, and four degrees of success.")
        }
        "skirmish" => {
            ("Skirmish · d6", "Miniatures on a wargame table: action points, a tape measure, and no hit points.")
        }
        _ => ("Red · d10", "Street fights and chases in a neon city: driving checks, real slides, and rams."),
    }
}

impl Gallery {
    /// Gives the scene that is picked.
    pub fn show(&mut self, ui: &mut Ui, library: &Library, two_players: &mut bool) -> Option<State> {
        ui.horizontal_top(|ui| {
            widgets::segments(ui, library.shelves.iter().map(|shelf| describe(&**shelf).0), &mut self.shelf);
            ui.add_space((ui.available_width() - 270.0).max(0.0));
            let mut players = usize::from(*two_players);
            widgets::segments(ui, ["Against the AI", "Two at one screen"], &mut players);
            *two_players = players == 1;
        });
        let shelf = &*library.shelves[self.shelf];
        widgets::label(ui, describe(shelf).1, regular(13.5), theme::SOFT);
        ui.add_space(6.0);

        let mut ids = shelf.scene_ids();
        ids.sort_by_key(|&id| id != super::FIRST_SCENE);
        let columns = (ui.available_width() / 300.0).max(1.0) as usize;
        let width = (ui.available_width() + GAP - 12.0) / columns as f32 - GAP;
        let mut picked = None;
        egui::ScrollArea::vertical().id_salt(self.shelf).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for row in ids.chunks(columns) {
                ui.horizontal(|ui| {
                    for id in row {
                        let (rect, response) =
                            ui.allocate_exact_size(vec2(width, width * PICTURE.y / PICTURE.x + 88.0), Sense::click());
                        if let Some(card) = ui.is_rect_visible(rect).then(|| self.card(ui, shelf, id)).flatten() {
                            card.paint(ui, rect, response.hovered() || response.has_focus());
                        }
                        picked = picked.or(response.clicked().then_some(*id));
                    }
                });
            }
        });
        shelf.scene(picked?)?.inspect_err(|fault| widgets::toast(ui.ctx(), fault.to_string())).ok()
    }

    pub fn card(&mut self, ui: &Ui, shelf: &dyn Shelf, id: &str) -> Option<&Card> {
        let make = || {
            // As its first side sees it: a card must not give away an ambush.
            let board = shelf.scene(id)?.ok()?.board(Some(Default::default()));
            let units =
                board.tokens.iter().filter(|token| token.side.is_some()).map(|token| (token.pose.at, token.pose.at));
            let (low, high) = units.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
            let (size, pixels) = (board.ground.size(), Vec2::new(PICTURE.x, PICTURE.y));
            let mut scale = (pixels / (high - low + 24.0)).min_element().min(10.0);
            let mut centre = low.midpoint(high);
            if !matches!(board.ground, Ground::Track(_)) {
                // Too far apart to show together, the player's own unit makes the better picture.
                let closest = (pixels / size).max_element().max(if matches!(board.ground, Ground::Street(_)) {
                    5.5
                } else {
                    0.0
                });
                if scale < closest {
                    let own = board.tokens.iter().find(|token| token.side == Some(Default::default()))?.pose.at;
                    (scale, centre) =
                        (closest, centre.clamp(own - pixels / closest * 0.3, own + pixels / closest * 0.3));
                }
                centre = centre.min(size - pixels / scale / 2.0).max(pixels / scale / 2.0);
            }
            Some(Card {
                picture: widgets::texture(
                    ui.ctx(),
                    &art::picture(&board, centre, scale, PICTURE.x as u32, PICTURE.y as u32),
                ),
                board,
            })
        };
        self.cards.entry((shelf.ruleset(), id.to_owned())).or_insert_with(make).as_ref()
    }
}

impl Card {
    fn paint(&self, ui: &Ui, rect: Rect, lit: bool) {
        let painter = ui.painter();
        widgets::plate(painter, rect, false, lit);
        let picture = Rect::from_min_size(rect.min, PICTURE * rect.width() / PICTURE.x).shrink(1.0);
        let tint = Color32::from_gray(if lit { 255 } else { 225 });
        egui::Image::new(&self.picture)
            .corner_radius(CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 })
            .tint(tint)
            .paint_at(ui, picture);
        let text = rect.with_min_y(picture.bottom()).shrink2(vec2(12.0, 9.0));
        let kind = if matches!(self.board.ground, Ground::Track(_)) { "CHASE" } else { "" };
        let kind = painter.text(text.right_top() + vec2(0.0, 3.0), Align2::RIGHT_TOP, kind, bold(10.5), theme::WARN);
        put(
            painter,
            text.min,
            Align2::LEFT_TOP,
            fitted(painter, &self.board.name, bold(15.0), theme::TEXT, text.width() - kind.width() - 6.0),
        );
        let blurb = if self.board.blurb.is_empty() {
            format!("Goal: {}.", self.board.sides[0].goal)
        } else {
            self.board.blurb.clone()
        };
        let mut job = egui::text::LayoutJob::simple(blurb, regular(12.0), theme::FAINT, text.width());
        job.wrap.max_rows = 3;
        put(painter, text.min + vec2(0.0, 23.0), Align2::LEFT_TOP, painter.layout_job(job));
    }
}
