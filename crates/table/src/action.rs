//! The entries of a game's log.

use std::fmt;

use battleship_rules::{Cell, Seat};

/// Something that a player does once play has started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// One shot, or a whole salvo.
    Fire(Vec<Cell>),
    Hint,
    Undo,
    Resign,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub seat: Seat,
    pub action: Action,
}

impl Action {
    /// The inverse of `to_string`, in any letter case.
    pub fn parse(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "hint" => Some(Self::Hint),
            "undo" => Some(Self::Undo),
            "resign" => Some(Self::Resign),
            other => other
                .strip_prefix("fire ")?
                .split(' ')
                .map(|c| c.parse().ok())
                .collect::<Option<_>>()
                .map(Self::Fire),
        }
    }

    pub fn is_assistance(&self) -> bool {
        matches!(self, Self::Hint | Self::Undo)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fire(cells) => f
                .write_str("fire")
                .and(cells.iter().try_for_each(|cell| write!(f, " {cell}"))),
            Self::Hint => f.write_str("hint"),
            Self::Undo => f.write_str("undo"),
            Self::Resign => f.write_str("resign"),
        }
    }
}
