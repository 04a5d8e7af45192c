//! Taking a visitor's call to the service, and doing what comes of it.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use battleship_language::phrase;
use battleship_league::League;
use battleship_protocol::GameId;
use battleship_protocol::wire::{Call, Code, Created, Refused, Reply, Route, StandingsTable};
use battleship_service::store::TableStore;
use battleship_service::{Change, Event, Opening, Outcome, Session};
use jiff::Timestamp;

use crate::error::ApiError;
use crate::games::tables::fresh_dice;
use crate::site::Site;
use crate::visitors::visitor::Visitor;
use crate::work::Pool;

pub async fn answer(
    State(site): State<Arc<Site>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    visitor: Visitor,
    body: Bytes,
) -> Result<Response, ApiError> {
    let address = uri.path_and_query().map_or("", |address| address.as_str());
    let route = |body| Route {
        address: address.to_owned(),
        body,
    };
    let call = match method {
        Method::GET | Method::HEAD => Call::from_route(&route(None))?,
        Method::POST => Call::from_route(&route(Some(json_text(&headers, &body)?)))?,
        _ => None,
    };
    let Some(call) = call else {
        let is_route = |body| !matches!(Call::from_route(&route(body)), Ok(None));
        let allowed = match (is_route(None), is_route(Some(String::new()))) {
            (true, true) => "GET,HEAD,POST",
            (true, false) => "GET,HEAD",
            (false, true) => "POST",
            (false, false) => {
                return Err(Refused::nothing_here().into());
            }
        };
        return Ok((StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, allowed)]).into_response());
    };
    if call.writes() || call.changed_game().is_some() {
        return uninterrupted(async move { site.call(visitor, call).await }).await;
    }
    site.call(visitor, call).await
}

/// The body of a POST, which must be JSON. A form on another site cannot send that content type, which prevents CSRF.
fn json_text(headers: &HeaderMap, body: &[u8]) -> Result<String, ApiError> {
    let content_type = headers.get(header::CONTENT_TYPE);
    let is_json = content_type.is_some_and(|kind| kind.as_bytes().starts_with(b"application/json"));
    let text = String::from_utf8(body.to_vec())
        .ok()
        .filter(|text| is_json || text.is_empty());
    text.ok_or_else(|| ApiError::new(Code::Invalid, phrase!("server-not-json")))
}

/// Runs work in a task of its own, so that a disconnect cannot cancel it between saving and updating memory.
async fn uninterrupted<T: Send + 'static>(
    work: impl Future<Output = Result<T, ApiError>> + Send + 'static,
) -> Result<T, ApiError> {
    tokio::spawn(work).await.map_err(ApiError::failure)?
}

impl Site {
    async fn call(self: &Arc<Self>, visitor: Visitor, call: Call) -> Result<Response, ApiError> {
        let client_id = visitor.client_id;
        let visitor = self.admit_to(visitor, &call).await?;
        if let Call::Standings(page) = call {
            let divisions = self.standings.latest(&self.disk, client_id).await?;
            return Ok(visitor.answer(
                visitor
                    .language
                    .speak(|| StandingsTable::page(&divisions, page)),
            ));
        }
        if let Call::Accept(id, _) = &call {
            let (id, room) = (id.clone(), self.rooms.get(id));
            let guest = move |session: &mut Session| match session.call(call)? {
                Outcome::Change(_, Change::Sit(player)) => Ok(Some(player)),
                _ => Ok(None),
            };
            let visitor = self
                .lock(&room, client_id)
                .await
                .seat(visitor, guest)
                .await?;
            return Ok(visitor.answer(Created { id }));
        }
        let file_name = match &call {
            Call::Record(id) => format!("attachment; filename=\"battleship-{id}.txt\""),
            _ => "attachment; filename=\"battleship-games.txt\"".into(),
        };
        let room = call.changed_game().map(|id| self.rooms.get(id));
        let locked = match &room {
            Some(room) => Some(self.lock(room, client_id).await),
            None => None,
        };
        let (visitor, outcome) = if call.writes() {
            self.write(visitor, move |session, _| Ok(session.call(call)?))
                .await?
        } else {
            let is_slow = matches!(call, Call::Records { .. });
            let readers = if is_slow {
                &self.disk.slow_reader
            } else {
                &self.disk.readers
            };
            self.read_on(readers, visitor, move |session| session.call(call))
                .await?
        };
        match (outcome, locked) {
            (Outcome::Reply(Reply::Record(text)), _) => {
                Ok(([(header::CONTENT_DISPOSITION, file_name)], text).into_response())
            }
            (Outcome::Reply(Reply::Games(mut page)), _) => {
                page.seekers = visitor.language.speak(|| self.seekers(visitor.player()));
                Ok(visitor.answer(page))
            }
            (Outcome::Reply(reply), _) => Ok(visitor.answer(reply)),
            (Outcome::Job(job), _) => {
                let json = self.run_job(job, client_id, visitor.language).await?;
                Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
            }
            (Outcome::Open(opening), _) => {
                let (visitor, id) = if opening.is_with_anyone() {
                    uninterrupted(self.clone().pair(visitor, opening)).await?
                } else {
                    self.open(visitor, opening).await?
                };
                Ok(visitor.answer(Created { id }))
            }
            (Outcome::Change(id, change), locked) => {
                let locked = locked
                    .ok_or_else(|| ApiError::failure("a table was to change without its lock"))?;
                locked.change(change, visitor.player()).await?;
                Ok(visitor.answer(Created { id }))
            }
        }
    }

