//! The engine: it checks requests, and cuts them into batches.

use std::sync::atomic::{AtomicUsize, Ordering};

use samebits_decoder::{Config, Engine, Error, Model, Observer, Stage};

use crate::batch::Token;
use crate::cache::HeadCache;
use crate::pass::{Pass, Program};
use crate::pool::Pool;
use crate::project::{MAX_BATCH, Machine};
use crate::{Isa, Packed, Packer, kernel};

/// Tokens in a batch whose layers are being watched. Their stages are held until it ends.
const WATCHED_BATCH: usize = 16;

/// How to run. No option changes a bit.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Threads, the caller's included. The default is one for each core, up to 16: memory is the
    /// limit well before that.
    pub threads: usize,
    /// The default is the fastest that the CPU has.
    pub isa: Isa,
}

impl Default for Options {
    fn default() -> Options {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Options { threads: cores.min(16), isa: Isa::default() }
    }
}

/// The fast [`Engine`].
pub struct Fast {
    program: Program,
    pass: Pass,
    batch: Vec<Token>,
    // One entry for each sequence. Caches outlive a reset, to keep their memory.
    caches: Vec<Vec<HeadCache>>,
    positions: Vec<usize>,
    logits: Vec<Vec<f32>>,
}

impl Fast {
    /// Packs a copy of `model`. `samebits_protocol::EngineKind::load` never holds both.
    pub fn new(model: &Model, options: Options) -> Fast {
        let mut packer = Packer::default();
        let model = model.map(|matrix| packer.pack(matrix));
        Fast::from_packed(model, packer, options)
    }

    /// Takes a model whose matrices all come from `packer`.
    #[doc(hidden)]
    pub fn from_packed(model: Model<Packed>, packer: Packer, options: Options) -> Fast {
        let machine =
            Machine { isa: options.isa, pool: Pool::new(options.threads), weights: packer };
        let program = Program::new(model);
        Fast {
            pass: Pass::new(machine, &program),
            program,
            batch: Vec::new(),
            caches: Vec::new(),
            positions: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// Changes the instruction set, and keeps the weights and the sequences.
    #[doc(hidden)]
    pub fn set_isa(&mut self, isa: Isa) {
        self.pass.machine.isa = isa;
    }

    /// The size of the packed weights.
    #[doc(hidden)]
    pub fn weight_bytes(&self) -> usize {
        self.pass.machine.weights.blocks().map(size_of_val).sum()
    }

    /// Streams the weights through the threads, and computes nothing: a token's least cost.
    #[doc(hidden)]
    pub fn read_weights(&mut self) {
        let Machine { isa, pool, weights } = &mut self.pass.machine;
        let blocks: Vec<_> = weights.blocks().collect();
        pool.run(blocks.len(), |i| _ = std::hint::black_box(kernel::touch(*isa, blocks[i])));
    }

    /// Keeps every thread multiplying and adding, with no memory traffic, and returns the number of
    /// products: the most that any engine without fused multiply-add could do in the time.
    #[doc(hidden)]
    pub fn saturate_arithmetic(&mut self) -> usize {
        let (Machine { isa, pool, .. }, products) = (&mut self.pass.machine, AtomicUsize::new(0));
        pool.run(512, |_| _ = products.fetch_add(kernel::spin(*isa, 100_000), Ordering::Relaxed));
        products.into_inner()
    }

    fn run_batch(&mut self, observer: &mut dyn Observer) -> Result<(), Error> {
        let Fast { program, pass, batch, caches, logits, .. } = self;
        if batch.is_empty() {
            return Ok(());
        }
        let result = pass.run(program, batch, caches, logits, observer);
        batch.clear();
        result
    }
}

impl Engine for Fast {
    fn config(&self) -> &Config {
        self.program.model.config()
    }

    fn inv_freq(&self) -> &[f32] {
        &self.program.inv_freq
    }

    fn reset(&mut self) {
        self.caches.iter_mut().flatten().for_each(HeadCache::clear);
        self.positions.clear();
        self.logits.clear();
    }

    fn set_threads(&mut self, threads: usize) {
        if threads != self.pass.machine.pool.threads() {
            self.pass.machine.pool = Pool::new(threads);
        }
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        let config = self.program.model.config();
        let sequences = self.positions.len().max(chunks.len());
        self.positions.resize(sequences, 0);
        self.logits.resize(sequences, Vec::new());
        for (chunk, &positions) in chunks.iter().zip(&self.positions) {
            config.admit(chunk, positions)?;
        }
        while self.caches.len() < sequences {
            let head = |_| HeadCache::new(config.head_dim(), config.context);
            self.caches
                .push((0..self.program.schedule.caches * config.kv_heads).map(head).collect());
        }

        let watched = Stage::ALL.iter().any(|&stage| stage.in_layer() && observer.wants(stage));
        let limit = if watched { WATCHED_BATCH } else { MAX_BATCH };
        for (sequence, chunk) in chunks.iter().enumerate() {
            for (i, &id) in chunk.iter().enumerate() {
                let position = self.positions[sequence];
                self.batch.push(Token { id, sequence, position, last: i + 1 == chunk.len() });
                self.positions[sequence] += 1;
                if self.batch.len() == limit {
                    self.run_batch(observer)?;
                }
            }
        }
        self.run_batch(observer)?;
        Ok(&self.logits)
    }
}
