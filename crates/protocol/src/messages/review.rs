//! What a review says of a whole game.

use battleship_engine::Grade;
use battleship_rules::{RuleSet, TurnRule};
use jiff::tz::TimeZone;
use serde::Serialize;
use ts_rs::TS;

use super::league::{Column, Listing};
use super::lessons::grade;
use super::play::{self, Voice};
use super::rules::label;
use super::text::{count, list, local_time, percent, sentence, tenths};
use super::{ending, placing, reasons};
use crate::review::{Concealment, CostlyHabit, Giveaway, PlayerReport, Report};
use crate::snapshot::PlacedShip;

/// Luck of more shots than this either way is worth remarking on.
const NOTABLE_FORTUNE: f64 = 5.0;

/// One of a review's figures, with what it means.
#[derive(Serialize, TS)]
pub struct Finding {
    pub title: &'static str,
    pub figure: String,
    pub words: String,
}

/// Who played what, how it ended, and whether it counts.
pub fn story(report: &Report) -> Vec<String> {
    let game = &report.game;
    let rules = match game.seating.daily {
        Some(date) => format!("The daily hunt of {date}"),
        None => format!("A game of {}", game.rules().name()),
    };
    let mut lines = vec![format!("{rules}: {}.", play::pairing(&game.seating))];
    lines.extend(
        game.result
            .map(|result| ending::decision(game, result, Voice::ByName)),
    );
    if game.assisted {
        lines.push("It was played with hints or undo.".into());
    }
    lines
}

pub fn date(report: &Report, zone: &TimeZone) -> String {
    format!(
        "Played on {}.",
        local_time(report.game.started, zone, "%F at %R")
    )
}

/// `About 19 of your 45 shots were wasted.`
pub fn summary(player: &PlayerReport, voice: Voice) -> String {
    let name = &player.name;
    let whose = match voice {
        Voice::Direct => "your".to_owned(),
        Voice::ByName => format!("{name}'s"),
    };
    match (player.shots.len(), whole_shots(player.hunt.lost)) {
        (0, _) if voice == Voice::Direct => "You fired no shot.".into(),
        (0, _) => format!("{name} fired no shot."),
        (1, 0) => sentence(format!("{whose} one shot was a fair try")),
        (1, _) => sentence(format!("{whose} one shot was mostly wasted")),
        (shots, 0) => format!("Next to none of {whose} {shots} shots were wasted."),
        (shots, 1) => format!("About 1 of {whose} {shots} shots was wasted."),
        (shots, wasted) => format!("About {wasted} of {whose} {shots} shots were wasted."),
    }
}

/// From the figure as it is shown in the sums, so that the two never round apart.
pub(super) fn whole_shots(lost: f64) -> usize {
    tenths(lost).round() as usize
}

/// The remedy for the player's costliest habit.
pub fn tip(player: &PlayerReport) -> Option<&'static str> {
    let habit = player.hunt.habit.filter(|_| player.is_pupil)?;
    Some(reasons::tip(habit.reason))
}

/// The sum that leads from the hard computer's shots to the player's, and then their habit, skill and hiding.
pub fn findings(player: &PlayerReport) -> Vec<Finding> {
    let hunt = &player.hunt;
    let mut findings = Vec::new();
    if let Some(figure) = hunt.skill {
        findings.extend(sums(player));
        findings.extend(hunt.habit.map(habit));
        findings.push(skill(figure));
    }
    findings.extend(hunt.hiding.as_ref().map(hiding));
    findings
}

impl Finding {
    fn new(title: &'static str, figure: String, words: impl Into<String>) -> Self {
        Self {
            title,
            figure,
            words: words.into(),
        }
    }
}

/// Luck is worked out from the other figures as they are shown, so that a reader's own sum comes out.
fn sums(player: &PlayerReport) -> Vec<Finding> {
    let hunt = &player.hunt;
    let fired = player.shots.len();
    let [par, lost, left] = [hunt.par, hunt.lost, hunt.left].map(tenths);
    let luck = tenths(fired as f64 + left - par - lost);
    let weather = if luck < -NOTABLE_FORTUNE {
        "saved by good luck"
    } else if luck > NOTABLE_FORTUNE {
        "added by bad luck, which is nobody's fault"
    } else {
        "an ordinary share of luck"
    };
    let mut sums = vec![
        Finding::new(
            "To beat",
            format!("{par:.1} shots"),
            "what the hard computer needs on average",
        ),
        Finding::new(
            "Wasted",
            format!("+{lost:.1} shots"),
            "added by choosing worse cells than it would",
        ),
        Finding::new("Luck", format!("{luck:+.1} shots"), weather),
    ];
    if left > 0.0 {
        sums.push(Finding::new(
            "Unfinished",
            format!("-{left:.1} shots"),
            "still needed when the game ended",
        ));
    }
    sums.push(Finding::new(
        "Fired",
        count(fired, "shot"),
        "the sum of the lines above",
    ));
    sums
}

fn habit(CostlyHabit { reason, lost }: CostlyHabit) -> Finding {
    Finding::new(
        "Habit",
        format!("{lost:.1} shots"),
        format!("wasted by {}", reasons::habit(reason)),
    )
}