    /// Gives a repeated request the cookie that it was given before.
    pub async fn recognise(&self, mut visitor: Visitor) -> Result<Visitor, ApiError> {
        let client_id = visitor.client_id;
        let recognise = move |league: &League| Ok(visitor.recognise(league).map(|_| visitor)?);
        self.disk.read(client_id, recognise).await
    }

    pub async fn open(
        self: &Arc<Self>,
        visitor: Visitor,
        opening: Opening,
    ) -> Result<(Visitor, GameId), ApiError> {
        let (client_id, id) = (visitor.client_id, visitor.new_game_id()?);
        let (config, sought) = (self.service.config, id.clone());
        let exists =
            move |league: &League| Ok(league.table(&sought, config, Timestamp::now())?.is_some());
        // A repeated request does not count against the limits a second time.
        if visitor.has_key() && self.disk.read(client_id, exists.clone()).await? {
            return Ok((self.recognise(visitor).await?, id));
        }
        let reservation = self.reserve_game(client_id.source, &id)?;
        let (mut dice, dealt_id) = (fresh_dice()?, id.clone());
        let pool = self.moves.under(&opening.rules);
        let opened = pool
            .run(client_id, move |(): &()| opening.deal(dealt_id, &mut dice))
            .await??;

        let site = self.clone();
        let seated_id = id.clone();
        let seat = move |session: &mut Session, league: &League| {
            if exists(league)? {
                return Ok(None);
            }
            session.seat(opened)?;
            site.check_games(league, session.user.player.as_ref(), client_id.source)?;
            Ok(Some(session.table(&seated_id)?))
        };
        let site = self.clone();
        uninterrupted(async move {
            let (visitor, table) = site.write(visitor, seat).await?;
            reservation.confirm();
            if let Some(table) = table {
                site.remind_of_challenge(&table);
            }
            Ok((visitor, id))
        })
        .await
    }

    /// Has the service read the league for a visitor.
    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        visitor: Visitor,
        work: impl FnOnce(&mut Session) -> battleship_service::Result<T> + Send + 'static,
    ) -> Result<(Visitor, T), ApiError> {
        self.read_on(&self.disk.readers, visitor, work).await
    }

    async fn read_on<T: Send + 'static>(
        self: &Arc<Self>,
        readers: &Pool<League>,
        visitor: Visitor,
        work: impl FnOnce(&mut Session) -> battleship_service::Result<T> + Send + 'static,
    ) -> Result<(Visitor, T), ApiError> {
        let site = self.clone();
        let client_id = visitor.client_id;
        let read = move |league: &League| {
            let mut session = site
                .service
                .session(league, visitor.user(league)?, Timestamp::now());
            let value = visitor.language.speak(|| work(&mut session))?;
            Ok::<_, ApiError>((visitor, value))
        };
        readers.run(client_id, read).await?
    }

    /// Has the service change the league for a visitor, in one transaction with any change to who their device is.
    pub async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        mut visitor: Visitor,
        work: impl FnOnce(&mut Session, &League) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<(Visitor, T), ApiError> {
        let site = self.clone();
        let write = move |league: &League| {
            visitor.recognise(league)?;
            let (user, now) = (visitor.user(league)?, Timestamp::now());
            let mut session = site.service.session(league, user.clone(), now);
            let value = visitor.language.speak(|| work(&mut session, league))?;
            for event in &session.events {
                if let Event::Enrolled(newcomer) = event {
                    site.count_sign_in(visitor.client_id.source)?;
                    league.begin_visit(newcomer, now)?;
                }
            }
            visitor.update(league, &user, session.user, now)?;
            Ok((visitor, value, session.events))
        };
        let (visitor, value, events) = self.disk.write(write).await?;
        for event in events {
            match event {
                Event::Renamed => self.player_changed.notify_one(),
                // The call holds this room's lock.
                Event::Removed(id) => {
                    self.rooms.get(&id).show(None);
                    self.jobs.forget_hints();
                }
                Event::Enrolled(_) | Event::Opened(_) => {}
            }
        }
        Ok((visitor, value))
    }
}
