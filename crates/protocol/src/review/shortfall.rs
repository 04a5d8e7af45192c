//! A gap that is too short, and the ship that needed it.

use battleship_engine::Reason;
use battleship_rules::{Cell, Name};
use serde::Serialize;
use ts_rs::TS;

use super::analysis::Rating;
use crate::snapshot::Waters;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Shortfall {
    /// The gap's length, across or down, whichever is more.
    pub gap: usize,
    /// The smallest ship afloat.
    pub ship: Name,
    pub size: usize,
}

impl Shortfall {
    /// `None` unless the cell's reason is that it had no room, and it is known which ships are afloat.
    pub fn of(cell: Cell, rating: &Rating, waters: &Waters) -> Option<Self> {
        if rating.reason != Some(Reason::NoRoom) || waters.silent {
            return None;
        }
        let ship = waters.afloat().min_by_key(|ship| ship.size)?;
        let gap = rating.shown.iter();
        let across = gap.clone().filter(|other| other.row() == cell.row());
        let down = gap.filter(|other| other.column() == cell.column());
        Some(Self {
            gap: across.count().max(down.count()),
            ship: ship.name.clone(),
            size: ship.size,
        })
    }
}
