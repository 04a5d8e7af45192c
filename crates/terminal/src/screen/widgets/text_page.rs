//! A page of text that scrolls: help, the rules, the standings.

use anyhow::Result;
use battleship_protocol::messages::league::Listing;
use battleship_protocol::messages::{league, list, play, rules};
use battleship_protocol::{Firing, Mark};
use battleship_rules::RuleSet;
use battleship_text::columns;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Widget, Wrap};

use crate::screen::input::keys::{self, Key};
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::theme::{self, Theme};

const LINES_PER_PAGE: usize = 10;
const HELP: &str = "\
Find and sink the hidden fleet before yours is sunk.

The keys that work are always on the bottom line, and can be clicked. In a game, ? explains the rules in play.

Every shot is saved as it is fired. Leave whenever you like, and continue from the home screen. \
Ctrl-C quits from anywhere.

After a game, the review says which shots were wasted and why, and lets you try the costliest again.

battleship --plain   line mode
battleship --speech  line mode for a screen reader
battleship serve     play a friend by link, in a browser
battleship odds      advice for a game on a real board
battleship --help    everything else";

pub struct TextScreen {
    title: String,
    lines: Vec<Line<'static>>,
    /// Whether a key to the marks follows the lines.
    has_legend: bool,
    top: usize,
}

impl TextScreen {
    pub fn new(title: &str, lines: impl IntoIterator<Item = String>) -> Self {
        Self {
            title: title.into(),
            lines: lines.into_iter().map(Line::from).collect(),
            has_legend: false,
            top: 0,
        }
    }

    pub fn help() -> Self {
        Self::new("Help", HELP.lines().map(String::from))
    }

    pub fn rules(rules: &RuleSet) -> Self {
        let mut paragraphs = rules::explanation(rules);
        paragraphs.push(format!(
            "Aim with the arrows, by clicking, or by typing a cell such as {}. \
             Enter fires, and so does a second click.",
            rules::example_cell(rules)
        ));
        let title = format!("The rules of {}", rules.name());
        Self {
            has_legend: true,
            ..Self::new(&title, spaced(paragraphs))
        }
    }

    /// The fleets, and then the rounds, the latest first.
    pub fn ships_and_rounds(firing: &Firing) -> Self {
        let rounds = play::rounds(firing).into_iter().rev();
        Self::new(
            "Ships and rounds",
            spaced(play::fleets(firing)).chain(rounds),
        )
    }

    pub fn listing(listing: &Listing) -> Self {
        Self::new(&listing.title, columns::lines(listing))
    }

    pub fn standings(listings: Vec<Listing>) -> Self {
        let mut screen = Self::new("Standings", []);
        if listings.is_empty() {
            screen.lines.push(league::NO_STANDINGS.into());
        }
        for listing in listings {
            let mut rows = columns::lines(&listing).into_iter().map(Line::from);
            screen
                .lines
                .push(Line::from(listing.title).bold().fg(theme::ACCENT));
            screen
                .lines
                .extend(rows.next().map(|headings| headings.dim()));
            screen.lines.extend(rows);
            screen.lines.push(Line::default());
        }
        screen
    }
}

/// Each paragraph, with a blank line after it.
fn spaced(paragraphs: Vec<String>) -> impl Iterator<Item = String> {
    paragraphs
        .into_iter()
        .flat_map(|text| [text, String::new()])
}

fn legend(theme: Theme) -> Line<'static> {
    let marks = Mark::ALL.map(|mark| format!("[{}] {}", theme.glyph(mark), play::mark(mark)));
    format!("{}. The last shot is in (parentheses).", list(marks)).into()
}

impl Screen for TextScreen {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group(keys::SCROLLING, "↑↓", "scroll"),
            Key::back("back"),
        ]
    }

    fn on_key(&mut self, key: KeyCode, _: &mut Context) -> Result<Transition> {
        if keys::is_back(key) {
            return Ok(Transition::Back);
        }
        // `draw` clamps this, since the text's length is known only after wrapping.
        self.top = keys::scrolled(self.top, key, LINES_PER_PAGE, u16::MAX.into());
        Ok(Transition::Stay)
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let mut lines = self.lines.clone();
        if self.has_legend {
            lines.push(legend(theme));
        }
        let text = Paragraph::new(lines).wrap(Wrap { trim: false });
        let width = area.width.min(theme::WIDEST_TEXT);
        let length = text.line_count(width - theme::PADDED_BORDERS);
        let in_view = length.min(usize::from(area.height - theme::BORDERS));
        let hidden = length - in_view;
        self.top = self.top.min(hidden);

        let more = Line::from(if self.top < hidden { " ↓ more " } else { "" }).right_aligned();
        let block = theme::panel(&self.title)
            .padding(Padding::horizontal(1))
            .title_bottom(more);
        let area = theme::centred(area, width, in_view as u16 + theme::BORDERS);
        text.scroll((self.top as u16, 0))
            .block(block)
            .render(area, buffer);
    }
}
