//! The one way that a table changes: lock its room, save the step, show the table, and start any job.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use battleship_league::League;
use battleship_protocol::wire::Code;
use battleship_protocol::{GameId, Player};
use battleship_rules::Dice;
use battleship_service::store::TableStore;
use battleship_service::{Change, Error, FollowUp, Plan, Session, User, history};
use battleship_table::{HintJob, Job, MoveJob, Step, Table};
use jiff::Timestamp;
use tokio::sync::MutexGuard;

use super::room::{MoveTask, Occupancy, Room};
use crate::error::ApiError;
use crate::site::Site;
use crate::visitors::client_id::ClientId;
use crate::visitors::visitor::Visitor;

/// How long the computer waits to try a move again that could not be saved.
const RETRY: Duration = Duration::from_secs(1);

/// The right to change a room's table.
pub struct LockedRoom<'a> {
    site: &'a Arc<Site>,
    room: &'a Arc<Room>,
    client_id: ClientId,
    occupancy: MutexGuard<'a, Occupancy>,
}

pub fn fresh_dice() -> Result<Dice, ApiError> {
    Ok(Dice::new(getrandom::u64()?))
}

impl Site {
    pub async fn lock<'a>(
        self: &'a Arc<Self>,
        room: &'a Arc<Room>,
        client_id: ClientId,
    ) -> LockedRoom<'a> {
        LockedRoom {
            site: self,
            room,
            client_id,
            occupancy: room.lock.lock().await,
        }
    }

    /// Plays the computer's move, trying again for as long as it cannot be saved.
    ///
    /// The future is boxed because one move can lead to the next.
    fn move_for_computer(
        self: Arc<Self>,
        room: Arc<Room>,
        job: Arc<MoveJob>,
        client_id: ClientId,
    ) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        Box::pin(async move {
            while let Err(error) = self.try_move(&room, job.clone(), client_id).await {
                if error.code() != Code::Unavailable {
                    return;
                }
                tokio::time::sleep(RETRY).await;
            }
        })
    }

    async fn try_move(
        self: &Arc<Self>,
        room: &Arc<Room>,
        job: Arc<MoveJob>,
        client_id: ClientId,
    ) -> Result<(), ApiError> {
        let games = match job.history_query().cloned() {
            Some(wanted) => {
                self.disk
                    .read(client_id, move |league| history(league, Some(&wanted)))
                    .await?
            }
            None => Vec::new(),
        };
        let pool = self.moves.under(job.rules());
        let decided = pool.run(client_id, move |()| job.run(&games)).await?;
        self.lock(room, client_id)
            .await
            .change(Change::Move(decided), None)
            .await?;
        Ok(())
    }
}

