//! Stepping through a finished game's shots.

use std::sync::Arc;

use anyhow::Result;
use battleship_engine::Grade;
use battleship_rules::Name;
use battleship_table::words::review::{self, Finding};
use battleship_table::words::{list, play, sentence};
use battleship_table::{GameId, Heat, PlayerReport, Report, Waters};
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Widget, Wrap};

use super::board::Board;
use super::keys::{self, Key};
use super::navigation::{Context, Go, Screen};
use super::theme::{self, Theme};
use super::{geometry, review_chart};
use crate::host::Update;

const NARROWEST_NOTES: u16 = 41;
const WIDEST_NOTES: u16 = 57;
/// Room for the title of a narrow board.
const NARROWEST_BOARD: u16 = 32;
const LEAST_HEIGHT: u16 = 21;
const SHOTS_PER_PAGE: usize = 10;

pub struct ReviewScreen {
    game: GameId,
    title: String,
    /// `None` while it is being worked out.
    report: Option<Arc<Report>>,
    /// The indices of the player and of their shot that are shown.
    player: usize,
    shot: usize,
}

impl ReviewScreen {
    pub fn new(game: &GameId, rules: &Name, pairing: &str, context: &mut Context) -> Self {
        context.host.review(game);
        Self {
            game: game.clone(),
            title: format!("Review · {rules} · {pairing}"),
            report: None,
            player: 0,
            shot: 0,
        }
    }

    fn shown(&self) -> Option<&PlayerReport> {
        self.report.as_ref()?.players.get(self.player)
    }

    /// The costly shot after the one shown, or else the costliest.
    fn next_costly(&self) -> Option<usize> {
        let costliest = self.shown()?.review.costliest();
        let next = costliest
            .iter()
            .skip_while(|&&shot| shot != self.shot)
            .nth(1);
        next.or(costliest.first()).copied()
    }

    /// The odds as they stood before the shot.
    fn draw_board(
        &self,
        player: &PlayerReport,
        area: Rect,
        scale: Size,
        buffer: &mut Buffer,
        theme: Theme,
    ) {
        let rules = player.chart.rules();
        let before = Waters::of(&player.chart.after(self.shot));
        let judgement = player.review.shots().get(self.shot);
        let heat = judgement.map(|judgement| Heat::of(judgement.odds(), rules));
        let likeliest = judgement.map(|judgement| judgement.best());
        let shot = player.shots.get(self.shot);
        let board = Board {
            cursor: shot.map(|shot| shot.cell),
            heat: heat.as_ref(),
            starred: likeliest.as_slice(),
            ..Board::new(rules, &before)
        };
        let title = match shot {
            Some(shot) => format!(
                "Shot {} of {}: {}",
                self.shot + 1,
                player.shots.len(),
                play::answer(shot)
            ),
            None => "No shots".into(),
        };
        let block = theme::focused_panel(title)
            .title_bottom(Line::from(" [ ] chosen · * likeliest ").centered());
        board.draw(block, area, scale, buffer, theme);
    }
}

/// Gives the rows that the notes took.
fn draw_notes(player: &PlayerReport, area: Rect, buffer: &mut Buffer) -> u16 {
    let mut lines = vec![Line::from(review::tally(player)).dim()];
    for Finding {
        title,
        figure,
        words,
    } in review::findings(player)
    {
        lines.push(Line::from(vec![
            format!("{title} {figure}").bold(),
            format!(": {words}").into(),
        ]));
    }
    let costliest = player.review.costliest();
    if !costliest.is_empty() {
        let numbers = list(costliest.iter().map(|index| index + 1));
        lines.push(format!("Costliest shots: {numbers}").into());
    }
    let notes = Paragraph::new(lines).wrap(Wrap { trim: true });
    let wrapped = notes.line_count(area.width - theme::PADDED_BORDERS) as u16;
    let height = area.height.min(wrapped + theme::BORDERS);
    let block = theme::panel(&player.name).padding(Padding::horizontal(1));
    notes.block(block).render(Rect { height, ..area }, buffer);
    height
}

#[deny(clippy::wildcard_enum_match_arm)]
fn colour(grade: Grade) -> Color {
    match grade {
        Grade::Best | Grade::Good => theme::HULL,
        Grade::Fair => theme::ACCENT,
        Grade::Mistake | Grade::Wasted => theme::DANGER,
        _ => Color::Reset,
    }
}

impl Screen for ReviewScreen {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        if let Some(report) = &self.report {
            keys.push(
                Key::group(&[KeyCode::Right, KeyCode::Left], "←→", "step").and(keys::SCROLLING),
            );
            if self.next_costly().is_some() {
                keys.push(Key::letter('c', "costliest"));
            }
            if report.players.len() > 1 {
                keys.push(Key::new(KeyCode::Tab, "other player"));
            }
        }
        keys.push(Key::back("back"));
        keys
    }

    fn press(&mut self, key: KeyCode, _: &mut Context) -> Result<Go> {
        match key {
            KeyCode::Esc | KeyCode::Char('q') => return Ok(Go::Back),
            KeyCode::Tab => self.player = 1 - self.player,
            KeyCode::Char('c') => self.shot = self.next_costly().unwrap_or(self.shot),
            _ => {}
        }
        let shots = self.shown().map_or(0, |player| player.shots.len());
        self.shot = keys::scrolled(self.shot, key, SHOTS_PER_PAGE, shots.saturating_sub(1));
        Ok(Go::Stay)
    }

    fn hear(&mut self, update: &Update, _: &mut Context) -> Go {
        if let Update::Review(report) = update
            && report.game.seating.id == self.game
        {
            self.report = Some(report.clone());
        }
        Go::Stay
    }

    fn status(&self) -> Line<'static> {
        let Some(player) = self.shown() else {
            return "Counting the odds of every shot...".into();
        };
        let Some(judgement) = player.review.shots().get(self.shot) else {
            return "No shots were fired.".into();
        };
        let grade = sentence(review::grade(judgement.grade()));
        let comment = review::comment(player.chart.rules(), judgement);
        Line::from(vec![
            grade.bold().fg(colour(judgement.grade())),
            format!(" {comment}").into(),
        ])
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (Some(report), Some(player)) = (&self.report, self.shown()) else {
            return;
        };
        let rules = report.game.rules();
        let scale = geometry::scale(
            rules,
            Size::new(area.width - NARROWEST_NOTES, area.height),
            0,
        );
        let outer = geometry::outer(rules, scale);
        let widths = [
            Constraint::Length(outer.width.max(NARROWEST_BOARD)),
            Constraint::Fill(1),
        ];
        let both = theme::centred(
            area,
            outer.width + WIDEST_NOTES,
            outer.height.max(LEAST_HEIGHT),
        );
        let [left, right] = Layout::horizontal(widths).areas(both);
        self.draw_board(
            player,
            Rect {
                height: outer.height,
                ..left
            }
            .intersection(area),
            scale,
            buffer,
            theme,
        );
        let notes_height = draw_notes(player, right, buffer);

        // The chart takes whichever column has more room left.
        let under = |column: Rect, used| Rect {
            y: column.y + used,
            height: column.height - used,
            ..column
        };
        let chart = if outer.height < notes_height {
            under(left, outer.height)
        } else {
            under(right, notes_height)
        };
        review_chart::draw(report, self.player, self.shot, chart, buffer, theme);
    }
}
