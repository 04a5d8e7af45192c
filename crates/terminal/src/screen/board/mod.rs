//! Drawing one board.

pub mod geometry;
pub mod palette;
mod tile;

use battleship_language::t;
use battleship_protocol::messages::rules::headings;
use battleship_protocol::{Heat, Mark, PlacedShip, Waters, whole_percent};
use battleship_rules::{Cell, CellSet, RuleSet};
use battleship_text::{columns, plain};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};
use unicode_width::UnicodeWidthChar;

use super::theme::{self, Theme};
use geometry::Geometry;
use palette::{Owner, Palette};
use tile::Tile;

/// A cell this wide has room for one digit.
const NARROW: u16 = 2;
/// A cell this wide has room for two digits, or for one character in brackets.
const MEDIUM: u16 = 3;

pub const PICKED: char = '◎';
pub const REJECTED: char = '?';
/// What stands for odds of 100% in a cell too narrow for three digits.
pub const CERTAIN: char = '!';

/// A ship that is being moved.
#[derive(Clone, Copy)]
pub struct ShipPreview {
    pub cells: CellSet,
    /// Whether the ship may be put there.
    pub fits: bool,
}

pub struct Board<'a> {
    pub rules: &'a RuleSet,
    pub waters: &'a Waters,
    pub cursor: Option<Cell>,
    /// The cells of a salvo being chosen.
    pub picked: &'a [Cell],
    /// The odds to lay over the open cells.
    pub heat: Option<&'a Heat>,
    pub starred: &'a [Cell],
    /// The cells that bear out a review's reason.
    pub shown: &'a [Cell],
    /// The cell that a better one is sought for.
    pub rejected: Option<Cell>,
    pub preview: Option<ShipPreview>,
    /// Cells lit for this frame of an animation.
    pub flash: CellSet,
    /// Cells whose shots are not to be shown yet.
    pub in_flight: CellSet,
    pub owner: Owner,
}

impl<'a> Board<'a> {
    pub fn new(rules: &'a RuleSet, waters: &'a Waters) -> Self {
        Self {
            rules,
            waters,
            cursor: None,
            picked: &[],
            heat: None,
            starred: &[],
            shown: &[],
            rejected: None,
            preview: None,
            flash: CellSet::EMPTY,
            in_flight: CellSet::EMPTY,
            owner: Owner::Enemy,
        }
    }

    pub fn draw(
        &self,
        block: Block,
        area: Rect,
        scale: Size,
        buffer: &mut Buffer,
        theme: Theme,
    ) -> Geometry {
        let inside = block.inner(area);
        block.render(area, buffer);
        let geometry = Geometry::new(self.rules, inside, scale);
        let margin = geometry::margin(self.rules);
        let [rows, columns] = headings(self.rules);
        let mut put = |line: Line, x, y, width| {
            line.render(Rect::new(x, y, width, 1).intersection(inside), buffer)
        };
        for cell in self.rules.board().iter() {
            let place = geometry.area_of(cell);
            if cell.row() == 0 {
                put(
                    self.column_heading(cell.column(), &columns, scale),
                    place.x,
                    inside.y,
                    place.width,
                );
            }
            if cell.column() == 0 {
                put(
                    self.row_heading(cell.row(), &rows),
                    place.x - margin - 1,
                    place.y + (scale.height - 1) / 2,
                    margin,
                );
            }
            for (y, line) in (place.y..).zip(self.tile(cell, scale, theme).lines()) {
                put(line, place.x, y, place.width);
            }
        }
        geometry
    }

