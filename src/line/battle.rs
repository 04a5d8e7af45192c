//! The battle as a dialogue.

use anyhow::Result;
use battleship_rules::{Answer, Cell, Coordinates, RuleSet, Seat, ShotError, Torpedo, View};

use super::console::{Console, Quit, command, is_help};
use super::readout;
use crate::league::{Action, GameError, GameType};
use crate::present::columns::beside;
use crate::present::marks::{Waters, label};
use crate::present::plain::{self, BOLD, HIT, paint};
use crate::present::{count, list, percent, rules, sentence, story};
use crate::table::{Event, Hint, Sitting, Table};

/// Plays a game to its end, and tells the result.
pub fn play(console: &mut Console, sitting: &mut Sitting, table: &mut Table) -> Result<()> {
    let mut dialogue = Dialogue {
        console,
        sitting,
        table,
    };
    dialogue.warn()?;
    while let Some(seat) = dialogue.table.turn() {
        let (seat, action) = match dialogue.table.thought() {
            Some(thought) => thought.think(),
            None => match dialogue.ask(seat)? {
                Some(action) => (seat, action),
                None => continue,
            },
        };
        dialogue.act(seat, action)?;
    }
    dialogue.conclude()
}

struct Dialogue<'a> {
    console: &'a mut Console,
    sitting: &'a mut Sitting,
    table: &'a mut Table,
}

