//! The battle as a dialogue.

mod aiming;
mod boards;
pub mod commentary;

use anyhow::{Result, bail};
use battleship_client::Update;
use battleship_language::t;
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::play::{self, Voice};
use battleship_protocol::messages::{advice, ending, list, rules, sentence, situation};
use battleship_protocol::{Advice, Firing, Request, Snapshot};
use battleship_rules::{BattleError, Cell, CellError, ShotError, Spacing};
use battleship_text::plain::{BOLD, paint};

use super::console::readout::{self, Axis};
use super::console::{Quit, command, is_help};
use super::dialogue::Dialogue;
use super::site::waiting::Input;

/// Plays a game to its end, prints the result, and returns the last snapshot. If a seat is freed first, returns the
/// placing snapshot.
pub fn play(dialogue: &mut Dialogue, firing: Firing) -> Result<Snapshot> {
    if (dialogue.client.is_at_site() || dialogue.console.is_spoken()) && !firing.log.is_empty() {
        dialogue.console.say(play::news(&firing))?;
    }
    if dialogue.console.is_spoken() {
        let example = rules::example_cell(firing.rules());
        dialogue.console.say(t!("line-spoken-start", example))?;
    }
    if firing.seeded {
        dialogue.console.say(t!("line-seeded"))?;
    }
    let mut battle = Battle {
        dialogue,
        firing,
        salvo: Vec::new(),
        back_to_placing: None,
    };
    battle.catch_up()?;
    while battle.firing.result.is_none() && battle.back_to_placing.is_none() {
        if battle.firing.due() == 0 {
            battle.wait_for_turn()?;
        } else {
            battle.take_turn()?;
        }
        battle.catch_up()?;
    }
    if let Some(placing) = battle.back_to_placing {
        return Ok(placing);
    }
    let mode = battle.dialogue.console.mode;
    let result = commentary::conclusion(&battle.firing, battle.dialogue.client, mode);
    battle.dialogue.console.say_all(result)?;
    Ok(Snapshot::Firing(Box::new(battle.firing)))
}

struct Battle<'a, 'host> {
    dialogue: &'a mut Dialogue<'host>,
    firing: Firing,
    /// The cells chosen so far in this turn.
    salvo: Vec<Cell>,
    /// The snapshot, if the game has gone back to placing because a seat was freed.
    back_to_placing: Option<Snapshot>,
}

/// What comes after a typed line.
#[derive(PartialEq, Eq)]
enum Next {
    AskAgain,
    /// The line was neither a command nor a cell.
    AskAfterMistake,
    /// The game has moved on.
    EndTurn,
}

/// Prompts and commands.
impl Battle<'_, '_> {
    fn take_turn(&mut self) -> Result<()> {
        let is_spoken = self.dialogue.console.is_spoken();
        if !self.firing.seating.is_solo() && !is_spoken {
            self.say(paint(
                BOLD,
                format!(
                    "\n{}",
                    t!(
                        "line-turn",
                        status = ending::status(&self.firing, Voice::ByName)
                    )
                ),
            ))?;
        }
        self.show(Vec::new())?;
        self.salvo.clear();
        let mut next = Next::AskAgain;
        while next != Next::EndTurn {
            self.print_salvo()?;
            let prompt = match next {
                _ if is_spoken => t!(
                    "line-spoken-prompt",
                    status = ending::status(&self.firing, Voice::of(&self.firing.seating))
                ),
                Next::AskAfterMistake => aiming::prompt_again(self.firing.rules()),
                Next::AskAgain | Next::EndTurn => aiming::prompt(self.firing.rules()),
            };
            next = match self.answer_to(&prompt)? {
                Some(line) => self.run_command(&line)?,
                None => Next::EndTurn,
            };
        }
        Ok(())
    }

    /// Reads a line. Returns `None` if the game moves on first, as when the opponent resigns.
    fn answer_to(&mut self, prompt: &str) -> Result<Option<String>> {
        let sequence = self.firing.sequence;
        while self.firing.sequence == sequence && self.back_to_placing.is_none() {
            match self.dialogue.read_input(prompt, &self.firing.seating)? {
                Input::Line(line) => return Ok(Some(line)),
                Input::Snapshot(snapshot) => self.advance(snapshot)?,
            }
        }
        Ok(None)
    }

