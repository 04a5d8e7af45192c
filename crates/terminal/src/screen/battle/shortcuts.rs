//! Telling a battle's commands from the letters of its cells.

use battleship_protocol::messages::rules::{as_shown, read_cell};
use battleship_rules::RuleSet;

use crate::screen::input::keys::Key;
use crate::screen::input::layout;

/// On a Cyrillic layout the keys of t, u and r type Е, Г and К, which may head columns. These letters stand in there.
const STAND_INS: [(char, char); 3] = [('t', 'п'), ('u', 'о'), ('r', 'с')];

fn is_board_letter(letter: char, rules: &RuleSet) -> bool {
    read_cell(rules, &format!("{letter}1")).is_ok()
}

/// Whether a character is part of a cell's label, as opposed to a command. Most boards' letters end by P, so later
/// letters are commands, except x and y. On a board that uses such a letter, its capital types the cell.
pub fn is_cell_character(character: char, rules: &RuleSet) -> bool {
    let letter = character.to_lowercase().next().unwrap_or(character);
    let key = layout::latin_letter(letter);
    let may_be_command = matches!(key, 'q'..='w' | 'z')
        || layout::arrow(key).is_some()
        || STAND_INS.iter().any(|&(_, stand_in)| stand_in == letter);
    match character {
        'q'..='u' | '?' => false,
        _ if may_be_command => is_board_letter(character, rules),
        _ => !character.is_control(),
    }
}

/// A command's key, with its stand-in where the board needs one.
pub fn command(letter: char, action: String, rules: &RuleSet) -> Key {
    let key = Key::letter(letter, action);
    let cyrillic = layout::cyrillic_letter(letter);
    let is_taken = cyrillic.is_some_and(|cyrillic| is_board_letter(cyrillic, rules));
    match STAND_INS.into_iter().find(|&(latin, _)| latin == letter) {
        Some((_, stand_in)) if is_taken && !is_board_letter(stand_in, rules) => {
            if as_shown(rules) == *rules {
                key.or(stand_in)
            } else {
                key.shown_as(stand_in)
            }
        }
        _ => key,
    }
}
