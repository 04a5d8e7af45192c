//! The server's shared state: the rooms in memory, and the one way that they change.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use battleship_rules::{BySeat, Dice, RuleSet, Seat};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use jiff::Timestamp;
use tokio::sync::watch;

use super::Options;
use super::address::Address;
use super::disk::Disk;
use super::limits::{Limits, quota, seconds};
use super::pool::Pool;
use super::refusal::{Code, Refusal};
use super::room::Room;
use crate::league::{GameId, League, Stage};
use crate::table::{self, computer_for};

pub struct Hall {
    pub address: Address,
    pub limits: Limits,
    pub rule_sets: Vec<RuleSet>,
    pub disk: Disk,
    /// For the computer's moves and for random fleets, which are quick.
    pub moves: Pool,
    /// Hints are slower, and must hold up no move. Reviews are slower still, and must hold up no hint.
    pub hints: Pool,
    pub reviews: Pool,
    pub new_games: DefaultKeyedRateLimiter<IpAddr>,
    pub requests: DefaultKeyedRateLimiter<IpAddr>,
    rooms: Mutex<HashMap<GameId, Arc<Live>>>,
}

/// A room in memory.
pub struct Live {
    id: GameId,
    /// Held from reading the room to publishing its successor, so that changes come one at a time.
    turn: tokio::sync::Mutex<()>,
    pub scene: watch::Sender<Scene>,
}

#[derive(Clone)]
pub struct Scene {
    /// What is on disk; `None` before it is loaded and once it is gone.
    pub room: Option<Arc<Room>>,
    /// Each seat's open sockets, and when that last changed.
    pub presence: BySeat<(u32, Instant)>,
}

/// The right to change a room, with the room as it stands.
pub struct Turn<'a> {
    hall: &'a Arc<Hall>,
    live: &'a Arc<Live>,
    pub room: Arc<Room>,
    _held: tokio::sync::MutexGuard<'a, ()>,
}

pub fn dice() -> Result<Dice, Refusal> {
    Ok(Dice::new(getrandom::u64()?))
}

impl Scene {
    /// How long a seat has had no socket.
    pub fn absence(&self, seat: Seat) -> Option<Duration> {
        let (sockets, since) = self.presence[seat];
        (sockets == 0).then(|| since.elapsed())
    }
}

