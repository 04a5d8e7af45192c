//! Exact odds, computer players and game review for Battleship.
//!
//! Odds, shots and reviews are worked out from a [`Chart`](battleship_rules::Chart), which is one side's shots and
//! their answers, or from other [`Knowledge`](battleship_rules::Knowledge) of a position. Neither holds the hidden
//! fleet. Only [`Computer::learn`] and [`Hiding`] take a fleet, and they are meant for finished games. Effort is
//! bounded by counted work and never by the clock, so the same input gives the same result on any machine.
//!
//! ```
//! use battleship_engine::{Computer, Level, Odds};
//! use battleship_rules::{Chart, Dice, RuleSet};
//!
//! let rules = RuleSet::classic();
//! let chart = Chart::new(&rules);
//! assert_eq!(Odds::of(&chart)?.layouts(), Some(30_093_975_536));
//!
//! let shots = Computer::new(Level::Hard, &rules).shoot(&chart, 1, &mut Dice::new(7));
//! assert!(chart.open().contains(shots[0]));
//! # Ok::<(), battleship_engine::Impossible>(())
//! ```

mod aim;
mod combinatorics;
mod compatibility;
mod computer;
mod count;
mod cover;
mod effort;
mod estimate;
mod evidence;
mod fingerprint;
mod geometry;
mod layouts;
mod learn;
mod level;
mod odds;
mod review;
mod work;

pub use aim::Motive;
#[cfg(feature = "fit")]
pub use aim::fit::{fit_aim, fit_review};
pub use computer::Computer;
pub use count::memory::share_memory;
pub use fingerprint::fingerprint;
pub use level::{Level, UnknownLevel};
pub use odds::Odds;
pub use odds::impossible::Impossible;
pub use review::{Exposure, Flaw, Grade, Hiding, Judgement, Reason, Review, Reviewer, ShotOption};
