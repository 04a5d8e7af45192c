//! What only a server keeps: who each browser is, and when the server was up.

pub mod abandoned;
pub mod admissions;
pub mod credentials;
pub mod exclusion;
pub mod outages;
pub mod sharers;
pub mod subscriptions;
pub mod visits;
