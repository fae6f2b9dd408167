fn main() -> std::process::ExitCode {
    shadows_solvers::keypad()
}
