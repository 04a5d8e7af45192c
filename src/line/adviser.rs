//! `battleship odds` as a dialogue, beside a real board.

use anyhow::Result;
use battleship_rules::{Chart, RuleSet, Torpedo};

use super::console::Console;
use crate::present::plain;
use crate::table::Hint;

const HELP: &str = "Type what happened at the suggested cell: miss, hit or sunk SHIP.
If you fired elsewhere, put the cell first, as in B3 miss.
undo takes back the last shot, and log lists them all.";

pub fn advise(rules: &RuleSet) -> Result<()> {
    Console::run(|console| {
        console.say(HELP)?;
        let mut chart = Chart::new(rules);
        let mut hints: Vec<Hint> = Hint::of(&chart, 1).into_iter().collect();
        while let Some(hint) = hints.last() {
            console.say_all(plain::odds(&chart, hint))?;
            match ask(console, &mut chart, hint)? {
                Some(next) => hints.push(next),
                None => hints.truncate(chart.shots().len() + 1),
            }
        }
        Ok(())
    })
}

/// Asks until the chart changes. Gives the next hint after a shot, and `None` after an undo.
fn ask(console: &mut Console, chart: &mut Chart, hint: &Hint) -> Result<Option<Hint>> {
    let suggested = hint.cells.first();
    let prompt = suggested.map_or("Type undo, log or quit: ".into(), |cell| {
        format!("What happened at {cell}? ")
    });
    loop {
        let line = console.ask(&prompt, HELP)?;
        let (word, rest) = super::console::command(&line);
        let answer = ["miss", "hit", "sunk"].into_iter().find(|answer| {
            *answer == word || (answer[..1] == word && !rest.starts_with(char::is_numeric))
        });
        let shot = match (word.as_str(), answer, suggested) {
            ("undo", ..) if chart.remove_shot().is_some() => return Ok(None),
            ("undo" | "log", ..) if chart.shots().is_empty() => {
                Err("there are no shots yet".to_owned())
            }
            ("log", ..) => {
                console.say_all(
                    chart
                        .shots()
                        .iter()
                        .map(|shot| shot.notation(chart.rules())),
                )?;
                continue;
            }
            (_, Some(answer), Some(cell)) => Ok(format!("{cell} {answer} {rest}")),
            _ => Ok(line),
        };
        let shot = shot.and_then(|line| {
            Torpedo::parse(&line, chart.rules()).map_err(|error| error.to_string())
        });
        match shot
            .and_then(|shot| chart.add_shot(shot).map_err(|error| error.to_string()))
            .map(|()| Hint::of(chart, 1))
        {
            Ok(Some(hint)) => return Ok(Some(hint)),
            Ok(None) => {
                chart.remove_shot();
                console.say("No fleet could give that answer, so it is left out. If it is no slip, an earlier answer was false.")?;
            }
            Err(cause) => console.refuse(cause)?,
        }
    }
}
