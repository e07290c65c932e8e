//! Everything drawn over the board during a fight, and the player's input.

mod action_bar;
mod briefing;
mod controls;
mod edges;
mod ending;
mod floaters;
mod heights;
pub mod help;
mod hover_card;
mod labels;
mod paths;
pub mod pause;
mod pointer;
mod question;
mod rules_log;
mod tape;
mod top_bar;
mod track;
mod unit_card;

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use controls::Controls;

use super::{
    saving,
    settings::Settings,
    stage::{self, Playback, Played, Restaged, Stage},
    theme::Hud,
    turn::{Order, Orders},
    view::{Picker, Rush, View},
    widgets,
};
use crate::{
    engine::{Gauge, Hp, Occupant, Question, Sdp, Target, Token},
    fight::{Depth, Fight, Preview, Undo},
    library::Library,
    odds::Chance,
};

const TOP_BAR: f32 = 50.0;
const LOG_WIDTH: f32 = 328.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Hud::Draw).run_if(resource_exists::<Stage>));
}

/// A token as the playback has it now.
struct Unit<'a> {
    token: &'a Token,
    gauge: Option<Gauge>,
    occupant: Option<Occupant>,
    /// Its own place, or its vehicle's.
    at: Vec2,
}

/// What every part of the screen draws from.
struct Sight<'a> {
    ctx: &'a egui::Context,
    fight: &'a Fight,
    stage: &'a Stage,
    units: BTreeMap<Target, Unit<'a>>,
    /// Whether everything has been shown, and the fight waits for a person.
    waiting: bool,
}

impl Sight<'_> {
    /// Whoever's turn it is, or whoever is being asked a question in it.
    fn active(&self) -> Option<&Unit<'_>> {
        match self.fight.question().filter(|_| self.waiting) {
            Some(Question::Choice(choice)) => self.units.get(&choice.by.into()),
            _ => self.units.get(&self.stage.active?),
        }
    }

    /// Whoever makes a preview's first check, if their success is the active side's failure.
    fn opponent_in(&self, preview: &Preview) -> Option<&Unit<'_>> {
        self.units
            .get(&preview.checker?.into())
            .filter(|checker| self.active().is_some_and(|active| active.token.side != checker.token.side))
    }

    /// The chance that a preview's first check goes the active side's way.
    fn chance_in(&self, preview: &Preview) -> Option<Chance> {
        let (success, _) = preview.check.as_ref()?;
        Some(if self.opponent_in(preview).is_some() { Chance::from(1) - success } else { *success })
    }

    /// The vehicle that someone is aboard, or else themselves.
    fn body<'u>(&'u self, unit: &'u Unit<'u>) -> &'u Unit<'u> {
        unit.occupant.and_then(|occupant| self.units.get(&occupant.vehicle.into())).unwrap_or(unit)
    }
}

/// What the player asked for this frame.
enum Wish {
    /// A line to play, after asking first if there is a reason to.
    Try(String),
    Give(Order),
    Undo,
    Save,
    Skip,
    Measure,
    Find(Target),
    Show(Dialog),
    Open(Option<Box<Fight>>),
    Quit,
}

#[derive(Default, PartialEq)]
enum Dialog {
    #[default]
    None,
    Confirm {
        line: String,
        warning: String,
    },
    Pause,
    HouseRules,
    Load,
    Help,
    /// The fight is over, and the player is looking at the board rather than the summary.
    Aftermath,
}

/// What the screen remembers between frames. None of it is part of the fight.
#[derive(Default)]
struct Memory {
    controls: Controls,
    dialog: Dialog,
    log: rules_log::Shown,
    floaters: floaters::Floaters,
    tape: tape::Tape,
    /// The unit that the log or the initiative strip last pointed out.
    found: Option<Target>,
    saves: Vec<saving::Stored>,
}

type Parts<'a> = (&'a Token, Option<&'a Sdp>, Option<&'a Hp>, Option<&'a Occupant>, Option<&'a Transform>);

#[derive(SystemParam)]
struct Game<'w, 's> {
    fight: Res<'w, Fight>,
    stage: Res<'w, Stage>,
    library: Res<'w, Library>,
    tokens: Query<'w, 's, Parts<'static>>,
    picker: Picker<'w, 's>,
    played: MessageReader<'w, 's, Played>,
    restaged: MessageReader<'w, 's, Restaged>,
}

#[derive(SystemParam)]
struct Levers<'w, 's> {
    commands: Commands<'w, 's>,
    orders: ResMut<'w, Orders>,
    playback: ResMut<'w, Playback>,
    view: ResMut<'w, View>,
    rush: ResMut<'w, Rush>,
    settings: ResMut<'w, Settings>,
}

