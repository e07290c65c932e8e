//! Tokens, from the SVG files under `assets/art`.

use glam::{UVec2, Vec2};
use resvg::{
    tiny_skia::{BlendMode, Color, Paint, Pixmap, Rect, Transform},
    usvg,
};

use crate::{
    engine::{SideId, Target, Token},
    library::ASSETS,
};

const SIDE_COLOURS: [[u8; 3]; 6] =
    [[53, 200, 240], [255, 138, 61], [190, 140, 255], [170, 225, 80], [255, 110, 180], [245, 215, 90]];
const NO_SIDE: [u8; 3] = [132, 139, 156];
/// Clear pixels round a sprite, so that its edges are smooth at any angle.
const MARGIN: u32 = 2;
const LONGEST_SIDE: f32 = 1024.0;
/// A person's footprint is their feet; this shows their shoulders and what they hold.
const SMALLEST_PERSON: f32 = 1.5;

pub fn side_colour(side: Option<SideId>) -> [u8; 3] {
    side.map_or(NO_SIDE, |side| SIDE_COLOURS[side.index() % SIDE_COLOURS.len()])
}

/// Everything that decides a sprite's pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    art: String,
    colour: [u8; 3],
    wrecked: bool,
    pixels: UVec2,
}

impl Look {
    pub fn of(token: &Token, out: bool, pixels_per_unit: f32) -> Self {
        let rubble = out && matches!(token.target, Target::Cover(_));
        let art = if rubble { "rubble" } else { &token.art };
        let wrecked = out && matches!(token.target, Target::Vehicle(_));
        Self { wrecked, ..Self::named(art, token.side, Self::size(token, out) * pixels_per_unit) }
    }

    pub fn named(art: &str, side: Option<SideId>, pixels: Vec2) -> Self {
        let pixels = pixels * (LONGEST_SIDE / pixels.max_element()).min(1.0);
        Self {
            art: art.to_owned(),
            colour: side_colour(side),
            wrecked: false,
            pixels: pixels.round().max(Vec2::ONE).as_uvec2(),
        }
    }

    /// The size that a token is drawn at, which for a vehicle is its true size.
    pub fn size(token: &Token, out: bool) -> Vec2 {
        match token.target {
            Target::Person(_) if token.occupant.is_some() => token.size.max(Vec2::splat(1.1)),
            Target::Person(_) if token.art == "person_down" => Vec2::new(1.8, 1.0),
            Target::Person(_) => (token.size * 1.35).max(Vec2::splat(SMALLEST_PERSON)),
            Target::Cover(_) if out => token.size.max(Vec2::splat(1.4)),
            _ => token.size,
        }
    }

    /// How much larger than the token the picture is, for its margin.
    pub fn overhang(&self) -> Vec2 {
        (self.pixels + 2 * MARGIN).as_vec2() / self.pixels.as_vec2()
    }

    pub fn paint(&self) -> Pixmap {
        let size = self.pixels + 2 * MARGIN;
        let mut pixmap = Pixmap::new(size.x, size.y).expect("a sprite is at least a pixel");
        self.draw(&self.art, &mut pixmap);
        if self.wrecked {
            let mut soot = Paint { blend_mode: BlendMode::SourceAtop, ..Paint::default() };
            soot.set_color(Color::from_rgba8(14, 12, 12, 196));
            let whole = Rect::from_xywh(0.0, 0.0, size.x as f32, size.y as f32).expect("a sprite is at least a pixel");
            pixmap.fill_rect(whole, &soot, Transform::identity(), None);
            self.draw("scorch", &mut pixmap);
        }
        pixmap
    }

    fn draw(&self, art: &str, pixmap: &mut Pixmap) {
        // A mod may name art that there is none of, and must still be seen.
        let file = [art, "compact_groundcar"].into_iter().find_map(|art| ASSETS.get_file(format!("art/{art}.svg")));
        let [red, green, blue] = self.colour;
        let svg = file.and_then(|file| file.contents_utf8()).unwrap_or_default().replacen(
            "<svg ",
            &format!("<svg color=\"rgb({red},{green},{blue})\" "),
            1,
        );
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).expect("the built-in art is valid");
        let scale = self.pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
        resvg::render(
            &tree,
            Transform::from_row(scale.x, 0.0, 0.0, scale.y, MARGIN as f32, MARGIN as f32),
            &mut pixmap.as_mut(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Listing, library::Library};

    #[test]
    fn every_built_in_vehicle_and_token_has_art_of_its_own() {
        let library = Library::built_in();
        let vehicles = library
            .shelves
            .iter()
            .flat_map(|shelf| shelf.list(Listing::Vehicles))
            .map(|row| row["art"].as_str().unwrap().to_owned());
        let tokens =
            library.scene_ids().flat_map(|id| library.scene(id).unwrap().board(None).tokens).map(|token| token.art);
        for art in vehicles.chain(tokens).collect::<std::collections::BTreeSet<_>>() {
            assert!(ASSETS.contains(format!("art/{art}.svg")), "{art}");
            let sprite = Look::named(&art, None, Vec2::splat(32.0)).paint();
            assert!(sprite.pixels().iter().filter(|pixel| pixel.alpha() > 0).count() > 200, "{art}");
        }
    }
}
