//! House rules that a person makes by choosing, with no file to write.

mod class;
mod control;
mod draft;
mod fields;
mod file;

pub use control::{Control, ControlGroup, ControlOption};
pub use draft::{Draft, DraftError, MOST_OWN_RULE_SETS, check_name, name_for_copy};
pub use file::{check_fits, file_name, rule_file};
pub use file::{literal, rule_file_lines};
