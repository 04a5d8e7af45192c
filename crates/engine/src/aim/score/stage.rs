//! The stages of a hunt. Each has its own weights.
//!
//! To *seek* is to look for a ship when none is wounded, and to *finish* is to sink one that is. A *domino* is a ship
//! of size 2: the hardest to find by method, so whether one is hidden changes how to play.

use battleship_rules::{RuleSet, Spacing};

use crate::aim::goal::Goal;
use crate::aim::survey::marginal::ShipCounts;

/// The most cells of a small board.
const SMALL_BOARD: usize = 64;
/// A board is packed if its ships, each with the water on two sides, take more than this share of it.
const PACKED: f32 = 0.45;
/// A ship counts as wounded when more than this many are expected to be.
const PROBABLY_WOUNDED: f32 = 0.5;
/// The most torpedoes left at which the supply is low, and at which it is nearly out.
const LOW_SUPPLY: usize = 20;
const LAST_FEW: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Playing for speed, in most games.
    Usual(Task),
    /// Playing for speed, against ships that probably never touch.
    Apart(Task),
    /// Playing for speed, where ships may not touch and the board is full of them.
    Packed(Task),
    /// As `Apart`, with a ship of size 1 still hidden, which only a sweep of the water left can find.
    Boats(Task),
    /// Playing for speed, on a small board where ships may touch.
    Small(Task),
    /// Playing for value.
    SeekValue(Supply),
    FinishValue(Supply),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Seeking so many ships, a domino among them.
    SeekDomino(HiddenShips),
    /// Seeking so many ships, none of them a domino.
    SeekOthers(HiddenShips),
    /// Finishing a ship, with none of size 2 or more left to seek.
    FinishLast,
    /// Finishing a ship, with a domino left to seek.
    FinishThenDomino,
    /// Finishing a ship, with longer ships but no domino left to seek.
    FinishThenLonger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HiddenShips {
    One,
    Two,
    Three,
    More,
}

/// How many torpedoes are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    Plenty,
    Low,
    LastFew,
}

impl Stage {
    /// `spacing` is how the ships are probably spaced, whatever the rules allow.
    pub fn of(rules: &RuleSet, goal: Goal, spacing: Spacing, ship_counts: &ShipCounts) -> Self {
        if let Goal::Value { torpedoes } = goal {
            let supply = Supply::of(torpedoes);
            return if is_finishing(ship_counts) {
                Self::FinishValue(supply)
            } else {
                Self::SeekValue(supply)
            };
        }
        let task = Task::of(ship_counts);
        if spacing == Spacing::Apart && ship_counts.has_boat {
            Self::Boats(task)
        } else if is_packed(rules) {
            Self::Packed(task)
        } else if spacing == Spacing::Apart {
            Self::Apart(task)
        } else if rules.board().len() <= SMALL_BOARD {
            Self::Small(task)
        } else {
            Self::Usual(task)
        }
    }
}

impl Task {
    fn of(ship_counts: &ShipCounts) -> Self {
        if is_finishing(ship_counts) {
            return match ship_counts.shortest {
                None => Self::FinishLast,
                Some(2) => Self::FinishThenDomino,
                Some(_) => Self::FinishThenLonger,
            };
        }
        let ships = HiddenShips::nearest(ship_counts.hidden);
        match ship_counts.shortest {
            Some(2) => Self::SeekDomino(ships),
            _ => Self::SeekOthers(ships),
        }
    }
}

impl HiddenShips {
    fn nearest(expected: f32) -> Self {
        match (expected + 0.5) as usize {
            0 | 1 => Self::One,
            2 => Self::Two,
            3 => Self::Three,
            _ => Self::More,
        }
    }
}

impl Supply {
    fn of(torpedoes: usize) -> Self {
        if torpedoes <= LAST_FEW {
            Self::LastFew
        } else if torpedoes <= LOW_SUPPLY {
            Self::Low
        } else {
            Self::Plenty
        }
    }
}

fn is_finishing(ship_counts: &ShipCounts) -> bool {
    ship_counts.wounded > PROBABLY_WOUNDED
}

fn is_packed(rules: &RuleSet) -> bool {
    let blocks: usize = rules
        .fleet()
        .map(|class| class.shapes().least_area(Spacing::Apart))
        .sum();
    rules.spacing() == Spacing::Apart
        && blocks as f32 > PACKED * ((rules.rows() + 1) * (rules.columns() + 1)) as f32
}