fn draw(mut contexts: EguiContexts, mut game: Game, mut levers: Levers, mut memory: Local<Memory>) -> Result {
    let (ctx, memory) = (&*contexts.ctx_mut()?, &mut *memory);
    if game.restaged.read().count() > 0 {
        *memory = Memory::default();
    }
    let view = &mut *levers.view;
    let window = ctx.viewport_rect();
    let resized = view.window != window;
    if resized {
        ctx.request_repaint();
    }
    (view.window, view.pixels_per_point) = (window, ctx.pixels_per_point());
    view.port = window.with_min_y(TOP_BAR).with_max_x(window.right() - LOG_WIDTH.min(window.width() * 0.24));
    if ctx.input(|input| !input.events.is_empty()) {
        levers.rush.keep_going();
    }

    let unit = |(token, sdp, hp, occupant, place): Parts<'_>| {
        let at = place.map_or(token.pose.at, |place| Vec2::new(place.translation.x, -place.translation.y));
        (token.target, sdp.map(|it| it.0).or(hp.map(|it| it.0)), occupant.copied(), at)
    };
    let units = game
        .tokens
        .iter()
        .map(|parts| (parts.0, unit(parts)))
        .map(|(token, (target, gauge, occupant, at))| (target, Unit { token, gauge, occupant, at }));
    let waiting = levers.playback.is_idle() && levers.orders.next.is_none() && game.fight.waits_for_a_person();
    let sight = Sight { ctx, fight: &game.fight, stage: &game.stage, units: units.collect(), waiting };
    memory.floaters.gather(&sight, game.played.read());
    memory.controls.refresh(&sight, view);
    if resized {
        memory.controls.frame(&sight, view, true);
    }

    let mut wishes = Vec::new();
    let free = matches!(memory.dialog, Dialog::None | Dialog::Aftermath);
    let over = sight.waiting && sight.fight.phase().outcome().is_some();
    // Dialogs go first, so that they have the first claim on keys.
    wishes.extend(pause::dialog(&sight, &memory.dialog, &mut levers.settings, &memory.saves));
    if let Dialog::Confirm { line, warning } = &memory.dialog {
        wishes.extend(question::confirm(&sight, view.port, line, warning));
    }
    if over && memory.dialog == Dialog::None {
        wishes.extend(ending::show(&sight, &game.library, &memory.controls));
    }
    let live = free && !(over && memory.dialog == Dialog::None);

    let mut root = egui::Ui::new(
        ctx.clone(),
        "fight".into(),
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(window),
    );
    let hovered = pointer::handle(&sight, &mut root, (view, &game.picker), memory, live, &mut wishes);
    let painter = root.painter_at(view.port);
    track::draw(&sight, &painter, view);
    heights::draw(&sight, &painter, view);
    paths::draw(&sight, &painter, view, &memory.controls);
    labels::draw(&sight, &painter, view, &memory.controls, hovered.or(memory.found));
    edges::draw(&sight, &painter, view);
    memory.floaters.draw(&sight, &painter, view);
    memory.tape.draw(&sight, &painter, view, &memory.controls);
    wishes.extend(top_bar::show(&sight, &mut root, view.port, live));
    let log_panel = briefing::show(&sight, &mut root, window.with_min_y(TOP_BAR).with_min_x(view.port.right()));
    wishes.extend(memory.log.show(&sight, &mut root, log_panel));
    unit_card::show(&sight, view.port, hovered.filter(|_| !memory.controls.is_aimed_at_a_target()).or(memory.found));
    if live {
        if memory.controls.more.is_none() {
            hover_card::show(&sight, view, &memory.controls);
        }
        wishes.extend(question::show(&sight, view.port, &memory.controls));
        wishes.extend(action_bar::show(&sight, view.port, &mut memory.controls));
    }
    if let Some(refusal) = levers.orders.refusal.take() {
        widgets::toast(ctx, crate::engine::sentence_case(&refusal));
    }
    widgets::show_toast(ctx);
    for wish in wishes {
        grant(wish, &sight, &mut levers, memory);
    }
    Ok(())
}

fn grant(wish: Wish, sight: &Sight, levers: &mut Levers, memory: &mut Memory) {
    sight.ctx.request_repaint();
    match wish {
        Wish::Try(line) => match sight.fight.preview(&line, Depth::Plan) {
            Ok(preview) => match preview.plan.warning {
                Some(warning) => memory.dialog = Dialog::Confirm { line: preview.line, warning },
                None => grant(Wish::Give(Order::Play(preview.line)), sight, levers, memory),
            },
            Err(refusal) => levers.orders.refusal = Some(refusal),
        },
        Wish::Give(order) => {
            levers.orders.next = Some(order);
            memory.controls.go_stale();
            memory.tape.put_away();
            memory.found = None;
            if matches!(memory.dialog, Dialog::Confirm { .. }) {
                memory.dialog = Dialog::None;
            }
        }
        Wish::Undo => {
            levers.commands.queue(|world: &mut World| match world.resource_mut::<Fight>().undo(Undo::UntilDiceRoll) {
                Ok(()) => stage::restage(world, Restaged::Rewound),
                Err(refusal) => world.resource_mut::<Orders>().refusal = Some(format!("No undo: {refusal}.")),
            })
        }
        Wish::Save => widgets::toast(sight.ctx, saving::save_now(sight.fight)),
        Wish::Measure => memory.tape.toggle(sight.ctx),
        Wish::Skip => levers.playback.skipping = true,
        Wish::Find(target) => {
            memory.found = Some(target).filter(|_| Some(target) != sight.stage.active);
            sight.units.get(&target).into_iter().for_each(|unit| levers.view.centre_on(unit.at));
        }
        Wish::Show(dialog) => {
            if dialog == Dialog::Load {
                memory.saves = saving::stored();
            }
            memory.dialog = dialog;
        }
        Wish::Open(fight) => {
            // What is left behind is kept, however far the AI had got.
            levers.commands.queue(saving::autosave_now);
            levers.commands.queue(|world: &mut World| stage::open(world, fight.map(|fight| *fight)));
        }
        Wish::Quit => drop(levers.commands.write_message(AppExit::Success)),
    }
}
