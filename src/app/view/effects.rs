//! Tracers, sparks, smoke and debris. None of it feeds back into the fight.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use bevy_rapier2d::prelude::*;
use rand::{RngExt, SeedableRng};

use super::{Layer, Litter, Rush, Soft, View, tinted};
use crate::{
    app::{
        art::side_colour,
        stage::{Cast, Playback, Played},
    },
    dice::Generator,
    engine::{Cue, Gait, Target, Token},
    geometry::{Block, Pose},
};

const FLASH: Color = Color::srgb(1.0, 0.85, 0.5);
const FIRE: Color = Color::srgb(1.0, 0.45, 0.1);
const SMOKE: Color = Color::srgba(0.6, 0.6, 0.66, 0.3);
const TUMBLE_SECONDS: f32 = 1.3;

/// Drifts, grows and fades away.
#[derive(Component)]
pub struct Fading {
    seconds_left: f32,
    velocity: Vec2,
    growth: f32,
}

/// A piece of debris that rapier is still moving. When its time is up it stays where it lies.
#[derive(Component)]
pub struct Tumbling(f32);

pub struct Scatter(Generator);

impl Default for Scatter {
    fn default() -> Self {
        Self(Generator::seed_from_u64(0))
    }
}

#[derive(SystemParam)]
pub struct Fireworks<'w, 's> {
    commands: Commands<'w, 's>,
    soft: Res<'w, Soft>,
    view: Res<'w, View>,
    scatter: Local<'s, Scatter>,
}

impl Fireworks<'_, '_> {
    /// Effects are sized for the eye, so they grow with the board's units when the view is far out.
    fn unit(&self) -> f32 {
        (12.0 / self.view.scale()).max(1.0)
    }

    fn any_way(&mut self, speeds: std::ops::Range<f32>) -> Vec2 {
        Vec2::from_angle(self.scatter.0.random_range(0.0..TAU)) * self.scatter.0.random_range(speeds) * self.unit()
    }

    fn puff(&mut self, at: Vec2, colour: Color, size: f32, seconds_left: f32) {
        let (sprite, velocity) =
            (tinted(&self.soft.glow, colour, Vec2::splat(size * self.unit())), self.any_way(0.1..1.2));
        self.commands.spawn((
            Litter,
            sprite,
            Layer::Effects.place(Pose::new(at, 0.0)),
            Fading { seconds_left, velocity, growth: 1.3 },
        ));
    }

    fn streak(&mut self, strip: Block, velocity: Vec2, seconds_left: f32) {
        let sprite = tinted(&self.soft.streak, FLASH, strip.half * 2.0);
        self.commands.spawn((
            Litter,
            sprite,
            Layer::Effects.place(strip.pose()),
            Fading { seconds_left, velocity, growth: 0.0 },
        ));
    }

    fn sparks(&mut self, at: Vec2, count: usize) {
        for _ in 0..count {
            let velocity = self.any_way(4.0..15.0);
            self.streak(Block::strip(at, at + velocity * 0.06, 0.13 * self.unit()), velocity, 0.35);
        }
    }

    fn debris(&mut self, at: Vec2, paint: [u8; 3], count: usize) {
        for piece in 0..count {
            let size = Vec2::new(self.scatter.0.random_range(0.2..0.55), self.scatter.0.random_range(0.12..0.28))
                * self.unit();
            let colour = if piece % 2 == 0 {
                Color::srgb_u8(paint[0], paint[1], paint[2]).darker(0.2)
            } else {
                Color::srgb(0.42, 0.44, 0.5)
            };
            let velocity = self.any_way(3.0..13.0);
            let body = (
                RigidBody::Dynamic,
                Collider::cuboid(size.x / 2.0, size.y / 2.0),
                GravityScale(0.0),
                Restitution::coefficient(0.4),
            );
            let motion = (
                Velocity { linear: velocity, angular: velocity.x * 2.0 },
                Damping { linear_damping: 3.0, angular_damping: 3.0 },
            );
            let sprite = tinted(&self.soft.streak, colour, size);
            self.commands.spawn((
                Litter,
                Tumbling(TUMBLE_SECONDS),
                sprite,
                Layer::Fallen.place(Pose::new(at, velocity.y)),
                body,
                motion,
            ));
        }
    }

