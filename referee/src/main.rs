//! The referee's contact with the world. The rules are in the `engine` crate, and the wording of
//! results in `report`.
//!
//! A module uses only those listed before it: `toolchain`, `process`, `cpp_tracer`, `store`, `cli`.

mod cli;
mod cpp_tracer;
mod process;
mod store;
mod toolchain;

fn main() -> std::process::ExitCode {
    if process::serve_as_guard() {
        return std::process::ExitCode::SUCCESS;
    }
    cpp_tracer::serve().unwrap_or_else(cli::main)
}
