//! One seat's WebSocket: its messages in, and every change of its table out.

use std::future::pending;
use std::pin::Pin;
use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use battleship_language::phrase;
use battleship_protocol::wire::{Code, Envelope, Feed, Heartbeat, Message, Ticketed};
use battleship_protocol::{Snapshot, Viewer, labels_on_screen};
use battleship_service::{Error, seat_of};
use battleship_table::Table;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use jiff::Timestamp;
use tokio::sync::{broadcast, watch};
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::room::Signal;
use super::seat::{Client, Reply};
use crate::error::ApiError;
use crate::limits::per_second;
use crate::log::warn;
use crate::network::connection::Connection;
use crate::network::proxies::FORWARDED_FOR;
use crate::routes::GameInPath;
use crate::site::Site;
use crate::visitors::visitor::Visitor;

/// A socket's messages are small, and there can be thousands of sockets.
const BUFFER_BYTES: usize = 1024;
/// Enough for a state under the built-in rules, so that writing one does not have to move it.
const USUAL_MESSAGE_BYTES: usize = 4096;
/// A client is pinged this many times in the time that it may stay silent.
const PINGS_PER_IDLE: u32 = 3;

/// Why a socket is closed.
enum Disconnect {
    /// The other end has gone, does not read, or has been silent too long.
    Gone,
    Told(ApiError),
}

impl From<ApiError> for Disconnect {
    fn from(error: ApiError) -> Self {
        Self::Told(error)
    }
}

/// A hint that is being worked out while the socket goes on. With none, it never finishes.
type AwaitedHint = Pin<Box<dyn Future<Output = Message> + Send>>;

struct SocketSession {
    client: Client,
    socket: WebSocket,
    tables: watch::Receiver<Option<Arc<Table>>>,
    signals: broadcast::Receiver<Signal>,
    feed: Feed,
    /// How many messages have been sent.
    serial: u32,
    /// The ticket of the request that the next message answers.
    answering: Option<u32>,
    allowance: DefaultDirectRateLimiter,
    /// Pings are counted, and not seconds, so that time that the server spends working is not held against a client.
    unanswered_pings: u32,
    /// Whether the client has spoken since it was last sent news. A locked phone's socket stays open, and is silent.
    has_seen_news: bool,
    hint: AwaitedHint,
}

pub async fn open(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    visitor: Visitor,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = match upgrade {
        Ok(upgrade) => upgrade,
        Err(refused) => {
            if headers.contains_key(header::SEC_WEBSOCKET_KEY) {
                warn(
                    "a proxy has broken a WebSocket: it must use HTTP/1.1, and pass on the headers Upgrade and Connection",
                );
            }
            let cause = phrase!("server-only-sockets", refused = refused.to_string());
            return Ok((refused.status(), ApiError::new(Code::Invalid, cause)).into_response());
        }
    };
    let (room, client_id) = (site.rooms.get(&id), visitor.client_id);
    site.check_member(&visitor)?;
    let signals = room.signals.subscribe();
    let table = site.lock(&room, client_id).await.table().await?;
    let seated = visitor
        .player()
        .filter(|player| table.game().seat_of(player).is_some());
    let no_seat = || ApiError::new(Code::Forbidden, phrase!("server-no-seat"));
    let player = seated.ok_or_else(no_seat)?.clone();
    let (Visitor { language, .. }, labels) = site.read(visitor, |session| session.labels()).await?;

    let mut counted = None;
    if headers.contains_key(FORWARDED_FOR) {
        counted = site.forwarded_sockets.admit(client_id.source, false);
        counted
            .as_ref()
            .ok_or_else(|| ApiError::new(Code::Unavailable, phrase!("server-full")))?;
    }
    let upgrade = upgrade
        .max_message_size(site.limits.message_bytes())
        .max_frame_size(site.limits.message_bytes())
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(0);
    let client = Client {
        site,
        room,
        client_id,
        player,
        labels,
        language,
    };
    Ok(upgrade.on_upgrade(|socket| attend(client, socket, signals, counted)))
}

async fn attend(
    client: Client,
    socket: WebSocket,
    signals: broadcast::Receiver<Signal>,
    _counted: Option<Connection>,
) {
    let mut session = SocketSession {
        socket,
        tables: client.room.watch(),
        signals,
        feed: Feed::default(),
        serial: 0,
        answering: None,
        allowance: RateLimiter::direct(per_second(client.site.limits.max_message_rate)),
        unanswered_pings: 0,
        has_seen_news: true,
        hint: Box::pin(pending()),
        client,
    };
    if let Disconnect::Told(error) = session.run().await {
        // The client may have gone.
        let _ = session.part(error).await;
    }
}

// The futures that change a table are boxed, so that a socket at rest holds none of them.
impl SocketSession {
    async fn run(&mut self) -> Disconnect {
        if let Err(error) = Box::pin(self.client.arrive()).await {
            return error.into();
        }
        let Err(disconnect) = self.exchange_messages().await;
        self.client.room.leave(&self.client.player).await;
        if !self.has_seen_news {
            self.client.remind_if_away();
        }
        disconnect
    }

