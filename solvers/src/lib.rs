//! The insides of the `king` and `keypad` binaries. This is not a library API: the exports
//! serve the binaries and the benchmark alone, and may change in any release.
//!
//! `king/` and `keypad/` solve the puzzles and do no I/O. `cli/` reads and prints.

mod cli;
mod keypad;
mod king;
#[cfg(test)]
mod parser_tests;
mod text;

#[doc(hidden)]
pub use cli::{keypad::main as keypad, king::main as king};
#[doc(hidden)]
pub use keypad::count_phone_numbers;
