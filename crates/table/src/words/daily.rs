//! What is said of a daily hunt.

use battleship_engine::Grade;

use super::text::count;
use crate::daily::DailyResult;

const MARKS_PER_LINE: usize = 12;

pub const NOT_COUNTED: &str =
    "No try counts yet. The first that is finished without hints or undo will.";
pub const PRACTICE: &str = "Only the first unassisted try counts, so another is for practice.";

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
            "Each mark is a shot: {sound} sound, {fair} fair, {mistake} a mistake. They give no ship away."
        )
    }
}

/// The lines to copy. They name no cell, and do not say which shots hit.
pub fn to_share(result: &DailyResult, marks: GradeMarks) -> Vec<String> {
    let shots = count(result.shots, "shot");
    let took = if result.sank {
        shots
    } else {
        format!("Gave up after {shots}")
    };
    let mut lines = vec![
        format!("Battleship daily {}", result.date),
        format!(
            "{took}, {:.1} lost (par {:.1}), streak {}",
            result.lost, result.par, result.streak
        ),
    ];
    for grades in result.grades.chunks(MARKS_PER_LINE) {
        lines.push(grades.iter().map(|&grade| marks.of(grade)).collect());
    }
    lines
}

/// The lines to copy, set apart, with what they mean; or why there are none.
pub fn told(result: Option<&DailyResult>, marks: GradeMarks) -> Vec<String> {
    let Some(result) = result else {
        return vec![NOT_COUNTED.into()];
    };
    let mut lines = vec![String::new()];
    lines.extend(to_share(result, marks));
    lines.extend([String::new(), marks.legend(), PRACTICE.into()]);
    lines
}