impl Hall {
    pub fn new(league: League, address: Address, options: Options) -> anyhow::Result<Self> {
        let (limits, half) = (
            options.limits,
            std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)),
        );
        Ok(Self {
            address,
            limits,
            rule_sets: options.rule_sets,
            disk: Disk::new(league, &options.folder)?,
            moves: Pool::new(half, 4096),
            hints: Pool::new(half, 64),
            reviews: Pool::new(half, 16),
            new_games: RateLimiter::keyed(Quota::per_hour(limits.max_games_per_hour)),
            requests: RateLimiter::keyed(quota(limits.max_request_rate)),
            rooms: Mutex::default(),
        })
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<GameId, Arc<Live>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn live(&self, id: &GameId) -> Arc<Live> {
        let new = || {
            let scene = Scene {
                room: None,
                presence: BySeat([(0, Instant::now()); 2]),
            };
            Arc::new(Live {
                id: id.clone(),
                turn: Default::default(),
                scene: watch::Sender::new(scene),
            })
        };
        self.rooms().entry(id.clone()).or_insert_with(new).clone()
    }

    /// Waits for the room's turn, and loads it if need be.
    pub async fn turn<'a>(self: &'a Arc<Self>, live: &'a Arc<Live>) -> Result<Turn<'a>, Refusal> {
        let held = live.turn.lock().await;
        let known = live.scene.borrow().room.clone();
        let room = match known {
            Some(room) => room,
            None => {
                let id = live.id.clone();
                let room = Arc::new(
                    self.disk
                        .read(move |league| Room::load(league, &id))
                        .await?,
                );
                self.publish(live, Some(room.clone()));
                room
            }
        };
        Ok(Turn {
            hall: self,
            live,
            room,
            _held: held,
        })
    }

    /// Starts a room's game if everyone is ready.
    pub async fn started(&self, room: Room) -> Result<Room, Refusal> {
        if !room.can_start() {
            return Ok(room);
        }
        let game = room.game().clone();
        let (computer, game) = self
            .disk
            .read(move |league| Ok((computer_for(&game, Some(league))?, game)))
            .await?;
        let mut dice = dice()?;
        Ok(room.with_table(
            self.moves
                .run(move || table::start(game, computer, false, &mut dice, Timestamp::now()))
                .await??,
        ))
    }

    fn publish(self: &Arc<Self>, live: &Arc<Live>, room: Option<Arc<Room>>) {
        if room
            .as_ref()
            .and_then(|room| room.table()?.thought())
            .is_some()
        {
            tokio::spawn(self.clone().answer(live.clone()));
        }
        live.scene.send_modify(|scene| {
            // An absence counts toward a claim only from the start of play.
            if scene
                .room
                .as_ref()
                .is_some_and(|room| room.stage() == Stage::Forming)
            {
                scene
                    .presence
                    .0
                    .iter_mut()
                    .for_each(|(_, since)| *since = Instant::now());
            }
            scene.room = room;
        });
    }

    /// Plays the computer's move, trying again for as long as it cannot be saved and somebody is waiting.
    fn answer(
        self: Arc<Self>,
        live: Arc<Live>,
    ) -> std::pin::Pin<Box<dyn Future<Output = ()> + Send>> {
        Box::pin(async move {
            let play = async || {
                let room = self.turn(&live).await?.room;
                let Some((thought, sequence)) = room
                    .table()
                    .and_then(|t| Some((t.thought()?, t.sequence())))
                else {
                    return Ok(());
                };
                let (seat, action) = self.moves.run(|| thought.think()).await?;
                let turn = self.turn(&live).await?;
                match turn.room.after(seat, Some(sequence), action)? {
                    Some(next) => turn.commit(next).await,
                    None => Ok(()),
                }
            };
            while let Err(Refusal(Code::Unavailable, _)) = play().await {
                tokio::time::sleep(Duration::from_secs(1)).await;
                if live.scene.receiver_count() == 0 {
                    // Whoever comes back loads the room again, which asks for the move again.
                    let _held = live.turn.lock().await;
                    return self.publish(&live, None);
                }
            }
        })
    }

    /// Expires invitations, and forgets the rooms that nobody is in.
    pub async fn sweep(self: Arc<Self>) {
        let (lifetime, claim) = (
            seconds(self.limits.invitation_seconds),
            seconds(self.limits.claim_seconds),
        );
        loop {
            let before = Timestamp::now() - lifetime;
            let stale = self
                .disk
                .read(move |league| Ok(league.stale_rooms(before)?))
                .await;
            for live in stale.iter().flatten().map(|id| self.live(id)) {
                if let Ok(turn) = self.turn(&live).await {
                    let _tried_again_next_time = turn.call_off(before).await;
                }
            }
            // A game in play stays a while, so that a refresh does not restart the wait to claim it.
            let recent = |scene: &Scene| {
                let in_play = scene
                    .room
                    .as_ref()
                    .is_some_and(|room| room.stage() == Stage::Playing);
                in_play
                    && scene
                        .presence
                        .0
                        .iter()
                        .any(|(_, since)| since.elapsed() < 2 * claim)
            };
            self.rooms()
                .retain(|_, live| Arc::strong_count(live) > 1 || recent(&live.scene.borrow()));
            self.requests.retain_recent();
            self.new_games.retain_recent();
            tokio::time::sleep(lifetime.min(Duration::from_secs(20))).await;
        }
    }
}

impl Turn<'_> {
    /// Saves the room's successor, and only then shows it.
    pub async fn commit(self, next: Room) -> Result<(), Refusal> {
        self.commit_with(move |_, _| Ok((next, ()))).await
    }

    /// As [`Turn::commit`], for a successor that depends on other writes, which are part of the same transaction.
    pub async fn commit_with<T: Send + 'static>(
        self,
        change: impl FnOnce(&League, &Room) -> Result<(Room, T), Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let before = self.room.clone();
        let write = move |league: &League| {
            let (next, value) = change(league, &before)?;
            next.save(league, Some(&before))?;
            Ok((next, value))
        };
        let (next, value) = self.hall.disk.write(write).await.inspect_err(|refusal| {
            // Another program has changed or removed the game, so what is in memory is worthless.
            if refusal.0 == Code::Stale {
                self.hall.publish(self.live, None);
            }
        })?;
        self.hall.publish(self.live, Some(Arc::new(next)));
        Ok(value)
    }

    /// Removes the room if its game has not started and nobody has touched it since a time.
    pub async fn call_off(self, before: Timestamp) -> Result<(), Refusal> {
        let id = self.live.id.clone();
        if self
            .hall
            .disk
            .write(move |league| Ok(league.remove_room(&id, before)?))
            .await?
        {
            self.hall.publish(self.live, None);
        }
        Ok(())
    }
}
