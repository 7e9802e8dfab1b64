//! Ctrl-C and termination: no child process and no half-written file stays behind.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

pub const EXIT_CODE: u8 = 130;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static WINDS_DOWN: AtomicBool = AtomicBool::new(false);

pub fn install() {
    // Without a handler, the signal still ends the process.
    let _ = ctrlc::set_handler(|| {
        let again = INTERRUPTED.swap(true, SeqCst);
        samebits_process::kill_all();
        if again || !WINDS_DOWN.load(SeqCst) {
            // The other threads run on until the exit, and must make no more.
            let _no_files = samebits_files::AtomicFile::abandon_all();
            let _no_folders = samebits_files::Scratch::abandon_all();
            crate::output::error("interrupted");
            std::process::exit(EXIT_CODE.into());
        }
        crate::output::warn("stopping after this step; interrupt again to end at once");
    });
}

/// For a command that watches this flag and stops by itself. A second signal still ends it at once.
pub fn wind_down_flag() -> Arc<AtomicBool> {
    WINDS_DOWN.store(true, SeqCst);
    Arc::clone(&INTERRUPTED)
}

pub fn happened() -> bool {
    INTERRUPTED.load(SeqCst)
}
