//! One bot's page. It has no other bot's faults or last words.

use std::path::Path;

use maud::{Markup, html};

use super::{Pages, plots};
use crate::bot::entrant::shown_name;
use crate::output::FRONT_PAGE;
use crate::play::retirement::FAULTS_TO_RETIRE;
use crate::report::BotReport;
use crate::report::highlights::highlights;
use crate::report::ranking::{percent, share_against};
use crate::report::text::count;

/// The most different faults that a page shows.
const FAULTS_SHOWN: usize = 10;

/// A fault with its last words, where it first came, and how often.
struct SeenFault<'a> {
    complaint: &'a str,
    game: u64,
    times: usize,
}

impl Pages<'_> {
    pub(super) fn of_bot(&self, bot: &BotReport) -> Markup {
        let faults = self.faults_of(bot.entrant);
        let games = highlights(self.contest, &self.played.results, Some(bot.entrant));
        let body = html! {
            p { a href=(FRONT_PAGE) { "All the results" } }
            pre { (bot.figures().join("\n")) }
            @if let Some(shooting) = &bot.shooting { (plots::shots(shooting)) }
            @if self.contest.is_tournament() { (self.opponents_of(bot)) }
            h2 { "Faults" }
            @match (&bot.retired, faults.is_empty()) {
                (Some(cause), true) => pre { (cause) },
                (Some(_), false) => p { "It failed " (FAULTS_TO_RETIRE) " games in a row, and so lost the rest of its games." },
                (None, true) => p { "It had none." },
                (None, false) => {},
            }
            @for fault in faults.iter().take(FAULTS_SHOWN) {
                p { (count(fault.times, "time")) ", as in game " (fault.game + 1) ":" }
                pre { (fault.complaint) }
            }
            @if faults.len() > FAULTS_SHOWN { p { "And " (count(faults.len() - FAULTS_SHOWN, "more fault")) "." } }
            @if !games.is_empty() {
                h2 { "Games worth opening" }
                p { "Open one with " code { "battleship review FILE" } "." }
                ul { @for game in &games { li { (self.link_to_record(Path::new(&game.file))) ": " (game.why) } } }
            }
        };
        self.page(&shown_name(&bot.name), &body)
    }

    fn opponents_of(&self, bot: &BotReport) -> Markup {
        html! {
            h2 { "Against each bot" }
            table {
                tr { th scope="col" { "Opponent" } th scope="col" { "Points" } }
                @for other in &self.report.bots {
                    @if let Some(share) = share_against(self.report, &bot.name, &other.name) {
                        tr { th scope="row" { (shown_name(&other.name)) } td { (percent(share)) } }
                    }
                }
            }
        }
    }

    /// The faults in the games that it played, with those that read the same as one.
    fn faults_of(&self, entrant: usize) -> Vec<SeenFault<'_>> {
        let mut faults: Vec<SeenFault> = Vec::new();
        for results in &self.played.results {
            for (result, game) in results.of(entrant).zip(&results.games) {
                let Some(complaint) = result.complaint.as_deref().filter(|_| result.was_played)
                else {
                    continue;
                };
                match faults.iter_mut().find(|seen| seen.complaint == complaint) {
                    Some(seen) => seen.times += 1,
                    None => faults.push(SeenFault {
                        complaint,
                        game: game.game,
                        times: 1,
                    }),
                }
            }
        }
        faults
    }

    /// A record outside the report's folder is only named, since it would not be handed out with the page.
    fn link_to_record(&self, file: &Path) -> Markup {
        match file.strip_prefix(self.folder) {
            Ok(inside) => {
                let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
                html! { a href={ "./" (parts.join("/")) } download { (inside.display()) } }
            }
            Err(_) => html! { code { (file.display()) } },
        }
    }
}
