//! What is said of a daily hunt.

use battleship_engine::Grade;
use jiff::civil::Date;

use super::league::{Column, Listing};
use super::review::whole_shots;
use super::text::count;
use crate::daily::{DailyEntry, DailyOutcome, DailyResult, DailyState};
use crate::wire::DailyBody;

const MARKS_PER_LINE: usize = 12;

/// Said before the first hint or undo.
pub const HELP_WARNING: &str = "Help uses the day up: a first try that has had help gives no result, and later tries are practice.";
pub const RESIGN_QUESTION: &str =
    "Resign, and see the fleet? That uses the day up: later tries are practice.";

/// Which try counts.
pub fn note(outcome: &DailyOutcome) -> &'static str {
    match outcome {
        DailyOutcome::Undecided { .. } => {
            "Only your first try counts. A hint, an undo or resigning uses the day up."
        }
        DailyOutcome::Assisted => {
            "Your first try had help, so this day has no result. Another try is practice."
        }
        DailyOutcome::Finished(result) if !result.on_its_date => {
            "This hunt was not begun on its date, so it adds to no streak. Another try is practice."
        }
        DailyOutcome::Finished(_) => "This is the result of your first try. Any other is practice.",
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
        format!(
            "Each mark is a shot: {sound} a good choice, {fair} a fair one, {mistake} a mistake. They give no ship away."
        )
    }
}

/// The lines to copy. They name no cell, and do not say which shots hit.
pub fn to_share(result: &DailyResult, marks: GradeMarks) -> Vec<String> {
    let shots = count(result.shots, "shot");
    let wasted = whole_shots(result.lost);
    let mut lines = vec![format!("Battleship daily {}", result.date)];
    lines.push(if result.sank {
        format!("Sank the fleet in {shots}, about {wasted} of them wasted.")
    } else {
        format!("Gave up after {shots}, about {wasted} of them wasted.")
    });
    if result.streak > 0 {
        lines.push(format!("Streak: {}.", count(result.streak as usize, "day")));
    }
    for grades in result.grades.chunks(MARKS_PER_LINE) {
        lines.push(grades.iter().map(|&grade| marks.of(grade)).collect());
    }
    lines
}

/// What a player has to keep up, before their try is over.
pub fn streak_at_stake(days: u32) -> String {
    match days {
        0 => "You have no streak yet. Sink the fleet to start one.".into(),
        days => format!(
            "Your streak is {}. Sink the fleet to keep it going.",
            count(days as usize, "day")
        ),
    }
}

pub fn everyone(entries: &[DailyEntry]) -> Listing {
    let row = |entry: &DailyEntry| {
        let result = match entry.state {
            DailyState::Sank { shots } => count(shots as usize, "shot"),
            DailyState::Unfinished => "still hunting".into(),
            DailyState::GaveUp => "gave up".into(),
            DailyState::Assisted => "had help".into(),
        };
        vec![entry.name.to_string(), result]
    };
    Listing {
        title: "Everyone's first try".into(),
        columns: vec![Column::text("Player"), Column::text("Result")],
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
    if is_practice {
        format!("the hunt of {date}, as practice")
    } else if assisted {
        format!("the hunt of {date}, which had help and does not count")
    } else {
        format!("the hunt of {date}, the try that counts")
    }
}
