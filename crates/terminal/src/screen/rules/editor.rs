//! Changing a rule set: the screen's state and input.

use std::path::Path;

use anyhow::{Result, bail};
use battleship_client::write_rule_file;
use battleship_client::{Fit, Update};
use battleship_language::t;
use battleship_protocol::house::{Control, Draft, DraftError};
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::{describe, sentence};
use battleship_rules::{Name, RuleSet};
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::editor_view::{EditorLayout, EditorView};
use crate::screen::input::keys::{self, Key};
use crate::screen::input::mouse;
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::name_input::NameInput;

const CONTROLS_PER_PAGE: usize = 8;

/// The action to take once the fleet is known to fit the board.
#[derive(Clone, Copy)]
enum Finish {
    Use,
    SaveFile,
}

pub struct EditorScreen {
    draft: Draft,
    name: NameInput,
    /// The names of other rule sets.
    taken: Vec<Name>,
    /// The id of the control that has the focus; `None` for the name.
    focus: Option<String>,
    /// The row and column of the cursor, while a ship is being drawn on the grid of the control that has the focus.
    pen: Option<(usize, usize)>,
    /// The host's latest answer, which may be about earlier rules.
    fit: Option<Fit>,
    is_checking: bool,
    waiting: Option<Finish>,
    /// A message about the last key, when that key made no visible change.
    notice: Option<Result<String, String>>,
    layout: EditorLayout,
}

impl EditorScreen {
    pub fn new(draft: Draft, taken: Vec<Name>) -> Self {
        Self {
            name: NameInput::new(&draft.name),
            focus: draft.controls().first().map(|control| control.id.clone()),
            draft,
            taken,
            pen: None,
            fit: None,
            is_checking: false,
            waiting: None,
            notice: None,
            layout: EditorLayout::default(),
        }
    }

    fn rules(&self) -> Result<RuleSet, DraftError> {
        self.draft.rules_beside(&self.taken)
    }

    /// Whether the current rules' fleet fits, if the host has answered. The name and the labels do not affect this.
    fn known_fit(&self) -> Option<&Fit> {
        let identity = self.rules().ok()?.identity();
        self.fit.as_ref().filter(|fit| fit.identity == identity)
    }

    fn problem(&self) -> Option<String> {
        match self.rules() {
            Ok(_) => self
                .known_fit()?
                .problem
                .as_ref()
                .map(|error| sentence(error.explain())),
            Err(error) => Some(sentence(error)),
        }
    }

    /// One search runs at a time, however fast the rules change.
    fn check_fit(&mut self, context: &mut Context) {
        if let Ok(rules) = self.rules()
            && !self.is_checking
            && self.known_fit().is_none()
        {
            self.is_checking = true;
            context.client.check_fit(&rules);
        }
    }

    /// The row that has the focus. Row 0 is the name.
    fn focused_row(&self, controls: &[Control]) -> usize {
        let mut ids = controls.iter().map(|control| &control.id);
        ids.position(|id| Some(id) == self.focus.as_ref())
            .map_or(0, |index| index + 1)
    }

    fn focus_on(&mut self, row: usize, controls: &[Control]) {
        let control = row.checked_sub(1).and_then(|index| controls.get(index));
        self.focus = control.map(|control| control.id.clone());
        self.name = NameInput::new(&self.draft.name);
        self.pen = None;
    }

    fn focused(&self) -> Option<Control> {
        let mut controls = self.draft.controls().into_iter();
        controls.find(|control| Some(&control.id) == self.focus.as_ref())
    }

    /// Moves the cursor on the grid, presses the square under it, or stops drawing.
    fn draw_with(&mut self, key: KeyCode, (row, column): (usize, usize)) {
        let Some(control) = self.focused() else {
            return;
        };
        let moved = |index| keys::scrolled(index, key, 1, control.grid.len() - 1);
        self.pen = match key {
            KeyCode::Up | KeyCode::Down => Some((moved(row), column)),
            KeyCode::Left | KeyCode::Right => Some((row, moved(column))),
            KeyCode::Char(' ') => {
                self.draft
                    .choose(&control.id, control.with_square_pressed(row, column));
                Some((row, column))
            }
            _ => None,
        };
    }

    fn step(&mut self, key: KeyCode) {
        if let Some(control) = self.focused() {
            let index = keys::scrolled(control.chosen, key, 1, control.options.len() - 1);
            let value = control.options[index].value.clone();
            self.draft.choose(&control.id, value);
        }
    }

