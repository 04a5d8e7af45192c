//! What people type and save: cells, names, rule files and shot logs.

use battleship_rules::Coordinates::{Index, Letters, Xy};
use battleship_rules::{
    Answer, MAX_FILE_BYTES, Name, NameError, RuleSet, TextError, Torpedo, decode,
};

use crate::common::{cell, read_chart, rules};

#[test]
fn every_typed_form_of_a_cell_is_read() {
    let rules = RuleSet::classic();
    for style in [Index, Letters, Xy] {
        for text in [
            "B7", "b 7", "b-7", "B,7", "7B", "7 b", "7-b", "B07", "Ｂ７", " b7\r",
        ] {
            assert_eq!(style.parse(text, &rules), Ok(cell("B7")), "{text}");
        }
        for cell in rules.board().iter() {
            assert_eq!(style.parse(&style.label(cell, &rules), &rules), Ok(cell));
        }
    }
    for text in ["7 2", "7,2", "(7, 2)", "x=7 y=2", "y=2 x=7"] {
        assert_eq!(Xy.parse(text, &rules), Ok(cell("B7")), "{text}");
    }
}

#[test]
fn a_bad_cell_is_refused_with_its_cause() {
    for (style, text, message) in [
        (Letters, "K4", "K4 is off the board: rows are A to J"),
        (Letters, "a0", "a0 is off the board: columns are 1 to 10"),
        (
            Letters,
            "16",
            "\"16\" is not a cell: type a row letter and a column number, such as B3",
        ),
        (
            Letters,
            "ББ7",
            "\"ББ7\" is not a cell: type a row letter and a column number, such as B3",
        ),
        (
            Index,
            "-9",
            "\"-9\" is not a cell: type one number, such as 12",
        ),
        (
            Index,
            "7 2",
            "\"7 2\" is not a cell: type one number, such as 12",
        ),
        (
            Index,
            "\u{1b}[A",
            "\"?[A\" is not a cell: type one number, such as 12",
        ),
        (
            Index,
            "99999999999999999999",
            "99999999999999999999 is off the board: cells are 0 to 99",
        ),
        (
            Xy,
            "7 -2",
            "\"7 -2\" is not a cell: type x and y, such as 3 2",
        ),
        (Xy, "", "nothing was typed: type x and y, such as 3 2"),
        (Xy, "1 11", "1 11 is off the board: y is 1 to 10"),
    ] {
        let refusal = style.parse(text, &RuleSet::classic()).unwrap_err();
        assert_eq!(refusal.to_string(), message);
    }
}

