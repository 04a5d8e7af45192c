//! `battleship odds`.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use battleship_engine::Odds;
use battleship_rules::{Coordinates, ShotLog};
use serde_json::json;

use super::io;
use crate::present::{plain, review};
use crate::table::Hint;

#[derive(clap::Args)]
pub struct OddsCommand {
    /// A built-in rule set or a rule file
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// A shot log, with lines such as "B7 miss" [default: standard input, or a dialogue on a terminal]
    file: Option<PathBuf>,
}

impl OddsCommand {
    pub fn run(self) -> Result<()> {
        let rules = io::rule_set(&self.rules)?.with_coordinates(Coordinates::Letters);
        if self.file.is_none() && !self.json && stdin().is_terminal() {
            return crate::line::advise(&rules);
        }
        let file = self.file.unwrap_or("-".into());
        let text = io::read_text(&file)?;
        let odds_of = |log: &ShotLog| {
            Odds::of(log.chart()).map_err(|error| match log.lines().get(error.shot()) {
                Some(line) => {
                    anyhow!(
                        "line {line}: {error}, up to \"{}\"",
                        log.chart().shots()[error.shot()].notation(&rules)
                    )
                }
                None => error.into(),
            })
        };
        let read = ShotLog::parse(&text, &rules)
            .map_err(anyhow::Error::from)
            .or_else(|error| {
                // A line that cannot be read may come after one that was already impossible.
                let line = error
                    .downcast_ref::<battleship_rules::LogError>()
                    .and_then(|error| error.line())
                    .unwrap_or(1);
                odds_of(&ShotLog::parse(
                    &text.lines().take(line - 1).collect::<Vec<_>>().join("\n"),
                    &rules,
                )?)?;
                Err(error)
            });
        let (odds, log) = read
            .and_then(|log| Ok((odds_of(&log)?, log)))
            .with_context(|| io::shown(&file))?;
        if !odds.is_explained() {
            bail!(
                "the search cannot tell within its limit whether any fleet could have given these answers"
            );
        }
        if self.json {
            return io::print_json(&json!({
                "exact": odds.is_exact(),
                "layouts": odds.layouts().map(|layouts| layouts.to_string()),
                "odds": review::heat(&rules, &odds, |share| share),
                "best": odds.best(),
            }));
        }
        io::print(plain::odds(
            log.chart(),
            &Hint {
                cells: odds.best_salvo(1),
                odds,
            },
        ))
    }
}