impl LockedRoom<'_> {
    /// The table as it stands, which is loaded if need be.
    pub async fn table(&self) -> Result<Arc<Table>, ApiError> {
        if let Some(table) = self.room.table() {
            return Ok(table);
        }
        let (site, id) = (self.site.clone(), self.room.id.clone());
        let load = move |league: &League| {
            site.service
                .session(league, User::default(), Timestamp::now())
                .table(&id)
        };
        let table = Arc::new(self.site.disk.read(self.client_id, load).await?);
        self.room.show(Some(table.clone()));
        Ok(table)
    }

    /// Makes a change for a player, and gives up the lock. A hint is the caller's to work out, since it is for the
    /// requesting player alone.
    pub async fn change(
        self,
        change: Change,
        by: Option<&Player>,
    ) -> Result<Option<Box<HintJob>>, ApiError> {
        self.change_and(change, by, |_| ()).await
    }

    /// As [`LockedRoom::change`], with something to do under the same lock once the change has been made.
    pub async fn change_and(
        mut self,
        change: Change,
        by: Option<&Player>,
        then: impl FnOnce(&mut Occupancy),
    ) -> Result<Option<Box<HintJob>>, ApiError> {
        let (hint, follow_up) = self.commit(change, by).await?;
        then(&mut self.occupancy);
        self.release(follow_up).await;
        Ok(hint)
    }

    /// Seats whomever `guest` names, if anybody. That is done in the transaction that names the visitor, so a refusal
    /// changes nothing.
    pub async fn seat(
        &mut self,
        visitor: Visitor,
        guest: impl FnOnce(&mut Session) -> Result<Option<Player>, Error> + Send + 'static,
    ) -> Result<Visitor, ApiError> {
        let (site, table) = (self.site.clone(), self.table().await?);
        let take_seat = move |session: &mut Session, league: &League| {
            let Some(player) = guest(session)? else {
                return Ok(None);
            };
            let step = table.sit(player, Timestamp::now()).map_err(Error::from)?;
            league.save_step(&step, Timestamp::now())?;
            site.check_seats(league, session.user.player.as_ref())?;
            Ok(Some(step))
        };
        let (visitor, step) = self.site.write(visitor, take_seat).await?;
        if let Some(step) = step {
            self.show(step);
        }
        Ok(visitor)
    }

    /// Gives up the lock, and then makes any change that follows in another game.
    async fn release(self, follow_up: Option<FollowUp>) {
        drop(self.occupancy);
        if let Some(FollowUp { game, change }) = follow_up {
            let earlier = self.site.rooms.get(&game);
            let _ = self
                .site
                .lock(&earlier, self.client_id)
                .await
                .commit(change, None)
                .await; // Any failure is logged.
        }
    }

    async fn commit(
        &mut self,
        change: Change,
        by: Option<&Player>,
    ) -> Result<(Option<Box<HintJob>>, Option<FollowUp>), ApiError> {
        let table = self.table().await?;
        let mut step = self.step(&table, change).await?;
        if !step.saves.is_empty() {
            step = self.save(step, by.cloned()).await?;
        }
        let follow_up = FollowUp::of(&table, &step);
        Ok((self.show(step), follow_up))
    }

    async fn step(&self, table: &Table, change: Change) -> Result<Step, ApiError> {
        let mut plan = change.plan(table, Timestamp::now())?;
        loop {
            plan = match plan {
                Plan::Ready(step) => return Ok(*step),
                Plan::Look(lookup) => {
                    let site = self.site.clone();
                    let look = move |league: &League| {
                        lookup(
                            &site
                                .service
                                .session(league, User::default(), Timestamp::now()),
                        )
                    };
                    self.site.disk.read(self.client_id, look).await?
                }
                Plan::Roll(roll) => {
                    let (mut dice, spare_id) =
                        (fresh_dice()?, GameId::from_bits(getrandom::u64()?));
                    let roll = move |(): &()| roll.run(&mut dice, spare_id, Timestamp::now());
                    return Ok(self
                        .site
                        .moves
                        .under(table.game().rules())
                        .run(self.client_id, roll)
                        .await??);
                }
            };
        }
    }

    /// A step that gives the player another game counts against the limits.
    async fn save(&self, step: Step, by: Option<Player>) -> Result<Step, ApiError> {
        let (site, source) = (self.site.clone(), self.client_id.source);
        let rematch = step
            .sequel()
            .map(|table| site.reserve_game(source, table.game().id()));
        let rematch = rematch.transpose()?;
        let write = move |league: &League| {
            league.save_step(&step, Timestamp::now())?;
            if step.sequel().is_some() {
                site.check_games(league, by.as_ref(), source)?;
            }
            Ok(step)
        };
        let saved = self.site.disk.write(write).await;
        match (&saved, rematch) {
            (Ok(_), Some(reservation)) => reservation.confirm(),
            // Another program has changed or removed the game, so what is in memory is worthless.
            (Err(error), _) if error.code() == Code::Stale => self.room.show(None),
            _ => {}
        }
        saved
    }

    fn show(&mut self, step: Step) -> Option<Box<HintJob>> {
        if step.is_called_off() {
            self.room.show(None);
            return None;
        }
        if let Some(before) = self.room.table() {
            self.site.remind_of_change(&before, &step.table);
        }
        if let Some(rematch) = step.sequel() {
            self.site.remind_of_challenge(rematch);
        }
        let sequence = step.table.game().log().len();
        self.room.show(Some(Arc::new(step.table)));
        let is_useless = |move_task: &mut MoveTask| {
            move_task.sequence != sequence || move_task.task.is_finished()
        };
        self.occupancy.move_task.take_if(is_useless);
        match step.job? {
            // Only a command line can seat a bot.
            Job::Bot(_) => {}
            Job::Hint(job) => return Some(job),
            Job::Move(_) if self.occupancy.move_task.is_some() => {}
            Job::Move(job) => {
                let site = self.site.clone();
                let task = tokio::spawn(site.move_for_computer(
                    self.room.clone(),
                    job.into(),
                    self.client_id,
                ));
                let task = task.abort_handle();
                self.occupancy.move_task = Some(MoveTask { sequence, task });
            }
        }
        None
    }
}
