//! Rolls the kick of a lost control, and has rapier answer the slide.

use bevy::prelude::*;

use super::Orders;
use crate::{engine::Topic, fight::Fight};

pub fn drift(mut fight: ResMut<Fight>, mut orders: ResMut<Orders>) {
    orders.answer(&mut fight, Topic::Drift);
}
