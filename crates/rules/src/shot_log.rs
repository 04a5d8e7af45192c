//! The shot log: one side's shots, one a line.

use crate::chart::Chart;
use crate::coordinates::Coordinates;
use crate::rule_options::Naming;
use crate::rule_set::RuleSet;
use crate::text::{excerpt, fields};
use crate::torpedo::{Answer, Torpedo};

/// A shot log that has been read: its chart, and the line that each shot stood on.
///
/// ```
/// use battleship_rules::{RuleSet, ShotLog};
///
/// let log = ShotLog::parse("# my game\nb7, MISS\nC3 hit\nC4 sunk destroyer", &RuleSet::classic())?;
/// assert_eq!(log.chart().ships_afloat(), 4);
/// assert_eq!(log.lines(), [2, 3, 4]);
/// # Ok::<(), battleship_rules::LogError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShotLog {
    chart: Chart,
    lines: Vec<usize>,
}

/// Why a shot, or a log of them, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct LogError {
    line: Option<usize>,
    cause: String,
}

impl LogError {
    /// The line at fault, from 1, when a whole log was being read.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

fn refusal(cause: impl ToString) -> LogError {
    LogError {
        line: None,
        cause: cause.to_string(),
    }
}

impl ShotLog {
    /// Reads a log, skipping comments and blank lines.
    ///
    /// # Errors
    /// The first line that is no shot, or that the [`Chart`] refuses.
    pub fn parse(text: &str, rules: &RuleSet) -> Result<Self, LogError> {
        let rules = rules.with_coordinates(Coordinates::Letters);
        let mut log = Self {
            chart: Chart::new(&rules),
            lines: Vec::new(),
        };
        for (line, text) in (1..)
            .zip(text.lines())
            .filter(|(_, text)| !fields(text).is_empty())
        {
            let added = Torpedo::parse(text, &rules)
                .and_then(|shot| log.chart.add_shot(shot).map_err(refusal));
            added.map_err(|error| LogError {
                line: Some(line),
                ..error
            })?;
            log.lines.push(line);
        }
        Ok(log)
    }

    /// The shots.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The line of each shot, from 1.
    pub fn lines(&self) -> &[usize] {
        &self.lines
    }
}

impl Torpedo {
    /// Reads one line of a shot log: a lettered cell, `miss`, `hit` or `sunk`, and the ship where the rules name it.
    ///
    /// # Errors
    /// A part is missing or unknown.
    pub fn parse(line: &str, rules: &RuleSet) -> Result<Self, LogError> {
        // A spreadsheet may put every field in quotes.
        let unquoted = line
            .trim_start()
            .starts_with('"')
            .then(|| line.replace('"', ""));
        let fields = fields(unquoted.as_deref().unwrap_or(line));
        let is_answer = |field: &&str| {
            ["miss", "hit", "sunk"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(field))
        };
        let Some(split) = fields.iter().position(is_answer) else {
            let shown = excerpt(line, 30);
            return Err(refusal(format!(
                "\"{shown}\" is not a shot: write a cell and miss, hit or sunk, as in B3 miss"
            )));
        };
        let cell = Coordinates::Letters
            .parse(&fields[..split].join(" "), rules)
            .map_err(refusal)?;
        let (word, ship) = (
            fields[split].to_ascii_lowercase(),
            fields[split + 1..].join(" "),
        );
        let class = || {
            let names: Vec<&str> = rules
                .classes()
                .iter()
                .map(|class| class.name().as_str())
                .collect();
            let cause = match ship.as_str() {
                "" => format!("\"{word}\" needs the ship's name"),
                unknown => format!("there is no ship called \"{}\"", excerpt(unknown, 30)),
            };
            let class = rules.find_class(&ship).map(|class| class.id());
            class.ok_or_else(|| refusal(format!("{cause}: the ships are {}", names.join(", "))))
        };
        let answer = match word.as_str() {
            "miss" if ship.is_empty() => Answer::Miss,
            "miss" => return Err(refusal("nothing follows \"miss\": start a comment with #")),
            "hit" if ship.is_empty() && rules.naming() == Naming::WhenSunk => Answer::Hit(None),
            "hit" => Answer::Hit(Some(class()?)),
            _ => Answer::Sunk(class()?),
        };
        Ok(Self::new(cell, answer))
    }

    /// The shot as a line of a shot log, without the line's end.
    pub fn notation(self, rules: &RuleSet) -> String {
        let ship = self
            .answer()
            .class()
            .map(|class| format!(" {}", rules.class(class).name()))
            .unwrap_or_default();
        format!("{} {}{ship}", self.cell(), self.answer().word())
    }
}
