//! The shots to recommend with the odds. Aiming falls back on the odds, so this lies above both.

use battleship_rules::Cell;

use crate::aim;
use crate::learn::Belief;
use crate::odds::Odds;

impl Odds {
    /// The recommended shot, as [`Level::Hard`](crate::Level::Hard) would fire it, or `None` when every ship is sunk.
    /// It need not be the likeliest cell: a slightly less likely one can shorten the rest of the hunt.
    pub fn best(&self) -> Option<Cell> {
        self.best_salvo(1).first().copied()
    }

    /// The recommended cells for a salvo of up to `count`. There are fewer if fewer cells could hold a ship.
    pub fn best_salvo(&self, count: usize) -> Vec<Cell> {
        let belief = Belief::neutral(self.chart().rules());
        let mut salvo = Vec::new();
        while salvo.len() < count {
            let possible = self.possible() - salvo.iter().copied().collect();
            let shortlist = aim::shortlist(self.chart(), &belief, &salvo) & possible;
            let choices = if shortlist.is_empty() {
                possible
            } else {
                shortlist
            };
            let Some(cell) = self.likeliest_of(choices) else {
                break;
            };
            salvo.push(cell);
        }
        salvo
    }
}