    fn finish(&mut self, finish: Finish, context: &mut Context) -> Result<Transition> {
        if self.problem().is_some() {
            bail!(t!("screen-unplayable"));
        }
        if self.known_fit().is_none() {
            self.waiting = Some(finish);
            return Ok(Transition::Stay);
        }
        let rules = self.rules()?;
        match finish {
            Finish::Use => {
                context.client.keep_rules(&rules)?;
                context.edited_rules = Some(rules);
                Ok(Transition::Back)
            }
            Finish::SaveFile => {
                let path = write_rule_file(&rules, Path::new(""))?;
                let file = path.display();
                self.notice = Some(Ok(t!("screen-rules-saved", file)));
                Ok(Transition::Stay)
            }
        }
    }
}

impl Screen for EditorScreen {
    fn title(&self) -> String {
        t!("screen-own-rules")
    }

    fn keys(&self) -> Vec<Key> {
        if self.pen.is_some() {
            return vec![
                Key::group(keys::ARROWS, "←↑↓→", t!("do-move")),
                Key::letter(' ', t!("do-ship-or-water")),
                Key::new(KeyCode::Enter, t!("do-stop-drawing")).and(&[KeyCode::Esc]),
            ];
        }
        let choose = Key::group(keys::SCROLLING, "↑↓", t!("do-choose")).and(&[KeyCode::Tab]);
        let finish = Key::new(KeyCode::Enter, t!("do-use-them"));
        if self.focus.is_none() {
            let back = Key::new(KeyCode::Esc, t!("do-cancel"));
            return vec![choose, NameInput::key(), finish, back];
        }
        let mut keys = vec![
            choose,
            Key::group(&[KeyCode::Right, KeyCode::Left], "←→", t!("do-change")),
        ];
        if self
            .focused()
            .is_some_and(|control| !control.grid.is_empty())
        {
            keys.push(Key::letter('d', t!("do-draw")));
        }
        keys.extend([
            finish,
            Key::letter('f', t!("do-save-as-a-file")),
            Key::new(KeyCode::Esc, t!("do-cancel")),
        ]);
        keys
    }

    fn show(&mut self, context: &mut Context) {
        self.check_fit(context);
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        self.notice = None;
        let controls = self.draft.controls();
        let row = self.focused_row(&controls);
        match key {
            _ if let Some(pen) = self.pen => self.draw_with(key, pen),
            KeyCode::Esc => return Ok(Transition::Back),
            KeyCode::Enter => return self.finish(Finish::Use, context),
            KeyCode::Char(_) | KeyCode::Backspace if self.focus.is_none() => {
                self.name.on_key(key);
                self.draft.name = self.name.text().into();
            }
            KeyCode::Char('d') => self.pen = Some((0, 0)),
            KeyCode::Char(_) => return self.finish(Finish::SaveFile, context),
            KeyCode::Left | KeyCode::Right => self.step(key),
            KeyCode::Tab => self.focus_on(row + 1, &controls),
            _ => {
                let row = keys::scrolled(row, key, CONTROLS_PER_PAGE, controls.len());
                self.focus_on(row, &controls);
            }
        }
        self.check_fit(context);
        Ok(Transition::Stay)
    }

    /// A click chooses a row, and a click on one of its arrows or squares changes it.
    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        if let Some(key) = mouse::wheel(event) {
            return self.on_key(key, context);
        }
        let Some(point) = mouse::click(event) else {
            return Ok(Transition::Stay);
        };
        let Some(row) = self.layout.row_at(point) else {
            return Ok(Transition::Stay);
        };
        self.focus_on(row, &self.draft.controls());
        if let Some(square) = self.layout.square_at(point) {
            self.pen = Some(square);
            return self.on_key(KeyCode::Char(' '), context);
        }
        match self.layout.arrow_at(point) {
            Some(key) => self.on_key(key, context),
            None => Ok(Transition::Stay),
        }
    }

    fn on_update(&mut self, update: &Update, context: &mut Context) -> Transition {
        let Update::Fit(fit) = update else {
            return Transition::Stay;
        };
        self.fit = Some(fit.clone());
        self.is_checking = false;
        self.check_fit(context);
        let Some(finish) = self.waiting.take() else {
            return Transition::Stay;
        };
        self.finish(finish, context).unwrap_or_else(|error| {
            self.notice = Some(Err(sentence(describe(&*error))));
            Transition::Stay
        })
    }

    fn is_busy(&self) -> bool {
        self.waiting.is_some()
    }

    fn status(&self) -> Line<'static> {
        match self.notice.clone() {
            Some(Ok(news)) => news.into(),
            Some(Err(error)) => Line::from(error).bold().fg(theme::DANGER),
            None if self.waiting.is_some() => t!("screen-fitting").into(),
            None => Line::default(),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let controls = self.draft.controls();
        let view = EditorView {
            name: &self.name,
            focused_row: self.focused_row(&controls),
            pen: self.pen,
            controls: &controls,
            rules: self.draft.rules().ok(),
            problem: self.problem(),
            theme,
        };
        view.draw(area, buffer, &mut self.layout);
    }
}
