//! Text files as people's editors save them.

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

/// The 32 characters in which Windows-1252 differs from Latin-1.
const WINDOWS_1252_FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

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
    let text = in_its_encoding(bytes).ok_or(TextError::NotText)?;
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

/// Without a mark, UTF-16 is known by the zero byte of a Latin first character.
///
/// A crate for encodings would bring its Asian tables too, which are a fifth of the static site's download.
fn in_its_encoding(bytes: &[u8]) -> Option<String> {
    match bytes {
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => from_utf_16(bytes, u16::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => from_utf_16(bytes, u16::from_le_bytes),
        [0xef, 0xbb, 0xbf, ..] => str::from_utf8(bytes).ok().map(String::from),
        _ => Some(match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(from_windows_1252).collect(),
        }),
    }
}

fn from_utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    let units = pairs.iter().copied().map(unit);
    char::decode_utf16(units).map(Result::ok).collect()
}

fn from_windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).map(usize::from);
    let special = special.and_then(|index| WINDOWS_1252_FROM_0X80.chars().nth(index));
    special.unwrap_or(char::from(byte))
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
