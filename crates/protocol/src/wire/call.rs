//! What a front end can ask of the service, and the route by which each call travels.

use std::num::NonZeroU32;

use battleship_language::phrase;
use jiff::civil::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::adviser::AdviserRequest;
use super::editor::{RuleFileText, RulesChoice, RulesEdit};
use super::labels::LabelChoice;
use super::people::{ChosenName, LanguageChoice};
use super::refused::{Code, Refused};
use super::routes::{Accept, NewGame, StandingsPage};
use crate::game::GameId;

/// `docs/reference/web-api.md` describes each call and its reply.
#[derive(Clone, Debug)]
pub enum Call {
    Lobby,
    You,
    Members,
    Rename(ChosenName),
    PlayAs(ChosenName),
    Forget(ChosenName),
    RemovePlayer(ChosenName),
    SetLabels(LabelChoice),
    SetLanguage(LanguageChoice),
    Games { page: NonZeroU32 },
    Records { page: NonZeroU32 },
    History,
    Standings(StandingsPage),
    Rivals,
    Progress,
    Daily(Date),
    NewGame(NewGame),
    About(GameId),
    Accept(GameId, Accept),
    Decline(GameId),
    RemoveGame(GameId),
    Best(GameId),
    Review(GameId),
    Record(GameId),
    EditRules(RulesEdit),
    CheckRules(RulesChoice),
    ReadRules(RuleFileText),
    AdviserBoard(AdviserRequest),
    AdviserOdds(AdviserRequest),
}

/// An address under `/api/v1`, with its query. A route with a body is a POST, and any other is a GET.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub address: String,
    /// As JSON.
    pub body: Option<String>,
}

impl Route {
    pub fn get(address: impl Into<String>) -> Self {
        Self {
            address: address.into(),
            body: None,
        }
    }

    pub fn post(address: impl Into<String>, body: &impl Serialize) -> Self {
        Self {
            address: address.into(),
            body: Some(json!(body).to_string()),
        }
    }
}

impl Call {
    pub fn route(&self) -> Route {
        match self {
            Self::Lobby => Route::get("/lobby"),
            Self::You => Route::get("/you"),
            Self::Members => Route::get("/members"),
            Self::Rename(name) => Route::post("/you/name", name),
            Self::PlayAs(name) => Route::post("/you/switch", name),
            Self::Forget(name) => Route::post("/you/forget", name),
            Self::RemovePlayer(name) => Route::post("/you/remove", name),
            Self::SetLabels(choice) => Route::post("/you/labels", choice),
            Self::SetLanguage(choice) => Route::post("/you/language", choice),
            Self::Games { page } => Route::get(format!("/you/games?page={page}")),
            Self::Records { page } => Route::get(format!("/you/records?page={page}")),
            Self::History => Route::get("/games"),
            Self::Standings(StandingsPage { page, tables }) => {
                Route::get(format!("/standings?page={page}&tables={tables}"))
            }
            Self::Rivals => Route::get("/you/rivals"),
            Self::Progress => Route::get("/progress"),
            Self::Daily(date) => Route::get(format!("/daily/{date}")),
            Self::NewGame(game) => Route::post("/games", game),
            Self::About(id) => Route::get(format!("/games/{id}")),
            Self::Accept(id, accept) => Route::post(format!("/games/{id}/accept"), accept),
            Self::Decline(id) => Route::post(format!("/games/{id}/decline"), &Value::Null),
            Self::RemoveGame(id) => Route::post(format!("/games/{id}/remove"), &Value::Null),
            Self::Best(id) => Route::get(format!("/games/{id}/best")),
            Self::Review(id) => Route::get(format!("/games/{id}/review")),
            Self::Record(id) => Route::get(format!("/games/{id}/record")),
            Self::EditRules(edit) => Route::post("/rules/edit", edit),
            Self::CheckRules(rules) => Route::post("/rules/check", rules),
            Self::ReadRules(file) => Route::post("/rules/read", file),
            Self::AdviserBoard(request) => Route::post("/adviser/board", request),
            Self::AdviserOdds(request) => Route::post("/adviser/odds", request),
        }
    }

