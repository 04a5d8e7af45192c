//! What can be learnt from finished games.

mod analysis;
mod concealment;
mod progress;
mod report;
mod shortfall;

pub use analysis::{Analysis, CostlyHabit, HuntAnalysis, JudgedShot, Move, Rating};
pub use concealment::{Concealment, Giveaway, ShipFound};
pub use progress::{HuntLoss, PlayedGame, Progress, Trend, share_wasted};
pub use report::{PlayerReport, Report};
pub use shortfall::Shortfall;
