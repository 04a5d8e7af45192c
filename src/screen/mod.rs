//! The full-screen game.

mod app;
mod battle;
mod battle_view;
mod blasts;
mod board;
mod choices;
mod face;
mod geometry;
mod history;
mod home;
mod keys;
mod mouse;
mod navigation;
mod placing;
mod placing_view;
mod review;
mod review_chart;
mod roster;
mod setup;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;

pub use terminal::run;
pub use theme::Glyphs;
