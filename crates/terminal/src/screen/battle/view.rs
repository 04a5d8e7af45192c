//! Drawing the battle: the boards, the fleets' damage and the log.

use battleship_language::t;
use battleship_protocol::messages::ending;
use battleship_protocol::messages::play::{self, Voice};
use battleship_protocol::{Advice, Firing, Shot, ShotOutcome, Waters};
use battleship_rules::{Cell, Seat, Verdict};
use battleship_text::columns::shortened;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::playback::Playback;
use super::roster;
use crate::screen::board::Board;
use crate::screen::board::geometry::{self, Geometry};
use crate::screen::board::palette::Owner;
use crate::screen::input::keys;
use crate::screen::theme::{self, Theme};

/// The minimum width of a board's column, which leaves room for the roster under the board.
const COLUMN: u16 = 39;
const BETWEEN_COLUMNS: u16 = 2;
const MAX_LOG_ROWS: u16 = 12;
/// The rows reserved for the log if possible: a box with two lines.
const LOG_ROWS_KEPT: u16 = 4;
/// With fewer rows than this the log has no box.
const BOXED_LOG_ROWS: u16 = 3;
/// Tall cells are used only if this many rows are left under the boards.
const ROWS_UNDER_BOARDS: u16 = 7;
/// The least height of the column beside a lone player's board.
const SIDE_COLUMN_ROWS: u16 = 12;
const QUESTION_WIDTH: u16 = 56;

/// The table's snapshot, with the user's cursor and selection.
pub struct BattleView<'a> {
    pub firing: &'a Firing,
    pub cursor: Cell,
    pub salvo: &'a [Cell],
    pub advice: Option<&'a Advice>,
    pub playback: &'a Playback,
    pub theme: Theme,
}

