//! What somebody who is not signed in may do, and how many may sign in.

use std::sync::Arc;

use battleship_language::phrase;
use battleship_protocol::wire::{Call, Code};
use battleship_service::Session;
use governor::clock::Clock;

use super::client_id::Source;
use super::visitor::Visitor;
use crate::error::ApiError;
use crate::site::Site;

impl Site {
    /// At a site for friends only, a stranger may learn that they are nobody, and look at or take up an invitation.
    pub async fn admit_to(
        self: &Arc<Self>,
        visitor: Visitor,
        call: &Call,
    ) -> Result<Visitor, ApiError> {
        match call {
            Call::You | Call::Accept(..) => Ok(visitor),
            Call::About(id) if self.check_member(&visitor).is_err() => {
                let id = id.clone();
                let is_open = move |session: &mut Session| Ok(session.table(&id)?.is_invitation());
                let (visitor, is_open) = self.read(visitor, is_open).await?;
                is_open.then_some(visitor).ok_or_else(friends_only)
            }
            _ => self.check_member(&visitor).map(|()| visitor),
        }
    }

    pub fn check_member(&self, visitor: &Visitor) -> Result<(), ApiError> {
        if self.is_for_friends_only && visitor.player().is_none() {
            return Err(friends_only());
        }
        Ok(())
    }

    /// Counts a new player, or a device that has signed in, against its source's hour.
    pub fn count_sign_in(&self, source: Source) -> Result<(), ApiError> {
        self.sign_ins.check_key(&source).map_err(|until| {
            let wait = until.wait_time_from(self.sign_ins.clock().now());
            ApiError::limit_for(wait, phrase!("server-too-many-sign-ins"))
        })
    }
}

fn friends_only() -> ApiError {
    let cause = phrase!("server-friends-only");
    ApiError::new(Code::Forbidden, cause)
}
