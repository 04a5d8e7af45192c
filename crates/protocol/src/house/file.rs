//! Writing a rule file.

use battleship_rules::{RuleSet, RulesError, ShipClass};
use serde_json::{Map, Value};
use toml_writer::{ToTomlValue, TomlStringBuilder};

/// The text that [`RuleSet::from_toml`] reads back as the same rules.
pub fn rule_file(rules: &RuleSet) -> String {
    rule_file_lines(rules).join("\n") + "\n"
}

/// `my-classic.toml`: safe in any folder, whatever the rules are called.
pub fn file_name(rules: &RuleSet) -> String {
    let words = rules
        .name()
        .as_str()
        .split(|each: char| !each.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => "rules.toml".into(),
        _ => format!("{}.toml", words.join("-")),
    }
}

/// Searches for a layout, as reading a file does. That can take a second or two, so a host runs it as a job.
pub fn check_fits(rules: &RuleSet) -> Result<(), RulesError> {
    RuleSet::from_toml(&rule_file(rules), "")?;
    Ok(())
}

pub fn rule_file_lines(rules: &RuleSet) -> Vec<String> {
    let mut lines = Vec::new();
    for (field, value) in fields_of(rules) {
        lines.push(format!("{field} = {}", literal(&value)));
    }
    lines.push("ships = [".into());
    for class in rules.classes() {
        lines.push(format!("  {{ {} }},", ship_fields(class).join(", ")));
    }
    lines.push("]".into());
    lines
}

fn ship_fields(class: &ShipClass) -> Vec<String> {
    let mut fields = vec![format!("name = {}", literal(&class.name().as_str().into()))];
    let shapes = class.shapes();
    if shapes.is_straight() {
        fields.push(format!("size = {}", class.size()));
    } else if shapes.is_free() {
        fields.push(format!("size = {}, shape = \"any\"", class.size()));
    } else {
        fields.push(format!(
            "shape = [\"{}\"]",
            shapes.drawn().rows().join("\", \"")
        ));
    }
    fields.push(format!(
        "count = {}, value = {}",
        class.count(),
        class.value()
    ));
    if class.shots() != 1 {
        fields.push(format!("shots = {}", class.shots()));
    }
    fields
}

/// All but `ships`.
pub(super) fn fields_of(rules: &RuleSet) -> Map<String, Value> {
    let Ok(Value::Object(mut fields)) = serde_json::to_value(rules) else {
        return Map::new();
    };
    fields.remove("ships");
    fields
}

/// A number, a string or a boolean, in TOML.
pub fn literal(value: &Value) -> String {
    let Some(text) = value.as_str() else {
        return value.to_string();
    };
    // Reading a file turns a no-break space into a plain one, unless it is escaped.
    TomlStringBuilder::new(text)
        .as_basic()
        .to_toml_value()
        .replace('\u{a0}', "\\u00a0")
}
