//! How one choice of a cell is judged.

use super::grade::Grade;
use super::reason::{Flaw, Reason};

/// How one choice of a cell is judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotOption {
    pub(super) lost: f32,
    pub(super) grade: Grade,
    pub(super) flaw: Option<Flaw>,
}

impl ShotOption {
    /// As [`Judgement::lost`](crate::Judgement::lost).
    pub fn lost(self) -> f64 {
        self.lost.into()
    }

    /// As [`Judgement::grade`](crate::Judgement::grade).
    pub fn grade(self) -> Grade {
        self.grade
    }

    /// As [`Judgement::reason`](crate::Judgement::reason).
    pub fn reason(self) -> Option<Reason> {
        self.flaw.map(Flaw::reason)
    }

    /// As [`Judgement::flaw`](crate::Judgement::flaw).
    pub fn flaw(self) -> Option<Flaw> {
        self.flaw
    }
}
