//! The commands that we print for the user to paste.

use std::env;
use std::ffi::OsStr;

use crate::toolchain::command_line;

/// The referee as it was started, with these arguments.
pub(super) fn referee(args: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    let referee = env::args_os().next().unwrap_or_else(|| "referee".into());
    let args = args.into_iter().map(|arg| arg.as_ref().to_owned());
    command_line([referee].into_iter().chain(args))
}
