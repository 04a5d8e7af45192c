//! The bot that the command line has named, at the local host's table.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use battleship_arena::{Entrant, SparringBot};
use battleship_language::t;
use battleship_table::{BotJob, ComputerMove, Game, Stage, Table};

/// The bot, behind a lock because its moves are worked out on another thread.
#[derive(Clone)]
pub(super) struct SharedBot(Arc<Mutex<SparringBot>>);

impl SharedBot {
    pub fn new(entrant: &Entrant) -> Self {
        Self(Arc::new(Mutex::new(SparringBot::new(entrant))))
    }

    fn lock(&self) -> MutexGuard<'_, SparringBot> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has the bot place its fleet, unless the game has started.
    pub fn seat(&self, table: Table) -> Result<Table> {
        if table.stage() != Stage::Placing {
            return Ok(table);
        }
        let fleet = self.lock().place(table.game().id(), table.game().rules())?;
        Ok(table.with_bot_fleet(fleet)?)
    }

    /// The bot's move, or why the game cannot go on.
    pub fn decide(&self, job: BotJob) -> Result<ComputerMove, String> {
        match self.lock().shoot(&job.game, &job.view) {
            Ok(cells) => Ok(job.decided(cells)),
            Err(complaint) => Err(format!("{complaint}\n{}", t!("saving-saved-with-bot"))),
        }
    }

    pub fn tell_of_any_end(&self, game: &Game) {
        if game.outcome().is_some()
            && let Some(seat) = game.bot_seat()
            && let Ok(view) = game.view(seat)
        {
            self.lock().finish(game.id(), &view);
        }
    }
}