impl Dialogue<'_> {
    fn game_type(&self) -> GameType {
        self.table.game().game_type()
    }

    fn name(&self, seat: Seat) -> String {
        story::name(self.table.game(), seat)
    }

    fn warn(&mut self) -> Result<()> {
        self.console.say_all(self.sitting.take_warning())
    }

    /// Says whether the action was played.
    fn act(&mut self, seat: Seat, action: Action) -> Result<bool> {
        let acted = self.sitting.act(self.table, seat, action);
        self.warn()?;
        let events = match acted {
            Ok(events) => events,
            Err(error) => return self.console.refuse(error).map(|()| false),
        };
        for event in &events {
            match *event {
                Event::Shot(seat, shot) => self.tell(seat, shot)?,
                Event::Undone(rounds) => self
                    .console
                    .say(format!("Took back {}.", count(rounds, "round")))?,
            }
        }
        let view = self.table.view(seat);
        if !events.is_empty() && !story::fires_again(view) {
            self.console
                .say_all(story::supplies(view, seat).map(|supplies| {
                    format!("{}: {supplies}.", story::name(self.table.game(), seat))
                }))?;
        }
        if self
            .table
            .game()
            .game_type()
            .eq(&crate::league::GameType::TwoHumans)
            && self.table.turn() == Some(seat.other())
        {
            self.console.say_all(self.boards(seat))?;
        }
        Ok(true)
    }

    fn tell(&mut self, seat: Seat, shot: Torpedo) -> Result<()> {
        let rules = self.table.view(seat).rules().clone();
        self.console.say(format!(
            "{} fires at {}.",
            self.name(seat),
            label(&rules, shot.cell())
        ))?;
        self.console.say(if shot.answer().is_hit() {
            paint(HIT, "Successful hit!")
        } else {
            "Missed!".into()
        })?;
        let Some(class) = shot.answer().class() else {
            return Ok(());
        };
        let ship = format!(
            "{}'s {}",
            self.name(seat.other()),
            rules.class(class).name()
        );
        self.console.say(if let Answer::Sunk(_) = shot.answer() {
            paint(HIT, ship + " sinks")
        } else {
            ship + " is hit"
        })
    }

    /// The target grid and, against the computer, the player's own beside it.
    fn boards(&self, seat: Seat) -> Vec<String> {
        let view = self.table.view(seat);
        let target = Waters::of(view, seat.other(), true);
        let target = plain::board(&format!("{}'s Grid", self.name(seat.other())), &target);
        match self.game_type() {
            GameType::Solo => target[1..].to_vec(),
            GameType::TwoHumans => target,
            GameType::HumanAndComputer => beside(
                target,
                plain::board("Your fleet", &Waters::of(view, seat, false)),
            ),
        }
    }

    fn show(&mut self, seat: Seat) -> Result<()> {
        let view = self.table.view(seat);
        self.console.say_all(self.boards(seat))?;
        self.console
            .say(format!("Afloat: {}.", story::afloat(view.target())))?;
        self.console
            .say_all(story::supplies(view, seat).map(|supplies| format!("You have {supplies}.")))
    }

    /// The person's next action, or `None` if the position changed while they were asked.
    fn ask(&mut self, seat: Seat) -> Result<Option<Action>> {
        let view = self.table.view(seat).clone();
        let rules = view.rules();
        if self.game_type() != GameType::Solo {
            self.console.say(paint(
                BOLD,
                format!("\n{}!", story::turn(self.table.game(), &view)),
            ))?;
        }
        self.show(seat)?;
        let (mut salvo, mut mistyped) = (Vec::new(), false);
        while salvo.len() < view.shots_due() {
            if view.shots_due() > 1 {
                let so_far = list(salvo.iter().map(|&cell| label(rules, cell)));
                let so_far = if salvo.is_empty() {
                    "type one cell, or several".into()
                } else {
                    format!("so far {so_far}")
                };
                self.console.say(format!(
                    "Shot {} of {} ({so_far}).",
                    salvo.len() + 1,
                    view.shots_due()
                ))?;
            }
            let line = self
                .console
                .read(&prompt(rules, std::mem::take(&mut mistyped)))?;
            let (word, rest) = command(&line);
            match word.as_str() {
                _ if rules.coordinates() == Coordinates::Index
                    && line.parse() == Ok(rules.board().len()) =>
                {
                    return Err(Quit.into());
                }
                "undo" if !salvo.is_empty() => salvo.clear(),
                "undo"
                    if self.table.game().rounds_of(seat).next().is_none()
                        && self.table.game().allows_assistance(seat) =>
                {
                    self.console
                        .refuse(battleship_rules::BattleError::NothingToUndo)?;
                }
                "undo" if self.accepts_assistance(seat)? => return Ok(Some(Action::Undo)),
                "hint" | "odds" if self.accepts_assistance(seat)? => {
                    if !self.act(seat, Action::Hint)? {
                        return Ok(None);
                    }
                    let hint = Hint::of(view.target(), view.shots_due());
                    let words = |hint| {
                        if word == "odds" {
                            plain::odds(view.target(), &hint)
                        } else {
                            vec![story::advice(&hint, view.target())]
                        }
                    };
                    self.console.say_all(hint.into_iter().flat_map(words))?;
                }
                "resign"
                    if self
                        .console
                        .confirm(&story::resign(self.table.game(), seat))? =>
                {
                    return Ok(Some(Action::Resign));
                }
                "undo" | "hint" | "odds" | "resign" => {}
                _ if self.inform(&view, &word, rest)? => {}
                _ => mistyped = !self.collect(&view, &line, &mut salvo)?,
            }
        }
        Ok(Some(Action::Fire(salvo)))
    }

    fn accepts_assistance(&mut self, seat: Seat) -> Result<bool> {
        let game = self.table.game();
        if !game.allows_assistance(seat) {
            return self.console.refuse(GameError::NoAssistance).map(|()| false);
        }
        Ok(game.is_assisted()
            || self
                .console
                .confirm(&format!("{} Go on?", story::ASSISTED))?)
    }

    /// Adds a line's cells to the salvo, or refuses them all. Says whether they were at least cells of the board.
    fn collect(&mut self, view: &View, line: &str, salvo: &mut Vec<Cell>) -> Result<bool> {
        let rules = view.rules();
        let cells = match cells(line, rules, view.shots_due() > 1) {
            Ok(cells) => [&salvo[..], &cells].concat(),
            Err(cause) if rules.players() == 1 => {
                return self
                    .console
                    .say(format!(
                        "Format Error.. Please Re-enter. {}",
                        sentence(cause)
                    ))
                    .map(|()| false);
            }
            Err(cause) => {
                return self
                    .console
                    .say(format!("{} Or type help.", sentence(cause)))
                    .map(|()| false);
            }
        };
        match view.target().check(&cells) {
            Err(error @ ShotError::Repeated(_)) => self.console.say(format!(
                "You have already chosen this value! {}",
                sentence(error)
            ))?,
            Err(error) => self.console.refuse(error)?,
            Ok(()) if cells.len() > view.shots_due() => {
                self.console
                    .refuse(battleship_rules::BattleError::WrongCount(
                        cells.len(),
                        view.shots_due(),
                    ))?;
            }
            Ok(()) => *salvo = cells,
        }
        Ok(true)
    }

    /// Answers a question, and says whether the line was one. A long answer is followed by the board again.
    fn inform(&mut self, view: &View, word: &str, rest: &str) -> Result<bool> {
        let (seat, shared) = (
            view.seat(),
            self.table
                .game()
                .game_type()
                .eq(&crate::league::GameType::TwoHumans),
        );
        let (owner, (word, rest)) = match word {
            "my" if view.fleet().is_some() => (seat, command(rest)),
            _ => (seat.other(), (word.to_owned(), rest)),
        };
        let lines = match word.as_str() {
            "row" | "column" => {
                let words = readout::line(&word, rest, &Waters::of(view, owner, shared));
                return self
                    .console
                    .say(words.unwrap_or_else(sentence))
                    .map(|()| true);
            }
            _ if is_help(&word) => help(view.rules(), self.table.game().allows_assistance(seat)),
            "rules" => rules::explanation(view.rules()),
            "board" => Vec::new(),
            "ships" => {
                let owners = [seat.other(), seat]
                    .into_iter()
                    .take(view.rules().players());
                owners
                    .map(|owner| {
                        story::ships(self.table.game(), owner, &Waters::of(view, owner, shared))
                    })
                    .collect()
            }
            "rounds" if view.rounds().is_empty() => vec!["No round has been played yet.".into()],
            "rounds" => story::rounds(self.table.game(), view),
            _ => return Ok(false),
        };
        self.console.say_all(lines)?;
        self.show(seat).map(|()| true)
    }

    fn conclude(&mut self) -> Result<()> {
        let (game, view) = (self.table.game(), self.table.view(Seat::First));
        let fleet = |owner| {
            plain::board(
                &format!("{}'s fleet", self.name(owner)),
                &Waters::of(view, owner, false),
            )
        };
        let solo = game.game_type() == GameType::Solo;
        let mut lines = if solo {
            fleet(Seat::Second)
        } else {
            beside(fleet(Seat::First), fleet(Seat::Second))
        };
        lines.push(paint(BOLD, story::headline(game)));
        lines.extend(story::ending(self.table));
        if solo {
            let (guesses, accuracy) = (
                view.target().shots().len(),
                percent(story::accuracy(view.target())),
            );
            let best = story::best(self.sitting.best(game));
            lines.push(format!("Guesses: {guesses}. Accuracy: {accuracy}. {best}"));
        } else {
            lines.push(story::times(game));
        }
        self.console.say_all(lines)
    }
}

