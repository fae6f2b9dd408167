//! How a bot's process ended, in words.

use std::process::ExitStatus;

/// Windows has no signals: a crash ends a process with one of these codes.
const CRASHES: [(u32, &str); 10] = [
    (
        0xC000_0005,
        "access violation, as from a bad index or a null pointer",
    ),
    (0xC000_0017, "out of memory"),
    (
        0xC000_001D,
        "illegal instruction, as from a function that ends without `return`",
    ),
    (0xC000_0094, "division by zero"),
    (
        0xC000_00FD,
        "stack overflow, as from endless recursion or a huge local array",
    ),
    (0xC000_0135, "a DLL that it needs is not on the PATH"),
    (
        0xC000_0374,
        "heap corruption, as from a write past the end of an array",
    ),
    (
        0xC000_0409,
        "abort, as from a failed assertion or an uncaught exception",
    ),
    (0xE043_4352, "uncaught .NET exception"),
    (0xE06D_7363, "uncaught C++ exception"),
];

/// What follows "the bot".
pub(super) fn describe(status: ExitStatus) -> String {
    let Some(code) = status.code() else {
        return format!("was ended by {status}");
    };
    let bits = code.cast_unsigned();
    match CRASHES.iter().find(|(known, _)| *known == bits) {
        Some((_, name)) => format!("crashed (0x{bits:X}): {name}"),
        None if bits >> 28 == 0xC => format!("crashed (0x{bits:X})"),
        None => format!("exited with status {code}"),
    }
}
