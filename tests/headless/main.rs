//! Every test that needs no display. One binary, since each links the whole game.

mod red;
mod table;
