//! A game's WebSocket, which reconnects by itself without losing a request or a change.
//!
//! Requests go one at a time, each again and again until it is answered. A gap in the messages' serial numbers, or
//! silence, is mended by connecting again.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use battleship_language::{Phrase, phrase};
use battleship_protocol::messages::Explain;
use battleship_protocol::wire::{
    About, Call, Code, Envelope, Heartbeat, InvalidState, Message, Reader, ReceivedState, Refused,
    Ticketed,
};
use battleship_protocol::{GameId, Request, Snapshot};
use futures_util::{SinkExt, StreamExt};
use jiff::Timestamp;
use serde::Serialize;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Frame;

use super::api::{Api, TIME_LIMIT, safe_json, understand};
use super::inbox::{PendingReply, UpdateSender};
use crate::Update;

const HEARTBEAT: Duration = Duration::from_secs(2);
const SILENT_BEATS: u32 = 3;
const MOST_PATIENCE: u32 = 4;
/// The wait before reconnecting starts at this, and doubles up to `LONGEST_WAIT`.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

type Wire = WebSocketStream<reqwest::Upgraded>;

pub struct Outgoing {
    pub ticket: u32,
    pub request: Request,
    pub _pending: PendingReply,
}

/// Why a connection is over, other than that it has failed.
enum CloseReason {
    Rematch(GameId),
    /// The game cannot go on, for this reason.
    Gone(Phrase),
    /// The front end has left the table, and all that it asked for has been answered.
    Done,
}

pub struct Channel {
    api: Arc<Api>,
    id: GameId,
    sender: UpdateSender,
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
    /// What the limits on silence are multiplied by. It doubles whenever one is reached, for a slow network's sake.
    patience: u32,
    /// The game that this one is the rematch of, which is gone back to if this one is called off.
    prequel: Option<GameId>,
}

impl Channel {
    pub fn new(
        api: Arc<Api>,
        id: GameId,
        sender: UpdateSender,
        incoming: UnboundedReceiver<Outgoing>,
    ) -> Self {
        Self {
            api,
            id,
            sender,
            incoming,
            outbox: VecDeque::new(),
            hinting: None,
            moving: None,
            held: None,
            is_leaving: false,
            backoff: None,
            patience: 1,
            prequel: None,
        }
    }

    pub async fn run(mut self) {
        while let Some(cause) = self.stay().await {
            if let Some(prequel) = self.prequel.take().filter(|_| !self.is_leaving) {
                self.id = prequel;
                self.moving = self.outbox.drain(..).next();
                continue;
            }
            let update = if self.is_leaving {
                Update::Left
            } else {
                Update::Halted(self.api.language().speak(|| cause.to_string()))
            };
            return self.sender.send(update).await;
        }
    }

    /// Follows the game and its rematches. Returns why it cannot go on, unless the front end has left.
    async fn stay(&mut self) -> Option<Phrase> {
        loop {
            match self.converse().await {
                Ok(CloseReason::Rematch(id)) => self.id = id,
                Ok(CloseReason::Done) => return None,
                Err(_) if self.is_done() => return None,
                Ok(CloseReason::Gone(cause)) => return Some(cause),
                Err(error) if error.is::<InvalidState>() => {
                    return Some(InvalidState.explain().sentence());
                }
                Err(_) => {
                    if let Some(cause) = self.wait_to_reconnect().await {
                        return Some(cause);
                    }
                }
            }
        }
    }

    fn grow_patience(&mut self) {
        self.patience = MOST_PATIENCE.min(2 * self.patience);
    }

    fn is_done(&self) -> bool {
        self.incoming.is_closed() && self.incoming.is_empty() && self.outbox.is_empty()
    }

