//! The page's types are generated from the Rust ones. `UPDATE_TYPES=1 cargo test --test page_types` rewrites them.
#![allow(clippy::unwrap_used)]

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use battleship_protocol::{Request, wire};
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from crates/protocol/src/wire and crates/worker by tests/page_types.rs. Change those, and not this.\n";

/// Declares each type that it visits, and all that those refer to.
#[derive(Default)]
struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Strings, numbers and containers have no file of their own, and need no declaration.
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("\n{docs}export {}\n", T::decl(&self.config));
            self.by_name.insert(T::ident(&self.config), declaration);
        }
        T::visit_dependencies(self);
    }
}

fn generated() -> String {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<wire::Heartbeat>();
    declarations.visit::<wire::Ticketed>();
    declarations.visit::<wire::Message>();
    declarations.visit::<wire::Envelope>();
    declarations.visit::<wire::You>();
    declarations.visit::<wire::LabelChoice>();
    declarations.visit::<wire::LanguageChoice>();
    declarations.visit::<wire::ChosenName>();
    declarations.visit::<wire::GamesPage>();
    declarations.visit::<wire::Lobby>();
    declarations.visit::<wire::NewGame>();
    declarations.visit::<wire::RulesEdit>();
    declarations.visit::<wire::RuleFileText>();
    declarations.visit::<wire::EditedRules>();
    declarations.visit::<wire::AdviserRequest>();
    declarations.visit::<wire::AdviserBoard>();
    declarations.visit::<wire::AdviserOdds>();
    declarations.visit::<wire::Accept>();
    declarations.visit::<wire::Created>();
    declarations.visit::<wire::LinkHolder>();
    declarations.visit::<wire::About>();
    declarations.visit::<wire::ListedGame>();
    declarations.visit::<wire::StandingsTable>();
    declarations.visit::<wire::ReviewPage>();
    declarations.visit::<wire::ReviewProgress>();
    declarations.visit::<wire::ProgressBody>();
    declarations.visit::<wire::DailyBody>();
    declarations.visit::<battleship_worker::Order>();
    declarations.visit::<battleship_worker::Effects>();
    declarations.visit::<battleship_worker::JobOutcome>();

    let mut text = HEADER.to_owned();
    for line in declarations
        .by_name
        .values()
        .flat_map(|declaration| declaration.lines())
    {
        text += line.trim_end();
        text += "\n";
    }
    text
}

#[test]
fn the_pages_types_are_those_of_the_messages() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("page/types.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, generated()).unwrap();
    }
    let is_fresh = std::fs::read_to_string(&path).unwrap() == generated();
    assert!(
        is_fresh,
        "page/types.d.ts is stale: run UPDATE_TYPES=1 cargo test --test page_types"
    );
}
