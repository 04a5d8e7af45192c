//! Passing one seat's requests to its table.

use std::sync::Arc;

use battleship_language::{Language, phrase};
use battleship_protocol::wire::{Code, Message, Ticketed};
use battleship_protocol::{Player, Request, Saying, Viewer, labels_on_screen};
use battleship_rules::Coordinates;
use battleship_service::{Change, Error, seat_of};
use battleship_table::{HintJob, Table};

use jiff::Timestamp;

use super::room::{Room, Signal};
use super::tables::LockedRoom;
use crate::error::ApiError;
use crate::site::Site;
use crate::visitors::client_id::ClientId;

/// A player who has a socket open in a room.
#[derive(Clone)]
pub struct Client {
    pub site: Arc<Site>,
    pub room: Arc<Room>,
    pub client_id: ClientId,
    pub player: Player,
    pub labels: Option<Coordinates>,
    pub language: Language,
}

/// What a client is to be sent for a message.
pub enum Reply {
    /// The table's state, even if it has not changed.
    State,
    Message(Message),
    /// The hint, once it has been worked out.
    Hint(Box<HintJob>),
}

impl Client {
    pub async fn table(&self) -> Result<Arc<Table>, ApiError> {
        self.site
            .lock(&self.room, self.client_id)
            .await
            .table()
            .await
    }

    async fn lock(&self) -> Result<(LockedRoom<'_>, Viewer), ApiError> {
        let locked = self.site.lock(&self.room, self.client_id).await;
        let seat = seat_of(&*locked.table().await?, &self.player)?;
        Ok((locked, Viewer::Seat(seat)))
    }

    /// Counts a socket that has opened, and tells the table. [`Room::leave`] must follow, unless this fails.
    pub async fn arrive(&self) -> Result<(), ApiError> {
        let (locked, viewer) = self.lock().await?;
        let (id, game) = (self.player.id(), self.room.id.clone());
        self.site
            .disk
            .keep(move |league| league.touch_game(&game, Timestamp::now()));
        locked
            .change_and(Change::Arrive(viewer), Some(&self.player), |room| {
                room.sockets.push(id)
            })
            .await?;
        self.site.pairing.expected.invalidate(&self.room.id).await;
        Ok(())
    }

    pub async fn answer(&self, Ticketed { request, ticket }: Ticketed) -> Result<Reply, ApiError> {
        let (locked, viewer) = self.lock().await?;
        if matches!(request, Request::Claim | Request::Free) && self.site.disk.is_in_outage() {
            let cause = phrase!("server-clocks-stopped");
            return Err(ApiError::new(Code::Unavailable, cause));
        }
        if let Request::Say { phrase } = request {
            self.say(&*locked.table().await?, viewer, phrase)?;
            return Ok(Reply::State);
        }
        let asks_for_rematch = request == Request::Rematch;
        let change = Change::Request {
            viewer,
            request,
            ticket,
        };
        if let Some(job) = locked.change(change, Some(&self.player)).await? {
            return Ok(Reply::Hint(job));
        }
        if asks_for_rematch {
            let id = self
                .table()
                .await?
                .rematch()
                .cloned()
                .ok_or(Error::NoSuchGame)?;
            return Ok(Reply::Message(Message::Rematch { id }));
        }
        Ok(Reply::State)
    }

    pub fn remind_if_away(&self) {
        if let Some(table) = self.room.table()
            && let Some(seat) = table.game().seat_of(&self.player)
            && !table.is_present(seat)
        {
            self.site.remind(&table, seat);
        }
    }

    fn say(&self, table: &Table, viewer: Viewer, phrase: Saying) -> Result<(), ApiError> {
        table.apply(viewer, Request::Say { phrase }, Timestamp::now())?;
        if self.site.sayings.check_key(&self.player.id()).is_err() {
            return Err(ApiError::new(
                Code::Limit,
                phrase!("server-too-many-sayings"),
            ));
        }
        let speaker = table
            .game()
            .player(table.seat_of(viewer))
            .unwrap_or(&self.player);
        let _ = self
            .room
            .signals
            .send(Signal::Said(speaker.clone(), phrase)); // This socket listens, at least.
        Ok(())
    }

    /// The hint, or why there is none.
    pub async fn work_out(self, job: Box<HintJob>) -> Message {
        let rules = job
            .rules()
            .with_coordinates(labels_on_screen(job.rules(), self.labels));
        match self.site.hint(&self.room.id, job, self.client_id).await {
            Ok(hint) => self.language.speak(|| Message::hint(hint, &rules)),
            Err(error) => error.into_message(),
        }
    }
}
