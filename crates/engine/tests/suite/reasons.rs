//! What each reason claims, checked over many games from the board and the hidden fleet alone.

use std::collections::BTreeMap;

use battleship_engine::{Computer, Flaw, Grade, Judgement, Level, Reason, Review};
use battleship_rules::{
    Battle, Cell, CellSet, Chart, Dice, Direction, Grid, RuleSet, Seat, Shape, Shapes, Spacing,
};

use crate::common::{built_in, custom, hunt, random_fleet};

struct Position<'a> {
    chart: Chart,
    fleet: &'a Grid,
    shot: &'a Judgement,
    /// The rest of the salvo.
    others: CellSet,
}

fn neighbours(cells: CellSet) -> CellSet {
    let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    let next_to = |cell: Cell| steps.map(|(rows, columns)| cell.offset(rows, columns));
    cells.iter().flat_map(next_to).flatten().collect()
}

fn colour(cell: Cell) -> usize {
    (cell.row() + cell.column()) % 2
}

fn has_both_colours(shape: &Shape) -> bool {
    shape.cells().any(|cell| colour(cell) == 0) && shape.cells().any(|cell| colour(cell) == 1)
}

fn is_in_line(cells: CellSet) -> bool {
    let first = cells.iter().next().unwrap();
    let line = |direction| {
        CellSet::line(
            battleship_rules::Position {
                at: first,
                direction,
            },
            cells.len(),
        )
    };
    Direction::BOTH
        .into_iter()
        .any(|direction| line(direction) == cells)
}

impl Position<'_> {
    /// Where sinkings are not announced, a player must take every ship as afloat.
    fn shapes_afloat(&self) -> Vec<&Shapes> {
        let rules = self.chart.rules();
        let ships = self.fleet.ships().iter();
        let afloat = ships.filter(|ship| {
            !ship.cells().is_subset(self.chart.hits()) || !rules.announces_sinkings()
        });
        afloat
            .map(|ship| rules.class(ship.class()).shapes())
            .collect()
    }

    fn wounded(&self) -> CellSet {
        let ships = self.fleet.ships().iter().map(|ship| ship.cells());
        let afloat = ships.filter(|cells| !cells.is_subset(self.chart.hits()));
        afloat.fold(CellSet::EMPTY, |all, cells| all | cells) & self.chart.hits()
    }

    /// In how many ways a ship afloat could lie across a cell, on some cells.
    fn ways_across(&self, cell: Cell, on: CellSet) -> usize {
        let places = self
            .shapes_afloat()
            .into_iter()
            .flat_map(|shapes| shapes.places_within(on));
        places.filter(|place| place.cells().contains(cell)).count()
    }

    /// The cells at which a player follows hits up. With shaped ships those at the corners count.
    fn following(&self, hits: CellSet) -> CellSet {
        if self.chart.rules().has_shapes() {
            hits.halo()
        } else {
            neighbours(hits)
        }
    }

    fn are_straight(&self, hits: CellSet) -> bool {
        let mut struck = self
            .fleet
            .ships()
            .iter()
            .filter(|ship| ship.cells().intersects(hits));
        struck.all(|ship| ship.place().position().is_some())
    }

    fn search_shots(&self) -> Vec<Cell> {
        let shots = self.chart.shots().iter().enumerate();
        let cells = shots.map(|(index, shot)| (self.chart.after(index).hits(), shot.cell()));
        let searching = cells.filter(|&(hits, cell)| !self.following(hits).contains(cell));
        searching.map(|(_, cell)| cell).collect()
    }

    fn bears_out(&self, flaw: Flaw) -> bool {
        let cell = self.shot.torpedo().cell();
        let rules = self.chart.rules();
        let odds = self.shot.odds();
        let shown = flaw.shown();
        let open = self.chart.open() - self.chart.known_empty();
        let is_wounded = !shown.is_empty() && shown.is_subset(self.wounded());
        let is_next_to = |cells| neighbours(cells).contains(cell);
        let is_on_edge = |cell: Cell| {
            [0, rules.rows() - 1].contains(&cell.row())
                || [0, rules.columns() - 1].contains(&cell.column())
        };
        let remedies_are = |test: &dyn Fn(Cell) -> bool| flaw.remedies().iter().all(test);
        let are_likelier = remedies_are(&|remedy| odds.at(remedy) > odds.at(cell));
        let cannot_hit = odds.at(cell) == 0.0 && !self.fleet.cells().contains(cell);
        match flaw.reason() {
            Reason::NoRoom => {
                let fits = self.ways_across(cell, open | self.wounded() | shown) > 0;
                cannot_hit && are_likelier && shown.contains(cell) && !fits
            }
            Reason::Touching => {
                let touched = rules.spacing().zone(cell.into()) & self.chart.hits();
                cannot_hit && are_likelier && !shown.is_empty() && shown == touched
            }
            Reason::RuledOut => cannot_hit && are_likelier,
            Reason::BesideLine => {
                let extends = |cell: Cell| is_in_line(shown | cell.into());
                let is_line = is_wounded && shown.len() > 1 && is_in_line(shown);
                is_line
                    && self.are_straight(shown)
                    && is_next_to(shown)
                    && !extends(cell)
                    && remedies_are(&extends)
                    && are_likelier
            }
            Reason::WrongSide => {
                is_wounded
                    && is_next_to(shown)
                    && flaw.remedies().is_subset(neighbours(shown))
                    && are_likelier
            }
            Reason::LeftWounded => {
                is_wounded
                    && !is_next_to(self.wounded())
                    && flaw.remedies().is_subset(self.following(shown))
            }
            Reason::Bunched => {
                shown.is_subset(self.others)
                    && is_next_to(shown)
                    && !flaw.remedies().intersects(neighbours(self.others))
            }
            Reason::OffPattern => {
                let search = self.search_shots();
                let alike = search.iter().filter(|&&shot| colour(shot) == colour(cell));
                2 * alike.count() < search.len()
                    && self
                        .shapes_afloat()
                        .iter()
                        .flat_map(|shapes| shapes.all())
                        .all(has_both_colours)
                    && !is_next_to(self.wounded())
                    && shown.iter().all(|each| colour(each) != colour(cell))
                    && flaw.remedies().is_subset(shown)
            }
            Reason::Cramped => {
                // A hit that may be on a sunk ship may be counted either way.
                let least = self.ways_across(cell, open | self.wounded());
                are_likelier
                    && remedies_are(&|remedy| {
                        self.ways_across(remedy, open | self.chart.hits()) > least
                    })
            }
            Reason::AwayFromEdge => {
                rules.spacing() != Spacing::MayTouch
                    && !is_on_edge(cell)
                    && remedies_are(&is_on_edge)
                    && are_likelier
            }
            unknown => panic!("nothing is claimed for {unknown:?}"),
        }
    }
}