    /// `None` if no call has that address and method.
    pub fn from_route(route: &Route) -> Result<Option<Self>, Refused> {
        let address = &route.address;
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let segments: Vec<&str> = path.split('/').skip(1).collect();
        match &route.body {
            None => Self::from_get(&segments, query),
            Some(body) => Self::from_post(&segments, body),
        }
    }

    fn from_get(segments: &[&str], query: &str) -> Result<Option<Self>, Refused> {
        Ok(Some(match *segments {
            ["lobby"] => Self::Lobby,
            ["you"] => Self::You,
            ["members"] => Self::Members,
            ["you", "games"] => Self::Games {
                page: page_number(query, "page=")?,
            },
            ["you", "records"] => Self::Records {
                page: page_number(query, "page=")?,
            },
            ["games"] => Self::History,
            ["standings"] => Self::Standings(StandingsPage {
                page: page_number(query, "page=")?,
                tables: page_number(query, "tables=")?,
            }),
            ["you", "rivals"] => Self::Rivals,
            ["progress"] => Self::Progress,
            ["daily", date] => {
                let not_a_date = |_| Refused::invalid(phrase!("error-not-a-date"));
                Self::Daily(date.parse().map_err(not_a_date)?)
            }
            ["games", id] => Self::About(game_id(id)?),
            ["games", id, "best"] => Self::Best(game_id(id)?),
            ["games", id, "review"] => Self::Review(game_id(id)?),
            ["games", id, "record"] => Self::Record(game_id(id)?),
            _ => return Ok(None),
        }))
    }

    fn from_post(segments: &[&str], body: &str) -> Result<Option<Self>, Refused> {
        Ok(Some(match *segments {
            ["you", "name"] => Self::Rename(read(body)?),
            ["you", "switch"] => Self::PlayAs(read(body)?),
            ["you", "forget"] => Self::Forget(read(body)?),
            ["you", "remove"] => Self::RemovePlayer(read(body)?),
            ["you", "labels"] => Self::SetLabels(read(body)?),
            ["you", "language"] => Self::SetLanguage(read(body)?),
            ["games"] => Self::NewGame(read(body)?),
            ["games", id, "accept"] => Self::Accept(game_id(id)?, read(body)?),
            ["games", id, "decline"] => Self::Decline(game_id(id)?),
            ["games", id, "remove"] => Self::RemoveGame(game_id(id)?),
            ["rules", "edit"] => Self::EditRules(read(body)?),
            ["rules", "check"] => Self::CheckRules(read(body)?),
            ["rules", "read"] => Self::ReadRules(read(body)?),
            ["adviser", "board"] => Self::AdviserBoard(read(body)?),
            ["adviser", "odds"] => Self::AdviserOdds(read(body)?),
            _ => return Ok(None),
        }))
    }

    /// The game whose table the call may change. A host lets nothing else change that table meanwhile.
    #[allow(clippy::wildcard_enum_match_arm, reason = "few calls change a table")]
    pub fn changed_game(&self) -> Option<&GameId> {
        match self {
            Self::Accept(id, _) | Self::Decline(id) | Self::RemoveGame(id) => Some(id),
            _ => None,
        }
    }

    /// Whether the call itself writes to the store. A new game is written later, once its fleets have been dealt.
    pub fn writes(&self) -> bool {
        matches!(
            self,
            Self::Rename(_)
                | Self::PlayAs(_)
                | Self::Forget(_)
                | Self::RemovePlayer(_)
                | Self::SetLabels(_)
                | Self::SetLanguage(_)
                | Self::Accept(..)
                | Self::RemoveGame(_)
        )
    }
}

fn read<Body: DeserializeOwned>(body: &str) -> Result<Body, Refused> {
    serde_json::from_str(body).map_err(Refused::invalid)
}

fn game_id(text: &str) -> Result<GameId, Refused> {
    GameId::parse(text).ok_or_else(|| Refused::new(Code::Missing, phrase!("error-no-such-game-id")))
}

fn page_number(query: &str, field: &str) -> Result<NonZeroU32, Refused> {
    let number = query.split('&').find_map(|pair| pair.strip_prefix(field));
    let not_a_page = |_| Refused::invalid(phrase!("error-not-a-page"));
    number.unwrap_or("1").parse().map_err(not_a_page)
}