    async fn exchange_messages(&mut self) -> Result<std::convert::Infallible, Disconnect> {
        let period = self.client.site.limits.idle() / PINGS_PER_IDLE;
        let mut pings = interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        self.welcome().await?;
        loop {
            tokio::select! {
                biased;
                signal = self.signals.recv() => match signal {
                    Ok(Signal::Said(speaker, _)) if speaker.id() == self.client.player.id() => {}
                    Ok(Signal::Said(speaker, saying)) => {
                        let said = || Message::said(speaker.name().clone(), saying);
                        self.send(self.client.language.speak(said)).await?;
                    }
                    Ok(Signal::Clear) | Err(_) => return Err(Disconnect::Gone),
                },
                _ = self.tables.changed() => self.send_any_news().await?,
                _ = pings.tick() => self.ping().await?,
                message = &mut self.hint => {
                    self.hint = Box::pin(pending());
                    self.send(message).await?;
                }
                frame = self.socket.recv() => self.hear(frame.ok_or(Disconnect::Gone)?).await?,
            }
        }
    }

    async fn ping(&mut self) -> Result<(), Disconnect> {
        if self.unanswered_pings == PINGS_PER_IDLE {
            return Err(Disconnect::Gone);
        }
        self.unanswered_pings += 1;
        self.send_frame(Frame::Ping(Default::default())).await
    }

    async fn welcome(&mut self) -> Result<(), Disconnect> {
        let snapshot = self.snapshot().await?;
        let is_between_friends =
            snapshot.seating().allowance.is_some() && !snapshot.seating().with_anyone;
        let invitation =
            is_between_friends.then(|| self.client.site.address.invitation(&self.client.room.id));
        let welcome = self
            .client
            .language
            .speak(|| Message::welcome(snapshot.seating(), invitation));
        self.send(welcome).await?;
        self.send_state(snapshot).await
    }

    async fn hear(&mut self, frame: Result<Frame, axum::Error>) -> Result<(), Disconnect> {
        self.unanswered_pings = 0;
        let Ok(frame) = frame else {
            let bytes = self.client.site.limits.max_message_bytes;
            return Err(ApiError::new(
                Code::Limit,
                phrase!("server-message-too-long", bytes = bytes.get()),
            )
            .into());
        };
        if self.allowance.check().is_err() {
            return Err(ApiError::new(Code::Limit, phrase!("server-too-many-messages")).into());
        }
        let text = match frame {
            Frame::Text(text) => {
                self.has_seen_news = true;
                text
            }
            Frame::Binary(_) => {
                return Err(
                    ApiError::new(Code::Invalid, phrase!("server-message-not-text")).into(),
                );
            }
            Frame::Ping(_) | Frame::Pong(_) | Frame::Close(_) => return Ok(()),
        };
        let reply = match serde_json::from_str::<Ticketed>(&text) {
            Ok(request) => {
                self.answering = request.ticket;
                Box::pin(self.client.answer(request)).await
            }
            Err(_) if serde_json::from_str::<Heartbeat>(&text).is_ok() => {
                Ok(Reply::Message(Message::Pong))
            }
            Err(error) => Err(ApiError::new(Code::Invalid, error)),
        };
        match reply {
            Ok(Reply::State) => {
                let snapshot = self.snapshot().await?;
                self.send_state(snapshot).await
            }
            Ok(Reply::Message(message)) => self.send(message).await,
            Ok(Reply::Hint(job)) => {
                self.hint = Box::pin(self.client.clone().work_out(job));
                // The hint belongs to the state that marks the game as assisted, so that goes first.
                self.send_any_news().await
            }
            Err(error) => self.send(error.into_message()).await,
        }
    }

    /// A snapshot of the latest table, which is then marked as seen.
    async fn snapshot(&mut self) -> Result<Snapshot, ApiError> {
        let table = self.tables.borrow_and_update().clone();
        let Some(table) = table else {
            // Loading the table again gives the reason why it has gone.
            let reloaded = Box::pin(self.client.table()).await;
            return Err(reloaded.err().unwrap_or(Error::NoSuchGame.into()));
        };
        let viewer = Viewer::Seat(seat_of(&table, &self.client.player)?);
        let style = labels_on_screen(table.game().rules(), self.client.labels);
        Ok(self
            .client
            .language
            .speak(|| table.snapshot(viewer))?
            .labelled(style))
    }

    async fn send_any_news(&mut self) -> Result<(), Disconnect> {
        let snapshot = self.snapshot().await?;
        if self.answering.is_some() {
            return self.send_state(snapshot).await;
        }
        let language = self.client.language;
        match language.speak(|| self.feed.news(snapshot, Timestamp::now())) {
            Some(state) => {
                self.has_seen_news = false;
                self.send(state).await
            }
            None => Ok(()),
        }
    }

    async fn send_state(&mut self, snapshot: Snapshot) -> Result<(), Disconnect> {
        let language = self.client.language;
        let message = language.speak(|| self.feed.state(snapshot, Timestamp::now()));
        self.send(message).await
    }

    async fn part(&mut self, error: ApiError) -> Result<(), Disconnect> {
        self.send(error.into_message()).await?;
        self.send_frame(Frame::Close(None)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Disconnect> {
        self.serial = self.serial.wrapping_add(1);
        let envelope = Envelope {
            message,
            serial: self.serial,
            answers: self.answering.take(),
        };
        let mut json = Vec::with_capacity(USUAL_MESSAGE_BYTES);
        let write = || serde_json::to_writer(&mut json, &envelope);
        self.client
            .language
            .speak(write)
            .map_err(ApiError::failure)?;
        let text = json.try_into().map_err(ApiError::failure)?;
        self.send_frame(Frame::Text(text)).await
    }

    async fn send_frame(&mut self, frame: Frame) -> Result<(), Disconnect> {
        self.socket.send(frame).await.map_err(|_| Disconnect::Gone)
    }
}
