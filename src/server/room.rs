//! One browser game, from its invitation to its rematch. A room is a value: change a copy, save it, then show it.

use battleship_engine::Level;
use battleship_rules::{BySeat, Dice, Grid, RuleSet, Seat};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Limits;
use super::refusal::{Code, Refusal};
use crate::league::{
    Action, Berth, Game, GameError, GameId, League, LeagueError, Origin, Player, Stage, StoredRoom,
    berths, grid_of,
};
use crate::table::{Table, computer_for};

#[derive(Clone)]
pub enum Phase {
    /// A seat is ready once the game holds its grid.
    Forming(Box<Game>),
    Playing(Box<Table>),
}

#[derive(Clone)]
pub struct Room {
    pub phase: Phase,
    /// The fleets being placed.
    pub drafts: BySeat<Option<Grid>>,
    /// Each seat's wins in the games that led to this one.
    wins: [u32; 2],
    pub rematch: Option<GameId>,
}

/// A room as it is stored, beside its players.
#[derive(Serialize, Deserialize)]
struct Kept {
    rules: RuleSet,
    level: Option<String>,
    seed: u64,
    drafts: [Option<Vec<Berth>>; 2],
    ready: [bool; 2],
    wins: [u32; 2],
    rematch: Option<GameId>,
}

impl Room {
    /// A room with nobody in it, and a random fleet waiting for each person who will place one.
    pub fn new(rules: &RuleSet, people: usize, dice: &mut Dice) -> Result<Self, Refusal> {
        let game = Game::new(GameId::from_bits(getrandom::u64()?), rules, Origin::Browser);
        let mut drafts = BySeat::default();
        for seat in Seat::BOTH
            .into_iter()
            .take(people)
            .filter(|_| rules.players() == 2)
        {
            drafts[seat] = Some(Grid::random(rules, dice)?);
        }
        Ok(Self {
            phase: Phase::Forming(Box::new(game)),
            drafts,
            wins: [0; 2],
            rematch: None,
        })
    }

    /// The next game between the same players.
    pub fn sequel(&self, dice: &mut Dice) -> Result<Self, Refusal> {
        let (game, people) = (
            self.game(),
            self.game()
                .players()
                .filter(|player| player.is_human())
                .count(),
        );
        let mut next = Self {
            wins: self.wins(),
            ..Self::new(game.rules(), people, dice)?
        };
        game.players()
            .try_for_each(|player| next.sit(player.clone()))?;
        Ok(next)
    }

    pub fn sit(&mut self, player: Player) -> Result<(), GameError> {
        let seat = Seat::BOTH[self.game().players().count().min(1)];
        self.forming()?.add_player(seat, player)
    }

    pub fn game(&self) -> &Game {
        match &self.phase {
            Phase::Forming(game) => game,
            Phase::Playing(table) => table.game(),
        }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Phase::Playing(table) = &self.phase {
            Some(table)
        } else {
            None
        }
    }

    pub fn forming(&mut self) -> Result<&mut Game, GameError> {
        if let Phase::Forming(game) = &mut self.phase {
            Ok(game)
        } else {
            Err(GameError::Started)
        }
    }

    pub fn stage(&self) -> Stage {
        match self.table().map(Table::turn) {
            None => Stage::Forming,
            Some(Some(_)) => Stage::Playing,
            Some(None) => Stage::Over,
        }
    }

