//! Rule sets and levels in plain words.

use battleship_engine::Level;
use battleship_language::{Language, t};
use battleship_rules::{
    Cell, CellError, Coordinates, Knowledge, LogError, Naming, RuleSet, ShipClass, Spacing,
    TurnRule,
};

use super::text::list;
use super::{names, shapes};
use crate::snapshot::values_matter;

/// What is said of a variant that the libraries have gained and these words have not. Lints keep it from being seen.
pub(super) const UNDESCRIBED: &str = "not described";

/// The rules with the board lettered as the reader's language letters it. They are for showing cells and reading them,
/// and are never stored.
pub fn as_shown(rules: &RuleSet) -> RuleSet {
    let is_wanted = |_: &RuleSet| {
        battleship_language::entry("traditional-lettering").is_some_and(|answer| answer == "yes")
    };
    let traditional = rules.with_traditional_lettering().filter(is_wanted);
    traditional.unwrap_or_else(|| rules.clone())
}

/// The built-in rule set that the language's players know best.
pub fn first_offered() -> RuleSet {
    let name = battleship_language::entry("first-rules");
    name.and_then(|name| RuleSet::named(&name))
        .unwrap_or_else(RuleSet::classic)
}

/// A cell in the rules' style.
pub fn label(rules: &RuleSet, cell: Cell) -> String {
    rules.coordinates().label(cell, &as_shown(rules))
}

/// Several cells in the rules' style.
pub fn labels(rules: &RuleSet, cells: impl Iterator<Item = Cell>) -> String {
    list(cells.map(|cell| label(rules, cell)))
}

/// A cell that has been typed in the rules' style.
pub fn read_cell(rules: &RuleSet, text: &str) -> Result<Cell, CellError> {
    rules.coordinates().parse(text, &as_shown(rules))
}

/// A position that has been typed. Its ships may be named in any language, so a saved one opens in them all.
pub fn read_position(rules: &RuleSet, text: &str) -> Result<Knowledge, LogError> {
    let read_in = |languages: &[Language]| {
        let mut aliases = Vec::new();
        for language in languages {
            let alias = |class: &ShipClass| (names::ship(class.name()).to_string(), class.id());
            language.speak(|| aliases.extend(rules.classes().iter().map(alias)));
        }
        Knowledge::parse_with_aliases(text, &as_shown(rules), &aliases)
    };
    let in_any = |error| read_in(&Vec::from_iter(Language::all())).map_err(|_| error);
    read_in(&[Language::current()]).or_else(in_any)
}

/// The headings of the rows, and those of the columns.
pub fn headings(rules: &RuleSet) -> [Vec<String>; 2] {
    let rules = as_shown(rules);
    let rows = (0..rules.rows()).map(|row| rules.row_heading(row));
    let columns = (0..rules.columns()).map(|column| rules.column_heading(column));
    [rows.collect(), columns.collect()]
}

/// A cell as it is typed in the rules' style.
pub fn example_cell(rules: &RuleSet) -> String {
    match rules.coordinates() {
        Coordinates::Index => (rules.columns() + 2).to_string(),
        Coordinates::Xy => "3 2".into(),
        Coordinates::Letters => example_lettered_cell(rules),
        _ => UNDESCRIBED.into(),
    }
}

/// `B3`, in the rules' lettering.
pub fn example_lettered_cell(rules: &RuleSet) -> String {
    let cell = Cell::new(1, 2).unwrap_or(Cell::from_index(0));
    Coordinates::Letters.label(cell, &as_shown(rules))
}

/// `3 long`, and then the ship's worth and its shots where those matter.
pub fn measures(rules: &RuleSet, class: &ShipClass) -> String {
    let mut parts = vec![shapes::size_and_shape(rules, class.shapes())];
    parts.extend(worth(rules, class.value()));
    parts.extend(
        rules
            .has_ship_shots()
            .then(|| t!("measures-shots", shots = class.shots())),
    );
    list(parts)
}

