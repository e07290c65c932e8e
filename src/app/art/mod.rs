//! Pictures, painted on the CPU at the size that they will be seen.

mod chase;
mod county;
pub mod soft;
mod sprites;
mod street;
mod table;

use glam::Vec2;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
pub use sprites::{Look, side_colour};

use crate::engine::{Board, Ground, Standing};

/// An opaque piece of the ground, whose top left is `origin`.
pub fn ground(ground: &Ground, origin: Vec2, pixels_per_unit: f32, width: u32, height: u32) -> Pixmap {
    match ground {
        Ground::Table(terrain) => table::paint(&terrain.layout, origin, pixels_per_unit, width, height),
        Ground::Street(terrain) => street::paint(&terrain.layout, origin, pixels_per_unit, width, height),
        Ground::Hexes(map) => county::paint(map, origin, pixels_per_unit, width, height),
        Ground::Track(track) => chase::paint(track.medium, ground.size().y, origin, pixels_per_unit, width, height),
    }
}

/// The length after which the ground repeats from left to right, if it does.
pub fn period(ground: &Ground) -> Option<f32> {
    matches!(ground, Ground::Track(_)).then_some(chase::PERIOD)
}

/// The ground with everything standing on it.
pub fn picture(board: &Board, centre: Vec2, pixels_per_unit: f32, width: u32, height: u32) -> Pixmap {
    let corner = (centre * pixels_per_unit - Vec2::new(width as f32, height as f32) / 2.0).round();
    let mut picture = ground(&board.ground, corner / pixels_per_unit, pixels_per_unit, width, height);
    let paint = PixmapPaint { quality: resvg::tiny_skia::FilterQuality::Bilinear, ..PixmapPaint::default() };
    for token in board.tokens.iter().filter(|token| token.standing != Standing::Gone) {
        if token.occupant.is_none_or(|occupant| board.token(occupant.vehicle).is_some_and(|vehicle| vehicle.open)) {
            let sprite = Look::of(token, token.is_down(), pixels_per_unit).paint();
            let at = token.pose.at * pixels_per_unit - corner;
            let place = Transform::from_translate(at.x, at.y).pre_rotate(token.pose.degrees());
            picture.draw_pixmap(
                0,
                0,
                sprite.as_ref(),
                &paint,
                place.pre_translate(sprite.width() as f32 / -2.0, sprite.height() as f32 / -2.0),
                None,
            );
        }
    }
    picture
}
