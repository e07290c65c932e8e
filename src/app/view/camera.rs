//! Keeps the action in frame.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    window::RequestRedraw,
};
use bevy_egui::egui;

use crate::{
    app::stage::{Cast, Playback, Played, Restaged, Stage},
    engine::{Cue, Ground, Standing, Target, Token},
};

/// Points kept clear round whatever is framed: to its sides, above it, and below for the action bar.
const MARGINS: egui::Margin = egui::Margin { left: 70, right: 70, top: 80, bottom: 127 };
/// The share of the way to its goal that the camera has left after a second.
const LAG: f32 = 0.002;

/// Which part of the board is on the screen.
#[derive(Resource)]
pub struct View {
    /// The part of the window that shows the board, and the whole window, in points.
    pub port: egui::Rect,
    pub window: egui::Rect,
    pub pixels_per_point: f32,
    now: Framing,
    goal: Framing,
    /// The scale that the player last chose, which is used whenever the action fits.
    liked: f32,
    /// The size of the board, if it has edges.
    extent: Option<Vec2>,
    /// False until the first framing of a fight, which is a cut rather than a move.
    settled: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Framing {
    centre: Vec2,
    /// Points to a unit of the board.
    scale: f32,
}

impl Default for View {
    fn default() -> Self {
        let (framing, window) = (
            Framing { centre: Vec2::ZERO, scale: 15.0 },
            egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1456.0, 819.0)),
        );
        Self {
            port: window.with_min_y(50.0).with_max_x(1128.0),
            window,
            pixels_per_point: 1.1,
            now: framing,
            goal: framing,
            liked: framing.scale,
            extent: None,
            settled: false,
        }
    }
}

impl View {
    pub fn scale(&self) -> f32 {
        self.now.scale
    }

    pub fn to_screen(&self, place: Vec2) -> egui::Pos2 {
        let offset = (place - self.now.centre) * self.now.scale;
        self.port.center() + egui::vec2(offset.x, offset.y)
    }

    pub fn to_board(&self, point: egui::Pos2) -> Vec2 {
        let offset = (point - self.port.center()) / self.now.scale;
        self.now.centre + Vec2::new(offset.x, offset.y)
    }

    /// The pixels to a unit that pictures should be painted at: a power of two, so that they are seldom painted again.
    pub fn detail(&self) -> f32 {
        (self.goal.scale * self.pixels_per_point * 0.85).log2().ceil().exp2().clamp(0.25, 128.0)
    }

    pub fn pan(&mut self, points: egui::Vec2) {
        self.now.centre -= Vec2::new(points.x, points.y) / self.now.scale;
        self.goal = self.now;
    }

    /// Zooms, keeping what is under a point where it is.
    pub fn zoom(&mut self, factor: f32, about: egui::Pos2) {
        let place = self.to_board(about);
        self.now.scale = (self.now.scale * factor).clamp(0.3, 70.0);
        self.pan(about - self.to_screen(place));
        self.liked = self.now.scale;
    }

    /// Whether two places this far apart can both be shown without drawing back too far.
    pub fn could_fit(&self, span: Vec2) -> bool {
        let room = (self.port - MARGINS).size() / (self.liked * 0.7);
        span.abs().cmplt(Vec2::new(room.x, room.y)).all()
    }

    pub fn centre_on(&mut self, place: Vec2) {
        self.goal.centre = place;
    }

    fn show_exactly(&mut self, places: impl IntoIterator<Item = Vec2>) {
        let (now, settled) = (self.now, std::mem::take(&mut self.settled));
        self.keep_in_frame(places, true);
        if settled {
            self.now = now;
        }
    }

