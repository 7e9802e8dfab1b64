//! What the hardware allows at best, for the benchmark to compare the engine with.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::project::Machine;
use crate::{Fast, kernel};

#[doc(hidden)]
impl Fast {
    /// The size of the packed weights.
    pub fn weight_bytes(&self) -> usize {
        self.pass.machine.weights.blocks().map(size_of_val).sum()
    }

    /// Streams the weights through the threads, and computes nothing: a token's least cost.
    pub fn read_weights(&mut self) {
        let Machine { isa, pool, weights } = &mut self.pass.machine;
        let blocks: Vec<_> = weights.blocks().collect();
        pool.run(blocks.len(), |i| _ = std::hint::black_box(kernel::touch(*isa, blocks[i])));
    }

    /// Keeps every thread multiplying and adding, with no memory traffic, and returns the number of
    /// products: the most that any engine without fused multiply-add could do in the time.
    pub fn saturate_arithmetic(&mut self) -> usize {
        let (Machine { isa, pool, .. }, products) = (&mut self.pass.machine, AtomicUsize::new(0));
        pool.run(512, |_| _ = products.fetch_add(kernel::spin(*isa, 100_000), Ordering::Relaxed));
        products.into_inner()
    }
}
