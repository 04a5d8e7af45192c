//! Colours and symbols. Only the terminal's own 16 colours are used, and text is never white, black or yellow on the
//! default background, so that light and dark terminals both read well.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use crate::present::marks::Mark;

pub const ACCENT: Color = Color::Cyan;
pub const WATER: Color = Color::Blue;
pub const HULL: Color = Color::Green;
pub const DANGER: Color = Color::Red;
pub const WRECK: Color = Color::Magenta;
pub const AIM: Style = Style::new().fg(Color::Black).bg(Color::LightYellow);

#[derive(Clone, Copy)]
pub struct Theme {
    pub ascii: bool,
    pub colour: bool,
}

impl Theme {
    pub fn glyph(self, mark: Mark) -> char {
        match mark {
            _ if self.ascii => mark.ascii(),
            Mark::Water => '·',
            Mark::Empty => '░',
            Mark::Miss => '○',
            Mark::Hit => '✕',
            Mark::Sunk => '✱',
            Mark::Ship => '■',
        }
    }

    /// Screens are drawn in full, and then reduced to what this terminal is to get.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                if cell.bg == Color::LightYellow {
                    cell.modifier |= Modifier::REVERSED;
                }
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if let Some(plain) = cell
                .symbol()
                .chars()
                .next()
                .filter(|_| self.ascii)
                .and_then(plain)
            {
                cell.set_char(plain);
            }
        }
    }
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' | '·' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' | '└' | '◎' => '+',
        '█' | '▀' | '▄' | '▐' | '▌' => '#',
        '▸' | '→' => '>',
        '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '●' | '•' => '*',
        '○' => 'o',
        _ => return None,
    })
}

/// A titled box. The one in `focus` has a heavier line as well as a colour.
pub fn panel(title: impl std::fmt::Display, focus: bool) -> Block<'static> {
    let (line, style) = if focus {
        (BorderType::Thick, Style::new().fg(ACCENT))
    } else {
        (BorderType::Rounded, Style::new().dim())
    };
    Block::bordered()
        .border_type(line)
        .border_style(style)
        .title(Line::from(format!(" {title} ")).bold().not_dim())
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// A row of a list: a name and, from a column on, a quieter description.
pub fn choice(name: &str, width: usize, description: &str, chosen: bool) -> Line<'static> {
    let name = crate::present::columns::pad(name, width);
    match chosen {
        true => Line::from(vec![
            format!(" ▸ {name}").bold().fg(ACCENT),
            description.to_owned().into(),
        ]),
        false => Line::from(vec![
            format!("   {name}").into(),
            description.to_owned().dim(),
        ]),
    }
}
