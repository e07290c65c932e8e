//! Gives each token its sprites and its collider.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use bevy_rapier2d::prelude::*;

use super::{Layer, Soft, View, image, tinted};
use crate::{
    app::{
        art::Look,
        stage::{Aboard, Crew, Playback},
    },
    engine::{Cue, Gait, Hp, Occupant, Sdp, Seat, Standing, Target, Token},
    geometry::Pose,
    rules::red,
};

#[derive(Resource, Default)]
pub struct Sprites(HashMap<Look, Handle<Image>>);

/// What a token's sprites were last made for.
#[derive(Component, PartialEq)]
pub struct Outfit {
    look: Look,
    out: bool,
    smoking: bool,
    lit: bool,
    racing: bool,
    aboard: bool,
}

#[derive(Component)]
pub struct Shadow;

/// The height that a token is drawn at, which climbs or sinks toward its true one.
#[derive(Component)]
pub struct Lift(f32);

pub fn lift(mut tokens: Query<(&Token, &mut Lift)>, time: Res<Time>, mut redraw: MessageWriter<RequestRedraw>) {
    for (token, mut lift) in tokens.iter_mut().filter(|(token, lift)| token.height != lift.0) {
        let most = time.delta_secs() * (token.height - lift.0).abs().max(10.0) * 3.0;
        lift.0 = token.height.clamp(lift.0 - most, lift.0 + most);
        redraw.write(RequestRedraw);
    }
}

type Wearer<'a> = (
    Entity,
    &'a Token,
    Option<&'a Sdp>,
    Option<&'a Hp>,
    (Option<&'a red::Vehicle>, Option<&'a red::ChasePosition>),
    Has<Aboard>,
    Option<&'a Outfit>,
);

pub fn dress(
    mut commands: Commands,
    tokens: Query<Wearer>,
    view: Res<View>,
    soft: Res<Soft>,
    mut sprites: ResMut<Sprites>,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, token, sdp, hp, (vehicle, chase), aboard, worn) in &tokens {
        let is_person = matches!(token.target, Target::Person(_));
        let out = token.is_down()
            || (!is_person && sdp.map(|it| it.0).or(hp.map(|it| it.0)).is_some_and(|gauge| gauge.empty()));
        let outfit = Outfit {
            look: Look::of(token, out, view.detail() * 1.25),
            out,
            smoking: sdp.is_some_and(|sdp| sdp.0.under_half()) || (out && matches!(token.target, Target::Vehicle(_))),
            lit: !out && vehicle.is_some_and(|vehicle| vehicle.started),
            racing: !out && chase.is_some_and(|position| position.halt.is_none()),
            aboard,
        };
        if worn == Some(&outfit) {
            continue;
        }
        let picture =
            sprites.0.entry(outfit.look.clone()).or_insert_with(|| images.add(image(outfit.look.paint()))).clone();
        let (size, mut entity) = (Look::size(token, out), commands.entity(entity));
        entity.despawn_children().insert_if_new((
            Layer::Vehicles.place(token.pose),
            Visibility::default(),
            Lift(token.height),
        ));
        entity.with_children(|parts| {
            let framed = size * outfit.look.overhang();
            parts.spawn(tinted(
                &picture,
                if out && is_person { Color::srgb(0.55, 0.55, 0.6) } else { Color::WHITE },
                framed,
            ));
            parts.spawn((
                Shadow,
                tinted(&picture, Color::srgba(0.0, 0.0, 0.0, 0.6), framed * 1.04),
                Transform::from_xyz(0.0, 0.0, -0.5),
            ));
            if outfit.lit {
                let (beam, below) = (
                    Vec2::new(9.0 + size.x, 4.0 + size.y * 1.5),
                    (Layer::Light as u8 as f32 - Layer::Vehicles as u8 as f32) * 10.0,
                );
                parts.spawn((
                    tinted(&soft.beam, Color::srgba(1.0, 0.93, 0.75, 0.16), beam),
                    Transform::from_xyz((size.x + beam.x) / 2.0 - 0.4, 0.0, below),
                ));
                parts.spawn((
                    tinted(&soft.glow, Color::srgba(1.0, 0.1, 0.12, 0.2), Vec2::splat(size.y * 1.9)),
                    Transform::from_xyz(-size.x / 2.0, 0.0, below),
                ));
            }
            // Tail lights smeared by speed, which still say so when the scenery is at rest.
            for side in [-0.33, 0.33].into_iter().filter(|_| outfit.racing) {
                let smear = Sprite {
                    flip_x: true,
                    ..tinted(&soft.beam, Color::srgba(1.0, 0.15, 0.2, 0.55), Vec2::new(7.0, 0.7))
                };
                parts.spawn((smear, Transform::from_xyz(-size.x / 2.0 - 3.3, side * size.y, -1.0)));
            }
            if outfit.smoking {
                let ember = if out { Color::srgba(1.0, 0.42, 0.08, 0.5) } else { Color::NONE };
                parts.spawn((
                    tinted(&soft.glow, ember, Vec2::splat(size.y * 1.7)),
                    Transform::from_xyz(size.x * 0.22, 0.0, 0.1),
                ));
                for (back, spread, thickness) in [(0.3, 1.5, 0.42), (0.02, 2.1, 0.26), (-0.3, 2.7, 0.14)] {
                    let puff = tinted(
                        &soft.glow,
                        Color::srgba(0.5, 0.5, 0.56, thickness),
                        Vec2::splat(size.y.max(1.2) * spread),
                    );
                    parts.spawn((puff, Transform::from_xyz(size.x * back, (0.3 - back) * size.y, 15.0)));
                }
            }
        });
        // Occupants are picked by way of their vehicle.
        if aboard || (out && !matches!(token.target, Target::Vehicle(_) | Target::Person(_))) {
            entity.remove::<Collider>();
        } else {
            entity.insert(Collider::cuboid(size.x / 2.0, size.y / 2.0));
        }
        entity.insert(outfit);
    }
}

