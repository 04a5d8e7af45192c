//! The colours of a board. With 256 colours the board has its own background, so it looks the same on light and dark
//! terminals.

use battleship_protocol::Mark;
use battleship_rules::Cell;
use ratatui::style::{Color, Style};

use crate::screen::theme::{self, Colours, Theme};

/// Chequered, so that the eye can follow a row or a column.
const SEA: [Color; 2] = [Color::Indexed(24), Color::Indexed(25)];
const LIGHT_BLUE: Color = Color::Indexed(74);
const WHITE: Color = Color::Indexed(231);
const GREY: Color = Color::Indexed(250);
const BLACK: Color = Color::Indexed(16);
const ORANGE: Color = Color::Indexed(214);
const RED: Color = Color::Indexed(203);
const BROWN: Color = Color::Indexed(137);
const NAVY: Color = Color::Indexed(17);
/// From the coldest cell to the likeliest.
const HEAT: [u8; 12] = [18, 19, 55, 91, 127, 162, 167, 203, 209, 215, 221, 228];
/// From this step of the heat map on, the background is light and needs dark text.
const FIRST_LIGHT_HEAT: usize = 6;

/// Whose fleet a board holds, which decides the colour of its hits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Enemy,
    Viewer,
}

#[derive(Clone, Copy)]
pub struct Palette {
    has_256_colours: bool,
    owner: Owner,
}

impl Palette {
    pub fn new(theme: Theme, owner: Owner) -> Self {
        Self {
            has_256_colours: theme.colours == Colours::Rich && !theme.is_ascii(),
            owner,
        }
    }

    /// A cell's background.
    pub fn sea(self, cell: Cell) -> Style {
        if self.has_256_colours {
            Style::new().bg(SEA[(cell.row() + cell.column()) % SEA.len()])
        } else {
            Style::new()
        }
    }

    /// The colour of a mark, or of a ship's cell that has it.
    pub fn colour(self, mark: Mark, has_ship: bool) -> Color {
        let (basic, rich) = match mark {
            Mark::Water | Mark::Empty if has_ship => (theme::HULL, GREY),
            Mark::Water | Mark::Empty => (theme::WATER, LIGHT_BLUE),
            Mark::Miss => (Color::Reset, WHITE),
            Mark::Hit if self.owner == Owner::Viewer => (theme::DANGER, RED),
            Mark::Hit => (Color::Yellow, ORANGE),
            Mark::Sunk => (theme::WRECK, BROWN),
        };
        if self.has_256_colours { rich } else { basic }
    }

    /// A block of a colour, with dark text on it.
    pub fn solid(self, colour: Color) -> Style {
        if self.has_256_colours {
            Style::new().fg(BLACK).bg(colour)
        } else {
            Style::new().fg(colour).reversed()
        }
    }

    /// Open water that a review points out.
    pub fn shown(self) -> Style {
        if self.has_256_colours {
            Style::new().fg(BLACK).bg(LIGHT_BLUE)
        } else {
            Style::new().fg(theme::ACCENT).bold()
        }
    }

    /// `warmth` is a cell's chance as a share of the likeliest cell's.
    pub fn heat(self, warmth: f64) -> Style {
        if !self.has_256_colours {
            return match warmth {
                0.92.. => Style::new().fg(Color::Black).bg(Color::Cyan).underlined(),
                0.75.. => Style::new().fg(theme::ACCENT).bold(),
                0.5.. => Style::new(),
                _ => Style::new().dim(),
            };
        }
        if warmth <= 0.0 {
            return Style::new().fg(LIGHT_BLUE).bg(NAVY);
        }
        // Most cells are fairly warm, so the steps are closer together at the top.
        let step = ((warmth * warmth * HEAT.len() as f64) as usize).min(HEAT.len() - 1);
        let text = if step < FIRST_LIGHT_HEAT {
            WHITE
        } else {
            BLACK
        };
        Style::new().fg(text).bg(Color::Indexed(HEAT[step]))
    }
}
