//! The battle screen's state and input, from the first shot to the result. `battle_view` draws it.

use battleship_rules::{Answer, BySeat, Cell, CellSet, Seat};
use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::app::{Context, Done, Go, Screen, at};
use super::board::{self, Geometry};
use super::keys::{self, Key};
use super::page::Page;
use super::review::Review;
use super::theme::{self, Theme};
use super::{battle_view, choices};
use crate::league::Action;
use crate::present::marks::{Waters, label};
use crate::present::{list, percent, rules, story};
use crate::table::{Event, Hint, Table};

/// How many frames a hit or a sinking is animated for.
const FRAMES: usize = 6;

pub struct Battle {
    pub table: Table,
    /// Where each seat is aiming.
    pub cursors: BySeat<Cell>,
    typed: String,
    /// Whether anyone has aimed since the last shot. Two people must, so that an Enter too many fires for neither.
    aimed: bool,
    pub salvo: Vec<Cell>,
    /// Whether the heat map is on, and the ticket of the hint that it is waiting for or showing.
    heat: Option<u64>,
    pub hint: Option<Box<Hint>>,
    /// An action that waits for a yes.
    pub asking: Option<Action>,
    thinking: bool,
    /// Each blast's shooter, place, whether it sank a ship, and age in frames.
    blasts: Vec<(Seat, Cell, bool, usize)>,
    /// The running score or the player's best, once the game is over.
    pub score: String,
    pub target: Geometry,
}

impl Battle {
    pub fn new(table: Table) -> Self {
        Self {
            cursors: BySeat([board::middle(table.game().rules()); 2]),
            table,
            typed: String::new(),
            aimed: false,
            salvo: Vec::new(),
            heat: None,
            hint: None,
            asking: None,
            thinking: false,
            blasts: Vec::new(),
            score: String::new(),
            target: Geometry::default(),
        }
    }

    /// The cells lit in this frame by a seat's shots: a hit blinks, and a sinking sends out a ring.
    pub fn flash(&self, shooter: Seat) -> CellSet {
        let lit = |&(_, cell, sank, age): &(Seat, Cell, bool, usize)| {
            let within = |steps| (0..steps).fold(CellSet::from(cell), |cells, _| cells.halo());
            match (sank, age) {
                (true, 2..) => within(age / 2) - within(age / 2 - 1),
                (_, 0 | 1 | 4) => cell.into(),
                _ => CellSet::EMPTY,
            }
        };
        self.blasts
            .iter()
            .filter(|blast| blast.0 == shooter)
            .map(lit)
            .fold(CellSet::EMPTY, |all, lit| all | lit)
    }

    fn act(&mut self, seat: Seat, action: Action, context: &mut Context) -> anyhow::Result<()> {
        let asked_for_heat = action == Action::Hint;
        if !asked_for_heat {
            (self.salvo, self.aimed) = (Vec::new(), false);
        }
        let events = context.sitting.act(&mut self.table, seat, action);
        for event in events.iter().flatten() {
            if let Event::Shot(seat, shot) = *event
                && shot.answer().is_hit()
            {
                self.blasts.push((
                    seat,
                    shot.cell(),
                    matches!(shot.answer(), Answer::Sunk(_)),
                    0,
                ));
            }
        }
        if asked_for_heat && events.is_ok() {
            self.heat = Some(0);
        }
        self.show(context);
        Ok(events.map(drop)?)
    }

    /// Hints, undo and resigning are confirmed first; the first two only until the game is assisted.
    fn request(&mut self, action: Action, context: &mut Context) -> anyhow::Result<()> {
        let seat = self.table.audience();
        self.table
            .after(seat, action.clone(), jiff::Timestamp::now())?;
        if action.is_assistance() && self.table.game().is_assisted() {
            return self.act(seat, action, context);
        }
        self.asking = Some(action);
        Ok(())
    }

    /// Fires at the cell typed or aimed at; in a salvo, picks it or unpicks it, and fires once all are picked.
    fn fire(&mut self, context: &mut Context) -> anyhow::Result<()> {
        let (seat, typed) = (self.table.audience(), std::mem::take(&mut self.typed));
        let view = self.table.view(seat);
        let cell = if typed.is_empty() {
            self.cursors[seat]
        } else {
            view.rules().coordinates().parse(&typed, view.rules())?
        };
        view.target().check(&[cell])?;
        match self.salvo.iter().position(|&picked| picked == cell) {
            Some(index) => drop(self.salvo.remove(index)),
            None => self.salvo.push(cell),
        }
        if self.salvo.len() == view.shots_due() {
            self.act(seat, Action::Fire(self.salvo.clone()), context)
        } else {
            Ok(())
        }
    }

