//! A review as lines of text.

use crate::present::columns::Columns;
use crate::present::marks::label;
use crate::present::plain::{self, BOLD, paint};
use crate::present::review::{Report, Side, grade_word};
use crate::present::{percent, story};

const CHART_ROWS: usize = 9;
const CHART_COLUMNS: usize = 70;

/// The computer's shots are summed up but not gone through. Nor is `every_shot` listed unless asked for.
pub fn review_lines(report: &Report, every_shot: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for side in report.sides.iter().filter(|side| side.is_human) {
        if every_shot && !side.review.shots().is_empty() {
            lines.push(paint(BOLD, format!("{}'s shots", side.name)));
            lines.extend(shots(side).lines());
            lines.push(String::new());
        }
        for index in side.review.costliest() {
            let shot = &side.review.shots()[index];
            lines.push(paint(
                BOLD,
                format!("{}'s shot {}: {}", side.name, index + 1, side.comment(shot)),
            ));
            lines.extend(plain::heat_map(
                &side.chart.after(index),
                shot.odds(),
                &[shot.torpedo().cell()],
            ));
            lines.extend(["* the cell chosen, O hit, - miss".into(), String::new()]);
        }
    }
    lines.extend(chart(report));
    for side in &report.sides {
        lines.push(format!("\n{}: {}", paint(BOLD, &side.name), side.tally()));
        lines.extend(
            side.verdicts()
                .iter()
                .map(|(title, figure, words)| format!("  {title:7}{figure:11}{words}")),
        );
    }
    lines.push(format!(
        "\n{} Much of any one game is luck; skill is the figure that lasts.",
        report.headline
    ));
    if !every_shot {
        lines.push("`battleship review` lists every shot.".into());
    }
    lines
}

fn shots(side: &Side) -> Columns {
    let rules = side.chart.rules();
    let row = |(number, shot): (usize, &battleship_engine::Judgement)| {
        let odds = |chance| {
            format!(
                "{}{}",
                if shot.odds().is_exact() { "" } else { "est. " },
                percent(chance)
            )
        };
        let wasted = if shot.grade() == battleship_engine::Grade::Wasted {
            ": no ship could lie there"
        } else {
            ""
        };
        vec![
            number.to_string(),
            label(rules, shot.torpedo().cell()),
            odds(shot.chance()),
            label(rules, shot.best()),
            odds(shot.best_chance()),
            story::answer(&side.chart, shot.torpedo().answer()),
            format!("{}{wasted}", grade_word(shot.grade())),
        ]
    };
    let headings = vec![
        ">Shot",
        "Cell",
        ">Odds",
        "Likeliest",
        ">Odds",
        "Result",
        "Grade",
    ];
    Columns {
        title: String::new(),
        headings,
        rows: (1..).zip(side.review.shots()).map(row).collect(),
    }
}

/// Hits against shots, for both sides.
fn chart(report: &Report) -> Vec<String> {
    let curves: Vec<Vec<usize>> = report.sides.iter().map(Side::progress).collect();
    let shots = curves.iter().map(Vec::len).max().unwrap_or(0);
    let Some(top) = curves
        .iter()
        .flatten()
        .copied()
        .max()
        .filter(|&top| top > 0)
    else {
        return Vec::new();
    };
    let (rows, columns) = (top.min(CHART_ROWS), shots.min(CHART_COLUMNS));
    let height = |curve: &[usize], column: usize| {
        Some((curve.get(((column + 1) * shots).div_ceil(columns) - 1)? * rows).div_ceil(top))
    };
    let key = report
        .sides
        .iter()
        .zip(['o', 'x'])
        .map(|(side, mark)| format!("{mark} {}", side.name));
    let mut lines = vec![paint(
        BOLD,
        format!("Hits as the shots went by ({})", crate::present::list(key)),
    )];
    for row in (0..=rows).rev() {
        let mark = |column| match curves
            .iter()
            .map(|curve| height(curve, column) == Some(row))
            .collect::<Vec<_>>()[..]
        {
            [true, true] => '*',
            [true, ..] => 'o',
            [_, true] => 'x',
            _ => ' ',
        };
        lines.push(format!(
            "{:3} |{}",
            row * top / rows,
            (0..columns).map(mark).collect::<String>().trim_end()
        ));
    }
    lines.push(format!("    +{} {shots}", "-".repeat(columns)));
    lines
}
