//! Wording things in the reader's language, from the Fluent catalogues under `locales`.
//!
//! **This crate is internal.** Its interface may change in any release.
//!
//! Each thread has a current language, which starts as English. [`t!`] gives a message in it. [`phrase!`] keeps the
//! message as data, for whatever is made before its reader is known.
//!
//! ```
//! use battleship_language::{Language, phrase};
//!
//! let shots = phrase!("count-shots", shots = 22);
//! assert_eq!(shots.to_string(), "22 shots");
//! let russian: Language = "ru".parse()?;
//! assert_eq!(russian.speak(|| shots.to_string()), "22 выстрела");
//! # Ok::<(), battleship_language::UnknownLanguage>(())
//! ```
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod catalogue;
#[cfg(not(target_family = "wasm"))]
pub mod export;
mod language;
mod phrase;
#[cfg(not(target_family = "wasm"))]
mod pseudo;

pub use language::{Language, UnknownLanguage};
pub use phrase::{END_MARK, Phrase, START_MARK, ToPhrase, entry, own_name};

/// A [`Phrase`] from a message's key and its arguments, each as `name` or `name = value`.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::message($key, &[$((stringify!($name), &$crate::argument!($name $(= $value)?))),*])
    };
}

/// As [`phrase!`], worded at once in the current language.
#[macro_export]
macro_rules! t {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::say($key, &[$((stringify!($name), &$crate::argument!($name $(= $value)?))),*])
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}
