//! Quotes a command so that it can be pasted: into PowerShell on Windows, and into `sh` elsewhere.

use std::ffi::OsStr;

/// PowerShell treats each of these as `'`.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
/// These have a special meaning between double quotes, in PowerShell or in `cmd`.
const NEED_SINGLE_QUOTES: [char; 7] = ['$', '`', '"', '“', '”', '„', '%'];

/// Joins a program and its arguments into one line for this platform's shell.
pub(crate) fn command_line(words: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    let as_text = |word: &OsStr| word.to_string_lossy().into_owned();
    let words: Vec<_> = (words.into_iter())
        .map(|word| as_text(word.as_ref()))
        .collect();
    if cfg!(windows) {
        for_powershell(&words)
    } else {
        for_sh(&words)
    }
}

fn for_sh(words: &[String]) -> String {
    let quote = |word: &String| match shlex::try_quote(word) {
        Ok(_) if is_window(word) => word.clone(),
        // Only a NUL cannot be quoted, and no argument holds one.
        quoted => quoted.unwrap_or_default().into_owned(),
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// Whether the word is a position such as `5,98`. It needs no quotes, since a comma is special to
/// `sh` only between braces.
fn is_window(word: &str) -> bool {
    word.contains(',') && word.chars().all(|c| c.is_ascii_digit() || c == ',')
}

fn for_powershell(words: &[String]) -> String {
    let quoted: Vec<_> = words.iter().map(|word| powershell_word(word)).collect();
    // PowerShell would only print a line that starts with a quoted string, unless `&` comes first.
    let call = if quoted.first() == words.first() {
        ""
    } else {
        "& "
    };
    format!("{call}{}", quoted.join(" "))
}

fn powershell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"-_./\:".contains(c);
    // PowerShell splits `-Dname.x` in two, and may keep `--` for itself.
    let is_its_option = word == "--" || (word.starts_with('-') && word.contains(['.', ':']));
    if !word.is_empty() && word.chars().all(is_plain) && !is_its_option {
        word.to_owned()
    } else if word.contains(NEED_SINGLE_QUOTES) {
        let doubled = |text: String, quote| text.replace(quote, &format!("{quote}{quote}"));
        format!("'{}'", SINGLE_QUOTES.into_iter().fold(word.into(), doubled))
    } else {
        // Double quotes work in `cmd` too.
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests;
