//! A review as lines of text.

use battleship_engine::Grade;
use battleship_table::words::league::{Column, Listing};
use battleship_table::words::review::{self, Finding};
use battleship_table::words::rules::label;
use battleship_table::words::{ending, list, percent, play};
use battleship_table::{Heat, PlayerReport, Report, Waters};

use crate::text::columns;
use crate::text::plain::{self, BOLD, paint};

const CHART_ROWS: usize = 9;
const CHART_COLUMNS: usize = 70;
/// Each player's mark on the chart, and the mark where their curves meet.
const CURVE_MARKS: [char; 2] = ['o', 'x'];
const CURVES_MEET: char = '*';

/// Which of a person's shots are gone through. The computer's are only summed up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Costliest,
    EveryShot,
}

pub fn review_lines(report: &Report, detail: Detail) -> Vec<String> {
    let mut lines = Vec::new();
    for player in report.players.iter().filter(|player| player.is_human) {
        if detail == Detail::EveryShot && !player.shots.is_empty() {
            lines.push(paint(BOLD, format!("{}'s shots", player.name)));
            lines.extend(columns::lines(&every_shot(player)));
            lines.push(String::new());
        }
        for index in player.review.costliest() {
            lines.extend(costly_shot(player, index));
        }
    }
    lines.extend(chart(report));
    for player in &report.players {
        lines.push(format!(
            "\n{}: {}",
            paint(BOLD, &player.name),
            review::tally(player)
        ));
        for Finding {
            title,
            figure,
            words,
        } in review::findings(player)
        {
            lines.push(format!("  {title:7}{figure:11}{words}"));
        }
    }
    let headline = ending::headline(&report.game);
    lines.push(format!(
        "\n{headline} Much of any one game is luck; skill is the figure that lasts."
    ));
    if detail == Detail::Costliest {
        lines.push("`battleship review` lists every shot.".into());
    }
    lines
}

fn costly_shot(player: &PlayerReport, index: usize) -> Vec<String> {
    let rules = player.chart.rules();
    let judgement = &player.review.shots()[index];
    let comment = review::comment(rules, judgement);
    let before = Waters::of(&player.chart.after(index));
    let odds = Heat::of(judgement.odds(), rules);

    let mut lines = vec![paint(
        BOLD,
        format!("{}'s shot {}: {comment}", player.name, index + 1),
    )];
    lines.extend(plain::heat_map(
        rules,
        &before,
        &odds,
        &[judgement.torpedo().cell()],
    ));
    lines.push("* the cell chosen, O hit, - miss".into());
    lines.push(String::new());
    lines
}

fn every_shot(player: &PlayerReport) -> Listing {
    let rules = player.chart.rules();
    let mut rows = Vec::new();
    for (shot, judgement) in player.shots.iter().zip(player.review.shots()) {
        let estimated = if judgement.odds().is_exact() {
            ""
        } else {
            "est. "
        };
        let grade = judgement.grade();
        let why = if grade == Grade::Wasted {
            ": no ship could lie there"
        } else {
            ""
        };
        rows.push(vec![
            (rows.len() + 1).to_string(),
            label(rules, shot.cell),
            format!("{estimated}{}", percent(judgement.chance())),
            label(rules, judgement.best()),
            format!("{estimated}{}", percent(judgement.best_chance())),
            play::answer(shot),
            format!("{}{why}", review::grade(grade)),
        ]);
    }
    let columns = vec![
        Column::number("Shot"),
        Column::text("Cell"),
        Column::number("Odds"),
        Column::text("Likeliest"),
        Column::number("Odds"),
        Column::text("Result"),
        Column::text("Grade"),
    ];
    Listing {
        title: String::new(),
        columns,
        rows,
    }
}

/// Hits against shots, for both sides.
fn chart(report: &Report) -> Vec<String> {
    let curves: Vec<Vec<usize>> = report.players.iter().map(PlayerReport::progress).collect();
    let most_shots = curves.iter().map(Vec::len).max().unwrap_or(0);
    let most_hits = curves.iter().flatten().copied().max().unwrap_or(0);
    if most_hits == 0 {
        return Vec::new();
    }
    let rows = most_hits.min(CHART_ROWS);
    let columns = most_shots.min(CHART_COLUMNS);

    let mut plot = vec![vec![' '; columns]; rows + 1];
    for (curve, mark) in curves.iter().zip(CURVE_MARKS) {
        let shots = (1..=columns).map(|column| (column * most_shots).div_ceil(columns));
        for (column, hits) in shots.filter_map(|shot| curve.get(shot - 1)).enumerate() {
            let place = &mut plot[(hits * rows).div_ceil(most_hits)][column];
            *place = if *place == ' ' { mark } else { CURVES_MEET };
        }
    }

    let key = report
        .players
        .iter()
        .zip(CURVE_MARKS)
        .map(|(player, mark)| format!("{mark} {}", player.name));
    let mut lines = vec![paint(
        BOLD,
        format!("Hits as the shots went by ({})", list(key)),
    )];
    for (row, marks) in plot.iter().enumerate().rev() {
        let marks: String = marks.iter().collect();
        lines.push(format!(
            "{:3} |{}",
            row * most_hits / rows,
            marks.trim_end()
        ));
    }
    lines.push(format!("    +{} {most_shots}", "-".repeat(columns)));
    lines
}
