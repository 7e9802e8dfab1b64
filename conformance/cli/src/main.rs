//! The `samebits` command.

fn main() -> std::process::ExitCode {
    samebits::main(std::env::args_os()).into()
}
