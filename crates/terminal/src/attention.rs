//! Calling the user back to the terminal when a friend waits for them: the bell, and the window's title.

use std::io::stdout;

use battleship_language::t;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::SetTitle;

const BELL: char = '\u{7}';
/// These ask the terminal to remember its title, and to go back to it.
const PUSH_TITLE: &str = "\u{1b}[22;0t";
const POP_TITLE: &str = "\u{1b}[23;0t";

/// The title is restored when this is dropped. Failures to write are ignored, since whatever is written next meets them.
#[derive(Default)]
pub struct Attention {
    /// `None` until the title has been changed.
    is_awaited: Option<bool>,
}

impl Attention {
    /// Rings if the user has come to be awaited, unless `quietly`: it was their own key that led there.
    pub fn update(&mut self, is_awaited: bool, quietly: bool) {
        if self.is_awaited.unwrap_or(false) == is_awaited {
            return;
        }
        if self.is_awaited.replace(is_awaited).is_none() {
            let _ = execute!(stdout(), Print(PUSH_TITLE));
        }
        let title = if is_awaited {
            t!("title-your-turn")
        } else {
            t!("game-name")
        };
        let _ = execute!(stdout(), SetTitle(title));
        if is_awaited && !quietly {
            let _ = execute!(stdout(), Print(BELL));
        }
    }
}

impl Drop for Attention {
    fn drop(&mut self) {
        if self.is_awaited.is_some() {
            let _ = execute!(stdout(), Print(POP_TITLE));
        }
    }
}