    /// Moves no more than it must to show these places. With `closely`, it also returns to the liked scale.
    pub fn keep_in_frame(&mut self, places: impl IntoIterator<Item = Vec2>, closely: bool) {
        let Some((low, high)) =
            places.into_iter().map(|place| (place, place)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        else {
            return;
        };
        let room = self.port - MARGINS;
        let (size, off_centre) =
            (Vec2::new(room.width(), room.height()).max(Vec2::splat(50.0)), room.center() - self.port.center());
        let scale =
            (size / (high - low).max(Vec2::ONE)).min_element().min(if closely { self.liked } else { self.goal.scale });
        let (all_slack, shift) =
            (((size / scale - (high - low)) / 2.0).max(Vec2::ZERO), Vec2::new(off_centre.x, off_centre.y) / scale);
        let (middle, slack) = (
            low.midpoint(high) - shift,
            if self.settled { all_slack * if closely { 0.6 } else { 1.0 } } else { Vec2::ZERO },
        );
        // Where there is a choice, the view stays over the board rather than the dark beyond it.
        let half = Vec2::new(self.port.width(), self.port.height()) / scale / 2.0;
        let on_board =
            |centre: Vec2, extent: Vec2| centre.clamp(half.min(extent / 2.0), (extent - half).max(extent / 2.0));
        let centre = self.goal.centre.clamp(middle - slack, middle + slack);
        let centre =
            self.extent.map_or(centre, |extent| on_board(centre, extent).clamp(middle - all_slack, middle + all_slack));
        self.goal = Framing { centre, scale };
        if !std::mem::replace(&mut self.settled, true) {
            self.now = self.goal;
        }
    }
}

pub fn spawn(mut commands: Commands) {
    // The pictures have smooth edges of their own, and these would halve a software renderer's speed.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Action<'w, 's> {
    stage: Res<'w, Stage>,
    playback: Res<'w, Playback>,
    cast: Res<'w, Cast>,
    tokens: Query<'w, 's, &'static Token>,
    played: MessageReader<'w, 's, Played>,
    restaged: MessageReader<'w, 's, Restaged>,
}

pub fn follow(
    mut view: ResMut<View>,
    mut action: Action,
    time: Res<Time>,
    camera: Single<(&mut Transform, &mut Projection)>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_port: Local<Option<egui::Rect>>,
) {
    let (board, resized) = (&action.stage.board, last_port.replace(view.port) != Some(view.port));
    if action.restaged.read().any(|how| *how == Restaged::Anew) {
        view.settled = false;
        view.extent = (!matches!(board.ground, Ground::Track(_))).then(|| board.ground.size());
        view.liked = match board.ground {
            Ground::Street(_) | Ground::Track(_) => 15.0,
            Ground::Table(_) => 8.0,
            Ground::Hexes(_) => 11.0,
        };
        let fighters = board.tokens.iter().filter(|token| token.side.is_some() && token.standing == Standing::Fighting);
        // In a vast scene, the first few are a better opening than all of them as dots.
        view.keep_in_frame(
            fighters.take(24).map(|token| token.pose.at).filter(|_| !matches!(board.ground, Ground::Track(_))),
            true,
        );
    }
    if let Ground::Track(track) = &board.ground
        && (action.stage.is_changed() || !view.settled || resized)
    {
        // The whole of a chase is always in view, from the last vehicle to the square of escape.
        let ends =
            [track.place(track.pursuer, 0), track.place(track.pursuer + track.bands.len() as i32 + 1, track.lanes)];
        let vehicles =
            board.tokens.iter().filter(|token| token.standing == Standing::Fighting).map(|token| token.pose.at);
        view.show_exactly(vehicles.chain(ends));
    }
    let place = |target: &Target| {
        let token = action.tokens.get(*action.cast.get(target)?).ok()?;
        let vehicle = token.occupant.and_then(|it| action.tokens.get(*action.cast.get(&it.vehicle.into())?).ok());
        Some(vehicle.unwrap_or(token).pose.at)
    };
    for Played { cue, .. } in action.played.read().filter(|played| !played.skipped) {
        match cue {
            Cue::Move { trail, .. } => view.keep_in_frame(trail.iter().map(|pose| pose.at), false),
            Cue::Attack { by, at, .. } => view.keep_in_frame([by, at].into_iter().filter_map(place), false),
            Cue::Blast { outline } => view.keep_in_frame(outline.iter().copied(), false),
            _ => {}
        }
    }

    let eased = 1.0 - LAG.powf(time.delta_secs() * action.playback.speed.clamp(1.0, 4.0));
    let View { now, goal, .. } = *view;
    let arrived = now.centre.distance(goal.centre) * now.scale < 1.0 && (now.scale / goal.scale - 1.0).abs() < 0.002;
    view.now = if arrived || action.playback.speed >= Playback::INSTANT {
        goal
    } else {
        Framing { centre: now.centre.lerp(goal.centre, eased), scale: now.scale.lerp(goal.scale, eased) }
    };
    if now != goal {
        redraw.write(RequestRedraw);
    }
    let (mut transform, mut projection) = camera.into_inner();
    let middle = view.to_board(view.window.center());
    transform.translation = Vec3::new(middle.x, -middle.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        let size = view.window.size() / view.scale();
        projection.scaling_mode = bevy::camera::ScalingMode::Fixed { width: size.x, height: size.y };
    }
}
