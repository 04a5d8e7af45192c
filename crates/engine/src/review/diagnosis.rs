//! Finding the reason for a costly shot, from what a player can see on the board.

use battleship_rules::{Cell, CellSet, Chart, Direction, Shape, Spacing};

use super::reason::{Flaw, Reason};
use crate::evidence::Evidence;
use crate::geometry::{Placement, around, beside, chequerboard, run_through};
use crate::odds::Odds;

/// A cell is cramped if ships have at least this many times as many ways to lie across a better one.
const ROOMIER: f64 = 1.25;
/// A player keeps to a colour if it has at least this many search shots, and this many times the other colour's.
const KEEPS_TO_COLOUR: usize = 3;

/// One position, as its player saw it.
pub(super) struct Diagnosis<'a> {
    chart: &'a Chart,
    odds: &'a Odds,
    evidence: Evidence,
    /// The hits that are surely on ships afloat.
    wounded: CellSet,
    /// The hits that may be.
    maybe_wounded: CellSet,
    /// The cells that a ship afloat could be on, at a glance.
    free: CellSet,
    search_shots: CellSet,
}

/// A costly cell, among the others that could have been chosen.
#[derive(Clone, Copy)]
pub(super) struct CostlyShot {
    pub cell: Cell,
    pub could_hit: bool,
    /// The cells that lose next to nothing.
    pub best: CellSet,
    /// The other cells of its salvo.
    pub salvo: CellSet,
}

/// What a reason would show, and the cells that would follow its remedy.
type Claim = Option<(CellSet, CellSet)>;

impl<'a> Diagnosis<'a> {
    pub fn new(chart: &'a Chart, odds: &'a Odds) -> Self {
        let evidence = Evidence::new(odds.known());
        let maybe_wounded = chart.hits() - evidence.surely_sunk();
        Self {
            chart,
            odds,
            wounded: chart.hits() - evidence.maybe_sunk(),
            maybe_wounded,
            free: evidence.open | maybe_wounded,
            search_shots: search_shots(chart),
            evidence,
        }
    }

    /// The first reason that holds, the plainest first.
    pub fn flaw(&self, shot: CostlyShot) -> Option<Flaw> {
        use Reason::*;
        let reasons: &[Reason] = if shot.could_hit {
            &[
                BesideLine,
                WrongSide,
                LeftWounded,
                Bunched,
                OffPattern,
                Cramped,
                AwayFromEdge,
            ]
        } else {
            &[
                Touching,
                NoRoom,
                BesideLine,
                WrongSide,
                LeftWounded,
                RuledOut,
            ]
        };
        reasons.iter().find_map(|&reason| {
            let (shown, remedies) = self.claim(reason, shot)?;
            let remedies = remedies & shot.best;
            (!remedies.is_empty()).then_some(Flaw {
                reason,
                shown,
                remedies,
            })
        })
    }

    fn claim(&self, reason: Reason, shot: CostlyShot) -> Claim {
        let cell = shot.cell;
        match reason {
            Reason::Touching => self.touching(cell),
            Reason::NoRoom => self.no_room(cell),
            Reason::RuledOut => Some((CellSet::EMPTY, self.likelier_than(cell))),
            Reason::BesideLine => self.beside_line(cell),
            Reason::WrongSide => self.wrong_side(cell),
            Reason::LeftWounded => self.left_wounded(cell),
            Reason::Bunched => self.bunched(cell, shot.salvo),
            Reason::OffPattern => self.off_pattern(cell),
            Reason::Cramped => self.cramped(cell, shot.best),
            Reason::AwayFromEdge => self.away_from_edge(cell),
        }
    }

    fn touching(&self, cell: Cell) -> Claim {
        let touched = self.chart.rules().spacing().zone(cell.into()) & self.chart.hits();
        let is_empty = self.chart.known_empty().contains(cell);
        is_empty.then(|| (touched, self.likelier_than(cell)))
    }

    fn no_room(&self, cell: Cell) -> Claim {
        let [across, down] = Direction::BOTH.map(|along| run_through(self.free, cell, along));
        let is_too_short = across.len().max(down.len()) < self.evidence.kinds.last()?.size();
        let are_straight = self.shapes().all(|shape| shape.direction().is_some());
        (is_too_short && are_straight).then(|| (across | down, self.likelier_than(cell)))
    }

    fn beside_line(&self, cell: Cell) -> Claim {
        let straight = self.wounded - self.evidence.shaped_hits();
        let lines = Direction::BOTH.map(|along| (along, straight & beside(straight, along)));
        if lines
            .iter()
            .any(|&(along, hits)| beside(hits, along).contains(cell))
        {
            return None;
        }
        lines.into_iter().find_map(|(along, hits)| {
            let hit = (hits & beside(cell.into(), along.turned())).iter().next()?;
            let line = run_through(hits, hit, along);
            Some((line, beside(line, along) & self.likelier_than(cell)))
        })
    }

