//! Rule files: the unchecked form of a rule set, and its validation.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::cell::MAX_SIDE;
use crate::coordinates::Coordinates;
use crate::name::{MAX_CHARACTERS, Name};
use crate::packing;
use crate::rule_options::{Naming, TurnRule};
use crate::rule_set::{RuleSet, RuleValues};
use crate::rules_error::RulesError;
use crate::ship::{ClassId, ShipClass};
use crate::text::{ELLIPSIS, excerpt, is_punctuation};

const PLAYERS: RangeInclusive<usize> = 1..=2;
const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;
const TORPEDOES: RangeInclusive<usize> = 1..=u32::MAX as usize;
const SHIP_VALUES: RangeInclusive<usize> = 0..=1000;
const MAX_SHIPS: usize = 20;

const DEFAULT_PLAYERS: i64 = 2;
const DEFAULT_SIDE: i64 = 10;
/// For rules with no `name` and no file's name that could be one.
const DEFAULT_NAME: &str = "custom";

/// How many characters of a refused ship's name are quoted back.
const QUOTED: usize = 30;

/// Numbers are signed and wide, so that one out of range is refused in our words and not the parser's.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleFile {
    name: Option<String>,
    players: Option<i64>,
    rows: Option<i64>,
    columns: Option<i64>,
    touching: Option<bool>,
    named: Option<Naming>,
    turn: Option<TurnRule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    torpedoes: Option<i64>,
    coordinates: Option<Coordinates>,
    ships: Vec<ShipEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipEntry {
    name: String,
    size: i64,
    count: Option<i64>,
    value: Option<i64>,
}

impl RuleSet {
    /// Reads a rule file. One with no `name` is called after `file_name`.
    ///
    /// ```
    /// let text = r#"ships = [{ name = "Raft", size = 2, count = 3 }]"#;
    /// let rules = battleship_rules::RuleSet::from_toml(text, "rafts")?;
    /// assert_eq!((rules.rows(), rules.fleet().count()), (10, 3));
    /// # Ok::<(), battleship_rules::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// A field is unknown or out of range, or a bounded search finds no way to lay the fleet.
    pub fn from_toml(text: &str, file_name: &str) -> Result<Self, RulesError> {
        let rules = Self::read(text, file_name)?;
        if packing::witness(&rules).is_none() {
            return Err(RulesError::new(format!(
                "no way was found to fit the fleet on the {}×{} board: use a larger board or fewer ships",
                rules.rows(),
                rules.columns()
            )));
        }
        Ok(rules)
    }

    /// Reads a rule file and checks each field, but does not search for a layout.
    pub(crate) fn read(text: &str, file_name: &str) -> Result<Self, RulesError> {
        let file: RuleFile =
            toml::from_str(text).map_err(|error| RulesError::from_parser(&error, text))?;
        file.validate(file_name)
    }
}

impl RuleFile {
    fn validate(&self, file_name: &str) -> Result<RuleSet, RulesError> {
        let rows = within("rows", self.rows.unwrap_or(DEFAULT_SIDE), SIDES)?;
        let columns = within("columns", self.columns.unwrap_or(DEFAULT_SIDE), SIDES)?;
        let classes = self.classes(rows.max(columns))?;
        let name = self.name(file_name)?;
        let players = within("players", self.players.unwrap_or(DEFAULT_PLAYERS), PLAYERS)?;
        let torpedoes = match self.torpedoes {
            Some(limit) => Some(within("torpedoes", limit, TORPEDOES)?),
            None => None,
        };
        let turn = self.turn.unwrap_or(TurnRule::Single);
        if turn == TurnRule::Salvo && players == 1 {
            return Err(RulesError::new(
                "turn = \"salvo\" needs two players: a lone player has no ships afloat",
            ));
        }
        Ok(RuleSet(Arc::new(RuleValues {
            name,
            players,
            rows,
            columns,
            touching: self.touching.unwrap_or(true),
            named: self.named.unwrap_or(Naming::WhenSunk),
            turn,
            torpedoes,
            coordinates: self.coordinates.unwrap_or(Coordinates::Index),
            classes,
        })))
    }

    fn name(&self, file_name: &str) -> Result<Name, RulesError> {
        let name = match &self.name {
            Some(name) => name.parse(),
            None => {
                let shortened = excerpt(file_name, MAX_CHARACTERS - ELLIPSIS.len());
                shortened.parse().or_else(|_| DEFAULT_NAME.parse())
            }
        };
        name.map_err(|error| RulesError::new(format!("name: {error}")))
    }

    fn classes(&self, longer_side: usize) -> Result<Vec<ShipClass>, RulesError> {
        let mut classes = Vec::new();
        // One entry too many is enough to refuse the file, however many follow.
        for entry in self.ships.iter().take(MAX_SHIPS + 1) {
            let class = entry.validate(&classes, longer_side).map_err(|error| {
                let ship = excerpt(&entry.name, QUOTED);
                RulesError::new(format!("the ship \"{ship}\": {error}"))
            })?;
            classes.push(class);
        }
        let ships: usize = classes.iter().map(ShipClass::count).sum();
        if !(1..=MAX_SHIPS).contains(&ships) {
            return Err(RulesError::new(format!(
                "ships must list 1 to {MAX_SHIPS} ships in all"
            )));
        }
        Ok(classes)
    }
}

impl ShipEntry {
    fn of(class: &ShipClass) -> Self {
        Self {
            name: class.name.to_string(),
            size: class.size as i64,
            count: Some(class.count as i64),
            value: Some(class.value.into()),
        }
    }

    fn validate(&self, earlier: &[ShipClass], longer_side: usize) -> Result<ShipClass, RulesError> {
        let name =
            Name::from_str(&self.name).map_err(|error| RulesError::new(error.to_string()))?;
        if name.as_str().contains(is_punctuation) {
            return Err(RulesError::new("a ship's name cannot hold # , : or ;"));
        }
        if earlier.iter().any(|class| same_words(&class.name, &name)) {
            return Err(RulesError::new(
                "it is listed twice: use count for several ships of one name",
            ));
        }
        Ok(ShipClass {
            id: ClassId(earlier.len() as u8),
            name,
            size: within("size", self.size, 1..=longer_side)?,
            count: within("count", self.count.unwrap_or(1), 1..=MAX_SHIPS)?,
            value: within("value", self.value.unwrap_or(self.size), SHIP_VALUES)? as u32,
        })
    }
}

fn within(field: &str, value: i64, range: RangeInclusive<usize>) -> Result<usize, RulesError> {
    if let Ok(value) = usize::try_from(value)
        && range.contains(&value)
    {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(RulesError::new(format!(
        "{field} must be {least} to {most}, not {value}"
    )))
}

/// Whether two names differ only in letter case and in how far apart their words are.
fn same_words(a: &Name, b: &Name) -> bool {
    a.key().split_whitespace().eq(b.key().split_whitespace())
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let file = RuleFile {
            name: Some(self.name().to_string()),
            players: Some(self.players() as i64),
            rows: Some(self.rows() as i64),
            columns: Some(self.columns() as i64),
            touching: Some(self.touching()),
            named: Some(self.naming()),
            turn: Some(self.turn()),
            torpedoes: self.torpedoes().map(|limit| limit as i64),
            coordinates: Some(self.coordinates()),
            ships: self.classes().iter().map(ShipEntry::of).collect(),
        };
        file.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RuleFile::deserialize(deserializer)?
            .validate(DEFAULT_NAME)
            .map_err(de::Error::custom)
    }
}
