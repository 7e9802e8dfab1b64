//! What the hardware allows at best, for the benchmark to compare the engine with.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use samebits_decoder::ops::State;
use samebits_decoder::ops::attention::visible;
use samebits_decoder::{Node, Op};

use crate::Fast;
use crate::isa::per_isa;
use crate::panel::{Bf16Column, fetch_ahead};
use crate::pool::Pool;
use crate::project::Machine;
use crate::simd::Simd;

#[doc(hidden)]
impl Fast {
    /// The size of the packed weights.
    pub fn weight_bytes(&self) -> usize {
        self.pass.machine.weights.slabs().map(<[u8]>::len).sum()
    }

    /// The products that a prompt of this length takes. Past the last op that keeps a state, only its
    /// last token is computed.
    pub fn prefill_products(&self, tokens: usize) -> usize {
        let (model, schedule) = (&self.program.model, &self.program.schedule);
        let of_node = |(slot, node): (usize, &Node)| {
            let first = if slot < schedule.for_every_token { 0 } else { tokens.saturating_sub(1) };
            let cols = model.matrix(node).map_or(0, |it| it.cols);
            let of_token = |position| match (node.op, node.op.state()) {
                (Op::Matvec(_) | Op::ExpertMatvec(_) | Op::ShortConv(_), _) => {
                    node.shape.len_at(0) * cols
                }
                (_, State::History { heads, window }) => {
                    heads.query * heads.dim * visible(position, window).len()
                }
                // Each element of a state is written and recalled. The delta rule recalls it twice.
                (Op::DeltaRule(_), State::Carried(len)) => 3 * len,
                (_, State::Carried(len)) => 2 * len,
                _ => 0,
            };
            (first..tokens).map(of_token).sum::<usize>()
        };
        model.graph().nodes().iter().enumerate().map(of_node).sum()
    }

    /// Streams the weights through the threads, and computes nothing: a token's least cost. Asking for
    /// memory ahead of time is faster on some CPUs, and slower on others.
    pub fn read_weights(&mut self, fetches_ahead: bool) {
        let Machine { isa, pool, weights, .. } = &mut self.pass.machine;
        let blocks: Vec<_> =
            weights.slabs().flat_map(|slab| bytemuck::cast_slice(slab).chunks(4096)).collect();
        pool.run(blocks.len(), |i| touch(*isa, blocks[i], fetches_ahead));
    }

    /// Runs `work` on one thread, with its jobs cut up as for so many `threads`. Returns each job's number
    /// of tasks, and its time.
    pub fn time_jobs(
        &mut self,
        threads: usize,
        work: impl FnOnce(&mut Fast),
    ) -> Vec<(usize, Duration)> {
        let usual = std::mem::replace(&mut self.pass.machine.pool, Pool::without_workers(threads));
        self.pass.machine.pool.timed_jobs = Some(Vec::with_capacity(1 << 16));
        work(self);
        std::mem::replace(&mut self.pass.machine.pool, usual).timed_jobs.take().unwrap_or_default()
    }

    /// How long it takes to hand one other thread a task, and to learn that it is done.
    pub fn time_a_wait() -> Duration {
        const JOBS: u32 = 20_000;
        // Long enough that no thread takes another's task.
        const TASK: Duration = Duration::from_micros(3);
        let (pool, start) = (&mut Pool::new(2), Instant::now());
        for _ in 0..JOBS {
            pool.run(pool.threads(), |_| {
                let start = Instant::now();
                while start.elapsed() < TASK {}
            });
        }
        (start.elapsed() / JOBS).saturating_sub(TASK)
    }

    /// Keeps every thread multiplying and adding, with no memory traffic, and returns the number of
    /// products: the most that any engine without fused multiply-add could do in the time.
    pub fn saturate_arithmetic(&mut self) -> usize {
        let (Machine { isa, pool, .. }, products) = (&mut self.pass.machine, AtomicUsize::new(0));
        pool.run(512, |_| _ = products.fetch_add(spin(*isa, 100_000), Ordering::Relaxed));
        products.into_inner()
    }
}

per_isa! {
    /// Multiplies and adds in registers alone, `rounds` times. Returns how many products that was.
    fn spin(rounds: usize) -> usize = |simd| { spin_on(simd, rounds) }
}

#[inline(always)]
fn spin_on<S: Simd>(simd: S, rounds: usize) -> usize {
    const CHAINS: usize = 12;
    let (mut acc, factor) = std::hint::black_box(([simd.splat(0.0); CHAINS], simd.splat(0.0)));
    for _ in 0..rounds {
        for acc in &mut acc {
            *acc = simd.add(factor, simd.mul(*acc, factor));
        }
    }
    std::hint::black_box(acc);
    rounds * CHAINS * S::LANES
}

per_isa! {
    fn touch(columns: &[Bf16Column], fetches_ahead: bool) = |simd| {
        for column in columns {
            if fetches_ahead {
                fetch_ahead(simd, column);
            }
            // One load brings the whole cache line.
            std::hint::black_box(simd.load(&column.0, 0));
        }
    }
}
