//! The limits of a map.

use super::{Problem, layout::Layout, within};

const LONGEST_SIDE: f32 = 5_000.0;
const MOST_PIECES: usize = 100_000;

impl Layout {
    pub fn validate(&self) -> Result<(), Problem> {
        within("width", self.width, 1.0..=LONGEST_SIDE)?;
        within("height", self.height, 1.0..=LONGEST_SIDE)?;
        let places: [(&str, Vec<_>); 11] = [
            ("roads", self.roads.iter().flat_map(|it| [it.from, it.to]).collect()),
            ("areas", self.areas.iter().flat_map(|it| [it.from, it.to]).collect()),
            ("buildings", self.buildings.iter().flat_map(|it| [it.from, it.to]).collect()),
            ("walls", self.walls.concat()),
            ("gaps", self.gaps.iter().flat_map(|it| [it.from, it.to]).collect()),
            ("cover", self.cover.iter().map(|it| it.at).collect()),
            ("ramps", self.ramps.iter().map(|it| it.at).collect()),
            ("exits", self.exits.iter().flat_map(|it| [it.from, it.to]).collect()),
            ("bays", self.bays.iter().flat_map(|it| [it.from, it.to]).collect()),
            ("lights", self.lights.iter().flat_map(|it| [it.at, it.to.unwrap_or(it.at)]).collect()),
            ("markers", self.markers.iter().map(|it| it.at).collect()),
        ];
        for (field, places) in places {
            if places.len() > MOST_PIECES {
                return Err(Problem::at(field, format!("`{field}` has over {MOST_PIECES} points")));
            }
            // Scenery may overhang the edge, but not by a whole map.
            let near = |value: f32, side: f32| (-side..=2.0 * side).contains(&value);
            if let Some(far) = places.iter().find(|place| !near(place.x, self.width) || !near(place.y, self.height)) {
                let cause = format!("({}, {}) in `{field}` is far off the map", far.x, far.y);
                return Err(Problem::at(&format!("({}, {})", far.x, far.y), cause).after(field));
            }
        }
        if self.walls.iter().any(|line| line.len() < 2) {
            return Err(Problem::at("walls", "a wall needs two points or more"));
        }
        for road in &self.roads {
            within("width", road.width, 1.0..=200.0).map_err(|problem| problem.after("roads"))?;
        }
        for marker in &self.markers {
            within("radius", marker.radius, 1.0..=200.0).map_err(|problem| problem.after("markers"))?;
        }
        for row in &self.cover {
            within("sections", row.sections, 1..=500).map_err(|problem| problem.after("cover"))?;
        }
        if self.cover.iter().map(|row| usize::from(row.sections)).sum::<usize>() > MOST_PIECES / 10 {
            return Err(Problem::at("cover", format!("there are over {} sections of cover", MOST_PIECES / 10)));
        }
        let mut headings = self.cover.iter().map(|row| row.heading).chain(self.ramps.iter().map(|ramp| ramp.heading));
        headings.try_for_each(|heading| within("heading", heading, -360.0..=360.0).map(drop))
    }
}