    /// Waits, and then asks over HTTP whether the game still exists, since a failed socket cannot tell a missing game
    /// from a site that is down. Returns the reason if the game or the seat is gone.
    async fn wait_to_reconnect(&mut self) -> Option<Phrase> {
        let wait = self
            .backoff
            .map_or(FIRST_WAIT, |last| LONGEST_WAIT.min(2 * last));
        if self.backoff.replace(wait).is_none() {
            self.sender.send(Update::Connected(false)).await;
        }
        sleep(wait).await;
        let about = self.api.json(&Call::About(self.id.clone()).route()).await;
        match about.and_then(understand::<About>) {
            Ok(about) if !about.seated => Some(
                about
                    .notice
                    .map_or(phrase!("error-no-seat").sentence(), Phrase::Plain),
            ),
            Err(refused) if matches!(refused.code, Code::Missing | Code::Forbidden) => {
                Some(refused.message)
            }
            Ok(_) | Err(_) => None,
        }
    }

    async fn converse(&mut self) -> Result<CloseReason> {
        let opened = timeout(TIME_LIMIT * self.patience, self.api.socket(&self.id)).await;
        let mut wire = opened.inspect_err(|_| self.grow_patience())??;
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
                    if silent_beats > SILENT_BEATS * self.patience {
                        self.grow_patience();
                        bail!("the site is silent");
                    }
                    sent = None;
                    send(&mut wire, &Heartbeat::Ping).await?;
                }
                frame = wire.next() => {
                    let Frame::Text(text) = frame.context("the site has hung up")?? else {
                        continue;
                    };
                    let envelope: Envelope<ReceivedState> = safe_json(text.as_bytes()).and_then(understand).map_err(|_| InvalidState)?;
                    if envelope.serial <= serial {
                        continue;
                    }
                    if envelope.serial - serial > 1 {
                        bail!("a message has been lost");
                    }
                    serial = envelope.serial;
                    silent_beats = 0;
                    if let Some(reason) = self.receive(envelope, &mut reader).await? {
                        return Ok(reason);
                    }
                }
            }
        }
        Ok(CloseReason::Done)
    }

    async fn receive(
        &mut self,
        envelope: Envelope<ReceivedState>,
        reader: &mut Option<Reader>,
    ) -> Result<Option<CloseReason>> {
        let answered = self
            .outbox
            .pop_front_if(|outgoing| Some(outgoing.ticket) == envelope.answers);
        match envelope.message {
            Message::Welcome(welcome) => {
                *reader = Some(Reader::new(&welcome));
                self.sender
                    .set_invitation(welcome.invitation.map(|invitation| invitation.url));
                if self.backoff.take().is_some() {
                    self.sender.send(Update::Connected(true)).await;
                }
            }
            Message::State(state) => {
                let snapshot = reader
                    .as_mut()
                    .ok_or(InvalidState)?
                    .snapshot(state, Timestamp::now())?;
                self.prequel = match &snapshot {
                    Snapshot::Placing(placing) => placing.seating.prequel.clone(),
                    Snapshot::Firing(firing) => firing
                        .seating
                        .prequel
                        .clone()
                        .filter(|_| firing.log.is_empty()),
                };
                self.pass_on(snapshot, answered).await;
            }
            Message::Hint(hint) => {
                let hint = reader.as_ref().ok_or(InvalidState)?.hint(hint)?;
                self.sender.send(Update::Hint(hint)).await;
                self.hinting = None;
            }
            Message::Rematch { id } if answered.is_some() => {
                self.moving = answered;
                self.outbox.clear();
                self.held = None;
                return Ok(Some(CloseReason::Rematch(id)));
            }
            Message::Refused(Refused {
                code: Code::Missing,
                message,
            }) => {
                return Ok(Some(CloseReason::Gone(message)));
            }
            // This refuses the second copy of a request that has already been answered.
            Message::Refused(_) if answered.is_none() && envelope.answers.is_some() => {}
            Message::Refused(refused) => {
                self.is_leaving = false;
                self.sender.send(Update::Refused(refused)).await;
                if let Some(snapshot) = self.held.take() {
                    self.pass_on(snapshot, None).await;
                }
                if answered.is_none() {
                    self.hinting = None;
                }
            }
            Message::Said { name, phrase, .. } => {
                self.sender.send(Update::Said(name, phrase)).await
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
        self.sender.send(Update::Snapshot(snapshot)).await;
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
