//! What a player can do about their own devices and their own place in the league.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use battleship_language::phrase;
use battleship_league::{League, Secret};
use battleship_protocol::wire::{ChosenName, Code, Invitation};
use battleship_rules::Seat;
use battleship_service::User;
use battleship_table::Stage;
use jiff::Timestamp;

use super::visitor::Visitor;
use crate::error::ApiError;
use crate::site::Site;

pub async fn new_recovery_link(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
) -> Result<Json<Invitation>, ApiError> {
    let secret = Secret::new()?;
    let link = site.address.sign_in(&secret);
    let add = move |league: &League| {
        let (player, _) = visitor.still_signed_in(league)?;
        Ok(league.add_recovery_link(&secret, &player)?)
    };
    site.disk.write(add).await?;
    Ok(Json(link))
}

/// The player's links go too, since whoever had another of their devices may have made one.
pub async fn sign_out_others(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
) -> Result<Json<()>, ApiError> {
    let sign_out = move |league: &League| {
        let (player, cookie) = visitor.still_signed_in(league)?;
        Ok(league.sign_out(&player, Some(cookie))?)
    };
    site.disk.write(sign_out).await?;
    site.player_changed.notify_one();
    Ok(Json(()))
}

/// The request gives the player's name, so that sending it again cannot erase the next player of a shared device.
pub async fn erase(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    Json(ChosenName { name }): Json<ChosenName>,
) -> Result<Json<()>, ApiError> {
    let service = site.service.clone();
    let erase = move |league: &League| {
        let (player, _) = visitor.still_signed_in(league)?;
        if !player.name().matches(name.trim()) {
            let cause = phrase!("server-erase-other-name", name = player.name().as_str());
            return Err(ApiError::new(Code::Invalid, cause));
        }
        let mut session = service.session(league, User::default(), Timestamp::now());
        Ok(league.erase(&mut session, &player)?)
    };
    for table in site.disk.write(erase).await? {
        if table.stage() == Stage::Over {
            Seat::BOTH
                .into_iter()
                .for_each(|seat| site.remind(&table, seat));
        }
    }
    site.player_changed.notify_one();
    Ok(Json(()))
}
