//! The tables that are in play, and the sockets that watch them.

pub mod admission;
pub mod openings;
pub mod pairing;
pub mod players;
pub mod room;
pub mod seat;
pub mod socket;
pub mod sweep;
pub mod tables;
pub mod uptime;
