//! Rule files: the unchecked form of a rule set, and its validation.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::cell::MAX_SIDE;
use crate::coordinates::Coordinates;
use crate::name::Name;
use crate::packing;
use crate::rule_options::{Naming, TurnRule};
use crate::rule_set::{RuleSet, Rules};
use crate::rules_error::RulesError;
use crate::ship::{ClassId, ShipClass};
use crate::text::{excerpt, is_punctuation};

const MAX_SHIPS: usize = 20;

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
        match packing::witness(&rules) {
            Some(_) => Ok(rules),
            None => Err(RulesError::new(format!(
                "no way was found to fit the fleet on the {}×{} board: use a larger board or fewer ships",
                rules.rows(),
                rules.columns()
            ))),
        }
    }

    pub(crate) fn read(text: &str, file_name: &str) -> Result<Self, RulesError> {
        let file: RuleFile = toml::from_str(text).map_err(|error| {
            let cause = excerpt(
                &error
                    .message()
                    .replace('\n', ", ")
                    .replace("i64", "a whole number"),
                200,
            );
            match error
                .span()
                .filter(|span| span.end > 0)
                .and_then(|span| text.get(..span.start))
            {
                Some(before) => RulesError::on_line(before.matches('\n').count() + 1, cause),
                None => RulesError::new(cause),
            }
        })?;
        file.validate(file_name)
    }
}

fn within(field: &str, value: i64, range: RangeInclusive<usize>) -> Result<usize, RulesError> {
    let refusal = || {
        RulesError::new(format!(
            "{field} must be {} to {}, not {value}",
            range.start(),
            range.end()
        ))
    };
    usize::try_from(value)
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(refusal)
}

impl RuleFile {
    fn validate(self, file_name: &str) -> Result<RuleSet, RulesError> {
        let name = match self.name {
            Some(name) => name.parse(),
            None => excerpt(file_name, 21).parse().or_else(|_| "custom".parse()),
        };
        let rows = within("rows", self.rows.unwrap_or(10), 4..=MAX_SIDE)?;
        let columns = within("columns", self.columns.unwrap_or(10), 4..=MAX_SIDE)?;
        let mut classes = Vec::new();
        for entry in self.ships.into_iter().take(MAX_SHIPS + 1) {
            classes.push(entry.validate(&classes, rows.max(columns))?);
        }
        let ships: usize = classes.iter().map(ShipClass::count).sum();
        if !(1..=MAX_SHIPS).contains(&ships) {
            return Err(RulesError::new(format!(
                "ships must list 1 to {MAX_SHIPS} ships in all"
            )));
        }
        let rules = Rules {
            name: name.map_err(|error| RulesError::new(format!("name: {error}")))?,
            players: within("players", self.players.unwrap_or(2), 1..=2)?,
            rows,
            columns,
            touching: self.touching.unwrap_or(true),
            named: self.named.unwrap_or(Naming::WhenSunk),
            turn: self.turn.unwrap_or(TurnRule::Single),
            torpedoes: self
                .torpedoes
                .map(|limit| within("torpedoes", limit, 1..=u32::MAX as usize))
                .transpose()?,
            coordinates: self.coordinates.unwrap_or(Coordinates::Index),
            classes,
        };
        if rules.turn == TurnRule::Salvo && rules.players == 1 {
            return Err(RulesError::new(
                "turn = \"salvo\" needs two players: a lone player has no ships afloat".into(),
            ));
        }
        Ok(RuleSet(Arc::new(rules)))
    }
}

impl ShipEntry {
    fn validate(self, earlier: &[ShipClass], longer_side: usize) -> Result<ShipClass, RulesError> {
        let refusal = |cause: String| {
            RulesError::new(format!("the ship \"{}\": {cause}", excerpt(&self.name, 30)))
        };
        let name = self
            .name
            .parse::<Name>()
            .map_err(|error| refusal(error.to_string()))?;
        if name.as_str().contains(is_punctuation) {
            return Err(refusal("a ship's name cannot hold # , : or ;".into()));
        }
        let words = |name: &Name| name.key().split_whitespace().collect::<Vec<_>>().join(" ");
        if earlier
            .iter()
            .any(|class| words(&class.name) == words(&name))
        {
            return Err(refusal(
                "it is listed twice: use count for several ships of one name".into(),
            ));
        }
        let field = |field, value, range| {
            within(field, value, range).map_err(|error| refusal(error.cause().into()))
        };
        Ok(ShipClass {
            id: ClassId(earlier.len() as u8),
            size: field("size", self.size, 1..=longer_side)?,
            count: field("count", self.count.unwrap_or(1), 1..=MAX_SHIPS)?,
            value: field("value", self.value.unwrap_or(self.size), 0..=1000)? as u32,
            name,
        })
    }
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |class: &ShipClass| ShipEntry {
            name: class.name.to_string(),
            size: class.size as i64,
            count: Some(class.count as i64),
            value: Some(class.value.into()),
        };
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
            ships: self.classes().iter().map(entry).collect(),
        };
        file.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RuleFile::deserialize(deserializer)?
            .validate("custom")
            .map_err(de::Error::custom)
    }
}
