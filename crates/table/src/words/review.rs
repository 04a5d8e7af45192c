//! What a review says.

use battleship_engine::{Grade, Judgement};
use battleship_rules::RuleSet;
use serde::Serialize;
use ts_rs::TS;

use super::advice::PLAINLY_LESS;
use super::rules::{UNDESCRIBED, label};
use super::text::{count, list, percent};
use crate::report::{Concealment, PlayerReport};

/// One of a review's figures, with a kind word.
#[derive(Serialize, TS)]
pub struct Finding {
    pub title: &'static str,
    pub figure: String,
    pub words: String,
}

/// Skill, luck and hiding.
pub fn findings(player: &PlayerReport) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(figure) = player.review.skill() {
        findings.push(skill(figure));
        findings.push(luck(player.review.luck()));
    }
    if let Some(concealment) = player.hiding {
        findings.push(hiding(concealment));
    }
    findings
}

fn skill(skill: f64) -> Finding {
    let words = match skill {
        97.0.. => "as sharp as the engine",
        88.0.. => "strong, careful shooting",
        75.0.. => "sound, with a few chances missed",
        55.0.. => "some good ideas to build on",
        _ => "plenty of room to grow",
    };
    Finding {
        title: "Skill",
        figure: format!("{skill:.0} of 100"),
        words: words.into(),
    }
}

fn luck(hits: f64) -> Finding {
    let words = match hits {
        2.0.. => "the sea was kind",
        ..-2.0 => "the sea was against it, which is nobody's fault",
        _ => "about what the odds promised",
    };
    Finding {
        title: "Luck",
        figure: format!("{hits:+.1} hits"),
        words: words.into(),
    }
}

fn hiding(Concealment { shots, typical }: Concealment) -> Finding {
    let words = match shots / typical {
        1.06.. => "well hidden",
        ..0.94 => "easy to find",
        _ => "ordinary",
    };
    Finding {
        title: "Hiding",
        figure: format!("{shots:.0} shots"),
        words: format!("{words}: the engine sinks a random fleet in about {typical:.0}"),
    }
}

/// The word for a grade. `review --json` gives these too, so they are fixed.
pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Fair => "fair",
        Grade::Mistake => "mistake",
        Grade::Wasted => "wasted",
        _ => UNDESCRIBED,
    }
}

/// One shot, in a sentence or two.
pub fn comment(rules: &RuleSet, shot: &Judgement) -> String {
    let estimated = if shot.odds().is_exact() {
        ""
    } else {
        "an estimated "
    };
    let had = |cell| {
        format!(
            "{} had {estimated}{}",
            label(rules, cell),
            percent(shot.odds().at(cell))
        )
    };
    let cell = shot.torpedo().cell();
    let chosen = had(cell);
    let likeliest = had(shot.best());
    match shot.grade() {
        Grade::Best if shot.best_chance() > shot.chance() + PLAINLY_LESS => {
            format!("{chosen} ({likeliest}), but the engine likes it too.")
        }
        Grade::Best => format!("{chosen}: as good as any."),
        Grade::Wasted => format!("No ship could lie on {}; {likeliest}.", label(rules, cell)),
        Grade::Good | Grade::Fair | Grade::Mistake => format!("{chosen}; {likeliest}."),
        _ => UNDESCRIBED.into(),
    }
}

/// `42 shots, 31 best, 9 good, 2 fair`.
pub fn tally(player: &PlayerReport) -> String {
    let mut grades: Vec<Grade> = player.review.shots().iter().map(Judgement::grade).collect();
    grades.sort();
    let mut parts = vec![count(grades.len(), "shot")];
    for same in grades.chunk_by(|one, next| one == next) {
        let word = grade(same[0]);
        let is_noun = same[0] == Grade::Mistake;
        parts.push(if is_noun {
            count(same.len(), word)
        } else {
            format!("{} {word}", same.len())
        });
    }
    list(parts)
}
