//! Placing the fleets, one person at a time.

use battleship_rules::{Cell, CellSet, Chart, Direction, Grid, Position};
use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget};

use super::app::{Context, Go, Screen, at, clicked_row};
use super::battle::Battle;
use super::board::{self, Board, Geometry};
use super::keys::{self, Key};
use super::page::Page;
use super::theme::{self, Theme};
use crate::league::Player;
use crate::present::marks::{Mark, Waters, label};
use crate::present::{sentence, story};

const LIST_WIDTH: u16 = 36;

/// A ship that has been picked up. It stays where it was on the grid until it is dropped.
#[derive(Clone, Copy)]
struct Held {
    slot: usize,
    size: usize,
    position: Position,
    /// How far along the ship it is held.
    grip: usize,
    dragged: bool,
}

pub struct Placing {
    players: Vec<Player>,
    /// One for each human.
    fleets: Vec<Grid>,
    placer: usize,
    /// Whether the fleet is hidden until the next person is alone at the keyboard.
    handing_over: bool,
    cursor: Cell,
    held: Option<Held>,
    geometry: Geometry,
    /// Where the list of ships is, and the first that it shows.
    list: (Rect, usize),
}

impl Placing {
    pub fn new(players: Vec<Player>, fleets: Vec<Grid>) -> Self {
        let (cursor, handing_over) = (board::middle(fleets[0].rules()), fleets.len() > 1);
        Self {
            players,
            fleets,
            placer: 0,
            handing_over,
            cursor,
            held: None,
            geometry: Geometry::default(),
            list: Default::default(),
        }
    }

    fn grid(&self) -> &Grid {
        &self.fleets[self.placer]
    }

    fn slot_at_cursor(&self) -> Option<usize> {
        self.held
            .map(|held| held.slot)
            .or_else(|| self.grid().ship_at(self.cursor).map(|ship| ship.slot()))
    }

    fn select(&mut self, slot: usize) {
        self.cursor = self
            .grid()
            .ship(slot)
            .map_or(self.cursor, |ship| ship.position().at);
    }

    fn pick_up(&mut self) {
        self.held = self.grid().ship_at(self.cursor).map(|ship| {
            let grip = ship
                .cells()
                .iter()
                .position(|cell| cell == self.cursor)
                .unwrap_or(0);
            Held {
                slot: ship.slot(),
                size: ship.size(),
                position: ship.position(),
                grip,
                dragged: false,
            }
        });
    }

    /// Moves the cursor, and any ship held with it, which stops at the edges.
    fn carry(&mut self, to: Cell) {
        self.cursor = to;
        let (rows, columns) = (self.grid().rules().rows(), self.grid().rules().columns());
        let Some(held) = &mut self.held else { return };
        let along = |at: usize, length: usize| {
            at.saturating_sub(held.grip)
                .min(length.saturating_sub(held.size))
        };
        let start = match held.position.direction {
            Direction::Across => Cell::new(to.row(), along(to.column(), columns)),
            Direction::Down => Cell::new(along(to.row(), rows), to.column()),
        };
        held.position.at = start.unwrap_or(to);
        let gripped = held
            .position
            .at
            .step(held.position.direction, held.grip as isize);
        self.cursor = gripped
            .filter(|cell| cell.row() < rows && cell.column() < columns)
            .unwrap_or(to);
    }

    /// An illegal drop leaves the ship in hand, and the status line says why.
    fn drop_ship(&mut self) {
        self.held.take_if(|held| {
            self.fleets[self.placer]
                .move_ship(held.slot, held.position)
                .is_ok()
        });
    }

    fn rotate(&mut self) -> anyhow::Result<()> {
        if let Some(held) = &mut self.held {
            held.position.direction = held.position.direction.turned();
            self.carry(self.cursor);
        } else if let Some(slot) = self.slot_at_cursor() {
            self.fleets[self.placer].rotate_ship(slot)?;
            self.select(slot);
        }
        Ok(())
    }

    fn draw_list(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (block, chosen) = (theme::panel("Ships", false), self.slot_at_cursor());
        let inner = block.inner(area);
        self.list = (
            inner,
            (chosen.unwrap_or(0) + 1).saturating_sub(inner.height.into()),
        );
        let row = |ship: &battleship_rules::Ship| {
            let worth = self
                .grid()
                .rules()
                .torpedoes()
                .map(|_| format!(" worth {}", ship.value()))
                .unwrap_or_default();
            let hull = if ship.size() > 8 {
                format!("{} long", ship.size())
            } else {
                theme.glyph(Mark::Ship).to_string().repeat(ship.size())
            };
            theme::choice(
                &format!("{} ", story::ship_name(self.grid(), ship.slot())),
                14,
                &(hull + &worth),
                chosen == Some(ship.slot()),
            )
        };
        Paragraph::new(Text::from_iter(
            self.grid().ships().iter().skip(self.list.1).map(row),
        ))
        .block(block)
        .render(area, buffer);
    }
}

impl Screen for Placing {
    fn title(&self) -> String {
        format!(
            "{} · {} places a fleet",
            self.grid().rules().name(),
            self.players[self.placer].name()
        )
    }

