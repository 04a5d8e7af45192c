//! What the local host does for the editor of rules and the adviser.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use battleship_rules::RuleSet;
use battleship_table::house::{self, MOST_OWN_RULE_SETS};
use battleship_table::{Advice, Pegboard};

use super::own_rules::write_rule_file;
use super::play::{Finished, LocalHost, refused};
use crate::host::{Counsel, Fit, Update, Workshop};
use crate::league::Setting;

impl Workshop for LocalHost {
    fn check_fit(&mut self, rules: &RuleSet) {
        let rules = rules.clone();
        self.tasks.start(move || {
            Finished::Told(Update::Fit(Fit {
                identity: rules.identity(),
                problem: house::check_fits(&rules).err(),
            }))
        });
    }

    fn own_rules(&self) -> Vec<RuleSet> {
        self.saver.own_rules()
    }

    fn keep_rules(&mut self, rules: &RuleSet) -> Result<()> {
        let mut own = self.own_rules();
        own.retain(|other| !other.name().matches(rules.name().as_str()));
        if own.len() >= MOST_OWN_RULE_SETS {
            bail!(
                "you can keep {MOST_OWN_RULE_SETS} rule sets: save these as a file, or forget one"
            );
        }
        own.push(rules.clone());
        self.saver.remember_own_rules(&own);
        Ok(())
    }

    fn forget_rules(&mut self, rules: &RuleSet) {
        let mut own = self.own_rules();
        own.retain(|other| other != rules);
        self.saver.remember_own_rules(&own);
    }

    fn advise(&mut self, board: &Pegboard, shots: usize) {
        let board = board.clone();
        self.tasks.start(move || match board.knowledge() {
            Ok(known) => Finished::Told(Update::Counsel(Box::new(Counsel {
                advice: Advice::of(&known, shots),
                board,
                shots,
            }))),
            Err(error) => Finished::Failed(refused(error.into())),
        });
    }

    fn last_pegboard(&self) -> Option<Pegboard> {
        let json = self.saver.recall(Setting::Pegboard)?;
        let (rules, code): (RuleSet, String) = serde_json::from_str(&json).ok()?;
        Pegboard::from_code(&rules, &code).ok()
    }

    fn keep_pegboard(&mut self, board: &Pegboard) {
        if let Ok(json) = serde_json::to_string(&(board.rules(), board.code())) {
            self.saver.remember(Setting::Pegboard, &json);
        }
    }

    fn write_rule_file(&self, rules: &RuleSet) -> Result<PathBuf> {
        write_rule_file(rules, Path::new(""))
    }
}
