//! The table that is in play in this process.

use anyhow::{Context, Result, bail};
use battleship_arena::BotComplaint;
use battleship_language::{Phrase, t};
use battleship_protocol::messages::describe;
use battleship_protocol::wire::{Code, Refused};
use battleship_protocol::{GameId, Origin, Player, Request, Snapshot, labels_on_screen};
use battleship_rules::{BySeat, Coordinates};
use battleship_service::settings::Setting;
use battleship_service::{Change, Error, StoreError, history};
use battleship_table::{ComputerMove, Game, Job, Save, Stage, Step, Table};
use jiff::Timestamp;

use super::bot::SharedBot;
use super::{Finished, LocalHost, fresh_id, session};
use crate::Update;

#[derive(Debug, thiserror::Error)]
#[error("{}",
    t!("saving-moved-on")
)]
struct MovedOn;

/// Sitting down.
impl LocalHost {
    pub(super) fn start_game(&mut self, table: Table) -> Result<()> {
        let first = table
            .game()
            .players()
            .next()
            .map(|player| player.name().to_string());
        self.sit_down(table)?;
        if let Some(name) = first {
            self.saver.remember(Setting::Name, &name);
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, id: &GameId) -> Result<()> {
        self.saver.catch_up();
        let game = self.session(None).game(id)?;
        if game.outcome().is_some() {
            bail!(t!("saving-game-over", id));
        }
        if game.origin() != Origin::Terminal {
            bail!(t!("saving-game-at-site", id));
        }
        self.take_up(game)
    }

    fn take_up(&mut self, mut game: Game) -> Result<()> {
        if let Some(style) = self.options.coordinates {
            game = game.relabelled(style)?;
        }
        self.sit_down(Table::around(game, self.service.config, Timestamp::now()))
    }

    /// Makes a table the one in play, with everybody at it and their running score on it.
    fn sit_down(&mut self, mut table: Table) -> Result<()> {
        if table.game().bot_seat().is_some() {
            table = self.bot()?.seat(table)?;
        }
        let wins_of = |player: &Player| self.wins.get(&player.name().key()).copied();
        let earlier_wins =
            BySeat::from_fn(|seat| table.game().player(seat).and_then(wins_of).unwrap_or(0));
        let table = table.with_earlier_wins(earlier_wins);
        self.change(&table, Change::Arrive(table.one_screen()))?;
        while self.options.random_fleets && self.table()?.stage() == Stage::Placing {
            self.apply(Request::Ready)?;
        }
        Ok(())
    }

    fn bot(&self) -> Result<&SharedBot> {
        let advice = t!("saving-needs-bot");
        self.bot.as_ref().context(advice)
    }
}

/// Looking.
impl LocalHost {
    fn table(&self) -> Result<&Table> {
        self.table.as_ref().with_context(|| t!("saving-no-game"))
    }

    pub(super) fn is_in_play(&self, id: &GameId) -> bool {
        self.table().is_ok_and(|table| table.game().id() == id)
    }

    pub fn can_resume_later(&self) -> bool {
        let is_saved = |table: &Table| !self.saver.unsaved_games().contains(table.game().id());
        self.table()
            .is_ok_and(|table| table.stage() == Stage::Playing && is_saved(table))
    }

    pub(super) fn snapshot(&self) -> Result<Snapshot> {
        let table = self.table()?;
        let snapshot = table.snapshot(table.one_screen())?;
        Ok(snapshot.labelled(self.style(table.game())))
    }

    /// How a game's boards are labelled. Two people at one screen go by the first one's preference.
    pub(super) fn style(&self, game: &Game) -> Coordinates {
        let person = game.players().find(|player| player.is_human());
        let preference = || self.session(person.cloned()).labels().ok()?;
        let chosen = self.options.coordinates.or_else(preference);
        if self.options.keeps_numbers {
            return chosen.unwrap_or(game.rules().coordinates());
        }
        labels_on_screen(game.rules(), chosen)
    }
}

/// Playing.
impl LocalHost {
    pub(super) fn apply(&mut self, request: Request) -> Result<()> {
        let table = self.with_current_names(self.table()?.clone());
        let viewer = table.one_screen();
        self.change(
            &table,
            Change::Request {
                viewer,
                request,
                ticket: None,
            },
        )
    }

    /// Another window may have renamed a player.
    fn with_current_names(&self, mut table: Table) -> Table {
        let store = self.saver.store();
        let people = table.game().players().filter(|player| player.is_human());
        let members: Vec<Player> = people
            .filter_map(|player| store.player(player.id()?).ok()?)
            .collect();
        for member in &members {
            table = table.renaming(member).unwrap_or(table);
        }
        table
    }

