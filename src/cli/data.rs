//! Where the league lives.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use crate::league::League;

/// The folder that the user named, if they did.
pub struct DataFolder(pub Option<PathBuf>);

impl DataFolder {
    pub fn path(&self) -> Result<PathBuf> {
        if let Some(named) = &self.0 {
            return Ok(named.clone());
        }
        let platform = choose_native_strategy()
            .context("there is no home folder to save games in: give one with --data")?;
        Ok(platform.data_dir().join("battleship"))
    }

    pub fn league(&self) -> Result<League> {
        Ok(League::open(&self.path()?)?)
    }

    pub fn league_to_read(&self) -> Result<League> {
        Ok(League::open_to_read(&self.path()?)?)
    }
}
