//! `--csv`: a row for each game.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use battleship_rules::{Seat, Verdict};

use crate::bot::entrant::shown_name;
use crate::contest::{Contest, ContestFormat};
use crate::output::shown;
use crate::play::Played;
use crate::play::results::BotResult;

const HEADINGS: [&str; 8] = [
    "first",
    "second",
    "seed",
    "winner",
    "first_shots",
    "second_shots",
    "fault",
    "record",
];

/// One bot in one game.
#[derive(Clone, Copy)]
struct Side<'a> {
    name: &'a str,
    result: &'a BotResult,
}

pub fn write(file: &Path, contest: &Contest, played: &Played) -> Result<()> {
    write_rows(file, contest, played).with_context(|| format!("cannot write {}", shown(file)))
}

fn write_rows(file: &Path, contest: &Contest, played: &Played) -> Result<()> {
    let names: Vec<String> = contest
        .entrants
        .iter()
        .map(|each| shown_name(&each.name))
        .collect();
    let mut sheet = csv::Writer::from_writer(File::create_new(file)?);
    sheet.write_record(HEADINGS)?;
    for results in &played.results {
        for game in &results.games {
            let seats = results.lineup.0.iter().zip(&game.bots);
            let mut sides: Vec<Side> = seats
                .map(|(&entrant, result)| Side {
                    name: &names[entrant],
                    result,
                })
                .collect();
            if game.opener == Seat::Second {
                sides.reverse();
            }
            // In a trial each bot plays a game of its own.
            let bots_in_a_game = match contest.format {
                ContestFormat::Trial => 1,
                ContestFormat::Duel => 2,
            };
            for sides in sides.chunks(bots_in_a_game) {
                sheet.write_record(row(sides, game.seed).map(as_text))?;
            }
        }
    }
    Ok(sheet.flush()?)
}

fn row(sides: &[Side], seed: u64) -> [String; 8] {
    let name = |side: Option<&Side>| side.map_or("", |side| side.name).to_owned();
    let has_fault = sides.iter().any(|side| side.result.faulted());
    // A game with a fault was not played out by its bots, so its shots say nothing.
    let shots = |seat: usize| {
        sides
            .get(seat)
            .filter(|_| !has_fault)
            .map_or(String::new(), |side| side.result.shots.to_string())
    };
    let winner = sides
        .iter()
        .find(|side| sides.len() > 1 && side.result.verdict == Verdict::Won);
    let faults: Vec<String> = sides.iter().filter_map(fault).collect();
    let record = sides[0].result.record.as_ref();
    [
        name(sides.first()),
        name(sides.get(1)),
        seed.to_string(),
        name(winner),
        shots(0),
        shots(1),
        faults.join("; "),
        record.map_or(String::new(), |file| file.display().to_string()),
    ]
}

fn fault(side: &Side) -> Option<String> {
    let complaint = side.result.complaint.as_ref()?;
    Some(
        complaint
            .lines()
            .next()
            .map_or_else(|| format!("{} had been retired", side.name), String::from),
    )
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula.
fn as_text(field: String) -> String {
    if field
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        format!("'{field}")
    } else {
        field
    }
}
