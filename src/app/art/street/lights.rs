//! The night: pools of lamplight, neon, and the grime and grain that the light falls on.

use glam::{Vec2, Vec3A, Vec4};

use super::brush::Brush;
use super::ink::{BLACK, Ink, WHITE};
use super::noise::cloud;
use super::shape::Shape;
use crate::content::layout::{Glow, Light};

const LAMP_REACH: f32 = 15.0;
const NEON_REACH: f32 = 12.0;

/// A light as a box to measure distance from.
pub struct Source {
    tube: Shape,
    reach: f32,
    colour: Vec3A,
}

impl Source {
    /// A smaller lamp, with `share` of the reach and of the power.
    pub fn dimmed(self, share: f32) -> Self {
        Self { reach: self.reach * share, colour: self.colour * share, ..self }
    }
}

/// The lights that reach the tile.
pub fn sources(brush: &Brush, lights: &[Light]) -> Vec<Source> {
    lights
        .iter()
        .map(|light| {
            let (reach, power) = if light.to.is_some() { (NEON_REACH, 1.5) } else { (LAMP_REACH, 1.45) };
            // Squared, because light on blue-grey ground would otherwise look washed out.
            let colour = ink(light.glow).channels() / 255.0;
            Source {
                tube: Shape::line(light.at, light.to.unwrap_or(light.at), 0.0),
                reach,
                colour: colour * colour * power,
            }
        })
        .filter(|source| brush.sees(source.tube.grown(source.reach)))
        .collect()
}

/// The light that reaches a point.
#[inline]
pub fn falling_on(at: Vec2, sources: &[Source]) -> Vec3A {
    let mut light = Vec3A::ZERO;
    for source in sources {
        let away = (source.tube.local(at).abs() - source.tube.half).max(Vec2::ZERO);
        let spent = away.length_squared() / (source.reach * source.reach);
        if spent < 1.0 {
            light += source.colour * ((1.0 - spent) * (1.0 - spent) / (1.0 + 5.0 * spent));
        }
    }
    light
}

/// Weathers and lights an upright area, which catches `exposure` of the light.
pub fn shine(brush: &mut Brush, area: Shape, sources: &[Source], exposure: f32) {
    let grime = brush.looped(|at| Vec4::splat(0.97 + 0.19 * cloud(at, 9.0) + 0.09 * cloud(at, 1.9)));
    let field = |at: Vec2| {
        let mut light = falling_on(at, sources);
        // Overlapping lamps level off instead of burning out to white.
        light *= exposure / (1.0 + 0.25 * light.max_element());
        light.extend(grime(at).x)
    };
    brush.wash(area, field, |colour, field, grain| {
        let light = Vec3A::from_vec4(field);
        colour * (field.w + 0.12 * grain) * (1.0 + 0.95 * light) + 24.0 * light
    });
}

/// The lamp or tube itself.
pub fn fixture(brush: &mut Brush, light: &Light) {
    let ink = ink(light.glow);
    let source = Shape::line(light.at, light.to.unwrap_or(light.at), 0.0);
    if !brush.sees(source.grown(2.0)) {
        return;
    }
    let around = |radius: f32| source.grown(radius).rounded(radius);
    if light.to.is_some() {
        brush.fill(around(0.26), BLACK.faded(0.6));
        halo(brush, source, 1.7, ink.faded(0.6));
        brush.fill(around(0.15), ink);
        brush.fill(around(0.06), WHITE.faded(0.9));
    } else {
        let hood = around(0.33).rounded(0.24);
        brush.shadow(hood, 0.4);
        brush.fill(hood, Ink::hex(0x1b1e27));
        halo(brush, source, 1.8, ink.faded(0.55));
        brush.fill(around(0.22), ink);
        brush.fill(around(0.14), Ink::hex(0xfffaf0));
    }
}

/// Glare that dies away within `reach` of a shape.
pub fn halo(brush: &mut Brush, source: Shape, reach: f32, ink: Ink) {
    brush.pattern(source.grown(reach), |at| {
        let left = (1.0 - source.distance(at) / reach).clamp(0.0, 1.0);
        ink.faded(left * left * left)
    });
}

fn ink(glow: Glow) -> Ink {
    Ink::hex(match glow {
        Glow::Warm => 0xffd196,
        Glow::White => 0xdbe6f2,
        Glow::Pink => 0xff4fb8,
        Glow::Cyan => 0x3fd8ff,
        Glow::Violet => 0xb07aff,
        Glow::Green => 0x58f09c,
    })
}
