//! A page of text that scrolls: help, the rules, the standings.

use battleship_rules::RuleSet;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Widget, Wrap};

use super::app::{Context, Go, Screen};
use super::keys::{self, Key};
use super::theme::{self, Theme};
use crate::league::Division;
use crate::present::marks::Mark;
use crate::present::{league, list, rules};

pub struct Page {
    title: String,
    lines: Vec<Line<'static>>,
    /// Whether a key to the marks follows the lines.
    legend: bool,
    top: usize,
}

impl Page {
    pub fn text(title: &str, lines: impl IntoIterator<Item = String>) -> Self {
        Self {
            title: title.into(),
            lines: lines.into_iter().map(Line::from).collect(),
            legend: false,
            top: 0,
        }
    }

    pub fn rules(rules: &RuleSet) -> Self {
        let aiming = format!(
            "Aim with the arrows, by clicking, or by typing a cell such as {}. Enter fires, and so does a second click.",
            rules::example_cell(rules)
        );
        let paragraphs = rules::explanation(rules)
            .into_iter()
            .chain([aiming])
            .flat_map(|text| [text, String::new()]);
        Self {
            legend: true,
            ..Self::text(&format!("The rules of {}", rules.name()), paragraphs)
        }
    }

    pub fn help() -> Self {
        let lines = [
            "Find and sink the hidden fleet before yours is sunk.",
            "",
            "The keys that work are always on the bottom line, and can be clicked. In a game, ? explains the rules in play.",
            "",
            "Every shot is saved as it is fired. Leave whenever you like, and continue from the home screen. Ctrl-C quits from anywhere.",
            "",
            "After a game, the review grades each shot by the odds that it had.",
            "",
            "battleship --plain   line mode, which suits screen readers",
            "battleship serve     play a friend by link, in a browser",
            "battleship odds      advice for a game on a real board",
            "battleship --help    everything else",
        ];
        Self::text("Help", lines.map(String::from))
    }

    pub fn standings(divisions: &[Division]) -> Self {
        let mut page = Self::text(
            "Standings",
            divisions.is_empty().then(|| league::NO_STANDINGS.into()),
        );
        for table in divisions.iter().map(league::standings) {
            page.lines
                .push(Line::from(table.title.clone()).bold().fg(theme::ACCENT));
            let line = |(index, text)| {
                if index == 0 {
                    Line::from(text).dim()
                } else {
                    Line::from(text)
                }
            };
            page.lines.extend(
                table
                    .lines()
                    .into_iter()
                    .enumerate()
                    .map(line)
                    .chain([Line::default()]),
            );
        }
        page
    }
}

impl Screen for Page {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group(keys::SCROLLING, "↑↓", "scroll"),
            Key::back("back"),
        ]
    }

    fn press(&mut self, key: KeyCode, _: &mut Context) -> anyhow::Result<Go> {
        self.top = keys::scrolled(self.top, key, 10, u16::MAX.into());
        Ok(if keys::SCROLLING.contains(&key) {
            Go::Stay
        } else {
            Go::Back
        })
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> anyhow::Result<Go> {
        keys::wheel(mouse).map_or(Ok(Go::Stay), |key| self.press(key, context))
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let marks = [Mark::Water, Mark::Miss, Mark::Hit, Mark::Sunk, Mark::Empty];
        let legend = list(marks.map(|mark| format!("[{}] {}", theme.glyph(mark), mark.word())));
        let legend = self
            .legend
            .then(|| Line::from(format!("{legend}. The last shot is in (parentheses).")));
        let text = Paragraph::new(self.lines.iter().cloned().chain(legend).collect::<Vec<_>>())
            .wrap(Wrap { trim: false });
        let width = area.width.min(104);
        let height = text.line_count(width - 4);
        let area = theme::centred(
            area,
            width,
            height.min(usize::from(area.height - 2)) as u16 + 2,
        );
        let hidden = height - usize::from(area.height - 2);
        self.top = self.top.min(hidden);
        let more = Line::from(if self.top < hidden { " ↓ more " } else { "" }).right_aligned();
        let block = theme::panel(&self.title, false)
            .padding(Padding::horizontal(1))
            .title_bottom(more);
        text.scroll((self.top as u16, 0))
            .block(block)
            .render(area, buffer);
    }
}
