//! Judging a game's shots by what was known when each was fired. `docs/internals/review.md` explains the figures.

mod diagnosis;
mod grade;
mod hiding;
mod hunts;
mod judgement;
mod need;
mod options;
mod par;
mod reason;
mod reviewer;
mod totals;
mod turn;

pub use self::grade::Grade;
pub use self::hiding::{Exposure, Hiding};
pub use self::judgement::Judgement;
pub use self::options::ShotOption;
pub use self::reason::{Flaw, Reason};
pub use self::reviewer::Reviewer;
pub use self::totals::Review;
