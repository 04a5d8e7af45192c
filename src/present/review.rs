//! The review of a finished game: its figures, their words, and its JSON.

use std::cell::OnceCell;

use battleship_engine::{Grade, Hiding, Judgement, Odds, Review};
use battleship_rules::{Chart, Grid, RuleSet, Seat};
use serde_json::{Value, json};

use super::marks::{label, row_cells};
use super::{count, percent, story};
use crate::league::Game;
use crate::league::GameError;

pub struct Report {
    id: String,
    pub headline: String,
    pub sides: Vec<Side>,
}

/// One player's shots, and the hiding of their fleet.
pub struct Side {
    pub name: String,
    pub is_human: bool,
    pub chart: Chart,
    pub review: Review,
    /// The shots that the engine needs for their fleet, and for a random one.
    hiding: Option<(f64, f64)>,
}

impl Report {
    pub fn of(game: &Game) -> Result<Self, GameError> {
        let (measure, typical) = (Hiding::new(game.rules()), OnceCell::new());
        let hiding = |fleet: &Grid| {
            measure
                .shots(fleet)
                .zip(*typical.get_or_init(|| measure.typical()))
        };
        let side = |(seat, player): (Seat, &crate::league::Player)| {
            let view = game
                .view(seat)
                .ok()
                .filter(|view| view.outcome().is_some())?;
            let (name, is_human, chart) = (
                player.name().to_string(),
                player.is_human(),
                view.target().clone(),
            );
            Some(Side {
                name,
                is_human,
                chart,
                review: Review::of(&view, seat),
                hiding: view.fleet().and_then(hiding),
            })
        };
        let sides: Option<Vec<Side>> = Seat::BOTH
            .into_iter()
            .zip(game.players())
            .map(side)
            .collect();
        let sides = sides.ok_or_else(|| GameError::Unfinished(game.id().clone()))?;
        Ok(Self {
            id: game.id().to_string(),
            headline: story::headline(game),
            sides,
        })
    }

    pub fn json(&self) -> Value {
        json!({ "id": self.id, "result": self.headline, "players": self.sides.iter().map(Side::json).collect::<Vec<_>>() })
    }
}

impl Side {
    /// The hits scored after each shot.
    pub fn progress(&self) -> Vec<usize> {
        let add = |hits: &mut usize, shot: &battleship_rules::Torpedo| {
            *hits += usize::from(shot.answer().is_hit());
            Some(*hits)
        };
        self.chart.shots().iter().scan(0, add).collect()
    }

    /// Skill, luck and hiding, each as a figure and a kind word.
    pub fn verdicts(&self) -> Vec<(&'static str, String, String)> {
        let mut verdicts = Vec::new();
        if let Some(skill) = self.review.skill() {
            let words = match skill {
                97.0.. => "as sharp as the engine",
                88.0.. => "strong, careful shooting",
                75.0.. => "sound, with a few chances missed",
                55.0.. => "some good ideas to build on",
                _ => "plenty of room to grow",
            };
            verdicts.push(("Skill", format!("{skill:.0} of 100"), words.into()));
            let luck = self.review.luck();
            let words = match luck {
                2.0.. => "the sea was kind",
                ..-2.0 => "the sea was against it, which is nobody's fault",
                _ => "about what the odds promised",
            };
            verdicts.push(("Luck", format!("{luck:+.1} hits"), words.into()));
        }
        if let Some((shots, typical)) = self.hiding {
            let words = match shots / typical {
                1.06.. => "well hidden",
                ..0.94 => "easy to find",
                _ => "ordinary",
            };
            let words = format!("{words}: the engine sinks a random fleet in about {typical:.0}");
            verdicts.push(("Hiding", format!("{shots:.0} shots"), words));
        }
        verdicts
    }

    /// One shot, in a sentence or two.
    pub fn comment(&self, shot: &Judgement) -> String {
        let cell = |cell| label(self.chart.rules(), cell);
        let about = if shot.odds().is_exact() {
            ""
        } else {
            "an estimated "
        };
        let (chosen, best) = (
            cell(shot.torpedo().cell()),
            format!(
                "{} had {about}{}",
                cell(shot.best()),
                percent(shot.best_chance())
            ),
        );
        match shot.grade() {
            Grade::Best if shot.best_chance() > shot.chance() + 0.02 => {
                format!(
                    "{chosen} had {about}{} ({best}), but the engine likes it too.",
                    percent(shot.chance())
                )
            }
            Grade::Best => format!(
                "{chosen} had {about}{}: as good as any.",
                percent(shot.chance())
            ),
            Grade::Wasted => format!("No ship could lie on {chosen}; {best}."),
            _ => format!("{chosen} had {about}{}; {best}.", percent(shot.chance())),
        }
    }

    /// `31 best, 9 good, 2 fair`.
    pub fn tally(&self) -> String {
        let graded = |grade| {
            self.review
                .shots()
                .iter()
                .filter(|shot| shot.grade() == grade)
                .count()
        };
        let grades = [
            Grade::Best,
            Grade::Good,
            Grade::Fair,
            Grade::Mistake,
            Grade::Wasted,
        ];
        let tally =
            grades
                .into_iter()
                .filter(|&grade| graded(grade) > 0)
                .map(|grade| match grade {
                    Grade::Mistake => count(graded(grade), "mistake"),
                    _ => format!("{} {}", graded(grade), grade_word(grade)),
                });
        super::list(std::iter::once(count(self.review.shots().len(), "shot")).chain(tally))
    }

    fn json(&self) -> Value {
        let rules = self.chart.rules();
        let shot = |(number, shot): (usize, &Judgement)| {
            let (cell, answer) = (shot.torpedo().cell(), shot.torpedo().answer());
            json!({
                "number": number,
                "cell": cell,
                "outcome": answer.word(),
                "ship": answer.class().map(|class| rules.class(class).name()),
                "odds": shot.chance(),
                "best": shot.best(),
                "best_odds": shot.best_chance(),
                "exact": shot.odds().is_exact(),
                "grade": grade_word(shot.grade()),
                "comment": self.comment(shot),
                "heat": heat(rules, shot.odds(), rounded),
            })
        };
        let verdict =
            |(title, figure, words)| json!({ "title": title, "figure": figure, "words": words });
        json!({
            "name": self.name,
            "skill": self.review.skill(),
            "luck": self.review.luck(),
            "hiding": self.hiding.map(|(shots, typical)| json!({ "shots": shots, "typical": typical })),
            "verdicts": self.verdicts().into_iter().map(verdict).collect::<Vec<_>>(),
            "progress": self.progress(),
            "costliest": self.review.costliest().iter().map(|index| index + 1).collect::<Vec<_>>(),
            "shots": (1..).zip(self.review.shots()).map(shot).collect::<Vec<_>>(),
        })
    }
}

pub fn grade_word(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Fair => "fair",
        Grade::Wasted => "wasted",
        _ => "mistake",
    }
}

/// Cut to three places, so that rounding it to a percentage is not rounding twice; but never down to nothing.
pub fn rounded(share: f64) -> f64 {
    if share > 0.0 {
        (share * 1000.0).floor().max(1.0) / 1000.0
    } else {
        0.0
    }
}

/// The odds by row and column.
pub fn heat(rules: &RuleSet, odds: &Odds, round: impl Fn(f64) -> f64) -> Vec<Vec<f64>> {
    (0..rules.rows())
        .map(|row| {
            row_cells(rules, row)
                .map(|cell| round(odds.at(cell)))
                .collect()
        })
        .collect()
}
