//! The menus that lead to a game.

mod choices;
pub mod home;
mod language;
mod new_game;
pub mod site;
pub mod who;
