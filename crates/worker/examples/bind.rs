//! Writes the files of the static site that come from Rust. `tools/build-site` runs it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use battleship_language::Language;
use battleship_protocol::GameId;
use battleship_rules::Dice;
use battleship_worker::{BrowserHost, Context, Order};
use jiff::Timestamp;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

/// All that the first screen asks.
const FIRST_ROUTES: [&str; 4] = ["/lobby", "/members", "/you", "/you/games?page=1"];

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, folder] = &arguments[..] else {
        bail!("give the worker's WebAssembly file, and the folder to write");
    };
    fs::create_dir_all(folder)?;
    write_engine(wasm, folder)?;
    write_languages(folder)
}

/// The library does what wasm-bindgen's command line would, and the lock file keeps it at the crate's version.
fn write_engine(wasm: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?;
    bindgen.omit_default_module_path(true);
    bindgen.remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    fs::write(folder.join("bindings.js"), output.js())?;
    fs::write(folder.join("engine.wasm"), output.wasm_mut().emit_wasm())?;
    Ok(())
}

/// The list of languages, and a file for each with its catalogue and its first answers.
fn write_languages(folder: &Path) -> Result<()> {
    fs::write(
        folder.join("languages.js"),
        battleship_language::export::list_as_module(),
    )?;
    fs::create_dir_all(folder.join("language"))?;
    for language in Language::all().chain([Language::PSEUDO]) {
        let mut file = battleship_language::export::catalogue(language);
        file["firstAnswers"] = json!(language.speak(first_answers)?);
        fs::write(
            folder.join(format!("language/{}.json", language.code())),
            file.to_string(),
        )?;
    }
    Ok(())
}

/// What the host would tell a newcomer, so that they need not wait for one.
fn first_answers() -> Result<BTreeMap<&'static str, String>> {
    let mut answers = BTreeMap::new();
    for path in FIRST_ROUTES {
        let order = Order::Route {
            path: path.into(),
            body: None,
            player: None,
        };
        let context = Context {
            now: Timestamp::UNIX_EPOCH,
            dice: Dice::new(0),
            spare_id: GameId::from_bits(0),
        };
        let answer = BrowserHost::default().carry_out(order, context).answer;
        answers.insert(
            path,
            answer.with_context(|| format!("{path} has no answer"))?,
        );
    }
    Ok(answers)
}
