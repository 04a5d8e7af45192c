//! Text files as people's editors save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The largest rule file, shot log or game record that [`decode`] takes: 1 MiB.
pub const MAX_FILE_BYTES: usize = 1 << 20;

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
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [0, 1..=255, ..] => (UTF_16BE, 0),
        [1..=255, 0, ..] => (UTF_16LE, 0),
        _ if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        _ => (WINDOWS_1252, 0),
    });
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text
        .filter(|text| !text.contains('\0'))
        .ok_or(TextError::NotText)?;
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    Ok(text
        .replace("\r\n", "\n")
        .replace(['\r'], "\n")
        .replace('\u{a0}', " "))
}

/// The fields of a hand-typed line: what stands between spaces, commas, colons and semicolons, up to any `#`.
pub fn fields(line: &str) -> Vec<&str> {
    let content = line.split('#').next().unwrap_or_default();
    let separates = |c: char| c.is_whitespace() || ",:;，：；".contains(c);
    content
        .split(separates)
        .filter(|field| !field.is_empty())
        .collect()
}

/// Someone's text, made safe to quote in a message: cut to `limit` characters, with control characters replaced.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut characters = text.trim().chars().map(|c| match c {
        '\t' => ' ',
        _ if is_unsafe(c) => '?',
        _ => c,
    });
    let shown: String = characters.by_ref().take(limit).collect();
    if characters.next().is_some() {
        shown + "..."
    } else {
        shown
    }
}

/// Whether printing the character could move a terminal's cursor or reorder the text around it.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
