//! What a review says of a whole game.

use battleship_engine::Grade;
use battleship_language::{Phrase, t};
use battleship_rules::{RuleSet, TurnRule};
use jiff::tz::TimeZone;
use serde::Serialize;
use ts_rs::TS;

use super::league::{Column, Listing};
use super::lessons::grade;
use super::names;
use super::play::{self, Voice};
use super::rules::{UNDESCRIBED, label};
use super::text::{self, list, local_date, percent, tenths, time_of_day};
use super::{ending, placing, reasons};
use crate::review::{Concealment, CostlyHabit, Giveaway, PlayerReport, Report};
use crate::snapshot::{PlacedShip, ship_name};

/// Luck of more shots than this either way is worth remarking on.
const NOTABLE_FORTUNE: f64 = 5.0;

/// One of a review's figures, with what it means.
#[derive(Serialize, TS)]
pub struct Finding {
    pub title: String,
    pub figure: String,
    pub words: String,
}

/// Who played what, how it ended, and whether it counts.
pub fn story(report: &Report) -> Vec<String> {
    let game = &report.game;
    let pairing = play::pairing(&game.seating);
    let mut lines = vec![match game.seating.daily {
        Some(date) => t!("review-story-daily", date = text::date(date), pairing),
        None => t!(
            "review-story",
            rules = names::rule_set(game.rules().name()),
            pairing
        ),
    }];
    lines.extend(
        game.result
            .map(|result| ending::decision(game, result, Voice::ByName)),
    );
    if game.assisted {
        lines.push(t!("review-assisted"));
    }
    lines
}

pub fn date(report: &Report, zone: &TimeZone) -> String {
    let started = report.game.started;
    t!(
        "review-date",
        date = local_date(started, zone),
        time = time_of_day(started, zone)
    )
}

/// `About 19 of your 45 shots were wasted.`
pub fn summary(player: &PlayerReport, voice: Voice) -> String {
    let name = names::player(&player.name);
    let (shots, wasted) = (player.shots.len(), whole_shots(player.hunt.lost));
    match (voice, shots, wasted) {
        (Voice::Direct, 0, _) => t!("summary-you-no-shot"),
        (Voice::Direct, 1, 0) => t!("summary-you-one-fair"),
        (Voice::Direct, 1, _) => t!("summary-you-one-wasted"),
        (Voice::Direct, _, 0) => t!("summary-you-none", shots),
        (Voice::Direct, ..) => t!("summary-you", wasted, shots),
        (Voice::ByName, 0, _) => t!("summary-no-shot", name),
        (Voice::ByName, 1, 0) => t!("summary-one-fair", name),
        (Voice::ByName, 1, _) => t!("summary-one-wasted", name),
        (Voice::ByName, _, 0) => t!("summary-none", name, shots),
        (Voice::ByName, ..) => t!("summary", name, wasted, shots),
    }
}

/// From the figure as it is shown in the sums, so that the two never round apart.
pub(super) fn whole_shots(lost: f64) -> usize {
    tenths(lost).round() as usize
}

/// The remedy for the player's costliest habit.
pub fn tip(player: &PlayerReport) -> Option<String> {
    let habit = player.hunt.habit.filter(|_| player.is_pupil)?;
    Some(reasons::tip(habit.reason))
}

/// The sum that leads from the hard computer's shots to the player's, and then their habit, skill and hiding.
pub fn findings(player: &PlayerReport) -> Vec<Finding> {
    let hunt = &player.hunt;
    let mut findings = Vec::new();
    if let Some(share) = hunt.skill {
        findings.extend(sums(player));
        findings.extend(hunt.habit.map(habit));
        findings.push(skill(share));
    }
    findings.extend(
        hunt.hiding
            .as_ref()
            .map(|hidden| hiding(hidden, player.chart.rules())),
    );
    findings
}

