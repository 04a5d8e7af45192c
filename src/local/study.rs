//! What the local host works out about finished games.

use anyhow::{Context, Result};
use battleship_table::{Analysis, GameId, Origin, Player};
use jiff::civil::Date;

use super::play::{Finished, LocalHost};
use crate::host::Update;
use crate::league::{DailyTries, League};

impl LocalHost {
    pub(super) fn league(&self) -> Result<&League> {
        self.saver.league().context("no games are saved")
    }

    pub(super) fn start_review(&mut self, id: &GameId) -> Result<()> {
        let game = self.latest(id)?;
        if let Some(kept) = self
            .saver
            .league()
            .and_then(|league| league.analysis(id).ok()?)
        {
            self.report(&game, kept);
            return Ok(());
        }
        self.tasks.start_telling(Box::new(move |tell| {
            match Analysis::of(&game, |percent| {
                tell(Finished::Told(Update::Reviewing(percent)))
            }) {
                Ok(analysis) => Finished::Analysis(Box::new(game), analysis),
                Err(error) => Finished::Failed(error.into()),
            }
        }));
        Ok(())
    }

    pub(super) fn start_progress(&mut self, player: &Player) -> Result<()> {
        let job = self.league()?.progress_job(player)?;
        self.tasks.start(move || Finished::Progress(job.run()));
        Ok(())
    }

    pub(super) fn daily_tries(&self, player: &Player, date: Date) -> Result<DailyTries> {
        Ok(self.league()?.daily_tries(player, date, Origin::Terminal)?)
    }

    pub(super) fn start_daily_result(&mut self, player: &Player, date: Date) -> Result<()> {
        let tries = self.daily_tries(player, date)?;
        self.tasks.start(move || match tries.result() {
            Ok(result) => Finished::Told(Update::Daily(result)),
            Err(error) => Finished::Failed(error.into()),
        });
        Ok(())
    }
}
