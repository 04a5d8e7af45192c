//! `battleship odds`.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use battleship_rules::{Cell, Coordinates, RuleSet, ShotLog};
use battleship_table::{Advice, Basis, Waters};
use serde::Serialize;

use super::io;
use crate::line;
use crate::text::plain;

#[derive(clap::Args)]
pub struct OddsArgs {
    /// A built-in rule set or a rule file
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// A shot log, with lines such as "B7 miss" [default: standard input, or a dialogue on a terminal]
    file: Option<PathBuf>,
}

#[derive(Serialize)]
struct OddsJson {
    exact: bool,
    /// In decimal, since it may be too large for a JSON reader's numbers.
    layouts: Option<String>,
    odds: Vec<Vec<f64>>,
    best: Option<Cell>,
}

impl OddsArgs {
    pub fn run(self) -> Result<()> {
        let rules = io::rule_set(&self.rules)?.with_coordinates(Coordinates::Letters);
        if self.file.is_none() && !self.json && stdin().is_terminal() {
            return line::advise(&rules);
        }
        let file = self.file.unwrap_or(io::STANDARD_INPUT.into());
        let text = io::read_text(&file)?;
        let log = read_log(&text, &rules).with_context(|| io::shown(&file))?;
        let advice = advise(&log).with_context(|| io::shown(&file))?;
        if advice.basis == Basis::Rough {
            bail!(
                "the search cannot tell within its limit whether any fleet could have given these answers"
            );
        }
        if !self.json {
            return io::print(plain::odds(&rules, &Waters::of(log.chart()), &advice));
        }
        io::print_json(&OddsJson {
            exact: advice.is_exact(),
            layouts: advice.layouts().map(|layouts| layouts.to_string()),
            best: advice.best.first().copied(),
            odds: advice.odds.rows,
        })
    }
}

fn read_log(text: &str, rules: &RuleSet) -> Result<ShotLog> {
    let error = match ShotLog::parse(text, rules) {
        Ok(log) => return Ok(log),
        Err(error) => error,
    };
    // A line that cannot be read may come after one that was already impossible.
    let readable: Vec<&str> = text.lines().take(error.line().unwrap_or(1) - 1).collect();
    advise(&ShotLog::parse(&readable.join("\n"), rules)?)?;
    Err(error.into())
}

fn advise(log: &ShotLog) -> Result<Advice> {
    let chart = log.chart();
    Advice::of(chart, 1).map_err(|impossible| {
        let index = impossible.shot();
        match (log.lines().get(index), chart.shots().get(index)) {
            (Some(line), Some(shot)) => anyhow!(
                "line {line}: {impossible}, up to \"{}\"",
                shot.notation(chart.rules())
            ),
            _ => impossible.into(),
        }
    })
}
