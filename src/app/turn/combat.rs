//! Attacks, and whatever else people do that is not driving.

use bevy::prelude::*;

use super::{Orders, driving, initiative};
use crate::{engine::Topic, fight::Fight};

pub fn combat(mut fight: ResMut<Fight>, mut orders: ResMut<Orders>) {
    orders.carry_out(&mut fight, |verb| !initiative::is_mine(verb) && !driving::is_mine(verb));
    orders.answer(&mut fight, Topic::Combat);
}
