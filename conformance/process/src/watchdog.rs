//! Killing a child's process group when this process ends, even by a signal that it cannot catch.

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// Reads the group's id, and then waits for the end of its input. The system closes that pipe
/// however we end, and whichever of our threads have ended before.
const SCRIPT: &str = r#"read -r group && { read -r _; kill -s KILL -- "-$group"; }"#;

/// A shell that outlives us by a moment. Dropping it calls it off.
pub struct Watchdog(Child);

impl Watchdog {
    /// `None` where there is no shell, as on Windows.
    pub fn start() -> Option<Watchdog> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).env_clear();
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // A signal to our own group must not take it too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        shell.spawn().ok().map(Watchdog)
    }

    /// Tells it the group to kill.
    pub fn guard(mut self, group: u32) -> Option<Watchdog> {
        self.0.stdin.as_mut()?.write_all(format!("{group}\n").as_bytes()).ok()?;
        Some(self)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
