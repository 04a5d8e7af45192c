//! A shot and its answer, as the bot protocol tells them.

use anyhow::{Result, bail};
use battleship_rules::{
    Answer, Cell, ClassId, Location, Naming, RuleSet, Torpedo, excerpt, fields,
};
use serde::{Deserialize, Serialize};

/// How many characters of a refused word or name are quoted back.
const QUOTED: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShotMessage {
    cell: Cell,
    outcome: ShotOutcome,
    /// The ship that was hit, when the rules name it.
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<String>,
    /// Where the ship sunk lay, when the rules show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    wreck: Option<Location>,
}

/// Written in lower case, and read in any.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
enum ShotOutcome {
    Miss,
    Hit,
    Sunk,
}

impl TryFrom<String> for ShotOutcome {
    type Error = anyhow::Error;

    fn try_from(word: String) -> Result<Self> {
        match word.trim().to_ascii_lowercase().as_str() {
            "miss" => Ok(Self::Miss),
            "hit" => Ok(Self::Hit),
            "sunk" => Ok(Self::Sunk),
            _ => {
                let word = excerpt(&word, QUOTED);
                bail!("\"{word}\" is not a shot's outcome: send miss, hit or sunk")
            }
        }
    }
}

impl ShotMessage {
    pub fn new(torpedo: Torpedo, rules: &RuleSet) -> Self {
        let outcome = match torpedo.answer() {
            Answer::Miss => ShotOutcome::Miss,
            Answer::Hit(_) => ShotOutcome::Hit,
            Answer::Sunk(_) => ShotOutcome::Sunk,
        };
        let class = torpedo.answer().class();
        Self {
            cell: torpedo.cell(),
            outcome,
            ship: class.map(|class| rules.class(class).name().to_string()),
            wreck: torpedo.wreck_location(),
        }
    }

    /// The shot that the message describes. Only a [`Chart`](battleship_rules::Chart) can check that it was legal.
    pub fn torpedo(&self, rules: &RuleSet) -> Result<Torpedo> {
        let hits_are_named = rules.naming() == Naming::WhenHit;
        let answer = match (self.outcome, self.class(rules)?) {
            (ShotOutcome::Miss, None) => Answer::Miss,
            (ShotOutcome::Miss, Some(_)) => bail!("a miss names no ship: leave \"ship\" out"),
            (ShotOutcome::Hit, None) if hits_are_named => {
                bail!("\"hit\" needs the ship's name: {}", ship_names(rules))
            }
            (ShotOutcome::Hit, class) => Answer::Hit(class),
            (ShotOutcome::Sunk, None) => {
                bail!("\"sunk\" needs the ship's name: {}", ship_names(rules))
            }
            (ShotOutcome::Sunk, Some(class)) => Answer::Sunk(class),
        };
        let torpedo = Torpedo::new(self.cell, answer);
        Ok(self
            .wreck
            .map_or(torpedo, |wreck| torpedo.with_wreck(wreck)))
    }

    /// The class that the message names. A blank name is none, and any separator may part its words.
    fn class(&self, rules: &RuleSet) -> Result<Option<ClassId>> {
        let name = fields(self.ship.as_deref().unwrap_or_default()).join(" ");
        if name.is_empty() {
            return Ok(None);
        }
        let Some(class) = rules.find_class(&name) else {
            let name = excerpt(&name, QUOTED);
            bail!("there is no ship called \"{name}\": {}", ship_names(rules));
        };
        Ok(Some(class.id()))
    }
}

fn ship_names(rules: &RuleSet) -> String {
    let classes = rules.classes().iter();
    let names: Vec<&str> = classes.map(|class| class.name().as_str()).collect();
    format!("the ships are {}", names.join(", "))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(rules: &str, outcome: &str, ship: Option<&str>) -> Result<String> {
        let rules = RuleSet::named(rules).unwrap();
        let message = json!({"cell": "B7", "outcome": outcome, "ship": ship});
        let message: ShotMessage = serde_json::from_value(message)?;
        Ok(message.torpedo(&rules)?.notation(&rules))
    }

    #[test]
    fn outcomes_and_ships_are_read_in_any_case_and_spacing() {
        assert_eq!(read("torpedo", "MISS", None).unwrap(), "B7 miss");
        assert_eq!(read("torpedo", " Hit ", Some("")).unwrap(), "B7 hit");
        for ship in ["Patrol Boat", "patrolboat", " PATROL, BOAT "] {
            let shot = read("torpedo", "Sunk", Some(ship)).unwrap();
            assert_eq!(shot, "B7 sunk Patrol Boat");
        }
    }

    #[test]
    fn a_message_that_tells_no_answer_is_refused_with_its_cause() {
        for (rules, outcome, ship, cause) in [
            ("classic", "splash", None, "send miss, hit or sunk"),
            ("classic", "miss", Some("Carrier"), "a miss names no ship"),
            ("classic", "sunk", None, "\"sunk\" needs the ship's name"),
            ("classic", "sunk", Some("Tug"), "the ships are Carrier, "),
            ("hasbro", "hit", None, "\"hit\" needs the ship's name"),
        ] {
            let error = read(rules, outcome, ship).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
