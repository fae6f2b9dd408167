fn main() -> std::process::ExitCode {
    bot::run()
}
