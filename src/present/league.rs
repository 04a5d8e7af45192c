//! Standings and lists of games, as tables.

use super::columns::Columns;
use super::{count, list, local_time, percent};
use crate::league::{Division, Standing, Summary};

pub const NO_STANDINGS: &str = "No finished games count toward the standings yet.";

pub fn accuracy(standing: &Standing) -> f64 {
    f64::from(standing.hits) / f64::from(standing.shots.max(1))
}

pub fn standings(division: &Division) -> Columns {
    let solo = division.rules.players() == 1;
    let row = |standing: &Standing| {
        let (score, accuracy) = (standing.score, percent(accuracy(standing)));
        let against = standing
            .against
            .iter()
            .map(|(level, s)| format!("{level} {}-{}-{}", s.won, s.tied, s.lost));
        let numbers =
            [score.won, score.tied, score.lost, score.points()].map(|number| number.to_string());
        let fewest = standing
            .fewest
            .map_or("-".into(), |shots| shots.to_string());
        let rest = match solo {
            true => vec![fewest, score.games().to_string(), accuracy],
            false => [&numbers[..], &[accuracy, list(against)]].concat(),
        };
        [vec![standing.name.to_string()], rest].concat()
    };
    let headings = match solo {
        true => vec!["Player", ">Fewest shots", ">Games", ">Accuracy"],
        false => vec![
            "Player",
            ">Won",
            ">Tied",
            ">Lost",
            ">Points",
            ">Accuracy",
            "Against the computer (W-T-L)",
        ],
    };
    Columns {
        title: division.rules.name().to_string(),
        headings,
        rows: division.standings.iter().map(row).collect(),
    }
}

/// `Ada v Computer (hard)`.
pub fn pairing(game: &Summary) -> String {
    super::story::versus(
        game.players.iter().map(|name| name.as_str()),
        game.level.map(|level| level.name()),
    )
}

pub fn result(game: &Summary) -> String {
    let result = match (&game.winner, game.players.len()) {
        _ if game.ended.is_none() => "unfinished".into(),
        (Some(_), 1) => "won".into(),
        (None, 1) => "lost".into(),
        (Some(winner), _) => format!("{winner} won"),
        (None, _) => "tie".into(),
    };
    result + if game.assisted { ", assisted" } else { "" }
}

/// An unfinished game, in a few words.
pub fn progress(game: &Summary) -> String {
    format!(
        "{}, {}, {}",
        game.rules,
        pairing(game),
        count(game.shots as usize, "shot")
    )
}

pub fn games(games: &[Summary]) -> Columns {
    let row = |game: &Summary| {
        vec![
            local_time(game.started.unwrap_or_default(), "%F %R"),
            game.rules.to_string(),
            pairing(game),
            game.shots.to_string(),
            result(game),
        ]
    };
    let headings = vec!["Started", "Rules", "Players", ">Shots", "Result"];
    Columns {
        title: "Games".into(),
        headings,
        rows: games.iter().map(row).collect(),
    }
}
