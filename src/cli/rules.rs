//! `battleship rules`.

use std::path::PathBuf;

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::rules::{example_cell, explanation, summary};
use battleship_rules::RuleSet;
use battleship_service::settings;
use battleship_text::plain::{BOLD, paint};

use super::data::DataFolder;
use super::io;

#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(value_name = "R", help = t!("help-rules-rules"))]
    rules: Option<PathBuf>,
    #[arg(long, help = t!("help-rules-json"))]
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
        let name = paint(BOLD, format!("{:10}", both_names(rules)));
        lines.push(format!("{name} {}", summary(rules)));
    }
    lines.push(String::new());
    lines.push(t!("rules-list-help"));
    lines
}

/// The stored name, which works in every language, and the shown one if it differs.
fn both_names(rules: &RuleSet) -> String {
    match names::rule_set(rules.name()) {
        shown if rules.name().matches(&shown) => rules.name().to_string(),
        shown => format!("{} ({shown})", rules.name()),
    }
}

fn explained(rules: &RuleSet) -> Vec<String> {
    let mut lines = vec![paint(BOLD, both_names(rules))];
    lines.extend(explanation(rules));
    lines.push(t!("rules-typing", example = example_cell(rules)));
    lines
}
