//! Reading a position in each of its forms.

use battleship_rules::{CellSet, Chart, Knowledge, RuleSet, Torpedo, WhichShip};

use crate::common::{cell, rules};

fn small() -> RuleSet {
    rules(
        "rows=4\ncolumns=5\nships=[{name='Cruiser',size=3},{name='Corvette',size=2},{name='Destroyer',size=2}]",
    )
}

fn read(text: &str) -> Knowledge {
    Knowledge::parse(text, &small()).unwrap()
}

fn cells(labels: &str) -> CellSet {
    labels.split_whitespace().map(cell).collect()
}

fn misses(known: &Knowledge) -> CellSet {
    known.rules().board() - known.open() - known.hits()
}

#[test]
fn a_board_reads_the_same_however_it_is_drawn() {
    for board in [
        "~-~~~\n~~x~~\n~~~~~\n**~~-",
        "  1 2 3 4 5\nA . - . . .\nB . . X . .\nC . . . . .\nD * * . . -",
        ",1,2,3,4,5\na,~,-,~,~,~\nb,~,~,x,~,~\nc,~,~,~,~,~\nd,*,*,~,~,-",
        "+---+---+\n|~|-|~|~|~|\n|~|~|x|~|~|\n|~|~|~|~|~|\n|*|*|~|~|-|\n+---+---+",
        "A\t~\to\t~\t~\t~\nB\t~\t~\tx\t~\t~\nC\t~\t~\t~\t~\t~\nD\t*\t*\t~\t~\to",
        "~-~~~\n~~o~~\n~~~~~\n**~~-",
        "  1 2 3 4 5\n1 ~-~~~ 1\n2 ~~x~~ 2\n3 ~~~~~ 3\n4 **~~- 4\n  1 2 3 4 5",
        "   0 1 2 3 4\n 0 ~-~~~\n 5 ~~x~~\n10 ~~~~~\n15 **~~-",
        "miss A2 D5\nhit B3\nsunk D1-D2",
    ] {
        let known = read(board);
        assert_eq!(misses(&known), cells("A2 D5"), "{board}");
        assert_eq!(known.hits(), cells("B3 D1 D2"), "{board}");
        assert_eq!(known.sunk_cells(), cells("D1 D2"), "{board}");
        assert!(known.clues().iter().all(|clue| !clue.is_in_order()));
    }
}

#[test]
fn a_board_is_headed_as_its_rules_letter_it() {
    let rules = rules("rows=4\ncolumns=4\nships=[2]\nlettered='columns'\nletters='АБВГ'");
    let known = Knowledge::parse(
        "  А Б В Г\n1 ~ x ~ ~\n2 ~~~~\n3 ~~~~\n4 ~~~~\nГ1 miss",
        &rules,
    )
    .unwrap();
    assert_eq!((known.hits(), misses(&known)), (cells("A2"), cells("A4")));
}

#[test]
fn headings_that_are_not_the_games_are_refused_by_name() {
    for (columns, rows, line, cause) in [
        (
            "0 1 2 3 4",
            "A B C D",
            1,
            "headed 0 to 4, and the game's are 1 to 5",
        ),
        ("01234", "1 2 3 4", 1, "headed 0 to 4"),
        ("0 1 2 3 4", "   ", 1, "headed 0 to 4"),
        ("2 3 4 5 6", "A B C D", 1, "headed 2 3 4 5 6"),
        ("1 2 3 4", "A B C D", 1, "headed 1 2 3 4,"),
        ("5 4 3 2 1", "A B C D", 1, "headed 5 4 3 2 1"),
        ("1 3 2 4 5", "A B C D", 1, "headed 1 3 2 4 5"),
        ("E D C B A", "1 2 3 4", 1, "headed E D C B A"),
        ("1 2 3 4 5", "0 5 10 15", 1, "its rows from 0"),
        ("0 1 2 3 4", "0 1 2 3", 3, "rows are headed from 0"),
        (
            "",
            "0 1 2 3",
            3,
            "rows are headed from 0, and the game's are A to D",
        ),
        ("", "4 3 2 1", 2, "row 1 comes next, and not 4"),
        ("", "2 3 4 5", 2, "row 1 comes next, and not 2"),
        ("", "1 3 2 4", 3, "row 2 comes next, and not 3"),
        ("", "D C B A", 2, "row A comes next, and not D"),
    ] {
        let mut text = columns.to_owned();
        for heading in rows.split(' ') {
            text += &format!("\n{heading} ~ x ~ ~ ~");
        }
        let error = Knowledge::parse(&text, &small()).unwrap_err();
        assert_eq!(error.line(), Some(line), "{text}\n{error}");
        assert!(error.cause().contains(cause), "{text}\n{error}");
    }
}

