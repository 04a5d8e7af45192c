//! Standings and lists of games, in words and as tables.

use battleship_rules::RuleSet;
use jiff::tz::TimeZone;
use serde::Serialize;
use ts_rs::TS;

use super::play::versus;
use super::rules::summary;
use super::text::{count, list, local_time, percent};
use crate::standings::{Division, Standing};
use crate::summary::Summary;

pub const NO_STANDINGS: &str = "No finished games count toward the standings yet.";
/// How a game that has not started stands.
pub const WAITING_FOR_A_FRIEND: &str = "waiting for a friend";
pub const PLACING: &str = "placing";

/// Rows of text under their headings, for a front end to lay out.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Listing {
    pub title: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Column {
    pub heading: &'static str,
    /// Numbers are set to the right.
    pub numeric: bool,
}

impl Column {
    pub const fn text(heading: &'static str) -> Self {
        Self {
            heading,
            numeric: false,
        }
    }

    pub const fn number(heading: &'static str) -> Self {
        Self {
            heading,
            numeric: true,
        }
    }
}

pub fn standings(division: &Division) -> Listing {
    some_standings(&division.rules, &division.standings)
}

pub(crate) fn some_standings(rules: &RuleSet, standings: &[Standing]) -> Listing {
    let title = division_title(rules);
    let standings = standings.iter();
    if rules.players() == 1 {
        let columns = vec![
            Column::text("Player"),
            Column::number("Fewest shots"),
            Column::number("Games"),
            Column::number("Accuracy"),
        ];
        return Listing {
            title,
            columns,
            rows: standings.map(solo_row).collect(),
        };
    }
    let columns = vec![
        Column::text("Player"),
        Column::number("Won"),
        Column::number("Tied"),
        Column::number("Lost"),
        Column::number("Points"),
        Column::number("Accuracy"),
        Column::text("Against the computer (W-T-L)"),
    ];
    Listing {
        title,
        columns,
        rows: standings.map(duel_row).collect(),
    }
}

/// Anyone may name house rules, and many may choose one name, so the rules themselves say what a table is for.
fn division_title(rules: &RuleSet) -> String {
    let identity = rules.identity();
    match RuleSet::built_in().find(|other| other.identity() == identity) {
        Some(built_in) => built_in.name().to_string(),
        None => format!("{} ({})", rules.name(), summary(rules)),
    }
}

fn solo_row(standing: &Standing) -> Vec<String> {
    vec![
        standing.name.to_string(),
        standing
            .fewest
            .map_or("-".into(), |shots| shots.to_string()),
        standing.score.games().to_string(),
        percent(standing.accuracy()),
    ]
}

fn duel_row(standing: &Standing) -> Vec<String> {
    let against = standing.against.iter();
    let against = against
        .map(|(level, score)| format!("{level} {}-{}-{}", score.won, score.tied, score.lost));
    vec![
        standing.name.to_string(),
        standing.wins().to_string(),
        standing.score.tied.to_string(),
        standing.score.lost.to_string(),
        standing.points().to_string(),
        percent(standing.accuracy()),
        list(against),
    ]
}

/// `Ada v Computer (hard)`.
pub fn pairing(game: &Summary) -> String {
    versus(game.players.iter(), game.level)
}

/// How a game that has started stands.
pub fn result(game: &Summary) -> String {
    let is_solo = game.players.len() == 1;
    let result = match (game.ended, &game.winner) {
        (None, _) => "unfinished".into(),
        (Some(_), Some(_)) if is_solo => "won".into(),
        (Some(_), None) if is_solo => "lost".into(),
        (Some(_), Some(winner)) => format!("{winner} won"),
        (Some(_), None) => "tie".into(),
    };
    if game.assisted {
        result + ", assisted"
    } else {
        result
    }
}

/// An unfinished game, in a few words.
pub fn progress(game: &Summary) -> String {
    let shots = count(game.shots as usize, "shot");
    format!("{}, {}, {shots}", game.rules, pairing(game))
}

pub fn games(games: &[Summary], zone: &TimeZone) -> Listing {
    let row = |game: &Summary| {
        let started = game.started.map(|time| local_time(time, zone, "%F %R"));
        vec![
            started.unwrap_or_default(),
            game.rules.to_string(),
            pairing(game),
            game.shots.to_string(),
            result(game),
        ]
    };
    Listing {
        title: "Games".into(),
        columns: vec![
            Column::text("Started"),
            Column::text("Rules"),
            Column::text("Players"),
            Column::number("Shots"),
            Column::text("Result"),
        ],
        rows: games.iter().map(row).collect(),
    }
}
