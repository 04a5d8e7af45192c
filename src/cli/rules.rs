//! `battleship rules`.

use std::path::PathBuf;

use anyhow::Result;
use battleship_rules::RuleSet;

use super::io;
use crate::present::plain::{BOLD, paint};
use crate::present::rules::{example_cell, explanation, summary};

#[derive(clap::Args)]
pub struct Rules {
    /// A built-in rule set or a rule file to explain
    #[arg(value_name = "R")]
    rules: Option<PathBuf>,
    /// Print JSON, with the fields of a rule file
    #[arg(long)]
    json: bool,
}

impl Rules {
    pub fn run(self) -> Result<()> {
        match (
            self.rules.as_deref().map(io::rule_set).transpose()?,
            self.json,
        ) {
            (Some(rules), true) => io::print_json(&rules),
            (None, true) => io::print_json(&RuleSet::built_in().collect::<Vec<_>>()),
            (Some(rules), false) => {
                let typing = format!("Cells are typed like this: {}.", example_cell(&rules));
                io::print(
                    [
                        vec![paint(BOLD, rules.name())],
                        explanation(&rules),
                        vec![typing],
                    ]
                    .concat(),
                )
            }
            (None, false) => {
                let line = |rules: RuleSet| {
                    format!(
                        "{} {}",
                        paint(BOLD, format!("{:8}", rules.name())),
                        summary(&rules)
                    )
                };
                let more = "\n`battleship rules NAME` explains one, and `battleship --rules NAME` plays it.\nNAME can also be a rule file of your own.";
                io::print(RuleSet::built_in().map(line).chain([more.into()]))
            }
        }
    }
}
