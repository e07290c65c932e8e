//! What stands on a flat roof.

use glam::{Vec2, vec2};

use super::brush::Brush;
use super::ink::{BLACK, Ink, WHITE};
use super::lights::halo;
use super::noise::Scatter;
use super::shape::Shape;

pub const METAL: Ink = Ink::hex(0x3e475f);
const DARK_METAL: Ink = Ink::hex(0x2a3145);
/// The side of the square that each small thing has to itself.
const PLOT: f32 = 4.0;

/// Furnishes a deck with one landmark and scattered plant. `inks` are its floor and its parapet.
pub fn furnish(brush: &mut Brush, deck: Shape, inks: (Ink, Ink), scatter: &mut Scatter) {
    if deck.half.y < 0.1 {
        return;
    }
    let mut rests = vec![deck];
    if deck.half.y > 3.5 {
        let length = (deck.half.x * 2.0 - PLOT).min(deck.half.y * 1.5).clamp(5.0, 14.0);
        let x = (deck.half.x - length / 2.0) * scatter.pick(&[-1.0, 1.0]);
        let width = (deck.half.y * 2.0).min(length * scatter.range(0.75, 1.0));
        let y = (deck.half.y - width / 2.0) * scatter.pick(&[-1.0, 1.0]);
        let site = deck.part(x, y, length, width);
        rests = deck.without(vec![(x - length / 2.0, x + length / 2.0)]);
        rests.push(deck.part(x, -y.signum() * width / 2.0, length, deck.half.y * 2.0 - width));
        match scatter.below(9) {
            0 if width > 10.0 => helipad(brush, site),
            0 | 3 | 4 | 5 => penthouse(brush, site.grown(-0.7), inks, scatter),
            1 | 6 | 8 => solar_panels(brush, site),
            _ => skylight(brush, site.part(0.0, 0.0, length * 0.75, width * 0.5), scatter),
        }
    }
    for rest in rests {
        for cell in rest.cells(Vec2::splat(PLOT), brush.view) {
            plant(brush, rest.part(cell.x, cell.y, PLOT, PLOT));
        }
    }
}

fn plant(brush: &mut Brush, plot: Shape) {
    let scatter = &mut Scatter::at(plot.centre, 10);
    let plot = plot.moved(scatter.offset(0.35));
    match scatter.below(17) {
        0 | 1 => cooler(brush, plot.part(0.0, 0.0, 2.9, 1.6)),
        2 => {
            for y in [-0.8, 0.8] {
                cooler(brush, plot.part(0.0, y, 1.9, 1.2));
            }
        }
        3 => water_tank(brush, plot.centre),
        4 | 5 => skylight(brush, plot.part(0.0, 0.0, 2.6, 1.6), scatter),
        6 | 7 => {
            for x in [-0.95, 0.0, 0.95].into_iter().take(1 + scatter.below(3)) {
                fan(brush, plot.point(x, 0.0), 0.32);
            }
        }
        8 | 9 => duct(brush, plot),
        10 => mast(brush, plot),
        _ => {}
    }
}

/// A metal box with a lit edge and a shadow.
pub fn housing(brush: &mut Brush, shape: Shape, height: f32, ink: Ink) {
    brush.shadow(shape, height);
    brush.fill(shape, ink);
    brush.outline(shape.grown(-0.04), 0.08, WHITE.faded(0.14));
}

pub fn fan(brush: &mut Brush, at: Vec2, radius: f32) {
    let cowl = Shape::disc(at, radius);
    housing(brush, cowl, 0.3, METAL);
    brush.fill(cowl.grown(-radius * 0.2), Ink::hex(0x10131d));
    if brush.shows(0.12) {
        for blade in 0..5 {
            let way = Vec2::from_angle(blade as f32 * std::f32::consts::TAU / 5.0 + at.x);
            brush.fill(Shape::line(at, at + way * radius * 0.72, radius * 0.3).rounded(0.1), DARK_METAL);
        }
    }
    brush.fill(Shape::disc(at, radius * 0.2), Ink::hex(0x58627e));
}

fn cooler(brush: &mut Brush, unit: Shape) {
    housing(brush, unit.rounded(0.1), 0.9, METAL);
    let radius = unit.half.y * 0.78;
    fan(brush, unit.point(unit.half.y - unit.half.x, 0.0), radius);
    let grille = unit.part(unit.half.y - 0.08, 0.0, (unit.half.x - unit.half.y) * 2.0 - 0.16, radius * 1.8);
    for x in grille.steps(0.18, brush.view) {
        brush.fill(grille.part(x, 0.0, 0.08, grille.half.y * 2.0), BLACK.faded(0.5));
    }
}

fn duct(brush: &mut Brush, plot: Shape) {
    let (run, branch) = (plot.part(0.0, -0.9, 3.2, 0.6), plot.part(1.3, 0.0, 0.6, 1.8));
    for pipe in [branch.lengthwise(), run] {
        housing(brush, pipe.rounded(0.12), 0.5, DARK_METAL);
        for x in pipe.steps(0.7, brush.view) {
            brush.fill(pipe.part(x, 0.0, 0.06, 0.66), WHITE.faded(0.14));
        }
    }
    housing(brush, plot.part(1.15, 1.0, 1.2, 1.2).rounded(0.08), 0.7, METAL);
    fan(brush, plot.point(1.15, 1.0), 0.42);
}