/// `worth 5`, where values matter.
pub fn worth(rules: &RuleSet, value: u32) -> Option<String> {
    values_matter(rules).then(|| t!("measures-worth", value))
}

/// One line: the board, the fleet, and whatever differs from the classic game.
pub fn summary(rules: &RuleSet) -> String {
    let mut traits = Vec::new();
    if let Some(limit) = rules.torpedoes() {
        traits.push(t!("trait-torpedoes", torpedoes = limit));
    }
    if rules.players() == 1 {
        traits.push(t!("trait-alone"));
    }
    if rules.has_shapes() {
        traits.push(t!("trait-shapes"));
    }
    match rules.spacing() {
        Spacing::MayTouch => {}
        Spacing::Corners => traits.push(t!("trait-corners")),
        Spacing::Apart => traits.push(t!("trait-apart")),
    }
    match rules.turn() {
        TurnRule::Single => {}
        TurnRule::SecondOnHit => traits.push(t!("trait-second-shot")),
        TurnRule::UntilMiss => traits.push(t!("trait-until-miss")),
        TurnRule::Salvo => traits.push(match rules.salvo_size() {
            Some(shots) => t!("trait-fixed-salvo", shots),
            None if rules.has_ship_shots() => t!("trait-ship-shots"),
            None => t!("trait-salvo"),
        }),
        _ => traits.push(UNDESCRIBED.into()),
    }
    match rules.naming() {
        Naming::WhenSunk => {}
        Naming::WhenHit => traits.push(t!("trait-named")),
        Naming::Never => traits.push(t!("trait-silent")),
        _ => traits.push(UNDESCRIBED.into()),
    }
    if rules.shows_wrecks() {
        traits.push(t!("trait-wrecks"));
    }
    if rules.has_last_turn() {
        traits.push(t!("trait-last-turn"));
    }
    if traits.is_empty() {
        traits.push(t!("trait-single"));
    }
    let summary = t!(
        "rules-summary",
        rows = rules.rows(),
        columns = rules.columns(),
        ships = rules.fleet().count(),
        traits = list(traits)
    );
    match also_known_as(rules) {
        Some(_) => format!("{summary} (GamePigeon)"),
        None => summary,
    }
}

/// Where people may have met some of the built-in rule sets.
fn also_known_as(rules: &RuleSet) -> Option<String> {
    let name = rules.name().key();
    let words = match name.as_str() {
        "russian" => t!("rules-also-pigeon"),
        "pigeon8" | "pigeon9" => t!("rules-pigeon", side = rules.rows()),
        _ => return None,
    };
    is_built_in(rules, &name).then_some(words)
}

fn is_built_in(rules: &RuleSet, name: &str) -> bool {
    let is_alike = |built_in: RuleSet| built_in.identity() == rules.identity();
    rules.name().key() == name && RuleSet::named(name).is_some_and(is_alike)
}

/// The whole rules, a paragraph to an entry.
pub fn explanation(rules: &RuleSet) -> Vec<String> {
    let (rows, columns) = (rules.rows(), rules.columns());
    let hiding = match rules.players() {
        1 => t!("rules-board-alone", rows, columns),
        _ => t!("rules-board", rows, columns),
    };
    let ships = list(rules.classes().iter().map(|class| ships_of(rules, class)));
    let mut firing = vec![turns(rules), naming(rules)];
    firing.extend(rules.shows_wrecks().then(|| t!("rules-wrecks")));
    let mut paragraphs = vec![
        hiding,
        t!("rules-fleet", ships),
        placing(rules),
        firing.join(" "),
        winning(rules),
    ];
    paragraphs.extend(lettering(&as_shown(rules)));
    paragraphs.extend(also_known_as(rules));
    let is_played_by_totals = ["portuguese", "brazilian"]
        .iter()
        .any(|name| is_built_in(rules, name));
    paragraphs.extend(is_played_by_totals.then(|| t!("rules-no-totals")));
    paragraphs
}