    /// Plays the computer's move. If the table refuses it, the player has left that game or position, so it is dropped.
    pub(super) fn play_move(&mut self, decided: ComputerMove) {
        if let Ok(Ok(step)) = self
            .table()
            .map(|table| table.play(decided, Timestamp::now()))
        {
            let taken = self.take(step);
            self.answer(taken);
        }
    }

    fn change(&mut self, table: &Table, change: Change) -> Result<()> {
        let session = session(&self.service, self.saver.store(), None);
        let step = session.step(table, change, &mut self.dice, &fresh_id()?)?;
        self.take(step)
    }

    /// Saves a step, and only then makes its table the one in play. A terminal keeps no game that has not started.
    fn take(&mut self, mut step: Step) -> Result<()> {
        for save in step.saves {
            match save {
                Save::Start => step.table = self.save_start(step.table)?,
                Save::Entries { from } => self.save_entries(step.table.game(), from)?,
                Save::Sequel(table) => return self.sit_down(*table),
                Save::Seating | Save::Vacancy | Save::Removal | Save::LostSeat(..) => {}
            }
        }
        let game = step.table.game();
        for (seat, player) in game.seats().zip(game.players()) {
            self.wins.insert(player.name().key(), step.table.wins(seat));
        }
        if let Some(bot) = &self.bot {
            bot.tell_of_any_end(game);
        }
        if let Some(job) = step.job {
            self.start(job, game.id().clone())?;
        }
        self.table = Some(step.table);
        Ok(())
    }

    /// Saves a game that has just started, and returns the table with the ids that its new players were given.
    fn save_start(&mut self, mut table: Table) -> Result<Table> {
        self.saver.add_game(table.game())?;
        if self.saver.unsaved_games().is_empty() {
            for member in self.session(None).game(table.game().id())?.players() {
                table = table.renaming(member).unwrap_or(table);
            }
        }
        Ok(table)
    }

    /// If another window has added to the game, that game is taken up, and this step is refused. If the game has been
    /// removed instead, play goes on unsaved.
    fn save_entries(&mut self, game: &Game, stored: usize) -> Result<()> {
        match self.saver.extend_game(game, stored) {
            Err(Error::Store(StoreError::Stale(id))) => match self.session(None).game(&id) {
                Ok(latest) => {
                    self.take_up(latest)?;
                    return Err(MovedOn.into());
                }
                Err(error) => self.saver.note_loss(Some(id), &error),
            },
            Err(error) => self.saver.note_loss(Some(game.id().clone()), &error),
            Ok(()) => {}
        }
        Ok(())
    }

    fn start(&mut self, job: Job, game: GameId) -> Result<()> {
        match job {
            Job::Move(job) => {
                let games = history(self.saver.store(), job.history_query())?;
                self.tasks.start(move || Finished::Move(job.run(&games)));
            }
            Job::Bot(job) => {
                let bot = self.bot()?.clone();
                self.tasks.start(move || match bot.decide(*job) {
                    Ok(decided) => Finished::Move(decided),
                    Err(cause) => Finished::Update(Update::Halted(cause)),
                });
            }
            Job::Hint(job) => self.tasks.start(move || match job.run() {
                Ok(hint) => Finished::Hint(game, hint),
                Err(error) => {
                    Finished::Update(Update::Refused(Refused::new(Code::Unavailable, error)))
                }
            }),
        }
        Ok(())
    }

    /// Tells the client how a change went.
    pub(super) fn answer(&mut self, changed: Result<()>) {
        if let Err(error) = changed {
            if error.is::<BotComplaint>() {
                return self.updates.push_back(Update::Halted(error.to_string()));
            }
            let has_moved_on = error.is::<MovedOn>();
            self.updates.push_back(Update::Refused(refused(error)));
            if !has_moved_on {
                return;
            }
        }
        let update = match self.snapshot() {
            Ok(snapshot) => Update::Snapshot(snapshot),
            Err(error) => Update::Refused(refused(error)),
        };
        self.updates.push_back(update);
    }
}

fn refused(error: anyhow::Error) -> Refused {
    match error.downcast::<Error>() {
        Ok(error) => error.into(),
        Err(error) if error.is::<MovedOn>() => Refused::new(Code::Stale, Phrase::plain(error)),
        Err(error) => Refused::new(Code::Unavailable, Phrase::plain(describe(&*error))),
    }
}