    fn keys(&self) -> Vec<Key> {
        let (arrows, rotate) = (
            Key::group(keys::ARROWS, "←↑↓→", "move"),
            Key::letter('r', "turn"),
        );
        match self.held {
            _ if self.handing_over => vec![Key::letter(' ', "show my fleet"), Key::back("home")],
            Some(_) => {
                vec![
                    arrows,
                    rotate,
                    Key::group(&[KeyCode::Char(' '), KeyCode::Enter], "Space", "drop"),
                    Key::back("put back"),
                ]
            }
            None => vec![
                Key::new(KeyCode::Enter, "ready"),
                Key::group(
                    &[keys::ARROWS, &[KeyCode::Tab]].concat(),
                    "←↑↓→ Tab",
                    "ship",
                ),
                Key::letter(' ', "lift"),
                rotate,
                Key::letter('s', "shuffle"),
                Key::letter('?', "rules"),
                Key::back("home"),
            ],
        }
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> anyhow::Result<Go> {
        let rules = self.grid().rules().clone();
        match key {
            KeyCode::Esc | KeyCode::Char('q') if self.held.take().is_none() => return Ok(Go::Back),
            // Not Enter, or pressing it twice to accept one fleet would show the next.
            KeyCode::Char(' ') if self.handing_over => self.handing_over = false,
            KeyCode::Enter | KeyCode::Char(' ') if self.held.is_some() => self.drop_ship(),
            KeyCode::Enter if self.placer + 1 < self.fleets.len() => {
                (self.placer, self.handing_over, self.cursor) =
                    (self.placer + 1, true, board::middle(&rules));
            }
            KeyCode::Enter => {
                return Ok(Go::Start(Box::new(Battle::new(context.sitting.start(
                    &rules,
                    &self.players,
                    self.fleets.clone(),
                )?))));
            }
            KeyCode::Char(' ') => self.pick_up(),
            KeyCode::Char('r') => self.rotate()?,
            KeyCode::Char('s') => {
                self.fleets[self.placer] = Grid::random(&rules, &mut context.sitting.dice)?
            }
            KeyCode::Char('?') => return Ok(Go::Open(Box::new(Page::rules(&rules)))),
            KeyCode::Tab => self.select(
                self.slot_at_cursor()
                    .map_or(0, |slot| (slot + 1) % rules.fleet().count()),
            ),
            _ if keys::ARROWS.contains(&key) => {
                self.carry(board::stepped(&rules, self.cursor, key))
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn point(&mut self, mouse: MouseEvent, _: &mut Context) -> anyhow::Result<Go> {
        match (mouse.kind, self.geometry.cell_at(at(mouse)), self.held) {
            _ if self.handing_over => {}
            (MouseEventKind::Down(button), Some(cell), held) => {
                self.carry(cell);
                match (button, held) {
                    (MouseButton::Left, None) => self.pick_up(),
                    (MouseButton::Left, Some(_)) => self.drop_ship(),
                    _ => self.rotate()?,
                }
            }
            (MouseEventKind::Drag(_) | MouseEventKind::Moved, Some(cell), Some(held)) => {
                self.held = Some(Held {
                    dragged: held.dragged
                        || mouse.kind != MouseEventKind::Moved && cell != self.cursor,
                    ..held
                });
                self.carry(cell);
            }
            (MouseEventKind::Up(MouseButton::Left), _, Some(Held { dragged: true, .. })) => {
                self.drop_ship()
            }
            (.., None) => clicked_row(mouse, self.list.0)
                .into_iter()
                .for_each(|row| self.select(self.list.1 + row)),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn status(&self) -> Line<'static> {
        match self.held {
            _ if self.handing_over => Line::default(),
            None => {
                "Press Enter to play this fleet, or drag its ships. A right click turns one.".into()
            }
            Some(Held { slot, position, .. }) => match self.grid().check(slot, position) {
                Ok(()) => {
                    let (ship, at) = (
                        story::ship_name(self.grid(), slot),
                        label(self.grid().rules(), position.at),
                    );
                    format!("{ship} at {at} {}", position.direction).into()
                }
                Err(error) => Line::from(sentence(error)).bold().fg(theme::DANGER),
            },
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let name = self.players[self.placer].name().clone();
        if self.handing_over {
            let other = self.players[1 - self.placer].name();
            let lines = [
                "".into(),
                format!("Hand the keyboard to {name}.").bold(),
                format!("{other}, look away.").into(),
            ];
            let text = Paragraph::new(Text::from_iter(lines))
                .centered()
                .block(theme::panel("Fleets are secret", true));
            return text.render(theme::centred(area, 76, 6), buffer);
        }
        let (mut shown, rules) = (self.grid().clone(), self.grid().rules().clone());
        let scale = board::scale(
            &rules,
            Size::new(area.width - LIST_WIDTH + 9, area.height),
            0,
        );
        let outer = board::outer(&rules, scale);
        let columns =
            Layout::horizontal([Constraint::Length(outer.width.max(24)), Constraint::Fill(1)])
                .spacing(1);
        let [left, right] = columns.areas(theme::centred(
            area,
            outer.width.max(24) + LIST_WIDTH + 1,
            outer.height,
        ));
        let lifted = self
            .held
            .filter(|held| shown.remove_ship(held.slot).is_ok());
        let ghost = lifted.map(|held| {
            (
                CellSet::line(held.position, held.size),
                self.grid().check(held.slot, held.position).is_ok(),
            )
        });
        let chart = Chart::new(&rules);
        let board = Board {
            cursor: Some(self.cursor),
            ghost,
            ..Board::new(Waters::new(&chart, Some(&shown)))
        };
        self.geometry = board.draw(
            theme::panel(format!("{name}'s fleet"), true),
            left,
            scale,
            buffer,
            theme,
        );
        self.draw_list(right, buffer, theme);
    }
}