    fn type_cell(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(character)
                if self.typed.len() < 16 && (character != ' ' || !self.typed.is_empty()) =>
            {
                self.typed.push(character)
            }
            KeyCode::Backspace if self.typed.pop().is_none() => drop(self.salvo.pop()),
            _ => {}
        }
        let (seat, rules) = (self.table.audience(), self.table.game().rules());
        self.cursors[seat] = rules
            .coordinates()
            .parse(&self.typed, rules)
            .unwrap_or(self.cursors[seat]);
    }

    fn details(&self) -> Page {
        let (game, view) = (self.table.game(), self.table.view(self.table.audience()));
        let owners = [view.seat().other(), view.seat()]
            .into_iter()
            .take(view.rules().players());
        let fleets = owners.flat_map(|owner| {
            [
                story::ships(
                    game,
                    owner,
                    &Waters::of(
                        view,
                        owner,
                        game.game_type().eq(&crate::league::GameType::TwoHumans),
                    ),
                ),
                String::new(),
            ]
        });
        Page::text(
            "Ships and rounds",
            fleets.chain(story::rounds(game, view).into_iter().rev()),
        )
    }
}

/// Rows run to P at most, which leaves the later letters, but for x and y, to the commands. The rules judge the rest.
fn is_in_a_cell(character: char) -> bool {
    !character.is_control() && !matches!(character.to_ascii_lowercase(), 'q'..='w' | 'z' | '?')
}

impl Screen for Battle {
    fn title(&self) -> String {
        let game = self.table.game();
        format!(
            "{} · {}{}",
            game.rules().name(),
            story::pairing(game),
            if game.is_assisted() {
                " · assisted"
            } else {
                ""
            }
        )
    }

