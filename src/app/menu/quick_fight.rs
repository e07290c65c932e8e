//! A fight made to order: a map, each side's vehicles and crews, and who controls them.

use bevy_egui::egui::{self, Key, Sense, Ui, vec2};
use serde_json::Value;

use super::scenes::{Gallery, describe};
use crate::{
    ai::Level,
    app::{
        theme::{self, bold, regular},
        widgets::{self, Button},
    },
    dice::fresh_seed,
    engine::{Listing, Muster, SideId, Squad, sentence_case},
    fight::Fight,
    library::{Library, Shelf},
};

const SIDES: [&str; 2] = ["blue", "orange"];
const CONTROLLERS: [(&str, Option<Level>); 4] = [
    ("A person", None),
    ("Ganger", Some(Level::Ganger)),
    ("Parked", Some(Level::Parked)),
    ("Random", Some(Level::Random)),
];
const MOST_SQUADS: usize = 8;
const MOST_CREW: usize = 6;

#[derive(Default)]
pub struct Form {
    shelf: usize,
    /// None until the ruleset's lists have been read.
    lineup: Option<Lineup>,
}

struct Lineup {
    vehicles: Vec<Value>,
    people: Vec<Value>,
    map: usize,
    sides: [Side; 2],
}

#[derive(Clone)]
struct Side {
    controller: usize,
    /// Indices into the lists. The first of a crew drives.
    squads: Vec<(Option<usize>, Vec<usize>)>,
}

fn text<'a>(row: &'a Value, field: &str) -> &'a str {
    row[field].as_str().unwrap_or_default()
}

impl Form {
    /// Gives the fight, once it is started.
    pub fn show(&mut self, ui: &mut Ui, library: &Library, gallery: &mut Gallery) -> Option<Fight> {
        let before = self.shelf;
        widgets::segments(ui, library.shelves.iter().map(|shelf| describe(&**shelf).0), &mut self.shelf);
        let shelf = &*library.shelves[self.shelf];
        let lineup = self.lineup.take().filter(|_| before == self.shelf).unwrap_or_else(|| Lineup::usual(shelf));
        let lineup = self.lineup.insert(lineup);
        ui.add_space(6.0);
        let panel = theme::floating().inner_margin(18).show(ui, |ui| {
            ui.set_width(ui.available_width());
            lineup.choose_map(ui, shelf, gallery);
            ui.separator();
            widgets::scrolling(ui, 400.0, |ui| {
                ui.spacing_mut().item_spacing.x = 24.0;
                ui.columns(2, |columns| {
                    columns.iter_mut().enumerate().for_each(|(side, ui)| lineup.edit_side(ui, side))
                });
            });
            ui.add_space(6.0);
            Button::new("Start the fight", Key::Enter).primary(true).size(ui.available_width(), 46.0).show(ui)
        });
        panel
            .inner
            .then(|| lineup.fight(shelf).inspect_err(|cause| widgets::toast(ui.ctx(), sentence_case(cause))).ok())?
    }
}

impl Lineup {
    /// A pair in an ordinary car on each side, on the first battlemap.
    fn usual(shelf: &dyn Shelf) -> Self {
        let (vehicles, people) = (shelf.list(Listing::Vehicles), shelf.list(Listing::People));
        let find =
            |rows: &[Value], ids: &[&str]| rows.iter().position(|row| ids.contains(&text(row, "id"))).unwrap_or(0);
        let crew =
            vec![find(&people, &["wheelman", "driver", "veteran"]), find(&people, &["gunhand", "gunner", "trooper"])];
        let side = |controller| Side {
            controller,
            squads: vec![(Some(find(&vehicles, &["compact_groundcar", "sedan", "car"])), crew.clone())],
        };
        let map = shelf.scene_ids().iter().position(|&id| id == super::FIRST_SCENE).unwrap_or(0);
        Self { sides: [side(0), side(1)], vehicles, people, map }
    }

