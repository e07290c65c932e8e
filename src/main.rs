fn main() -> std::process::ExitCode {
    whiplash::cli::main()
}
