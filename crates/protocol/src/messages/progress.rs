//! What is said of a player's progress.

use jiff::tz::TimeZone;

use super::league::{Column, Listing};
use super::reasons;
use super::text::{local_time, percent};
use crate::review::{CostlyHabit, Progress, Trend, share_wasted};
use crate::wire::MeasuredGame;

const LONGEST_RUN: usize = 5;

/// Why there is nothing to show, or which level to try.
pub fn advice(progress: &Progress) -> Option<String> {
    if progress.games.is_empty() {
        return Some(format!(
            "{} has no game to measure yet. Play one to its end without hints or undo, and it will be measured here.",
            progress.name
        ));
    }
    let level = progress.next_level()?;
    Some(format!(
        "After those recent wins, it is time to try {level}."
    ))
}

pub fn title(trend: &Trend) -> String {
    format!("{}: the share of shots wasted in each game", trend.rules)
}

/// How the latest games compare with those before, and the commonest habit with its remedy.
pub fn lines(trend: &Trend) -> Vec<String> {
    let (earlier, latest) = trend
        .games
        .split_at(trend.games.len() - run(trend.games.len()));
    let (rules, now) = (trend.rules, percent(share_wasted(latest)));
    let mut comparison = match latest.len() {
        1 => format!("In the latest game of {rules}, {now} of the shots were wasted."),
        games => format!("In the latest {games} games of {rules}, {now} of the shots were wasted."),
    };
    let before = percent(share_wasted(earlier));
    match earlier.len() {
        0 => {}
        1 => comparison += &format!(" In the game before, it was {before}."),
        games => comparison += &format!(" In the {games} games before, it was {before}."),
    }
    let mut lines = vec![comparison];
    if let Some(CostlyHabit { reason, lost }) = trend.habit() {
        let habit = reasons::habit(reason);
        lines.push(format!(
            "The costliest habit, at {lost:.1} shots a game, is {habit}."
        ));
        lines.push(reasons::tip(reason).into());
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
            level.to_string(),
            score.won.to_string(),
            score.tied.to_string(),
            score.lost.to_string(),
        ]);
    }
    Listing {
        title: "Against the computer".into(),
        columns: vec![
            Column::text("Level"),
            Column::number("Won"),
            Column::number("Tied"),
            Column::number("Lost"),
        ],
        rows,
    }
}

/// The dates of the first game and the last.
pub fn span(games: &[&MeasuredGame], zone: &TimeZone) -> String {
    let date = |each: &&MeasuredGame| local_time(each.game.ended, zone, "%F");
    match (games.first().map(date), games.last().map(date)) {
        (Some(first), Some(last)) if first != last => format!("{first} to {last}"),
        (first, _) => first.unwrap_or_default(),
    }
}
