//! A review as lines of text.

pub mod retry;

use battleship_language::t;
use battleship_protocol::messages::lessons::Lesson;
use battleship_protocol::messages::names;
use battleship_protocol::messages::play::{self, Voice};
use battleship_protocol::messages::review::{self, Finding};
use battleship_protocol::messages::{ending, list};
use battleship_protocol::{JudgedShot, PlayerReport, Report};
use battleship_rules::{Name, Seat};
use battleship_text::columns;
use battleship_text::lesson::{self, Marked};
use battleship_text::plain::{BOLD, paint};
use battleship_text::plot::Plot;
use jiff::tz::TimeZone;

use super::console::output_mode::OutputMode;

/// Each player's mark on the chart, and the mark for a mistake.
const CURVE_MARKS: [char; 2] = ['o', 'x'];
const MISTAKE: char = '!';

/// How much of a person's game the review goes through. The computer's is only summed up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The costliest shots, without their answers, since they may be tried again next.
    Costliest,
    EveryShot,
}

/// The review as text, addressing the `reader` as "you".
///
/// It leads with each player's summary and tip. A long review says them again at the end, where they stay on the screen.
pub fn review_lines(
    report: &Report,
    detail: Detail,
    reader: Option<Seat>,
    mode: OutputMode,
) -> Vec<String> {
    let pupils = || report.players.iter().filter(|player| player.is_pupil);
    let lead = || pupils().flat_map(|player| lead(player, reader));
    let mut lines = vec![paint(BOLD, ending::headline_by_name(&report.game))];
    lines.extend(review::story(report));
    if mode == OutputMode::Spoken {
        lines.extend(lead());
        lines.extend(pupils().flat_map(spoken_lessons));
        lines.extend(review::caveats(report));
        return lines;
    }
    lines.push(review::date(report, &TimeZone::system()) + "\n");
    lines.extend(lead());
    for player in pupils() {
        for (made, shot) in player.hunt.lessons() {
            lines.extend(costly_move(
                &Lesson::new(player, made),
                shot,
                &player.name,
                detail,
            ));
        }
        lines.push(format!("\n{}", quarry(player)));
        if detail == Detail::EveryShot && !player.shots.is_empty() {
            let listing = review::every_shot(player);
            lines.push(format!("\n{}", paint(BOLD, &listing.title)));
            lines.extend(columns::lines(&listing));
        }
    }
    lines.extend(chart(report));
    lines.extend(report.players.iter().flat_map(totals));
    lines.push(String::new());
    lines.extend(review::caveats(report));
    if detail == Detail::Costliest {
        lines.push(t!("line-fuller-review"));
    }
    lines.push(String::new());
    lines.extend(lead());
    lines
}

fn lead(player: &PlayerReport, reader: Option<Seat>) -> Vec<String> {
    let voice = if Some(player.seat) == reader {
        Voice::Direct
    } else {
        Voice::ByName
    };
    let mut lines = vec![paint(BOLD, review::summary(player, voice))];
    lines.extend(review::tip(player));
    lines
}

/// For a screen reader: only the costly shots and the figures, in sentences.
fn spoken_lessons(player: &PlayerReport) -> Vec<String> {
    let mut lines = Vec::new();
    for (made, _) in player.hunt.lessons() {
        let lesson = Lesson::new(player, made);
        let afloat = play::afloat(&lesson.waters);
        lines.push(format!(
            "{}: {}. {afloat} {}",
            lesson.title(),
            lesson.answers(),
            lesson.comment()
        ));
    }
    lines.push(quarry(player));
    for Finding {
        title,
        figure,
        words,
    } in review::findings(player)
    {
        lines.push(format!("{title}: {figure}, {words}"));
    }
    lines
}

fn quarry(player: &PlayerReport) -> String {
    let ships = review::quarry(player.chart.rules(), &player.quarry);
    t!(
        "line-quarry",
        name = names::player(&player.name),
        ships = list(ships)
    )
}

fn costly_move(lesson: &Lesson, shot: &JudgedShot, name: &Name, detail: Detail) -> Vec<String> {
    let heading = format!(
        "{}, {}: {}",
        names::player(name),
        lesson.title(),
        lesson.answers()
    );
    let shows_answer = detail == Detail::EveryShot;
    let comment = if shows_answer {
        lesson.comment()
    } else {
        lesson.verdict(shot.cell, &shot.rating)
    };
    let marked = Marked {
        chosen: &lesson.made.cells(),
        judged: (shot.cell, &shot.rating),
        shows_answer,
    };
    let mut lines = vec![format!("\n{}", paint(BOLD, heading)), comment];
    lines.extend(lesson::position(lesson, &marked));
    lines
}

fn totals(player: &PlayerReport) -> Vec<String> {
    let tally = review::tally(player.hunt.shots().map(|shot| shot.rating.grade));
    let mut lines = vec![format!(
        "\n{}: {tally}",
        paint(BOLD, names::player(&player.name))
    )];
    let findings = lesson::findings(&review::findings(player));
    lines.extend(findings.iter().map(|line| format!("  {line}")));
    lines
}

/// The shots that each side still needed.
fn chart(report: &Report) -> Vec<String> {
    let players = report.players.iter();
    let most_shots = players
        .clone()
        .map(|player| player.shots.len())
        .max()
        .unwrap_or(0);
    if most_shots == 0 {
        return Vec::new();
    }
    let needs = players.clone().flat_map(|player| player.hunt.race());
    let mut plot = Plot::new(
        most_shots,
        needs.map(|(_, needed)| needed).fold(0.0, f64::max),
    );
    let mut key = Vec::new();
    for (player, mark) in players.clone().zip(CURVE_MARKS) {
        key.push(format!("{mark} {}", names::player(&player.name)));
        for (shots, needed) in player.hunt.race() {
            plot.mark(shots, needed, mark);
        }
    }
    for made in players
        .flat_map(|player| &player.hunt.moves)
        .filter(|made| made.has_mistake())
    {
        plot.mark(made.fired_before, made.needed, MISTAKE);
    }
    let mut lines = vec![paint(
        BOLD,
        format!("\n{}", t!("line-chart", key = list(key), mark = MISTAKE)),
    )];
    lines.extend(plot.lines("", &t!("count-shots", shots = most_shots)));
    lines
}
