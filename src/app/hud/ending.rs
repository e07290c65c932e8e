//! How the fight ended, who did what, and what to play next.

use bevy_egui::egui::{self, Align2, Key, Sense, Ui, pos2, vec2};

use super::{Dialog, Sight, Wish, controls::Controls};
use crate::{
    app::{
        theme::{self, black, bold, regular},
        widgets::{self, Button, fitted, put},
    },
    dice::fresh_seed,
    engine::{Standing, Target, sentence_case},
    fight::{Depth, Fight, Preview},
    library::Library,
    odds,
};

const WIDTH: f32 = 620.0;

pub fn show(sight: &Sight, library: &Library, controls: &Controls) -> Option<Wish> {
    let (board, outcome) = (&sight.stage.board, sight.fight.phase().outcome()?);
    let (headline, colour) = match (outcome.winner, sight.fight.viewer()) {
        (None, _) => ("A DRAW".into(), theme::SOFT),
        (Some(winner), Some(viewer)) if winner == viewer => ("VICTORY".into(), theme::GOOD),
        (Some(_), Some(_)) => ("DEFEAT".into(), theme::BAD),
        (Some(winner), None) => (
            format!("VICTORY FOR {}", sentence_case(&board.sides[winner.index()].name).to_uppercase()),
            theme::side(Some(winner)),
        ),
    };
    widgets::dialog(sight.ctx, "", WIDTH, |ui| {
        ui.vertical_centered(|ui| {
            widgets::label(ui, headline, black(40.0), colour);
            widgets::label(
                ui,
                format!("{} ended in round {}. {}", board.name, board.phase.round(), outcome.why.sentence()),
                regular(14.0),
                theme::SOFT,
            );
        });
        ui.add_space(8.0);
        let tended = widgets::scrolling(ui, 340.0, |ui| {
            summary(sight, ui);
            aftermath(sight, ui, controls)
        });
        ui.add_space(10.0);
        tended.or(ui.horizontal(|ui| what_next(sight, ui, library)).inner)
    })
}

fn summary(sight: &Sight, ui: &mut Ui) {
    let tallies = sight.fight.tallies();
    let columns = |ui: &mut Ui, cells: [(String, egui::Color32); 5], font: egui::FontId| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        for ((text, colour), (x, width)) in
            cells.into_iter().zip([(22.0, 170.0), (200.0, 170.0), (380.0, 80.0), (470.0, 70.0), (550.0, 70.0)])
        {
            put(
                ui.painter(),
                pos2(rect.left() + x, rect.center().y),
                Align2::LEFT_CENTER,
                fitted(ui.painter(), &text, font.clone(), colour, width),
            );
        }
        rect
    };
    // Rules that count no points have no damage to add up.
    let counted = |text| if sight.units.values().any(|unit| unit.gauge.is_some()) { text } else { "" };
    columns(
        ui,
        ["", "", "HITS", counted("DEALT"), counted("TAKEN")].map(|text| (text.into(), theme::FAINT)),
        bold(11.0),
    );
    let mut people: Vec<_> =
        sight.units.values().filter(|unit| matches!(unit.token.target, Target::Person(_))).collect();
    people.sort_by_key(|unit| unit.token.side);
    for unit in people {
        let (token, tally) = (unit.token, tallies.get(&unit.token.target).copied().unwrap_or_default());
        let points = unit.gauge.map(|gauge| format!("{} / {} {}", gauge.left, gauge.full, token.points));
        let fate = match token.standing {
            Standing::Fighting => (points.unwrap_or("Still standing".into()), theme::TEXT),
            _ => (token.conditions.first().map_or("Out".into(), |id| sentence_case(id)), theme::FAINT),
        };
        let number = |number: i32| (if number == 0 { counted("–").into() } else { number.to_string() }, theme::SOFT);
        let hits =
            (if tally.attacks == 0 { "–".into() } else { format!("{} of {}", tally.hits, tally.attacks) }, theme::SOFT);
        let rect = columns(
            ui,
            [(token.name.clone(), theme::side(token.side)), fate, hits, number(tally.dealt), number(tally.taken)],
            regular(13.5),
        );
        widgets::emblem(ui.painter(), rect.left_center() + vec2(8.0, 0.0), 4.5, token.side, theme::side(token.side));
    }
    let vehicles = || sight.units.values().filter(|unit| matches!(unit.token.target, Target::Vehicle(_)));
    let (rams, slides) =
        tallies.values().fold((0, 0), |(rams, slides), tally| (rams + tally.rams, slides + tally.slides));
    let wrecks = vehicles().filter(|unit| unit.token.is_down()).count();
    ui.separator();
    ui.vertical_centered(|ui| {
        widgets::label(
            ui,
            format!("Crashes {rams}   ·   Slides {slides}   ·   Wrecks {wrecks}   ·   Seed {}", sight.fight.seed()),
            regular(13.0),
            theme::FAINT,
        )
    });
}

/// Whatever the rules allow once the shooting stops, such as repairs.
fn aftermath(sight: &Sight, ui: &mut Ui, controls: &Controls) -> Option<Wish> {
    let offers = controls.offers.iter().zip(&controls.chances).filter(|(offer, _)| offer.refusal.is_none());
    let mut wish = None;
    for (offer, chance) in offers {
        let chance = chance.map(|chance| format!(" · {}", odds::percent(chance))).unwrap_or_default();
        let Ok(Preview { plan, .. }) = sight.fight.preview(&offer.line, Depth::Plan) else { continue };
        let what = offer.detail.split_once(": ").map(|(_, injury)| format!(" for {injury}")).unwrap_or_default();
        if Button::new(&format!("{}{what} · {}{chance}", plan.title, plan.cost), None)
            .size(ui.available_width(), 28.0)
            .show(ui)
        {
            wish = Some(Wish::Try(offer.line.clone()));
        }
    }
    wish
}

fn what_next(sight: &Sight, ui: &mut Ui, library: &Library) -> Option<Wish> {
    let (fight, button) = (sight.fight, |text, key| Button::new(text, key).size(WIDTH / 4.0 - 6.0, 44.0));
    let open = |fight: Fight| Wish::Open(Some(Box::new(fight)));
    let won = fight.viewer().is_some() && fight.phase().outcome()?.winner == fight.viewer();
    let sequel = fight.sequel();
    let onward = if sequel.is_some() {
        button("Carry on", Key::C).primary(true)
    } else {
        button("Another scene", Key::N).primary(won)
    };
    let again = button("Play again", Key::R).primary(!won && sequel.is_none());
    let wishes = [
        onward.show(ui).then(|| sequel.or_else(|| next_scene(sight, library)).map_or(Wish::Open(None), open)),
        again.show(ui).then(|| open(fight.rematch(fresh_seed()))),
        button("See the board", Key::Escape).show(ui).then_some(Wish::Show(Dialog::Aftermath)),
        button("Main menu", Key::M).show(ui).then_some(Wish::Open(None)),
    ];
    wishes.into_iter().flatten().next()
}

fn next_scene(sight: &Sight, library: &Library) -> Option<Fight> {
    let scenes: Vec<_> = library.scene_ids().filter_map(|id| library.scene(id).ok()).collect();
    let this = scenes.iter().position(|scene| scene.board(None).name == sight.stage.board.name);
    let next = scenes.get(this.map_or(0, |this| (this + 1) % scenes.len()))?.clone();
    Some(if sight.fight.viewer().is_some() { Fight::solo(next, fresh_seed()) } else { Fight::new(next, fresh_seed()) })
}
