//! The full-screen game.

mod adviser;
mod adviser_view;
mod app;
mod battle;
mod battle_view;
mod blasts;
mod board;
mod choices;
mod editor;
mod editor_view;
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
mod rules_list;
mod scrolling;
mod setup;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod typing;

pub use terminal::run;
pub use theme::Glyphs;