fn prompt(rules: &RuleSet, mistyped: bool) -> String {
    let (rows, columns, cells) = (rules.rows(), rules.columns(), rules.board().len());
    let last_row = Coordinates::Letters.row_label(rows - 1, rules);
    match rules.coordinates() {
        Coordinates::Index if mistyped => {
            format!(
                "Error: Please input a valid position (0 - {}), otherwise type {cells} to quit: ",
                cells - 1
            )
        }
        Coordinates::Index => {
            format!(
                "Type the corresponding number to attack the grid, otherwise type {cells} to quit: "
            )
        }
        Coordinates::Xy => format!("Aim a torpedo: type x (1-{columns}) and y (1-{rows}): "),
        _ if rules.players() == 1 => {
            format!("Enter Your Guess (C [1-{columns}] R [A-{last_row}]): ")
        }
        _ => format!("Type a row (A-{last_row}) and a column (1-{columns}) to attack the grid: "),
    }
}

/// The cell on a line or, if there may be `several`, each of them: a cell is one word, or two.
fn cells(line: &str, rules: &RuleSet, several: bool) -> Result<Vec<Cell>, String> {
    let parse = |text: &str| {
        rules
            .coordinates()
            .parse(text, rules)
            .map_err(|error| error.to_string())
    };
    let words: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || ",;".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    if !several || words.len() < 2 || parse(line).is_ok() {
        return parse(line).map(|cell| vec![cell]);
    }
    let (mut cells, mut rest) = (Vec::new(), &words[..]);
    while let [word, ..] = rest {
        let pair = |error| {
            rest.get(..2)
                .and_then(|pair| parse(&pair.join(" ")).ok())
                .map(|cell| (cell, 2))
                .ok_or(error)
        };
        let (cell, used) = parse(word).map(|cell| (cell, 1)).or_else(pair)?;
        cells.push(cell);
        rest = &rest[used..];
    }
    Ok(cells)
}

fn help(rules: &RuleSet, assistance: bool) -> Vec<String> {
    let empty = if rules.touching() {
        ""
    } else {
        ", . known to be empty"
    };
    let mut lines = vec![
        format!(
            "Type a cell, such as {}. ~ is water, a space a miss, O a hit{empty}.",
            rules::example_cell(rules)
        ),
        "ships, rounds, rules, board   the fleets, the shots so far, the rules, the grid".into(),
        "row R, column C               a line of the grid in words; my row R for your own".into(),
        "resign, quit                  lose the game, or leave it to resume later".into(),
    ];
    lines.extend(assistance.then(|| {
        "hint, odds, undo              the best shot, the heat map, take back a round".into()
    }));
    lines
}
