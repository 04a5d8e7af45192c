//! What is said of each kind of mistake. [`Reason`] states what each one claims.

use battleship_engine::Reason;
use battleship_language::t;

use super::names;
use super::rules::UNDESCRIBED;
use crate::review::Shortfall;

/// The short form, for a table's column.
pub fn brief(reason: Reason) -> String {
    match reason {
        Reason::NoRoom => t!("reason-no-room-brief"),
        Reason::Touching => t!("reason-touching-brief"),
        Reason::RuledOut => t!("reason-ruled-out-brief"),
        Reason::OffPattern => t!("reason-off-pattern-brief"),
        Reason::BesideLine => t!("reason-beside-line-brief"),
        Reason::WrongSide => t!("reason-wrong-side-brief"),
        Reason::Cramped => t!("reason-cramped-brief"),
        Reason::AwayFromEdge => t!("reason-away-from-edge-brief"),
        Reason::LeftWounded => t!("reason-left-wounded-brief"),
        Reason::Bunched => t!("reason-bunched-brief"),
        _ => UNDESCRIBED.into(),
    }
}

/// What is wrong with a cell, given by its label.
pub fn explanation(reason: Reason, cell: &str) -> String {
    match reason {
        Reason::NoRoom => t!("reason-no-room-explanation", cell),
        Reason::Touching => t!("reason-touching-explanation", cell),
        Reason::RuledOut => t!("reason-ruled-out-explanation", cell),
        Reason::OffPattern => t!("reason-off-pattern-explanation", cell),
        Reason::BesideLine => t!("reason-beside-line-explanation", cell),
        Reason::WrongSide => t!("reason-wrong-side-explanation", cell),
        Reason::Cramped => t!("reason-cramped-explanation", cell),
        Reason::AwayFromEdge => t!("reason-away-from-edge-explanation", cell),
        Reason::LeftWounded => t!("reason-left-wounded-explanation", cell),
        Reason::Bunched => t!("reason-bunched-explanation", cell),
        _ => UNDESCRIBED.into(),
    }
}

pub fn shortfall(Shortfall { gap, ship, size }: &Shortfall, ships_afloat: usize) -> String {
    let ship = names::ship(ship);
    if ships_afloat == 1 {
        t!("shortfall-last-ship", ship, size, gap)
    } else {
        t!("shortfall-smallest", ship, size, gap)
    }
}

/// What the marked cells are.
pub fn shown(reason: Reason) -> String {
    match reason {
        Reason::NoRoom => t!("key-gap"),
        Reason::Touching => t!("reason-touching-key"),
        Reason::RuledOut => String::new(),
        Reason::OffPattern => t!("reason-off-pattern-key"),
        Reason::BesideLine => t!("reason-beside-line-key"),
        Reason::WrongSide | Reason::LeftWounded => t!("reason-left-wounded-key"),
        Reason::Cramped => t!("reason-cramped-key"),
        Reason::AwayFromEdge => t!("reason-away-from-edge-key"),
        Reason::Bunched => t!("reason-bunched-key"),
        _ => UNDESCRIBED.into(),
    }
}

/// The name of the habit.
pub fn habit(reason: Reason) -> String {
    match reason {
        Reason::NoRoom => t!("reason-no-room-habit"),
        Reason::Touching => t!("reason-touching-habit"),
        Reason::RuledOut => t!("reason-ruled-out-habit"),
        Reason::OffPattern => t!("reason-off-pattern-habit"),
        Reason::BesideLine => t!("reason-beside-line-habit"),
        Reason::WrongSide => t!("reason-wrong-side-habit"),
        Reason::Cramped => t!("reason-cramped-habit"),
        Reason::AwayFromEdge => t!("reason-away-from-edge-habit"),
        Reason::LeftWounded => t!("reason-left-wounded-habit"),
        Reason::Bunched => t!("reason-bunched-habit"),
        _ => UNDESCRIBED.into(),
    }
}

pub fn tip(reason: Reason) -> String {
    match reason {
        Reason::NoRoom => t!("reason-no-room-tip"),
        Reason::Touching => t!("reason-touching-tip"),
        Reason::RuledOut => t!("reason-ruled-out-tip"),
        Reason::OffPattern => t!("reason-off-pattern-tip"),
        Reason::BesideLine => t!("reason-beside-line-tip"),
        Reason::WrongSide => t!("reason-wrong-side-tip"),
        Reason::Cramped => t!("reason-cramped-tip"),
        Reason::AwayFromEdge => t!("reason-away-from-edge-tip"),
        Reason::LeftWounded => t!("reason-left-wounded-tip"),
        Reason::Bunched => t!("reason-bunched-tip"),
        _ => UNDESCRIBED.into(),
    }
}