impl Finding {
    fn new(title: String, figure: String, words: String) -> Self {
        Self {
            title,
            figure,
            words,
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
        t!("finding-good-luck")
    } else if luck > NOTABLE_FORTUNE {
        t!("finding-bad-luck")
    } else {
        t!("finding-usual-luck")
    };
    let mut sums = vec![
        Finding::new(t!("finding-par"), figure("", par), t!("finding-par-words")),
        Finding::new(
            t!("finding-wasted"),
            figure("+", lost),
            t!("finding-wasted-words"),
        ),
        Finding::new(
            t!("finding-luck"),
            figure(if luck < 0.0 { "-" } else { "+" }, luck.abs()),
            weather,
        ),
    ];
    if left > 0.0 {
        sums.push(Finding::new(
            t!("finding-unfinished"),
            figure("-", left),
            t!("finding-unfinished-words"),
        ));
    }
    sums.push(Finding::new(
        t!("finding-fired"),
        t!("count-shots", shots = fired),
        t!("finding-fired-words"),
    ));
    sums
}

fn figure(sign: &str, shots: f64) -> String {
    format!(
        "{sign}{}",
        t!("count-shots", shots = Phrase::decimal(shots, 1))
    )
}

fn habit(CostlyHabit { reason, lost }: CostlyHabit) -> Finding {
    Finding::new(
        t!("finding-habit"),
        figure("", lost),
        t!("finding-habit-words", habit = reasons::habit(reason)),
    )
}

fn skill(skill: f64) -> Finding {
    let words = match skill {
        97.0.. => t!("finding-skill-sharp"),
        90.0.. => t!("finding-skill-strong"),
        80.0.. => t!("finding-skill-sound"),
        62.0.. => t!("finding-skill-promising"),
        _ => t!("finding-skill-beginning"),
    };
    Finding::new(
        t!("finding-skill"),
        t!("percent", number = format!("{skill:.0}")),
        words,
    )
}

/// A fleet is hunted a shot at a time whatever the rules, so only its lead over a random fleet is given.
fn hiding(hiding: &Concealment, rules: &RuleSet) -> Finding {
    let shown_ship = |stored: &str| {
        let slot = (0..rules.fleet().count()).find(|&slot| ship_name(rules, slot) == stored);
        slot.map_or(Phrase::plain(stored), |slot| names::ship_in(rules, slot))
    };
    let Concealment {
        easiest, hardest, ..
    } = hiding;
    let lead = (hiding.shots - hiding.typical).round() as i64;
    let lasts = match lead {
        0 => t!("hiding-same"),
        1.. => t!("hiding-longer"),
        _ => t!("hiding-sooner"),
    };
    let ship = shown_ship(&easiest.ship);
    let giveaway = match &hiding.giveaway {
        Giveaway::Touches(other) => {
            let other = shown_ship(other);
            t!("hiding-touches", ship, other)
        }
        Giveaway::InTheMiddle => {
            t!("hiding-middle", ship)
        }
        Giveaway::InTheWay => t!("hiding-easiest", ship),
    };
    let mut words = format!("{lasts} {giveaway}");
    if hardest.ship != easiest.ship {
        words += &format!(
            " {}",
            t!("hiding-hardest", ship = shown_ship(&hardest.ship))
        );
    }
    let sign = if lead < 0 { "-" } else { "+" };
    Finding::new(
        t!("finding-hiding"),
        format!("{sign}{}", t!("count-shots", shots = lead.unsigned_abs())),
        words,
    )
}

/// Where the figures are rough, and what they mean when torpedoes are limited.
pub fn caveats(report: &Report) -> Vec<String> {
    let rules = report.game.rules();
    let mut caveats = Vec::new();
    if rules.turn() == TurnRule::Salvo {
        caveats.push(t!("caveat-salvo"));
    } else if report.players.iter().any(|player| player.hunt.is_rough) {
        caveats.push(t!("caveat-rules"));
    }
    if let Some(torpedoes) = rules
        .torpedoes()
        .filter(|&limit| limit < rules.board().len())
    {
        caveats.push(t!("caveat-torpedoes", torpedoes));
    }
    caveats.push(t!("caveat-estimate"));
    caveats
}

/// `42 shots, 31 best, 9 good, 2 fair`.
pub fn tally(grades: impl Iterator<Item = Grade>) -> String {
    let grades: Vec<Grade> = grades.collect();
    let mut parts = vec![t!("count-shots", shots = grades.len())];
    for grade in [
        Grade::Best,
        Grade::Good,
        Grade::Fair,
        Grade::Mistake,
        Grade::Wasted,
    ] {
        let shots = grades.iter().filter(|&&each| each == grade).count();
        parts.extend((shots > 0).then(|| match grade {
            Grade::Best => t!("tally-best", shots),
            Grade::Good => t!("tally-good", shots),
            Grade::Fair => t!("tally-fair", shots),
            Grade::Mistake => t!("tally-mistakes", shots),
            Grade::Wasted => t!("tally-wasted", shots),
            _ => UNDESCRIBED.into(),
        }));
    }
    list(parts)
}

/// Where the ships that a player fired at lay.
pub fn quarry(rules: &RuleSet, ships: &[PlacedShip]) -> Vec<String> {
    let whereabouts = |ship: &PlacedShip| placing::whereabouts(rules, ship.slot, ship.location);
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
                Phrase::decimal(rating.lost, 2).to_string(),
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
        Column::number(t!("column-shot")),
        Column::text(t!("column-cell")),
        Column::number(t!("column-chance")),
        Column::text(t!("column-result")),
        Column::number(t!("finding-wasted")),
        Column::text(t!("column-better")),
        Column::text(t!("column-grade")),
    ];
    Listing {
        title: t!("review-shots", name = names::player(&player.name)),
        columns,
        rows,
    }
}
