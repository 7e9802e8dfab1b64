//! The engine: it checks requests, and cuts them into batches.

use samebits_checkpoint::Checkpoint;
use samebits_decoder::batch::Token;
use samebits_decoder::{Config, Engine, Error, FileHashes, Model, Observer, Stage};

use crate::cache::HeadCache;
use crate::packed::{Packed, Packer};
use crate::pass::{Pass, Program};
use crate::pool::Pool;
use crate::project::{BLOCK, MAX_BLOCKS, Machine};
use crate::{Isa, Options};

/// Tokens in a batch whose layers are being watched. Their stages are held until it ends.
const WATCHED_BATCH: usize = 16;

/// The fast [`Engine`].
pub struct Fast {
    program: Program,
    pub(crate) pass: Pass,
    batch: Vec<Token>,
    // One entry for each sequence. Caches outlive a reset, to keep their memory.
    caches: Vec<Vec<HeadCache>>,
    positions: Vec<usize>,
    logits: Vec<Vec<f32>>,
}

impl Fast {
    /// Packs a copy of `model`. [`load`](Self::load) needs half the memory.
    pub fn new(model: &Model, options: Options) -> Fast {
        let mut packer = Packer::default();
        let model = model.map(|matrix| packer.pack(options, matrix.clone()));
        Fast::from_packed(model, packer, options)
    }

    /// Reads a checkpoint's weights, and packs each matrix as it is read.
    pub fn load(
        checkpoint: Checkpoint,
        options: Options,
    ) -> Result<(Fast, FileHashes), samebits_checkpoint::Error> {
        let mut packer = Packer::default();
        let (model, files) = checkpoint.load_with(|matrix| packer.pack(options, matrix))?;
        Ok((Fast::from_packed(model, packer, options), files))
    }

    fn from_packed(model: Model<Packed>, packer: Packer, options: Options) -> Fast {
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
    pub fn set_isa(&mut self, isa: Isa) {
        self.pass.machine.isa = isa;
    }

    /// Adds a chunk to the batch, which runs whenever it has `limit` tokens.
    fn enqueue(
        &mut self,
        (sequence, chunk): (usize, &[u32]),
        limit: usize,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        for (i, &id) in chunk.iter().enumerate() {
            let position = self.positions[sequence];
            self.batch.push(Token { id, sequence, position, last: i + 1 == chunk.len() });
            self.positions[sequence] += 1;
            if self.batch.len() == limit {
                self.run_batch(observer)?;
            }
        }
        Ok(())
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
        self.caches.iter_mut().flatten().for_each(|head| head.truncate(0));
        self.positions.clear();
        self.logits.clear();
        self.program.factors.reset();
    }

    fn expect_length(&mut self, sequence: usize, positions: usize) {
        self.program.factors.expect_length(sequence, positions);
    }

    fn set_threads(&mut self, threads: usize) {
        if threads != self.pass.machine.pool.threads() {
            self.pass.machine.pool = Pool::new(threads);
        }
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        self.program.factors.truncate(sequence, positions);
        if let Some(fed) = self.positions.get_mut(sequence).filter(|fed| positions < **fed) {
            *fed = positions;
            self.caches[sequence].iter_mut().for_each(|head| head.truncate(positions));
            self.logits[sequence].clear();
        }
        Ok(())
    }

    fn free(&mut self, sequence: usize) -> Result<(), Error> {
        self.program.factors.truncate(sequence, 0);
        if let Some(fed) = self.positions.get_mut(sequence) {
            (*fed, self.caches[sequence], self.logits[sequence]) = Default::default();
        }
        Ok(())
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
        self.caches.resize_with(sequences.max(self.caches.len()), Vec::new);
        for (chunk, &positions) in chunks.iter().zip(&self.positions) {
            config.admit(chunk, positions)?;
        }
        for (chunk, cache) in chunks.iter().zip(&mut self.caches) {
            if cache.is_empty() && !chunk.is_empty() {
                let heads = 0..self.program.schedule.caches * config.kv_heads;
                let heads = heads.map(|_| HeadCache::new(config.head_dim(), config.context));
                *cache = heads.collect::<Result<_, _>>().map_err(|_| {
                    Error::Backend("there is no memory for another sequence; free one".into())
                })?;
            }
        }

        let unwatched = BLOCK * self.pass.machine.pool.threads().min(MAX_BLOCKS);
        for (sequence, chunk) in chunks.iter().enumerate() {
            if let Some(earlier) = self.program.factors.extend(sequence, chunk) {
                self.caches[sequence].iter_mut().for_each(|head| head.truncate(0));
                self.positions[sequence] = 0;
                self.enqueue((sequence, &earlier), unwatched, &mut ())?;
                self.run_batch(&mut ())?;
            }
        }

        let watched = Stage::ALL.iter().any(|&stage| stage.in_layer() && observer.wants(stage));
        let limit = match (watched, observer.wants(Stage::Logits)) {
            (true, _) => WATCHED_BATCH,
            (_, true) => BLOCK,
            _ => unwatched,
        };
        for (sequence, chunk) in chunks.iter().enumerate() {
            self.enqueue((sequence, chunk), limit, observer)?;
        }
        self.run_batch(observer)?;
        Ok(&self.logits)
    }
}
