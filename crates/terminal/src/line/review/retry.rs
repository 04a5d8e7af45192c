//! Trying a game's costly shots again.

use anyhow::Result;
use battleship_engine::Grade;
use battleship_language::t;
use battleship_protocol::messages::lessons::Lesson;
use battleship_protocol::messages::rules::{label, read_cell};
use battleship_protocol::messages::{list, play, situation};
use battleship_protocol::{JudgedShot, Move, PlayerReport, Report};
use battleship_text::lesson::{self, Marked};
use battleship_text::plain::{BOLD, paint};

use crate::line::console::output_mode::OutputMode;
use crate::line::console::readout::{self, Axis};
use crate::line::console::{Console, command, until_quit};

/// Retries the costly shots on a console of its own, outside any game.
pub fn try_again(report: &Report, mode: OutputMode) -> Result<()> {
    until_quit(retry_all(&mut Console::new(mode)?, report))
}

pub fn retry_all(console: &mut Console, report: &Report) -> Result<()> {
    let people = report.players.iter().filter(|player| player.is_human);
    if people
        .clone()
        .all(|player| player.hunt.costliest.is_empty())
    {
        return console.say(t!("retry-nothing"));
    }
    console.say(t!("retry-help"))?;
    for player in people {
        for (made, shot) in player.hunt.lessons() {
            try_one(console, player, made, shot)?;
        }
    }
    console.say(t!("retry-done"))
}

fn try_one(
    console: &mut Console,
    player: &PlayerReport,
    made: &Move,
    shot: &JudgedShot,
) -> Result<()> {
    let lesson = Lesson::new(player, made);
    let Lesson { rules, waters, .. } = &lesson;
    let marked = Marked {
        chosen: &made.cells(),
        judged: (shot.cell, &shot.rating),
        shows_answer: false,
    };
    let board = lesson::position(&lesson, &marked);
    console.say(paint(
        BOLD,
        format!("\n{}", t!("retry-heading", name = player.name.as_str())),
    ))?;
    if console.is_spoken() {
        console.say(situation::open_hits(rules, waters))?;
        console.say(t!("retry-spoken-help"))?;
        console.say(play::afloat(waters))?;
    } else {
        console.say_all(&board)?;
    }
    let standing = made.cells_but(shot.cell);
    if !standing.is_empty() {
        console.say(t!(
            "retry-salvo",
            cells = list(standing.iter().map(|&cell| label(rules, cell)))
        ))?;
    }
    console.say(paint(BOLD, lesson.challenge(shot)))?;
    loop {
        let line = console.ask(&t!("retry-prompt"), &t!("retry-help"))?;
        if line.is_empty() {
            return console.say(lesson.solution(shot));
        }
        let (word, rest) = command(&line);
        if let Some(axis) = Axis::named(&word) {
            console.say(readout::line(axis, rest, rules, waters))?;
            continue;
        }
        if word == "board" {
            console.say_all(&board)?;
            continue;
        }
        match read_cell(rules, &line) {
            Ok(cell) => {
                console.say(lesson.attempt(shot, cell))?;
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
