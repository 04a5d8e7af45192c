//! Drawing the rule editor: its controls, and beside them the rules in words.

use std::ops::Range;

use battleship_language::t;
use battleship_protocol::house::Control;
use battleship_protocol::messages::rules::explanation;
use battleship_rules::{RuleSet, excerpt};
use battleship_text::columns;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Padding, Paragraph, Widget, Wrap};

use crate::screen::theme::{self, Theme};
use crate::screen::widgets::name_input::NameInput;
use crate::screen::widgets::viewport::{self, Viewport};

const LABEL_WIDTH: usize = 19;
const VALUE_WIDTH: usize = 18;
/// The columns of the two arrows, in a row that has a pointer, a label, and then its value between them.
const LEFT_ARROW: usize = 1 + LABEL_WIDTH;
const RIGHT_ARROW: usize = LEFT_ARROW + VALUE_WIDTH + 3;
/// The column at which a grid starts, and the width of each of its squares.
const GRID_START: usize = LEFT_ARROW + 1;
const SQUARE_WIDTH: usize = 3;
const CONTROLS_WIDTH: u16 = RIGHT_ARROW as u16 + 1 + theme::BORDERS;

pub struct EditorView<'a> {
    pub name: &'a NameInput,
    pub controls: &'a [Control],
    /// The name is row 0, and the controls follow.
    pub focused_row: usize,
    /// The cursor on the focused control's grid, while a ship is being drawn.
    pub pen: Option<(usize, usize)>,
    pub theme: Theme,
    pub rules: Option<RuleSet>,
    pub problem: Option<String>,
}

/// Where the rows were drawn.
#[derive(Default)]
pub struct EditorLayout {
    list: Viewport,
    /// The row on each line; `None` for a heading.
    rows: Vec<Option<usize>>,
    /// The lines of each grid.
    grids: Vec<Range<usize>>,
}

impl EditorLayout {
    pub fn row_at(&self, point: Position) -> Option<usize> {
        *self.rows.get(self.list.row_at(point)?)?
    }

    /// The row and column of a grid's square.
    pub fn square_at(&self, point: Position) -> Option<(usize, usize)> {
        let line = self.list.row_at(point)?;
        let grid = self.grids.iter().find(|grid| grid.contains(&line))?;
        let column =
            usize::from(point.x - self.list.area.x).checked_sub(GRID_START)? / SQUARE_WIDTH;
        (column < grid.len()).then_some((line - grid.start, column))
    }

    /// The arrow key that a click stands for, if it is on or next to one of a row's arrows.
    pub fn arrow_at(&self, point: Position) -> Option<KeyCode> {
        let column = usize::from(point.x - self.list.area.x);
        if column.abs_diff(LEFT_ARROW) <= 1 {
            Some(KeyCode::Left)
        } else if column.abs_diff(RIGHT_ARROW) <= 1 {
            Some(KeyCode::Right)
        } else {
            None
        }
    }
}

impl EditorView<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, layout: &mut EditorLayout) {
        let area = theme::centred(area, theme::WIDEST_TEXT, area.height);
        let widths = [Constraint::Length(CONTROLS_WIDTH), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(widths).areas(area);
        self.draw_controls(left, buffer, layout);
        self.draw_explanation(right, buffer);
    }

    fn draw_controls(&self, area: Rect, buffer: &mut Buffer, layout: &mut EditorLayout) {
        let mut name = self.label_of(0, &t!("screen-rules-name"));
        name.extend(self.name.spans(self.focused_row == 0));
        let mut lines = vec![name];
        layout.rows = vec![Some(0)];
        layout.grids.clear();
        let mut row = 0;
        for group in self.controls.chunk_by(|one, next| one.group == next.group) {
            lines.push(Line::from(format!(" {}", group[0].heading)).dim());
            layout.rows.push(None);
            for control in group {
                row += 1;
                lines.extend(self.lines_of(row, control));
                layout
                    .grids
                    .push(lines.len()..lines.len() + control.grid.len());
                lines.extend(self.grid_of(row, control));
                layout.rows.resize(lines.len(), Some(row));
            }
        }

        let block = theme::focused_panel(t!("screen-rules-change"));
        let focused = Some(self.focused_row);
        let focused_line = layout.rows.iter().rposition(|&row| row == focused);
        layout.list.draw(
            Text::from(lines),
            focused_line.unwrap_or(0),
            block,
            area,
            buffer,
        );
    }