type Placed<'a> = (
    (&'a Token, &'a Lift),
    &'a Outfit,
    Option<(&'a Aboard, &'a Occupant)>,
    &'a mut Transform,
    &'a mut Visibility,
    &'a Children,
);

pub fn place(
    mut tokens: Query<Placed>,
    vehicles: Query<(&Token, &Crew)>,
    mut shadows: Query<&mut Transform, (With<Shadow>, Without<Token>)>,
    seats: Query<(&Token, &Occupant)>,
    playback: Res<Playback>,
) {
    // A jump rises and falls, though the rules give it no height.
    let leap = |target: Target| match playback.current() {
        Some((Cue::Move { unit, gait: Gait::Air, .. }, share)) if *unit == target => 24.0 * share * (1.0 - share),
        _ => 0.0,
    };
    for ((token, lift), outfit, aboard, mut transform, mut visibility, parts) in &mut tokens {
        let (mut pose, mut height, mut shown) =
            (token.pose, lift.0 + leap(token.target), token.standing != Standing::Gone);
        if let Some((occupant, (vehicle, crew))) =
            aboard.and_then(|(aboard, occupant)| Some((occupant, vehicles.get(aboard.0).ok()?)))
        {
            let ahead = seats
                .iter_many(crew.iter())
                .filter(|(other, seat)| seat.seat == occupant.seat && other.target < token.target)
                .count();
            let back =
                if occupant.seat == Seat::Driver { 0.0 } else { (ahead + usize::from(vehicle.open)) as f32 * 0.28 };
            pose = Pose::new(vehicle.pose.world(Vec2::X * -vehicle.size.x * back.min(0.45)), vehicle.pose.heading);
            height = vehicle.height + leap(vehicle.target);
            shown &= vehicle.standing != Standing::Gone && (vehicle.open || occupant.seat == Seat::Roof);
        }
        let layer = match token.target {
            _ if height > 0.0 => Layer::Aloft,
            Target::Person(_) if !outfit.out || aboard.is_some() => Layer::People,
            Target::Vehicle(_) => Layer::Vehicles,
            Target::Cover(_) if !outfit.out => Layer::Cover,
            _ => Layer::Fallen,
        };
        let mut placed = layer.place(pose);
        placed.translation.z += (height / 100.0).min(5.0) + if aboard.is_some() { 1.0 } else { 0.0 };
        transform.set_if_neq(placed);
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });

        // Light comes from the top left, whichever way a token faces; the higher it is, the farther its shadow falls.
        let fall = Vec2::from_angle(pose.heading).rotate(Vec2::new(0.7, -1.0))
            * (token.size.y.min(4.0) * 0.08 + height.sqrt() * 1.1);
        let mut own = shadows.iter_many_mut(parts.iter());
        while let Some(mut shadow) = own.fetch_next() {
            shadow.set_if_neq(Transform::from_translation(fall.extend(if height > 0.0 { -9.0 } else { -0.5 })));
        }
    }
}

/// Finds the token under the pointer.
#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    rapier: ReadRapierContext<'w, 's>,
    tokens: Query<'w, 's, &'static Token>,
}

impl Picker<'_, '_> {
    /// The nearest within `slack` of a place.
    pub fn pick(&self, place: Vec2, slack: f32) -> Option<Target> {
        let on_the_board = |entity| self.tokens.get(entity).is_ok_and(|token| token.standing != Standing::Gone);
        let (point, filter) = (Vec2::new(place.x, -place.y), QueryFilter::new().predicate(&on_the_board));
        let (entity, nearest) = self.rapier.single().ok()?.project_point(point, slack, true, filter)?;
        self.tokens.get(entity).ok().filter(|_| nearest.point.distance(point) <= slack).map(|token| token.target)
    }
}
