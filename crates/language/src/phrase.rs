//! Something to say, as data.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Language, catalogue};

/// The marks of [`Language::marked`]. They are combining characters, which take no room.
pub const START_MARK: char = '\u{332}';
pub const END_MARK: char = '\u{333}';
/// The one form of a ship's name that is only chosen by, and never shown.
const GENDER: &str = "gender";

/// A phrase is worded when it is displayed or serialised, in the language that is current then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The same in every language, as a player's name is.
    Plain(String),
    /// `units` are tenths for one decimal place, and hundredths for two.
    Number {
        units: i64,
        places: u8,
    },
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// A ship by its stored name, numbered if it is one of several. As `$ship`, it also gives a message each form that
    /// the catalogue has for it, such as `$ship-gender` and `$ship-accusative`.
    Ship(String, Option<usize>),
    /// `A, B and C`.
    List(Vec<Phrase>),
    /// A clause, with a capital and a full stop.
    Sentence(Box<Phrase>),
}

/// A name and a value, as a catalogue takes them.
pub(crate) type Argument<'a> = (Cow<'a, str>, Value<'a>);

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Value<'a> {
    Text(Cow<'a, str>),
    Number { number: f64, places: u8 },
}

/// A catalogue's entry that has no arguments, by its key or by `key.attribute`.
pub fn entry(key: &str) -> Option<String> {
    catalogue::format(key, &[])
}

/// What the current language calls a built-in thing of some `kind`. Any other keeps its stored name.
pub fn own_name(kind: &str, stored: &str) -> String {
    let name = name_key(kind, stored).and_then(|key| entry(&key));
    name.unwrap_or_else(|| stored.into())
}

fn name_key(kind: &str, stored: &str) -> Option<String> {
    let could_be_built_in = stored
        .chars()
        .all(|each| each.is_ascii_alphanumeric() || each == ' ');
    could_be_built_in.then(|| [kind, "-name-", &stored.replace(' ', "-")].concat())
}

impl Phrase {
    pub fn message(key: &'static str, arguments: &[(&'static str, &dyn ToPhrase)]) -> Self {
        let arguments = arguments.iter();
        let arguments = arguments.map(|&(name, value)| (name, value.to_phrase()));
        Self::Message(key, arguments.collect())
    }

    pub fn say(key: &'static str, arguments: &[(&'static str, &dyn ToPhrase)]) -> String {
        Self::message(key, arguments).worded()
    }

    pub fn plain(text: impl ToString) -> Self {
        Self::Plain(text.to_string())
    }

    pub fn decimal(number: f64, places: u8) -> Self {
        let units = (number * 10_f64.powi(places.into())).round() as i64;
        Self::Number { units, places }
    }

    pub fn list(items: impl IntoIterator<Item = impl ToPhrase>) -> Self {
        Self::List(items.into_iter().map(|item| item.to_phrase()).collect())
    }

    pub fn sentence(self) -> Self {
        Self::Sentence(Box::new(self))
    }

    fn worded(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::Number { .. } => crate::t!("number", number = self),
            Self::Message(key, arguments) => word_message(key, arguments),
            Self::Ship(name, number) => ship_form(name, *number, None),
            Self::List(items) => match &items[..] {
                [] => String::new(),
                [only] => only.worded(),
                [others @ .., last] => {
                    let others: Vec<String> = others.iter().map(Self::worded).collect();
                    crate::t!("list", others = others.join(", "), last)
                }
            },
            Self::Sentence(clause) => as_sentence(&clause.worded()),
        }
    }

    fn value(&self) -> Value<'_> {
        match *self {
            Self::Number { units, places } => Value::Number {
                number: units as f64 / 10_f64.powi(places.into()),
                places,
            },
            Self::Plain(ref text) => Value::Text(text.into()),
            _ => Value::Text(self.worded().into()),
        }
    }
}

fn word_message(key: &str, arguments: &[(&str, Phrase)]) -> String {
    let mut values = Vec::new();
    for (name, argument) in arguments {
        values.push((Cow::from(*name), argument.value()));
        if let Phrase::Ship(ship, number) = argument {
            for form in catalogue::attributes(OTHER_SHIP) {
                let text = ship_form(ship, *number, Some(&form));
                values.push(([name, "-", &form].concat().into(), Value::Text(text.into())));
            }
        }
    }
    let mut text = catalogue::format(key, &values).unwrap_or_else(|| key.into());
    if Language::current().is_marked
        && let Some(first) = text.chars().next()
    {
        text.insert(first.len_utf8(), START_MARK);
        text.push(END_MARK);
    }
    text
}

/// The entry for a ship that a player has named. It has every form that the language uses.
const OTHER_SHIP: &str = "other-ship";

fn ship_form(stored: &str, number: Option<usize>, form: Option<&str>) -> String {
    let arguments = [("name".into(), Value::Text(stored.into()))];
    let look_up = |key: &str| match form {
        Some(form) => catalogue::format(&[key, ".", form].concat(), &arguments),
        None => catalogue::format(key, &arguments),
    };
    let built_in = name_key("ship", stored).and_then(|key| look_up(&key));
    let text = built_in.or_else(|| look_up(OTHER_SHIP)).unwrap_or_default();
    match number {
        Some(number) if form != Some(GENDER) => format!("{text} {number}"),
        _ => text,
    }
}

fn as_sentence(clause: &str) -> String {
    let mut characters = clause.chars();
    let mut sentence = String::new();
    sentence.extend(characters.next().into_iter().flat_map(char::to_uppercase));
    sentence.extend(characters);
    let unmarked = sentence.trim_end_matches(END_MARK);
    if !unmarked.ends_with(['.', '!', '?', '…']) {
        sentence.push('.');
    }
    sentence
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.worded())
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.worded())
    }
}

/// What has been sent was worded by its sender.
impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Plain)
    }
}

/// Whatever can be a message's argument.
pub trait ToPhrase {
    fn to_phrase(&self) -> Phrase;
}

impl ToPhrase for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: ToPhrase + ?Sized> ToPhrase for &T {
    fn to_phrase(&self) -> Phrase {
        (**self).to_phrase()
    }
}

macro_rules! plain {
    ($($text:ty),*) => {$(
        impl ToPhrase for $text {
            fn to_phrase(&self) -> Phrase {
                Phrase::Plain(self.to_string())
            }
        }
    )*};
}
plain!(str, String, char, std::path::Display<'_>);

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl ToPhrase for $number {
            fn to_phrase(&self) -> Phrase {
                let units = i64::try_from(*self).unwrap_or(i64::MAX);
                Phrase::Number { units, places: 0 }
            }
        }
    )*};
}
whole_numbers!(u16, u32, u64, usize, i32, i64, i128);
