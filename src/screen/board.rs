//! Drawing one board, at the largest size that fits.

use battleship_engine::Odds;
use battleship_rules::{Cell, CellSet, Direction, RuleSet, Ship};
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::theme::{self, Theme};
use crate::present::marks::{Mark, Waters};

/// The sizes that a cell comes in, largest first.
const SCALES: [Size; 4] = [
    Size::new(7, 3),
    Size::new(5, 2),
    Size::new(3, 1),
    Size::new(2, 1),
];

/// Where a board's cells were drawn.
#[derive(Clone, Copy, Default)]
pub struct Geometry {
    cells: Rect,
    scale: Size,
}

impl Geometry {
    pub fn cell_at(self, point: Position) -> Option<Cell> {
        let (x, y) = self
            .cells
            .contains(point)
            .then(|| (point.x - self.cells.x, point.y - self.cells.y))?;
        Cell::new(
            (y / self.scale.height).into(),
            (x / self.scale.width).into(),
        )
    }

    fn area_of(self, cell: Cell) -> Rect {
        let Size { width, height } = self.scale;
        Rect::new(
            self.cells.x + cell.column() as u16 * width,
            self.cells.y + cell.row() as u16 * height,
            width,
            height,
        )
    }
}

fn margin(rules: &RuleSet) -> u16 {
    rules
        .coordinates()
        .row_label(rules.rows() - 1, rules)
        .len()
        .max(2) as u16
}

/// The size of a board with its headings and its box.
pub fn outer(rules: &RuleSet, scale: Size) -> Size {
    Size::new(
        rules.columns() as u16 * scale.width + margin(rules) + 4,
        rules.rows() as u16 * scale.height + 3,
    )
}

/// The largest scale at which the board fits the room. A tall cell is used only if `spare` rows are left over too.
pub fn scale(rules: &RuleSet, room: Size, spare: u16) -> Size {
    let fits = |&scale: &Size| {
        let outer = outer(rules, scale);
        outer.width <= room.width
            && outer.height + if scale.height > 1 { spare } else { 0 } <= room.height
    };
    SCALES.into_iter().find(fits).unwrap_or(SCALES[3])
}

/// The cell that an arrow key leads to, which stops at the edge.
pub fn stepped(rules: &RuleSet, cell: Cell, key: KeyCode) -> Cell {
    let next = match key {
        KeyCode::Up => cell.offset(-1, 0),
        KeyCode::Down => cell.offset(1, 0),
        KeyCode::Left => cell.offset(0, -1),
        _ => cell.offset(0, 1),
    };
    next.filter(|&next| rules.board().contains(next))
        .unwrap_or(cell)
}

pub fn middle(rules: &RuleSet) -> Cell {
    Cell::new((rules.rows() - 1) / 2, (rules.columns() - 1) / 2).unwrap_or(Cell::from_index(0))
}

pub struct Board<'a> {
    pub waters: Waters<'a>,
    pub cursor: Option<Cell>,
    /// The cells of a salvo being chosen.
    pub picked: &'a [Cell],
    /// The odds to lay over the open cells, and the cells to star.
    pub heat: Option<(&'a Odds, &'a [Cell])>,
    /// A ship being moved: its cells, and whether it may be put there.
    pub ghost: Option<(CellSet, bool)>,
    /// Cells lit for this frame of an animation.
    pub flash: CellSet,
}

