//! Every golden case as a test of the fast engine.

fn main() -> std::process::ExitCode {
    samebits_suite::test_main(|| samebits_suite::protocol::EngineKind::default().decoder())
}