    /// Waits for the table to change, or answers one line.
    fn wait_for_turn(&mut self) -> Result<()> {
        if !self.dialogue.client.is_at_site() {
            bail!(t!("line-stopped"));
        }
        let status = ending::status(&self.firing, Voice::ByName);
        let line = match self
            .dialogue
            .wait_for_opponent(&format!("{status}…"), &self.firing.seating)?
        {
            Input::Snapshot(snapshot) => return self.advance(snapshot),
            Input::Line(line) => line,
        };
        let (word, rest) = command(&line);
        if word == "resign" {
            self.resign()?;
        } else if !self.answer_query(&word, rest)? {
            self.say(t!("line-not-your-turn"))?;
        }
        Ok(())
    }

    fn run_command(&mut self, line: &str) -> Result<Next> {
        if aiming::number_that_quits(self.firing.rules())
            .is_some_and(|quit| line.parse() == Ok(quit))
        {
            return Err(Quit.into());
        }
        let (word, rest) = command(line);
        let mode = self.dialogue.console.mode;
        match word.as_str() {
            "undo" => self.undo(),
            "hint" => self.hint(|firing, given| vec![advice::best(given, firing.rules())]),
            "odds" => self.hint(|firing, given| mode.odds(firing.rules(), &firing.target, given)),
            "resign" => self.resign(),
            _ => {
                if self.answer_query(&word, rest)? {
                    return Ok(Next::AskAgain);
                }
                self.aim(line)
            }
        }
    }

    /// Adds a line's cells to the salvo, or refuses them all. A whole salvo is fired.
    fn aim(&mut self, line: &str) -> Result<Next> {
        let typed = match aiming::cells(line, self.firing.rules(), self.firing.due()) {
            Ok(cells) => cells,
            Err(error) => return self.refuse_typing(error),
        };
        let cells = [self.salvo.clone(), typed].concat();
        match self.firing.check(&cells) {
            Ok(()) if cells.len() == self.firing.due() => {
                self.send(Request::Fire {
                    sequence: self.firing.sequence,
                    cells,
                })?;
                return Ok(Next::EndTurn);
            }
            Ok(()) => self.salvo = cells,
            Err(error @ BattleError::Shot(ShotError::Repeated(_))) => {
                self.say(t!("line-repeated", cause = sentence(error.explain())))?;
            }
            Err(error) => self.dialogue.console.refuse(error)?,
        }
        Ok(Next::AskAgain)
    }

    fn refuse_typing(&mut self, error: CellError) -> Result<Next> {
        let cause = sentence(error.explain());
        if self.firing.seating.is_solo() {
            self.say(t!("line-format-error", cause))?;
        } else {
            self.say(t!("line-or-help", cause))?;
        }
        Ok(Next::AskAfterMistake)
    }

    fn undo(&mut self) -> Result<Next> {
        if !self.salvo.is_empty() {
            self.salvo.clear();
            self.say(t!("line-dropped"))?;
            return Ok(Next::AskAgain);
        }
        // An undo that will be refused needs no warning.
        if self.firing.can_undo && !self.accepts_assistance()? {
            return Ok(Next::AskAgain);
        }
        self.send(Request::Undo {
            sequence: self.firing.sequence,
        })
    }

    fn hint(&mut self, lines: impl Fn(&Firing, &Advice) -> Vec<String>) -> Result<Next> {
        if self.firing.can_assist && !self.accepts_assistance()? {
            return Ok(Next::AskAgain);
        }
        let Some(marked) = self.dialogue.request(Request::Hint)? else {
            return self.after_refusal();
        };
        self.advance(marked)?;
        let hint = self.dialogue.wait_for(|update| match update {
            Update::Hint(hint) => Some(hint),
            _ => None,
        })?;
        if let Some(hint) = hint {
            self.dialogue
                .console
                .say_all(lines(&self.firing, &hint.advice))?;
        }
        Ok(Next::AskAgain)
    }

    fn resign(&mut self) -> Result<Next> {
        let question = play::before_resigning(&self.firing, Voice::ByName);
        if self.dialogue.console.confirm(&question)? {
            return self.send(Request::Resign);
        }
        Ok(Next::AskAgain)
    }

