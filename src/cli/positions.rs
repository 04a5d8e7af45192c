//! Where the dialogue of `battleship odds` keeps its positions: in the league, and in files.

use std::path::Path;

use anyhow::{Context, Result};
use battleship_language::t;
use battleship_league::League;
use battleship_rules::RuleSet;
use battleship_service::settings::{self, Setting};
use battleship_terminal::line::PositionStore;
use serde::{Deserialize, Serialize};

use super::data::DataFolder;
use super::io;

/// How many rule sets have their last position kept.
const KEPT: usize = 20;

/// The saved positions. The league is opened only briefly, so a dialogue left open does not block a restore.
pub struct SavedPositions<'a> {
    data: &'a DataFolder,
    rules: RuleSet,
}

#[derive(Serialize, Deserialize)]
struct KeptPosition {
    rules: RuleSet,
    text: String,
}

impl<'a> SavedPositions<'a> {
    pub fn new(data: &'a DataFolder, rules: &RuleSet) -> Self {
        Self {
            data,
            rules: rules.clone(),
        }
    }

    /// The position that was left under these rules. A league that cannot be read is no reason not to advise.
    pub fn kept(&self) -> String {
        let all = self
            .data
            .league_to_read()
            .and_then(|league| all_kept(&league));
        let mut all = all.into_iter().flatten();
        let kept = all.find(|kept| kept.rules == self.rules);
        kept.map(|kept| kept.text).unwrap_or_default()
    }
}

/// The latest first.
fn all_kept(league: &League) -> Result<Vec<KeptPosition>> {
    Ok(settings::read(league, Setting::Positions)?.unwrap_or_default())
}

impl PositionStore for SavedPositions<'_> {
    fn keep(&mut self, position: &str) -> Result<()> {
        let league = self.data.league()?;
        league.atomically(|| {
            let mut all = all_kept(&league)?;
            all.retain(|kept| kept.rules != self.rules);
            let kept = KeptPosition {
                rules: self.rules.clone(),
                text: position.into(),
            };
            all.insert(0, kept);
            all.truncate(KEPT);
            Ok(settings::write(&league, Setting::Positions, &all)?)
        })
    }

    /// Standard input is the dialogue's own, so a dash is only a file's name here.
    fn load(&self, file: &str) -> Result<String> {
        io::read_text(&Path::new(".").join(file))
    }

    fn exists(&self, file: &str) -> bool {
        Path::new(file).exists()
    }

    fn save(&self, file: &str, position: &str) -> Result<()> {
        let written = std::fs::write(file, position);
        written.with_context(|| t!("saving-cannot-write", name = io::shown(file.as_ref())))
    }
}
