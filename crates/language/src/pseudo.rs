//! Making the pseudo-language from English.

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

/// These files hold settings and commands, which must go on working.
const UNCHANGED: [&str; 2] = ["habits", "typed"];
const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçðéƒĝĥíĵķľɱñöþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĽṀÑÖÞǪŔŠŢÚṼŴẊÝŽ";
/// One letter in so many is doubled.
const DOUBLED_EVERY: usize = 3;

pub fn translate(file: &str, text: String) -> String {
    if UNCHANGED.contains(&file) {
        return text;
    }
    let mut resource = parser::parse(text).unwrap_or_else(|(partial, _)| partial);
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(translate_pattern);
        }
    }
    serializer::serialize(&resource)
}

fn translate_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = stretched(value),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => {
                for variant in variants {
                    translate_pattern(&mut variant.value);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn stretched(text: &str) -> String {
    let mut stretched = String::new();
    let mut letters = 0;
    for character in text.chars() {
        let accented = PLAIN.find(character);
        let Some(accented) = accented.and_then(|index| ACCENTED.chars().nth(index)) else {
            stretched.push(character);
            continue;
        };
        letters += 1;
        stretched.push(accented);
        if letters % DOUBLED_EVERY == 0 {
            stretched.push(accented);
        }
    }
    stretched
}
