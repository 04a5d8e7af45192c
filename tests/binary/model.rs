//! The class diagram, against the code.

use std::path::Path;

const DIAGRAM: &str = include_str!("../../docs/model.dot");

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None if path.is_dir() => sources(path),
        Some(extension) if extension == "rs" => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

/// The names in a diagram that the code lacks. A class is a record: `Name [label="{Name|attributes|methods}"]`.
fn missing(diagram: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = sources(&root.join("src/league"))
        + &sources(&root.join("crates/table/src"))
        + &sources(&root.join("crates/rules/src"));
    let blocks = |start: String| {
        code.split(&start)
            .skip(1)
            .map(|rest| rest.split("\n}").next().unwrap())
            .collect::<String>()
    };
    let classes: Vec<&str> = diagram
        .split("label=\"{")
        .skip(1)
        .map(|rest| rest.split("}\"").next().unwrap())
        .collect();
    assert!(classes.len() >= 8);
    let mut missing = Vec::new();
    for class in classes {
        let (name, members) = class.split_once('|').unwrap();
        let (fields, methods) = (
            blocks(format!("struct {name} {{")),
            blocks(format!("impl {name} {{")),
        );
        missing.extend(fields.is_empty().then(|| name.to_owned()));
        for member in members
            .split("\\l")
            .map(|member| member.trim_matches(|c: char| "|+-/\\".contains(c) || c.is_whitespace()))
        {
            // An attribute is a field, or is derived by a method.
            let word: String = member
                .chars()
                .take_while(|&c| c.is_alphanumeric() || c == '_')
                .collect();
            let is_field = !member.contains('(') && fields.contains(&format!(" {word}: "));
            if !member.is_empty() && !is_field && !methods.contains(&format!("fn {word}(")) {
                missing.push(format!("{name}::{word}"));
            }
        }
    }
    missing
}

#[test]
fn the_diagram_names_only_what_the_code_has() {
    assert_eq!(missing(DIAGRAM), [""; 0]);
    assert_eq!(
        missing(&DIAGRAM.replace("rotate_ship(", "spin_ship(")),
        ["Grid::spin_ship"]
    );
    assert!(missing(&DIAGRAM.replace("{Stock|", "{Magazine|")).contains(&"Magazine".to_owned()));
}