    fn label_of(&self, row: usize, label: &str) -> Line<'static> {
        let label = columns::pad(label, LABEL_WIDTH);
        if row == self.focused_row {
            Line::from(format!("▸{label}").bold().fg(theme::ACCENT))
        } else {
            Line::from(format!(" {label}"))
        }
    }

    /// A long label or value goes on in the lines below.
    fn lines_of(&self, row: usize, control: &Control) -> Vec<Line<'static>> {
        let arrow = |symbol: &'static str, has_more: bool| match has_more {
            true if row == self.focused_row => symbol.bold().fg(theme::ACCENT),
            true => symbol.dim(),
            false => " ".into(),
        };
        let labels = columns::wrapped(&control.label, LABEL_WIDTH);
        let values = columns::wrapped(&excerpt(&control.chosen().label, 40), VALUE_WIDTH);
        let value = columns::pad(&values[0], VALUE_WIDTH);
        let mut line = self.label_of(row, &labels[0]);
        line.extend([
            arrow("←", control.chosen > 0),
            format!(" {value} ").into(),
            arrow("→", control.chosen + 1 < control.options.len()),
        ]);
        let mut lines = vec![line];
        for index in 1..labels.len().max(values.len()) {
            let [label, value] =
                [&labels, &values].map(|parts| parts.get(index).map_or("", String::as_str));
            lines.push(format!(" {}  {value}", columns::pad(label, LABEL_WIDTH)).into());
        }
        lines
    }

    fn grid_of(&self, row: usize, control: &Control) -> Vec<Line<'static>> {
        let pen = self.pen.filter(|_| row == self.focused_row);
        let mut lines = Vec::new();
        for (y, squares) in control.grid.iter().enumerate() {
            let mut line = Line::from(" ".repeat(GRID_START));
            for (x, &is_ship) in squares.iter().enumerate() {
                let mark = if is_ship { self.theme.hull() } else { '.' };
                line.push_span(if pen == Some((y, x)) {
                    format!("[{mark}]").bold().fg(theme::ACCENT)
                } else {
                    format!(" {mark} ").into()
                });
            }
            lines.push(line);
        }
        lines
    }

    fn draw_explanation(&self, area: Rect, buffer: &mut Buffer) {
        let mut paragraphs = Vec::new();
        if let Some(problem) = &self.problem {
            paragraphs.push(Line::from(problem.clone()).bold().fg(theme::DANGER));
        }
        if let Some(rules) = &self.rules {
            paragraphs.extend(explanation(rules).into_iter().map(Line::from));
        }
        let mut block = theme::panel(t!("screen-rules-in-words")).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let wrapped = |lines: Vec<Line<'static>>| Paragraph::new(lines).wrap(Wrap { trim: true });

        let spaced = paragraphs
            .iter()
            .flat_map(|paragraph| [paragraph.clone(), Line::default()]);
        let mut text = wrapped(spaced.collect());
        if text.line_count(inside.width) > usize::from(inside.height) + 1 {
            text = wrapped(paragraphs);
        }
        // If the text still does not fit, it scrolls to its end while one of the later controls has the focus.
        let hidden = text
            .line_count(inside.width)
            .saturating_sub(usize::from(inside.height) + 1);
        let shows_end = self.problem.is_none() && 2 * self.focused_row > self.controls.len();
        let top = if shows_end && hidden > 0 {
            hidden + 1
        } else {
            0
        };
        if top > 0 {
            block = block.title_top(viewport::more('↑'));
        } else if hidden > 0 {
            block = block.title_bottom(viewport::more('↓'));
        }
        text.scroll((top as u16, 0))
            .block(block)
            .render(area, buffer);
    }
}