impl BattleView<'_> {
    /// Returns where the target board was drawn.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Geometry {
        match (
            self.firing.waters(Seat::Second),
            self.firing.waters(Seat::First),
        ) {
            (Some(left), Some(right)) => self.draw_duel([left, right], area, buffer),
            _ => self.draw_solo(area, buffer),
        }
    }

    /// One board, with the roster and the log beside it.
    fn draw_solo(&self, area: Rect, buffer: &mut Buffer) -> Geometry {
        let rules = self.firing.rules();
        let scale = geometry::scale(rules, Size::new(area.width - COLUMN, area.height), 0);
        let outer = geometry::outer(rules, scale);
        let height = outer.height.max(SIDE_COLUMN_ROWS);
        let room = Size::new(COLUMN, height - LOG_ROWS_KEPT);
        let ships = roster::lines(
            rules,
            &self.firing.target.roster,
            roster_room(room),
            self.theme,
        );

        let [left, right] = columns(area, [outer.width.max(COLUMN), COLUMN], height);
        let rows = [
            Constraint::Length(ships.len() as u16 + 1),
            Constraint::Fill(1),
        ];
        let [under_ships, log] = Layout::vertical(rows).areas(right);
        let board = Rect {
            height: outer.height,
            ..left
        };
        let geometry = self.draw_board(Seat::Second, &self.firing.target, board, scale, buffer);
        draw_roster(ships, under_ships, buffer);
        self.draw_log(log, buffer);
        geometry
    }

    /// Two boards, each over its roster, and the log under both. The second seat's is on the left, so two people's
    /// boards keep their sides, and the computer's waters come first.
    fn draw_duel(&self, waters: [&Waters; 2], area: Rect, buffer: &mut Buffer) -> Geometry {
        let rules = self.firing.rules();
        let half = Size::new((area.width - BETWEEN_COLUMNS) / 2, area.height);
        let scale = geometry::scale(rules, half, ROWS_UNDER_BOARDS);
        let outer = geometry::outer(rules, scale);
        let width = outer.width.max(COLUMN);
        let room = roster_room(Size::new(width, area.height.saturating_sub(outer.height)));
        let rosters = waters.map(|waters| roster::lines(rules, &waters.roster, room, self.theme));
        let roster_rows = rosters.iter().map(Vec::len).max().unwrap_or(0) as u16;

        let halves = columns(area, [width; 2], outer.height + roster_rows + MAX_LOG_ROWS);
        let rows = [
            Constraint::Length(outer.height),
            Constraint::Length(roster_rows),
            Constraint::Fill(1),
        ];
        let [boards, ships, log] = Layout::vertical(rows).areas(halves[0].union(halves[1]));
        let mut target = Geometry::default();
        for (index, (owner, roster)) in [Seat::Second, Seat::First]
            .into_iter()
            .zip(rosters)
            .enumerate()
        {
            let geometry = self.draw_board(
                owner,
                waters[index],
                boards.intersection(halves[index]),
                scale,
                buffer,
            );
            if self.is_aimed_at(owner) {
                target = geometry;
            }
            draw_roster(roster, ships.intersection(halves[index]), buffer);
        }
        self.draw_log(log, buffer);
        target
    }

    fn is_aimed_at(&self, owner: Seat) -> bool {
        self.firing.turn.is_some() && owner != self.firing.seating.seat
    }

    fn draw_board(
        &self,
        owner: Seat,
        waters: &Waters,
        area: Rect,
        scale: Size,
        buffer: &mut Buffer,
    ) -> Geometry {
        let mut board = Board::new(self.firing.rules(), waters);
        board.flash = self.playback.lit_by(owner.other());
        board.in_flight = self.playback.in_flight(owner.other());
        if owner == self.firing.seating.seat && !self.firing.seating.shared {
            board.owner = Owner::Viewer;
        }
        let mut footer = play::stock(self.firing, owner.other());
        if self.is_aimed_at(owner) {
            board.cursor = Some(self.cursor);
            board.picked = self.salvo;
            if let Some(advice) = self.advice {
                board.heat = Some(&advice.odds);
                board.starred = &advice.best;
                if !advice.is_exact() {
                    footer = Some(t!("screen-estimate"));
                }
            }
        }
        let room = usize::from(area.width - theme::PADDED_BORDERS);
        let footer = footer.map_or(String::new(), |text| {
            format!(" {} ", shortened(&text, room))
        });
        let block = self
            .board_box(owner)
            .title_bottom(Line::from(footer).centered().not_dim());
        board.draw(block, area, scale, buffer, self.theme)
    }

    fn board_box(&self, owner: Seat) -> Block<'static> {
        let seating = &self.firing.seating;
        let waters = t!("waters-of", name = play::name(seating, owner));
        if self.is_aimed_at(owner) && seating.shared {
            theme::focused_panel(t!("screen-aims-here", name = seating.you.as_str()))
        } else if self.is_aimed_at(owner) {
            theme::focused_panel(waters)
        } else if owner == seating.seat && !seating.shared {
            theme::panel(t!("your-fleet"))
        } else {
            theme::panel(waters)
        }
    }

    /// The latest turns, newest first; and at the end, the result above them.
    fn draw_log(&self, area: Rect, buffer: &mut Buffer) {
        let firing = self.firing;
        let voice = Voice::of(&firing.seating);
        let mut entries: Vec<Span> = ending::lines(firing, voice)
            .into_iter()
            .map(|text| text.bold())
            .collect();
        if firing.result.is_some() {
            entries.push(ending::times(firing, &TimeZone::system()).into());
        } else if firing.undone {
            entries.push(play::undone().bold());
        }
        let rounds: Vec<&[Shot]> = firing.rounds().collect();
        for round in rounds
            .into_iter()
            .rev()
            .take(area.height.max(MAX_LOG_ROWS).into())
        {
            entries.push(log_entry(firing, round));
        }
        if area.height < BOXED_LOG_ROWS {
            return theme::shortened(in_one_row(entries, area.width).into(), area.width)
                .render(area, buffer);
        }
        if entries.is_empty() {
            entries.push(play::news(firing).into());
            entries.push(t!("screen-first-shot").dim());
        }
        let block = match firing.result {
            Some(result) => result_panel(ending::headline(firing, voice), result.verdict, voice),
            None => theme::panel(t!("screen-log")),
        };
        let inside = Size::new(
            area.width - theme::PADDED_BORDERS,
            area.height - theme::BORDERS,
        );
        // The box gives way to the latest turn of each side.
        if firing.result.is_none() && !fits(&entries[..entries.len().min(2)], inside) {
            return whole_entries(entries, area.as_size(), false).render(area, buffer);
        }
        let log = whole_entries(entries, inside, firing.result.is_some());
        log.block(block.padding(Padding::horizontal(1)))
            .render(area, buffer);
    }
}