    pub fn seat_of(&self, player: &Player) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| {
            self.game()
                .player(seat)
                .is_some_and(|seated| seated.is(player))
        })
    }

    pub fn has_free_seat(&self) -> bool {
        self.game().players().count() < self.game().rules().players()
    }

    /// Whether all the people are seated and have placed.
    pub fn can_start(&self) -> bool {
        let placed = |seat| self.drafts[seat].is_none() || self.game().side(seat).grid().is_some();
        self.table().is_none() && !self.has_free_seat() && Seat::BOTH.into_iter().all(placed)
    }

    /// The running score, this game included.
    pub fn wins(&self) -> [u32; 2] {
        let winner = self.game().outcome().and_then(|outcome| outcome.winner());
        Seat::BOTH.map(|seat| self.wins[seat as usize] + u32::from(winner == Some(seat)))
    }

    /// A seat's fleet, while it may still be changed.
    pub fn draft(&mut self, seat: Seat) -> Result<&mut Grid, GameError> {
        let ready = self.forming()?.side(seat).grid().is_some();
        self.drafts[seat]
            .as_mut()
            .filter(|_| !ready)
            .ok_or(GameError::Grids(1))
    }

    pub fn set_ready(&mut self, seat: Seat, ready: bool) -> Result<(), GameError> {
        match (self.game().side(seat).grid().is_some(), ready) {
            (false, true) => self
                .draft(seat)
                .cloned()
                .and_then(|grid| self.forming()?.add_grid(seat, grid)),
            (true, false) => self.forming()?.remove_grid(seat).map(drop),
            _ => Ok(()),
        }
    }

    /// The guest gives up their seat. The next one gets a fleet that nobody has seen.
    pub fn vacate(&mut self, dice: &mut Dice) -> Result<(), Refusal> {
        self.forming()?.remove_player(Seat::Second)?;
        self.set_ready(Seat::Second, false)?;
        (self.drafts[Seat::Second], self.wins) =
            (Some(Grid::random(self.game().rules(), dice)?), [0; 2]);
        Ok(())
    }

    /// The room after an action meant for entry `sequence`, or `None` if that very action is already there.
    pub fn after(
        &self,
        seat: Seat,
        sequence: Option<usize>,
        action: Action,
    ) -> Result<Option<Self>, Refusal> {
        let table = self.table().ok_or(GameError::NotStarted)?;
        // A hint changes nothing on the board, so one that came in between makes no action stale.
        let since = table
            .game()
            .log()
            .get(sequence.unwrap_or(table.sequence())..);
        match since.map(|since| since.iter().find(|entry| entry.action != Action::Hint)) {
            Some(None) => {}
            Some(Some(entry)) if entry.seat == seat && entry.action == action => return Ok(None),
            _ => {
                return Err(Refusal::new(
                    Code::Stale,
                    "the game has moved on, so that was not played",
                ));
            }
        }
        Ok(Some(self.with_table(
            table.after(seat, action, Timestamp::now())?.0,
        )))
    }

    pub fn with_table(&self, table: Table) -> Self {
        Self {
            phase: Phase::Playing(Box::new(table)),
            drafts: BySeat::default(),
            wins: self.wins,
            rematch: self.rematch.clone(),
        }
    }

    /// Stores whatever differs from the room as it was `before`. A shot in mid-game writes only itself.
    pub fn save(&self, league: &League, before: Option<&Self>) -> Result<(), LeagueError> {
        let game = self.game();
        match (self.table(), before.and_then(Self::table)) {
            (Some(_), None) => league.add_game(game)?,
            (Some(now), Some(then)) if now.sequence() > then.sequence() => {
                league.extend_game(game, then.sequence())?
            }
            _ => {}
        }
        if self.stage() == Stage::Playing
            && before.is_some_and(|before| before.stage() == Stage::Playing)
        {
            return Ok(());
        }
        if before.is_some() && !league.has_room(game.id())? {
            return Err(LeagueError::Stale(game.id().clone()));
        }
        let state = Kept {
            rules: game.rules().clone(),
            level: game.level().map(|level| level.to_string()),
            seed: game.start().map_or(0, |start| start.seed),
            drafts: self
                .drafts
                .0
                .each_ref()
                .map(|draft| draft.as_ref().map(berths)),
            ready: Seat::BOTH.map(|seat| game.side(seat).grid().is_some()),
            wins: self.wins,
            rematch: self.rematch.clone(),
        };
        let host = game
            .player(Seat::First)
            .ok_or(GameError::EmptySeat)?
            .clone();
        let guest = game
            .player(Seat::Second)
            .filter(|player| player.is_human())
            .cloned();
        league.save_room(
            &StoredRoom {
                id: game.id().clone(),
                host,
                guest,
                state,
            },
            self.stage(),
            Timestamp::now(),
        )
    }

    pub fn load(league: &League, id: &GameId) -> Result<Self, Refusal> {
        let StoredRoom::<Kept> {
            id,
            host,
            guest,
            state,
        } = league.room(id)?.ok_or_else(Refusal::no_such_game)?;
        let mut game = Game::new(id.clone(), &state.rules, Origin::Browser);
        let computer = state
            .level
            .and_then(|level| level.parse::<Level>().ok())
            .map(Player::computer);
        [Some(host), guest, computer]
            .into_iter()
            .flatten()
            .try_for_each(|player| game.add_player(Seat::BOTH[game.players().count()], player))?;
        let mut room = Self {
            phase: Phase::Forming(Box::new(game)),
            drafts: BySeat::default(),
            wins: state.wins,
            rematch: state.rematch,
        };
        match league.game(&id) {
            Ok(game) => {
                let computer = if game.outcome().is_none() {
                    computer_for(&game, Some(league))?
                } else {
                    None
                };
                return Ok(room.with_table(Table::new(game, computer)?));
            }
            Err(LeagueError::NoSuchGame(_)) => {}
            Err(error) => return Err(error.into()),
        }
        for (seat, draft) in Seat::BOTH.into_iter().zip(state.drafts) {
            room.drafts[seat] = draft
                .map(|draft| grid_of(&state.rules, &draft))
                .transpose()?;
            room.set_ready(seat, state.ready[seat as usize])?;
        }
        Ok(room)
    }
}

/// Refuses a player another game if they have too many unfinished, or, for a `new` room, if the server has.
pub fn check_limits(
    league: &League,
    player: &Player,
    limits: &Limits,
    new: bool,
) -> Result<(), Refusal> {
    let (own, all) =
        league.open_rooms(player, Timestamp::now() - SignedDuration::from_hours(24))?;
    if own >= limits.max_games_per_visitor.get() {
        Err(Refusal::new(
            Code::Limit,
            format!(
                "you have {own} unfinished games, which is the limit: finish, resign or call off one"
            ),
        ))
    } else if new && all >= limits.max_games.get() {
        Err(Refusal::new(
            Code::Limit,
            "the server has as many games as it can take: try again later",
        ))
    } else {
        Ok(())
    }
}