/// Said only where it is not the usual one.
fn lettering(rules: &RuleSet) -> Option<String> {
    if rules.coordinates() != Coordinates::Letters || rules.with_plain_lettering() == *rules {
        return None;
    }
    let [rows, columns] = headings(rules);
    Some(if rules.has_lettered_columns() {
        t!("rules-lettered-columns", letters = columns.concat())
    } else {
        t!("rules-lettered-rows", letters = rows.concat())
    })
}

fn ships_of(rules: &RuleSet, class: &ShipClass) -> String {
    let ships = names::ships(class.name(), class.count());
    format!("{ships} ({})", measures(rules, class))
}

fn placing(rules: &RuleSet) -> String {
    let mut sentences = vec![match (rules.spacing(), rules.has_shapes()) {
        (Spacing::MayTouch, false) => t!("rules-may-touch"),
        (Spacing::Corners, false) => t!("rules-corners"),
        (Spacing::Apart, false) => t!("rules-apart"),
        (Spacing::MayTouch, true) => t!("rules-shapes-may-touch"),
        (Spacing::Corners, true) => t!("rules-shapes-corners"),
        (Spacing::Apart, true) => t!("rules-shapes-apart"),
    }];
    if rules.classes().iter().any(|class| class.shapes().is_free()) {
        sentences.push(t!("rules-any-shape"));
    }
    sentences.join(" ")
}

fn turns(rules: &RuleSet) -> String {
    match (rules.turn(), rules.salvo_size()) {
        _ if rules.players() == 1 => t!("rules-turn-alone"),
        (TurnRule::Single, _) => t!("rules-turn-single"),
        (TurnRule::SecondOnHit, _) => t!("rules-turn-second"),
        (TurnRule::UntilMiss, _) => t!("rules-turn-until-miss"),
        (TurnRule::Salvo, Some(shots)) => t!("rules-turn-fixed-salvo", shots),
        (TurnRule::Salvo, None) if rules.has_ship_shots() => t!("rules-turn-ship-shots"),
        (TurnRule::Salvo, None) => t!("rules-turn-salvo"),
        _ => UNDESCRIBED.into(),
    }
}

fn naming(rules: &RuleSet) -> String {
    match rules.naming() {
        Naming::WhenSunk => t!("rules-named-when-sunk"),
        Naming::WhenHit => t!("rules-named-when-hit"),
        Naming::Never if rules.turn() == TurnRule::Salvo && rules.salvo_size().is_none() => {
            t!("rules-named-never-salvo")
        }
        Naming::Never => t!("rules-named-never"),
        _ => UNDESCRIBED.into(),
    }
}

fn winning(rules: &RuleSet) -> String {
    if rules.players() == 1 {
        return match rules.torpedoes() {
            Some(torpedoes) => t!("rules-win-hunt-limited", torpedoes),
            None => t!("rules-win-hunt"),
        };
    }
    let mut sentences = vec![match rules.torpedoes() {
        Some(torpedoes) => t!("rules-win-by-value", torpedoes),
        None => t!("rules-win"),
    }];
    if rules.has_last_turn() {
        sentences.push(t!("rules-last-turn"));
    }
    sentences.push(if rules.torpedoes().is_some() || rules.has_last_turn() {
        t!("rules-points-with-ties")
    } else {
        t!("rules-points")
    });
    sentences.join(" ")
}

pub fn level_summary(level: Level) -> String {
    match level {
        Level::Random => t!("level-random-summary"),
        Level::Easy => t!("level-easy-summary"),
        Level::Normal => t!("level-normal-summary"),
        Level::Hard => t!("level-hard-summary"),
        Level::Master => t!("level-master-summary"),
        _ => UNDESCRIBED.into(),
    }
}

/// A player's choice of labels, with an example.
pub fn label_style(preference: Option<Coordinates>) -> String {
    match preference {
        None => t!("labels-rules"),
        Some(Coordinates::Letters) => t!("labels-letters"),
        Some(Coordinates::Xy) => t!("labels-xy"),
        Some(Coordinates::Index) => t!("labels-index"),
        Some(_) => UNDESCRIBED.into(),
    }
}