fn review(battle: &Battle) -> Review {
    Review::of(&battle.view(Seat::First), Seat::First)
}

/// Fires at any cell that has not been fired at, even one that is known to be empty.
fn careless_hunt(fleet: &Grid, seed: u64) -> Battle {
    let mut battle = Battle::hunt(fleet.clone()).unwrap();
    let mut dice = Dice::new(seed);
    while battle.outcome().is_none() {
        let mut salvo = CellSet::EMPTY;
        while salvo.len() < battle.shots_due() {
            salvo.insert(dice.pick(battle.chart(Seat::First).open().iter()).unwrap());
        }
        battle
            .fire(Seat::First, &Vec::from_iter(salvo.iter()))
            .unwrap();
    }
    battle
}

/// Poor hunts under every built-in rule set and some house rules.
fn games() -> Vec<(Grid, Battle)> {
    let house = [
        "rows=7\ncolumns=7\ntouching='corners'\nturn='salvo'\nshots=3\nships=[4,3,2,2,1]",
        "rows=5\ncolumns=12\nships=[5,4,4,3,3,3]",
        include_str!("../data/blocks.toml"),
        include_str!("../data/silent.toml"),
        "rows=7\ncolumns=7\nships=[{shape=['.#.','#.#'],count=2},{shape=['#.','.#']},3]",
    ];
    let mut games = Vec::new();
    for rules in RuleSet::built_in().chain(house.map(custom)) {
        // The odds of a large fleet are slow to count.
        let seeds = if rules.fleet().count() > 7 { 1 } else { 5 };
        for seed in 0..seeds {
            let fleet = random_fleet(&rules, seed);
            let levels = [Level::Easy, Level::Normal];
            let hunts = levels.map(|level| hunt(&Computer::new(level, &rules), &fleet, seed));
            let hunts = hunts.into_iter().chain([careless_hunt(&fleet, seed)]);
            games.extend(hunts.map(|battle| (fleet.clone(), battle)));
        }
    }
    games
}

