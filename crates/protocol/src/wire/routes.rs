//! The bodies of the routes' requests and answers.

use std::num::NonZeroU32;
use std::time::Duration;

use battleship_engine::Level;
use battleship_rules::{Name, RuleSet};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::editor::RulesChoice;
use super::labels::OfferedLabels;
use super::refused::Refused;
use super::rules::RulesSheet;
use crate::game::Summary;
use crate::game::{GameId, Pace, Player};
use crate::house::MOST_OWN_RULE_SETS;
use crate::messages::league::{self, Listing};
use crate::messages::{presence, rules};
use crate::standings::{Division, Standing};

/// What there is to choose from.
#[derive(Serialize, TS)]
pub struct Lobby {
    you: Option<Name>,
    /// Those that the language's players know come first.
    rules: Vec<OfferedRules>,
    levels: Vec<OfferedLevel>,
    default_level: Level,
    paces: Vec<OfferedPace>,
    default_pace: Pace,
    label_styles: Vec<OfferedLabels>,
    /// How many rule sets of its own a browser keeps.
    most_own_rules: usize,
}

#[derive(Serialize, Deserialize, TS)]
pub struct OfferedRules {
    name: Name,
    summary: String,
    players: usize,
    /// The rules themselves, with the fields of a rule file.
    #[ts(type = "object")]
    pub file: RuleSet,
}

#[derive(Serialize, TS)]
pub struct OfferedLevel {
    name: Level,
    summary: String,
}

#[derive(Serialize, TS)]
pub struct OfferedPace {
    name: Pace,
    label: String,
    summary: String,
}

impl Lobby {
    /// `usual` is how long a move may take at the usual pace.
    pub fn new(visitor: Option<&Player>, rule_sets: &[RuleSet], usual: Duration) -> Self {
        let offer_pace = |pace: Pace| OfferedPace {
            name: pace,
            label: presence::pace(pace.allowance(usual).as_secs() as u32),
            summary: presence::pace_summary(pace),
        };
        let offer_rules = |set: &RuleSet| OfferedRules {
            name: set.name().clone(),
            summary: rules::summary(set),
            players: set.players(),
            file: set.clone(),
        };
        let best_known = rules::first_offered();
        let (first, others): (Vec<_>, Vec<_>) = rule_sets
            .iter()
            .partition(|set| set.name() == best_known.name());
        let offer_level = |&level: &Level| OfferedLevel {
            name: level,
            summary: rules::level_summary(level),
        };
        Self {
            you: visitor.map(|player| player.name().clone()),
            rules: first.into_iter().chain(others).map(offer_rules).collect(),
            levels: Level::ALL.iter().map(offer_level).collect(),
            default_level: Level::default(),
            paces: Pace::ALL.map(offer_pace).into(),
            default_pace: Pace::default(),
            label_styles: OfferedLabels::all(),
            most_own_rules: MOST_OWN_RULE_SETS,
        }
    }
}

/// A request for a new game.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub struct NewGame {
    pub rules: Option<RulesChoice>,
    /// A level's name, `friend` or `anyone`.
    pub opponent: Option<String>,
    /// Of a game with a friend.
    pub pace: Option<Pace>,
    /// The member whom the friend's seat is kept for.
    pub challenge: Option<String>,
    pub name: Option<String>,
    /// Whom the client becomes, as with `/you/switch`, if the seat is taken.
    pub play_as: Option<String>,
    /// A date, for its hunt in place of any rules and opponent.
    #[ts(optional, type = "string")]
    pub daily: Option<Date>,
}

impl NewGame {
    /// The `opponent` that is a person.
    pub const FRIEND: &str = "friend";
    /// The `opponent` that is whoever waits at a server under the same rules and pace.
    pub const ANYONE: &str = "anyone";

    pub fn is_with_anyone(&self) -> bool {
        self.opponent.as_deref() == Some(Self::ANYONE)
    }

    /// The rule set that is asked for. A person's own rules have not yet been checked to be playable.
    pub fn rule_set(&self, offered: &[RuleSet]) -> Result<RuleSet, Refused> {
        let classic = RulesChoice::Offered("classic".into());
        let choice = self.rules.as_ref().unwrap_or(&classic);
        choice.among(offered).map_err(Refused::invalid)
    }

    /// The computer's level under those rules. `None` is a friend, or nobody.
    pub fn level(&self, rules: &RuleSet) -> Result<Option<Level>, Refused> {
        if rules.players() == 1 || self.challenge.is_some() {
            return Ok(None);
        }
        match self.opponent.as_deref() {
            None => Ok(Some(Level::default())),
            Some(Self::FRIEND | Self::ANYONE) => Ok(None),
            Some(name) => Ok(Some(name.parse().map_err(Refused::invalid)?)),
        }
    }
}

