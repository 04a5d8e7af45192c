//! The changes that need dice. A dense fleet takes a while to draw, so the host chooses where that is done.

use battleship_protocol::GameId;
use battleship_rules::{BySeat, Dice, Grid, Seat, View};
use jiff::Timestamp;

use super::error::TableError;
use super::job::{HistoryQuery, study};
use super::state::Table;
use super::step::{Save, Step};
use crate::model::{GameType, Start, daily};

/// A request that a table has accepted.
#[derive(Debug)]
pub enum Accepted {
    Step(Step),
    /// The step waits on this. Run it before the table is sent anything else.
    Draw(Draw),
}

#[derive(Debug)]
pub struct Draw {
    table: Table,
    kind: DrawKind,
}

/// What is to be drawn.
#[derive(Debug)]
pub(super) enum DrawKind {
    Fleet(Seat),
    Ship {
        seat: Seat,
        slot: usize,
    },
    /// The fleet that no person places, and the first turn.
    Start,
    /// The fleet for whoever takes the guest's seat, which has just been freed. It carries any notice for the
    /// guest who has lost it.
    Vacancy(Option<Save>),
    /// The fleets for a rematch.
    Sequel {
        asker: Seat,
    },
}

impl Accepted {
    pub(super) fn draw(table: Table, kind: DrawKind) -> Self {
        Self::Draw(Draw { table, kind })
    }
}

impl Draw {
    /// The history to pass to [`Draw::run`], if any is wanted.
    pub fn history_query(&self) -> Option<HistoryQuery> {
        match self.kind {
            DrawKind::Start => HistoryQuery::wanted_at(&self.table),
            DrawKind::Fleet(_)
            | DrawKind::Ship { .. }
            | DrawKind::Vacancy(_)
            | DrawKind::Sequel { .. } => None,
        }
    }

    /// A rematch takes the `spare_id`. That does not come from the dice, since a seeded run must not repeat its ids.
    pub fn run(
        self,
        history: &[View],
        dice: &mut Dice,
        spare_id: GameId,
        now: Timestamp,
    ) -> Result<Step, TableError> {
        let mut table = self.table;
        let mut saves = vec![Save::Seating];
        match self.kind {
            DrawKind::Fleet(seat) => deal(&mut table, seat, dice)?,
            DrawKind::Vacancy(word) => {
                deal(&mut table, Seat::Second, dice)?;
                saves.push(Save::Vacancy);
                saves.extend(word);
            }
            DrawKind::Ship { seat, slot } => {
                table.game.grid_mut(seat)?.randomise_ship(slot, dice)?;
                table.placed_by_hand[seat].retain(|&other| other != slot);
                table.before_turning[seat] = None;
            }
            DrawKind::Start => {
                start(&mut table, history, dice, now)?;
                saves.push(Save::Start);
            }
            DrawKind::Sequel { asker } => {
                let sequel = sequel(&table, spare_id.clone(), asker, dice)?;
                table.rematch = Some(spare_id);
                table.rematch_by = Some(asker);
                table.parting = None;
                saves.push(Save::Sequel(Box::new(sequel)));
            }
        }
        Ok(Step::prompting_computer(table, saves))
    }
}

fn deal(table: &mut Table, seat: Seat, dice: &mut Dice) -> Result<(), TableError> {
    let fleet = Grid::random(table.game.rules(), dice)?;
    table.game.remove_grid(seat)?;
    table.game.add_grid(seat, fleet)?;
    table.placed_by_hand[seat].clear();
    table.before_turning[seat] = None;
    Ok(())
}

fn start(
    table: &mut Table,
    history: &[View],
    dice: &mut Dice,
    now: Timestamp,
) -> Result<(), TableError> {
    let seed = dice.seed();
    let seeded = table.config.seeded && table.has_random_ship();
    let game = &mut table.game;
    if let Some(level) = game.level() {
        let computer = study(level, game.rules(), history);
        game.add_grid(Seat::Second, computer.place(dice)?)?;
        table.computer = Some(computer);
    } else if let Some(date) = game.daily() {
        game.add_grid(Seat::Second, daily::fleet(date, game.rules()))?;
    } else if game.game_type() == GameType::Solo {
        game.add_grid(Seat::Second, Grid::random(game.rules(), dice)?)?;
    }
    game.begin(Start {
        time: now,
        first: Seat::BOTH[dice.below(2)],
        seed,
        seeded,
    })?;
    table.waiting_since = now;
    Ok(())
}

/// The next game between the same players, in the same seats.
fn sequel(table: &Table, id: GameId, asker: Seat, dice: &mut Dice) -> Result<Table, TableError> {
    let game = &table.game;
    let mut next = Table::open(id, game.rules(), game.level(), table.config, dice)?;
    next.game = next.game.with_daily(game.daily());
    for seat in game.seats() {
        if let Some(player) = game.player(seat).filter(|player| player.level().is_none()) {
            next.game.add_player(seat, player.clone())?;
        }
    }
    next.pace = table.pace;
    next.prequel = Some(game.id().clone());
    if game.game_type() == GameType::TwoHumans {
        next.unanswered = Some(asker.other());
    }
    Ok(next.with_earlier_wins(BySeat::from_fn(|seat| table.wins(seat))))
}
