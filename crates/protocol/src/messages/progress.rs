//! What is said of a player's progress.

use battleship_language::{Phrase, t};
use jiff::tz::TimeZone;

use super::league::{Column, Listing};
use super::names;
use super::reasons;
use super::text::{local_date, percent};
use crate::review::{CostlyHabit, Progress, Trend, share_wasted};
use crate::wire::MeasuredGame;

const LONGEST_RUN: usize = 5;

/// Why there is nothing to show, or which level to try.
pub fn advice(progress: &Progress) -> Option<String> {
    if progress.games.is_empty() {
        return Some(t!("progress-no-games", name = progress.name.as_str()));
    }
    let level = progress.next_level()?;
    Some(t!("progress-next-level", level = names::level(level)))
}

pub fn title(trend: &Trend) -> String {
    t!("progress-title", rules = names::rule_set(trend.rules))
}

/// How the latest games compare with those before, and the commonest habit with its remedy.
pub fn lines(trend: &Trend) -> Vec<String> {
    let (earlier, latest) = trend
        .games
        .split_at(trend.games.len() - run(trend.games.len()));
    let (rules, now) = (names::rule_set(trend.rules), percent(share_wasted(latest)));
    let mut comparison = vec![match latest.len() {
        1 => t!("progress-latest-game", rules, now),
        games => t!("progress-latest-games", games, rules, now),
    }];
    let before = percent(share_wasted(earlier));
    match earlier.len() {
        0 => {}
        1 => comparison.push(t!("progress-game-before", before)),
        games => comparison.push(t!("progress-games-before", games, before)),
    }
    let mut lines = vec![comparison.join(" ")];
    if let Some(CostlyHabit { reason, lost }) = trend.habit() {
        let habit = reasons::habit(reason);
        lines.push(t!(
            "progress-habit",
            shots = Phrase::decimal(lost, 1),
            habit
        ));
        lines.push(reasons::tip(reason));
    }
    lines
}

/// How many of the latest games to compare with the rest.
fn run(games: usize) -> usize {
    games.div_ceil(2).min(LONGEST_RUN)
}

pub fn record(progress: &Progress) -> Listing {
    let mut rows = Vec::new();
    for (level, score) in &progress.against {
        rows.push(vec![
            names::level(*level),
            score.won.to_string(),
            score.tied.to_string(),
            score.lost.to_string(),
        ]);
    }
    Listing {
        title: t!("progress-record"),
        columns: vec![
            Column::text(t!("column-level")),
            Column::number(t!("column-won")),
            Column::number(t!("column-tied")),
            Column::number(t!("column-lost")),
        ],
        rows,
    }
}

/// The dates of the first game and the last.
pub fn span(games: &[&MeasuredGame], zone: &TimeZone) -> String {
    let date = |each: &&MeasuredGame| local_date(each.game.ended, zone);
    match (games.first().map(date), games.last().map(date)) {
        (Some(first), Some(last)) if first != last => t!("progress-dates", first, last),
        (first, _) => first.unwrap_or_default(),
    }
}
