//! Text files as people's editors save them.

pub(crate) mod message;
pub(crate) mod name;
pub(crate) mod normal_form;
mod unicode;

/// The largest rule file, shot log or game record that [`decode`] takes: 1 MiB.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Starts a comment on a hand-typed line.
const COMMENT: char = '#';
/// What parts the fields of a hand-typed line, besides spaces. The last three are the full-width forms.
const SEPARATORS: [char; 6] = [',', ':', ';', '，', '：', '；'];
/// Ends an excerpt that was cut short.
pub(crate) const ELLIPSIS: &str = "...";

const NO_BREAK_SPACE: char = '\u{a0}';
/// Ctrl-Z, with which DOS tools end a file.
const END_OF_FILE: char = '\u{1a}';

/// Why some bytes are not a text file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// There are more bytes than [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of 1 MiB")]
    TooLarge,
    /// The bytes have a zero character, as a picture or a workbook does.
    #[error("the file is not plain text: save it as UTF-8")]
    NotText,
    /// The bytes are damaged, or in a legacy encoding that cannot be detected.
    #[error("line {line} of the file is not Unicode: save it as UTF-8")]
    NotUnicode {
        /// The first line that could not be decoded, from 1.
        line: usize,
    },
}

/// Reads UTF-8, or UTF-16 that starts with a byte order mark. Every line then ends in `\n`, and every no-break space is
/// a plain one.
///
/// # Errors
/// The bytes are too many, or are not Unicode text.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TextError::TooLarge);
    }
    let (text, had_errors) = unicode::decode(bytes);
    if text.contains('\0') {
        return Err(TextError::NotText);
    }
    let text = text
        .trim_end_matches(END_OF_FILE)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(NO_BREAK_SPACE, " ");
    if had_errors {
        let is_sound = |line: &&str| !line.contains(char::REPLACEMENT_CHARACTER);
        let line = text.lines().take_while(is_sound).count() + 1;
        return Err(TextError::NotUnicode { line });
    }
    Ok(text)
}

/// The fields of a hand-typed line: what stands between spaces, commas, colons and semicolons, up to any `#`.
pub fn fields(line: &str) -> Vec<&str> {
    let content = line.split(COMMENT).next().unwrap_or_default();
    content
        .split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
        .filter(|field| !field.is_empty())
        .collect()
}

/// Whether [`fields`] would take the character for a separator or the start of a comment.
pub(crate) fn is_punctuation(c: char) -> bool {
    c == COMMENT || SEPARATORS.contains(&c)
}

/// Someone's text, made safe to quote in a message: cut to `limit` characters, with control characters replaced.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut characters = text.trim().chars().map(printable);
    let mut shown: String = characters.by_ref().take(limit).collect();
    if characters.next().is_some() {
        shown.push_str(ELLIPSIS);
    }
    shown
}

fn printable(c: char) -> char {
    if c == '\t' {
        ' '
    } else if is_unsafe(c) {
        '?'
    } else {
        c
    }
}

/// Whether printing the character could move a terminal's cursor or reorder the text around it.
pub(crate) fn is_unsafe(c: char) -> bool {
    let marks_direction = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let overrides_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_line = matches!(c, '\u{2028}' | '\u{2029}');
    c.is_control() || marks_direction || overrides_direction || breaks_line
}
