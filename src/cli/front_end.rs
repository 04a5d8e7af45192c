//! Choosing between the full screen and line mode.

use std::io::{IsTerminal, stdin, stdout};

use battleship_language::t;
use battleship_terminal::line::OutputMode;
use battleship_terminal::screen::Glyphs;

#[derive(clap::Args, Default, PartialEq)]
pub struct FrontEndArgs {
    #[arg(long, help = t!("help-screen-plain"))]
    plain: bool,
    #[arg(long, help = t!("help-screen-ascii"))]
    ascii: bool,
}

impl FrontEndArgs {
    pub fn is_full_screen(&self, mode: OutputMode) -> bool {
        let is_dumb = std::env::var("TERM").is_ok_and(|term| term == "dumb");
        let is_on_terminal = stdin().is_terminal() && stdout().is_terminal() && !is_dumb;
        mode == OutputMode::Drawn && !self.plain && is_on_terminal
    }

    pub fn glyphs(&self) -> Glyphs {
        if self.ascii {
            Glyphs::Ascii
        } else {
            Glyphs::Unicode
        }
    }
}