fn water_tank(brush: &mut Brush, at: Vec2) {
    let tank = Shape::disc(at, 1.35);
    housing(brush, tank, 1.7, Ink::hex(0x433c4c));
    // The conical lid is bright on the side away from its shadow.
    brush.pattern(tank.grown(-0.12), |at| {
        let lit = at.normalize_or_zero().dot(vec2(-0.6, -0.8));
        if lit > 0.0 { WHITE.faded(lit * 0.13) } else { BLACK.faded(-lit * 0.4) }
    });
    for rib in 0..5 {
        let way = Vec2::from_angle(rib as f32 * std::f32::consts::PI / 5.0) * 1.23;
        brush.fill(Shape::line(at - way, at + way, 0.04), BLACK.faded(0.35));
    }
    housing(brush, Shape::disc(at, 0.22), 0.2, METAL);
}

/// An aerial with a warning light.
fn mast(brush: &mut Brush, plot: Shape) {
    for corner in plot.grown(-1.1).corners() {
        brush.fill(Shape::line(plot.centre, corner, 0.06), METAL);
        brush.fill(Shape::disc(corner, 0.12), METAL);
    }
    housing(brush, plot.part(0.0, 0.0, 0.55, 0.55), 1.0, DARK_METAL);
    beacon(brush, plot.centre, Ink::hex(0xe8506a));
}

pub fn beacon(brush: &mut Brush, at: Vec2, ink: Ink) {
    halo(brush, Shape::disc(at, 0.0), 0.9, ink.faded(0.45));
    brush.fill(Shape::disc(at, 0.1), ink);
}

pub fn skylight(brush: &mut Brush, frame: Shape, scatter: &mut Scatter) {
    let frame = frame.lengthwise();
    let (glass, lit) = scatter.pick(&[(0x1d3350, false), (0x1d3350, false), (0x6b583f, true), (0x3f4f7c, true)]);
    let glass = Ink::hex(glass);
    housing(brush, frame, 0.4, DARK_METAL);
    if lit {
        halo(brush, frame, 1.3, glass.faded(0.35));
    }
    let opening = frame.grown(-0.1);
    let pane = opening.half * 2.0 / (opening.half * 2.0 / 1.1).round().max(Vec2::ONE);
    for at in opening.cells(pane, brush.view) {
        let shape = opening.part(at.x, at.y, pane.x - 0.12, pane.y - 0.12);
        brush.fill(shape, glass.faded(Scatter::at(shape.centre, 11).range(0.6, 1.0)));
        brush.fill(shape.sides(0.12)[0], WHITE.faded(0.1));
    }
}

fn solar_panels(brush: &mut Brush, site: Shape) {
    for at in site.cells(vec2(1.3, 2.5), brush.view) {
        let panel = site.part(at.x, at.y, 1.22, 1.9);
        brush.fill(panel.moved(vec2(0.06, 0.3)), BLACK.faded(0.45));
        brush.fill(panel, Ink::hex(0x465578));
        brush.fill(panel.grown(-0.05), Ink::hex(0x15244a));
        brush.fill(panel.part(0.0, -0.45, 1.1, 0.9), Ink::hex(0x4a78d8).faded(0.12));
        for line in [panel.part(0.0, 0.0, 0.03, 1.8), panel.part(0.0, -0.3, 1.1, 0.03), panel.part(0.0, 0.3, 1.1, 0.03)]
        {
            brush.fill(line, WHITE.faded(0.16));
        }
    }
}

/// An upper storey, with plant of its own.
fn penthouse(brush: &mut Brush, block: Shape, (floor, parapet): (Ink, Ink), scatter: &mut Scatter) {
    housing(brush, block, 2.0, parapet);
    brush.fill(block, BLACK.faded(0.15));
    let top = block.grown(-0.3);
    brush.fill(top, floor);
    brush.fill(top, WHITE.faded(0.045));
    brush.outline(top.grown(-0.08), 0.16, BLACK.faded(0.35));
    if scatter.chance(0.5) {
        let strip = Ink::hex(scatter.pick(&[0xd05cae, 0x8f74e8, 0x4f9fd8]));
        for side in block.sides(0.1).into_iter().skip(scatter.below(3)).take(2) {
            halo(brush, side, 1.0, strip.faded(0.3));
            brush.fill(side, strip.faded(0.8));
        }
    }
    for cell in top.cells(Vec2::splat(PLOT), brush.view) {
        plant(brush, top.part(cell.x, cell.y, PLOT, PLOT));
    }
}

fn helipad(brush: &mut Brush, site: Shape) {
    let radius = site.half.min_element() - 0.3;
    let pad = Shape::disc(site.centre, radius);
    housing(brush, pad, 1.0, Ink::hex(0x232b3b));
    brush.outline(pad.grown(-radius * 0.26), 0.28, Ink::hex(0xc9a53c).faded(0.55));
    for bar in [pad.part(-1.1, 0.0, 0.5, 3.6), pad.part(1.1, 0.0, 0.5, 3.6), pad.part(0.0, 0.0, 1.8, 0.5)] {
        brush.fill(bar, Ink::hex(0x7c869e));
    }
    for lamp in 0..8 {
        let way = Vec2::from_angle((lamp as f32 + 0.5) * std::f32::consts::FRAC_PI_4);
        beacon(brush, pad.centre + way * (radius - 0.4), Ink::hex(0x8fa8ff));
    }
}
