//! The arena: bots play the rules' bare state machine over the bot protocol, and are measured.

mod bot_log;
mod bout;
mod contest;
mod entrant;
mod fault;
mod fleets;
mod house_bot;
mod process;
mod process_group;
mod protocol;
mod referee;
mod report;
mod report_text;
mod results;
mod schedule;
mod seated_bot;
mod shot_message;
mod statistics;
mod yardstick;

pub use self::contest::{Contest, ContestFormat};
pub use self::entrant::Entrant;
pub use self::fleets::FleetKind;
pub use self::house_bot::serve;
pub use self::schedule::run;
