//! A vehicle out of control, as rapier moves it.

use rapier2d::{math, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    content::layout::Surface,
    geometry::{Block, Pose, Vec2},
};

const GRAVITY: f32 = 9.81;
/// A tyre that rolls resists only this share of what one that is dragged sideways does.
const ROLLING_SHARE: f32 = 0.4;
/// Each axle's place along the vehicle, as a share of its length, and its share of the grip.
/// The rear has let go, which is what makes a slide a spin.
const AXLES: [(f32, f32); 2] = [(0.3, 0.5), (-0.3, 0.36)];
const LONGEST_STEP_SECONDS: f32 = 1.0 / 20.0;
/// Less than a bike's width, so that nothing slips through a wall between steps.
const LONGEST_STEP_METRES: f32 = 0.6;
const REST_SPEED: f32 = 0.4;

/// Everything that decides a slide.
#[derive(Clone, Debug, PartialEq)]
pub struct Skid {
    pub pose: Pose,
    pub size: Vec2,
    /// Metres a second.
    pub velocity: Vec2,
    /// Radians a second.
    pub spin: f32,
    pub seconds: f32,
    pub obstacles: Vec<Block>,
    /// The topmost comes first.
    pub patches: Vec<(Block, Surface)>,
    pub ground: Surface,
}

/// How a slide went: until rest, first contact, or the end of its time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slide {
    /// At even times, from the start to a last pose that overlaps nothing.
    pub trail: Vec<Pose>,
    pub velocity: Vec2,
    pub spin: f32,
    /// How long it took.
    pub seconds: f32,
    /// The index of the obstacle that it met.
    pub met: Option<usize>,
}

impl Skid {
    pub fn slide(&self) -> Slide {
        let step = LONGEST_STEP_SECONDS.min(LONGEST_STEP_METRES / self.velocity.length());
        let (mut world, body, hull) = self.world(step);
        let mut slide =
            Slide { trail: vec![self.pose], velocity: self.velocity, spin: self.spin, seconds: 0.0, met: None };
        while slide.seconds < self.seconds && slide.met.is_none() {
            self.drag_tyres(&mut world.bodies[body], step);
            world.step();
            let body = &world.bodies[body];
            slide.trail.push(Pose::new(body.translation(), body.rotation().angle()));
            (slide.velocity, slide.spin, slide.seconds) = (body.linvel(), body.angvel(), slide.seconds + step);
            let touching = world.narrow_phase.intersection_pairs_with(hull).filter(|pair| pair.2);
            slide.met =
                touching.map(|(a, b, _)| world.colliders[if a == hull { b } else { a }].user_data as usize).min();
            if slide.velocity.length() < REST_SPEED && slide.spin.abs() < REST_SPEED {
                (slide.velocity, slide.spin) = (Vec2::ZERO, 0.0);
                break;
            }
        }
        self.back_out(&mut slide);
        slide
    }

    fn world(&self, step: f32) -> (PhysicsWorld, RigidBodyHandle, ColliderHandle) {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec2::ZERO;
        world.integration_parameters.dt = step;
        // There are no joints or solid contacts to solve.
        world.integration_parameters.num_solver_iterations = 1;
        let place = |pose: Pose| math::Pose::new(pose.at, pose.heading);
        let body =
            RigidBodyBuilder::dynamic().pose(place(self.pose)).linvel(self.velocity).angvel(self.spin).can_sleep(false);
        let (body, hull) = world.insert(body, ColliderBuilder::cuboid(self.size.x / 2.0, self.size.y / 2.0));
        // Sensors, since the dice and not a bounce decide what follows a contact.
        for (block, index) in self.obstacles.iter().zip(0..) {
            let obstacle = ColliderBuilder::cuboid(block.half.x, block.half.y).position(place(block.pose()));
            world.colliders.insert(obstacle.sensor(true).user_data(index));
        }
        world.bodies[body].recompute_mass_properties_from_colliders(&world.colliders);
        (world, body, hull)
    }

    fn drag_tyres(&self, body: &mut RigidBody, step: f32) {
        let forward = Vec2::from_angle(body.rotation().angle());
        for (offset, share) in AXLES {
            let axle = body.translation() + forward * offset * self.size.x;
            let surface =
                self.patches.iter().find(|(patch, _)| patch.contains(axle)).map_or(self.ground, |patch| patch.1);
            let (velocity, most) = (body.velocity_at_point(axle), surface.grip() * GRAVITY * step);
            let against = |way: Vec2, most: f32| way * -velocity.dot(way).clamp(-most, most);
            let change = against(forward.perp(), most) + against(forward, most * ROLLING_SHARE);
            body.apply_impulse_at_point(change * body.mass() * share, axle, true);
        }
    }

    /// Rapier reports a contact a step after it began, so the trail ends inside the obstacle.
    fn back_out(&self, slide: &mut Slide) {
        while let [_, .., last] = slide.trail[..] {
            let body = Block::new(last, self.size);
            let Some(inside) = self.obstacles.iter().position(|block| block.overlaps(&body)) else { break };
            slide.met = Some(inside);
            slide.trail.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skid(ground: Surface, heading: f32) -> Skid {
        Skid {
            pose: Pose::new(Vec2::ZERO, heading),
            size: Vec2::new(4.4, 1.8),
            velocity: Vec2::X * 10.0,
            spin: 0.0,
            seconds: 30.0,
            obstacles: vec![],
            patches: vec![],
            ground,
        }
    }

    fn reach(skid: &Skid) -> f32 {
        skid.slide().trail.last().unwrap().at.length()
    }

    #[test]
    fn a_rolling_slide_brakes_as_its_grip_says() {
        for surface in [Surface::Asphalt, Surface::Grass] {
            let braking = surface.grip() * GRAVITY * ROLLING_SHARE * (AXLES[0].1 + AXLES[1].1);
            let expected = 10.0 * 10.0 / (2.0 * braking);
            assert!((reach(&skid(surface, 0.0)) - expected).abs() < 0.6, "{surface:?}");
        }
    }

    #[test]
    fn tyres_resist_sideways_motion_more_than_rolling() {
        assert!(
            reach(&skid(Surface::Asphalt, std::f32::consts::FRAC_PI_2)) < 0.6 * reach(&skid(Surface::Asphalt, 0.0))
        );
    }

    #[test]
    fn an_oil_patch_lengthens_a_slide() {
        let dry = skid(Surface::Asphalt, 0.0);
        let oily = Skid {
            patches: vec![(Block::between(Vec2::new(2.0, -5.0), Vec2::new(12.0, 5.0)), Surface::Oil)],
            ..dry.clone()
        };
        assert!(reach(&oily) > reach(&dry) + 6.0);
    }

    #[test]
    fn a_fast_spin_ends_just_outside_a_thin_wall_and_repeats() {
        let wall = Block::strip(Vec2::new(20.0, -50.0), Vec2::new(20.0, 50.0), 0.3);
        let skid = Skid { velocity: Vec2::X * 40.0, spin: 2.0, obstacles: vec![wall], ..skid(Surface::Asphalt, 0.0) };
        let slide = skid.slide();
        let last = Block::new(*slide.trail.last().unwrap(), skid.size);
        assert_eq!(slide.met, Some(0));
        assert!(last.centre.x < 20.0 && (0.0..0.8).contains(&last.separation(&wall)));
        assert_eq!(slide, skid.slide());
    }
}
