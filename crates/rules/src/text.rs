//! Text files as people's editors save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The largest rule file, shot log or game record that [`decode`] takes: 1 MiB.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Starts a comment on a hand-typed line.
const COMMENT: char = '#';
/// What parts the fields of a hand-typed line, besides spaces. The last three are the full-width forms.
const SEPARATORS: [char; 6] = [',', ':', ';', '，', '：', '；'];
/// Ends an excerpt that was cut short.
pub(crate) const ELLIPSIS: &str = "...";

const BYTE_ORDER_MARK: char = '\u{feff}';
const NO_BREAK_SPACE: char = '\u{a0}';
/// Ctrl-Z, with which DOS tools end a file.
const END_OF_FILE: char = '\u{1a}';

/// Why some bytes are not a text file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// There are more than [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of 1 MiB")]
    TooLarge,
    /// They are in no encoding that is read.
    #[error("the file is not plain text: save it as UTF-8")]
    NotText,
}

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Every line then ends in `\n`, and every
/// no-break space is a plain one.
///
/// # Errors
/// The bytes are too many, or are not text.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TextError::TooLarge);
    }
    let (encoding, content) = match Encoding::for_bom(bytes) {
        Some((encoding, mark_length)) => (encoding, &bytes[mark_length..]),
        None => (guess_encoding(bytes), bytes),
    };
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(content)
        .ok_or(TextError::NotText)?;
    if text.contains('\0') {
        return Err(TextError::NotText);
    }
    Ok(text
        .trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches(END_OF_FILE)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(NO_BREAK_SPACE, " "))
}

/// The encoding of bytes with no mark. In UTF-16 a Latin first character has a zero byte.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ => match str::from_utf8(bytes) {
            Ok(_) => UTF_8,
            Err(_) => WINDOWS_1252,
        },
    }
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
