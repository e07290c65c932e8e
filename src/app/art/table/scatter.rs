//! Low cover: sandbags, ruins, hedges and drums.

use glam::{Vec2, vec2};

use super::rough::{self, LICHENS};
use crate::{
    app::art::street::{
        brush::Brush,
        ink::{BLACK, Ink, WHITE},
        noise::Scatter,
        shape::Shape,
    },
    content::layout::Layout,
    rules::skirmish::LowCover,
};

const SECTION: f32 = 2.0;

pub fn paint(brush: &mut Brush, layout: &Layout) {
    for row in &layout.cover {
        let size = vec2(f32::from(row.sections) * SECTION, LowCover::DEPTH);
        let line = Shape::turned(row.at, Vec2::from_angle(row.heading.to_radians()), size);
        let Some(&(_, kind)) = LowCover::IDS.iter().find(|(id, _)| *id == row.is && brush.sees(line.grown(3.0))) else {
            continue;
        };
        brush.blur(line.grown(0.6).rounded(1.2), 0.4, Ink::hex(0x3d3324).faded(0.85));
        brush.shadow(line.rounded(0.6), 1.5);
        for x in line.steps(SECTION, brush.view.grown(2.0)) {
            let section = line.part(x, 0.0, SECTION, LowCover::DEPTH);
            let chance = &mut Scatter::at(section.centre, 45);
            match kind {
                LowCover::Sandbags => sandbags(brush, section, chance),
                LowCover::Ruin => ruin(brush, section, chance),
                LowCover::Hedge => rough::clump(brush, section.centre, 1.45, LICHENS[0], chance),
                LowCover::Drums => drum(brush, section.centre + chance.offset(0.1), chance),
            }
        }
    }
}

fn sandbags(brush: &mut Brush, section: Shape, chance: &mut Scatter) {
    let bottom = [(-0.5, -0.45), (0.5, -0.45), (-0.5, 0.45), (0.5, 0.45)].map(|at| (at, 0x6a5c40));
    for ((x, y), cloth) in bottom.into_iter().chain([((-0.5, 0.0), 0x867651), ((0.5, 0.0), 0x7e6f4d)]) {
        let bag = section.part(x, y, 1.05, 0.72).rounded(0.3).moved(chance.offset(0.06));
        brush.fill(bag.grown(0.07), BLACK.faded(0.5));
        brush.fill(bag, Ink::hex(cloth));
        brush.blur(bag.grown(-0.2).moved(Vec2::splat(-0.06)), 0.1, WHITE.faded(0.1));
    }
}

fn ruin(brush: &mut Brush, section: Shape, chance: &mut Scatter) {
    for _ in 0..4 {
        rough::rock(brush, section.centre + chance.offset(1.5), chance.range(0.15, 0.35), chance);
    }
    for (x, y) in [(-0.5, -0.33), (0.5, -0.33), (-0.5, 0.33), (0.5, 0.33)] {
        let brick = section.part(x + y * 0.5, y, 0.95, 0.62).rounded(0.06);
        brush.fill(brick.grown(0.06), Ink::hex(0x26221e));
        brush.fill(brick, Ink::hex(chance.pick(&[0x6d665a, 0x5c564c, 0x5e4234, 0x463f37, 0x787062])));
    }
}

fn drum(brush: &mut Brush, at: Vec2, chance: &mut Scatter) {
    let lid = Shape::disc(at, 0.88);
    brush.fill(lid.grown(0.07), BLACK.faded(0.7));
    brush.fill(lid, Ink::hex(chance.pick(&[0x66382a, 0x4a5238, 0x5d5240])));
    brush.outline(lid.grown(-0.12), 0.12, WHITE.faded(0.2));
    brush.fill(Shape::disc(at + chance.direction() * 0.42, 0.13), BLACK.faded(0.6));
}
