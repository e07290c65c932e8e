//! A chase that has stopped, carried on as a fight on a strip of road or water.

use super::{Course, band};
use crate::{
    content::layout::{Area, Building, Exit, Glow, Layout, Light, Road, Surface},
    engine::{Ending, Medium},
    geometry::{Pose, Vec2},
    rules::red::{Goal, Red, Street, Terms, driving::CRAWL},
};

/// A longer range is closed to this before the fight begins, in metres.
const FARTHEST: u32 = 60;
/// The open ground beyond the farthest vehicle, at each end.
const RUN_OFF: f32 = 50.0;
/// The depth of the pavement or quay, and of the buildings behind it.
const VERGE: f32 = 12.0;
const BLOCK: Vec2 = Vec2::new(26.0, 16.0);

impl Red {
    pub(crate) fn carry_on(&self) -> Option<Self> {
        let (course, outcome) = (self.terms.course.as_ref()?, self.outcome?);
        let mut present = self.vehicles.iter().filter(|vehicle| !vehicle.is_gone());
        let stopped = present.clone().find(|vehicle| !vehicle.is_running());
        let centre = stopped.or(present.next().filter(|_| outcome.why == Ending::Caught))?.square();
        let mut sides = self.people.iter().filter(|person| person.can_fight()).map(|person| person.side);
        let first = sides.next()?;
        sides.find(|&side| side != first)?;

        let layout = strip(course);
        let middle = Vec2::new(layout.width, layout.height) / 2.0;
        let terms = Terms {
            name: format!("{}: the stand", self.terms.name),
            blurb: "The chase has stopped, and nobody is giving up.".into(),
            goal: Goal::WipeOut,
            course: None,
            ..Terms::clone(&self.terms)
        };
        let street = Street::new(layout, Default::default());
        let mut fight = Self::opening_of(street, terms, self.vehicles.clone(), self.people.clone());
        fight.people.retain(|person| !person.is_gone());
        fight.vehicles.retain(|vehicle| !vehicle.is_gone());
        for vehicle in fight.vehicles.iter_mut() {
            let running = vehicle.is_running();
            let position = vehicle.chase.take()?;
            let gap = position.square - centre;
            let range = band(gap.unsigned_abs()).map_or(FARTHEST, |(_, far)| far.min(FARTHEST));
            let along = (range as f32 + vehicle.model.length) * gap.signum() as f32;
            let across = (position.lane as f32 + 0.5 - course.lanes as f32 / 2.0) * course.cell.y;
            vehicle.pose = Pose::new(middle + Vec2::new(along, across), 0.0);
            (vehicle.speed, vehicle.height) = if running { (CRAWL, vehicle.height) } else { (0.0, 0) };
        }
        for person in fight.people.iter_mut() {
            (person.initiative, person.held, person.waiting, person.aided) = (None, None, false, false);
            (person.luck_left, person.luck_staked, person.hands_off) = (person.sheet.luck, 0, false);
        }
        Some(fight)
    }
}

/// A straight run, lined with buildings, with an exit at each end.
fn strip(course: &Course) -> Layout {
    let afloat = course.medium == Medium::Water;
    let way = course.cell.y * course.lanes as f32 + if afloat { 40.0 } else { 8.0 };
    let size = Vec2::new(2.0 * (FARTHEST as f32 + course.cell.x * 1.5 + RUN_OFF), way + 2.0 * (VERGE + BLOCK.y)).ceil();
    let (top, bottom) = ((size.y - way) / 2.0, (size.y + way) / 2.0);
    let mut layout = Layout { width: size.x, height: size.y, ground: Surface::Pavement, ..Layout::default() };
    if afloat {
        layout.areas.push(Area { surface: Surface::Water, from: Vec2::new(0.0, top), to: size.with_y(bottom) });
    } else {
        layout.roads.push(Road { from: Vec2::new(0.0, size.y / 2.0), to: size.with_y(size.y / 2.0), width: way });
    }
    for (name, x) in [("west", 0.0), ("east", size.x)] {
        layout.exits.push(Exit { name: name.into(), from: Vec2::new(x, top), to: Vec2::new(x, bottom) });
    }
    let neon = [Glow::Pink, Glow::Cyan, Glow::Violet, Glow::Green];
    for (index, x) in (0..size.x as usize).step_by(BLOCK.x as usize + 3).enumerate() {
        let (left, right) = (x as f32, (x as f32 + BLOCK.x).min(size.x));
        for (row, (back, front, kerb)) in
            [(0.0, BLOCK.y, top - 1.5), (size.y, size.y - BLOCK.y, bottom + 1.5)].into_iter().enumerate()
        {
            let height = 12.0 + 6.0 * ((index * 2 + row) % 3) as f32;
            layout.buildings.push(Building { from: Vec2::new(left, back), to: Vec2::new(right, front), height });
            let (at, to) = (Vec2::new(left + 4.0, front), Vec2::new(f32::midpoint(left, right), front));
            layout.lights.push(match (index + row) % 2 {
                0 => Light { at: to.with_y(kerb), to: None, glow: Glow::Warm },
                _ => Light { at, to: Some(to), glow: neon[index % neon.len()] },
            });
        }
    }
    layout
}
