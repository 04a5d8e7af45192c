//! Standings and lists of games, in words and as tables.

use battleship_language::{Phrase, t};
use battleship_rules::{Name, RuleSet};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::names;
use super::play::versus;
use super::rules::summary;
use super::text::{list, percent, to_the_minute};
use crate::game::Summary;
use crate::standings::{Division, Rivalry, Standing};

pub fn no_standings() -> String {
    t!("standings-none")
}

/// Rows of text under their headings, for a front end to lay out.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Listing {
    pub title: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Column {
    pub heading: String,
    /// Numbers are set to the right.
    pub numeric: bool,
    /// Whether the rows are ranked by it.
    pub ranks: bool,
}

impl Listing {
    /// The same table, with every row as long as its headings, which one from a site might not have.
    pub fn squared(mut self) -> Self {
        const MOST_COLUMNS: usize = 12;
        self.columns.truncate(MOST_COLUMNS);
        for row in &mut self.rows {
            row.resize(self.columns.len(), String::new());
        }
        self
    }
}

impl Column {
    pub fn text(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            numeric: false,
            ranks: false,
        }
    }

    pub fn number(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            numeric: true,
            ranks: false,
        }
    }

    fn ranking(heading: impl Into<String>) -> Self {
        Self {
            ranks: true,
            ..Self::number(heading)
        }
    }
}

/// A table for each rule set, and then any records head to head.
pub fn all_standings(divisions: &[Division], rivalries: &[Rivalry]) -> Vec<Listing> {
    let mut listings = Vec::new();
    for division in divisions {
        listings.push(some_standings(&division.rules, &division.standings));
    }
    if !rivalries.is_empty() {
        listings.push(head_to_head(rivalries));
    }
    listings
}

pub fn some_standings(rules: &RuleSet, standings: &[Standing]) -> Listing {
    let title = division_title(rules);
    let standings = standings.iter();
    if rules.players() == 1 {
        let columns = vec![
            Column::text(t!("column-player")),
            Column::ranking(t!("column-fewest-shots")),
            Column::number(t!("column-games")),
            Column::number(t!("column-accuracy")),
        ];
        return Listing {
            title,
            columns,
            rows: standings.map(solo_row).collect(),
        };
    }
    let mut columns = vec![
        Column::text(t!("column-player")),
        Column::number(t!("column-won")),
        Column::number(t!("column-tied")),
        Column::number(t!("column-lost")),
        Column::ranking(t!("column-points")),
        Column::number(t!("column-accuracy")),
        Column::text(t!("column-against-computer")),
    ];
    let mut rows: Vec<Vec<String>> = standings.clone().map(duel_row).collect();
    if standings.clone().any(|standing| standing.rating.is_some()) {
        columns.push(Column::number(t!("column-rating")));
        for (row, standing) in rows.iter_mut().zip(standings) {
            row.push(
                standing
                    .rating
                    .map(|rating| rating.to_string())
                    .unwrap_or_default(),
            );
        }
    }
    Listing {
        title,
        columns,
        rows,
    }
}

/// Anyone may name house rules, and many may choose one name, so the rules themselves say what a table is for.
fn division_title(rules: &RuleSet) -> String {
    let identity = rules.identity();
    match RuleSet::built_in().find(|other| other.identity() == identity) {
        Some(built_in) => names::rule_set(built_in.name()),
        None => format!("{} ({})", names::rule_set(rules.name()), summary(rules)),
    }
}

fn solo_row(standing: &Standing) -> Vec<String> {
    vec![
        names::player(&standing.name),
        standing
            .fewest
            .map_or("-".into(), |shots| shots.to_string()),
        standing.score.games().to_string(),
        percent(standing.accuracy()),
    ]
}

fn duel_row(standing: &Standing) -> Vec<String> {
    let against = standing.against.iter();
    let against = against.map(|(level, score)| {
        format!(
            "{} {}-{}-{}",
            names::level(*level),
            score.won,
            score.tied,
            score.lost
        )
    });
    vec![
        names::player(&standing.name),
        standing.wins().to_string(),
        standing.score.tied.to_string(),
        standing.score.lost.to_string(),
        standing.points().to_string(),
        percent(standing.accuracy()),
        list(against),
    ]
}

/// People's records against each other, under all rules together.
pub fn head_to_head(rivalries: &[Rivalry]) -> Listing {
    let row = |rivalry: &Rivalry| {
        vec![
            versus(rivalry.names.iter(), None),
            rivalry.score.won.to_string(),
            rivalry.score.tied.to_string(),
            rivalry.score.lost.to_string(),
        ]
    };
    Listing {
        title: t!("standings-head-to-head"),
        columns: vec![
            Column::text(t!("column-players")),
            Column::number(t!("column-won")),
            Column::number(t!("column-tied")),
            Column::number(t!("column-lost")),
        ],
        rows: rivalries.iter().map(row).collect(),
    }
}

/// `Ada v Computer (hard)`.
pub fn pairing(game: &Summary) -> String {
    versus(game.players.iter(), game.level)
}

/// How a game that has started stands.
pub fn result(game: &Summary) -> String {
    let is_solo = game.players.len() == 1;
    let result = match (game.ended, game.winner.as_ref().map(names::player)) {
        (None, _) => t!("listed-unfinished"),
        (Some(_), _) if game.called_off => t!("listed-called-off"),
        (Some(_), Some(_)) if is_solo => t!("listed-hunt-won"),
        (Some(_), None) if is_solo => t!("listed-hunt-lost"),
        (Some(_), Some(winner)) if game.on_time => t!("listed-won-on-time", winner),
        (Some(_), Some(winner)) => t!("listed-won", winner),
        (Some(_), None) => t!("listed-tie"),
    };
    if game.assisted {
        t!("listed-assisted", result)
    } else {
        result
    }
}

/// An unfinished game, in a few words.
pub fn progress(game: &Summary) -> String {
    list([
        names::rule_set(&game.rules),
        pairing(game),
        t!("count-shots", shots = game.shots),
    ])
}

pub fn games(games: &[Summary], zone: &TimeZone) -> Listing {
    let row = |game: &Summary| {
        let started = game.started.map(|time| to_the_minute(time, zone));
        vec![
            started.unwrap_or_default(),
            names::rule_set(&game.rules),
            pairing(game),
            game.shots.to_string(),
            result(game),
        ]
    };
    Listing {
        title: t!("column-games"),
        columns: vec![
            Column::text(t!("column-started")),
            Column::text(t!("column-rules")),
            Column::text(t!("column-players")),
            Column::number(t!("column-shots")),
            Column::text(t!("column-result")),
        ],
        rows: games.iter().map(row).collect(),
    }
}

/// What came of importing a file. `people` played the games that were added.
pub fn imported(added: usize, people: &[Name], known: usize) -> String {
    let mut sentences = Vec::new();
    if added > 0 {
        let people = Phrase::list(people.iter().map(Name::as_str));
        sentences.push(t!("imported", games = added, people));
    }
    if known > 0 {
        sentences.push(t!("imported-already", games = known));
    }
    sentences.join(" ")
}
