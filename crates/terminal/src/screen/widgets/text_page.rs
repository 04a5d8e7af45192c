//! A page of text that scrolls: help, the rules, the standings.

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::messages::league::Listing;
use battleship_protocol::messages::names;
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

use super::viewport;
use crate::screen::input::keys::{self, Key};
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::theme::{self, Theme};

const LINES_PER_PAGE: usize = 10;

pub struct TextScreen {
    title: String,
    lines: Vec<Line<'static>>,
    /// Whether a key to the marks follows the lines.
    has_legend: bool,
    top: usize,
}

impl TextScreen {
    pub fn new(title: String, lines: impl IntoIterator<Item = String>) -> Self {
        Self {
            title,
            lines: lines.into_iter().map(Line::from).collect(),
            has_legend: false,
            top: 0,
        }
    }

    pub fn help() -> Self {
        Self::new(t!("menu-help"), t!("screen-help").lines().map(String::from))
    }

    pub fn rules(rules: &RuleSet) -> Self {
        let mut paragraphs = rules::explanation(rules);
        paragraphs.push(t!(
            "screen-how-to-aim",
            example = rules::example_cell(rules)
        ));
        let title = t!("rules-of", rules = names::rule_set(rules.name()));
        Self {
            has_legend: true,
            ..Self::new(title, spaced(paragraphs))
        }
    }

    /// The fleets, and then the rounds, the latest first.
    pub fn ships_and_rounds(firing: &Firing) -> Self {
        let rounds = play::rounds(firing).into_iter().rev();
        Self::new(
            t!("screen-ships-and-rounds"),
            spaced(play::fleets(firing)).chain(rounds),
        )
    }

    pub fn listing(listing: &Listing) -> Self {
        Self::new(listing.title.clone(), columns::lines(listing))
    }

    pub fn standings(listings: Vec<Listing>) -> Self {
        let mut screen = Self::new(t!("menu-standings"), []);
        if listings.is_empty() {
            screen.lines.push(league::no_standings().into());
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
    t!("screen-legend", marks = list(marks)).into()
}

impl Screen for TextScreen {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group(keys::SCROLLING, "↑↓", t!("do-scroll")),
            Key::back(t!("do-back")),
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

        let more = if self.top < hidden {
            viewport::more('↓')
        } else {
            Line::default()
        };
        let block = theme::panel(&self.title)
            .padding(Padding::horizontal(1))
            .title_bottom(more);
        let area = theme::centred(area, width, in_view as u16 + theme::BORDERS);
        text.scroll((self.top as u16, 0))
            .block(block)
            .render(area, buffer);
    }
}
