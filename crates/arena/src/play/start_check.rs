//! Finding the bots that cannot start, before any game is played.

use anyhow::{Result, bail};
use rayon::ThreadPool;
use rayon::prelude::*;

use super::progress::Progress;
use super::referee::start_message;
use super::retirement::FaultRecord;
use crate::bot::process_group::interruption;
use crate::bot::runner::BotRunner;
use crate::contest::{Contest, ContestFormat};
use crate::protocol::BotMessage;

/// In a tournament, a bot that cannot start is retired at once, and the rest play on. It is an error if too few are
/// left for a game.
pub fn first_fault_records(
    contest: &Contest,
    pool: &ThreadPool,
    progress: &Progress,
) -> Result<Vec<FaultRecord>> {
    let start = start_message(contest, 1, 0);
    let question = first_question(contest);
    let check = |entrant| {
        BotRunner::new(entrant, contest.timeout)
            .check_start(&start, &question)
            .err()
    };
    let mut causes: Vec<Option<String>> =
        pool.install(|| contest.entrants.par_iter().map(check).collect());
    if interruption().is_some() {
        // The bots were killed, so that is not their fault.
        causes.fill(None);
    }

    let failed: Vec<&str> = causes.iter().flatten().map(String::as_str).collect();
    if let (false, [cause, ..]) = (contest.is_tournament(), &failed[..]) {
        bail!("{cause}");
    }
    failed.iter().for_each(|cause| progress.say(cause));
    match causes.len() - failed.len() {
        0 => bail!(
            "none of the {} bots can start, so nothing was played",
            causes.len()
        ),
        1 if contest.is_tournament() => bail!(
            "only one of the {} bots can start, so nothing was played",
            causes.len()
        ),
        _ => {}
    }
    let record =
        |cause: Option<String>| cause.map_or_else(FaultRecord::default, FaultRecord::retired_for);
    Ok(causes.into_iter().map(record).collect())
}

fn first_question(contest: &Contest) -> BotMessage {
    match contest.format {
        ContestFormat::Duel => BotMessage::Place,
        ContestFormat::Trial => BotMessage::Shoot {
            count: contest.rules.full_salvo(),
        },
    }
}
