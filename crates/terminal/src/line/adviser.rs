//! `battleship odds` as a dialogue, beside a real board.

use anyhow::{Result, anyhow};
use battleship_language::t;
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::rules::{example_lettered_cell, label, read_position};
use battleship_protocol::messages::{advice, situation};
use battleship_protocol::{Advice, LARGEST_SALVO, Waters, shots_to_advise};
use battleship_rules::{AnswerWord, Cell, Coordinates, Knowledge, RuleSet, TurnRule, fields};

use super::console::output_mode::OutputMode;
use super::console::readout::{self, Axis};
use super::console::{Console, command, until_quit};

/// Where the adviser saves and loads positions.
pub trait PositionStore {
    /// Remembers the position for the next run under the same rules.
    fn keep(&mut self, position: &str) -> Result<()>;

    fn load(&self, file: &str) -> Result<String>;

    fn exists(&self, file: &str) -> bool;

    fn save(&self, file: &str, position: &str) -> Result<()>;
}

/// Runs the adviser from `position`. Fails if that position is impossible.
pub fn advise(
    rules: &RuleSet,
    position: &str,
    shots: usize,
    store: &mut dyn PositionStore,
    mode: OutputMode,
) -> Result<()> {
    let mut adviser = Adviser {
        console: Console::new(mode)?,
        now: AdvisedPosition::of(position, rules, shots)?,
        earlier: Vec::new(),
        shots,
        store,
        has_failed_to_keep: false,
    };
    until_quit(adviser.run())
}

struct Adviser<'a> {
    console: Console,
    now: AdvisedPosition,
    /// Earlier positions with their advice, so that undo need not work it out again.
    earlier: Vec<AdvisedPosition>,
    shots: usize,
    store: &'a mut dyn PositionStore,
    has_failed_to_keep: bool,
}

struct AdvisedPosition {
    text: String,
    known: Knowledge,
    advice: Advice,
    /// The cells of the advised salvo that have not been answered yet.
    waiting: Vec<Cell>,
}

impl AdvisedPosition {
    fn of(text: &str, rules: &RuleSet, shots: usize) -> Result<Self> {
        let known =
            read_position(rules, text).map_err(|error| anyhow!(error.message().explain()))?;
        let given = Advice::of(&known, shots);
        let advice = given.map_err(|impossible| anyhow!(advice::impossible(impossible, &known)))?;
        Ok(Self {
            text: text.trim_end().to_owned(),
            waiting: advice.best.clone(),
            known,
            advice,
        })
    }
}

