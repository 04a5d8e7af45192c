//! Trying a game's costly shots again.

use anyhow::Result;
use battleship_engine::Grade;
use battleship_table::words::rules::label;
use battleship_table::words::{lessons, list, play};
use battleship_table::{JudgedShot, Move, PlayerReport, Report};

use super::console::{Console, until_quit};
use crate::text::plain::{self, BOLD, paint};

const HELP: &str = "Type a cell to learn what it would have lost, or Enter for the engine's choice and the next position.";

/// As a dialogue of its own.
pub fn try_again(report: &Report) -> Result<()> {
    until_quit(go_through(&mut Console::new()?, report))
}

pub(super) fn go_through(console: &mut Console, report: &Report) -> Result<()> {
    let people = report.players.iter().filter(|player| player.is_human);
    if people
        .clone()
        .all(|player| player.hunt.costliest.is_empty())
    {
        return console.say("No shot lost enough to be worth trying again.");
    }
    console.say(HELP)?;
    for player in people {
        for (made, shot) in player.hunt.lessons() {
            try_one(console, player, made, shot)?;
        }
    }
    console.say("That was the last of the costly shots.")
}

fn try_one(
    console: &mut Console,
    player: &PlayerReport,
    made: &Move,
    shot: &JudgedShot,
) -> Result<()> {
    let rules = player.chart.rules();
    let waters = player.waters_before(made);
    console.say_all(plain::board(
        &format!("\nAs {} saw it", player.name),
        rules,
        &waters,
    ))?;
    console.say(play::afloat(&waters))?;
    let standing = made.cells_but(shot.cell);
    if !standing.is_empty() {
        console.say(format!(
            "Also in the salvo: {}.",
            list(standing.iter().map(|&cell| label(rules, cell)))
        ))?;
    }
    console.say(paint(BOLD, lessons::challenge(rules, made, shot)))?;
    loop {
        let line = console.ask("Your cell: ", HELP)?;
        if line.is_empty() {
            return console.say(lessons::solution(rules, shot));
        }
        match rules.coordinates().parse(&line, rules) {
            Ok(cell) => {
                console.say(lessons::of_attempt(rules, shot, cell))?;
                if shot
                    .instead(cell)
                    .is_some_and(|rating| rating.grade == Grade::Best)
                {
                    return Ok(());
                }
            }
            Err(error) => console.refuse(error)?,
        }
    }
}
