//! A list that is longer than its box.

use std::iter;

use battleship_language::t;
use battleship_text::columns;
use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Paragraph, Widget};

use crate::screen::input::mouse;

/// The note on a box's border that there is more to see that way.
pub fn more(arrow: char) -> Line<'static> {
    Line::from(format!(" {arrow} {} ", t!("screen-more"))).right_aligned()
}

/// Which rows of a list are in view. A row that is too wide takes several lines.
#[derive(Default)]
pub struct Viewport {
    /// The first line in view.
    top: usize,
    /// Where the lines were drawn.
    pub area: Rect,
    /// The row that each line is part of.
    rows: Vec<usize>,
}

impl Viewport {
    /// How many lines a list takes at a width.
    pub fn height(list: &Text, width: u16) -> u16 {
        list.iter()
            .map(|row| wrapped(row, width).len() as u16)
            .sum()
    }

    /// Scrolls no further than it takes to show the `chosen` row and a line on each side, and says where there is more.
    pub fn draw(
        &mut self,
        list: Text,
        chosen: usize,
        mut block: Block,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        self.area = block.inner(area);
        self.rows.clear();
        let mut lines = Vec::new();
        for (index, row) in list.iter().enumerate() {
            lines.extend(wrapped(row, self.area.width));
            self.rows.resize(lines.len(), index);
        }

        let first = self.rows.partition_point(|&row| row < chosen);
        let end = self.rows.partition_point(|&row| row <= chosen);
        let height = usize::from(self.area.height);
        let hidden = lines.len().saturating_sub(height);
        self.top = self.top.max((end + 1).saturating_sub(height));
        self.top = self.top.min(first.saturating_sub(1)).min(hidden);
        if self.top > 0 {
            block = block.title_top(more('↑'));
        }
        if self.top < hidden {
            block = block.title_bottom(more('↓'));
        }
        Paragraph::new(lines)
            .scroll((self.top as u16, 0))
            .block(block)
            .render(area, buffer);
    }

    /// The row of the list that is drawn at a point.
    pub fn row_at(&self, point: Position) -> Option<usize> {
        let line = self.area.contains(point).then(|| point.y - self.area.y)?;
        self.rows.get(self.top + usize::from(line)).copied()
    }

    pub fn clicked_row(&self, event: MouseEvent) -> Option<usize> {
        self.row_at(mouse::click(event)?)
    }
}

/// A row's last part wraps, under its own start.
fn wrapped<'a>(row: &Line<'a>, width: u16) -> Vec<Line<'a>> {
    let mut start = row.clone();
    let Some(last) = start.spans.pop_if(|_| row.width() > width.into()) else {
        return vec![start];
    };
    let indent = Line::from(" ".repeat(start.width()));
    let room = usize::from(width).saturating_sub(indent.width());
    let starts = iter::once(start).chain(iter::repeat(indent));
    let parts = columns::wrapped(&last.content, room).into_iter();
    let lines = starts.zip(parts);
    lines
        .map(|(start, part)| start + Span::styled(part, last.style))
        .collect()
}
