//! A game's socket, which comes back by itself, and loses no request and no change.
//!
//! Requests go one at a time, each again and again until it is answered. A gap in the messages' serial numbers, or
//! silence, is mended by connecting again.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use battleship_table::wire::{
    About, Code, Envelope, Heartbeat, Message, Nonsense, Reader, Refused, Ticketed,
};
use battleship_table::words::{printable, sentence};
use battleship_table::{GameId, Request, Snapshot};
use futures_util::{SinkExt, StreamExt};
use hyper::header;
use jiff::Timestamp;
use serde::Serialize;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::api::{Api, LARGEST_ANSWER, TIME_LIMIT, disarmed};
use super::dial::{Duplex, dial};
use super::inbox::{Courier, Debt};
use crate::host::Update;

const HEARTBEAT: Duration = Duration::from_secs(2);
const SILENT_BEATS: u32 = 3;
/// The wait before connecting again doubles from the one to the other.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

type Wire = WebSocketStream<Box<dyn Duplex>>;

pub struct Outgoing {
    pub ticket: u32,
    pub request: Request,
    pub _debt: Debt,
}

/// Why a connection is over, other than that it has failed.
enum Closure {
    Rematch(GameId),
    /// The game cannot go on, for this reason.
    Gone(String),
    /// The front end has left the table, and all that it asked for has been answered.
    Done,
}

pub struct Channel {
    api: Arc<Api>,
    id: GameId,
    courier: Courier,
    incoming: UnboundedReceiver<Outgoing>,
    outbox: VecDeque<Outgoing>,
    /// A request for a hint that has been accepted, while the hint is worked out.
    hinting: Option<Outgoing>,
    /// A request for a rematch, whose answer is the next game's first snapshot.
    moving: Option<Outgoing>,
    /// A snapshot that came while a request was unanswered, and could have been taken for the answer.
    held: Option<Snapshot>,
    /// Whether the last request that was sent gives up the seat.
    is_leaving: bool,
    /// How long to wait before connecting again, while the connection is down.
    backoff: Option<Duration>,
}

impl Channel {
    pub fn new(
        api: Arc<Api>,
        id: GameId,
        courier: Courier,
        incoming: UnboundedReceiver<Outgoing>,
    ) -> Self {
        Self {
            api,
            id,
            courier,
            incoming,
            outbox: VecDeque::new(),
            hinting: None,
            moving: None,
            held: None,
            is_leaving: false,
            backoff: None,
        }
    }

    pub async fn run(mut self) {
        let cause = loop {
            match self.converse().await {
                Ok(Closure::Rematch(id)) => self.id = id,
                Ok(Closure::Done) => return,
                Err(_) if self.is_done() => return,
                Ok(Closure::Gone(cause)) => break cause,
                Err(error) if error.is::<Nonsense>() => break sentence(error),
                Err(_) => {
                    if let Some(cause) = self.wait_to_reconnect().await {
                        break cause;
                    }
                }
            }
        };
        let update = if self.is_leaving {
            Update::Left
        } else {
            Update::Halted(cause)
        };
        self.courier.tell(update).await;
    }

    fn is_done(&self) -> bool {
        self.incoming.is_closed() && self.incoming.is_empty() && self.outbox.is_empty()
    }

    /// A socket cannot tell a site that is down from a game that is gone, so that is asked. Gives why, if it is gone.
    async fn wait_to_reconnect(&mut self) -> Option<String> {
        let wait = self
            .backoff
            .map_or(FIRST_WAIT, |last| LONGEST_WAIT.min(2 * last));
        if self.backoff.replace(wait).is_none() {
            self.courier.tell(Update::Connected(false)).await;
        }
        sleep(wait).await;
        match self.api.get::<About>(&format!("/games/{}", self.id)).await {
            Ok(about) if !about.seated => Some(
                about
                    .notice
                    .map_or("You have no seat in this game.".into(), |why| {
                        printable(&why)
                    }),
            ),
            Err(refused) if refused.code == Code::Missing => Some(refused.message),
            Ok(_) | Err(_) => None,
        }
    }

    async fn connect(&self) -> Result<Wire> {
        let url = format!(
            "ws://{}/api/v1/games/{}/socket",
            self.api.address.authority(),
            self.id
        );
        let mut request = url.into_client_request()?;
        request
            .headers_mut()
            .insert(header::COOKIE, self.api.cookie().parse()?);
        let config = WebSocketConfig::default()
            .max_message_size(Some(LARGEST_ANSWER))
            .max_frame_size(Some(LARGEST_ANSWER));
        let stream = dial(&self.api.address).await?;
        Ok(client_async_with_config(request, stream, Some(config))
            .await?
            .0)
    }

