//! The rules of Battleship and its variants.
//!
//! A [`RuleSet`] is data. A [`Grid`] holds one fleet, a [`Battle`] is the state machine that two grids play, and a
//! [`View`] is all that one [`Seat`] may know of it. Nothing here reads a file, a clock or the system's randomness:
//! callers pass those in.
//!
//! ```
//! use battleship_rules::{Battle, Dice, Grid, RuleSet, Seat};
//!
//! let rules = RuleSet::classic();
//! let mut dice = Dice::new(7);
//! let fleets = [Grid::random(&rules, &mut dice)?, Grid::random(&rules, &mut dice)?];
//! let mut battle = Battle::duel(fleets, Seat::First)?;
//!
//! battle.fire(Seat::First, &["B7".parse()?])?;
//!
//! let view = battle.view(Seat::First);
//! assert_eq!(view.target().shots().len(), 1);
//! assert_eq!(view.turn(), Some(Seat::Second));
//! assert!(view.enemy_fleet().is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod battle;
mod cell;
mod cell_set;
mod chart;
mod coordinates;
mod dice;
mod grid;
mod name;
mod outcome;
mod packing;
mod round;
mod rule_file;
mod rule_set;
mod seat;
mod ship;
mod shot_log;
mod stock;
mod text;
mod torpedo;
mod view;

pub use battle::{Battle, BattleError};
pub use cell::{Cell, Direction, Position};
pub use cell_set::CellSet;
pub use chart::{Chart, ShotError};
pub use coordinates::{CellError, Coordinates};
pub use dice::Dice;
pub use grid::{Grid, PlaceError};
pub use name::{Name, NameError};
pub use outcome::{Ending, Outcome, Verdict};
pub use round::Round;
pub use rule_file::RulesError;
pub use rule_set::{Naming, RuleSet, TurnRule};
pub use seat::{BySeat, Seat};
pub use ship::{ClassId, Ship, ShipClass};
pub use shot_log::{LogError, ShotLog};
pub use stock::Stock;
pub use text::{MAX_FILE_BYTES, TextError, decode, excerpt, fields};
pub use torpedo::{Answer, Torpedo};
pub use view::View;
