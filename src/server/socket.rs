//! One seat's WebSocket: its messages in, and every change of its room out.

use std::future::pending;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket};
use battleship_rules::{Cell, Direction, Grid, Position, Seat};
use governor::RateLimiter;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{interval_at, timeout};

use super::hall::{Hall, Live, Turn, dice};
use super::limits::{quota, seconds};
use super::picture::{self, Painter};
use super::refusal::{Code, Refusal};
use super::room::{Room, check_limits};
use crate::league::{Action, GameError, Player, Stage};
use crate::table::Hint;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Request {
    Ping,
    Move {
        ship: usize,
        at: Cell,
        direction: Direction,
    },
    Rotate {
        ship: usize,
    },
    Shuffle,
    Ready,
    Unready,
    Leave,
    Fire {
        sequence: usize,
        cells: Vec<Cell>,
    },
    Undo {
        sequence: usize,
    },
    Hint,
    Resign,
    Claim,
    Rematch,
}

/// A message that is being worked out while the socket goes on.
type Pending = Pin<Box<dyn Future<Output = Option<Value>> + Send>>;

enum Reply {
    /// The room's state.
    State,
    Now(Value),
    Later(Pending),
}

pub struct Seated {
    pub hall: Arc<Hall>,
    pub live: Arc<Live>,
    pub player: Player,
    pub seat: Seat,
}

impl Seated {
    pub async fn attend(self, mut socket: WebSocket) {
        let count = |change: i32| {
            self.live.scene.send_modify(|scene| {
                scene.presence[self.seat] = (
                    scene.presence[self.seat].0.saturating_add_signed(change),
                    Instant::now(),
                );
            });
        };
        count(1);
        // A one-player game needs no placing, so it starts when its player arrives.
        let parting = match Box::pin(self.start()).await {
            Ok(()) => self.converse(&mut socket).await,
            Err(refusal) => Some(refusal),
        };
        count(-1);
        if let Some(refusal) = parting {
            self.send(&mut socket, Message::text(refusal.json().to_string()))
                .await;
            self.send(&mut socket, Message::Close(None)).await;
        }
    }

    async fn start(&self) -> Result<(), Refusal> {
        let turn = self.hall.turn(&self.live).await?;
        if !turn.room.can_start() {
            return Ok(());
        }
        let started = self.hall.started(Room::clone(&turn.room)).await?;
        turn.commit(started).await
    }

    /// Gives the reason for hanging up, if there is anybody left to tell.
    async fn converse(&self, socket: &mut WebSocket) -> Option<Refusal> {
        let limits = &self.hall.limits;
        let (idle, allowance) = (
            seconds(limits.idle_seconds),
            RateLimiter::direct(quota(limits.max_message_rate)),
        );
        let mut painter = Painter::new(self.seat, seconds(limits.claim_seconds));
        let mut changes = self.live.scene.subscribe();
        let (mut heard, mut pings) = (
            Instant::now(),
            interval_at(tokio::time::Instant::now() + idle / 3, idle / 3),
        );
        let (mut welcomed, mut acknowledge) = (false, false);
        let mut later: Pending = Box::pin(pending());
        loop {
            if !welcomed || acknowledge || changes.has_changed().ok()? {
                let scene = changes.borrow_and_update().clone();
                let Some(room) = scene
                    .room
                    .as_ref()
                    .filter(|room| room.seat_of(&self.player) == Some(self.seat))
                else {
                    return Some(Refusal::no_such_game());
                };
                if !std::mem::replace(&mut welcomed, true) {
                    self.send(
                        socket,
                        Message::text(
                            picture::welcome(room.game(), &self.hall.address).to_string(),
                        ),
                    )
                    .await?;
                }
                if let Some(state) = painter.state(room, &scene, std::mem::take(&mut acknowledge)) {
                    self.send(socket, Message::text(state)).await?;
                }
            }
            tokio::select! {
                changed = changes.changed() => changed.ok().map(|()| changes.mark_changed())?,
                _ = pings.tick() => self.send(socket, Message::Ping(Default::default())).await.filter(|()| heard.elapsed() < idle)?,
                reply = &mut later => {
                    later = Box::pin(pending());
                    self.send(socket, Message::text(reply?.to_string())).await?;
                }
                message = socket.recv() => {
                    heard = Instant::now();
                    let text = match message? {
                        Err(_) => return Some(Refusal::new(Code::Limit, format!("a message is text of at most {} bytes", limits.max_message_bytes))),
                        Ok(_) if allowance.check().is_err() => return Some(Refusal::new(Code::Limit, "too many messages: slow down")),
                        Ok(Message::Text(text)) => text,
                        Ok(Message::Binary(_)) => return Some(Refusal::new(Code::Invalid, "a message is JSON text")),
                        Ok(_) => continue,
                    };
                    // The future is boxed so that a socket at rest holds none of it.
                    match Box::pin(self.handle(&text)).await.unwrap_or_else(|refusal| Reply::Now(refusal.json())) {
                        Reply::State => acknowledge = true,
                        Reply::Now(reply) => self.send(socket, Message::text(reply.to_string())).await?,
                        Reply::Later(reply) => later = reply,
                    }
                }
            }
        }
    }