    async fn converse(&mut self) -> Result<Closure> {
        let mut wire = timeout(TIME_LIMIT, self.connect()).await??;
        if let Some(hint) = self.hinting.take() {
            self.outbox.push_front(hint);
        }
        let mut reader = None;
        let mut serial = 0;
        let mut silent_beats = 0;
        let mut sent = None;
        let mut is_left = false;
        let mut beats = interval(HEARTBEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while !self.is_done() {
            if let Some(Outgoing {
                ticket, request, ..
            }) = self.outbox.front()
                && sent.replace(*ticket) != Some(*ticket)
            {
                self.is_leaving = *request == Request::Leave;
                send(
                    &mut wire,
                    &Ticketed {
                        ticket: Some(*ticket),
                        request: request.clone(),
                    },
                )
                .await?;
            }
            tokio::select! {
                outgoing = self.incoming.recv(), if !is_left => match outgoing {
                    Some(outgoing) => self.outbox.push_back(outgoing),
                    None => is_left = true,
                },
                _ = beats.tick() => {
                    silent_beats += 1;
                    if silent_beats > SILENT_BEATS {
                        bail!("the site is silent");
                    }
                    sent = None;
                    send(&mut wire, &Heartbeat::Ping).await?;
                }
                frame = wire.next() => {
                    let Frame::Text(text) = frame.context("the site has hung up")?? else {
                        continue;
                    };
                    let envelope: Envelope = serde_json::from_str(&text).map_err(|_| Nonsense)?;
                    if envelope.serial <= serial {
                        continue;
                    }
                    if envelope.serial - serial > 1 {
                        bail!("a message has been lost");
                    }
                    serial = envelope.serial;
                    silent_beats = 0;
                    if let Some(closure) = self.hear(envelope, &mut reader).await? {
                        return Ok(closure);
                    }
                }
            }
        }
        Ok(Closure::Done)
    }

    async fn hear(
        &mut self,
        envelope: Envelope,
        reader: &mut Option<Reader>,
    ) -> Result<Option<Closure>> {
        let answered = self
            .outbox
            .pop_front_if(|outgoing| Some(outgoing.ticket) == envelope.answers);
        match envelope.message {
            Message::Welcome(welcome) => {
                *reader = Some(Reader::new(self.id.clone(), &welcome));
                self.courier.set_invitation(
                    welcome
                        .invitation
                        .map(|invitation| printable(&invitation.url)),
                );
                if self.backoff.take().is_some() {
                    self.courier.tell(Update::Connected(true)).await;
                }
            }
            Message::State(state) => {
                let snapshot = reader
                    .as_mut()
                    .ok_or(Nonsense)?
                    .snapshot(state, Timestamp::now())?;
                self.pass_on(snapshot, answered).await;
            }
            Message::Hint(hint) => {
                let hint = reader.as_ref().ok_or(Nonsense)?.hint(hint)?;
                self.courier.tell(Update::Hint(hint)).await;
                self.hinting = None;
            }
            Message::Rematch { id } if answered.is_some() => {
                self.moving = answered;
                self.outbox.clear();
                self.held = None;
                return Ok(Some(Closure::Rematch(id)));
            }
            Message::Refused(Refused {
                code: Code::Missing,
                message,
            }) => {
                return Ok(Some(Closure::Gone(printable(&message))));
            }
            // This is of a request that was sent twice, and has been answered.
            Message::Refused(_) if answered.is_none() && envelope.answers.is_some() => {}
            Message::Refused(refused) => {
                self.is_leaving = false;
                self.courier.tell(Update::Refused(disarmed(refused))).await;
                if let Some(snapshot) = self.held.take() {
                    self.pass_on(snapshot, None).await;
                }
                if answered.is_none() {
                    self.hinting = None;
                }
            }
            Message::Rematch { .. } | Message::Pong | Message::Unknown => {}
        }
        Ok(None)
    }

    async fn pass_on(&mut self, snapshot: Snapshot, answered: Option<Outgoing>) {
        if answered.is_none() && !self.outbox.is_empty() {
            self.held = Some(snapshot);
            return;
        }
        self.held = None;
        self.courier.tell(Update::Snapshot(snapshot)).await;
        self.moving = None;
        if let Some(hint) = answered.filter(|outgoing| outgoing.request == Request::Hint) {
            self.hinting = Some(hint);
        }
    }
}

async fn send(wire: &mut Wire, message: &impl Serialize) -> Result<()> {
    let frame = Frame::text(serde_json::to_string(message)?);
    Ok(timeout(TIME_LIMIT, wire.send(frame)).await??)
}
