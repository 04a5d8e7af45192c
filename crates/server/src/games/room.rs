//! The tables that are in memory. Each is kept in a room, with the sockets that watch it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use battleship_protocol::{GameId, Player, PlayerId, Saying};
use battleship_table::Table;
use tokio::sync::{broadcast, watch};
use tokio::task::AbortHandle;

const SIGNALS_WAITING: usize = 8;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<GameId, Arc<Room>>>);

pub struct Room {
    pub id: GameId,
    /// Held from reading the table to showing its successor, so that changes come one at a time.
    pub lock: tokio::sync::Mutex<Occupancy>,
    /// The table as it is on disk; `None` before it is loaded, and once it is gone.
    shown: watch::Sender<Option<Arc<Table>>>,
    pub signals: broadcast::Sender<Signal>,
}

/// What a room's sockets are told besides its table.
#[derive(Clone)]
pub enum Signal {
    /// Every socket is to close. Those who are still signed in come straight back.
    Clear,
    Said(Player, Saying),
}

#[derive(Default)]
pub struct Occupancy {
    /// The player of each open socket. Seats are not recorded, since a player's seat can change.
    pub sockets: Vec<Option<PlayerId>>,
    /// The computer's move. The task changes the table only under the room's lock, so it is never aborted half way.
    pub move_task: Option<MoveTask>,
}

/// The task that is making the computer's move. Dropping this stops it.
pub struct MoveTask {
    /// The entry of the log that the move is to be.
    pub sequence: usize,
    pub task: AbortHandle,
}

impl Drop for MoveTask {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Rooms {
    /// The room for an id, whether or not there is such a table.
    pub fn get(&self, id: &GameId) -> Arc<Room> {
        let mut rooms = self.all();
        let room = rooms
            .entry(id.clone())
            .or_insert_with(|| Arc::new(Room::new(id.clone())));
        room.clone()
    }

    pub fn count(&self) -> usize {
        self.all().len()
    }

    /// The games that somebody has a socket open in.
    pub fn watched(&self) -> Vec<GameId> {
        let rooms = self.all();
        let watched = rooms.values().filter(|room| room.is_watched());
        watched.map(|room| room.id.clone()).collect()
    }

    /// The rooms whose tables are in memory, and pass a test.
    pub fn holding(&self, test: impl Fn(&Table) -> bool) -> Vec<Arc<Room>> {
        let rooms = self.all();
        let passing = rooms
            .values()
            .filter(|room| room.table().is_some_and(|table| test(&table)));
        passing.cloned().collect()
    }

    /// Forgets the rooms that nobody is using.
    pub fn forget_unused(&self) {
        self.all().retain(|_, room| Arc::strong_count(room) > 1);
    }

    fn all(&self) -> MutexGuard<'_, HashMap<GameId, Arc<Room>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Room {
    fn new(id: GameId) -> Self {
        Self {
            id,
            lock: Default::default(),
            shown: watch::Sender::new(None),
            signals: broadcast::Sender::new(SIGNALS_WAITING),
        }
    }

    pub fn is_watched(&self) -> bool {
        self.shown.receiver_count() > 0
    }

    pub fn table(&self) -> Option<Arc<Table>> {
        self.shown.borrow().clone()
    }

    /// Publishes a table to the room's sockets. The caller must hold the room's lock.
    pub fn show(&self, table: Option<Arc<Table>>) {
        self.shown.send_replace(table);
    }

    /// Changes the table in memory alone, if it is there and `change` gives another.
    pub async fn amend(&self, change: impl FnOnce(&Table) -> Option<Table>) {
        let _locked = self.lock.lock().await;
        if let Some(changed) = self.table().and_then(|table| change(&table)) {
            self.show(Some(Arc::new(changed)));
        }
    }

    /// Closes the sockets, and forgets the table, which may have changed on disk.
    pub async fn clear(&self) {
        let _locked = self.lock.lock().await;
        let _ = self.signals.send(Signal::Clear); // There may be no sockets.
        self.show(None);
    }

    pub fn watch(&self) -> watch::Receiver<Option<Arc<Table>>> {
        self.shown.subscribe()
    }

    /// A socket has closed. If it was its player's last, the table is told.
    pub async fn leave(&self, player: &Player) {
        let mut occupancy = self.lock.lock().await;
        if let Some(index) = occupancy.sockets.iter().position(|&id| id == player.id()) {
            occupancy.sockets.swap_remove(index);
        }
        if occupancy.sockets.contains(&player.id()) {
            return;
        }
        // The computer's move is started again when the player comes back.
        occupancy.move_task = None;
        if let Some(table) = self.table()
            && let Some(seat) = table.game().seat_of(player)
        {
            self.show(Some(Arc::new(table.depart(seat))));
        }
    }
}