#[test]
fn names_are_short_visible_and_safe() {
    assert_eq!(" \u{200b} ".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("船".repeat(25).parse::<Name>(), Err(NameError::TooLong(25)));
    assert_eq!("a\u{202e}b".parse::<Name>(), Err(NameError::Control));
    assert_eq!("a\u{1b}b".parse::<Name>(), Err(NameError::Control));
    assert!("Straße".parse::<Name>().unwrap().matches("STRASSE"));
}

#[test]
fn the_built_in_rule_sets_survive_serialising() {
    assert_eq!(RuleSet::built_in().count(), 12);
    for rules in RuleSet::built_in() {
        let json = serde_json::to_string(&rules).unwrap();
        assert_eq!(serde_json::from_str::<RuleSet>(&json).unwrap(), rules);
    }
}

#[test]
fn identity_ignores_only_name_coordinates_and_order() {
    let identity = |text: &str| rules(text).identity();
    let stored = "2;10;10;true;0;0;0;A:2:1:2,B:3:1:3";
    assert_eq!(
        identity("ships=[{name='A', size=2}, {name='B', size=3}]"),
        stored
    );
    assert_eq!(
        identity("name='x'\ncoordinates='xy'\nships=[{name='B', size=3}, {name='A', size=2}]"),
        stored
    );
    assert_ne!(
        identity("torpedoes=9\nships=[{name='A', size=2}, {name='B', size=3}]"),
        stored
    );
}

#[test]
fn identity_keeps_the_released_number_of_each_naming_and_turn_rule() {
    for (option, numbers) in [
        ("named='when-sunk'", "0;0"),
        ("named='when-hit'", "1;0"),
        ("turn='single'", "0;0"),
        ("turn='second-on-hit'", "0;1"),
        ("turn='until-miss'", "0;2"),
        ("turn='salvo'", "0;3"),
    ] {
        let rules = rules(&format!("{option}\nships=[{{name='A', size=2}}]"));
        let stored = format!("2;10;10;true;{numbers};0;A:2:1:2");
        assert_eq!(rules.identity(), stored);
    }
}

#[test]
fn a_bad_rule_file_is_refused_with_its_cause() {
    let ships = "ships=[{name='A', size=2}]";
    for (text, message) in [
        (
            format!("{ships}\ncolums=5"),
            "line 2: unknown field `colums`",
        ),
        (format!("rows=17\n{ships}"), "rows must be 4 to 16, not 17"),
        (format!("torpedoes=0\n{ships}"), "torpedoes must be 1 to"),
        (
            format!("players=1\nturn='salvo'\n{ships}"),
            "needs two players",
        ),
        (
            "ships=[{name='A', size=11}]".into(),
            "the ship \"A\": size must be 1 to 10, not 11",
        ),
        (
            "ships=[{name='A', size=2, cout=2}]".into(),
            "unknown field `cout`",
        ),
        (
            "ships=[{name='A', size=2}, {name='a', size=3}]".into(),
            "listed twice",
        ),
        (
            "ships=[{name='A;B', size=2}]".into(),
            "cannot hold # , : or ;",
        ),
        ("ships=[]".into(), "1 to 20 ships"),
        (String::new(), "missing field `ships`"),
        (
            "rows=4\ncolumns=4\nships=[{name='A', size=4, count=5}]".into(),
            "no way was found to fit",
        ),
        (
            "rows=6\ncolumns=6\nships=[{name='A', size=4, count=9}]".into(),
            "no way was found to fit",
        ),
    ] {
        let refusal = RuleSet::from_toml(&text, "test").unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn text_that_is_not_unicode_is_refused_with_its_line() {
    for (bytes, line) in [
        (&b"name = \"\xcc\xee\xf0\xf1\xea\xee\xe9\""[..], 1),
        (b"B7\r\n\r\nFr\xe9gate\r\n\xe9", 3),
        (b"B7\rFr\x8egate", 2),
        (b"\xef\xbb\xbfB7\n\xe9", 2),
        (b"\xff\xfe\n\0A", 2),
        (b"\xfe\xff\0\n\xd8\0", 2),
    ] {
        let error = decode(bytes).unwrap_err();
        assert_eq!(error, TextError::NotUnicode { line }, "{bytes:?}");
        assert!(error.to_string().ends_with("save it as UTF-8"));
    }
}

#[test]
fn a_replacement_character_that_was_written_is_text() {
    assert_eq!(decode("Ad\u{fffd}".as_bytes()).unwrap(), "Ad\u{fffd}");
}

#[test]
fn text_is_read_however_notepad_saved_it() {
    let text = "\u{feff}Frégate\r\nB7";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big, "Frégate\rB7".as_bytes()] {
        assert_eq!(decode(bytes).unwrap(), "Frégate\nB7");
    }
    assert_eq!(decode(&little[2..]), Err(TextError::NotText));
    assert_eq!(decode(b"\x89PNG\0\0"), Err(TextError::NotText));
    assert_eq!(
        decode(&vec![b' '; MAX_FILE_BYTES + 1]),
        Err(TextError::TooLarge)
    );
}

#[test]
fn a_shot_takes_any_separator() {
    let rules = RuleSet::named("torpedo").unwrap();
    for (typed, notation) in [
        ("b,7;MISS", "B7 miss"),
        ("3 c:\thit # good", "C3 hit"),
        ("\"J10\",\"sunk\",\"patrol boat\"", "J10 sunk Patrol Boat"),
    ] {
        let shot = Torpedo::parse(typed, &rules).unwrap();
        assert_eq!(shot.notation(&rules), notation);
    }
}

#[test]
fn a_bad_shot_is_refused_with_its_cause() {
    let rules = RuleSet::named("torpedo").unwrap();
    for (text, cause) in [
        ("B7 miss\nb7 hit", "has already been fired at"),
        ("B7 sunk", "\"sunk\" needs the ship's name"),
        (
            "B7 hit Carrier",
            "under these rules only a sinking names its ship",
        ),
        ("B7 mis", "\"B7 mis\" is not a shot"),
        (
            "A1 sunk Patrol Boat\nA3 sunk Patrol Boat",
            "no Patrol Boat is left afloat",
        ),
    ] {
        let refusal = read_chart(&rules, text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_ship_is_not_taken_for_one_whose_name_only_lacks_its_spaces() {
    for space in ["  ", "\\u00a0", "\\u3000"] {
        let file = format!(
            r#"ships = [{{ name = "OldRaft", size = 1 }}, {{ name = "Old{space}Raft", size = 1 }}]"#
        );
        let rules = rules(&file);
        for class in rules.classes() {
            let shot = Torpedo::new(cell("A1"), Answer::Sunk(class.id()));
            assert_eq!(
                Torpedo::parse(&shot.notation(&rules), &rules),
                Ok(shot),
                "{file}"
            );
        }
    }
}
