//! The routes.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use battleship_engine::Level;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::hall::{Hall, dice};
use super::listener::Connection;
use super::refusal::{Code, Refusal};
use super::room::{Room, check_limits};
use super::socket::Seated;
use super::visitor::Visitor;
use super::{assets, guard, picture};
use crate::league::{Filter, Game, GameId, League, Player, Secret, Stage, record};
use crate::present::review::Report;
use crate::present::{league, rules, story};

/// How many of a player's games are listed.
const GAMES: u32 = 200;
/// A socket's messages are small, and there can be thousands of sockets.
const SOCKET_BUFFER_BYTES: usize = 1024;

type Shared = State<Arc<Hall>>;
type Body<T> = Result<Json<T>, JsonRejection>;
type Answer = Result<Response, Refusal>;

pub fn router(hall: Arc<Hall>) -> Router {
    let api = Router::new()
        .route("/lobby", get(lobby))
        .route("/standings", get(standings))
        .route("/links/{secret}", get(link).post(use_link))
        .route("/games", get(games).post(create))
        .route("/games/{id}", get(about))
        .route("/games/{id}/accept", post(accept))
        .route("/games/{id}/socket", get(socket))
        .route("/games/{id}/review", get(review))
        .route("/games/{id}/record", get(download));
    assets::router()
        .nest("/api/v1", api)
        .fallback(async || Refusal::new(Code::Missing, "there is nothing at this address"))
        .layer(DefaultBodyLimit::max(
            hall.limits.max_message_bytes.get() as usize
        ))
        .layer(middleware::from_fn_with_state(hall.clone(), guard::guard))
        .with_state(hall)
}

fn game_id(text: &str) -> Result<GameId, Refusal> {
    GameId::parse(text).ok_or_else(Refusal::no_such_game)
}

async fn lobby(State(hall): Shared, visitor: Visitor) -> Response {
    let rules = hall
        .rule_sets
        .iter()
        .map(|r| json!({ "name": r.name(), "summary": rules::summary(r), "players": r.players() }));
    let levels = Level::ALL
        .iter()
        .map(|&level| json!({ "name": level.name(), "summary": rules::level_summary(level) }));
    visitor.answer(json!({
        "you": visitor.player().map(Player::name),
        "rules": rules.collect::<Vec<_>>(),
        "levels": levels.collect::<Vec<_>>(),
        "default_level": Level::default().name(),
    }))
}

async fn standings(State(hall): Shared) -> Answer {
    let divisions = hall.disk.read(|league| Ok(league.standings(None)?)).await?;
    Ok(Json(divisions.iter().map(league::standings).collect::<Vec<_>>()).into_response())
}

fn spent_link() -> Refusal {
    Refusal::new(
        Code::Missing,
        "this link has been used or has expired: `battleship players link NAME` prints another",
    )
}

async fn link(State(hall): Shared, Path(secret): Path<String>) -> Answer {
    let holder = hall
        .disk
        .read(|league| Ok(league.link_holder(&Secret(secret), Timestamp::now())?))
        .await?;
    Ok(Json(json!({ "name": holder.ok_or_else(spent_link)?.name() })).into_response())
}

async fn use_link(State(hall): Shared, Path(secret): Path<String>, mut visitor: Visitor) -> Answer {
    let sign_in = move |league: &League| {
        let player = visitor.become_player(
            league,
            league
                .use_link(&Secret(secret), Timestamp::now())?
                .ok_or_else(spent_link)?,
        )?;
        Ok(visitor.answer(json!({ "name": player.name() })))
    };
    hall.disk.write(sign_in).await
}

