//! Colours and symbols. Outside a board, only the terminal's own 16 colours are used, and text is never white, black or yellow on the
//! default background, so that light and dark terminals both read well.

use std::fmt::Display;

use battleship_protocol::Mark;
use battleship_text::{columns, plain};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget, Wrap};

pub const ACCENT: Color = Color::Cyan;
pub const WATER: Color = Color::Blue;
pub const HULL: Color = Color::Green;
pub const DANGER: Color = Color::Red;
pub const WRECK: Color = Color::Magenta;
const HIGHLIGHT: Color = Color::LightYellow;
pub const AIM: Style = Style::new().fg(Color::Black).bg(HIGHLIGHT);

/// What a panel's two borders take from its width or its height, and from its width with padding too.
pub const BORDERS: u16 = 2;
pub const PADDED_BORDERS: u16 = 4;
/// Longer lines than this are hard to read.
pub const WIDEST_TEXT: u16 = 104;

/// The character set to draw with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    Ascii,
}

/// The colours to draw with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    Basic,
    /// 256 or more.
    Rich,
}

impl Colours {
    pub fn of_terminal() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let is_windows_terminal = !variable("WT_SESSION").is_empty();
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if variable("TERM").contains("256")
            || !variable("COLORTERM").is_empty()
            || is_windows_terminal
        {
            Self::Rich
        } else {
            Self::Basic
        }
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub glyphs: Glyphs,
    pub colours: Colours,
}

impl Theme {
    pub fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    pub fn glyph(self, mark: Mark) -> char {
        if self.is_ascii() {
            return plain::symbol(mark);
        }
        match mark {
            Mark::Water => '·',
            Mark::Empty => '░',
            Mark::Miss => '○',
            Mark::Hit => '✕',
            Mark::Sunk => '✱',
        }
    }

    /// A cell of a ship that has not been hit.
    pub fn hull(self) -> char {
        if self.is_ascii() { plain::HULL } else { '■' }
    }

    /// Reduces a drawn screen to this theme's colours and characters.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.colours == Colours::None {
                if cell.bg == HIGHLIGHT {
                    cell.modifier |= Modifier::REVERSED;
                }
                cell.fg = Color::Reset;
                cell.bg = Color::Reset;
            }
            if self.is_ascii()
                && let Some(symbol) = cell.symbol().chars().next()
                && let Some(plain) = in_ascii(symbol)
            {
                cell.set_char(plain);
            }
        }
    }
}

fn in_ascii(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' | '·' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' | '└' | '◎' => '+',
        '█' | '▀' | '▄' | '▐' | '▌' | '▅' | '▆' | '▇' => '#',
        '▁' | '▂' | '▃' => '_',
        '▸' | '→' => '>',
        '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '●' | '•' => '*',
        '○' => 'o',
        '…' => '.',
        '\u{a0}' => ' ',
        '×' => 'x',
        _ => return None,
    })
}

/// A titled box.
pub fn panel(title: impl Display) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().dim())
        .title(Line::from(format!(" {title} ")).bold().not_dim())
}

/// The box that has the focus has a heavier line as well as a colour.
pub fn focused_panel(title: impl Display) -> Block<'static> {
    panel(title)
        .border_type(BorderType::Thick)
        .border_style(Style::new().fg(ACCENT))
}

/// Wrapped text in a box at the top of an area, as tall as it needs to be. Returns the area that is left under it.
pub fn note(block: Block, lines: Vec<Line>, area: Rect, buffer: &mut Buffer) -> Rect {
    let text = Paragraph::new(lines).wrap(Wrap { trim: true });
    let wrapped = text.line_count(area.width.saturating_sub(PADDED_BORDERS)) as u16;
    let heights = [Constraint::Length(wrapped + BORDERS), Constraint::Fill(1)];
    let [used, left] = Layout::vertical(heights).areas(area);
    text.block(block.padding(Padding::horizontal(1)))
        .render(used, buffer);
    left
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// A name and, from a column on, a quieter description.
pub struct ListRow {
    name: String,
    description: String,
}

pub fn list_row(name: &str, width: usize, description: &str) -> ListRow {
    ListRow {
        name: columns::pad(name, width),
        description: description.into(),
    }
}

/// Rows, with a pointer at the chosen one.
pub fn list(rows: impl Iterator<Item = ListRow>, chosen: Option<usize>) -> Text<'static> {
    let mut text = Text::default();
    for (index, ListRow { name, description }) in rows.enumerate() {
        text.push_line(if chosen == Some(index) {
            vec![format!(" ▸ {name}").bold().fg(ACCENT), description.into()]
        } else {
            vec![format!("   {name}").into(), description.dim()]
        });
    }
    text
}

/// The width of a column that holds any of these names with a gap after it, and is no narrower than `least`.
pub fn name_column(names: impl Iterator<Item = impl AsRef<str>>, least: usize) -> usize {
    let widths = names.map(|name| columns::width(name.as_ref()) + 2);
    widths.fold(least, usize::max)
}

/// Ends each line that is wider than so many columns with an ellipsis.
pub fn shortened(mut text: Text<'_>, width: u16) -> Text<'_> {
    for line in &mut text.lines {
        let excess = line.width().saturating_sub(width.into());
        if let Some(last) = line.spans.last_mut().filter(|_| excess > 0) {
            let room = last.width().saturating_sub(excess);
            last.content = columns::shortened(&last.content, room).into();
        }
    }
    text
}
