//! Turning what is known into constraints on each ship.

use std::cell::OnceCell;

use battleship_rules::{CellSet, Knowledge, ShipClass, Sinking, Spacing, WhichShip};

use super::{ClassAfloat, Evidence, Kind};
use crate::combinatorics::choices;
use crate::geometry::{CELLS, Form, Placement};

/// Whether ships that differ only in value are kinds of their own.
#[derive(Clone, Copy)]
enum Values {
    Kept,
    Ignored,
}

impl Evidence {
    /// The evidence for counting, which ignores the ships' values.
    pub fn new(known: &Knowledge) -> Self {
        Self::gather(
            known,
            known.rules().spacing(),
            CellSet::EMPTY,
            Values::Ignored,
        )
    }

    /// The evidence if ships were spaced so, whatever the rules allow, and if some open cells were misses.
    pub fn supposing(known: &Knowledge, spacing: Spacing, misses: CellSet) -> Self {
        Self::gather(known, spacing, misses, Values::Kept)
    }

    fn gather(known: &Knowledge, spacing: Spacing, misses: CellSet, values: Values) -> Self {
        let rules = known.rules();
        let mut evidence = Self {
            open: known.open() - known.known_empty() - misses,
            hits: known.hits(),
            hit_numbers: [0; CELLS],
            rows: rules.rows(),
            columns: rules.columns(),
            spacing,
            forms: Form::all(rules),
            wrecks: Vec::new(),
            unplaced_wrecks: 0,
            kinds: Vec::new(),
            unplaced: Vec::new(),
            namings: 1,
            orders: 1,
        };
        for (number, hit) in (0..=u8::MAX).zip(known.hits().iter()) {
            evidence.hit_numbers[hit.index()] = number;
        }
        let mut counts: Vec<usize> = rules.classes().iter().map(ShipClass::count).collect();
        for &sinking in known.sinkings() {
            if sinking.on().is_empty() {
                evidence.unplaced.push(sinking.ship());
            } else if let WhichShip::Class(id) = sinking.ship() {
                counts[id.index()] -= 1;
                let placements = evidence.placements_of_sinking(sinking, rules.class(id), known);
                evidence.wrecks.push(placements);
            }
        }
        for (class, count) in rules.classes().iter().zip(counts) {
            if count > 0 {
                evidence.add_kind(evidence.kind_for(class, count, known, values));
            }
        }

        for kind in &evidence.kinds {
            // Twenty ships have too few orders for this to overflow.
            let ways = choices(kind.count, kind.classes.iter().map(|class| class.count));
            evidence.namings *= ways.unwrap_or(1);
        }
        evidence.settle_wrecks(known.sunk_cells());
        evidence
    }

    fn placements_of_sinking(
        &self,
        sinking: Sinking,
        class: &ShipClass,
        known: &Knowledge,
    ) -> Vec<Placement> {
        let within = sinking.within() & known.hits_on(class);
        let form = Form::of(&self.forms, class);
        let Some(cell) = sinking.on().iter().next() else {
            return self.placements_within(within, form);
        };
        let placements = self.placements_over(cell, form, within);
        placements
            .filter(|placement| sinking.on().is_subset(placement.cells))
            .collect()
    }

    fn placements_within(&self, cells: CellSet, form: &Form) -> Vec<Placement> {
        form.placements_within(cells)
            .filter(|placement| self.clear_of_other_hits(placement))
            .collect()
    }

    fn kind_for(&self, class: &ShipClass, count: usize, known: &Knowledge, values: Values) -> Kind {
        let hits = known.hits_on(class);
        let mut kind = Kind {
            form: Form::of(&self.forms, class).clone(),
            value: match values {
                Values::Kept => class.value(),
                Values::Ignored => 0,
            },
            count,
            allowed: self.open | (hits - known.sunk_cells()),
            sunk: Vec::new(),
            unplaced: Vec::new(),
            classes: vec![ClassAfloat {
                id: class.id(),
                count,
            }],
            over_hits: vec![OnceCell::new(); self.hits.len()],
        };
        if !known.rules().announces_sinkings() {
            kind.sunk = self.placements_within(hits, &kind.form);
        } else if !known.wreckage().is_empty() {
            kind.sunk = self.placements_within(known.wreckage() & hits, &kind.form);
        }
        for &sinking in known
            .sinkings()
            .iter()
            .filter(|each| each.ship().admits(class))
        {
            if sinking.on().is_empty() {
                kind.unplaced = self.placements_of_sinking(sinking, class, known);
            } else if sinking.ship() != WhichShip::Class(class.id()) {
                kind.sunk
                    .extend(self.placements_of_sinking(sinking, class, known));
            }
        }
        kind
    }

    /// A class that is named as sunk, but not placed, stays apart from any other.
    fn add_kind(&mut self, new: Kind) {
        let is_named = |kind: &Kind| {
            self.unplaced
                .contains(&WhichShip::Class(kind.classes[0].id))
        };
        let alike = self.kinds.iter().position(|kind| {
            (kind.form.index, kind.value, kind.allowed) == (new.form.index, new.value, new.allowed)
                && (&kind.sunk, &kind.unplaced) == (&new.sunk, &new.unplaced)
                && !is_named(kind)
                && !is_named(&new)
        });
        match alike {
            Some(index) => {
                self.kinds[index].count += new.count;
                self.kinds[index].classes.extend(new.classes);
            }
            None => {
                let index = self.kinds.partition_point(|kind| kind.size() >= new.size());
                self.kinds.insert(index, new);
            }
        }
    }

    /// Makes a wreck of each nameless sunk ship that can be of only one kind, at only one placement.
    fn settle_wrecks(&mut self, sunk_cells: CellSet) {
        while let Some((index, placement)) = self.forced_wreck(sunk_cells) {
            self.wrecks.push(vec![placement]);
            self.kinds[index].count -= 1;
            self.kinds.retain(|kind| kind.count > 0);
            for kind in &mut self.kinds {
                kind.sunk
                    .retain(|other| !other.cells.intersects(placement.cells));
            }
        }
    }

    fn forced_wreck(&self, sunk_cells: CellSet) -> Option<(usize, Placement)> {
        if self.kinds.iter().all(|kind| kind.sunk.is_empty()) {
            return None;
        }
        for cell in sunk_cells.iter() {
            let mut ships = Vec::new();
            for (index, kind) in self.kinds.iter().enumerate() {
                let over = kind
                    .sunk
                    .iter()
                    .filter(|placement| placement.cells.contains(cell));
                ships.extend(over.map(|&placement| (index, placement)));
            }
            if let [only] = ships[..] {
                return Some(only);
            }
        }
        None
    }
}
