//! The words that line mode takes, in English and in the current language.

use battleship_language::Language;

/// Each has an entry in the catalogues' `typed.ftl`.
const COMMANDS: &str = "help quit yes no language undo hint odds resign hits last status board rules ships rounds row \
    column my place move rotate mirror bend remove random list across down change leave review retry games invite challenge computer \
    decline pace standings daily progress device claim free minute usual days log clear load save salvo \
    anyone say mute";

/// The English command that a word stands for; or else the word itself, in lower case.
pub fn in_english(word: &str) -> String {
    let word = word.to_lowercase();
    let is_typed = |command: &&str| {
        let words = battleship_language::entry(&format!("typed-{command}")).unwrap_or_default();
        words.split(',').any(|each| each.trim() == word)
    };
    let find = || COMMANDS.split(' ').find(is_typed);
    let command = find().or_else(|| Language::ENGLISH.speak(find));
    command.map_or(word, String::from)
}

/// A line's first word as [`in_english`] gives it, and the rest.
pub fn command(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (in_english(word), rest.trim())
}

pub fn is_help(line: &str) -> bool {
    line == "?" || in_english(line) == "help"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_command_and_takes_the_english_too() {
        for language in Language::all() {
            language.adopt();
            for command in COMMANDS.split(' ') {
                assert_eq!(in_english(command), command, "{language:?}");
                let words = battleship_language::entry(&format!("typed-{command}")).unwrap();
                for word in words.split(',').map(str::trim) {
                    assert_eq!(in_english(word), command, "{language:?}");
                    let is_an_answer = battleship_rules::AnswerWord::read(&[word]).is_some();
                    assert!(!is_an_answer && !word.contains(' '), "{word}");
                }
            }
        }
    }
}
