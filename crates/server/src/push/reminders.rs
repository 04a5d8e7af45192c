//! Deciding who is to be told of a game, and what.

use std::sync::Arc;

use battleship_language::{Language, Phrase, phrase, t};
use battleship_league::League;
use battleship_protocol::{GameId, Player};
use battleship_rules::Seat;
use battleship_service::store::PlayerStore;
use battleship_table::{Stage, Table};
use serde_json::json;

use super::sender::Delivery;
use crate::error::ApiError;
use crate::log::complain;
use crate::site::Site;
use crate::visitors::client_id::ClientId;

impl Site {
    /// Tells whoever is away that the game has come to wait for them, or has ended.
    pub fn remind_of_change(self: &Arc<Self>, before: &Table, after: &Table) {
        for seat in Seat::BOTH {
            let has_just_sat = before.game().player(seat).is_none();
            let is_old_news = has_news(before, seat) && before.stage() == after.stage();
            if !after.is_present(seat) && !has_just_sat && !is_old_news {
                self.remind(after, seat);
            }
        }
    }

    /// Tells whoever a new table's seat is kept for.
    pub fn remind_of_challenge(self: &Arc<Self>, table: &Table) {
        if let Some(seat) = table.unanswered() {
            self.remind(table, seat);
        }
    }

    /// Does nothing unless the game waits for the seat's player, or has ended, and their opponent is a person elsewhere.
    pub fn remind(self: &Arc<Self>, table: &Table, seat: Seat) {
        let game = table.game();
        if table.allowance().is_some()
            && has_news(table, seat)
            && let Some((player, opponent)) = game.player(seat).zip(game.player(seat.other()))
            && self.reminders.check_key(&player.id()).is_ok()
        {
            let (name, you) = (opponent.name().as_str(), player.name().as_str());
            let words = match table.stage() {
                Stage::Over => phrase!("push-over", you, name),
                Stage::Placing | Stage::Playing => phrase!("push-waiting", you, name),
            };
            tokio::spawn(
                self.clone()
                    .push_to(player.clone(), game.id().clone(), words),
            );
        }
    }

    async fn push_to(
        self: Arc<Self>,
        player: Player,
        game: GameId,
        words: Phrase,
    ) -> Result<(), ApiError> {
        let subscriber = player.clone();
        let look_up = move |league: &League| {
            let language = subscriber.id().map_or(Ok(None), |id| league.language(id))?;
            Ok((league.subscriptions(&subscriber)?, language))
        };
        let (subscriptions, chosen) = self.disk.read(ClientId::SERVER, look_up).await?;
        for subscription in subscriptions {
            let Some(recipient) = self.push.recipient(&subscription) else {
                continue;
            };
            let language = chosen.unwrap_or(Language::first_of([&subscription.language]));
            let message =
                language.speak(|| json!({ "title": t!("game-name"), "body": words, "game": game }));
            match self
                .push
                .send(recipient, game.as_str(), message.to_string())
                .await
            {
                Ok(Delivery::Accepted) => {}
                Ok(Delivery::Gone) => {
                    let player = player.clone();
                    self.disk.keep(move |league| {
                        league.drop_subscription(&player, &subscription.endpoint)
                    });
                }
                Err(error) => complain(format_args!("cannot send a push message: {error:#}")),
            }
        }
        Ok(())
    }
}

fn has_news(table: &Table, seat: Seat) -> bool {
    table.awaits(seat) || table.stage() == Stage::Over
}