async fn games(State(hall): Shared, visitor: Visitor) -> Answer {
    let list = move |league: &League| {
        let Some(player) = visitor.player() else {
            return Ok(Vec::new());
        };
        let mut games = Vec::new();
        for id in league.forming_rooms(player)? {
            let room = Room::load(league, &id)?;
            let (game, result) = (
                room.game(),
                if room.has_free_seat() {
                    "waiting for a friend"
                } else {
                    "placing"
                },
            );
            games.push(json!({ "id": id, "rules": game.rules().name(), "pairing": story::pairing(game), "result": result, "origin": game.origin(), "started": null, "ended": null }));
        }
        for game in league.games(Filter {
            player: player.id(),
            limit: Some(GAMES),
            ..Filter::default()
        })? {
            let mut entry = json!(game);
            (entry["pairing"], entry["result"]) =
                (league::pairing(&game).into(), league::result(&game).into());
            games.push(entry);
        }
        Ok(games)
    };
    Ok(Json::<Vec<Value>>(hall.disk.read(list).await?).into_response())
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wish {
    rules: Option<String>,
    /// A level's name, or `friend`.
    opponent: Option<String>,
    name: String,
}

async fn create(
    State(hall): Shared,
    Extension(connection): Extension<Arc<Connection>>,
    mut visitor: Visitor,
    wish: Body<Wish>,
) -> Answer {
    let Json(Wish {
        rules,
        opponent,
        name,
    }) = wish?;
    let rules = hall.rule_sets.iter().find(|offered| {
        offered
            .name()
            .matches(rules.as_deref().unwrap_or("classic"))
    });
    let rules = rules
        .ok_or_else(|| Refusal::new(Code::Invalid, "this server offers no such rule set"))?
        .clone();
    let level = match opponent.as_deref() {
        _ if rules.players() == 1 => None,
        Some("friend") => None,
        Some(level) => Some(
            level
                .parse()
                .map_err(|error| Refusal::new(Code::Invalid, error))?,
        ),
        None => Some(Level::default()),
    };
    // A client that keeps no cookie is a new visitor every time, so the limit for each visitor is not enough.
    if hall.new_games.check_key(&connection.peer).is_err() {
        return Err(Refusal::new(
            Code::Limit,
            "too many new games from this address: try again later",
        ));
    }
    let (mut dice, limits) = (dice()?, hall.limits);
    let mut room = hall
        .moves
        .run(move || Room::new(&rules, if level.is_some() { 1 } else { 2 }, &mut dice))
        .await??;
    let open = move |league: &League| {
        let player = visitor.enrol(league, &name)?;
        check_limits(league, &player, &limits, true)?;
        for player in std::iter::once(player).chain(level.map(Player::computer)) {
            room.sit(player)?;
        }
        room.save(league, None)?;
        Ok(visitor.answer(json!({ "id": room.game().id() })))
    };
    hall.disk.write(open).await
}

/// What anyone with the link may know. Asking uses nothing up.
async fn about(State(hall): Shared, Path(id): Path<String>, visitor: Visitor) -> Answer {
    let live = hall.live(&game_id(&id)?);
    let room = hall.turn(&live).await?.room;
    Ok(visitor.answer(json!({
        "you": visitor.player().map(Player::name),
        "seated": visitor.player().is_some_and(|player| room.seat_of(player).is_some()),
        "open": room.has_free_seat(),
        "over": room.stage() == Stage::Over,
        "pairing": story::pairing(room.game()),
        "rules": picture::rules(room.game().rules()),
    })))
}

async fn accept(
    State(hall): Shared,
    Path(id): Path<String>,
    mut visitor: Visitor,
    wish: Body<Wish>,
) -> Answer {
    let (name, live, limits) = (wish?.0.name, hall.live(&game_id(&id)?), hall.limits);
    let sit = move |league: &League, room: &Room| {
        let mut room = room.clone();
        if visitor
            .player()
            .is_none_or(|player| room.seat_of(player).is_none())
        {
            if !room.has_free_seat() {
                return Err(Refusal::new(
                    Code::Forbidden,
                    "somebody else has taken this seat",
                ));
            }
            let player = visitor.enrol(league, &name)?;
            check_limits(league, &player, &limits, false)?;
            room.sit(player)?;
        }
        Ok((room, visitor.answer(json!({ "id": id }))))
    };
    // A task of its own, so that a browser that hangs up cannot stop it between the disk and memory.
    tokio::spawn(async move { hall.turn(&live).await?.commit_with(sit).await })
        .await
        .map_err(Refusal::unavailable)?
}

async fn socket(
    State(hall): Shared,
    Path(id): Path<String>,
    Extension(connection): Extension<Arc<Connection>>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Answer {
    let (live, bytes) = (
        hall.live(&game_id(&id)?),
        hall.limits.max_message_bytes.get() as usize,
    );
    let room = hall.turn(&live).await?.room;
    let seated = visitor
        .player()
        .and_then(|player| Some((player.clone(), room.seat_of(player)?)));
    let (player, seat) = seated
        .ok_or_else(|| Refusal::new(Code::Forbidden, "this browser has no seat in this game"))?;
    let upgrade = upgrade
        .max_message_size(bytes)
        .max_frame_size(bytes)
        .read_buffer_size(SOCKET_BUFFER_BYTES)
        .write_buffer_size(0);
    Ok(upgrade.on_upgrade(move |socket| async move {
        Seated {
            hall,
            live,
            player,
            seat,
        }
        .attend(socket)
        .await;
        drop(connection);
    }))
}

async fn stored(hall: &Hall, id: &str) -> Result<Game, Refusal> {
    let id = game_id(id)?;
    hall.disk.read(move |league| Ok(league.game(&id)?)).await
}

async fn review(State(hall): Shared, Path(id): Path<String>) -> Answer {
    let game = stored(&hall, &id).await?;
    let rules = picture::rules(game.rules());
    let mut report = hall
        .reviews
        .run(move || Report::of(&game).map(|report| report.json()))
        .await??;
    report["rules"] = rules;
    Ok(Json(report).into_response())
}

async fn download(State(hall): Shared, Path(id): Path<String>) -> Answer {
    let game = stored(&hall, &id).await?;
    let attachment = format!("attachment; filename=\"battleship-{}.txt\"", game.id());
    Ok((
        [(header::CONTENT_DISPOSITION, attachment)],
        record::write(&game)?,
    )
        .into_response())
}
