//! The board, drawn with sprites.

mod camera;
mod effects;
mod skids;
mod tiles;
mod tokens;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_rapier2d::prelude::*;
pub use camera::View;
use resvg::tiny_skia::Pixmap;
pub use tiles::Rush;
pub use tokens::Picker;

use super::{
    art::soft,
    stage::{Restaged, Stage, Staging},
};
use crate::geometry::Pose;

/// From the ground up.
#[derive(Clone, Copy)]
enum Layer {
    Ground,
    Marks,
    Light,
    Fallen,
    Cover,
    Vehicles,
    People,
    Aloft,
    Effects,
}

impl Layer {
    /// The rules' y points down and Bevy's up.
    fn place(self, pose: Pose) -> Transform {
        Transform::from_xyz(pose.at.x, -pose.at.y, self as u8 as f32 * 10.0)
            .with_rotation(Quat::from_rotation_z(-pose.heading))
    }
}

#[derive(Resource)]
struct Soft {
    glow: Handle<Image>,
    streak: Handle<Image>,
    beam: Handle<Image>,
}

/// Left behind by the fight, and cleared when the stage is set again.
#[derive(Component)]
struct Litter;

pub fn plugin(app: &mut App) {
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let [glow, streak, beam] = [soft::glow(), soft::streak(), soft::beam()].map(|pixmap| images.add(image(pixmap)));
    app.insert_resource(Soft { glow, streak, beam })
        .insert_resource(ClearColor(Color::srgb_u8(11, 13, 18)))
        .insert_resource(TimestepMode::Variable { max_dt: 0.05, time_scale: 1.0, substeps: 1 })
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default())
        .init_resource::<View>()
        .init_resource::<Rush>()
        .init_resource::<tiles::Tiles>()
        .init_resource::<tokens::Sprites>()
        .add_systems(Startup, camera::spawn)
        .add_systems(
            Update,
            (
                (clear_litter, tiles::clear).run_if(on_message::<Restaged>),
                (
                    camera::follow,
                    tiles::lay,
                    tokens::dress,
                    tokens::lift,
                    tokens::place,
                    skids::lay,
                    effects::spark,
                    effects::fade,
                )
                    .chain()
                    .run_if(resource_exists::<Stage>),
            )
                .chain()
                .after(Staging),
        );
}

fn clear_litter(mut commands: Commands, litter: Query<Entity, With<Litter>>) {
    litter.iter().for_each(|entity| commands.entity(entity).despawn());
}

fn image(pixmap: Pixmap) -> Image {
    let size = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let pixels =
        if pixmap.pixels().iter().all(|pixel| pixel.is_opaque()) { pixmap.take() } else { pixmap.take_demultiplied() };
    Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}

fn tinted(image: &Handle<Image>, color: Color, size: Vec2) -> Sprite {
    Sprite { image: image.clone(), color, custom_size: Some(size), ..default() }
}
