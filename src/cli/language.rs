//! Finding the language that a run starts in.

use std::env;
use std::ffi::OsString;

use battleship_client::{LanguageSource, login_names};
use battleship_language::Language;

use super::data::{DataFolder, session};
use super::usage::Misuse;

pub const VARIABLE: &str = "BATTLESHIP_LANGUAGE";

/// `code` is that of `--language`.
pub fn source(code: Option<&str>) -> Result<LanguageSource, Misuse> {
    let system = Language::first_of(sys_locale::get_locales());
    let ordered = code
        .filter(|code| !code.is_empty())
        .map(str::parse::<Language>);
    let ordered = ordered.transpose().map_err(|error| {
        system.adopt();
        Misuse(format!("--language: {error}"))
    })?;
    Ok(LanguageSource { ordered, system })
}

/// Goes on in the language of whoever played last, unless another is ordered.
pub fn adopt(source: LanguageSource, data: &DataFolder) {
    // A league that cannot be read is for the command to complain of.
    let chosen = || {
        let league = data.league_to_read().ok()?;
        let mut session = session(&league);
        session.user.player = session.usual_player(&login_names()).ok();
        session.language().ok()?
    };
    source.given(source.ordered.or_else(chosen)).adopt();
}

/// For help, or for saying what is wrong with the arguments.
pub fn adopt_for_unparsed_arguments() {
    let code = option("--language", VARIABLE).and_then(|code| code.into_string().ok());
    if let Ok(source) = source(code.as_deref()) {
        adopt(
            source,
            &DataFolder::named(option("--data", "BATTLESHIP_DATA")),
        );
    }
}

fn option(flag: &str, variable: &str) -> Option<OsString> {
    let after_flag = env::args_os()
        .skip_while(|argument| argument != flag)
        .nth(1);
    let joined = env::args_os().find_map(|argument| {
        Some(
            argument
                .to_str()?
                .strip_prefix(flag)?
                .strip_prefix('=')?
                .into(),
        )
    });
    after_flag.or(joined).or_else(|| env::var_os(variable))
}
