//! Placing shaped ships, and drawing one in the rule editor.

use insta::assert_snapshot;

use super::{Driver, FULL};

const RULES: &str = "coordinates='letters'\nships=[{name='Barge',size=4,shape='any'}]";

#[test]
fn shaped_fleets_are_drawn() {
    for name in ["portuguese", "brazilian"] {
        assert_snapshot!(name, Driver::new(name, FULL).keys("\n").screen());
    }
}

#[test]
fn a_ship_in_hand_is_bent_turned_mirrored_and_carried_into_a_corner() {
    let mut driver = Driver::new(RULES, FULL);
    let corner = "↑".repeat(9) + &"←".repeat(9);
    driver.keys("\n\t ");
    while !driver.keys(&corner).screen().contains("Barge at A1") {
        driver.keys("b");
    }
    let mut status_after = |keys: &str| driver.keys(keys).keys(&corner).screen();
    assert!(status_after("b").contains("Barge on A1, A2, B1, B2"));
    assert!(status_after("b").contains("Barge on A1, A2, A3, B1"));
    assert!(status_after("m").contains("Barge on A1, A2, A3, B3"));
    assert!(status_after("r").contains("Barge on A2, B2, C1, C2"));
    assert!(status_after("  ").contains("Barge on A2, B2, C1, C2"));
}

#[test]
fn a_shape_is_chosen_and_drawn_on_in_the_editor() {
    let mut driver = Driver::new("classic", FULL);
    assert!(driver.keys("ne↓↓↓↓↓→→→").screen().contains("V-shaped"));
    assert!(driver.keys("d↓↓↓ ").screen().contains("pieces"));
    assert_snapshot!("drawing", driver.keys("↑ ").screen());
    assert!(driver.keys("\n\n").screen().contains("my classic"));
}