    fn column_heading(&self, column: usize, headings: &[String], scale: Size) -> Line<'static> {
        let mut label = headings[column].clone();
        // A narrow column has room only for the last digit of its heading.
        if scale.width == NARROW {
            label = label.pop().into_iter().collect();
        }
        let heading = Line::from(columns::to_right(&label, usize::from(scale.width / 2 + 1)));
        match self.cursor {
            Some(cursor) if cursor.column() == column => heading.bold().fg(theme::ACCENT),
            _ => heading.dim(),
        }
    }

    fn row_heading(&self, row: usize, headings: &[String]) -> Line<'static> {
        let heading = Line::from(headings[row].clone()).right_aligned();
        match self.cursor {
            Some(cursor) if cursor.row() == row => heading.bold().fg(theme::ACCENT),
            _ => heading.dim(),
        }
    }

    fn tile(&self, cell: Cell, scale: Size, theme: Theme) -> Tile {
        let palette = Palette::new(theme, self.owner);
        let has_landed = !self.in_flight.contains(cell);
        let mark = if has_landed {
            self.waters.mark(cell)
        } else {
            Mark::Water
        };
        let ship = self
            .waters
            .ship_at(cell)
            .filter(|_| has_landed || self.owner == Owner::Viewer);
        let colour = palette.colour(mark, ship.is_some());
        let preview = self.preview.filter(|preview| preview.cells.contains(cell));
        let heat = self.heat.filter(|_| mark == Mark::Water);
        let (text, style) = if let Some(preview) = preview {
            preview_look(preview, theme)
        } else if self.picked.contains(&cell) {
            (
                PICKED.into(),
                Style::new().fg(theme::ACCENT).reversed().bold(),
            )
        } else if self.rejected == Some(cell) {
            (
                REJECTED.into(),
                Style::new().fg(theme::DANGER).reversed().bold(),
            )
        } else if let Some(heat) = heat {
            (
                odds_label(heat.at(cell), scale),
                palette.heat(heat.warmth(cell)),
            )
        } else if is_solid(mark, ship, theme) {
            (
                self.glyph(cell, mark, ship, theme).into(),
                palette.solid(colour),
            )
        } else if self.shown.contains(&cell) {
            (self.glyph(cell, mark, ship, theme).into(), palette.shown())
        } else {
            (
                self.glyph(cell, mark, ship, theme).into(),
                palette.sea(cell).fg(colour),
            )
        };

        let filler = if mark == Mark::Empty && !theme.is_ascii() {
            theme.glyph(mark)
        } else {
            ' '
        };
        let mut tile = Tile::filled(scale, filler, style);
        if is_solid(mark, ship, theme) && preview.is_none() {
            let cells = ship.map_or(CellSet::EMPTY, PlacedShip::cells);
            tile.round_corners(cell, cells, colour, palette.sea(cell));
        }
        let is_cursor = self.cursor == Some(cell);
        // Two digits would overwrite a bracket of the cursor, so they are left to the status line.
        let is_crowded =
            is_cursor && heat.is_some() && scale.width == MEDIUM && text.chars().count() > 1;
        tile.write(if is_crowded { " " } else { &text });

        if is_cursor {
            tile.bracket(['[', ']']);
        } else if self.starred.contains(&cell) {
            tile.bracket(['*', '*']);
        } else if self.shown.contains(&cell) {
            tile.bracket(['<', '>']);
        } else if self.waters.last == Some(cell) {
            tile.bracket(['(', ')']);
        }
        if self.flash.contains(cell) || is_cursor && preview.is_none() {
            tile.highlight();
        }
        tile
    }

    /// A cell's symbol. A ship shows its letter wherever the viewer knows which ship it is, except on their own hit
    /// cells.
    fn glyph(&self, cell: Cell, mark: Mark, ship: Option<&PlacedShip>, theme: Theme) -> char {
        let letter = self.waters.struck_at(cell).map(|ship| ship.letter);
        let letter = letter.filter(|letter| letter.width() == Some(1));
        match mark {
            Mark::Water | Mark::Empty if ship.is_some() => {
                letter.filter(|_| !theme.is_ascii()).unwrap_or(theme.hull())
            }
            Mark::Hit if self.owner == Owner::Enemy => {
                plain::named_hit(self.rules, self.waters, cell).unwrap_or(theme.glyph(mark))
            }
            _ => theme.glyph(mark),
        }
    }
}

/// Ships and hits are drawn as blocks of colour, where there are the characters to round them off.
fn is_solid(mark: Mark, ship: Option<&PlacedShip>, theme: Theme) -> bool {
    !theme.is_ascii() && (mark.is_hit() || ship.is_some())
}

fn preview_look(preview: ShipPreview, theme: Theme) -> (String, Style) {
    if preview.fits {
        (theme.hull().into(), theme::AIM)
    } else {
        ("!".into(), Style::new().fg(theme::DANGER).reversed().bold())
    }
}

/// The odds in percent, or in tens of percent where a cell has room for one digit.
fn odds_label(chance: f64, scale: Size) -> String {
    match whole_percent(chance) {
        // A zero would look like a miss.
        0 => "-".into(),
        100 if scale.width <= MEDIUM => CERTAIN.into(),
        percent if scale.width == NARROW => (percent / 10).to_string(),
        percent => format!("{percent:2}"),
    }
}

/// What the odds on a board of this scale mean.
pub fn odds_key(scale: Size) -> String {
    let numbers = if scale.width == NARROW {
        t!("screen-odds-in-tenths")
    } else {
        t!("key-odds")
    };
    let none = t!("screen-odds-none");
    if scale.width <= MEDIUM {
        format!(
            "{numbers} - {none}, {CERTAIN} {}",
            t!("screen-odds-certain")
        )
    } else {
        format!("{numbers} - {none}")
    }
}