    fn wrong_side(&self, cell: Cell) -> Claim {
        let mut hits = CellSet::EMPTY;
        for hit in (around(cell.into()) & self.wounded).iter() {
            for along in Direction::BOTH {
                hits |= run_through(self.wounded, hit, along);
            }
        }
        Some((hits, around(hits) & self.likelier_than(cell)))
    }

    fn left_wounded(&self, cell: Cell) -> Claim {
        (!self.follows_a_hit(cell)).then(|| (self.wounded, self.evidence.next_to(self.wounded)))
    }

    fn bunched(&self, cell: Cell, salvo: CellSet) -> Claim {
        let neighbours = around(cell.into()) & salvo;
        let is_bunched = !neighbours.is_empty() && !self.follows_a_hit(cell);
        is_bunched.then(|| (neighbours, self.chart.open() - around(salvo)))
    }

    /// A player who keeps to no colour is told of the pattern only for a shot right next to an earlier search shot.
    fn off_pattern(&self, cell: Cell) -> Claim {
        let own_colour = chequerboard(self.chart.rules().board(), cell);
        let alike = (self.search_shots & own_colour).len();
        let unlike = self.search_shots.len() - alike;
        let keeps_to_colour = unlike >= KEEPS_TO_COLOUR * alike.max(1);
        let is_off = keeps_to_colour || unlike > alike && around(self.search_shots).contains(cell);
        let pattern = (self.free & self.chart.open()) - own_colour;
        (is_off && self.shapes().all(has_both_colours) && !self.follows_a_hit(cell))
            .then_some((pattern, pattern))
    }

    fn cramped(&self, cell: Cell, best: CellSet) -> Claim {
        let reach = self.evidence.kinds.first()?.size();
        let is_near = |other: &Cell| {
            other.row().abs_diff(cell.row()) + other.column().abs_diff(cell.column()) < reach
        };
        let [across, down] = Direction::BOTH.map(|along| run_through(self.free, cell, along));
        let mut shown: CellSet = (across | down).iter().filter(is_near).collect();
        for (placement, _) in self.placements_over(cell) {
            shown |= placement.cells;
        }
        let enough = ROOMIER * self.ways_across(cell) as f64;
        let likelier = (best & self.likelier_than(cell)).iter();
        Some((
            shown,
            likelier
                .filter(|&other| self.ways_across(other) as f64 >= enough)
                .collect(),
        ))
    }

    fn away_from_edge(&self, cell: Cell) -> Claim {
        let rules = self.chart.rules();
        let is_on_edge = |cell: &Cell| (around((*cell).into()) & rules.board()).len() < 4;
        let edge: CellSet = (self.free & self.chart.open())
            .iter()
            .filter(is_on_edge)
            .collect();
        (rules.spacing() != Spacing::MayTouch && !is_on_edge(&cell))
            .then(|| (edge, edge & self.likelier_than(cell)))
    }

    fn follows_a_hit(&self, cell: Cell) -> bool {
        let shaped = self.maybe_wounded & self.evidence.shaped_hits();
        (around(self.maybe_wounded) | shaped.halo()).contains(cell)
    }

    /// Every shape that a ship afloat could have.
    fn shapes(&self) -> impl Iterator<Item = Shape> {
        let kinds = self.evidence.kinds.iter();
        kinds.flat_map(|kind| kind.form.shapes.all().iter().copied())
    }

    fn likelier_than(&self, cell: Cell) -> CellSet {
        let open = self.chart.open().iter();
        open.filter(|&other| self.odds.at(other) > self.odds.at(cell))
            .collect()
    }

    /// In how many ways the ships afloat could lie across a cell, each on its own.
    fn ways_across(&self, cell: Cell) -> usize {
        self.placements_over(cell).map(|(_, ships)| ships).sum()
    }

    /// Each placement on the free cells that covers a cell, with the number of ships that could take it.
    fn placements_over(&self, cell: Cell) -> impl Iterator<Item = (Placement, usize)> {
        self.evidence.kinds.iter().flat_map(move |kind| {
            let placements = kind.form.placements_over(cell, self.free);
            placements.map(|placement| (placement, kind.count))
        })
    }
}

fn has_both_colours(shape: Shape) -> bool {
    let cells = CellSet::from_iter(shape.cells());
    cells.iter().all(|cell| chequerboard(cells, cell) != cells)
}

fn search_shots(chart: &Chart) -> CellSet {
    let mut hits = CellSet::EMPTY;
    let mut search = CellSet::EMPTY;
    for shot in chart.shots() {
        let followed_up = if chart.rules().has_shapes() {
            hits.halo()
        } else {
            around(hits)
        };
        if !followed_up.contains(shot.cell()) {
            search.insert(shot.cell());
        }
        if shot.answer().is_hit() {
            hits.insert(shot.cell());
        }
    }
    search
}
