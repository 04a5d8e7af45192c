//! The few records that are worth opening.

use std::path::PathBuf;

use battleship_rules::Verdict;
use serde::Serialize;

use super::text::count;
use crate::bot::entrant::shown_name;
use crate::contest::Contest;
use crate::play::results::{BotResult, LineupResults};

#[derive(Serialize)]
pub struct Highlight {
    pub file: String,
    pub why: String,
}

/// One bot's side of a game that has a record.
struct RecordedSide<'a> {
    name: String,
    result: &'a BotResult,
    file: &'a PathBuf,
}

/// Those of all the bots, or of `only` one entrant.
pub fn highlights(
    contest: &Contest,
    results: &[LineupResults],
    only: Option<usize>,
) -> Vec<Highlight> {
    let mut sides = Vec::new();
    for LineupResults { lineup, games } in results {
        for (result, &entrant) in games
            .iter()
            .flat_map(|game| game.bots.iter().zip(&lineup.0))
        {
            if let Some(file) = &result.record
                && only.is_none_or(|only| only == entrant)
            {
                sides.push(RecordedSide {
                    name: shown_name(&contest.entrants[entrant].name),
                    result,
                    file,
                });
            }
        }
    }
    let sound = sides
        .iter()
        .filter(|side| !side.result.faulted() && side.result.shots > 0);
    let wins = sound
        .clone()
        .filter(|side| side.result.verdict == Verdict::Won);
    let shots = |side: &RecordedSide| count(side.result.shots, "shot");
    let slowest = sound.max_by_key(|side| side.result.shots);
    let quickest = wins.min_by_key(|side| side.result.shots);
    let fault = sides.iter().find(|side| side.result.faulted());
    let found = [
        slowest.map(|side| {
            (
                side,
                format!("the longest hunt: {} by {}", shots(side), side.name),
            )
        }),
        quickest.map(|side| {
            (
                side,
                format!("the quickest win: {} by {}", shots(side), side.name),
            )
        }),
        fault.map(|side| (side, format!("the first fault in play, by {}", side.name))),
    ];
    let highlight = |(side, why): (&RecordedSide, String)| Highlight {
        file: side.file.display().to_string(),
        why,
    };
    found.into_iter().flatten().map(highlight).collect()
}
