//! A typed cell, in every style on every board.
#![no_main]

use battleship_fuzz::{RULE_SETS, assert_fit_to_show};
use battleship_rules::{Cell, Coordinates, RuleSet};

const STYLES: [Coordinates; 3] = [Coordinates::Index, Coordinates::Letters, Coordinates::Xy];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for rules in RULE_SETS.iter() {
        for style in STYLES {
            check(&text, style, rules);
        }
    }
});

fn check(text: &str, style: Coordinates, rules: &RuleSet) {
    let typed = style.parse(text, rules);
    match &typed {
        Ok(cell) => {
            assert!(rules.board().contains(*cell));
            assert_eq!(style.parse(&style.label(*cell, rules), rules), typed);
        }
        Err(error) => assert_fit_to_show(error),
    }
    if let Ok(lettered) = text.parse::<Cell>()
        && rules.board().contains(lettered)
    {
        assert_eq!(typed, Ok(lettered), "every style takes a lettered cell");
    }
}
