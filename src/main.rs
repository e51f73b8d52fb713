//! The `slidecheck` command: arguments in, rendering out. The work is the library's.

mod cli;
mod wording;

fn main() -> std::process::ExitCode {
    cli::main()
}
