//! A greedy decode allocates nothing from one token to the next.
#![allow(unsafe_code)]

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use samebits_decoder::{Decoding, Digest, FileHashes, decode};
use samebits_fast::{Fast, Options};

struct Counting(AtomicUsize);

#[global_allocator]
static ALLOCATOR: Counting = Counting(AtomicUsize::new(0));

// SAFETY: each call goes to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(1, Relaxed);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn tokens_allocate_nothing() {
    let mut engine = Fast::new(&common::model(), Options::default());
    let files = FileHashes {
        weights: Digest::of(b""),
        tokenizer: Digest::of(b""),
        config: Digest::of(b""),
    };

    let (before, mut counts) = (ALLOCATOR.0.load(Relaxed), Vec::with_capacity(1500));
    let count = |_| counts.push(ALLOCATOR.0.load(Relaxed));
    decode(&mut engine, &files, &[1, 2, 3], &Decoding::greedy(1500), &mut (), count).unwrap();
    assert!(counts[0] > before + 1, "the counter sees the buffers of the first pass");
    // Starting the threads allocates too, and may finish late.
    assert_eq!(counts[200], counts[1499]);
}
