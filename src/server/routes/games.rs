//! The routes that lead to a seat at a table.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::response::{IntoResponse, Response};
use battleship_engine::Level;
use battleship_rules::RuleSet;
use battleship_table::wire::{About, Accept, Code, Created, ListedGame, NewGame, RulesChoice};
use battleship_table::{GameId, Refusal, Table};
use jiff::Timestamp;

use super::path::GameInPath;
use super::rules::playable;
use crate::league::{Filter, League};
use crate::server::asker::Asker;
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
    Ok(Json(site.disk.read(visitor.asker, list).await?))
}

pub async fn create(
    State(site): State<Arc<Site>>,
    mut visitor: Visitor,
    body: Result<Json<NewGame>, JsonRejection>,
) -> Result<Response, Rejection> {
    let Json(asked) = body?;
    let asker = visitor.asker;
    let id = fresh_id()?;
    let reservation = site.reserve_game(asker.source, &id)?;
    let table = match asked.daily {
        Some(date) => Table::daily(id, date, site.terms()),
        None => open(&site, id, &asked, asker).await?,
    };

    let admitting = site.clone();
    let sit = move |league: &League| {
        let player = visitor.enrol(league, asked.name.as_deref())?;
        admitting.check_new_game(league, &player, asker.source)?;
        let table = table.sit(player)?.table;
        league.add_table(&table, Timestamp::now())?;
        Ok(visitor.answer(Created {
            id: table.game().id().clone(),
        }))
    };
    uninterrupted(async move {
        let response = site.disk.write(sit).await?;
        reservation.confirm();
        Ok(response)
    })
    .await
}

async fn open(
    site: &Arc<Site>,
    id: GameId,
    asked: &NewGame,
    asker: Asker,
) -> Result<Table, Rejection> {
    let classic = RulesChoice::Offered("classic".into());
    let rules = playable(site, asked.rules.as_ref().unwrap_or(&classic), asker).await?;
    let level = level(&rules, asked.opponent.as_deref())?;
    let terms = site.terms();
    let mut dice = fresh_dice()?;
    let pool = site.moves.under(&rules);
    let open = move |(): &()| Table::open(id, &rules, level, terms, &mut dice);
    Ok(pool.run(asker, open).await??)
}

/// Runs work in a task of its own, so that a browser that hangs up cannot stop it between the disk and memory.
async fn uninterrupted(
    work: impl Future<Output = Result<Response, Rejection>> + Send + 'static,
) -> Result<Response, Rejection> {
    tokio::spawn(work).await.map_err(Rejection::failure)?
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
    let table = site.table(&id, visitor.asker).await?;
    Ok(visitor.answer(About::new(&table, visitor.player())))
}

pub async fn accept(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    visitor: Visitor,
    body: Result<Json<Accept>, JsonRejection>,
) -> Result<Response, Rejection> {
    let Json(Accept { name }) = body?;
    uninterrupted(take_seat(site, id, visitor, name)).await
}

async fn take_seat(
    site: Arc<Site>,
    id: GameId,
    mut visitor: Visitor,
    name: Option<String>,
) -> Result<Response, Rejection> {
    let room = site.rooms.get(&id);
    let mut locked = site.lock(&room, visitor.asker).await?;
    let table = locked.table.clone();
    if visitor
        .player()
        .is_some_and(|player| table.game().seat_of(player).is_some())
    {
        return Ok(visitor.answer(Created { id }));
    }
    // This comes first, so that nobody is asked for another name only to find no seat.
    table.free_seat().ok_or(Refusal::NoFreeSeat)?;

    let admitting = site.clone();
    let sit = move |league: &League| {
        let player = visitor.enrol(league, name.as_deref())?;
        admitting.check_seat(league, &player)?;
        Ok((table.sit(player)?, visitor.answer(Created { id })))
    };
    locked.commit_with(sit).await
}

pub async fn socket(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    visitor: Visitor,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Rejection> {
    let upgrade = match upgrade {
        Ok(upgrade) => upgrade,
        Err(refused) => {
            let cause = format!("this address takes only WebSockets: {refused}");
            return Ok((refused.status(), Rejection::new(Code::Invalid, cause)).into_response());
        }
    };
    let room = site.rooms.get(&id);
    let table = site.lock(&room, visitor.asker).await?.table;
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
        asker: visitor.asker,
        player,
        seat,
    };
    Ok(upgrade.on_upgrade(|socket| attend(client, socket)))
}
