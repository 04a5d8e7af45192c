//! Names that a reader could take for one another, by the tables of Unicode's security standard, UTS #39.
//!
//! These rules are for a name that is being chosen. They never change a name, so one that needs joiners keeps them.

use battleship_engine::Level;
use battleship_language::{Language, Phrase, phrase};
use battleship_rules::Name;

use self::tables::{compatible, skeleton};
use crate::game::Player;
use crate::messages::Explain;
use crate::messages::names;

/// Unicode calls it a symbol, but it draws nothing.
const BLANK_BRAILLE: char = '\u{2800}';

#[cfg(feature = "confusables")]
mod tables {
    use unicode_normalization::UnicodeNormalization;
    pub use unicode_security::skeleton;

    pub fn compatible(text: &str) -> impl Iterator<Item = char> {
        text.nfkc()
    }
}

/// Without the tables, a character looks like itself alone.
#[cfg(not(feature = "confusables"))]
mod tables {
    pub use self::skeleton as compatible;

    pub fn skeleton(text: &str) -> impl Iterator<Item = char> {
        text.chars()
    }
}

/// Why a person cannot take a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub enum NameClash {
    Taken(Name),
    Alike(Name),
    Blank,
}

impl Explain for NameClash {
    fn explain(&self) -> Phrase {
        match self {
            Self::Taken(name) => phrase!("error-name-taken", name = name.as_str()),
            Self::Alike(name) => phrase!("error-name-alike", name = name.as_str()),
            Self::Blank => phrase!("error-name-blank"),
        }
    }
}

/// Refuses a new name that is blank, or that looks like the computer's in any language or like one of those `taken`.
pub fn check_new_name(name: &Name, taken: &[Name]) -> Result<(), NameClash> {
    if visible(name).is_empty() {
        return Err(NameClash::Blank);
    }
    if taken.iter().any(|other| other.matches(name.as_str())) {
        return Err(NameClash::Taken(name.clone()));
    }
    let computer = Player::computer(Level::default());
    let translated =
        Language::all().map(|language| language.speak(|| names::player(computer.name())));
    let computers: Vec<Name> = translated.flat_map(|name| name.parse()).collect();
    let mut others = [computer.name()].into_iter().chain(&computers).chain(taken);
    match others.find(|other| look_alike(name, other)) {
        Some(other) => Err(NameClash::Alike(other.clone())),
        None => Ok(()),
    }
}

/// What a name looks like. Names that look alike have the same appearance, so a league can find them by it.
pub fn appearance(name: &Name) -> String {
    // Each case has look-alikes of its own, as Cyrillic В has in B, and m has in rn.
    let as_written: String = skeleton(&visible(name)).collect();
    let in_lower_case: String = skeleton(&as_written.to_lowercase()).collect();
    // A capital I has become an l, so a small one must too.
    in_lower_case.replace('i', "l")
}

/// The name without what cannot be seen, and with one space between its words.
pub fn visible(name: &Name) -> String {
    let spaced = name.as_str().replace(BLANK_BRAILLE, " ");
    let seen: String = compatible(&spaced)
        .filter(|&each| !is_ignorable(each))
        .collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A skeleton leaves out just the characters that Unicode says have no appearance.
fn is_ignorable(character: char) -> bool {
    skeleton(&character.to_string()).next().is_none()
}

/// People are used to telling plain letters apart, so Ian and lan may both play.
pub fn look_alike(one: &Name, other: &Name) -> bool {
    let are_plain = one.as_str().is_ascii() && other.as_str().is_ascii();
    let read_the_same = visible(one).to_lowercase() == visible(other).to_lowercase();
    read_the_same || (!are_plain && appearance(one) == appearance(other))
}