    fn explosion(&mut self, at: Vec2, size: f32) {
        self.puff(at, FLASH, size * 1.4, 0.2);
        for _ in 0..5 {
            let offset = self.any_way(0.0..size * 0.25);
            self.puff(at + offset, FIRE, size * 0.7, 0.55);
            self.puff(at - offset, SMOKE, size * 0.7, 1.1);
        }
        self.sparks(at, 16);
    }
}

pub fn spark(
    mut fireworks: Fireworks,
    mut played: MessageReader<Played>,
    playback: Res<Playback>,
    cast: Res<Cast>,
    tokens: Query<(&Token, &Transform)>,
) {
    let find = |target: &Target| {
        tokens
            .get(*cast.get(target)?)
            .ok()
            .map(|(token, place)| (token, place.translation.truncate() * Vec2::new(1.0, -1.0)))
    };
    for Played { cue, .. } in played.read().filter(|played| !played.skipped) {
        match cue {
            Cue::Attack { by, at, hit, melee } => {
                let Some(((_, from), (_, target))) = find(by).zip(find(at)) else { continue };
                let way = (target - from).normalize_or(Vec2::X);
                let to = if *hit { target } else { target + (way * 5.0 + way.perp() * 1.6) * fireworks.unit() };
                if !melee {
                    fireworks.puff(from + way * 1.2, FLASH, 2.2, 0.14);
                    fireworks.streak(Block::strip(from + way, to, 0.16 * fireworks.unit()), Vec2::ZERO, 0.3);
                }
                fireworks.sparks(to, if *hit { 9 } else { 2 });
            }
            Cue::Crash { by, at } => {
                fireworks.puff(*at, FLASH, 5.0, 0.2);
                fireworks.puff(*at, SMOKE, 4.0, 0.9);
                fireworks.sparks(*at, 22);
                fireworks.debris(*at, side_colour(find(by).and_then(|(token, _)| token.side)), 12);
            }
            Cue::Harm { target: target @ (Target::Vehicle(_) | Target::Cover(_)), left: 0, amount: 1.., .. } => {
                let Some((token, at)) = find(target) else { continue };
                fireworks.debris(at, side_colour(token.side), 8);
                if matches!(target, Target::Vehicle(_)) {
                    fireworks.explosion(at, 3.0 + token.size.x.min(6.0));
                }
            }
            Cue::Blast { outline } if !outline.is_empty() => {
                let centre = outline.iter().sum::<Vec2>() / outline.len() as f32;
                fireworks.explosion(centre, 2.0 * centre.distance(outline[0]) / fireworks.unit());
            }
            _ => {}
        }
    }
    if let Some((Cue::Move { unit: unit @ Target::Vehicle(_), gait: Gait::Slide | Gait::Stunt, .. }, _)) =
        playback.current()
        && let Some((token, _)) = find(unit)
    {
        fireworks.puff(token.pose.world(Vec2::X * -token.size.x * 0.35), SMOKE.with_alpha(0.2), 2.2, 0.7);
    }
}

pub fn fade(
    mut commands: Commands,
    mut fading: Query<(Entity, &mut Fading, &mut Transform, &mut Sprite)>,
    mut tumbling: Query<(Entity, &mut Tumbling)>,
    (time, rush): (Res<Time>, Res<Rush>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    for (entity, mut fading, mut transform, mut sprite) in &mut fading {
        // Even on a slow machine, each is seen for a frame.
        if fading.is_added() {
            continue;
        }
        let alpha = sprite.color.alpha() * (1.0 - seconds / fading.seconds_left).max(0.0);
        sprite.color.set_alpha(alpha);
        transform.translation += Vec3::new(fading.velocity.x - rush.speed * 0.2, -fading.velocity.y, 0.0) * seconds;
        transform.scale += fading.growth * seconds;
        fading.seconds_left -= seconds;
        if fading.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
    for (entity, mut tumbling) in &mut tumbling {
        tumbling.0 -= seconds;
        match tumbling.0 {
            0.0.. => {}
            // In a chase it is left behind.
            _ if rush.speed > 0.0 => commands.entity(entity).despawn(),
            _ => drop(commands.entity(entity).remove::<(Tumbling, RigidBody, Collider, Velocity)>()),
        }
    }
    if !fading.is_empty() || !tumbling.is_empty() {
        redraw.write(RequestRedraw);
    }
}
