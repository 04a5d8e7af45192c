//! `battleship odds` as a dialogue, beside a real board.

use anyhow::Result;
use battleship_rules::{Cell, Chart, RuleSet, Torpedo};
use battleship_table::words::rules::label;
use battleship_table::{Advice, Waters};

use super::console::{Console, command, until_quit};
use crate::text::plain;

const HELP: &str = "Type what happened at the suggested cell: miss, hit or sunk SHIP.
If you fired elsewhere, put the cell first, as in B3 miss.
undo takes back the last shot, and log lists them all.";
const IMPOSSIBLE: &str = "No fleet could give that answer, so it is left out. If it is no slip, an earlier answer was false.";

pub fn advise(rules: &RuleSet) -> Result<()> {
    let chart = Chart::new(rules);
    let mut adviser = Adviser {
        console: Console::new()?,
        advice: Advice::of(&chart, 1)?,
        earlier: Vec::new(),
        chart,
    };
    until_quit(adviser.run())
}

struct Adviser {
    console: Console,
    chart: Chart,
    advice: Advice,
    /// The advice from before each shot, so that undo need not work it out again.
    earlier: Vec<Advice>,
}

impl Adviser {
    fn run(&mut self) -> Result<()> {
        self.console.say(HELP)?;
        self.show()?;
        loop {
            let prompt = match self.suggested() {
                Some(cell) => format!("What happened at {}? ", self.label(cell)),
                None => "Type undo, log or quit: ".into(),
            };
            let line = self.console.ask(&prompt, HELP)?;
            match command(&line).0.as_str() {
                "undo" | "log" if self.earlier.is_empty() => {
                    self.console.say("There are no shots yet.")?
                }
                "undo" => self.undo()?,
                "log" => {
                    let shots = self.chart.shots().iter();
                    self.console
                        .say_all(shots.map(|shot| shot.notation(self.chart.rules())))?;
                }
                _ => self.add(&line)?,
            }
        }
    }

    fn suggested(&self) -> Option<Cell> {
        self.advice.best.first().copied()
    }

    fn label(&self, cell: Cell) -> String {
        label(self.chart.rules(), cell)
    }

    fn undo(&mut self) -> Result<()> {
        if let Some(advice) = self.earlier.pop() {
            self.chart.remove_shot();
            self.advice = advice;
        }
        self.show()
    }

    fn add(&mut self, line: &str) -> Result<()> {
        let shot = match Torpedo::parse(&self.in_full(line), self.chart.rules()) {
            Ok(shot) => shot,
            Err(error) => return self.console.refuse(error),
        };
        if let Err(error) = self.chart.add_shot(shot) {
            return self.console.refuse(error);
        }
        let Ok(advice) = Advice::of(&self.chart, 1) else {
            self.chart.remove_shot();
            return self.console.say(IMPOSSIBLE);
        };
        self.earlier
            .push(std::mem::replace(&mut self.advice, advice));
        self.show()
    }

    /// A line that starts with an answer, or with its initial, is about the suggested cell.
    fn in_full(&self, line: &str) -> String {
        let (word, rest) = command(line);
        // "h 3" is a cell.
        let may_be_initial = !rest.starts_with(char::is_numeric);
        let mut answers = ["miss", "hit", "sunk"].into_iter();
        let answer =
            answers.find(|answer| word == *answer || may_be_initial && word == answer[..1]);
        match (self.suggested(), answer) {
            (Some(cell), Some(answer)) => format!("{} {answer} {rest}", self.label(cell)),
            _ => line.to_owned(),
        }
    }

    fn show(&mut self) -> Result<()> {
        let waters = Waters::of(&self.chart);
        self.console
            .say_all(plain::odds(self.chart.rules(), &waters, &self.advice))
    }
}
