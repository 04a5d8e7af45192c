//! Playing a whole contest.

pub mod fleets;
pub mod game;
mod progress;
mod referee;
pub mod results;
pub mod retirement;
mod schedule;
mod seeds;
mod start_check;

use std::ops::Range;

use anyhow::Result;

use crate::bot::process_group::{self, interruption};
use crate::contest::Contest;
use progress::Progress;
use results::LineupResults;
use retirement::FaultRecord;
use schedule::MatchSchedule;

/// The games of a contest, and what became of each entrant. Every lineup has played the same number of games.
pub struct Played {
    pub results: Vec<LineupResults>,
    pub fault_records: Vec<FaultRecord>,
}

/// Plays the contest. Returns `None` if it is interrupted before there is anything to report.
pub fn run(contest: &Contest) -> Result<Option<Played>> {
    process_group::end_bots_on_signal()?;
    let mut builder = rayon::ThreadPoolBuilder::new();
    if let Some(threads) = contest.threads {
        builder = builder.num_threads(threads.get());
    }
    let pool = builder.build()?;
    let lineups = contest.lineups().into_iter();
    let mut results: Vec<LineupResults> = lineups
        .map(|lineup| LineupResults {
            lineup,
            games: Vec::new(),
        })
        .collect();
    let progress = Progress::new(contest.games * results.len() as u64)?;
    let mut fault_records = start_check::first_fault_records(contest, &pool, &progress)?;

    for games in rounds(contest, results.len()) {
        let before_round = fault_records.clone();
        for LineupResults {
            lineup,
            games: played,
        } in &mut results
        {
            if interruption().is_none() {
                let mut new =
                    MatchSchedule::new(contest, lineup, games.clone(), &fault_records, &progress)
                        .play(&pool)?;
                retirement::apply_retirements(&mut new, lineup, &mut fault_records, contest);
                played.extend(new);
            }
        }
        // A round that some pairings have not finished counts for none of them.
        if results.len() > 1 && interruption().is_some() {
            results
                .iter_mut()
                .for_each(|each| each.games.truncate(games.start as usize));
            fault_records = before_round;
            break;
        }
    }

    for each in &mut results {
        retirement::cancel_walkovers(each, &fault_records);
    }
    let has_games = results.iter().all(|each| !each.games.is_empty());
    Ok(has_games.then_some(Played {
        results,
        fault_records,
    }))
}

/// A tournament plays every pairing a round at a time. A round is whole matches, in which each bot fires first equally
/// often. The first is as short as that allows. Bots are started afresh for each, so a later one is half as long as
/// all before it.
fn rounds(contest: &Contest, lineups: usize) -> Vec<Range<u64>> {
    let shortest = match lineups {
        1 => contest.games,
        _ if contest.match_length.is_multiple_of(2) => contest.match_length,
        _ => 2 * contest.match_length,
    };
    let mut rounds = Vec::new();
    let mut first = 0;
    while first < contest.games {
        let length = (first / 2).max(1).next_multiple_of(shortest);
        rounds.push(first..contest.games.min(first + length));
        first += length;
    }
    rounds
}