/// A request for the free seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub struct Accept {
    /// Whom the client becomes, as with `/you/switch`, if the seat is taken.
    pub play_as: Option<String>,
    pub name: Option<String>,
}

/// The game that a seat has been taken in.
#[derive(Serialize, Deserialize, TS)]
pub struct Created {
    pub id: GameId,
}

/// Whom a sign-in link is for.
#[derive(Serialize, Deserialize, TS)]
pub struct LinkHolder {
    pub name: Name,
}

/// What anyone with a game's link may know.
#[derive(Serialize, Deserialize, TS)]
pub struct About {
    pub you: Option<Name>,
    pub seated: bool,
    /// Whether it is a challenge or a rematch that you have yet to answer.
    pub challenged: bool,
    /// The game that it is the rematch of.
    pub prequel: Option<GameId>,
    /// Whether a seat is free.
    pub open: bool,
    pub over: bool,
    pub players: Vec<Name>,
    pub pairing: String,
    pub rules: RulesSheet,
    /// How long a move may take between friends, in words.
    pub pace: Option<String>,
    /// In a rated game, how its players stand now, in words.
    pub ratings: Option<String>,
    /// Why you have no seat any more.
    pub notice: Option<String>,
}

impl About {
    pub fn rules(&self) -> &RuleSet {
        &self.rules.file
    }
}

/// One of a player's games.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct ListedGame {
    #[serde(flatten)]
    pub summary: Summary,
    pub pairing: String,
    /// How it stands, in a few words.
    pub result: String,
    /// Whether a friend is waiting for you.
    pub yours: bool,
    /// Whether it is a challenge or a rematch that you have yet to answer.
    pub invited: bool,
    /// Of a daily hunt, its date and whether it counts, in words.
    pub which_try: Option<String>,
    /// How the clock stands, in a few words, when that matters.
    pub time: Option<String>,
    /// Whether the opponent's time has run out, and you may end the game or free their seat.
    pub claimable: bool,
    /// Whether you may remove it.
    pub removable: bool,
}

impl ListedGame {
    /// How it stands, and whatever else there is to know of it.
    pub fn details(&self) -> impl Iterator<Item = &String> {
        [&self.result]
            .into_iter()
            .chain(&self.time)
            .chain(&self.which_try)
    }
}

/// The standings under one rule set.
#[derive(Serialize, Deserialize, TS)]
pub struct StandingsTable {
    #[serde(flatten)]
    pub listing: Listing,
    /// The rank of the first row.
    first: usize,
    /// How many pages of rows the whole table has.
    pub pages: usize,
    /// How many pages of tables the standings have.
    pub table_pages: usize,
}

/// Which part of the standings is asked for.
#[derive(Clone, Copy, Debug)]
pub struct StandingsPage {
    /// The page of each table's rows.
    pub page: NonZeroU32,
    /// The page of tables.
    pub tables: NonZeroU32,
}

impl StandingsPage {
    pub const FIRST: Self = Self {
        page: NonZeroU32::MIN,
        tables: NonZeroU32::MIN,
    };
}

impl StandingsTable {
    pub const ROWS_PER_PAGE: usize = 50;
    pub const TABLES_PER_PAGE: usize = 20;

    /// A table that is too short to have the page of rows is left out.
    pub fn page(divisions: &[Division], asked: StandingsPage) -> Vec<Self> {
        let index = |page: NonZeroU32| page.get() as usize - 1;
        let table_pages = divisions.len().div_ceil(Self::TABLES_PER_PAGE);
        let table = |division: &Division| {
            let mut pages = division.standings.chunks(Self::ROWS_PER_PAGE);
            let rows = pages.nth(index(asked.page))?;
            let first = index(asked.page) * Self::ROWS_PER_PAGE + 1;
            Some(Self::of_rows(division, rows, first, table_pages))
        };
        let shown = divisions
            .chunks(Self::TABLES_PER_PAGE)
            .nth(index(asked.tables));
        shown.unwrap_or_default().iter().filter_map(table).collect()
    }

    fn of_rows(division: &Division, rows: &[Standing], first: usize, table_pages: usize) -> Self {
        Self {
            listing: league::some_standings(&division.rules, rows),
            first,
            table_pages,
            pages: division.standings.len().div_ceil(Self::ROWS_PER_PAGE),
        }
    }
}
