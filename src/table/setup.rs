//! From seated players to the first shot.

use std::sync::Arc;

use battleship_engine::Computer;
use battleship_rules::{Dice, Grid, Seat};
use jiff::Timestamp;

use super::Table;
use crate::league::{Game, GameType, League, LeagueError};

/// The computer for a game in which it plays, having learnt what its level can from its opponent's finished games.
pub fn computer_for(
    game: &Game,
    league: Option<&League>,
) -> Result<Option<Arc<Computer>>, LeagueError> {
    let Some(level) = game.level() else {
        return Ok(None);
    };
    let mut computer = Computer::new(level, game.rules());
    if let (Some(league), Some(person)) = (league, game.players().find(|player| player.is_human()))
    {
        for view in league.history(&battleship_table::Lessons {
            player: person.clone(),
            rules: game.rules().clone(),
            games: level.memory(),
        })? {
            view.fleet()
                .into_iter()
                .for_each(|fleet| computer.learn(fleet, view.target()));
        }
    }
    Ok(Some(Arc::new(computer)))
}

/// Lays the computer's fleet or the hidden one, draws the first turn, and starts a game whose humans have placed.
pub fn start(
    mut game: Game,
    computer: Option<Arc<Computer>>,
    seeded: bool,
    dice: &mut Dice,
    now: Timestamp,
) -> anyhow::Result<Table> {
    let seed = dice.seed();
    if let Some(computer) = &computer {
        game.add_grid(Seat::Second, computer.place(dice)?)?;
    } else if game.game_type() == GameType::Solo {
        game.add_grid(Seat::Second, Grid::random(game.rules(), dice)?)?;
    }
    game.begin(battleship_table::Start {
        time: now,
        first: Seat::BOTH[dice.below(2)],
        seed,
        seeded,
    })?;
    Ok(Table::new(game, computer)?)
}
