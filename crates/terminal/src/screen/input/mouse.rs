//! Helpers for reading mouse events.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

pub fn position(event: MouseEvent) -> Position {
    Position::new(event.column, event.row)
}

/// Where a left click was.
pub fn click(event: MouseEvent) -> Option<Position> {
    (event.kind == MouseEventKind::Down(MouseButton::Left)).then(|| position(event))
}

/// The key that a turn of the wheel stands for.
pub fn wheel(event: MouseEvent) -> Option<KeyCode> {
    match event.kind {
        MouseEventKind::ScrollUp => Some(KeyCode::Up),
        MouseEventKind::ScrollDown => Some(KeyCode::Down),
        _ => None,
    }
}
