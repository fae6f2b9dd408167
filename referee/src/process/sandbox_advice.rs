//! Telling a bot that its sandbox may be why it crashed.
//!
//! The kernel does not tell us what it has denied, so this goes by the bot's own words.

use std::sync::LazyLock;

use engine::game::Exit;
use regex_lite::Regex;

use crate::toolchain::Program;

const DENIED: [&str; 5] = [
    "permission denied",
    "eacces",
    "accessdenied",
    "unauthorizedaccess",
    "operation not permitted",
];
const NOT_FOUND: [&str; 5] = [
    "no such file",
    "enoent",
    "nosuchfile",
    "filenotfound",
    "cannot find the file",
];

/// A string that is a path out of the current folder, or the call that makes a socket.
static REACHES_OUT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""(/(\w|\.\w)|\.\./)|\bsocket\("#).expect("it is valid"));

/// It has no final full stop.
pub(super) fn for_crash(program: &Program, exit: &Exit, stderr: &str) -> Option<String> {
    let (sandboxes, stderr) = (program.launch.sandboxes.as_ref()?, stderr.to_lowercase());
    let says = |words: &[&str]| words.iter().any(|it| stderr.contains(it));
    // C's `fopen` fails in silence, and the bot crashes when it uses the result.
    let is_silent = stderr.is_empty() || matches!(exit, Exit::Signal(_));
    let reaches_out = || {
        program
            .source
            .iter()
            .any(|it| REACHES_OUT.is_match(&it.text))
    };
    let advice = if sandboxes.is_confined() && (says(&DENIED) || is_silent && reaches_out()) {
        "The referee may be the cause: it lets a bot change no file outside its own folder, and open no TCP \
         connection. Print on stderr instead, or give the bot as `-- COMMAND`, which is not confined"
    } else if says(&NOT_FOUND) {
        "The bot plays in an empty folder of its own, as on the judge, so none of your files is there"
    } else {
        return None;
    };
    Some(advice.to_owned())
}
