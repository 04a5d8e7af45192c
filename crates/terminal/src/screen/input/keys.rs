//! The keys that a screen takes, and the line that shows them.

use battleship_language::t;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::layout;
use crate::screen::theme;

pub const ARROWS: &[KeyCode] = &[KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right];
pub const SCROLLING: &[KeyCode] = &[
    KeyCode::Down,
    KeyCode::Up,
    KeyCode::PageUp,
    KeyCode::PageDown,
    KeyCode::Home,
    KeyCode::End,
];
const BACK: &[KeyCode] = &[KeyCode::Esc, KeyCode::Char('q')];

const WIDEST_GAP: u16 = 3;

/// One entry of the bottom line.
pub struct Key {
    /// The keys that this entry accepts. A click on its label presses the first.
    codes: Vec<KeyCode>,
    /// The characters that are typed as text.
    text: Option<Box<dyn Fn(char) -> bool>>,
    /// Another letter that presses the first key.
    other_letter: Option<char>,
    label: String,
    action: String,
}

/// Where a key's label was drawn.
pub struct KeyButton {
    pub area: Rect,
    pub code: KeyCode,
}

impl Key {
    pub fn new(code: KeyCode, action: String) -> Self {
        Self::group(&[code], name(code), action)
    }

    pub fn letter(letter: char, action: String) -> Self {
        Self::new(KeyCode::Char(letter), action)
    }

    pub fn group(codes: &[KeyCode], label: impl Into<String>, action: String) -> Self {
        Self {
            codes: codes.to_vec(),
            text: None,
            other_letter: None,
            label: label.into(),
            action,
        }
    }

    pub fn text(
        accepts: impl Fn(char) -> bool + 'static,
        label: impl Into<String>,
        action: String,
    ) -> Self {
        Self {
            text: Some(Box::new(accepts)),
            ..Self::group(&[KeyCode::Backspace], label, action)
        }
    }

    pub fn back(action: String) -> Self {
        Self::group(BACK, name(KeyCode::Esc), action)
    }

    pub fn and(mut self, codes: &[KeyCode]) -> Self {
        self.codes.extend(codes);
        self
    }

    /// Shows another letter for the key, and takes that too.
    pub fn shown_as(self, letter: char) -> Self {
        Self {
            label: letter.into(),
            ..self.or(letter)
        }
    }

    pub fn or(self, letter: char) -> Self {
        Self {
            other_letter: Some(letter),
            ..self
        }
    }

    fn line(&self) -> Line<'static> {
        let label = self.label.clone().bold().fg(theme::ACCENT);
        Line::from(vec![label, format!(" {}", self.action).into()])
    }
}

/// What is written on a key.
pub fn name(code: KeyCode) -> String {
    match code {
        KeyCode::Enter => t!("keyboard-enter"),
        KeyCode::Esc => t!("keyboard-escape"),
        KeyCode::Tab => t!("keyboard-tab"),
        KeyCode::Char(' ') => t!("keyboard-space"),
        _ => code.to_string(),
    }
}

pub fn yes_or_no() -> Vec<Key> {
    let own_letter = |key: Key, entry| {
        let letters = battleship_language::entry(entry).unwrap_or_default();
        match letters.chars().next() {
            Some(letter) => key.shown_as(letter),
            None => key,
        }
    };
    vec![
        own_letter(Key::letter('y', t!("do-yes")), "key-for-yes"),
        own_letter(
            Key::letter('n', t!("do-no")).and(&[KeyCode::Esc]),
            "key-for-no",
        ),
    ]
}

/// Some keys in one line, for the foot of a box.
pub fn in_brief(keys: &[Key]) -> String {
    let keys: Vec<String> = keys.iter().map(|key| key.line().to_string()).collect();
    keys.join(" · ")
}

pub fn is_back(code: KeyCode) -> bool {
    BACK.contains(&code)
}

