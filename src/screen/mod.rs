//! The full-screen game.

mod app;
mod battle;
mod battle_view;
mod board;
mod choices;
mod history;
mod home;
mod keys;
mod page;
mod placing;
mod review;
mod setup;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

pub use self::terminal::run;
