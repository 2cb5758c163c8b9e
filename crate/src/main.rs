fn main() -> std::process::ExitCode {
    marble_escape::cli::main()
}
