//! `battleship serve`.

use std::path::PathBuf;

use anyhow::Result;
use battleship_client::login_names;
use battleship_language::t;
use battleship_rules::RuleSet;
use battleship_server::{HouseRules, Limits, Reach};

use super::data::DataFolder;
use super::io;

#[derive(clap::Args)]
pub struct ServeArgs {
    #[command(flatten)]
    reach: Reach,
    #[arg(long, value_name = "FILE", help = t!("help-serve-rules"))]
    rules: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,
}

impl ServeArgs {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let rule_sets = battleship_server::offered_rule_sets(&self.house_rules(data)?)?;
        // The allocator would otherwise keep a large count's memory for every thread that has run one.
        #[cfg(feature = "allocator")]
        mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
        battleship_server::serve(battleship_server::ServerOptions {
            folder: data.path()?,
            reach: self.reach,
            rule_sets,
            limits: self.limits,
            page: crate::page::embedded(),
            owner_names: login_names(),
        })
    }

    /// `--rules` also takes the name of a built-in rule set, which adds nothing.
    fn house_rules(&self, data: &DataFolder) -> Result<Vec<HouseRules>> {
        let mut house_rules = Vec::new();
        for file in &self.rules {
            let is_built_in = file.to_str().and_then(RuleSet::named).is_some();
            if !is_built_in {
                house_rules.push(HouseRules {
                    file: io::shown(file),
                    rules: data.rule_set(file)?,
                });
            }
        }
        Ok(house_rules)
    }
}
