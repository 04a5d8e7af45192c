//! The catalogues that are built into the program.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::phrase::{Argument, Value};
use crate::{Language, pseudo};

type Bundle = FluentBundle<FluentResource>;

/// Each file's language, name and text.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// A catalogue is read when it is first needed.
static BUNDLES: LazyLock<Vec<(&str, OnceLock<Bundle>)>> = LazyLock::new(|| {
    let languages = Language::all().chain([Language::PSEUDO]);
    languages
        .map(|language| (language.code(), OnceLock::new()))
        .collect()
});

/// The name and the text of each file of a language.
pub fn files(language: Language) -> Vec<(&'static str, String)> {
    if language.code() == Language::PSEUDO.code() {
        let english = files(Language::ENGLISH).into_iter();
        return english
            .map(|(name, text)| (name, pseudo::translate(name, text)))
            .collect();
    }
    let own = FILES.iter().filter(|(code, ..)| *code == language.code());
    own.map(|&(_, name, text)| (name, text.into())).collect()
}

/// Tests check every catalogue. A faulty entry is left out here, so that it cannot stop a game.
fn read(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.minimum_fraction_digits > Some(0) => Some(
            number
                .as_string()
                .replace('.', &format("decimal-sign", &[])?),
        ),
        _ => None,
    }));
    for (_, text) in files(language) {
        let resource = FluentResource::try_new(text).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

fn bundle(language: Language) -> Option<&'static Bundle> {
    let (_, bundle) = BUNDLES.iter().find(|(code, _)| *code == language.code())?;
    Some(bundle.get_or_init(|| read(language)))
}

/// A message or a `message.attribute` in the current language. English stands in for a message that it lacks.
pub(crate) fn format(key: &str, values: &[Argument]) -> Option<String> {
    let (id, attribute) = key.split_once('.').unzip();
    let id = id.unwrap_or(key);
    let find = |language| {
        let bundle = bundle(language)?;
        Some((bundle, bundle.get_message(id)?))
    };
    let (bundle, message) = find(Language::current()).or_else(|| find(Language::ENGLISH))?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    let mut arguments = FluentArgs::with_capacity(values.len());
    for (name, value) in values {
        arguments.set(name.as_ref(), fluent_value(value));
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text.into_owned())
}

fn fluent_value<'a>(value: &'a Value) -> FluentValue<'a> {
    match *value {
        Value::Text(ref text) => text.as_ref().into(),
        Value::Number { number, places: 0 } => number.into(),
        Value::Number { number, places } => {
            let options = FluentNumberOptions {
                minimum_fraction_digits: Some(places.into()),
                ..FluentNumberOptions::default()
            };
            FluentNumber::new(number, options).into()
        }
    }
}

/// The names of a message's attributes in the current language.
pub(crate) fn attributes(id: &str) -> Vec<String> {
    let message = bundle(Language::current()).and_then(|bundle| bundle.get_message(id));
    let attributes = message.iter().flat_map(|message| message.attributes());
    attributes.map(|attribute| attribute.id().into()).collect()
}
