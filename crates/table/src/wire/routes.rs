//! The bodies of the routes' requests and answers.

use std::num::NonZeroUsize;

use battleship_engine::Level;
use battleship_rules::{Name, RuleSet};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::editor::RulesChoice;
use super::rules::RulesSheet;
use crate::house::MOST_OWN_RULE_SETS;
use crate::model::{GameId, Player};
use crate::standings::{Division, Standing};
use crate::summary::Summary;
use crate::table::{Stage, Table};
use crate::words::league::{self, Column, Listing};
use crate::words::rules;

/// What there is to choose from.
#[derive(Serialize, TS)]
pub struct Lobby {
    you: Option<Name>,
    rules: Vec<OfferedRules>,
    levels: Vec<OfferedLevel>,
    default_level: Level,
    /// How many rule sets of its own a browser keeps.
    most_own_rules: usize,
}

#[derive(Serialize, TS)]
pub struct OfferedRules {
    name: Name,
    summary: String,
    players: usize,
}

#[derive(Serialize, TS)]
pub struct OfferedLevel {
    name: Level,
    summary: &'static str,
}

impl Lobby {
    pub fn new(visitor: Option<&Player>, rule_sets: &[RuleSet]) -> Self {
        let offer_rules = |set: &RuleSet| OfferedRules {
            name: set.name().clone(),
            summary: rules::summary(set),
            players: set.players(),
        };
        let offer_level = |&level: &Level| OfferedLevel {
            name: level,
            summary: rules::level_summary(level),
        };
        Self {
            you: visitor.map(|player| player.name().clone()),
            rules: rule_sets.iter().map(offer_rules).collect(),
            levels: Level::ALL.iter().map(offer_level).collect(),
            default_level: Level::default(),
            most_own_rules: MOST_OWN_RULE_SETS,
        }
    }
}

/// A request for a new game.
#[derive(Default, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub struct NewGame {
    pub rules: Option<RulesChoice>,
    /// A level's name, or `friend`.
    pub opponent: Option<String>,
    pub name: Option<String>,
    /// A date, for its hunt in place of any rules and opponent.
    #[ts(optional, type = "string")]
    pub daily: Option<Date>,
}

/// A request for the free seat.
#[derive(Default, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub struct Accept {
    pub name: Option<String>,
}

/// The game that a seat has been taken in.
#[derive(Serialize, TS)]
pub struct Created {
    pub id: GameId,
}

/// Whom a sign-in link is for.
#[derive(Serialize, TS)]
pub struct LinkHolder {
    pub name: Name,
}

/// What anyone with a game's link may know.
#[derive(Serialize, TS)]
pub struct About {
    you: Option<Name>,
    seated: bool,
    /// Whether a seat is free.
    open: bool,
    over: bool,
    players: Vec<Name>,
    pairing: String,
    rules: RulesSheet,
}

impl About {
    pub fn new(table: &Table, visitor: Option<&Player>) -> Self {
        let summary = table.summary();
        Self {
            you: visitor.map(|player| player.name().clone()),
            seated: visitor.is_some_and(|player| table.game().seat_of(player).is_some()),
            open: table.free_seat().is_some(),
            over: table.stage() == Stage::Over,
            pairing: league::pairing(&summary),
            players: summary.players,
            rules: RulesSheet::new(table.game().rules()),
        }
    }
}

/// One of a player's games.
#[derive(Serialize, TS)]
pub struct ListedGame {
    #[serde(flatten)]
    summary: Summary,
    pairing: String,
    /// How it stands, in a few words.
    result: String,
}

impl ListedGame {
    pub fn started(summary: Summary) -> Self {
        Self {
            pairing: league::pairing(&summary),
            result: league::result(&summary),
            summary,
        }
    }

    pub fn unstarted(table: &Table) -> Self {
        let summary = table.summary();
        let result = match table.free_seat() {
            Some(_) => league::WAITING_FOR_A_FRIEND,
            None => league::PLACING,
        };
        Self {
            pairing: league::pairing(&summary),
            result: result.into(),
            summary,
        }
    }
}

/// The standings under one rule set.
#[derive(Serialize, TS)]
pub struct StandingsTable {
    #[serde(flatten)]
    listing: Listing,
    /// The columns again, for clients that know only these: `>` comes before the heading of numbers.
    headings: Vec<String>,
    /// The rank of the first row.
    first: usize,
    /// How many pages the whole table has.
    pages: usize,
}

impl StandingsTable {
    const ROWS_PER_PAGE: usize = 50;

    pub fn whole(division: &Division) -> Self {
        Self::of_rows(division, &division.standings, 1)
    }

    /// `None` if the table is too short to have that page.
    pub fn page(division: &Division, page: NonZeroUsize) -> Option<Self> {
        let earlier_pages = page.get() - 1;
        let rows = division
            .standings
            .chunks(Self::ROWS_PER_PAGE)
            .nth(earlier_pages)?;
        Some(Self::of_rows(
            division,
            rows,
            earlier_pages * Self::ROWS_PER_PAGE + 1,
        ))
    }

    fn of_rows(division: &Division, rows: &[Standing], first: usize) -> Self {
        let listing = league::some_standings(&division.rules, rows);
        let marked = |column: &Column| {
            let mark = if column.numeric { ">" } else { "" };
            format!("{mark}{}", column.heading)
        };
        Self {
            headings: listing.columns.iter().map(marked).collect(),
            listing,
            first,
            pages: division.standings.len().div_ceil(Self::ROWS_PER_PAGE),
        }
    }
}