#[test]
fn every_reason_and_its_remedy_is_true_of_its_position() {
    let mut given: BTreeMap<Option<Reason>, usize> = BTreeMap::new();
    for (fleet, battle) in games() {
        let review = review(&battle);
        for shot in review
            .shots()
            .iter()
            .filter(|shot| shot.grade() >= Grade::Fair)
        {
            *given.entry(shot.reason()).or_default() += 1;
            let Some(flaw) = shot.flaw() else { continue };
            let cell = shot.torpedo().cell();
            let salvo = review.shots()[shot.salvo()].iter();
            let position = Position {
                chart: battle.chart(Seat::First).after(shot.salvo().start),
                fleet: &fleet,
                shot,
                others: salvo
                    .map(|each| each.torpedo().cell())
                    .filter(|&each| each != cell)
                    .collect(),
            };
            let about = format!("{flaw:?} of {cell} in {:?}", position.chart);
            assert!(position.bears_out(flaw), "{about}");
            if position.others.is_empty() {
                assert!(flaw.remedies().contains(shot.better()), "{about}");
            }
        }
    }
    let unexplained = given.remove(&None).unwrap();
    assert_eq!(given.len(), 10, "every reason is met: {given:?}");
    assert!(
        unexplained * 8 < given.values().sum(),
        "{unexplained} have none of {given:?}"
    );
}

#[test]
fn a_player_who_keeps_to_one_colour_is_never_off_the_pattern() {
    let rules = RuleSet::classic();
    for seed in 0..20 {
        let normal = Computer::new(Level::Normal, &rules);
        let review = review(&hunt(&normal, &random_fleet(&rules, seed), seed));
        let own_colour = colour(review.shots()[0].torpedo().cell());
        for shot in review.shots() {
            let is_on_colour = colour(shot.torpedo().cell()) == own_colour;
            assert!(!(is_on_colour && shot.reason() == Some(Reason::OffPattern)));
        }
    }
}

#[test]
fn where_the_edges_are_best_the_remedy_leads_there() {
    let rules = built_in("pigeon8");
    let mut battle = Battle::hunt(random_fleet(&rules, 1)).unwrap();
    battle.fire(Seat::First, &["B2".parse().unwrap()]).unwrap();
    let review = review(&battle);
    assert_eq!(review.shots()[0].reason(), Some(Reason::AwayFromEdge));
}

#[test]
fn a_cell_tried_in_place_of_another_is_judged_as_its_review_would_judge_it() {
    let mut compared = 0;
    for name in ["salvo", "solo"] {
        let rules = built_in(name);
        for seed in 0..8 {
            let fleet = random_fleet(&rules, seed);
            let battle = hunt(&Computer::new(Level::Easy, &rules), &fleet, seed);
            let played = review(&battle);
            let cells: Vec<Cell> = played
                .shots()
                .iter()
                .map(|shot| shot.torpedo().cell())
                .collect();
            for index in played.costliest() {
                let shot = &played.shots()[index];
                let could = rules
                    .board()
                    .iter()
                    .filter(|&cell| shot.instead(cell).is_some());
                let any = Dice::new(seed).pick(could).unwrap();
                assert_eq!(shot.instead(cells[index]), Some(shot.option()));
                assert!(shot.instead(shot.better()).unwrap().lost() < shot.lost());
                for cell in [shot.better(), any] {
                    let mut salvo = cells[shot.salvo()].to_vec();
                    salvo[index - shot.salvo().start] = cell;
                    let mut again = Battle::hunt(fleet.clone()).unwrap();
                    while again.chart(Seat::First).shots().len() < shot.salvo().start {
                        let fired = again.chart(Seat::First).shots().len();
                        again
                            .fire(Seat::First, &cells[fired..fired + again.shots_due()])
                            .unwrap();
                    }
                    // A salvo that ends the game is cut short, and is then another salvo.
                    if salvo.len() == again.shots_due() {
                        again.fire(Seat::First, &salvo).unwrap();
                    }
                    if again.chart(Seat::First).shots().len() == shot.salvo().end {
                        let reviewed = review(&again).shots()[index].option();
                        assert_eq!(shot.instead(cell), Some(reviewed), "{name} {seed} {cell}");
                        compared += 1;
                    }
                }
            }
        }
    }
    assert!(compared > 80, "{compared}");
}
