//! The messages of `/api/v1`, which `docs/reference/web-api.md` describes. The page's types are generated from these.
//!
//! Each is a snapshot's data with the sentences about it beside that, since a page cannot make its own. A field may be
//! added. None may go, or change its meaning.

mod adviser;
mod call;
mod editor;
mod feed;
mod labels;
mod message;
mod people;
mod progress;
mod reader;
mod refused;
mod reply;
mod review;
mod review_page;
mod routes;
mod rules;
mod shares;
mod state;

pub use adviser::{AdviserBoard, AdviserOdds, AdviserRequest, OddsQuery};
pub use call::{Call, Route};
pub use editor::{ChoiceError, EditedRules, RuleFileText, RulesChoice, RulesEdit, check_playable};
pub use feed::Feed;
pub use labels::LabelChoice;
pub use message::{Envelope, Heartbeat, Invitation, Message, Ticketed, Welcome};
pub use people::{ChosenName, GamesPage, LanguageChoice, Seeker, You};
pub use progress::{DailyBody, MeasuredGame, ProgressBody, TrendMessage};
pub use reader::{InvalidState, Reader, ReceivedState};
pub use refused::{Code, Refused};
pub use reply::Reply;
pub use review::ReviewBody;
pub use review_page::{ReviewPage, ReviewProgress};
pub use routes::{
    About, Accept, Created, LinkHolder, ListedGame, Lobby, NewGame, OfferedRules, StandingsPage,
    StandingsTable,
};
pub use rules::RulesSheet;
