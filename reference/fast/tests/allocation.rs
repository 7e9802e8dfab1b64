//! A greedy decode allocates nothing from one token to the next, and a recurrent model never grows.
#![allow(unsafe_code)]

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use samebits_decoder::{Decoding, Digest, Engine, FileHashes, Model, decode};
use samebits_fast::{Fast, Options};

struct Counting(AtomicUsize);

#[global_allocator]
static ALLOCATOR: Counting = Counting(AtomicUsize::new(0));

// SAFETY: each call goes to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// One test, since the counter sees every thread.
#[test]
fn memory_stays_as_it_is() {
    tokens_allocate_nothing();
    let delta = common::FAMILIES[1].replace("interval\": 2", "interval\": 9");
    for keys in [&delta, common::FAMILIES[2]] {
        assert_eq!(bytes_for_later_tokens(keys), 0, "{keys}");
    }
    assert!(
        bytes_for_later_tokens(common::FAMILIES[1]) > 100_000,
        "a layer of attention does grow"
    );
}

/// What is allocated after the first tokens, by an engine that is not told how many will come.
fn bytes_for_later_tokens(keys: &str) -> usize {
    let mut sizes = common::model().config().clone();
    sizes.context = 1 << 14;
    let graph = common::in_family(keys, &sizes);
    let mut options = Options::default();
    options.threads = 1;
    let mut engine = Fast::new(&Model::load(graph, common::tensor).unwrap(), options);
    let mut after = |tokens: u32| {
        (0..tokens).for_each(|at| _ = engine.feed(&[at % 100], &mut ()).unwrap());
        ALLOCATOR.0.load(Relaxed)
    };
    let early = after(10);
    // Beyond the positions that a cache reserves at its start.
    after(8300) - early
}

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