    fn accepts_assistance(&mut self) -> Result<bool> {
        if self.firing.assisted {
            return Ok(true);
        }
        let warning = play::assistance_warning(&self.firing.seating);
        self.dialogue.console.confirm(&t!("line-go-on", warning))
    }

    /// Answers a query such as `ships`, and returns whether the line was one. A long answer is followed by the board
    /// again.
    fn answer_query(&mut self, word: &str, rest: &str) -> Result<bool> {
        let firing = &self.firing;
        let (waters, (word, rest)) = match &firing.own {
            Some(own) if word == "my" => (own, command(rest)),
            _ => (&firing.target, (word.to_owned(), rest)),
        };
        if let Some(axis) = Axis::named(&word) {
            self.say(readout::line(axis, rest, firing.rules(), waters))?;
            return Ok(true);
        }
        let briefly = match word.as_str() {
            "hits" => Some(vec![situation::open_hits(firing.rules(), waters)]),
            "last" => Some(vec![play::last_turns(firing)]),
            "status" => Some(situation::status(firing)),
            "board" => Some(boards::position(firing)),
            _ => None,
        };
        if let Some(lines) = briefly {
            self.dialogue.console.say_all(lines)?;
            return Ok(true);
        }
        let lines = match word.as_str() {
            "rules" => rules::explanation(firing.rules()),
            "ships" => play::fleets(firing),
            "rounds" if firing.log.is_empty() => vec![t!("line-no-rounds")],
            "rounds" => play::rounds(firing),
            word if is_help(word) => help(firing),
            _ => return Ok(false),
        };
        self.show(lines)?;
        Ok(true)
    }
}

/// Requests, updates and output.
impl Battle<'_, '_> {
    fn send(&mut self, request: Request) -> Result<Next> {
        match self.dialogue.request(request)? {
            Some(snapshot) => {
                self.advance(snapshot)?;
                Ok(Next::EndTurn)
            }
            None => self.after_refusal(),
        }
    }

    /// Catches up after a refusal, whose cause may be that the game moved on at another device.
    fn after_refusal(&mut self) -> Result<Next> {
        let sequence = self.firing.sequence;
        self.catch_up()?;
        Ok(if self.firing.sequence == sequence {
            Next::AskAgain
        } else {
            Next::EndTurn
        })
    }

    /// Prints all pending updates, such as the computer's moves.
    fn catch_up(&mut self) -> Result<()> {
        while self.back_to_placing.is_none()
            && let Some(snapshot) = self.dialogue.next_snapshot()?
        {
            self.advance(snapshot)?;
        }
        Ok(())
    }

    fn advance(&mut self, snapshot: Snapshot) -> Result<()> {
        let Snapshot::Firing(next) = snapshot else {
            self.back_to_placing = Some(snapshot);
            return Ok(());
        };
        self.dialogue.console.say_all(commentary::since(
            &self.firing,
            &next,
            self.dialogue.console.mode,
        ))?;
        self.firing = *next;
        Ok(())
    }

    fn print_salvo(&mut self) -> Result<()> {
        let due = self.firing.due();
        if due == 1 {
            return Ok(());
        }
        let so_far = if self.salvo.is_empty() {
            t!("line-salvo-empty")
        } else {
            let labels = self
                .salvo
                .iter()
                .map(|&cell| rules::label(self.firing.rules(), cell));
            t!("line-salvo-so-far", cells = list(labels))
        };
        self.say(t!("line-salvo", number = self.salvo.len() + 1, due, so_far))
    }

    /// Prints some lines and then, except in spoken mode, the position.
    fn show(&mut self, mut lines: Vec<String>) -> Result<()> {
        if !self.dialogue.console.is_spoken() {
            lines.extend(boards::position(&self.firing));
        }
        self.dialogue.console.say_all(lines)
    }

    fn say(&mut self, line: impl std::fmt::Display) -> Result<()> {
        self.dialogue.console.say(line)
    }
}

fn help(firing: &Firing) -> Vec<String> {
    let example = rules::example_cell(firing.rules());
    let marks = if firing.rules().spacing() == Spacing::MayTouch {
        t!("line-marks", example)
    } else {
        t!("line-marks-apart", example)
    };
    let mut lines = vec![marks, t!("line-battle-help")];
    if firing.can_assist {
        lines.push(t!("line-assistance-help"));
    }
    lines
}
