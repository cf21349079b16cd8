//! The `fairytale` command.

fn main() -> std::process::ExitCode {
    fairytale::cli::main()
}
