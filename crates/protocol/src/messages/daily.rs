//! What is said of a daily hunt.

use battleship_engine::Grade;
use battleship_language::t;
use jiff::civil::Date;

use super::league::{Column, Listing};
use super::review::whole_shots;
use super::text;
use crate::daily::{DailyEntry, DailyOutcome, DailyResult, DailyState};
use crate::wire::DailyBody;

const MARKS_PER_LINE: usize = 12;

/// Which try counts.
pub fn note(outcome: &DailyOutcome) -> String {
    match outcome {
        DailyOutcome::Undecided { .. } => {
            t!("daily-first-counts")
        }
        DailyOutcome::Assisted => {
            t!("daily-had-help")
        }
        DailyOutcome::Finished(result) if !result.on_its_date => {
            t!("daily-late")
        }
        DailyOutcome::Finished(_) => t!("daily-is-result"),
    }
}

/// How a sound shot, a fair one and a mistake are drawn.
#[derive(Clone, Copy)]
pub struct GradeMarks([char; 3]);

impl GradeMarks {
    pub const SQUARES: Self = Self(['🟦', '🟨', '🟥']);
    pub const PLAIN: Self = Self(['+', '?', '!']);

    fn of(self, grade: Grade) -> char {
        let [sound, fair, mistake] = self.0;
        if grade <= Grade::Good {
            sound
        } else if grade == Grade::Fair {
            fair
        } else {
            mistake
        }
    }

    pub fn legend(self) -> String {
        let [sound, fair, mistake] = self.0;
        t!("daily-legend", sound, fair, mistake)
    }
}

/// The lines to copy. They name no cell, and do not say which shots hit.
pub fn to_share(result: &DailyResult, marks: GradeMarks) -> Vec<String> {
    let shots = result.shots;
    let wasted = whole_shots(result.lost);
    let mut lines = vec![t!("daily-share-title", date = text::date(result.date))];
    lines.push(if result.sank {
        t!("daily-share-sank", shots, wasted)
    } else {
        t!("daily-share-gave-up", shots, wasted)
    });
    if result.streak > 0 {
        lines.push(t!("daily-streak", days = result.streak));
    }
    for grades in result.grades.chunks(MARKS_PER_LINE) {
        lines.push(grades.iter().map(|&grade| marks.of(grade)).collect());
    }
    lines
}

/// What a player has to keep up, before their try is over.
pub fn streak_at_stake(days: u32) -> String {
    match days {
        0 => t!("daily-no-streak"),
        days => t!("daily-streak-at-stake", days),
    }
}

pub fn everyone(entries: &[DailyEntry]) -> Listing {
    let row = |entry: &DailyEntry| {
        let result = match entry.state {
            DailyState::Sank { shots } => t!("count-shots", shots),
            DailyState::Unfinished => t!("daily-still-hunting"),
            DailyState::GaveUp => t!("daily-gave-up"),
            DailyState::Assisted => t!("daily-assisted"),
        };
        vec![entry.name.to_string(), result]
    };
    Listing {
        title: t!("daily-everyone"),
        columns: vec![
            Column::text(t!("column-player")),
            Column::text(t!("column-result")),
        ],
        rows: entries.iter().map(row).collect(),
    }
}

/// The lines to copy, set apart, with what they mean; or else the streak, and which try counts.
pub fn lines(daily: &DailyBody, marks: GradeMarks) -> Vec<String> {
    let Some(counted) = &daily.result else {
        return daily
            .at_stake
            .iter()
            .chain([&daily.note])
            .cloned()
            .collect();
    };
    let mut lines = vec![String::new()];
    lines.extend(to_share(&counted.result, marks));
    lines.extend([String::new(), marks.legend(), daily.note.clone()]);
    lines
}

/// Which date a hunt was for, and whether it counts.
pub fn which_try(date: Date, is_practice: bool, assisted: bool) -> String {
    let date = text::date(date);
    if is_practice {
        t!("daily-try-practice", date)
    } else if assisted {
        t!("daily-try-assisted", date)
    } else {
        t!("daily-try-counts", date)
    }
}
