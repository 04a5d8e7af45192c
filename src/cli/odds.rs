//! `battleship odds`.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use battleship_language::{Phrase, t};
use battleship_protocol::messages::rules::{first_offered, read_position};
use battleship_protocol::messages::{advice, on_line};
use battleship_protocol::{Advice, LARGEST_SALVO, shots_to_advise};
use battleship_rules::{Cell, Coordinates, Knowledge, RuleSet, TurnRule};
use battleship_terminal::line::{self, OutputMode};
use clap::value_parser;
use serde::Serialize;

use super::data::DataFolder;
use super::io;
use super::positions::SavedPositions;
use super::usage::Misuse;

#[derive(clap::Args)]
pub struct OddsArgs {
    #[arg(long, value_name = "R", help = t!("help-odds-rules"))]
    rules: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=LARGEST_SALVO as i64), help = t!("help-odds-shots"))]
    shots: Option<u8>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "json"], help = t!("help-odds-from"))]
    from: Option<PathBuf>,
    #[arg(long, help = t!("help-json"))]
    json: bool,
    #[arg(help = t!("help-odds-file"))]
    file: Option<PathBuf>,
}

#[derive(Serialize)]
struct OddsJson {
    exact: bool,
    /// In decimal, since it may be too large for a JSON reader's numbers.
    layouts: Option<String>,
    error: f64,
    odds: Vec<Vec<f64>>,
    best: Option<Cell>,
    /// The best shot and, under salvo rules, the rest of its salvo.
    salvo: Vec<Cell>,
}

impl OddsArgs {
    pub fn run(self, data: &DataFolder, mode: OutputMode) -> Result<()> {
        let is_dialogue =
            self.from.is_some() || (self.file.is_none() && !self.json && stdin().is_terminal());
        let rules = match &self.rules {
            Some(name) => data.rule_set(name)?,
            // A file's answer must not change with the language.
            None if is_dialogue && self.from.is_none() => first_offered(),
            None => RuleSet::classic(),
        };
        let rules = rules.with_coordinates(Coordinates::Letters);
        if self.shots.is_some() && rules.turn() != TurnRule::Salvo {
            return Err(Misuse(t!("usage-shots-without-salvo")).into());
        }
        let shots = shots_to_advise(&rules, self.shots.map(usize::from));
        if is_dialogue {
            return converse(&rules, self.from.as_deref(), shots, data, mode);
        }
        let file = self.file.unwrap_or(io::STANDARD_INPUT.into());
        let text = io::read_text(&file)?;
        let (known, advice) = advise(&text, &rules, shots).with_context(|| io::shown(&file))?;
        if !self.json {
            return io::print(mode.advised(&known, &advice));
        }
        io::print_json(&OddsJson {
            exact: advice.is_exact(),
            layouts: advice.layouts().map(|layouts| layouts.to_string()),
            error: advice.error,
            best: advice.best.first().copied(),
            salvo: advice.best,
            odds: advice.odds.rows,
        })
    }
}

fn converse(
    rules: &RuleSet,
    from: Option<&Path>,
    shots: usize,
    data: &DataFolder,
    mode: OutputMode,
) -> Result<()> {
    let mut positions = SavedPositions::new(data, rules);
    let Some(file) = from else {
        return line::advise(rules, &positions.kept(), shots, &mut positions, mode);
    };
    let text = io::read_text(file)?;
    advise(&text, rules, shots).with_context(|| io::shown(file))?;
    line::advise(rules, &text, shots, &mut positions, mode)
}

fn advise(text: &str, rules: &RuleSet, shots: usize) -> Result<(Knowledge, Advice)> {
    let error = match read_position(rules, text) {
        Ok(known) => return advise_on(known, shots),
        Err(error) => error,
    };
    // A line that cannot be read may come after a shot that was already impossible.
    let readable: Vec<&str> = text.lines().take(error.line().unwrap_or(1) - 1).collect();
    if let Ok(known) = read_position(rules, &readable.join("\n"))
        && known.clues().last().is_some_and(|clue| clue.is_in_order())
    {
        advise_on(known, shots)?;
    }
    Err(error.into())
}

fn advise_on(known: Knowledge, shots: usize) -> Result<(Knowledge, Advice)> {
    match Advice::of(&known, shots) {
        Ok(given) => Ok((known, given)),
        Err(impossible) => {
            let cause = advice::impossible(impossible, &known);
            Err(anyhow!(on_line(impossible.line(), Phrase::Plain(cause))))
        }
    }
}