#[test]
fn headings_under_a_board_are_checked_too() {
    let error = Knowledge::parse("~x~~~\n~~~~~\n~~~~~\n~~~~~\n01234", &small()).unwrap_err();
    assert_eq!(error.line(), Some(5), "{error}");
}

#[test]
fn a_sunk_ship_is_as_vague_or_as_exact_as_it_was_written() {
    let class = |name| WhichShip::Class(small().find_class(name).unwrap().id());
    for (line, ship, on) in [
        ("B3 sunk", WhichShip::Any, "B3"),
        ("B3 sunk 2", WhichShip::OfSize(2), "B3"),
        ("B3 sunk dest", class("Destroyer"), "B3"),
        ("B3 sunk Destroyer B2 B3", class("Destroyer"), "B2 B3"),
        ("B1-B3 sunk", WhichShip::Any, "B1 B2 B3"),
        ("sunk Cruiser B1 B2 B3", class("Cruiser"), "B1 B2 B3"),
        ("sunk Corvette", class("Corvette"), ""),
        ("sunk", WhichShip::Any, ""),
    ] {
        let known = read(&format!("hit B1 B2\n{line}"));
        let [sinking] = known.sinkings() else {
            panic!("{line}");
        };
        assert_eq!((sinking.ship(), sinking.on()), (ship, cells(on)), "{line}");
    }
}

#[test]
fn a_ship_sank_on_the_pegs_before_it_and_not_on_the_shots_after() {
    let known = read("hit A1\nA2 sunk\nA3 hit");
    assert_eq!(known.sinkings()[0].within(), cells("A1 A2"));
}

#[test]
fn a_hit_may_name_its_ship_whatever_the_rules_say() {
    let known = read("A1 hit Cruiser\nC1 hit");
    let on = |name| known.hits_on(small().find_class(name).unwrap());
    assert_eq!(
        (on("Cruiser"), on("Corvette")),
        (cells("A1 C1"), cells("C1"))
    );
}

#[test]
fn a_fault_is_refused_with_its_line_and_its_cause() {
    for (text, line, cause) in [
        ("~~~~~\n~o~~~\n~~~~~\n~~~~~", 2, "ambiguous"),
        ("~~~~~\n~~~~", 2, "this one has 4"),
        ("~~~~~\n~~~~~\n\n", 2, "ends after 2"),
        ("A ~~~~~\nC ~~~~~", 2, "row B comes next"),
        ("A B C D E\n1 ~~~~~", 1, "letters its columns"),
        ("miss A1\nhit A1", 2, "both a miss and a hit"),
        ("miss A1\nA1 miss", 2, "already been fired at"),
        ("miss", 1, "say which cells"),
        ("A1 sunk C", 1, "the Cruiser or the Corvette"),
        ("A1 sunk 4", 1, "no ship is 4 long"),
        ("sunk Cruiser A1 A2", 1, "3 cells in a line"),
        ("sunk Cruiser\nsunk Cruiser", 2, "no Cruiser is left afloat"),
        ("sunk A1-A2\nsunk A2-B2", 2, "on another sunk ship"),
        ("hello", 1, "not a shot or a row"),
    ] {
        let error = Knowledge::parse(text, &small()).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn only_whole_shots_in_order_make_a_chart() {
    let shots = [
        "A1 hit",
        "D5 miss",
        "A2 sunk Corvette",
        "C1 hit",
        "C2 sunk Destroyer C1 C2",
    ];
    let mut chart = Chart::new(&small());
    for shot in shots {
        chart
            .add_shot(Torpedo::parse(shot, &small()).unwrap())
            .unwrap();
    }
    assert_eq!(read(&shots.join("\n")).chart(), Some(chart));
    for marks in ["miss A1", "A1 hit\nA2 sunk", "hit A1 A2\nsunk Corvette"] {
        assert_eq!(read(marks).chart(), None, "{marks}");
    }
}
