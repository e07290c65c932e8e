//! Turns a plotted path into an action, and rolls its checks.

use bevy::prelude::*;

use super::Orders;
use crate::{engine::Topic, fight::Fight};

pub(super) fn is_mine(verb: &str) -> bool {
    matches!(verb, "drive" | "maneuver" | "go" | "ram" | "start" | "stop")
}

pub fn driving(mut fight: ResMut<Fight>, mut orders: ResMut<Orders>) {
    orders.carry_out(&mut fight, is_mine);
    orders.answer(&mut fight, Topic::Driving);
}
