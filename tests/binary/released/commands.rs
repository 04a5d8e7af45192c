//! The released flags, exit codes and JSON.

use super::fixture;
use crate::program::Program;

#[test]
fn every_released_flag_is_still_offered() {
    let program = Program::new();
    for line in fixture::text("flags.txt").lines() {
        let (command, flags) = line.split_once(": ").unwrap();
        let help = program.ok(&format!("{command} -h"), "");
        for flag in flags.split(' ') {
            let listed = match flag.strip_suffix('=') {
                Some(name) => help.contains(&format!("{name} <")),
                None => help.contains(&format!("{flag}  ")) || help.contains(&format!("{flag}\n")),
            };
            assert!(listed, "`{command}` has lost {flag}");
        }
    }
}

#[test]
fn every_released_command_gives_its_exit_code_and_its_json() {
    let program = fixture::program();
    let mut ids = fixture::game_ids();
    for step in fixture::json_lines("commands.jsonl") {
        let command = ids.fill(step["run"].as_str().unwrap());
        let run = program.run(&command, step["input"].as_str().unwrap_or(""));
        assert_eq!(run.code, step["code"], "{command}: {}", run.err);
        if let Some(pattern) = step.get("json") {
            let compared = ids.compare(pattern, &run.out.parse().unwrap());
            assert_eq!(compared, Ok(()), "{command}");
        }
    }
}
