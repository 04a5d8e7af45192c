//! Reads the catalogues from their files, as far as the checks need.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

pub struct Catalogue {
    pub code: String,
    pub messages: BTreeMap<String, Message>,
    /// Whatever is not Fluent, or is Fluent that a browser cannot word.
    pub faults: Vec<String>,
}

#[derive(Default)]
pub struct Message {
    pub file: String,
    pub attributes: BTreeSet<String>,
    pub variables: BTreeSet<String>,
    /// The variable and the keys of each selection.
    pub selections: Vec<(String, BTreeSet<String>)>,
    /// The text outside any braces.
    pub text: String,
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn locales() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")
}

pub fn english() -> Catalogue {
    read(&locales().join("en"))
}

pub fn all() -> Vec<Catalogue> {
    let folders = entries(&locales());
    folders.iter().map(|folder| read(folder)).collect()
}

fn read(folder: &Path) -> Catalogue {
    let code = folder.file_name().unwrap().to_str().unwrap().to_owned();
    let (mut messages, mut faults) = (BTreeMap::new(), Vec::new());
    for path in entries(folder) {
        let file = path.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let resource = parser::parse(text.as_str()).unwrap_or_else(|(partial, _)| partial);
        for entry in resource.body {
            let fault = match entry {
                Entry::Junk { content } => format!("this is not Fluent: {}", content.trim()),
                Entry::Term(term) => format!("-{} is a term", term.id.name),
                Entry::Message(source) => {
                    let mut message = Message {
                        file: file.into(),
                        ..Message::default()
                    };
                    let mut is_plain = source.value.is_some_and(|value| message.add(&value));
                    for attribute in source.attributes {
                        message.attributes.insert(attribute.id.name.into());
                        is_plain &= message.add(&attribute.value);
                    }
                    let key = source.id.name;
                    match (messages.insert(key.into(), message), is_plain) {
                        (Some(_), _) => format!("{key} is given twice"),
                        (_, false) => format!("{key} has more than text, variables and selections"),
                        _ => continue,
                    }
                }
                _ => continue,
            };
            faults.push(format!("{code}/{file}: {fault}"));
        }
    }
    Catalogue {
        code,
        messages,
        faults,
    }
}

impl Message {
    /// Returns whether the pattern has only the kinds of part that a browser can word.
    fn add(&mut self, pattern: &Pattern<&str>) -> bool {
        pattern.elements.iter().all(|element| match element {
            PatternElement::TextElement { value } => {
                self.text += value;
                true
            }
            PatternElement::Placeable { expression } => self.add_placeable(expression),
        })
    }

    fn add_placeable(&mut self, expression: &Expression<&str>) -> bool {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => true,
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.variables.insert(id.name.into());
                true
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key.into(),
                });
                self.variables.insert(id.name.into());
                self.selections.push((id.name.into(), keys.collect()));
                variants.iter().all(|variant| self.add(&variant.value))
            }
            _ => false,
        }
    }
}