impl<'a> Board<'a> {
    pub fn new(waters: Waters<'a>) -> Self {
        Self {
            waters,
            cursor: None,
            picked: &[],
            heat: None,
            ghost: None,
            flash: CellSet::EMPTY,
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
        let (rules, inner) = (self.waters.rules(), block.inner(area));
        block.render(area, buffer);
        let size = Size::new(
            rules.columns() as u16 * scale.width,
            rules.rows() as u16 * scale.height,
        );
        let x = inner.x
            + inner.width.saturating_sub(size.width + margin(rules) + 2) / 2
            + margin(rules)
            + 1;
        let geometry = Geometry {
            cells: Rect::new(x, inner.y + 1, size.width, size.height),
            scale,
        };
        for cell in rules.board().iter() {
            let place = geometry.area_of(cell);
            let heading = |text: String, lit: bool| {
                if lit {
                    Line::from(text).bold().fg(theme::ACCENT)
                } else {
                    Line::from(text).dim()
                }
            };
            if cell.row() == 0 {
                // Where two digits would run into the next column's, the last one stands for both.
                let label = rules.coordinates().column_label(cell.column());
                let label = if scale.width == 2 {
                    format!(" {}", &label[label.len() - 1..])
                } else {
                    format!("{label:>0$}", usize::from(scale.width / 2 + 1))
                };
                heading(
                    label,
                    self.cursor.is_some_and(|c| c.column() == cell.column()),
                )
                .render(
                    Rect {
                        y: inner.y,
                        height: 1,
                        ..place
                    }
                    .intersection(inner),
                    buffer,
                );
            }
            if cell.column() == 0 {
                let label = heading(
                    rules.coordinates().row_label(cell.row(), rules),
                    self.cursor.is_some_and(|c| c.row() == cell.row()),
                );
                let y = place.y + (scale.height - 1) / 2;
                label.right_aligned().render(
                    Rect::new(x - margin(rules) - 1, y, margin(rules), 1).intersection(inner),
                    buffer,
                );
            }
            for (y, row) in (place.y..).zip(self.face(cell, scale, theme)) {
                Line::from(row).render(
                    Rect {
                        y,
                        height: 1,
                        ..place
                    }
                    .intersection(inner),
                    buffer,
                );
            }
        }
        geometry
    }

    /// One cell's characters, row by row.
    fn face(&self, cell: Cell, scale: Size, theme: Theme) -> Vec<Vec<Span<'static>>> {
        let (width, height) = (usize::from(scale.width), usize::from(scale.height));
        let (centre, middle) = (width / 2, (height - 1) / 2);
        let (mark, ship) = (self.waters.mark(cell), self.waters.ship_at(cell));
        let heat = self.heat.filter(|_| mark == Mark::Water);
        let ghost = self
            .ghost
            .filter(|(cells, _)| cells.contains(cell))
            .map(|(_, legal)| legal);

        let colour = match mark {
            Mark::Water | Mark::Empty => theme::WATER,
            Mark::Miss => Color::Reset,
            Mark::Hit => theme::DANGER,
            Mark::Sunk => theme::WRECK,
            Mark::Ship => theme::HULL,
        };
        let solid = !theme.ascii && matches!(mark, Mark::Hit | Mark::Sunk | Mark::Ship);
        let (text, style) = match (ghost, heat, ship) {
            (Some(true), ..) => (theme.glyph(Mark::Ship).to_string(), theme::AIM),
            (Some(false), ..) => ("!".into(), Style::new().fg(theme::DANGER).reversed().bold()),
            _ if self.picked.contains(&cell) => {
                ("◎".into(), Style::new().fg(theme::ACCENT).reversed().bold())
            }
            (_, Some((odds, _)), _) => heat_face(odds, cell, width),
            (.., Some(ship)) if solid && mark == Mark::Ship => (
                initial(ship).to_string(),
                Style::new().fg(colour).reversed(),
            ),
            _ if solid => (
                theme.glyph(mark).to_string(),
                Style::new().fg(colour).reversed(),
            ),
            _ => (theme.glyph(mark).to_string(), Style::new().fg(colour)),
        };
        let filler = if mark == Mark::Empty && !theme.ascii {
            theme.glyph(mark)
        } else {
            ' '
        };
        let mut face = vec![vec![(filler, style); width]; height];
        if solid && ghost.is_none() {
            round_off(&mut face, cell, ship, Style::new().fg(colour));
        }
        // A number's last digit stands under the column's heading.
        let first = centre + 1 - text.chars().count();
        face[middle][first..]
            .iter_mut()
            .zip(text.chars())
            .for_each(|(place, character)| *place = (character, style));

        let brackets = match () {
            () if self.cursor == Some(cell) => Some(['[', ']']),
            () if heat.is_some_and(|(_, starred)| starred.contains(&cell)) => Some(['*', '*']),
            () if self.waters.last_shot() == Some(cell) => Some(['(', ')']),
            () => None,
        };
        let sides = if width > 5 {
            [1, width - 2]
        } else {
            [0, width - 1]
        };
        for (x, bracket) in sides.into_iter().zip(brackets.into_iter().flatten()) {
            if !(first..=centre).contains(&x) {
                face[middle][x] = (bracket, style.bold());
            }
        }
        let lit = self.flash.contains(cell) || self.cursor == Some(cell) && ghost.is_none();
        let span = |(character, style): (char, Style)| match character {
            '▐' | '▌' | '▄' | '▀' | '░' if lit => Span::styled(" ", theme::AIM),
            _ => Span::styled(character.to_string(), if lit { theme::AIM } else { style }),
        };
        face.into_iter()
            .map(|row| row.into_iter().map(span).collect())
            .collect()
    }
}

/// Shaves a solid cell wherever its ship does not go on, so that ships look like ships and stay apart to the eye.
fn round_off(face: &mut [Vec<(char, Style)>], cell: Cell, ship: Option<&Ship>, edge: Style) {
    let goes_on = |direction, steps| {
        ship.zip(cell.step(direction, steps))
            .is_some_and(|(ship, next)| ship.cells().contains(next))
    };
    let (width, height) = (face[0].len(), face.len());
    for (y, row) in face.iter_mut().enumerate() {
        let shaved = match y {
            0 if height > 2 && !goes_on(Direction::Down, -1) => Some('▄'),
            _ if height > 1 && y == height - 1 && !goes_on(Direction::Down, 1) => Some('▀'),
            _ => None,
        };
        shaved.into_iter().for_each(|half| row.fill((half, edge)));
        let side = |half| {
            if height > 1 {
                (' ', Style::new())
            } else {
                (half, edge)
            }
        };
        if !goes_on(Direction::Across, -1) {
            row[0] = side('▐');
        }
        if !goes_on(Direction::Across, 1) && width > 2 {
            row[width - 1] = side('▌');
        }
    }
}

/// The first letter of a ship's name, if it takes one column.
fn initial(ship: &Ship) -> char {
    let first = ship.name().as_str().chars().next();
    first
        .filter(|&first| unicode_width::UnicodeWidthChar::width(first) == Some(1))
        .unwrap_or('#')
}

/// The odds in percent, or in tens of percent where a cell has room for one digit.
fn heat_face(odds: &Odds, cell: Cell, width: usize) -> (String, Style) {
    let percent =
        ((odds.at(cell) * 100.0).round() as u32).clamp(u32::from(odds.at(cell) > 0.0), 99);
    let style = match odds.at(cell) / odds.likeliest().map_or(1.0, |best| odds.at(best)) {
        0.92.. => Style::new().fg(Color::Black).bg(Color::Cyan).underlined(),
        0.75.. => Style::new().fg(theme::ACCENT).bold(),
        0.5.. => Style::new(),
        _ => Style::new().dim(),
    };
    (
        if width == 2 {
            (percent / 10).to_string()
        } else {
            format!("{percent:2}")
        },
        style,
    )
}