    fn keys(&self) -> Vec<Key> {
        let (game, seat) = (self.table.game(), self.table.audience());
        if self.asking.is_some() {
            return vec![
                Key::letter('y', "yes"),
                Key::group(&[KeyCode::Char('n'), KeyCode::Esc], "n", "no"),
            ];
        } else if self.table.turn().is_none() {
            return vec![
                Key::letter('v', "review"),
                Key::letter('r', "rematch"),
                Key::letter('s', "ships and rounds"),
                Key::back("home"),
            ];
        }
        let last = self.salvo.len() + 1 == self.table.view(seat).shots_due();
        let mut keys = vec![
            Key::text(
                is_in_a_cell,
                format!("←↑↓→/{}", rules::example_cell(game.rules())),
                "aim",
            )
            .and(keys::ARROWS),
            Key::new(KeyCode::Enter, if last { "fire" } else { "pick" }),
        ];
        if game.allows_assistance(seat) {
            keys.extend([Key::letter('t', "heat"), Key::letter('u', "undo")]);
        }
        let leave = Key::back(if self.typed.is_empty() && self.salvo.is_empty() {
            "home"
        } else {
            "clear"
        });
        keys.extend([
            Key::letter('s', "ships"),
            Key::letter('r', "resign"),
            Key::letter('?', "rules"),
            leave,
        ]);
        keys
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> anyhow::Result<Go> {
        let (seat, game) = (self.table.audience(), self.table.game());
        self.aimed |= keys::ARROWS.contains(&key)
            || matches!(key, KeyCode::Char(character) if is_in_a_cell(character));
        match (key, self.asking.take()) {
            (KeyCode::Char('y'), Some(action)) => self.act(seat, action, context)?,
            (_, Some(_)) => {}
            (KeyCode::Esc | KeyCode::Char('q'), _)
                if self.typed.is_empty() && self.salvo.is_empty() =>
            {
                return Ok(Go::Back);
            }
            (KeyCode::Esc | KeyCode::Char('q'), _) => (self.typed, self.salvo) = Default::default(),
            (KeyCode::Char('?'), _) => return Ok(Go::Open(Box::new(Page::rules(game.rules())))),
            (KeyCode::Char('s'), _) => return Ok(Go::Open(Box::new(self.details()))),
            (KeyCode::Char('v'), _) => {
                return Ok(Go::Open(Box::new(Review::new(game.clone(), context))));
            }
            (KeyCode::Char('r'), _) if game.outcome().is_some() => {
                return choices::begin(
                    game.rules(),
                    game.players().cloned().collect::<Vec<_>>(),
                    context,
                );
            }
            (KeyCode::Char('r'), _) => self.request(Action::Resign, context)?,
            (KeyCode::Char('u'), _) => self.request(Action::Undo, context)?,
            (KeyCode::Char('t'), _) if self.heat.is_some() => (self.heat, self.hint) = (None, None),
            (KeyCode::Char('t'), _) => self.request(Action::Hint, context)?,
            (KeyCode::Enter, _)
                if game.game_type().eq(&crate::league::GameType::TwoHumans) && !self.aimed =>
            {
                anyhow::bail!("aim first: use the arrows, or type a cell")
            }
            (KeyCode::Enter, _) => self.fire(context)?,
            (KeyCode::Char(_) | KeyCode::Backspace, _) => self.type_cell(key),
            _ => {
                (self.cursors[seat], self.typed) = (
                    board::stepped(game.rules(), self.cursors[seat], key),
                    String::new(),
                )
            }
        }
        Ok(Go::Stay)
    }

    /// A click aims, and a click on the cell aimed at fires.
    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> anyhow::Result<Go> {
        let aiming = mouse.kind == MouseEventKind::Down(MouseButton::Left)
            && self.asking.is_none()
            && self.table.turn().is_some();
        if let Some(cell) = self.target.cell_at(at(mouse)).filter(|_| aiming) {
            (self.typed, self.aimed) = (String::new(), true);
            if std::mem::replace(&mut self.cursors[self.table.audience()], cell) == cell {
                self.fire(context)?;
            }
        }
        Ok(Go::Stay)
    }

    /// Starts whatever thinking the position calls for.
    fn show(&mut self, context: &mut Context) {
        let (game, view) = (self.table.game(), self.table.view(self.table.audience()));
        self.hint = None;
        if game.outcome().is_some() {
            let sitting = &context.sitting;
            self.score = match game.rules().players() {
                1 => story::best(sitting.best(game)),
                _ => format!(
                    "Games won: {}.",
                    list(game.players().map(|p| format!(
                        "{} {}",
                        p.name(),
                        sitting.wins(p.name())
                    )))
                ),
            };
            self.heat = None;
        } else if let Some(thought) = self.table.thought() {
            if !std::mem::replace(&mut self.thinking, true) {
                context.spawn(move |_| {
                    let (seat, action) = thought.think();
                    Done::Move(seat, action)
                });
            }
        } else if self.heat.is_some() {
            let (chart, due) = (view.target().clone(), view.shots_due());
            self.heat = Some(
                context
                    .spawn(move |ticket| Done::Hint(ticket, Hint::of(&chart, due).map(Box::new))),
            );
        }
    }

    fn finish(&mut self, done: &Done, context: &mut Context) -> anyhow::Result<()> {
        match done {
            Done::Move(seat, action) if std::mem::take(&mut self.thinking) => {
                self.act(*seat, action.clone(), context)?
            }
            Done::Hint(ticket, hint) if self.heat == Some(*ticket) && !self.thinking => {
                self.hint = hint.clone()
            }
            _ => {}
        }
        Ok(())
    }

    fn is_busy(&self) -> bool {
        self.thinking
    }

    fn is_animating(&self) -> bool {
        !self.blasts.is_empty()
    }

    fn tick(&mut self) {
        self.blasts.iter_mut().for_each(|blast| blast.3 += 1);
        self.blasts.retain(|blast| blast.3 < FRAMES);
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn status(&self) -> Line<'static> {
        let seat = self.table.audience();
        let (view, cursor) = (self.table.view(seat), self.cursors[seat]);
        let mut line = Line::from(
            story::turn(self.table.game(), view)
                .bold()
                .fg(theme::ACCENT),
        );
        if view.turn().is_none() {
            line.push_span(format!("  {}", self.score));
        } else if view.turn() == Some(seat) {
            let picked = if view.shots_due() > 1 {
                format!(", {} picked", self.salvo.len())
            } else {
                String::new()
            };
            let aim = if self.typed.is_empty() {
                label(view.rules(), cursor)
            } else {
                format!("{}_", self.typed)
            };
            let odds = self
                .hint
                .as_ref()
                .map(|hint| format!(" ({})", percent(hint.odds.at(cursor))))
                .unwrap_or_default();
            line.push_span(format!("{picked} · aiming at {aim}{odds}"));
            line.extend(
                self.hint
                    .iter()
                    .filter(|_| view.shots_due() == 1)
                    .map(|hint| format!(" · {}", story::advice(hint, view.target())).into()),
            );
        }
        line
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        self.target = battle_view::draw(self, area, buffer, theme);
    }
}
