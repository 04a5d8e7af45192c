//! The moment at the end of a game: the loser's ship goes down under the verdict, and then the boards come back.

use battleship_language::t;
use battleship_protocol::messages::ending;
use battleship_protocol::messages::play::Voice;
use battleship_protocol::{Firing, GameEnding};
use battleship_rules::Verdict;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget};

use crate::screen::theme;
use crate::screen::widgets::ship::{SHIP, spaced_out};

const FRAMES: usize = 36;
const FRAMES_PER_ROW_SUNK: usize = 6;
const WIDTH: u16 = 60;

pub struct Finale {
    verdict: Verdict,
    headline: String,
    frame: usize,
}

impl Finale {
    /// `None` unless the game was played to its end. Between two people at one screen, every win is a victory.
    pub fn of(firing: &Firing) -> Option<Self> {
        let result = firing.result?;
        let was_played_out = matches!(
            result.ending,
            GameEnding::FleetSunk | GameEnding::OutOfTorpedoes
        );
        let verdict = match result.verdict? {
            Verdict::Lost if firing.seating.shared => Verdict::Won,
            verdict => verdict,
        };
        (was_played_out || verdict == Verdict::Won && !firing.seating.shared).then(|| Self {
            verdict,
            headline: ending::headline(firing, Voice::of(&firing.seating)),
            frame: 0,
        })
    }

    /// The next frame, unless that was the last.
    pub fn next(self) -> Option<Self> {
        let frame = self.frame + 1;
        (frame < FRAMES).then_some(Self { frame, ..self })
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let (word, colour) = match self.verdict {
            Verdict::Won => (t!("verdict-won"), theme::HULL),
            Verdict::Tied => (t!("verdict-tied"), theme::ACCENT),
            Verdict::Lost => (t!("verdict-lost"), theme::DANGER),
        };
        let sunk = match self.verdict {
            Verdict::Tied => 0,
            Verdict::Won | Verdict::Lost => (self.frame / FRAMES_PER_ROW_SUNK).min(SHIP.len()),
        };
        let spaced = spaced_out(&word);
        let waves =
            ["~ ", " ~"][self.frame / FRAMES_PER_ROW_SUNK % 2].repeat(usize::from(WIDTH) / 2 - 2);

        let mut text = Text::from(vec![Line::default(); sunk + 1]);
        text.extend(
            SHIP[..SHIP.len() - sunk]
                .iter()
                .map(|&row| Line::from(row).dim()),
        );
        text.extend([
            Line::from(waves).fg(theme::WATER),
            Line::default(),
            Line::from(format!("  {spaced}  ").bold().reversed().fg(colour)),
            Line::from(self.headline.clone()).bold(),
            Line::default(),
        ]);
        let area = theme::centred(area, WIDTH, text.height() as u16 + theme::BORDERS);
        let block = Block::bordered()
            .border_type(BorderType::Thick)
            .border_style(colour);
        Clear.render(area, buffer);
        Paragraph::new(text)
            .centered()
            .block(block)
            .render(area, buffer);
    }
}