impl Adviser<'_> {
    fn rules(&self) -> &RuleSet {
        self.now.known.rules()
    }

    fn help(&self) -> String {
        let cell = example_lettered_cell(self.rules());
        let mut help = vec![t!("adviser-help", cell)];
        if self.console.is_spoken() {
            help.push(t!("adviser-help-spoken"));
        }
        if self.rules().turn() == TurnRule::Salvo {
            help.push(t!("adviser-help-salvo"));
        }
        help.join("\n")
    }

    fn run(&mut self) -> Result<()> {
        let help = self.help();
        self.console.say(&help)?;
        if !self.now.text.is_empty() {
            self.console.say(t!("adviser-resumed"))?;
        }
        self.show()?;
        loop {
            let prompt = match self.now.waiting.first() {
                Some(&cell) => t!("adviser-prompt", cell = label(self.rules(), cell)),
                None => t!("adviser-prompt-at-end"),
            };
            let line = self.console.ask(&prompt, &help)?;
            self.run_command(&line)?;
        }
    }

    fn run_command(&mut self, line: &str) -> Result<()> {
        let (word, rest) = command(line);
        let waters = Waters::known(&self.now.known);
        // A row of a typed-in board never starts with "row" or "column", so these are safe as commands.
        if let Some(axis) = Axis::named(&word) {
            return self
                .console
                .say(readout::line(axis, rest, self.rules(), &waters));
        }
        match word.as_str() {
            "hits" => self
                .console
                .say(situation::open_hits(self.rules(), &waters)),
            "" => self.console.say(t!("adviser-which-answer")),
            "log" if self.now.text.is_empty() => self.console.say(t!("adviser-no-shots")),
            "log" => self.console.say(&self.now.text),
            "board" => self
                .console
                .say_all(OutputMode::Drawn.advised(&self.now.known, &self.now.advice)),
            "undo" => self.undo(),
            "clear" => self.replace(""),
            "load" | "save" if rest.is_empty() => {
                self.console.say(t!("adviser-which-file", word = line))
            }
            "load" => match self.store.load(rest) {
                Ok(text) => self.replace(&text),
                Err(error) => self.console.refuse(error),
            },
            "save" => self.save(rest),
            "salvo" if self.rules().turn() == TurnRule::Salvo => self.resize_salvo(rest),
            _ => self.add(line),
        }
    }

    /// Undoes the last change. If this run has made none, removes the last line of the starting position.
    fn undo(&mut self) -> Result<()> {
        let earlier = match self.earlier.pop() {
            Some(earlier) => earlier,
            None if self.now.text.is_empty() => return self.console.say(t!("adviser-no-shots")),
            None => {
                let (before, _) = self.now.text.rsplit_once('\n').unwrap_or_default();
                match AdvisedPosition::of(before, self.rules(), self.shots) {
                    Ok(earlier) => earlier,
                    Err(_) => {
                        return self.console.say(t!("adviser-nothing-to-undo"));
                    }
                }
            }
        };
        self.now = earlier;
        self.keep()?;
        self.show()
    }

    fn replace(&mut self, text: &str) -> Result<()> {
        match AdvisedPosition::of(text, self.rules(), self.shots) {
            Ok(next) => self.advance_to(next)?,
            Err(error) => return self.console.refuse(error),
        }
        self.show()
    }

    fn add(&mut self, line: &str) -> Result<()> {
        let text = format!("{}\n{}", self.now.text, self.expand(line));
        if let Err(error) = read_position(self.rules(), &text) {
            return self.console.refuse(anyhow!(error.message().explain()));
        }
        let mut next = match AdvisedPosition::of(text.trim_start(), self.rules(), self.shots) {
            Ok(next) => next,
            Err(error) => {
                self.console.refuse(error)?;
                return self.console.say(t!("adviser-left-out"));
            }
        };
        // A salvo was fired whole, so the rest of its answers come before any new advice.
        let open = next.known.open();
        let mut unanswered = self.now.waiting.clone();
        unanswered.retain(|&cell| open.contains(cell));
        let is_in_salvo =
            (1..self.now.waiting.len()).contains(&unanswered.len()) && !next.waiting.is_empty();
        if is_in_salvo {
            next.waiting = unanswered;
        }
        if self.console.is_spoken() {
            self.console
                .say(t!("adviser-noted", line = self.expand(line)))?;
        }
        self.advance_to(next)?;
        if is_in_salvo { Ok(()) } else { self.show() }
    }

    /// Expands a short answer such as `h` to a full line. An answer that names no cell is about the suggested one.
    fn expand(&self, line: &str) -> String {
        let mut words = fields(line);
        // "h 3" is a cell, and so is "h 3 miss".
        let may_be_initial = !words
            .get(1)
            .is_some_and(|next| next.starts_with(char::is_numeric));
        let is_shortened = |answer: &&str| {
            words
                .first()
                .is_some_and(|word| word.eq_ignore_ascii_case(&answer[..1]))
        };
        let mut full = line.to_owned();
        if let Some(answer) = ["miss", "hit", "sunk"]
            .into_iter()
            .find(is_shortened)
            .filter(|_| may_be_initial)
        {
            words[0] = answer;
            full = words.join(" ");
        }
        let is_cell = |text: &str| Coordinates::Letters.parse(text, self.rules()).is_ok();
        match (AnswerWord::read(&words), self.now.waiting.first()) {
            (Some((_, rest)), Some(&cell))
                if !rest.iter().flat_map(|word| word.split('-')).any(is_cell) =>
            {
                format!("{} {full}", label(self.rules(), cell))
            }
            _ => full,
        }
    }

    fn resize_salvo(&mut self, size: &str) -> Result<()> {
        let Some(shots) = size
            .parse()
            .ok()
            .filter(|shots| (1..=LARGEST_SALVO).contains(shots))
        else {
            return self
                .console
                .say(t!("adviser-which-size", largest_salvo = LARGEST_SALVO));
        };
        self.shots = shots_to_advise(self.rules(), Some(shots));
        self.now = AdvisedPosition::of(&self.now.text, self.rules(), self.shots)?;
        self.show()
    }

    fn save(&mut self, file: &str) -> Result<()> {
        if self.store.exists(file) && !self.console.confirm(&t!("adviser-replace"))? {
            return Ok(());
        }
        match self.store.save(file, &format!("{}\n", self.now.text)) {
            Ok(()) => self.console.say(t!("adviser-saved")),
            Err(error) => self.console.refuse(error),
        }
    }

    fn advance_to(&mut self, next: AdvisedPosition) -> Result<()> {
        self.earlier.push(std::mem::replace(&mut self.now, next));
        self.keep()
    }

    fn keep(&mut self) -> Result<()> {
        if let Err(error) = self.store.keep(&self.now.text)
            && !std::mem::replace(&mut self.has_failed_to_keep, true)
        {
            return self.console.refuse(error.context(t!("adviser-not-kept")));
        }
        Ok(())
    }

    fn show(&mut self) -> Result<()> {
        self.console
            .say_all(self.console.mode.advised(&self.now.known, &self.now.advice))
    }
}
