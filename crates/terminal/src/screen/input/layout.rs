//! What letters stand for besides themselves.

use crossterm::event::KeyCode;

/// The letter keys of the Russian layout, and the same keys of the English one.
const CYRILLIC: &str = "йцукенгшщзфывапролдячсмить";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// The Latin letter on the key that types this one. Any other character stands for itself.
pub fn latin_letter(letter: char) -> char {
    let mut keys = CYRILLIC.chars().zip(LATIN.chars());
    keys.find(|&(cyrillic, _)| cyrillic == letter)
        .map_or(letter, |(_, latin)| latin)
}

/// The Cyrillic letter on the key of a Latin one.
pub fn cyrillic_letter(letter: char) -> Option<char> {
    CYRILLIC.chars().nth(LATIN.find(letter)?)
}

pub fn arrow(letter: char) -> Option<KeyCode> {
    match letter {
        'h' => Some(KeyCode::Left),
        'j' => Some(KeyCode::Down),
        'k' => Some(KeyCode::Up),
        'l' => Some(KeyCode::Right),
        _ => None,
    }
}
