//! The routes that lead to a seat at a table.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use axum::{Extension, Json};
use battleship_engine::Level;
use battleship_rules::RuleSet;
use battleship_table::wire::{About, Accept, Code, Created, ListedGame, NewGame};
use battleship_table::{GameId, Refusal, Table};
use jiff::Timestamp;

use super::path::GameInPath;
use crate::league::{Filter, League};
use crate::server::connection::Connection;
use crate::server::hosting::{fresh_dice, fresh_id};
use crate::server::rejection::Rejection;
use crate::server::requests::Client;
use crate::server::site::Site;
use crate::server::socket::attend;
use crate::server::visitor::Visitor;

/// How many of a player's games are listed, besides those that have not started.
const GAMES_LISTED: u32 = 200;
/// A socket's messages are small, and there can be thousands of sockets.
const SOCKET_BUFFER_BYTES: usize = 1024;

pub async fn list(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
) -> Result<Json<Vec<ListedGame>>, Rejection> {
    let Some(player) = visitor.player().cloned() else {
        return Ok(Json(Vec::new()));
    };
    let terms = site.terms();
    let list = move |league: &League| {
        let unstarted = league.unstarted_tables(&player, terms, Timestamp::now())?;
        let started = league.games(Filter {
            player: player.id(),
            limit: Some(GAMES_LISTED),
            ..Filter::default()
        })?;
        let mut games: Vec<ListedGame> = unstarted.iter().map(ListedGame::unstarted).collect();
        games.extend(started.into_iter().map(ListedGame::started));
        Ok(games)
    };
    Ok(Json(site.disk.read(list).await?))
}

pub async fn create(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Arc<Connection>>,
    mut visitor: Visitor,
    body: Result<Json<NewGame>, JsonRejection>,
) -> Result<Response, Rejection> {
    let Json(asked) = body?;
    let rules = offered_rules(&site, asked.rules.as_deref())?;
    let level = level(&rules, asked.opponent.as_deref())?;
    // A client that keeps no cookie is a new visitor every time, so the limit for each visitor is not enough.
    if site.new_games.check_key(&connection.peer).is_err() {
        return Err(Rejection::new(
            Code::Limit,
            "too many new games from this address: try again later",
        ));
    }

    let id = fresh_id()?;
    let terms = site.terms();
    let mut dice = fresh_dice()?;
    let table = site
        .moves
        .run(move || Table::open(id, &rules, level, terms, &mut dice))
        .await??;

    let limits = site.limits;
    let sit = move |league: &League| {
        let player = visitor.enrol(league, asked.name.as_deref())?;
        limits.check_new_game(league, &player)?;
        let table = table.sit(player)?.table;
        league.add_table(&table, Timestamp::now())?;
        Ok(visitor.answer(Created {
            id: table.game().id().clone(),
        }))
    };
    site.disk.write(sit).await
}

fn offered_rules(site: &Site, name: Option<&str>) -> Result<RuleSet, Rejection> {
    let name = name.unwrap_or("classic");
    let rules = site
        .rule_sets
        .iter()
        .find(|offered| offered.name().matches(name));
    rules
        .cloned()
        .ok_or_else(|| Rejection::new(Code::Invalid, "this server offers no such rule set"))
}

/// `None` is a friend, or nobody.
fn level(rules: &RuleSet, opponent: Option<&str>) -> Result<Option<Level>, Rejection> {
    if rules.players() == 1 {
        return Ok(None);
    }
    match opponent {
        None => Ok(Some(Level::default())),
        Some("friend") => Ok(None),
        Some(name) => match name.parse() {
            Ok(level) => Ok(Some(level)),
            Err(unknown) => Err(Rejection::new(Code::Invalid, unknown)),
        },
    }
}

/// Asking uses nothing up.
pub async fn about(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    visitor: Visitor,
) -> Result<Response, Rejection> {
    let table = site.table(&id).await?;
    Ok(visitor.answer(About::new(&table, visitor.player())))
}

pub async fn accept(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    visitor: Visitor,
    body: Result<Json<Accept>, JsonRejection>,
) -> Result<Response, Rejection> {
    let Json(Accept { name }) = body?;
    // A task of its own, so that a browser that hangs up cannot stop it between the disk and memory.
    let seated = tokio::spawn(take_seat(site, id, visitor, name));
    seated.await.map_err(Rejection::failure)?
}

async fn take_seat(
    site: Arc<Site>,
    id: GameId,
    mut visitor: Visitor,
    name: Option<String>,
) -> Result<Response, Rejection> {
    let room = site.rooms.get(&id);
    let mut locked = site.lock(&room).await?;
    let table = locked.table.clone();
    if visitor
        .player()
        .is_some_and(|player| table.game().seat_of(player).is_some())
    {
        return Ok(visitor.answer(Created { id }));
    }
    // This comes first, so that nobody is asked for another name only to find no seat.
    table.free_seat().ok_or(Refusal::NoFreeSeat)?;

    let limits = site.limits;
    let sit = move |league: &League| {
        let player = visitor.enrol(league, name.as_deref())?;
        limits.check_seat(league, &player)?;
        Ok((table.sit(player)?, visitor.answer(Created { id })))
    };
    locked.commit_with(sit).await
}

pub async fn socket(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    Extension(connection): Extension<Arc<Connection>>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Rejection> {
    let room = site.rooms.get(&id);
    let table = site.lock(&room).await?.table;
    let no_seat = || Rejection::new(Code::Forbidden, "this browser has no seat in this game");
    let player = visitor.player().ok_or_else(no_seat)?.clone();
    let seat = table.game().seat_of(&player).ok_or_else(no_seat)?;

    let upgrade = upgrade
        .max_message_size(site.limits.message_bytes())
        .max_frame_size(site.limits.message_bytes())
        .read_buffer_size(SOCKET_BUFFER_BYTES)
        .write_buffer_size(0);
    let client = Client {
        site,
        room,
        player,
        seat,
    };
    Ok(upgrade.on_upgrade(move |socket| async move {
        attend(client, socket).await;
        // The socket counts as a connection for as long as it is open.
        drop(connection);
    }))
}
