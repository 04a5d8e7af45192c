//! `battleship rules`.

use std::path::PathBuf;

use anyhow::Result;
use battleship_protocol::messages::rules::{example_cell, explanation, summary};
use battleship_rules::RuleSet;
use battleship_service::settings;
use battleship_text::plain::{BOLD, paint};

use super::data::DataFolder;
use super::io;

#[derive(clap::Args)]
pub struct RulesArgs {
    /// A rule set's name, built in or your own, or a rule file to explain
    #[arg(value_name = "R")]
    rules: Option<PathBuf>,
    /// Print JSON, with the fields of a rule file
    #[arg(long)]
    json: bool,
}

impl RulesArgs {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let Some(name) = self.rules else {
            let mut rule_sets: Vec<RuleSet> = RuleSet::built_in().collect();
            if self.json {
                return io::print_json(&rule_sets);
            }
            rule_sets.extend(settings::own_rules(&data.league_to_read()?)?);
            return io::print(listed(&rule_sets));
        };
        let rules = data.rule_set(&name)?;
        if self.json {
            io::print_json(&rules)
        } else {
            io::print(explained(&rules))
        }
    }
}

fn listed(rule_sets: &[RuleSet]) -> Vec<String> {
    let mut lines = Vec::new();
    for rules in rule_sets {
        let name = paint(BOLD, format!("{:8}", rules.name()));
        lines.push(format!("{name} {}", summary(rules)));
    }
    lines.push(
        "\n`battleship rules NAME` explains one, and `battleship --rules NAME` plays it.".into(),
    );
    lines.push("NAME can also be a rule file of your own.".into());
    lines
}

fn explained(rules: &RuleSet) -> Vec<String> {
    let mut lines = vec![paint(BOLD, rules.name())];
    lines.extend(explanation(rules));
    lines.push(format!(
        "Cells are typed like this: {}.",
        example_cell(rules)
    ));
    lines
}
