//! Abandoning is for a whole process, so this test has one of its own.
#![cfg(feature = "tools")]

use std::fs;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use samebits_files::{AtomicFile, Scratch};

#[test]
fn threads_that_run_on_leave_nothing_once_all_is_abandoned() {
    let parent = tempfile::tempdir().unwrap();
    let (rounds, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    let work = || {
        while !is_over.load(SeqCst) {
            let scratch = Scratch::inside(parent.path()).unwrap();
            let _file = AtomicFile::create(&parent.path().join("file")).unwrap();
            for index in 0..20 {
                let _ = fs::write(scratch.path().join(index.to_string()), "");
            }
            let _ = Scratch::create_folder(&scratch.path().join("a/b"));
            let _ = fs::remove_dir_all(scratch.path());
            rounds.fetch_add(1, SeqCst);
        }
    };
    let left: usize = std::thread::scope(|scope| {
        (0..3).for_each(|_| drop(scope.spawn(work)));
        let left_by_one_interrupt = |_| {
            // Each thread may first finish the round that the last interrupt cut short.
            let until = rounds.load(SeqCst) + 10;
            while rounds.load(SeqCst) < until {
                std::thread::yield_now();
            }
            let _kept = (AtomicFile::abandon_all(), Scratch::abandon_all());
            std::thread::sleep(Duration::from_millis(2));
            parent.path().read_dir().unwrap().count()
        };
        let left = (0..100).map(left_by_one_interrupt).sum();
        is_over.store(true, SeqCst);
        left
    });
    assert_eq!(left, 0);
}
