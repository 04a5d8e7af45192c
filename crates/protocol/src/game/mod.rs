//! What everyone may know of a game, and what a player may ask of it.

mod ending;
mod error;
mod game_id;
mod origin;
mod pace;
mod player;
mod request;
mod saying;
mod summary;

pub use ending::GameEnding;
pub use error::GameError;
pub use game_id::GameId;
pub use origin::Origin;
pub use pace::Pace;
pub use player::{Player, PlayerId};
pub use request::Request;
pub use saying::Saying;
pub use summary::Summary;
