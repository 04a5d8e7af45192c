//! Jobs: the slow work that a table leaves for its host to run wherever it likes.

use std::sync::Arc;

use battleship_engine::{Computer, Impossible, Level};
use battleship_protocol::{Advice, GameError, GameId, Hint, Player};
use battleship_rules::{Cell, Chart, Dice, Knowledge, RuleSet, Seat, View};

use super::state::Table;
use crate::model::Game;

#[derive(Debug)]
pub enum Job {
    /// The computer's move, whose result goes to [`Table::play`].
    Move(Box<MoveJob>),
    /// The host asks the bot for its shots, and they go to [`Table::play`].
    Bot(Box<BotJob>),
    /// A hint, whose result goes to the player who asked.
    Hint(Box<HintJob>),
}

/// The finished games that the computer wants to study before it plays: a person's latest, under the same rules.
#[derive(Clone, Debug)]
pub struct HistoryQuery {
    pub player: Player,
    pub rules: RuleSet,
    pub games: usize,
}

impl HistoryQuery {
    /// `None` if the table has no computer, or one that learns nothing or has studied already.
    pub(super) fn wanted_at(table: &Table) -> Option<Self> {
        let games = table.game.level()?.memory();
        if games == 0 || table.computer.is_some() {
            return None;
        }
        Some(Self {
            player: table
                .game
                .players()
                .find(|player| player.is_human())?
                .clone(),
            rules: table.game.rules().clone(),
            games,
        })
    }
}

/// The computer, having learnt from a person's games as they saw each, oldest first.
pub(super) fn study(level: Level, rules: &RuleSet, history: &[View]) -> Arc<Computer> {
    let mut computer = Computer::new(level, rules);
    for view in history {
        if let Some(fleet) = view.fleet() {
            computer.learn(fleet, view.target());
        }
    }
    Arc::new(computer)
}

/// The computer's next move, yet to be worked out. It holds what a person in that seat would know, and no fleet.
#[derive(Debug)]
pub struct MoveJob {
    game: GameId,
    seat: Seat,
    sequence: usize,
    seed: u64,
    chart: Chart,
    shots: usize,
    level: Level,
    computer: Option<Arc<Computer>>,
    history_query: Option<HistoryQuery>,
}

/// What the computer, or a bot, has decided.
#[derive(Debug)]
pub struct ComputerMove {
    pub(super) game: GameId,
    pub(super) seat: Seat,
    pub(super) sequence: usize,
    pub(super) cells: Vec<Cell>,
    /// None from a bot.
    pub(super) computer: Option<Arc<Computer>>,
}

impl MoveJob {
    /// `None` unless it is the computer's turn.
    pub(super) fn due_at(table: &Table) -> Option<Self> {
        let seat = table.game.turn()?;
        let level = table.game.player(seat)?.level()?;
        let view = table.game.view(seat).ok()?;
        Some(Self {
            game: table.game.id().clone(),
            seat,
            sequence: table.sequence(),
            seed: table.game.start()?.seed,
            chart: view.target().clone(),
            shots: view.shots_due(),
            level,
            computer: table.computer.clone(),
            history_query: HistoryQuery::wanted_at(table),
        })
    }

    pub fn rules(&self) -> &RuleSet {
        self.chart.rules()
    }

    /// The history to pass to [`MoveJob::run`], if any is wanted.
    pub fn history_query(&self) -> Option<&HistoryQuery> {
        self.history_query.as_ref()
    }

    /// The move depends on the game and the history alone, so running a job twice does no harm.
    pub fn run(&self, history: &[View]) -> ComputerMove {
        let computer = match &self.computer {
            Some(computer) => computer.clone(),
            None => study(self.level, self.chart.rules(), history),
        };
        let mut dice = Dice::stream(self.seed, self.sequence as u64);
        ComputerMove {
            game: self.game.clone(),
            seat: self.seat,
            sequence: self.sequence,
            cells: computer.shoot(&self.chart, self.shots, &mut dice),
            computer: Some(computer),
        }
    }
}

/// A bot's turn.
#[derive(Debug)]
pub struct BotJob {
    pub game: GameId,
    /// What the bot may know.
    pub view: View,
    sequence: usize,
}

impl BotJob {
    /// `None` unless it is a bot's turn.
    pub(super) fn due_at(table: &Table) -> Option<Self> {
        let seat = table
            .game
            .turn()
            .filter(|&seat| table.game.bot_seat() == Some(seat))?;
        Some(Self {
            game: table.game.id().clone(),
            view: table.game.view(seat).ok()?,
            sequence: table.sequence(),
        })
    }

    pub fn decided(self, cells: Vec<Cell>) -> ComputerMove {
        ComputerMove {
            game: self.game,
            seat: self.view.seat(),
            sequence: self.sequence,
            cells,
            computer: None,
        }
    }
}

/// A hint, yet to be worked out.
#[derive(Debug)]
pub struct HintJob {
    sequence: usize,
    chart: Chart,
    shots: usize,
}

impl HintJob {
    pub fn new(game: &Game, seat: Seat) -> Result<Self, GameError> {
        let view = game.view(seat)?;
        Ok(Self {
            sequence: game.log().len(),
            chart: view.target().clone(),
            shots: view.shots_due(),
        })
    }

    pub fn rules(&self) -> &RuleSet {
        self.chart.rules()
    }

    /// Two jobs of one game that have the same sequence give the same hint.
    pub fn sequence(&self) -> usize {
        self.sequence
    }

    /// Works the hint out. This fails only if the engine is wrong, since a real fleet gave the answers.
    pub fn run(&self) -> Result<Hint, Impossible> {
        Ok(Hint {
            sequence: self.sequence,
            shots: self.chart.shots().len(),
            advice: Advice::promptly(&Knowledge::from(&self.chart), self.shots)?,
        })
    }
}
