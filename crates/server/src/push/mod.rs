//! Web Push, by which a locked phone is told that it is its player's turn.

pub mod reminders;
pub mod routes;
pub mod sender;