    fn choose_map(&mut self, ui: &mut Ui, shelf: &dyn Shelf, gallery: &mut Gallery) {
        let ids = shelf.scene_ids();
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(300.0, 125.0), Sense::hover());
            if let Some(card) = ids.get(self.map).and_then(|id| gallery.card(ui, shelf, id)) {
                egui::Image::new(&card.picture).corner_radius(6).paint_at(ui, rect);
            }
            ui.add_space(10.0);
            ui.vertical(|ui| {
                widgets::label(ui, "Quick fight", bold(20.0), theme::TEXT);
                widgets::label(
                    ui,
                    "Any scene's map, with the vehicles and people that you pick.",
                    regular(13.0),
                    theme::SOFT,
                );
                widgets::caption(ui, "Map");
                let names: Vec<_> = ids
                    .iter()
                    .map(|id| gallery.card(ui, shelf, id).map_or((*id).to_owned(), |card| card.board.name.clone()))
                    .collect();
                pick(ui, "map", 240.0, &mut self.map, names.iter().map(String::as_str));
            });
        });
    }

    fn edit_side(&mut self, ui: &mut Ui, index: usize) {
        let (side, id) = (&mut self.sides[index], Some(SideId(index as u32)));
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(16.0, 20.0), Sense::hover());
            widgets::emblem(ui.painter(), rect.center(), 6.0, id, theme::side(id));
            widgets::label(ui, sentence_case(SIDES[index]), bold(16.0), theme::side(id));
        });
        widgets::segments(ui, CONTROLLERS.map(|(name, _)| name), &mut side.controller);
        let (mut removed, several) = (None, side.squads.len() > 1);
        for (place, (vehicle, crew)) in side.squads.iter_mut().enumerate() {
            let frame = egui::Frame::new().stroke(egui::Stroke::new(1.0, theme::EDGE)).corner_radius(6).inner_margin(8);
            frame.show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal_top(|ui| {
                    let mut choice = vehicle.map_or(0, |vehicle| vehicle + 1);
                    let names = std::iter::once("On foot").chain(self.vehicles.iter().map(|row| text(row, "name")));
                    pick(ui, (index, place), ui.available_width() - 100.0, &mut choice, names);
                    *vehicle = choice.checked_sub(1);
                    removed = removed.or((several && ui.button("Remove").clicked()).then_some(place));
                });
                let seats = vehicle
                    .and_then(|vehicle| self.vehicles[vehicle]["seats"].as_u64())
                    .map_or(MOST_CREW, |seats| MOST_CREW.min(seats as usize));
                crew.truncate(seats);
                let width = ui.available_width() / 3.0 - 6.0;
                for (row, people) in crew.chunks_mut(3).enumerate() {
                    ui.horizontal_top(|ui| {
                        for (seat, person) in people.iter_mut().enumerate() {
                            pick(
                                ui,
                                (index, place, row, seat),
                                width,
                                person,
                                self.people.iter().map(|row| text(row, "name")),
                            );
                        }
                    });
                }
                ui.horizontal_top(|ui| {
                    if crew.len() < seats && ui.button("Add someone").clicked() {
                        crew.push(crew[crew.len() - 1]);
                    }
                    if crew.len() > 1 && ui.button("One fewer").clicked() {
                        crew.pop();
                    }
                });
            });
        }
        removed.map(|place| side.squads.remove(place));
        if side.squads.len() < MOST_SQUADS
            && Button::new("Add a vehicle or squad", None).size(ui.available_width(), 30.0).show(ui)
        {
            side.squads.extend(side.squads.last().cloned());
        }
    }

    fn fight(&self, shelf: &dyn Shelf) -> Result<Fight, String> {
        let id = |rows: &[Value], index: usize| rows.get(index).map(|row| text(row, "id").to_owned());
        let squad = |(vehicle, crew): &(Option<usize>, Vec<usize>)| Squad {
            vehicle: vehicle.and_then(|vehicle| id(&self.vehicles, vehicle)),
            crew: crew.iter().filter_map(|&person| id(&self.people, person)).collect(),
        };
        let sides: Vec<_> = self
            .sides
            .iter()
            .zip(SIDES)
            .map(|(side, name)| Muster { side: name.into(), squads: side.squads.iter().map(squad).collect() })
            .collect();
        let mut fight = Fight::new(shelf.muster(shelf.scene_ids()[self.map], &sides)?, fresh_seed());
        self.sides.iter().zip(0..).for_each(|(side, id)| fight.hand_over(SideId(id), CONTROLLERS[side.controller].1));
        Ok(fight)
    }
}

fn pick<'a>(
    ui: &mut Ui,
    id: impl std::hash::Hash + std::fmt::Debug,
    width: f32,
    chosen: &mut usize,
    names: impl Iterator<Item = &'a str>,
) {
    let names: Vec<_> = names.collect();
    egui::ComboBox::from_id_salt(id).width(width).height(420.0).truncate().show_index(
        ui,
        chosen,
        names.len(),
        |index| names.get(index).copied().unwrap_or_default(),
    );
}
