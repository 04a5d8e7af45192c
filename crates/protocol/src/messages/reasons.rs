//! What is said of each kind of mistake. [`Reason`] states what each one claims.

use battleship_engine::Reason;

use super::lessons::THE_GAP;
use super::rules::UNDESCRIBED;
use super::text::count;
use crate::review::Shortfall;

/// The short form, for a table's column.
pub fn brief(reason: Reason) -> &'static str {
    match reason {
        Reason::NoRoom => "no room",
        Reason::Touching => "touches a ship",
        Reason::RuledOut => "ruled out",
        Reason::OffPattern => "off the pattern",
        Reason::BesideLine => "beside the line",
        Reason::WrongSide => "less likely side",
        Reason::Cramped => "cramped",
        Reason::AwayFromEdge => "away from the edge",
        Reason::LeftWounded => "left a hit",
        Reason::Bunched => "bunched",
        _ => UNDESCRIBED,
    }
}

/// What is wrong with a cell, given by its label.
pub fn explanation(reason: Reason, cell: &str) -> String {
    match reason {
        Reason::NoRoom => format!("{cell} is in a gap too short for any ship afloat."),
        Reason::Touching => {
            format!("A ship at {cell} would touch another, which the rules forbid.")
        }
        Reason::RuledOut => format!(
            "The earlier shots show that every ship afloat lies somewhere other than {cell}."
        ),
        Reason::OffPattern => format!(
            "{cell} is off the pattern. Every ship afloat covers both colours of a chequerboard, so one colour finds them all."
        ),
        Reason::BesideLine => format!("{cell} is beside a line of hits, and not at its end."),
        Reason::WrongSide => {
            format!("{cell} follows up a hit on a side where the ship is less likely to go on.")
        }
        Reason::Cramped => format!(
            "{cell} is hemmed in by the edge or by earlier shots, so ships have few ways to lie there."
        ),
        Reason::AwayFromEdge => {
            format!("{cell} is away from the edge, where ships that cannot touch tend to lie.")
        }
        Reason::LeftWounded => format!("{cell} is not next to a hit whose ship is still afloat."),
        Reason::Bunched => format!("{cell} is next to another shot of the same salvo."),
        _ => UNDESCRIBED.into(),
    }
}

pub fn shortfall(Shortfall { gap, ship, size }: &Shortfall, ships_afloat: usize) -> String {
    let gap = count(*gap, "cell");
    if ships_afloat == 1 {
        format!("Only the {ship} is left. It needs {size} cells, and the gap has {gap}.")
    } else {
        format!("The smallest is the {ship}. It needs {size} cells, and the gap has {gap}.")
    }
}

/// What the marked cells are.
pub fn shown(reason: Reason) -> &'static str {
    match reason {
        Reason::NoRoom => THE_GAP,
        Reason::Touching => "the ship that it would touch",
        Reason::RuledOut => "",
        Reason::OffPattern => "the pattern",
        Reason::BesideLine => "the line of hits",
        Reason::WrongSide | Reason::LeftWounded => "hit, and still afloat",
        Reason::Cramped => "the water around it",
        Reason::AwayFromEdge => "the edge",
        Reason::Bunched => "the shot next to it",
        _ => UNDESCRIBED,
    }
}

/// The name of the habit.
pub fn habit(reason: Reason) -> &'static str {
    match reason {
        Reason::NoRoom => "firing into gaps too short for any ship afloat",
        Reason::Touching => "firing next to ships, where no other can lie",
        Reason::RuledOut => "firing where earlier shots had ruled every ship out",
        Reason::OffPattern => "searching without a pattern",
        Reason::BesideLine => "firing beside a line of hits",
        Reason::WrongSide => "following up hits on the less likely side",
        Reason::Cramped => "searching cramped water while there was open water",
        Reason::AwayFromEdge => "searching the middle when the edge was likelier",
        Reason::LeftWounded => "leaving ships that had been hit",
        Reason::Bunched => "bunching a salvo's shots",
        _ => UNDESCRIBED,
    }
}

pub fn tip(reason: Reason) -> &'static str {
    match reason {
        Reason::NoRoom => {
            "Tip: before you fire, check that the gap is long enough for a ship that is still afloat."
        }
        Reason::Touching => "Tip: ships cannot touch here, so leave the water around a ship alone.",
        Reason::RuledOut => {
            "Tip: before you fire, check which ships are still afloat, and where they all could lie."
        }
        Reason::OffPattern => "Tip: picture a chequerboard, and search only one of its colours.",
        Reason::BesideLine => "Tip: when hits are in a line, try its ends before its sides.",
        Reason::WrongSide => {
            "Tip: after a hit, try first the side where the ship has the most ways to go on."
        }
        Reason::Cramped => {
            "Tip: search where there is the most open water around a cell, across and down."
        }
        Reason::AwayFromEdge => {
            "Tip: ships that cannot touch are pushed towards the edge, so search there too."
        }
        Reason::LeftWounded => "Tip: after a hit, fire next to it until the ship sinks.",
        Reason::Bunched => "Tip: spread a salvo out, so that each shot tests different water.",
        _ => UNDESCRIBED,
    }
}
