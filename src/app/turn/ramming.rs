//! Takes a contact through its dodges and its damage.

use bevy::prelude::*;

use super::Orders;
use crate::{engine::Topic, fight::Fight};

pub fn ramming(mut fight: ResMut<Fight>, mut orders: ResMut<Orders>) {
    orders.answer(&mut fight, Topic::Ramming);
}