    /// Gives `None` if the other end has gone or does not read.
    async fn send(&self, socket: &mut WebSocket, message: Message) -> Option<()> {
        timeout(seconds(self.hall.limits.idle_seconds), socket.send(message))
            .await
            .ok()?
            .ok()
    }

    async fn handle(&self, text: &str) -> Result<Reply, Refusal> {
        let (request, seat) = (serde_json::from_str(text)?, self.seat);
        if let Request::Ping = request {
            return Ok(Reply::Now(json!({ "type": "pong" })));
        }
        let turn = self.hall.turn(&self.live).await?;
        let room = turn.room.clone();
        if room.seat_of(&self.player) != Some(seat) {
            return Err(Refusal::no_such_game());
        }
        let next = match request {
            Request::Fire { sequence, cells } => {
                room.after(seat, Some(sequence), Action::Fire(cells))?
            }
            Request::Undo { sequence } => room.after(seat, Some(sequence), Action::Undo)?,
            Request::Resign => room.after(seat, None, Action::Resign)?,
            Request::Claim => {
                let away = self.live.scene.borrow().absence(seat.other()).filter(|_| {
                    room.game()
                        .game_type()
                        .eq(&crate::league::GameType::TwoHumans)
                });
                if away.is_none_or(|away| away < seconds(self.hall.limits.claim_seconds)) {
                    return Err(Refusal::new(
                        Code::Invalid,
                        "your opponent has not been away long enough for that",
                    ));
                }
                room.after(seat.other(), None, Action::Resign)?
            }
            Request::Hint => return self.hint(turn).await,
            Request::Rematch => return self.rematch(turn).await.map(Reply::Now),
            Request::Leave if seat == Seat::First && room.stage() == Stage::Forming => {
                return turn.call_off(Timestamp::MAX).await.map(|()| Reply::State);
            }
            // These draw a random fleet, which takes a while if it is dense.
            Request::Shuffle | Request::Leave => Some(
                self.hall
                    .moves
                    .run(move || place(Room::clone(&room), seat, &request))
                    .await??,
            ),
            _ => Some(
                self.hall
                    .started(place(Room::clone(&room), seat, &request)?)
                    .await?,
            ),
        };
        match next {
            Some(next) => turn.commit(next).await.map(|()| Reply::State),
            None => Ok(Reply::State),
        }
    }

    /// Marks the game as assisted, and starts on the odds.
    async fn hint(&self, turn: Turn<'_>) -> Result<Reply, Refusal> {
        let table = turn.room.table().ok_or(GameError::NotStarted)?;
        let (view, assisted) = (table.view(self.seat).clone(), table.game().is_assisted());
        let marked = turn.room.after(self.seat, None, Action::Hint)?;
        if view.turn() != Some(self.seat) {
            return Err(Refusal::new(Code::Stale, "a hint is for your own turn"));
        } else if let Some(marked) = marked.filter(|_| !assisted) {
            turn.commit(marked).await?;
        }
        let hall = self.hall.clone();
        let work = move || {
            Hint::of(view.target(), view.shots_due())
                .map(|hint| picture::hint(view.target(), &hint))
        };
        Ok(Reply::Later(Box::pin(async move {
            hall.hints
                .run(work)
                .await
                .unwrap_or_else(|refusal| Some(refusal.json()))
        })))
    }

    /// The first to ask sets the next game up, and the other joins it by asking too.
    async fn rematch(&self, turn: Turn<'_>) -> Result<Value, Refusal> {
        let room = turn.room.clone();
        let id = match &room.rematch {
            _ if room.stage() != Stage::Over => {
                return Err(Refusal::new(Code::Invalid, "this game is not over yet"));
            }
            Some(id)
                if self
                    .hall
                    .turn(&self.hall.live(id))
                    .await
                    .is_ok_and(|next| next.room.seat_of(&self.player).is_some()) =>
            {
                id.clone()
            }
            _ => {
                let mut dice = dice()?;
                let sequel = self
                    .hall
                    .moves
                    .run(move || room.sequel(&mut dice))
                    .await??;
                let (player, limits) = (self.player.clone(), self.hall.limits);
                let link = move |league: &crate::league::League, room: &Room| {
                    check_limits(league, &player, &limits, true)?;
                    sequel.save(league, None)?;
                    let mut linked = room.clone();
                    linked.rematch = Some(sequel.game().id().clone());
                    Ok((linked, sequel.game().id().clone()))
                };
                turn.commit_with(link).await?
            }
        };
        Ok(json!({ "type": "rematch", "id": id }))
    }
}

/// The requests that come before the first shot.
fn place(mut room: Room, seat: Seat, request: &Request) -> Result<Room, Refusal> {
    match *request {
        Request::Move {
            ship,
            at,
            direction,
        } => room
            .draft(seat)?
            .move_ship(ship, Position { at, direction })?,
        Request::Rotate { ship } => room.draft(seat)?.rotate_ship(ship)?,
        Request::Shuffle => {
            let draft = room.draft(seat)?;
            *draft = Grid::random(draft.rules(), &mut dice()?)?;
        }
        Request::Leave => room.vacate(&mut dice()?)?,
        _ => room.set_ready(seat, matches!(request, Request::Ready))?,
    }
    Ok(room)
}
