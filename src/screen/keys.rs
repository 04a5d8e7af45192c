//! The keys that a screen takes, and the line that shows them.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::theme;

pub const ARROWS: &[KeyCode] = &[KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right];
pub const SCROLLING: &[KeyCode] = &[
    KeyCode::Down,
    KeyCode::Up,
    KeyCode::PageUp,
    KeyCode::PageDown,
    KeyCode::Home,
    KeyCode::End,
];

pub struct Key {
    /// Clicking the label presses the first.
    codes: Vec<KeyCode>,
    /// The characters that are typed as text.
    text: Option<fn(char) -> bool>,
    label: String,
    does: &'static str,
}

impl Key {
    pub fn new(code: KeyCode, does: &'static str) -> Self {
        Self::group(&[code], code.to_string(), does)
    }

    pub fn letter(letter: char, does: &'static str) -> Self {
        Self::new(KeyCode::Char(letter), does)
    }

    pub fn group(codes: &[KeyCode], label: impl Into<String>, does: &'static str) -> Self {
        Self {
            codes: codes.to_vec(),
            text: None,
            label: label.into(),
            does,
        }
    }

    pub fn text(accepts: fn(char) -> bool, label: impl Into<String>, does: &'static str) -> Self {
        Self {
            text: Some(accepts),
            ..Self::group(&[KeyCode::Backspace], label, does)
        }
    }

    pub fn and(mut self, codes: &[KeyCode]) -> Self {
        self.codes.extend(codes);
        self
    }

    pub fn back(does: &'static str) -> Self {
        Self::group(&[KeyCode::Esc, KeyCode::Char('q')], "Esc", does)
    }
}

pub fn is_text(keys: &[Key], character: char) -> bool {
    keys.iter()
        .any(|key| key.text.is_some_and(|accepts| accepts(character)))
}

/// The key as its screen declared it, if it did. Caps Lock makes no difference to a command.
pub fn accept(keys: &[Key], code: KeyCode) -> Option<KeyCode> {
    let code = match code {
        KeyCode::Char(character) if is_text(keys, character) => return Some(code),
        KeyCode::Char(character) => KeyCode::Char(character.to_ascii_lowercase()),
        other => other,
    };
    keys.iter()
        .any(|key| key.codes.contains(&code))
        .then_some(code)
}

/// Draws the keys, and gives where each is.
pub fn draw(keys: &[Key], area: Rect, buffer: &mut Buffer) -> Vec<(Rect, KeyCode)> {
    let line = |key: &Key| {
        Line::from(vec![
            key.label.clone().bold().fg(theme::ACCENT),
            format!(" {}", key.does).into(),
        ])
    };
    let lines: Vec<Line> = keys.iter().map(line).collect();
    let spare = area
        .width
        .saturating_sub(lines.iter().map(|line| line.width() as u16).sum());
    let gap = (spare / lines.len().max(1) as u16).clamp(1, 3);
    let mut x = area.x + spare.saturating_sub(gap * (lines.len() as u16).saturating_sub(1)) / 2;
    let place = |(line, key): (Line, &Key)| {
        let place = Rect {
            x,
            width: line.width() as u16,
            ..area
        }
        .intersection(area);
        x += place.width + gap;
        line.render(place, buffer);
        (place, key.codes[0])
    };
    lines.into_iter().zip(keys).map(place).collect()
}

/// Where a scrolling key takes an index that may be anything up to `last`.
pub fn scrolled(index: usize, key: KeyCode, page: usize, last: usize) -> usize {
    match key {
        KeyCode::Up | KeyCode::Left => index.saturating_sub(1),
        KeyCode::Down | KeyCode::Right => index + 1,
        KeyCode::PageUp => index.saturating_sub(page),
        KeyCode::PageDown => index + page,
        KeyCode::Home => 0,
        KeyCode::End => last,
        _ => index,
    }
    .min(last)
}

/// The key that a turn of the wheel stands for.
pub fn wheel(mouse: crossterm::event::MouseEvent) -> Option<KeyCode> {
    match mouse.kind {
        crossterm::event::MouseEventKind::ScrollUp => Some(KeyCode::Up),
        crossterm::event::MouseEventKind::ScrollDown => Some(KeyCode::Down),
        _ => None,
    }
}
