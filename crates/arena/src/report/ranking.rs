//! A tournament's ranking and pairings, as people read them.

use battleship_protocol::messages::league::{Column, Listing};
use battleship_text::columns;

use super::{BotReport, ContestReport};
use crate::bot::entrant::shown_name;

/// A name is cut to this in the table of pairings.
const NAME_WIDTH: usize = 16;
const PAIRING_WIDTH: usize = 4;

pub const COULD_BE: &str =
    "\"Could be\" is the places that a bot's games leave open, 19 times in 20.";
pub const EACH_ROW: &str = "Each row's percentage of the points against each column:";

pub fn lines(report: &ContestReport) -> Vec<String> {
    let mut lines = vec![String::new()];
    lines.extend(columns::lines(&ranking(report)));
    lines.push(format!("{COULD_BE}\n"));
    lines.push(EACH_ROW.into());
    lines.extend(pairings(report));
    lines
}

pub fn ranking(report: &ContestReport) -> Listing {
    let mut columns = vec![
        Column::number("#"),
        Column::text("Bot"),
        Column::number("Points"),
        Column::text("95% interval"),
        Column::text("Could be"),
        Column::number("Won"),
        Column::number("Tied"),
        Column::number("Lost"),
        Column::number("Faults"),
    ];
    if report.fleets.is_some() {
        columns.push(Column::number("Shots"));
    }
    Listing {
        title: String::new(),
        columns,
        rows: (1..)
            .zip(&report.bots)
            .filter_map(|(place, bot)| row(place, bot))
            .collect(),
    }
}

fn row(place: usize, bot: &BotReport) -> Option<Vec<String>> {
    let games = bot.head_to_head.as_ref()?;
    let [low, high] = games.share_interval.map(percent);
    let [best, worst] = bot.places?;
    let mut row = vec![
        place.to_string(),
        shown_name(&bot.name),
        percent(games.share),
        format!("{low} to {high}"),
        if best == worst {
            best.to_string()
        } else {
            format!("{best} to {worst}")
        },
        games.score.won.to_string(),
        games.score.tied.to_string(),
        games.score.lost.to_string(),
        bot.faults.to_string(),
    ];
    row.extend(
        bot.shooting
            .as_ref()
            .map(|shooting| format!("{:.2}", shooting.mean_shots)),
    );
    Some(row)
}

fn pairings(report: &ContestReport) -> Vec<String> {
    let mut headings = " ".repeat(PAIRING_WIDTH + NAME_WIDTH);
    let mut lines = Vec::new();
    for (place, bot) in (1..).zip(&report.bots) {
        headings += &format!("{place:PAIRING_WIDTH$}");
        let name = columns::pad(
            &columns::fit(&shown_name(&bot.name), NAME_WIDTH),
            NAME_WIDTH,
        );
        let mut line = format!("{place:2}  {name}");
        for other in &report.bots {
            let share = share_against(report, &bot.name, &other.name);
            let share = share.map_or("-".into(), |share| format!("{:.0}", share * 100.0));
            line += &format!("{share:>PAIRING_WIDTH$}");
        }
        lines.push(line);
    }
    lines.insert(0, headings);
    lines
}

pub fn share_against(report: &ContestReport, name: &str, other: &str) -> Option<f64> {
    for pairing in &report.pairings {
        let games = &pairing.head_to_head;
        if pairing.bots == [name, other] {
            return Some(games.share);
        }
        if pairing.bots == [other, name] {
            let won = f64::from(games.score.lost - pairing.both_lost);
            let tied = f64::from(games.score.tied);
            return Some((won + tied / 2.0) / f64::from(games.score.games()));
        }
    }
    None
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
