//! What an error says, as data.

use std::fmt;

use super::name::{Name, NameError};

/// An error's message in English, with the code and the values from which a program can word it in another language.
///
/// ```
/// use battleship_rules::{Coordinates, RuleSet};
///
/// let error = Coordinates::Xy.parse("11 1", &RuleSet::classic()).unwrap_err();
/// assert_eq!(error.message().code(), "cell-off-x");
/// assert_eq!(error.message().values()[1].0, "last");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    code: &'static str,
    values: Vec<(&'static str, MessageValue)>,
    english: String,
}

/// One of the things that a [`Message`] mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MessageValue {
    /// A count, a size or a limit.
    Number(i128),
    /// Text that is the same in every language, such as what was typed.
    Text(String),
    /// A ship's name.
    Ship(Name),
    /// Several ships' names.
    Ships(Vec<Name>),
    /// What is wrong with a name.
    BadName(NameError),
    /// A cause that this message puts in its context.
    Message(Box<Message>),
}

/// A [`Message`] from its code, its English and its values, each as `name` or `name = value`.
macro_rules! message {
    ($code:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        $(let $name = $crate::text::message::MessageValue::from($name);)*
        let english = format!($english, $($name = $name),*);
        $crate::text::message::Message::new($code, english, vec![$((stringify!($name), $name)),*])
    }};
}
pub(crate) use message;

impl Message {
    pub(crate) fn new(
        code: &'static str,
        english: String,
        values: Vec<(&'static str, MessageValue)>,
    ) -> Self {
        Self {
            code,
            values,
            english,
        }
    }

    /// Which message it is. Codes may change from one release to the next, so fall back on the English.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// What it mentions, by name.
    pub fn values(&self) -> &[(&'static str, MessageValue)] {
        &self.values
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.english
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl fmt::Display for MessageValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Ship(name) => name.fmt(f),
            Self::Ships(names) => {
                let names: Vec<&str> = names.iter().map(Name::as_str).collect();
                names.join(", ").fmt(f)
            }
            Self::BadName(error) => error.fmt(f),
            Self::Message(message) => message.fmt(f),
        }
    }
}

macro_rules! values_from {
    ($($kind:ty: |$value:ident| $made:expr;)*) => {$(
        impl From<$kind> for MessageValue {
            fn from($value: $kind) -> Self {
                $made
            }
        }
    )*};
}
values_from! {
    usize: |number| Self::Number(number as i128);
    i64: |number| Self::Number(number.into());
    char: |letter| Self::Text(letter.into());
    &str: |text| Self::Text(text.into());
    String: |text| Self::Text(text);
    &Name: |name| Self::Ship(name.clone());
    Vec<Name>: |names| Self::Ships(names);
    NameError: |error| Self::BadName(error);
    Message: |message| Self::Message(Box::new(message));
}
