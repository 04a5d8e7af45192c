//! Choosing a new game.

use battleship_engine::Level;
use battleship_rules::RuleSet;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::app::{Context, Go, Screen, clicked_row};
use super::choices::Choices;
use super::keys::{self, Key};
use super::page::Page;
use super::theme::{self, Theme};
use crate::present::rules::{level_summary, summary};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Rules,
    Opponent,
    Name(usize),
}

pub struct Setup {
    choices: Choices,
    rule_sets: Vec<RuleSet>,
    opponents: Vec<Option<Level>>,
    focus: Field,
    /// Whether the name in focus is still the one offered, which typing replaces.
    untouched: bool,
    areas: Vec<(Field, Rect)>,
}

impl Setup {
    pub fn new(choices: Choices) -> Self {
        let mut rule_sets: Vec<RuleSet> = RuleSet::built_in().collect();
        rule_sets.extend(Some(choices.rules.clone()).filter(|own| !rule_sets.contains(own)));
        let opponents = Level::ALL.iter().copied().map(Some).chain([None]).collect();
        Self {
            choices,
            rule_sets,
            opponents,
            focus: Field::Rules,
            untouched: true,
            areas: Vec::new(),
        }
    }

    fn fields(&self) -> Vec<Field> {
        match (self.choices.rules.players(), self.choices.level) {
            (1, _) => vec![Field::Rules, Field::Name(0)],
            (_, Some(_)) => vec![Field::Rules, Field::Opponent, Field::Name(0)],
            (_, None) => vec![
                Field::Rules,
                Field::Opponent,
                Field::Name(0),
                Field::Name(1),
            ],
        }
    }

    /// Moves the choice in the list that has the focus.
    fn choose(&mut self, pick: impl Fn(usize, usize) -> usize) {
        fn among<T: Clone + PartialEq>(
            items: &[T],
            chosen: &mut T,
            pick: impl Fn(usize, usize) -> usize,
        ) {
            let (index, last) = (
                items.iter().position(|item| item == chosen).unwrap_or(0),
                items.len() - 1,
            );
            *chosen = items[pick(index, last).min(last)].clone();
        }
        match self.focus {
            Field::Rules => among(&self.rule_sets, &mut self.choices.rules, pick),
            Field::Opponent => among(&self.opponents, &mut self.choices.level, pick),
            Field::Name(_) => {}
        }
    }

    fn lines(&self, field: Field) -> (String, Vec<Line<'static>>) {
        let Choices {
            rules,
            level,
            names,
        } = &self.choices;
        match field {
            Field::Rules => {
                let row = |set: &RuleSet| {
                    theme::choice(&format!("{} ", set.name()), 9, &summary(set), set == rules)
                };
                ("Rules".into(), self.rule_sets.iter().map(row).collect())
            }
            Field::Opponent => {
                let row = |opponent: &Option<Level>| {
                    let (name, about) = opponent
                        .map_or(("person", "a friend at this keyboard"), |l| {
                            (l.name(), level_summary(l))
                        });
                    theme::choice(name, 9, about, opponent == level)
                };
                ("Opponent".into(), self.opponents.iter().map(row).collect())
            }
            Field::Name(index) => {
                let name = Span::from(names[index].clone());
                let spans = match (self.focus == field, self.untouched) {
                    (true, true) => [" ".into(), name.reversed(), "".into()],
                    (true, false) => [" ".into(), name, " ".reversed()],
                    (false, _) => [" ".into(), name, "".into()],
                };
                (
                    format!("Player {}", index + 1),
                    vec![Line::from_iter(spans)],
                )
            }
        }
    }
}

impl Screen for Setup {
    fn title(&self) -> String {
        "New game".into()
    }

    fn keys(&self) -> Vec<Key> {
        let next = Key::group(
            &[
                KeyCode::Tab,
                KeyCode::BackTab,
                KeyCode::Left,
                KeyCode::Right,
            ],
            "Tab",
            "next box",
        );
        let (start, back) = (
            Key::new(KeyCode::Enter, "start"),
            Key::new(KeyCode::Esc, "back"),
        );
        match self.focus {
            Field::Name(_) => vec![
                Key::text(|c| !c.is_control(), "Type", "a name"),
                next,
                start,
                back,
            ],
            _ => vec![
                Key::group(keys::SCROLLING, "↑↓", "choose"),
                next,
                start,
                Key::letter('?', "rules"),
                back,
            ],
        }
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> anyhow::Result<Go> {
        match (key, self.focus) {
            (KeyCode::Enter, _) => return self.choices.start(context),
            (KeyCode::Esc, _) => return Ok(Go::Back),
            (KeyCode::Tab | KeyCode::Right | KeyCode::BackTab | KeyCode::Left, _) => {
                let fields = self.fields();
                let step = if matches!(key, KeyCode::Tab | KeyCode::Right) {
                    1
                } else {
                    fields.len() - 1
                };
                let index = fields
                    .iter()
                    .position(|&field| field == self.focus)
                    .unwrap_or(0);
                (self.focus, self.untouched) = (fields[(index + step) % fields.len()], true);
            }
            (_, Field::Name(index)) => {
                let name = &mut self.choices.names[index];
                if std::mem::take(&mut self.untouched) {
                    name.clear();
                }
                match key {
                    KeyCode::Char(character) => {
                        name.extend(Some(character).filter(|_| name.chars().count() < 32))
                    }
                    _ => drop(name.pop()),
                }
            }
            (KeyCode::Char('?'), _) => {
                return Ok(Go::Open(Box::new(Page::rules(&self.choices.rules))));
            }
            _ => self.choose(|index, last| keys::scrolled(index, key, last, last)),
        }
        Ok(Go::Stay)
    }

    fn point(&mut self, mouse: MouseEvent, _: &mut Context) -> anyhow::Result<Go> {
        let clicked = self
            .areas
            .iter()
            .find_map(|&(field, area)| Some((field, clicked_row(mouse, area)?)));
        if let Some((field, row)) = clicked.filter(|(field, _)| self.fields().contains(field)) {
            (self.focus, self.untouched) = (field, true);
            self.choose(|_, _| row);
        }
        Ok(Go::Stay)
    }

    fn status(&self) -> Line<'static> {
        self.choices.describe().into()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let heights = [
            self.rule_sets.len() as u16 + 2,
            self.opponents.len() as u16 + 2,
            3,
        ];
        let area = theme::centred(area, 80, heights.iter().sum());
        let [rules, opponent, names] =
            Layout::vertical(heights.map(Constraint::Length)).areas(area);
        let names: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(names);
        self.areas.clear();
        for field in self.fields() {
            let area = match field {
                Field::Rules => rules,
                Field::Opponent => opponent,
                Field::Name(index) => names[index],
            };
            let (title, lines) = self.lines(field);
            let block = theme::panel(title, field == self.focus);
            self.areas.push((field, block.inner(area)));
            Paragraph::new(lines).block(block).render(area, buffer);
        }
    }
}