pub fn is_text(keys: &[Key], character: char) -> bool {
    keys.iter()
        .any(|key| key.text.as_ref().is_some_and(|accepts| accepts(character)))
}

/// The key to pass to the screen, or `None` if the screen does not take it. Commands ignore case and the keyboard's
/// layout, and h, j, k and l are arrows where they are nothing else.
pub fn accept(keys: &[Key], code: KeyCode) -> Option<KeyCode> {
    let is_taken = |code: &KeyCode| keys.iter().any(|key| key.codes.contains(code));
    let KeyCode::Char(typed) = code else {
        return Some(code).filter(is_taken);
    };
    if is_text(keys, typed) {
        return Some(code);
    }
    let letter = typed.to_lowercase().next()?;
    if let Some(key) = keys.iter().find(|key| key.other_letter == Some(letter)) {
        return Some(key.codes[0]);
    }
    let latin = layout::latin_letter(letter);
    let meanings = [Some(KeyCode::Char(latin)), layout::arrow(latin)];
    meanings.into_iter().flatten().find(is_taken)
}

/// The keys in as few rows as fit, shared evenly if they can be.
fn rows(keys: &[Key], width: u16) -> Vec<&[Key]> {
    let fits = |row: &&[Key]| {
        row.iter().map(|key| key.line().width() + 1).sum::<usize>() <= usize::from(width) + 1
    };
    let mut splits = (1..=keys.len()).map(|rows| keys.chunks(keys.len().div_ceil(rows)));
    let fitting = splits.find(|rows| rows.clone().all(|row| fits(&row)));
    fitting.into_iter().flatten().collect()
}

/// How many rows the keys need.
pub fn height(keys: &[Key], width: u16) -> u16 {
    rows(keys, width).len() as u16
}

pub fn draw(keys: &[Key], area: Rect, buffer: &mut Buffer) -> Vec<KeyButton> {
    let rows = rows(keys, area.width).into_iter().zip(area.rows());
    rows.flat_map(|(keys, row)| draw_row(keys, row, buffer))
        .collect()
}

/// Draws keys centred and evenly spaced.
fn draw_row(keys: &[Key], area: Rect, buffer: &mut Buffer) -> Vec<KeyButton> {
    let count = keys.len() as u16;
    let used: u16 = keys.iter().map(|key| key.line().width() as u16).sum();
    let spare = area.width.saturating_sub(used);
    let gap = (spare / count.max(1)).clamp(1, WIDEST_GAP);
    let mut x = area.x + spare.saturating_sub(gap * count.saturating_sub(1)) / 2;

    let mut buttons = Vec::new();
    for key in keys {
        let line = key.line();
        let place = Rect {
            x,
            width: line.width() as u16,
            ..area
        }
        .intersection(area);
        line.render(place, buffer);
        buttons.push(KeyButton {
            area: place,
            code: key.codes[0],
        });
        x += place.width + gap;
    }
    buttons
}

/// Where a scrolling key takes an index that may be anything up to `last`.
pub fn scrolled(index: usize, key: KeyCode, page: usize, last: usize) -> usize {
    let moved = match key {
        KeyCode::Up | KeyCode::Left => index.saturating_sub(1),
        KeyCode::Down | KeyCode::Right => index + 1,
        KeyCode::PageUp => index.saturating_sub(page),
        KeyCode::PageDown => index + page,
        KeyCode::Home => 0,
        KeyCode::End => last,
        _ => index,
    };
    moved.min(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_do_not_fit_one_row_take_two_and_none_is_cut() {
        let keys: Vec<Key> = ('a'..='j')
            .map(|letter| Key::letter(letter, "standings".into()))
            .collect();
        assert_eq!(height(&keys[..6], 80), 1);
        let area = Rect::new(0, 0, 80, height(&keys, 80));
        let buttons = draw(&keys, area, &mut Buffer::empty(area));
        let widths: Vec<u16> = buttons.iter().map(|button| button.area.width).collect();
        assert_eq!(widths, [11; 10]);
    }
}
