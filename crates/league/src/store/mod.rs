//! The service's store, in SQL.

pub mod columns;
pub mod games;
pub mod loading;
pub mod players;
pub mod ratings;
mod results;
pub mod saving;
pub mod tables;
