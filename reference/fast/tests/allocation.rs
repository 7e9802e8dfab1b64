//! A greedy decode allocates nothing from one token to the next.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use samebits_decoder::ops::Matrix;
use samebits_decoder::{
    Config, Decoding, Digest, Error, FileHashes, Graph, Model, Tensor, Weight, decode, llama,
};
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

fn small(weight: &Weight) -> Result<Tensor, Error> {
    let &[rows, cols] = &weight.shape[..] else {
        return Ok(Tensor::Vector(vec![1.0; weight.shape[0]].into()));
    };
    let bits = (0..rows * cols).map(|i| 0x3C00 | (i * 0x8025) as u16 & 0x80FF);
    Matrix::from_bf16(cols, bits.collect()).map(Tensor::Matrix)
}

#[test]
fn tokens_allocate_nothing() {
    let mut config = Config::default();
    (config.hidden, config.intermediate, config.layers, config.vocab) = (96, 80, 2, 100);
    (config.heads, config.kv_heads, config.context, config.eps, config.theta) =
        (6, 2, 2048, 1e-5, 1e4);
    let model = Model::load(Graph::new(config, llama).unwrap(), small).unwrap();
    let mut engine = Fast::new(&model, Options::default());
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
