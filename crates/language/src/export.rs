//! Catalogues as JSON for browsers, already parsed. `page/language/catalogue.js` describes the format, and words it.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

use crate::Language;
pub use crate::catalogue::files;

/// The files that a browser words. A server words its own refusals.
const FOR_BROWSERS: [&str; 6] = ["errors", "game", "habits", "names", "page", "review"];

/// English stands in for any message that the language lacks.
pub fn catalogue(language: Language) -> Value {
    let mut messages = Map::new();
    for (name, text) in [files(Language::ENGLISH), files(language)].concat() {
        if FOR_BROWSERS.contains(&name) {
            add_messages(&text, &mut messages);
        }
    }
    json!({ "code": language, "messages": messages })
}

/// A JavaScript module that has each language's name by its code.
pub fn list_as_module() -> String {
    let names: Vec<_> = Language::all().map(|each| (each, each.name())).collect();
    format!("export const LANGUAGES = new Map({});\n", json!(names))
}

fn add_messages(text: &str, messages: &mut Map<String, Value>) {
    let resource = parser::parse_runtime(text).unwrap_or_else(|(partial, _)| partial);
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        messages.extend(message.value.map(|value| (id.into(), pattern(&value))));
        for attribute in message.attributes {
            let key = format!("{id}.{}", attribute.id.name);
            messages.insert(key, pattern(&attribute.value));
        }
    }
}

fn pattern(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    match &pattern.elements[..] {
        [PatternElement::TextElement { value }] => json!(value),
        elements => elements.iter().map(part).collect(),
    }
}

/// A test keeps the catalogues to these kinds.
fn placeable(expression: &Expression<&str>) -> Value {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => json!([id.name]),
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            json!(unescape_unicode_to_string(value))
        }
        Expression::Select {
            selector: InlineExpression::VariableReference { id },
            variants,
        } => {
            let mut choices = Map::new();
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                let key = if variant.default { "*" } else { key };
                choices.insert(key.into(), pattern(&variant.value));
            }
            json!([id.name, choices])
        }
        _ => json!(""),
    }
}
