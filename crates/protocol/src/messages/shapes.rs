//! Ships' shapes in words.

use battleship_language::t;
use battleship_rules::{Coordinates, RuleSet, Shapes};

use super::rules::labels;

/// The shapes that have a name, each as its rows joined by `/`.
pub fn common() -> [(&'static str, String); 8] {
    [
        ("##/#.", t!("shape-corner")),
        (".#./#.#", t!("shape-v")),
        ("##/##", t!("shape-square")),
        ("#./#./##", t!("shape-l")),
        (".##/##.", t!("shape-zigzag")),
        ("###/.#.", t!("shape-short-t")),
        ("###/.#./.#.", t!("shape-t")),
        (".#./###/.#.", t!("shape-cross")),
    ]
}

/// The rows of a drawing that is written on one line.
pub fn rows_of(drawing: &str) -> Vec<String> {
    drawing.split('/').map(String::from).collect()
}

/// `3 long`, `5 cells, T-shaped`, or `4 cells, any shape`.
pub fn size_and_shape(rules: &RuleSet, shapes: &Shapes) -> String {
    let size = shapes.size();
    if shapes.is_straight() {
        return t!("measures-long", size);
    }
    // Cells that have letters show a shape in any style of labels.
    let lettered = rules.with_coordinates(Coordinates::Letters);
    let shape = name(shapes).unwrap_or_else(|| {
        t!(
            "shape-like",
            cells = labels(&lettered, shapes.drawn().cells())
        )
    });
    t!("measures-shaped", size, shape)
}

/// What a free or common shape is called.
pub fn name(shapes: &Shapes) -> Option<String> {
    if shapes.is_free() {
        return Some(t!("shape-any"));
    }
    let is_alike = |drawing| {
        Shapes::from_rows(&rows_of(drawing)).is_ok_and(|common| common.all() == shapes.all())
    };
    let named = common().into_iter().find(|(drawing, _)| is_alike(drawing));
    named.map(|(_, name)| name)
}
