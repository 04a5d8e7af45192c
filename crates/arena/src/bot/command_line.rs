//! Splitting a bot's command line into words. No shell runs it.

pub fn program_and_arguments(line: &str) -> Result<(String, Vec<String>), &'static str> {
    let mut words = split(line)
        .ok_or("the command line has an unclosed quote")?
        .into_iter();
    let program = words.next().ok_or("the command line is empty")?;
    Ok((program, words.collect()))
}

/// A backslash escapes, as in a shell, unless this is Windows or the line has a Windows path in it.
fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) || has_windows_path(line) {
        split_keeping_backslashes(line)
    } else {
        shlex::split(line)
    }
}

/// Whether a backslash stands before a letter or digit, where a shell would have nothing to escape.
fn has_windows_path(line: &str) -> bool {
    let mut neighbours = line.chars().zip(line.chars().skip(1));
    !line.contains('\'') && neighbours.any(|(one, next)| one == '\\' && next.is_alphanumeric())
}

fn split_keeping_backslashes(line: &str) -> Option<Vec<String>> {
    shlex::split(&line.replace('\\', r"\\"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes_quoted_or_not() {
        let words = split(r#""C:\My Bots\py.exe" bots\ada.py \\server\x"#).unwrap();
        assert_eq!(words, [r"C:\My Bots\py.exe", r"bots\ada.py", r"\\server\x"]);
    }

    #[test]
    #[cfg(unix)]
    fn a_backslash_still_escapes_a_space() {
        assert_eq!(
            split(r"python3 my\ bot.py").unwrap(),
            ["python3", "my bot.py"]
        );
    }
}
