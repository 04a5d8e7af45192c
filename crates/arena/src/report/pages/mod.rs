//! `--report`: a page for the whole contest, and one for each bot. They need no script, and no other file.

mod bot;
mod plots;

use std::path::Path;

use anyhow::Result;
use battleship_protocol::messages::league::Listing;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::ranking::{self, COULD_BE, EACH_ROW};
use super::{BotReport, ContestReport};
use crate::bot::entrant::{file_names, shown_name};
use crate::contest::Contest;
use crate::output::{FRONT_PAGE, page_of, write_new};
use crate::play::Played;

/// The column of a ranking that has the bots' names.
const NAME_COLUMN: usize = 1;

struct Pages<'a> {
    folder: &'a Path,
    contest: &'a Contest,
    played: &'a Played,
    report: &'a ContestReport,
    /// The name of each entrant's page.
    files: Vec<String>,
}

pub fn write(
    folder: &Path,
    contest: &Contest,
    played: &Played,
    report: &ContestReport,
) -> Result<()> {
    let pages = Pages {
        folder,
        contest,
        played,
        report,
        files: file_names(&contest.entrants)
            .iter()
            .map(|name| page_of(name))
            .collect(),
    };
    for bot in pages.bots() {
        write_new(
            &folder.join(&pages.files[bot.entrant]),
            &pages.of_bot(bot).0,
        )?;
    }
    write_new(&folder.join(FRONT_PAGE), &pages.front().0)
}

impl Pages<'_> {
    fn bots(&self) -> impl Iterator<Item = &BotReport> {
        self.report.only.iter().chain(&self.report.bots)
    }

    fn front(&self) -> Markup {
        let body = html! {
            @if self.contest.is_tournament() {
                h2 { "Ranking" }
                (self.ranking(&ranking::ranking(self.report)))
                p { (COULD_BE) }
            } @else {
                @for bot in self.bots() {
                    h2 { (self.link_to(bot)) }
                    pre { (bot.figures().join("\n")) }
                }
            }
            @if let Some(shooting) = self.report.only.as_ref().and_then(|bot| bot.shooting.as_ref()) {
                (plots::shots(shooting))
            } @else {
                (plots::shares(&self.report.bots))
            }
            @if self.contest.is_tournament() {
                h2 { "Pairings" }
                p { (EACH_ROW) }
                (self.pairings())
            }
        };
        self.page("Battleship arena", &body)
    }

    fn ranking(&self, listing: &Listing) -> Markup {
        html! {
            div.wide tabindex="0" { table {
                tr { @for column in &listing.columns { th scope="col" { (column.heading) } } }
                @for (row, bot) in listing.rows.iter().zip(&self.report.bots) {
                    tr {
                        @for (column, text) in row.iter().enumerate() {
                            @if column == NAME_COLUMN { th scope="row" { (self.link_to(bot)) } } @else { td { (text) } }
                        }
                    }
                }
            } }
        }
    }

    fn pairings(&self) -> Markup {
        let bots = &self.report.bots;
        html! {
            div.wide tabindex="0" { table.pairings {
                tr { td {} @for place in 1..=bots.len() { th scope="col" { (place) } } }
                @for (place, bot) in (1..).zip(bots) {
                    tr {
                        th scope="row" { (place) ". " (self.link_to(bot)) }
                        @for other in bots {
                            @if let Some(share) = ranking::share_against(self.report, &bot.name, &other.name) {
                                td style={ "--share: " (format!("{share:.2}")) } { (format!("{:.0}", 100.0 * share)) }
                            } @else {
                                td { "–" }
                            }
                        }
                    }
                }
            } }
        }
    }

    fn link_to(&self, bot: &BotReport) -> Markup {
        html! { a href=(self.files[bot.entrant]) { (shown_name(&bot.name)) } }
    }

    fn page(&self, title: &str, body: &Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body { main {
                    h1 { (title) }
                    p { (self.report.heading()) "." }
                    (body)
                } }
            }
        }
    }
}
