//! The bitboard, against stepping from cell to cell.

use battleship_rules::{Cell, CellSet, Direction, Position};

const LARGEST_SIDE: usize = 16;

fn largest_board() -> CellSet {
    CellSet::rectangle(LARGEST_SIDE, LARGEST_SIDE)
}

fn meet(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1
}

#[test]
fn a_halo_is_every_cell_that_meets_the_set() {
    let board = largest_board();
    for at in board.iter() {
        let near: CellSet = board.iter().filter(|&cell| meet(cell, at)).collect();
        assert_eq!(CellSet::from(at).halo(), near);
    }
}

#[test]
fn every_line_and_start_agrees_with_stepping_cell_by_cell() {
    let board = largest_board();
    for at in board.iter() {
        for direction in Direction::BOTH {
            for size in 1..=LARGEST_SIDE {
                let stepped: CellSet = (0..size as isize)
                    .filter_map(|steps| at.step(direction, steps))
                    .collect();
                assert_eq!(CellSet::line(Position { at, direction }, size), stepped);

                let fits = stepped.len() == size;
                assert_eq!(board.starts(size, direction).contains(at), fits);
            }
        }
    }
}
