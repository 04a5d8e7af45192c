//! A battleship from the side, and the lettering that goes under it.

use unicode_width::UnicodeWidthChar;

pub const SHIP: [&str; 4] = [
    "                     ▄  █                         ",
    "          ▄▄▄▄     ▄██▄███▄ ▄█▄      ▄▄▄▄         ",
    "▄▄▄▄▄▄▄▄▄▄▄▄███▄▄▄█████████████▄▄▄▄███▄▄▄▄▄▄▄▄▄▄▄▄",
    "  ▀▀████████████████████████████████████████████▀ ",
];

/// `V I C T O R Y`.
pub fn spaced_out(word: &str) -> String {
    let mut spaced = String::new();
    for letter in word.to_uppercase().chars() {
        if !spaced.is_empty() && letter.width() != Some(0) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced
}