fn skill(skill: f64) -> Finding {
    let words = match skill {
        97.0.. => "of the shots were well spent: as sharp as the hard computer",
        90.0.. => "of the shots were well spent: strong, careful shooting",
        80.0.. => "of the shots were well spent: sound shooting",
        62.0.. => "of the shots were well spent: some good ideas to build on",
        _ => "of the shots were well spent: plenty of room to grow",
    };
    Finding::new("Skill", format!("{skill:.0}%"), words)
}

/// A fleet is hunted a shot at a time whatever the rules, so only its lead over a random fleet is given.
fn hiding(hiding: &Concealment) -> Finding {
    let Concealment {
        easiest, hardest, ..
    } = hiding;
    let lead = (hiding.shots - hiding.typical).round() as i64;
    let lasts = match lead {
        0 => "the fleet lasts as long as a random one.",
        1.. => "the fleet lasts that much longer than a random one.",
        _ => "the fleet sinks that much sooner than a random one.",
    };
    let ship = &easiest.ship;
    let giveaway = match &hiding.giveaway {
        Giveaway::Touches(other) => {
            format!("The {ship}, which touches the {other}, is found soonest for its size.")
        }
        Giveaway::InTheMiddle => {
            format!("The {ship}, in the middle, is found soonest for its size.")
        }
        Giveaway::InTheWay => format!("The {ship} is found soonest for its size."),
    };
    let mut words = format!("{lasts} {giveaway}");
    if hardest.ship != easiest.ship {
        words += &format!(" The {} hides longest.", hardest.ship);
    }
    let sign = if lead < 0 { "-" } else { "+" };
    Finding::new(
        "Hiding",
        format!("{sign}{}", count(lead.unsigned_abs() as usize, "shot")),
        words,
    )
}

/// Where the figures are rough, and what they mean when torpedoes are limited.
pub fn caveats(report: &Report) -> Vec<String> {
    let rules = report.game.rules();
    let mut caveats = Vec::new();
    if rules.turn() == TurnRule::Salvo {
        caveats.push(
            "These figures are rough, since the review was tuned on single shots and not on salvos."
                .into(),
        );
    } else if report.players.iter().any(|player| player.hunt.is_rough) {
        caveats.push(
            "These figures are rough, since the review was tuned on other boards and fleets."
                .into(),
        );
    }
    if let Some(torpedoes) = rules
        .torpedoes()
        .filter(|&limit| limit < rules.board().len())
    {
        caveats.push(format!(
            "The figures measure a hunt for the whole fleet, as if it could go on past {}. They leave out the ships' \
             values, but a shot that the hard computer would fire for value wastes nothing.",
            count(torpedoes, "torpedo")
        ));
    }
    caveats.push("A shot is judged by what was known before it, not by where it landed. What it wastes is an estimate.".into());
    caveats
}

/// `42 shots, 31 best, 9 good, 2 fair`.
pub fn tally(grades: impl Iterator<Item = Grade>) -> String {
    let mut grades: Vec<Grade> = grades.collect();
    grades.sort();
    let mut parts = vec![count(grades.len(), "shot")];
    for same in grades.chunk_by(|one, next| one == next) {
        let word = grade(same[0]);
        parts.push(if same[0] == Grade::Mistake {
            count(same.len(), word)
        } else if same[0] == Grade::Wasted {
            format!("{} with {word}", same.len())
        } else {
            format!("{} {word}", same.len())
        });
    }
    list(parts)
}

/// Where the ships that a player fired at lay.
pub fn quarry(rules: &RuleSet, ships: &[PlacedShip]) -> Vec<String> {
    let whereabouts = |ship: &PlacedShip| placing::whereabouts(rules, ship.slot, ship.position());
    ships.iter().map(whereabouts).collect()
}

pub fn every_shot(player: &PlayerReport) -> Listing {
    let rules = player.chart.rules();
    let mut rows = Vec::new();
    for made in &player.hunt.moves {
        let estimated = if made.is_exact { "" } else { "~" };
        for shot in &made.shots {
            let rating = &shot.rating;
            let is_best = rating.grade == Grade::Best;
            let why = rating.reason.map_or(String::new(), |reason| {
                format!(": {}", reasons::brief(reason))
            });
            rows.push(vec![
                shot.number.to_string(),
                label(rules, shot.cell),
                format!("{estimated}{}", percent(shot.chance)),
                player
                    .shot_at(shot.cell)
                    .map(play::answer)
                    .unwrap_or_default(),
                format!("{:.2}", rating.lost),
                if is_best {
                    String::new()
                } else {
                    label(rules, shot.better)
                },
                format!("{}{why}", grade(rating.grade)),
            ]);
        }
    }
    let columns = vec![
        Column::number("Shot"),
        Column::text("Cell"),
        Column::number("Chance"),
        Column::text("Result"),
        Column::number("Wasted"),
        Column::text("Better"),
        Column::text("Grade"),
    ];
    Listing {
        title: format!("{}'s shots", player.name),
        columns,
        rows,
    }
}
