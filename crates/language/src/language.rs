//! The languages, choosing one, and the one that a thread is speaking.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::phrase::entry;

/// English comes first.
const CODES: &[&str] = include!(concat!(env!("OUT_DIR"), "/codes.rs"));

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    code: &'static str,
    pub(crate) is_marked: bool,
}

#[derive(Debug)]
pub struct UnknownLanguage;

impl Language {
    pub const ENGLISH: Self = Self::with_code("en");
    /// English that is accented and a third longer, for finding text that is not translated or does not fit.
    pub const PSEUDO: Self = Self::with_code("en-XA");

    const fn with_code(code: &'static str) -> Self {
        Self {
            code,
            is_marked: false,
        }
    }

    /// The languages that are offered, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CODES.iter().copied().map(Self::with_code)
    }

    pub fn code(self) -> &'static str {
        self.code
    }

    /// What its speakers call it.
    pub fn name(self) -> String {
        self.speak(|| entry("language-name")).unwrap_or_default()
    }

    /// The same language with an invisible mark at each end of every message, by which a test sees that one is cut.
    pub fn marked(self) -> Self {
        Self {
            is_marked: true,
            ..self
        }
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this the thread's language from now on.
    pub fn adopt(self) {
        CURRENT.set(self);
    }

    /// Makes this the thread's language while `work` runs.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                self.0.adopt();
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    /// The first of some tags, such as `pt-BR`, that has a catalogue; or else English.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut known = tags.into_iter().flat_map(|tag| tag.as_ref().parse());
        known.next().unwrap_or(Self::ENGLISH)
    }

    /// The language that an `Accept-Language` header likes best.
    pub fn accepted_by(header: &str) -> Self {
        let mut ranges = Vec::new();
        for range in header.split(',') {
            let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
            let weight = weight.trim().trim_start_matches("q=").parse::<f32>();
            if let Ok(weight @ f32::MIN_POSITIVE..) = weight {
                ranges.push((tag, weight));
            }
        }
        ranges.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        Self::first_of(ranges.into_iter().map(|(tag, _)| tag))
    }
}

/// Reads a code, or a tag or a locale that starts with one, such as `pt-BR` or `ru_RU.UTF-8`.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let tag = tag.trim();
        if tag.eq_ignore_ascii_case(Self::PSEUDO.code) {
            return Ok(Self::PSEUDO);
        }
        let code = tag.split(['-', '_', '.']).next().unwrap_or_default();
        // These locales ask for no translation.
        if matches!(code, "C" | "POSIX") {
            return Ok(Self::ENGLISH);
        }
        let found = Self::all().find(|language| language.code.eq_ignore_ascii_case(code));
        found.ok_or(UnknownLanguage)
    }
}

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::t!("language-unknown", codes = CODES.join(", ")))
    }
}

impl std::error::Error for UnknownLanguage {}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        code.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_gives_the_heaviest_language_that_has_a_catalogue() {
        for (header, code) in [
            ("pt-BR,pt;q=0.9,en;q=0.8", "pt"),
            ("ja, en;q=0.2, DE-ch ; q=0.5", "de"),
            ("ru;q=0, fr;q=0.1", "fr"),
            ("pl;q=x, *", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::accepted_by(header).code(), code, "{header}");
        }
    }

    #[test]
    fn the_c_locale_is_english_whatever_follows_it() {
        assert_eq!(Language::first_of(["C", "ru-RU"]), Language::ENGLISH);
        assert_eq!(Language::first_of(["it", "ru_RU.UTF-8"]).code(), "ru");
    }
}
