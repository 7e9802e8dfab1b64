//! The engine: it checks requests, and cuts them into batches.

use samebits_checkpoint::Checkpoint;
use samebits_decoder::batch::Token;
use samebits_decoder::ops::Encoding;
use samebits_decoder::{Config, Decoding, Engine, Error, FileHashes, Model, Node, Observer, Stage};

use crate::cache::{HeadCache, Memory};
use crate::packed::{Packed, Packer};
use crate::pass::{Pass, Program};
use crate::pool::Pool;
use crate::project::{MAX_BLOCKS, Machine};
use crate::staging::BLOCK;
use crate::{Disturbance, Isa, Options};

/// Tokens in a batch whose layers are being watched. Their stages are held until it ends.
const WATCHED_BATCH: usize = 16;

/// The fast [`Engine`].
pub struct Fast {
    pub(crate) program: Program,
    pub(crate) pass: Pass,
    batch: Vec<Token>,
    // One entry for each sequence. These outlive a reset, so that nothing is allocated again.
    memories: Vec<Memory>,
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
        let machine = Machine::new(options.isa, options.threads, packer);
        let program = Program::new(model);
        Fast {
            pass: Pass::new(machine, &program),
            program,
            batch: Vec::new(),
            memories: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// Changes the instruction set, and keeps the weights and the sequences.
    pub fn set_isa(&mut self, isa: Isa) {
        self.pass.machine.isa = isa;
    }

    /// From now on, every result is changed by this. The engine is exact only without one.
    #[doc(hidden)]
    pub fn disturb(&mut self, disturbance: Option<Box<dyn Disturbance>>) {
        self.pass.disturbance = disturbance;
    }

    /// The model's nodes, each with the encoding of its matrix.
    #[doc(hidden)]
    pub fn nodes(&self) -> Vec<(&Node, Option<Encoding>)> {
        let model = &self.program.model;
        let nodes = model.graph().nodes().iter();
        nodes.map(|node| (node, model.matrix(node).map(|it| it.encoding))).collect()
    }

    /// Makes sure that there are so many sequences.
    fn open(&mut self, count: usize) {
        self.logits.resize(count.max(self.logits.len()), Vec::new());
        let graph = self.program.model.graph();
        self.memories.resize_with(count.max(self.memories.len()), || Memory::new(graph));
    }

    /// Adds a chunk to the batch, which runs whenever it has `limit` tokens.
    fn enqueue(
        &mut self,
        (sequence, chunk): (usize, &[u32]),
        limit: usize,
        observer: &mut dyn Observer,
    ) {
        for (i, &id) in chunk.iter().enumerate() {
            let position = self.memories[sequence].others.positions();
            self.batch.push(Token { id, sequence, position, last: i + 1 == chunk.len() });
            self.memories[sequence].others.count(1);
            if self.batch.len() == limit {
                self.run_batch(observer);
            }
        }
    }

    fn run_batch(&mut self, observer: &mut dyn Observer) {
        let Fast { program, pass, batch, memories, logits } = self;
        if !batch.is_empty() {
            pass.run(program, batch, memories, logits, observer);
            batch.clear();
        }
    }
}

impl Engine for Fast {
    fn config(&self) -> &Config {
        self.program.model.config()
    }

    fn inv_freq(&self) -> &[f32] {
        &self.program.frequencies.values
    }

    fn chooser(&self) -> fn(&Decoding, &[f32], usize) -> Option<u32> {
        |decoding, logits, step| decoding.choose(&Isa::default(), logits, step)
    }

    fn reset(&mut self) {
        for memory in &mut self.memories {
            memory.others.save(&[]);
            // Any sequence can go back to its start.
            _ = memory.truncate(0);
        }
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

    fn save(&mut self, sequence: usize, lengths: &[usize]) {
        self.open(sequence + 1);
        self.memories[sequence].others.save(lengths);
    }

    fn restorable(&self, sequence: usize, most: usize) -> usize {
        self.memories.get(sequence).map_or(0, |memory| memory.others.restorable(most))
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        let memory = self.memories.get_mut(sequence);
        if let Some(memory) = memory.filter(|it| positions < it.others.positions()) {
            memory.truncate(positions)?;
            self.logits[sequence].clear();
        }
        self.program.factors.truncate(sequence, positions);
        Ok(())
    }

    fn fork(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.open(from.max(to) + 1);
        (self.memories[to], self.logits[to]) =
            (self.memories[from].clone(), self.logits[from].clone());
        self.program.factors.fork(from, to);
        Ok(())
    }

    fn free(&mut self, sequence: usize) -> Result<(), Error> {
        self.program.factors.truncate(sequence, 0);
        if let Some(logits) = self.logits.get_mut(sequence) {
            (self.memories[sequence], *logits) =
                (Memory::new(self.program.model.graph()), Vec::new());
        }
        Ok(())
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        self.open(chunks.len());
        let config = self.program.model.config();
        for (chunk, memory) in chunks.iter().zip(&mut self.memories) {
            config.admit(chunk, memory.others.positions())?;
            if memory.heads.is_empty() && !chunk.is_empty() {
                let heads = self.program.schedule.head_dims.iter();
                let heads = heads.map(|&head_dim| HeadCache::new(head_dim, config.context));
                memory.heads = heads.collect::<Result<_, _>>().map_err(|_| {
                    Error::Backend("there is no memory for another sequence; free one".into())
                })?;
            }
        }

        let unwatched = BLOCK * self.pass.machine.pool.threads().min(MAX_BLOCKS);
        for (sequence, chunk) in chunks.iter().enumerate() {
            if let Some(earlier) = self.program.factors.extend(sequence, chunk) {
                self.memories[sequence].truncate(0)?;
                self.enqueue((sequence, &earlier), unwatched, &mut ());
                self.run_batch(&mut ());
            }
        }

        let watched =
            self.program.stages.iter().any(|&stage| stage.in_layer() && observer.wants(stage));
        let limit = match (watched, observer.wants(Stage::Logits)) {
            (true, _) => WATCHED_BATCH,
            (_, true) => BLOCK,
            _ => unwatched,
        };
        for (sequence, chunk) in chunks.iter().enumerate() {
            self.enqueue((sequence, chunk), limit, observer);
        }
        self.run_batch(observer);
        Ok(&self.logits)
    }
}
