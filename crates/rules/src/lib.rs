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
mod dice;
mod fleet;
mod knowledge;
mod notation;
mod packing;
mod rule_file;
mod rule_set;
mod spreadsheet;
mod text;

pub use battle::Battle;
pub use battle::chart::{Chart, ShotError};
pub use battle::error::BattleError;
pub use battle::outcome::{Ending, Outcome, Verdict};
pub use battle::round::Round;
pub use battle::seat::{BySeat, Seat};
pub use battle::stock::Stock;
pub use battle::torpedo::{Answer, Torpedo};
pub use battle::view::View;
pub use cell::coordinates::Coordinates;
pub use cell::parse::CellError;
pub use cell::set::CellSet;
pub use cell::{Cell, Direction, Position};
pub use dice::Dice;
pub use fleet::error::PlaceError;
pub use fleet::grid::Grid;
pub use fleet::location::Location;
pub use fleet::shape::{Place, Shape};
pub use fleet::shapes::Shapes;
pub use fleet::ship::{ClassId, Ship, ShipClass};
pub use fleet::spacing::Spacing;
pub use knowledge::{Clue, Knowledge, Sinking, WhichShip};
pub use notation::LogError;
pub use notation::answer_word::AnswerWord;
pub use rule_file::error::RulesError;
pub use rule_set::RuleSet;
pub use rule_set::options::{Naming, TurnRule};
pub use text::message::{Message, MessageValue};
pub use text::name::{Name, NameError};
pub use text::{MAX_FILE_BYTES, TextError, decode, excerpt, fields};