/// As many entries as fit. In play, long ones are shortened if wrapping one side's turn would push the other's out.
fn whole_entries(mut entries: Vec<Span<'_>>, room: Size, is_over: bool) -> Paragraph<'_> {
    if !is_over && !fits(&entries[..entries.len().min(2)], room) {
        return Paragraph::new(theme::shortened(Text::from_iter(entries), room.width));
    }
    while entries.len() > 1 && !fits(&entries, room) {
        entries.pop();
    }
    wrapped(&entries)
}

fn wrapped<'a>(entries: &[Span<'a>]) -> Paragraph<'a> {
    Paragraph::new(Text::from_iter(entries.iter().cloned())).wrap(Wrap { trim: true })
}

fn fits(entries: &[Span], room: Size) -> bool {
    wrapped(entries).line_count(room.width) <= room.height.into()
}

/// One round's entry in the log. The viewer's hits and the opponent's have different colours.
fn log_entry(firing: &Firing, round: &[Shot]) -> Span<'static> {
    let has = |outcome| round.iter().any(|shot| shot.outcome == outcome);
    let is_incoming =
        !firing.seating.shared && round.iter().any(|shot| shot.seat != firing.seating.seat);
    let colour = if is_incoming {
        theme::DANGER
    } else {
        theme::HULL
    };
    let text = Span::from(play::shots(firing, round));
    if has(ShotOutcome::Sunk) {
        text.bold().fg(colour)
    } else if has(ShotOutcome::Hit) {
        text.fg(colour)
    } else {
        text
    }
}

fn result_panel(headline: String, verdict: Option<Verdict>, voice: Voice) -> Block<'static> {
    let colour = match verdict {
        Some(Verdict::Lost) if voice == Voice::Direct => theme::DANGER,
        Some(Verdict::Tied) | None => theme::ACCENT,
        Some(Verdict::Won | Verdict::Lost) => theme::HULL,
    };
    let banner = Line::from(format!("  {headline}  "))
        .centered()
        .bold()
        .reversed();
    Block::bordered()
        .border_type(BorderType::Thick)
        .border_style(colour)
        .title(banner)
}

/// Two columns of these widths, centred.
fn columns(area: Rect, widths: [u16; 2], height: u16) -> [Rect; 2] {
    let area = theme::centred(area, widths[0] + BETWEEN_COLUMNS + widths[1], height);
    Layout::horizontal(widths.map(Constraint::Length))
        .spacing(BETWEEN_COLUMNS)
        .areas(area)
}

/// The space that a roster may take, after reserving the log's. A roster always gets at least one row.
fn roster_room(room: Size) -> Size {
    Size::new(room.width, room.height.saturating_sub(LOG_ROWS_KEPT).max(1))
}

fn draw_roster(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    let is_tight = lines.iter().any(|line| line.width() >= area.width.into());
    let indent = if is_tight { 0 } else { 1 };
    Text::from(lines).render(area.inner(Margin::new(indent, 0)), buffer);
}

/// As many entries as fit, and always the first.
fn in_one_row(entries: Vec<Span<'_>>, width: u16) -> Line<'_> {
    let separator = " · ".dim();
    let mut entries = entries.into_iter();
    let mut row = Line::from_iter(entries.next());
    for entry in entries {
        if row.width() + separator.width() + entry.width() > width.into() {
            break;
        }
        row.extend([separator.clone(), entry]);
    }
    row
}

/// Draws a yes-or-no dialog over the middle of the battle.
pub fn draw_question(title: &str, text: &str, area: Rect, buffer: &mut Buffer) {
    let width = QUESTION_WIDTH.max(Line::from(title).width() as u16 + theme::PADDED_BORDERS);
    let text = Paragraph::new(text).centered().wrap(Wrap { trim: true });
    let lines = text.line_count(width - theme::PADDED_BORDERS).max(2) as u16;
    let area = theme::centred(area, width, lines + theme::PADDED_BORDERS);
    let answers = Line::from(format!(" {} ", keys::in_brief(&keys::yes_or_no())));
    let block = theme::focused_panel(title)
        .padding(Padding::uniform(1))
        .title_bottom(answers.centered());
    Clear.render(area, buffer);
    text.block(block).render(area, buffer);
}
