//! What a route's path names.

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use battleship_table::GameId;

use crate::server::rejection::Rejection;

/// The game in the path. Whatever is not an id names no game.
pub struct GameInPath(pub GameId);

impl<State: Send + Sync> FromRequestParts<State> for GameInPath {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &State) -> Result<Self, Rejection> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(id)) => Ok(Self(id)),
            Err(_) => Err(Rejection::no_such_game()),
        }
    }
}
